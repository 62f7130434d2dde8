/* Yose's options, its moves, and all that lies on the table. */
#ifndef GRK_YOSE_RULES_TABLE_H
#define GRK_YOSE_RULES_TABLE_H

#include "core/game.h"
#include "yose/rules/deck.h"

enum {
    YOSE_ROUNDS = 3,
    YOSE_ROW = GORAKU_YOSE_ROW,
    YOSE_STARTING_COINS = 3,
    YOSE_WINNING_LEAD = 3
};

struct yose_rules {
    uint8_t first; /* the seat */
    bool first_opens_every_row;
    bool reshuffle;
    bool shows_compulsory;
    bool first_drawn_innermost;
    struct yose_deck deck;
    const char *file;     /* the deck's */
    const char *appendix; /* the same from its first section; NULL if it is built in */
    size_t bytes;         /* of this struct and the text that follows it */
};

/* A show is YOSE_FIRST_SHOW + card, and a use likewise. */
enum {
    YOSE_HIRE = GORAKU_YOSE_HIRE,
    YOSE_RAISE = GORAKU_YOSE_RAISE,
    YOSE_DONE = GORAKU_YOSE_DONE,
    YOSE_FIRST_SHOW,
    YOSE_FIRST_USE = YOSE_FIRST_SHOW + YOSE_MAX_KINDS,
    YOSE_MOVES = YOSE_FIRST_USE + YOSE_MAX_KINDS
};

/* The GORAKU_YOSE_ kind of a move. */
static inline int yose_move_kind(int move) {
    if (move < YOSE_FIRST_SHOW) {
        return move;
    }
    return move < YOSE_FIRST_USE ? GORAKU_YOSE_SHOW : GORAKU_YOSE_USE;
}

static inline int yose_card_move(int kind, int card) {
    return (kind == GORAKU_YOSE_SHOW ? YOSE_FIRST_SHOW : YOSE_FIRST_USE) + card;
}

/* The card of a show or a use. */
static inline int yose_move_card(int move) {
    return (int)((unsigned)(move - YOSE_FIRST_SHOW) % YOSE_MAX_KINDS);
}

static inline bool is_yose_move(const struct yose_rules *rules, int move) {
    return move >= 0 && move < YOSE_MOVES &&
           (move < YOSE_FIRST_SHOW || yose_move_card(move) < rules->deck.kinds);
}

enum yose_phase {
    YOSE_ACTION = GORAKU_YOSE_PHASE_ACTION,
    YOSE_AFTER_ACTION = GORAKU_YOSE_PHASE_AFTER_ACTION,
    YOSE_MAIN_SHOW = GORAKU_YOSE_PHASE_MAIN_SHOW
};

/* Who knows the order of the deck. */
enum yose_order {
    YOSE_UNSHUFFLED, /* chance has yet to decide it; the cards lie in rising order meanwhile */
    YOSE_SECRET,     /* the whole truth alone */
    YOSE_PUBLIC
};

/* All that decides the rest of a game. While chance is due, `standing.to_move` and `phase` say
 * where play will go on. */
struct yose_table {
    struct grk_standing standing;
    uint8_t coins[2];
    uint8_t round; /* from 1 */
    uint8_t phase;
    yose_set troupes[2];
    yose_set used;     /* first copies: the once-a-turn abilities that this turn has used */
    uint8_t next;      /* whose turn follows this one; in the Main Show, the starter */
    uint8_t order;     /* a yose_order */
    uint8_t row_coins; /* on the outermost card */
    uint8_t row_gone;  /* cards that have left the row since the Refill */
    /* Cards only ever go from deck to row, and from the discard pile to the deck, so one ring
     * holds all three: the row from its outermost card at `front`, the deck, and the discards. */
    uint8_t front, row_count, deck_count, discard_count;
    uint8_t ring[YOSE_MAX_CARDS];
};

static inline unsigned ring_index(const struct yose_table *table, int place) {
    return (unsigned)(table->front + place) % YOSE_MAX_CARDS;
}

static inline int row_card(const struct yose_table *table, int index) {
    return table->ring[ring_index(table, index)];
}

static inline int deck_card(const struct yose_table *table, int index) {
    return row_card(table, table->row_count + index);
}

static inline int discarded_card(const struct yose_table *table, int index) {
    return deck_card(table, table->deck_count + index);
}

static inline int ring_count(const struct yose_table *table) {
    return table->row_count + table->deck_count + table->discard_count;
}

/* An inner card still has the coins that the Refill gave it. */
static inline int coins_on(const struct yose_table *table, int index) {
    return index == 0 ? table->row_coins : table->row_gone + index + 1;
}

static inline bool is_order_known(const struct yose_table *table) {
    return table->order != YOSE_UNSHUFFLED || table->deck_count == 0;
}

/* The GORAKU_YOSE_PHASE_. */
static inline int visible_phase(const struct yose_table *table) {
    return table->standing.status == GORAKU_STATUS_PLAYING ? table->phase : GORAKU_YOSE_PHASE_IDLE;
}

static inline int copies_owned(const struct yose_deck *deck, yose_set troupe, int card) {
    return grk_bit_count(troupe & deck->cards[card].copies);
}

#endif
