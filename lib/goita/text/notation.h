/* History strings, the moves in them, and the `won` lines that stand in their place. */
#ifndef GRK_GOITA_TEXT_NOTATION_H
#define GRK_GOITA_TEXT_NOTATION_H

#include "core/history.h"

/* Reading: see struct grk_game. */
bool grk_goita_is_line_of_play(struct grk_substring line);
int grk_goita_read_move(const void *rules, const struct grk_history *history,
                        struct grk_substring *input, int *seat, goraku_error *error);
int grk_goita_read_line(struct grk_history *history, struct grk_substring line,
                        goraku_error *error);
/* A bit for each seat whose hand has no `x` in any of these lines. */
unsigned grk_goita_whole_hands(struct grk_lines lines);

enum goita_style {
    STYLE_RECORD,
    STYLE_FINISHED,  /* the same, less an unfinished deal */
    STYLE_GOITA_CORE /* kings 8 and 9, and none of our additions that can be left out */
};

int grk_goita_write_move(const void *rules, int seat, int move, struct grk_writer *writer);
/* Fails with NOT_DEALT if the style has no way to give a deal by its result. */
int grk_goita_write_deals(const struct grk_history *history, enum goita_style style,
                          struct grk_writer *writer);

#endif
