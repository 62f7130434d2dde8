/* Moves and their values, as the commands that analyse a game print them. Each view is one in
 * which the move is about to be made. */
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

#include "formats/text.h"

#include <goraku/goraku.h>

void add_notation(struct text *out, const goraku_view *view, int32_t move);
/* The notation in a column, and then the move in words. */
void add_move_in_words(struct text *out, const goraku_view *view, int32_t move,
                       const char *language);
/* Two members of a JSON object: the notation and the words. */
void json_move(struct text *out, const char *notation_key, const char *text_key,
               const goraku_view *view, int32_t move);
/* A solver's value: points, or a win, a draw or a loss. */
void add_exact_value(struct text *out, const goraku_view *view, int32_t value);

#endif
