/* In the last round, what each player can be sure to score and can at most score often decides the
 * game long before its end. The seat's plan is the plainest: raise money on every turn, and put on
 * its shows in the Main Show. It wins if that beats all that its rival could score at most. */
#include "yose/ai/policy.h"

static inline int act_points(const struct yose_deck *deck, const struct yose_act *act,
                             yose_set others) {
    int points = 0;
    for (int i = 0; i < act->gives.count; i++) {
        points += act->gives.items[i].verb == YOSE_POINTS
                      ? item_amount(deck, act->gives.items[i], others)
                      : 0;
    }
    return points;
}

static inline int show_points(const struct yose_deck *deck, const struct yose_table *table,
                              const struct yose_card *card, yose_set others) {
    count_effort(table, 1 + card->show.gives.count);
    return act_points(deck, &card->show, others) + bonus_from(table, card, others);
}

/* Whether the needs might hold with some of `others`, and the right coins. */
static inline bool needs_might_hold(const struct yose_deck *deck, const struct yose_list *needs,
                                    yose_set others) {
    for (int i = 0; i < needs->count; i++) {
        struct yose_item need = needs->items[i];
        if (need.verb == YOSE_AT_LEAST &&
            need_finds(deck, need, others, YOSE_MAX_COINS) < need.amount) {
            return false;
        }
    }
    return true;
}

/* The most that one show of this card could score, in a troupe drawn from `pool`. */
static int show_ceiling(const struct yose_deck *deck, const struct yose_table *table, int card,
                        yose_set pool) {
    const struct yose_card *own = &deck->cards[card];
    if (!(own->copies & deck->shows)) {
        return 0;
    }
    yose_set others = other_cards(own, pool);
    return needs_might_hold(deck, &own->show.needs, others) ? show_points(deck, table, own, others)
                                                            : 0;
}

enum { BOUNDLESS = 1 << 24 };

/* Only an ability for once in the Main Show has a limit worth working out. */
static int ability_ceiling(const struct yose_deck *deck, yose_set pool) {
    int points = 0;
    for (yose_set uses = pool & deck->affordable_uses[YOSE_MAX_COINS]; uses;) {
        const struct yose_card *card = &deck->cards[deck->card_in[take_first(&uses)]];
        yose_set others = other_cards(card, pool);
        int each = needs_might_hold(deck, &card->use.needs, others)
                       ? act_points(deck, &card->use, others)
                       : 0;
        if (each > 0 &&
            (card->use.when != YOSE_IN_MAIN_SHOW || card->use.once == YOSE_ANY_NUMBER)) {
            return BOUNDLESS;
        }
        points += each;
    }
    return points;
}

/* The seat removes a card on each of its turns, so the rival cannot hire two that lie together,
 * unless it gets two turns running or the cards may change places. */
static int hiring_ceiling(const struct yose_rules *rules, const struct yose_table *table, int first,
                          yose_set pool) {
    bool is_free = rules->first_opens_every_row || rules->first_drawn_innermost ||
                   (pool & rules->deck.swappers);
    int best = 0;
    int best_without_last = 0;
    for (int i = is_free ? 0 : first; i < table->row_count + table->deck_count; i++) {
        int with = (is_free ? best : best_without_last) +
                   show_ceiling(&rules->deck, table, row_card(table, i), pool);
        best_without_last = best;
        best = greater(with, best);
    }
    return best;
}

/* Coins may grow before the Main Show, and `coins` is the least that there will be. */
static inline bool needs_will_hold(const struct yose_deck *deck, const struct yose_act *act,
                                   yose_set others, int coins) {
    return coins >= act->pays && needs_hold(deck, &act->needs, others, coins) &&
           needs_hold(deck, &act->needs, others, YOSE_MAX_COINS);
}

static int sure_points(const struct yose_deck *deck, const struct yose_table *table, int seat,
                       int coins) {
    yose_set troupe = table->troupes[seat];
    int points = 0;
    for (yose_set shows = troupe & deck->shows; shows;) {
        const struct yose_card *card = &deck->cards[deck->card_in[take_first(&shows)]];
        yose_set others = other_cards(card, troupe);
        int gain = show_points(deck, table, card, others);
        if (gain > 0 && needs_will_hold(deck, &card->show, others, coins)) {
            points += gain;
            coins -= card->show.pays;
            troupe = others;
        }
    }
    return points;
}

static bool has_finished(const struct yose_table *table, int seat) {
    return table->phase == YOSE_MAIN_SHOW && seat == table->next && seat != table->standing.to_move;
}

/* The sums know only simple cards, and nothing of what other cards may have left behind. */
static bool is_simple_from_here(const struct yose_deck *deck, const struct yose_table *table,
                                int seat, yose_set pool) {
    const struct yose_memory *memory = &table->memory;
    yose_set troupe = table->troupes[seat];
    return !((pool | troupe) & deck->complex_cards) && !is_choice_due(table) &&
           !(memory->resting[seat] | memory->barred | memory->actions_owed[0] |
             memory->actions_owed[1]) &&
           memory->acts_made[seat] + grk_bit_count(troupe & deck->shows) <= YOSE_MAX_ACTS;
}

bool grk_yose_is_out_of_reach(const struct yose_rules *rules, const struct yose_table *table,
                              int seat) {
    const struct yose_deck *deck = &rules->deck;
    int rival = !seat;
    int lead = points_ahead(table, seat);
    int sure = has_finished(table, seat) ? 0 : sure_points(deck, table, seat, table->coins[seat]);
    count_effort(table, 4);
    if (lead + sure <= 0) {
        return false;
    }
    yose_set pool = table->troupes[rival];
    for (int i = 0; i < table->row_count + table->deck_count; i++) {
        pool = with_one_more(pool, deck->cards[row_card(table, i)].copies);
    }
    count_effort(table, grk_bit_count(pool));
    if (!is_simple_from_here(deck, table, seat, pool)) {
        return false;
    }
    sure = sure > 0 && (pool & deck->takers) ? sure_points(deck, table, seat, 0) : sure;
    /* The seat's shows wait for the Main Show, so they cannot fend off a lead in Business. */
    if (table->phase != YOSE_MAIN_SHOW && sure > YOSE_WINNING_LEAD) {
        sure = YOSE_WINNING_LEAD;
    }
    if (lead + sure <= 0 || has_finished(table, rival)) {
        return lead + sure > 0;
    }
    int ceiling = ability_ceiling(deck, pool);
    for (yose_set shows = table->troupes[rival] & deck->shows; shows;) {
        ceiling += show_ceiling(deck, table, deck->card_in[take_first(&shows)], pool);
    }
    bool acts_next = (table->phase == YOSE_ACTION ? table->standing.to_move : table->next) == seat;
    return lead + sure > ceiling &&
           lead + sure > ceiling + hiring_ceiling(rules, table, acts_next, pool);
}
