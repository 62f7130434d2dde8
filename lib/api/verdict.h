/* The grading of a move, by a bot's values or by a solver's. */
#ifndef GRK_API_VERDICT_H
#define GRK_API_VERDICT_H

#include "core/results.h"

#include <goraku/search.h>

static inline bool is_usable_verdict(const goraku_verdict *verdict) {
    return verdict && GRK_HAS(verdict, loss);
}

/* `found` has `exact`, the two moves and their values. Works out the rest, and hands it over. */
void grk_give_verdict(goraku_verdict found, int legal_moves, goraku_verdict *verdict);

#endif
