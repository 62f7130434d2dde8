#include "api/ai_table.h"

#include "goita/ai/ai.h"
#include "goita/ai/sample.h"
#include "goita/game.h"
#include "yose/ai/ai.h"
#include "yose/game.h"

#include <goraku/search.h>
#include <string.h>

static const struct {
    const char *name;
    struct grk_phrase label;
} bot_kinds[] = {{"random", {"Random", "でたらめ"}},
                 {"quick", {"Hard", "つよい"}},
                 {"strong", {"Strongest", "最強"}},
                 {"easy", {"Easy", "やさしい"}},
                 {"medium", {"Medium", "ふつう"}}};

static const struct grk_ai ais[] = {
#ifndef GORAKU_NO_GOITA
    {
        .game = &grk_goita_game,
        .observer = &grk_goita_observer,
        .solve = grk_goita_solve,
        .solves_for_points = true,
        .sample = grk_goita_sample,
        .prove_moves = grk_goita_prove_moves,
        .write_facts = grk_goita_write_facts,
        .forecaster = &grk_goita_forecaster,
        .easy = &grk_goita_easy,
        .medium = &grk_goita_medium,
        .quick = &grk_goita_quick,
        .strong = &grk_goita_strong,
    },
#endif
#ifndef GORAKU_NO_YOSE
    {
        .game = &grk_yose_game,
        .observer = &grk_yose_observer,
        .solve = grk_yose_solve,
        .sample = grk_yose_sample,
        .forecaster = &grk_yose_forecaster,
        .easy = &grk_yose_easy,
        .medium = &grk_yose_medium,
        .quick = &grk_yose_quick,
        .strong = &grk_yose_strong,
    },
#endif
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

static void random_start(void *workspace, struct grk_task *task) {
    int32_t *choice = workspace;
    *choice = task->moves[grk_random_below(&task->random, (uint32_t)task->move_count)];
}

static int random_move(const void *workspace, const struct grk_task *task) {
    (void)task;
    const int32_t *choice = workspace;
    return *choice;
}

static int random_value(const void *workspace, const struct grk_task *task, int legal_move) {
    (void)workspace;
    (void)legal_move;
    return GRK_FULL_VALUE / task->move_count;
}

const struct grk_strategy grk_random_strategy = {
    .workspace_size = sizeof(int32_t),
    .start = random_start,
    .move = random_move,
    .value = random_value,
};

const char *goraku_bot_name(int32_t index) {
    return index >= 0 && index < GRK_COUNT(bot_kinds) ? bot_kinds[index].name : NULL;
}

int grk_bot_index(const char *name) {
    int index = GRK_COUNT(bot_kinds) - 1;
    while (index >= 0 && strcmp(name, bot_kinds[index].name) != 0) {
        index--;
    }
    return index;
}

const char *goraku_bot_label(const char *name, const char *language) {
    int index = name ? grk_bot_index(name) : -1;
    return index >= 0 ? grk_phrase_in(&bot_kinds[index].label, language) : NULL;
}

const struct grk_strategy *grk_strategy_named(const char *name, const struct grk_game *game) {
    const struct grk_ai *ai = grk_ai_of(game);
    const struct grk_strategy *strategies[GRK_COUNT(bot_kinds)] = {
        &grk_random_strategy, ai->quick, ai->strong, ai->easy, ai->medium};
    int index = grk_bot_index(name);
    return index >= 0 ? strategies[index] : NULL;
}
