/* Yose's quick bot: the move that appeals most. */
#include "search/yose_bots.h"
#include "yose/policy.h"

struct mind {
    int move;
    int32_t values[YOSE_MOVES];
};

static void start(void *memory, struct grk_task *task) {
    struct mind *mind = memory;
    const struct yose_rules *rules = task->rules;
    int32_t favours[YOSE_MOVES];
    grk_yose_favour_moves(&rules->deck, (const struct yose_table *)&task->seen, task->moves,
                          task->move_count, GRK_FULL_VALUE, favours);
    for (int i = task->move_count - 1; i >= 0; i--) {
        mind->values[task->moves[i]] = favours[i];
        if (favours[i] == GRK_FULL_VALUE) {
            mind->move = task->moves[i];
        }
    }
}

static int move(const void *memory, const struct grk_task *task) {
    (void)task;
    return ((const struct mind *)memory)->move;
}

static int value(const void *memory, const struct grk_task *task, int legal_move) {
    (void)task;
    return ((const struct mind *)memory)->values[legal_move];
}

const struct grk_strategy grk_yose_quick = {
    .mind_size = sizeof(struct mind),
    .start = start,
    .move = move,
    .value = value,
};
