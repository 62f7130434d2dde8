/* What the cards of any deck are worth to a seat that owns them. */
#ifndef GRK_YOSE_AI_CARD_WORTH_H
#define GRK_YOSE_AI_CARD_WORTH_H

#include "yose/ai/estimate.h"

/* Of putting the show on, or of using the ability, as things stand. Its needs are not tested. */
struct yose_estimate grk_yose_show_estimate(const struct yose_outlook *outlook,
                                            const struct yose_table *table, int seat, int card);
struct yose_estimate grk_yose_use_estimate(const struct yose_outlook *outlook,
                                           const struct yose_table *table, int seat, int card);

/* Of having the show still to put on: what it would bring now, and a part of what it may yet. */
int grk_yose_show_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                        int seat, int card);
/* The same for all of the seat's shows. */
int grk_yose_shows_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                         int seat);

/* Of the rest of a card: its repertoire, its parting coins, and its company for others. */
int grk_yose_lasting_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                           int seat, int card, bool is_being_hired);

#endif
