/* Which moves the rules allow. All of it is for a table whose status is PLAYING. */
#ifndef GRK_YOSE_RULES_LEGAL_H
#define GRK_YOSE_RULES_LEGAL_H

#include "yose/rules/needs.h"
#include "yose/rules/table.h"

static inline int hire_price(const struct yose_deck *deck, yose_set troupe, int card) {
    int price = deck->cards[card].cost - perk_total(&deck->cards[card].discount, troupe);
    return price > 0 ? price : 0;
}

/* What `raise` brings the mover, before the limit on coins. */
static inline int raise_yield(const struct yose_deck *deck, const struct yose_table *table) {
    return table->row_coins + perk_total(&deck->raise, table->troupes[table->standing.to_move]);
}

/* The first copy of each card whose ability is within its `use.when`. */
static inline yose_set timely_uses(const struct yose_deck *deck, const struct yose_table *table) {
    return table->phase == YOSE_MAIN_SHOW ? deck->main_show_uses : deck->business_uses;
}

static inline yose_set uses_lacking_a_swap(const struct yose_deck *deck,
                                           const struct yose_table *table) {
    return table->row_count < 2 ? deck->swapping_uses : 0;
}

/* The mover's abilities that are legal if their needs hold. */
static inline yose_set ready_uses(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    return table->troupes[seat] & deck->uses_within[table->coins[seat]] & timely_uses(deck, table) &
           ~table->used & ~uses_lacking_a_swap(deck, table);
}

bool grk_yose_has_usable_ability(const struct yose_deck *deck, const struct yose_table *table);
/* Lists in rising order, and returns how many: at least 1. It may write to all YOSE_MOVES. */
int grk_yose_list_moves(const struct yose_rules *rules, const struct yose_table *table,
                        int32_t *moves);
/* 0, or the rule that any number at all breaks as a move. */
int grk_yose_check_move(const struct yose_rules *rules, const struct yose_table *table, int move);

#endif
