#include "yose/rules/costs.h"

static int unmet_cost(const struct yose_scope *before, int first, int foresight);

/* What the seat has of coins or points, less what earlier costs will take. */
static int means_of(const struct yose_scope *scope, int seat, bool is_points) {
    int held = is_points ? scope->table->standing.scores[seat] : scope->table->coins[seat];
    return held - scope->act->promised[seat][is_points];
}

static bool can_afford(const struct yose_scope *scope, const struct yose_node *effect, int card) {
    int seat = seat_of_side(scope, effect->side);
    return effect->kind != YOSE_DO_HIRE ||
           means_of(scope, seat, false) >=
               price_by_effect(scope->deck, scope->table, effect, seat, card);
}

/* Notes in `then` what a cost that can be paid will take. `card` is the one that it moves, if any.
 */
static void promise_cost(const struct yose_scope *scope, const struct yose_node *cost, int card,
                         struct yose_performance *then) {
    bool is_points = cost->kind == YOSE_DO_MOVE_POINTS;
    int seat = seat_of_side(scope, cost->side);
    int amount = 0;
    if (cost->kind == YOSE_DO_HIRE) {
        amount = price_by_effect(scope->deck, scope->table, cost, seat, card);
    } else if (is_points || cost->kind == YOSE_DO_MOVE_COINS) {
        amount = cost->amount ? amount_of(scope, cost->amount) : means_of(scope, seat, is_points);
        then->that_many = (uint8_t)lesser(amount, UINT8_MAX);
    }
    uint8_t *promised = &then->promised[seat][is_points];
    *promised = (uint8_t)lesser(*promised + amount, UINT8_MAX);
}

yose_set grk_yose_movable(const struct yose_scope *scope, const struct yose_node *effect) {
    const struct yose_deck *deck = scope->deck;
    yose_set cards = grk_yose_matching(scope, &effect->cards);
    for (yose_set left = effect->kind == YOSE_DO_HIRE ? cards : 0; left;) {
        int card = deck->card_in[grk_lowest_bit(left)];
        left &= ~deck->cards[card].copies;
        count_effort(scope->table, 1);
        cards &= can_afford(scope, effect, card) ? cards : ~deck->cards[card].copies;
    }
    return cards;
}

static bool can_pay(const struct yose_scope *scope, const struct yose_node *payment) {
    int held =
        means_of(scope, seat_of_side(scope, payment->from), payment->kind == YOSE_DO_MOVE_POINTS);
    if (payment->to == YOSE_ON_CARDS &&
        grk_yose_find_purse(scope, payment->cards.which).pile == YOSE_NOWHERE) {
        return false;
    }
    return !payment->amount || held >= amount_of(scope, payment->amount);
}

static bool can_move_cards(const struct yose_scope *scope, const struct yose_node *effect) {
    if (effect->cards.which == YOSE_MATCHING) {
        return effect->quantity != YOSE_EXACTLY ||
               grk_bit_count(grk_yose_movable(scope, effect)) >= effect->number;
    }
    struct yose_spot spot = grk_yose_find(scope, effect->cards.which);
    return spot.pile != YOSE_NOWHERE && spot.pile != destination_of(scope, effect) &&
           can_afford(scope, effect, spot.card);
}

static bool can_swap(const struct yose_scope *scope, const struct yose_node *swap) {
    struct yose_spot one = grk_yose_find(scope, swap->swapped[0]);
    struct yose_spot other = grk_yose_find(scope, swap->swapped[1]);
    return one.pile == YOSE_THE_ROW && other.pile == YOSE_THE_ROW && one.index != other.index;
}

/* A show that is being copied cannot copy another. */
static bool can_copy(const struct yose_scope *scope, const struct yose_node *copy, int foresight) {
    struct yose_spot spot = grk_yose_find(scope, copy->cards.which);
    const struct yose_act *show = &scope->deck->cards[spot.card].show;
    if (spot.pile == YOSE_NOWHERE || !show->first || scope->act->is_copying) {
        return false;
    }
    struct yose_performance act = copy_of(*scope->act);
    struct yose_scope copying = {scope->deck, scope->table, &act};
    return is_timely(show->when, scope->table->phase) &&
           !grk_yose_unmet_test(&copying, show->tests) &&
           !unmet_cost(&copying, show->first, foresight);
}

