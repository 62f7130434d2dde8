/* Walks an act's tree of effects and changes the table. A choice or a reveal can stop it half way,
 * and the game may be saved or copied there, so its progress is kept on the table and not on the
 * stack: `act->node` is the effect that is next. */
#include "yose/rules/costs.h"
#include "yose/rules/steps.h"

/* Each effect returns the one that follows, or WAITING if it needs an answer or a draw. An effect
 * that waits for an answer is called again once that has come. */
enum { WAITING = -1 };

struct performer {
    struct yose_scope scope;
    struct yose_table *table;
    struct yose_performance *act;
    struct grk_events *events;
    int reason;
};

static struct performer performer_of(const struct yose_deck *deck, struct yose_table *table,
                                     struct grk_events *events) {
    static const uint8_t reasons[] = {[YOSE_AS_SHOW] = GORAKU_REASON_SHOW,
                                      [YOSE_AS_ABILITY] = GORAKU_REASON_ABILITY,
                                      [YOSE_AS_TRIGGER] = GORAKU_REASON_TRIGGER};
    struct yose_performance *act = &table->work.act;
    return (struct performer){{deck, table, act}, table, act, events, reasons[act->role]};
}

/* What a trigger does sets off no trigger, so triggers cannot loop. */
static bool sets_off_triggers(const struct performer *by) {
    return by->act->role != YOSE_AS_TRIGGER;
}

static int end_of_list(const struct yose_deck *deck, const struct yose_node *effect) {
    while (effect->sibling) {
        effect = &deck->nodes[effect->sibling];
    }
    return effect->next;
}

/* The player's answer, or WAITING until there is one. `offers` has a bit for each answer allowed,
 * and at least one. If there is only one, nobody is asked. */
static int answer_to(const struct performer *by, const struct yose_node *effect, uint32_t offers) {
    int answer = by->table->work.answer;
    if (answer) {
        by->table->work.answer = 0;
        return answer - 1;
    }
    if ((offers & (offers - 1)) == 0) {
        return grk_lowest_bit(offers);
    }
    offer_choice(by->table, seat_of_side(&by->scope, effect->side), offers);
    return WAITING;
}

/* ---- Coins and points ---- */

void grk_yose_emit_coins(struct grk_events *events, int seat, int wanted, int made, int reason) {
    if (made != 0) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_COINS, .seat = seat + 1, .amount = made,
                 .reason = reason);
    }
    if (made < wanted) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_COINS_OVER_LIMIT, .seat = seat + 1,
                 .amount = wanted - made, .reason = reason);
    }
}

static int wanted_by(const struct performer *by, const struct yose_node *effect) {
    return effect->amount ? amount_of(&by->scope, effect->amount) : YOSE_MAX_AMOUNT;
}

static void change_coins_on(const struct performer *by, struct yose_spot spot, int change) {
    struct yose_table *table = by->table;
    bool is_in_row = spot.pile == YOSE_THE_ROW;
    int holder = by->scope.deck->cards[spot.card].holder;
    uint8_t *coins =
        is_in_row ? &table->row_coins[spot.index] : &table->memory.stored[spot.pile][holder - 1];
    int room = *coins < YOSE_MAX_PUT_COINS ? YOSE_MAX_PUT_COINS - *coins : 0;
    int made = lesser(change, room);
    count_effort(table, 4);
    *coins = (uint8_t)(*coins + made);
    if (made != 0) {
        GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_CARD_COINS,
                 .seat = is_in_row ? 0 : spot.pile + 1, .item = spot.card + 1,
                 .other_item = spot.index, .amount = made, .reason = by->reason);
    }
}

