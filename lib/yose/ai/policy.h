/* Rules of thumb that need no search, for any deck. They order the solver's moves, steer the
 * strong bot's playouts, and are all of the quick bot. */
#ifndef GRK_YOSE_AI_POLICY_H
#define GRK_YOSE_AI_POLICY_H

#include "yose/ai/worth.h"

/* How much each of the mover's legal `moves` appeals, in the unit of YOSE_POINT_WORTH. Only the
 * differences mean anything. The table counts its effort, by which the work is bounded.
 *
 * With no memo it takes care, and plays each move out on a copy of the table. With one it is in
 * haste, and reads most moves off their cards, which is several times as fast. */
void grk_yose_rate_moves(const struct yose_rules *rules, const struct yose_table *table,
                         const int32_t *moves, int count, struct yose_memo *memo, int32_t *appeals);
/* Turns appeals into shares of `full`, which the best gets. One a point worse gets half. */
void grk_yose_favour_moves(int32_t *favours, int count, int full);

/* True only if `seat` can force a win. The last round is being played, in a known order. */
bool grk_yose_is_out_of_reach(const struct yose_rules *rules, const struct yose_table *table,
                              int seat);

#endif
