/* The deals of a match that have ended, found by replaying it. */
#ifndef GRK_GOITA_RULES_SCORE_SHEET_H
#define GRK_GOITA_RULES_SCORE_SHEET_H

#include "core/history.h"
#include "core/results.h"

/* Adds a goraku_goita_result for each. */
void grk_goita_list_results(const struct grk_history *history, struct grk_struct_list *rows);

#endif
