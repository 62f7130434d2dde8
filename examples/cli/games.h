/* The library's games, and what the program knows of each beyond the calls that serve them all. */
#ifndef CLI_GAMES_H
#define CLI_GAMES_H

#include "formats/messages.h"
#include "formats/text.h"

#include <goraku/goraku.h>

/* A game that is not listed gets traits that are safe for any game. */
struct game_traits {
    const char *name;
    struct phrase title;
    bool has_deals;       /* a match is a run of deals, and the solver values one, in points */
    bool has_decks;       /* it takes deck files, and the solver says who wins */
    bool has_open_hands;  /* a view lacks nothing but the order of a shuffle */
    int32_t stage_event;  /* the type of event that begins a deal or a round, or 0 */
    int notation_width;   /* the room that a column of its moves takes */
    struct phrase chance; /* what is due when nobody is to move */
};

const struct game_traits *traits_of(const goraku_rules *rules);
const struct game_traits *traits_of_view(const goraku_view *view);

/* The library's spelling of a game's name in either case, or NULL. */
const char *find_game(const char *name);
/* The one piece of Goita whose English name starts with these small letters, or 0. */
int32_t piece_named(const char *letters, size_t length);
/* Appends all the names that a library call lists, as in "goita or yose". */
void add_alternatives(struct text *out, const char *(*name_at)(int32_t index));

#endif
