/* Yose's layouts, which are frozen. Version 2 has more fields between the seat's and the open
 * ones of version 1. Where a field has both players, the observer is first. */
#include "yose/ai/observe.h"

#include "yose/ai/observe_scripted.h"
#include "yose/game.h"
#include "yose/rules/chance.h"
#include "yose/rules/position.h"

#include <string.h>

enum field {
    TO_MOVE,
    NEXT_FIELD,
    FIRST,
    ROUND,
    PHASE,
    COINS,
    MARGIN,
    LEAD,
    ROW,
    ROW_COINS,
    PRICES,
    TROUPES,
    USED,
    DECK,
    DISCARDS,
    NEXT_DRAWS,
    DECK_ORDER,
    DISCARD_ORDER,
    YOSE_SEAT_FIELDS,
    TRUE_DRAWS = YOSE_SEAT_FIELDS,
    TRUE_ORDER,
    YOSE_OPEN_FIELDS
};

/* All that one Refill lays out. */
enum { MOST_ROW_COINS = 1 + 2 + 3 };

/* The cards counted by kind, packed as the layout has them, so that a few copies write them all.
 * Zeroed, it has counted none. */
struct card_counts {
    yose_set troupes[2];
    uint8_t round, deck_count, discard_count;
    uint8_t in_troupes[3 * YOSE_MAX_KINDS]; /* seat 1, seat 2, and seat 1 again */
    uint8_t piles[((2 + YOSE_ROW) * YOSE_MAX_KINDS) + (2 * YOSE_MAX_CARDS)];
};

/* Where the fields from DECK to DISCARD_ORDER lie in `piles`. */
struct pile_fields {
    uint8_t *deck, *discards, *next_draws, *deck_order, *discard_order;
};

/* The fields before ROW, whose sizes are the same with every deck. */
struct opening_bytes {
    uint8_t to_move[2], next[2], first[2], round[YOSE_ROUNDS], phase[3];
    uint8_t coins[2], margin[2], lead[2];
};

_Static_assert(sizeof(struct opening_bytes) == 18, "the layouts have no padding");

static bool yose_fits_version_1(const void *rules) {
    return ((const struct yose_rules *)rules)->deck.fits_format_1;
}

static void yose_describe_fields(const void *rules, struct grk_field *into) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    int copies = 1;
    for (int card = 0; card < deck->kinds; card++) {
        int count = grk_bit_count(deck->cards[card].copies);
        copies = count > copies ? count : copies;
    }
    const struct grk_field fields[YOSE_OPEN_FIELDS] = {
        [TO_MOVE] = {"to_move", 1, 2, 1},
        [NEXT_FIELD] = {"next", 1, 2, 1},
        [FIRST] = {"first", 1, 2, 1},
        [ROUND] = {"round", 1, YOSE_ROUNDS, 1},
        [PHASE] = {"phase", 1, 3, 1},
        [COINS] = {"coins", 1, 2, YOSE_MAX_COINS},
        [MARGIN] = {"margin", 1, 2, YOSE_WINNING_LEAD},
        [LEAD] = {"lead", 1, 2, UINT8_MAX},
        [ROW] = {"row", YOSE_ROW, deck->kinds, 1},
        [ROW_COINS] = {"row_coins", 1, YOSE_ROW, MOST_ROW_COINS},
        [PRICES] = {"prices", 2, YOSE_ROW, YOSE_MAX_NUMBER},
        [TROUPES] = {"troupes", 2, deck->kinds, copies},
        [USED] = {"used", 1, deck->kinds, 1},
        [DECK] = {"deck", 1, deck->kinds, copies},
        [DISCARDS] = {"discards", 1, deck->kinds, copies},
        [NEXT_DRAWS] = {"next_draws", YOSE_ROW, deck->kinds, 1},
        [DECK_ORDER] = {"deck_order", 1, deck->size, deck->kinds},
        [DISCARD_ORDER] = {"discard_order", 1, deck->size, deck->kinds},
        [TRUE_DRAWS] = {"true_draws", YOSE_ROW, deck->kinds, 1},
        [TRUE_ORDER] = {"true_order", 1, deck->size, deck->kinds},
    };
    memcpy(into, fields, sizeof fields);
}

static uint8_t *field_of(struct grk_observation observation, enum field field) {
    return observation.bytes + observation.offsets[field];
}

static void blank_fields(struct grk_observation observation, enum field first, enum field end) {
    memset(field_of(observation, first), 0,
           (size_t)(observation.offsets[end] - observation.offsets[first]));
}

