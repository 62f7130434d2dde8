/* Which triggers a moment sets off, and in what order. */
#ifndef GRK_YOSE_RULES_TRIGGERS_H
#define GRK_YOSE_RULES_TRIGGERS_H

#include "yose/rules/table.h"

/* Makes this the happening that is under way, unless no trigger can care about it or about what
 * the last act did. Returns whether it has. */
bool grk_yose_announce(const struct yose_deck *deck, struct yose_table *table,
                       enum yose_moment moment, int seat, struct yose_spot card);
/* Makes the next trigger that fires the act under way. False if there are no more. */
bool grk_yose_fire_next(const struct yose_deck *deck, struct yose_table *table,
                        struct grk_events *events);

#endif
