/* Yose a second time: slow, plain, and sharing nothing with the library. Players and cards count
 * from 1. A game is one call, which turns to its caller for every move and every draw. */
#ifndef MODEL_YOSE_H
#define MODEL_YOSE_H

#include "deck.h"

struct yose_options {
    int first;
    bool first_opens, reshuffle, shows_compulsory, first_drawn_inner;
};

struct yose_move {
    enum move_kind { HIRE, RAISE, DONE, SHOW, USE, ANSWER, DECLINE } kind;
    int number; /* a card, or the answer */
};

struct yose_moves {
    struct yose_move list[67];
    int count;
};

struct pile {
    int cards[64], count;
};

/* A player's number is also the place of their troupe. */
enum { NOWHERE, STOCK = 3, DISCARDS, ROW, PLACES };

/* A card, and where it lies. */
struct spot {
    int card, place, index;
};

/* What a trigger may be about. */
struct occasion {
    enum moment moment;
    int player;
    struct spot it;
    int that_many;
};

struct yose_player {
    int coins, points;
    int coins_on[33];
    int resting[33];                 /* copies */
    int cancelled_in[33];            /* a turn */
    int done_at[33][RULES];          /* the turn or round of a `once` */
    int this_turn[3], this_round[3]; /* shows, hires and raises */
    int shows_and_uses;              /* since the last hire or raise */
    int extra_actions;
    int scored; /* by the show or use in hand */
};

struct yose;

struct yose_caller {
    /* Picks one of the legal moves for game->asked, by its index. */
    int (*pick)(void *context, const struct yose *game, const struct yose_moves *legal);
    /* Shuffles the stock, and returns whether that settles more than the `due` cards on top. */
    bool (*shuffle)(void *context, const struct yose *game, struct pile *stock, int due);
    void *context;
};

struct yose {
    const struct deck *deck;
    struct yose_options options;
    struct yose_caller caller;
    enum { BEFORE_ACTION, AFTER_ACTION, MAIN_SHOW, GAME_OVER } phase;
    int round, turn;
    int mover;     /* whose turn it is, or last was */
    int next_turn; /* of Business */
    int starter;
    int asked; /* for the next move */
    bool is_choosing;
    bool has_had_turn; /* in this round */
    struct pile piles[PLACES];
    bool order_known, order_open; /* of the stock: it is settled, and the players know it */
    bool has_drawn;               /* since the last move */
    int row_coins[3];
    struct yose_player players[3];
    bool in_trigger;
    struct occasion waiting[2048];
    int waiting_count;
    int winner;
    enum { BY_LEAD, BY_POINTS, BY_FEWER_COINS, BY_LAUGHS } ending;
};

void yose_play(struct yose *game, const struct deck *deck, struct yose_options options,
               struct yose_caller caller);
int yose_price(const struct yose *game, int player, int card);

#endif
