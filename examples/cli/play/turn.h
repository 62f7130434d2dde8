/* A person's turn: the table, the menu, and whatever they type. */
#ifndef CLI_TURN_H
#define CLI_TURN_H

#include "play/session.h"

/* Returns once the game has changed, by a move or an undo. False if the person leaves instead. */
bool take_turn(struct session *session);
/* Wipes a hand off a shared screen. */
void hide_hand(struct session *session);

#endif
