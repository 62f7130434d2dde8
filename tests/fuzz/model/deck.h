/* A deck file read a second time, from docs/decks.md alone. It trusts the file to be valid. */
#ifndef MODEL_DECK_H
#define MODEL_DECK_H

#include <stdbool.h>
#include <stdint.h>

/* Told from the card's owner. */
enum who { YOU, THEY, ANYONE };

/* A description of cards, or the name of one. */
struct cards {
    enum card_name { SEVERAL, THIS, IT, OUTERMOST, SECOND, THIRD, INNERMOST, TOP_DISCARD } name;
    enum place { YOUR_TROUPE, THEIR_TROUPE, IN_ROW, IN_DISCARDS, IN_DECK, IN_PLAY, REVEALED } place;
    uint64_t words; /* a bit for each id or tag; none stands for any card */
    enum feature { ANY_FEATURE, WITH_FAN, WITH_SHOW, WITH_REPERTOIRE } feature;
    const struct phrase *cost; /* or NULL */
    enum bound { THAT_COST, OR_MORE, OR_LESS } bound;
    bool lacks_words, lacks_feature, includes_this;
};

/* clang-format off */
enum meaning {
    /* Amounts */
    NUMBER, COUNT, CLASSES, NAMES, COINS, POINTS, LEAD, COINS_ON, COST, PARTING_COINS, ROUND,
    SHOWS, HIRES, RAISES, THAT_MANY, EVERY_ONE, TIMES, DIVIDED, PLUS, MINUS, UP_TO,
    /* Conditions */
    LESS, EQUAL, MORE, IS, IN_BUSINESS, IN_MAIN_SHOW, TURN_OF, NOT, ALL_OF, ANY_OF,
    /* Effects on coins and points */
    GAIN, LOSE, TAKE, GIVE, PAY, PAY_OTHER, PAY_ONTO, PUT_ON, TAKE_FROM, RETURN_FROM,
    /* on cards, */
    DISCARD_CARDS, TAKE_CARDS, GIVE_CARDS, HIRE_CARDS, SWAP, REVEAL,
    /* and others */
    LIST, IF, MAY, EITHER, CHOOSE_CARD, CHOOSE_NUMBER, ACT_AGAIN, COPY, REST, CANCEL, NOTHING,
    /* Passives */
    DISCOUNT, SURCHARGE, RAISE_MORE, RAISE_LESS, BONUS, COUNTS_AS
};

enum moment {
    ANY_TIME, BUSINESS, BEFORE_THE_ACTION, AFTER_THE_ACTION, AS_THE_ACTION, THE_MAIN_SHOW,
    ON_HIRE, ON_RAISE, ON_SHOW, ON_USE, ON_DISCARD, ON_PARTING, WOULD_SHOW, WOULD_DISCARD,
    WOULD_PART, WOULD_WIN, ON_SCORE, ON_ACT, TURN_BEGINS, ON_REFILL, ROUND_BEGINS,
    MAIN_SHOW_BEGINS, MAIN_SHOW_ENDS, GAME_ENDS
};
/* clang-format on */

/* An amount, a condition, an effect or a passive. */
struct phrase {
    enum meaning meaning;
    enum who who; /* does it, or is counted */
    int number, discount;
    struct cards cards;
    struct phrase *first, *second; /* its parts, or the first of a list of them */
    struct phrase *test;           /* of an `if` */
    struct phrase *next;           /* in a list */
    bool of_points, this_round, up_to, is_cost;
};

static inline bool moves_cards(const struct phrase *effect) {
    return effect->meaning >= DISCARD_CARDS && effect->meaning <= HIRE_CARDS;
}

static inline bool is_plain_swap(const struct phrase *effect) {
    return effect->meaning == SWAP && effect->cards.name <= SECOND &&
           effect->first->cards.name <= SECOND;
}

/* A show, an ability or a trigger. */
struct rule {
    enum moment when;
    enum who whose; /* with `about`, the rest of a trigger's `when` */
    struct cards about;
    enum once { OFTEN, ONCE_A_TURN, ONCE_A_ROUND, ONCE_A_GAME } once;
    enum who asks;
    bool stays, is_optional;
    struct phrase *needs, *pays, *gives;
};

enum { ITS_SHOW, ITS_ABILITY, FIRST_TRIGGER, RULES = FIRST_TRIGGER + 4 };

struct card {
    uint64_t id, tags;
    int copies, cost;
    bool leaves, keeps_coins;
    int parting_coins;
    struct rule rules[RULES];
    struct phrase *passives;
};

struct deck {
    struct card cards[33]; /* from 1 */
    int kinds;
    bool has_trigger_for[GAME_ENDS + 1];
    bool fits_format_1;
    bool is_understood; /* false if it has rare marks or spellings, and may be misread */

    char *text;
    const char *words[64]; /* the ids and tags, which point into `text` */
    int word_count;
    struct block *blocks; /* where the phrases are */
};

struct deck *deck_read(const char *file);
void deck_free(struct deck *deck);

#endif
