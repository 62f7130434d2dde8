#include "intervals.h"

#include <math.h>

static const double Z = 1.959964;

void sample_add(struct sample *sample, double observation) {
    sample->count++;
    sample->sum += observation;
    sample->sum_of_squares += observation * observation;
}

static double variance_of_mean(const struct sample *sample) {
    double spread = sample->sum_of_squares - sample->sum * sample->sum / sample->count;
    return sample->count > 1 && spread > 0 ? spread / (sample->count * (sample->count - 1)) : 0;
}

/* The 97.5th percentile of Student's t: from a table, then by its series in 1/degrees. */
static double student_t(double degrees) {
    static const double few[] = {12.706, 4.303, 3.182, 2.776};
    double inverse = 1 / degrees;
    return degrees <= 4 ? few[(int)degrees - 1]
                        : Z + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558));
}

struct estimate sample_mean(const struct sample *sample, double divisor) {
    double mean = sample->sum / sample->count / divisor;
    double margin = sample->count > 1
                        ? student_t(sample->count - 1) * sqrt(variance_of_mean(sample)) / divisor
                        : (double)INFINITY;
    return (struct estimate){mean, mean - margin, mean + margin};
}

/* Wilson's interval holds near 0 and 1 too. */
static struct estimate wilson(double share, double trials) {
    double pull = Z * Z / trials;
    double centre = (share + pull / 2) / (1 + pull);
    double margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (struct estimate){share, share > 0 ? centre - margin : 0,
                             share < 1 ? centre + margin : 1};
}

struct estimate trials_share(double successes, double trials) {
    return wilson(successes / trials, trials);
}

/* As for so many independent trials as would give the variance seen. If all observations came out
 * alike, each counts as one. */
struct estimate sample_share(const struct sample *sample, double most) {
    double share = sample->sum / sample->count / most;
    double variance = variance_of_mean(sample) / (most * most);
    return wilson(share, variance > 0 ? share * (1 - share) / variance : sample->count);
}
