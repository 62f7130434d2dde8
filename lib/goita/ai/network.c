/* The plain path: loops of fixed length, which compilers turn into whatever vector code they may.
 */
#include "goita/ai/network.h"

#include <string.h>

/* Inlined, gcc fuses this loop with its caller's and no longer makes vector code of either. */
static GRK_NOINLINE void add_row(int16_t *restrict sums, const int8_t *restrict row) {
    for (int unit = 0; unit < WIDE; unit++) {
        sums[unit] = (int16_t)(sums[unit] + row[unit]);
    }
}

void grk_goita_add_features(const struct goita_network *network, const int16_t before[WIDE],
                            const uint16_t *features, int count, int16_t sums[WIDE]) {
#if GRK_HAS_AVX2_PATH
    if (network->has_avx2) {
        grk_goita_add_features_avx2(network->weights, before, features, count, sums);
        return;
    }
#endif
    memmove(sums, before, WIDE * sizeof *sums);
    for (int i = 0; i < count; i++) {
        add_row(sums, network->weights->wide[features[i]]);
    }
}

static inline int16_t level_of(int32_t sum) {
    sum = sum > 0 ? sum : 0;
    return (int16_t)(sum < TOP_LEVEL ? sum : TOP_LEVEL);
}

static inline int32_t dot(const int8_t *row, const int16_t *levels, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += (int16_t)row[i] * levels[i];
    }
    return sum;
}

static inline int16_t level_of_dot(int32_t sum) {
    return level_of((sum + (WEIGHT_UNIT / 2)) / WEIGHT_UNIT);
}

void grk_goita_score_rows(const struct goita_network *network, struct goita_levels *levels,
                          const uint8_t *rows, int count, int32_t *scores) {
    const struct goita_weights *weights = network->weights;
#if GRK_HAS_AVX2_PATH
    if (network->has_avx2) {
        grk_goita_score_rows_avx2(weights, levels, rows, count, scores);
        return;
    }
#endif
    int16_t gated[GATED];
    for (int unit = 0; unit < GATED; unit++) {
        int product = level_of(levels->wide[unit]) * level_of(levels->wide[GATED + unit]);
        gated[unit] = (int16_t)((product + (1 << (GATE_BITS - 1))) >> GATE_BITS);
        levels->gated[unit] = (uint8_t)gated[unit];
    }
    int16_t second[SECOND];
    for (int unit = 0; unit < SECOND; unit++) {
        second[unit] = level_of_dot(dot(weights->second[unit], gated, GATED));
        levels->second[unit] = (uint8_t)second[unit];
    }
    int16_t third[THIRD];
    for (int unit = 0; unit < THIRD; unit++) {
        third[unit] = level_of_dot(dot(weights->third[unit], second, SECOND));
        levels->third[unit] = (uint8_t)third[unit];
    }
    for (int i = 0; i < count; i++) {
        scores[i] = dot(weights->moves[rows[i]], third, THIRD);
    }
}
