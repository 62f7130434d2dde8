/* Conditions in words. */
#include "yose/text/language/grammar.h"

#include <string.h>

/* A Japanese condition ends in its predicate, whose form says what comes next. */
enum predicate { BE_SO, BE_THERE, BE_LACKING, BE_MORE, BE_FEWER, PREDICATES };
enum mood { AS_STATEMENT, BEFORE_AND, AS_IF, AS_WHEN, MOODS };

static void end_in(struct yose_wording *to, enum predicate predicate, enum mood mood) {
    static const char *const forms[PREDICATES][MOODS] = {
        [BE_SO] = {"", "で", "なら", "のとき"},
        [BE_THERE] = {"ある", "あり", "あれば", "あるとき"},
        [BE_LACKING] = {"ない", "なく", "なければ", "ないとき"},
        [BE_MORE] = {"多い", "多く", "多ければ", "多いとき"},
        [BE_FEWER] = {"少ない", "少なく", "少なければ", "少ないとき"}};
    grk_yose_say(to, "", forms[predicate][mood]);
}

static const struct relation_phrases {
    struct grk_phrase of_amounts; /* the Japanese follows what is compared with */
    enum predicate predicate;
    struct grk_phrase of_number;
    const char *before_things, *before_player; /* as in "more coins than you" */
} relation_phrases[] = {
    [YOSE_LESS] =
        {{" is less than ", "より"}, BE_FEWER, {"fewer than ", "未満"}, "fewer ", " than "},
    [YOSE_EQUAL] =
        {{" equals ", "と同じ"}, BE_SO, {"exactly ", "ちょうど"}, "exactly as many ", " as "},
    [YOSE_LESS_OR_EQUAL] =
        {{" is at most ", "以下"}, BE_SO, {"at most ", "以下"}, "no more ", " than "},
    [YOSE_MORE] =
        {{" is more than ", "より"}, BE_MORE, {"more than ", "より多い"}, "more ", " than "},
    [YOSE_MORE_OR_EQUAL] = {
        {" is at least ", "以上"}, BE_SO, {"at least ", "以上"}, "at least as many ", " as "}};

/* ---- A count and a number ---- */

static int bound_of(const struct yose_wording *to, const struct yose_node *test) {
    return told_node(to, test->second)->number;
}

static bool asks_for_none(const struct yose_wording *to, const struct yose_node *test) {
    return bound_of(to, test) == 0 &&
           (test->relation == YOSE_LESS_OR_EQUAL || test->relation == YOSE_EQUAL);
}

static bool asks_for_any_card(const struct yose_wording *to, const struct yose_node *test) {
    return told_node(to, test->first)->kind == YOSE_AMOUNT_CARDS && bound_of(to, test) == 1 &&
           test->relation == YOSE_MORE_OR_EQUAL;
}

void grk_yose_tell_count_need(struct yose_wording *to, const struct yose_node *test) {
    const struct yose_node *count = told_node(to, test->first);
    const struct grk_phrase *bound = &relation_phrases[test->relation].of_number;
    int number = bound_of(to, test);
    bool is_none = asks_for_none(to, test);
    if (!to->is_japanese) {
        grk_writef(to->writer, is_none ? "no " : "%s%d ",
                   test->relation == YOSE_MORE_OR_EQUAL ? "" : bound->en, number);
    }
    grk_yose_tell_things(to, count, number != 1);
    if (to->is_japanese) {
        grk_writef(to->writer, is_none ? "なし" : "%d%s%s", number,
                   grk_yose_japanese_counter(count), bound->ja);
    }
}

/* Whether English can say it with "you have". */
static bool can_be_had(const struct yose_node *count) {
    return grk_yose_has_holder(count) && grk_yose_is_countable(count) &&
           (count->kind == YOSE_AMOUNT_CARDS || !counts_cards(count));
}

