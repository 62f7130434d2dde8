#ifndef GRK_YOSE_TEXT_REFUSAL_TEXT_H
#define GRK_YOSE_TEXT_REFUSAL_TEXT_H

#include "core/history.h"

/* As struct grk_game describes it. */
void grk_yose_describe_refusal(const struct grk_history *history, int move, int code,
                               const char *language, struct grk_writer *writer);

#endif
