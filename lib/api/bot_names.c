#include "core/bot.h"

#include "api/ai_table.h"

#include <string.h>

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
    const struct grk_ai *its = grk_ai_of(game);
    const struct grk_strategy *strategies[] = {&grk_random_strategy, its->quick, its->strong};
    int index = grk_bot_index(name);
    return index >= 0 ? strategies[index] : NULL;
}
