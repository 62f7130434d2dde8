/* Bulk playouts, which deal and play many deals side by side. tests/fuzz/proof checks their moves.
 */
#include "core/processor.h"
#include "goita/rules/lanes.h"
#include "support.h"

#include <stdlib.h>

/* Within four and a half standard deviations. */
static void assert_odds(double count, double trials, double chance) {
    double off = count - trials * chance;
    ck_assert_double_le(off * off, 20 * trials * chance * (1 - chance));
}

static double ways_to_pick(int all, int picked) {
    return picked == 0 ? 1 : ways_to_pick(all - 1, picked - 1) * all / picked;
}

START_TEST(each_seat_gets_each_count_of_each_kind_with_its_fair_odds) {
    static int counts[GOITA_SEATS][GOITA_KINDS][HAND_SIZE + 1];
    const struct goita_rules rules = {.has_avx2 = grk_processor_has_avx2()};
    struct grk_random random = {.state = 1};
    struct goita_lanes lanes;
    int deals = 0;
    int wrong = 0;
    for (int round = 0; round < 30000; round++) {
        uint8_t flags[LANES];
        grk_goita_deal_lanes(&rules, &lanes, &random, flags);
        for (int lane = 0; lane < LANES; lane++) {
            struct goita_deal deal = {0};
            goita_hand all = 0;
            bool is_fair = !(flags[lane] & LANE_IS_UNFAIR);
            for (int seat = 0; seat < GOITA_SEATS; seat++) {
                all += deal.hands[seat] = hand_in_lane(&lanes, lane, seat);
                wrong += hand_size(deal.hands[seat]) != HAND_SIZE;
                for (int kind = 0; kind < GOITA_KINDS; kind++) {
                    counts[seat][kind][count_of(deal.hands[seat], kind)] += is_fair;
                }
            }
            wrong +=
                all != WHOLE_SET || has_a_pawn_hand(&deal) != (flags[lane] & LANE_HAS_PAWN_HAND);
            deals += is_fair;
        }
    }
    ck_assert_int_eq(wrong, 0);
    for (int place = 0; place < GOITA_SEATS * GOITA_KINDS; place++) {
        int copies = count_of(WHOLE_SET, place % GOITA_KINDS);
        for (int held = 0; held <= copies && held <= HAND_SIZE; held++) {
            double ways =
                ways_to_pick(copies, held) * ways_to_pick(SET_SIZE - copies, HAND_SIZE - held);
            int count = counts[place / GOITA_KINDS][place % GOITA_KINDS][held];
            assert_odds(count, deals, ways / ways_to_pick(SET_SIZE, HAND_SIZE));
        }
    }
}

START_TEST(the_plain_path_and_avx2_give_the_same_totals) {
    for (int options = 0; options < 32; options++) {
        struct goita_rules rules = {.target = 150,
                                    .buried_king_counts = options & 1,
                                    .last_king_allowed = options & 2,
                                    .deals_no_pawn_hands = options & 4};
        struct goita_position start;
        grk_goita_start(&rules, &start);
        if (options & 8) {
            struct goita_deal deal = {.hands = {0x11111111, 0x11111111, 0x00011114, 0x00011114}};
            grk_goita_begin_deal(&rules, &start, &deal, NULL);
        }
        goraku_totals totals[2] = {{0}};
        for (int path = 0; path < 2; path++) {
            rules.has_avx2 = path == 1 && grk_processor_has_avx2();
            grk_goita_playouts(&rules, &start, options & 16 ? GORAKU_SPAN_GAME : GORAKU_SPAN_DEAL,
                               1001, &(struct grk_random){.state = 7}, &totals[path]);
        }
        ck_assert_uint_gt(totals[0].moves, 10000);
        ck_assert_uint_eq(totals[0].moves, totals[1].moves);
        ck_assert_mem_eq(totals[0].wins, totals[1].wins, sizeof totals[0].wins);
        ck_assert_mem_eq(totals[0].points, totals[1].points, sizeof totals[0].points);
    }
}

static void compare_with_public_calls(const char *record) {
    enum { MATCHES = 20000 };
    goraku_rng rng;
    goraku_rng_seed(&rng, 3);
    goraku_state *start = state_of(record);
    goraku_state *state = state_of(record);
    const goraku_view *view = goraku_state_open_view(state);
    int32_t points_before = goraku_view_score(view, 2);
    goraku_totals bulk = {.size = sizeof bulk};
    assert_ok(goraku_state_playouts(start, GORAKU_SPAN_GAME, MATCHES, &rng, &bulk));
    long moves = 0;
    long wins = 0;
    long points = 0;
    for (int match = 0; match < MATCHES; match++) {
        goraku_state_copy(state, start);
        while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
            moves += goraku_state_to_move(state) > 0;
            step_at_random(state, &rng);
        }
        wins += goraku_view_winner(view) == 1;
        points += goraku_view_score(view, 2) - points_before;
    }
    ck_assert_int_lt(labs(wins - (long)bulk.wins[0]), MATCHES / 50);
    ck_assert_int_lt(labs(moves - (long)bulk.moves), moves / 50);
    ck_assert_int_lt(labs(points - (long)bulk.points[1]), points / 25);
    goraku_state_free(start);
    goraku_state_free(state);
}

START_TEST(whole_matches_in_bulk_go_as_by_the_public_calls) {
    compare_with_public_calls("goraku 1 goita\ntarget = 50\npawn-hands = never\nwon 2 10");
    compare_with_public_calls(
        "goraku 1 goita\ntarget = 60\n11111234,11111234,22335567,44556789,s2");
    compare_with_public_calls("goraku 1 goita\ntarget = 10\n");
}

Suite *test_suite(void) {
    return SUITE_OF("goita_lanes", each_seat_gets_each_count_of_each_kind_with_its_fair_odds,
                    the_plain_path_and_avx2_give_the_same_totals,
                    whole_matches_in_bulk_go_as_by_the_public_calls);
}
