/* Lines from standard input, and the signals that ask us to stop. */
#ifndef CLI_KEYBOARD_H
#define CLI_KEYBOARD_H

#include "formats/text.h"

#include <stdbool.h>

/* From now on Ctrl-C, a hang-up, a closed pipe and the like only make `interrupted` true. After
 * that, output that nobody is reading fails, and does not wait. */
void catch_interruptions(void);
bool interrupted(void);
/* Waits until standard input can be read. False once interrupted. */
bool wait_for_input(void);

/* Reads a line, less the spaces around it. False at the end of input, or once interrupted. */
bool read_line(struct text *line);
/* Appends a line with capitals made small, and full-width forms made ASCII. */
void add_folded(struct text *folded, const char *line);

#endif
