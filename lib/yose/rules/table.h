/* Yose's options, its moves, and all that lies on the table. */
#ifndef GRK_YOSE_RULES_TABLE_H
#define GRK_YOSE_RULES_TABLE_H

#include "core/game.h"
#include "yose/rules/deck.h"

enum {
    YOSE_ROUNDS = 3,
    YOSE_ROW = GORAKU_YOSE_ROW,
    YOSE_STARTING_COINS = 3,
    YOSE_WINNING_LEAD = 3,
    /* A player's shows and uses from one hire or raise to the next, and in a Main Show. Cards never
     * go back to the row or the deck within a round, so this makes every game end. A deck that
     * fits format 1 cannot go on for ever, and its acts are not counted. */
    YOSE_MAX_ACTS = 30,
    YOSE_MAX_ACTIONS_OWED = 9,
    YOSE_MAX_PUT_COINS = 20 /* effects put no more on a card */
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

/* The GORAKU_YOSE_ kind of a move that is no choice. */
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

/* Choices have the moves of the cards that the deck lacks: the numbers from 1 in rising order, and
 * last of all the number 0, which declines. */
enum { YOSE_DECLINED = 0, YOSE_DECLINE = YOSE_MOVES - 1 };

static inline int most_choices(int kinds) {
    return (2 * (YOSE_MAX_KINDS - kinds)) - 1;
}

static inline int choice_move(const struct yose_deck *deck, int number) {
    if (number == YOSE_DECLINED) {
        return YOSE_DECLINE;
    }
    int move = YOSE_FIRST_SHOW + deck->kinds + number - 1;
    return move < YOSE_FIRST_USE ? move : move + deck->kinds;
}

static inline int choice_number(const struct yose_deck *deck, int move) {
    if (move == YOSE_DECLINE) {
        return YOSE_DECLINED;
    }
    return move + 1 - YOSE_FIRST_SHOW - (move < YOSE_FIRST_USE ? deck->kinds : 2 * deck->kinds);
}

static inline int public_choice(int number) {
    return number == YOSE_DECLINED ? GORAKU_YOSE_DECLINED : number;
}

/* `move` is any number at all, here and in the next. */
static inline bool is_choice_move(const struct yose_deck *deck, int move) {
    return move >= YOSE_FIRST_SHOW && move < YOSE_MOVES && yose_move_card(move) >= deck->kinds &&
           deck->choice_count > 0 && choice_number(deck, move) <= deck->choice_count;
}

static inline bool is_yose_move(const struct yose_rules *rules, int move) {
    return move >= 0 && move < YOSE_MOVES &&
           (move < YOSE_FIRST_SHOW || yose_move_card(move) < rules->deck.kinds ||
            is_choice_move(&rules->deck, move));
}

/* The troupes are in the order of the seats. */
enum yose_pile {
    YOSE_TROUPE_1,
    YOSE_TROUPE_2,
    YOSE_THE_ROW,
    YOSE_THE_DECK,
    YOSE_THE_DISCARDS,
    YOSE_NOWHERE,
    YOSE_SAME_AS_THIS /* for `it` alone */
};

static inline bool is_troupe(int pile) {
    return pile <= YOSE_TROUPE_2;
}

/* The GORAKU_YOSE_PLACE_ of a pile. */
static inline int public_place(int pile) {
    static const uint8_t places[YOSE_NOWHERE + 1] = {[YOSE_TROUPE_1] = GORAKU_YOSE_PLACE_TROUPE_1,
                                                     [YOSE_TROUPE_2] = GORAKU_YOSE_PLACE_TROUPE_2,
                                                     [YOSE_THE_ROW] = GORAKU_YOSE_PLACE_ROW,
                                                     [YOSE_THE_DECK] = GORAKU_YOSE_PLACE_DECK,
                                                     [YOSE_THE_DISCARDS] =
                                                         GORAKU_YOSE_PLACE_DISCARDS};
    return places[pile];
}

/* One copy of a card, and where it was last seen. */
struct yose_spot {
    uint8_t card, pile;
    uint8_t index; /* in the row */
};

#define YOSE_NO_CARD ((struct yose_spot){.pile = YOSE_NOWHERE})

static inline struct yose_spot spot_of(int card, int pile) {
    return (struct yose_spot){.card = (uint8_t)card, .pile = (uint8_t)pile};
}

/* What cards remember from move to move. Each pair is by seat. */
struct yose_memory {
    yose_set resting[2]; /* the copies that cannot show again this round */
    yose_set barred;     /* first copies: the shows that have been cancelled this turn */
    uint64_t spent[2];   /* by an act's limit */
    uint8_t stored[2][YOSE_MAX_HOLDERS];
    uint8_t deeds[2][YOSE_PERIODS][YOSE_DEEDS];
    uint8_t acts_made[2];    /* shows and uses, towards YOSE_MAX_ACTS */
    uint8_t actions_owed[2]; /* by `act again` */
};

enum yose_role { YOSE_AS_SHOW, YOSE_AS_ABILITY, YOSE_AS_TRIGGER };

/* An act being carried out: whose it is, what its words stand for, and how far it has come. */
struct yose_performance {
    yose_set revealed;
    uint16_t node;       /* the effect that is next; 0 at the end */
    uint16_t after_copy; /* while `is_copying`, where the act itself goes on */
    struct yose_spot self, it;
    uint8_t owner, role;
    uint8_t that_many;
    uint8_t moved;    /* cards, by the effect that is under way */
    bool is_it_named; /* by `choose` or a trigger, so that moving a card does not change it */
    bool is_copying;
    struct yose_spot it_before_copy;
    bool was_it_named;
    uint8_t promised[2][2]; /* by seat, the coins and then the points of costs being foreseen */
};

/* What triggers are being asked about, and how far the asking has come. */
struct yose_happening {
    uint8_t moment, seat;
    struct yose_spot card;
    uint8_t asked;   /* how many listeners so far: see last_asked */
    uint8_t firings; /* left of the last one asked */
    bool is_own_firing_next;
    uint8_t number; /* see moment_has_number */
};

/* A move that is half done. It is all zero between moves, unless one waits for a choice or for
 * cards to be revealed. */
struct yose_work {
    struct yose_performance act;
    /* What an act has done, which sets off triggers once it is complete. By seat. */
    yose_set hired[2], discarded[2];
    bool has_scored[2];
    bool has_notes;        /* any of those */
    uint8_t points_scored; /* by the mover */
    struct yose_happening happening;
    bool is_cancelled;
    uint8_t stage;     /* where the course of the game goes on; see play.c */
    uint8_t subject;   /* the card that is about to show or to leave */
    uint8_t leaver;    /* the seat whose cards are leaving */
    uint8_t revealing; /* how many cards chance must give */
    uint8_t answer;    /* the number just chosen, plus 1 */
    uint8_t mover;     /* whose turn it is, while a choice is due */
    bool is_draw_next; /* the choice that is due only lets chance go on */
    uint32_t offered;  /* a bit for each number that may be chosen */
    yose_set leaving;
};

/* Who knows the order of the deck. */
enum yose_order {
    YOSE_UNSHUFFLED, /* chance has yet to decide it; the cards lie in rising order meanwhile */
    YOSE_SECRET,     /* the whole truth alone */
    YOSE_PUBLIC
};

/* The order in which cards joined the troupes, which only people care about. Cards that have left
 * are struck off only when it is full. */
struct yose_arrivals {
    uint8_t count;
    uint8_t cards[2 * YOSE_MAX_CARDS]; /* each is card * 2 + seat */
};

/* All that decides the rest of a game. While chance is due, `standing.to_move` and `phase` say
 * where play will go on. */
struct yose_table {
    struct grk_standing standing;
    uint8_t coins[2];
    uint8_t round; /* from 1 */
    uint8_t phase;
    yose_set troupes[2];
    yose_set used; /* first copies: the once-a-turn abilities that this turn has used */
    uint8_t next;  /* whose turn follows this one; in the Main Show, the starter */
    uint8_t order; /* a yose_order */
    uint8_t row_coins[YOSE_ROW]; /* from the outermost card, and 0 past the last */
    /* Cards mostly go from deck to row, and from the discard pile to the deck, so one ring
     * holds all three: the row from its outermost card at `front`, the deck, and the discards. */
    uint8_t front, row_count, deck_count, discard_count;
    uint8_t ring[YOSE_MAX_CARDS];
    struct yose_memory memory;
    struct yose_work work;
    /* NULL, except during a move of a position, which keeps the order of its troupes there. */
    struct yose_arrivals *arrivals;
    /* NULL, except in a search, which counts there what its tables have cost. */
    uint64_t *effort;
};

/* A unit of effort is about what it takes to read one word of a card: some 50 instructions. */
static inline void count_effort(const struct yose_table *table, int units) {
    if (table->effort) {
        *table->effort += (uint64_t)units;
    }
}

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

static inline int coins_on(const struct yose_table *table, int index) {
    return table->row_coins[index];
}

static inline bool is_order_known(const struct yose_table *table) {
    return table->order != YOSE_UNSHUFFLED || table->deck_count == 0;
}

static inline bool chance_remains(const struct yose_rules *rules, const struct yose_table *table) {
    return !is_order_known(table) || (rules->reshuffle && table->round < YOSE_ROUNDS);
}

/* `standing.to_move` is then whoever chooses. */
static inline bool is_choice_due(const struct yose_table *table) {
    return table->work.offered != 0;
}

static inline bool is_on_offer(const struct yose_table *table, int number) {
    return (table->work.offered >> number) & 1;
}

static inline int whose_turn(const struct yose_table *table) {
    return is_choice_due(table) ? table->work.mover : table->standing.to_move;
}

static inline int points_ahead(const struct yose_table *table, int seat) {
    return table->standing.scores[seat] - table->standing.scores[!seat];
}

/* The GORAKU_YOSE_PHASE_. */
static inline int visible_phase(const struct yose_table *table) {
    if (table->standing.status != GORAKU_STATUS_PLAYING) {
        return GORAKU_YOSE_PHASE_IDLE;
    }
    return is_choice_due(table) ? GORAKU_YOSE_PHASE_CHOICE : table->phase;
}

static inline int copies_owned(const struct yose_deck *deck, yose_set troupe, int card) {
    return grk_bit_count(troupe & deck->cards[card].copies);
}

/* The coins that the seat keeps on its copies of the card. */
static inline int coins_kept(const struct yose_deck *deck, const struct yose_table *table, int seat,
                             int card) {
    int holder = deck->cards[card].holder;
    return holder ? table->memory.stored[seat][holder - 1] : 0;
}

/* Before the card joins. The table has arrivals to note it in. */
void grk_yose_note_arrival(const struct yose_deck *deck, const struct yose_table *table, int seat,
                           int card);
/* Fills `cards`, and returns how many. Of two copies, the one that came first leaves first. */
int grk_yose_troupe_in_order(const struct yose_deck *deck, const struct yose_arrivals *arrivals,
                             int seat, yose_set troupe, uint8_t *cards);

/* Eight bytes as a word that is the same on every platform. */
static inline uint64_t word_of_bytes(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

enum { YOSE_PACKED_WORDS = 20 };

/* For hashes and keys: tables that differ in their memory or work give different lists of words.
 * Returns how many it wrote. */
int grk_yose_pack_memory_and_work(const struct yose_table *table, uint64_t *words);

#endif
