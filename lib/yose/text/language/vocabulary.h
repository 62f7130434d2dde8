/* The words that a card's rules are written in. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_VOCABULARY_H
#define GRK_YOSE_TEXT_LANGUAGE_VOCABULARY_H

#include "yose/rules/deck.h"

/* clang-format off */
enum yose_keyword {
    KW_NONE, KW_NUMBER, KW_COMMA, KW_LINE_END, KW_OPEN, KW_CLOSE,
    KW_IS_LESS, KW_IS_EQUAL, KW_IS_AT_MOST, KW_IS_MORE, KW_IS_AT_LEAST,
    KW_A, KW_ACT, KW_AGAIN, KW_ALL, KW_AMONG, KW_AND, KW_ANY, KW_ANYONE, KW_AS, KW_AT, KW_BEGIN,
    KW_BONUS, KW_BOTH, KW_BUSINESS, KW_CANCEL, KW_CARD, KW_CARDS, KW_CHOOSE, KW_CLASS, KW_COIN,
    KW_COPY, KW_COST, KW_COSTING, KW_COUNT, KW_DECK, KW_DISCARD, KW_DISCARDS, KW_DISCOUNT, KW_EACH,
    KW_EITHER, KW_ELSE, KW_END, KW_EQUAL, KW_EXACTLY, KW_FAN, KW_FEWER, KW_FOR, KW_FREE, KW_FROM,
    KW_GAIN, KW_GAME, KW_GIVE, KW_HALF, KW_HAS, KW_HAVE, KW_HIRE, KW_IF, KW_IN, KW_INCLUDING,
    KW_INNERMOST, KW_IS, KW_IT, KW_ITS, KW_LEAD, KW_LEAST, KW_LESS, KW_LOSE, KW_MAIN, KW_MAIN_SHOW,
    KW_MANY, KW_MAX, KW_MAY, KW_MINUS, KW_MORE, KW_MOST, KW_NAME, KW_NO, KW_NON, KW_NOT, KW_NOTHING,
    KW_NUMBER_WORD, KW_OF, KW_ON, KW_ONE, KW_ONTO, KW_OPPONENT, KW_OR, KW_OTHER, KW_OUTERMOST,
    KW_PART, KW_PARTING, KW_PAY, KW_PER, KW_PILE, KW_PLAY, KW_PLUS, KW_POINT, KW_PUT, KW_RAISE,
    KW_REFILL, KW_REPERTOIRE, KW_REST, KW_RETURN, KW_REVEAL, KW_REVEALED, KW_ROUND, KW_ROW,
    KW_SCORE, KW_SECOND, KW_SHOW, KW_SURCHARGE, KW_SWAP, KW_TAKE, KW_THAN, KW_THAT, KW_THE,
    KW_THEIR, KW_THEM, KW_THEN, KW_THEY, KW_THIRD, KW_THIS, KW_TO, KW_TOP, KW_TROUPE, KW_TURN,
    KW_UP, KW_USE, KW_WIN, KW_WITH, KW_WITHOUT, KW_WOULD, KW_YES, KW_YOU, KW_YOUR
};
/* clang-format on */

/* Where a word can stand, so that a misspelt one is compared only with those that fit there. */
enum yose_usage {
    AS_EFFECT = 1,
    AS_COUNT = 2, /* or at the start of a condition */
    AS_CARDS = 4, /* as every id and tag can */
    AS_UNIT = 8,
    AS_FEATURE = 16,
    AS_PLACE = 32,
    AS_MOMENT = 64,
    AS_PASSIVE = 128,
    AS_JOINT = 256 /* it goes on from the words before it */
};

/* The same letters may be both a keyword and an id or a tag, and the grammar says which. */
struct yose_token {
    struct grk_substring start;      /* the rest of the line, from any "the" before the token */
    struct grk_substring text;       /* the token alone */
    struct grk_substring rest;       /* what follows the keyword */
    struct grk_substring after_word; /* what follows the id or tag */
    uint8_t keyword;
    uint8_t word; /* the id or tag, or YOSE_WORD_NONE */
};

/* Text in folded form, and empty if it is too long to be any word. */
struct folded_word {
    char text[YOSE_MAX_WORD_BYTES + 1];
    size_t length;
};

struct folded_word grk_yose_fold_word(struct grk_substring word);
struct yose_token grk_yose_token_at(const struct yose_deck *deck, struct grk_substring rest);
/* The id or tag that is spelt so, or YOSE_WORD_NONE. */
int grk_yose_find_word(const struct yose_deck *deck, struct grk_substring word);
/* What is left of a word from its first full stop, which is nothing if it has none. */
struct grk_substring grk_yose_full_stop_in(struct grk_substring word);
/* A value less the full stop that closes it, unless that ends an id or a tag. */
struct grk_substring grk_yose_without_full_stop(const struct yose_deck *deck,
                                                struct grk_substring value);
/* Takes a number, which a word may follow with no space. `what` is as for grk_scan_number. */
int grk_yose_scan_number(struct grk_substring *rest, int low, int high, const char *what,
                         int *number, goraku_error *error);

const char *grk_yose_spelling(int keyword);
bool grk_yose_is_used(int keyword, enum yose_usage usage);
/* The word of those usages that `typed` may have been meant for, or NULL. */
const char *grk_yose_word_meant(const struct yose_deck *deck, struct grk_substring typed,
                                int usages);
/* Whether `longer` is `shorter` in quotes, joined to another word, or with a full stop. */
bool grk_yose_only_adds_a_mark(const char *longer, const char *shorter);

#endif
