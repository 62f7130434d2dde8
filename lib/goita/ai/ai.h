/* What Goita gives the shared calls that search, advise and observe. */
#ifndef GRK_GOITA_AI_AI_H
#define GRK_GOITA_AI_AI_H

#include "core/bot.h"
#include "core/observer.h"
#include "core/solving.h"

extern const struct grk_strategy grk_goita_easy, grk_goita_medium, grk_goita_quick,
    grk_goita_strong;
extern const struct grk_forecaster grk_goita_forecaster;
extern const struct grk_observer grk_goita_observer;

grk_solve grk_goita_solve;
grk_move_prover grk_goita_prove_moves;
grk_fact_writer grk_goita_write_facts;

#endif
