/* The layouts yose-seat-1 and yose-open-1, which are frozen. Where a field has both players, the
 * observer is first. */
#include "yose/observe.h"

#include "yose/game.h"
#include "yose/play.h"
#include "yose/position.h"

#include <string.h>

enum field {
    TO_MOVE,
    NEXT,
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
    SEAT_FIELDS,
    TRUE_DRAWS = SEAT_FIELDS,
    TRUE_ORDER,
    OPEN_FIELDS
};

/* All that one Refill lays out. */
enum { MOST_ROW_COINS = 1 + 2 + 3 };

static void describe(const void *rules, struct grk_field *into) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    int copies = 1;
    for (int card = 0; card < deck->kinds; card++) {
        int count = grk_bit_count(deck->cards[card].copies);
        copies = count > copies ? count : copies;
    }
    const struct grk_field fields[OPEN_FIELDS] = {
        [TO_MOVE] = {"to_move", 1, 2, 1},
        [NEXT] = {"next", 1, 2, 1},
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

static void count_cards(const struct yose_deck *restrict deck, yose_set cards, uint8_t *counts) {
    while (cards) {
        counts[deck->card_in[take_first(&cards)]]++;
    }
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

static void write_piles(const struct yose_deck *restrict deck,
                        const struct yose_table *restrict table, struct grk_observation into) {
    for (int i = 0; i < table->row_count; i++) {
        field_of(into, ROW)[(i * deck->kinds) + row_card(table, i)] = 1;
        field_of(into, ROW_COINS)[i] = (uint8_t)coins_on(table, i);
    }
    uint8_t *in_deck = field_of(into, DECK);
    for (int i = 0; i < table->deck_count; i++) {
        in_deck[deck_card(table, i)]++;
    }
    uint8_t *discards = field_of(into, DISCARDS);
    uint8_t *discard_order = field_of(into, DISCARD_ORDER);
    for (int i = 0; i < table->discard_count; i++) {
        int card = discarded_card(table, i);
        discards[card]++;
        discard_order[i] = (uint8_t)(card + 1);
    }
    if (table->order == YOSE_PUBLIC) {
        write_order(deck, table, field_of(into, NEXT_DRAWS), field_of(into, DECK_ORDER));
    }
}

static void write_player(const struct yose_deck *restrict deck,
                         const struct yose_table *restrict table, int seat, int place,
                         struct grk_observation into) {
    uint8_t lead = grk_clamp_to_byte(table->standing.scores[seat] - table->standing.scores[!seat]);
    field_of(into, COINS)[place] = table->coins[seat];
    field_of(into, MARGIN)[place] = lead < YOSE_WINNING_LEAD ? lead : YOSE_WINNING_LEAD;
    field_of(into, LEAD)[place] = lead;
    for (int i = 0; i < table->row_count; i++) {
        field_of(into, PRICES)[(place * YOSE_ROW) + i] =
            (uint8_t)hire_price(deck, table->troupes[seat], row_card(table, i));
    }
    count_cards(deck, table->troupes[seat], field_of(into, TROUPES) + (place * deck->kinds));
}

static void write_seen(const void *rules, const void *seen, int observer,
                       struct grk_observation into) {
    const struct yose_rules *own = rules;
    const struct yose_table *restrict table = seen;
    int phase = visible_phase(table);
    if (phase != GORAKU_YOSE_PHASE_IDLE) {
        field_of(into, TO_MOVE)[table->standing.to_move ^ observer] = 1;
        field_of(into, NEXT)[table->next ^ observer] = 1;
        field_of(into, PHASE)[phase - GORAKU_YOSE_PHASE_ACTION] = 1;
        count_cards(&own->deck, table->used, field_of(into, USED));
    }
    field_of(into, FIRST)[own->first ^ observer] = 1;
    field_of(into, ROUND)[table->round - 1] = 1;
    for (int seat = 0; seat < 2; seat++) {
        write_player(&own->deck, table, seat, seat ^ observer, into);
    }
    write_piles(&own->deck, table, into);
}

/* Nothing above depends on a secret order, so the truth serves as a view. */
static void write_noted(const void *rules, const void *truth, const void *notes, int seat,
                        struct grk_observation into) {
    (void)notes;
    write_seen(rules, truth, seat, into);
}

static void make_view(const void *rules, const void *truth, const void *notes, int seat,
                      void *seen) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    struct yose_position *view = seen;
    (void)notes;
    (void)seat;
    *view = *(const struct yose_position *)truth;
    if (view->table.order == YOSE_SECRET) {
        grk_yose_lay_deck(deck, &view->table, 0, grk_yose_cards_in_deck(deck, &view->table));
        view->table.order = YOSE_UNSHUFFLED;
    }
}

static void write_secrets(const void *rules, const void *truth, int observer,
                          struct grk_observation into) {
    (void)observer;
    if (is_order_known(truth)) {
        write_order(&((const struct yose_rules *)rules)->deck, truth, field_of(into, TRUE_DRAWS),
                    field_of(into, TRUE_ORDER));
    }
}

const struct grk_observer grk_yose_observer = {
    .game = &grk_yose_game,
    .seat_layout = "yose-seat-1",
    .open_layout = "yose-open-1",
    .seat_fields = SEAT_FIELDS,
    .open_fields = OPEN_FIELDS,
    .describe = describe,
    .write_seen = write_seen,
    .write_secrets = write_secrets,
    .make_view = make_view,
    .write_noted = write_noted,
    .pass = YOSE_DONE,
};
