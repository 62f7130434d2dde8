/* Goita in English and Japanese. The `describe` and `display` functions are struct grk_game's. */
#ifndef GRK_GOITA_TEXT_WORDS_H
#define GRK_GOITA_TEXT_WORDS_H

#include "core/history.h"
#include "goita/rules/match.h"

const char *grk_goita_piece_name(int piece, const char *language);
const char *grk_goita_piece_text(int piece, const char *language);

/* For a deal that was won: the rule in a sentence, and the points as "rook 40 × 2 = 80 points". */
const char *grk_goita_rule_of_win(const struct goita_win *win, const char *language);
void grk_goita_write_sum(const struct goita_win *win, const char *language,
                         struct grk_writer *writer);

int grk_goita_describe_move(const struct grk_history *history, int move, const char *language,
                            struct grk_writer *writer);
int grk_goita_describe_event(const struct grk_history *history, const goraku_event *event,
                             const struct grk_audience *audience, struct grk_writer *writer);
void grk_goita_display_text(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer);
void grk_goita_display_json(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer);

extern const struct grk_terms grk_goita_terms;
extern const char grk_goita_guide_en[], grk_goita_guide_ja[];

#endif
