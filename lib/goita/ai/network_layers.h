/* The network's layers, over the operations of core/vector/plain.h. network.c includes this once
 * for each kind of vector, with V(name) giving that kind's names, and V_TARGET what its functions
 * must be marked with. */

static V_TARGET void V(add_features)(const struct goita_weights *weights,
                                     const int16_t before[WIDE], const uint16_t *features,
                                     int count, int16_t sums[WIDE]) {
    for (int start = 0; start < WIDE; start += V(HELD) * V(LANES)) {
        V(vector) held[V(HELD)];
        GRK_UNROLL
        for (int i = 0; i < V(HELD); i++) {
            held[i] = V(load)(before + start + (i * V(LANES)));
        }
        V(reorder)(held);
        for (int i = 0; i < count; i += 2) {
            const int8_t *other = i + 1 < count ? weights->wide[features[i + 1]] : no_row;
            V(add_bytes)(held, weights->wide[features[i]] + start, other + start);
        }
        V(reorder)(held);
        GRK_UNROLL
        for (int i = 0; i < V(HELD); i++) {
            V(store)(sums + start + (i * V(LANES)), held[i]);
        }
    }
}

static V_TARGET GRK_ALWAYS_INLINE V(vector) V(clip)(V(vector) sums, int16_t top) {
    return V(min)(V(max)(sums, V(splat)(0)), V(splat)(top));
}

/* Adds the rows of the GROUP lowest of `chosen`, each times its input, and returns the others. */
static V_TARGET GRK_ALWAYS_INLINE uint64_t V(add_group)(const int16_t (*rows)[NARROW],
                                                        const int16_t *inputs, uint64_t chosen,
                                                        int16_t *restrict sums) {
    const int16_t *row[GROUP];
    V(vector) input[GROUP];
    GRK_UNROLL
    for (int i = 0; i < GROUP; i++, chosen &= chosen - 1) {
        unsigned lowest = (unsigned)grk_lowest_bit(chosen);
        row[i] = rows[lowest];
        input[i] = V(splat)(inputs[lowest]);
    }
    GRK_UNROLL
    for (int unit = 0; unit < NARROW; unit += V(LANES)) {
        V(vector) sum = V(splat)(0);
        GRK_UNROLL
        for (int i = 0; i < GROUP; i++) {
            sum = V(add)(sum, V(multiply)(V(load)(row[i] + unit), input[i]));
        }
        V(store)(sums + unit, V(add_saturated)(V(load)(sums + unit), sum));
    }
    return chosen;
}

/* About half the inputs are 0, and their rows are skipped. */
static V_TARGET GRK_ALWAYS_INLINE void V(run_layer)(const int16_t (*rows)[NARROW],
                                                    const int16_t *inputs, int count,
                                                    int16_t levels[NARROW]) {
    GRK_UNROLL
    for (int unit = 0; unit < NARROW; unit += V(LANES)) {
        V(store)(levels + unit, V(splat)(0));
    }
    GRK_UNROLL
    for (int start = 0; start < count; start += 64) {
        for (uint64_t left = in_whole_groups(V(nonzero_of_64)(inputs + start)); left;) {
            left = V(add_group)(rows + start, inputs + start, left, levels);
        }
    }
    GRK_UNROLL
    for (int unit = 0; unit < NARROW; unit += V(LANES)) {
        V(vector) sum = V(clip)(V(load)(levels + unit), TOP_LEVEL * WEIGHT_UNIT);
        V(store)(levels + unit, V(round_off)(sum, WEIGHT_BITS));
    }
}

static V_TARGET void V(score_rows)(const struct goita_weights *weights, struct goita_levels *levels,
                                   const uint8_t *rows, int count, int32_t *restrict scores) {
    GRK_UNROLL
    for (int unit = 0; unit < GATED; unit += V(LANES)) {
        V(vector) one = V(clip)(V(load)(levels->wide + unit), TOP_LEVEL);
        V(vector) twin = V(clip)(V(load)(levels->wide + GATED + unit), TOP_LEVEL);
        V(store)(levels->gated + unit, V(round_off)(V(multiply)(one, twin), GATE_BITS));
    }
    V(run_layer)(weights->second, levels->gated, GATED, levels->second);
    V(run_layer)(weights->third, levels->second, SECOND, levels->third);
    for (int i = 0; i < count; i++) {
        scores[i] = V(dot_of_64)(weights->moves[rows[i]], levels->third);
    }
}

#undef V
#undef V_TARGET
