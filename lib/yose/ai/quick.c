/* Yose's bots that do not search: the move that appeals most, as well as each can judge. */
#include "yose/ai/ai.h"
#include "yose/ai/policy.h"

struct yose_quick {
    int move;
    int32_t values[YOSE_MOVES];
};

/* The share of a bot's judgement that is a beginner's, and by how much it may misjudge a move. */
enum { EASY_NAIVETY = 13, EASY_ERROR = 80, MEDIUM_NAIVETY = 7, MEDIUM_ERROR = 50 };

struct yose_level {
    int naivety, error;
};

/* A beginner cannot tell a good card from a poor one, and takes any to be worth two coins. It does
 * not notice that coins run over or that the game is ending, forgets its abilities, and cannot wait
 * to put on a show. */
static int naive_appeal(const struct yose_table *table, int move) {
    if (move == YOSE_HIRE) {
        return 2 * YOSE_COIN_WORTH;
    }
    if (move == YOSE_RAISE) {
        return coins_on(table, 0) * YOSE_COIN_WORTH;
    }
    return move < YOSE_FIRST_USE ? 2 * YOSE_POINT_WORTH : 0;
}

/* Only the choice of an action suffers, so a win in hand or a show in the Main Show is not missed.
 */
static void misjudge(struct grk_task *task, struct yose_level level, int32_t *appeals) {
    const struct yose_table *table = (const struct yose_table *)&task->seen;
    if (visible_phase(table) != GORAKU_YOSE_PHASE_ACTION) {
        return;
    }
    for (int i = 0; i < task->move_count; i++) {
        appeals[i] = ((appeals[i] * (YOSE_SHARES - level.naivety)) +
                      (naive_appeal(table, task->moves[i]) * level.naivety)) /
                         YOSE_SHARES +
                     (int32_t)grk_random_below(&task->random, (uint32_t)level.error);
    }
}

static void judge_at_level(void *workspace, struct grk_task *task, struct yose_level level) {
    struct yose_quick *quick = workspace;
    int32_t favours[YOSE_MOVES];
    uint64_t effort = 0;
    struct yose_table table = *(const struct yose_table *)&task->seen;
    table.effort = &effort;
    grk_yose_rate_moves(task->rules, &table, task->moves, task->move_count, NULL, favours);
    if (level.error > 0) {
        misjudge(task, level, favours);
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
    judge_at_level(workspace, task, (struct yose_level){EASY_NAIVETY, EASY_ERROR});
}

static void yose_medium_start(void *workspace, struct grk_task *task) {
    judge_at_level(workspace, task, (struct yose_level){MEDIUM_NAIVETY, MEDIUM_ERROR});
}

static void yose_quick_start(void *workspace, struct grk_task *task) {
    judge_at_level(workspace, task, (struct yose_level){0});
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
