/* Text measured in a terminal's columns, where a kanji takes two. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "formats/text.h"

/* Whether the file descriptor is a terminal that understands escape sequences. */
bool is_capable_terminal(int descriptor);
/* The width of standard output, or 80. */
int terminal_columns(void);

/* Colour sequences take no room. */
int width_of(const char *string);
/* The same for the text's last line so far. */
int current_column(const struct text *text);
/* Adds spaces until the last line is this wide. */
void pad_to(struct text *text, int column);
/* Ends the last line, less any spaces at its end. */
void end_line(struct text *text);
/* Adds a string, breaking it before `limit` into lines that start at the current column. */
void add_wrapped(struct text *text, const char *string, int limit);

#endif
