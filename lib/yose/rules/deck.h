/* A deck as read from its file. A "card" is a kind of card, and a "copy" is one of its bits. */
#ifndef GRK_YOSE_RULES_DECK_H
#define GRK_YOSE_RULES_DECK_H

#include "core/scan.h"
#include "yose/rules/cards.h"

#include <goraku/yose.h>

enum {
    YOSE_MAX_KINDS = GORAKU_YOSE_MAX_KINDS,
    YOSE_MAX_CARDS = GORAKU_YOSE_MAX_CARDS,
    YOSE_MAX_TAGS = 32,
    YOSE_MAX_ITEMS = 8,
    YOSE_MAX_NUMBER = 20,
    YOSE_MAX_WORD_BYTES = 64,
    YOSE_MAX_DECK_BYTES = 65536, /* and a last line end, which a record would add */
    YOSE_MAX_COINS = 10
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
    yose_set cards; /* all that it matches */
    const char *text;
    bool is_id, is_tag;
};

/* An item's verb is of the kind that its list holds. */
enum yose_need { YOSE_AT_LEAST, YOSE_AT_MOST };
enum yose_effect { YOSE_POINTS = YOSE_AT_MOST + 1, YOSE_COINS, YOSE_TAKE, YOSE_SWAP };
enum yose_passive { YOSE_DISCOUNT = YOSE_SWAP + 1, YOSE_RAISE_MORE, YOSE_BONUS };

struct yose_item {
    uint8_t verb, amount, word;
};

struct yose_list {
    uint8_t count;
    struct yose_item items[YOSE_MAX_ITEMS];
};

/* A show or a declared ability. A card lacks it if it gives nothing. */
struct yose_act {
    struct yose_list needs, gives;
    uint8_t pays;
};

enum yose_when { YOSE_ANY_TIME, YOSE_IN_BUSINESS, YOSE_IN_MAIN_SHOW };

/* What each copy adds to one sum, by its passives. */
struct yose_perk {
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
    uint8_t use_when;
    bool use_once;
    struct yose_act show, use;
    struct yose_list passives;
    struct yose_perk discount, bonus; /* when this card is hired, or shown */
    uint8_t id;                       /* a word, as the tags are */
    uint8_t tag_count, tags[YOSE_MAX_ITEMS];
    struct yose_entries entries;
};

/* The first copy of each card whose show, or whose ability, is meant. */
struct yose_acts {
    yose_set shows, uses;
};

enum { YOSE_PACKED_COUNTS = 8 };

/* The needs turned inside out: for each word that some need counts, the acts that each count of it
 * fails. All of a troupe's needs are then tested at once, with no branch to miss. */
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

struct yose_deck {
    int kinds, size;
    uint8_t card_in[YOSE_MAX_CARDS]; /* by copy */
    /* These hold the first copy of each kind alone. */
    yose_set shows_within[YOSE_MAX_COINS + 1], uses_within[YOSE_MAX_COINS + 1]; /* by coins held */
    yose_set business_uses, main_show_uses, swapping_uses;
    yose_set shows, fans, swappers, takers; /* every copy */
    struct yose_perk raise;
    struct yose_card cards[YOSE_MAX_KINDS];
    int word_count;
    struct yose_word words[YOSE_MAX_WORDS];
    struct yose_entries entries;
    struct yose_need_index needs;
};

static inline int perk_total(const struct yose_perk *perk, yose_set troupe) {
    int total = 0;
    for (yose_set givers = troupe & perk->givers; givers;) {
        total += perk->amounts[take_first(&givers)];
    }
    return total;
}

static inline const char *card_id(const struct yose_deck *deck, int card) {
    return deck->words[deck->cards[card].id].text;
}

/* Reads a deck file into a zeroed `deck`, whose text goes into `strings`. That has room for
 * grk_yose_deck_room bytes. */
size_t grk_yose_deck_room(struct grk_lines lines);
int grk_yose_read_deck(struct yose_deck *deck, char *strings, struct grk_lines lines,
                       const goraku_allocator *hooks, goraku_error *error);
/* Works out the sets and perks from the cards as written. */
void grk_yose_index_deck(struct yose_deck *deck);

bool grk_yose_list_has(const struct yose_list *list, enum yose_effect verb);
/* The card with this id, or -1. */
int grk_yose_find_card(const struct yose_deck *deck, struct grk_span id);
/* The value of `key` or `key.LANGUAGE` that best suits the language, or NULL. */
const char *grk_yose_entry(struct yose_entries entries, const char *key, const char *language);
const char *grk_yose_card_name(const struct yose_deck *deck, int card, const char *language);

#endif
