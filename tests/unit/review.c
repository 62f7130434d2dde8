/* Verdicts on moves, and the odds of a match, in every game. */
#include "yose_support.h"

#include <goraku/search.h>
#include <stdbool.h>
#include <string.h>

#define STAR "[card s]\nname = Star\nname.ja = 花形\ncost = 3\nshow.gives = 3 points\n" FILLER(3)

static goraku_verdict reviewed(const goraku_state *state, int32_t move, int32_t slice) {
    goraku_verdict verdict = {.size = sizeof verdict};
    goraku_view *view = view_of(state, goraku_state_to_move(state));
    goraku_bot *bot = NULL;
    assert_ok(goraku_bot_new("easy", 1, NULL, &bot));
    expect(goraku_bot_start_review(bot, view, move, 300) == 0);
    goraku_view_free(view);
    while (goraku_bot_think(bot, slice) > 0) {
        expect(goraku_bot_verdict(bot, &verdict) == 0 && verdict.loss >= 0);
    }
    expect(goraku_bot_verdict(bot, &verdict) == 0);
    goraku_bot_free(bot);
    return verdict;
}

static const char *words_for(const goraku_state *state, goraku_verdict verdict,
                             const char *language) {
    static char text[256];
    const goraku_view *view = goraku_state_open_view(state);
    ck_assert_int_gt(goraku_view_verdict_text(view, &verdict, language, text, sizeof text), 0);
    return text;
}

START_TEST(passing_over_the_winning_card_is_a_blunder_to_bot_and_solver) {
    goraku_state *state = yose_game("[card s]\nname = Star\nname.ja = 花形\ncost = 3\n"
                                    "show.gives = 3 points\n[card x]\ncost = 20\ncopies = 2\n",
                                    "order s x x");
    goraku_solver *solver = NULL;
    goraku_verdict exact = {.size = sizeof exact};
    assert_ok(goraku_solver_new(4096, NULL, &solver));
    assert_ok(goraku_solver_verdict(solver, state, GORAKU_YOSE_RAISE, &exact));
    ck_assert_str_eq(words_for(state, exact, "en"),
                     "A blunder, which leaves a loss. Better: Hire Star for 3 coins (a win).");
    ck_assert_ptr_nonnull(
        strstr(words_for(state, exact, "ja"), "悪手です（負け）。より良い手：花形"));

    goraku_verdict fair = reviewed(state, GORAKU_YOSE_RAISE, 300);
    ck_assert_str_eq(words_for(state, fair, "en"), "A blunder, which leaves 0.0% to win. Better: "
                                                   "Hire Star for 3 coins (100.0% to win).");
    ck_assert(!fair.exact && fair.move == GORAKU_YOSE_RAISE && fair.loss == 10000);
    ck_assert_str_eq(words_for(state, reviewed(state, GORAKU_YOSE_HIRE, 300), "ja"),
                     "良い手です（勝率100.0%）。");
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

START_TEST(only_a_legal_move_of_the_viewer_is_reviewed) {
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1");
    goraku_view *view = view_of(state, 1);
    goraku_view *other = view_of(state, 2);
    goraku_verdict verdict = {.size = sizeof verdict};
    goraku_bot *bot = NULL;
    int32_t move = goraku_move_read(goraku_view_rules(view), "113", NULL, NULL);
    int32_t pass = goraku_move_read(goraku_view_rules(view), "1p", NULL, NULL);
    int32_t masked = goraku_move_read(goraku_view_rules(view), "1x3", NULL, NULL);
    assert_ok(goraku_bot_new("strong", 1, NULL, &bot));
    ck_assert_int_eq(goraku_bot_start_review(bot, view, pass, 1), GORAKU_ERROR_LEADER_CANNOT_PASS);
    ck_assert_int_eq(goraku_bot_start_review(bot, view, masked, 1), GORAKU_ERROR_VIEWER_MUST_KNOW);
    ck_assert_int_eq(goraku_bot_start_review(bot, other, move, 1), GORAKU_ERROR_NOT_YOUR_TURN);
    ck_assert_int_eq(goraku_bot_verdict(bot, &verdict), GORAKU_ERROR_NOT_STARTED);
    assert_ok(goraku_bot_start_review(bot, view, move, 1));
    assert_ok(goraku_bot_verdict(bot, &verdict));
    assert_ok(goraku_bot_start(bot, view, 1));
    ck_assert_int_eq(goraku_bot_verdict(bot, &verdict), GORAKU_ERROR_NOT_STARTED);
    goraku_bot_free(bot);
    goraku_view_free(view);
    goraku_view_free(other);
    goraku_state_free(state);
}
END_TEST

static void assert_agrees_with_move_values(goraku_solver *solver, const goraku_state *state,
                                           goraku_verdict verdict) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    expect((verdict.grade == GORAKU_GRADE_FORCED) == (count == 1));
    bool wins_the_match = verdict.sure_points > 0; /* since the target is 10 */
    expect((verdict.grade >= GORAKU_GRADE_MISTAKE) == (verdict.loss > 0 && !wins_the_match));
    for (int32_t i = 0; i < count; i++) {
        int32_t value = 0;
        expect(goraku_solver_move_value(solver, state, moves[i], &value) == 0);
        expect(moves[i] != verdict.move || value == verdict.value);
        expect(moves[i] != verdict.best_move || value == verdict.best_value);
        expect(value + (verdict.loss > 0 && moves[i] < verdict.best_move) <= verdict.best_value);
    }
}

