/* Moves, their values and the odds, as the commands that analyse a game print them. */
#ifndef CLI_ADVICE_H
#define CLI_ADVICE_H

#include "formats/text.h"

#include <goraku/goraku.h>

/* Each view is one in which the move is about to be made. */
void add_notation(struct text *out, const goraku_view *view, int32_t move);
/* The notation, two spaces, and the move in words. */
void add_move(struct text *out, const goraku_view *view, int32_t move);

/* The facts that speak for a move of the viewer's, as indented lines; or nothing. */
void add_reasons(struct text *out, const goraku_view *view, int32_t move, int indent);

/* A chance out of 10000, as percent_to_show gives it. */
double percent_of(int32_t chance, int decimals);
/* A line with each side's chance of winning. */
void add_win_chances(struct text *out, const goraku_view *view);
/* An empty line, and what the other seats probably hold and have put face down. It adds nothing
 * unless a deal of Goita is being played. */
void add_beliefs(struct text *out, const goraku_view *view);

#endif
