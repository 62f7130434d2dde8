/* Sure wins: the prover against a plain search, and the advice and puzzles that rest on it. */
#include "yose_support.h"

#include <goraku/goita.h>
#include <goraku/search.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { CERTAIN = 10000 };

static int32_t move_of(const goraku_view *view, const char *text) {
    return goraku_view_move_read(view, text, NULL, NULL);
}

static int32_t sure_points(const goraku_view *view, const char *move) {
    return goraku_goita_sure_points(view, move_of(view, move));
}

/* The view of the seat to move in a history string, with these options. */
static goraku_view *movers_view(const char *options, const char *history) {
    goraku_state *state = NULL;
    goraku_view *view = NULL;
    if (strchr(history, 'x')) {
        assert_ok(goraku_view_read(history, strlen(history), options, NULL, &view, NULL));
        return view;
    }
    assert_ok(goraku_state_read(history, strlen(history), options, NULL, &state, NULL));
    view = view_of(state, goraku_state_to_move(state));
    goraku_state_free(state);
    return view;
}

/* The most for the viewer's own moves, and the least for another seat's. */
static int32_t sure_points_now(const goraku_view *view) {
    int32_t moves[GORAKU_MAX_MOVES];
    bool chooses = goraku_view_to_move(view) == goraku_view_viewer(view);
    int32_t best = chooses ? 0 : 100;
    for (int32_t i = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES) - 1; i >= 0; i--) {
        int32_t points = goraku_goita_sure_points(view, moves[i]);
        best = (points > best) == chooses ? points : best;
    }
    return best;
}

/* ---- The prover ---- */

static const char four_lances[] = "11122228,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1";
static const char sure_by_passing[] = "11234588,11112335,11134467,12245567,s3,334,4p,141,215,3p,"
                                      "456,1p,2p,364,4p,1p,2p,317,474";

START_TEST(four_lances_are_sure_of_what_is_kept_for_last) {
    goraku_view *view = movers_view(NULL, four_lances);
    ck_assert(sure_points(view, "112") == 50 && sure_points(view, "122") == 50);
    ck_assert_int_eq(sure_points(view, "111"), 40);
    ck_assert(sure_points(view, "121") == 20 && sure_points(view, "182") == 20);
    goraku_view_free(view);
}
END_TEST

START_TEST(a_pass_can_be_the_surest_move) {
    goraku_view *view = movers_view(NULL, sure_by_passing);
    ck_assert(sure_points(view, "1p") == 20 && sure_points(view, "185") == 10);
    ck_assert_int_eq(sure_points(view, "182"), 0);
    goraku_view_free(view);
}
END_TEST

START_TEST(only_a_seats_view_and_a_possible_move_have_sure_points) {
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1");
    goraku_state *yose = new_state("yose", NULL);
    goraku_state *undealt = new_state("goita", NULL);
    goraku_view *views[] = {view_of(state, 2), view_of(state, GORAKU_SPECTATOR), view_of(yose, 1),
                            view_of(undealt, 1)};
    ck_assert_int_eq(sure_points(views[0], "1x3"), 0);
    ck_assert_int_eq(sure_points(views[0], "113"), GORAKU_ERROR_VIEWER_CANNOT_KNOW);
    ck_assert_int_eq(sure_points(views[0], "1p"), GORAKU_ERROR_LEADER_CANNOT_PASS);
    ck_assert_int_eq(sure_points(views[1], "1x3"), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_goita_sure_points(views[2], 0), GORAKU_ERROR_WRONG_GAME);
    ck_assert_int_eq(goraku_goita_sure_points(views[3], 0), GORAKU_ERROR_CHANCE_DUE);
    ck_assert_int_eq(sure_points(goraku_state_open_view(state), "113"), GORAKU_ERROR_OPEN_VIEW);
    for (int i = 0; i < COUNT(views); i++) {
        goraku_view_free(views[i]);
    }
    goraku_state_free(state);
    goraku_state_free(yose);
    goraku_state_free(undealt);
}
END_TEST

/* The definition, through the public calls alone. It gives up once `budget` nodes are spent. */
struct plain_search {
    goraku_view *view;
    int32_t side, score_before, goal;
    long budget;
};

static bool plainly_holds(struct plain_search *search);

static bool plainly_holds_after(struct plain_search *search, int32_t move) {
    expect(goraku_view_apply(search->view, goraku_view_to_move(search->view), move) == 0);
    bool holds = plainly_holds(search);
    expect(goraku_view_undo(search->view) == 0);
    return holds;
}

static bool plainly_holds(struct plain_search *search) {
    const goraku_view *view = search->view;
    if (goraku_view_status(view) != GORAKU_STATUS_PLAYING) {
        return goraku_view_score(view, search->side) - search->score_before >= search->goal;
    }
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
    bool chooses = goraku_view_to_move(view) == goraku_view_viewer(view);
    expect(count > 0);
    for (int32_t i = 0; i < count && --search->budget > 0; i++) {
        if (plainly_holds_after(search, moves[i]) == chooses) {
            return chooses;
        }
    }
    return !chooses;
}

struct comparisons {
    long made, sure, off_turn;
};

