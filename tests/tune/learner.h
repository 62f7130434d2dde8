/* The network's weights in floating point, where they can learn by small steps. The forward pass is
 * the library's own, with the weights rounded, so what is tuned is what ships. */
#ifndef TUNE_LEARNER_H
#define TUNE_LEARNER_H

#include "optimiser.h"

#include "goita/ai/policy.h"

#define LAYER(rows, columns)                                                                       \
    struct {                                                                                       \
        _Alignas(64) float weights[MATRIX_SIZE(rows)][columns];                                    \
        float gradient[MATRIX_SIZE(rows)][columns];                                                \
        float memory[OPTIMISER_MEMORY(MATRIX_SIZE(rows), columns)];                                \
    }

/* Lessons are worked back through the layers this many at a time. */
enum { LESSONS = 64 };

struct learner {
    LAYER(FEATURES, WIDE) wide;
    LAYER(SECOND, GATED) second;
    LAYER(THIRD, SECOND) third;
    LAYER(MOVE_ROWS, THIRD) moves;
    /* Of the lessons that wait: the levels, and which way those of the last layer should go. */
    float gated[LESSONS][GATED], seconds[LESSONS][SECOND], third_slopes[LESSONS][THIRD];
    struct {
        int16_t wide[WIDE];
        uint16_t features[MAX_PRESENT_FEATURES + MAX_ACTIONS];
        int count;
    } inputs[LESSONS];
    int waiting;
    long steps;
};

/* That the score of the move with this index should rise by so many points. */
struct correction {
    int index;
    float points;
};

/* `learner` starts zeroed. */
void learner_randomise(struct learner *learner, struct grk_random *random);
/* Adds to the gradient, for the choice that `working` came of. */
void learner_correct(struct learner *learner, const struct goita_scene *scene,
                     const struct goita_working *working, const struct correction *corrections,
                     int count);
/* Moves the weights along the gradient, and clears it. */
void learner_step(struct learner *learner, float rate);
/* Sets the layers of `rounded`. The weights of the first are multiples of `grain`. */
void learner_round(const struct learner *learner, int grain, struct goita_weights *rounded);

#endif
