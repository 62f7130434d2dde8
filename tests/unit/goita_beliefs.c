/* Goita's beliefs, and the walk that `strong` draws its guesses from, against Bayes' rule. */
#include "goita_census.h"
#include "support.h"

#include "goita/ai/walk.h"

#include <goraku/search.h>
#include <stdlib.h>

static goraku_goita_belief *belief_of(const goraku_view *view) {
    goraku_goita_belief *belief = NULL;
    assert_ok(goraku_goita_belief_new(view, NULL, &belief));
    return belief;
}

static const struct goita_position *position_in(const goraku_state *state) {
    return (const void *)&state->open.history.position;
}

/* How many of the piece the seat is expected to have been dealt. */
static double believed_dealt(const goraku_goita_belief *belief, const goraku_view *view, int seat,
                             int piece) {
    int32_t sum = 0;
    for (int count = 1; count <= HAND_SIZE; count++) {
        sum += goraku_goita_belief_holds(belief, seat + 1, piece + 1, count);
    }
    for (int index = 0; index < played_count(&inside(view)->position, seat); index++) {
        sum += goraku_goita_belief_played(belief, seat + 1, index, piece + 1);
    }
    return sum / 10000.0;
}

static double counted_dealt(const struct census *census, int seat, int piece) {
    double sum = 0;
    for (int i = 0; i < census->count; i++) {
        sum += census->worlds[i].odds * count_of(census->worlds[i].hands[seat], piece);
    }
    return sum;
}

START_TEST(beliefs_and_their_samples_follow_bayes_rule) {
    enum { DRAWS = 10000 };
    goraku_rng rng;
    goraku_rng_seed(&rng, 1);
    goraku_state *sample = new_state("goita", NULL);
    for (int i = 0; i < SMALL_CASES; i++) {
        goraku_state *state = state_of(small_cases[i]);
        goraku_view *view = view_of(state, 1);
        struct census *census = census_of(view, true);
        goraku_goita_belief *belief = belief_of(view);
        for (int at = 0; at < 4 * GOITA_KINDS; at++) {
            ck_assert_double_eq_tol(believed_dealt(belief, view, at % 4, at / 4),
                                    counted_dealt(census, at % 4, at / 4), 0.003);
        }
        for (int draw = 0; draw < DRAWS; draw++) {
            goita_hand hands[4];
            assert_ok(goraku_goita_belief_sample(belief, &rng, sample));
            dealt_hands(sample, hands);
            world_of(census, hands)->drawn++;
        }
        ck_assert_double_lt(misfit(census, DRAWS), 4);
        free(census);
        goraku_goita_belief_free(belief);
        goraku_view_free(view);
        goraku_state_free(state);
    }
    goraku_state_free(sample);
}
END_TEST

START_TEST(the_walk_holds_each_piece_as_often_as_the_belief_says) {
    enum { DRAWS = 20000 };
    struct grk_random random = {.state = 2};
    struct goita_walk *walk = malloc(sizeof *walk);
    for (int i = 0; i < 2 * (SMALL_CASES - 1); i++) {
        goraku_state *state = state_of(small_cases[i / 2]);
        goraku_view *view = view_of(state, i % 2);
        int held[4 * GOITA_KINDS] = {0};
        struct goita_priors priors = grk_goita_first_priors(GRK_SPECTATOR);
        grk_goita_walk_start(walk, view->history.rules, inside(view), &priors, &random);
        for (int draw = 0; draw < DRAWS; draw++) {
            /* With four hands hidden, the walk is slow to pass between the likely deals. */
            grk_goita_walk_on(walk, i % 2 ? 64 : 640, &random);
            const goita_hand *hands = grk_goita_walk_scene(walk, &random)->position.table.hands;
            for (int at = 0; at < COUNT(held); at++) {
                held[at] += count_of(hands[at % 4], at / 4) > 0;
            }
        }
        goraku_goita_belief *belief = belief_of(view);
        for (int at = 0; at < COUNT(held); at++) {
            int32_t believed = goraku_goita_belief_holds(belief, 1 + (at % 4), 1 + (at / 4), 1);
            ck_assert_double_eq_tol((double)held[at] / DRAWS, believed / 10000.0, 0.04);
        }
        goraku_goita_belief_free(belief);
        goraku_view_free(view);
        goraku_state_free(state);
    }
    free(walk);
}
END_TEST