/* ---- Offers ---- */

static bool can_pay_the_rest(const struct yose_scope *scope, const struct yose_node *effect,
                             const struct yose_performance *then, int foresight) {
    struct yose_scope after = {scope->deck, scope->table, then};
    count_effort(scope->table, 1);
    return foresight == 0 || !effect->is_cost ||
           !unmet_cost(&after, effect->sibling, foresight - 1);
}

static bool can_pick(const struct yose_scope *scope, const struct yose_node *effect,
                     struct yose_spot spot, int foresight) {
    if (!scope->deck->nodes[effect->sibling].is_cost) {
        return true;
    }
    struct yose_performance then = *scope->act;
    bool is_choice = effect->kind == YOSE_DO_CHOOSE_CARD;
    then.that_many = is_choice ? then.that_many : effect->number;
    then.it = is_choice || !then.is_it_named ? spot : then.it;
    then.is_it_named |= is_choice;
    promise_cost(scope, effect, spot.card, &then);
    return can_pay_the_rest(scope, effect, &then, foresight);
}

static uint32_t card_offers(const struct yose_scope *scope, const struct yose_node *effect,
                            int foresight) {
    const struct yose_deck *deck = scope->deck;
    enum yose_pile pile = grk_yose_pile_of(scope, effect->cards.place);
    uint32_t offers = 0;
    for (yose_set cards = grk_yose_movable(scope, effect); cards;) {
        int card = deck->card_in[grk_lowest_bit(cards)];
        cards &= ~deck->cards[card].copies;
        struct yose_spot spot = {.card = (uint8_t)card, .pile = (uint8_t)pile};
        offers |= can_pick(scope, effect, spot, foresight) ? UINT32_C(2) << card : 0;
    }
    return offers;
}

static uint32_t number_offers(const struct yose_scope *scope, const struct yose_node *effect,
                              int foresight) {
    struct yose_performance then = *scope->act;
    uint32_t offers = 0;
    if (effect->is_alike_for_all) {
        uint32_t all = (UINT32_C(2) << effect->highest) - (UINT32_C(1) << effect->lowest);
        return can_pay_the_rest(scope, effect, &then, foresight) ? all : 0;
    }
    for (then.that_many = effect->lowest; then.that_many <= effect->highest; then.that_many++) {
        offers |=
            can_pay_the_rest(scope, effect, &then, foresight) ? UINT32_C(1) << then.that_many : 0;
    }
    return offers;
}

static uint32_t option_offers(const struct yose_scope *scope, const struct yose_node *either,
                              int foresight) {
    const struct yose_node *nodes = scope->deck->nodes;
    uint32_t offers = 0;
    uint32_t bit = 2;
    for (int option = either->body; option; option = nodes[option].sibling, bit <<= 1) {
        offers |= unmet_cost(scope, nodes[option].body, foresight) ? 0 : bit;
    }
    return offers;
}

static bool has_payable_option(const struct yose_scope *scope, const struct yose_node *either,
                               int foresight) {
    const struct yose_node *nodes = scope->deck->nodes;
    int option = either->body;
    while (option && unmet_cost(scope, nodes[option].body, foresight)) {
        option = nodes[option].sibling;
    }
    return option != 0;
}

uint32_t grk_yose_offers(const struct yose_scope *scope, const struct yose_node *effect) {
    const uint32_t declining = 1U << YOSE_DECLINED;
    if (effect->kind == YOSE_DO_MAY) {
        return declining | (unmet_cost(scope, effect->body, YOSE_PICKS_FORESEEN) ? 0 : 2);
    }
    if (effect->kind == YOSE_DO_EITHER) {
        return option_offers(scope, effect, YOSE_PICKS_FORESEEN);
    }
    if (effect->kind == YOSE_DO_CHOOSE_NUMBER) {
        return number_offers(scope, effect, YOSE_PICKS_FORESEEN);
    }
    bool may_stop = moves_cards(effect) && effect->quantity == YOSE_AS_MANY_AS_WISHED;
    bool is_one_card = !moves_cards(effect) || (effect->number == 1 && !may_stop);
    return card_offers(scope, effect, is_one_card ? YOSE_PICKS_FORESEEN : 0) |
           (may_stop ? declining : 0);
}

