/* Yose's deck files. */
#include "yose_support.h"

#include <stdio.h>
#include <string.h>

static goraku_error try_deck(const char *deck) {
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    error.code = goraku_yose_rules_new(deck, strlen(deck), NULL, NULL, &rules, &error);
    ck_assert((error.code == 0) == (rules != NULL));
    goraku_rules_free(rules);
    return error;
}

static const char *text_of(const goraku_rules *rules, int card, const char *language) {
    static char text[1000];
    ck_assert_int_ge(
        goraku_yose_card_text(rules, card, GORAKU_YOSE_TEXT_PRINTED, language, text, sizeof text),
        0);
    return text;
}

START_TEST(a_card_has_what_its_keys_say_and_defaults_for_the_rest) {
    goraku_rules *rules =
        yose_rules("[card Full]\ncost = 7\ncopies = 3\ntags = b, 芸, b\nleaves = 2\n"
                   "passive = raise 1\nshow.gives = swap\nuse.gives = swap\n"
                   "use.pays = 1\nmeta.note = anything\n[card bare]\ncost = 0\n");
    goraku_yose_card facts = {.size = sizeof facts};
    assert_ok(goraku_yose_card_facts(rules, 1, &facts));
    ck_assert_mem_eq(&facts, (&(goraku_yose_card){sizeof facts, 3, 7, 1, 1, 1, 1, 2, 0}),
                     sizeof facts);
    assert_ok(goraku_yose_card_facts(rules, 2, &facts));
    ck_assert_mem_eq(&facts, (&(goraku_yose_card){sizeof facts, 1, 0, 0, 0, 0, 0, 0, 0}),
                     sizeof facts);
    ck_assert_int_eq(goraku_yose_kinds(rules), 2);
    ck_assert_str_eq(goraku_yose_card_id(rules, 1), "full");
    ck_assert_str_eq(goraku_yose_card_name(rules, 2, "ja"), "bare");
    ck_assert_str_eq(goraku_yose_card_tag(rules, 1, 1), "芸");
    ck_assert_ptr_null(goraku_yose_card_tag(rules, 1, 2));
    ck_assert_int_eq(goraku_yose_card_find(rules, "ＢＡＲＥ"), 2);
    ck_assert_int_eq(goraku_yose_card_find(rules, "b"), GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_int_eq(goraku_yose_card_find(rules, "\xff"), GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_str_eq(goraku_yose_deck_name(rules, "ja"), "Test");
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_name_is_the_closest_to_the_language_asked_for) {
    goraku_rules *rules = yose_rules(
        "[card a]\ncost = 0\nname = A # 1\nname.pt-BR = Br\nname.pt = Pt\nname.ja = あ\ntext.ja = "
        "文\n"
        "[card b]\ncost = 0\nname = 乙\nname.en = B\ntext = Words\n[card c]\ncost = 0\nname =\n");
    static const struct {
        int card;
        const char *language, *name;
    } cases[] = {{1, NULL, "A # 1"}, {1, "fr", "A # 1"}, {1, "ja_JP.UTF-8", "あ"},
                 {1, "pt_BR", "Br"}, {1, "pt_PT", "Pt"}, {2, NULL, "B"},
                 {2, "fr", "B"},     {2, "ja", "乙"},    {3, NULL, "c"}};
    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert_str_eq(goraku_yose_card_name(rules, cases[i].card, cases[i].language),
                         cases[i].name);
    }
    ck_assert_str_eq(text_of(rules, 1, "ja"), "文");
    ck_assert_str_eq(text_of(rules, 1, "en"), "");
    ck_assert_str_eq(text_of(rules, 2, "ja"), "Words");
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_deck_reads_alike_however_it_is_typed) {
    goraku_rules *clean =
        yose_rules("[card a]\ncost = 2\ntags = t, u\npassive = discount 1 t, bonus 2\nshow.gives = "
                   "1 point per "
                   "u, take 2\nshow.needs = max 3 coins, 1 t\nuse.gives = swap\nuse.once = yes\n");
    const char *const spellings[] = {
        "  [ CARD  A ] ; first\r\n\tCOST:2 # cheap\r\n\r\nTAGS=T,U,,\rPASSIVE=DISCOUNT 1 T,BONUS "
        "2,\n"
        "SHOW.GIVES=1 POINTS PER U,TAKE 2\nSHOW.NEEDS=MAX 3 COIN,1 "
        "T\nUSE.GIVES=SWAP\nUSE.ONCE=YES,",
        "［ｃａｒｄ　ａ］\nｃｏｓｔ＝２\nｔａｇｓ：ｔ、ｕ\npassive＝discount１ｔ，bonus２\n"
        "show．gives＝１point　per　ｕ、take２\nshow.needs=max3coins、1t\nuse.gives=swap\n"
        "use.once=yes\nuse.needs=\nuse.when = any"};
    char expected[1000];
    snprintf(expected, sizeof expected, "%s", text_of(clean, 1, NULL));
    for (int i = 0; i < COUNT(spellings); i++) {
        goraku_rules *typed = yose_rules(spellings[i]);
        ck_assert_str_eq(text_of(typed, 1, NULL), expected);
        goraku_rules_free(typed);
    }
    goraku_rules_free(clean);
}
END_TEST

START_TEST(a_record_carries_a_deck_from_its_first_section_with_plain_line_ends) {
    const char deck[] =
        "\xEF\xBB\xBF# [mine]\r\n[deck]\rformat = 1\r\nname = N\n[card a]\ncost = 0";
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    assert_ok(goraku_yose_rules_new(deck, sizeof deck - 1, "first = 2", NULL, &rules, NULL));
    assert_ok(goraku_state_new(rules, NULL, &state));
    ck_assert_str_eq(goraku_yose_deck_file(rules),
                     "# [mine]\n[deck]\nformat = 1\nname = N\n[card a]\ncost = 0\n");
    ck_assert_str_eq(
        written(goraku_state_open_view(state)),
        "goraku 1 yose\nfirst = 2\n[deck]\nformat = 1\nname = N\n[card a]\ncost = 0\n");
    goraku_state_free(state);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(the_built_in_deck_is_named_in_records_and_speaks_both_languages) {
    goraku_state *state = new_state("yose", NULL);
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    ck_assert_str_eq(written(goraku_state_open_view(state)), "goraku 1 yose\ndeck = edo-1\n");
    assert_ok(try_deck(goraku_yose_deck_file(rules)).code);
    for (int card = 1; card <= goraku_yose_kinds(rules); card++) {
        ck_assert_str_ne(goraku_yose_card_name(rules, card, "en"),
                         goraku_yose_card_id(rules, card));
        ck_assert_str_ne(goraku_yose_card_name(rules, card, "ja"),
                         goraku_yose_card_name(rules, card, "en"));
        ck_assert_ptr_null(strpbrk(text_of(rules, card, "ja"), "aeiou"));
        for (int i = 0; goraku_yose_card_tag(rules, card, i); i++) {
            ck_assert_ptr_null(strpbrk(goraku_yose_card_tag_name(rules, card, i, "ja"), "aeiou"));
        }
    }
    goraku_state_free(state);
}
END_TEST

/* Its own lines start at line 6. */
#define CARD(lines) DECK_HEAD "[card a]\ncost = 1\n" lines
#define DECK GORAKU_ERROR_DECK
#define SYNTAX GORAKU_ERROR_SYNTAX

START_TEST(a_fault_is_refused_with_its_place_and_its_word) {
    static const struct {
        const char *deck;
        int code, line, column;
        const char *message;
    } cases[] = {
        {"# nothing", DECK, 0, 0, "empty"},
        {"format = 1", SYNTAX, 1, 1, "[deck] first, found 'format'"},
        {"[card a]", SYNTAX, 1, 2, "[deck] first, found 'card"},
        {"[deck", SYNTAX, 1, 6, "']'"},
        {"[deck] x", SYNTAX, 1, 8, "'x'"},
        {"[deck]\nname = N\n[card a]", DECK, 1, 1, "format"},
        {"[deck]\nformat = 1\nname =", DECK, 1, 1, "'name'"},
        {"[deck]\nformat = 3\nnew = 1", GORAKU_ERROR_LATER_FORMAT, 2, 10, "format 3"},
        {"[deck]\nformat = one", DECK, 2, 10, "'one'"},
        {"[deck]\nformat = 1 2", SYNTAX, 2, 12, "'2'"},
        {DECK_HEAD, DECK, 1, 1, "at least one"},
        {DECK_HEAD "text = T", DECK, 4, 1, "unknown key 'text'"},
        {DECK_HEAD "[deck]", DECK, 4, 1, "twice"},
        {DECK_HEAD "[crad a]", DECK, 4, 2, "did you mean 'card'"},
        {DECK_HEAD "[]", SYNTAX, 4, 2, "section"},
        {DECK_HEAD "[card]", SYNTAX, 4, 6, "the card's id"},
        {DECK_HEAD "[card a b]", SYNTAX, 4, 9, "found 'b"},
        {DECK_HEAD "[card coin]", DECK, 4, 7, "'coin'"},
        {DECK_HEAD "[card a]\ncopies = 2", DECK, 4, 1, "'cost'"},
        {CARD("[card A]"), DECK, 6, 7, "'A' is given twice"},
        {CARD("COST = 2"), DECK, 6, 1, "'COST' is given twice"},
        {CARD("meta.a = 1\nmeta.A = 2"), DECK, 7, 1, "'meta.A' is given twice"},
        {CARD("leafs = 1"), DECK, 6, 1, "did you mean 'leaves'"},
        {CARD("name. = 1"), DECK, 6, 1, "did you mean 'name'"},
        {CARD("= 1"), SYNTAX, 6, 1, "a key"},
        {CARD("leaves 1"), SYNTAX, 6, 8, "'='"},
        {CARD("leaves = 21"), DECK, 6, 10, "0 to 20 for leaves, found '21'"},
        {CARD("leaves = -1"), DECK, 6, 10, "'-1'"},
        {CARD("leaves = 1 point"), SYNTAX, 6, 12, "'point'"},
        {CARD("copies = 0"), DECK, 6, 10, "1 to 20"},
        {CARD("name = a\tb"), SYNTAX, 6, 9, "control"},
        {CARD("tags = t u"), SYNTAX, 6, 10, "a comma"},
        {CARD("tags = t,:u"), SYNTAX, 6, 10, "a tag"},
        {CARD("tags = a."), DECK, 6, 8, "'a' and 'a.' differ by a stray mark"},
        {CARD("tags = 芸。\n[card 芸]"), DECK, 6, 8, "stray mark"},
        {CARD("tags = \"a\""), DECK, 6, 8, "stray mark"},
        {CARD("tags = 芸・a"), DECK, 6, 8, "stray mark"},
        {CARD("name.jp = 芸"), DECK, 6, 1, "did you mean 'ja'"},
        {CARD("tags = cards"), DECK, 6, 8, "'cards'"},
        {CARD("tags = 1,2,3,4,5,6,7,8,9"), GORAKU_ERROR_LIMIT, 6, 24, "8 items"},
        {CARD("show.pays = 1"), DECK, 6, 1, "'show.gives'"},
        {CARD("show.gives = swap\nuse.once = no"), DECK, 7, 1, "'use.gives'"},
        {CARD("use.when = main"), DECK, 6, 12, "main-show"},
        {CARD("use.once = true"), DECK, 6, 12, "no, yes"},
        {CARD("use.once ="), SYNTAX, 6, 11, "missing"},
        {CARD("show.gives ="), SYNTAX, 6, 13, "an effect"},
        {CARD("show.gives = point"), DECK, 6, 14, "'point'"},
        {CARD("show.gives = swop"), DECK, 6, 14, "did you mean 'swap'"},
        {CARD("show.gives = 1 piont"), DECK, 6, 16, "did you mean 'point'"},
        {CARD("show.gives = 1.5 points"), DECK, 6, 14, "'1.5'"},
        {CARD("show.gives = take"), SYNTAX, 6, 18, "something to count"},
        {CARD("show.gives = 1 point per"), SYNTAX, 6, 25, "an id, a tag"},
        {CARD("show.gives = 1 point per coin"), DECK, 6, 26, "format = 2"},
        {CARD("show.gives = swap swap"), SYNTAX, 6, 19, "a comma"},
        {CARD("show.gives = swap\nshow.needs = a"), DECK, 7, 14, "'a' here needs 'format = 2'"},
        {CARD("show.gives = swap\nshow.needs = 30 a"), DECK, 7, 14, "'30'"},
        {CARD("show.gives = swap\nshow.needs = max 1"), SYNTAX, 7, 19, "'coins'"},
        {CARD("tags = story\npassive = bonus 1 stroy"), DECK, 7, 19, "did you mean 'story'"},
        {CARD("passive = discont 1"), DECK, 6, 11, "did you mean 'discount'"},
        {CARD("passive = discount a"), DECK, 6, 20, "'a'"},
        {CARD("passive = raise 1 a"), SYNTAX, 6, 19, "a comma"},
        {CARD("use.gives = swap"), DECK, 6, 13, "pays nothing needs 'use.once = yes'"},
        {CARD("use.pays = 5\nuse.gives = 0 coins"), DECK, 7, 13, "use.once"},
        {CARD("use.pays = 5\nuse.gives = swap, take 1"), DECK, 7, 13, "use.once"}};
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_error error = try_deck(cases[i].deck);
        ck_assert_msg(
            error.code == cases[i].code && error.line == cases[i].line &&
                error.column == cases[i].column && strstr(error.message, cases[i].message),
            "case %d: %d at %d:%d: %s", i, error.code, error.line, error.column, error.message);
    }
}
END_TEST

/* A deck of `kinds` cards, each with a tag of its own, and then `more`. */
static const char *large_deck(int kinds, int copies, const char *more) {
    static char deck[4000];
    int length = snprintf(deck, sizeof deck, DECK_HEAD);
    for (int i = 0; i < kinds; i++) {
        length += snprintf(deck + length, sizeof deck - (size_t)length,
                           "[card c%d]\ncost = 0\ncopies = %d\ntags = t%d%s\n", i, copies, i,
                           i == kinds - 1 ? more : "");
    }
    return deck;
}

static void assert_limit(const char *deck, const char *limit) {
    goraku_error error = try_deck(deck);
    ck_assert_int_eq(error.code, GORAKU_ERROR_LIMIT);
    ck_assert_msg(strstr(error.message, limit), "%s", error.message);
}

START_TEST(a_deck_may_reach_each_limit_and_not_pass_it) {
    assert_ok(try_deck(large_deck(32, 2, ", t0")).code);
#define SIXTEEN "0123456789abcdef"
    assert_ok(try_deck(CARD("tags = " SIXTEEN SIXTEEN SIXTEEN SIXTEEN)).code);
    assert_limit(CARD("[card x" SIXTEEN SIXTEEN SIXTEEN SIXTEEN "]"), "64 bytes");
    assert_limit(large_deck(33, 1, ""), "32 kinds");
    assert_limit(large_deck(32, 1, ", c0"), "32 tags");
    assert_limit(large_deck(13, 5, ""), "64 cards");
    assert_limit(large_deck(16, 4, "\n[card last]\ncost = 0"), "64 cards");
}
END_TEST

START_TEST(a_deck_of_64_kib_is_read_alone_or_in_its_record) {
    enum { LIMIT = 65536 };
    static char record[LIMIT + 100];
    char *deck = record + snprintf(record, sizeof record, "goraku 1 yose\n");
    int length = snprintf(deck, LIMIT, CARD(""));
    for (int i = 0; length < LIMIT - 20; i++) {
        length += snprintf(deck + length, 20, "meta.%d=\n", i);
    }
    memset(deck + length, '#', (size_t)(LIMIT - length));
    assert_ok(try_deck(deck).code);
    deck[LIMIT] = '\n';
    assert_ok(try_deck(deck).code);
    goraku_state_free(state_of(record));
    deck[LIMIT] = '#';
    assert_limit(deck, "64 KiB");
    ck_assert_int_eq(refusal_of(record).code, GORAKU_ERROR_LIMIT);
}
END_TEST

START_TEST(moves_are_numbered_alike_for_every_deck) {
    ck_assert_int_eq(goraku_yose_move(GORAKU_YOSE_DONE, 0), 2);
    ck_assert_int_eq(goraku_yose_move(GORAKU_YOSE_SHOW, 1), 3);
    ck_assert_int_eq(goraku_yose_move(GORAKU_YOSE_USE, 1), 35);
    for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
        expect(goraku_yose_move(goraku_yose_move_kind(move), goraku_yose_move_card(move)) == move);
    }
    const int32_t refused[] = {goraku_yose_move(GORAKU_YOSE_HIRE, 1),
                               goraku_yose_move(GORAKU_YOSE_SHOW, 0),
                               goraku_yose_move(GORAKU_YOSE_USE, 33),
                               goraku_yose_move(-1, 0),
                               goraku_yose_move_kind(-1),
                               goraku_yose_move_kind(GORAKU_MAX_MOVES),
                               goraku_yose_move_card(-1),
                               goraku_yose_move_card(GORAKU_MAX_MOVES)};
    for (int i = 0; i < COUNT(refused); i++) {
        ck_assert_int_eq(refused[i], GORAKU_ERROR_ARGUMENT);
    }
}
END_TEST

