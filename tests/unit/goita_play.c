/* Goita's rules of play and scoring. */
#include "support.h"

#include <goraku/goita.h>

#define ONE_KING_EACH "12345678,12345679,11112345,11112345,s1"
#define BOTH_KINGS "12667789,12334455,11112345,11112345,s1"
#define LONE_LAST_KING ONE_KING_EACH ",113,2p,3p,431,1p,2p,315,4p,156,267,3p,4p,174,242,3p,4p"
#define WITH(option) "goraku 1 goita\n" option "\n"

static int32_t answer_to(const char *record, const char *move) {
    goraku_state *state = state_of(record);
    int32_t code = try_move(state, move);
    goraku_state_free(state);
    return code;
}

static const char *legal_after(const char *record) {
    goraku_state *state = state_of(record);
    const char *text = legal_text(goraku_state_open_view(state));
    goraku_state_free(state);
    return text;
}

static int32_t score_after(const char *record, int32_t side) {
    goraku_state *state = state_of(record);
    int32_t score = goraku_view_score(goraku_state_open_view(state), side);
    goraku_state_free(state);
    return score;
}

START_TEST(a_leader_cannot_pass) {
    ck_assert_int_eq(answer_to(ONE_KING_EACH, "1p"), GORAKU_ERROR_LEADER_CANNOT_PASS);
}

START_TEST(only_the_seat_in_turn_may_move) {
    ck_assert_int_eq(answer_to(ONE_KING_EACH, "213"), GORAKU_ERROR_NOT_YOUR_TURN);
}

START_TEST(a_play_needs_both_its_pieces) {
    ck_assert_int_eq(answer_to(ONE_KING_EACH, "111"), GORAKU_ERROR_PIECE_NOT_HELD);
    ck_assert_int_eq(answer_to(BOTH_KINGS, "131"), GORAKU_ERROR_PIECE_NOT_HELD);
}

START_TEST(any_piece_may_go_face_down_a_king_too) {
    assert_ok(answer_to(ONE_KING_EACH, "181"));
}

START_TEST(an_attack_is_received_with_its_own_kind) {
    assert_ok(answer_to(ONE_KING_EACH ",113", "231"));
    ck_assert_int_eq(answer_to(ONE_KING_EACH ",113", "241"), GORAKU_ERROR_CANNOT_RECEIVE);
}

START_TEST(a_king_receives_all_but_lance_and_pawn) {
    ck_assert_int_eq(answer_to(ONE_KING_EACH ",121", "283"), GORAKU_ERROR_KING_CANNOT_RECEIVE);
    ck_assert_int_eq(answer_to(ONE_KING_EACH ",112", "283"), GORAKU_ERROR_KING_CANNOT_RECEIVE);
    for (int attack = '3'; attack <= '7'; attack++) {
        char record[] = ONE_KING_EACH ",11?";
        record[sizeof record - 2] = (char)attack;
        assert_ok(answer_to(record, "281"));
    }
}

START_TEST(a_seat_may_pass_although_it_could_receive_and_may_answer_its_partner) {
    ck_assert_str_eq(legal_after(ONE_KING_EACH ",113,2p"), "331 332 334 335 3p");
}

START_TEST(a_seat_that_cannot_receive_still_takes_its_turn) {
    ck_assert_str_eq(legal_after(BOTH_KINGS ",116"), "2p");
}

START_TEST(after_three_passes_the_attacker_leads_again) {
    ck_assert_int_eq(answer_to(BOTH_KINGS ",116,2p,3p,4p", "1p"), GORAKU_ERROR_LEADER_CANNOT_PASS);
    assert_ok(answer_to(BOTH_KINGS ",116,2p,3p,4p", "127"));
}

START_TEST(a_lone_king_may_not_attack) {
    ck_assert_int_eq(answer_to(ONE_KING_EACH, "118"), GORAKU_ERROR_KING_CANNOT_ATTACK);
    ck_assert_int_eq(answer_to(ONE_KING_EACH ",183", "238"), GORAKU_ERROR_KING_CANNOT_ATTACK);
}

START_TEST(a_king_may_attack_once_the_other_is_face_up) {
    assert_ok(answer_to(ONE_KING_EACH ",113,284,3p,4p", "148"));
}

START_TEST(a_seat_with_both_kings_may_attack_with_one) {
    assert_ok(answer_to(BOTH_KINGS, "118"));
    assert_ok(answer_to(BOTH_KINGS, "188"));
    assert_ok(answer_to(BOTH_KINGS ",112,223,3p,4p", "188"));
}

