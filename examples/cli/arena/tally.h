/* Means and their 95% intervals. A sample is the sum over the two games of a pair, since games on
 * the same deal are not independent. Sums are integers, so their order does not matter. */
#ifndef CLI_TALLY_H
#define CLI_TALLY_H

#include <stdint.h>

struct tally {
    int64_t pairs, sum, sum_of_squares;
};

/* For one game. With a single pair a mean has no bounds, and they are infinite. */
struct estimate {
    double value, low, high;
};

void tally_add(struct tally *tally, int64_t pair_sum);
struct estimate tally_mean(const struct tally *tally);
/* For what happens in a game or does not: its share of the games, in percent. */
struct estimate tally_share(const struct tally *tally);

#endif
