/* What must hold of every state and view, however it came about. */
#ifndef HARNESS_PROMISES_H
#define HARNESS_PROMISES_H

#include "games.h"

/* Appends enough to tell whether a call has changed a view, or a state and what it can redo. */
void sketch_view(const goraku_view *view, struct prose *sketch);
void sketch_state(const goraku_state *state, struct prose *sketch);

/* No getter, text, hash or event tells the two apart. */
void require_same_view(const goraku_view *view, const goraku_view *other);
void require_same_state(const goraku_state *state, const goraku_state *other);
/* Written and read back, it is the same. */
void require_state_saves(const goraku_state *state);
void require_view_saves(const goraku_view *view);
/* The position, the moves and the latest events can all be put in printable words. */
void require_words(const goraku_view *view, const char *language);
/* Some whole game gives this view, and the sampler finds one. */
void require_a_game_fits(struct choices *choices, const goraku_view *view);
/* No piece or card has been lost or made. */
void require_conserved(const goraku_state *state);
/* A reader's refusal has its code, a place inside the text, and a printable message. */
void require_clear_refusal(int32_t code, const goraku_error *error, size_t length);

#endif
