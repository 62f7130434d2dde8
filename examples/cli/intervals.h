/* Means and shares with their 95% intervals, for the arena and the benchmarks. */
#ifndef CLI_INTERVALS_H
#define CLI_INTERVALS_H

/* Independent observations. Games on the same deal are not independent, so a pair's sum is one.
 * Sums of whole numbers are exact, and so do not depend on their order. */
struct sample {
    double count, sum, sum_of_squares;
};

struct estimate {
    double value, low, high;
};

void sample_add(struct sample *sample, double observation);
/* The mean observation over `divisor`, with Student's interval: infinite if there is only one. */
struct estimate sample_mean(const struct sample *sample, double divisor);
/* For observations from 0 to `most`: their mean as a share from 0 to 1. */
struct estimate sample_share(const struct sample *sample, double most);
/* The share of independent trials that succeeded, with Wilson's interval. */
struct estimate trials_share(double successes, double trials);

#endif
