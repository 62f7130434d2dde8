/* What the mover is asked, and the answers to a choice, in words. "You" is whoever moves. */
#ifndef GRK_YOSE_TEXT_CHOICE_TEXT_H
#define GRK_YOSE_TEXT_CHOICE_TEXT_H

#include "yose/rules/table.h"

void grk_yose_write_prompt(const struct yose_rules *rules, const struct yose_table *table,
                           const char *language, struct grk_writer *writer);
/* The prompt of a choice that is due. */
void grk_yose_write_question(const struct yose_deck *deck, const struct yose_table *table,
                             const char *language, struct grk_writer *writer);
/* Any number that the deck can offer, whether or not a choice is due. */
void grk_yose_write_answer(const struct yose_deck *deck, const struct yose_table *table, int number,
                           const char *language, struct grk_writer *writer);
/* An option in quotes, or a number, as it follows "chooses". False, with nothing written, unless
 * such a choice is due and offers `number`. */
bool grk_yose_write_pick(const struct yose_deck *deck, const struct yose_table *table, int number,
                         const char *language, struct grk_writer *writer);

#endif
