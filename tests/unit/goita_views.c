/* What a Goita seat knows, and how it is shown. */
#include "support.h"

#include <goraku/goita.h>
#include <string.h>

#define DEAL "12345678,12345679,11112345,11112345,s1"
#define BOTH_KINGS "12667789,12334455,11112345,11112345,s1"
#define TO_THE_END BOTH_KINGS ",116,2p,3p,4p,126,2p,3p,4p,177,2p,3p,4p,188"
#define SEEN_BY(viewer) "goraku 1 goita\nviewer = " #viewer "\n"

static const char *seen_by(const char *record, int32_t viewer) {
    goraku_state *state = state_of(record);
    goraku_view *view = view_of(state, viewer);
    const char *text = written(view);
    goraku_view_free(view);
    goraku_state_free(state);
    return text;
}

static const char *told(const char *record, int32_t viewer, int32_t since, const char *language) {
    static char text[2048];
    goraku_state *state = state_of(record);
    goraku_view *view = view_of(state, viewer);
    goraku_event events[32] = {{.size = sizeof events[0]}};
    int32_t count = goraku_view_events(view, since, events, 32);
    size_t used = 0;
    for (int32_t i = 0; i < count; i++) {
        used += (size_t)goraku_view_event_text(view, &events[i], language, text + used, 200);
        text[used++] = '|';
    }
    text[used] = '\0';
    goraku_view_free(view);
    goraku_state_free(state);
    return text;
}

START_TEST(a_seat_knows_its_own_pieces_and_those_face_up) {
    ck_assert_str_eq(
        seen_by(DEAL ",113,2p,3p,431,1p,2p,3p,412", 2),
        SEEN_BY(2) "3xxxxxxx,12345678,xxxxxxxx,123xxxxx,s1,1x3,2p,3p,431,1p,2p,3p,4x2\n");
}

START_TEST(both_pieces_of_the_last_move_are_shown_and_nothing_else) {
    ck_assert_str_eq(seen_by(TO_THE_END, 0),
                     SEEN_BY(0) "66788xxx,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1,"
                                "1x6,2p,3p,4p,1x6,2p,3p,4p,1x7,2p,3p,4p,188\n");
}

START_TEST(declared_pawns_and_hands_that_win_on_pawns_are_shown) {
    ck_assert_str_eq(seen_by("11111234,11112345,12335567,24456789,s2", 0),
                     SEEN_BY(0) "11111xxx,xxxxxxxx,xxxxxxxx,xxxxxxxx,s2\n");
    ck_assert_str_eq(seen_by("22235567,12345679,11133448,11111145,s1", 0),
                     SEEN_BY(0) "xxxxxxxx,xxxxxxxx,xxxxxxxx,11111145,s1\n");
    ck_assert_str_eq(seen_by("11111234,22335567,11111234,44556789,s2", 0),
                     SEEN_BY(0) "11111234,xxxxxxxx,11111234,xxxxxxxx,s2\n");
}

START_TEST(a_view_gets_the_names_and_no_meta_key) {
    ck_assert_str_eq(seen_by("goraku 1 goita\nmeta.seed = 7\nplayer.2 = Aki\n", 1),
                     SEEN_BY(1) "player.2 = Aki\n");
}

START_TEST(a_view_is_refused_if_it_holds_more_or_less_than_its_viewer_knows) {
    const struct {
        const char *text;
        int32_t code;
    } cases[] = {
        {SEEN_BY(2) DEAL, GORAKU_ERROR_VIEWER_CANNOT_KNOW},
        {SEEN_BY(0) "34xxxxxx,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1,1x3", GORAKU_ERROR_VIEWER_CANNOT_KNOW},
        {SEEN_BY(0) "13xxxxxx,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1,113", GORAKU_ERROR_VIEWER_CANNOT_KNOW},
        {SEEN_BY(1) "1234567x,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1", GORAKU_ERROR_VIEWER_MUST_KNOW},
        {SEEN_BY(1) "12345678,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1,1x3", GORAKU_ERROR_VIEWER_MUST_KNOW},
        {SEEN_BY(0) "3xxxxxxx,4xxxxxxx,xxxxxxxx,xxxxxxxx,s1,1x3,2x4",
         GORAKU_ERROR_VIEWER_MUST_KNOW},
        {SEEN_BY(0) "111111xx,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1", GORAKU_ERROR_VIEWER_MUST_KNOW},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert_msg(refusal_of(cases[i].text).code == cases[i].code, "%s", cases[i].text);
    }
}

