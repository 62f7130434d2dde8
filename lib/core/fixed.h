/* Powers of two and their logarithms in whole numbers, the same on every platform. */
#ifndef GRK_CORE_FIXED_H
#define GRK_CORE_FIXED_H

#include <stdint.h>

/* A logarithm counts GRK_BIT for each doubling, and a chance counts up to GRK_CERTAIN. */
enum { GRK_BIT = 1 << 10, GRK_CERTAIN_BITS = 24, GRK_CERTAIN = 1 << GRK_CERTAIN_BITS };

/* GRK_CERTAIN, halved `log` / GRK_BIT times, to within 0.03%. `log` is not negative. */
static inline uint32_t grk_halved(int32_t log) {
    if (log >= GRK_CERTAIN_BITS * GRK_BIT) {
        return 0;
    }
    uint32_t part = (uint32_t)log % GRK_BIT;
    uint32_t slope = 45340 - (part * (15180 - (part * 2608 / GRK_BIT)) / GRK_BIT);
    return (GRK_CERTAIN - (part * slope / 4)) >> (log / GRK_BIT);
}

/* `number` is not 0. Each squaring gives one more binary digit. */
static inline int32_t grk_log2(uint32_t number) {
    int32_t log = 31 * GRK_BIT;
    for (; number < 1U << 31; number *= 2) {
        log -= GRK_BIT;
    }
    uint64_t mantissa = number;
    for (int32_t digit = GRK_BIT / 2; digit > 0; digit /= 2) {
        mantissa = (mantissa * mantissa) >> 31;
        int carry = (int)(mantissa >> 32);
        mantissa >>= carry;
        log += carry * digit;
    }
    return log;
}

#endif
