#include "learner.h"

#include <math.h>
#include <string.h>

#define MATRIX_OF(array)                                                                           \
    ((struct matrix){(float *)&(array), GRK_COUNT(array), GRK_COUNT((array)[0])})

/* Keeps the weights small, and so the library small. */
static const float decay = 0.05F;

static void fill(struct matrix weights, float bound, struct grk_random *random) {
    for (size_t i = 0; i < matrix_cells(weights); i++) {
        weights.cells[i] = bound * (((float)grk_random_below(random, 2001) / 1000) - 1);
    }
}

void learner_randomise(struct learner *learner, struct grk_random *random) {
    fill(MATRIX_OF(learner->wide.weights), 0.1F, random);
    fill(MATRIX_OF(learner->second.weights), 0.25F, random);
    fill(MATRIX_OF(learner->third.weights), 0.3F, random);
    fill(MATRIX_OF(learner->moves.weights), 0.03F, random);
    /* A product learns only while both its units are lit, and two of these always apply. */
    for (int need = 0; need < 2 * NEED_CLASSES; need++) {
        for (int unit = 0; unit < WIDE; unit++) {
            learner->wide.weights[FEATURE_NEED + need][unit] = 0.25F;
        }
    }
}

/* A slope passes through a unit only if a small change in its sum would change its level. */
static inline float through(float slope, float level) {
    const float middle = (float)TOP_LEVEL / 2;
    return fabsf(level - middle) < middle ? slope : 0;
}

static inline float clipped(float sum) {
    return fminf(fmaxf(sum, 0), TOP_LEVEL) / WEIGHT_UNIT;
}

static __attribute__((noinline)) void add_wide(float *restrict sums, const float *restrict row) {
    vector_add(sums, row, 1, WIDE);
}

static void correct_first_layer(struct learner *learner, int lesson, const float *gated_slopes) {
    const int16_t *wide = learner->inputs[lesson].wide;
    _Alignas(64) float slopes[WIDE];
    for (int unit = 0; unit < GATED; unit++) {
        float one = wide[unit];
        float twin = wide[GATED + unit];
        slopes[unit] = through(gated_slopes[unit] * clipped(twin), one);
        slopes[GATED + unit] = through(gated_slopes[unit] * clipped(one), twin);
    }
    for (int i = 0; i < learner->inputs[lesson].count; i++) {
        add_wide(learner->wide.gradient[learner->inputs[lesson].features[i]], slopes);
    }
}

static void work_back(struct learner *learner) {
    _Alignas(64) float second_slopes[LESSONS][SECOND] = {0};
    _Alignas(64) float gated_slopes[LESSONS][GATED] = {0};
    struct matrix third_slopes = MATRIX_OF(learner->third_slopes);
    matrix_add_transposed_product(MATRIX_OF(learner->third.gradient), third_slopes,
                                  MATRIX_OF(learner->seconds));
    matrix_add_product(MATRIX_OF(second_slopes), third_slopes, MATRIX_OF(learner->third.weights));
    for (int lesson = 0; lesson < LESSONS; lesson++) {
        for (int unit = 0; unit < SECOND; unit++) {
            second_slopes[lesson][unit] =
                through(second_slopes[lesson][unit], learner->seconds[lesson][unit] * LEVEL_UNIT);
        }
    }
    matrix_add_transposed_product(MATRIX_OF(learner->second.gradient), MATRIX_OF(second_slopes),
                                  MATRIX_OF(learner->gated));
    matrix_add_product(MATRIX_OF(gated_slopes), MATRIX_OF(second_slopes),
                       MATRIX_OF(learner->second.weights));
    for (int lesson = 0; lesson < LESSONS; lesson++) {
        correct_first_layer(learner, lesson, gated_slopes[lesson]);
    }
    learner->waiting = 0;
}

static inline void read_levels(float *restrict numbers, const int16_t *restrict levels, int count) {
    for (int unit = 0; unit < count; unit++) {
        numbers[unit] = (float)levels[unit] / LEVEL_UNIT;
    }
}

