#ifndef GRK_YOSE_AI_BOTS_H
#define GRK_YOSE_AI_BOTS_H

#include "core/bot.h"

extern const struct grk_strategy grk_yose_easy, grk_yose_medium, grk_yose_quick, grk_yose_strong;
extern const struct grk_forecaster grk_yose_forecaster;

#endif
