/* The policy's network in floating point, where it can learn by small steps. */
#ifndef TUNE_NETWORK_H
#define TUNE_NETWORK_H

#include "goita/ai/policy.h"

/* Each row belongs to one input, so that the many inputs at zero cost nothing. */
union layers {
    struct {
        float wide[FEATURES][WIDE];
        float narrow[WIDE][NARROW];
        float terms[NARROW][TERMS];
    };
    float all[(FEATURES * WIDE) + (WIDE * NARROW) + (NARROW * TERMS)];
};

struct network {
    _Alignas(64) union layers weights;
    /* The gradient of this batch, and Adam's running means of it and of its square. */
    _Alignas(64) union layers gradient;
    _Alignas(64) union layers mean;
    _Alignas(64) union layers square;
    int steps;
};

/* `network` starts zeroed. */
void network_randomise(struct network *network, struct grk_random *random);
/* Adds to the gradient: with these features, each term should rise by its slope. */
void network_add_gradient(struct network *network, const uint16_t *features, int count,
                          const float slopes[TERMS]);
/* Moves the weights along the gradient, and clears it. */
void network_step(struct network *network, float rate);
/* Sets the three layers of `rounded`. */
void network_round(const struct network *network, struct goita_weights *rounded);

#endif
