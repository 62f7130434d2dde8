/* The table of games. A program that only plays links this one, and not ai_table.h. */
#ifndef GRK_API_GAMES_H
#define GRK_API_GAMES_H

#include "core/game.h"

/* NULL past the last. */
const struct grk_game *grk_game_at(int index);

/* Takes the next word as a game's name, or refuses it with `code`. */
int grk_scan_game(struct grk_substring *input, int code, const struct grk_game **game,
                  goraku_error *error);
/* NULL if there is none. */
const struct grk_game *grk_find_game(const char *name);

#endif
