/* The course of a round: Refills, the lead, the Main Show, and what comes after it. */
#ifndef GRK_YOSE_RULES_ROUNDS_H
#define GRK_YOSE_RULES_ROUNDS_H

#include "yose/rules/stages.h"

static inline int refill_count(const struct yose_table *table) {
    return table->deck_count < YOSE_ROW ? table->deck_count : YOSE_ROW;
}

yose_set grk_yose_cards_in_deck(const struct yose_deck *deck, const struct yose_table *table);
/* Lays `cards` out in rising order, as the deck from its card `index` on. */
void grk_yose_lay_deck(const struct yose_deck *deck, struct yose_table *table, int index,
                       yose_set cards);

enum yose_stage grk_yose_refill(const struct yose_rules *rules, struct yose_table *table,
                                struct grk_events *events);
enum yose_stage grk_yose_begin_main_show(const struct yose_deck *deck, struct yose_table *table,
                                         struct grk_events *events);

/* In Business, once nothing else is due. */
static inline enum yose_stage check_row(const struct yose_rules *rules, struct yose_table *table,
                                        struct grk_events *events) {
    if (table->row_count > 0) {
        return resume_business(&rules->deck, table);
    }
    if (table->deck_count == 0) {
        return grk_yose_begin_main_show(&rules->deck, table, events);
    }
    if (table->order == YOSE_PUBLIC) {
        return grk_yose_refill(rules, table, events);
    }
    table->standing.status = GORAKU_STATUS_CHANCE;
    return STAGE_FINISHED;
}

/* After anything that a card has done. In the Main Show a lead wins nothing yet. Triggers may
 * contest a win, and the second call follows them. */
enum yose_stage grk_yose_check_lead(const struct yose_rules *rules, struct yose_table *table,
                                    struct grk_events *events);
enum yose_stage grk_yose_check_lead_again(const struct yose_rules *rules, struct yose_table *table,
                                          struct grk_events *events);
enum yose_stage grk_yose_say_done(const struct yose_deck *deck, struct yose_table *table,
                                  struct grk_events *events);

/* Cards leave for their fans one at a time: the starter's, and then the other's. */
enum yose_stage grk_yose_begin_parting(const struct yose_deck *deck, struct yose_table *table,
                                       struct grk_events *events);
enum yose_stage grk_yose_part_with_fans(const struct yose_deck *deck, struct yose_table *table,
                                        struct grk_events *events);
/* For the card that is leaving. Returns whether that sets off any trigger. */
bool grk_yose_pay_parting_coins(const struct yose_deck *deck, struct yose_table *table,
                                struct grk_events *events);
enum yose_stage grk_yose_end_round(const struct yose_rules *rules, struct yose_table *table,
                                   struct grk_events *events);
enum yose_stage grk_yose_decide_winner(struct yose_table *table);

#endif
