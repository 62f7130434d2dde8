/* Keeping the game in a file, which is at every moment either the old record or the new one. */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "play/session.h"

bool file_exists(const char *path);
bool same_file(const char *a, const char *b);
/* Whether the file holds just what saving the game would write, so that saving there loses nothing:
 * no comment, no option overridden, no other format. */
bool file_is_record_of(const char *path, const goraku_state *state);

/* Writes the record, and makes that the session's file. A NULL path means the file it has, or else
 * a new name. Returns 0 or an errno. */
int save_game(struct session *session, const char *path);
/* Tells how that went. */
void report_save(const struct session *session, const char *path, int problem);
/* Saves wherever it can, and as a last resort prints the record. True if it is in a file. */
bool save_somewhere(struct session *session);

#endif
