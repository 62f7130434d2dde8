/* Moves and records as text. struct grk_game describes each of these. */
#ifndef GRK_YOSE_TEXT_NOTATION_H
#define GRK_YOSE_TEXT_NOTATION_H

#include "core/history.h"

int grk_yose_write_move(const void *rules, int seat, int move, struct grk_writer *writer);
int grk_yose_read_move(const void *rules, const struct grk_history *history, struct grk_span *span,
                       int *seat, goraku_error *error);
int grk_yose_read_line(struct grk_history *history, struct grk_span line, goraku_error *error);
void grk_yose_write_lines(const struct grk_history *history, struct grk_writer *writer);
bool grk_yose_is_play(struct grk_span line);

#endif
