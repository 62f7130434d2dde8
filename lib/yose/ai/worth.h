/* The scale on which the rules of thumb weigh points, coins and cards against each other. */
#ifndef GRK_YOSE_AI_WORTH_H
#define GRK_YOSE_AI_WORTH_H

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

/* ---- Simple effects ---- */

/* What an act's simple effects add up to, before any limit on coins. */
struct yose_yield {
    int points, coins, taken, swaps;
    int growing_points, growing_coins; /* how many of those effects count cards */
};

static inline struct yose_yield act_yield(const struct yose_deck *deck, const struct yose_act *act,
                                          yose_set others) {
    struct yose_yield yield = {.coins = -act->pays};
    for (const struct yose_item *item = act->gives.items;
         item < act->gives.items + act->gives.count; item++) {
        bool counts = item->word != YOSE_WORD_NONE;
        int amount =
            item->amount * (counts ? grk_bit_count(others & deck->words[item->word].cards) : 1);
        if (item->verb == YOSE_POINTS) {
            yield.points += amount;
            yield.growing_points += counts;
        } else if (item->verb == YOSE_COINS) {
            yield.coins += amount;
            yield.growing_coins += counts;
        } else {
            yield.taken += amount;
            yield.swaps += item->verb == YOSE_SWAP;
        }
    }
    return yield;
}

/* ---- What effects would be worth, read off their words without playing them ---- */

/* To the owner of the card. */
struct yose_estimate {
    int now;
    int potential; /* if each `if` went the better way, and there were one more of what is counted
                    */
    int lead;      /* the points that it adds to the owner's lead now */
};

/* Of the effects from `first` to the end of their list. It takes costs to be paid, and does not
 * look at the order of the deck. */
struct yose_estimate grk_yose_estimate(const struct yose_outlook *outlook,
                                       const struct yose_table *table,
                                       const struct yose_performance *act, int first);

/* Of a whole act of a card in the seat's troupe, as things stand. Its needs are not tested. */
struct yose_estimate grk_yose_estimate_act(const struct yose_outlook *outlook,
                                           const struct yose_table *table, int seat, int card,
                                           const struct yose_act *act);

/* ---- What cards are worth to a seat that owns them ---- */

/* Of putting the show on now, with its bonuses. */
struct yose_estimate grk_yose_show_estimate(const struct yose_outlook *outlook,
                                            const struct yose_table *table, int seat, int card);
/* Of having the shows of the seat's cards `among` still to put on: what they would bring now, and a
 * part of what they may yet. */
int grk_yose_shows_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                         int seat, yose_set among);
/* Of the rest of a card: its repertoire, its parting coins, and its company for others. */
int grk_yose_lasting_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                           int seat, int card, bool is_being_hired);

#endif