/* ---- Costs ---- */

static bool can_do(const struct yose_scope *scope, const struct yose_node *effect, int foresight) {
    count_effort(scope->table, 2);
    switch ((enum yose_do)effect->kind) {
    case YOSE_DO_MOVE_COINS:
    case YOSE_DO_MOVE_POINTS:
        return can_pay(scope, effect);
    case YOSE_DO_DISCARD:
    case YOSE_DO_TAKE:
    case YOSE_DO_GIVE:
    case YOSE_DO_HIRE:
        return can_move_cards(scope, effect);
    case YOSE_DO_SWAP:
        return can_swap(scope, effect);
    case YOSE_DO_CHOOSE_CARD:
        return effect->cards.which == YOSE_MATCHING ||
               grk_yose_find(scope, effect->cards.which).pile != YOSE_NOWHERE;
    case YOSE_DO_COPY:
        return can_copy(scope, effect, foresight);
    case YOSE_DO_EITHER:
        return effect->has_free_option || has_payable_option(scope, effect, foresight);
    case YOSE_DO_NOTHING:
    case YOSE_DO_REVEAL:
    case YOSE_DO_CHOOSE_NUMBER:
    case YOSE_DO_REST:
    case YOSE_DO_ACT_AGAIN:
    case YOSE_DO_CANCEL:
    case YOSE_DO_GROUP:
    case YOSE_DO_IF:
    case YOSE_DO_MAY:
        break;
    }
    return true;
}

bool grk_yose_can_do(const struct yose_scope *scope, const struct yose_node *effect) {
    return can_do(scope, effect, YOSE_PICKS_FORESEEN);
}

static GRK_NOINLINE int unmet_among_costs(const struct yose_scope *before, int first,
                                          int foresight) {
    const struct yose_node *nodes = before->deck->nodes;
    struct yose_performance then = *before->act;
    const struct yose_scope *scope = &(struct yose_scope){before->deck, before->table, &then};
    for (int at = first; nodes[at].is_cost; at = nodes[at].sibling) {
        const struct yose_node *cost = &nodes[at];
        if (!can_do(scope, cost, foresight)) {
            return at;
        }
        /* The costs after one of these depend on its answer, and are tried with each. */
        if (cost->kind == YOSE_DO_CHOOSE_NUMBER) {
            return number_offers(scope, cost, foresight) ? 0 : at;
        }
        if (asks_for_a_card(cost) && (!moves_cards(cost) || cost->quantity == YOSE_EXACTLY)) {
            return card_offers(scope, cost, foresight) ? 0 : at;
        }
        if (cost->kind == YOSE_DO_CHOOSE_CARD) {
            struct yose_spot spot = grk_yose_find(scope, cost->cards.which);
            return can_pick(scope, cost, spot, foresight) ? 0 : at;
        }
        if (!moves_cards(cost)) {
            promise_cost(scope, cost, 0, &then);
        } else if (cost->cards.which != YOSE_MATCHING) {
            struct yose_spot spot = grk_yose_find(scope, cost->cards.which);
            promise_cost(scope, cost, spot.card, &then);
            if (cost->cards.which > YOSE_IT) {
                mention(&then, spot);
            }
        }
    }
    return 0;
}

/* Most lists open with no cost, or with one that leaves nothing to keep account of. */
static int unmet_cost(const struct yose_scope *before, int first, int foresight) {
    const struct yose_node *nodes = before->deck->nodes;
    const struct yose_node *cost = &nodes[first];
    if (!cost->is_cost) {
        return 0;
    }
    if (nodes[cost->sibling].is_cost || cost->kind == YOSE_DO_CHOOSE_CARD) {
        return unmet_among_costs(before, first, foresight);
    }
    return can_do(before, cost, foresight) ? 0 : first;
}

int grk_yose_unmet_cost(const struct yose_scope *scope, int first) {
    return unmet_cost(scope, first, YOSE_PICKS_FORESEEN);
}
