/* Goita's house rules, deals known only by their result, fixed pieces and the score sheet. */
#include "games.h"
#include "support.h"

#include <goraku/goita.h>
#include <stdlib.h>
#include <string.h>

#define WITH(option) "goraku 1 goita\n" option "\n"
#define TEN_PAWNS "22335567,11111234,44556789,11111234"
#define FIVES_IN_1_AND_2 "11111234,11111234,22335567,44556789"

static goraku_state *state;

static const goraku_view *after(const char *record) {
    goraku_state_free(state);
    state = state_of(record);
    return goraku_state_open_view(state);
}

static const char *event_names(const goraku_view *view, goraku_event *won) {
    static struct prose names;
    goraku_event events[8] = {{.size = sizeof events[0]}};
    int32_t count = goraku_view_events(view, 0, events, COUNT(events));
    names.length = 0;
    for (int i = 0; i < count; i++) {
        append(&names, "%s%s", i ? " " : "", goraku_event_name(events[i].type));
        *won = events[i].type == GORAKU_GOITA_EVENT_DEAL_WON ? events[i] : *won;
    }
    return names.bytes;
}

static const char *result_in_json(const goraku_view *view, const char *language) {
    static char json[2048];
    ck_assert_int_gt(goraku_view_json(view, language, json, sizeof json), 0);
    return strstr(json, "\"result\"");
}

/* `digits` has 0 for each place that is left to chance. */
static int32_t deal_rest(int32_t dealer, const char *digits, goraku_rng *rng, int32_t hands[32]) {
    for (int i = 0; i < 32; i++) {
        hands[i] = digits[i + i / 8] - '0';
    }
    assert_ok(goraku_state_restart(state));
    int32_t code = goraku_goita_deal_rest(state, dealer, hands, rng);
    return code ? code : goraku_goita_dealt(goraku_state_open_view(state), 1, hands);
}

static int held_by(const int32_t hands[32], int seat, int32_t piece) {
    int count = 0;
    for (int i = 0; i < 8; i++) {
        count += hands[8 * (seat - 1) + i] == piece;
    }
    return count;
}

/* Within four standard deviations. */
static void assert_odds(int count, int trials, double chance) {
    double off = count - trials * chance;
    ck_assert_double_le(off * off, 16 * trials * chance * (1 - chance));
}

START_TEST(ten_pawns_add_their_points_and_win_the_match_whatever_the_score) {
    goraku_event won = {0};
    const goraku_view *view = after(WITH("ten-shi = 15\nstart = 140 10") TEN_PAWNS ",s3");
    ck_assert_int_eq(goraku_view_winner(view), 2);
    ck_assert_int_eq(goraku_view_score(view, 2), 25);
    ck_assert_str_eq(event_names(view, &won), "dealt five-pawns five-pawns deal-won game-over");
    ck_assert_int_eq(won.side, 2);
    ck_assert_int_eq(won.amount, 15);
    ck_assert_int_eq(won.reason, GORAKU_REASON_TEN_PAWNS);
    view = after(WITH("ten-shi = 200") TEN_PAWNS ",s3");
    ck_assert_int_eq(goraku_view_end_reason(view), GORAKU_REASON_TEN_PAWNS);
    ck_assert_int_eq(refusal_of(WITH("ten-shi = 1001")).code, GORAKU_ERROR_OPTION);
}

START_TEST(ten_pawns_are_a_deal_won_only_when_they_add_points) {
    goraku_event won = {0};
    ck_assert_str_eq(event_names(after(TEN_PAWNS ",s3"), &won),
                     "dealt five-pawns five-pawns game-over");
    ck_assert_str_eq(event_names(after(WITH("won 2 ten-shi")), &won), "game-over");
    ck_assert_str_eq(event_names(after(WITH("ten-shi = 160\nwon 2 ten-shi")), &won),
                     "deal-won game-over");
    ck_assert_int_eq(won.amount, 160);
}

START_TEST(the_dealers_side_may_answer_five_pawns_first) {
    ck_assert_str_eq(legal_text(after(FIVES_IN_1_AND_2 ",s2")), "3c 3r");
    const goraku_view *view = after(WITH("five-shi-order = dealer-side") FIVES_IN_1_AND_2 ",s2");
    ck_assert_str_eq(legal_text(view), "4c 4r");
    assert_ok(try_move(state, "4c"));
    ck_assert_str_eq(legal_text(view), "3c 3r");
    assert_ok(try_move(state, "3c"));
    ck_assert_int_eq(goraku_view_to_move(view), 2);
}

