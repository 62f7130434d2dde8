/* What a card says, compiled: trees of amounts, tests and effects. Both deck formats become this.
 * Nodes refer to each other by their place in the deck's array, and 0 is none. */
#ifndef GRK_YOSE_RULES_SCRIPT_H
#define GRK_YOSE_RULES_SCRIPT_H

#include "core/bits.h"

#include <stdbool.h>

/* Sides are told from the card that speaks. */
enum yose_side { YOSE_OWNER, YOSE_OPPONENT, YOSE_EITHER_SIDE };

static inline uint8_t other_side(int side) {
    return side == YOSE_OWNER ? YOSE_OPPONENT : YOSE_OWNER;
}

/* ---- Cards ---- */

/* A set of cards in one word. Each kind of card has a run of bits, one for each copy, and a set
 * holds the lowest of them, so that equal troupes are equal words. */
typedef uint64_t yose_set;

/* `copies` is the run of one kind. A set that holds them all stays as it is. */
static inline yose_set with_one_more(yose_set set, yose_set copies) {
    yose_set absent = copies & ~set;
    return set | (absent & (0 - absent));
}

/* `set` holds at least one of `copies`. */
static inline yose_set with_one_fewer(yose_set set, yose_set copies) {
    yose_set held = set & copies;
    return set ^ (held & ~(held >> 1));
}

/* Takes the first card out of a set that is not empty, and returns its bit's number. */
static inline int take_first(yose_set *set) {
    int copy = grk_lowest_bit(*set);
    *set &= *set - 1;
    return copy;
}

/* The first two are in the order of the sides. */
enum yose_place {
    YOSE_IN_OWN_TROUPE,
    YOSE_IN_OPPOSING_TROUPE,
    YOSE_IN_ROW,
    YOSE_IN_DECK,
    YOSE_IN_DISCARDS,
    YOSE_IN_BOTH_TROUPES,
    YOSE_IN_REVEALED
};

static inline bool is_troupe_of_a_side(int place) {
    return place == YOSE_IN_OWN_TROUPE || place == YOSE_IN_OPPOSING_TROUPE;
}

static inline uint8_t troupe_of(int side) {
    return side == YOSE_OWNER ? YOSE_IN_OWN_TROUPE : YOSE_IN_OPPOSING_TROUPE;
}

/* All that match in a place, or else one card. */
enum yose_which {
    YOSE_MATCHING,
    YOSE_THIS,
    YOSE_IT,
    YOSE_OUTERMOST,
    YOSE_SECOND,
    YOSE_THIRD,
    YOSE_INNERMOST,
    YOSE_TOP_DISCARD
};

enum yose_feature { YOSE_HAS_FAN, YOSE_HAS_SHOW, YOSE_HAS_REPERTOIRE, YOSE_FEATURES };

enum { YOSE_MAX_ALTERNATIVES = 4 };

struct yose_cards {
    yose_set matching; /* every copy that fits the description */
    uint8_t which, place;
    bool includes_this;
    bool includes_counts_as; /* `counts as` applies */
    /* An amount, or 0, to which a card's cost must also stand in a yose_relation. */
    uint16_t cost_bound;
    uint8_t cost_relation;
    /* The description, which is kept for the card's text. */
    uint8_t word_count, words[YOSE_MAX_ALTERNATIVES];
    bool is_negated;
    uint8_t with, without; /* a bit for each feature */
    uint8_t least_cost, most_cost;
};

/* ---- The kinds of node. Each says which fields it uses. ---- */

enum yose_amount {
    YOSE_AMOUNT_NUMBER,  /* `number` */
    YOSE_AMOUNT_CARDS,   /* how many `cards` */
    YOSE_AMOUNT_NAMES,   /* different kinds among them */
    YOSE_AMOUNT_CLASSES, /* different tags among them */
    YOSE_AMOUNT_COINS,   /* of `side`, as the next two are */
    YOSE_AMOUNT_POINTS,
    YOSE_AMOUNT_LEAD,
    YOSE_AMOUNT_COINS_ON, /* one card, or the whole row */
    YOSE_AMOUNT_COST,     /* of one card, as the next is */
    YOSE_AMOUNT_PARTING,
    YOSE_AMOUNT_ROUND,
    YOSE_AMOUNT_DEEDS,     /* how often `side` has done the `deed` in the `period` */
    YOSE_AMOUNT_THAT_MANY, /* the last number chosen or moved, or that of the `moment` */
    YOSE_AMOUNT_RATE,      /* `number` for every `divisor` of `first` */
    YOSE_AMOUNT_PLUS,      /* `first` and `second`, as the next two have */
    YOSE_AMOUNT_MINUS,
    YOSE_AMOUNT_UP_TO
};

enum yose_deed { YOSE_DEED_SHOW, YOSE_DEED_HIRE, YOSE_DEED_RAISE, YOSE_DEEDS };
enum yose_period { YOSE_THIS_TURN, YOSE_THIS_ROUND, YOSE_PERIODS };

