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

/* ---- keyboard.c: lines from standard input, and the signals that ask us to stop ---- */

/* From now on Ctrl-C, a hang-up, a closed pipe and the like only make `interrupted` true. After
 * that, output that nobody is reading fails, and does not wait. */
void catch_interruptions(void);
bool interrupted(void);
/* Waits until standard input can be read. False once interrupted. */
bool wait_for_input(void);

/* Reads a line, less the spaces around it. False at the end of input, or once interrupted. */
bool read_line(struct text *line);

/* ---- files.c: a file is always the old text or the new. Writing gives 0 or an errno ---- */

bool file_exists(const char *path);
bool same_file(const char *a, const char *b);
/* Whether it is a regular file with just this text. */
bool file_holds(const char *path, const struct text *text);

/* Fails with EEXIST if the name is taken. */
int create_file(const char *path, const struct text *text);
/* Through a symbolic link, it is the file that is replaced and not the link. */
int replace_file(const char *path, const struct text *text);
/* The same, but fails with EEXIST if another program has put anything but `expected` there. */
int update_file(const char *path, const struct text *expected, const struct text *text);

/* ---- save.c: keeping the game in a file, without ever writing over another game ---- */

/* Makes `path` the session's file if it holds just what saving the game would write, so that saving
 * there loses nothing: no comment, no option overridden, no other format. */
bool adopt_file(struct session *session, const char *path);

/* Takes the game as it stands for the start: only what is played from here needs saving. */
void settle_game(struct session *session);
bool game_went_on(const struct session *session);

/* Writes the record to `path`, and makes that the session's file. Returns 0 or an errno. */
int save_as(struct session *session, const char *path, bool may_replace);
/* The same to the file that it has. If it has none, or another program has changed that file, it
 * takes a new name; in the second case it says so in `news`. A file that has every move is left
 * alone. */
int save_game(struct session *session, struct text *news);
/* Tells how either went. `path` is NULL for the session's file. */
void add_save_report(const struct session *session, struct text *news, const char *path,
                     int problem);
/* From now on, an exit for any reason saves the game. The session must outlive main. */
void save_at_exit(struct session *session);
/* Saves if the game went on, and says how to go on. */
void leave(struct session *session);

#endif
