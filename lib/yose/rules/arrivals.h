/* The order in which cards joined the troupes, which only people care about. */
#ifndef GRK_YOSE_RULES_ARRIVALS_H
#define GRK_YOSE_RULES_ARRIVALS_H

#include "yose/rules/table.h"

/* Cards that have left are not struck off. A plain deck cannot fill it. */
struct yose_arrivals {
    uint8_t count;
    uint8_t cards[YOSE_ROUNDS * YOSE_MAX_CARDS]; /* each is card * 2 + seat */
};

static inline void add_arrival(struct yose_arrivals *arrivals, int seat, int card) {
    arrivals->cards[arrivals->count++] = (uint8_t)((card * 2) + seat);
}

/* Before the card joins, in a deck that is not plain. The table has arrivals to note it in. */
void grk_yose_note_arrival(const struct yose_deck *deck, const struct yose_table *table, int seat,
                           int card);
/* Fills `cards`, and returns how many. Of two copies, the one that came first is the first to
 * leave.
 */
int grk_yose_troupe_in_order(const struct yose_deck *deck, const struct yose_arrivals *arrivals,
                             int seat, yose_set troupe, uint8_t *cards);

#endif