START_TEST(a_view_is_refused_if_no_deal_fits_it) {
#define UNSEEN "xxxxxxxx,xxxxxxxx,xxxxxxxx,s1,"
    const char *texts[] = {
        /* A third bishop. */
        SEEN_BY(4) "xxxxxxxx,xxxxxxxx,xxxxxxxx,12345668,s1,1x6",
        /* A king's attack implies the twin, which the viewer holds. */
        SEEN_BY(4) "xxxxxxxx,xxxxxxxx,xxxxxxxx,12345678,s1,1x8",
        /* A fifth pawn that was never declared. */
        SEEN_BY(0) "xxxxxxxx," UNSEEN "1x1,211,3p,4p,1p,2x1,3p,4p,112,221,3p,4p,113,231",
        /* Five pawns declared, and then four other pieces. */
        SEEN_BY(0) "11111xxx," UNSEEN "1x2,2p,3p,423,134,2p,3p,4p,1x5",
        /* The others have no room left for ten pawns. */
        SEEN_BY(4) "xxxxxxxx,xxxxxxxx,xxxxxxxx,22334455,s1,1x2,223,334,4p,145,256,3p,4p,167,278",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        goraku_error error = refusal_of(texts[i]);
        ck_assert_msg(error.code == GORAKU_ERROR_NO_DEAL_FITS, "%s: %s", texts[i], error.message);
    }
}

START_TEST(an_implied_king_must_lie_where_the_option_allows) {
#define LAST_KING(buried)                                                                          \
    SEEN_BY(0)                                                                                     \
    "last-king = forbidden\nburied-king = " buried "\n"                                            \
    "xxxxxxxx," UNSEEN "1x2,223,3p,4p,134,245,3p,4p,156,267,3p,4p,178"
    goraku_view *view = read_view(LAST_KING("counts"));
    ck_assert_int_eq(goraku_view_score(view, 1), 50);
    goraku_view_free(view);
    ck_assert_int_eq(refusal_of(LAST_KING("ignored")).code, GORAKU_ERROR_NO_DEAL_FITS);
}

START_TEST(bare_strings_are_the_view_of_the_seat_whose_hand_is_whole) {
    const struct {
        const char *text;
        int32_t viewer;
    } cases[] = {
        {"3xxxxxxx,12345679,xxxxxxxx,xxxxxxxx,s1,1x3", 2},
        {"3xxxxxxx,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1,1x3", 0},
        {"xxxxxxxx,12345679,xxxxxxxx,11111145,s1", 2},
        {"11111234,xxxxxxxx,11111234,xxxxxxxx,s2", 0},
        {"19xxxxxx,xxxxxxxx,11111255,xxxxxxxx,s3,3x5,4p,191,2p,312,4p,1p,2p,3x5", 0},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_view *view = read_view(cases[i].text);
        ck_assert_int_eq(goraku_view_viewer(view), cases[i].viewer);
        goraku_view_free(view);
    }
    ck_assert_int_eq(refusal_of("12345678,12345679,xxxxxxxx,xxxxxxxx,s1").code,
                     GORAKU_ERROR_VIEWER_CANNOT_KNOW);
}

