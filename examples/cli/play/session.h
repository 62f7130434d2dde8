/* A game being played at a terminal. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "bots.h"
#include "formats/match.h"
#include "games.h"

#include <stdio.h>

#define SAY(session, english, japanese) IN_LANGUAGE((session)->language, english, japanese)

struct seat {
    bool is_person;
    struct bot_kind bot;
    int32_t steps_seen; /* when people share the screen */
};

struct session {
    goraku_state *state;
    const goraku_view *truth; /* for what is public, unless there are no people */
    int32_t seat_count, people;
    struct seat *seats;  /* from 1 */
    goraku_view **views; /* by viewer, each made when it is first asked for */

    const char *language;
    bool colour;
    bool keeps_secrets;     /* people with hidden hands share the screen */
    int32_t hand_on_screen; /* then, the seat whose hand it shows, or 0 */
    int32_t steps_told;

    uint64_t seed;
    FILE *entropy; /* deals come from here, unless it is NULL */

    struct text file;        /* where the game is kept; empty until it has such a place */
    struct text saved;       /* what that file held when we last read or wrote it */
    const char *spared_file; /* the one resumed from, if saving would spoil it */
};

/* What a seat or a spectator knows now. It is the session's, and is kept for the next call. */
const goraku_view *view_for(struct session *session, int32_t viewer);
void session_free(struct session *session);

#endif
