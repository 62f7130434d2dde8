#include "core/random.h"

int32_t goraku_rng_seed(goraku_rng *rng, uint64_t seed) {
    if (!rng) {
        return GORAKU_ERROR_ARGUMENT;
    }
    *rng = (goraku_rng){.size = sizeof *rng, .state = seed};
    return 0;
}

int32_t goraku_rng_use_source(goraku_rng *rng, goraku_random_source source, void *context) {
    if (!rng || !source) {
        return GORAKU_ERROR_ARGUMENT;
    }
    *rng = (goraku_rng){.size = sizeof *rng, .source = source, .context = context};
    return 0;
}

static GRK_NOINLINE int32_t any_below(goraku_rng *rng, int32_t bound) {
    struct grk_random random;
    int code = bound > 0 ? grk_random_open(&random, rng) : GORAKU_ERROR_ARGUMENT;
    if (code) {
        return code;
    }
    int32_t number = (int32_t)grk_random_below(&random, (uint32_t)bound);
    code = grk_random_close(&random, rng);
    return code ? code : number;
}

/* A random player calls this on every move, so the usual case is done in place. */
int32_t goraku_rng_below(goraku_rng *rng, int32_t bound) {
    if (GRK_UNLIKELY(!rng || rng->size != sizeof *rng || rng->source || bound <= 0)) {
        return any_below(rng, bound);
    }
    uint64_t state = rng->state;
    uint64_t product = grk_scale_word(grk_random_seeded(&state), (uint32_t)bound);
    if (GRK_UNLIKELY((uint32_t)product < (uint32_t)bound)) {
        return any_below(rng, bound);
    }
    rng->state = state;
    return (int32_t)(product >> 32);
}
