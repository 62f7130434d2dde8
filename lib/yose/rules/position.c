#include "yose/rules/position.h"

#include <string.h>

_Static_assert(sizeof(struct yose_position) <= GRK_MAX_POSITION, "a position must fit its room");

void grk_yose_start(const void *rules, int viewer, void *position) {
    (void)viewer;
    memset(position, 0, sizeof(struct yose_position));
    grk_yose_set_up(rules, position);
}

int grk_yose_apply(const void *rules, void *position, int move, struct grk_events *events) {
    int code = grk_yose_check_move(rules, position, move);
    if (code == 0) {
        move_position(rules, position, move, events);
    }
    return code;
}

int grk_yose_resolve_position(const void *rules, void *position, const struct grk_outcome *outcome,
                              struct grk_events *events) {
    struct yose_position *own = position;
    own->table.arrivals = &own->arrivals;
    int code = grk_yose_resolve(rules, &own->table, outcome, events);
    own->table.arrivals = NULL;
    return code;
}

static int copy_from_ring(const struct yose_table *table, int from, int count, uint8_t *cards) {
    for (int i = 0; i < count; i++) {
        cards[i] = (uint8_t)row_card(table, from + i);
    }
    return count;
}

int grk_yose_pile(const struct grk_history *history, enum yose_pile pile, uint8_t *cards) {
    const struct yose_table *table = yose_table_of(history);
    switch (pile) {
    case YOSE_THE_ROW:
        return copy_from_ring(table, 0, table->row_count, cards);
    case YOSE_THE_DECK:
        return copy_from_ring(table, table->row_count, table->deck_count, cards);
    case YOSE_THE_DISCARDS:
        return copy_from_ring(table, table->row_count + table->deck_count, table->discard_count,
                              cards);
    default:
        return grk_yose_troupe_in_order(yose_deck_of(history), &yose_position_of(history)->arrivals,
                                        (int)pile, table->troupes[pile], cards);
    }
}

uint64_t grk_yose_hash(const void *position) {
    const struct yose_table *table = position;
    const uint8_t facts[] = {table->coins[0],       table->coins[1],         table->round,
                             table->phase,          table->standing.to_move, table->next,
                             is_order_known(table), table->row_count,        table->deck_count,
                             table->row_coins[0],   table->row_coins[1],     table->row_coins[2]};
    uint8_t cards[YOSE_MAX_CARDS];
    uint64_t hash = grk_hash_bytes(0, facts, GRK_COUNT(facts));
    hash = grk_hash_word(grk_hash_word(hash, table->troupes[0]), table->troupes[1]);
    hash = grk_hash_word(hash, table->used);
    uint64_t packed[YOSE_PACKED_WORDS];
    for (int i = 0, count = grk_yose_pack_memory_and_work(table, packed); i < count; i++) {
        hash = grk_hash_word(hash, packed[i]);
    }
    return grk_hash_bytes(hash, cards, copy_from_ring(table, 0, ring_count(table), cards));
}
