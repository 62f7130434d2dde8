/* Growing strings of UTF-8, and their characters. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, it is empty. The first failure stays in `error` as a library code and stops all further
 * writing, so one check at the end is enough. */
struct text {
    char *bytes;
    size_t length, capacity;
    int32_t error;
};

void text_free(struct text *text);
void text_clear(struct text *text);
/* Never NULL, and always closed by a NUL. */
const char *text_string(const struct text *text);

void text_add_bytes(struct text *text, const char *bytes, size_t length);
void text_add(struct text *text, const char *string);
/* Adds a line feed, unless the text is empty or ends in one. */
void text_end_line(struct text *text);
PRINTF_LIKE(2) void text_format(struct text *text, const char *format, ...);
void text_vformat(struct text *text, const char *format, va_list values);
/* Puts a space for each control character and U+FFFD for each byte that is not UTF-8. True if
 * there were none. */
bool text_add_as_line(struct text *text, const char *bytes, size_t length);
/* The same for a screen, so it also leaves out what would reorder the text around it. */
void text_add_printable(struct text *text, const char *bytes, size_t length);
/* Formats, and appends the result in that way. */
void text_vformat_printable(struct text *text, const char *format, va_list values);

/* Appends what a library call writes, given its arguments less the buffer and the capacity. */
#define TEXT_ADD_CALL(text, call, ...)                                                             \
    (text_reserve(text, call(__VA_ARGS__, NULL, 0))                                                \
         ? text_extend(text, call(__VA_ARGS__, (text)->bytes + (text)->length,                     \
                                  (text)->capacity - (text)->length))                              \
         : (void)0)
/* Its two halves. Each takes a count of bytes, or an error code. */
bool text_reserve(struct text *text, int64_t more);
void text_extend(struct text *text, int64_t written);

bool starts_with(const char *bytes, size_t length, const char *prefix);

/* ---- Characters, and those that stand for others ---- */

/* How many bytes a mark takes at the start of the text: 3 or 0. */
size_t byte_order_mark_length(const char *bytes, size_t length);
/* The length of the character that `bytes` starts with, or 0 if that is not UTF-8. */
size_t utf8_next(const char *bytes, size_t length, uint32_t *character);
/* Takes the next character off a string, a byte that is not UTF-8 as U+FFFD. */
uint32_t take_character(const char **string);
/* The ASCII that a Japanese keyboard's full-width form, space or comma stands for. Any other
 * character stays as it is. */
uint32_t fold_width(uint32_t character);
/* Appends a line with capitals made small, and full-width forms made ASCII. */
void add_folded(struct text *folded, const char *line);
/* Narrows a stretch of text to leave out the spaces around it, full-width ones too. */
void trim_spaces(const char **bytes, size_t *length);

/* Unicode's line and paragraph separators count too. */
bool is_control(uint32_t character);
/* Whether it can reorder the text around it: Unicode's Bidi_Control. */
bool sets_direction(uint32_t character);

#endif
