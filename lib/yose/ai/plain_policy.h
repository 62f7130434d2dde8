/* The rules of thumb for a plain deck, whose items say all that a card does. */
#ifndef GRK_YOSE_AI_PLAIN_POLICY_H
#define GRK_YOSE_AI_PLAIN_POLICY_H

#include "yose/rules/table.h"

void grk_yose_rate_plain(const struct yose_deck *deck, const struct yose_table *table,
                         const int32_t *moves, int count, int32_t *appeals);

#endif
