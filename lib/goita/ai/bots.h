#ifndef GRK_GOITA_AI_BOTS_H
#define GRK_GOITA_AI_BOTS_H

#include "core/bot.h"

extern const struct grk_strategy grk_goita_quick, grk_goita_strong;

#endif
