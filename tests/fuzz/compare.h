/* Comparisons of the library with a model that are the same for both games. */
#ifndef FUZZ_COMPARE_H
#define FUZZ_COMPARE_H

#include "games.h"

/* The list and the mask of `view` give just the moves marked `legal`. */
void compare_moves(const goraku_view *view, const bool legal[GORAKU_MAX_MOVES]);
/* The state refuses every other move, and any move by another seat. */
void compare_refusals(goraku_state *state, const bool legal[GORAKU_MAX_MOVES]);
/* Plays a new game to its end beside the model, comparing them at every step. */
void compare_goita(struct choices *choices, goraku_state *state);
void compare_yose(struct choices *choices, goraku_state *state);

#endif