enum yose_test {
    YOSE_TEST_COMPARE, /* `first` to `second`, by the `relation` */
    YOSE_TEST_ALL,     /* of the list `first`, as the next is */
    YOSE_TEST_ANY,
    YOSE_TEST_NOT, /* `first` */
    YOSE_TEST_BUSINESS,
    YOSE_TEST_MAIN_SHOW,
    YOSE_TEST_TURN, /* of `side` */
    YOSE_TEST_IS    /* the one card `cards.which` fits `cards` */
};

/* A bit for each outcome that passes. */
enum yose_relation {
    YOSE_LESS = 1,
    YOSE_EQUAL = 2,
    YOSE_LESS_OR_EQUAL = 3,
    YOSE_MORE = 4,
    YOSE_MORE_OR_EQUAL = 6
};

/* `side` is who does it, and who chooses. */
enum yose_do {
    YOSE_DO_NOTHING,
    YOSE_DO_MOVE_COINS,  /* the `amount`, or all if there is none, `from` a purse `to` one */
    YOSE_DO_MOVE_POINTS, /* likewise */
    YOSE_DO_DISCARD,     /* `number` `cards`, by their `quantity`; so are the next 3 */
    YOSE_DO_TAKE,
    YOSE_DO_GIVE,
    YOSE_DO_HIRE,          /* for `reduction` coins less */
    YOSE_DO_SWAP,          /* the two cards `swapped` */
    YOSE_DO_REVEAL,        /* `number` cards */
    YOSE_DO_CHOOSE_CARD,   /* one of `cards` */
    YOSE_DO_CHOOSE_NUMBER, /* from `lowest` to `highest` */
    YOSE_DO_COPY,          /* the show of one card */
    YOSE_DO_REST,          /* one card */
    YOSE_DO_ACT_AGAIN,
    YOSE_DO_CANCEL, /* what the `moment` is about */
    YOSE_DO_GROUP,  /* the list `body` */
    YOSE_DO_IF,     /* the `test` holds, the list `body`, or else the list `otherwise` */
    YOSE_DO_MAY,    /* the list `body`. Doing it spends the `limit`, if that is not 0. */
    YOSE_DO_EITHER  /* one of the groups in the list `body` */
};

/* The first two are in the order of the sides. ON_CARDS is one card, or each in the row. */
enum yose_purse { YOSE_OWN_PURSE, YOSE_OPPOSING_PURSE, YOSE_BANK, YOSE_ON_CARDS };

static inline uint8_t purse_of_side(int side) {
    return side == YOSE_OWNER ? YOSE_OWN_PURSE : YOSE_OPPOSING_PURSE;
}

enum { YOSE_FREE_OF_CHARGE = UINT8_MAX }; /* as the `reduction` of a hire */
enum yose_quantity { YOSE_EXACTLY, YOSE_AS_MANY_AS_WISHED, YOSE_ALL };

/* By the `amount`, for `side`, on `cards`, while the `condition` holds or there is none. */
enum yose_passive {
    YOSE_DISCOUNT,
    YOSE_SURCHARGE,
    YOSE_RAISE_MORE,
    YOSE_RAISE_LESS,
    YOSE_BONUS,
    YOSE_COUNTS_AS /* the words of `cards` */
};

struct yose_node {
    struct yose_cards cards;
    uint8_t kind, side;
    /* Each kind has its own names for these, which the lists above give. */
    union {
        uint8_t number;
        uint8_t period; /* a yose_period */
        uint8_t limit;  /* as in a yose_act */
    };
    union {
        uint8_t quantity; /* a yose_quantity */
        uint8_t relation; /* a yose_relation */
        uint8_t deed;     /* a yose_deed */
        uint8_t moment;   /* a yose_moment */
        uint8_t divisor;
    };
    union {
        struct {
            uint8_t from, to; /* each a yose_purse */
        };
        struct {
            uint8_t lowest, highest;
        };
        uint8_t swapped[2]; /* each a yose_which */
        uint8_t reduction;
    };
    /* An effect that must be done in full. If it cannot be, the rest of its list is left out, and a
     * list that opens with it cannot be chosen. */
    bool is_cost;
    bool is_indexed;       /* a passive that the deck's modifiers stand for */
    bool has_free_option;  /* an `either` that can always be done */
    bool is_alike_for_all; /* a choice of a number on which the costs after it do not depend */
    /* Links to other nodes. */
    union {
        uint16_t first, amount, test;
    };
    union {
        uint16_t second, body, condition;
    };
    uint16_t otherwise;
    uint16_t sibling; /* the next in its list */
    uint16_t next;    /* the effect that follows this one, in its list or after it */
};

/* ---- When ---- */

enum yose_when {
    YOSE_ANY_TIME,
    YOSE_IN_BUSINESS,
    YOSE_IN_MAIN_SHOW,
    YOSE_BEFORE_THE_ACTION,
    YOSE_AFTER_THE_ACTION,
    YOSE_AS_THE_ACTION
};

enum yose_once { YOSE_ANY_NUMBER, YOSE_ONCE_A_TURN, YOSE_ONCE_A_ROUND, YOSE_ONCE_A_GAME };

