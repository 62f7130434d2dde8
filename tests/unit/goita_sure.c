/* Sure wins: the prover against a plain search, and the advice and puzzles that rest on it. */
#include "yose_support.h"

#include <goraku/batch.h>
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

/* A history string as a view: of its one whole hand, or else of the seat to move. */
static goraku_view *view_in(const char *options, const char *history) {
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
    goraku_view *view = view_in(NULL, four_lances);
    ck_assert(sure_points(view, "112") == 50 && sure_points(view, "122") == 50);
    ck_assert_int_eq(sure_points(view, "111"), 40);
    ck_assert(sure_points(view, "121") == 20 && sure_points(view, "182") == 20);
    goraku_view_free(view);
}
END_TEST

START_TEST(a_pass_can_be_the_surest_move) {
    goraku_view *view = view_in(NULL, sure_by_passing);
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

/* Each turns on a rule that random deals seldom bring to bear. */
START_TEST(the_prover_uses_all_that_the_rules_reveal_and_no_more) {
    static const struct {
        int options, points;
        const char *history;
    } cases[] = {
        /* The pool's pawns need every place that is left. */
        {0, 10,
         "255xxxxx,11234568,223467xx,334578xx,s1,1x5,252,327,485,152,2p,323,437,1p,283,3p,434,1p,"
         "2p,346,4p,1p,264"},
        {1, 20,
         "345678xx,578xxxxx,2455xxxx,12233346,s4,433,187,287,3p,4p,1p,2x5,352,426,164,2p,345,4p,"
         "153,2p,3p,434,1p,2p"},
        /* A seat that has shown four pawns, or the five that it declared, has no more. */
        {0, 20,
         "111148xx,113456xx,11334457,135578xx,s3,343,435,1p,253,337,475,181,216,3p,481,111,214,341,"
         "4p,114"},
        {3, 20,
         "2337xxxx,1111138x,11124xxx,11345578,s3,4c,3x2,4p,123,231,314,447,173,281,311,4p,1p,211,"
         "3p,411"},
        /* A seat may go out before the attack comes round. */
        {0, 0,
         "3355xxxx,233446xx,45677xxx,12224588,s4,422,1p,226,367,488,1p,2p,3p,454,1p,244,347,4p,1p,"
         "2p,3x5,4p,153,233,3p,4p,135"},
        /* The partner must go out, for more than the viewer could. */
        {3, 30,
         "11337xxx,111257xx,111248xx,11223358,s1,1x3,2p,381,415,1p,251,311,4p,117,272,324,482,1p,"
         "2p,3p,433,131,211"},
        /* The viewer's buried king frees its twin. */
        {2, 50,
         "13335788,1467xxxx,2346xxxx,22445xxx,s2,2x7,3p,4p,1p,2x6,363,4p,133,2p,3p,4p,183,2p,3p,4p,"
         "171,214,3p,444,1p,2p,342,422,1p,2p,3p,4x5"},
        /* Another seat's king needs a twin, which it may then show, once. */
        {2, 30,
         "2346xxxx,12355677,233445xx,11245xxx,s2,257,3p,4p,1p,272,325,452,126,263,333,4p,134,2p,"
         "344,441,1p,2p,3p,4x1"},
        {3, 0,
         "123456xx,2456xxxx,11122357,334457xx,s3,327,473,132,225,3p,453,1p,2p,332,4p,1p,2p,315,4p,"
         "156,264,3p,444,141"},
        {3, 0,
         "158xxxxx,13457xxx,112347xx,11112335,s2,2x7,371,411,118,2p,3p,4p,1x5,253,331,411,1p,214,"
         "342,423"},
        {1, 10,
         "12345567,23457xxx,223456xx,xxxxxxxx,s2,2x4,345,4p,155,252,326,4p,167,273,332,4p,123"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_view *view = view_in(king_options[cases[i].options], cases[i].history);
        struct comparisons tally = {0};
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t count = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
        for (int32_t at = 0; at < count; at++) {
            compare_with_plain_search(view, moves[at], 100000, &tally);
        }
        ck_assert_int_eq(tally.made, count);
        ck_assert_int_eq(sure_points_now(view), cases[i].points);
        assert_ok(goraku_view_undo(view));
        ck_assert_int_eq(sure_points(view, strrchr(cases[i].history, ',') + 1), cases[i].points);
        goraku_view_free(view);
    }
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

/* ---- Advice ---- */

static goraku_bot *bot_after(const char *name, const goraku_view *view, int32_t iterations) {
    goraku_bot *bot = NULL;
    expect(goraku_bot_new(name, 1, NULL, &bot) == 0);
    expect(goraku_bot_choose(bot, view, iterations) >= 0);
    return bot;
}

static goraku_verdict verdict_on(const goraku_view *view, int32_t move, int32_t iterations) {
    goraku_verdict verdict = {.size = sizeof verdict};
    goraku_bot *bot = NULL;
    expect(goraku_bot_new("strong", 1, NULL, &bot) == 0);
    expect(goraku_bot_start_review(bot, view, move, iterations) == 0);
    goraku_bot_think(bot, iterations);
    expect(goraku_bot_verdict(bot, &verdict) == 0);
    goraku_bot_free(bot);
    return verdict;
}

static const char *verdict_text(const goraku_view *view, goraku_verdict verdict,
                                const char *language) {
    static char text[512];
    expect(goraku_view_verdict_text(view, &verdict, language, text, sizeof text) > 0);
    return text;
}

/* Seat 3 has all four lances, and has seen one pawn. */
START_TEST(nine_unseen_pawns_hide_no_run_from_any_level) {
    goraku_view *view = view_in("start = 110 100", "xxxxxxxx,2344xxxx,12224678,xxxxxxxx,s2,2x4,"
                                                   "342,4p,1p,224,3p,4p,1p,2x3,382,4p,1p,2p");
    for (int32_t i = 1; goraku_bot_name(i); i++) {
        goraku_bot *bot = bot_after(goraku_bot_name(i), view, 100);
        ck_assert_int_eq(goraku_goita_move_attack(goraku_bot_move(bot)), GORAKU_GOITA_LANCE);
        ck_assert_int_eq(goraku_goita_sure_points(view, goraku_bot_move(bot)), 40);
        goraku_bot_free(bot);
    }
    ck_assert_int_eq(goraku_view_win_chance(view, 1, 10), CERTAIN);
    goraku_view_free(view);
}
END_TEST

/* The viewer's side's odds had it just won the deal for so many points. */
static int32_t odds_after_winning(const goraku_view *view, int32_t points) {
    int32_t seat = goraku_view_viewer(view);
    goraku_view *after = NULL;
    expect(goraku_view_new(goraku_view_rules(view), seat, NULL, &after) == 0);
    expect(goraku_goita_view_won(after, seat, points) == 0);
    int32_t odds = goraku_view_win_chance(after, 2 - (seat % 2), 1);
    goraku_view_free(after);
    return odds;
}

static void expect_to_respect(const goraku_view *view, int32_t chance, int32_t points) {
    int32_t least = points > 0 ? odds_after_winning(view, points) : 1;
    if (chance < least || (chance == CERTAIN) != (least == CERTAIN)) {
        ck_abort_msg("a chance of %d with %d sure points in\n%s", chance, points, written(view));
    }
}

/* Returns whether the mover is sure of the match. */
static bool expect_sound_advice(const goraku_view *view, int32_t iterations, goraku_rng *rng) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES);
    int32_t most = sure_points_now(view);
    bool is_sure = most > 0 && odds_after_winning(view, most) == CERTAIN;
    goraku_bot *quick = bot_after("quick", view, 0);
    goraku_bot *strong = bot_after("strong", view, iterations);
    int32_t top = goraku_bot_move_value(strong, goraku_bot_move(strong));
    for (int32_t i = 0; i < count; i++) {
        int32_t value = goraku_bot_move_value(strong, moves[i]);
        expect_to_respect(view, value, goraku_goita_sure_points(view, moves[i]));
        expect(value <= top);
    }
    expect(!is_sure || goraku_bot_move_value(strong, goraku_bot_move(quick)) == CERTAIN);

    goraku_verdict verdict = verdict_on(view, moves[goraku_rng_below(rng, count)], iterations);
    expect(verdict.sure_points == goraku_goita_sure_points(view, verdict.move));
    expect(verdict.most_sure_points == most);
    expect(!is_sure || (verdict.grade >= GORAKU_GRADE_MISTAKE) == (verdict.value < CERTAIN));
    bool lets_go = is_sure ? verdict.value < CERTAIN : most > 0 && verdict.sure_points == 0;
    expect(lets_go == (strstr(verdict_text(view, verdict, "en"), "lets a sure win") != NULL));
    goraku_bot_free(quick);
    goraku_bot_free(strong);
    return is_sure;
}

START_TEST(no_choice_value_verdict_or_odds_contradicts_a_proof) {
    static const char *const scores[] = {"start = 140 140", "start = 110 120", "target = 35",
                                         "target = 10000\nstart = 9000 0"};
    int sure_matches = 0;
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 3));
    for (int deal = 0; deal < 40; deal++) {
        goraku_state *state = new_state("goita", scores[deal % COUNT(scores)]);
        assert_ok(goraku_state_roll(state, &rng));
        for (; goraku_state_status(state) == GORAKU_STATUS_PLAYING; step_at_random(state, &rng)) {
            int32_t seat = 1 + goraku_rng_below(&rng, GORAKU_GOITA_SEATS);
            goraku_view *any = view_of(state, seat);
            goraku_view *mover = view_of(state, goraku_state_to_move(state));
            expect_to_respect(any, goraku_view_win_chance(any, 2 - (seat % 2), 2),
                              sure_points_now(any));
            sure_matches += expect_sound_advice(mover, 1 + goraku_rng_below(&rng, 30), &rng);
            goraku_view_free(any);
            goraku_view_free(mover);
        }
        goraku_state_free(state);
    }
    ck_assert_int_gt(sure_matches, 20);
}
END_TEST

