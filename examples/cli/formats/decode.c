#include "formats/decode.h"

#include <string.h>

#ifdef HAVE_ICONV
#include <iconv.h>
#endif

static const char WINDOWS_JAPANESE[] = "CP932";

static struct place place_in(const char *text, size_t offset) {
    size_t mark = byte_order_mark_length(text, offset);
    return place_after(text + mark, offset - mark);
}

#ifdef HAVE_ICONV
static int32_t convert(const char *encoding, const char *bytes, size_t length, struct text *text,
                       goraku_error *error) {
    /* No character takes more than four bytes of UTF-8. */
    size_t room = 4 * length;
    if (!text_reserve(text, (int64_t)room)) {
        return fault_if_failed(error, text->error);
    }
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return fault(error, GORAKU_ERROR_UNKNOWN_NAME, NOWHERE,
                     WORDS("this system has no encoding \"%s\"; `iconv -l` lists the names that "
                           "--encoding takes",
                           "このシステムに文字コード「%s」はありません。--encoding に使える名前は "
                           "iconv -l で調べられます"),
                     encoding);
    }
    char *from = (char *)bytes;
    char *to = text->bytes;
    /* The second call writes out a last letter that was waiting for its accent. */
    bool converted = iconv(converter, &from, &length, &to, &room) != (size_t)-1 &&
                     iconv(converter, NULL, NULL, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text_extend(text, to - text->bytes);
    if (converted) {
        return 0;
    }
    return fault(error, GORAKU_ERROR_ENCODING, place_in(text->bytes, text->length),
                 WORDS("the text is not %s here; name its encoding with --encoding",
                       "ここが %s の文字ではありません。--encoding で文字コードを指定してください"),
                 encoding);
}
#else
static int32_t convert(const char *encoding, const char *bytes, size_t length, struct text *text,
                       goraku_error *error) {
    (void)bytes, (void)length, (void)text;
    return fault(error, GORAKU_ERROR_ENCODING, NOWHERE,
                 WORDS("reading %s needs iconv, and this program was built without it; save the "
                       "text as UTF-8, and leave out --encoding",
                       "%s を読むには iconv が必要ですが、このプログラムには入っていません。UTF-8 "
                       "で保存し、--encoding を付けずに実行してください"),
                 encoding);
}
#endif

/* NULL if the text has no mark of UTF-16 or UTF-32. */
static const char *wide_encoding_marked(const char *bytes, size_t length) {
    static const struct {
        const char *name, *mark;
        size_t length;
    } MARKS[] = {{"UTF-32LE", "\xFF\xFE\0\0", 4},
                 {"UTF-32BE", "\0\0\xFE\xFF", 4},
                 {"UTF-16LE", "\xFF\xFE", 2},
                 {"UTF-16BE", "\xFE\xFF", 2}};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (length >= MARKS[i].length && memcmp(bytes, MARKS[i].mark, MARKS[i].length) == 0) {
            return MARKS[i].name;
        }
    }
    return NULL;
}

/* For text with no mark; NULL if it is UTF-8. */
static const char *encoding_to_assume(const char *bytes, size_t length) {
    const char *zero = memchr(bytes, '\0', length);
    if (zero) {
        /* It is the high half of an ASCII character. */
        return (zero - bytes) % 2 ? "UTF-16LE" : "UTF-16BE";
    }
    return utf8_valid_length(bytes, length) == length ? NULL : WINDOWS_JAPANESE;
}

/* Damaged UTF-8 stops being CP932 at a sound character, so both places are given. */
static int32_t refuse_as_neither(const char *bytes, size_t length, goraku_error *error) {
    return fault(error, GORAKU_ERROR_ENCODING, place_in(bytes, utf8_valid_length(bytes, length)),
                 WORDS("the text is not UTF-8 here, nor %s at line %d; save it as UTF-8, or name "
                       "its encoding with --encoding",
                       "ここが UTF-8 の文字ではなく、%s としても%d行目が読めません。UTF-8 "
                       "で保存するか、--encoding で文字コードを指定してください"),
                 WINDOWS_JAPANESE, error->line);
}

int32_t decode(const char *bytes, size_t length, const char *encoding, struct decoded *decoded,
               goraku_error *error) {
    *decoded = (struct decoded){0};
    if (length > MAX_INPUT_BYTES) {
        return fault(
            error, GORAKU_ERROR_LIMIT, NOWHERE,
            WORDS("the input is over the limit of %d MiB", "入力が上限の %d MiB を超えています"),
            MAX_INPUT_BYTES >> 20);
    }
    if (!encoding) {
        encoding = wide_encoding_marked(bytes, length);
    }
    if (!encoding && byte_order_mark_length(bytes, length) == 0) {
        encoding = decoded->assumed = encoding_to_assume(bytes, length);
    }
    if (!encoding) {
        text_add_bytes(&decoded->text, bytes, length);
        return fault_if_failed(error, decoded->text.error);
    }
    int32_t code = convert(encoding, bytes, length, &decoded->text, error);
    if (code < 0 && error->line > 0 && decoded->assumed == WINDOWS_JAPANESE) {
        return refuse_as_neither(bytes, length, error);
    }
    return code;
}
