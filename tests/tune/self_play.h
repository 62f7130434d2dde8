/* Four copies of the policy play matches, and learn from them. At each choice the deal is also
 * played out after some of the other moves, with the same hands and the same luck, and the scores
 * of those moves are corrected towards what each did for the match. */
#ifndef TUNE_SELF_PLAY_H
#define TUNE_SELF_PLAY_H

#include "learner.h"

#include "goita/ai/equity.h"

/* All that lasts from batch to batch. It holds no pointers but null ones, and is saved as it is. */
struct tuner {
    struct goita_weights weights; /* the learner's, rounded, as the library plays them */
    struct learner learner;
    struct goita_equities equities;
    double deals_won[2][MAX_DEAL_TENS]; /* fading counts, laid out as deal_odds */
    struct goita_scene scene;
    struct grk_random random;
};

struct batch {
    long deals;
    float rate;
    /* The points that a move must trail by to be played half as often, and tried half as often. */
    float temperature, curiosity;
    /* The first layer is rounded to multiples of this. Coarser weights compress better. */
    int grain;
};

/* `tuner` starts zeroed. */
void tuner_start(struct tuner *tuner, uint64_t seed);
void tuner_learn(struct tuner *tuner, const struct batch *batch);

#endif
