/* What a list of effects would be worth, read off its words without playing it. */
#include "yose/ai/worth.h"
#include "yose/rules/costs.h"

enum {
    EXTRA_ACTION_WORTH = 28,
    SWAP_WORTH = 12,
    REST_WORTH = 24,
    CANCEL_WORTH = 40,
    BARE_CARD_WORTH = 12, /* beside its cost, which is the best short guide to what it does */
    UNPAID_SHARE = 8      /* of the potential of an option whose cost cannot be paid yet */
};

/* These bound the time and the stack that an estimate takes, and keep sums of them in range. */
enum {
    MOST_EFFECTS_READ = 64,
    MOST_LISTS_OPEN = 10,
    MOST_EFFORT_AN_ESTIMATE = 2000,
    MOST_ESTIMATED = 40,
    MOST_WORTH = MOST_ESTIMATED * YOSE_POINT_WORTH
};

struct estimator {
    const struct yose_outlook *outlook;
    struct yose_scope scope;
    struct yose_performance act;
    int effects_left, lists_open;
    uint64_t last_effort;
};

static struct yose_estimate estimate_list(struct estimator *by, int first);

static inline struct yose_estimate sure_worth(int worth) {
    return (struct yose_estimate){.now = worth, .potential = worth};
}

static inline struct yose_estimate sum_of(struct yose_estimate one, struct yose_estimate other) {
    return (struct yose_estimate){one.now + other.now, one.potential + other.potential,
                                  one.lead + other.lead};
}

static inline int sign_of_side(int side) {
    return side == YOSE_OWNER ? 1 : -1;
}

/* The one that `side` would choose. */
static inline struct yose_estimate preferred(int side, struct yose_estimate one,
                                             struct yose_estimate other) {
    int sign = sign_of_side(side);
    struct yose_estimate best = sign * other.now > sign * one.now ? other : one;
    best.potential = sign * greater(sign * one.potential, sign * other.potential);
    return best;
}

/* ---- Coins and points ---- */

/* How much the owner gains by each coin or point that comes to a purse. */
static inline int stake_in_purse(int purse) {
    return purse <= YOSE_OPPOSING_PURSE ? sign_of_side(purse) : 0;
}

static int wealth_at_source(const struct estimator *by, const struct yose_node *effect) {
    const struct yose_table *table = by->scope.table;
    if (effect->from == YOSE_ON_CARDS) {
        return coins_on_cards(&by->scope, effect->cards.which);
    }
    int seat = seat_of_side(&by->scope, effect->from);
    return effect->kind == YOSE_DO_MOVE_COINS ? table->coins[seat] : table->standing.scores[seat];
}

static inline bool is_counted(const struct yose_node *nodes, const struct yose_node *amount) {
    return (amount->kind == YOSE_AMOUNT_UP_TO ? &nodes[amount->first] : amount)->kind ==
           YOSE_AMOUNT_RATE;
}

static struct yose_estimate estimate_wealth(struct estimator *by, const struct yose_node *effect) {
    const struct yose_node *nodes = by->scope.deck->nodes;
    const struct yose_node *wanted = &nodes[effect->amount];
    int amount = effect->amount ? lesser(amount_of(&by->scope, effect->amount), MOST_ESTIMATED)
                                : MOST_ESTIMATED;
    if (effect->from != YOSE_BANK) {
        bool is_debt = effect->is_cost && effect->amount;
        amount = is_debt ? amount : lesser(amount, wealth_at_source(by, effect));
        by->act.that_many = (uint8_t)amount;
    }
    int stake = stake_in_purse(effect->to) - stake_in_purse(effect->from);
    bool is_coins = effect->kind == YOSE_DO_MOVE_COINS;
    int each = stake * (is_coins ? by->outlook->coin_worth : YOSE_POINT_WORTH);
    bool may_grow = each > 0 && effect->amount && is_counted(nodes, wanted);
    return (struct yose_estimate){.now = each * amount,
                                  .potential = each * (amount + may_grow),
                                  .lead = is_coins ? 0 : stake * amount};
}

/* ---- Cards ---- */

