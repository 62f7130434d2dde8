/* Exact values and best lines for any game, from that game's own solver. */
#ifndef GRK_API_EXACT_VALUES_H
#define GRK_API_EXACT_VALUES_H

#include "core/history.h"
#include "core/solving.h"

/* `truth` sees all. Each fails as its public call does, and leaves the table sound. */
int grk_solve_position(struct grk_solving *solving, const struct grk_history *truth,
                       int32_t *value);
int grk_solve_move(struct grk_solving *solving, const struct grk_history *truth, int move,
                   int32_t *value);
int grk_solve_verdict(struct grk_solving *solving, const struct grk_history *truth, int move,
                      goraku_verdict *verdict);
/* Returns the length of a best line, and stores as much of it as fits. */
int grk_solve_line(struct grk_solving *solving, const struct grk_history *truth, int32_t *moves,
                   size_t capacity);

#endif
