/* Yose's rules of play and its options. */
#include "yose_support.h"

#include <stdio.h>

static goraku_state *state;
static const goraku_view *view;

static void play(const char *cards, const char *lines) {
    goraku_state_free(state);
    state = yose_game(cards, lines);
    view = goraku_state_open_view(state);
}

#define assert_coins(one, two)                                                                     \
    ck_assert_int_eq((goraku_yose_coins(view, 1) * 100) + goraku_yose_coins(view, 2),              \
                     ((one)*100) + (two))
#define assert_scores(one, two)                                                                    \
    ck_assert_int_eq((goraku_view_score(view, 1) * 100) + goraku_view_score(view, 2),              \
                     ((one)*100) + (two))
#define assert_refused(move, rule) ck_assert_int_eq(try_move(state, move), GORAKU_ERROR_##rule)

static void assert_turn(int seat, const char *legal) {
    ck_assert_int_eq(goraku_view_to_move(view), seat);
    ck_assert_str_eq(legal_text(view), legal);
}

static void assert_result(int winner, int reason) {
    ck_assert_int_eq(goraku_view_winner(view), winner);
    ck_assert_int_eq(goraku_view_end_reason(view), reason);
    ck_assert_int_eq(goraku_yose_phase(view), GORAKU_YOSE_PHASE_IDLE);
}

static const char *pile(int32_t (*list)(const goraku_view *, int32_t *, size_t)) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    return cards_text(view, cards, list(view, cards, GORAKU_YOSE_MAX_CARDS));
}

static const char *troupe(int seat) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    return cards_text(view, cards, goraku_yose_troupe(view, seat, cards, GORAKU_YOSE_MAX_CARDS));
}

#define CARD(id, rules) "[card " id "]\ncost = 0\n" rules "\n"
#define ABC "[card a]\ncost = 2\n[card b]\ncost = 4\n[card c]\ncost = 0\n"

START_TEST(a_refill_lays_three_cards_with_one_two_and_three_coins) {
    play(ABC FILLER(2), "");
    ck_assert_int_eq(goraku_view_status(view), GORAKU_STATUS_CHANCE);
    assert_coins(3, 3);
    play(ABC FILLER(2), "order c a b x x");
    ck_assert_str_eq(row_text(view), "c:1 a:2 b:3");
    assert_turn(1, "hire raise");
    play(ABC FILLER(2), "order c a b x x\nraise raise raise");
    ck_assert_str_eq(row_text(view), "x:1 x:2");
    assert_turn(2, "hire raise");
}
END_TEST

START_TEST(hiring_moves_the_coins_on_and_they_cannot_pay) {
    play(ABC FILLER(1), "draw a b c\nhire");
    assert_coins(1, 3);
    ck_assert_str_eq(row_text(view), "b:3 c:3");
    ck_assert_str_eq(troupe(1), "a");
    assert_turn(2, "raise");
    assert_refused("hire", TOO_FEW_COINS);
    play(ABC FILLER(1), "order a c x b\nhire hire hire");
    ck_assert_str_eq(row_text(view), "b:1");
    assert_coins(1, 3);
}
END_TEST

START_TEST(raising_takes_the_coins_up_to_ten_and_discards_the_card) {
    play(ABC FILLER(3), "order x x a x c b\nhire hire raise");
    assert_coins(9, 3);
    ck_assert_str_eq(pile(goraku_yose_discards), "a");
    play(ABC FILLER(3), "order x x a x c b\nhire hire raise hire raise");
    assert_coins(10, 3);
    ck_assert_str_eq(pile(goraku_yose_discards), "a c");
}
END_TEST

START_TEST(passives_of_every_copy_add_up_and_a_price_stops_at_zero) {
    const char *cards = "[card d]\ncost = 1\ncopies = 2\npassive = discount 2 dear, discount 1, "
                        "raise 2\n[card e]\ncost = 9\ntags = dear\n" FILLER(4);
    play(cards, "order d x d x e x x\nhire");
    assert_coins(2, 3);
    ck_assert_int_eq(goraku_yose_price(view, 1, 2), 6);
    play(cards, "order d x d x x e x\nhire hire hire hire");
    ck_assert_int_eq(goraku_yose_price(view, 1, 1), 0);
    ck_assert_int_eq(goraku_yose_price(view, 1, 2), 3);
    ck_assert_int_eq(goraku_yose_price(view, 2, 2), 9);
    assert_ok(try_move(state, "raise"));
    assert_coins(2 + 3 + 4, 3);
}
END_TEST

