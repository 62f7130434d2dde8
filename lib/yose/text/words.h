/* Yose in English and Japanese, for struct grk_game and for prompts. */
#ifndef GRK_YOSE_TEXT_WORDS_H
#define GRK_YOSE_TEXT_WORDS_H

#include "core/history.h"
#include "yose/rules/table.h"

extern const struct grk_terms grk_yose_terms;
extern const char grk_yose_guide_in_english[], grk_yose_guide_in_japanese[];

int grk_yose_describe_move(const struct grk_history *history, int move, const char *language,
                           struct grk_writer *writer);
int grk_yose_describe_event(const struct grk_history *history, const goraku_event *event,
                            const struct grk_audience *audience, struct grk_writer *writer);
void grk_yose_describe_refusal(const struct grk_history *history, int move, int code,
                               const char *language, struct grk_writer *writer);

/* In these, "you" is whoever moves. */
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
