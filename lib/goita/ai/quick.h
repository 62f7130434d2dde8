/* What a bot makes of a view without any trials. */
#ifndef GRK_GOITA_AI_QUICK_H
#define GRK_GOITA_AI_QUICK_H

#include "core/bot.h"
#include "goita/ai/policy.h"

/* Added to a move's score, this puts it beyond comparison with the others. */
enum { OVERRIDING_SCORE = 500 * POINT_SCORE };

static inline const struct goita_view *view_of_task(const struct grk_task *task) {
    return (const struct goita_view *)&task->seen;
}

/* The points that the mover is sure to go out with after this move, if nobody can receive any of
 * its attacks on the way; else 0. */
int grk_goita_sure_points(const struct goita_rules *rules, const struct goita_scene *scene,
                          int move);
/* The policy's opinion, but never against winning the match for sure. */
void grk_goita_weigh_view(const struct grk_task *task, struct goita_choices *choices);

/* For a grk_strategy whose workspace is the choices. */
int grk_goita_favourite_move(const void *choices, const struct grk_task *task);
int grk_goita_favour_for_move(const void *choices, const struct grk_task *task, int move);

#endif