static void write_order(const struct yose_deck *restrict deck,
                        const struct yose_table *restrict table, uint8_t *draws, uint8_t *order) {
    for (int i = 0; i < refill_count(table); i++) {
        draws[(i * deck->kinds) + deck_card(table, i)] = 1;
    }
    for (int i = 0; i < table->deck_count; i++) {
        order[i] = (uint8_t)(deck_card(table, i) + 1);
    }
}

static struct pile_fields piles_of(const struct yose_deck *deck, struct card_counts *counts) {
    struct pile_fields piles = {.deck = counts->piles};
    piles.discards = piles.deck + deck->kinds;
    piles.next_draws = piles.discards + deck->kinds;
    piles.deck_order = piles.next_draws + ((size_t)deck->kinds * YOSE_ROW);
    piles.discard_order = piles.deck_order + deck->size;
    return piles;
}

static GRK_NOINLINE void recount_deck(const struct yose_deck *restrict deck,
                                      const struct yose_table *restrict table,
                                      struct card_counts *restrict counts) {
    struct pile_fields piles = piles_of(deck, counts);
    counts->deck_count = table->deck_count;
    memset(piles.deck, 0, (size_t)deck->kinds);
    for (int i = 0; i < table->deck_count; i++) {
        piles.deck[deck_card(table, i)]++;
    }
    if (table->order == YOSE_PUBLIC) {
        memset(piles.next_draws, 0, (size_t)(piles.discard_order - piles.next_draws));
        write_order(deck, table, piles.next_draws, piles.deck_order);
    }
}

/* Counts what has changed since an earlier table of the same game. Within a round the deck only
 * shrinks, the discards only grow, and an order is public throughout or not at all. */
static GRK_ALWAYS_INLINE void recount(const struct yose_deck *restrict deck,
                                      const struct yose_table *restrict table,
                                      struct card_counts *restrict counts) {
    if (counts->round != table->round) {
        *counts = (struct card_counts){.round = table->round};
    }
    for (int seat = 0; seat < 2; seat++) {
        for (yose_set changed = counts->troupes[seat] ^ table->troupes[seat]; changed;) {
            int copy = take_first(&changed);
            int change = (table->troupes[seat] >> copy) & 1 ? 1 : -1;
            uint8_t *count = &counts->in_troupes[(seat * deck->kinds) + deck->card_in[copy]];
            *count = (uint8_t)(*count + change);
            if (seat == 0) {
                count[2 * (size_t)deck->kinds] = *count;
            }
        }
        counts->troupes[seat] = table->troupes[seat];
    }
    while (counts->discard_count < table->discard_count) {
        struct pile_fields piles = piles_of(deck, counts);
        int card = discarded_card(table, counts->discard_count);
        piles.discards[card]++;
        piles.discard_order[counts->discard_count++] = (uint8_t)(card + 1);
    }
    if (counts->deck_count != table->deck_count) {
        recount_deck(deck, table, counts);
    }
}

static void observe_row(const struct yose_deck *restrict deck,
                        const struct yose_table *restrict table, int observer,
                        struct grk_observation into) {
    uint8_t *row = field_of(into, ROW);
    uint8_t *coins = field_of(into, ROW_COINS);
    uint8_t *prices = field_of(into, PRICES);
    for (int i = 0; i < table->row_count; i++) {
        int card = row_card(table, i);
        row[(i * deck->kinds) + card] = 1;
        coins[i] = (uint8_t)coins_on(table, i);
        prices[i] = grk_clamp_to_byte(hire_price(deck, table, observer, card));
        prices[YOSE_ROW + i] = grk_clamp_to_byte(hire_price(deck, table, !observer, card));
    }
}

static void observe_card_counts(const struct yose_deck *deck, const struct card_counts *counts,
                                int observer, struct grk_observation into) {
    size_t kinds = (size_t)deck->kinds;
    memcpy(field_of(into, TROUPES), counts->in_troupes + ((size_t)observer * kinds), 2 * kinds);
    memcpy(field_of(into, DECK), counts->piles,
           (size_t)(into.offsets[YOSE_SEAT_FIELDS] - into.offsets[DECK]));
}

static void observe_player(const struct yose_table *restrict table, int seat, int place,
                           struct opening_bytes *restrict out) {
    uint8_t lead = grk_clamp_to_byte(table->standing.scores[seat] - table->standing.scores[!seat]);
    out->coins[place] = table->coins[seat];
    out->margin[place] = lead < YOSE_WINNING_LEAD ? lead : YOSE_WINNING_LEAD;
    out->lead[place] = lead;
}