START_TEST(a_view_follows_a_real_table) {
    goraku_rules *rules = rules_of("goita", NULL);
    goraku_view *view = NULL;
    assert_ok(goraku_view_new(rules, 2, NULL, &view));
    int32_t hands[32] = {7, [8] = 1, 2, 3, 4, 5, 6, 7, 0};
    ck_assert_int_eq(goraku_goita_view_deal(view, 1, hands), GORAKU_ERROR_VIEWER_CANNOT_KNOW);
    hands[0] = GORAKU_GOITA_HIDDEN;
    ck_assert_int_eq(goraku_goita_view_deal(view, 1, hands), GORAKU_ERROR_VIEWER_MUST_KNOW);
    hands[15] = GORAKU_GOITA_KING;
    assert_ok(goraku_goita_view_deal(view, 1, hands));
    assert_ok(goraku_view_apply(view, 1, goraku_goita_move(GORAKU_GOITA_HIDDEN, 3)));
    assert_ok(goraku_view_undo(view));
    assert_ok(goraku_view_apply(view, 1, goraku_goita_move(GORAKU_GOITA_HIDDEN, 2)));
    ck_assert_str_eq(legal_text(view), "221 223 224 225 226 227 2p");
    assert_ok(goraku_view_forfeit(view, 1));
    ck_assert_str_eq(written(view),
                     SEEN_BY(2) "2xxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x2\nforfeit 1\n");
    goraku_view_free(view);
    goraku_rules_free(rules);
}

START_TEST(a_client_follows_a_match_from_its_events_alone) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 2);
    for (int32_t round = 0; round < 50; round++) {
        goraku_state *state = new_state("goita", NULL);
        goraku_view *client = view_of(state, round % 5);
        while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
            step_at_random(state, &rng);
        }
        goraku_view *sent = view_of(state, round % 5);
        static goraku_event events[1000] = {{.size = sizeof events[0]}};
        int32_t count = goraku_view_events(sent, 0, events, COUNT(events));
        int wrong = count < 0;
        for (const goraku_event *event = events; event < events + count; event++) {
            int32_t hands[32];
            if (event->type == GORAKU_GOITA_EVENT_DEALT) {
                goraku_goita_view_deal(client, goraku_goita_dealt(sent, event->step, hands), hands);
            } else if (event->step > goraku_view_steps(client)) {
                wrong += goraku_goita_dealt(sent, event->step, hands) != GORAKU_ERROR_ARGUMENT;
                goraku_view_apply(client, event->seat, event->move);
            }
            wrong += event->to_move != goraku_view_to_move(client);
        }
        uint64_t hashes[2];
        goraku_view_hash(client, &hashes[0]);
        goraku_view_hash(sent, &hashes[1]);
        ck_assert(wrong == 0 && hashes[0] == hashes[1]);
        goraku_view_free(client);
        goraku_view_free(sent);
        goraku_state_free(state);
    }
}

START_TEST(a_view_lists_what_another_seat_may_do_as_far_as_it_can_tell) {
    int32_t moves[GORAKU_MAX_MOVES];
    goraku_view *view = read_view(SEEN_BY(2) "xxxxxxxx,11236678,xxxxxxxx,xxxxxxxx,s1");
    /* Not a bishop, since the viewer has both; nor a king, which would need its twin. */
    ck_assert_int_eq(goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES), 6);
    ck_assert_mem_eq(moves, ((int32_t[]){67, 68, 69, 70, 71, 73}), sizeof(int32_t[6]));
    assert_ok(goraku_view_set_header(view, "player.1", "Aki"));
    ck_assert_str_eq(goraku_view_header(view, "player.1"), "Aki");
    assert_ok(goraku_view_forfeit(view, 1));
    ck_assert_int_eq(goraku_view_possible_moves(view, NULL, 0), 0);
    goraku_view_free(view);
}

