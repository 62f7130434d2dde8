/* Yose's events, and its cards, moves and positions in words. */
#include "yose_support.h"

#include <stdio.h>
#include <string.h>

static char text[8192];

static const char *card_text(const char *lines, int part, const char *language) {
    snprintf(text, sizeof text,
             "[card b]\nname = Bee\ncost = 0\ntags = music\n[card a]\ncost = 0\n%s", lines);
    goraku_rules *rules = yose_rules(text);
    ck_assert_int_ge(goraku_yose_card_text(rules, 2, part, language, text, sizeof text), 0);
    goraku_rules_free(rules);
    return text;
}

START_TEST(a_cards_text_is_made_from_its_rules) {
    static const char *const cases[][3] = {
        {"show.needs = 2 cards, 1 b, max 0 music, max 1 coin\nshow.pays = 1\nshow.gives = 2 points",
         "Show: Needs 2 other cards, 1 Bee card, no music cards and at most 1 coin in hand. Pay 1 "
         "coin. Score 2 points.",
         "【興行】条件はほかの札2枚以上、「Bee」1枚以上、「鳴物」なし、所持金1銭以下。1銭を払う。"
         "2点を得る。"},
        {"use.when = business\nuse.once = yes\nuse.needs = 3 coins\nuse.gives = 1 coin per a, take "
         "2",
         "Use: In Business only. Once a turn. Needs 3 coins in hand. Gain 1 coin per other a card. "
         "Take 2 coins from your opponent.",
         "【演目】営業中のみ。1手番に1回。条件は所持金3銭以上。ほかの「a」1枚につき1銭を得る。"
         "相手から2銭を奪う。"},
        {"use.when = main-show\nuse.pays = 2\nuse.gives = 1 point\nleaves = 0",
         "Use: In the Main Show only. Pay 2 coins. Score 1 point. Fan: Leaves after the Main Show.",
         "【演目】本席のみ。2銭を払う。1点を得る。【去扇】本席のあとに去る。"},
        {"passive = discount 1 music, raise 2, bonus 1\nleaves = 2",
         "Always: Hiring music cards costs 1 coin less. Raising money brings 2 coins more. Shows "
         "of "
         "cards score 1 point more. Fan: Leaves after the Main Show and gives you 2 coins.",
         "【常時】「鳴物」の雇用が1銭安くなる。金策で得る銭が2銭増える。札の興行の得点が1点増える。"
         "【去扇】本席のあとに去る。置き銭は2銭。"}};
    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert_str_eq(card_text(cases[i][0], GORAKU_YOSE_TEXT_PRINTED, NULL), cases[i][1]);
        ck_assert_str_eq(card_text(cases[i][0], GORAKU_YOSE_TEXT_PRINTED, "ja"), cases[i][2]);
    }
}
END_TEST

START_TEST(a_part_of_a_card_comes_from_its_rules_even_beside_printed_words) {
    const char *lines = "text = Printed.\nshow.gives = swap";
    ck_assert_str_eq(card_text(lines, GORAKU_YOSE_TEXT_PRINTED, NULL), "Printed.");
    ck_assert_str_eq(card_text(lines, GORAKU_YOSE_TEXT_SHOW, NULL),
                     "Swap the two outermost cards.");
    ck_assert_str_eq(card_text(lines, GORAKU_YOSE_TEXT_ABILITY, NULL), "");
}
END_TEST

#define CARDS                                                                                      \
    "[card s]\nname = Star\ncost = 2\nshow.pays = 1\nshow.gives = 1 point, take 1, swap\n"         \
    "[card f]\nname = Fan\ncost = 0\ntags = music\nleaves = 2\npassive = bonus 1\n"                \
    "use.when = main-show\nuse.once = yes\nuse.gives = 1 coin, 0 points\n"                         \
    "[card y]\ncost = 0\n" FILLER(3)
#define OPENING "player.1 = Aki\norder s x f x y x\nhire raise hire raise"
#define ROUND OPENING " show:s raise hire done use:f done"

