/* Uniformly random play, as fast as it can go. */
#ifndef GRK_GOITA_RULES_PLAYOUT_H
#define GRK_GOITA_RULES_PLAYOUT_H

#include "goita/rules/match.h"

void grk_goita_playouts(const struct goita_rules *rules, const struct goita_position *start,
                        int span, uint64_t count, struct grk_random *random, goraku_totals *totals);

#endif
