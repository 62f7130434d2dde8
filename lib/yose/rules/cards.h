/* A set of cards in one word. Each kind of card has a run of bits, one for each copy, and a set
 * holds the lowest of them, so that equal troupes are equal words. */
#ifndef GRK_YOSE_RULES_CARDS_H
#define GRK_YOSE_RULES_CARDS_H

#include "core/bits.h"

typedef uint64_t yose_set;

/* `copies` is the run of one kind. A set that holds them all stays as it is. */
static inline yose_set with_one_more(yose_set set, yose_set copies) {
    yose_set absent = copies & ~set;
    return set | (absent & (0 - absent));
}

/* `set` holds at least one of `copies`. */
static inline yose_set with_one_fewer(yose_set set, yose_set copies) {
    yose_set held = set & copies;
    return set ^ (held & ~(held >> 1));
}

/* Takes the first card out of a set that is not empty, and returns its bit's number. */
static inline int take_first(yose_set *set) {
    int copy = grk_lowest_bit(*set);
    *set &= *set - 1;
    return copy;
}

#endif
