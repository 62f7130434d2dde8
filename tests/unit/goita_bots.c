/* How Goita's bots play, and the arithmetic under them. */
#include "support.h"

#include "core/handles.h"
#include "goita/ai/equity.h"
#include "goita/ai/style.h"

#include <goraku/search.h>
#include <math.h>

/* Has the bot choose for the mover after the record. The caller frees it. */
static goraku_bot *bot_after(const char *name, const char *record) {
    goraku_state *state = state_of(record);
    goraku_view *view = view_of(state, goraku_state_to_move(state));
    goraku_bot *bot = NULL;
    assert_ok(goraku_bot_new(name, 1, NULL, &bot));
    ck_assert_int_ge(goraku_bot_choose(bot, view, 0), 0);
    goraku_view_free(view);
    goraku_state_free(state);
    return bot;
}

static void assert_both_choose(const char *record, int32_t move) {
    for (int i = 1; i <= 2; i++) {
        goraku_bot *bot = bot_after(goraku_bot_name(i), record);
        ck_assert_msg(goraku_bot_move(bot) == move, "%s chose %d after %s", goraku_bot_name(i),
                      goraku_bot_move(bot), record);
        goraku_bot_free(bot);
    }
}

#define THREE_LEADS "12233447,11145568,11123567,11123458,s1,122,2p,3p,4p,133,2p,3p,4p,144,2p,3p,4p"

START_TEST(bots_go_out_on_their_better_piece) {
    assert_both_choose(THREE_LEADS, play_of(PAWN, ROOK));
}
END_TEST

START_TEST(bots_stop_an_opponent_who_is_about_to_go_out) {
    static const char record[] = "12233447,11145568,11123567,11123458,s1,122,2p,3p,4p,133,2p,3p,"
                                 "4p,144,2p,3p";
    for (int i = 1; i <= 2; i++) {
        goraku_bot *bot = bot_after(goraku_bot_name(i), record);
        ck_assert_int_ne(goraku_bot_move(bot), PASS);
        goraku_bot_free(bot);
    }
}
END_TEST

START_TEST(bots_play_on_with_a_fine_hand_and_ask_for_a_redeal_with_a_poor_one) {
    assert_both_choose("11111345,11334456,22227788,11134556,s3", PLAY_ON);
    assert_both_choose("11111345,11226788,23344556,11123457,s2", REDEAL);
}
END_TEST

