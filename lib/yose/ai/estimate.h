/* What a list of effects would be worth, read off its words without playing it. */
#ifndef GRK_YOSE_AI_ESTIMATE_H
#define GRK_YOSE_AI_ESTIMATE_H

#include "yose/ai/outlook.h"

/* To the owner of the card. */
struct yose_estimate {
    int now;
    int potential; /* if each `if` went the better way, and there were one more of what is counted
                    */
    int lead;      /* the points that it adds to the owner's lead now */
};

/* Of the effects from `first` to the end of their list. It takes costs to be paid, and does not
 * look at the order of the deck. */
struct yose_estimate grk_yose_estimate(const struct yose_outlook *outlook,
                                       const struct yose_table *table,
                                       const struct yose_performance *act, int first);

#endif
