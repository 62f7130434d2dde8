/* The solver's handle: its table, and the rules that the table holds good for. */
#include "api/exact_values.h"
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
    return grk_solve_position(solving_for(solver, state), &state->open.history, value);
}

int32_t goraku_solver_move_value(goraku_solver *solver, const goraku_state *state, int32_t move,
                                 int32_t *value) {
    if (!solver || !state || !value) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return grk_solve_move(solving_for(solver, state), &state->open.history, move, value);
}

int32_t goraku_solver_verdict(goraku_solver *solver, const goraku_state *state, int32_t move,
                              goraku_verdict *verdict) {
    if (!solver || !state || !is_usable_verdict(verdict)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return grk_solve_verdict(solving_for(solver, state), &state->open.history, move, verdict);
}

int32_t goraku_solver_line(goraku_solver *solver, const goraku_state *state, int32_t *moves,
                           size_t capacity) {
    if (!solver || !state || (!moves && capacity != 0)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int length = grk_solve_line(solving_for(solver, state), &state->open.history, moves, capacity);
    return moves && length > 0 && (size_t)length > capacity ? GORAKU_ERROR_BUFFER_TOO_SMALL
                                                            : length;
}
