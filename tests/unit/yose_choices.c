/* Choices through the public calls: their moves and words, and views, undo and records. */
#include "prose.h"
#include "yose_support.h"

#include <stdlib.h>
#include <string.h>

#define CARDS                                                                                      \
    DECK_2_HEAD "[card thief]\nname = Thief\ncost = 0\n"                                           \
                "show.gives = discard their card, either 1 point or 2 coins\n"                     \
                "[card seer]\nname = Seer\ncost = 0\nshow.gives = reveal 1, reveal 1\n"            \
                "trigger.when = they raise\ntrigger.optional = yes\ntrigger.gives = take 1\n"      \
                "[card x]\ncost = 0\ncopies = 7\n"
#define OPENING "draw thief seer x\nhire hire hire\ndraw x x x\nhire "

static goraku_state *game_after(const char *play) {
    struct prose record = {0};
    append(&record, "goraku 1 yose\n%s\n" CARDS, play);
    goraku_state *state = state_of(record.bytes);
    free(record.bytes);
    return state;
}

#define assert_says(expected, function, ...)                                                       \
    do {                                                                                           \
        struct prose said = {0};                                                                   \
        APPEND_CALL(&said, function, __VA_ARGS__);                                                 \
        ck_assert_msg(strstr(said.bytes, (expected)), "%s lacks %s", said.bytes, (expected));      \
        free(said.bytes);                                                                          \
    } while (0)

static goraku_event last_answer(const goraku_view *view) {
    goraku_event events[64] = {{.size = sizeof(goraku_event)}};
    int32_t count = goraku_view_events(view, 0, events, COUNT(events));
    ck_assert_int_le(count, COUNT(events));
    while (count > 1 && events[count - 1].type != GORAKU_YOSE_EVENT_CHOSE) {
        count--;
    }
    return events[count - 1];
}

