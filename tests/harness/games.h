/* Games of every shape: any options, any valid deck, and deals in which the rare is common. */
#ifndef HARNESS_GAMES_H
#define HARNESS_GAMES_H

#include "choices.h"
#include "prose.h"

#include <goraku/goita.h>
#include <goraku/yose.h>

/* Appends a `name = value` line for some of the game's options. */
void choose_options(struct choices *choices, const char *game, struct prose *options);
/* Appends a valid deck file, which may use any feature and reach any limit on cards and lists. */
void choose_deck(struct choices *choices, struct prose *deck);
/* For Yose, it takes the deck file that GORAKU_FUZZ_DECK names, if that is set. */
goraku_rules *choose_rules(struct choices *choices, const char *game,
                           const goraku_allocator *allocator);
goraku_state *choose_start(struct choices *choices, const char *game);

void choose_hands(struct choices *choices, int32_t hands[GORAKU_GOITA_PIECES]);
int32_t choose_move(struct choices *choices, const goraku_view *view);
/* One legal move, or an outcome of chance given by any of the calls that take one. */
void choose_step(struct choices *choices, goraku_state *state);

bool plays_goita(const goraku_view *view);
bool plays_yose(const goraku_view *view);
bool is_over(const goraku_state *state);
int32_t seats_of(const goraku_view *view);
/* What `viewer` knows of the state. */
goraku_view *seen_by(const goraku_state *state, int32_t viewer);
goraku_state *clone_of(const goraku_state *state);
bool option_is(const goraku_view *view, const char *name, const char *value);
/* Hides what the rules do not show `viewer` of a deal. */
void hide_hands(int32_t hands[GORAKU_GOITA_PIECES], int32_t viewer);
int layouts_of(const char *game);
/* Every option of the view's rules, a line each. */
struct prose all_options(const goraku_view *view);

#endif
