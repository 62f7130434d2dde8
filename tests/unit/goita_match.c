/* Goita's deals, pawn hands and matches. */
#include "support.h"

#include <goraku/goita.h>
#include <stdlib.h>
#include <string.h>

#define WITH(option) "goraku 1 goita\n" option "\n"
#define SEAT_1_FIVE "11111234,11112345,12335567,24456789"
#define RIVAL_FIVES "11111234,11111234,22335567,44556789"
#define SEAT_4_SIX "22235567,12345679,11133448,11111145"

static goraku_state *state;

static const goraku_view *after(const char *record) {
    goraku_state_free(state);
    state = state_of(record);
    return goraku_state_open_view(state);
}

static int32_t hand_points(const char *options, const char *digits) {
    goraku_rules *rules = rules_of("goita", options);
    int32_t hand[8];
    for (int i = 0; i < 8; i++) {
        hand[i] = digits[i] - '0';
    }
    int32_t points = goraku_goita_hand_points(rules, hand);
    goraku_rules_free(rules);
    return points;
}

START_TEST(pawn_hands_score_as_the_table_says) {
    ck_assert_int_eq(hand_points(NULL, "11111111"), 100);
    ck_assert_int_eq(hand_points(NULL, "11161111"), 80);
    ck_assert_int_eq(hand_points(NULL, "11111127"), 40);
    ck_assert_int_eq(hand_points(NULL, "11111144"), 30);
    ck_assert_int_eq(hand_points("six-shi-pair = double", "11111144"), 60);
    ck_assert_int_eq(hand_points("six-shi-pair = double", "11111145"), 30);
    ck_assert_int_eq(hand_points(NULL, "11111888"), GORAKU_ERROR_NOT_THE_PIECES);
    ck_assert_int_eq(hand_points(NULL, "11111110"), GORAKU_ERROR_NOT_THE_PIECES);
    ck_assert_int_eq(hand_points(NULL, "11111788"), 0);
}

START_TEST(the_holder_of_six_pawns_scores_and_deals_next) {
    const goraku_view *view = after(SEAT_4_SIX ",s1");
    ck_assert_int_eq(goraku_view_status(view), GORAKU_STATUS_CHANCE);
    ck_assert_int_eq(goraku_view_score(view, 2), 30);
    ck_assert_int_eq(goraku_goita_dealer(view), 4);
}

START_TEST(partners_with_five_pawns_each_win_the_match_and_the_scores_stay) {
    const goraku_view *view =
        after(WITH("start = 140 10") "22335567,11111234,44556789,11111234,s1");
    ck_assert_int_eq(goraku_view_winner(view), 2);
    ck_assert_int_eq(goraku_view_end_reason(view), GORAKU_REASON_TEN_PAWNS);
    ck_assert_int_eq(goraku_view_score(view, 2), 10);
    ck_assert_int_eq(goraku_goita_dealer(view), 0);
}

START_TEST(five_pawns_are_declared_and_the_partner_answers) {
    const goraku_view *view = after(SEAT_1_FIVE ",s2");
    ck_assert_int_eq(goraku_goita_phase(view), GORAKU_GOITA_PHASE_FIVE_PAWNS);
    ck_assert_int_eq(goraku_goita_declared_pawns(view, 1), 1);
    ck_assert_int_eq(goraku_goita_declared_pawns(view, 3), 0);
    ck_assert_str_eq(legal_text(view), "3c 3r");
    ck_assert_int_eq(try_move(state, "312"), GORAKU_ERROR_ANSWER_DUE);
    ck_assert_int_eq(try_move(state, "3p"), GORAKU_ERROR_ANSWER_DUE);
    assert_ok(try_move(state, "3c"));
    ck_assert_int_eq(goraku_goita_phase(view), GORAKU_GOITA_PHASE_LEAD);
    ck_assert_int_eq(try_move(state, "2r"), GORAKU_ERROR_NO_ANSWER_DUE);
}

