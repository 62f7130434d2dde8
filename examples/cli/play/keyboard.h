/* Lines from standard input, and the signals that ask us to stop. */
#ifndef CLI_KEYBOARD_H
#define CLI_KEYBOARD_H

#include "formats/text.h"

/* From now on Ctrl-C, a hang-up and the like only make `interrupted` true. So does a closed pipe,
 * if `pipe_too`. */
void catch_interruptions(bool pipe_too);
bool interrupted(void);

/* Reads a line, less the spaces around it. False at the end of input, or once interrupted. */
bool read_line(struct text *line);
/* Appends a line with capitals made small, and full-width forms made ASCII. */
void add_folded(struct text *folded, const char *line);
/* Narrows a stretch of text to leave out the spaces around it, full-width ones too. */
void trim_spaces(const char **bytes, size_t *length);

#endif