/* A batch drives the bots by itself, and deals what a state does from the same seed. */
START_TEST(in_a_batch_too_the_bots_take_every_sure_match) {
    goraku_rules *rules = rules_of("goita", "start = 140 140\npawn-hands = never");
    goraku_batch_setup setup = {
        .size = sizeof setup, .games = 1, .layout = goraku_layout_name("goita", 0)};
    goraku_batch_arrays arrays = {.size = sizeof arrays};
    goraku_batch *batch = NULL;
    goraku_state *state = NULL;
    int sure_matches = 0;
    assert_ok(goraku_batch_new(rules, &setup, NULL, &batch));
    assert_ok(goraku_state_new(rules, NULL, &state));
    for (uint64_t seed = 0; seed < 60; seed++) {
        goraku_rng rng;
        expect(goraku_rng_seed(&rng, seed) == 0 && goraku_state_restart(state) == 0);
        expect(goraku_state_roll(state, &rng) == 0);
        expect(goraku_batch_reset(batch, &seed, 1, &arrays) == 0);
        for (int32_t seat; (seat = goraku_state_to_move(state)) > 0;) {
            goraku_view *view = view_of(state, seat);
            bool is_sure = sure_points_now(view) > 0;
            int32_t move = 0;
            expect(goraku_batch_suggest(batch, is_sure && seed % 2 ? "strong" : "quick", 60, &move,
                                        1) == 0);
            expect(!is_sure || goraku_goita_sure_points(view, move) > 0);
            expect(goraku_batch_step(batch, &move, 1, &arrays) == 0);
            expect(goraku_state_apply(state, seat, move) == 0);
            sure_matches += is_sure;
            goraku_view_free(view);
        }
    }
    ck_assert_int_gt(sure_matches, 60);
    goraku_state_free(state);
    goraku_batch_free(batch);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_review_says_when_a_win_is_sure_and_when_one_is_let_go) {
    goraku_view *view = view_in("start = 140 140", sure_by_passing);
    goraku_verdict kept = verdict_on(view, move_of(view, "185"), 300);
    ck_assert_str_eq(verdict_text(view, kept, "en"), "A good move, which leaves 100.0% to win. It "
                                                     "is sure of 10 points, which win the match.");
    goraku_verdict close = {.size = sizeof close,
                            .grade = GORAKU_GRADE_MISTAKE,
                            .move = move_of(view, "182"),
                            .value = CERTAIN - 1,
                            .best_move = GORAKU_GOITA_PASS,
                            .best_value = CERTAIN};
    ck_assert_str_eq(verdict_text(view, close, "en"),
                     "A mistake, which leaves 99.9% to win. It lets a sure win of the match go. "
                     "Better: pass (100.0% to win).");
    goraku_view_free(view);

    view = view_in(NULL, sure_by_passing);
    close.grade = GORAKU_GRADE_GOOD;
    close.value = 1;
    ck_assert_str_eq(verdict_text(view, close, "en"), "A good move, which leaves 0.1% to win. It "
                                                      "lets a sure win go: pass (20 points).");
    ck_assert_str_eq(verdict_text(view, close, "ja"),
                     "良い手です（勝率0.1%）。確定上がりを逃しました：なし（20点）。");
    goraku_view_free(view);
}
END_TEST

