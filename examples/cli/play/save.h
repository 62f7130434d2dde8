/* Keeping the game in a file, without ever writing over another game. */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "play/session.h"

/* Makes `path` the session's file if it holds just what saving the game would write, so that saving
 * there loses nothing: no comment, no option overridden, no other format. */
bool adopt_file(struct session *session, const char *path);

/* Writes the record to `path`, and makes that the session's file. Returns 0 or an errno. */
int save_as(struct session *session, const char *path, bool may_replace);
/* The same to the file that it has. If it has none, or another program has changed that file, it
 * takes a new name; in the second case it says so in `news`. */
int save_game(struct session *session, struct text *news);
/* Tells how either went. `path` is NULL for the session's file. */
void add_save_report(const struct session *session, struct text *news, const char *path,
                     int problem);
/* Saves wherever it can, and as a last resort puts the record in `news`. True if it is in a file.
 */
bool save_somewhere(struct session *session, struct text *news);

#endif
