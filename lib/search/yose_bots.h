#ifndef GRK_SEARCH_YOSE_BOTS_H
#define GRK_SEARCH_YOSE_BOTS_H

#include "search/bot.h"

extern const struct grk_strategy grk_yose_quick, grk_yose_strong;

#endif