START_TEST(a_show_counts_other_cards_and_discards_only_its_own) {
    const char *cards =
        CARD("s", "copies = 2\nshow.needs = 1 s\nshow.pays = 2\nshow.gives = 1 point per s")
            FILLER(5);
    play(cards, "order s x s x x x x\nhire hire");
    assert_refused("show:s", NEEDS_NOT_MET);
    assert_refused("done", ACTION_DUE);
    play(cards, "order s x s x x x x\nhire hire hire hire show:s");
    assert_scores(1, 0);
    assert_coins(1, 3);
    ck_assert_str_eq(troupe(1), "s");
    ck_assert_str_eq(pile(goraku_yose_discards), "s");
    ck_assert_str_eq(row_text(view), "x:3 x:3");
    assert_refused("show:s", CARD_NOT_OWNED);
    assert_refused("show:x", NO_SHOW);
    assert_refused("use:x", NO_ABILITY);
    ck_assert_int_eq(goraku_state_apply(state, 2, goraku_yose_move(GORAKU_YOSE_SHOW, 3)),
                     GORAKU_ERROR_NO_SUCH_MOVE);
    ck_assert_int_eq(goraku_state_apply(state, 2, -1), GORAKU_ERROR_NO_SUCH_MOVE);
    ck_assert_int_eq(goraku_state_apply(state, 2, GORAKU_MAX_MOVES), GORAKU_ERROR_NO_SUCH_MOVE);
}
END_TEST

START_TEST(each_need_is_tested_by_itself_and_the_show_must_be_paid_for) {
    static const struct {
        const char *rules;
        int code;
    } cases[] = {{"show.needs = 3 coins, max 3 coins", 0},
                 {"show.needs = 4 coins", GORAKU_ERROR_NEEDS_NOT_MET},
                 {"show.needs = max 2 coins", GORAKU_ERROR_NEEDS_NOT_MET},
                 {"show.needs = 1 x, 1 card, max 0 s", 0},
                 {"show.needs = 1 x, 2 cards", GORAKU_ERROR_NEEDS_NOT_MET},
                 {"show.needs = max 0 x", GORAKU_ERROR_NEEDS_NOT_MET},
                 {"show.needs = 3 coins\nshow.pays = 3", 0},
                 {"show.pays = 4", GORAKU_ERROR_TOO_FEW_COINS}};
    for (int i = 0; i < COUNT(cases); i++) {
        char cards[200];
        snprintf(cards, sizeof cards, FILLER(4) CARD("s", "show.gives = swap\n%s"), cases[i].rules);
        play(cards, "order s x x x x\nhire hire hire hire");
        assert_turn(1, cases[i].code ? "hire raise" : "hire raise show:s");
        ck_assert_int_eq(try_move(state, "show:s"), cases[i].code);
    }
}
END_TEST

START_TEST(effects_apply_in_order_and_each_gain_is_cut_to_ten) {
    play(CARD("s", "show.gives = 6 coins, take 5") FILLER(2), "draw s x x\nhire hire show:s");
    assert_coins(10, 0);
    play(CARD("s", "show.gives = take 2, 2 coins per card") FILLER(4),
         "order s x x x x\nhire hire hire hire show:s");
    assert_coins(7, 1);
}
END_TEST

START_TEST(a_swap_moves_the_cards_and_leaves_the_coins) {
    play(CARD("s", "show.gives = swap") ABC FILLER(3), "order x x s x a b c\nhire hire hire hire");
    assert_ok(try_move(state, "show:s"));
    ck_assert_str_eq(row_text(view), "b:3 a:3");
    play(CARD("s", "show.gives = swap") ABC, "draw s c a\nhire hire show:s");
    ck_assert_str_eq(row_text(view), "a:6");
}
END_TEST

START_TEST(a_bonus_is_for_the_matching_shows_of_other_cards) {
    const char *cards = CARD("b", "copies = 2\npassive = bonus 1 b\nshow.gives = 1 coin")
        CARD("s", "show.gives = 1 coin") FILLER(5);
    play(cards, "order b x b x s x x x\nhire hire hire hire hire hire show:s");
    assert_scores(0, 0);
    play(cards, "order b x b x s x x x\nhire hire hire hire hire hire show:b");
    assert_scores(1, 0);
}
END_TEST

#define ONCE CARD("u", "copies = 2\nuse.gives = 1 coin\nuse.once = yes") FILLER(4)

START_TEST(after_the_action_the_turn_stays_only_for_a_usable_ability) {
    play(ONCE, "order u x u x x x\nhire");
    ck_assert_int_eq(goraku_yose_phase(view), GORAKU_YOSE_PHASE_AFTER_ACTION);
    assert_turn(1, "done use:u");
    assert_refused("raise", ACTION_TAKEN);
    assert_ok(try_move(state, "use:u"));
    assert_turn(2, "hire raise");
    play(CARD("u", "use.gives = 1 point\nuse.pays = 1\nshow.gives = swap") FILLER(2),
         "draw u x x\nhire use:u");
    assert_turn(1, "done use:u");
    assert_refused("show:u", ACTION_TAKEN);
    assert_ok(try_move(state, "done"));
    assert_turn(2, "hire raise");
}
END_TEST

