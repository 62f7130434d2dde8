/* A match in any format. Nothing in this folder prints, exits or opens a file. */
#ifndef CLI_MATCH_H
#define CLI_MATCH_H

#include "formats/messages.h"

#include <goraku/goraku.h>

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

/* ---- A view's events, in a list of whatever length they need ---- */

struct events {
    goraku_event *items;
    int32_t count;
};

/* The events after step `since`. Returns 0 or a library code; free the list either way. */
int32_t events_read(const goraku_view *view, int32_t since, struct events *events);
void events_free(struct events *events);
int32_t events_count(const struct events *events, int32_t type);

/* ---- Goita's YAML kifu, which a build without libyaml recognises and refuses ---- */

/* As goraku_state_read. Adds a line to `notes` for each thing that
 * was dropped or is in doubt. */
int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error);

/* Appends as much of a Goita match as a kifu can hold. */
int32_t kifu_write(const goraku_state *state, struct text *kifu, goraku_error *error);

#endif
