/* The operations of plain.h in the NEON of 64-bit ARM. */
#ifndef GRK_CORE_VECTOR_NEON_H
#define GRK_CORE_VECTOR_NEON_H

#include "core/bits.h"

#include <arm_neon.h>

enum { neon_LANES = 8, neon_HELD = 16 };

typedef int16x8_t neon_vector;

#define neon_load vld1q_s16
#define neon_store vst1q_s16
#define neon_splat vdupq_n_s16
#define neon_add vaddq_s16
#define neon_multiply vmulq_s16
#define neon_min vminq_s16
#define neon_max vmaxq_s16
#define neon_add_saturated vqaddq_s16
#define neon_round_off vrshrq_n_s16

static inline void neon_add_bytes(int16x8_t *sums, const int8_t *one, const int8_t *other) {
    GRK_UNROLL
    for (int i = 0; i < neon_HELD; i += 2) {
        int8x16_t a = vld1q_s8(one + (i * neon_LANES));
        int8x16_t b = vld1q_s8(other + (i * neon_LANES));
        sums[i] = vaddw_s8(vaddw_s8(sums[i], vget_low_s8(a)), vget_low_s8(b));
        sums[i + 1] = vaddw_high_s8(vaddw_high_s8(sums[i + 1], a), b);
    }
}

#define neon_reorder(sums) (void)(sums)

/* Gives each number its bit of a byte, and adds neighbours until eight have become one. */
static inline uint64_t neon_nonzero_of_64(const int16_t *numbers) {
    const uint8x16_t bit = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
    uint8x16_t bits[4];
    GRK_UNROLL
    for (int i = 0; i < 4; i++) {
        int8x16_t bytes = vmovn_high_s16(vmovn_s16(vld1q_s16(numbers + (16 * i))),
                                         vld1q_s16(numbers + (16 * i) + 8));
        bits[i] = vandq_u8(vtstq_s8(bytes, bytes), bit);
    }
    uint8x16_t fours = vpaddq_u8(vpaddq_u8(bits[0], bits[1]), vpaddq_u8(bits[2], bits[3]));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0);
}

static inline int32_t neon_dot_of_64(const int8_t *bytes, const int16_t *numbers) {
    int32x4_t sums = vdupq_n_s32(0);
    GRK_UNROLL
    for (int i = 0; i < 64; i += 16) {
        int8x16_t a = vld1q_s8(bytes + i);
        int8x16_t b = vmovn_high_s16(vmovn_s16(vld1q_s16(numbers + i)), vld1q_s16(numbers + i + 8));
        sums = vpadalq_s16(sums, vmlal_high_s8(vmull_s8(vget_low_s8(a), vget_low_s8(b)), a, b));
    }
    return vaddvq_s32(sums);
}

#endif
