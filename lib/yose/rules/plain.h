/* A plain deck is one that format 1 can say, such as edo-1: it has no choices and no triggers. Its
 * acts are read from short lists of items. This is a second form of what effects.c does with their
 * trees, kept for speed, and a test holds it to that. */
#ifndef GRK_YOSE_RULES_PLAIN_H
#define GRK_YOSE_RULES_PLAIN_H

#include "yose/rules/steps.h"

/* How many points or coins a plain effect is for. */
static inline int effect_amount(const struct yose_deck *deck, struct yose_item effect,
                                yose_set others) {
    return effect.word == YOSE_WORD_NONE
               ? effect.amount
               : effect.amount * grk_bit_count(others & deck->words[effect.word].cards);
}

/* The mover pays for an act of `card`, and gets what it gives. */
static inline void perform_plainly(const struct yose_deck *deck, struct yose_table *table, int card,
                                   const struct yose_act *act, yose_set others, int reason,
                                   struct grk_events *events) {
    int seat = table->standing.to_move;
    change_coins(table, seat, -act->pays, reason, events);
    for (int i = 0; i < act->gives.count; i++) {
        int amount = effect_amount(deck, act->gives.items[i], others);
        switch ((enum yose_effect)act->gives.items[i].verb) {
        case YOSE_POINTS:
            change_points(table, seat, card, amount, reason, events);
            break;
        case YOSE_COINS:
            change_coins(table, seat, amount, reason, events);
            break;
        case YOSE_TAKE:
            amount = lesser(amount, table->coins[!seat]);
            change_coins(table, !seat, -amount, GORAKU_REASON_TAKE, events);
            change_coins(table, seat, amount, GORAKU_REASON_TAKE, events);
            break;
        case YOSE_SWAP:
            if (table->row_count >= 2) {
                swap_in_row(table, 0, 1, events);
            }
        }
    }
}

#endif