START_TEST(a_king_may_attack_after_its_twin_went_face_down_unless_that_is_ignored) {
    assert_ok(answer_to(BOTH_KINGS ",186,2p,3p,4p", "118"));
    ck_assert_int_eq(answer_to(WITH("buried-king = ignored") BOTH_KINGS ",186,2p,3p,4p", "118"),
                     GORAKU_ERROR_KING_CANNOT_ATTACK);
}

START_TEST(a_lone_king_may_be_the_last_piece_unless_that_is_forbidden) {
    ck_assert_str_eq(legal_after(LONE_LAST_KING), "128 1p");
    ck_assert_str_eq(legal_after(WITH("last-king = forbidden") LONE_LAST_KING), "1p");
}

START_TEST(going_out_scores_the_last_piece) {
    ck_assert_int_eq(score_after(LONE_LAST_KING ",128", 1), 50);
    ck_assert_int_eq(score_after(LONE_LAST_KING ",128", 2), 0);
}

START_TEST(a_last_lead_of_two_alike_scores_double) {
    ck_assert_int_eq(score_after(BOTH_KINGS ",116,2p,3p,4p,126,2p,3p,4p,177,2p,3p,4p,188", 1), 100);
}

START_TEST(receiving_and_going_out_on_a_pair_is_not_a_double) {
    ck_assert_int_eq(score_after("12446677,12334589,11112355,11112345,s1,116,2p,3p,4p,126,2p,3p,4p,"
                                 "177,284,3p,4p,144",
                                 1),
                     30);
}

START_TEST(a_finish_is_scored_without_a_state) {
    const int32_t points[] = {10, 20, 20, 30, 30, 40, 40, 50};
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        ck_assert_int_eq(goraku_goita_finish_points(0, piece), points[piece - 1]);
        ck_assert_int_eq(goraku_goita_finish_points(piece % 8 + 1, piece), points[piece - 1]);
        ck_assert_int_eq(goraku_goita_finish_points(piece, piece), 2 * points[piece - 1]);
    }
}

START_TEST(moves_keep_their_numbers) {
    ck_assert_int_eq(goraku_goita_move(GORAKU_GOITA_PAWN, GORAKU_GOITA_KNIGHT), 2);
    ck_assert_int_eq(goraku_goita_move(GORAKU_GOITA_KING, GORAKU_GOITA_KING), 63);
    ck_assert_int_eq(goraku_goita_move(GORAKU_GOITA_HIDDEN, GORAKU_GOITA_PAWN), 67);
    for (int32_t first = GORAKU_GOITA_HIDDEN; first <= GORAKU_GOITA_KING; first++) {
        for (int32_t attack = GORAKU_GOITA_PAWN; attack <= GORAKU_GOITA_KING; attack++) {
            ck_assert_int_eq(goraku_goita_move_first(goraku_goita_move(first, attack)), first);
            ck_assert_int_eq(goraku_goita_move_attack(goraku_goita_move(first, attack)), attack);
        }
    }
    ck_assert_int_eq(goraku_goita_move_first(GORAKU_GOITA_PASS), GORAKU_ERROR_ARGUMENT);
}

START_TEST(perft_counts_every_sequence) {
    goraku_state *state = state_of("11244556,12234569,11123378,11113457,s3");
    uint64_t count = 0;
    assert_ok(goraku_state_perft(state, 0, &count));
    ck_assert_uint_eq(count, 1);
    assert_ok(goraku_state_perft(state, 6, &count));
    ck_assert_uint_eq(count, 43445);
    goraku_state_free(state);
}

Suite *test_suite(void) {
    return SUITE_OF(
        "goita_play", a_leader_cannot_pass, only_the_seat_in_turn_may_move,
        a_play_needs_both_its_pieces, any_piece_may_go_face_down_a_king_too,
        an_attack_is_received_with_its_own_kind, a_king_receives_all_but_lance_and_pawn,
        a_seat_may_pass_although_it_could_receive_and_may_answer_its_partner,
        a_seat_that_cannot_receive_still_takes_its_turn,
        after_three_passes_the_attacker_leads_again, a_lone_king_may_not_attack,
        a_king_may_attack_once_the_other_is_face_up, a_seat_with_both_kings_may_attack_with_one,
        a_king_may_attack_after_its_twin_went_face_down_unless_that_is_ignored,
        a_lone_king_may_be_the_last_piece_unless_that_is_forbidden, going_out_scores_the_last_piece,
        a_last_lead_of_two_alike_scores_double, receiving_and_going_out_on_a_pair_is_not_a_double,
        a_finish_is_scored_without_a_state, moves_keep_their_numbers, perft_counts_every_sequence);
}