START_TEST(a_card_a_seat_or_a_place_out_of_range_is_refused) {
    goraku_state *state = yose_game(FILLER(2), "draw x x");
    const goraku_view *view = goraku_state_open_view(state);
    const goraku_rules *rules = goraku_view_rules(view);
    goraku_yose_card facts = {.size = sizeof facts};
    for (int32_t high = 0; high < 2; high++) {
        int32_t card = high ? 2 : 0;
        int32_t seat = high ? 3 : 0;
        int32_t index = high ? 2 : -1;
        const int32_t codes[] = {goraku_yose_card_facts(rules, card, &facts),
                                 goraku_yose_card_text(rules, card, 0, NULL, NULL, 0),
                                 goraku_yose_card_text(rules, 1, high ? 7 : -1, NULL, NULL, 0),
                                 goraku_yose_coins(view, seat),
                                 goraku_yose_price(view, seat, 1),
                                 goraku_yose_price(view, 1, card),
                                 goraku_yose_row_coins(view, index),
                                 goraku_yose_troupe(view, seat, NULL, 0)};
        for (int i = 0; i < COUNT(codes); i++) {
            ck_assert_int_eq(codes[i], GORAKU_ERROR_ARGUMENT);
        }
        ck_assert_ptr_null(goraku_yose_card_id(rules, card));
        ck_assert_ptr_null(goraku_yose_card_name(rules, card, NULL));
        ck_assert_ptr_null(goraku_yose_card_tag_name(rules, card, 0, NULL));
        ck_assert_ptr_null(goraku_yose_card_tag_name(rules, 1, index, NULL));
    }
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "yose_deck", a_card_has_what_its_keys_say_and_defaults_for_the_rest,
        a_name_is_the_closest_to_the_language_asked_for, a_deck_reads_alike_however_it_is_typed,
        a_record_carries_a_deck_from_its_first_section_with_plain_line_ends,
        the_built_in_deck_is_named_in_records_and_speaks_both_languages,
        a_fault_is_refused_with_its_place_and_its_word, a_deck_may_reach_each_limit_and_not_pass_it,
        a_deck_of_64_kib_is_read_alone_or_in_its_record, moves_are_numbered_alike_for_every_deck,
        a_card_a_seat_or_a_place_out_of_range_is_refused);
}