START_TEST(getters_give_all_that_a_front_end_draws) {
    goraku_state *state = state_of(DEAL ",113,231");
    goraku_view *view = view_of(state, 2);
    int32_t pieces[8];
    ck_assert_int_eq(goraku_goita_hand(view, 1, pieces, 8), 6);
    ck_assert_mem_eq(pieces, ((int32_t[6]){0}), sizeof(int32_t[6]));
    ck_assert_int_eq(goraku_goita_hand(view, 2, pieces, 8), 6);
    ck_assert_mem_eq(pieces, ((int32_t[]){2, 4, 5, 6, 7, 8}), sizeof(int32_t[6]));
    ck_assert_int_eq(goraku_goita_played(view, 1, pieces, 8), 2);
    ck_assert_mem_eq(pieces, ((int32_t[]){0, 3}), sizeof(int32_t[2]));
    ck_assert_int_eq(goraku_goita_is_face_down(view, 1, 0), 1);
    ck_assert_int_eq(goraku_goita_is_face_down(view, 2, 0), 0);
    ck_assert_int_eq(goraku_goita_is_face_down(view, 2, 2), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_goita_attack(view), GORAKU_GOITA_PAWN);
    ck_assert_int_eq(goraku_goita_attacker(view), 2);
    ck_assert_str_eq(legal_text(view), "");
    ck_assert_str_eq(goraku_goita_piece_name(GORAKU_GOITA_ROOK, "ja_JP.UTF-8"), "飛");
    ck_assert_str_eq(goraku_goita_piece_name(GORAKU_GOITA_ROOK, "jam"), "rook");
    ck_assert_ptr_nonnull(strstr(goraku_goita_piece_text(GORAKU_GOITA_ROOK, NULL), "40"));
    goraku_view_free(view);
    goraku_state_free(state);
}

START_TEST(a_view_draws_itself_in_both_languages) {
    char text[1024];
    goraku_view *view = read_view(SEEN_BY(3) "player.3 = あき\n"
                                             "3xxxxxxx,23xxxxxx,11111345,xxxxxxxx,s1,1x3,232");
    goraku_view_text(view, "en", text, sizeof text);
    ck_assert_str_eq(text,
                     "Goita to 150\n"
                     "Seat 1 and あき: 0\n"
                     "Seat 2 and Seat 4: 0\n\n"
                     "   hand             | played (face down)  |\n"
                     "1  x x x x x x      | (x)3                | Seat 1, dealer\n"
                     "2  x x x x x x      |  3 2                | Seat 2\n"
                     "3  1 1 1 1 1 3 4 5  |                     | あき, five pawns\n"
                     "4  x x x x x x x x  |                     | Seat 4\n"
                     "1 pawn, 2 lance, 3 knight, 4 silver, 5 gold, 6 bishop, 7 rook, 8 king\n\n"
                     "Seat 2 attacks with a lance.\n"
                     "あき to move: 3p\n");
    goraku_view_text(view, "ja", text, sizeof text);
    ck_assert_ptr_nonnull(strstr(text, "1  ？？？？？？     | (？)馬 "));
    ck_assert_ptr_nonnull(strstr(text, "2番が香で攻めています。\nあきの番です: 3p\n"));
    goraku_view_json(view, NULL, text, sizeof text);
    ck_assert_ptr_nonnull(
        strstr(text, "\"played\":[{\"first\":null,\"face_down\":true,\"attack\":3}]"));
    goraku_view_move_text(view, goraku_goita_move(2, 1), "en", text, sizeof text);
    ck_assert_str_eq(text, "receive with lance, attack with pawn");
    goraku_view_move_text(view, goraku_goita_move(0, 1), "ja", text, sizeof text);
    ck_assert_str_eq(text, "一枚を伏せてしで攻める");
    goraku_view_move_text(view, GORAKU_GOITA_REDEAL, "en", text, sizeof text);
    ck_assert_str_eq(text, "redeal");
    goraku_view_free(view);
}

