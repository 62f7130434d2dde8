/* Goita's bots, from the weakest, and its odds of the match. */
#ifndef GRK_GOITA_AI_BOTS_H
#define GRK_GOITA_AI_BOTS_H

#include "core/bot.h"

extern const struct grk_strategy grk_goita_easy, grk_goita_medium, grk_goita_quick,
    grk_goita_strong;
extern const struct grk_forecaster grk_goita_forecaster;

#endif
