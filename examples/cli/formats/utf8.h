/* Characters of UTF-8, and those that stand for others. */
#ifndef CLI_UTF8_H
#define CLI_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* How many bytes a mark takes at the start of the text: 3 or 0. */
size_t byte_order_mark_length(const char *bytes, size_t length);
/* How many bytes come before the first that is not UTF-8. */
size_t utf8_valid_length(const char *bytes, size_t length);
/* The length of the character that `bytes` starts with, or 0 if that is not UTF-8. */
size_t utf8_next(const char *bytes, size_t length, uint32_t *character);
/* Takes the next character off a string, a byte that is not UTF-8 as U+FFFD. */
uint32_t take_character(const char **string);
/* The ASCII that a Japanese keyboard's full-width form, space or comma stands for. Any other
 * character stays as it is. */
uint32_t fold_width(uint32_t character);
/* Narrows a stretch of text to leave out the spaces around it, full-width ones too. */
void trim_spaces(const char **bytes, size_t *length);

/* Unicode's line and paragraph separators count too. */
bool is_control(uint32_t character);
/* Whether it can reorder the text around it: Unicode's Bidi_Control. */
bool sets_direction(uint32_t character);

#endif
