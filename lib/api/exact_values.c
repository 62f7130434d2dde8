#include "api/exact_values.h"

#include "api/ai_table.h"
#include "api/verdict.h"

static int ask(struct grk_solving *solving, const struct grk_history *truth,
               const union grk_position *position, struct grk_question question, int32_t *value) {
    grk_solve *solve = grk_ai_of(truth->game)->solve;
    if (!solve) {
        return GORAKU_ERROR_WRONG_GAME;
    }
    int found = 0;
    int code = solve(truth->rules, position, question, solving, &found);
    if (code == 0) {
        *value = found;
    }
    return code;
}

static struct grk_question exact_value_of(int move) {
    return (struct grk_question){.move = move, .low = -GRK_UNBOUNDED, .high = GRK_UNBOUNDED};
}

static int check_playing(const struct grk_history *truth) {
    return grk_check_turn(&truth->position.standing, truth->position.standing.to_move);
}

int grk_solve_position(struct grk_solving *solving, const struct grk_history *truth,
                       int32_t *value) {
    int code = check_playing(truth);
    return code ? code
                : ask(solving, truth, &truth->position, exact_value_of(GRK_BEST_MOVE), value);
}

int grk_solve_move(struct grk_solving *solving, const struct grk_history *truth, int move,
                   int32_t *value) {
    int code = grk_history_check_move(truth, truth->position.standing.to_move, move);
    return code ? code : ask(solving, truth, &truth->position, exact_value_of(move), value);
}

/* The lowest move that keeps `value`, the position's own, so that a line does not depend on what
 * the table held. */
static int best_move(struct grk_solving *solving, const struct grk_history *truth,
                     const union grk_position *position, int value) {
    int32_t moves[GORAKU_MAX_MOVES];
    int last = truth->track->list(truth->rules, position, moves) - 1;
    for (int i = 0; i < last; i++) {
        struct grk_question keeps_value = {.move = moves[i], .low = value - 1, .high = value};
        int32_t found = 0;
        int code = ask(solving, truth, position, keeps_value, &found);
        if (code || found >= value) {
            return code ? code : moves[i];
        }
    }
    return moves[last];
}

int grk_solve_verdict(struct grk_solving *solving, const struct grk_history *truth, int move,
                      goraku_verdict *verdict) {
    goraku_verdict found = {.exact = 1, .move = move};
    int code = grk_solve_move(solving, truth, move, &found.value);
    if (code < 0) {
        return code;
    }
    struct grk_question any_better = {
        .move = GRK_BEST_MOVE, .low = found.value, .high = GRK_UNBOUNDED};
    code = ask(solving, truth, &truth->position, any_better, &found.best_value);
    if (code < 0) {
        return code;
    }
    found.best_move = found.best_value > found.value
                          ? best_move(solving, truth, &truth->position, found.best_value)
                          : move;
    if (found.best_move < 0) {
        return found.best_move;
    }
    int32_t moves[GORAKU_MAX_MOVES];
    grk_give_verdict(found, grk_history_list(truth, moves), verdict);
    return 0;
}

/* Makes a legal move, and then any draw whose order is already known. */
static int advance(const struct grk_history *truth, union grk_position *position, int move) {
    int code = truth->track->apply(truth->rules, position, move, NULL);
    grk_make_any_predetermined(truth, position);
    return code;
}

int grk_solve_line(struct grk_solving *solving, const struct grk_history *truth, int32_t *moves,
                   size_t capacity) {
    int32_t value = 0;
    int code = grk_solve_position(solving, truth, &value);
    union grk_position position = truth->position;
    int side = grk_side_of(position.standing.to_move);
    int length = 0;
    for (; code == 0 && position.standing.status == GORAKU_STATUS_PLAYING; length++) {
        bool same_side = grk_side_of(position.standing.to_move) == side;
        int move = best_move(solving, truth, &position, same_side ? value : -value);
        if ((size_t)length < capacity) {
            moves[length] = move;
        }
        code = move < 0 ? move : advance(truth, &position, move);
    }
    return code ? code : length;
}
