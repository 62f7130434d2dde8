/* The one question that the solver searches: can a side go out with so many points? */
#ifndef GRK_GOITA_GOAL_H
#define GRK_GOITA_GOAL_H

#include "core/solving.h"
#include "goita/rules/play.h"

enum { FINISH_SCORES = 8 };

/* Every score that going out can give, in rising order. */
static inline int finish_score(int index) {
    static const uint8_t scores[FINISH_SCORES] = {10, 20, 30, 40, 50, 60, 80, 100};
    return scores[index];
}

/* `side` wins by going out with at least `points`, from 10 to 100. Any other end, a lower finish
 * of its own too, wins for its opponents. */
struct goita_goal {
    int side, points;
};

/* Whether the goal is reached with best play, in a deal that is under way with all hands known. It
 * means nothing if `solving` halts. */
bool grk_goita_reaches(const struct goita_rules *rules, const struct goita_table *table,
                       struct goita_goal goal, struct grk_solving *solving);

#endif
