#include "yose/ai/plain_policy.h"

#include "yose/ai/outlook.h"

/* Round figures that did well on several decks. None is tied to a card. */
enum {
    COMPANY_WORTH = 24, /* of any card for two rounds, as the next two are */
    PASSIVE_WORTH = 20, /* for each unit of its number */
    ABILITY_WORTH = 8,
    ROW_COIN_COST = 4, /* of each coin that a hire moves on to the opponent */
    USE_BIAS = 8,
    STAYING_SHARE = 9, /* of a show that is not ready, on a card that has another round */
    LEAVING_SHARE = 8, /* the same on a card that has not */
    EARLY_SHARE = 7,   /* of a show, for putting it on in Business */
    EARLY_COST = 8
};

/* The mover's side of the table. */
struct mover {
    struct yose_outlook outlook;
    yose_set troupe;
    int coins, their_coins, lead;
};

static inline int yield_worth(const struct mover *mover, struct yose_yield yield) {
    int taken = yield.taken < mover->their_coins ? yield.taken : mover->their_coins;
    return (yield.points * YOSE_POINT_WORTH) +
           ((yield.coins + (2 * taken)) * mover->outlook.coin_worth);
}

/* The worth of the shows in a troupe, and a part of it for those whose needs do not hold yet. */
static int shows_worth(const struct mover *mover, yose_set troupe, int coins) {
    const struct yose_deck *deck = mover->outlook.deck;
    int total = 0;
    for (yose_set shows = troupe & deck->shows; shows;) {
        const struct yose_card *card = &deck->cards[deck->card_in[take_first(&shows)]];
        yose_set others = other_cards(card, troupe);
        int worth = yield_worth(mover, show_yield(mover->outlook.deck, card, others));
        int share = YOSE_SHARES;
        if (!needs_hold(deck, &card->show.needs, others, coins)) {
            bool stays = mover->outlook.rounds_after > 0 && !card->has_fan;
            int share_if_leaving = mover->outlook.cards_left < LEAVING_SHARE
                                       ? mover->outlook.cards_left
                                       : LEAVING_SHARE;
            share = stays ? STAYING_SHARE : share_if_leaving;
        }
        total += worth > 0 ? worth * share : 0;
    }
    return total / YOSE_SHARES;
}

/* What a card is worth for its repertoire, its parting coins, and as company for others. */
static int lasting_worth(const struct mover *mover, const struct yose_card *card) {
    int worth = card->use.first ? ABILITY_WORTH : 0;
    for (int i = 0; i < card->passives.count; i++) {
        worth += card->passives.items[i].amount * PASSIVE_WORTH;
    }
    int quarters =
        (mover->outlook.cards_left / 4) + (card->has_fan ? 0 : 4 * mover->outlook.rounds_after);
    int parting =
        mover->outlook.rounds_after > 0 ? card->parting_coins * mover->outlook.coin_worth / 2 : 0;
    return ((worth + COMPANY_WORTH) * quarters / 8) + parting;
}

static int rate_hire(const struct mover *mover, const struct yose_table *table, int before) {
    const struct yose_card *card = &mover->outlook.deck->cards[row_card(table, 0)];
    int coins = mover->coins -
                hire_price(mover->outlook.deck, table, table->standing.to_move, row_card(table, 0));
    int left_to_them = table->row_count > 1 ? coins_on(table, 0) * ROW_COIN_COST : 0;
    return shows_worth(mover, with_one_more(mover->troupe, card->copies), coins) - before +
           lasting_worth(mover, card) + purse_worth(&mover->outlook, coins) -
           purse_worth(&mover->outlook, mover->coins) - left_to_them;
}

static int rate_raise(const struct mover *mover, const struct yose_table *table) {
    return purse_worth(&mover->outlook, mover->coins + raise_yield(mover->outlook.deck, table)) -
           purse_worth(&mover->outlook, mover->coins);
}

/* In Business a show takes a turn, when it could wait for the Main Show. There the question is
 * only which goes first, and that is the one that the others can best spare. */
static int rate_show(const struct mover *mover, const struct yose_table *table,
                     const struct yose_card *card, int before) {
    yose_set others = other_cards(card, mover->troupe);
    struct yose_yield yield = show_yield(mover->outlook.deck, card, others);
    int worth = yield_worth(mover, yield);
    int loss = before - worth - shows_worth(mover, others, mover->coins + yield.coins);
    if (table->phase == YOSE_MAIN_SHOW) {
        return worth > 0 ? (4 * YOSE_POINT_WORTH) + (worth / 8) - loss : worth - YOSE_POINT_WORTH;
    }
    if (mover->lead + yield.points >= YOSE_WINNING_LEAD) {
        return YOSE_WINNING;
    }
    return (worth * EARLY_SHARE / YOSE_SHARES) - loss - EARLY_COST;
}

static int rate_use(const struct mover *mover, const struct yose_table *table,
                    const struct yose_card *card) {
    struct yose_yield yield =
        act_yield(mover->outlook.deck, &card->use, other_cards(card, mover->troupe));
    if (table->phase != YOSE_MAIN_SHOW && mover->lead + yield.points >= YOSE_WINNING_LEAD) {
        return YOSE_WINNING;
    }
    return (2 * yield_worth(mover, yield)) + USE_BIAS;
}

void grk_yose_rate_plain(const struct yose_deck *deck, const struct yose_table *table,
                         const int32_t *moves, int count, int32_t *appeals) {
    int seat = table->standing.to_move;
    struct mover mover = {.outlook = outlook_of(deck, table),
                          .troupe = table->troupes[seat],
                          .coins = table->coins[seat],
                          .their_coins = table->coins[!seat],
                          .lead = points_ahead(table, seat)};
    int before = shows_worth(&mover, mover.troupe, mover.coins);
    for (int i = 0; i < count; i++) {
        const struct yose_card *card = &deck->cards[yose_move_card(moves[i])];
        switch (yose_move_kind(moves[i])) {
        case GORAKU_YOSE_HIRE:
            appeals[i] = rate_hire(&mover, table, before);
            break;
        case GORAKU_YOSE_RAISE:
            appeals[i] = rate_raise(&mover, table);
            break;
        case GORAKU_YOSE_SHOW:
            appeals[i] = rate_show(&mover, table, card, before);
            break;
        case GORAKU_YOSE_USE:
            appeals[i] = rate_use(&mover, table, card);
            break;
        default:
            appeals[i] = 0;
        }
    }
}