static void tell_holder(struct yose_wording *to, const struct yose_node *count) {
    grk_yose_say(to, grk_yose_holder_of(count) == to->reader ? "you have " : "your opponent has ",
                 "");
    grk_yose_say(to, grk_yose_english_deed(count), "");
}

/* What follows "you have" or "there are". */
static void tell_english_count(struct yose_wording *to, const struct yose_node *test) {
    const struct yose_node *count = told_node(to, test->first);
    to->is_holder_said = can_be_had(count);
    to->needs_article = asks_for_any_card(to, test);
    if (asks_for_none(to, test)) {
        grk_write(to->writer, "no ");
    } else if (!to->needs_article) {
        grk_writef(to->writer, "%s%d ", relation_phrases[test->relation].of_number.en,
                   bound_of(to, test));
    }
    grk_yose_tell_things(to, count, bound_of(to, test) != 1);
    to->is_holder_said = to->needs_article = false;
}

static void tell_japanese_count(struct yose_wording *to, const struct yose_node *test,
                                enum mood mood) {
    const struct yose_node *count = told_node(to, test->first);
    const struct relation_phrases *relation = &relation_phrases[test->relation];
    bool is_none = asks_for_none(to, test);
    bool is_lack = is_none && count->kind == YOSE_AMOUNT_CARDS;
    bool is_presence = test->relation == YOSE_MORE_OR_EQUAL;
    to->placing = count->kind == YOSE_AMOUNT_CARDS && (is_lack || is_presence) ? YOSE_PRESENT_IN
                                                                               : YOSE_LYING_IN;
    grk_yose_tell_things(to, count, true);
    to->placing = YOSE_LYING_IN;
    grk_write(to->writer, "が");
    if (!is_lack && !asks_for_any_card(to, test)) {
        bool is_exact = is_none || test->relation == YOSE_EQUAL;
        grk_writef(to->writer, "%s%d%s%s", is_exact && !is_none ? relation->of_number.ja : "",
                   bound_of(to, test), grk_yose_japanese_counter(count),
                   is_exact ? "" : relation->of_amounts.ja);
    }
    enum predicate predicate = is_presence ? BE_THERE : relation->predicate;
    end_in(to, is_lack ? BE_LACKING : predicate, mood);
}

static void tell_count(struct yose_wording *to, const struct yose_node *test, enum mood mood) {
    const struct yose_node *count = told_node(to, test->first);
    if (to->is_japanese) {
        tell_japanese_count(to, test, mood);
        return;
    }
    if (can_be_had(count)) {
        tell_holder(to, count);
    } else {
        grk_yose_say(to, bound_of(to, test) == 1 ? "there is " : "there are ", "");
    }
    tell_english_count(to, test);
}

/* ---- Two amounts ---- */

static bool are_described_alike(const struct yose_cards *one, const struct yose_cards *other) {
    return one->word_count == other->word_count &&
           memcmp(one->words, other->words, one->word_count) == 0 &&
           one->is_negated == other->is_negated && one->with == other->with &&
           one->without == other->without && one->least_cost == other->least_cost &&
           one->most_cost == other->most_cost && one->cost_bound == other->cost_bound;
}

static bool compares_the_players(const struct yose_node *one, const struct yose_node *other) {
    return one->kind == other->kind && can_be_had(one) && can_be_had(other) &&
           grk_yose_holder_of(one) != grk_yose_holder_of(other) && one->deed == other->deed &&
           one->period == other->period && are_described_alike(&one->cards, &other->cards) &&
           !other->cards.includes_this;
}