START_TEST(events_tell_each_viewer_what_happened) {
    ck_assert_str_eq(told(DEAL ",113,2p,331", 1, 1, "en"),
                     "Seat 1 puts a pawn face down and attacks with a knight.|Seat 2 passes.|"
                     "Seat 3 receives with a knight and attacks with a pawn.|");
    ck_assert_str_eq(told(DEAL ",113", 2, 0, "en"),
                     "Seat 1 deals.|Seat 1 puts a piece face down and attacks with a knight.|");
    ck_assert_str_eq(told("11111234,11111234,22335567,44556789,s2,3c,4r", 0, 0, "en"),
                     "Seat 2 deals.|Seat 2 declares five pawns.|Seat 1 declares five pawns.|"
                     "Seat 3 chooses to play on.|Seat 4 asks for a redeal.|"
                     "The deal is thrown in, and Seat 2 deals again.|");
}

START_TEST(events_say_how_a_score_came_about) {
    ck_assert_str_eq(told("goraku 1 goita\ntarget = 100\n" TO_THE_END, 2, 13, "en"),
                     "Seat 1 puts a king face down and attacks with a king.|"
                     "Seat 1 goes out on a king led with its like, which doubles it: 100 points.|"
                     "Seat 1 and Seat 3 win the match.|");
    ck_assert_str_eq(told("11111118,22334459,11234567,12345567,s2\nforfeit 1", 0, 0, "ja"),
                     "2番が親です。|1番の七しです。王の倍で数えます。100点。|"
                     "相手の棄権により、2番・4番の勝ちです。|");
}

START_TEST(finished_deals_are_exported_without_the_live_one) {
    char text[512];
    goraku_state *state = state_of("goraku 1 goita\nmeta.seed = 1\nplayer.1 = A\n"
                                   "11111144,22335589,11234567,11234567,s3\n" DEAL ",113");
    goraku_goita_write_finished(state, text, sizeof text);
    ck_assert_str_eq(text,
                     "goraku 1 goita\nplayer.1 = A\n11111144,22335588,11234567,11234567,s3\n");
    goraku_state_free(state);
}

static const char *history_of(const char *record) {
    static char text[512];
    goraku_state *state = state_of(record);
    goraku_goita_write_history(goraku_state_open_view(state), text, sizeof text);
    goraku_state_free(state);
    return text;
}

START_TEST(history_strings_tell_the_kings_apart_and_drop_our_additions) {
#define FIVE "11111234,11112345,12335567,24456789,s1"
    ck_assert_str_eq(history_of(DEAL ",193,284"), DEAL ",183,294\n");
    ck_assert_str_eq(history_of(BOTH_KINGS ",188"), BOTH_KINGS ",189\n");
    ck_assert_str_eq(history_of(FIVE ",3r\n" FIVE ",3c,112"), FIVE ",112\n");
    ck_assert_str_eq(history_of(FIVE ",3c"), FIVE ",3c\n");
    ck_assert_str_eq(history_of(FIVE ",3r\n" FIVE ",3r"), FIVE ",3r\n");
}

Suite *test_suite(void) {
    return SUITE_OF(
        "goita_views", a_seat_knows_its_own_pieces_and_those_face_up,
        both_pieces_of_the_last_move_are_shown_and_nothing_else,
        declared_pawns_and_hands_that_win_on_pawns_are_shown, a_view_gets_the_names_and_no_meta_key,
        a_view_is_refused_if_it_holds_more_or_less_than_its_viewer_knows,
        a_view_is_refused_if_no_deal_fits_it, an_implied_king_must_lie_where_the_option_allows,
        bare_strings_are_the_view_of_the_seat_whose_hand_is_whole, a_view_follows_a_real_table,
        a_client_follows_a_match_from_its_events_alone,
        a_view_lists_what_another_seat_may_do_as_far_as_it_can_tell,
        getters_give_all_that_a_front_end_draws, a_view_draws_itself_in_both_languages,
        events_tell_each_viewer_what_happened, events_say_how_a_score_came_about,
        finished_deals_are_exported_without_the_live_one,
        history_strings_tell_the_kings_apart_and_drop_our_additions);
}