START_TEST(strong_values_a_move_by_the_chance_of_the_match) {
    static const struct {
        const char *record;
        int low, high;
    } cases[] = {
        {"goraku 1 goita\nstart = 110 140\n" THREE_LEADS, 10000, 10000},
        {"goraku 1 goita\ntarget = 35\n" THREE_LEADS, 10000, 10000},
        {THREE_LEADS, 6300, 7500},
        {"goraku 1 goita\nstart = 0 140\n" THREE_LEADS, 300, 2000},
        {"goraku 1 goita\ntarget = 10000\n" THREE_LEADS, 5100, 5400},
        {"goraku 1 goita\ntarget = 10000\nstart = 0 9000\n" THREE_LEADS, 1, 1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_bot *bot = bot_after("strong", cases[i].record);
        ck_assert_int_eq(goraku_bot_move(bot), play_of(PAWN, ROOK));
        ck_assert_int_ge(goraku_bot_move_value(bot, play_of(PAWN, ROOK)), cases[i].low);
        ck_assert_int_le(goraku_bot_move_value(bot, play_of(PAWN, ROOK)), cases[i].high);
        goraku_bot_free(bot);
    }
}
END_TEST

/* The mean of the first bot's points less the second's, with each deal played from both sides. */
static double margin(const char *first, const char *second, int deals, int32_t iterations) {
    goraku_bot *bots[2];
    assert_ok(goraku_bot_new(first, 1, NULL, &bots[0]));
    assert_ok(goraku_bot_new(second, 2, NULL, &bots[1]));
    int total = 0;
    for (int game = 0; game < 2 * deals; game++) {
        goraku_rng rng;
        goraku_rng_seed(&rng, (uint64_t)game / 2);
        goraku_state *state = new_state("goita", NULL);
        assert_ok(goraku_state_roll(state, &rng));
        for (int32_t seat; (seat = goraku_state_to_move(state)) > 0;) {
            goraku_view *view = view_of(state, seat);
            int32_t move = goraku_bot_choose(bots[(seat - 1 + game) % 2], view, iterations);
            assert_ok(goraku_state_apply(state, seat, move));
            goraku_view_free(view);
        }
        const goraku_view *open = goraku_state_open_view(state);
        total += goraku_view_score(open, 1 + game % 2) - goraku_view_score(open, 2 - game % 2);
        goraku_state_free(state);
    }
    goraku_bot_free(bots[0]);
    goraku_bot_free(bots[1]);
    return total / (2.0 * deals);
}

START_TEST(quick_and_strong_far_outscore_random) {
    ck_assert_double_gt(margin("quick", "random", 200, 0), 23);
    ck_assert_double_gt(margin("strong", "random", 40, 100), 20);
}
END_TEST

START_TEST(each_level_outscores_the_one_below) {
    ck_assert_double_gt(margin("easy", "random", 500, 0), 10);
    ck_assert_double_gt(margin("medium", "easy", 1000, 0), 3);
    ck_assert_double_gt(margin("quick", "medium", 1000, 0), 3);
}
END_TEST

/* A bit for each play that the bot makes after the record, over many seeds. */
static uint64_t plays_chosen(const char *name, const char *record) {
    goraku_state *state = state_of(record);
    goraku_view *view = view_of(state, goraku_state_to_move(state));
    uint64_t plays = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        goraku_bot *bot = NULL;
        assert_ok(goraku_bot_new(name, seed, NULL, &bot));
        int32_t move = goraku_bot_choose(bot, view, 50);
        ck_assert(move >= 0 && move < PASS);
        plays |= (uint64_t)1 << move;
        goraku_bot_free(bot);
    }
    goraku_view_free(view);
    goraku_state_free(state);
    return plays;
}

START_TEST(easy_and_medium_vary_with_their_seed) {
    static const char record[] = "11233456,11124578,11123467,11234558,s1";
    ck_assert_int_gt(grk_bit_count(plays_chosen("easy", record)), 1);
    ck_assert_int_gt(grk_bit_count(plays_chosen("medium", record)), 1);
}
END_TEST

/* Seat 3 can go out on a pawn now, or leave its partner to go out on something better. */
START_TEST(no_level_puts_off_winning_the_match) {
    static const char record[] = "goraku 1 goita\nstart = 140 0\n"
                                 "22255788,11133446,11112345,11134567,s3,311,4p,1p,2p,334,4p,1p,2p,"
                                 "315,4p,152,2p,3p,4p,157,2p,3p,4p,182,2p";
    for (int32_t i = 1; goraku_bot_name(i); i++) {
        ck_assert_uint_eq(plays_chosen(goraku_bot_name(i), record),
                          (uint64_t)1 << play_of(LANCE, PAWN));
    }
}
END_TEST

/* Nobody else has a lance, so three attacks with them win the match. */
START_TEST(every_level_takes_a_sure_run) {
    static const char record[] = "goraku 1 goita\nstart = 140 0\n"
                                 "12222345,11134678,11134556,11134578,s1";
    uint64_t with_lances = 0;
    for (int first = PAWN; first <= KING; first++) {
        with_lances |= (uint64_t)1 << play_of(first, LANCE);
    }
    for (int32_t i = 1; goraku_bot_name(i); i++) {
        ck_assert_uint_eq(plays_chosen(goraku_bot_name(i), record) & ~with_lances, 0);
    }
}
END_TEST

/* The chance that the mover makes this move after the record, in a style. */
static double chance_in_style(int style, const char *record, int move) {
    goraku_state *state = state_of(record);
    goraku_view *view = view_of(state, goraku_state_to_move(state));
    struct goita_policy policy = usual_policy(view->history.rules);
    struct goita_scene scene;
    struct goita_options options;
    grk_goita_scene_of_view(policy.rules, (const void *)&view->history.position, &scene);
    grk_goita_list_options(&policy, &scene, &options);
    grk_goita_set_style(&options, style);
    goraku_view_free(view);
    goraku_state_free(state);
    const struct goita_choices *choices = &options.choices;
    return (double)choices->odds[index_of_move(choices, move)] / choices->total_odds;
}

