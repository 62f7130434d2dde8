/* Positions, moves and events for people. struct grk_game describes each of these. */
#ifndef GRK_YOSE_TEXT_DISPLAY_H
#define GRK_YOSE_TEXT_DISPLAY_H

#include "core/history.h"

void grk_yose_display_text(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer);
void grk_yose_display_json(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer);
int grk_yose_describe_move(const struct grk_history *history, int move, const char *language,
                           struct grk_writer *writer);
int grk_yose_describe_event(const void *rules, const goraku_event *event,
                            const struct grk_audience *audience, struct grk_writer *writer);

#endif