/* "More other cards" would be no English, so a card that leaves itself out says so at the end. */
static void tell_rivalry(struct yose_wording *to, const struct yose_node *test, enum mood mood) {
    const struct relation_phrases *relation = &relation_phrases[test->relation];
    struct yose_node count = *told_node(to, test->first);
    struct yose_node rival = {.side = other_side(grk_yose_holder_of(&count))};
    bool includes_this = count.cards.includes_this;
    bool omits_this = count.kind == YOSE_AMOUNT_CARDS && !includes_this &&
                      (count.cards.matching & to->card->copies);
    if (to->is_japanese) {
        bool is_unowned =
            count.kind == YOSE_AMOUNT_COINS || (count.kind == YOSE_AMOUNT_CARDS && !includes_this);
        bool is_own = grk_yose_holder_of(&count) == to->reader && to->doer == to->reader;
        grk_write(to->writer, is_unowned && is_own ? "自分の" : "");
    } else {
        count.cards.matching = 0;
        count.cards.includes_this = false;
    }
    tell_holder(to, &count);
    grk_yose_say(to, relation->before_things, "");
    to->is_holder_said = true;
    grk_yose_tell_things(to, &count, true);
    to->is_holder_said = false;
    grk_yose_say(to, relation->before_player, "が");
    grk_yose_tell(to, YOSE_PHRASE("$w", "$w"), &rival);
    grk_yose_say(to, "", omits_this && rival.side == YOSE_OWNER ? "（この札を除く）" : "");
    grk_yose_say(to, includes_this ? " (counting this card)" : "", "");
    grk_yose_say(to, omits_this ? " (not counting this card)" : "", relation->of_amounts.ja);
    end_in(to, relation->predicate, mood);
}

static void tell_comparison(struct yose_wording *to, const struct yose_node *test, enum mood mood) {
    const struct relation_phrases *relation = &relation_phrases[test->relation];
    const struct yose_node *first = told_node(to, test->first);
    const struct yose_node *second = told_node(to, test->second);
    if (grk_yose_is_count_need(to->deck, test)) {
        tell_count(to, test, mood);
    } else if (compares_the_players(first, second)) {
        tell_rivalry(to, test, mood);
    } else if (test->relation == YOSE_EQUAL && second->kind == YOSE_AMOUNT_NUMBER) {
        grk_yose_tell(to,
                      first->kind == YOSE_AMOUNT_ROUND
                          ? YOSE_PHRASE("it is round $2", "第$2ラウンド")
                          : YOSE_PHRASE("$1 is $2", "$1が$2"),
                      test);
        end_in(to, BE_SO, mood);
    } else {
        grk_yose_tell(to, YOSE_PHRASE("$1", "$1が$2"), test);
        grk_yose_say(to, relation->of_amounts.en, relation->of_amounts.ja);
        grk_yose_tell(to, YOSE_PHRASE("$2", ""), test);
        end_in(to, relation->predicate, mood);
    }
}

/* ---- Whole conditions ---- */

static void tell_test(struct yose_wording *to, const struct yose_node *test, enum mood mood);

static void tell_inner_test(struct yose_wording *to, const struct yose_node *test, enum mood mood) {
    bool has_parts = test->kind == YOSE_TEST_ALL || test->kind == YOSE_TEST_ANY ||
                     (test->kind == YOSE_TEST_NOT && !to->is_japanese);
    grk_yose_say(to, has_parts ? "(" : "", has_parts ? "（" : "");
    tell_test(to, test, mood);
    grk_yose_say(to, has_parts ? ")" : "", has_parts ? "）" : "");
}

/* The side whose cards, coins or points a test counts against a number, or else -1. */
static int possessor_in(const struct yose_wording *to, const struct yose_node *test) {
    const struct yose_node *count = told_node(to, test->first);
    return grk_yose_is_count_need(to->deck, test) && can_be_had(count) &&
                   count->kind != YOSE_AMOUNT_DEEDS
               ? grk_yose_holder_of(count)
               : -1;
}

static bool has_one_possessor(const struct yose_wording *to, int first) {
    int side = possessor_in(to, told_node(to, first));
    for (int at = first; at; at = told_node(to, at)->sibling) {
        if (side < 0 || possessor_in(to, told_node(to, at)) != side) {
            return false;
        }
    }
    return true;
}