/* The solver has the whole state, and must prove no more than the mover could. */
START_TEST(hindsight_has_the_movers_sure_points_and_blames_no_sure_match) {
    goraku_state *state = new_state("goita", NULL);
    goraku_solver *solver = NULL;
    goraku_rng rng;
    int excused = 0;
    assert_ok(goraku_solver_new(1 << 20, NULL, &solver));
    assert_ok(goraku_solver_set_node_limit(solver, 1000));
    assert_ok(goraku_rng_seed(&rng, 4));
    for (int step = 0; step < 5000; step++, step_at_random(state, &rng)) {
        if (goraku_state_status(state) == GORAKU_STATUS_OVER) {
            assert_ok(goraku_state_restart(state));
        }
        int32_t moves[GORAKU_MAX_MOVES];
        goraku_verdict verdict = {.size = sizeof verdict};
        if (goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES) < 2 ||
            goraku_solver_verdict(solver, state, moves[0], &verdict) < 0) {
            continue;
        }
        int32_t seat = goraku_state_to_move(state);
        goraku_view *view = view_of(state, seat);
        expect(verdict.sure_points == goraku_goita_sure_points(view, moves[0]));
        expect(verdict.most_sure_points == sure_points_now(view));
        expect(verdict.sure_points == 0 || verdict.sure_points <= verdict.value);
        if (goraku_view_score(view, 2 - (seat % 2)) + verdict.sure_points >= 150) {
            expect(verdict.grade == GORAKU_GRADE_GOOD);
            expect(strstr(verdict_text(goraku_state_open_view(state), verdict, "en"), "the match"));
            excused += verdict.loss > 0;
        }
        goraku_view_free(view);
    }
    ck_assert_int_gt(excused, 0);
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