#define FIRST_ATTACK "11233455,11124567,11123467,11234588,s1,115"

START_TEST(the_textbook_lets_a_first_attack_go_and_stops_the_second) {
    ck_assert_double_gt(chance_in_style(STYLE_TEXTBOOK, FIRST_ATTACK, PASS), 0.8);
    ck_assert_double_lt(chance_in_style(STYLE_EAGER, FIRST_ATTACK, PASS), 0.2);
    ck_assert_double_lt(chance_in_style(STYLE_TEXTBOOK, FIRST_ATTACK ",2p,3p,4p,115", PASS), 0.05);
}
END_TEST

START_TEST(every_style_may_make_even_the_worst_move) {
    for (int style = 0; style < STYLES; style++) {
        double chance = chance_in_style(style, THREE_LEADS, play_of(ROOK, PAWN));
        ck_assert(chance > 0.0001 && chance < 0.1);
    }
}
END_TEST

static double chance_with(const struct goita_equities *equities, int needs, int other_needs) {
    struct goita_rules rules = {.target = 1000, .start = {1000 - needs, 1000 - other_needs}};
    struct goita_position position;
    grk_goita_start(&rules, &position);
    position.dealer = 0;
    struct goita_stakes ours = grk_goita_stakes(equities, &rules, &position, 0);
    struct goita_stakes theirs = grk_goita_stakes(equities, &rules, &position, 1);
    ck_assert_int_eq(ours.chance + theirs.chance, GRK_CERTAIN);
    ck_assert_int_gt(ours.swing, 0);
    return (double)ours.chance / GRK_CERTAIN;
}

START_TEST(points_never_hurt_and_the_curve_meets_the_table) {
    static struct goita_equities table;
    static const struct goita_equities curve = {.reach = 0};
    struct goita_rules rules = {.target = 10 * TABLED_TENS};
    struct goita_position start;
    grk_goita_start(&rules, &start);
    grk_goita_tabulate(&grk_goita_weights, &rules, &start, &table);
    for (int needs = 10; needs < rules.target; needs += 10) {
        for (int other = 10; other <= rules.target; other += 10) {
            ck_assert_double_ge(chance_with(&table, needs, other),
                                chance_with(&table, needs + 10, other));
        }
        ck_assert_double_eq_tol(chance_with(&curve, needs, rules.target),
                                chance_with(&table, needs, rules.target), 0.025);
        ck_assert_double_eq_tol(chance_with(&curve, rules.target, needs),
                                chance_with(&table, rules.target, needs), 0.025);
    }
}
END_TEST

START_TEST(whole_number_powers_and_logarithms_match_the_real_ones) {
    for (int32_t log = 0; log < 30 * GRK_BIT; log += 7) {
        double real = GRK_CERTAIN * exp2(-(double)log / GRK_BIT);
        ck_assert_double_eq_tol(grk_halved(log), real, 1.5 + (real * 0.0003));
    }
    for (uint64_t number = 1; number <= UINT32_MAX; number += 1 + (number / 9)) {
        ck_assert_double_eq_tol(grk_log2((uint32_t)number), log2((double)number) * GRK_BIT, 1.01);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "goita_bots", bots_go_out_on_their_better_piece,
        bots_stop_an_opponent_who_is_about_to_go_out,
        bots_play_on_with_a_fine_hand_and_ask_for_a_redeal_with_a_poor_one,
        no_level_puts_off_winning_the_match, strong_values_a_move_by_the_chance_of_the_match,
        quick_and_strong_far_outscore_random, each_level_outscores_the_one_below,
        easy_and_medium_vary_with_their_seed, every_level_takes_a_sure_run,
        the_textbook_lets_a_first_attack_go_and_stops_the_second,
        every_style_may_make_even_the_worst_move, points_never_hurt_and_the_curve_meets_the_table,
        whole_number_powers_and_logarithms_match_the_real_ones);
}
