/* The scale on which the rules of thumb weigh points, coins and cards against each other. */
#ifndef GRK_YOSE_AI_OUTLOOK_H
#define GRK_YOSE_AI_OUTLOOK_H

#include "yose/rules/play.h"

/* Worths are in this unit, and shares are sixteenths. */
enum { YOSE_POINT_WORTH = 64, YOSE_WINNING = 1 << 24, YOSE_SHARES = 16 };

enum {
    YOSE_COIN_WORTH = 11,
    YOSE_FIRST_COINS_PREMIUM = 12,
    YOSE_FADING_CARDS = 8 /* over the game's last so many, coins lose their worth */
};

/* How much of the game is still to come. */
struct yose_outlook {
    const struct yose_deck *deck;
    int cards_left; /* this round */
    int rounds_after;
    int coin_worth;
};

/* Coins are for hiring, so they fade with the last cards, and at the very end fewer is better. */
static inline struct yose_outlook outlook_of(const struct yose_deck *deck,
                                             const struct yose_table *table) {
    struct yose_outlook outlook = {.deck = deck,
                                   .cards_left = table->row_count + table->deck_count,
                                   .rounds_after = YOSE_ROUNDS - table->round,
                                   .coin_worth = YOSE_COIN_WORTH};
    if (outlook.rounds_after == 0 && outlook.cards_left < YOSE_FADING_CARDS) {
        outlook.coin_worth = (YOSE_COIN_WORTH * outlook.cards_left / YOSE_FADING_CARDS) - 1;
    }
    return outlook;
}

/* The first few coins matter most. */
static inline int purse_worth(const struct yose_outlook *outlook, int coins) {
    int kept = lesser(coins, YOSE_MAX_COINS);
    return outlook->coin_worth * kept *
           (200 + (YOSE_FIRST_COINS_PREMIUM * (YOSE_MAX_COINS - kept))) / 256;
}

static inline int greater(int one, int other) {
    return one > other ? one : other;
}

#endif
