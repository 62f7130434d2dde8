/* Keeping the game in a file, without ever writing over another game. */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "play/session.h"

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