static void keep_inputs(struct learner *learner, int lesson, const struct goita_scene *scene,
                        const struct goita_working *working) {
    uint16_t *features = learner->inputs[lesson].features;
    int count = working->present.count;
    memcpy(features, working->present.features, sizeof working->present.features);
    for (int i = 0; i < scene->trail.action_count; i++) {
        features[count++] =
            feature_of_action(scene->trail.actions[i], scene->position.standing.to_move);
    }
    learner->inputs[lesson].count = count;
    memcpy(learner->inputs[lesson].wide, working->levels.wide, sizeof working->levels.wide);
    read_levels(learner->gated[lesson], working->levels.gated, GATED);
    read_levels(learner->seconds[lesson], working->levels.second, SECOND);
}

void learner_correct(struct learner *learner, const struct goita_scene *scene,
                     const struct goita_working *working, const struct correction *corrections,
                     int count) {
    int lesson = learner->waiting++;
    keep_inputs(learner, lesson, scene, working);
    float third[THIRD];
    float slopes[THIRD] = {0};
    read_levels(third, working->levels.third, THIRD);
    for (int i = 0; i < count; i++) {
        int row = working->rows[corrections[i].index];
        vector_add(learner->moves.gradient[row], third, corrections[i].points, THIRD);
        vector_add(slopes, learner->moves.weights[row], corrections[i].points, THIRD);
    }
    for (int unit = 0; unit < THIRD; unit++) {
        learner->third_slopes[lesson][unit] = through(slopes[unit], third[unit] * LEVEL_UNIT);
    }
    if (learner->waiting == LESSONS) {
        work_back(learner);
    }
}

static void step_layer(struct matrix weights, struct matrix gradient, float *memory, long step,
                       float rate, int limit) {
    optimiser_step(weights, gradient, memory, step, rate);
    float most = (float)limit / WEIGHT_UNIT;
    for (size_t i = 0; i < matrix_cells(weights); i++) {
        weights.cells[i] = fminf(fmaxf(weights.cells[i] * (1 - (rate * decay)), -most), most);
    }
}

#define STEP_LAYER(layer, rate, limit)                                                             \
    step_layer(MATRIX_OF((layer).weights), MATRIX_OF((layer).gradient), (layer).memory,            \
               learner->steps, rate, limit)

void learner_step(struct learner *learner, float rate) {
    learner->steps++;
    STEP_LAYER(learner->wide, rate, INT8_MAX);
    STEP_LAYER(learner->second, rate, WEIGHT_UNIT);
    STEP_LAYER(learner->third, rate, WEIGHT_UNIT);
    STEP_LAYER(learner->moves, rate, WEIGHT_UNIT);
}

static void round_layer(int8_t *restrict rounded, const float *restrict weights, size_t count,
                        int grain) {
    float scale = (float)WEIGHT_UNIT / (float)grain;
    int most = INT8_MAX / grain;
    for (size_t i = 0; i < count; i++) {
        int grains = (int)((weights[i] * scale) + 128.5F) - 128;
        rounded[i] = (int8_t)(grain * (grains < most ? grains : most));
    }
}

#define ROUND_LAYER(name, grain)                                                                   \
    round_layer((int8_t *)&rounded->name, (const float *)&learner->name.weights,                   \
                sizeof rounded->name, grain)

/* The library keeps a row for each input, where the learner has one for each unit. */
static void round_transposed(int16_t *restrict rounded, const float *restrict weights, int units,
                             int inputs) {
    int8_t row[WIDE];
    for (int unit = 0; unit < units; unit++) {
        round_layer(row, weights + (unit * inputs), (size_t)inputs, 1);
        for (int input = 0; input < inputs; input++) {
            rounded[(input * units) + unit] = row[input];
        }
    }
}

void learner_round(const struct learner *learner, int grain, struct goita_weights *rounded) {
    ROUND_LAYER(wide, grain);
    round_transposed((int16_t *)&rounded->second, (const float *)&learner->second.weights, SECOND,
                     GATED);
    round_transposed((int16_t *)&rounded->third, (const float *)&learner->third.weights, THIRD,
                     SECOND);
    ROUND_LAYER(moves, 1);
}
