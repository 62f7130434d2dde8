/* Shuffles and draws. */
#include "yose/rules/play.h"

void grk_yose_lay_deck(const struct yose_deck *deck, struct yose_table *table, int index,
                       yose_set cards) {
    for (int place = table->row_count + index; cards; place++) {
        table->ring[ring_index(table, place)] = deck->card_in[take_first(&cards)];
    }
}

static int stack_deck(const struct yose_deck *deck, struct yose_table *table, const uint8_t *cards,
                      int count) {
    yose_set left = grk_yose_cards_in(deck, table, YOSE_THE_DECK);
    for (int i = 0; i < count; i++) {
        yose_set copies = deck->cards[cards[i]].copies;
        if (!(left & copies)) {
            return GORAKU_ERROR_NOT_IN_DECK;
        }
        left = with_one_fewer(left, copies);
    }
    for (int i = 0; i < count; i++) {
        table->ring[ring_index(table, table->row_count + i)] = cards[i];
    }
    grk_yose_lay_deck(deck, table, count, left);
    return 0;
}

int grk_yose_resolve(const struct yose_rules *rules, struct yose_table *table,
                     const struct grk_outcome *outcome, struct grk_events *events) {
    /* A secret order leaves one outcome, the predetermined one, which is on top already. */
    if (table->order == YOSE_UNSHUFFLED) {
        bool is_order = outcome->bytes[YOSE_OUTCOME_IS_ORDER];
        int count = outcome->bytes[YOSE_OUTCOME_COUNT];
        int code = count == outcome_count_due(table, is_order)
                       ? stack_deck(&rules->deck, table, outcome->bytes + YOSE_OUTCOME_CARDS, count)
                       : GORAKU_ERROR_WRONG_CARD_COUNT;
        if (code < 0) {
            return code;
        }
        table->order = is_order ? YOSE_SECRET : YOSE_UNSHUFFLED;
    }
    grk_yose_draw_cards(rules, table, events);
    return 0;
}

void grk_yose_outcome_of_deck(const struct yose_table *table, bool is_order,
                              struct grk_outcome *outcome) {
    int count = outcome_count_due(table, is_order);
    *outcome = (struct grk_outcome){{is_order, (uint8_t)count}};
    for (int i = 0; i < count; i++) {
        outcome->bytes[YOSE_OUTCOME_CARDS + i] = (uint8_t)deck_card(table, i);
    }
}

void grk_yose_shuffle_openly(const struct yose_rules *rules, struct yose_table *table,
                             struct grk_random *random) {
    if (table->order == YOSE_UNSHUFFLED) {
        struct grk_outcome order;
        grk_yose_outcome_of_deck(table, true, &order);
        grk_shuffle(random, order.bytes + YOSE_OUTCOME_CARDS, table->deck_count);
        for (int i = 0; i < table->deck_count; i++) {
            table->ring[ring_index(table, table->row_count + i)] =
                order.bytes[YOSE_OUTCOME_CARDS + i];
        }
    }
    table->order = YOSE_PUBLIC;
    if (table->standing.status == GORAKU_STATUS_CHANCE) {
        grk_yose_draw_cards(rules, table, NULL);
    }
}

struct refill_walk {
    const struct yose_deck *deck;
    int count;
    yose_refill_visitor *visit;
    void *context;
};

static GRK_NOINLINE void walk_refills(const struct refill_walk *walk, yose_set left,
                                      goraku_yose_odds drawn) {
    if (drawn.count == walk->count) {
        walk->visit(walk->context, &drawn);
        return;
    }
    for (int card = 0; card < walk->deck->kinds; card++) {
        int copies = copies_owned(walk->deck, left, card);
        if (copies > 0) {
            goraku_yose_odds longer = drawn;
            longer.cards[longer.count++] = card + 1;
            longer.ways *= copies;
            longer.of *= grk_bit_count(left);
            walk_refills(walk, with_one_fewer(left, walk->deck->cards[card].copies), longer);
        }
    }
}

void grk_yose_each_refill(const struct yose_deck *deck, const struct yose_table *table,
                          yose_refill_visitor *visit, void *context) {
    struct refill_walk walk = {deck, cards_due(table), visit, context};
    walk_refills(&walk, grk_yose_cards_in(deck, table, YOSE_THE_DECK),
                 (goraku_yose_odds){.size = sizeof(goraku_yose_odds), .ways = 1, .of = 1});
}
