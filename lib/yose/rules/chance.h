/* Shuffles and draws. */
#ifndef GRK_YOSE_RULES_CHANCE_H
#define GRK_YOSE_RULES_CHANCE_H

#include "yose/rules/play.h"

/* The bytes of a grk_outcome: the cards that are due, or the order of all that are left. */
enum { YOSE_OUTCOME_IS_ORDER, YOSE_OUTCOME_COUNT, YOSE_OUTCOME_CARDS };

/* These are for when chance is due. */
static inline int outcome_count_due(const struct yose_table *table, bool is_order) {
    return is_order ? table->deck_count : cards_due(table);
}

/* Stacks the deck and draws, or fails with WRONG_CARD_COUNT or NOT_IN_DECK. Each card
 * of the outcome is a kind that these rules have. */
int grk_yose_resolve(const struct yose_rules *rules, struct yose_table *table,
                     const struct grk_outcome *outcome, struct grk_events *events);
/* The top of the deck as it lies, as a draw or as an order. */
void grk_yose_outcome_of_deck(const struct yose_table *table, bool is_order,
                              struct grk_outcome *outcome);

/* Shuffles a deck whose order is not known, and makes the order public: what a search does to go
 * on without waiting. It draws too, if that is due, and the game may then be over. */
void grk_yose_shuffle_openly(const struct yose_rules *rules, struct yose_table *table,
                             struct grk_random *random);

/* Calls `visit` for each distinct draw of the cards that are due, in rising order. */
typedef void yose_refill_visitor(void *context, const goraku_yose_odds *odds);
void grk_yose_each_refill(const struct yose_deck *deck, const struct yose_table *table,
                          yose_refill_visitor *visit, void *context);

#endif
