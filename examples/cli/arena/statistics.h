/* Means and their 95% intervals. One observation is the sum over a pair of games, since games on
 * the same deal are not independent. Sums are integers, so their order does not matter. */
#ifndef CLI_STATISTICS_H
#define CLI_STATISTICS_H

#include <stdint.h>

struct sample {
    int64_t pairs, sum, sum_of_squares;
};

/* For one game. With a single pair a mean has no bounds, and they are infinite. */
struct estimate {
    double value, low, high;
};

void sample_add(struct sample *sample, int64_t pair_sum);
struct estimate sample_mean(const struct sample *sample);
/* For what happens in a game or does not: its share of the games, in percent. */
struct estimate sample_share(const struct sample *sample);
/* The same where a game gives from 0 to `whole`. */
struct estimate sample_share_of(const struct sample *sample, int whole);

#endif
