/* The fields that yose-seat-2 adds to those of yose-seat-1, for what only format 2 can say. */
#ifndef GRK_YOSE_AI_OBSERVE_SCRIPTED_H
#define GRK_YOSE_AI_OBSERVE_SCRIPTED_H

#include "core/observer.h"
#include "yose/rules/table.h"

enum { YOSE_SCRIPTED_FIELDS = 18 };

/* `into` begins at the first of them. `copies` is the most that any card has. */
void grk_yose_describe_scripted(const struct yose_deck *deck, int copies, struct grk_field *into);
void grk_yose_observe_scripted(const struct yose_deck *deck, const struct yose_table *table,
                               int observer, struct grk_observation into);

#endif
