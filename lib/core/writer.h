/* Text written into a caller's buffer. It goes on counting when the buffer is full. */
#ifndef GRK_CORE_WRITER_H
#define GRK_CORE_WRITER_H

#include "core/bits.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* {.buffer = ..., .capacity = ...} starts one. */
struct grk_writer {
    char *buffer;
    size_t capacity;
    size_t length;
    char last;
    bool escaping;
    bool is_for_people; /* it then leaves out what would reorder or break a line */
};

static inline struct grk_writer grk_writer_for_people(char *buffer, size_t capacity) {
    return (struct grk_writer){.buffer = buffer, .capacity = capacity, .is_for_people = true};
}

void grk_write_char(struct grk_writer *writer, char character);
void grk_write_bytes(struct grk_writer *writer, const char *bytes, size_t count);
void grk_write(struct grk_writer *writer, const char *text);
/* Knows %s, %.*s, %d and %c, which keeps stdio and its locale out of the library. From any other
 * conversion on, the format is written as it stands and no argument is read. */
GRK_PRINTF(2, 3) void grk_writef(struct grk_writer *writer, const char *format, ...);
void grk_vwritef(struct grk_writer *writer, const char *format, va_list arguments);
/* Closes the text and returns what a public call does: its length, or an error. */
int32_t grk_writer_finish(struct grk_writer *writer);

/* JSON. Commas come by themselves; `key` is NULL inside an array. */
void grk_json_open(struct grk_writer *writer, const char *key, char bracket);
void grk_json_close(struct grk_writer *writer, char bracket);
void grk_json_number(struct grk_writer *writer, const char *key, int number);
void grk_json_bool(struct grk_writer *writer, const char *key, bool value);
void grk_json_null(struct grk_writer *writer, const char *key);
void grk_json_number_or_null(struct grk_writer *writer, const char *key, bool known, int number);
/* NULL gives null. */
void grk_json_string(struct grk_writer *writer, const char *key, const char *text);
/* A string of any length, made in pieces: all that is written between these two is escaped. */
void grk_json_begin_string(struct grk_writer *writer, const char *key);
void grk_json_end_string(struct grk_writer *writer);

#endif
