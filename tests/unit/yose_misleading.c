/* Wordings that would play otherwise than they read. */
#include "games.h"
#include "prose.h"
#include "yose_support.h"

#include <stdlib.h>
#include <string.h>

#define SHOW "show.gives = "
#define USE "use.gives = "
#define NEEDS "show.gives = 1 point\nshow.needs = "
#define PAYS "show.gives = 1 point\nshow.pays = "
#define WHEN(moment) "trigger.when = " moment "\ntrigger.gives = "

/* A card's keys, less the marks that the cases below have, in a deck where they start at line 6. */
static struct prose deck_with(const char *keys) {
    struct prose deck = {0};
    append(&deck, DECK_2_HEAD "[card c]\ncost = 1\n");
    for (; *keys; keys++) {
        append_bytes(&deck, keys, !strchr("^{}", *keys));
    }
    append(&deck, "\n[card s]\ncost = 1\ncopies = 3\ntags = story\n"
                  "[card m]\ncost = 2\ncopies = 3\ntags = music, drummers\n"
                  "[card t]\ncost = 5\ncopies = 2\ntags = staff\n");
    return deck;
}

static goraku_error try_keys(const char *keys) {
    struct prose deck = deck_with(keys);
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    error.code = goraku_yose_rules_new(deck.bytes, deck.length, NULL, NULL, &rules, &error);
    expect((error.code == 0) == (rules != NULL));
    goraku_rules_free(rules);
    free(deck.bytes);
    return error;
}

static void assert_accepted(const char *keys) {
    goraku_error error = try_keys(keys);
    ck_assert_msg(error.code == 0, "%s\n%s", keys, error.message);
}

static void assert_place(const goraku_error *error, const char *keys) {
    int line = 6;
    int column = 1;
    for (const char *at = keys; *at != '^'; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xC0) != 0x80);
    }
    ck_assert_msg(error->code == GORAKU_ERROR_DECK && error->line == line &&
                      error->column == column,
                  "%s\n%d:%d: %s", keys, error->line, error->column, error->message);
}

static void assert_suggested(const goraku_error *error, const char *keys) {
    const char *start = strchr(keys, '{') + 1;
    struct prose spelling = {0};
    append_bytes(&spelling, start, strcspn(start, "}"));
    ck_assert_msg(strstr(error->message, spelling.bytes) &&
                      strstr(error->message_ja, spelling.bytes),
                  "'%s' is not in\n%s\n%s", spelling.bytes, error->message, error->message_ja);
    free(spelling.bytes);
}

static void assert_record_opens(const char *keys) {
    struct prose deck = deck_with(keys);
    struct prose record = {0};
    goraku_rules *rules = NULL;
    append(&record, "goraku 1 yose\n%s", deck.bytes);
    goraku_state_free(state_of(record.bytes));
    assert_ok(goraku_yose_rules_restore(deck.bytes, deck.length, NULL, NULL, &rules, NULL));
    goraku_rules_free(rules);
    free(record.bytes);
    free(deck.bytes);
}

/* Each is a wording with ^ at its fault, and then what it may have meant, with the spelling that
 * the refusal must offer in { }. */
static void assert_traps(const char *const traps[][4], int count) {
    for (int i = 0; i < count; i++) {
        goraku_error error = try_keys(traps[i][0]);
        assert_place(&error, traps[i][0]);
        assert_record_opens(traps[i][0]);
        for (int meaning = 1; meaning < 4 && traps[i][meaning]; meaning++) {
            assert_suggested(&error, traps[i][meaning]);
            assert_accepted(traps[i][meaning]);
        }
    }
}

