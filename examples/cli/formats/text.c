#include "formats/text.h"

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
