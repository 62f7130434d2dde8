/* Turns a command's operands into a match or rules, or refuses them. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "arguments.h"
#include "formats/match.h"

#include <goraku/goraku.h>
#include <stdio.h>

/* Stops just past the limit of size, and returns 0 or an errno. */
int read_stream(FILE *stream, struct text *contents);

/* Reads RECORD under --set. With --seat, nothing but that seat's view is left of it. */
struct match load_match(const struct arguments *arguments, const char *record);
/* The same as a state, which a view that hides pieces cannot give. */
goraku_state *load_state(const struct arguments *arguments, const char *record);
/* A new view of the seat that is to move, from RECORD or --hand. */
goraku_view *load_movers_view(const struct arguments *arguments);
/* Replaces a state with one viewer's view of it. A view stays as it is. */
void narrow_match(struct match *match, int32_t viewer);
/* Replaces a view with a state, in a game whose hands are open. Anything else stays as it is. */
void widen_match(struct match *match);
/* Refuses a position in which no seat is to move. */
void require_mover(const goraku_view *view);

/* A new view of the state. */
goraku_view *view_of(const goraku_state *state, int32_t viewer);

/* A game's rules under --set and --deck. */
goraku_rules *load_rules(const struct arguments *arguments, const char *game);
/* Yose's rules under --set, with a deck file or the name of a built-in deck. */
goraku_rules *load_deck(const struct arguments *arguments, const char *deck);

#endif
