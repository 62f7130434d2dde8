#include "formats/text.h"

#include <ctype.h>
#include <goraku/goraku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_free(struct text *text) {
    free(text->bytes);
    *text = (struct text){0};
}

void text_clear(struct text *text) {
    text->length = 0;
    if (text->bytes) {
        text->bytes[0] = '\0';
    }
}

const char *text_string(const struct text *text) {
    return text->bytes ? text->bytes : "";
}

bool text_reserve(struct text *text, int64_t more) {
    if (!text->error && more < 0) {
        text->error = (int32_t)more;
    }
    if (text->error) {
        return false;
    }
    uint64_t needed = text->length + (uint64_t)more + 1;
    if (text->bytes && needed <= text->capacity) {
        return true;
    }
    char *bytes = needed < SIZE_MAX / 2 ? realloc(text->bytes, 2 * (size_t)needed) : NULL;
    if (!bytes) {
        text->error = GORAKU_ERROR_NO_MEMORY;
        return false;
    }
    bytes[text->length] = '\0';
    text->bytes = bytes;
    text->capacity = 2 * (size_t)needed;
    return true;
}

void text_extend(struct text *text, int64_t written) {
    if (written < 0) {
        text->error = (int32_t)written;
    } else {
        text->length += (size_t)written;
    }
    text->bytes[text->length] = '\0';
}

void text_add_bytes(struct text *text, const char *bytes, size_t length) {
    if (length > 0 && text_reserve(text, (int64_t)length)) {
        memcpy(text->bytes + text->length, bytes, length);
        text_extend(text, (int64_t)length);
    }
}

void text_add(struct text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_end_line(struct text *text) {
    if (text->length > 0 && text->bytes[text->length - 1] != '\n') {
        text_add(text, "\n");
    }
}

void text_vformat(struct text *text, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    if (text_reserve(text, vsnprintf(NULL, 0, format, values))) {
        text_extend(text, vsnprintf(text->bytes + text->length, text->capacity - text->length,
                                    format, again));
    }
    va_end(again);
}

void text_format(struct text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_vformat(text, format, values);
    va_end(values);
}

static bool add_without_controls(struct text *text, const char *bytes, size_t length,
                                 bool keeps_direction) {
    bool unchanged = true;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_next(bytes + at, length - at, &character);
        if (size == 0 || is_control(character)) {
            text_add(text, size == 0 ? "\xEF\xBF\xBD" : " ");
            unchanged = false;
        } else if (keeps_direction || !sets_direction(character)) {
            text_add_bytes(text, bytes + at, size);
        }
        at += size == 0 ? 1 : size;
    }
    return unchanged;
}

bool text_add_as_line(struct text *text, const char *bytes, size_t length) {
    return add_without_controls(text, bytes, length, true);
}

void text_add_printable(struct text *text, const char *bytes, size_t length) {
    add_without_controls(text, bytes, length, false);
}

void text_vformat_printable(struct text *text, const char *format, va_list values) {
    struct text raw = {0};
    text_vformat(&raw, format, values);
    if (text_reserve(text, raw.error)) {
        text_add_printable(text, text_string(&raw), raw.length);
    }
    text_free(&raw);
}

bool starts_with(const char *bytes, size_t length, const char *prefix) {
    return length >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

/* ---- Characters ---- */

size_t byte_order_mark_length(const char *bytes, size_t length) {
    return starts_with(bytes, length, "\xEF\xBB\xBF") ? 3 : 0;
}

size_t utf8_next(const char *bytes, size_t length, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = length > 0 ? (unsigned char)bytes[0] : 0xFF;
    size_t size = value < 0x80 ? 1 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
    if (size > length || (value & 0xC0) == 0x80 || value > 0xF4) {
        return 0;
    }
    if (size > 1) {
        value &= 0x7FU >> size;
    }
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) {
        return 0;
    }
    *character = value;
    return size;
}

uint32_t take_character(const char **string) {
    uint32_t character = 0xFFFD;
    size_t size = utf8_next(*string, strnlen(*string, 4), &character);
    *string += size ? size : 1;
    return character;
}

uint32_t fold_width(uint32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E) {
        return character - 0xFF01 + '!';
    }
    return character == 0x3000 ? ' ' : character == 0x3001 ? ',' : character;
}

/* The length of the space that is at this place, or 0. */
static size_t space_at(const char *at, size_t length) {
    uint32_t character = 0;
    size_t size = utf8_next(at, length, &character);
    return fold_width(character) == ' ' || character == '\t' || character == '\r' ? size : 0;
}

void add_folded(struct text *folded, const char *line) {
    while (*line) {
        const char *start = line;
        uint32_t character = fold_width(take_character(&line));
        if (character < 0x80) {
            text_format(folded, "%c", tolower((int)character));
        } else {
            text_add_bytes(folded, start, (size_t)(line - start));
        }
    }
}

void trim_spaces(const char **bytes, size_t *length) {
    size_t start = 0;
    size_t end = 0;
    for (size_t at = 0; at < *length;) {
        size_t space = space_at(*bytes + at, *length - at);
        start += at == start ? space : 0;
        at += space ? space : 1;
        end = space ? end : at;
    }
    *bytes += start;
    *length = end > start ? end - start : 0;
}

bool is_control(uint32_t character) {
    bool breaks_line = character == 0x2028 || character == 0x2029;
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || breaks_line;
}

bool sets_direction(uint32_t character) {
    return character == 0x061C || character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}