START_TEST(the_event_of_an_answer_says_what_was_chosen) {
    static const char *const cases[][4] = {
        {"they either pay you 2 or lose 1 point", "choose:2",
         "Seat 2 chooses \"Lose 1 point\" for c.", "cの効果で「1点を失う」を選んだ。"},
        {"choose 1 to 3, pay that many", "choose:2", "Seat 1 chooses 2 (pay 2 coins) for c.",
         "cの効果で2（2銭を払う）を選んだ。"},
        {"choose 1 to 3, 2 coins per that many", "choose:3",
         "Seat 1 chooses 3 (gain 6 coins) for c.", "cの効果で3（6銭を得る）を選んだ。"},
        {"may 1 coin", "decline", "Seat 1 declines what c offers.", "cの効果を見送った。"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct prose record = {0};
        append(&record,
               "goraku 1 yose\ndraw c x x\nhire hire show:c %s\n" DECK_2_HEAD
               "[card c]\ncost = 0\nshow.gives = %s\n[card x]\ncost = 0\ncopies = 5\n",
               cases[i][1], cases[i][0]);
        goraku_state *state = state_of(record.bytes);
        const goraku_view *view = goraku_state_open_view(state);
        goraku_event event = last_answer(view);
        assert_says(cases[i][2], goraku_view_event_text, view, &event, "en");
        assert_says(cases[i][3], goraku_view_event_text, view, &event, "ja");
        /* An event that is not of this game has no question to look up. */
        event.step = 1000;
        assert_says(" c", goraku_view_event_text, view, &event, "en");
        goraku_state_free(state);
        free(record.bytes);
    }
}
END_TEST

START_TEST(a_raise_says_why_it_brings_less) {
    goraku_state *state =
        state_of("goraku 1 yose\ndraw c c c\nhire hire raise\ndraw c c c\nhire\n" DECK_2_HEAD
                 "[card c]\ncost = 0\ncopies = 6\npassive = raise 9\n");
    const goraku_view *view = goraku_state_open_view(state);
    assert_says("Raise 0 coins and discard c (you can hold only 10 coins)", goraku_view_move_text,
                view, GORAKU_YOSE_RAISE, "en");
    assert_says("（持てるのは10銭まで）", goraku_view_move_text, view, GORAKU_YOSE_RAISE, "ja");
    goraku_state_free(state);
}
END_TEST

START_TEST(a_choice_is_a_move_with_a_notation_and_words) {
    goraku_state *state = game_after(OPENING "show:thief");
    const goraku_view *view = goraku_state_open_view(state);
    const goraku_rules *rules = goraku_view_rules(view);
    int32_t seer = goraku_move_read(rules, "choose:seer", NULL, NULL);
    ck_assert_int_eq(goraku_yose_phase(view), GORAKU_YOSE_PHASE_CHOICE);
    ck_assert_int_eq(goraku_yose_choice_place(view), GORAKU_YOSE_PLACE_TROUPE_2);
    ck_assert_str_eq(legal_text(view), "choose:2 choose:3");
    ck_assert_int_eq(goraku_yose_move_choice(rules, seer), 2);
    ck_assert_int_gt(goraku_yose_move_card(seer), goraku_yose_kinds(rules));
    ck_assert_int_eq(goraku_yose_move_choice(rules, goraku_yose_move(GORAKU_YOSE_SHOW, 3)), 0);
    assert_says("Thief: Discard Seer", goraku_view_move_text, view, seer, "en");
    assert_says("Thief：Seerを捨てる", goraku_view_move_text, view, seer, "ja");
    assert_says("Thief: Discard a card", goraku_yose_prompt, view, "en");
    assert_says("\"phase\":\"choice\",\"choice\":{\"card\":\"thief\",\"place\":\"troupe-2\"",
                goraku_view_json, view, "en");
    ck_assert_int_eq(try_move(state, "raise"), GORAKU_ERROR_CHOICE_DUE);
    ck_assert_int_eq(try_move(state, "choose:thief"), GORAKU_ERROR_NOT_OFFERED);
    ck_assert_int_eq(try_move(state, "decline"), GORAKU_ERROR_NOT_OFFERED);

    ck_assert_int_eq(goraku_view_move_read(view, "choose:seer", NULL, NULL), seer);

    assert_ok(try_move(state, "choose:2"));
    ck_assert_int_eq(goraku_yose_choice_place(view), 0);
    ck_assert_int_eq(goraku_view_move_read(view, "choose:seer", NULL, NULL), GORAKU_ERROR_SYNTAX);
    ck_assert_int_eq(goraku_view_move_read(view, "choose:2", NULL, NULL), seer);
    assert_says("Thief: Gain 2 coins", goraku_view_move_text, view, seer, "en");
    assert_ok(try_move(state, "choose:2"));
    assert_says("show:thief choose:seer choose:2\n", goraku_state_write, state);
    ck_assert_int_eq(try_move(state, "choose:2"), GORAKU_ERROR_NOT_OFFERED);
    goraku_state_free(state);
}
END_TEST

START_TEST(a_record_cannot_name_a_card_where_an_option_is_due) {
    goraku_error error =
        refusal_of("goraku 1 yose\n" OPENING "show:thief choose:x choose:seer\n" CARDS);
    ck_assert_int_eq(error.code, GORAKU_ERROR_SYNTAX);
    ck_assert_int_eq(error.line, 5);
    ck_assert_int_eq(error.column, 33);
}
END_TEST

START_TEST(a_trigger_asks_its_owner_in_the_other_players_turn) {
    goraku_state *state = game_after(OPENING "raise");
    const goraku_view *view = goraku_state_open_view(state);
    int32_t decline = goraku_move_read(goraku_view_rules(view), "decline", NULL, NULL);
    ck_assert_int_eq(goraku_yose_move_choice(goraku_view_rules(view), decline),
                     GORAKU_YOSE_DECLINED);
    ck_assert_int_eq(goraku_state_apply(state, 1, decline), GORAKU_ERROR_NOT_YOUR_TURN);
    assert_ok(try_move(state, "choose:1"));
    ck_assert_int_eq(goraku_yose_coins(view, 2), 4);
    assert_ok(goraku_state_undo(state));
    ck_assert_int_eq(goraku_yose_coins(view, 2), 3);
    ck_assert_str_eq(legal_text(view), "choose:1 decline");
    assert_ok(goraku_state_apply(state, 2, decline));
    ck_assert_int_eq(goraku_yose_phase(view), GORAKU_YOSE_PHASE_ACTION);
    goraku_state_free(state);
}
END_TEST

START_TEST(a_card_that_reveals_waits_for_chance_with_a_move_between_draws) {
    goraku_state *state = game_after("draw seer x x\nhire hire show:seer");
    const goraku_view *view = goraku_state_open_view(state);
    const int32_t cards[] = {1, 3};
    ck_assert_int_eq(goraku_yose_draw(state, cards, 2), GORAKU_ERROR_WRONG_CARD_COUNT);
    assert_ok(goraku_yose_draw(state, cards, 1));
    ck_assert_str_eq(legal_text(view), "choose:1");
    assert_says("\"choice\":{\"card\":null,\"place\":null", goraku_view_json, view, "en");
    assert_ok(try_move(state, "choose:1"));
    assert_ok(goraku_yose_draw(state, cards + 1, 1));
    assert_says("show:seer\ndraw thief\nchoose:1\ndraw x\n", goraku_state_write, state);
    ck_assert_int_eq(goraku_state_to_move(state), 2);
    goraku_state_free(state);
}
END_TEST

static const char *troupe_of(const goraku_state *state, int32_t seat) {
    const goraku_view *view = goraku_state_open_view(state);
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    return cards_text(view, cards, goraku_yose_troupe(view, seat, cards, GORAKU_YOSE_MAX_CARDS));
}

START_TEST(a_troupe_stays_in_the_order_of_joining_however_often_cards_change_hands) {
    goraku_state *state = state_of(
        "goraku 1 yose\ndraw a c b\nhire hire hire\ndraw c a c\ndone raise show:a\n" DECK_2_HEAD
        "[card a]\ncost = 0\ncopies = 2\nshow.gives = take outermost\n"
        "[card b]\ncost = 0\nuse.gives = give a card, take it, give it, take it, give it, take it, "
        "give it, take it\n"
        "[card c]\ncost = 0\ncopies = 9\n");
    ck_assert_str_eq(troupe_of(state, 1), "b a");
    for (int i = 0; i < 29; i++) {
        assert_ok(try_move(state, "use:b"));
    }
    ck_assert_str_eq(troupe_of(state, 1), "b a");
    ck_assert_str_eq(troupe_of(state, 2), "c");
    goraku_state_free(state);
}
END_TEST

/* ---- Whole games ---- */

static uint64_t hash_of(const goraku_view *view) {
    uint64_t hash = 0;
    expect(goraku_view_hash(view, &hash) == 0);
    return hash;
}

/* What is saved in the middle of a card's work opens at the same question. */
static void assert_reopens(const goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    goraku_state *read = state_of(written(open));
    expect(hash_of(goraku_state_open_view(read)) == hash_of(open));
    goraku_state_free(read);

    goraku_view *view = view_of(state, goraku_state_to_move(state));
    expect(!strstr(written(view), "\norder "));
    goraku_view *copy = read_view(written(view));
    expect(hash_of(copy) == hash_of(view));
    uint8_t masks[2][GORAKU_MAX_MOVES];
    goraku_view_legal_mask(open, masks[0], GORAKU_MAX_MOVES);
    goraku_view_legal_mask(copy, masks[1], GORAKU_MAX_MOVES);
    expect(memcmp(masks[0], masks[1], GORAKU_MAX_MOVES) == 0);
    goraku_view_free(copy);
    goraku_view_free(view);
}

/* Returns how many choices were made. */
static int play_and_take_back(goraku_state *state, goraku_rng *rng) {
    const goraku_view *open = goraku_state_open_view(state);
    uint64_t hashes[1000];
    int count = 0;
    int choices = 0;
    while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
        expect(count < COUNT(hashes));
        hashes[count++] = hash_of(open);
        if (goraku_yose_phase(open) == GORAKU_YOSE_PHASE_CHOICE) {
            assert_reopens(state);
            choices++;
        }
        step_at_random(state, rng);
    }
    while (count > 0) {
        expect(goraku_state_undo(state) == 0);
        expect(hash_of(open) == hashes[--count]);
    }
    return choices;
}

