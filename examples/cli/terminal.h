/* The terminal, and text measured in its columns, where a kanji takes two. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "formats/text.h"

#include <stdint.h>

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

/* A share from 0 to 1 as a percentage, moved if need be so that printing it with this many
 * decimals gives 0 or 100 only if it is exactly that. */
double percent_to_show(double share, int decimals);

/* Draws a bar on standard error, if that is a terminal, and wipes it when all is done. */
void show_progress(uint64_t done, uint64_t total);

#endif
