/* Yose a second time: slow, plain, and sharing nothing with the library. Players and cards count
 * from 1. */
#ifndef MODEL_YOSE_H
#define MODEL_YOSE_H

#include "deck.h"

struct yose_options {
    int first;
    bool first_opens, reshuffle, shows_compulsory, first_drawn_inner;
};

struct yose_move {
    enum { HIRE, RAISE, DONE, SHOW, USE } kind;
    int card;
};

struct pile {
    int cards[64], count;
};

struct yose_player {
    struct pile troupe;
    int coins, points;
};

struct yose {
    const struct deck *deck;
    struct yose_options options;
    enum { CARDS_DUE, BEFORE_ACTION, AFTER_ACTION, MAIN_SHOW, GAME_OVER } phase;
    int round;
    int mover;     /* whose turn it is, or was when the row ran out */
    int next_turn; /* of Business */
    int starter;
    bool has_acted; /* the Refill that is due came of the mover's action */
    bool used[33];
    struct pile stock, row, discards;
    bool order_known;
    int row_coins[3];
    struct yose_player players[3];
    int winner;
    enum { BY_LEAD, BY_POINTS, BY_FEWER_COINS, BY_LAUGHS } ending;
};

void yose_start(struct yose *game, const struct deck *deck, struct yose_options options);
/* Puts the stock in this order. Unless `settled`, that decides only the Refill that is due. */
void yose_shuffle(struct yose *game, const int *cards, bool settled);
bool yose_is_legal(const struct yose *game, struct yose_move move);
/* Lists the moves that yose_is_legal allows, and returns how many. It needs room for 67. */
int yose_list_moves(const struct yose *game, struct yose_move *moves);
void yose_play(struct yose *game, struct yose_move move);
int yose_price(const struct yose *game, int player, int card);

#endif