/* ---- Hints ---- */

static const char *hint_text(const goraku_view *view, int32_t move, const char *language) {
    static char text[512];
    expect(goraku_view_hint_text(view, move, language, text, sizeof text) >= 0);
    return text;
}

#define OTHERS ",xxxxxxxx,xxxxxxxx,xxxxxxxx,"

START_TEST(a_hint_gives_facts_and_names_the_signals) {
    static const struct {
        const char *history, *move, *english, *japanese;
    } cases[] = {
        {four_lances, "112",
         "It is sure of 50 points. Nobody can receive the attack. It is a first attack from a pair "
         "(kakari).",
         "50点の確定上がりです。この攻めは誰も受けられません。二枚以上ある駒で最初に攻める「かかり"
         "」です。"},
        {"11234556" OTHERS "s1", "114", "", ""},
        {"11234556" OTHERS "s1", "155", "", ""}, /* the pair is gone */
        {"11234556" OTHERS "s1", "121", "", ""},
        {"11134556" OTHERS "s1", "131", "It is a pawn attack from three or more (shi-zeme).",
         "しを三枚以上持って攻める「し攻め」です。"},
        {"11234556" OTHERS "s3,3x4,4p", "145", "It is a first attack from a pair (kakari).",
         "二枚以上ある駒で最初に攻める「かかり」です。"},
        {"11234556" OTHERS "s3,3x5,4p", "155",
         "It answers the partner's first attack in kind (kakari-gotae).",
         "相方の最初の攻めと同じ駒で攻める「かかりごたえ」です。"},
        {"11234556" OTHERS "s3,3x5,4p", "1p", "", ""},
        {"11234556" OTHERS "s4,4x6", "165", "It is a first attack from a pair (kakari).",
         "二枚以上ある駒で最初に攻める「かかり」です。"},
        {"11234567" OTHERS "s4,4x7,1p,2p,3p,4x6,1p,2p,3p,4x3", "137",
         "It stops an opponent who has two pieces left. Only a king can receive the attack.",
         "残り二枚の相手の攻めを止めます。この攻めは王でしか受けられません。"},
        {"11234567" OTHERS "s3,3x7,4p,1p,2p,3x6,4p,1p,2p,3x3,4p", "134", "", ""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_view *view = view_in(NULL, cases[i].history);
        ck_assert_str_eq(hint_text(view, move_of(view, cases[i].move), "en"), cases[i].english);
        ck_assert_str_eq(hint_text(view, move_of(view, cases[i].move), "ja"), cases[i].japanese);
        goraku_view_free(view);
    }
}
END_TEST

START_TEST(what_a_hint_says_of_an_attack_is_true_of_the_real_hands) {
    int unstoppable = 0;
    int for_kings = 0;
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 5));
    for (int deal = 0; deal < 200; deal++) {
        goraku_state *state = new_state("goita", king_options[deal % COUNT(king_options)]);
        const char *hint = "";
        int32_t attacker = 0;
        deal_with_secrets_to_tell(state, &rng);
        for (int32_t seat; (seat = goraku_state_to_move(state)) > 0;) {
            int32_t moves[GORAKU_MAX_MOVES];
            int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
            if (seat != attacker && strstr(hint, "Nobody")) {
                expect(count == 1);
                unstoppable++;
            } else if (seat != attacker && strstr(hint, "Only a king") && count > 1) {
                expect(goraku_goita_move_first(moves[0]) == GORAKU_GOITA_KING);
                for_kings++;
            }
            int32_t move = moves[goraku_rng_below(&rng, count)];
            if (move < GORAKU_GOITA_PASS) {
                goraku_view *view = view_of(state, seat);
                hint = hint_text(view, move, "en");
                attacker = seat;
                goraku_view_free(view);
            }
            expect(goraku_state_apply(state, seat, move) == 0);
        }
        goraku_state_free(state);
    }
    ck_assert(unstoppable > 50 && for_kings > 20);
}
END_TEST

