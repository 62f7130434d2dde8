#ifndef GRK_GOITA_GAME_H
#define GRK_GOITA_GAME_H

#include "core/game.h"

/* Its rules are a struct goita_rules, and its positions a goita_position and a goita_view. */
extern const struct grk_game grk_goita_game;

#endif