START_TEST(a_chosen_pawn_hand_is_refused_where_they_are_never_dealt) {
    goraku_error error = refusal_of(WITH("pawn-hands = never") TEN_PAWNS ",s1");
    ck_assert_int_eq(error.code, GORAKU_ERROR_PAWN_HAND);
    ck_assert_int_eq(error.column, 10);
    error =
        refusal_of(WITH("pawn-hands = never\nviewer = 0") "xxxxxxxx,xxxxxxxx,11111xxx,xxxxxxxx,s1");
    ck_assert_int_eq(error.code, GORAKU_ERROR_PAWN_HAND);
}

START_TEST(without_pawn_hands_each_other_deal_keeps_its_fair_odds) {
    /* Of the 53,754,176 ways to place the pawns, how many give one seat 0 to 4 of them. */
    static const double ways[] = {1070160, 7614208, 17665872, 18176256, 9227680};
    enum { ROLLS = 60000 };
    int counts[4][9] = {{0}};
    goraku_rng rng;
    goraku_rng_seed(&rng, 1);
    const goraku_view *view = after(WITH("pawn-hands = never"));
    for (int roll = 0; roll < ROLLS; roll++) {
        int32_t hands[32];
        goraku_state_restart(state);
        goraku_state_roll(state, &rng);
        goraku_goita_dealt(view, 1, hands);
        for (int seat = 1; seat <= 4; seat++) {
            counts[seat - 1][held_by(hands, seat, GORAKU_GOITA_PAWN)]++;
        }
    }
    for (int seat = 0; seat < 4; seat++) {
        for (int pawns = 0; pawns <= 8; pawns++) {
            assert_odds(counts[seat][pawns], ROLLS, pawns < 5 ? ways[pawns] / 53754176 : 0);
        }
    }
}

START_TEST(a_result_scores_names_the_dealer_and_leaves_the_table_empty) {
    goraku_event won = {0};
    int32_t hands[32];
    const goraku_view *view = after(WITH("won 3 40"));
    ck_assert_str_eq(event_names(view, &won), "deal-won");
    ck_assert_int_eq(won.item, 0);
    ck_assert_int_eq(won.reason, GORAKU_REASON_RESULT_GIVEN);
    ck_assert_int_eq(goraku_goita_dealt(view, 1, hands), GORAKU_ERROR_NOT_DEALT);
    ck_assert_int_eq(goraku_goita_write_history(view, NULL, 0), GORAKU_ERROR_NOT_DEALT);

    view = after("22235567,12345679,11133448,11111145,s1");
    assert_ok(goraku_goita_won(state, 1, 100));
    ck_assert_int_eq(goraku_view_score(view, 1), 100);
    ck_assert_int_eq(goraku_goita_dealer(view), 1);
    for (int seat = 1; seat <= 4; seat++) {
        ck_assert_int_eq(goraku_goita_hand(view, seat, NULL, 0), 0);
        ck_assert_int_eq(goraku_goita_played(view, seat, NULL, 0), 0);
    }
    ck_assert_str_eq(written(view),
                     "goraku 1 goita\n22235567,12345678,11133448,11111145,s1\nwon 1 100\n");
    assert_ok(goraku_state_undo(state));
    ck_assert_int_eq(goraku_goita_dealer(view), 4);
    ck_assert_int_eq(goraku_goita_hand(view, 4, NULL, 0), 8);
}

START_TEST(a_result_needs_a_deal_to_be_due_and_points_that_a_deal_can_score) {
    after(WITH(""));
    for (int32_t points = -10; points <= 300; points++) {
        bool is_score =
            points % 10 == 0 && points >= 10 && points <= 100 && points != 70 && points != 90;
        goraku_state_restart(state);
        ck_assert_int_eq(goraku_goita_won(state, 2, points),
                         is_score ? 0 : GORAKU_ERROR_NO_SUCH_SCORE);
    }
    ck_assert_int_eq(refusal_of(WITH("won 1 255")).code, GORAKU_ERROR_NO_SUCH_SCORE);
    ck_assert_int_eq(refusal_of(WITH("won 1 10 20")).column, 10);
    ck_assert_int_eq(refusal_of(WITH("won 1")).code, GORAKU_ERROR_SYNTAX);
    ck_assert_int_eq(refusal_of(WITH("won 1 ten-shi\nwon 1 10")).code, GORAKU_ERROR_GAME_OVER);
    ck_assert_int_eq(refusal_of(FIVES_IN_1_AND_2 ",s1\nwon 1 10").code, GORAKU_ERROR_NO_CHANCE_DUE);
}