START_TEST(only_a_legal_move_of_the_viewer_has_a_hint_which_in_yose_is_empty) {
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1");
    goraku_state *yose = new_state("yose", NULL);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 1));
    assert_ok(goraku_state_roll(yose, &rng));
    goraku_view *views[] = {view_of(state, 1), view_of(state, 2), view_of(state, GORAKU_SPECTATOR),
                            view_of(yose, goraku_state_to_move(yose))};
    const int32_t results[] = {GORAKU_ERROR_PIECE_NOT_HELD, GORAKU_ERROR_NOT_YOUR_TURN,
                               GORAKU_ERROR_NOT_YOUR_TURN, 0};
    for (int i = 0; i < COUNT(views); i++) {
        int32_t move = move_of(views[i], results[i] ? "111" : "raise");
        ck_assert_int_eq(goraku_view_hint_text(views[i], move, NULL, NULL, 0), results[i]);
        goraku_view_free(views[i]);
    }
    ck_assert_int_eq(goraku_view_hint_text(goraku_state_open_view(state), 1, NULL, NULL, 0),
                     GORAKU_ERROR_OPEN_VIEW);
    goraku_state_free(state);
    goraku_state_free(yose);
}
END_TEST

/* ---- Puzzles ---- */

/* The first move that keeps the sure points as they are, for either party. */
static int32_t best_move(const goraku_view *view) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t points = sure_points_now(view);
    int32_t index = 0;
    goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
    while (goraku_goita_sure_points(view, moves[index]) != points) {
        index++;
    }
    return moves[index];
}

/* Seat 1's points when both parties play their best after its move. Some real deal must fit. */
static int32_t points_played_out(goraku_view *view, int32_t move, goraku_rng *rng) {
    int32_t steps = goraku_view_steps(view);
    goraku_state *sample = new_state("goita", NULL);
    assert_ok(goraku_view_apply(view, 1, move));
    for (int32_t seat; (seat = goraku_view_to_move(view)) > 0;) {
        expect(goraku_view_apply(view, seat, best_move(view)) == 0);
    }
    assert_ok(goraku_view_sample(view, rng, sample));
    int32_t points = goraku_view_score(goraku_state_open_view(sample), 1);
    goraku_view_seek(view, steps);
    goraku_state_free(sample);
    return points;
}

