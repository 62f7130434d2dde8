/* What points, coins, effects and cards are worth to the rules of thumb, on one scale. */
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

/* What a search in haste remembers of its estimates of acts. It tells them apart by the
 * owner's cards that they count, and lets one table stand for all others. Zeroed, it is empty. */
enum { YOSE_MEMO_BITS = 8 };

struct yose_memo {
    bool serves_now; /* for acts of a Main Show too, where to misjudge them would only cost time */
    struct yose_memo_entry {
        uint32_t key;
        int16_t now, potential;
    } entries[1 << YOSE_MEMO_BITS];
};

/* How much of the game is still to come. */
struct yose_outlook {
    const struct yose_deck *deck;
    int cards_left; /* this round */
    int rounds_after;
    int coin_worth;
    struct yose_memo *memo; /* or NULL */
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

/* How many points or coins a simple effect is for. */
static inline int item_amount(const struct yose_deck *deck, struct yose_item item,
                              yose_set others) {
    return item.word == YOSE_WORD_NONE
               ? item.amount
               : item.amount * grk_bit_count(others & deck->words[item.word].cards);
}

/* ---- What effects would be worth, read off their words without playing them ---- */

/* To the owner of the card. */
struct yose_estimate {
    int now;
    int potential; /* if each `if` went the better way, and there were one more card to count */
    int lead;      /* the points that it adds to the owner's lead now */
};

/* Of the effects from `first` to the end of their list. It takes costs to be paid, and does not
 * look at the order of the deck. The table counts its effort. */
struct yose_estimate grk_yose_estimate(const struct yose_outlook *outlook,
                                       const struct yose_table *table,
                                       const struct yose_performance *act, int first);

/* Of a whole act of a card in the seat's troupe, as things stand. Its needs are not tested. */
struct yose_estimate grk_yose_estimate_act(const struct yose_outlook *outlook,
                                           const struct yose_table *table, int seat, int card,
                                           const struct yose_act *act);

/* The same for an act that is some way off, for which the memo will do. It has no `lead`. */
struct yose_estimate grk_yose_estimate_later_act(const struct yose_outlook *outlook,
                                                 const struct yose_table *table, int seat, int card,
                                                 const struct yose_act *act);

/* ---- What cards are worth to a seat that owns them ---- */

/* What the `others` of a troupe add to the card's show. */
static inline int bonus_from(const struct yose_table *table, const struct yose_card *card,
                             yose_set others) {
    if (!(others & card->bonus.givers)) {
        return 0;
    }
    count_effort(table, grk_bit_count(others & card->bonus.givers) / 4);
    return modifier_total(&card->bonus, others);
}

static inline struct yose_estimate with_bonuses(struct yose_estimate show,
                                                const struct yose_table *table, int seat,
                                                const struct yose_card *card) {
    int bonus = card->bonus.givers
                    ? lesser(bonus_from(table, card, other_cards(card, table->troupes[seat])),
                             YOSE_MAX_NUMBER)
                    : 0;
    return (struct yose_estimate){show.now + (bonus * YOSE_POINT_WORTH),
                                  show.potential + (bonus * YOSE_POINT_WORTH), show.lead + bonus};
}

/* Of having the shows of the seat's cards `among` still to put on: what they would bring now, and a
 * part of what they may yet. */
int grk_yose_shows_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                         int seat, yose_set among);
/* Of the rest of a card: its repertoire, its parting coins, and its company for others. */
int grk_yose_lasting_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                           int seat, int card, bool is_being_hired);

#endif
