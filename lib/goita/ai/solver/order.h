/* Which piece the solver tries first. This decides only how soon a proof is found. The preferences
 * and their order are those that searched the fewest nodes over a few hundred random deals. */
#ifndef GRK_GOITA_ORDER_H
#define GRK_GOITA_ORDER_H

#include "goita/ai/solver/run.h"

/* The seats as seen from the mover's. */
enum { MOVER, NEXT, PARTNER, LAST };

/* Narrows the choice, unless that would leave nothing. */
static inline goita_kinds prefer(goita_kinds choice, goita_kinds wanted) {
    return choice & wanted ? choice & wanted : choice;
}

static inline goita_kinds held_by_an_opponent(const struct goita_table *table, int copies) {
    return kinds_in(table->hands[NEXT], copies) | kinds_in(table->hands[LAST], copies);
}

/* In both, `needed` are the kinds that the goal may have to finish on. */
static inline int likeliest_attack(const struct goita_table *table, goita_kinds choice,
                                   goita_kinds needed) {
    if (!is_one_kind_at_most(choice)) {
        /* Make the opponents spend their last of a kind, or a king, and keep safe pieces to run. */
        choice = prefer(choice, received_by(held_by_an_opponent(table, 1)));
        choice = prefer(choice, ~held_by_an_opponent(table, 2));
        choice = prefer(choice, ~needed);
        choice = prefer(choice, kinds_in(table->hands[MOVER], 2));
        choice = prefer(choice, ~kinds_in(table->hands[NEXT], 1));
        choice = prefer(choice, ~kinds_in(table->hands[LAST], 1));
    }
    return lowest_kind(choice);
}

static inline int likeliest_face_down(const struct goita_table *table, goita_kinds choice,
                                      goita_kinds needed) {
    if (!is_one_kind_at_most(choice)) {
        /* Give up what will be missed least: a spare piece that would make a poor attack. */
        choice = prefer(choice, ~needed);
        choice = prefer(choice, kinds_in(table->hands[MOVER], 2));
        choice = prefer(choice, held_by_an_opponent(table, 1));
        choice = prefer(choice, ~kinds_in(table->hands[PARTNER], 1));
    }
    return lowest_kind(choice);
}

#endif
