/* The network in AVX2, where one instruction makes 32 products of a level and a weight. */
#include "goita/ai/network.h"

#if GRK_HAS_AVX2_PATH
#include <immintrin.h>

enum { VECTOR_BYTES = 32, VECTOR_SUMS = 16, SUMS_IN_REGISTERS = 8 };

static GRK_AVX2 GRK_ALWAYS_INLINE __m256i load_vector(const void *from) {
    return _mm256_loadu_si256(from);
}

static GRK_AVX2 GRK_ALWAYS_INLINE void store_vector(void *to, __m256i vector) {
    _mm256_storeu_si256(to, vector);
}

/* Interleaving two rows and adding neighbours takes half as long as widening each. It leaves the
 * middle two quarters of every 32 units swapped. */
static GRK_AVX2 GRK_ALWAYS_INLINE void add_two_rows(__m256i *parts, const int8_t *one,
                                                    const int8_t *other) {
    const __m256i ones = _mm256_set1_epi8(1);
#pragma GCC unroll 4
    for (size_t part = 0; part < SUMS_IN_REGISTERS; part += 2) {
        __m256i left = load_vector(one + (part * VECTOR_SUMS));
        __m256i right = load_vector(other + (part * VECTOR_SUMS));
        __m256i low = _mm256_maddubs_epi16(ones, _mm256_unpacklo_epi8(left, right));
        __m256i high = _mm256_maddubs_epi16(ones, _mm256_unpackhi_epi8(left, right));
        parts[part] = _mm256_add_epi16(parts[part], low);
        parts[part + 1] = _mm256_add_epi16(parts[part + 1], high);
    }
}

GRK_AVX2 void grk_goita_add_features_avx2(const struct goita_weights *weights,
                                          const int16_t before[WIDE], const uint16_t *features,
                                          int count, int16_t sums[WIDE]) {
    static const int8_t no_row[WIDE] = {0};
    for (size_t start = 0; start < WIDE; start += (size_t)SUMS_IN_REGISTERS * VECTOR_SUMS) {
        __m256i parts[SUMS_IN_REGISTERS] = {0};
        for (int i = 0; i < count; i += 2) {
            const int8_t *other = i + 1 < count ? weights->wide[features[i + 1]] : no_row;
            add_two_rows(parts, weights->wide[features[i]] + start, other + start);
        }
#pragma GCC unroll 4
        for (size_t part = 0; part < SUMS_IN_REGISTERS; part += 2) {
            size_t at = start + (part * VECTOR_SUMS);
            size_t next = at + VECTOR_SUMS;
            __m256i low = _mm256_permute2x128_si256(parts[part], parts[part + 1], 0x20);
            __m256i high = _mm256_permute2x128_si256(parts[part], parts[part + 1], 0x31);
            store_vector(sums + at, _mm256_add_epi16(load_vector(before + at), low));
            store_vector(sums + next, _mm256_add_epi16(load_vector(before + next), high));
        }
    }
}

static GRK_AVX2 GRK_ALWAYS_INLINE __m256i clip_levels(__m256i sums) {
    return _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()),
                            _mm256_set1_epi16(TOP_LEVEL));
}

/* The multiplication rounds, and drops 15 bits. */
static GRK_AVX2 GRK_ALWAYS_INLINE __m256i gate_levels(const int16_t *wide) {
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(clip_levels(load_vector(wide)), 15 - GATE_BITS),
                               clip_levels(load_vector(wide + GATED)));
}

/* Eight sums that add up to the row times the levels. `count` is a multiple of 64. */
static GRK_AVX2 GRK_ALWAYS_INLINE __m256i spread_dot(const int8_t *row, const uint8_t *levels,
                                                     int count) {
    __m256i sums = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int at = 0; at < count; at += 2 * VECTOR_BYTES) {
        int next = at + VECTOR_BYTES;
        __m256i fours = _mm256_add_epi16(
            _mm256_maddubs_epi16(load_vector(levels + at), load_vector(row + at)),
            _mm256_maddubs_epi16(load_vector(levels + next), load_vector(row + next)));
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(fours, _mm256_set1_epi16(1)));
    }
    return sums;
}