/* Takes what there is of `wanted`, and returns how much that was. `card` is for ON_CARDS. */
static int move_coins_once(const struct performer *by, const struct yose_node *effect,
                           struct yose_spot card, int wanted) {
    bool is_theft = effect->from == purse_of_side(other_side(effect->side)) &&
                    effect->to == purse_of_side(effect->side);
    int reason = is_theft ? GORAKU_REASON_TAKE : by->reason;
    int coins = wanted;
    if (effect->from == YOSE_ON_CARDS) {
        coins = lesser(wanted, grk_yose_coins_at(by->scope.deck, by->table, card));
        change_coins_on(by, card, -coins);
    } else if (effect->from != YOSE_BANK) {
        int seat = seat_of_side(&by->scope, effect->from);
        bool is_lost = !effect->is_cost && effect->to == YOSE_BANK;
        coins = lesser(wanted, by->table->coins[seat]);
        change_coins(by->table, seat, -coins, is_lost ? GORAKU_REASON_LOSS : reason, by->events);
    }
    if (effect->to == YOSE_ON_CARDS) {
        change_coins_on(by, card, coins);
    } else if (effect->to != YOSE_BANK) {
        change_coins(by->table, seat_of_side(&by->scope, effect->to), coins, reason, by->events);
    }
    return coins;
}

static int move_coins(const struct performer *by, const struct yose_node *effect) {
    int wanted = wanted_by(by, effect);
    if (effect->from != YOSE_ON_CARDS && effect->to != YOSE_ON_CARDS) {
        return move_coins_once(by, effect, by->act->self, wanted);
    }
    if (effect->cards.which != YOSE_MATCHING) {
        struct yose_spot card = grk_yose_find_purse(&by->scope, effect->cards.which);
        return card.pile == YOSE_NOWHERE ? 0 : move_coins_once(by, effect, card, wanted);
    }
    int total = 0;
    for (int i = 0; i < by->table->row_count; i++) {
        total += move_coins_once(by, effect, grk_yose_find(&by->scope, YOSE_OUTERMOST + i), wanted);
    }
    return total;
}

/* Nobody has fewer than none. */
static int move_points(const struct performer *by, const struct yose_node *effect) {
    struct yose_table *table = by->table;
    int card = by->act->self.card;
    int points = wanted_by(by, effect);
    if (effect->from != YOSE_BANK) {
        int seat = seat_of_side(&by->scope, effect->from);
        points = lesser(points, table->standing.scores[seat]);
        change_points(table, seat, card, -points, by->reason, by->events);
    }
    if (effect->to != YOSE_BANK) {
        int seat = seat_of_side(&by->scope, effect->to);
        change_points(table, seat, card, points, by->reason, by->events);
        note_score(by->scope.deck, table, seat, sets_off_triggers(by) ? points : 0);
    }
    return points;
}

/* What comes from the bank leaves `that many` as it was. */
static int move_wealth(const struct performer *by, const struct yose_node *effect) {
    int moved =
        effect->kind == YOSE_DO_MOVE_COINS ? move_coins(by, effect) : move_points(by, effect);
    if (effect->from != YOSE_BANK) {
        by->act->that_many = (uint8_t)lesser(moved, UINT8_MAX);
    }
    return effect->next;
}

/* ---- Cards ---- */

static void take_from_discards(struct yose_table *table, int card) {
    int index = table->discard_count - 1;
    while (discarded_card(table, index) != card) {
        index--;
    }
    take_from_ring(table, table->row_count + table->deck_count + index);
    table->discard_count--;
}

static void emit_moved(const struct performer *by, int seat, struct yose_spot from,
                       enum yose_pile to, int reason) {
    GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_MOVED, .seat = seat + 1, .item = from.card + 1,
             .other_item = public_place(from.pile) + from.index, .amount = public_place((int)to),
             .reason = reason);
}

static void note_move(const struct performer *by, const struct yose_node *effect,
                      struct yose_spot from, enum yose_pile to) {
    struct yose_work *work = &by->table->work;
    if (effect->kind == YOSE_DO_HIRE) {
        note_card(by->scope.deck, work, YOSE_ON_HIRE, (int)to, from.card);
    } else if (to == YOSE_THE_DISCARDS && is_troupe(from.pile)) {
        note_card(by->scope.deck, work, YOSE_ON_DISCARD, from.pile, from.card);
    }
}