START_TEST(copies_share_one_use_from_before_the_action_to_after_it) {
    play(ONCE, "order u x u x x x\nhire done hire use:u");
    assert_turn(1, "hire raise");
    assert_refused("use:u", ALREADY_USED);
    assert_ok(try_move(state, "hire"));
    assert_turn(2, "hire raise");
    assert_ok(try_move(state, "hire"));
    assert_turn(1, "hire raise use:u");
}
END_TEST

START_TEST(abilities_come_after_the_refill_but_not_after_the_last_action) {
    play(ONCE, "draw x x u\nhire hire hire");
    ck_assert_int_eq(goraku_view_status(view), GORAKU_STATUS_CHANCE);
    play(ONCE, "draw x x u\nhire hire hire\ndraw x x u");
    assert_turn(1, "done use:u");
    play(ONCE, "draw x x u\nhire hire hire\ndraw x x u\ndone hire hire done hire");
    ck_assert_int_eq(goraku_yose_phase(view), GORAKU_YOSE_PHASE_MAIN_SHOW);
    assert_turn(1, "done use:u");
}
END_TEST

START_TEST(an_ability_keeps_to_its_time_its_needs_and_a_row_to_swap) {
    const char *cards = CARD("b", "use.gives = 1 coin\nuse.once = yes\nuse.when = business")
        CARD("m", "use.gives = 1 coin\nuse.once = yes\nuse.when = main-show") FILLER(1);
    play(cards, "draw m b x\nhire hire done");
    assert_refused("use:m", WRONG_TIME);
    assert_ok(try_move(state, "hire"));
    assert_turn(2, "done");
    assert_refused("use:b", WRONG_TIME);
    assert_ok(try_move(state, "done"));
    assert_turn(1, "done use:m");
    play(CARD("u", "use.gives = swap\nuse.pays = 1") FILLER(2), "draw u x x\nhire use:u done hire");
    assert_refused("use:u", NOTHING_TO_SWAP);
    play(CARD("u", "use.gives = swap\nuse.pays = 1\nuse.needs = 1 card") FILLER(2),
         "draw u x x\nhire");
    assert_turn(2, "hire raise");
}
END_TEST

START_TEST(a_lead_of_three_wins_at_once_in_business) {
    play(CARD("s", "show.gives = 3 points") FILLER(3),
         "draw x s x\nhire hire raise\ndraw x\nshow:s");
    assert_result(2, GORAKU_REASON_LEAD);
    play(CARD("u", "use.gives = 1 point\nuse.pays = 1") FILLER(2),
         "draw u x x\nhire use:u use:u use:u");
    assert_result(1, GORAKU_REASON_LEAD);
}
END_TEST

#define STARS CARD("s", "copies = 2\nshow.gives = 3 points") FILLER(1)

START_TEST(in_the_main_show_a_lead_waits_until_both_are_done) {
    play(STARS, "draw s s x\nhire hire hire show:s");
    assert_turn(2, "done");
    assert_refused("hire", BUSINESS_CLOSED);
    play(STARS, "draw s s x\nhire hire hire show:s done done");
    assert_result(2, GORAKU_REASON_LEAD);
    play(STARS, "draw s s x\nhire hire hire show:s done show:s done");
    ck_assert_int_eq(goraku_yose_round(view), 2);
    assert_turn(2, "hire raise");
}
END_TEST

START_TEST(fans_leave_in_order_and_the_discards_are_the_next_deck) {
    const char *cards = CARD("f", "leaves = 1") CARD("g", "leaves = 0") CARD("h", "leaves = 2")
        CARD("i", "leaves = 5") FILLER(1);
    play(cards, "order g h f i x\nhire hire hire raise hire done done");
    assert_coins(3 + 1, 3 + 1 + 2);
    ck_assert_str_eq(row_text(view), "i:1 h:2 f:3");
    ck_assert_str_eq(pile(goraku_yose_deck), "g");
    ck_assert_str_eq(troupe(1), "x");
    goraku_view *spectator = view_of(state, GORAKU_SPECTATOR);
    ck_assert_int_eq(goraku_yose_deck_order_known(spectator), 1);
    goraku_view_free(spectator);
}
END_TEST

START_TEST(with_no_discards_a_round_is_a_main_show_with_the_same_starter) {
    play(FILLER(1), "opener = first\nreshuffle = yes\ndraw x\nhire done done");
    ck_assert_int_eq(goraku_yose_round(view), 2);
    assert_turn(2, "done");
}
END_TEST