/* Nothing here depends on a secret order, so the truth serves as a view. */
static void yose_write_noted(const void *rules, const void *truth, const void *counts, int observer,
                             struct grk_observation into) {
    const struct yose_rules *own = rules;
    const struct yose_table *restrict table = truth;
    struct opening_bytes *out = (struct opening_bytes *)into.bytes;
    blank_fields(into, TO_MOVE, DECK);
    if (table->standing.status == GORAKU_STATUS_PLAYING) {
        out->to_move[table->standing.to_move ^ observer] = 1;
        out->next[table->next ^ observer] = 1;
        if (table->phase != YOSE_BETWEEN_TURNS) {
            out->phase[table->phase - YOSE_ACTION] = 1;
        }
        for (yose_set used = table->used; used;) {
            field_of(into, USED)[own->deck.card_in[take_first(&used)]] = 1;
        }
    }
    out->first[own->first ^ observer] = 1;
    out->round[table->round - 1] = 1;
    for (int seat = 0; seat < 2; seat++) {
        observe_player(table, seat, seat ^ observer, out);
    }
    observe_row(&own->deck, table, observer, into);
    observe_card_counts(&own->deck, counts, observer, into);
}

static void start_notes(void *notes) {
    *(struct card_counts *)notes = (struct card_counts){0};
}

static void yose_make_noted_move(const void *rules, void *truth, int move, void *notes) {
    move_position(rules, truth, move, NULL);
    recount(&((const struct yose_rules *)rules)->deck, truth, notes);
}

static void yose_resolve_noted(const void *rules, void *truth, const struct grk_outcome *outcome,
                               void *notes) {
    grk_yose_resolve(rules, truth, outcome, NULL);
    recount(&((const struct yose_rules *)rules)->deck, truth, notes);
}

static void yose_write_seen(const void *rules, const void *seen, int observer,
                            struct grk_observation into) {
    struct card_counts counts = {0};
    recount(&((const struct yose_rules *)rules)->deck, seen, &counts);
    yose_write_noted(rules, seen, &counts, observer, into);
}

/* Copies in what lies open. Of a deck in a secret order, that is only which cards it holds. */
static void yose_make_view(const void *rules, const void *truth, const void *notes, int seat,
                           void *seen) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    const struct yose_position *whole = truth;
    const struct yose_table *table = &whole->table;
    struct yose_position *view = seen;
    (void)notes;
    (void)seat;
    view->table = (struct yose_table){
        .standing = table->standing,
        .coins = {table->coins[0], table->coins[1]},
        .round = table->round,
        .phase = table->phase,
        .troupes = {table->troupes[0], table->troupes[1]},
        .used = table->used,
        .next = table->next,
        .order = table->order == YOSE_PUBLIC ? YOSE_PUBLIC : YOSE_UNSHUFFLED,
        .row_coins = {table->row_coins[0], table->row_coins[1], table->row_coins[2]},
        .front = table->front,
        .row_count = table->row_count,
        .deck_count = table->deck_count,
        .discard_count = table->discard_count,
    };
    view->arrivals = whole->arrivals;
    if (table->order == YOSE_PUBLIC) {
        memcpy(view->table.ring, table->ring, sizeof table->ring);
        return;
    }
    for (int i = 0; i < table->row_count + table->discard_count; i++) {
        unsigned place = ring_index(table, i < table->row_count ? i : i + table->deck_count);
        view->table.ring[place] = table->ring[place];
    }
    grk_yose_lay_deck(deck, &view->table, 0, grk_yose_cards_in_deck(deck, table));
}

static void yose_write_secrets(const void *rules, const void *truth, int observer,
                               struct grk_observation into) {
    (void)observer;
    blank_fields(into, YOSE_SEAT_FIELDS, YOSE_OPEN_FIELDS);
    if (is_order_known(truth)) {
        write_order(&((const struct yose_rules *)rules)->deck, truth, field_of(into, TRUE_DRAWS),
                    field_of(into, TRUE_ORDER));
    }
}

static struct grk_move_set yose_legal_move_set(const void *rules, const void *truth) {
    int32_t moves[GORAKU_MAX_MOVES];
    struct grk_move_set set = {0};
    int count = grk_yose_list_moves(rules, truth, moves);
    /* The list rises, and few decks have a move in the second word. */
    while (GRK_UNLIKELY(count > 0 && moves[count - 1] >= 64)) {
        set.words[1] |= UINT64_C(1) << (moves[--count] - 64);
    }
    while (count > 0) {
        set.words[0] |= UINT64_C(1) << moves[--count];
    }
    return set;
}