/* The card is there, and can be afforded. Returns where it is now. */
static struct yose_spot move_card(const struct performer *by, const struct yose_node *effect,
                                  struct yose_spot from) {
    const struct yose_deck *deck = by->scope.deck;
    struct yose_table *table = by->table;
    enum yose_pile to = destination_of(&by->scope, effect);
    int seat = seat_of_side(&by->scope, effect->side);
    bool is_hire = effect->kind == YOSE_DO_HIRE;
    count_effort(table, 8);
    if (is_hire) {
        int price = price_by_effect(deck, table, effect, seat, from.card);
        change_coins(table, seat, -price, GORAKU_REASON_HIRE, by->events);
        count_deed(deck, table, seat, YOSE_DEED_HIRE);
    }
    emit_moved(by, seat, from, to, is_hire ? GORAKU_REASON_HIRE : by->reason);
    if (from.pile == YOSE_THE_ROW) {
        int coins = table->row_coins[from.index];
        take_from_row(table, from.index);
        pass_coins_on(table, from.index, coins, by->events);
    } else if (from.pile == YOSE_THE_DISCARDS) {
        take_from_discards(table, from.card);
        by->act->revealed = with_one_fewer(by->act->revealed, deck->cards[from.card].copies);
    } else {
        leave_troupe(deck, table, from.pile, from.card);
    }
    if (to == YOSE_THE_DISCARDS) {
        add_to_discards(table, from.card);
    } else {
        return_coins_if_departed(deck, table, (int)to, from.card, by->events);
        join_troupe(deck, table, (int)to, from.card);
    }
    if (sets_off_triggers(by)) {
        note_move(by, effect, from, to);
    }
    return spot_of(from.card, (int)to);
}

static int move_named_card(const struct performer *by, const struct yose_node *effect) {
    struct yose_performance *act = by->act;
    int which = effect->cards.which;
    if (!grk_yose_can_do(&by->scope, effect)) {
        return effect->next;
    }
    struct yose_spot now = move_card(by, effect, grk_yose_find(&by->scope, which));
    if (is_this_card(act, which)) {
        act->self = now;
    } else if (which == YOSE_IT) {
        act->it = now;
    } else {
        mention(act, now);
    }
    return effect->next;
}

/* `all` goes through the row from the outside in, and other piles in the order of the deck file. */
static int next_of_all(const struct performer *by, const struct yose_node *effect) {
    const struct yose_deck *deck = by->scope.deck;
    yose_set cards = grk_yose_movable(&by->scope, effect);
    for (int i = 0; effect->cards.place == YOSE_IN_ROW && i < by->table->row_count; i++) {
        if (cards & deck->cards[row_card(by->table, i)].copies) {
            return row_card(by->table, i) + 1;
        }
    }
    return cards ? deck->card_in[grk_lowest_bit(cards)] + 1 : YOSE_DECLINED;
}

/* The next card to move, plus 1; YOSE_DECLINED if there is none; or WAITING. */
static int next_to_move(const struct performer *by, const struct yose_node *effect) {
    if (effect->quantity == YOSE_ALL) {
        return next_of_all(by, effect);
    }
    uint32_t offers = by->act->moved < effect->number ? grk_yose_offers(&by->scope, effect) : 0;
    return offers ? answer_to(by, effect, offers) : YOSE_DECLINED;
}

static int move_matching_cards(const struct performer *by, const struct yose_node *effect) {
    struct yose_performance *act = by->act;
    enum yose_pile pile = grk_yose_pile_of(&by->scope, effect->cards.place);
    int number = 0;
    while ((number = next_to_move(by, effect)) > 0) {
        mention(act, move_card(by, effect, grk_yose_find_in(&by->scope, number - 1, pile)));
        act->moved++;
    }
    if (number == WAITING) {
        return WAITING;
    }
    bool is_unpaid =
        effect->is_cost && effect->quantity == YOSE_EXACTLY && act->moved < effect->number;
    act->that_many = act->moved;
    act->moved = 0;
    return is_unpaid ? end_of_list(by->scope.deck, effect) : effect->next;
}