static inline int stake_in_pile(const struct estimator *by, int pile) {
    return pile <= YOSE_TROUPE_2 ? sign_of_side(pile ^ by->act.owner) : 0;
}

static int worth_of_moving(const struct estimator *by, const struct yose_node *effect,
                           struct yose_spot card) {
    const struct yose_deck *deck = by->scope.deck;
    int coin_worth = by->outlook->coin_worth;
    int stake =
        stake_in_pile(by, (int)destination_of(&by->scope, effect)) - stake_in_pile(by, card.pile);
    int worth = stake * ((deck->cards[card.card].cost * coin_worth) + BARE_CARD_WORTH);
    if (effect->kind != YOSE_DO_HIRE) {
        return worth;
    }
    int hirer = seat_of_side(&by->scope, effect->side);
    int price = price_by_effect(deck, by->scope.table, effect, hirer, card.card);
    return worth - (sign_of_side(effect->side) * lesser(price, MOST_ESTIMATED) * coin_worth);
}

/* Every card that moves is taken to be as good as the first that would be chosen. */
static int worth_of_moving_cards(struct estimator *by, const struct yose_node *effect) {
    if (effect->cards.which != YOSE_MATCHING) {
        struct yose_spot card = grk_yose_find(&by->scope, effect->cards.which);
        return card.pile == YOSE_NOWHERE ? 0 : worth_of_moving(by, effect, card);
    }
    yose_set cards = grk_yose_matching(&by->scope, &effect->cards);
    int count = lesser(grk_bit_count(cards),
                       effect->quantity == YOSE_ALL ? MOST_ESTIMATED : (int)effect->number);
    int sign = sign_of_side(effect->side);
    int best = -YOSE_WINNING;
    struct yose_spot card = {.pile = (uint8_t)grk_yose_pile_of(&by->scope, effect->cards.place)};
    while (cards) {
        card.card = by->scope.deck->card_in[grk_lowest_bit(cards)];
        cards &= ~by->scope.deck->cards[card.card].copies;
        count_effort(by->scope.table, 2);
        int worth = sign * worth_of_moving(by, effect, card);
        if (worth > best) {
            best = worth;
            mention(&by->act, card);
        }
    }
    by->act.that_many = (uint8_t)count;
    return sign * best * count;
}

/* The last discards stand in for the cards that would be revealed. */
static void imagine_revealing(struct estimator *by, const struct yose_node *effect) {
    const struct yose_table *table = by->scope.table;
    int count = lesser(effect->number, lesser(table->deck_count, table->discard_count));
    by->act.revealed = 0;
    by->act.that_many = (uint8_t)count;
    for (int i = table->discard_count - count; i < table->discard_count; i++) {
        uint8_t card = (uint8_t)discarded_card(table, i);
        by->act.revealed = with_one_more(by->act.revealed, by->scope.deck->cards[card].copies);
        mention(&by->act, spot_of(card, YOSE_THE_DISCARDS));
    }
}

static struct yose_estimate estimate_copy(struct estimator *by, const struct yose_node *effect) {
    struct yose_spot card = grk_yose_find(&by->scope, effect->cards.which);
    if (card.pile == YOSE_NOWHERE || by->act.is_copying) {
        return sure_worth(0);
    }
    const struct yose_act *show = &by->scope.deck->cards[card.card].show;
    struct yose_performance own = by->act;
    by->act = copy_of(own);
    bool is_ready = !grk_yose_unmet_test(&by->scope, show->tests);
    struct yose_estimate copied = estimate_list(by, show->first);
    by->act = own;
    return is_ready ? copied : (struct yose_estimate){.potential = copied.potential};
}

/* ---- Conditions and choices ---- */

static struct yose_estimate estimate_if(struct estimator *by, const struct yose_node *effect) {
    bool holds = grk_yose_holds(&by->scope, effect->test);
    struct yose_estimate taken = estimate_list(by, holds ? effect->body : effect->otherwise);
    int other = holds ? effect->otherwise : effect->body;
    taken.potential =
        other ? greater(taken.potential, estimate_list(by, other).potential) : taken.potential;
    return taken;
}

