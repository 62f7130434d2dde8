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

/* Of two copies, the one hired first is the one to leave first. */
static int troupe_in_order(const struct yose_deck *deck, const struct yose_position *position,
                           int seat, yose_set troupe, uint8_t *cards) {
    yose_set unplaced = troupe;
    for (int i = position->hire_count - 1; unplaced; i--) {
        int card = position->hires[i] / 2;
        if (position->hires[i] % 2 == seat && (unplaced & deck->cards[card].copies)) {
            unplaced = with_one_fewer(unplaced, deck->cards[card].copies);
            cards[grk_bit_count(unplaced)] = (uint8_t)card;
        }
    }
    return grk_bit_count(troupe);
}

/* Cards can come and go without end, so the list is made anew: of those that stayed, and then of
 * those that came. */
static void note_arrivals(const struct yose_deck *deck, struct yose_position *position,
                          const yose_set *before) {
    const yose_set *now = position->table.troupes;
    if (!(now[0] & ~before[0]) && !(now[1] & ~before[1])) {
        return;
    }
    uint8_t hires[YOSE_MAX_CARDS];
    int count = 0;
    for (int seat = 0; seat < 2; seat++) {
        int first = count;
        count += troupe_in_order(deck, position, seat, now[seat] & before[seat], hires + count);
        for (yose_set arrived = now[seat] & ~before[seat]; arrived;) {
            hires[count++] = deck->card_in[take_first(&arrived)];
        }
        for (int i = first; i < count; i++) {
            hires[i] = (uint8_t)((hires[i] * 2) + seat);
        }
    }
    memcpy(position->hires, hires, (size_t)count);
    position->hire_count = (uint8_t)count;
}

void grk_yose_move_scripted(const struct yose_rules *rules, struct yose_position *position,
                            int move, struct grk_events *events) {
    const yose_set before[] = {position->table.troupes[0], position->table.troupes[1]};
    grk_yose_make_move(rules, &position->table, move, events);
    note_arrivals(&rules->deck, position, before);
}

int grk_yose_resolve_position(const struct yose_rules *rules, struct yose_position *position,
                              const struct grk_outcome *outcome, struct grk_events *events) {
    if (rules->deck.is_plain) {
        return grk_yose_resolve(rules, &position->table, outcome, events);
    }
    const yose_set before[] = {position->table.troupes[0], position->table.troupes[1]};
    int code = grk_yose_resolve(rules, &position->table, outcome, events);
    note_arrivals(&rules->deck, position, before);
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
        return troupe_in_order(yose_deck_of(history), yose_position_of(history), (int)pile,
                               table->troupes[pile], cards);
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
    uint64_t extras[YOSE_EXTRA_WORDS];
    for (int i = 0, count = grk_yose_pack_extras(table, extras); i < count; i++) {
        hash = grk_hash_word(hash, extras[i]);
    }
    return grk_hash_bytes(hash, cards, copy_from_ring(table, 0, ring_count(table), cards));
}
