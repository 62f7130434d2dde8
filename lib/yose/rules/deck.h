/* A deck as read from its file. A "card" is a kind of card, and a "copy" is one of its bits. */
#ifndef GRK_YOSE_RULES_DECK_H
#define GRK_YOSE_RULES_DECK_H

#include "core/refuse.h"
#include "yose/rules/script.h"

#include <goraku/yose.h>

enum {
    YOSE_MAX_KINDS = GORAKU_YOSE_MAX_KINDS,
    YOSE_MAX_CARDS = GORAKU_YOSE_MAX_CARDS,
    YOSE_MAX_TAGS = 32,
    YOSE_MAX_ITEMS = 8,
    YOSE_MAX_NUMBER = 20,
    YOSE_MAX_WORD_BYTES = 64,
    YOSE_MAX_DECK_BYTES = 65536, /* and a last line end, which a record would add */
    YOSE_MAX_COINS = 10,
    YOSE_MAX_TRIGGERS = 64,
    YOSE_MAX_LIMITS = 64,          /* acts with a `once`, other than abilities for once a turn */
    YOSE_MAX_HOLDERS = 8,          /* kinds of card that keep coins on them */
    YOSE_MAX_MOVE_EFFORT = 250000, /* of a deck for new games */
    YOSE_LATEST_FORMAT = 2
};

/* What an item counts or matches: one of these, or an id or a tag. */
enum {
    YOSE_WORD_NONE,
    YOSE_WORD_CARDS,
    YOSE_WORD_COINS,
    YOSE_FIRST_OWN_WORD,
    YOSE_MAX_WORDS = YOSE_FIRST_OWN_WORD + YOSE_MAX_KINDS + YOSE_MAX_TAGS
};

struct yose_word {
    yose_set cards;       /* all that it matches */
    yose_set counting_as; /* those that count as it for their owner's shows */
    const char *text;
    const char *name; /* the same, safe to show among other text */
    bool is_id, is_tag;
};

/* A need or an effect is simple if it is a number, or counts the owner's cards of one word. Simple
 * ones are summed up again as items. The index of needs is made from those, and searches judge
 * cards by them. An item's verb is a yose_need or a yose_effect, as its list holds. */
enum yose_need { YOSE_AT_LEAST, YOSE_AT_MOST };
enum yose_effect { YOSE_POINTS, YOSE_COINS, YOSE_TAKE, YOSE_SWAP };

struct yose_item {
    uint8_t verb, amount, word;
};

struct yose_list {
    uint8_t count;
    struct yose_item items[YOSE_MAX_ITEMS];
};

/* A show, a declared ability, or what a trigger does. */
struct yose_act {
    uint16_t tests; /* a list, all of which must hold */
    uint16_t first; /* its costs and then its effects; 0 if the card lacks the act */
    uint8_t when, once;
    uint8_t limit; /* its bit in a player's `spent`, from 1; or 0 */
    /* The simple part of all that. */
    struct yose_list needs, gives;
    uint8_t pays;
    bool has_simple_needs, has_simple_effects; /* and no others; costs count as effects */
    yose_set counted;                          /* the owner's cards that its effects look for */
};

struct yose_trigger {
    struct yose_cards cards; /* what the moment must be about */
    struct yose_act act;
    uint8_t card, moment, side;
};

/* What each copy adds to one sum, by its passives. */
struct yose_modifier {
    yose_set givers;
    uint8_t amounts[YOSE_MAX_CARDS];
};

/* A section's keys as key, NUL, value, NUL, and so on. Only free text has its value kept. */
struct yose_entries {
    const char *first, *end;
};

struct yose_card {
    yose_set copies;
    uint8_t cost;
    bool has_fan;
    uint8_t parting_coins;
    bool stays;     /* after its show */
    uint8_t holder; /* its place in a player's `stored`, from 1; or 0 */
    struct yose_act show, use;
    uint16_t first_passive;
    uint64_t triggers;   /* a bit for each of the deck's that is on this card */
    yose_set counted_by; /* the cards whose shows look for this one in their owner's troupe */
    struct yose_modifier discount, bonus; /* when this card is hired, or shown */
    uint8_t id;                           /* a word, as the tags are */
    uint8_t tag_count, tags[YOSE_MAX_ITEMS];
    struct yose_entries entries;
};

