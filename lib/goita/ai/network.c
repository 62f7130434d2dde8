/* Builds the layers for the vectors that this processor always has, and on x86-64 for AVX2 too. */
#include "goita/ai/network.h"

enum { NARROW = 64 };
_Static_assert((int)SECOND == NARROW && (int)THIRD == NARROW,
               "run_layer and dot_of_64 take 64 units");

static const int8_t no_row[WIDE] = {0};

/* This many products of a level and a weight fit 16 bits. */
enum { GROUP = 4 };

/* Adds inputs to the set until their number is a multiple of GROUP. They are 0, and do no harm. */
static GRK_ALWAYS_INLINE uint64_t in_whole_groups(uint64_t inputs) {
    unsigned missing = (0U - (unsigned)grk_bit_count(inputs)) % GROUP;
    GRK_UNROLL
    for (unsigned i = 0; i < GROUP - 1; i++) {
        inputs |= inputs + (i < missing);
    }
    return inputs;
}

#if defined(__wasm_simd128__)
#include "core/vector/wasm.h"
#define BASELINE(name) wasm_##name
#elif defined(__ARM_NEON) && defined(__AARCH64EL__)
#include "core/vector/neon.h"
#define BASELINE(name) neon_##name
#else
#include "core/vector/plain.h"
#define BASELINE(name) plain_##name
#endif

#define V BASELINE
#define V_TARGET
#include "goita/ai/network_layers.h"

#if GRK_HAS_AVX2_PATH
#include "core/vector/avx2.h"
#define V(name) avx2_##name
#define V_TARGET GRK_AVX2
#include "goita/ai/network_layers.h"
#define FASTEST(network, name) ((network)->has_avx2 ? avx2_##name : BASELINE(name))
#else
#define FASTEST(network, name) BASELINE(name)
#endif

void grk_goita_add_features(const struct goita_network *network, const int16_t before[WIDE],
                            const uint16_t *features, int count, int16_t sums[WIDE]) {
    FASTEST(network, add_features)(network->weights, before, features, count, sums);
}

void grk_goita_score_rows(const struct goita_network *network, struct goita_levels *levels,
                          const uint8_t *rows, int count, int32_t *scores) {
    FASTEST(network, score_rows)(network->weights, levels, rows, count, scores);
}
