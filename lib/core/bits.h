/* Bit counting, hashing and hints to the compiler, each with a plain C11 fallback. */
#ifndef GRK_CORE_BITS_H
#define GRK_CORE_BITS_H

#include <stdint.h>

#define GRK_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define GRK_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define GRK_ALWAYS_INLINE inline __attribute__((always_inline))
#define GRK_NOINLINE __attribute__((noinline))
#define GRK_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define GRK_UNLIKELY(condition) (condition)
#define GRK_ALWAYS_INLINE inline
#define GRK_NOINLINE
#define GRK_PRINTF(format_at)
#endif

/* Each byte of the result counts the bits in that byte. */
static inline uint64_t grk_bits_per_byte(uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    return (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
}

static inline int grk_bit_count(uint64_t bits) {
    return (int)((grk_bits_per_byte(bits) * 0x0101010101010101U) >> 56);
}

/* `bits` is not 0. */
static inline int grk_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return grk_bit_count(~bits & (bits - 1));
#endif
}

/* How many bytes of `sums`, all below 128, are at most `rank`. */
static inline int grk_bytes_at_most(uint64_t sums, uint64_t rank) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t at_most = ((((rank | 0x80U) * ones) - sums) >> 7) & ones;
    return (int)((at_most * ones) >> 56);
}

/* The set bit that has `rank` set bits below it, found without a branch. */
static inline int grk_nth_bit(uint64_t bits, int rank) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t sums = grk_bits_per_byte(bits) * ones;
    int shift = 8 * grk_bytes_at_most(sums, (uint64_t)rank);
    uint64_t rank_in_byte = (uint64_t)rank - (((sums << 8) >> shift) & 0xFFU);
    uint64_t one_bit_a_byte = (((bits >> shift) & 0xFFU) * ones) & 0x8040201008040201U;
    uint64_t flags = ((one_bit_a_byte + 0x7F7F7F7F7F7F7F7FU) >> 7) & ones;
    return shift + grk_bytes_at_most(flags * ones, rank_in_byte);
}

/* SplitMix64's finaliser: every input bit reaches every output bit. */
static inline uint64_t grk_mix(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

static inline uint64_t grk_hash_word(uint64_t hash, uint64_t word) {
    return grk_mix(hash + 0x9E3779B97F4A7C15U) ^ word;
}

static inline uint64_t grk_hash_bytes(uint64_t hash, const uint8_t *bytes, int count) {
    hash = grk_hash_word(hash, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        hash = grk_hash_word(hash, bytes[i]);
    }
    return grk_mix(hash);
}

#endif
