/* The game going on, a step at a time, and told as it goes. */
#ifndef CLI_LOOP_H
#define CLI_LOOP_H

#include "play/session.h"

/* Returns when the game is over, when someone leaves, or once interrupted. */
void run_game(struct session *session, bool save_each_turn);

#endif
