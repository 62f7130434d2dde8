/* Which moves the rules allow. All of it is for a table whose status is PLAYING. */
#ifndef GRK_YOSE_RULES_LEGAL_H
#define GRK_YOSE_RULES_LEGAL_H

#include "yose/rules/evaluate.h"

static inline yose_set uses_lacking_a_swap(const struct yose_deck *deck,
                                           const struct yose_table *table) {
    return table->row_count < 2 ? deck->swapping_uses : 0;
}

/* The mover's abilities that are legal if their needs hold. */
static inline yose_set ready_uses(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    return table->troupes[seat] & deck->affordable_uses[table->coins[seat]] &
           deck->timely[table->phase].uses & ~table->used & ~uses_lacking_a_swap(deck, table);
}

bool grk_yose_has_usable_ability(const struct yose_deck *deck, const struct yose_table *table);
/* Lists in rising order, and returns how many: at least 1. It may write to all YOSE_MOVES. */
int grk_yose_list_moves(const struct yose_rules *rules, const struct yose_table *table,
                        int32_t *moves);
/* 0, or the rule that any number at all breaks as a move. */
int grk_yose_check_move(const struct yose_rules *rules, const struct yose_table *table, int move);

#endif
