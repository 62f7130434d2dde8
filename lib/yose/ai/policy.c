#include "yose/ai/policy.h"

#include "yose/rules/chance.h"

/* Worths are in the unit of YOSE_POINT_WORTH, and shares are sixteenths. They are round figures
 * that did well on several decks, and none is tied to a card. */
enum {
    COIN_WORTH = 11,
    FIRST_COINS_PREMIUM = 12,
    FADING_CARDS = 8,   /* over the game's last so many, coins lose their worth */
    COMPANY_WORTH = 24, /* of any card for two rounds, as the next two are */
    PASSIVE_WORTH = 20, /* for each unit of its number */
    ABILITY_WORTH = 8,
    ROW_COIN_COST = 4, /* of each coin that a hire moves on to the opponent */
    USE_BIAS = 8,
    STAYING_SHARE = 9, /* of a show that is not ready, on a card that has another round */
    LEAVING_SHARE = 8, /* the same on a card that has not */
    EARLY_SHARE = 7,   /* of a show, for putting it on in Business */
    EARLY_COST = 8,
    NOISE = 32 /* in playouts */
};
enum { WINNING = 1 << 24, SHARES = 16 };

/* The mover's side of the table. */
struct outlook {
    const struct yose_deck *deck;
    yose_set troupe;
    int coins, their_coins, lead;
    int cards_left; /* this round */
    int rounds_after;
    int coin_worth;
};

/* Coins are for hiring, so they fade with the last cards, and at the very end fewer is better. */
static int coin_worth(int rounds_after, int cards_left) {
    if (rounds_after > 0 || cards_left >= FADING_CARDS) {
        return COIN_WORTH;
    }
    return (COIN_WORTH * cards_left / FADING_CARDS) - 1;
}

/* The first few coins matter most. */
static int purse_worth(const struct outlook *outlook, int coins) {
    int kept = coins < YOSE_MAX_COINS ? coins : YOSE_MAX_COINS;
    return outlook->coin_worth * kept * (200 + (FIRST_COINS_PREMIUM * (YOSE_MAX_COINS - kept))) /
           256;
}

static inline int yield_worth(const struct outlook *outlook, struct yose_yield yield) {
    int taken = yield.taken < outlook->their_coins ? yield.taken : outlook->their_coins;
    return (yield.points * YOSE_POINT_WORTH) + ((yield.coins + (2 * taken)) * outlook->coin_worth);
}

/* The worth of the shows in a troupe, and a part of it for those whose needs do not hold yet. */
static int shows_worth(const struct outlook *outlook, yose_set troupe, int coins) {
    const struct yose_deck *deck = outlook->deck;
    int total = 0;
    for (yose_set shows = troupe & deck->shows; shows;) {
        const struct yose_card *card = &deck->cards[deck->card_in[take_first(&shows)]];
        yose_set others = other_cards(card, troupe);
        int worth = yield_worth(outlook, show_yield(outlook->deck, card, others));
        int share = SHARES;
        if (!needs_hold(deck, &card->show.needs, others, coins)) {
            bool stays = outlook->rounds_after > 0 && !card->has_fan;
            int share_if_leaving =
                outlook->cards_left < LEAVING_SHARE ? outlook->cards_left : LEAVING_SHARE;
            share = stays ? STAYING_SHARE : share_if_leaving;
        }
        total += worth > 0 ? worth * share : 0;
    }
    return total / SHARES;
}

/* What a card is worth for its repertoire, its parting coins, and as company for others. */
static int lasting_worth(const struct outlook *outlook, const struct yose_card *card) {
    int worth = card->use.first ? ABILITY_WORTH : 0;
    for (int i = 0; i < card->passives.count; i++) {
        worth += card->passives.items[i].amount * PASSIVE_WORTH;
    }
    int quarters = (outlook->cards_left / 4) + (card->has_fan ? 0 : 4 * outlook->rounds_after);
    int parting = outlook->rounds_after > 0 ? card->parting_coins * outlook->coin_worth / 2 : 0;
    return ((worth + COMPANY_WORTH) * quarters / 8) + parting;
}

static int rate_hire(const struct outlook *outlook, const struct yose_table *table, int before) {
    const struct yose_card *card = &outlook->deck->cards[row_card(table, 0)];
    int coins = outlook->coins -
                hire_price(outlook->deck, table, table->standing.to_move, row_card(table, 0));
    int left_to_them = table->row_count > 1 ? coins_on(table, 0) * ROW_COIN_COST : 0;
    return shows_worth(outlook, with_one_more(outlook->troupe, card->copies), coins) - before +
           lasting_worth(outlook, card) + purse_worth(outlook, coins) -
           purse_worth(outlook, outlook->coins) - left_to_them;
}

