/* Yose as text. struct grk_game describes each of these but the prompts. */
#ifndef GRK_YOSE_TEXT_TEXT_H
#define GRK_YOSE_TEXT_TEXT_H

#include "core/game.h"
#include "core/history.h"
#include "yose/rules/table.h"

/* ---- options.c ---- */

enum {
    YOSE_OPTION_DECK,
    YOSE_OPTION_FIRST,
    YOSE_OPTION_OPENER,
    YOSE_OPTION_RESHUFFLE,
    YOSE_OPTION_MAIN_SHOWS,
    YOSE_OPTION_ROW_ORDER,
    YOSE_OPTIONS
};

extern const struct grk_option grk_yose_options[YOSE_OPTIONS];

int grk_yose_rules_new(const struct grk_setting *settings, const struct grk_lines *appendix,
                       const goraku_allocator *hooks, void **rules, goraku_error *error);
void grk_yose_rules_free(void *rules, const goraku_allocator *hooks);

/* ---- notation.c, display_text.c and display_json.c ---- */

int grk_yose_write_move(const void *rules, int seat, int move, struct grk_writer *writer);
int grk_yose_read_move(const void *rules, const struct grk_history *history,
                       struct grk_substring *input, int *seat, goraku_error *error);
int grk_yose_read_line(struct grk_history *history, struct grk_substring line, goraku_error *error);
void grk_yose_write_lines(const struct grk_history *history, struct grk_writer *writer);
bool grk_yose_is_play(struct grk_substring line);
void grk_yose_display_text(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer);
void grk_yose_display_json(const struct grk_history *history, const struct grk_audience *audience,
                           struct grk_writer *writer);

/* ---- terms.c, words.c and prompts.c ---- */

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
