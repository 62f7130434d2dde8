#ifndef GRK_SEARCH_GOITA_BOTS_H
#define GRK_SEARCH_GOITA_BOTS_H

#include "search/bot.h"

extern const struct grk_strategy grk_goita_quick, grk_goita_strong;

#endif
