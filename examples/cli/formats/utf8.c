#include "formats/utf8.h"

#include <string.h>

size_t byte_order_mark_length(const char *bytes, size_t length) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    return length >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
}

size_t utf8_valid_length(const char *bytes, size_t length) {
    size_t at = 0;
    uint32_t character = 0;
    for (size_t size = 0; (size = utf8_next(bytes + at, length - at, &character)) > 0;) {
        at += size;
    }
    return at;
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