START_TEST(events_tell_all_that_a_round_caused) {
    static const struct {
        int type, seat, item, amount, reason;
        const char *sentence;
    } expected[] = {
#define EVENT(type) GORAKU_YOSE_EVENT_##type
        {EVENT(REFILLED), 0, 1, 1, 0, "Star joins the row with 1 coin."},
        {EVENT(REFILLED), 0, 4, 2, 0, NULL},
        {EVENT(REFILLED), 0, 2, 3, 0, NULL},
        {EVENT(HIRED), 1, 1, 2, 0, "Aki hires Star."},
        {EVENT(COINS), 1, 0, -2, GORAKU_REASON_HIRE, "Aki pays 2 coins for the hire."},
        {EVENT(ROW_COINS_MOVED), 0, 4, 1, 0, "1 coin moved on to x."},
        {EVENT(RAISED), 2, 4, 0, 0, "Seat 2 raises money on x."},
        {EVENT(COINS), 2, 0, 3, GORAKU_REASON_RAISE, "Seat 2 raises 3 coins."},
        {EVENT(DISCARDED), 2, 4, 0, GORAKU_REASON_RAISE, "x is discarded."},
        {EVENT(HIRED), 1, 2, 0, 0, NULL},
        {EVENT(ROW_COINS_MOVED), 0, 0, 3, 0, "The bank takes back 3 coins."},
        {EVENT(REFILLED), 0, 4, 1, 0, NULL},
        {EVENT(REFILLED), 0, 3, 2, 0, NULL},
        {EVENT(REFILLED), 0, 4, 3, 0, NULL},
        {EVENT(RAISED), 2, 4, 0, 0, NULL},
        {EVENT(COINS), 2, 0, 1, GORAKU_REASON_RAISE, NULL},
        {EVENT(DISCARDED), 2, 4, 0, GORAKU_REASON_RAISE, NULL},
        {EVENT(SHOWED), 1, 1, 0, 0, "Aki puts on the show of Star."},
        {EVENT(DISCARDED), 1, 1, 0, GORAKU_REASON_SHOW, NULL},
        {EVENT(COINS), 1, 0, -1, GORAKU_REASON_SHOW, NULL},
        {EVENT(POINTS), 1, 1, 1, GORAKU_REASON_SHOW, "Aki scores 1 point with Star."},
        {EVENT(COINS), 2, 0, -1, GORAKU_REASON_TAKE, "Seat 2 loses 1 coin."},
        {EVENT(COINS), 1, 0, 1, GORAKU_REASON_TAKE, NULL},
        {EVENT(SWAPPED), 0, 4, 0, 0, "x changes places with y, and is now outermost."},
        {EVENT(POINTS), 1, 2, 1, GORAKU_REASON_BONUS, "Aki scores 1 point more, thanks to Fan."},
        {EVENT(RAISED), 2, 4, 0, 0, NULL},
        {EVENT(COINS), 2, 0, 2, GORAKU_REASON_RAISE, NULL},
        {EVENT(DISCARDED), 2, 4, 0, GORAKU_REASON_RAISE, NULL},
        {EVENT(HIRED), 1, 3, 0, 0, NULL},
        {EVENT(ROW_COINS_MOVED), 0, 0, 3, 0, NULL},
        {EVENT(MAIN_SHOW_BEGAN), 2, 0, 0, 0, "The Main Show begins, with Seat 2 first."},
        {EVENT(DONE), 2, 0, 0, 0, "Seat 2 is done."},
        {EVENT(USED), 1, 2, 0, 0, "Aki uses Fan."},
        {EVENT(COINS), 1, 0, 1, GORAKU_REASON_ABILITY, NULL},
        {EVENT(DONE), 1, 0, 0, 0, NULL},
        {EVENT(DISCARDED), 1, 2, 0, GORAKU_REASON_PARTING, "Fan leaves the troupe of Aki."},
        {EVENT(COINS), 1, 0, 2, GORAKU_REASON_PARTING, "Aki gains 2 coins as parting money."},
        {EVENT(ROUND_BEGAN), 0, 0, 2, 0, "Round 2 begins."},
        {EVENT(REFILLED), 0, 4, 1, 0, NULL},
        {EVENT(REFILLED), 0, 4, 2, 0, NULL},
        {EVENT(REFILLED), 0, 1, 3, 0, NULL}};
    goraku_state *state = yose_game(CARDS, ROUND);
    goraku_view *view = view_of(state, GORAKU_SPECTATOR);
    goraku_event events[COUNT(expected)] = {{.size = sizeof events[0]}};
    ck_assert_int_eq(goraku_view_events(view, 0, events, COUNT(events)), COUNT(expected));
    for (int i = 0; i < COUNT(expected); i++) {
        const goraku_event *event = &events[i];
        ck_assert_msg(event->type == expected[i].type && event->seat == expected[i].seat &&
                          event->item == expected[i].item && event->amount == expected[i].amount &&
                          event->reason == expected[i].reason,
                      "event %d", i);
        ck_assert_int_gt(goraku_view_event_text(view, event, "ja", text, sizeof text), 0);
        ck_assert_ptr_nonnull(strstr(text, "た。"));
        ck_assert_int_gt(goraku_view_event_text(view, event, NULL, text, sizeof text), 0);
        ck_assert_str_eq(text, expected[i].sentence ? expected[i].sentence : text);
    }
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

START_TEST(an_event_that_these_rules_cannot_have_has_no_text) {
    static const goraku_event events[] = {{.type = 999},
                                          {.type = EVENT(DONE), .seat = 0},
                                          {.type = EVENT(DONE), .seat = 3},
                                          {.type = EVENT(USED), .seat = 1, .item = 0},
                                          {.type = EVENT(USED), .seat = 1, .item = 5},
                                          {.type = EVENT(SWAPPED), .item = 1, .other_item = 0},
                                          {.type = EVENT(SWAPPED), .item = 1, .other_item = 5},
                                          {.type = EVENT(COINS), .seat = 1, .amount = INT32_MIN}};
    goraku_state *state = yose_game(CARDS, "");
    for (int i = 0; i < COUNT(events); i++) {
        goraku_event event = events[i];
        event.size = sizeof event;
        ck_assert_int_eq(
            goraku_view_event_text(goraku_state_open_view(state), &event, NULL, NULL, 0),
            GORAKU_ERROR_ARGUMENT);
    }
    goraku_state_free(state);
}
END_TEST

START_TEST(a_move_says_what_it_would_do_here) {
    static const struct {
        const char *play;
        int move;
        const char *words;
    } cases[] = {
        {"", GORAKU_YOSE_HIRE, "Hire"},
        {"", GORAKU_YOSE_RAISE, "Raise money"},
        {"", GORAKU_YOSE_DONE, "End your turn"},
        {"", 4, "Show Fan"},
        {"", 35, "Use Star"},
        {"", 36, "Use Fan: In the Main Show only. Once a turn. Gain 1 coin. Score 0 points."},
        {"draw s x x", GORAKU_YOSE_HIRE, "Hire Star for 2 coins"},
        {"draw s x x", GORAKU_YOSE_RAISE, "Raise 1 coin and discard Star"},
        {"order x x x y s f\nhire hire raise hire", 1, "Raise 1 coin and discard Star"},
        {OPENING " raise raise", GORAKU_YOSE_DONE, "End your part of the Main Show"}};
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_state *state = yose_game(CARDS, cases[i].play);
        const goraku_view *view = goraku_state_open_view(state);
        ck_assert_int_gt(goraku_view_move_text(view, cases[i].move, "en", text, sizeof text), 0);
        ck_assert_str_eq(text, cases[i].words);
        ck_assert_int_eq(goraku_view_move_text(view, 7, "en", NULL, 0), GORAKU_ERROR_ARGUMENT);
        ck_assert_int_eq(goraku_move_write(goraku_view_rules(view), 1, 7, NULL, 0),
                         GORAKU_ERROR_ARGUMENT);
        goraku_state_free(state);
    }
}
END_TEST