START_TEST(any_choice_can_be_saved_seen_and_taken_back) {
    static const char *const paths[] = {TEST_CASES "/likely-cards-1.ini",
                                        TEST_CASES "/likely-cards-2.ini",
                                        TEST_CASES "/likely-cards-3.ini"};
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 1));
    for (int i = 0; i < COUNT(paths); i++) {
        struct prose file = read_file(paths[i]);
        goraku_rules *rules = NULL;
        goraku_state *state = NULL;
        assert_ok(
            goraku_yose_rules_new(file.bytes, file.length, "reshuffle = yes", NULL, &rules, NULL));
        assert_ok(goraku_state_new(rules, NULL, &state));
        int choices = 0;
        for (int game = 0; game < 30; game++) {
            choices += play_and_take_back(state, &rng);
        }
        ck_assert_int_gt(choices, 20);
        goraku_state_free(state);
        goraku_rules_free(rules);
        free(file.bytes);
    }
}
END_TEST

START_TEST(coins_over_the_limit_have_an_event_of_their_own) {
    goraku_state *state = yose_game("[card s]\ncost = 0\nshow.gives = 9 coins, 1 coin\n" FILLER(2),
                                    "draw s x x\nhire hire show:s");
    const goraku_view *view = goraku_state_open_view(state);
    goraku_event events[8] = {{.size = sizeof(goraku_event)}};
    ck_assert_int_eq(goraku_view_events(view, goraku_view_steps(view) - 1, events, 8), 5);
    ck_assert(events[2].type == GORAKU_YOSE_EVENT_COINS && events[2].amount == 7);
    ck_assert(events[3].type == GORAKU_YOSE_EVENT_COINS_OVER_LIMIT && events[3].amount == 2);
    ck_assert(events[4].type == GORAKU_YOSE_EVENT_COINS_OVER_LIMIT && events[4].amount == 1);
    assert_says("Seat 1 misses out on 2 coins", goraku_view_event_text, view, &events[3], "en");
    goraku_state_free(state);
}
END_TEST

