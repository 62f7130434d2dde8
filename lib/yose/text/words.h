/* Yose in English and Japanese, for struct grk_game. */
#ifndef GRK_YOSE_TEXT_WORDS_H
#define GRK_YOSE_TEXT_WORDS_H

#include "core/history.h"

int grk_yose_describe_move(const struct grk_history *history, int move, const char *language,
                           struct grk_writer *writer);
int grk_yose_describe_event(const struct grk_history *history, const goraku_event *event,
                            const struct grk_audience *audience, struct grk_writer *writer);

extern const struct grk_terms grk_yose_terms;

#endif
