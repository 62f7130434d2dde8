#include "api/game_table.h"

#include "goita/game.h"
#include "yose/game.h"

static const struct grk_game *const game_table[] = {&grk_goita_game, &grk_yose_game};

_Static_assert(GRK_COUNT(game_table) <= GRK_MAX_GAMES, "a refusal can list every game");

const struct grk_game *grk_game_at(int index) {
    return index >= 0 && index < GRK_COUNT(game_table) ? game_table[index] : NULL;
}
