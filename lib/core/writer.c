#include "core/writer.h"

#include "core/text.h"

#include <goraku/goraku.h>
#include <string.h>

static void put(struct grk_writer *writer, char character) {
    size_t length = writer->length++;
    writer->last = character;
    if (length < writer->capacity && writer->buffer) {
        writer->buffer[length] = character;
    }
}

/* `<` too, so that the JSON can stand inside a page's script element. */
static void put_escaped(struct grk_writer *writer, char character) {
    unsigned char code = (unsigned char)character;
    if (code == '"' || code == '\\' || code == '\n') {
        put(writer, '\\');
        put(writer, (char)(code == '\n' ? 'n' : character));
    } else if (code < ' ' || code == '<') {
        const char *digits = "0123456789abcdef";
        const char escape[] = {'\\', 'u', '0', '0', digits[code >> 4], digits[code & 0xF]};
        for (int i = 0; i < GRK_COUNT(escape); i++) {
            put(writer, escape[i]);
        }
    } else {
        put(writer, character);
    }
}

void grk_write_char(struct grk_writer *writer, char character) {
    if (writer->escaping) {
        put_escaped(writer, character);
    } else {
        put(writer, character);
    }
}

/* The length of a character at `at` that disturbs the text around it, which is then dealt with. */
static size_t skip_disturbance(struct grk_writer *writer, const char *at, const char *end) {
    uint32_t character = 0;
    int length = grk_utf8_decode(at, end, &character);
    if (length > 0 && grk_is_line_separator(character)) {
        grk_write_char(writer, ' ');
        return (size_t)length;
    }
    return length > 0 && grk_sets_direction(character) ? (size_t)length : 0;
}

static void put_bytes(struct grk_writer *writer, const char *bytes, size_t count) {
    size_t length = writer->length;
    writer->length += count;
    writer->last = bytes[count - 1];
    if (writer->buffer && length < writer->capacity) {
        size_t room = writer->capacity - length;
        memcpy(writer->buffer + length, bytes, count < room ? count : room);
    }
}

/* Writes the bytes that no writer changes, and returns where they end. */
static inline const char *put_ordinary(struct grk_writer *writer, const char *at, const char *end) {
    /* The first 32 are controls, and 0xD8 and 0xE2 lead all the characters that disturb. */
    /* clang-format off */
    static const bool is_special[UINT8_MAX + 1] = {
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        ['"'] = 1, ['\\'] = 1, ['<'] = 1, [0xD8] = 1, [0xE2] = 1};
    /* clang-format on */
    const char *stop = at;
    while (stop < end && !is_special[(unsigned char)*stop]) {
        stop++;
    }
    if (stop > at) {
        put_bytes(writer, at, (size_t)(stop - at));
    }
    return stop;
}

static GRK_NOINLINE void write_carefully(struct grk_writer *writer, const char *at,
                                         const char *end) {
    for (; at < end; at = put_ordinary(writer, at, end)) {
        size_t skipped = writer->is_for_people ? skip_disturbance(writer, at, end) : 0;
        if (skipped == 0) {
            grk_write_char(writer, *at++);
        }
        at += skipped;
    }
}

void grk_write_bytes(struct grk_writer *writer, const char *bytes, size_t count) {
    if (count > 0) {
        const char *rest = put_ordinary(writer, bytes, bytes + count);
        if (rest < bytes + count) {
            write_carefully(writer, rest, bytes + count);
        }
    }
}

void grk_write(struct grk_writer *writer, const char *text) {
    grk_write_bytes(writer, text, strlen(text));
}

static void write_digits(struct grk_writer *writer, unsigned number) {
    if (number >= 10) {
        write_digits(writer, number / 10);
    }
    grk_write_char(writer, (char)('0' + (number % 10)));
}

static void write_number(struct grk_writer *writer, int number) {
    if (number < 0) {
        grk_write_char(writer, '-');
    }
    write_digits(writer, number < 0 ? 0U - (unsigned)number : (unsigned)number);
}

void grk_vwritef(struct grk_writer *writer, const char *format, va_list arguments) {
    for (; *format; format++) {
        if (*format != '%') {
            grk_write_char(writer, *format);
        } else if (*++format == 's') {
            grk_write(writer, va_arg(arguments, const char *));
        } else if (*format == 'd') {
            write_number(writer, va_arg(arguments, int));
        } else if (*format == 'c') {
            grk_write_char(writer, (char)va_arg(arguments, int));
        } else if (strncmp(format, ".*s", 3) == 0) {
            int count = va_arg(arguments, int);
            grk_write_bytes(writer, va_arg(arguments, const char *), (size_t)count);
            format += 2;
        } else {
            grk_write(writer, format - 1);
            return;
        }
    }
}

void grk_writef(struct grk_writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    grk_vwritef(writer, format, arguments);
    va_end(arguments);
}

int32_t grk_writer_finish(struct grk_writer *writer) {
    if (!writer->buffer) {
        return writer->capacity == 0 ? (int32_t)writer->length : GORAKU_ERROR_ARGUMENT;
    }
    if (writer->length < writer->capacity) {
        writer->buffer[writer->length] = '\0';
        return (int32_t)writer->length;
    }
    /* A caller who does not check must not take half a record for a whole one. */
    if (writer->capacity > 0) {
        writer->buffer[0] = '\0';
    }
    return GORAKU_ERROR_BUFFER_TOO_SMALL;
}

static void begin_value(struct grk_writer *writer, const char *key) {
    if (writer->length > 0 && writer->last != '[' && writer->last != '{') {
        put(writer, ',');
    }
    if (key) {
        put(writer, '"');
        const char *end = key + strlen(key);
        while ((key = put_ordinary(writer, key, end)) < end) {
            put_escaped(writer, *key++);
        }
        put(writer, '"');
        put(writer, ':');
    }
}

void grk_json_open(struct grk_writer *writer, const char *key, char bracket) {
    begin_value(writer, key);
    put(writer, bracket);
}

void grk_json_close(struct grk_writer *writer, char bracket) {
    put(writer, bracket);
}

void grk_json_number(struct grk_writer *writer, const char *key, int number) {
    begin_value(writer, key);
    write_number(writer, number);
}

void grk_json_bool(struct grk_writer *writer, const char *key, bool value) {
    begin_value(writer, key);
    grk_write(writer, value ? "true" : "false");
}

void grk_json_null(struct grk_writer *writer, const char *key) {
    begin_value(writer, key);
    grk_write(writer, "null");
}

void grk_json_number_or_null(struct grk_writer *writer, const char *key, bool known, int number) {
    if (known) {
        grk_json_number(writer, key, number);
    } else {
        grk_json_null(writer, key);
    }
}

void grk_json_string(struct grk_writer *writer, const char *key, const char *text) {
    if (!text) {
        grk_json_null(writer, key);
        return;
    }
    grk_json_begin_string(writer, key);
    grk_write(writer, text);
    grk_json_end_string(writer);
}

void grk_json_begin_string(struct grk_writer *writer, const char *key) {
    grk_json_open(writer, key, '"');
    writer->escaping = true;
}

void grk_json_end_string(struct grk_writer *writer) {
    writer->escaping = false;
    put(writer, '"');
}
