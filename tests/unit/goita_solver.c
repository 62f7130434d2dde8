/* Goita's solver against a plain minimax, which prunes nothing and remembers nothing. */
#include "support.h"

#include "core/handles.h"
#include "goita/ai/ai.h"
#include "goita/rules/match.h"

#include <goraku/search.h>

static const char *const king_options[] = {
    "",
    "buried-king = ignored",
    "last-king = forbidden",
    "buried-king = ignored\nlast-king = forbidden",
};

static int minimax(const struct goita_rules *rules, const struct goita_position *position);

/* To the mover's side. */
static int minimax_of_move(const struct goita_rules *rules, const struct goita_position *position,
                           int move) {
    int side = grk_side_of(position->standing.to_move);
    struct goita_position next = *position;
    if (grk_goita_apply(rules, &next, move, NULL) != 0) {
        ck_abort_msg("move %d was refused", move);
    }
    if (next.standing.status != GORAKU_STATUS_PLAYING) {
        return next.standing.scores[side] - position->standing.scores[side];
    }
    int value = minimax(rules, &next);
    return grk_side_of(next.standing.to_move) == side ? value : -value;
}

static int minimax(const struct goita_rules *rules, const struct goita_position *position) {
    int32_t moves[GORAKU_MAX_MOVES];
    int best = INT32_MIN;
    for (int i = grk_goita_list(rules, position, moves) - 1; i >= 0; i--) {
        int value = minimax_of_move(rules, position, moves[i]);
        best = value > best ? value : best;
    }
    return best;
}

static const struct goita_position *position_of(const goraku_state *state) {
    return (const void *)&state->open.history.position;
}

static int pieces_in_hand(const goraku_state *state) {
    const uint8_t *held = position_of(state)->table.held;
    return held[0] + held[1] + held[2] + held[3];
}

/* Plays at random until so few pieces are held, and then perhaps a move or two more. */
static void reach_an_ending(goraku_state *state, goraku_rng *rng, int pieces) {
    do {
        goraku_state_restart(state);
        do {
            step_at_random(state, rng);
        } while (goraku_state_status(state) == GORAKU_STATUS_PLAYING &&
                 (pieces_in_hand(state) > pieces || goraku_rng_below(rng, 2) == 0));
    } while (goraku_state_status(state) != GORAKU_STATUS_PLAYING);
}

static void check_against_minimax(goraku_solver *solver, const goraku_state *state) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    int32_t best = INT32_MIN;
    int32_t value = 0;
    bool agrees = true;
    for (int32_t i = 0; i < count; i++) {
        int expected = minimax_of_move(state->open.rules->own, position_of(state), moves[i]);
        agrees &= goraku_solver_move_value(solver, state, moves[i], &value) == 0;
        agrees &= value == expected;
        best = expected > best ? expected : best;
    }
    if (!agrees || goraku_solver_value(solver, state, &value) != 0 || value != best) {
        ck_abort_msg("the solver is wrong about\n%s", written(&state->open));
    }
}

static void check_endings(size_t table_bytes, int count, int pieces) {
    goraku_solver *solver = NULL;
    goraku_rng rng;
    assert_ok(goraku_solver_new(table_bytes, NULL, &solver));
    assert_ok(goraku_rng_seed(&rng, table_bytes + (uint64_t)pieces));
    for (int options = 0; options < COUNT(king_options); options++) {
        goraku_state *state = new_state("goita", king_options[options]);
        for (int i = 0; i < count; i++) {
            reach_an_ending(state, &rng, pieces);
            check_against_minimax(solver, state);
        }
        goraku_state_free(state);
    }
    goraku_solver_free(solver);
}

START_TEST(short_endings_agree_with_minimax_under_every_option) {
    check_endings(0, 2500, 16);
}
END_TEST

START_TEST(long_endings_agree_with_minimax_under_every_option) {
    check_endings(0, 30, 20);
}
END_TEST

START_TEST(the_smallest_table_agrees_with_minimax) {
    check_endings(4096, 250, 18);
}
END_TEST

/* Seat 1 leads with four pieces, and the others hold two or four. There are few kinds, so that the
 * same hands come up again and again, with each account of where a missing king has gone. */
