#include "yose/rules/arrivals.h"

int grk_yose_troupe_in_order(const struct yose_deck *deck, const struct yose_arrivals *arrivals,
                             int seat, yose_set troupe, uint8_t *cards) {
    yose_set unplaced = troupe;
    for (int i = arrivals->count - 1; unplaced; i--) {
        int card = arrivals->cards[i] / 2;
        if (arrivals->cards[i] % 2 == seat && (unplaced & deck->cards[card].copies)) {
            unplaced = with_one_fewer(unplaced, deck->cards[card].copies);
            cards[grk_bit_count(unplaced)] = (uint8_t)card;
        }
    }
    return grk_bit_count(troupe);
}

static void forget_the_departed(const struct yose_deck *deck, const struct yose_table *table) {
    struct yose_arrivals present = {0};
    for (int seat = 0; seat < 2; seat++) {
        uint8_t cards[YOSE_MAX_CARDS] = {0};
        int count =
            grk_yose_troupe_in_order(deck, table->arrivals, seat, table->troupes[seat], cards);
        for (int i = 0; i < count; i++) {
            add_arrival(&present, seat, cards[i]);
        }
    }
    *table->arrivals = present;
}

void grk_yose_note_arrival(const struct yose_deck *deck, const struct yose_table *table, int seat,
                           int card) {
    if (table->arrivals->count == GRK_COUNT(table->arrivals->cards)) {
        forget_the_departed(deck, table);
    }
    add_arrival(table->arrivals, seat, card);
}
