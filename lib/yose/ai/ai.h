/* What Yose gives the shared calls that search, sample and observe. */
#ifndef GRK_YOSE_AI_AI_H
#define GRK_YOSE_AI_AI_H

#include "core/bot.h"
#include "core/observer.h"
#include "core/solving.h"

extern const struct grk_strategy grk_yose_easy, grk_yose_medium, grk_yose_quick, grk_yose_strong;
extern const struct grk_forecaster grk_yose_forecaster;
extern const struct grk_observer grk_yose_observer;

/* The order that it gives the cards not yet seen is fair. A Refill that is due stays due, or the
 * view would not be the same. */
grk_sampler grk_yose_sample;
/* The value is 1, 0 or -1. It fails with GAME_TOO_LONG rather than follow more than 400 moves. */
grk_solve grk_yose_solve;

#endif
