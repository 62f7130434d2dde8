#ifndef GRK_YOSE_AI_SAMPLE_H
#define GRK_YOSE_AI_SAMPLE_H

#include "core/history.h"

/* Replays `view` into the empty `truth`, with a fair order for the cards not yet seen. A Refill
 * that is due stays due, or the view would not be the same. It fails only with NO_MEMORY. */
int grk_yose_sample(const struct grk_history *view, struct grk_random *random,
                    struct grk_history *truth);

#endif
