/* Puzzles: views from deals between `quick` bots, in which one move alone is sure of the most. */
#ifndef GRK_GOITA_AI_PUZZLE_H
#define GRK_GOITA_AI_PUZZLE_H

#include "core/history.h"

enum { PUZZLE_SEAT = 0, PUZZLE_LEVELS = 3 };

/* Plays the puzzle into `view`, an empty history of PUZZLE_SEAT. It fails only with NO_MEMORY. */
int grk_goita_make_puzzle(int level, uint64_t seed, struct grk_history *view);

#endif
