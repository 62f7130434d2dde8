/* Counting, picking from and writing out a set of moves, without the branches that a processor
 * misses. */
#ifndef GRK_API_BATCH_MOVES_H
#define GRK_API_BATCH_MOVES_H

#include "core/observer.h"

#include <string.h>

static inline bool has_move(const struct grk_move_set *set, int32_t move) {
    return move >= 0 && move < GORAKU_MAX_MOVES && ((set->words[move / 64] >> (move % 64)) & 1);
}

static inline bool has_any_move(const struct grk_move_set *set) {
    return (set->words[0] | set->words[1]) != 0;
}

static inline const struct grk_bit_list *moves_from_64(const struct grk_move_set *set) {
    _Static_assert(GORAKU_MAX_MOVES <= 64 + 8, "one byte of the second word is used");
    return &grk_bit_lists[set->words[1]];
}

static inline int count_moves(const struct grk_move_set *set) {
    return grk_bit_count(set->words[0]) + moves_from_64(set)->count;
}

/* In rising order. `index` is below the count. */
static inline int nth_move(const struct grk_move_set *set, int index) {
    const uint64_t ones = 0x0101010101010101U;
    /* Each byte counts the moves up to its own end, and is passed if `index` reaches that. */
    uint64_t running = grk_bits_per_byte(set->words[0]) * ones;
    uint64_t passed = (((((uint64_t)index | 0x80) * ones) - running) >> 7) & ones;
    unsigned first = 8 * (unsigned)((passed * ones) >> 56);
    uint8_t skipped = (uint8_t)(first < 64 ? (running << 8) >> first : running >> 56);
    uint8_t byte = (uint8_t)(set->words[first / 64] >> (first % 64));
    return (int)first + grk_bit_lists[byte].bits[index - skipped];
}

/* Each level has the bytes without its bit, then those with it. */
#define BITS1(...)                                                                                 \
    {0, __VA_ARGS__}, {                                                                            \
        1, __VA_ARGS__                                                                             \
    }
#define BITS2(...) BITS1(0, __VA_ARGS__), BITS1(1, __VA_ARGS__)
#define BITS4(...)                                                                                 \
    BITS2(0, 0, __VA_ARGS__), BITS2(1, 0, __VA_ARGS__), BITS2(0, 1, __VA_ARGS__),                  \
        BITS2(1, 1, __VA_ARGS__)
#define BITS6(...)                                                                                 \
    BITS4(0, 0, __VA_ARGS__), BITS4(1, 0, __VA_ARGS__), BITS4(0, 1, __VA_ARGS__),                  \
        BITS4(1, 1, __VA_ARGS__)

/* Writes 1 or 0 for each of GORAKU_MAX_MOVES. */
static inline void write_mask(struct grk_move_set set, uint8_t *mask) {
    static const uint8_t bits_of[256][8] = {BITS6(0, 0), BITS6(1, 0), BITS6(0, 1), BITS6(1, 1)};
    for (int first = 0; first < 64; first += 8) {
        memcpy(mask + first, bits_of[(uint8_t)(set.words[0] >> first)], 8);
    }
    memcpy(mask + 64, bits_of[set.words[1]], GORAKU_MAX_MOVES - 64);
}

#endif