START_TEST(after_a_redeal_nobody_scores_and_the_dealer_stays) {
    const goraku_view *view = after(SEAT_1_FIVE ",s2,3r");
    ck_assert_int_eq(goraku_view_status(view), GORAKU_STATUS_CHANCE);
    ck_assert_int_eq(goraku_view_score(view, 1) + goraku_view_score(view, 2), 0);
    ck_assert_int_eq(goraku_goita_dealer(view), 2);
}

START_TEST(rival_partners_answer_in_seat_order_from_the_dealer) {
    ck_assert_int_eq(goraku_view_to_move(after(RIVAL_FIVES ",s1")), 3);
    ck_assert_int_eq(goraku_view_to_move(after(RIVAL_FIVES ",s4")), 4);
    ck_assert_int_eq(goraku_view_to_move(after(RIVAL_FIVES ",s4,4c")), 3);
}

START_TEST(either_pair_may_ask_for_a_redeal) {
    ck_assert_int_eq(goraku_view_status(after(RIVAL_FIVES ",s1,3r")), GORAKU_STATUS_CHANCE);
    ck_assert_int_eq(goraku_view_status(after(RIVAL_FIVES ",s1,3c,4r")), GORAKU_STATUS_CHANCE);
    ck_assert_int_eq(goraku_view_to_move(after(RIVAL_FIVES ",s1,3c,4c")), 1);
}

START_TEST(or_both_must) {
#define BOTH WITH("rival-five-shi = both") RIVAL_FIVES
    ck_assert_int_eq(goraku_view_to_move(after(BOTH ",s1,3c")), 1);
    ck_assert_int_eq(goraku_view_to_move(after(BOTH ",s1,3r,4c")), 1);
    ck_assert_int_eq(goraku_view_status(after(BOTH ",s1,3r,4r")), GORAKU_STATUS_CHANCE);
}

START_TEST(the_first_side_to_reach_the_target_wins) {
    const goraku_view *view = after(WITH("target = 31") SEAT_4_SIX ",s1");
    ck_assert_int_eq(goraku_view_winner(view), GORAKU_ERROR_NOT_OVER);
    view = after(WITH("target = 30") SEAT_4_SIX ",s1");
    ck_assert_int_eq(goraku_view_winner(view), 2);
    ck_assert_int_eq(goraku_view_end_reason(view), GORAKU_REASON_TARGET);
}

START_TEST(a_ring_is_taken_a_piece_each_in_turn_from_the_chosen_place) {
    const char *digits = "81111111111222233334444555566778";
    int32_t ring[32];
    for (int i = 0; i < 32; i++) {
        ring[i] = digits[i] - '0';
    }
    const goraku_view *view = after(WITH(""));
    ck_assert_int_eq(goraku_goita_deal_ring(state, 0, ring, 31), GORAKU_ERROR_ARGUMENT);
    assert_ok(goraku_goita_deal_ring(state, 3, ring, 31));
    ck_assert_str_eq(written(view), "goraku 1 goita\n11123457,11123457,11234568,11234568,s3\n");
    ck_assert_int_eq(goraku_goita_deal_ring(state, 0, ring, 0), GORAKU_ERROR_NO_CHANCE_DUE);
}

START_TEST(a_chosen_deal_needs_the_whole_set_and_the_dealer_that_is_due) {
    const char *digits = "12345678123456781111234511112345";
    int32_t hands[32];
    for (int i = 0; i < 32; i++) {
        hands[i] = digits[i] - '0';
    }
    after(SEAT_4_SIX ",s1");
    ck_assert_int_eq(goraku_goita_deal(state, 1, hands), GORAKU_ERROR_WRONG_DEALER);
    hands[0] = GORAKU_GOITA_KING;
    ck_assert_int_eq(goraku_goita_deal(state, 4, hands), GORAKU_ERROR_NOT_THE_PIECES);
    hands[0] = GORAKU_GOITA_HIDDEN;
    ck_assert_int_eq(goraku_goita_deal(state, 4, hands), GORAKU_ERROR_NOT_THE_PIECES);
    hands[0] = GORAKU_GOITA_PAWN;
    assert_ok(goraku_goita_deal(state, 0, hands));
    ck_assert_int_eq(goraku_state_to_move(state), 4);
}

