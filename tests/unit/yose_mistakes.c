/* What someone who types a deck of format 2 is told of a mistake. */
#include "prose.h"
#include "yose_support.h"

#include <stdlib.h>
#include <string.h>

/* The keys of the card start at line 7. */
#define CARD(keys)                                                                                 \
    DECK_2_HEAD "[card c]\ncost = 1\ncopies = 2\n" keys "\n[card m]\ncost = 1\ntags = music\n"
#define SHOW(effects) CARD("show.gives = " effects)
#define WHEN(moment) CARD("trigger.when = " moment "\ntrigger.gives = 1 coin")
#define NEEDS(conditions) CARD("show.needs = " conditions "\nshow.gives = 1 coin")

static goraku_error try_deck(const char *deck) {
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    error.code = goraku_yose_rules_new(deck, strlen(deck), NULL, NULL, &rules, &error);
    expect((error.code == 0) == (rules != NULL));
    goraku_rules_free(rules);
    return error;
}

START_TEST(a_mistake_is_refused_with_its_place_and_what_was_expected) {
    static const struct {
        const char *deck;
        int line, column;
        const char *message;
    } cases[] = {
        {SHOW("1 piont"), 7, 16, "'points' or 'coins', found 'piont': did you mean 'point'?"},
        {SHOW("if musci then 1 point"), 7, 17, "did you mean 'music'?"},
        {SHOW("ｉｆ　ｍｕｓｉｃ　ｔｈａｎ"), 7, 23, "did you mean 'then'?"},
        {SHOW("discard the outermots"), 7, 26, "did you mean 'outermost'?"},
        {SHOW("discard a card with a fun"), 7, 36, "did you mean 'fan'?"},
        {SHOW("act agian"), 7, 18, "did you mean 'again'?"},
        {SHOW("if music 1 point"), 7, 23, "expected 'then', found '1'"},
        {SHOW("if music then 1 point, else 2 coins"), 7, 37, "no comma"},
        {SHOW("1 point per music, up to 3 points"), 7, 33, "'up to' goes on from the words before"},
        {CARD("passive = raise 1, per music"), 7, 20, "no comma"},
        {SHOW("discard a c card or a music card"), 7, 31, "written 'c or music'"},
        {SHOW("either discard a c or a music card"), 7, 33, "written 'c or music'"},
        {WHEN("you hire a c card or music card"), 7, 34, "written 'c or music'"},
        {CARD("tags = 話芸。\n[card d]\ncost = 1\ntags = 話芸"), 7, 8, "stray mark"},
        {CARD("tags = 話芸。\n[card d]\ncost = 1\nshow.gives = 1点 per 話芸"), 7, 8,
         "'話芸。' has a stray mark, and so is not the '話芸' of line 10"},
        {SHOW("1点。2銭。"), 7, 16, "join its parts with a comma"},
        {SHOW("act again. 2 coins"), 7, 23, "join its parts with a comma"},
        {SHOW("1 point if music"), 7, 22, "a condition comes first"},
        {SHOW("either 1 point"), 7, 28, "expected 'or'"},
        {SHOW("1 point or 4 coins"), 7, 22, "'either A or B'"},
        {SHOW("lose 1 point and 2 coins"), 7, 31, "a verb of its own"},
        {SHOW("pay 1 point and 2 coins"), 7, 30, "a verb of its own"},
        {SHOW("they discard a card and gain 2 coins"), 7, 38, "put 'you' or 'they'"},
        {SHOW("1 coin to gain 1 point"), 7, 24, "follows a cost"},
        {SHOW("1 point per c and music"), 7, 32, "joined with 'or'"},
        {SHOW("1 point per story"), 7, 26, "no card's id or tag"},
        {SHOW("hire a card for 1"), 7, 31, "expected 'less'"},
        {SHOW("choose 0 to 3"), 7, 21, "from 1 to 20 for 'choose'"},
        {NEEDS("no c and music"), 7, 23, "a new condition"},
        {NEEDS("outermost is c and music"), 7, 33, "a new condition"},
        {NEEDS("they have 2 coins or 3 points"), 7, 35, "say whose"},
        {CARD("passive = discount 1 c and music"), 7, 24, "with 'or'"},
        {SHOW("may"), 7, 17, "expected an effect"},
        {SHOW("(1 point, 2 coins"), 7, 31, "expected a comma or ')'"},
        {SHOW("1 point)"), 7, 21, "found ')'"},
        {SHOW("1 point per 「music」"), 7, 26, "write words bare"},
        {SHOW("1 point per shows"), 7, 31, "'this turn' or 'this round'"},
        {SHOW("1 point per 0 music"), 7, 26, "from 1 to 20"},
        {SHOW("1 point plus 1 coin"), 7, 29, "do not add up"},
        {SHOW("take half of their points"), 7, 33, "'points equal to'"},
        {SHOW("gain all coins"), 7, 23, "give a number"},
        {SHOW("give you 2"), 7, 19, "the same player"},
        {SHOW("they copy top discard"), 7, 19, "only the card's owner"},
        {SHOW("put 1 point on this"), 7, 29, "only coins"},
        {SHOW("pay 1 onto row"), 7, 25, "one card"},
        {SHOW("discard it"), 7, 22, "no card has been chosen"},
        {SHOW("take its cost"), 7, 19, "no card has been chosen"},
        {SHOW("1 point per that many"), 7, 26, "no number has been chosen"},
        {SHOW("discard a card in deck"), 7, 32, "not chosen or moved"},
        {SHOW("discard a card in discards"), 7, 32, "already where"},
        {SHOW("choose 2 cards"), 7, 21, "picks one card"},
        {SHOW("choose 3 to 1"), 7, 26, "from 3 to 20"},
        {SHOW("reveal 4"), 7, 21, "from 1 to 3"},
        {SHOW("swap this with outermost"), 7, 19, "only cards in the row"},
        {SHOW("cancel"), 7, 14, "only a trigger"},
        {SHOW("1 coin\nshow.pays = discard this"), 8, 21, "its own card already"},
        {SHOW("1 coin\nshow.pays = reveal 1"), 8, 13, "expected a cost"},
        {SHOW("1 coin\nshow.when = as-action"), 8, 13, "any, business or main-show"},
        {SHOW("1 coin\nshow.once = tern"), 8, 13, "did you mean 'turn'?"},
        {NEEDS("more music"), 7, 24, "expected 'than'"},
        {NEEDS("coins => 3"), 7, 21, "found '>'"},
        {NEEDS("coins ≧ 3"), 7, 20, "one of < <= = >= >"},
        {WHEN("you hier"), 7, 20, "did you mean 'hire'?"},
        {WHEN("hire"), 7, 16, "such as 'you hire'"},
        {WHEN("they hire this"), 7, 26, "is 'you'"},
        {WHEN("refill music"), 7, 23, "the end of the line"},
        {CARD("trigger.gives = 1 coin"), 7, 1, "needs 'trigger.when'"},
        {CARD("trigger2.when = refill"), 7, 1, "needs 'trigger2.gives'"},
        {CARD("triger.when = refill"), 7, 1, "did you mean 'trigger.when'?"},
        {CARD("passive = if round 3 bonus 1"), 7, 22, "expected 'then'"},
        {DECK_HEAD "[card c]\ncost = 1\nshow.gives = may 1 point", 6, 14, "'format = 2'"},
        {DECK_HEAD "[card c]\ncost = 1\nshow.gives = 1 coin, take 2 coins", 6, 29, "'coins' here"},
        {DECK_HEAD "[card c]\ncost = 1\nuse.once = round\nuse.gives = swap", 6, 12, "format = 2"},
        {DECK_HEAD "[card c]\ncost = 1\nshow.gives = swap\nshow.when = any", 7, 1, "format = 2"},
        {DECK_HEAD "[card c]\ncost = 1\ntrigger.when = refill\ntrigger.gives = swap", 6, 1,
         "format = 2"}};
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_error error = try_deck(cases[i].deck);
        ck_assert_msg(goraku_error_kind(error.code) == GORAKU_KIND_TEXT &&
                          error.line == cases[i].line && error.column == cases[i].column &&
                          strstr(error.message, cases[i].message),
                      "%d:%d: %s in\n%s", error.line, error.column, error.message, cases[i].deck);
        ck_assert_str_ne(goraku_error_message(&error, "ja"), error.message);
    }
}
END_TEST