/* Seats 2 and 4 play `deals` deals as this bot, and seats 1 and 3 as `quick`. Returns the odds of
 * the styles that seat 1 infers as the next is dealt. */
static struct goita_priors priors_against(const char *name, int deals, uint64_t seed) {
    goraku_bot *bots[2];
    goraku_rng rng;
    goraku_rng_seed(&rng, seed);
    assert_ok(goraku_bot_new(name, seed, NULL, &bots[0]));
    assert_ok(goraku_bot_new("quick", seed, NULL, &bots[1]));
    goraku_state *state = new_state("goita", "target = 10000");
    assert_ok(goraku_state_roll(state, &rng));
    while (deals-- > 0) {
        for (int32_t seat; (seat = goraku_state_to_move(state)) > 0;) {
            goraku_view *view = view_of(state, seat);
            assert_ok(goraku_state_apply(state, seat, goraku_bot_choose(bots[seat % 2], view, 0)));
            goraku_view_free(view);
        }
        assert_ok(goraku_state_roll(state, &rng));
    }
    goraku_view *view = view_of(state, 1);
    struct goita_walk *walk = malloc(sizeof *walk);
    struct grk_random random = {.state = seed};
    struct goita_priors priors = grk_goita_infer_priors(
        walk, &view->history, grk_goita_first_priors(0), RECALLED_DEALS, &random);
    free(walk);
    goraku_view_free(view);
    goraku_state_free(state);
    goraku_bot_free(bots[0]);
    goraku_bot_free(bots[1]);
    return priors;
}

/* The mean chance, over some matches, that a seat is given of a style. */
static double inferred(const char *name, int deals, int seat, int style) {
    enum { MATCHES = 20 };
    double sum = 0;
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        sum += priors_against(name, deals, seed).odds[seat][style];
    }
    return sum / MATCHES / GRK_CERTAIN;
}

START_TEST(earlier_deals_tell_an_expert_from_a_beginner) {
    double at_first = (double)grk_goita_first_priors(0).odds[1][STYLE_EXPERT] / GRK_CERTAIN;
    ck_assert_double_eq_tol(inferred("quick", 0, 1, STYLE_EXPERT), at_first, 1e-9);
    ck_assert_double_gt(inferred("quick", 8, 1, STYLE_EXPERT), 0.7);
    ck_assert_double_lt(inferred("easy", 8, 1, STYLE_EXPERT), 0.1);
    ck_assert_double_gt(inferred("easy", 8, 3, STYLE_EAGER), 0.5);
    ck_assert_double_gt(inferred("easy", 8, 2, STYLE_EXPERT), 0.7);
}
END_TEST

static void assert_allows(const goraku_goita_belief *belief, const struct goita_position *truth) {
    for (int seat = 0; seat < 4; seat++) {
        for (int piece = 0; piece < GOITA_KINDS; piece++) {
            int held = count_of(truth->table.hands[seat], piece);
            ck_assert(goraku_goita_belief_holds(belief, seat + 1, piece + 1, held) > 0 &&
                      goraku_goita_belief_holds(belief, seat + 1, piece + 1, held + 1) < 10000);
        }
        for (int index = 0; index < played_count(truth, seat); index++) {
            int piece = played_piece(truth, seat, index);
            ck_assert_int_gt(goraku_goita_belief_played(belief, seat + 1, index, piece + 1), 0);
        }
    }
}

static void assert_sound_belief(const goraku_state *state, int32_t viewer, goraku_rng *rng) {
    goraku_view *view = view_of(state, viewer);
    goraku_goita_belief *belief = belief_of(view);
    assert_allows(belief, position_in(state));
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        double copies = 0;
        for (int seat = 0; seat < 4; seat++) {
            copies += believed_dealt(belief, view, seat, piece);
        }
        ck_assert_double_eq_tol(copies, count_of(WHOLE_SET, piece), 0.005);
    }
    goraku_state *sample = new_state("goita", NULL);
    assert_ok(goraku_goita_belief_sample(belief, rng, sample));
    assert_gives_view(sample, view);
    assert_allows(belief, position_in(sample));
    goraku_state_free(sample);
    goraku_goita_belief_free(belief);
    goraku_view_free(view);
}

