#include "choices.h"

struct choices choices_from_seed(uint64_t seed) {
    struct choices choices = {0};
    REQUIRE_OK(goraku_rng_seed(&choices.rng, seed));
    return choices;
}

struct choices choices_from_bytes(const uint8_t *bytes, size_t size) {
    uint64_t seed = size;
    for (size_t i = 0; i < size; i++) {
        seed = seed * 1000003 + bytes[i];
    }
    struct choices choices = choices_from_seed(seed);
    choices.bytes = bytes;
    choices.left = size;
    return choices;
}

int choose(struct choices *choices, int bound) {
    REQUIRE(bound >= 1);
    size_t needed = bound > 256 ? 2 : 1;
    if (choices->left < needed) {
        return goraku_rng_below(&choices->rng, bound);
    }
    int number = needed == 2 ? choices->bytes[0] * 256 + choices->bytes[1] : choices->bytes[0];
    choices->bytes += needed;
    choices->left -= needed;
    return number % bound;
}

bool one_in(struct choices *choices, int times) {
    return choose(choices, times) == times - 1;
}

void shuffle(struct choices *choices, int32_t *items, int count) {
    for (int i = 0; i + 1 < count; i++) {
        int other = i + choose(choices, count - i);
        int32_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}
