#include "core/random.h"

static void give_up_on_source(struct grk_random *random) {
    random->source = NULL;
    random->failed = true;
}

uint64_t grk_random_from_source(struct grk_random *random) {
    uint8_t bytes[8] = {0};
    if (random->source(random->context, bytes, sizeof bytes) != 0) {
        give_up_on_source(random);
    }
    uint64_t word = 0;
    for (int i = 0; i < 8; i++) {
        word |= (uint64_t)bytes[i] << (8 * i);
    }
    /* `state` is free to count the words since the last rejection. */
    random->state++;
    return word;
}

void grk_random_reject(struct grk_random *random) {
    enum { MOST_IN_A_ROW = 100 };
    if (!random->source) {
        return;
    }
    random->retries = random->state == 1 ? random->retries + 1 : 0;
    random->state = 0;
    if (random->retries == MOST_IN_A_ROW) {
        give_up_on_source(random);
    }
}

void grk_shuffle(struct grk_random *random, uint8_t *items, int count) {
    for (int i = 0; i + 1 < count; i++) {
        int other = i + (int)grk_random_below(random, (uint32_t)(count - i));
        uint8_t item = items[other];
        items[other] = items[i];
        items[i] = item;
    }
}