START_TEST(it_is_refused_where_two_cards_could_be_meant) {
    static const char *const traps[][4] = {
        {WHEN("you hire this") "reveal 1, if ^it is music then take it",
         WHEN("you hire this") "reveal 1, if {this} is music then give this",
         WHEN(
             "you hire this") "{reveal 1 and choose a revealed card}, if it is music then take it"},
        {WHEN("they raise") "reveal 1, if revealed music then ^take it",
         WHEN("they raise") "{choose it and reveal 1}, if revealed music then take it"},
        {WHEN("they hire") "coins equal to ^its cost\ntrigger.pays = discard a story card",
         WHEN("they hire") "coins equal to its cost\ntrigger.pays = {choose it and discard a story "
                           "card}",
         WHEN("they hire") "coins equal to its cost\ntrigger.pays = {choose a story card}, discard "
                           "it"},
        {WHEN("they hire") "(may discard outermost), ^copy it"},
        {WHEN("they hire") "either nothing or reveal 1 and take a card costing ^its cost"},
        {WHEN("they hire") "discard this, coins equal to ^cost of it",
         WHEN("they hire") "discard this, coins equal to cost of {this}"},
        {SHOW "choose their card, reveal 1, ^take it",
         SHOW "choose their card, {choose it and reveal 1}, take it"},
        {SHOW "reveal 2, if ^it is story then 1 point",
         SHOW "reveal 2, {choose a revealed card}, if it is story then 1 point",
         SHOW "reveal 2, if {top discard} is story then 1 point",
         SHOW "reveal 2, take all {revealed cards}"},
        {SHOW "discard up to 2 cards, coins equal to ^its cost"},
        {SHOW "choose 1 to 3, take 2, ^that many points"},
        {WHEN("they raise") "take ^that many\ntrigger.pays = 1 coin"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(coins_are_refused_on_a_card_that_has_left_them_behind) {
    static const char *const traps[][4] = {
        {SHOW "hire a card for 2 less, ^return all from it",
         SHOW "{choose a card in row, take all from it, hire it}"},
        {SHOW "discard outermost, coins equal to ^coins on it"},
        {SHOW "choose a card in row, take it, if ^coins on it > 1 then 1 point"},
        {SHOW "may take innermost and ^put 1 on it"},
        {WHEN("they raise") "coins equal to ^coins on it",
         WHEN("they raise") "coins equal to {that many}",
         WHEN("they raise") "coins equal to coins on {outermost}"},
        {WHEN("anyone hires") "^take all from it"},
        {WHEN("you hire this") "^take all from this"},
        {SHOW "^take all from this", SHOW "take all from this\n" WHEN("refill") "{put 1 on this}",
         WHEN("{you hire this}") "that many coins"},
        {"passive = raise 1 per ^coins on this"},
        {"passive = bonus 1 per ^coins on it"},
        {WHEN("you show") "coins equal to ^coins on it"},
        {SHOW "choose their card, ^take all from it"},
        {WHEN("you hire") "1 point\ntrigger.needs = 2 ^coins on it"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(a_need_that_asks_for_nothing_is_refused) {
    static const char *const traps[][4] = {
        {SHOW "if ^you have 0 coins then 2 points", SHOW "if you have {max 0 coins} then 2 points"},
        {NEEDS "1 music or ^0 cards in row", NEEDS "1 music or {max 0 cards in row}"},
        {NEEDS "not ^they have 0 story"},
        {"passive = if ^0銭 then raise 1"},
        {NEEDS "^story、story", NEEDS "{2 story}"},
        {NEEDS "^a story card and another story card"},
        {NEEDS "2 story, 1 music, ^(1 story)", NEEDS "{3 story}, 1 music"},
        {NEEDS "1 s, ^1 story", NEEDS "1 s, {2 story}"},
        {NEEDS "1 story, ^another card"},
        {NEEDS "^1 show this round, 1 show this round", NEEDS "{2 show this round}"},
        {NEEDS "^2 coins, 3 coins", NEEDS "{5 coins}"},
        {SHOW "if ^they have story and they have story then 1 point"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(words_that_seem_to_reach_past_a_comma_are_refused) {
    static const char *const traps[][4] = {
        {"passive = they surcharge 1, ^raise 1 less",
         "passive = they surcharge 1, {they raise 1 less}",
         "passive = they surcharge 1, {you raise 1 less}"},
        {"passive = if round 2 then they bonus 1, if round 3 then ^surcharge 1"},
        {SHOW "they discard a card, ^lose 1 coin", SHOW "they discard a card, {they lose 1 coin}",
         SHOW "they discard a card, {you lose 1 coin}"},
        {SHOW "opponent gains 1 coin, ^1 point", SHOW "opponent gains 1 coin, {they gain 1 point}",
         SHOW "opponent gains 1 coin, {you gain 1 point}"},
        {SHOW "they discard a card, if it is story then ^lose 1 point"},
        {PAYS "they discard a card, ^2 coins", PAYS "they discard a card, {you pay 2 coins}"},
        {NEEDS "they have 5 coins, ^2 story", NEEDS "they have 5 coins, {they have 2 story}",
         NEEDS "they have 5 coins, {you have 2 story}"},
        {NEEDS "they have 5 coins, not ^story", NEEDS "they have 5 coins, not {you have story}"},
        {NEEDS "they have 5 coins, (^1 story or 2 points)"},
        {NEEDS "no story, ^music", NEEDS "no story, {1 music}", NEEDS "{no story or music}"},
        {SHOW "lose 1 point, ^2 coins", SHOW "lose 1 point, {gain 2 coins}",
         SHOW "lose 1 point, {lose 2 coins}"},
        {SHOW "may discard a music, ^2 points", SHOW "{may (discard a music, 2 points)}",
         SHOW "{(may discard a music), 2 points}"},
        {SHOW "you may pay 2 to gain 1 point, ^act again",
         SHOW "{may (pay 2 to gain 1 point, act again)}",
         SHOW "{(you may pay 2 to gain 1 point), act again}"},
        {SHOW "may choose their card, take it, ^1 point",
         SHOW "{may (choose their card, take it, 1 point)}",
         SHOW "{(may choose their card, take it), 1 point}"},
        {SHOW "may reveal 1, ^if it is story then take it else 2 coins"},
        {SHOW "may discard a card, ^1 point plus 1 per that many"},
        {SHOW "either 2 coins or pay 2, ^1 point", SHOW "either 2 coins {or (pay 2, 1 point)}",
         SHOW "{(either 2 coins or pay 2), 1 point}"},
        {SHOW "1 coin and may pay 1, ^if story then swap"},
        {WHEN("they raise") "may pay 2, ^take it"},
        {NEEDS "story, ^music or staff", NEEDS "{story or music or staff}",
         NEEDS "{story, (music or staff)}"},
        {NEEDS "a story card, ^a music card or a staff card",
         NEEDS "{a story card or a music card or a staff card}",
         NEEDS "{a story card, (a music card or a staff card)}"},
        {NEEDS "2 story, ^5 coins or 1 point"},
        {SHOW "if (round 1, ^round 2 or round 3) then 1 point"},
        {NEEDS "business, ^main-show", NEEDS "{business or main-show}"},
        {NEEDS "exactly 1 story, ^exactly 3 story", NEEDS "{exactly 1 story or exactly 3 story}"},
        {WHEN("they hire") "1 coin\ntrigger.needs = it is story, ^it is staff"},
        {NEEDS "round 2, ^round 3", NEEDS "{round 2 or round 3}"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(a_price_that_need_not_be_paid_is_refused) {
    static const char *const traps[][4] = {
        {USE "^discard a music card and gain 1 point", USE "{discard a music card to gain 1 point}",
         USE "{(discard a music card)} and gain 1 point"},
        {USE "^discard a card and 1 point plus 1 per that many"},
        {SHOW "^give a card, take their card", SHOW "{give a card to take their card}"},
        {SHOW "^discard a story card and discard a music card to gain 2 points"},
        {SHOW "if 1 story then ^discard 2 story and act again"},
        {SHOW "may 1 point and ^discard a card", SHOW "may {discard a card to gain 1 point}"},
        {USE "^lose 2 coins and gain 1 point", USE "{pay 2 coins} and gain 1 point",
         USE "{(lose 2 coins)} and gain 1 point"},
        {SHOW "either nothing or ^give 1 point and gain 5 coins",
         SHOW "either nothing or {pay them 1 point} and gain 5 coins"},
        {SHOW "2 points, ^pay 3", SHOW "{pay 3 to gain 2 points}", SHOW "2 points, {lose} 3 coins"},
        {SHOW "put 2 on this\n" USE "^return 2 from this, 1 point",
         SHOW "put 2 on this\n" USE "{if coins on this >= 2 then} (return 2 from this, 1 point)"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(a_cost_that_could_be_paid_by_half_is_refused) {
    static const char *const traps[][4] = {
        {PAYS "discard a music card, ^discard a drummers card", PAYS "{discard 2 cards}"},
        {PAYS "^hire 2 cards", PAYS "hire {up to} 2 cards"},
        {USE "1 coin, pay 2, ^pay them 3, 1 point",
         USE "1 coin, {may} (pay 2, pay them 3, 1 point)"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(a_deck_whose_moves_take_too_long_to_work_out_is_refused) {
    struct prose deck = read_file(TEST_CASES "/deck-costly-checks.ini");
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    ck_assert_int_eq(goraku_yose_rules_new(deck.bytes, deck.length, NULL, NULL, &rules, &error),
                     GORAKU_ERROR_LIMIT);
    ck_assert_msg(error.line > 4 && strstr(error.message, "250000 steps"), "%s", error.message);
    free(deck.bytes);
}
END_TEST

START_TEST(a_plural_with_no_number_is_refused) {
    static const char *const traps[][4] = {
        {SHOW "discard ^their story cards", SHOW "discard {1 their story cards}",
         SHOW "discard {all} their story cards", SHOW "discard {any number of} their story cards"},
        {SHOW "reveal 3, take ^the revealed cards", SHOW "reveal 3, take {all} the revealed cards"},
        {SHOW "hire ^cards costing 1 for free", SHOW "hire {up to 2} cards costing 1 for free"},
        {PAYS "give ^drummers"},
        {SHOW "choose ^cards in row, take it"},
        {SHOW "take ^coins from row", SHOW "take {all coins} from row",
         SHOW "take {coins equal to your coins} from row"},
        {SHOW "take ^the coins on outermost", SHOW "take {coins equal to the coins on outermost}",
         SHOW "{take all from} outermost"},
        {SHOW "take 1 coin per ^story from them", SHOW "take 1 coin per {(story from them)}",
         SHOW "take 1 coin per {(story) from} them"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(a_word_whose_reach_is_in_doubt_is_refused) {
    static const char *const traps[][4] = {
        {SHOW "if music then 1 point, ^2 coins", SHOW "if music then {(1 point, 2 coins)}",
         SHOW "{(if music then 1 point), 2 coins}"},
        {"passive = if round 3 then bonus 1, ^discount 1",
         "passive = if round 3 then bonus 1, {if round 3 then discount 1}"},
        {SHOW "if story then 1 point and ^if music then 1 coin",
         SHOW "if story then 1 point and {(if music then 1 coin)}"},
        {SHOW "they either lose 1 point or ^2 coins",
         SHOW "they either lose 1 point or {lose 2 coins}",
         SHOW "they either lose 1 point or {gain 2 coins}"},
        {PAYS "either pay 2 coins or ^1 point", PAYS "either pay 2 coins or {pay 1 point}"},
        {SHOW "either pay 2 or discard a card to ^gain 1 point",
         SHOW "{either pay 2 or discard a card, gain 1 point}",
         SHOW "either pay 2 or {(discard a card to gain 1 point)}"},
        {NEEDS "^1 story and 1 music or 1 staff", NEEDS "{(1 story and 1 music)} or 1 staff"},
        {SHOW "2 points per story up to ^3", SHOW "2 points per story {up to 3 points}",
         SHOW "2 points {per (story up to 3)}"},
        {"passive = raise 1 plus 1 per music up to ^2",
         "passive = raise 1 plus 1 per music {up to 2 coins}",
         "passive = raise 1 plus 1 {per (music up to 2)}"},
        {"passive = bonus 1 story up to ^2"},
        {SHOW "2 coins per story plus ^music", SHOW "2 coins {per (story plus music)}",
         SHOW "2 coins per story {plus 1 per music}"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(cards_that_seem_to_be_those_just_spoken_of_are_refused) {
    static const char *const traps[][4] = {
        {SHOW "reveal 3, 1 point per ^story", SHOW "reveal 3, 1 point per {revealed} story",
         SHOW "reveal 3, 1 point per {your} story"},
        {SHOW "reveal 2, take ^a story card", SHOW "reveal 2, take a {revealed} story card",
         SHOW "reveal 2, take {their} story card"},
        {SHOW "reveal 1, if ^music then take it"},
        {SHOW "discard all cards in row, 1 coin per ^card",
         SHOW "discard all cards in row, 1 coin per {that many}",
         SHOW "discard all cards in row, 1 coin per {your card}"},
        {SHOW "discard outermost, ^discard second", SHOW "{discard second, discard outermost}"}};
    assert_traps(traps, COUNT(traps));
}
END_TEST

START_TEST(a_wording_that_plays_as_it_reads_is_accepted) {
    static const char *const cards[] = {
        SHOW "reveal 1, if it is story then take it else 2 coins",
        WHEN("they raise") "if it is music then take it and reveal 1",
        WHEN("they raise") "either reveal 1 or take it",
        WHEN("they raise") "take it\ntrigger.pays = discard a card",
        WHEN("you would discard") "cancel, rest it\ntrigger.pays = discard a staff card",
        WHEN("they show") "discard this, if it is story then 1 point",
        WHEN("they raise") "take 2, that many points",
        WHEN("you hire this") "put 3 on this, take 1 from this",
        SHOW "give it\nshow.pays = choose a card, take their card costing its cost or less",
        SHOW "choose a card in row, if it is story then take it else take all from it",
        SHOW "choose 1 to 3, pay that many, that many points",
        SHOW "hire outermost, take all from outermost",
        "passive = raise 1 per coins on it",
        NEEDS "exactly 0 coins, no story, max 0 music, 0 staff or less, at least 0 points",
        NEEDS "music, drummers",
        NEEDS "1 s, 2 story, 3 cards, max 2 story, they have 1 story",
        NEEDS "4 coins, story or music",
        NEEDS "1 story, 1 music or staff",
        NEEDS "2 story, music",
        NEEDS "(they have 5 coins), 2 story",
        "passive = they surcharge 1 music, if round 3 then bonus 1",
        "passive = raise 1, they raise 1 less, counts as story",
        SHOW "they (discard a card, lose 1 coin), 1 point",
        SHOW "they discard a card, if it is story then 1 point",
        SHOW "may discard a card, 2 coins per that many",
        SHOW "may reveal 1, take it",
        SHOW "may swap, may hire a card",
        SHOW "they lose 1 point, take 1 from them",
        SHOW "they gain 2 coins, take their card",
        SHOW "they gain 1 coin, discard outermost",
        SHOW "they choose a card, discard it",
        SHOW "lose all coins, 3 points",
        SHOW "discard all staff cards, 1 point per music",
        SHOW "choose their card, take all from it\n" WHEN("refill") "put 1 on this",
        "passive = discount 1 this per coins on this",
        NEEDS "they have 5 coins, fewer points than them",
        NEEDS "max 1 story, music",
        NEEDS "they have 5 coins, (you have story or music)",
        NEEDS "outermost is music, outermost is drummers",
        USE "copy top discard\nuse.pays = discard this",
        SHOW "take 2 coins, 1 point",
        SHOW "if story then 1 point, if music then 1 point else 1 coin, act again",
        SHOW "either pay 3 and 1 point or pay 6 and 2 points, 1 coin",
        SHOW "either take 2 or 1 point",
        SHOW "2 coins per story up to 6, 1 point per story minus their story up to 2",
        SHOW "take half of their coins plus 1 up to 3",
        SHOW "reveal 1, if it is story then 1 point per music",
        SHOW "reveal 1, if they have story then 1 coin",
        SHOW "choose 1 to 3, that many coins, take 2, that many points",
        SHOW "reveal 2, if top discard is story then 1 point per music",
        SHOW "3 coins, pay them 1",
        SHOW "discard outermost, discard outermost",
        NEEDS "story and music or staff",
        SHOW "lose 1 point and gain 5 coins",
        SHOW "2 points and discard a card",
        SHOW "discard their card and gain 1 point",
        SHOW "discard up to 2 cards, 2 coins per that many",
        SHOW "discard a card, coins equal to its cost",
        SHOW "discard a card, they discard a card",
        SHOW "if music then discard a music card and gain 1 point",
        USE "discard a card and gain 1 point\nuse.needs = 1 story",
        USE "discard this and gain 1 point",
        SHOW "discard their story card, take 2 story cards from discards",
        SHOW "reveal 1, take revealed cards",
        SHOW "take their coins, take 1 coin per story in row"};
    for (int i = 0; i < COUNT(cards); i++) {
        assert_accepted(cards[i]);
    }
}
END_TEST

START_TEST(a_refusal_of_long_words_still_ends_in_its_advice) {
#define LONG "discard a story or music or staff card with a show costing 3 or less"
    goraku_error error = try_keys(SHOW "may " LONG " and " LONG ", " LONG);
    ck_assert_msg(strstr(error.message, "...), ") && strstr(error.message_ja, "と書きます"), "%s",
                  error.message);
}
END_TEST

START_TEST(random_decks_are_of_both_sorts_and_records_take_them_all) {
    int refused = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct choices choices = choices_from_seed(seed);
        struct prose deck = {0};
        struct prose record = {0};
        goraku_rules *rules = NULL;
        goraku_error error = {.size = sizeof error};
        choose_deck(&choices, &deck);
        if (goraku_yose_rules_new(deck.bytes, deck.length, NULL, NULL, &rules, &error) < 0) {
            expect(error.line > 4 && error.column > 1 && !strchr(error.message, '%') &&
                   !strchr(error.message_ja, '%'));
            refused++;
        }
        append(&record, "goraku 1 yose\n");
        append_bytes(&record, deck.bytes, deck.length);
        goraku_state_free(state_of(record.bytes));
        goraku_rules_free(rules);
        free(record.bytes);
        free(deck.bytes);
    }
    ck_assert(refused > 20 && refused < 180);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "yose_misleading", it_is_refused_where_two_cards_could_be_meant,
        coins_are_refused_on_a_card_that_has_left_them_behind,
        a_need_that_asks_for_nothing_is_refused, words_that_seem_to_reach_past_a_comma_are_refused,
        a_price_that_need_not_be_paid_is_refused, a_cost_that_could_be_paid_by_half_is_refused,
        a_deck_whose_moves_take_too_long_to_work_out_is_refused, a_plural_with_no_number_is_refused,
        a_word_whose_reach_is_in_doubt_is_refused,
        cards_that_seem_to_be_those_just_spoken_of_are_refused,
        a_wording_that_plays_as_it_reads_is_accepted,
        a_refusal_of_long_words_still_ends_in_its_advice,
        random_decks_are_of_both_sorts_and_records_take_them_all);
}
