/* How far a long command has got. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

/* Draws a bar on standard error, if that is a terminal, and wipes it when all is done. */
void show_progress(uint64_t done, uint64_t total);

#endif
