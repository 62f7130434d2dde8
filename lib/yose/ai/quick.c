/* Yose's bots that do not search: the move that appeals most, as well as each can judge. */
#include "yose/ai/bots.h"
#include "yose/ai/policy.h"

struct yose_quick {
    int move;
    int32_t values[YOSE_MOVES];
};

static void judge_with_error(void *workspace, struct grk_task *task, int error) {
    struct yose_quick *quick = workspace;
    const struct yose_rules *rules = task->rules;
    int32_t favours[YOSE_MOVES];
    grk_yose_rate_moves(&rules->deck, (const struct yose_table *)&task->seen, task->moves,
                        task->move_count, favours);
    for (int i = 0; error > 0 && i < task->move_count; i++) {
        favours[i] += (int32_t)grk_random_below(&task->random, (uint32_t)error);
    }
    grk_yose_favour_moves(favours, task->move_count, GRK_FULL_VALUE);
    for (int i = task->move_count - 1; i >= 0; i--) {
        quick->values[task->moves[i]] = favours[i];
        if (favours[i] == GRK_FULL_VALUE) {
            quick->move = task->moves[i];
        }
    }
}

static void yose_easy_start(void *workspace, struct grk_task *task) {
    judge_with_error(workspace, task, 5 * YOSE_POINT_WORTH);
}

static void yose_medium_start(void *workspace, struct grk_task *task) {
    judge_with_error(workspace, task, 2 * YOSE_POINT_WORTH);
}

static void yose_quick_start(void *workspace, struct grk_task *task) {
    judge_with_error(workspace, task, 0);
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

const struct grk_strategy grk_yose_medium = {
    .workspace_size = sizeof(struct yose_quick),
    .start = yose_medium_start,
    .move = yose_quick_move,
    .value = yose_quick_value,
};

const struct grk_strategy grk_yose_easy = {
    .workspace_size = sizeof(struct yose_quick),
    .start = yose_easy_start,
    .move = yose_quick_move,
    .value = yose_quick_value,
};
