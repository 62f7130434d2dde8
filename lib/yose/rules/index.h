/* All that is worked out once from a deck's trees, so that play is fast. */
#ifndef GRK_YOSE_RULES_INDEX_H
#define GRK_YOSE_RULES_INDEX_H

#include "yose/rules/deck.h"

void grk_yose_index_deck(struct yose_deck *deck);
/* Whether only the limit on acts, which format 1 lacks, would stop the ability being used for
 * ever. The deck is indexed. */
bool grk_yose_is_endless(const struct yose_act *ability);

#endif
