/* The bot that favours every legal move alike. */
#include "core/bot.h"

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