START_TEST(a_puzzle_has_one_answer_that_scores_and_a_move_that_is_refuted) {
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 6));
    int beyond_medium = 0;
    for (int seed = 0; seed < 24; seed++) {
        goraku_rules *rules = rules_of("goita", king_options[seed % COUNT(king_options)]);
        goraku_view *view = NULL;
        int32_t level = 1 + (seed % 3);
        assert_ok(goraku_goita_puzzle(rules, level, (uint64_t)seed, NULL, &view));
        ck_assert(goraku_view_viewer(view) == 1 && goraku_view_to_move(view) == 1);
        ck_assert_int_eq(goraku_goita_hand(view, 1, NULL, 0), 2 + (2 * level));
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t most = sure_points_now(view);
        int32_t answers = 0;
        int32_t wrong = -1;
        for (int32_t i = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES) - 1; i >= 0; i--) {
            answers += goraku_goita_sure_points(view, moves[i]) == most;
            wrong = goraku_goita_sure_points(view, moves[i]) == 0 ? moves[i] : wrong;
        }
        ck_assert(most > 0 && answers == 1 && wrong >= 0);
        ck_assert_int_eq(points_played_out(view, best_move(view), &rng), most);
        ck_assert_int_eq(points_played_out(view, wrong, &rng), 0);
        goraku_bot *medium = bot_after("medium", view, 0);
        beyond_medium += goraku_bot_move(medium) != best_move(view);
        goraku_bot_free(medium);
        goraku_view_free(view);
        goraku_rules_free(rules);
    }
    ck_assert_int_gt(beyond_medium, 12);
}
END_TEST

START_TEST(no_one_trick_solves_most_puzzles_of_four_pieces) {
    enum { PUZZLES = 20 };
    goraku_rules *rules = rules_of("goita", NULL);
    int lance_leads = 0;
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        goraku_view *view = NULL;
        assert_ok(goraku_goita_puzzle(rules, 1, seed, NULL, &view));
        lance_leads += goraku_goita_phase(view) == GORAKU_GOITA_PHASE_LEAD &&
                       goraku_goita_move_attack(best_move(view)) == GORAKU_GOITA_LANCE;
        goraku_view_free(view);
    }
    ck_assert_int_le(lance_leads, PUZZLES / 2);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_seed_always_gives_the_same_puzzle_and_another_seed_another) {
    goraku_rules *rules = rules_of("goita", NULL);
    const uint64_t seeds[] = {UINT64_MAX, UINT64_MAX, UINT32_MAX};
    uint64_t hashes[COUNT(seeds)];
    for (int i = 0; i < COUNT(seeds); i++) {
        goraku_view *view = NULL;
        assert_ok(goraku_goita_puzzle(rules, 1, seeds[i], NULL, &view));
        goraku_view *read_back = read_view(written(view));
        assert_ok(goraku_view_hash(read_back, &hashes[i]));
        goraku_view_free(read_back);
        goraku_view_free(view);
    }
    ck_assert(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
    goraku_rules_free(rules);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "goita_sure", four_lances_are_sure_of_what_is_kept_for_last, a_pass_can_be_the_surest_move,
        only_a_seats_view_and_a_possible_move_have_sure_points,
        the_prover_agrees_with_a_plain_search_from_any_seat_under_every_option,
        the_prover_uses_all_that_the_rules_reveal_and_no_more,
        sure_points_are_the_best_of_those_one_move_on, nine_unseen_pawns_hide_no_run_from_any_level,
        no_choice_value_verdict_or_odds_contradicts_a_proof,
        in_a_batch_too_the_bots_take_every_sure_match,
        a_review_says_when_a_win_is_sure_and_when_one_is_let_go,
        hindsight_has_the_movers_sure_points_and_blames_no_sure_match,
        a_hint_gives_facts_and_names_the_signals,
        what_a_hint_says_of_an_attack_is_true_of_the_real_hands,
        only_a_legal_move_of_the_viewer_has_a_hint_which_in_yose_is_empty,
        a_puzzle_has_one_answer_that_scores_and_a_move_that_is_refuted,
        no_one_trick_solves_most_puzzles_of_four_pieces,
        a_seed_always_gives_the_same_puzzle_and_another_seed_another);
}