/* The first copy of each card whose show, or whose ability, is meant. */
struct yose_acts {
    yose_set shows, uses;
};

enum { YOSE_PACKED_COUNTS = 8 };

/* The simple needs turned inside out: for each word that some need counts, the acts that each count
 * of it fails. All of a troupe's needs are then tested at once, with no branch to miss. */
struct yose_need_index {
    int word_count;
    uint16_t first_row[YOSE_MAX_WORDS];
    struct yose_acts unmet_by_coins[YOSE_MAX_COINS + 1];
    /* A word has a row for none, and one for each copy that it matches: a copy matches `cards`, its
     * id and its tags. */
    struct yose_acts unmet_by_count[YOSE_MAX_WORDS + (YOSE_MAX_CARDS * (2 + YOSE_MAX_ITEMS))];
    /* A word's count in each byte, by what is held of four copies. Their sum is the troupe's. */
    uint64_t packed_counts[(YOSE_MAX_WORDS / YOSE_PACKED_COUNTS) + 1][YOSE_MAX_CARDS / 4][16];
};

enum yose_phase {
    YOSE_BETWEEN_TURNS = GORAKU_YOSE_PHASE_IDLE, /* before a round's first turn */
    YOSE_ACTION = GORAKU_YOSE_PHASE_ACTION,
    YOSE_AFTER_ACTION = GORAKU_YOSE_PHASE_AFTER_ACTION,
    YOSE_MAIN_SHOW = GORAKU_YOSE_PHASE_MAIN_SHOW
};

/* The cards with a trigger for one moment: when it is their owner's doing, when it is the other
 * player's, and when it is about the card itself. */
struct yose_listeners {
    yose_set to_owner, to_opponent, to_self;
};

struct yose_deck {
    int kinds, size;
    /* Format 1 can say all of it, whichever format its file has. Such a deck has no limit on acts,
     * fewer JSON keys, and the first layouts. Nothing else may depend on this. */
    bool fits_format_1;
    bool looks_at_discards; /* some card does */
    bool counts_deeds;
    uint8_t choice_count; /* the highest number that a choice can offer; 0 if there are none */
    uint8_t trigger_count, limit_count, holder_count;
    uint8_t card_in[YOSE_MAX_CARDS]; /* by copy */
    /* These hold the first copy of each kind alone. */
    yose_set affordable_shows[YOSE_MAX_COINS + 1]; /* by coins held, as is the next */
    yose_set affordable_uses[YOSE_MAX_COINS + 1];
    struct yose_acts timely[YOSE_MAIN_SHOW + 1]; /* by phase */
    struct yose_acts with_indexed_needs, with_limits;
    struct yose_acts unindexed; /* with a need or a cost that is in no index */
    yose_set swapping_uses;
    /* These hold every copy. */
    yose_set shows, fans, repertoires;
    yose_set swappers, takers;   /* with such an item in a show or an ability */
    yose_set complex_cards;      /* with a rule that items and modifiers do not sum up */
    yose_set unindexed_passives; /* with a passive that is in no modifier */
    struct yose_listeners listeners[YOSE_MOMENTS];
    uint64_t triggers_at[YOSE_MOMENTS]; /* a bit for each of `triggers` */
    uint64_t turn_limits, round_limits;
    struct yose_modifier raise;
    struct yose_node *nodes;
    struct yose_typed *typed; /* for each node, its words in the file: see yose/text */
    int node_count;
    struct yose_card cards[YOSE_MAX_KINDS];
    int word_count;
    struct yose_word words[YOSE_MAX_WORDS];
    struct yose_entries entries;
    struct yose_need_index needs;
    struct yose_trigger triggers[YOSE_MAX_TRIGGERS]; /* in the order of the file */
};

static inline int lesser(int one, int other) {
    return one < other ? one : other;
}

static inline int greater(int one, int other) {
    return one > other ? one : other;
}

