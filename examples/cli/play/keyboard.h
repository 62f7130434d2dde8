/* Lines from standard input. */
#ifndef CLI_KEYBOARD_H
#define CLI_KEYBOARD_H

#include "formats/text.h"

/* Reads a line, less the spaces around it. False at the end of input, or once interrupted. */
bool read_line(struct text *line);
/* Appends a line with capitals made small, and full-width forms made ASCII. */
void add_folded(struct text *folded, const char *line);

#endif
