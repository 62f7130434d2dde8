/* Descriptions of cards, amounts and conditions. */
#include "reader.h"

#include <stddef.h>

#define ONE_CARD "this|it|outermost|second|third|innermost|top discard"
#define SIGN "<|<=|=|>=|>"

static struct phrase *read_count(struct reader *reader);

bool sees_cards(const struct reader *reader) {
    return sees_word(reader) || sees(reader, "a|an|other|another|your|their|revealed|non|card");
}

static void read_words(struct reader *reader, struct cards *cards) {
    cards->lacks_words = accept(reader, "non");
    cards->words = read_word(reader);
    for (struct reader ahead = *reader; accept(&ahead, "or") && sees_word(&ahead);
         *reader = ahead) {
        cards->words |= read_word(&ahead);
    }
    accept(reader, "card");
}

struct cards read_cards(struct reader *reader, enum place usual_place) {
    static const enum place places[] = {YOUR_TROUPE, THEIR_TROUPE, REVEALED,
                                        YOUR_TROUPE, THEIR_TROUPE, IN_ROW,
                                        IN_DISCARDS, IN_DECK,      IN_PLAY};
    struct cards cards = {0};
    accept(reader, "a|an");
    accept(reader, "other|another");
    int place = accept(reader, "your|their|revealed");
    accept(reader, "other");
    if (!accept(reader, "card")) {
        read_words(reader, &cards);
    }
    int with = accept(reader, "with|without");
    if (with) {
        cards.lacks_feature = with == 2;
        cards.feature = (enum feature)expect(reader, "a fan|a show|repertoire");
    }
    if (accept(reader, "costing")) {
        cards.cost =
            sees_number(reader) ? number_phrase(reader, read_number(reader)) : read_count(reader);
        cards.bound = (enum bound)accept(reader, "or more|or less");
    }
    if (sees(reader, "you have|they have")) {
        place = 3 + accept(reader, "you have|they have");
    } else if (accept(reader, "in|from")) {
        place = 5 + expect(reader, "row|discard|deck|play");
    }
    cards.place = place ? places[place - 1] : usual_place;
    cards.includes_this = accept(reader, "including this");
    return cards;
}

bool sees_one_card(const struct reader *reader) {
    return sees(reader, ONE_CARD) && !sees(reader, "its cost");
}

struct cards read_one_card(struct reader *reader) {
    return (struct cards){.name = (enum card_name)expect(reader, ONE_CARD)};
}

struct cards read_coin_holder(struct reader *reader) {
    reader->card->keeps_coins |= sees(reader, "this");
    return accept(reader, "row") ? (struct cards){.place = IN_ROW} : read_one_card(reader);
}

/* ---- Amounts ---- */

static struct phrase *about(struct reader *reader, enum meaning meaning, struct cards cards) {
    struct phrase *made = phrase(reader, meaning, NULL, NULL);
    made->cards = cards;
    return made;
}

static struct phrase *read_count(struct reader *reader) {
    if (accept(reader, "(")) {
        struct phrase *amount = read_amount(reader);
        expect(reader, ")");
        return amount;
    }
    if (accept(reader, "half of")) {
        return phrase(reader, DIVIDED, read_count(reader), number_phrase(reader, 2));
    }
    if (sees(reader, "that many|round")) {
        return phrase(reader, accept(reader, "that many|round") == 1 ? THAT_MANY : ROUND, NULL,
                      NULL);
    }
    if (accept(reader, "its cost")) {
        return about(reader, COST, (struct cards){.name = IT});
    }
    int kind =
        accept(reader, "cost of|parting coin of|coin on|class among|classes among|name among");
    if (kind >= 4) {
        return about(reader, kind == 6 ? NAMES : CLASSES, read_cards(reader, own_troupe(reader)));
    }
    if (kind > 0) {
        return about(reader,
                     kind == 1   ? COST
                     : kind == 2 ? PARTING_COINS
                                 : COINS_ON,
                     kind == 3 ? read_coin_holder(reader) : read_one_card(reader));
    }
    static const enum meaning tallies[] = {COINS, POINTS, LEAD, SHOWS, HIRES, RAISES};
    struct reader ahead = *reader;
    int whose = accept(&ahead, "your|their");
    kind = accept(&ahead, "coin|point|lead|show|hire|raise");
    if (kind == 0) {
        return about(reader, COUNT, read_cards(reader, own_troupe(reader)));
    }
    *reader = ahead;
    struct phrase *tally = phrase(reader, tallies[kind - 1], NULL, NULL);
    tally->who = whose == 0 ? reader->doer : whose == 1 ? YOU : THEY;
    tally->this_round = kind > 3 && expect(reader, "this turn|this round") == 2;
    return tally;
}

static struct phrase *read_rate(struct reader *reader, int number) {
    struct phrase *each = number_phrase(reader, number);
    if (!accept(reader, "per|for each|for every")) {
        return each;
    }
    struct phrase *set = number_phrase(reader, sees_number(reader) ? read_number(reader) : 1);
    return phrase(reader, TIMES, each, phrase(reader, DIVIDED, read_count(reader), set));
}

