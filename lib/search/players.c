/* Each game's sampler and bots. */
#include "search/bot.h"

static const struct grk_players players[] = {
    {NULL, NULL, &grk_random_strategy, &grk_random_strategy},
};

const struct grk_players *grk_players_of(const struct grk_game *game) {
    int index = GRK_COUNT(players) - 1;
    while (index > 0 && players[index].game != game) {
        index--;
    }
    return &players[index];
}
