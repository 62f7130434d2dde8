/* The table of games. A program that only plays links this one, and not ai_table.h. */
#ifndef GRK_API_GAME_TABLE_H
#define GRK_API_GAME_TABLE_H

#include "core/game.h"

enum { GRK_MAX_GAMES = 8 };

/* NULL past the last. */
const struct grk_game *grk_game_at(int index);

#endif
