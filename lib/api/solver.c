/* The public calls of solvers: exact values and best lines for any game, from that game's search.
 */
#include "api/ai_table.h"
#include "api/verdict.h"
#include "core/handles.h"

#include <goraku/search.h>

#define DEFAULT_TABLE_BYTES ((size_t)32 << 20)

struct goraku_solver {
    struct grk_solving solving;
    /* A share of them, so that no other rules can come to have this address. */
    goraku_rules *rules;
    goraku_allocator hooks;
};

static size_t entries_within(size_t bytes) {
    size_t entries = GRK_MIN_ENTRIES;
    while (entries <= bytes / sizeof(struct grk_entry) / 2) {
        entries *= 2;
    }
    return entries;
}

int32_t goraku_solver_new(size_t bytes, const goraku_allocator *allocator, goraku_solver **solver) {
    goraku_allocator hooks;
    bytes = bytes ? bytes : DEFAULT_TABLE_BYTES;
    if (!solver || bytes < GRK_MIN_ENTRIES * sizeof(struct grk_entry) ||
        grk_allocator_init(&hooks, allocator) != 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    size_t capacity = entries_within(bytes);
    goraku_solver *made = grk_allocate(&hooks, sizeof *made);
    struct grk_entry *entries = made ? grk_allocate(&hooks, capacity * sizeof *entries) : NULL;
    if (!entries) {
        grk_release(&hooks, made, sizeof *made);
        return GORAKU_ERROR_NO_MEMORY;
    }
    *made = (goraku_solver){.hooks = hooks};
    grk_solving_init(&made->solving, entries, capacity);
    *solver = made;
    return GORAKU_OK;
}

void goraku_solver_free(goraku_solver *solver) {
    if (solver) {
        const struct grk_solving *solving = &solver->solving;
        goraku_rules_free(solver->rules);
        grk_release(&solver->hooks, solving->entries, solving->capacity * sizeof *solving->entries);
        grk_release(&solver->hooks, solver, sizeof *solver);
    }
}

int32_t goraku_solver_set_node_limit(goraku_solver *solver, uint64_t nodes) {
    if (!solver) {
        return GORAKU_ERROR_ARGUMENT;
    }
    solver->solving.node_limit = nodes;
    return GORAKU_OK;
}

int32_t goraku_solver_set_stop(goraku_solver *solver, goraku_should_stop should_stop,
                               void *context) {
    if (!solver) {
        return GORAKU_ERROR_ARGUMENT;
    }
    solver->solving.should_stop = should_stop;
    solver->solving.context = context;
    return GORAKU_OK;
}

int32_t goraku_solver_nodes(const goraku_solver *solver, uint64_t *nodes) {
    if (!solver || !nodes) {
        return GORAKU_ERROR_ARGUMENT;
    }
    *nodes = grk_nodes_spent(&solver->solving);
    return GORAKU_OK;
}

/* ---- Questions. One that fails leaves the table sound. ---- */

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

static int solve_position(struct grk_solving *solving, const struct grk_history *truth,
                          int32_t *value) {
    int code = check_playing(truth);
    return code ? code
                : ask(solving, truth, &truth->position, exact_value_of(GRK_BEST_MOVE), value);
}

static int solve_move(struct grk_solving *solving, const struct grk_history *truth, int move,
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

static int solve_verdict(struct grk_solving *solving, const struct grk_history *truth, int move,
                         goraku_verdict *verdict) {
    goraku_verdict found = {.exact = 1, .move = move};
    int code = solve_move(solving, truth, move, &found.value);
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
    struct grk_proofs proofs;
    grk_prove_moves(truth, &proofs);
    grk_give_verdict(found, &proofs, verdict);
    return 0;
}

/* Makes a legal move, and then any draw whose order is already known. */
static int advance(const struct grk_history *truth, union grk_position *position, int move) {
    int code = truth->track->apply(truth->rules, position, move, NULL);
    grk_make_any_predetermined(truth, position);
    return code;
}

/* Returns the length of a best line, and stores as much of it as fits. */
static int solve_line(struct grk_solving *solving, const struct grk_history *truth, int32_t *moves,
                      size_t capacity) {
    int32_t value = 0;
    int code = solve_position(solving, truth, &value);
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

/* Readies the solver for one call about this state. */
static struct grk_solving *solving_for(goraku_solver *solver, const goraku_state *state) {
    if (solver->rules != state->open.rules) {
        if (solver->rules) {
            goraku_rules_free(solver->rules);
            grk_solving_forget(&solver->solving);
        }
        solver->rules = grk_rules_share(state->open.rules);
    }
    grk_solving_begin(&solver->solving);
    return &solver->solving;
}

int32_t goraku_solver_value(goraku_solver *solver, const goraku_state *state, int32_t *value) {
    if (!solver || !state || !value) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return solve_position(solving_for(solver, state), &state->open.history, value);
}

int32_t goraku_solver_move_value(goraku_solver *solver, const goraku_state *state, int32_t move,
                                 int32_t *value) {
    if (!solver || !state || !value) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return solve_move(solving_for(solver, state), &state->open.history, move, value);
}

int32_t goraku_solver_verdict(goraku_solver *solver, const goraku_state *state, int32_t move,
                              goraku_verdict *verdict) {
    if (!solver || !state || !is_usable_verdict(verdict)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return solve_verdict(solving_for(solver, state), &state->open.history, move, verdict);
}

int32_t goraku_solver_line(goraku_solver *solver, const goraku_state *state, int32_t *moves,
                           size_t capacity) {
    if (!solver || !state || (!moves && capacity != 0)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int length = solve_line(solving_for(solver, state), &state->open.history, moves, capacity);
    return moves && length > 0 && (size_t)length > capacity ? GORAKU_ERROR_BUFFER_TOO_SMALL
                                                            : length;
}
