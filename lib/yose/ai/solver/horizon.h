/* In the last round, what each player can be sure to score and can at most score often decides the
 * game long before its end. */
#ifndef GRK_YOSE_HORIZON_H
#define GRK_YOSE_HORIZON_H

#include "yose/rules/table.h"

/* True only if `seat` can force a win. The last round is being played, in a known order,
 * with a plain deck. */
bool grk_yose_is_out_of_reach(const struct yose_rules *rules, const struct yose_table *table,
                              int seat);

#endif
