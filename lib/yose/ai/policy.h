/* Rules of thumb that need no search, for any deck. They order the solver's moves, steer the
 * strong bot's playouts, and are all of the quick bot. */
#ifndef GRK_YOSE_AI_POLICY_H
#define GRK_YOSE_AI_POLICY_H

#include "yose/ai/outlook.h"
#include "yose/ai/plain_policy.h"
#include "yose/ai/scripted_policy.h"

/* How much each of the mover's legal `moves` appeals, in the unit of YOSE_POINT_WORTH. Only the
 * differences mean anything. */
static inline void rate_moves(const struct yose_rules *rules, const struct yose_table *table,
                              const int32_t *moves, int count, int32_t *appeals) {
    if (rules->deck.fits_format_1) {
        grk_yose_rate_plain(&rules->deck, table, moves, count, appeals);
    } else {
        grk_yose_rate_scripted(rules, table, moves, count, true, appeals);
    }
}

/* The same in haste, for the inside of a search. */
static inline void glance_at_moves(const struct yose_rules *rules, const struct yose_table *table,
                                   const int32_t *moves, int count, int32_t *appeals) {
    if (rules->deck.fits_format_1) {
        grk_yose_rate_plain(&rules->deck, table, moves, count, appeals);
    } else {
        grk_yose_rate_scripted(rules, table, moves, count, false, appeals);
    }
}

/* Turns appeals into shares of `full`, which the best gets. One a point worse gets half. */
void grk_yose_favour_moves(int32_t *favours, int count, int full);

/* Plays to the end, mostly by appeal and shuffling where it must. */
void grk_yose_play_out(const struct yose_rules *rules, struct yose_table *table,
                       struct grk_random *random);

#endif
