/* Sure wins. A seat is sure of so many points if it can play so that its side wins the deal for at
 * least that, wherever the unseen pieces lie and whatever all three other seats do. */
#ifndef GRK_GOITA_AI_PROVER_H
#define GRK_GOITA_AI_PROVER_H

#include "goita/rules/view.h"

/* The viewer's sure points, on turn or off, or 0 if they are below `least`. A higher `least` is
 * refuted sooner. The viewer is a seat, and its deal is in play or has just ended. */
int grk_goita_sure_points(const struct goita_rules *rules, const struct goita_view *view,
                          int least);
/* The same after a move of whoever is to move, or else the reason why the view refuses it. */
int grk_goita_sure_points_after(const struct goita_rules *rules, const struct goita_view *view,
                                int masked, int least);

/* The points with which the viewer's side would win the match. */
static inline int points_needed(const struct goita_rules *rules, const struct goita_view *view) {
    return rules->target - view->position.standing.scores[grk_side_of(view->viewer)];
}

/* The plainest sure win: what the mover goes out with by this legal play and then a run, in which
 * no `unseen` piece receives any attack. It is 0 if there is no such run. */
int grk_goita_run_points(const struct goita_rules *rules, const struct goita_table *table,
                         goita_hand unseen, int play);

#endif
