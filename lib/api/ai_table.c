#include "api/ai_table.h"

#include "goita/ai/bots.h"
#include "goita/ai/observe.h"
#include "goita/ai/sample.h"
#include "goita/ai/solver/solver.h"
#include "goita/game.h"
#include "yose/ai/bots.h"
#include "yose/ai/observe.h"
#include "yose/ai/sample.h"
#include "yose/ai/solver/solver.h"
#include "yose/game.h"

#include <goraku/search.h>
#include <string.h>

static const char *const bot_names[] = {"random", "quick", "strong"};

static const struct grk_ai ais[] = {
    {&grk_goita_game, &grk_goita_observer, grk_goita_solve, grk_goita_sample, &grk_goita_quick,
     &grk_goita_strong},
    {&grk_yose_game, &grk_yose_observer, grk_yose_solve, grk_yose_sample, &grk_yose_quick,
     &grk_yose_strong},
};

const struct grk_ai *grk_ai_of(const struct grk_game *game) {
    static const struct grk_ai none = {0};
    for (int i = 0; i < GRK_COUNT(ais); i++) {
        if (ais[i].game == game) {
            return &ais[i];
        }
    }
    return &none;
}

const char *goraku_bot_name(int32_t index) {
    return index >= 0 && index < GRK_COUNT(bot_names) ? bot_names[index] : NULL;
}

int grk_bot_index(const char *name) {
    int index = GRK_COUNT(bot_names) - 1;
    while (index >= 0 && strcmp(name, bot_names[index]) != 0) {
        index--;
    }
    return index;
}

const struct grk_strategy *grk_strategy_named(const char *name, const struct grk_game *game) {
    const struct grk_ai *ai = grk_ai_of(game);
    const struct grk_strategy *strategies[] = {&grk_random_strategy, ai->quick, ai->strong};
    int index = grk_bot_index(name);
    return index >= 0 ? strategies[index] : NULL;
}
