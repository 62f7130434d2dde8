/* A position as plain text and as JSON, for struct grk_game. */
#ifndef GRK_YOSE_TEXT_DISPLAY_H
#define GRK_YOSE_TEXT_DISPLAY_H

#include "core/history.h"

void grk_yose_display_text(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer);
void grk_yose_display_json(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer);

#endif
