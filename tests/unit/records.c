/* Records as people type them, and what is said of those that are wrong. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEAL "12345678,12345678,11112345,11112345,s1"
#define HEAD "goraku 1 goita\n"

static void assert_reads_as(const char *typed, const char *clean) {
    goraku_state *state = state_of(typed);
    ck_assert_str_eq(written(goraku_state_open_view(state)), clean);
    goraku_state_free(state);
}

START_TEST(a_history_string_may_be_typed_in_many_ways) {
    const char *typed[] = {
        "\xEF\xBB\xBF" DEAL ",113,2p\r\n",
        "\"" DEAL ",113,2p\",",
        "“" DEAL ",113,2p,”",
        "「" DEAL ",113,2p」",
        "  '" DEAL ",113,2P' # pasted\r\x1A",
        "87654321 92345671\t11112345 , 11112345 , S 1 , 1 1 3 2p,,",
        "１２３４５６７８、１２３４５６７９、１１１１２３４５、１１１１２３４５、ｓ１、１１３、２ｐ"
        "　；済",
        "し香馬銀金角飛王,歩香桂銀金角飛玉,しししし香馬銀金,しししし香馬銀金,s1,1し馬,2なし",
        "\n\n; a comment\r\r\n\xC2\xA0" DEAL ",113,2p\n\f\n",
    };
    for (int i = 0; i < COUNT(typed); i++) {
        assert_reads_as(typed[i], HEAD DEAL ",113,2p\n");
    }
}

START_TEST(keys_may_be_typed_in_many_ways) {
    const char *typed[] = {
        "GORAKU 1 GOITA\rSTART:10,20\rLAST-KING:FORBIDDEN\rPLAYER.1:Aki\rFORFEIT 2",
        ("ｇｏｒａｋｕ　１　ｇｏｉｔａ\nｓｔａｒｔ＝１０、２０\nｌａｓｔーｋｉｎｇ：ｆｏｒｂｉｄｄ"
         "ｅ"
         "ｎ\n"
         "ｐｌａｙｅｒ。１＝　Aki　\nforfeit: 2,"),
        ("\tgoraku 1 goita # us\n\ttarget = 150,\n\tstart = 10 20 ; so far\n"
         "\tlast–king = forbidden\n\tplayer.1 =\tAki\t\n\tforfeit 2"),
    };
    for (int i = 0; i < COUNT(typed); i++) {
        assert_reads_as(typed[i],
                        HEAD "start = 10 20\nlast-king = forbidden\nplayer.1 = Aki\nforfeit 2\n");
    }
}

START_TEST(free_text_stays_exactly_as_written) {
    const char *record = HEAD "player.1 = #1 \"Ａｋｉ\"; <b>、\\\nmeta.note = a = b, [c] 🎴\n"
                              "meta.メモー =\n";
    assert_reads_as(record, record);
    char json[1024];
    goraku_state *state = state_of(record);
    goraku_view_json(goraku_state_open_view(state), NULL, json, sizeof json);
    ck_assert_ptr_nonnull(strstr(json, "[\"#1 \\\"Ａｋｉ\\\"; \\u003cb>、\\\\\",null,null,null]"));
    goraku_state_free(state);
}

START_TEST(a_refusal_gives_the_place_and_the_cause) {
    const char *cases[][2] = {
        {"", "1:1 the text is empty: expected 'goraku 1 GAME' or a history string"},
        {"[deck]",
         "1:1 expected 'goraku 1 GAME' or a history string, but this starts as a deck file does"},
        {"「goraku 1 goita」",
         "1:1 a record starts with 'goraku': remove the mark before it, and any that closes it"},
        {"\"goraku 1 goita\"",
         "1:1 a record starts with 'goraku': remove the mark before it, and any that closes it"},
        {"[hello]", "1:1 expected 'goraku 1 GAME' or a history string, found '[hello]'"},
        {"goraku 2 goita", "1:8 this is format 2, and this version reads format 1"},
        {"goraku goita", "1:8 expected a number from 1 to 9999 for the format, found 'goita'"},
        {"goraku 1", "1:9 expected the name of a game, found the end of the line"},
        {"goraku 1 giota", "1:10 unknown game 'giota': did you mean 'goita'?"},
        {"goraku 1 goita x", "1:16 expected the end of the line, found 'x'"},
        {HEAD "tarjet = 200", "2:1 unknown key 'tarjet': did you mean 'target'?"},
        {HEAD "player.5 = A", "2:1 unknown key 'player.5': did you mean 'player.1'?"},
        {HEAD "target 200", "2:8 expected '=' after the key 'target'"},
        {HEAD "target = 9", "2:10 expected a number from 10 to 10000 for target, found '9'"},
        {HEAD "target = 20x", "2:10 expected a number from 10 to 10000 for target, found '20x'"},
        {HEAD "target = 20 30", "2:13 expected the end of the line, found '30'"},
        {HEAD "last-king =", "2:12 last-king needs a value, such as allowed"},
        {HEAD "last-king = no", "2:13 unknown value 'no': expected allowed or forbidden"},
        {HEAD "start = 0 150", "2:1 start is 0 150, and each must be below the target of 150"},
        {HEAD "meta.a = 1\nMETA.A = 2", "3:1 META.A is given twice"},
        {HEAD "viewer = 1\nviewer = 1", "3:1 viewer is given twice"},
        {HEAD "player.1 = a\tb",
         "2:13 a name or text may hold no control character, such as a tab"},
        {HEAD "player.1 = \x1B[2J", "2:12 a control character (code 27) has no place in text"},
        {DEAL "\ntarget = 200",
         "2:1 'target': keys come after 'goraku 1 GAME' and before the play"},
        {"1234567,12345678", "1:1 '1234567': a hand has 8 pieces, not 7"},
        {"123456781,", "1:1 '123456781': a hand has 8 pieces, not 9"},
        {"し香馬銀金角飛龍", "1:8 expected a piece (1 to 9, or its kanji), found '龍'"},
        {"12345678,12345678,11112345,11112348,s1",
         "1:28 '11112348': that makes 3 of piece 8, and a set has 2"},
        {"12345678,12345678,11112345,11112345",
         "1:36 expected the dealer, s1 to s4, found the end of the line"},
        {HEAD "1234567x,12345678,11112345,11112345,s1",
         "2:1 '1234567x': only a view, which has the key viewer, may hide pieces"},
        {DEAL ",1x3", "1:40 '1x3': only a view may hide a piece"},
        {DEAL ",113;",
         "1:40 expected a move: a seat, then two pieces or p (as 113 or 2p), found '113;'"},
        {DEAL ",213", "1:40 '213': it is seat 1's turn"},
        {DEAL ",1p", "1:40 '1p': a leader cannot pass"},
        {DEAL ",1133",
         "1:40 expected a move: a seat, then two pieces or p (as 113 or 2p), found '1133'"},
        {DEAL "\n" DEAL, "2:1 the deal before this one is unfinished"},
        {"22335589,11111144,11234567,11234567,s1,123", "1:40 '123': the deal has ended"},
        {"22335589,11111144,11234567,11234567,s1\n" DEAL, "2:37 's1': seat 2 is due to deal"},
        {HEAD "forfeit 1\n" DEAL, "3:1 '12345678': the game is over"},
        {HEAD "forfeit 1\nforfeit 2", "3:1 'forfeit': the game is over"},
        {HEAD "forfeit 3", "2:9 expected a number from 1 to 2 for the side, found '3'"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char said[300];
        goraku_error error = refusal_of(cases[i][0]);
        snprintf(said, sizeof said, "%d:%d %s", error.line, error.column, error.message);
        ck_assert_str_eq(said, cases[i][1]);
    }
}

static goraku_error refusal_of_bytes(const char *bytes, size_t length) {
    goraku_state *state = NULL;
    goraku_error error = {.size = sizeof error};
    ck_assert_int_lt(goraku_state_read(bytes, length, NULL, NULL, &state, &error), 0);
    return error;
}

START_TEST(another_encoding_is_refused_with_how_to_mend_it) {
    const char *advice = "the text is not UTF-8: save it as UTF-8";
    ck_assert_str_eq(refusal_of_bytes("\xFF\xFEg\0o\0", 6).message, advice);
    ck_assert_str_eq(refusal_of_bytes("\0g\0o\0r", 6).message, advice);
    ck_assert_str_eq(refusal_of(HEAD "player.1 = \x82\xA0\x82\xAB").message, advice);
    const char *broken[] = {"\xE9",          "\xC0\x80",         "\xF8 ",
                            "\xED\xA0\x80 ", "\xF4\x90\x80\x80", "\xE3 "};
    for (int i = 0; i < COUNT(broken); i++) {
        ck_assert_int_eq(refusal_of(broken[i]).code, GORAKU_ERROR_ENCODING);
    }
}

START_TEST(a_long_word_is_cut_on_a_whole_character) {
    goraku_error error =
        refusal_of("aああああああああああああああああああああああああああああああ");
    ck_assert_ptr_nonnull(strstr(error.message, "あ...'"));
}

START_TEST(limits_are_named) {
    const char *redeal = "11111234,11112345,12335567,24456789,s1,3r\n";
    size_t size = ((size_t)16 << 20) + 1;
    size_t line = strlen(redeal);
    char *text = calloc(size, 1);
    ck_assert_str_eq(refusal_of_bytes(text, size).message, "a record is at most 16 MiB");
    for (size_t deal = 0; deal <= 100000; deal++) {
        memcpy(text + (deal * line), redeal, line + 1);
    }
    goraku_error error = refusal_of(text);
    ck_assert_str_eq(error.message, "a record has at most 100000 deals");
    ck_assert_int_eq(error.line, 100001);
    ck_assert_int_eq(error.code, GORAKU_ERROR_LIMIT);
    text[100000 * line] = '\0';
    goraku_state *full = state_of(text);
    goraku_rng rng;
    goraku_rng_seed(&rng, 1);
    ck_assert_int_eq(goraku_state_roll(full, &rng), GORAKU_ERROR_GAME_TOO_LONG);
    ck_assert_int_eq(goraku_error_kind(GORAKU_ERROR_GAME_TOO_LONG), GORAKU_KIND_CALL);
    goraku_state_free(full);
    int used = snprintf(text, size, HEAD);
    for (int key = 0; key <= 256; key++) {
        used += snprintf(text + used, 40, "meta.%d = x\n", key);
    }
    ck_assert_int_eq(refusal_of(text).code, GORAKU_ERROR_LIMIT);
    free(text);
}

START_TEST(a_callers_options_override_the_records_and_have_no_line_in_it) {
    const char *record = HEAD "target = 200\nstart = 160 0\n";
    goraku_state *state = NULL;
    goraku_error error = {.size = sizeof error};
    ck_assert_int_eq(goraku_state_read(record, strlen(record), "target=x", NULL, &state, &error),
                     GORAKU_ERROR_OPTION);
    ck_assert_int_eq(error.line, 0);
    assert_ok(goraku_state_read(record, strlen(record), "target=300", NULL, &state, &error));
    ck_assert_str_eq(written(goraku_state_open_view(state)), HEAD "target = 300\nstart = 160 0\n");
    ck_assert_str_eq(error.message, "");
    goraku_state_free(state);
}

START_TEST(each_reader_refuses_the_others_text) {
    goraku_state *state = NULL;
    goraku_view *view = NULL;
    const char *text = HEAD "viewer = 0";
    ck_assert_int_eq(goraku_state_read(text, strlen(text), NULL, NULL, &state, NULL),
                     GORAKU_ERROR_IS_A_VIEW);
    ck_assert_int_eq(goraku_view_read(DEAL, strlen(DEAL), NULL, NULL, &view, NULL),
                     GORAKU_ERROR_IS_A_RECORD);
}

START_TEST(headers_are_set_replaced_and_removed_in_place) {
    goraku_state *state = new_state("goita", NULL);
    const goraku_view *view = goraku_state_open_view(state);
    assert_ok(goraku_state_set_header(state, "meta.gone", NULL));
    assert_ok(goraku_state_set_header(state, "Player.1", " Aki "));
    assert_ok(goraku_state_set_header(state, "meta.a", goraku_view_header(view, "player.1")));
    assert_ok(goraku_state_set_header(state, "player.1", "Haru"));
    ck_assert_str_eq(written(view), HEAD "player.1 = Haru\nmeta.a = Aki\n");
    assert_ok(goraku_state_set_header(state, goraku_view_header_key(view, 0), NULL));
    ck_assert_str_eq(goraku_view_header_key(view, 0), "meta.a");
    ck_assert_ptr_null(goraku_view_header_key(view, 1));
    const char *bad[][2] = {
        {"target", "1"},    {"meta.", "1"},     {"meta.a b", "1"},  {"meta.a\n", "1"},
        {"meta.\xFF", "1"}, {"player.11", "1"}, {"meta.a", "\xFF"}, {"meta.a", "1\nforfeit 1"}};
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_int_eq(goraku_state_set_header(state, bad[i][0], bad[i][1]), GORAKU_ERROR_SYNTAX);
    }
    assert_ok(goraku_state_set_header(state, "meta.a", NULL));
    ck_assert_str_eq(written(view), HEAD);
    goraku_state_free(state);
}

START_TEST(a_lone_move_may_leave_out_its_seat) {
    goraku_rules *rules = rules_of("goita", NULL);
    const struct {
        const char *text;
        int32_t move, seat;
    } cases[] = {{"113", 2, 1},      {"13", 2, 0},        {" 4 し 馬\n", 2, 4}, {"p", 64, 0},
                 {"2P", 64, 2},      {"なし", 64, 0},     {"3r", 66, 3},        {"2 Pass", 64, 2},
                 {"play on", 65, 0}, {"配り直し", 66, 0}, {"1x3", 69, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        int32_t seat = -1;
        ck_assert_int_eq(goraku_move_read(rules, cases[i].text, &seat, NULL), cases[i].move);
        ck_assert_int_eq(seat, cases[i].seat);
    }
    const char *bad[] = {"", "1", "513", "11x", "113 2p", "113\n2p", "0p"};
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_int_eq(goraku_move_read(rules, bad[i], NULL, NULL), GORAKU_ERROR_SYNTAX);
    }
    goraku_rules_free(rules);
}

Suite *test_suite(void) {
    return SUITE_OF(
        "records", a_history_string_may_be_typed_in_many_ways, keys_may_be_typed_in_many_ways,
        free_text_stays_exactly_as_written, a_refusal_gives_the_place_and_the_cause,
        another_encoding_is_refused_with_how_to_mend_it, a_long_word_is_cut_on_a_whole_character,
        limits_are_named, a_callers_options_override_the_records_and_have_no_line_in_it,
        each_reader_refuses_the_others_text, headers_are_set_replaced_and_removed_in_place,
        a_lone_move_may_leave_out_its_seat);
}
