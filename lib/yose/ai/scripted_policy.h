/* The rules of thumb for a deck that is not plain. */
#ifndef GRK_YOSE_AI_SCRIPTED_POLICY_H
#define GRK_YOSE_AI_SCRIPTED_POLICY_H

#include "yose/rules/table.h"

/* Answers to a choice are played out on a copy of the table, and so is every show and use if
 * `is_careful`. Otherwise those are read off their cards, which is several times as fast. */
void grk_yose_rate_scripted(const struct yose_rules *rules, const struct yose_table *table,
                            const int32_t *moves, int count, bool is_careful, int32_t *appeals);

#endif
