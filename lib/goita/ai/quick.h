/* The bots that make no trials, and what `strong` starts from. */
#ifndef GRK_GOITA_AI_QUICK_H
#define GRK_GOITA_AI_QUICK_H

#include "core/bot.h"
#include "goita/ai/policy.h"

static inline const struct goita_view *view_of_task(const struct grk_task *task) {
    return (const struct goita_view *)&task->seen;
}

/* The policy's opinion, but never against winning the match for sure. */
void grk_goita_weigh_view(const struct grk_task *task, struct goita_choices *choices);

#endif