static int swap_cards(const struct performer *by, const struct yose_node *effect) {
    if (!grk_yose_can_do(&by->scope, effect)) {
        return effect->next;
    }
    int one = grk_yose_find(&by->scope, effect->swapped[0]).index;
    int other = grk_yose_find(&by->scope, effect->swapped[1]).index;
    exchange_in_row(by->table, one, other);
    GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_SWAPPED,
             .item = row_card(by->table, lesser(one, other)) + 1,
             .other_item = row_card(by->table, greater(one, other)) + 1, .amount = one + other - 1);
    if (effect->swapped[0] == YOSE_IT || effect->swapped[1] == YOSE_IT) {
        by->act->it.index = (uint8_t)(effect->swapped[0] == YOSE_IT ? other : one);
    }
    return effect->next;
}

static void turn_over(const struct performer *by, int count) {
    const struct yose_deck *deck = by->scope.deck;
    struct yose_table *table = by->table;
    struct yose_performance *act = by->act;
    act->revealed = 0;
    act->that_many = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        uint8_t card = (uint8_t)take_from_ring(table, table->row_count);
        table->deck_count--;
        add_to_discards(table, card);
        emit_moved(by, seat_of_side(&by->scope, deck->nodes[act->node].side),
                   spot_of(card, YOSE_THE_DECK), YOSE_THE_DISCARDS, by->reason);
        act->revealed = with_one_more(act->revealed, deck->cards[card].copies);
        mention(act, spot_of(card, YOSE_THE_DISCARDS));
    }
}

static int reveal_cards(const struct performer *by, const struct yose_node *effect) {
    struct yose_table *table = by->table;
    int count = lesser(effect->number, table->deck_count);
    if (count > 0 && table->order != YOSE_PUBLIC) {
        table->work.revealing = (uint8_t)count;
        table->standing.status = GORAKU_STATUS_CHANCE;
        return WAITING;
    }
    turn_over(by, count);
    return effect->next;
}

void grk_yose_reveal(const struct yose_deck *deck, struct yose_table *table,
                     struct grk_events *events) {
    struct performer by = performer_of(deck, table, events);
    turn_over(&by, table->work.revealing);
    table->work.revealing = 0;
    by.act->node = deck->nodes[by.act->node].next;
}

static int rest_card(const struct performer *by, const struct yose_node *effect) {
    struct yose_spot spot = grk_yose_find(&by->scope, effect->cards.which);
    if (is_troupe(spot.pile)) {
        yose_set *resting = &by->table->memory.resting[spot.pile];
        *resting = with_one_more(*resting, by->scope.deck->cards[spot.card].copies) &
                   by->table->troupes[spot.pile];
        GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_RESTED, .seat = spot.pile + 1,
                 .item = spot.card + 1);
    }
    return effect->next;
}

static int copy_show(const struct performer *by, const struct yose_node *effect) {
    int card = grk_yose_find(&by->scope, effect->cards.which).card;
    GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_COPIED, .seat = by->act->owner + 1,
             .item = by->act->self.card + 1, .other_item = card + 1);
    *by->act = copy_of(*by->act);
    by->act->after_copy = effect->next;
    return by->scope.deck->cards[card].show.first;
}

static void end_copy(struct yose_performance *act) {
    act->it = act->it_before_copy;
    act->is_it_named = act->was_it_named;
    act->is_copying = false;
}

/* ---- Turns and choices ---- */

static int owe_action(const struct performer *by, const struct yose_node *effect) {
    int seat = seat_of_side(&by->scope, effect->side);
    uint8_t *owed = &by->table->memory.actions_owed[seat];
    if (by->table->phase != YOSE_MAIN_SHOW && *owed < YOSE_MAX_ACTIONS_OWED) {
        ++*owed;
        GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_EXTRA_ACTION, .seat = seat + 1);
    }
    return effect->next;
}

static int cancel_happening(const struct performer *by, const struct yose_node *effect) {
    struct yose_work *work = &by->table->work;
    if (!work->is_cancelled) {
        GRK_EMIT(by->events, .type = GORAKU_YOSE_EVENT_CANCELLED,
                 .reason = work->happening.moment == YOSE_BEFORE_SHOW ? GORAKU_REASON_SHOW
                                                                      : GORAKU_REASON_PARTING,
                 .seat = work->happening.seat + 1, .item = work->happening.card.card + 1);
    }
    work->is_cancelled = true;
    return effect->next;
}

