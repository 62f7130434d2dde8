#include "arena/statistics.h"

#include <math.h>

static const double Z = 1.959964;

void sample_add(struct sample *sample, int64_t pair_sum) {
    sample->pairs++;
    sample->sum += pair_sum;
    sample->sum_of_squares += pair_sum * pair_sum;
}

static double mean_of(const struct sample *sample) {
    return (double)sample->sum / (2.0 * (double)sample->pairs);
}

static double variance_of_mean(const struct sample *sample) {
    double pairs = (double)sample->pairs;
    double spread =
        (double)sample->sum_of_squares - (double)sample->sum * (double)sample->sum / pairs;
    return pairs > 1 && spread > 0 ? spread / (4 * pairs * (pairs - 1)) : 0;
}

/* The 97.5th percentile of Student's t: from a table, then by its series in 1/degrees. */
static double student_t(int64_t degrees) {
    static const double few[] = {12.706, 4.303, 3.182, 2.776};
    double inverse = 1 / (double)degrees;
    return degrees <= 4 ? few[degrees - 1]
                        : Z + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558));
}

struct estimate sample_mean(const struct sample *sample) {
    double mean = mean_of(sample);
    double margin = sample->pairs > 1
                        ? student_t(sample->pairs - 1) * sqrt(variance_of_mean(sample))
                        : (double)INFINITY;
    return (struct estimate){mean, mean - margin, mean + margin};
}

/* Wilson's interval, which holds near 0% and 100%, for as many independent games as would give
 * the variance seen. If all pairs came out alike, each counts as one game. */
struct estimate sample_share_of(const struct sample *sample, int whole) {
    double share = mean_of(sample) / whole;
    double variance = variance_of_mean(sample) / (whole * whole);
    double games = variance > 0 ? share * (1 - share) / variance : (double)sample->pairs;
    double pull = Z * Z / games;
    double centre = (share + pull / 2) / (1 + pull);
    double margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (struct estimate){100 * share, 100 * fmax(centre - margin, 0),
                             100 * fmin(centre + margin, 1)};
}

struct estimate sample_share(const struct sample *sample) {
    return sample_share_of(sample, 1);
}
