/* Every decision that a test makes: from a fuzzer's bytes while they last, and then from a seed.
 * So the same code serves fuzzers and seeded suites, and a short input still plays a whole game. */
#ifndef HARNESS_CHOICES_H
#define HARNESS_CHOICES_H

#include "require.h"

#include <stdbool.h>

struct choices {
    const uint8_t *bytes;
    size_t left;
    goraku_rng rng;
};

struct choices choices_from_seed(uint64_t seed);
struct choices choices_from_bytes(const uint8_t *bytes, size_t size);

/* From 0 to bound - 1, for a bound of at most 65536. */
int choose(struct choices *choices, int bound);
/* A byte of 0 says no, so that the plainest input takes no rare turn. */
bool one_in(struct choices *choices, int times);
void shuffle(struct choices *choices, int32_t *items, int count);

#define CHOOSE_FROM(choices, array) ((array)[choose((choices), LENGTH(array))])

#endif