/* The move must be sure of the prover's points, and not of ten more. */
static void compare_with_plain_search(goraku_view *view, int32_t move, long budget,
                                      struct comparisons *tally) {
    int32_t side = goraku_rules_side(goraku_view_rules(view), goraku_view_viewer(view));
    int32_t points = goraku_goita_sure_points(view, move);
    struct plain_search search = {view, side, goraku_view_score(view, side), points + 10, budget};
    bool agrees = !plainly_holds_after(&search, move);
    search.goal = points;
    agrees &= points == 0 || plainly_holds_after(&search, move);
    if (search.budget <= 0) {
        return;
    }
    if (!agrees) {
        ck_abort_msg("move %d is not sure of just %d in\n%s", move, points, written(view));
    }
    tally->made++;
    tally->sure += points > 0;
    tally->off_turn += points > 0 && goraku_view_to_move(view) != goraku_view_viewer(view);
}

/* Two kings in one hand and five pawns are where a view knows the most, so they are made common. */
static void deal_with_secrets_to_tell(goraku_state *state, goraku_rng *rng) {
    int32_t hands[GORAKU_GOITA_PIECES] = {0};
    if (goraku_rng_below(rng, 2)) {
        int32_t *hand = &hands[GORAKU_GOITA_HAND * goraku_rng_below(rng, GORAKU_GOITA_SEATS)];
        hand[6] = hand[7] = GORAKU_GOITA_KING;
    }
    if (goraku_rng_below(rng, 3) == 0) {
        int32_t *hand = &hands[GORAKU_GOITA_HAND * goraku_rng_below(rng, GORAKU_GOITA_SEATS)];
        hand[0] = hand[1] = hand[2] = hand[3] = hand[4] = GORAKU_GOITA_PAWN;
    }
    assert_ok(goraku_goita_deal_rest(state, 0, hands, rng));
}

static const char *const king_options[] = {
    "",
    "buried-king = ignored",
    "last-king = forbidden\nrival-five-shi = both",
    "buried-king = ignored\nlast-king = forbidden\nfive-shi-order = dealer-side",
};

/* SURE_DEALS in the environment makes it a longer check, with a larger budget. */
START_TEST(the_prover_agrees_with_a_plain_search_from_any_seat_under_every_option) {
    const char *wanted = getenv("SURE_DEALS");
    long deals = wanted ? strtol(wanted, NULL, 10) : 60;
    struct comparisons tally = {0};
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, (uint64_t)deals));
    for (long deal = 0; deal < deals; deal++) {
        goraku_state *state = new_state("goita", king_options[deal % COUNT(king_options)]);
        deal_with_secrets_to_tell(state, &rng);
        for (; goraku_state_status(state) == GORAKU_STATUS_PLAYING; step_at_random(state, &rng)) {
            for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
                goraku_view *view = view_of(state, seat);
                int32_t moves[GORAKU_MAX_MOVES];
                int32_t count = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
                int32_t move = moves[goraku_rng_below(&rng, count)];
                long budget = goraku_goita_sure_points(view, move) > 0 ? 1000 : 40;
                compare_with_plain_search(view, move, wanted ? 10 * budget : budget, &tally);
                goraku_view_free(view);
            }
        }
        goraku_state_free(state);
    }
    ck_assert_msg(tally.made > 30 * deals && tally.sure > 2 * deals && tally.off_turn > deals,
                  "%ld made, %ld sure, %ld off turn", tally.made, tally.sure, tally.off_turn);
}
END_TEST

/* A value that equals the best of the values one move on, everywhere, is the true one. Unlike a
 * plain search, this can be checked however far the deal is from its end. */
START_TEST(sure_points_are_the_best_of_those_one_move_on) {
    const char *wanted = getenv("SURE_DEALS");
    long deals = wanted ? 10 * strtol(wanted, NULL, 10) : 400;
    long sure = 0;
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 2));
    for (long deal = 0; deal < deals; deal++) {
        goraku_state *state = new_state("goita", king_options[deal % COUNT(king_options)]);
        deal_with_secrets_to_tell(state, &rng);
        for (; goraku_state_status(state) == GORAKU_STATUS_PLAYING; step_at_random(state, &rng)) {
            goraku_view *view = view_of(state, 1 + goraku_rng_below(&rng, GORAKU_GOITA_SEATS));
            int32_t moves[GORAKU_MAX_MOVES];
            int32_t count = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
            int32_t move = moves[goraku_rng_below(&rng, count)];
            int32_t points = goraku_goita_sure_points(view, move);
            expect(goraku_view_apply(view, goraku_view_to_move(view), move) == 0);
            if (goraku_view_to_move(view) && points != sure_points_now(view)) {
                ck_abort_msg("not sure of just %d in\n%s", points, written(view));
            }
            sure += points > 0;
            goraku_view_free(view);
        }
        goraku_state_free(state);
    }
    ck_assert_int_gt(sure, deals / 2);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("goita_sure", four_lances_are_sure_of_what_is_kept_for_last,
                    a_pass_can_be_the_surest_move,
                    only_a_seats_view_and_a_possible_move_have_sure_points,
                    the_prover_agrees_with_a_plain_search_from_any_seat_under_every_option,
                    sure_points_are_the_best_of_those_one_move_on);
}
