/* Narrows a position's value by asking goals of it, one after another. */
#include "goita/ai/solver/solver.h"

#include "goita/ai/solver/goal.h"
#include "goita/rules/match.h"

/* All values are to `side`, and `low` and `high` are as in a grk_question. */
struct inquiry {
    const struct goita_rules *rules;
    struct grk_solving *solving;
    int side, low, high;
};

/* The points that `side` can go out with, or 0, taken to be at least `least`, and sought only up to
 * `enough`. Rising a step at a time beats halving: goals below the value are cheap to prove, and
 * any above it is about as dear to refute as the nearest. */
static int points_reached(const struct inquiry *inquiry, const struct goita_table *table, int side,
                          int least, int enough) {
    int reached = least > 0 ? least : 0;
    for (int i = 0; i < FINISH_SCORES && reached < enough; i++) {
        struct goita_goal goal = {.side = side, .points = finish_score(i)};
        if (goal.points > reached) {
            if (!grk_goita_reaches(inquiry->rules, table, goal, inquiry->solving)) {
                break;
            }
            reached = goal.points;
        }
    }
    return reached;
}

static int value_of_table(const struct inquiry *inquiry, const struct goita_table *table) {
    int gain = points_reached(inquiry, table, inquiry->side, inquiry->low, inquiry->high);
    return gain > 0
               ? gain
               : -points_reached(inquiry, table, !inquiry->side, -inquiry->high, -inquiry->low);
}

static int value_of_position(const struct inquiry *inquiry, const struct goita_position *position);

static int value_of_move(const struct inquiry *inquiry, const struct goita_position *position,
                         int move) {
    struct goita_position next = *position;
    grk_goita_apply(inquiry->rules, &next, move, NULL);
    if (next.standing.status == GORAKU_STATUS_PLAYING) {
        return value_of_position(inquiry, &next);
    }
    const int32_t *before = position->standing.scores;
    const int32_t *after = next.standing.scores;
    int side = inquiry->side;
    return (after[side] - before[side]) - (after[!side] - before[!side]);
}

static int value_of_position(const struct inquiry *inquiry, const struct goita_position *position) {
    if (!position->answers_due) {
        return value_of_table(inquiry, &position->table);
    }
    /* The table makes a second search of the same deal all but free. */
    int played = value_of_move(inquiry, position, PLAY_ON);
    int redealt = value_of_move(inquiry, position, REDEAL);
    bool wants_more = grk_side_of(position->standing.to_move) == inquiry->side;
    return (played > redealt) == wants_more ? played : redealt;
}

int grk_goita_solve(const void *rules, const void *position, struct grk_question question,
                    struct grk_solving *solving, int *value) {
    const struct goita_position *start = position;
    struct inquiry inquiry = {
        .rules = rules,
        .solving = solving,
        .side = grk_side_of(start->standing.to_move),
        .low = question.low,
        .high = question.high,
    };
    *value = question.move == GRK_BEST_MOVE ? value_of_position(&inquiry, start)
                                            : value_of_move(&inquiry, start, question.move);
    return solving->halt;
}