/* These two do what _mm256_hadd_epi32 would, in fewer steps on most processors. */
static GRK_AVX2 GRK_ALWAYS_INLINE __m256i fold_ones(__m256i left, __m256i right) {
    return _mm256_add_epi32(_mm256_unpacklo_epi32(left, right), _mm256_unpackhi_epi32(left, right));
}

static GRK_AVX2 GRK_ALWAYS_INLINE __m256i fold_twos(__m256i left, __m256i right) {
    return _mm256_add_epi32(_mm256_unpacklo_epi64(left, right), _mm256_unpackhi_epi64(left, right));
}

/* The levels times each of eight rows of `matrix`. */
static GRK_AVX2 GRK_ALWAYS_INLINE __m256i eight_dots(const int8_t *matrix, const uint8_t *rows,
                                                     const uint8_t *levels, int count) {
    __m256i pairs[ROWS_AT_ONCE / 2];
#pragma GCC unroll 4
    for (size_t i = 0; i < ROWS_AT_ONCE / 2; i++) {
        pairs[i] =
            fold_ones(spread_dot(matrix + ((ptrdiff_t)rows[2 * i] * count), levels, count),
                      spread_dot(matrix + ((ptrdiff_t)rows[(2 * i) + 1] * count), levels, count));
    }
    __m256i low = fold_twos(pairs[0], pairs[1]);
    __m256i high = fold_twos(pairs[2], pairs[3]);
    return _mm256_add_epi32(_mm256_blend_epi32(low, high, 0xF0),
                            _mm256_permute2x128_si256(low, high, 0x21));
}

static GRK_AVX2 GRK_ALWAYS_INLINE void run_layer(const int8_t *matrix, const uint8_t *inputs,
                                                 int input_count, uint8_t *restrict outputs,
                                                 int count) {
    static const uint8_t in_order[ROWS_AT_ONCE] = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int unit = 0; unit < count; unit += VECTOR_BYTES) {
        __m256i sums[4];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            const int8_t *rows = matrix + ((ptrdiff_t)(unit + (i * ROWS_AT_ONCE)) * input_count);
            sums[i] = eight_dots(rows, in_order, inputs, input_count);
        }
        /* Packing saturates, far beyond the top level, and interleaves the two halves. */
        __m256i scale = _mm256_set1_epi16(1 << (15 - WEIGHT_BITS));
        __m256i bytes =
            _mm256_packs_epi16(_mm256_mulhrs_epi16(_mm256_packs_epi32(sums[0], sums[1]), scale),
                               _mm256_mulhrs_epi16(_mm256_packs_epi32(sums[2], sums[3]), scale));
        bytes = _mm256_max_epi8(bytes, _mm256_setzero_si256());
        store_vector(outputs + unit,
                     _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    }
}

GRK_AVX2 void grk_goita_score_rows_avx2(const struct goita_weights *weights,
                                        struct goita_levels *levels, const uint8_t *rows, int count,
                                        int32_t *scores) {
    for (int unit = 0; unit < GATED; unit += VECTOR_BYTES) {
        __m256i bytes = _mm256_packus_epi16(gate_levels(levels->wide + unit),
                                            gate_levels(levels->wide + unit + VECTOR_SUMS));
        store_vector(levels->gated + unit, _mm256_permute4x64_epi64(bytes, 0xD8));
    }
    run_layer((const int8_t *)&weights->second, levels->gated, GATED, levels->second, SECOND);
    run_layer((const int8_t *)&weights->third, levels->second, SECOND, levels->third, THIRD);
    for (int i = 0; i < count; i += ROWS_AT_ONCE) {
        store_vector(scores + i,
                     eight_dots((const int8_t *)&weights->moves, rows + i, levels->third, THIRD));
    }
}
#endif