START_TEST(no_play_however_foolish_rules_out_the_truth_for_any_viewer) {
    static const char *const options[] = {
        "target = 60", "target = 60\nburied-king = ignored\nlast-king = forbidden",
        "target = 60\npawn-hands = never"};
    goraku_rng rng;
    goraku_rng_seed(&rng, 3);
    for (int game = 0; game < 2 * COUNT(options); game++) {
        goraku_state *state = new_state("goita", options[game / 2]);
        while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
            step_at_random(state, &rng);
            if (goraku_state_to_move(state) == 0 || goraku_rng_below(&rng, 6) == 0) {
                assert_sound_belief(state, goraku_rng_below(&rng, 5), &rng);
            }
        }
        goraku_state_free(state);
    }
}
END_TEST

START_TEST(forfeits_redeals_and_pawn_hands_have_beliefs_too) {
    static const char *const records[] = {
        "goraku 1 goita\nwon 2 30\n12345678,12345678,11112345,11112345,s2,213,3p\nforfeit 1",
        "11111144,22335588,11234567,11234567,s1",
        "11111234,11123455,12345678,12345678,s1",
        "11111234,11123455,12345678,12345678,s1,3r",
        "11111234,11111234,23455678,23455678,s1,3c",
        "11111234,22334455,11111234,55667788,s1",
    };
    goraku_rng rng;
    goraku_rng_seed(&rng, 4);
    for (int i = 0; i < COUNT(records) * 5; i++) {
        goraku_state *state = state_of(records[i / 5]);
        assert_sound_belief(state, i % 5, &rng);
        goraku_state_free(state);
    }
}
END_TEST

/* Seat 4 let an opponent's third attack go, as a holder of its like hardly would. */
START_TEST(a_pass_is_read_as_a_sign_of_not_holding_the_piece) {
    static const char before[] = "12233447,11145568,11123567,11123458,s1,122,2p,3p,4p,133,2p,3p,"
                                 "4p,144,2p,3p";
    goraku_state *state = state_of(before);
    int32_t chances[2];
    for (int i = 0; i < 2; i++) {
        goraku_view *view = view_of(state, 3);
        goraku_goita_belief *belief = belief_of(view);
        goraku_view_free(view);
        chances[i] = goraku_goita_belief_holds(belief, 4, GORAKU_GOITA_SILVER, 1);
        goraku_goita_belief_free(belief);
        ck_assert(i > 0 || try_move(state, "4p") == 0);
    }
    ck_assert_int_lt(chances[1], chances[0] - 2000);
    goraku_state_free(state);
}
END_TEST

START_TEST(there_are_no_beliefs_without_a_deal_or_about_an_open_view) {
    static const struct {
        const char *record;
        int32_t error;
    } cases[] = {{"goraku 1 goita\n", GORAKU_ERROR_NOT_DEALT},
                 {"goraku 1 goita\nwon 1 20\n", GORAKU_ERROR_NOT_DEALT},
                 {"goraku 1 yose\n", GORAKU_ERROR_WRONG_GAME}};
    goraku_goita_belief *belief = NULL;
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_state *state = state_of(cases[i].record);
        goraku_view *view = view_of(state, 1);
        ck_assert_int_eq(goraku_goita_belief_new(view, NULL, &belief), cases[i].error);
        goraku_view_free(view);
        goraku_state_free(state);
    }
    goraku_state *state = state_of(small_cases[0]);
    ck_assert_int_eq(goraku_goita_belief_new(goraku_state_open_view(state), NULL, &belief),
                     GORAKU_ERROR_OPEN_VIEW);
    ck_assert_ptr_null(belief);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("goita_beliefs", beliefs_and_their_samples_follow_bayes_rule,
                    the_walk_holds_each_piece_as_often_as_the_belief_says,
                    earlier_deals_tell_an_expert_from_a_beginner,
                    no_play_however_foolish_rules_out_the_truth_for_any_viewer,
                    forfeits_redeals_and_pawn_hands_have_beliefs_too,
                    a_pass_is_read_as_a_sign_of_not_holding_the_piece,
                    there_are_no_beliefs_without_a_deal_or_about_an_open_view);
}
