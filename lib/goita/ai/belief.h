/* The exact odds of every hand that each seat may have had, given how all four have played. */
#ifndef GRK_GOITA_AI_BELIEF_H
#define GRK_GOITA_AI_BELIEF_H

#include "goita/ai/walk.h"

/* The odds of one seat's possible hands. */
struct goita_marginal {
    int seat, count;
    goita_hand extras[MAX_HANDS];
    uint16_t keys[MAX_HANDS];
    uint32_t own_odds[MAX_HANDS]; /* by the shuffle and its own moves, up to GRK_CERTAIN */
    uint64_t odds[MAX_HANDS];     /* by the others' moves too */
};

/* Out of GRK_CERTAIN, and 0 or GRK_CERTAIN only for what the rules settle. */
struct goita_chances {
    uint32_t holds[GOITA_KINDS][HAND_SIZE + 1]; /* now, at least so many */
    uint32_t buried[OPEN_PLAYS][GOITA_KINDS];   /* as each of its hidden face-down pieces */
};

struct goita_belief {
    struct goita_walk walk; /* for the earlier deals, and then for its evidence */
    /* In two pairs. For each pair, the odds of each sum of its two extras, by key. */
    struct goita_marginal marginals[GOITA_SEATS];
    uint64_t pair_odds[2][MAX_EXTRA_KEYS];
    uint32_t last_odds[MAX_EXTRA_KEYS]; /* the last marginal's own, by key */
    struct goita_chances chances[GOITA_SEATS];
};

/* `history` is a view's, whose table is not empty. It is kept. */
void grk_goita_believe(struct goita_belief *belief, const struct grk_history *history);
/* Draws a deal with those odds. */
void grk_goita_belief_guess(const struct goita_belief *belief, struct grk_random *random,
                            struct goita_guess guesses[GOITA_SEATS]);

#endif