/* ---- Limits ---- */

/* A deck that is `head`, then `part` some number of times, and then `tail`. Each time, a part's
 * `#` is its number. */
struct limit {
    const char *head, *part, *tail;
    int most;
    const char *message;
};

static goraku_error try_parts(struct limit limit, int count) {
    struct prose deck = {0};
    append(&deck, DECK_2_HEAD "[card c]\ncost = 0\n%s", limit.head);
    for (int i = 0; i < count; i++) {
        int before = (int)strcspn(limit.part, "#");
        append(&deck, "%.*s", before, limit.part);
        if (limit.part[before]) {
            append(&deck, "%d%s", i, limit.part + before + 1);
        }
    }
    append(&deck, "%s", limit.tail);
    goraku_error error = try_deck(deck.bytes);
    free(deck.bytes);
    return error;
}

START_TEST(a_deck_may_reach_each_limit_and_not_pass_it) {
#define KIND "\n[card k#]\ncost = 0\n"
#define TRIGGER(key) key ".when = refill\n" key ".gives = 1 coin\n"
#define EIGHT_COINS "(1 coin, 1 coin, 1 coin, 1 coin, 1 coin, 1 coin, 1 coin, 1 coin)"
    static const struct limit limits[] = {
        {"show.gives = choose a card", KIND, "", 20, "at most 21 kinds"},
        {"show.gives = either 1 coin or choose a card", KIND, "", 20, "at most 21 kinds"},
        {"show.gives = may 1 coin", KIND, "", 30, "at most 31 kinds"},
        {"show.gives = choose 1 to 5", KIND, "", 28, "at most 29 kinds"},
        {"show.gives = ", "1 coin,", "", 8, "8 items"},
        {"show.gives = either 1 coin", " or 1 coin", "", 7, "8 items"},
        {"show.gives = 1 coin\nshow.needs = no c", " and no c", "", 7, "8 items"},
        {"tags = t0, t1, t2, t3\nshow.gives = 1 coin per c", " or t#", "", 3, "4 ids or tags"},
        {"show.gives = ", "may ", "1 coin", 11, "12 deep"},
        {"show.gives = 1 coin", " plus 1", "", 11, "12 deep"},
        {"show.gives = ", EIGHT_COINS " and " EIGHT_COINS ",", "", 7, "250 parts"},
        {"", KIND TRIGGER("trigger") TRIGGER("trigger2") TRIGGER("trigger3") TRIGGER("trigger4"),
         "", 16, "64 triggers"},
        {"",
         KIND TRIGGER("trigger") TRIGGER("trigger2") "trigger.once = game\ntrigger2.once = game\n"
                                                     "show.once = game\nshow.gives = 1 coin\n",
         "", 21, "64 shows, abilities and triggers"},
        {"", KIND "use.gives = put 1 on this", "", 8, "8 kinds"}};
    for (int i = 0; i < COUNT(limits); i++) {
        goraku_error error = try_parts(limits[i], limits[i].most);
        ck_assert_msg(error.code == 0, "%s: %s", limits[i].message, error.message);
        error = try_parts(limits[i], limits[i].most + 1);
        ck_assert_msg(error.code == GORAKU_ERROR_LIMIT && error.line > 0 &&
                          strstr(error.message, limits[i].message),
                      "%s: %s", limits[i].message, error.message);
    }
}
END_TEST