static void assert_text_has(const char *part) {
    ck_assert_msg(strstr(text, part), "no '%s' in %s", part, text);
}

START_TEST(the_table_is_drawn_as_text_and_as_json) {
    goraku_state *state = yose_game(CARDS, "order f x y x s x\nhire raise");
    goraku_view *view = view_of(state, 2);
    ck_assert_int_gt(goraku_view_text(view, NULL, text, sizeof text), 0);
    assert_text_has("Round 1 of 3: Business\nSeat 1: 0 points, 3 coins\n  Fan (music, cost 0)\n  ");
    assert_text_has("Row, outermost first:\n  y (cost 0) with 3 coins\n"
                    "Deck, in no known order: Star, x, x\nDiscards, earliest first: x\n");
    ck_assert_int_gt(goraku_view_json(view, "ja", text, sizeof text), 0);
    assert_text_has("\"round\":1,\"phase\":\"action\",\"coins\":[3,6],\"row\":[{\"card\":\"y\","
                    "\"coins\":3}],\"troupes\":[[\"f\"],[]],\"deck\":[\"s\",\"x\",\"x\"],"
                    "\"deck_order_known\":false,\"discards\":[\"x\"]");
    assert_text_has("\"id\":\"f\",\"name\":\"Fan\",\"copies\":1,\"cost\":0,\"prices\":[0,0],"
                    "\"tags\":[\"鳴物\"]");
    goraku_view_free(view);
    goraku_state_free(state);

    state = yose_game(CARDS, OPENING " raise raise");
    ck_assert_int_gt(goraku_view_text(goraku_state_open_view(state), "ja", text, sizeof text), 0);
    assert_text_has("第1ラウンド：本席\nAki：0点、3銭\n");
    assert_text_has("山札（上から）：なし\n捨て札（古い順）：x、x、y、x\n");
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_words", a_cards_text_is_made_from_its_rules,
                    a_part_of_a_card_comes_from_its_rules_even_beside_printed_words,
                    events_tell_all_that_a_round_caused,
                    an_event_that_these_rules_cannot_have_has_no_text,
                    a_move_says_what_it_would_do_here, the_table_is_drawn_as_text_and_as_json);
}
