#include "prose.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *extend(struct prose *text, size_t count) {
    if (text->length + count >= text->capacity) {
        text->capacity = 2 * (text->length + count) + 256;
        char *bytes = realloc(text->bytes, text->capacity);
        REQUIRE(bytes);
        text->bytes = bytes;
    }
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void append_bytes(struct prose *text, const void *bytes, size_t count) {
    char *place = extend(text, count);
    if (count > 0) {
        memcpy(place, bytes, count);
    }
}

void append(struct prose *text, const char *format, ...) {
    char piece[1024];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    REQUIRE(length >= 0 && length < LENGTH(piece));
    append_bytes(text, piece, (size_t)length);
}

struct prose read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        FAIL("cannot open %s", path);
    }
    struct prose text = {0};
    char block[4096];
    size_t count;
    do {
        count = fread(block, 1, sizeof block, file);
        append_bytes(&text, block, count);
    } while (count == sizeof block);
    REQUIRE(!ferror(file));
    fclose(file);
    return text;
}

void require_printable(const char *text) {
    static const uint32_t least[] = {0x20, 0xA0, 0x800, 0x10000};
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        uint32_t code = *at++;
        int more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
        code &= more ? 0x7FU >> more : 0xFF;
        int taken = 0;
        for (; taken < more && (*at & 0xC0) == 0x80; taken++) {
            code = code << 6 | (*at++ & 0x3FU);
        }
        bool is_character = taken == more && code >= least[more] &&
                            code <= (more ? 0x10FFFFU : 0x7E) && (code < 0xD800 || code > 0xDFFF);
        if (!is_character && (more || (code != '\n' && code != '\t'))) {
            FAIL("byte %d is not printable UTF-8 in: %s", (int)((const char *)at - text), text);
        }
    }
}
