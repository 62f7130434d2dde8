/* The operations of plain.h in WebAssembly SIMD. */
#ifndef GRK_CORE_VECTOR_WASM_H
#define GRK_CORE_VECTOR_WASM_H

#include "core/bits.h"

#include <wasm_simd128.h>

enum { wasm_LANES = 8, wasm_HELD = 8 };

typedef v128_t wasm_vector;

#define wasm_load wasm_v128_load
#define wasm_splat wasm_i16x8_splat
#define wasm_add wasm_i16x8_add
#define wasm_multiply wasm_i16x8_mul
#define wasm_min wasm_i16x8_min
#define wasm_max wasm_i16x8_max
#define wasm_add_saturated wasm_i16x8_add_sat
#define wasm_round_off(a, bits) wasm_u16x8_shr(wasm_add(a, wasm_splat(1 << ((bits)-1))), bits)

/* Volatile keeps a loop's stores inside it. Without them V8 makes all the loads first, and runs out
 * of registers. */
static inline void wasm_store(int16_t *to, v128_t a) {
    typedef v128_t unaligned __attribute__((aligned(2), may_alias));
    *(volatile unaligned *)to = a;
}

/* Interleaving two rows and adding neighbours is quicker than widening each. */
static inline void wasm_add_bytes(v128_t *sums, const int8_t *one, const int8_t *other) {
    GRK_UNROLL
    for (int i = 0; i < wasm_HELD; i += 2) {
        v128_t a = wasm_load(one + (i * wasm_LANES));
        v128_t b = wasm_load(other + (i * wasm_LANES));
        v128_t low =
            wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        v128_t high =
            wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        sums[i] = wasm_add(sums[i], wasm_i16x8_extadd_pairwise_i8x16(low));
        sums[i + 1] = wasm_add(sums[i + 1], wasm_i16x8_extadd_pairwise_i8x16(high));
    }
}

#define wasm_reorder(sums) (void)(sums)

static inline uint64_t wasm_nonzero_of_64(const int16_t *numbers) {
    uint64_t bits = 0;
    GRK_UNROLL
    for (int i = 0; i < 64; i += 16) {
        v128_t bytes = wasm_i8x16_narrow_i16x8(wasm_load(numbers + i), wasm_load(numbers + i + 8));
        bits |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_neg(bytes)) << i;
    }
    return bits;
}

static inline int32_t wasm_dot_of_64(const int8_t *bytes, const int16_t *numbers) {
    v128_t sums = wasm_i32x4_splat(0);
    GRK_UNROLL
    for (int i = 0; i < 64; i += wasm_LANES) {
        v128_t pairs = wasm_i32x4_dot_i16x8(wasm_i16x8_load8x8(bytes + i), wasm_load(numbers + i));
        sums = wasm_i32x4_add(sums, pairs);
    }
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 2, 3));
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
}

#endif