/* ---- Warnings ---- */

static struct prose warnings_of(const char *deck, const char *language) {
    struct prose text = {0};
    goraku_rules *rules = NULL;
    assert_ok(goraku_yose_rules_new(deck, strlen(deck), NULL, NULL, &rules, NULL));
    APPEND_CALL(&text, goraku_yose_card_text, rules, 1, GORAKU_YOSE_TEXT_WARNINGS, language);
    goraku_rules_free(rules);
    return text;
}

START_TEST(what_can_never_happen_is_warned_of_and_its_near_miss_is_not) {
    static const struct {
        const char *never, *barely, *warning;
    } cases[] = {
        {NEEDS("2 music"), NEEDS("1 music"),
         "Show: \"you have at least 2 music cards\" is never true."},
        {NEEDS("2 c"), NEEDS("2 c including this"), "is never true"},
        {NEEDS("round 4"), NEEDS("round 3"), "is never true"},
        {NEEDS("11 coins or 1 music"), NEEDS("10 coins or 1 music"), "11 coins\" is never"},
        {NEEDS("3 coins, max 2 coins"), NEEDS("3 coins, max 3 coins"), "ruled out by another need"},
        {SHOW("pay 11"), SHOW("pay 10"), "can never be paid"},
        {SHOW("1 point per 2 music"), SHOW("1 point per music"), "always comes to 0"},
        {SHOW("discard a card with a fan"), SHOW("discard a card with a show"), "never finds"},
        {SHOW("if round >= 1 then 1 point else 1 coin"),
         SHOW("if round >= 2 then 1 point else 1 coin"), "'otherwise' never happens"},
        {SHOW("swap\nshow.when = main-show"), SHOW("swap"), "does nothing in the Main Show"},
        {SHOW("if main-show then 1 point\nshow.when = business"), SHOW("if main-show then 1 point"),
         "is never true"},
        {CARD("text.ja = 2点を得る。"), CARD("text = Gain 2 points.\nshow.gives = 2 points"),
         "'text' but no rules"},
        {CARD("tags = 落語・色物"), CARD("tags = 落語、色物"), "is one tag"},
        {CARD("tags = 鳴物"), CARD("tags = 話芸"), "not the same tag"},
        {WHEN("you show music"), WHEN("you hire music"), "Trigger: "},
        {WHEN("you part with this"), WHEN("you part with this\nleaves = 0"), "never comes"},
        {CARD("passive = bonus 1 music"), CARD("passive = discount 1 music"), "never applies"},
        {CARD("use.pays = 11\nuse.gives = 1 point\nshow.gives = pay 12"),
         CARD("use.pays = 10\nuse.gives = 1 point"), "10 coins.\nUse: "},
        {DECK_2_HEAD "[card c]\ncost = 11\npassive = discount 1",
         DECK_2_HEAD "[card c]\ncost = 11\npassive = discount 1\ncopies = 2", "never be hired"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct prose english = warnings_of(cases[i].never, "en");
        struct prose japanese = warnings_of(cases[i].never, "ja");
        struct prose none = warnings_of(cases[i].barely, "en");
        ck_assert_msg(strstr(english.bytes, cases[i].warning), "case %d: %s", i, english.bytes);
        ck_assert_msg(strstr(japanese.bytes, "。") && !strstr(japanese.bytes, ": "), "case %d: %s",
                      i, japanese.bytes);
        ck_assert_str_eq(none.bytes, "");
        free(english.bytes);
        free(japanese.bytes);
        free(none.bytes);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_mistakes", a_mistake_is_refused_with_its_place_and_what_was_expected,
                    a_deck_may_reach_each_limit_and_not_pass_it,
                    what_can_never_happen_is_warned_of_and_its_near_miss_is_not);
}
