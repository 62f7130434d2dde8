/* A position as plain text and as JSON, for struct grk_game. */
#ifndef GRK_GOITA_TEXT_DISPLAY_H
#define GRK_GOITA_TEXT_DISPLAY_H

#include "core/history.h"

void grk_goita_display_text(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer);
void grk_goita_display_json(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer);

#endif
