/* Setting a game up and making its moves. `events` is optional. */
#ifndef GRK_YOSE_RULES_PLAY_H
#define GRK_YOSE_RULES_PLAY_H

#include "yose/rules/plain.h"
#include "yose/rules/rounds.h"

/* The game then waits for chance. */
void grk_yose_set_up(const struct yose_rules *rules, struct yose_table *table);
/* The move is legal. A Refill is part of it if the deck's order is public, and else waits. */
void grk_yose_make_move(const struct yose_rules *rules, struct yose_table *table, int move,
                        struct grk_events *events);
/* Gives the cards that chance owes, to a Refill or to an effect that reveals them, from the top of
 * the deck as it lies, and lets play go on. */
void grk_yose_draw_cards(const struct yose_rules *rules, struct yose_table *table,
                         struct grk_events *events);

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

/* What an act's plain effects add up to, before any limit on coins. */
struct yose_yield {
    int points, coins, taken;
};

static inline struct yose_yield act_yield(const struct yose_deck *deck, const struct yose_act *act,
                                          yose_set others) {
    struct yose_yield yield = {.coins = -act->pays};
    for (int i = 0; i < act->gives.count; i++) {
        struct yose_item effect = act->gives.items[i];
        int amount = effect_amount(deck, effect, others);
        yield.points += effect.verb == YOSE_POINTS ? amount : 0;
        yield.coins += effect.verb == YOSE_COINS ? amount : 0;
        yield.taken += effect.verb == YOSE_TAKE ? amount : 0;
    }
    return yield;
}

static inline struct yose_yield show_yield(const struct yose_deck *deck,
                                           const struct yose_card *card, yose_set others) {
    struct yose_yield yield = act_yield(deck, &card->show, others);
    yield.points += modifier_total(&card->bonus, others);
    return yield;
}

#endif
