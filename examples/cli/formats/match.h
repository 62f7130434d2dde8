/* A match in any format. Nothing in this folder prints, exits or opens a file. */
#ifndef CLI_MATCH_H
#define CLI_MATCH_H

#include "formats/fault.h"

/* Exactly one of the two is set. */
struct match {
    goraku_state *state;
    goraku_view *view;
};

/* Reads a record, a view, history strings or a kifu, in UTF-8 and told apart by content. `options`
 * is optional, and overrides the text's own. Adds a line to `notes` for each doubt. */
int32_t match_read(const char *text, size_t length, const char *options, struct match *match,
                   struct text *notes, goraku_error *error);
void match_free(struct match *match);

/* All that the match holds. */
const goraku_view *match_view(const struct match *match);

bool is_game(const goraku_view *view, const char *game);
bool same_scores(const goraku_view *a, const goraku_view *b);
/* The name of a seat's player as it is stored, or NULL. A screen needs goraku_view_seat_name. */
const char *player_name(const goraku_view *view, int32_t seat);
int32_t set_player_name(goraku_state *state, int32_t seat, const char *name);

#endif
