/* Yose's quick bot: the move that appeals most. */
#include "yose/ai/bots.h"
#include "yose/ai/policy.h"

struct yose_quick {
    int move;
    int32_t values[YOSE_MOVES];
};

static void yose_quick_start(void *workspace, struct grk_task *task) {
    struct yose_quick *quick = workspace;
    const struct yose_rules *rules = task->rules;
    int32_t favours[YOSE_MOVES];
    grk_yose_favour_moves(&rules->deck, (const struct yose_table *)&task->seen, task->moves,
                          task->move_count, GRK_FULL_VALUE, favours);
    for (int i = task->move_count - 1; i >= 0; i--) {
        quick->values[task->moves[i]] = favours[i];
        if (favours[i] == GRK_FULL_VALUE) {
            quick->move = task->moves[i];
        }
    }
}

static int yose_quick_move(const void *workspace, const struct grk_task *task) {
    (void)task;
    return ((const struct yose_quick *)workspace)->move;
}

static int yose_quick_value(const void *workspace, const struct grk_task *task, int legal_move) {
    (void)task;
    return ((const struct yose_quick *)workspace)->values[legal_move];
}

const struct grk_strategy grk_yose_quick = {
    .workspace_size = sizeof(struct yose_quick),
    .start = yose_quick_start,
    .move = yose_quick_move,
    .value = yose_quick_value,
};