static struct yose_estimate estimate_option(struct estimator *by, const struct yose_node *choice,
                                            int first) {
    bool can_pay = !by->scope.deck->nodes[first].is_cost || !grk_yose_unmet_cost(&by->scope, first);
    struct yose_estimate option = estimate_list(by, first);
    if (can_pay) {
        return option;
    }
    return (struct yose_estimate){.now = -sign_of_side(choice->side) * YOSE_WINNING,
                                  .potential = option.potential * UNPAID_SHARE / YOSE_SHARES};
}

static struct yose_estimate estimate_either(struct estimator *by, const struct yose_node *effect) {
    const struct yose_node *nodes = by->scope.deck->nodes;
    struct yose_estimate none = sure_worth(-sign_of_side(effect->side) * YOSE_WINNING);
    struct yose_estimate best = none;
    for (int option = effect->body; option; option = nodes[option].sibling) {
        best = preferred(effect->side, best, estimate_option(by, effect, nodes[option].body));
    }
    best.now = best.now == none.now ? 0 : best.now;
    return best;
}

/* These two are of the choice and of all that follows it in its list. */
static struct yose_estimate estimate_card_choice(struct estimator *by,
                                                 const struct yose_node *effect) {
    by->act.is_it_named = true;
    if (effect->cards.which != YOSE_MATCHING) {
        by->act.it = grk_yose_find(&by->scope, effect->cards.which);
        return estimate_list(by, effect->sibling);
    }
    const struct yose_deck *deck = by->scope.deck;
    enum yose_pile pile = grk_yose_pile_of(&by->scope, effect->cards.place);
    struct yose_estimate best = sure_worth(0);
    yose_set cards = grk_yose_matching(&by->scope, &effect->cards);
    for (bool is_first = true; cards && by->effects_left > 0; is_first = false) {
        by->act.it = grk_yose_find_in(&by->scope, deck->card_in[take_first(&cards)], pile);
        struct yose_estimate rest = estimate_list(by, effect->sibling);
        best = is_first ? rest : preferred(effect->side, best, rest);
    }
    return best;
}

static struct yose_estimate estimate_number_choice(struct estimator *by,
                                                   const struct yose_node *effect) {
    by->act.that_many = effect->lowest;
    struct yose_estimate best = estimate_list(by, effect->sibling);
    for (yose_set offers = grk_yose_offers(&by->scope, effect); offers && by->effects_left > 0;) {
        by->act.that_many = (uint8_t)take_first(&offers);
        best = preferred(effect->side, best, estimate_list(by, effect->sibling));
    }
    return best;
}

static inline struct yose_estimate estimate_effect(struct estimator *by,
                                                   const struct yose_node *effect) {
    switch ((enum yose_do)effect->kind) {
    case YOSE_DO_NOTHING:
        break;
    case YOSE_DO_MOVE_COINS:
    case YOSE_DO_MOVE_POINTS:
        return estimate_wealth(by, effect);
    case YOSE_DO_DISCARD:
    case YOSE_DO_TAKE:
    case YOSE_DO_GIVE:
    case YOSE_DO_HIRE:
        return sure_worth(worth_of_moving_cards(by, effect));
    case YOSE_DO_SWAP:
        return sure_worth(SWAP_WORTH);
    case YOSE_DO_REVEAL:
        imagine_revealing(by, effect);
        break;
    case YOSE_DO_COPY:
        return estimate_copy(by, effect);
    case YOSE_DO_REST:
        return sure_worth(-stake_in_pile(by, grk_yose_find(&by->scope, effect->cards.which).pile) *
                          REST_WORTH);
    case YOSE_DO_ACT_AGAIN:
        return sure_worth(
            by->outlook->cards_left > 0 ? sign_of_side(effect->side) * EXTRA_ACTION_WORTH : 0);
    case YOSE_DO_CANCEL:
        return sure_worth(CANCEL_WORTH);
    case YOSE_DO_GROUP:
        return estimate_list(by, effect->body);
    case YOSE_DO_IF:
        return estimate_if(by, effect);
    case YOSE_DO_MAY:
        return preferred(effect->side, sure_worth(0), estimate_option(by, effect, effect->body));
    case YOSE_DO_EITHER:
        return estimate_either(by, effect);
    case YOSE_DO_CHOOSE_CARD:
        return estimate_card_choice(by, effect);
    case YOSE_DO_CHOOSE_NUMBER:
        return estimate_number_choice(by, effect);
    }
    return sure_worth(0);
}

