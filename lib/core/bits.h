/* Bit counting, hashing and hints to the compiler, each with a plain C11 fallback. */
#ifndef GRK_CORE_BITS_H
#define GRK_CORE_BITS_H

#include <stdint.h>

#define GRK_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define GRK_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define GRK_ALWAYS_INLINE inline __attribute__((always_inline))
#define GRK_NOINLINE __attribute__((noinline))
#define GRK_COLD __attribute__((cold)) /* seldom run, and so compiled for size */
#define GRK_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define GRK_UNLIKELY(condition) (condition)
#define GRK_ALWAYS_INLINE inline
#define GRK_NOINLINE
#define GRK_COLD
#define GRK_PRINTF(format_at, first_at)
#endif

/* What must be true whatever a caller does. Only our own debug builds stop if it is not. */
#if defined(GRK_DEBUG) && defined(__GNUC__)
#define GRK_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define GRK_ASSERT(condition) ((void)0)
#endif

/* Before a short loop of fixed length, whose arrays should become registers. */
#ifdef __clang__
#define GRK_UNROLL _Pragma("unroll 16")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define GRK_UNROLL _Pragma("GCC unroll 16")
#else
#define GRK_UNROLL
#endif

/* Lets a shared library reach its own table directly. */
#if defined(__GNUC__) && defined(__ELF__)
#define GRK_HIDDEN __attribute__((visibility("hidden")))
#else
#define GRK_HIDDEN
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

/* For each byte, its set bits in rising order and then zeros. */
struct grk_bit_list {
    int32_t bits[9];
    int32_t count;
};
extern GRK_HIDDEN const struct grk_bit_list grk_bit_lists[256];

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
