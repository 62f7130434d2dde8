#include "formats/decode.h"

#include <string.h>

#ifdef HAVE_ICONV
#include <iconv.h>
#endif

enum conversion { CONVERTED, BROKEN, UNAVAILABLE };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

/* When it is BROKEN, `decoded` holds all that came before the fault. */
static enum conversion convert(const char *encoding, const char *bytes, size_t length,
                               struct text *decoded) {
#ifdef HAVE_ICONV
    /* One byte of half-width katakana becomes three, and nothing grows more. */
    if (!text_reserve(decoded, 3 * (int64_t)length)) {
        return UNAVAILABLE;
    }
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return UNAVAILABLE;
    }
    char *from = (char *)bytes;
    char *to = decoded->bytes;
    size_t room = 3 * length;
    size_t result = iconv(converter, &from, &length, &to, &room);
    iconv_close(converter);
    text_extend(decoded, to - decoded->bytes);
    return result == (size_t)-1 ? BROKEN : CONVERTED;
#else
    (void)encoding, (void)bytes, (void)length, (void)decoded;
    return UNAVAILABLE;
#endif
}

/* Without a mark, the zero half of each ASCII character gives the byte order away. */
static const char *utf16_encoding(const char *bytes, size_t length) {
    if (starts_with(bytes, length, "\xFF\xFE")) {
        return "UTF-16LE";
    }
    if (starts_with(bytes, length, "\xFE\xFF")) {
        return "UTF-16BE";
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++) {
        zeros[i % 2] += bytes[i] == '\0';
    }
    size_t order = zeros[1] > zeros[0];
    if (zeros[order] < 4 || zeros[order] < length / 16 || zeros[order] < 2 * zeros[!order]) {
        return NULL;
    }
    return order ? "UTF-16LE" : "UTF-16BE";
}

/* Damaged UTF-8 often passes for Shift_JIS, and would come out as nonsense. */
static bool is_mostly_utf8(const char *bytes, size_t length) {
    size_t long_characters = 0;
    size_t strays = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_next(bytes + at, length - at, &character);
        long_characters += size >= 3;
        strays += size == 0;
        at += size == 0 ? 1 : size;
    }
    return strays <= long_characters || starts_with(bytes, length, BYTE_ORDER_MARK);
}

/* Accented Latin letters also pass for Shift_JIS, but not for its kana or common kanji. */
static bool has_common_japanese(const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)bytes[i] >= 0x81 && (unsigned char)bytes[i] <= 0x98) {
            return true;
        }
    }
    return false;
}

static enum conversion convert_shift_jis(const char *bytes, size_t length, struct text *decoded,
                                         struct text *notes) {
    /* Windows writes its own superset, which not every iconv knows. */
    enum conversion result = convert("CP932", bytes, length, decoded);
    if (result == UNAVAILABLE) {
        result = convert("SHIFT_JIS", bytes, length, decoded);
    }
    if (result == CONVERTED && !has_common_japanese(bytes, length)) {
        text_add(notes, "the text is not UTF-8, and was read as Shift_JIS; if names come out "
                        "wrong, save it as UTF-8\n");
    }
    return result;
}

static void drop_byte_order_mark(struct text *text) {
    if (starts_with(text_string(text), text->length, BYTE_ORDER_MARK)) {
        text->length -= strlen(BYTE_ORDER_MARK);
        memmove(text->bytes, text->bytes + strlen(BYTE_ORDER_MARK), text->length + 1);
    }
}

int32_t decode(const char *bytes, size_t length, struct text *decoded, struct text *notes,
               goraku_error *error) {
    const char *utf16 = utf16_encoding(bytes, length);
    enum conversion result = UNAVAILABLE;
    if (utf16) {
        result = convert(utf16, bytes, length, decoded);
    } else if (!is_mostly_utf8(bytes, length)) {
        result = convert_shift_jis(bytes, length, decoded, notes);
    }
    bool broken_utf16 = utf16 && result == BROKEN;
    if (result != CONVERTED && !broken_utf16) {
        text_clear(decoded);
        text_add_bytes(decoded, bytes, length);
    }
    drop_byte_order_mark(decoded);
    if (broken_utf16) {
        return fault(error, GORAKU_ERROR_ENCODING, place_after(decoded->bytes, decoded->length),
                     "the text is UTF-16, but has a broken character here");
    }
    return fault_if_failed(error, decoded->error);
}