START_TEST(those_who_draw_alike_sit_opposite_and_the_higher_pair_deals) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 1);
    int dealt[4] = {0};
    for (int round = 0; round < 400; round++) {
        int32_t pieces[4];
        int32_t seats[4];
        int32_t piece_at[5] = {0};
        int32_t dealer = goraku_goita_draw_partners(&rng, pieces, seats);
        for (int person = 0; person < 4; person++) {
            piece_at[seats[person]] = pieces[person];
            dealt[person] += seats[person] == dealer;
        }
        ck_assert(piece_at[1] == piece_at[3] && piece_at[2] == piece_at[4]);
        ck_assert_int_gt(goraku_goita_finish_points(0, piece_at[dealer]),
                         goraku_goita_finish_points(0, piece_at[dealer % 4 + 1]));
    }
    for (int person = 0; person < 4; person++) {
        ck_assert_int_lt(abs(dealt[person] - 100), 35);
    }
}

/* Within four and a half standard deviations of `ways` in `of`. */
static void assert_frequency(long count, long trials, double ways, double of) {
    double expected = (double)trials * ways / of;
    double off = (double)count - expected;
    ck_assert_msg(off * off < 20 * expected, "%ld, not about %.0f", count, expected);
}

START_TEST(deals_match_the_pawn_frequencies_in_the_rules) {
    enum { DEALS = 1500000, NONE = 0, FIVE, RIVALS, PARTNERS, SIX = 6 };
    const double ways[9] = {53754176, 9483264, 12544, 6272, 0, 0, 1190112, 64768, 1104};
    long counts[9] = {0};
    long holds[4][9] = {{0}};
    long deals_first[5] = {0};
    goraku_rng rng;
    goraku_rng_seed(&rng, 7);
    const goraku_view *view = after(WITH(""));
    for (int deal = 0; deal < DEALS; deal++) {
        goraku_state_restart(state);
        goraku_state_roll(state, &rng);
        int most = 0;
        int fives = 0;
        for (int seat = 0; seat < 4; seat++) {
            int32_t hand[8];
            int pawns = 0;
            for (int i = goraku_goita_hand(view, seat + 1, hand, 8) - 1; i >= 0; i--) {
                pawns += hand[i] == GORAKU_GOITA_PAWN;
                holds[seat][hand[i]]++;
            }
            most = pawns > most ? pawns : most;
            fives |= (pawns == 5) << seat;
        }
        int both = fives == 5 || fives == 10 ? PARTNERS : RIVALS;
        counts[most >= SIX ? most : most < 5 ? NONE : fives & (fives - 1) ? both : FIVE]++;
        deals_first[goraku_goita_dealer(view)]++;
    }
    for (int kind = 0; kind < 9; kind++) {
        if (ways[kind] > 0) {
            assert_frequency(counts[kind], DEALS, ways[kind], 64512240);
        }
    }
    for (int seat = 0; seat < 4; seat++) {
        assert_frequency(deals_first[seat + 1], DEALS, 1, 4);
        for (int piece = 1; piece <= 8; piece++) {
            assert_frequency(holds[seat][piece], DEALS, goraku_goita_piece_count(piece), 4);
        }
    }
}

