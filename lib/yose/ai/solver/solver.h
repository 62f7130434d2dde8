/* The exact value of a game of Yose in which chance has no more to say: 1, 0 or -1. */
#ifndef GRK_YOSE_SOLVER_H
#define GRK_YOSE_SOLVER_H

#include "core/solving.h"
#include "yose/rules/table.h"

static inline bool chance_remains(const struct yose_rules *rules, const struct yose_table *table) {
    return !is_order_known(table) || (rules->reshuffle && table->round < YOSE_ROUNDS);
}

/* The search fails with GAME_TOO_LONG rather than go deeper. That error's words name it. */
enum { YOSE_MAX_DEPTH = 400 };

grk_solve grk_yose_solve;

#endif
