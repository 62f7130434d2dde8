/* Setting a game up, making its moves, and its shuffles and draws. `events` is optional. */
#ifndef GRK_YOSE_RULES_PLAY_H
#define GRK_YOSE_RULES_PLAY_H

#include "yose/rules/legal.h"

/* The game then waits for chance. */
void grk_yose_set_up(const struct yose_rules *rules, struct yose_table *table);
/* The move is legal. A Refill is part of it if the deck's order is public, and else waits. */
void grk_yose_make_move(const struct yose_rules *rules, struct yose_table *table, int move,
                        struct grk_events *events);
/* Gives the cards that chance owes, to a Refill or to an effect that reveals them, from the top of
 * the deck as it lies, and lets play go on. */
void grk_yose_draw_cards(const struct yose_rules *rules, struct yose_table *table,
                         struct grk_events *events);

static inline int refill_count(const struct yose_table *table) {
    return table->deck_count < YOSE_ROW ? table->deck_count : YOSE_ROW;
}

/* While chance is due. */
static inline int cards_due(const struct yose_table *table) {
    return table->work.revealing ? table->work.revealing : refill_count(table);
}

/* These are for when a choice is due. */
static inline const struct yose_node *asking_effect(const struct yose_deck *deck,
                                                    const struct yose_table *table) {
    return &deck->nodes[table->work.act.node];
}

/* Where the cards on offer lie, or YOSE_NOWHERE if the choice is not of cards. */
static inline enum yose_pile pile_on_offer(const struct yose_deck *deck,
                                           const struct yose_table *table) {
    const struct yose_node *effect = asking_effect(deck, table);
    struct yose_scope scope = {deck, table, &table->work.act};
    return !table->work.is_draw_next && asks_for_a_card(effect)
               ? grk_yose_pile_of(&scope, effect->cards.place)
               : YOSE_NOWHERE;
}

static inline bool is_card_choice_due(const struct yose_deck *deck,
                                      const struct yose_table *table) {
    return visible_phase(table) == GORAKU_YOSE_PHASE_CHOICE &&
           pile_on_offer(deck, table) != YOSE_NOWHERE;
}

/* ---- Chance ---- */

/* Lays `cards` out in rising order, as the deck from its card `index` on. */
void grk_yose_lay_deck(const struct yose_deck *deck, struct yose_table *table, int index,
                       yose_set cards);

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
