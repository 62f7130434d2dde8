/* The operations of plain.h in AVX2. */
#ifndef GRK_CORE_VECTOR_AVX2_H
#define GRK_CORE_VECTOR_AVX2_H

#include "core/bits.h"
#include "core/processor.h"

#include <immintrin.h>

enum { avx2_LANES = 16, avx2_HELD = 8 };

typedef __m256i avx2_vector;

static GRK_AVX2 inline __m256i avx2_load(const void *from) {
    return _mm256_loadu_si256(from);
}

static GRK_AVX2 inline void avx2_store(void *to, __m256i a) {
    _mm256_storeu_si256(to, a);
}

#define avx2_splat _mm256_set1_epi16
#define avx2_add _mm256_add_epi16
#define avx2_multiply _mm256_mullo_epi16
#define avx2_min _mm256_min_epi16
#define avx2_max _mm256_max_epi16
#define avx2_add_saturated _mm256_adds_epi16
#define avx2_round_off(a, bits) _mm256_mulhrs_epi16(a, avx2_splat(1 << (15 - (bits))))

/* Interleaving two rows and adding neighbours is quicker than widening each. */
static GRK_AVX2 inline void avx2_add_bytes(__m256i *sums, const int8_t *one, const int8_t *other) {
    const __m256i ones = _mm256_set1_epi8(1);
    GRK_UNROLL
    for (int i = 0; i < avx2_HELD; i += 2) {
        __m256i a = avx2_load(one + (i * avx2_LANES));
        __m256i b = avx2_load(other + (i * avx2_LANES));
        sums[i] = avx2_add(sums[i], _mm256_maddubs_epi16(ones, _mm256_unpacklo_epi8(a, b)));
        sums[i + 1] = avx2_add(sums[i + 1], _mm256_maddubs_epi16(ones, _mm256_unpackhi_epi8(a, b)));
    }
}

/* Interleaving and packing keep to each half of a vector, which swaps the middle two quarters. */
static GRK_AVX2 inline void avx2_reorder(__m256i *sums) {
    GRK_UNROLL
    for (int i = 0; i < avx2_HELD; i += 2) {
        __m256i low = _mm256_permute2x128_si256(sums[i], sums[i + 1], 0x20);
        sums[i + 1] = _mm256_permute2x128_si256(sums[i], sums[i + 1], 0x31);
        sums[i] = low;
    }
}

static GRK_AVX2 inline uint64_t avx2_nonzero_of_64(const int16_t *numbers) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 32) {
        __m256i bytes = _mm256_packs_epi16(avx2_load(numbers + i), avx2_load(numbers + i + 16));
        bytes = _mm256_cmpgt_epi8(_mm256_permute4x64_epi64(bytes, 0xD8), _mm256_setzero_si256());
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(bytes) << i;
    }
    return bits;
}

static GRK_AVX2 inline int32_t avx2_dot_of_64(const int8_t *bytes, const int16_t *numbers) {
    __m256i sums = _mm256_setzero_si256();
    GRK_UNROLL
    for (int i = 0; i < 64; i += avx2_LANES) {
        __m256i widened = _mm256_cvtepi8_epi16(_mm_loadu_si128((const void *)(bytes + i)));
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(widened, avx2_load(numbers + i)));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

#endif
