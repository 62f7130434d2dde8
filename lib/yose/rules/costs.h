/* Which costs can be paid, and so which answers a choice can offer. */
#ifndef GRK_YOSE_RULES_COSTS_H
#define GRK_YOSE_RULES_COSTS_H

#include "yose/rules/evaluate.h"

/* The first of the costs that open a list of effects that cannot be paid, or 0. Payments add up,
 * but all else is tested on the table as it is. */
int grk_yose_unmet_cost(const struct yose_scope *scope, int first);
/* For an effect that asks, a bit for each number that may be chosen. A card is its number plus 1.
 */
uint32_t grk_yose_offers(const struct yose_scope *scope, const struct yose_node *effect);
/* The cards that fit an effect's description and, if it hires them, can be afforded. */
yose_set grk_yose_movable(const struct yose_scope *scope, const struct yose_node *effect);
/* Whether one effect has all that it needs, whatever follows it. */
bool grk_yose_can_do(const struct yose_scope *scope, const struct yose_node *effect);

/* The seat that an effect moves cards to, or YOSE_THE_DISCARDS. */
static inline enum yose_pile destination_of(const struct yose_scope *scope,
                                            const struct yose_node *effect) {
    if (effect->kind == YOSE_DO_DISCARD) {
        return YOSE_THE_DISCARDS;
    }
    return (enum yose_pile)(seat_of_side(scope, effect->side) ^ (effect->kind == YOSE_DO_GIVE));
}

/* A card that moves becomes `it`, unless a choice or a trigger has named another. */
static inline void mention(struct yose_performance *act, struct yose_spot card) {
    act->it = act->is_it_named ? act->it : card;
}

/* The start of the show that a `copy` performs. */
static inline struct yose_performance copy_of(struct yose_performance act) {
    act.is_copying = true;
    act.it_before_copy = act.it;
    act.was_it_named = act.is_it_named;
    act.is_it_named = false;
    act.it = YOSE_NO_CARD;
    return act;
}

#endif
