/* Plays the library and a model side by side, and fails where they differ. */
#ifndef FUZZ_COMPARE_H
#define FUZZ_COMPARE_H

#include "games.h"

enum depth {
    /* The legal moves, the score, whose turn it is, and a few refusals. */
    MOVES_AND_SCORES,
    /* Also every refusal, every piece or card, and what a seat sees. */
    EVERYTHING
};

enum {
    /* How many moves picked at random are tried in a position, to see the illegal ones refused. */
    REFUSALS_TRIED = 12,
    /* Making rules costs as much as many games, so MOVES_AND_SCORES plays on to this many. */
    LEAST_POSITIONS = 1000,
    /* A deck costs more still, and its cards need many games to meet. */
    LEAST_POSITIONS_OF_A_DECK = 4000
};

/* Each plays a new game to its end, and returns how many positions it compared. */
int compare_goita(struct choices *choices, goraku_state *state, enum depth depth);
int compare_yose(struct choices *choices, goraku_state *state, enum depth depth);
/* Adds to the total of this process, and prints that after each million. */
void count_positions(int positions);

/* ---- The parts that are the same for both games ---- */

/* In rising order. */
struct move_list {
    int count;
    int32_t moves[GORAKU_MAX_MOVES];
};

bool is_listed(const struct move_list *list, int32_t move);
/* Legal or not. It takes none of the input's bytes, which are better spent on the game. */
int32_t any_move(struct choices *choices);

void compare_list(const goraku_view *view, const struct move_list *legal);
void compare_mask(const goraku_view *view, const struct move_list *legal);
/* The state refuses this move: from the mover if it is not legal, and else from the next seat. */
void compare_refusal(goraku_state *state, const struct move_list *legal, int32_t move);
/* The same for every move. */
void compare_refusals(goraku_state *state, const struct move_list *legal);

#endif
