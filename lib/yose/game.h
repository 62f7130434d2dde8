#ifndef GRK_YOSE_GAME_H
#define GRK_YOSE_GAME_H

#include "core/game.h"

/* Its rules are a struct yose_rules, and the positions of both its tracks a yose_position. */
extern const struct grk_game grk_yose_game;

#endif