START_TEST(verdicts_agree_with_move_values_and_with_themselves_in_any_slices) {
    goraku_solver *solver = NULL;
    goraku_rng rng;
    int grades[GORAKU_GRADE_BLUNDER + 1] = {0};
    assert_ok(goraku_solver_new(0, NULL, &solver));
    assert_ok(goraku_rng_seed(&rng, 1));
    for (int game = 0; game < 40; game++) {
        goraku_state *state =
            game % 2 ? new_state("goita", "target = 10") : random_yose_game(&rng, 5);
        for (; goraku_state_status(state) != GORAKU_STATUS_OVER; step_at_random(state, &rng)) {
            int32_t moves[GORAKU_MAX_MOVES];
            int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
            int32_t move = count > 0 ? moves[goraku_rng_below(&rng, count)] : 0;
            goraku_verdict exact = {.size = sizeof exact};
            if (goraku_rng_below(&rng, 4) || goraku_solver_verdict(solver, state, move, &exact)) {
                continue;
            }
            assert_agrees_with_move_values(solver, state, exact);
            grades[exact.grade]++;
            goraku_verdict whole = reviewed(state, move, 300);
            goraku_verdict sliced = reviewed(state, move, 7);
            expect(memcmp(&whole, &sliced, sizeof whole) == 0);
        }
        goraku_state_free(state);
    }
    ck_assert(grades[0] > 0 && grades[1] > 0 && grades[2] > 0 && grades[3] > 0);
    goraku_solver_free(solver);
}
END_TEST

static void assert_odds_at_every_step(const char *game, const char *options) {
    goraku_state *state = new_state(game, options);
    int32_t seats = goraku_rules_seats(goraku_view_rules(goraku_state_open_view(state)));
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 2));
    for (bool is_over = false; !is_over;) {
        is_over = goraku_state_status(state) == GORAKU_STATUS_OVER;
        goraku_view *view = view_of(state, goraku_rng_below(&rng, seats + 1));
        int32_t chance = goraku_view_win_chance(view, 1, 20);
        expect(chance >= 0 && chance + goraku_view_win_chance(view, 2, 20) == 10000);
        if (is_over) {
            const int32_t results[] = {5000, 10000, 0};
            ck_assert_int_eq(chance, results[goraku_view_winner(view)]);
        } else {
            step_at_random(state, &rng);
        }
        goraku_view_free(view);
    }
    ck_assert_int_eq(goraku_view_win_chance(goraku_state_open_view(state), 1, 0),
                     GORAKU_ERROR_OPEN_VIEW);
    goraku_state_free(state);
}

START_TEST(any_viewer_has_odds_at_every_step) {
    assert_odds_at_every_step("goita", "target = 60");
    assert_odds_at_every_step("yose", NULL);
    assert_odds_at_every_step("yose", "reshuffle = yes");
}
END_TEST

START_TEST(a_win_in_hand_is_all_but_certain_even_to_the_opponent) {
    goraku_state *state = yose_game(STAR, "draw s x x\nhire hire");
    goraku_view *view = view_of(state, 2);
    ck_assert_int_gt(goraku_view_win_chance(view, 1, 0), 9700);
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("review", passing_over_the_winning_card_is_a_blunder_to_bot_and_solver,
                    only_a_legal_move_of_the_viewer_is_reviewed,
                    verdicts_agree_with_move_values_and_with_themselves_in_any_slices,
                    any_viewer_has_odds_at_every_step,
                    a_win_in_hand_is_all_but_certain_even_to_the_opponent);
}
