/* The solver's handle: limits, cancelling, reuse, lines and refusals. */
#include "support.h"

#include <goraku/goita.h>
#include <goraku/search.h>
#include <stdlib.h>
#include <string.h>

/* go-goita's hardest benchmark. */
#define HARD "11244556,12234569,11123378,11113457,s3,313"
enum { HARD_VALUE = -10, UNTOUCHED = 12345, LONGEST_LINE = 64 };

static goraku_solver *new_solver(size_t bytes) {
    goraku_solver *solver = NULL;
    assert_ok(goraku_solver_new(bytes, NULL, &solver));
    return solver;
}

static int32_t solved(goraku_solver *solver, const goraku_state *state) {
    int32_t value = UNTOUCHED;
    assert_ok(goraku_solver_value(solver, state, &value));
    return value;
}

static uint64_t nodes_of(const goraku_solver *solver) {
    uint64_t nodes = 0;
    assert_ok(goraku_solver_nodes(solver, &nodes));
    return nodes;
}

START_TEST(a_node_limit_is_kept_to_the_node) {
    goraku_state *state = state_of(HARD);
    goraku_solver *solver = new_solver(0);
    ck_assert_int_eq(solved(solver, state), HARD_VALUE);
    uint64_t needed = nodes_of(solver);
    for (uint64_t limit = needed - 1; limit <= needed; limit++) {
        goraku_solver_free(solver);
        solver = new_solver(0);
        int32_t value = UNTOUCHED;
        assert_ok(goraku_solver_set_node_limit(solver, limit));
        int32_t code = goraku_solver_value(solver, state, &value);
        ck_assert_int_eq(code, limit < needed ? GORAKU_ERROR_NODE_LIMIT : GORAKU_OK);
        ck_assert_int_eq(value, limit < needed ? UNTOUCHED : HARD_VALUE);
        ck_assert_uint_eq(nodes_of(solver), limit);
    }
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

START_TEST(searches_cut_short_add_up_to_the_right_value) {
    goraku_rng rng;
    goraku_state *state = new_state("goita", "target = 10000");
    goraku_solver *whole = new_solver(0);
    goraku_solver *sliced = new_solver(0);
    int halts = 0;
    assert_ok(goraku_rng_seed(&rng, 1));
    assert_ok(goraku_solver_set_node_limit(sliced, 60));
    for (int i = 0; i < 200; i++) {
        do {
            step_at_random(state, &rng);
        } while (goraku_state_status(state) != GORAKU_STATUS_PLAYING);
        int32_t value = UNTOUCHED;
        while (goraku_solver_value(sliced, state, &value) == GORAKU_ERROR_NODE_LIMIT) {
            halts++;
        }
        ck_assert_int_eq(value, solved(whole, state));
    }
    ck_assert_int_gt(halts, 1000);
    goraku_solver_free(sliced);
    goraku_solver_free(whole);
    goraku_state_free(state);
}
END_TEST

static int32_t stop_when_counted_down(void *context) {
    int *left = context;
    return --*left <= 0;
}

START_TEST(a_cancelled_search_stops_at_once_and_leaves_the_solver_sound) {
    goraku_state *state = state_of(HARD);
    goraku_solver *solver = new_solver(0);
    int32_t line[LONGEST_LINE];
    int left = 3;
    assert_ok(goraku_solver_set_stop(solver, stop_when_counted_down, &left));
    ck_assert_int_eq(goraku_solver_line(solver, state, line, LONGEST_LINE), GORAKU_ERROR_CANCELLED);
    ck_assert_int_eq(left, 0);
    ck_assert_uint_lt(nodes_of(solver), 10000);
    assert_ok(goraku_solver_set_stop(solver, NULL, NULL));
    ck_assert_int_eq(solved(solver, state), HARD_VALUE);
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

START_TEST(what_was_learnt_is_reused_under_the_same_rules) {
    goraku_state *state = state_of(HARD);
    goraku_solver *solver = new_solver(0);
    solved(solver, state);
    uint64_t first = nodes_of(solver);
    ck_assert_int_eq(solved(solver, state), HARD_VALUE);
    ck_assert_uint_lt(nodes_of(solver), first / 10);
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

/* Each state is freed before the next is read, so that its rules may get the same address. */
START_TEST(nothing_learnt_under_other_rules_is_used) {
    static const char deal[] = "12345568,11122345,11234778,11113456,s2";
    static const char *const options[] = {"", "last-king = forbidden"};
    goraku_solver *solver = new_solver(0);
    int32_t values[4];
    for (int i = 0; i < COUNT(values); i++) {
        goraku_state *state = NULL;
        assert_ok(goraku_state_read(deal, strlen(deal), options[i % 2], NULL, &state, NULL));
        goraku_solver *fresh = new_solver(0);
        values[i] = solved(solver, state);
        ck_assert_int_eq(values[i], solved(fresh, state));
        ck_assert_uint_eq(nodes_of(solver), nodes_of(fresh));
        goraku_solver_free(fresh);
        goraku_state_free(state);
    }
    ck_assert_int_ne(values[0], values[1]);
    goraku_solver_free(solver);
}
END_TEST

/* Each move of the line is the lowest of the best, and the deal ends with the promised points. */
static void check_line(goraku_solver *solver, goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    int32_t side = goraku_rules_side(goraku_view_rules(open), goraku_state_to_move(state));
    int32_t promised = solved(solver, state);
    int32_t line[LONGEST_LINE];
    int32_t length = goraku_solver_line(solver, state, line, LONGEST_LINE);
    for (int32_t i = 0; i < length; i++) {
        int32_t best = solved(solver, state);
        for (int32_t move = 0; move <= line[i]; move++) {
            int32_t value = INT32_MIN;
            goraku_solver_move_value(solver, state, move, &value);
            if ((value == best) != (move == line[i])) {
                ck_abort_msg("move %d is worth %d after\n%s", move, value, written(open));
            }
        }
        assert_ok(goraku_state_apply(state, goraku_state_to_move(state), line[i]));
    }
    ck_assert_int_ne(goraku_state_status(state), GORAKU_STATUS_PLAYING);
    ck_assert_int_eq(goraku_view_score(open, side) - goraku_view_score(open, 3 - side), promised);
}

START_TEST(a_line_plays_the_best_moves_to_the_end_of_the_deal) {
    goraku_solver *solver = new_solver(0);
    goraku_state *state = new_state("goita", NULL);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 2));
    for (int steps = 1; steps <= 20; steps++) {
        assert_ok(goraku_state_restart(state));
        for (int i = 0; i < steps && (i == 0 || goraku_state_to_move(state)); i++) {
            step_at_random(state, &rng);
        }
        if (goraku_state_status(state) == GORAKU_STATUS_PLAYING) {
            check_line(solver, state);
        }
    }
    goraku_state_free(state);
    state = state_of("11111233,11223455,11234457,14566788,s1");
    check_line(solver, state);
    goraku_state_free(state);
    goraku_solver_free(solver);
}
END_TEST

START_TEST(a_line_follows_the_convention_for_buffers) {
    goraku_state *state = state_of(HARD);
    goraku_solver *solver = new_solver(0);
    int32_t length = goraku_solver_line(solver, state, NULL, 0);
    ck_assert_int_gt(length, 1);
    int32_t *line = malloc((size_t)length * sizeof *line);
    ck_assert_int_eq(goraku_solver_line(solver, state, line, (size_t)length - 1),
                     GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_int_eq(goraku_solver_line(solver, state, line, (size_t)length), length);
    ck_assert_int_eq(goraku_solver_line(solver, state, NULL, 1), GORAKU_ERROR_ARGUMENT);
    free(line);
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

START_TEST(only_a_legal_move_in_a_deal_under_way_is_solved) {
    goraku_solver *solver = new_solver(0);
    goraku_state *state = new_state("goita", NULL);
    int32_t value = UNTOUCHED;
    ck_assert_int_eq(goraku_solver_value(solver, state, &value), GORAKU_ERROR_CHANCE_DUE);
    ck_assert_int_eq(goraku_solver_move_value(solver, state, 0, &value), GORAKU_ERROR_CHANCE_DUE);
    goraku_state_free(state);
    state = state_of(HARD);
    const int32_t illegal[] = {-1, 0, GORAKU_GOITA_REDEAL, GORAKU_MAX_MOVES, INT32_MAX, INT32_MIN};
    for (int i = 0; i < COUNT(illegal); i++) {
        int32_t refusal = goraku_state_apply(state, 4, illegal[i]);
        ck_assert_int_lt(refusal, 0);
        ck_assert_int_eq(goraku_solver_move_value(solver, state, illegal[i], &value), refusal);
    }
    assert_ok(goraku_state_forfeit(state, 1));
    ck_assert_int_eq(goraku_solver_line(solver, state, NULL, 0), GORAKU_ERROR_GAME_OVER);
    ck_assert_int_eq(value, UNTOUCHED);
    goraku_state_free(state);
    goraku_solver_free(solver);
}
END_TEST

static void *allocate_noting_the_largest(void *context, size_t bytes) {
    size_t *largest = context;
    *largest = bytes > *largest ? bytes : *largest;
    return malloc(bytes);
}

static void release(void *context, void *memory, size_t bytes) {
    (void)context;
    (void)bytes;
    free(memory);
}

START_TEST(the_table_stays_within_its_budget) {
    const size_t budgets[][2] = {{4096, 4096}, {8191, 4096}, {1000000, 524288}, {0, 32 << 20}};
    goraku_state *state = state_of(HARD);
    goraku_solver *solver = NULL;
    ck_assert_int_eq(goraku_solver_new(4095, NULL, &solver), GORAKU_ERROR_ARGUMENT);
    for (int i = 0; i < COUNT(budgets); i++) {
        size_t largest = 0;
        goraku_allocator hooks = {sizeof hooks, allocate_noting_the_largest, release, &largest};
        assert_ok(goraku_solver_new(budgets[i][0], &hooks, &solver));
        ck_assert_int_eq(solved(solver, state), HARD_VALUE);
        ck_assert_uint_eq(largest, budgets[i][1]);
        goraku_solver_free(solver);
    }
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "solver", a_node_limit_is_kept_to_the_node, searches_cut_short_add_up_to_the_right_value,
        a_cancelled_search_stops_at_once_and_leaves_the_solver_sound,
        what_was_learnt_is_reused_under_the_same_rules, nothing_learnt_under_other_rules_is_used,
        a_line_plays_the_best_moves_to_the_end_of_the_deal,
        a_line_follows_the_convention_for_buffers, only_a_legal_move_in_a_deal_under_way_is_solved,
        the_table_stays_within_its_budget);
}
