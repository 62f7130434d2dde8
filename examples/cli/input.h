/* Turns a command's RECORD into a match, or refuses it. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "arguments.h"
#include "formats/match.h"

/* Reads RECORD under --set. With --seat, nothing but that seat's view is left of it. */
struct match load_match(const struct arguments *arguments, const char *record);
/* The same as a state, which a view that hides pieces cannot give. */
goraku_state *load_state(const struct arguments *arguments, const char *record);
/* Replaces a state with one viewer's view of it. A view stays as it is. */
void narrow_match(struct match *match, int32_t viewer);
/* Replaces a view with a state, in a game whose hands are open. Anything else stays as it is. */
void widen_match(struct match *match);
/* Refuses a position in which no seat is to move. */
void require_mover(const goraku_view *view);

/* A new view of the state. */
goraku_view *view_of(const goraku_state *state, int32_t viewer);

#endif
