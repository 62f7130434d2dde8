/* What a card's words come to on a table: cards, amounts, tests and passives. Nothing here changes
 * the table, or depends on the order of the deck. */
#ifndef GRK_YOSE_RULES_EVALUATE_H
#define GRK_YOSE_RULES_EVALUATE_H

#include "yose/rules/table.h"

enum { YOSE_MAX_AMOUNT = 9999 };

static inline int bounded_amount(int amount) {
    return amount < 0 ? 0 : lesser(amount, YOSE_MAX_AMOUNT);
}

static inline bool is_in_relation(int first, int second, int relation) {
    if (first == second) {
        return relation & YOSE_EQUAL;
    }
    return relation & (first < second ? YOSE_LESS : YOSE_MORE);
}

struct yose_scope {
    const struct yose_deck *deck;
    const struct yose_table *table;
    const struct yose_performance *act;
};

/* The start of an act of a card in the seat's troupe. */
static inline struct yose_performance performance_of(int seat, int card, enum yose_role role) {
    return (struct yose_performance){.self = {.card = (uint8_t)card, .pile = (uint8_t)seat},
                                     .it = {.pile = YOSE_NOWHERE},
                                     .owner = (uint8_t)seat,
                                     .role = (uint8_t)role};
}

static inline int seat_of_side(const struct yose_scope *scope, int side) {
    return scope->act->owner ^ side;
}

static inline bool is_this_card(const struct yose_performance *act, int which) {
    return which == YOSE_THIS || (which == YOSE_IT && act->it.pile == YOSE_SAME_AS_THIS);
}

/* The pile of a place that is one pile. */
enum yose_pile grk_yose_pile_of(const struct yose_scope *scope, int place);
yose_set grk_yose_cards_in(const struct yose_deck *deck, const struct yose_table *table,
                           enum yose_pile pile);
/* All the cards that fit the description in its place. */
yose_set grk_yose_matching(const struct yose_scope *scope, const struct yose_cards *cards);
/* The one card that a yose_which names, or a spot that is NOWHERE if it is not to be found. */
struct yose_spot grk_yose_find(const struct yose_scope *scope, int which);
/* The same for a card in a pile. Of two copies in the row, it is the outer one. */
struct yose_spot grk_yose_find_in(const struct yose_scope *scope, int card, enum yose_pile pile);
/* The same for a card that coins can lie on, and those coins. `this` keeps its own until the move
 * is over, even if it has left the troupe. */
struct yose_spot grk_yose_find_purse(const struct yose_scope *scope, int which);
int grk_yose_coins_at(const struct yose_deck *deck, const struct yose_table *table,
                      struct yose_spot spot);

/* On the one card, or with YOSE_MATCHING on the whole row. */
static inline int coins_on_cards(const struct yose_scope *scope, int which) {
    const struct yose_table *table = scope->table;
    if (which == YOSE_MATCHING) {
        return table->row_coins[0] + table->row_coins[1] + table->row_coins[2];
    }
    return grk_yose_coins_at(scope->deck, table, grk_yose_find_purse(scope, which));
}

/* From 0 to YOSE_MAX_AMOUNT. */
int grk_yose_amount(const struct yose_scope *scope, int node);

/* The same without a call, for the many that are numbers. */
static inline int amount_of(const struct yose_scope *scope, int node) {
    const struct yose_node *amount = &scope->deck->nodes[node];
    return amount->kind == YOSE_AMOUNT_NUMBER ? amount->number : grk_yose_amount(scope, node);
}

bool grk_yose_holds(const struct yose_scope *scope, int node);
/* The first test of a list that does not hold, or 0. */
int grk_yose_unmet_test(const struct yose_scope *scope, int first);

/* What the passives of one kind that are in no modifier add for `seat`, when it hires, raises on or
 * shows `subject`: those of one copy, and those of all. */
int grk_yose_passive_of(const struct yose_deck *deck, const struct yose_table *table,
                        struct yose_spot giver, enum yose_passive kind, int seat,
                        struct yose_spot subject);
int grk_yose_unindexed_price(const struct yose_deck *deck, const struct yose_table *table, int seat,
                             int card);
int grk_yose_unindexed_raise(const struct yose_deck *deck, const struct yose_table *table,
                             int seat);

static inline int hire_price(const struct yose_deck *deck, const struct yose_table *table, int seat,
                             int card) {
    const struct yose_card *hired = &deck->cards[card];
    int price = hired->cost - modifier_total(&hired->discount, table->troupes[seat]);
    if (GRK_UNLIKELY(deck->unindexed_passives)) {
        price += grk_yose_unindexed_price(deck, table, seat, card);
    }
    return price > 0 ? price : 0;
}

/* The same for a hire by an effect. */
static inline int price_by_effect(const struct yose_deck *deck, const struct yose_table *table,
                                  const struct yose_node *hire, int seat, int card) {
    int price = hire_price(deck, table, seat, card);
    return hire->reduction == YOSE_FREE_OF_CHARGE ? 0 : price - lesser(price, hire->reduction);
}

/* What `raise` brings the mover, before the limit on coins. */
static inline int raise_yield(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    int coins = table->row_coins[0] + modifier_total(&deck->raise, table->troupes[seat]);
    if (GRK_UNLIKELY(deck->unindexed_passives)) {
        coins += grk_yose_unindexed_raise(deck, table, seat);
        coins = greater(coins, 0);
    }
    return coins;
}

#endif
