/* Which moves the rules allow. All of it is for a table whose status is PLAYING. */
#ifndef GRK_YOSE_RULES_LEGAL_H
#define GRK_YOSE_RULES_LEGAL_H

#include "yose/rules/evaluate.h"
#include "yose/rules/needs.h"

/* The first copy of each card whose ability is within its `use.when`. */
static inline yose_set timely_uses(const struct yose_deck *deck, const struct yose_table *table) {
    return deck->timely_uses[table->phase];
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

/* 0 if the needs of a show or an ability of the seat's card hold and its costs can be paid, and
 * else which of those is wanting. It does not ask whose turn it is, or what time. */
int grk_yose_check_act(const struct yose_deck *deck, const struct yose_table *table, int seat,
                       int card, const struct yose_act *act);
bool grk_yose_has_usable_ability(const struct yose_deck *deck, const struct yose_table *table);
/* Lists in rising order, and returns how many: at least 1. It may write to all YOSE_MOVES. */
int grk_yose_list_moves(const struct yose_rules *rules, const struct yose_table *table,
                        int32_t *moves);
/* 0, or the rule that any number at all breaks as a move. */
int grk_yose_check_move(const struct yose_rules *rules, const struct yose_table *table, int move);

#endif
