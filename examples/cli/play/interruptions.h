/* The signals that ask us to stop, caught so that the game can be saved first. */
#ifndef CLI_INTERRUPTIONS_H
#define CLI_INTERRUPTIONS_H

#include <stdbool.h>

/* From now on Ctrl-C, a hang-up, a closed pipe and the like only make `interrupted` true. After
 * that, output that nobody is reading fails, and does not wait. */
void catch_interruptions(void);
bool interrupted(void);
/* Waits until standard input can be read. False once interrupted. */
bool wait_for_input(void);

#endif