static inline int modifier_total(const struct yose_modifier *modifier, yose_set troupe) {
    int total = 0;
    for (yose_set givers = troupe & modifier->givers; givers;) {
        total += modifier->amounts[take_first(&givers)];
    }
    return total;
}

static inline const char *card_id(const struct yose_deck *deck, int card) {
    return deck->words[deck->cards[card].id].text;
}

static inline uint64_t limit_bit(int limit) {
    return limit ? UINT64_C(1) << (limit - 1) : 0;
}

static inline bool is_timely(int when, int phase) {
    switch ((enum yose_when)when) {
    case YOSE_IN_BUSINESS:
        return phase != YOSE_MAIN_SHOW;
    case YOSE_IN_MAIN_SHOW:
        return phase == YOSE_MAIN_SHOW;
    case YOSE_BEFORE_THE_ACTION:
    case YOSE_AS_THE_ACTION:
        return phase == YOSE_ACTION;
    case YOSE_AFTER_THE_ACTION:
        return phase == YOSE_AFTER_ACTION;
    case YOSE_ANY_TIME:
        break;
    }
    return true;
}

/* The owner's troupe less the one copy that is showing or being used. */
static inline yose_set other_cards(const struct yose_card *card, yose_set troupe) {
    return with_one_fewer(troupe, card->copies);
}

/* How many a need finds of what it counts. */
static inline int need_finds(const struct yose_deck *deck, struct yose_item need, yose_set others,
                             int coins) {
    return need.word == YOSE_WORD_COINS ? coins
                                        : grk_bit_count(others & deck->words[need.word].cards);
}

static inline bool need_holds(struct yose_item need, int found) {
    return need.verb == YOSE_AT_MOST ? found <= need.amount : found >= need.amount;
}

static inline bool needs_hold(const struct yose_deck *deck, const struct yose_list *needs,
                              yose_set others, int coins) {
    for (int i = 0; i < needs->count; i++) {
        if (!need_holds(needs->items[i], need_finds(deck, needs->items[i], others, coins))) {
            return false;
        }
    }
    return true;
}

/* The acts with a need that fails. The bit of a card that is not in `troupe` means nothing. */
static inline struct yose_acts unmet_acts(const struct yose_deck *deck, yose_set troupe,
                                          int coins) {
    const struct yose_need_index *index = &deck->needs;
    struct yose_acts unmet = index->unmet_by_coins[coins];
    for (int first = 0; first < index->word_count; first += YOSE_PACKED_COUNTS) {
        const uint64_t(*parts)[16] = index->packed_counts[first / YOSE_PACKED_COUNTS];
        uint64_t counts = 0;
        for (int copy = 0; copy < deck->size; copy += 4) {
            counts += (*parts++)[(troupe >> copy) & 0xFU];
        }
        int end = lesser(first + YOSE_PACKED_COUNTS, index->word_count);
        for (int word = first; word < end; word++, counts >>= 8) {
            struct yose_acts row = index->unmet_by_count[index->first_row[word] + (uint8_t)counts];
            unmet.shows |= row.shows;
            unmet.uses |= row.uses;
        }
    }
    return unmet;
}

/* Works out from the trees all else that the deck holds, so that play is fast. */
void grk_yose_index_deck(struct yose_deck *deck);

/* For an indexed deck, an act's first cost that may fail once the cost `earlier` has been paid; or
 * 0. They are the same if one cost can stop short. It errs only by finding too many. */
int grk_yose_unsure_cost(const struct yose_deck *deck, int card, const struct yose_act *act,
                         int *earlier);
/* For an indexed deck, the most effort that listing the moves and making one can take, and the card
 * that adds most to it. See count_effort. */
int64_t grk_yose_move_effort(const struct yose_deck *deck, int *dearest_card);

/* The card with this id, or -1. */
int grk_yose_find_card(const struct yose_deck *deck, struct grk_substring id);
/* The value of `key` or `key.LANGUAGE` that best suits the language, or NULL. */
const char *grk_yose_entry(struct yose_entries entries, const char *key, const char *language);
const char *grk_yose_deck_name(const struct yose_deck *deck, const char *language);
const char *grk_yose_card_name(const struct yose_deck *deck, int card, const char *language);

#endif