START_TEST(the_end_goes_by_more_points_then_fewer_coins_then_a_draw) {
    play(CARD("s", "show.gives = 3 points"), "draw s\nhire done done done done done show:s done");
    assert_result(1, GORAKU_REASON_MORE_POINTS);
    play(FILLER(1), "draw x\nraise done done hire done done done done");
    assert_result(2, GORAKU_REASON_FEWER_COINS);
    play(FILLER(1), "draw x\nhire done done done done done done");
    assert_result(0, GORAKU_REASON_LEVEL);
}
END_TEST

START_TEST(a_troupe_is_listed_as_hired_and_the_older_copy_leaves_first) {
    play(CARD("s", "copies = 2\nshow.gives = 1 coin") CARD("c", "") FILLER(4),
         "order s x c x s x x\nhire hire hire hire hire hire");
    ck_assert_str_eq(troupe(1), "s c s");
    assert_ok(try_move(state, "show:s"));
    ck_assert_str_eq(troupe(1), "c s");
}
END_TEST

START_TEST(first_and_opener_say_whose_turn_it_is) {
    play(FILLER(4), "first = 2\norder x x x x");
    assert_turn(2, "hire raise");
    play(FILLER(4), "first = 2\nopener = first\norder x x x x\nraise raise raise");
    assert_turn(2, "hire raise");
    play(FILLER(3), "opener = first\norder x x x\nraise raise raise done done");
    assert_turn(1, "hire raise");
    play(ONCE, "opener = first\norder x x u x x u\nhire hire hire use:u");
    assert_turn(1, "hire raise use:u");
}
END_TEST

START_TEST(reshuffle_leaves_each_round_to_chance) {
    play(ABC, "reshuffle = yes\ndraw c b a\nraise raise raise done done");
    ck_assert_int_eq(goraku_view_status(view), GORAKU_STATUS_CHANCE);
    ck_assert_int_eq(goraku_yose_round(view), 2);
    ck_assert_str_eq(pile(goraku_yose_deck), "a b c");
    assert_ok(goraku_yose_draw(state, (int32_t[]){2, 1, 3}, 3));
    ck_assert_str_eq(row_text(view), "b:1 a:2 c:3");
    assert_turn(2, "hire raise");
}
END_TEST

START_TEST(compulsory_shows_come_before_done) {
    play(STARS, "main-shows = compulsory\ndraw s s x\nhire hire hire");
    assert_turn(2, "show:s");
    assert_refused("done", SHOW_DUE);
    assert_ok(try_move(state, "show:s"));
    assert_turn(2, "done");
}
END_TEST

START_TEST(row_order_can_put_the_first_card_innermost) {
    play(ABC FILLER(2), "row-order = first-inner\norder x x c a b");
    ck_assert_str_eq(row_text(view), "c:1 x:2 x:3");
    play(ABC FILLER(2), "row-order = first-inner\norder x x c a b\nhire hire hire");
    ck_assert_str_eq(row_text(view), "b:1 a:2");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_play", a_refill_lays_three_cards_with_one_two_and_three_coins,
                    hiring_moves_the_coins_on_and_they_cannot_pay,
                    raising_takes_the_coins_up_to_ten_and_discards_the_card,
                    passives_of_every_copy_add_up_and_a_price_stops_at_zero,
                    a_show_counts_other_cards_and_discards_only_its_own,
                    each_need_is_tested_by_itself_and_the_show_must_be_paid_for,
                    effects_apply_in_order_and_each_gain_is_cut_to_ten,
                    a_swap_moves_the_cards_and_leaves_the_coins,
                    a_bonus_is_for_the_matching_shows_of_other_cards,
                    after_the_action_the_turn_stays_only_for_a_usable_ability,
                    copies_share_one_use_from_before_the_action_to_after_it,
                    abilities_come_after_the_refill_but_not_after_the_last_action,
                    an_ability_keeps_to_its_time_its_needs_and_a_row_to_swap,
                    a_lead_of_three_wins_at_once_in_business,
                    in_the_main_show_a_lead_waits_until_both_are_done,
                    fans_leave_in_order_and_the_discards_are_the_next_deck,
                    with_no_discards_a_round_is_a_main_show_with_the_same_starter,
                    the_end_goes_by_more_points_then_fewer_coins_then_a_draw,
                    a_troupe_is_listed_as_hired_and_the_older_copy_leaves_first,
                    first_and_opener_say_whose_turn_it_is, reshuffle_leaves_each_round_to_chance,
                    compulsory_shows_come_before_done, row_order_can_put_the_first_card_innermost);
}
