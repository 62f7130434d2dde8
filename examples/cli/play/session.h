/* A game being played at a terminal. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "bots.h"
#include "formats/match.h"
#include "games.h"

#include <stdio.h>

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

    bool colour;
    bool keeps_secrets;     /* people with hidden hands share the screen */
    int32_t hand_on_screen; /* then, the seat whose hand it shows, or 0 */
    int32_t steps_told;

    uint64_t seed;
    FILE *entropy; /* deals come from here, unless it is NULL */

    struct text file;        /* where the game is kept; empty until it has such a place */
    struct text saved;       /* what that file held when we last read or wrote it */
    const char *spared_file; /* the one resumed from, if saving would spoil it */
    struct text settled;     /* the record when the game was opened or last saved */
};

/* What a seat or a spectator knows now. It is the session's, and is kept for the next call. */
const goraku_view *view_for(struct session *session, int32_t viewer);
/* A person's turn: the table, the menu, and whatever they type. Returns once the game has changed,
 * by a move or an undo. False if the person leaves instead. */
bool take_turn(struct session *session);

#endif
