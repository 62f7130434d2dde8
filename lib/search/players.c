/* Each game's sampler and bots. */
#include "goita/game.h"
#include "goita/sample.h"
#include "search/goita_bots.h"
#include "search/yose_bots.h"
#include "yose/game.h"
#include "yose/sample.h"

#include <string.h>

static const struct grk_players players[] = {
    {&grk_goita_game, grk_goita_sample, &grk_goita_quick, &grk_goita_strong},
    {&grk_yose_game, grk_yose_sample, &grk_yose_quick, &grk_yose_strong},
};

const struct grk_players *grk_players_of(const struct grk_game *game) {
    int index = GRK_COUNT(players) - 1;
    while (index > 0 && players[index].game != game) {
        index--;
    }
    return &players[index];
}

static const char *const names[] = {"random", "quick", "strong"};

const char *grk_bot_name(int index) {
    return index >= 0 && index < GRK_COUNT(names) ? names[index] : NULL;
}

int grk_bot_index(const char *name) {
    int index = GRK_COUNT(names) - 1;
    while (index >= 0 && strcmp(name, names[index]) != 0) {
        index--;
    }
    return index;
}

const struct grk_strategy *grk_strategy_named(const char *name, const struct grk_game *game) {
    const struct grk_players *its = grk_players_of(game);
    const struct grk_strategy *strategies[] = {&grk_random_strategy, its->quick, its->strong};
    int index = grk_bot_index(name);
    return index >= 0 ? strategies[index] : NULL;
}
