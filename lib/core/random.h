/* Random numbers. What a seed gives is pinned for ever: SplitMix64, with Lemire's rejection. */
#ifndef GRK_CORE_RANDOM_H
#define GRK_CORE_RANDOM_H

#include "core/bits.h"

#include <goraku/goraku.h>
#include <stdbool.h>

/* A working copy of a caller's generator. {.state = seed} makes a seeded one. */
struct grk_random {
    uint64_t state;
    goraku_random_source source;
    void *context;
    /* Once the source fails the seeded stream takes over, so that no loop needs to check. */
    bool failed;
    int retries;
};

/* Checks `rng` and copies it. */
static inline int grk_random_open(struct grk_random *random, const goraku_rng *rng) {
    if (!rng || rng->size != sizeof *rng) {
        return GORAKU_ERROR_ARGUMENT;
    }
    *random =
        (struct grk_random){.state = rng->state, .source = rng->source, .context = rng->context};
    return 0;
}

/* Stores the generator's new place, or fails with RANDOM_SOURCE. */
static inline int grk_random_close(const struct grk_random *random, goraku_rng *rng) {
    if (random->failed) {
        return GORAKU_ERROR_RANDOM_SOURCE;
    }
    rng->state = random->state;
    return 0;
}

uint64_t grk_random_from_source(struct grk_random *random);

static inline uint64_t grk_random_seeded(uint64_t *state) {
    return grk_mix(*state += 0x9E3779B97F4A7C15U);
}

static inline uint64_t grk_random_word(struct grk_random *random) {
    return GRK_UNLIKELY(random->source) ? grk_random_from_source(random)
                                        : grk_random_seeded(&random->state);
}

/* Notes that a word was rejected as biased. A source that is stuck would be rejected for ever. */
void grk_random_reject(struct grk_random *random);

/* The upper half is a number below `bound`. Only a lower half below `bound` can mean bias. */
static inline uint64_t grk_scale_word(uint64_t word, uint32_t bound) {
    return (word >> 32) * bound;
}

/* Uniform from 0 to bound - 1. */
static inline uint32_t grk_random_below(struct grk_random *random, uint32_t bound) {
    uint64_t product = grk_scale_word(grk_random_word(random), bound);
    while (GRK_UNLIKELY((uint32_t)product < bound) && (uint32_t)product < (0U - bound) % bound) {
        grk_random_reject(random);
        product = grk_scale_word(grk_random_word(random), bound);
    }
    return (uint32_t)(product >> 32);
}

/* Fisher-Yates, settling the first item first. */
void grk_shuffle(struct grk_random *random, uint8_t *items, int count);

#endif