START_TEST(the_json_of_a_card_names_the_show_that_it_would_copy) {
    static const char *const cases[][2] = {
        {"hire", "null"}, {"hire raise", "\"star\""}, {"hire raise raise", "null"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct prose record = {0};
        struct prose expected = {0};
        append(&record,
               "goraku 1 yose\norder mimic star x x\n%s\n" DECK_2_HEAD
               "[card star]\ncost = 0\nshow.gives = 1 point\n" FILLER(2),
               cases[i][0]);
        append(&record, "[card mimic]\ncost = 0\nshow.gives = copy top discard\n");
        append(&expected, "\"would_copy\":%s}]", cases[i][1]);
        goraku_state *state = state_of(record.bytes);
        assert_says(expected.bytes, goraku_view_json, goraku_state_open_view(state), "en");
        goraku_state_free(state);
        free(record.bytes);
        free(expected.bytes);
    }
}
END_TEST

START_TEST(the_numbers_on_offer_are_those_for_which_the_later_costs_can_be_paid) {
    static const char *const cases[][2] = {{"pay 3", "choose:2 choose:3 choose:4"},
                                           {"pay that many", "choose:2 choose:3"},
                                           {"either pay 9 or pay that many", "choose:2 choose:3"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct prose record = {0};
        append(&record, "goraku 1 yose\ndraw c x x\nhire hire show:c\n" DECK_2_HEAD FILLER(2));
        append(&record, "[card c]\ncost = 0\nshow.gives = choose 2 to 4, %s\n", cases[i][0]);
        goraku_state *state = state_of(record.bytes);
        ck_assert_str_eq(legal_text(goraku_state_open_view(state)), cases[i][1]);
        goraku_state_free(state);
        free(record.bytes);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_choices", a_choice_is_a_move_with_a_notation_and_words,
                    the_event_of_an_answer_says_what_was_chosen, a_raise_says_why_it_brings_less,
                    a_record_cannot_name_a_card_where_an_option_is_due,
                    a_trigger_asks_its_owner_in_the_other_players_turn,
                    a_card_that_reveals_waits_for_chance_with_a_move_between_draws,
                    a_troupe_stays_in_the_order_of_joining_however_often_cards_change_hands,
                    any_choice_can_be_saved_seen_and_taken_back,
                    coins_over_the_limit_have_an_event_of_their_own,
                    the_json_of_a_card_names_the_show_that_it_would_copy,
                    the_numbers_on_offer_are_those_for_which_the_later_costs_can_be_paid);
}