static struct phrase *read_term(struct reader *reader) {
    return sees_number(reader) ? read_rate(reader, read_number(reader)) : read_count(reader);
}

static struct phrase *read_further_terms(struct reader *reader, struct phrase *amount) {
    for (int sign; (sign = accept(reader, "plus|minus|up to"));) {
        amount = phrase(reader,
                        sign == 1   ? PLUS
                        : sign == 2 ? MINUS
                                    : UP_TO,
                        amount, read_term(reader));
    }
    return amount;
}

struct phrase *read_amount(struct reader *reader) {
    return read_further_terms(reader, read_term(reader));
}

struct phrase *finish_amount(struct reader *reader, int number) {
    return read_further_terms(reader, read_rate(reader, number));
}

/* ---- Conditions ---- */

enum sign { BELOW = 1, AT_MOST, EXACTLY, AT_LEAST, ABOVE };

static struct phrase *compare(struct reader *reader, struct phrase *one, enum sign sign,
                              struct phrase *other) {
    static const enum meaning meanings[] = {LESS, MORE, EQUAL, LESS, MORE};
    struct phrase *test = phrase(reader, meanings[sign - 1], one, other);
    return sign == AT_MOST || sign == AT_LEAST ? phrase(reader, NOT, test, NULL) : test;
}

static struct phrase *read_with_bound(struct reader *reader, enum sign sign, int bound) {
    struct phrase *count = read_count(reader);
    struct reader ahead = *reader;
    int side = accept(&ahead, "or more|or less|or fewer");
    if (side && (!*ahead.at || sees(&ahead, ",|)|and|or|then"))) {
        *reader = ahead;
        sign = side == 1 ? AT_LEAST : AT_MOST;
    }
    return compare(reader, count, sign, number_phrase(reader, bound));
}

/* "more story than them" counts the same again for the other player. */
static struct phrase *read_rivalry(struct reader *reader, enum sign sign) {
    struct phrase *one = read_count(reader);
    expect(reader, "than|as");
    int rival = accept(reader, "you|them");
    if (!rival) {
        return compare(reader, one, sign, read_count(reader));
    }
    struct phrase *other = phrase(reader, NUMBER, NULL, NULL);
    *other = *one;
    other->who = rival == 1 ? YOU : THEY;
    other->cards.place = rival == 1 ? YOUR_TROUPE : THEIR_TROUPE;
    other->cards.includes_this = false;
    return compare(reader, one, sign, other);
}

static struct phrase *read_comparison(struct reader *reader) {
    static const enum sign signs[] = {AT_LEAST, AT_MOST, AT_MOST, EXACTLY, ABOVE,
                                      BELOW,    ABOVE,   BELOW,   EXACTLY};
    int kind =
        accept(reader, "at least|max|at most|exactly|more than|fewer than|more|fewer|as many");
    if (kind > 6) {
        return read_rivalry(reader, signs[kind - 1]);
    }
    if (kind > 0 || sees_number(reader)) {
        return read_with_bound(reader, kind ? signs[kind - 1] : AT_LEAST, read_number(reader));
    }
    if (accept(reader, "no")) {
        return read_with_bound(reader, AT_MOST, 0);
    }
    struct phrase *amount = read_amount(reader);
    if (amount->meaning == ROUND && sees_number(reader)) {
        return compare(reader, amount, EXACTLY, number_phrase(reader, read_number(reader)));
    }
    enum sign sign = (enum sign)accept(reader, SIGN);
    return sign ? compare(reader, amount, sign, read_amount(reader))
                : compare(reader, amount, AT_LEAST, number_phrase(reader, 1));
}

static struct phrase *read_test(struct reader *reader) {
    struct phrase *test;
    int kind = accept(reader, "business|main-show|your turn|their turn|you have|they have");
    if (kind > 4) {
        enum who doer = reader->doer;
        reader->doer = kind == 5 ? YOU : THEY;
        test = read_comparison(reader);
        reader->doer = doer;
    } else if (kind > 0) {
        test = phrase(reader,
                      kind == 1   ? IN_BUSINESS
                      : kind == 2 ? IN_MAIN_SHOW
                                  : TURN_OF,
                      NULL, NULL);
        test->who = kind == 3 ? YOU : THEY;
    } else if (accept(reader, "not")) {
        test = phrase(reader, NOT, read_test(reader), NULL);
    } else if (accept(reader, "(")) {
        test = read_condition(reader);
        expect(reader, ")");
    } else if (sees_one_card(reader)) {
        test = phrase(reader, IS, about(reader, COUNT, read_one_card(reader)), NULL);
        expect(reader, "is");
        test->cards = read_cards(reader, YOUR_TROUPE);
    } else {
        test = read_comparison(reader);
    }
    return test;
}

static struct phrase *read_all_of(struct reader *reader) {
    struct phrase *tests = read_list(reader, "and", read_test);
    return tests->next ? phrase(reader, ALL_OF, tests, NULL) : tests;
}

struct phrase *read_condition(struct reader *reader) {
    struct phrase *tests = read_list(reader, "or", read_all_of);
    return tests->next ? phrase(reader, ANY_OF, tests, NULL) : tests;
}
