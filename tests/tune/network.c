#include "network.h"

#include <math.h>

static void fill(float *weights, int count, float bound, struct grk_random *random) {
    for (int i = 0; i < count; i++) {
        weights[i] = bound * (((float)grk_random_below(random, 2001) / 1000) - 1);
    }
}

enum { WIDE_END = FEATURES * WIDE, NARROW_END = WIDE_END + (WIDE * NARROW) };

void network_randomise(struct network *network, struct grk_random *random) {
    float *all = network->weights.all;
    fill(all, WIDE_END, 0.2F, random);
    fill(all + WIDE_END, WIDE * NARROW, 0.2F, random);
    fill(all + NARROW_END, NARROW * TERMS, 0.05F, random);
}

/* Not inlined, for the same reason as in the library's network. */
static GRK_NOINLINE void add_wide(float *restrict sums, const float *restrict row) {
    for (int i = 0; i < WIDE; i++) {
        sums[i] += row[i];
    }
}

static inline void add_scaled(float *restrict sums, const float *restrict row, float scale,
                              int count) {
    for (int i = 0; i < count; i++) {
        sums[i] += scale * row[i];
    }
}

static inline float dot(const float *left, const float *right, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += left[i] * right[i];
    }
    return sum;
}

static int list_positive(const float *sums, int count, int *units) {
    int found = 0;
    for (int unit = 0; unit < count; unit++) {
        units[found] = unit;
        found += sums[unit] > 0;
    }
    return found;
}

void network_add_gradient(struct network *network, const uint16_t *features, int count,
                          const float slopes[TERMS]) {
    const union layers *weights = &network->weights;
    union layers *gradient = &network->gradient;

    float wide[WIDE] = {0};
    for (int i = 0; i < count; i++) {
        add_wide(wide, weights->wide[features[i]]);
    }
    int lit_wide[WIDE];
    int wide_count = list_positive(wide, WIDE, lit_wide);
    float narrow[NARROW] = {0};
    for (int i = 0; i < wide_count; i++) {
        add_scaled(narrow, weights->narrow[lit_wide[i]], wide[lit_wide[i]], NARROW);
    }
    int lit_narrow[NARROW];
    int narrow_count = list_positive(narrow, NARROW, lit_narrow);

    float narrow_slopes[NARROW] = {0};
    for (int i = 0; i < narrow_count; i++) {
        int unit = lit_narrow[i];
        narrow_slopes[unit] = dot(weights->terms[unit], slopes, TERMS);
        add_scaled(gradient->terms[unit], slopes, narrow[unit], TERMS);
    }
    float wide_slopes[WIDE] = {0};
    for (int i = 0; i < wide_count; i++) {
        int unit = lit_wide[i];
        wide_slopes[unit] = dot(weights->narrow[unit], narrow_slopes, NARROW);
        add_scaled(gradient->narrow[unit], narrow_slopes, wide[unit], NARROW);
    }
    for (int i = 0; i < count; i++) {
        add_wide(gradient->wide[features[i]], wide_slopes);
    }
}

/* Adam, with a decay that keeps the weights small and so the library small. */
static void step_range(struct network *network, int from, int to, float rate, int unit) {
    const float decay = 0.025F;
    float limit = (float)INT8_MAX / (float)unit;
    float warmth = 1 / (1 - powf(0.999F, (float)network->steps));
    for (int i = from; i < to; i++) {
        float gradient = network->gradient.all[i];
        float mean = network->mean.all[i] += 0.1F * (gradient - network->mean.all[i]);
        float square = network->square.all[i] +=
            0.001F * ((gradient * gradient) - network->square.all[i]);
        float weight = network->weights.all[i];
        weight += rate * ((mean / (sqrtf(square * warmth) + 1e-3F)) - (decay * weight));
        network->weights.all[i] = fminf(fmaxf(weight, -limit), limit);
        network->gradient.all[i] = 0;
    }
}

void network_step(struct network *network, float rate) {
    network->steps++;
    /* A feature is seen far less often than a unit of the later layers, and needs longer steps. */
    step_range(network, 0, WIDE_END, 3 * rate, WIDE_UNIT);
    step_range(network, WIDE_END, NARROW_END, rate, NARROW_UNIT);
    step_range(network, NARROW_END, GRK_COUNT(network->weights.all), rate, TERM_UNIT);
}

static int rounded_to(float weight, int unit) {
    return (int)((weight * (float)unit) + 128.5F) - 128;
}

void network_round(const struct network *network, struct goita_weights *rounded) {
    const union layers *weights = &network->weights;
    for (int feature = 0; feature < FEATURES; feature++) {
        for (int unit = 0; unit < WIDE; unit++) {
            rounded->wide[feature][unit] =
                (int8_t)rounded_to(weights->wide[feature][unit], WIDE_UNIT);
        }
    }
    for (int unit = 0; unit < NARROW; unit++) {
        for (int input = 0; input < WIDE; input++) {
            rounded->narrow[unit][input] =
                (int16_t)rounded_to(weights->narrow[input][unit], NARROW_UNIT);
        }
        for (int term = 0; term < TERMS; term++) {
            rounded->terms[term][unit] = (int16_t)rounded_to(weights->terms[unit][term], TERM_UNIT);
        }
    }
}