START_TEST(a_result_is_read_as_people_type_it) {
    const goraku_view *view = after("ＷＯＮ　３　４０\nwon: 2, 10,\n Won 4  TEN-SHI # at last\n");
    ck_assert_str_eq(written(view), "goraku 1 goita\nwon 3 40\nwon 2 10\nwon 4 ten-shi\n");
    goraku_view *seen = read_view("won 1 10\nxxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1");
    ck_assert_int_eq(goraku_view_viewer(seen), 2);
    goraku_view_free(seen);
}

START_TEST(the_local_readings_are_pieces) {
    const goraku_view *view = after(
        "ひょうごんばっこ銀金角飛だま,12345679,11112345,11112345,s1,1ひょうばっこ,2だま ごん");
    ck_assert_str_eq(written(view),
                     "goraku 1 goita\n12345678,12345678,11112345,11112345,s1,113,282\n");
}

START_TEST(every_refusal_of_the_reader_is_also_in_japanese) {
    static const char *const texts[] = {WITH("start = 150 0"),
                                        WITH("won 5 10"),
                                        WITH("won 1"),
                                        WITH("won 1 70"),
                                        "1234567,",
                                        "1234567z,",
                                        TEN_PAWNS ",t1",
                                        "11111111,11111111,22335567,44556789,s1",
                                        WITH("") "xxxxxxxx,11111234,22335567,44556789,s1",
                                        "won 1 10\n" TEN_PAWNS ",s2",
                                        FIVES_IN_1_AND_2 ",s1\nwon 1 10",
                                        FIVES_IN_1_AND_2 ",s1,4c",
                                        FIVES_IN_1_AND_2 ",s1,3z",
                                        FIVES_IN_1_AND_2 ",s1,3r,1p",
                                        FIVES_IN_1_AND_2 ",s1,1x2",
                                        WITH("pawn-hands = never") TEN_PAWNS ",s1"};
    for (int i = 0; i < COUNT(texts); i++) {
        goraku_error error = refusal_of(texts[i]);
        const char *japanese = goraku_error_message(&error, "ja");
        ck_assert_msg(strstr(japanese, "す") || strstr(japanese, "せん") ||
                          strstr(japanese, "さい"),
                      "%s", japanese);
        ck_assert_msg(!strstr(japanese, "the ") && !strstr(japanese, "a "), "%s", japanese);
    }
}

START_TEST(fixed_pieces_stay_and_the_rest_are_shuffled_fairly) {
    enum { DEALS = 20000 };
    int other_kings[5] = {0};
    int dealers[5] = {0};
    int three_pawns = 0;
    goraku_rng rng;
    goraku_rng_seed(&rng, 2);
    after(WITH(""));
    for (int deal = 0; deal < DEALS; deal++) {
        int32_t hands[32];
        dealers[deal_rest(0, "80707000 00000000 11223340 00000000", &rng, hands)]++;
        other_kings[1] += held_by(hands, 1, GORAKU_GOITA_KING) - 1;
        other_kings[2] += held_by(hands, 2, GORAKU_GOITA_KING);
        other_kings[3] += held_by(hands, 3, GORAKU_GOITA_KING);
        three_pawns += held_by(hands, 3, GORAKU_GOITA_PAWN) == 3;
        ck_assert(held_by(hands, 1, GORAKU_GOITA_ROOK) == 2);
    }
    assert_odds(other_kings[1], DEALS, 5.0 / 22);
    assert_odds(other_kings[2], DEALS, 8.0 / 22);
    assert_odds(other_kings[3], DEALS, 1.0 / 22);
    assert_odds(three_pawns, DEALS, 8.0 / 22);
    assert_odds(dealers[4], DEALS, 0.25);
}

START_TEST(fixed_pieces_that_leave_no_deal_are_refused) {
    int32_t hands[32];
    goraku_rng rng;
    goraku_rng_seed(&rng, 3);
    after(WITH("pawn-hands = never"));
    ck_assert_int_eq(deal_rest(1, "80000000 80000000 80000000 00000000", &rng, hands),
                     GORAKU_ERROR_NOT_THE_PIECES);
    ck_assert_int_eq(deal_rest(1, "11111000 00000000 00000000 00000000", &rng, hands),
                     GORAKU_ERROR_PAWN_HAND);
    ck_assert_int_eq(deal_rest(1, "22223333 44445550 00000000 00000000", &rng, hands),
                     GORAKU_ERROR_PAWN_HAND);
    ck_assert_uint_eq(rng.state, 3);
    ck_assert_int_eq(deal_rest(2, "22223333 44445500 00000000 00000000", &rng, hands), 2);
    ck_assert_int_eq(held_by(hands, 2, GORAKU_GOITA_PAWN), 2);
}