static struct yose_estimate estimate_list(struct estimator *by, int first) {
    struct yose_estimate total = sure_worth(0);
    by->lists_open++;
    for (int at = first; at && by->effects_left > 0 && by->lists_open <= MOST_LISTS_OPEN;) {
        const struct yose_node *effect = &by->scope.deck->nodes[at];
        by->effects_left = *by->scope.table->effort < by->last_effort ? by->effects_left - 1 : 0;
        count_effort(by->scope.table, 2);
        total = sum_of(total, estimate_effect(by, effect));
        bool has_read_on =
            effect->kind == YOSE_DO_CHOOSE_CARD || effect->kind == YOSE_DO_CHOOSE_NUMBER;
        at = has_read_on ? 0 : effect->sibling;
    }
    by->lists_open--;
    return total;
}

static struct yose_estimate within_range(struct yose_estimate whole) {
    whole.now = greater(-MOST_WORTH, lesser(whole.now, MOST_WORTH));
    whole.potential = greater(-MOST_WORTH, lesser(whole.potential, MOST_WORTH));
    return whole;
}

struct yose_estimate grk_yose_estimate(const struct yose_outlook *outlook,
                                       const struct yose_table *table,
                                       const struct yose_performance *act, int first) {
    struct estimator by = {outlook, {outlook->deck, table, NULL},
                           *act,    MOST_EFFECTS_READ,
                           0,       *table->effort + MOST_EFFORT_AN_ESTIMATE};
    by.scope.act = &by.act;
    count_effort(table, 3);
    return within_range(estimate_list(&by, first));
}

struct yose_estimate grk_yose_estimate_act(const struct yose_outlook *outlook,
                                           const struct yose_table *table, int seat, int card,
                                           const struct yose_act *act) {
    if (!act->has_simple_effects) {
        struct yose_performance start = performance_of(seat, card, YOSE_AS_SHOW);
        return grk_yose_estimate(outlook, table, &start, act->first);
    }
    const struct yose_deck *deck = outlook->deck;
    yose_set others = other_cards(&deck->cards[card], table->troupes[seat]);
    struct yose_estimate whole = sure_worth(-act->pays * outlook->coin_worth);
    for (int i = 0; i < act->gives.count; i++) {
        struct yose_item item = act->gives.items[i];
        int each = item.verb == YOSE_POINTS ? YOSE_POINT_WORTH : outlook->coin_worth;
        int amount = item_amount(deck, item, others);
        amount = item.verb == YOSE_TAKE ? 2 * lesser(amount, table->coins[!seat]) : amount;
        int worth = item.verb == YOSE_SWAP ? SWAP_WORTH : each * amount;
        whole.now += worth;
        whole.potential += worth + (item.word == YOSE_WORD_NONE ? 0 : greater(each, 0));
        whole.lead += item.verb == YOSE_POINTS ? amount : 0;
    }
    count_effort(table, 1 + act->gives.count);
    return within_range(whole);
}

struct yose_estimate grk_yose_estimate_later_act(const struct yose_outlook *outlook,
                                                 const struct yose_table *table, int seat, int card,
                                                 const struct yose_act *act) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    if (!outlook->memo) {
        return grk_yose_estimate_act(outlook, table, seat, card, act);
    }
    uint64_t hash = (table->troupes[seat] & act->counted) * odd;
    hash =
        ((hash ^ (hash >> 32)) + ((uint64_t)act->first << 8) + (uint8_t)outlook->coin_worth) * odd;
    uint32_t key = (uint32_t)(hash >> 32) | 1;
    struct yose_memo_entry *entry = &outlook->memo->entries[hash >> (64 - YOSE_MEMO_BITS)];
    if (entry->key != key) {
        struct yose_estimate fresh = grk_yose_estimate_act(outlook, table, seat, card, act);
        *entry = (struct yose_memo_entry){key, (int16_t)fresh.now, (int16_t)fresh.potential};
    }
    return (struct yose_estimate){.now = entry->now, .potential = entry->potential};
}