static int rate_raise(const struct outlook *outlook, const struct yose_table *table) {
    return purse_worth(outlook, outlook->coins + raise_yield(outlook->deck, table)) -
           purse_worth(outlook, outlook->coins);
}

/* In Business a show takes a turn, when it could wait for the Main Show. There the question is
 * only which goes first, and that is the one that the others can best spare. */
static int rate_show(const struct outlook *outlook, const struct yose_table *table,
                     const struct yose_card *card, int before) {
    yose_set others = other_cards(card, outlook->troupe);
    struct yose_yield yield = show_yield(outlook->deck, card, others);
    int worth = yield_worth(outlook, yield);
    int loss = before - worth - shows_worth(outlook, others, outlook->coins + yield.coins);
    if (table->phase == YOSE_MAIN_SHOW) {
        return worth > 0 ? (4 * YOSE_POINT_WORTH) + (worth / 8) - loss : worth - YOSE_POINT_WORTH;
    }
    if (outlook->lead + yield.points >= YOSE_WINNING_LEAD) {
        return WINNING;
    }
    return (worth * EARLY_SHARE / SHARES) - loss - EARLY_COST;
}

static int rate_use(const struct outlook *outlook, const struct yose_table *table,
                    const struct yose_card *card) {
    struct yose_yield yield =
        act_yield(outlook->deck, &card->use, other_cards(card, outlook->troupe));
    if (table->phase != YOSE_MAIN_SHOW && outlook->lead + yield.points >= YOSE_WINNING_LEAD) {
        return WINNING;
    }
    return (2 * yield_worth(outlook, yield)) + USE_BIAS;
}

void grk_yose_rate_moves(const struct yose_deck *deck, const struct yose_table *table,
                         const int32_t *moves, int count, int32_t *appeals) {
    if (GRK_UNLIKELY(is_choice_due(table))) {
        for (int i = 0; i < count; i++) {
            appeals[i] = moves[i] == YOSE_DECLINE ? 0 : USE_BIAS;
        }
        return;
    }
    int seat = table->standing.to_move;
    struct outlook outlook = {.deck = deck,
                              .troupe = table->troupes[seat],
                              .coins = table->coins[seat],
                              .their_coins = table->coins[!seat],
                              .lead = table->standing.scores[seat] - table->standing.scores[!seat],
                              .cards_left = table->row_count + table->deck_count,
                              .rounds_after = YOSE_ROUNDS - table->round};
    outlook.coin_worth = coin_worth(outlook.rounds_after, outlook.cards_left);
    int before = shows_worth(&outlook, outlook.troupe, outlook.coins);
    for (int i = 0; i < count; i++) {
        const struct yose_card *card = &deck->cards[yose_move_card(moves[i])];
        switch (yose_move_kind(moves[i])) {
        case GORAKU_YOSE_HIRE:
            appeals[i] = rate_hire(&outlook, table, before);
            break;
        case GORAKU_YOSE_RAISE:
            appeals[i] = rate_raise(&outlook, table);
            break;
        case GORAKU_YOSE_SHOW:
            appeals[i] = rate_show(&outlook, table, card, before);
            break;
        case GORAKU_YOSE_USE:
            appeals[i] = rate_use(&outlook, table, card);
            break;
        default:
            appeals[i] = 0;
        }
    }
}

void grk_yose_favour_moves(int32_t *favours, int count, int full) {
    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        best = favours[i] > best ? favours[i] : best;
    }
    for (int i = 0; i < count; i++) {
        favours[i] = full * YOSE_POINT_WORTH / (YOSE_POINT_WORTH + best - favours[i]);
    }
}

static int pick_with_noise(const struct yose_deck *deck, const struct yose_table *table,
                           const int32_t *moves, int count, struct grk_random *random) {
    int32_t appeals[YOSE_MOVES];
    grk_yose_rate_moves(deck, table, moves, count, appeals);
    int best = 0;
    for (int i = 0; i < count; i++) {
        appeals[i] += (int32_t)grk_random_below(random, NOISE);
        best = appeals[i] > appeals[best] ? i : best;
    }
    return moves[best];
}

void grk_yose_play_out(const struct yose_rules *rules, struct yose_table *table,
                       struct grk_random *random) {
    while (table->standing.status != GORAKU_STATUS_OVER) {
        if (table->standing.status == GORAKU_STATUS_CHANCE) {
            grk_yose_shuffle_openly(rules, table, random);
            continue;
        }
        int32_t moves[YOSE_MOVES];
        int count = grk_yose_list_moves(rules, table, moves);
        int move =
            count > 1 ? pick_with_noise(&rules->deck, table, moves, count, random) : moves[0];
        grk_yose_make_move(rules, table, move, NULL);
    }
}