START_TEST(a_deal_that_ends_on_pawns_shows_the_hand_the_rule_and_the_sum) {
    after(WITH("six-shi-pair = double") "22235567,12345679,11133458,11111144,s1");
    goraku_view *seen = view_of(state, GORAKU_SPECTATOR);
    ck_assert_str_eq(
        result_in_json(seen, "en"),
        "\"result\":{\"seat\":4,\"side\":2,\"reason\":\"six-pawns\",\"piece\":4,"
        "\"points\":60,\"shown\":[4],\"rule\":\"Six pawns win the deal at once, and with two "
        "other pieces alike they score that piece twice.\","
        "\"sum\":\"silver 30 × 2 = 60 points\"}}");
    goraku_view_free(seen);
    ck_assert_ptr_nonnull(strstr(result_in_json(after(TEN_PAWNS ",s1"), "ja"), "\"shown\":[2,4]"));
    ck_assert_str_eq(result_in_json(after(FIVES_IN_1_AND_2 ",s1,3r"), "en"), "\"result\":null}");
}

START_TEST(the_score_sheet_has_a_row_for_each_deal_that_has_ended) {
    const goraku_view *view =
        after(WITH("start = 10 20\nwon 3 40") FIVES_IN_1_AND_2
              ",s3,3r\n"
              "22235567,12345679,11133448,11111145,s3\n" FIVES_IN_1_AND_2 ",s4\nforfeit 1");
    const uint32_t size = sizeof(goraku_goita_result);
    const goraku_goita_result due[] = {
        {size, 1, 1, 0, 3, 1, 0, 40, GORAKU_REASON_RESULT_GIVEN, {50, 20}},
        {size, 2, 3, 3, 0, 0, 0, 0, GORAKU_REASON_NONE, {50, 20}},
        {size, 4, 4, 3, 4, 2, GORAKU_GOITA_GOLD, 30, GORAKU_REASON_SIX_PAWNS, {50, 50}},
    };
    goraku_goita_result rows[4] = {{.size = size}};
    ck_assert_int_eq(goraku_goita_score_sheet(view, rows, COUNT(rows)), COUNT(due));
    ck_assert_mem_eq(rows, due, sizeof due);
}

START_TEST(every_viewer_has_the_same_score_sheet_and_it_adds_up) {
    for (int seed = 0; seed < 300; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_state *match = choose_start(&choices, "goita");
        const goraku_view *open = goraku_state_open_view(match);
        int32_t scores[3] = {0, goraku_view_score(open, 1), goraku_view_score(open, 2)};
        while (!is_over(match)) {
            choose_step(&choices, match);
        }
        goraku_view *seen = view_of(match, seed % 5);
        goraku_goita_result rows[2][64] = {{{.size = sizeof rows[0][0]}},
                                           {{.size = sizeof rows[0][0]}}};
        int32_t count = goraku_goita_score_sheet(open, rows[0], 64);
        ck_assert_int_eq(goraku_goita_score_sheet(seen, rows[1], 64), count);
        ck_assert_mem_eq(rows[0], rows[1], sizeof rows[0]);
        for (int i = 0; i < count; i++) {
            scores[rows[0][i].side] += rows[0][i].points;
            ck_assert_mem_eq(rows[0][i].scores, scores + 1, sizeof rows[0][i].scores);
        }
        ck_assert_int_eq(rows[0][count - 1].last_step, goraku_view_steps(open));
        ck_assert_int_eq(rows[0][count - 1].side, goraku_view_winner(open));
        goraku_view_free(seen);
        goraku_state_free(match);
    }
}

Suite *test_suite(void) {
    return SUITE_OF("goita_house", ten_pawns_add_their_points_and_win_the_match_whatever_the_score,
                    ten_pawns_are_a_deal_won_only_when_they_add_points,
                    the_dealers_side_may_answer_five_pawns_first,
                    a_chosen_pawn_hand_is_refused_where_they_are_never_dealt,
                    without_pawn_hands_each_other_deal_keeps_its_fair_odds,
                    a_result_scores_names_the_dealer_and_leaves_the_table_empty,
                    a_result_needs_a_deal_to_be_due_and_points_that_a_deal_can_score,
                    a_result_is_read_as_people_type_it, the_local_readings_are_pieces,
                    every_refusal_of_the_reader_is_also_in_japanese,
                    fixed_pieces_stay_and_the_rest_are_shuffled_fairly,
                    fixed_pieces_that_leave_no_deal_are_refused,
                    a_deal_that_ends_on_pawns_shows_the_hand_the_rule_and_the_sum,
                    the_score_sheet_has_a_row_for_each_deal_that_has_ended,
                    every_viewer_has_the_same_score_sheet_and_it_adds_up);
}
