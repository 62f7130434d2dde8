/* A person's turn: the table, the menu, and whatever they type. */
#ifndef CLI_TURN_H
#define CLI_TURN_H

#include "play/session.h"

/* Returns once the game has changed, by a move or an undo. False if the person leaves instead. */
bool take_turn(struct session *session);

/* The rest is for the parts of a turn. */

enum outcome { ASK_AGAIN, READY, CHANGED, LEAVE };

struct turn {
    struct session *session;
    int32_t seat;
    const goraku_view *view;
    int32_t moves[GORAKU_MAX_MOVES], count;
};

void print_table_and_menu(const struct turn *turn);
/* requests.c: false unless the line is a word such as `hint` that may be asked for now. */
bool answer_request(struct turn *turn, const char *line, bool hand_hidden, enum outcome *outcome);
/* typed_move.c: makes the move that the line means, or says why not. */
enum outcome try_move(struct turn *turn, const char *line);

#endif
