/* The operations on vectors of 16-bit lanes, in plain C. The other headers of this folder give the
 * same results with a processor's own instructions. Here a vector has one lane, which leaves simple
 * loops for a compiler to turn into what vector code it may. */
#ifndef GRK_CORE_VECTOR_PLAIN_H
#define GRK_CORE_VECTOR_PLAIN_H

#include "core/bits.h"

typedef int16_t plain_vector;

/* HELD is how many vectors a loop should work on at once: as many as stay in registers. */
enum { plain_LANES = 1, plain_HELD = 256 };

#define plain_load(from) (*(from))
#define plain_store(to, a) (*(to) = (a))
#define plain_splat(value) (value)
/* Sums and products fit their lanes. */
#define plain_add(a, b) ((int16_t)((a) + (b)))
#define plain_multiply(a, b) ((int16_t)((a) * (b)))
/* Drops a constant number of low bits, to the nearest. No lane is negative or above 2^14. */
#define plain_round_off(a, bits) ((int16_t)(plain_add(a, 1 << ((bits)-1)) >> (bits)))

static inline int16_t plain_min(int16_t a, int16_t b) {
    return (int16_t)(a < b ? a : b);
}

static inline int16_t plain_max(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

/* A sum that does not fit stops at the nearest number that does. */
static inline int16_t plain_add_saturated(int16_t a, int16_t b) {
    int16_t least = (int16_t)(INT16_MIN - plain_min(a, 0));
    int16_t most = (int16_t)(INT16_MAX - plain_max(a, 0));
    return plain_add(a, plain_min(plain_max(b, least), most));
}

/* Adds two rows of bytes to HELD vectors. It takes their lanes in an order of the processor's
 * liking, which `reorder` makes and also undoes. Inlined, gcc fuses this loop with its caller's and
 * makes vector code of neither. */
static GRK_NOINLINE void plain_add_bytes(int16_t *restrict sums, const int8_t *restrict one,
                                         const int8_t *restrict other) {
    for (int i = 0; i < plain_HELD; i++) {
        sums[i] = (int16_t)(sums[i] + one[i] + other[i]);
    }
}

#define plain_reorder(sums) (void)(sums)

/* A bit for each of 64 numbers, from 0 to 127, that is not 0. */
static inline uint64_t plain_nonzero_of_64(const int16_t *numbers) {
    static const uint16_t bit[16] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                     0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    uint64_t bits = 0;
    for (int start = 0; start < 64; start += 16) {
        uint16_t part = 0;
        for (int i = 0; i < 16; i++) {
            part |= (uint16_t)(bit[i] & -(numbers[start + i] != 0));
        }
        bits |= (uint64_t)part << start;
    }
    return bits;
}

/* The sum of 64 products of a byte, from -64 to 64, and a number from 0 to 127. */
static inline int32_t plain_dot_of_64(const int8_t *bytes, const int16_t *numbers) {
    int32_t sum = 0;
    for (int i = 0; i < 64; i++) {
        sum += (int16_t)bytes[i] * numbers[i];
    }
    return sum;
}

#endif