/* What sets off a trigger. */
enum yose_moment {
    YOSE_NO_MOMENT,
    /* A player does something with a card. */
    YOSE_ON_HIRE,
    YOSE_ON_RAISE,
    YOSE_ON_SHOW,
    YOSE_ON_USE,
    YOSE_ON_DISCARD,
    YOSE_ON_PARTING,
    YOSE_BEFORE_SHOW,
    YOSE_BEFORE_DISCARD,
    YOSE_BEFORE_PARTING,
    /* A player does something. */
    YOSE_BEFORE_WIN,
    YOSE_ON_SCORE,
    YOSE_ON_ACTION,
    YOSE_ON_TURN,
    /* The game moves on. */
    YOSE_ON_REFILL,
    YOSE_ON_ROUND,
    YOSE_ON_MAIN_SHOW,
    YOSE_ON_MAIN_SHOW_END,
    YOSE_ON_GAME_END,
    YOSE_MOMENTS
};

static inline bool moment_has_card(int moment) {
    return moment < YOSE_BEFORE_WIN;
}

static inline bool moment_has_player(int moment) {
    return moment < YOSE_ON_REFILL;
}

/* The coins that lay on the card, or the points that its show scored. */
static inline bool moment_has_number(int moment) {
    return moment >= YOSE_ON_HIRE && moment <= YOSE_ON_SHOW;
}

static inline bool can_be_cancelled(int moment) {
    return moment >= YOSE_BEFORE_SHOW && moment <= YOSE_BEFORE_PARTING;
}

static inline bool moves_wealth(const struct yose_node *effect) {
    return effect->kind == YOSE_DO_MOVE_COINS || effect->kind == YOSE_DO_MOVE_POINTS;
}

static inline bool moves_cards(const struct yose_node *effect) {
    return effect->kind >= YOSE_DO_DISCARD && effect->kind <= YOSE_DO_HIRE;
}

static inline bool holds_effects(const struct yose_node *effect) {
    return effect->kind >= YOSE_DO_GROUP;
}

static inline bool is_arithmetic(const struct yose_node *amount) {
    return amount->kind >= YOSE_AMOUNT_RATE;
}

static inline bool counts_cards(const struct yose_node *amount) {
    return amount->kind >= YOSE_AMOUNT_CARDS && amount->kind <= YOSE_AMOUNT_CLASSES;
}

/* The side whose cards, coins, points or deeds an amount counts, or else -1. */
static inline int holder_of(const struct yose_node *amount) {
    if (counts_cards(amount)) {
        return is_troupe_of_a_side(amount->cards.place) ? amount->cards.place : -1;
    }
    bool is_wealth = amount->kind >= YOSE_AMOUNT_COINS && amount->kind <= YOSE_AMOUNT_LEAD;
    return is_wealth || amount->kind == YOSE_AMOUNT_DEEDS ? amount->side : -1;
}

static inline bool is_same_count(const struct yose_node *one, const struct yose_node *other) {
    return one->kind == other->kind && !is_arithmetic(one) && holder_of(one) == holder_of(other) &&
           one->deed == other->deed && one->period == other->period &&
           one->cards.matching == other->cards.matching && one->cards.which == other->cards.which &&
           one->cards.place == other->cards.place &&
           one->cards.includes_this == other->cards.includes_this &&
           one->cards.cost_bound == other->cards.cost_bound;
}

static inline bool swaps_outermost_two(const struct yose_node *effect) {
    return effect->kind == YOSE_DO_SWAP && effect->swapped[0] == YOSE_OUTERMOST &&
           effect->swapped[1] == YOSE_SECOND;
}

static inline bool asks_for_a_card(const struct yose_node *effect) {
    bool is_picking =
        moves_cards(effect) ? effect->quantity != YOSE_ALL : effect->kind == YOSE_DO_CHOOSE_CARD;
    return is_picking && effect->cards.which == YOSE_MATCHING;
}

/* A cost on whose answer the costs after it may depend. */
static inline bool is_pick(const struct yose_node *cost) {
    return cost->kind == YOSE_DO_CHOOSE_CARD || cost->kind == YOSE_DO_CHOOSE_NUMBER ||
           (asks_for_a_card(cost) && cost->quantity == YOSE_EXACTLY);
}

/* An answer is offered only if the costs after it can be paid. That is tried through so many
 * picks, since each multiplies the work. */
enum { YOSE_PICKS_FORESEEN = 2 };

static inline bool is_own_payment(const struct yose_node *effect) {
    return effect->is_cost && effect->kind == YOSE_DO_MOVE_COINS && effect->from == YOSE_OWN_PURSE;
}

/* The effects that a number above 0 picks from a `may` or an `either`. */
static inline int list_chosen(const struct yose_node *nodes, const struct yose_node *choice,
                              int number) {
    if (choice->kind == YOSE_DO_MAY) {
        return choice->body;
    }
    int option = choice->body;
    while (--number > 0) {
        option = nodes[option].sibling;
    }
    return nodes[option].body;
}

#endif