static int name_card(const struct performer *by, const struct yose_node *effect,
                     struct yose_spot card) {
    by->act->it = card;
    by->act->is_it_named = true;
    return effect->next;
}

static int follow_answer(const struct performer *by, const struct yose_node *effect, int number) {
    const struct yose_deck *deck = by->scope.deck;
    if (effect->kind == YOSE_DO_CHOOSE_CARD) {
        enum yose_pile pile = grk_yose_pile_of(&by->scope, effect->cards.place);
        return name_card(by, effect, grk_yose_find_in(&by->scope, number - 1, pile));
    }
    if (effect->kind == YOSE_DO_CHOOSE_NUMBER) {
        by->act->that_many = (uint8_t)number;
        return effect->next;
    }
    if (number == YOSE_DECLINED) {
        return effect->next;
    }
    by->table->memory.spent[by->act->owner] |= limit_bit(effect->limit);
    return list_chosen(deck->nodes, effect, number);
}

static int ask_player(const struct performer *by, const struct yose_node *effect) {
    if (effect->kind == YOSE_DO_CHOOSE_CARD && effect->cards.which != YOSE_MATCHING) {
        return name_card(by, effect, grk_yose_find(&by->scope, effect->cards.which));
    }
    uint32_t offers = grk_yose_offers(&by->scope, effect);
    if (!offers) {
        return end_of_list(by->scope.deck, effect);
    }
    int number = answer_to(by, effect, offers);
    return number == WAITING ? WAITING : follow_answer(by, effect, number);
}

static inline int perform_effect(const struct performer *by, const struct yose_node *effect) {
    bool is_under_way = by->act->moved > 0;
    count_effort(by->table, 2);
    if (effect->is_cost && !is_under_way && !grk_yose_can_do(&by->scope, effect)) {
        return end_of_list(by->scope.deck, effect);
    }
    switch ((enum yose_do)effect->kind) {
    case YOSE_DO_NOTHING:
        break;
    case YOSE_DO_MOVE_COINS:
    case YOSE_DO_MOVE_POINTS:
        return move_wealth(by, effect);
    case YOSE_DO_DISCARD:
    case YOSE_DO_TAKE:
    case YOSE_DO_GIVE:
    case YOSE_DO_HIRE:
        return effect->cards.which == YOSE_MATCHING ? move_matching_cards(by, effect)
                                                    : move_named_card(by, effect);
    case YOSE_DO_SWAP:
        return swap_cards(by, effect);
    case YOSE_DO_REVEAL:
        return reveal_cards(by, effect);
    case YOSE_DO_COPY:
        return copy_show(by, effect);
    case YOSE_DO_REST:
        return rest_card(by, effect);
    case YOSE_DO_ACT_AGAIN:
        return owe_action(by, effect);
    case YOSE_DO_CANCEL:
        return cancel_happening(by, effect);
    case YOSE_DO_GROUP:
        return effect->body;
    case YOSE_DO_IF:
        if (grk_yose_holds(&by->scope, effect->test)) {
            return effect->body;
        }
        return effect->otherwise ? effect->otherwise : effect->next;
    case YOSE_DO_CHOOSE_CARD:
    case YOSE_DO_CHOOSE_NUMBER:
    case YOSE_DO_MAY:
    case YOSE_DO_EITHER:
        return ask_player(by, effect);
    }
    return effect->next;
}

bool grk_yose_perform(const struct yose_deck *deck, struct yose_table *table,
                      struct grk_events *events) {
    struct performer by = performer_of(deck, table, events);
    struct yose_performance *act = by.act;
    while (act->node || act->is_copying) {
        int next = act->after_copy;
        if (act->node) {
            next = perform_effect(&by, &deck->nodes[act->node]);
        } else {
            end_copy(act);
        }
        if (next == WAITING) {
            return false;
        }
        act->node = (uint16_t)next;
    }
    return true;
}
