/* Leaving with the game saved, however that comes about. */
#ifndef CLI_LEAVE_H
#define CLI_LEAVE_H

#include "play/session.h"

/* From now on, an exit for any reason saves the game. The session must outlive main. */
void save_at_exit(struct session *session);
/* Saves, and says how to go on. */
void leave(struct session *session);

#endif
