/* Carrying out a card's effects. */
#ifndef GRK_YOSE_RULES_EFFECTS_H
#define GRK_YOSE_RULES_EFFECTS_H

#include "yose/rules/table.h"

/* Goes on with `table->work.act`. False if that must wait, for a choice or for chance. */
bool grk_yose_perform(const struct yose_deck *deck, struct yose_table *table,
                      struct grk_events *events);
/* Gives an act that waits for chance the top of the deck as it lies. */
void grk_yose_reveal(const struct yose_deck *deck, struct yose_table *table,
                     struct grk_events *events);

#endif
