/* Rules of thumb that need no search, for any deck. They order the solver's moves, steer the
 * strong bot's playouts, and are all of the quick bot. */
#ifndef GRK_YOSE_AI_POLICY_H
#define GRK_YOSE_AI_POLICY_H

#include "yose/rules/play.h"

/* The unit of appeal. */
enum { YOSE_POINT_WORTH = 64 };

/* How much each of the mover's legal `moves` appeals. Only the differences mean anything. */
void grk_yose_rate_moves(const struct yose_deck *deck, const struct yose_table *table,
                         const int32_t *moves, int count, int32_t *appeals);

/* Turns appeals into shares of `full`, which the best gets. One a point worse gets half. */
void grk_yose_favour_moves(int32_t *favours, int count, int full);

/* Plays to the end, mostly by appeal and shuffling where it must. */
void grk_yose_play_out(const struct yose_rules *rules, struct yose_table *table,
                       struct grk_random *random);

#endif