static void tell_all(struct yose_wording *to, int first, enum mood mood) {
    if (!told_node(to, first)->sibling) {
        tell_test(to, told_node(to, first), mood);
        return;
    }
    bool shares_subject = !to->is_japanese && has_one_possessor(to, first);
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *test = told_node(to, at);
        grk_yose_say_joint(to, at == first, !shares_subject || !test->sibling, "、");
        if (shares_subject && at != first) {
            tell_english_count(to, test);
        } else {
            tell_inner_test(to, test, test->sibling ? BEFORE_AND : mood);
        }
    }
}

static void tell_any(struct yose_wording *to, int first, enum mood mood) {
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *test = told_node(to, at);
        tell_inner_test(to, test, test->sibling ? AS_STATEMENT : mood);
        grk_yose_say(to, test->sibling ? " or " : "", test->sibling ? "か、" : "");
    }
}

static void tell_test(struct yose_wording *to, const struct yose_node *test, enum mood mood) {
    switch ((enum yose_test)test->kind) {
    case YOSE_TEST_COMPARE:
        tell_comparison(to, test, mood);
        return;
    case YOSE_TEST_ALL:
        tell_all(to, test->first, mood);
        return;
    case YOSE_TEST_ANY:
        tell_any(to, test->first, mood);
        return;
    case YOSE_TEST_NOT:
        grk_yose_say(to, "it is not true that ", "〈");
        (to->is_japanese ? tell_test : tell_inner_test)(to, told_node(to, test->first),
                                                        AS_STATEMENT);
        grk_yose_say(to, "", "〉で");
        end_in(to, BE_LACKING, mood);
        return;
    case YOSE_TEST_BUSINESS:
        grk_yose_say(to, "it is Business", "営業中");
        break;
    case YOSE_TEST_MAIN_SHOW:
        grk_yose_say(to, "it is the Main Show", "本席中");
        break;
    case YOSE_TEST_TURN:
        grk_yose_tell(to, YOSE_PHRASE("it is $p turn", "$p手番"), test);
        break;
    case YOSE_TEST_IS:
        grk_yose_tell(to, YOSE_PHRASE("$c is ", "$cが"), test);
        grk_yose_tell_any_card(to, &test->cards, false);
    }
    end_in(to, BE_SO, mood);
}

void grk_yose_tell_condition(struct yose_wording *to, const struct yose_node *test) {
    tell_test(to, test, AS_STATEMENT);
}

void grk_yose_tell_if_clause(struct yose_wording *to, int first) {
    grk_yose_say(to, "if ", "");
    tell_all(to, first, AS_IF);
    grk_yose_say(to, ", ", "、");
}

/* ---- Needs ---- */

static bool is_listed_need(const struct yose_wording *to, int at) {
    const struct yose_node *test = told_node(to, at);
    return possessor_in(to, test) == to->reader &&
           told_node(to, test->first)->kind != YOSE_AMOUNT_POINTS;
}

static int next_listed_need(const struct yose_wording *to, int test) {
    while (test && !is_listed_need(to, test)) {
        test = told_node(to, test)->sibling;
    }
    return test;
}

/* One's own cards and coins are listed in one sentence, and each other test has its own. */
void grk_yose_tell_needs(struct yose_wording *to, int first) {
    int start = next_listed_need(to, first);
    for (int at = start, next = 0; at; at = next) {
        next = next_listed_need(to, told_node(to, at)->sibling);
        if (at == start) {
            grk_yose_begin_sentence(to);
            grk_yose_say(to, "needs ", "条件は");
        }
        grk_yose_say_joint(to, at == start, !next, "、");
        grk_yose_tell_count_need(to, told_node(to, at));
        grk_yose_say(to, next ? "" : ".", next ? "" : "。");
    }
    for (int at = first; at; at = told_node(to, at)->sibling) {
        if (!is_listed_need(to, at)) {
            grk_yose_begin_sentence(to);
            grk_yose_say(to, "only if ", "");
            tell_test(to, told_node(to, at), AS_WHEN);
            grk_yose_say(to, ".", "のみ。");
        }
    }
}
