/* The plain path: loops of fixed length, which compilers turn into what vector code they may. */
#include "goita/ai/network.h"

#include <string.h>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Inlined, gcc fuses this loop with its caller's and no longer makes vector code of either. */
static GRK_NOINLINE void add_rows(int16_t *restrict sums, const int8_t *restrict one,
                                  const int8_t *restrict other) {
    for (int unit = 0; unit < WIDE; unit++) {
        sums[unit] = (int16_t)(sums[unit] + one[unit] + other[unit]);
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
    static const int8_t no_row[WIDE] = {0};
    const int8_t(*rows)[WIDE] = network->weights->wide;
    memmove(sums, before, WIDE * sizeof *sums);
    for (int i = 0; i < count; i += 2) {
        add_rows(sums, rows[features[i]], i + 1 < count ? rows[features[i + 1]] : no_row);
    }
}

static inline int16_t level_of(int16_t sum) {
    sum = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(sum < TOP_LEVEL ? sum : TOP_LEVEL);
}

#ifdef __wasm_simd128__
/* clang does not find this instruction by itself, and is then several times as slow. */
static inline int32_t dot(const int8_t *row, const int16_t *levels, int count) {
    v128_t sums = wasm_i32x4_splat(0);
    for (int i = 0; i < count; i += 8) {
        v128_t products =
            wasm_i32x4_dot_i16x8(wasm_i16x8_load8x8(row + i), wasm_v128_load(levels + i));
        sums = wasm_i32x4_add(sums, products);
    }
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 2, 3));
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
}
#else
static inline int32_t dot(const int8_t *row, const int16_t *levels, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += (int16_t)row[i] * levels[i];
    }
    return sum;
}
#endif

static inline void set_levels(const int32_t *sums, int count, int16_t *restrict levels,
                              uint8_t *restrict bytes) {
    for (int unit = 0; unit < count; unit++) {
        levels[unit] = level_of((int16_t)((sums[unit] + (WEIGHT_UNIT / 2)) / WEIGHT_UNIT));
        bytes[unit] = (uint8_t)levels[unit];
    }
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
        gated[unit] = (int16_t)((uint16_t)(product + (1 << (GATE_BITS - 1))) >> GATE_BITS);
        levels->gated[unit] = (uint8_t)gated[unit];
    }
    _Static_assert(THIRD <= SECOND, "both layers use these sums");
    int32_t sums[SECOND];
    for (int unit = 0; unit < SECOND; unit++) {
        sums[unit] = dot(weights->second[unit], gated, GATED);
    }
    int16_t second[SECOND];
    set_levels(sums, SECOND, second, levels->second);
    for (int unit = 0; unit < THIRD; unit++) {
        sums[unit] = dot(weights->third[unit], second, SECOND);
    }
    int16_t third[THIRD];
    set_levels(sums, THIRD, third, levels->third);
    for (int i = 0; i < count; i++) {
        scores[i] = dot(weights->moves[rows[i]], third, THIRD);
    }
}