static struct goita_position ending_with_kings(const struct goita_rules *rules,
                                               struct grk_random *random) {
    uint8_t pieces[] = {KING, KING, ROOK, ROOK, GOLD,  GOLD,  GOLD,  GOLD,
                        PAWN, PAWN, PAWN, PAWN, LANCE, LANCE, LANCE, LANCE};
    grk_shuffle(random, pieces, COUNT(pieces));
    struct goita_position position = {0};
    struct goita_table *table = &position.table;
    int kings = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        table->held[seat] = seat == 0 || grk_random_below(random, 3) == 0 ? 4 : 2;
        for (int i = 0; i < table->held[seat]; i++) {
            table->hands[seat] += one_piece(pieces[(4 * seat) + i]);
        }
        kings += count_of(table->hands[seat], KING);
    }
    unsigned buried = (unsigned)rules->buried_king_counts << grk_random_below(random, GOITA_SEATS);
    if (kings < 2) {
        table->free_kings = (uint8_t)(grk_random_below(random, 3) == 0 ? ALL_SEATS : buried);
    }
    return position;
}

START_TEST(endings_that_differ_only_in_their_kings_are_kept_apart) {
    static struct grk_entry slots[1 << 16];
    struct grk_random random = {.state = 1};
    struct grk_solving solving;
    struct grk_question question = {GRK_BEST_MOVE, -GRK_UNBOUNDED, GRK_UNBOUNDED};
    for (int options = 0; options < COUNT(king_options); options++) {
        goraku_rules *rules = rules_of("goita", king_options[options]);
        grk_solving_init(&solving, slots, COUNT(slots));
        for (int i = 0; i < 15000; i++) {
            struct goita_position position = ending_with_kings(rules->own, &random);
            int value = 0;
            if (grk_goita_solve(rules->own, &position, question, &solving, &value) != 0 ||
                value != minimax(rules->own, &position)) {
                ck_abort_msg("ending %d is not worth %d with '%s'", i, value,
                             king_options[options]);
            }
        }
        goraku_rules_free(rules);
    }
}
END_TEST

static int32_t value_of(const char *record, int32_t move) {
    goraku_solver *solver = NULL;
    goraku_state *state = state_of(record);
    int32_t value = 0;
    assert_ok(goraku_solver_new(0, NULL, &solver));
    assert_ok(move < 0 ? goraku_solver_value(solver, state, &value)
                       : goraku_solver_move_value(solver, state, move, &value));
    goraku_solver_free(solver);
    goraku_state_free(state);
    return value;
}

#define FIVE_PAWNS "11111233,11223455,11234457,14566788,s1"
#define RIVALS "11111233,11111224,23344556,45567788,s1"
#define BOTH_MUST_ASK "goraku 1 goita\nrival-five-shi = both\n"

START_TEST(a_side_that_would_lose_with_five_pawns_has_a_redeal) {
    ck_assert_int_lt(value_of(FIVE_PAWNS, GORAKU_GOITA_PLAY_ON), 0);
    ck_assert_int_eq(value_of(FIVE_PAWNS, GORAKU_GOITA_PLAY_ON), value_of(FIVE_PAWNS ",3c", -1));
    ck_assert_int_eq(value_of(FIVE_PAWNS, GORAKU_GOITA_REDEAL), 0);
    ck_assert_int_eq(value_of(FIVE_PAWNS, -1), 0);
}
END_TEST

START_TEST(rivals_with_five_pawns_play_only_if_the_loser_cannot_force_a_redeal) {
    int32_t played = value_of(RIVALS ",3c,4c", -1);
    ck_assert_int_lt(played, 0);
    ck_assert_int_eq(value_of(RIVALS, -1), 0);
    ck_assert_int_eq(value_of(RIVALS, GORAKU_GOITA_PLAY_ON), played);
    ck_assert_int_eq(value_of(BOTH_MUST_ASK RIVALS, -1), played);
    ck_assert_int_eq(value_of(BOTH_MUST_ASK RIVALS, GORAKU_GOITA_REDEAL), played);
    ck_assert_int_eq(value_of(BOTH_MUST_ASK RIVALS ",3r", GORAKU_GOITA_REDEAL), 0);
    ck_assert_int_eq(value_of(BOTH_MUST_ASK RIVALS ",3r", -1), -played);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("goita solver", short_endings_agree_with_minimax_under_every_option,
                    long_endings_agree_with_minimax_under_every_option,
                    the_smallest_table_agrees_with_minimax,
                    endings_that_differ_only_in_their_kings_are_kept_apart,
                    a_side_that_would_lose_with_five_pawns_has_a_redeal,
                    rivals_with_five_pawns_play_only_if_the_loser_cannot_force_a_redeal);
}
