/* The table of games, each with all that the library has for it. */
#ifndef GRK_SEARCH_GAMES_H
#define GRK_SEARCH_GAMES_H

#include "core/observer.h"
#include "core/solving.h"
#include "search/bot.h"

enum { GRK_MAX_GAMES = 8 };

struct grk_kit {
    const struct grk_game *game;
    const struct grk_observer *observer;
    grk_solve *solve;
    grk_sampler *sample;
    const struct grk_strategy *quick, *strong;
};

/* NULL past the last. */
const struct grk_kit *grk_kit_at(int index);
const struct grk_kit *grk_kit_of(const struct grk_game *game);

#endif
