/* What the program says, in its two languages. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include "formats/text.h"

#include <goraku/goraku.h>

/* ---- Languages ---- */

/* "en" or "ja". Choose it before any thread starts. */
void choose_language(const char *language);
const char *chosen_language(void);

#define WORDS(english, japanese) (chosen_language()[0] == 'j' ? (japanese) : (english))

/* The same for a table. */
struct phrase {
    const char *english, *japanese;
};

const char *words_of(struct phrase phrase);

/* ---- Refusals in the library's own form, so that callers treat all readers alike ---- */

/* Both from 1, or 0 for a fault that is in no one place. */
struct place {
    int32_t line, column;
};

#define NOWHERE ((struct place){0, 0})

/* The place that follows `length` bytes of UTF-8. */
struct place place_after(const char *text, size_t length);
/* Where the character at a place starts, or `length` if the text ends before it. */
size_t offset_of_place(const char *text, size_t length, struct place wanted);

struct place place_of_fault(const goraku_error *error);
bool is_after(struct place place, struct place other);

/* Fills `error` with a message free of control characters, and returns `code`. The format is in the
 * chosen language, which is the only one that the program asks an error for. */
PRINTF_LIKE(4)
int32_t fault(goraku_error *error, int32_t code, struct place place, const char *format, ...);
/* Passes a result on. If it is a failure, fills `error` with the library's words for it. */
int32_t fault_if_failed(goraku_error *error, int32_t result);

/* In the chosen language: the library's words for a code, and an error's message. */
const char *error_words(int32_t code);
const char *fault_words(const goraku_error *error);

/* Returns from the caller if the call fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        int32_t result_ = (call);                                                                  \
        if (result_ < 0) {                                                                         \
            return result_;                                                                        \
        }                                                                                          \
    } while (0)

#endif
