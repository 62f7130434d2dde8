/* Refusals in the library's own form, so that callers treat all readers alike. */
#ifndef CLI_FAULT_H
#define CLI_FAULT_H

#include "formats/text.h"

#include <goraku/goraku.h>

/* Both from 1, or 0 for a fault that is in no one place. */
struct place {
    int32_t line, column;
};

#define NOWHERE ((struct place){0, 0})

/* The place that follows `length` bytes of UTF-8. */
struct place place_after(const char *text, size_t length);
/* Where the character at a place starts, or `length` if the text ends before it. */
size_t offset_of_place(const char *text, size_t length, struct place wanted);

/* Fills `error` with a message free of control characters, and returns `code`. */
PRINTF_LIKE(4)
int32_t fault(goraku_error *error, int32_t code, struct place place, const char *format, ...);
/* Passes a result on. If it is a failure, fills `error` with the library's words for it. */
int32_t fault_if_failed(goraku_error *error, int32_t result);

#endif