START_TEST(bulk_playouts_play_as_the_public_calls_do) {
    enum { DEALS = 100000 };
    goraku_rng bulk_rng;
    goraku_rng rng;
    goraku_rng_seed(&bulk_rng, 3);
    goraku_rng_seed(&rng, 4);
    const goraku_view *view = after("12345678,12345679,11112345,11112345,s1,113");
    goraku_state *start = state_of(written(view));
    goraku_totals bulk = {.size = sizeof bulk};
    assert_ok(goraku_state_playouts(start, GORAKU_SPAN_DEAL, DEALS, &bulk_rng, &bulk));
    long moves = 0;
    long wins = 0;
    long points = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        goraku_state_copy(state, start);
        for (; goraku_state_to_move(state); moves++) {
            step_at_random(state, &rng);
        }
        wins += goraku_view_score(view, 1) > 0;
        points += goraku_view_score(view, 2);
    }
    ck_assert_uint_eq(bulk.wins[0] + bulk.wins[1], DEALS);
    ck_assert_int_lt(labs(wins - (long)bulk.wins[0]), DEALS / 100);
    ck_assert_int_lt(labs(moves - (long)bulk.moves), moves / 200);
    ck_assert_int_lt(labs(points - (long)bulk.points[1]), points / 50);
    goraku_state_free(start);
}

START_TEST(a_playout_of_a_match_ends_with_a_winner) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 3);
    goraku_totals totals = {.size = sizeof totals};
    after(WITH(""));
    assert_ok(goraku_state_playouts(state, GORAKU_SPAN_GAME, 500, &rng, &totals));
    ck_assert_uint_eq(totals.wins[0] + totals.wins[1], 500);
    ck_assert_uint_gt(totals.points[0] + totals.points[1], 500 * 150);
    assert_ok(goraku_state_forfeit(state, 1));
    ck_assert_int_eq(goraku_state_playouts(state, GORAKU_SPAN_GAME, 1, &rng, &totals),
                     GORAKU_ERROR_GAME_OVER);
}

static void *counted_allocate(void *bytes_held, size_t bytes) {
    *(size_t *)bytes_held += bytes;
    return malloc(bytes);
}

static void counted_release(void *bytes_held, void *memory, size_t bytes) {
    *(size_t *)bytes_held -= bytes;
    free(memory);
}

START_TEST(a_state_with_a_match_is_under_four_kibibytes) {
    size_t held = 0;
    goraku_allocator hooks = {sizeof hooks, counted_allocate, counted_release, &held};
    goraku_rules *rules = rules_of("goita", NULL);
    goraku_state *match = NULL;
    goraku_rng rng;
    goraku_rng_seed(&rng, 5);
    assert_ok(goraku_state_new(rules, &hooks, &match));
    for (int round = 0; round < 300; round++) {
        goraku_state_restart(match);
        while (goraku_state_status(match) != GORAKU_STATUS_OVER) {
            step_at_random(match, &rng);
        }
    }
    ck_assert_uint_lt(held, 4096);
    goraku_state_free(match);
    ck_assert_uint_eq(held, 0);
    goraku_rules_free(rules);
}

Suite *test_suite(void) {
    return SUITE_OF(
        "goita_match", pawn_hands_score_as_the_table_says,
        the_holder_of_six_pawns_scores_and_deals_next,
        partners_with_five_pawns_each_win_the_match_and_the_scores_stay,
        five_pawns_are_declared_and_the_partner_answers,
        after_a_redeal_nobody_scores_and_the_dealer_stays,
        rival_partners_answer_in_seat_order_from_the_dealer, either_pair_may_ask_for_a_redeal,
        or_both_must, the_first_side_to_reach_the_target_wins,
        a_ring_is_taken_a_piece_each_in_turn_from_the_chosen_place,
        a_chosen_deal_needs_the_whole_set_and_the_dealer_that_is_due,
        those_who_draw_alike_sit_opposite_and_the_higher_pair_deals,
        deals_match_the_pawn_frequencies_in_the_rules, bulk_playouts_play_as_the_public_calls_do,
        a_playout_of_a_match_ends_with_a_winner, a_state_with_a_match_is_under_four_kibibytes);
}
