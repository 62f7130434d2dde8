/* The bot that favours every legal move alike. */
#include "search/bot.h"

static void start(void *mind, struct grk_task *task) {
    int32_t *choice = mind;
    *choice = task->moves[grk_random_below(&task->random, (uint32_t)task->move_count)];
}

static int move(const void *mind, const struct grk_task *task) {
    (void)task;
    const int32_t *choice = mind;
    return *choice;
}

static int value(const void *mind, const struct grk_task *task, int legal_move) {
    (void)mind;
    (void)legal_move;
    return GRK_FULL_VALUE / task->move_count;
}

const struct grk_strategy grk_random_strategy = {
    .mind_size = sizeof(int32_t),
    .start = start,
    .move = move,
    .value = value,
};