/* ---- Version 2 ---- */

static void yose_describe_fields_2(const void *rules, struct grk_field *into) {
    yose_describe_fields(rules, into);
    into[ROW_COINS].high = YOSE_ROW * YOSE_MAX_PUT_COINS;
    into[PRICES].high = UINT8_MAX;
    into[TRUE_DRAWS + YOSE_SCRIPTED_FIELDS] = into[TRUE_DRAWS];
    into[TRUE_ORDER + YOSE_SCRIPTED_FIELDS] = into[TRUE_ORDER];
    grk_yose_describe_scripted(&((const struct yose_rules *)rules)->deck, into[TROUPES].high,
                               into + YOSE_SEAT_FIELDS);
}

static struct grk_observation skipping(struct grk_observation observation, int fields) {
    return (struct grk_observation){observation.bytes, observation.offsets + fields};
}

static void yose_write_seen_2(const void *rules, const void *seen, int observer,
                              struct grk_observation into) {
    yose_write_seen(rules, seen, observer, into);
    grk_yose_observe_scripted(&((const struct yose_rules *)rules)->deck, seen, observer,
                              skipping(into, YOSE_SEAT_FIELDS));
}

static void yose_write_secrets_2(const void *rules, const void *truth, int observer,
                                 struct grk_observation into) {
    yose_write_secrets(rules, truth, observer, skipping(into, YOSE_SCRIPTED_FIELDS));
}

/* Cards may leave the discards, so these count afresh. The notes are kept only where version 1 can
 * be asked for. */
static void yose_write_noted_2(const void *rules, const void *truth, const void *notes,
                               int observer, struct grk_observation into) {
    (void)notes;
    yose_write_seen_2(rules, truth, observer, into);
}

static void yose_make_noted_move_2(const void *rules, void *truth, int move, void *notes) {
    if (yose_fits_version_1(rules)) {
        yose_make_noted_move(rules, truth, move, notes);
    } else {
        grk_yose_move_scripted(rules, truth, move, NULL);
    }
}

static void yose_resolve_noted_2(const void *rules, void *truth, const struct grk_outcome *outcome,
                                 void *notes) {
    if (yose_fits_version_1(rules)) {
        yose_resolve_noted(rules, truth, outcome, notes);
    } else {
        grk_yose_resolve_position(rules, truth, outcome, NULL);
    }
}

static void yose_make_view_2(const void *rules, const void *truth, const void *notes, int seat,
                             void *seen) {
    const struct yose_table *table = truth;
    struct yose_table *view = seen;
    yose_make_view(rules, truth, notes, seat, seen);
    view->memory = table->memory;
    view->work = table->work;
}

static const struct grk_observer yose_observer_2 = {
    .game = &grk_yose_game,
    .seat_layout = "yose-seat-2",
    .open_layout = "yose-open-2",
    .seat_fields = YOSE_SEAT_FIELDS + YOSE_SCRIPTED_FIELDS,
    .open_fields = YOSE_OPEN_FIELDS + YOSE_SCRIPTED_FIELDS,
    .describe = yose_describe_fields_2,
    .write_seen = yose_write_seen_2,
    .write_secrets = yose_write_secrets_2,
    .notes_size = sizeof(struct card_counts),
    .start_notes = start_notes,
    .make_move = yose_make_noted_move_2,
    .resolve = yose_resolve_noted_2,
    .make_view = yose_make_view_2,
    .write_noted = yose_write_noted_2,
    .legal_moves = yose_legal_move_set,
    .pass = YOSE_DONE,
};

const struct grk_observer grk_yose_observer = {
    .game = &grk_yose_game,
    .seat_layout = "yose-seat-1",
    .open_layout = "yose-open-1",
    .seat_fields = YOSE_SEAT_FIELDS,
    .open_fields = YOSE_OPEN_FIELDS,
    .can_describe = yose_fits_version_1,
    .later = &yose_observer_2,
    .describe = yose_describe_fields,
    .write_seen = yose_write_seen,
    .write_secrets = yose_write_secrets,
    .notes_size = sizeof(struct card_counts),
    .start_notes = start_notes,
    .make_move = yose_make_noted_move,
    .resolve = yose_resolve_noted,
    .make_view = yose_make_view,
    .write_noted = yose_write_noted,
    .legal_moves = yose_legal_move_set,
    .pass = YOSE_DONE,
};
