/* A moment is a kind of thing that triggers listen for, such as a hire. A happening is one case of
 * it: who did it, and with which card. The course of the game announces each happening, and every
 * trigger is then asked whether it fires. What an act's effects do is only noted at first, since
 * triggers must wait until the act is complete. Those notes then become happenings in their turn.
 */
#include "yose/rules/costs.h"
#include "yose/rules/steps.h"

static struct yose_spot take_noted(const struct yose_deck *deck, yose_set *noted, int pile) {
    uint8_t card = deck->card_in[grk_lowest_bit(*noted)];
    *noted = with_one_fewer(*noted, deck->cards[card].copies);
    return spot_of(card, pile);
}

/* What the act did for the player whose turn it is comes first: hires, discards and then points. */
static struct yose_happening next_noted(const struct yose_deck *deck, struct yose_table *table) {
    struct yose_work *work = &table->work;
    for (int i = 0; i < 2 && work->has_notes; i++) {
        int seat = table->standing.to_move ^ i;
        if (work->hired[seat]) {
            return happening_of(YOSE_ON_HIRE, seat, take_noted(deck, &work->hired[seat], seat));
        }
        if (work->discarded[seat]) {
            return happening_of(YOSE_ON_DISCARD, seat,
                                take_noted(deck, &work->discarded[seat], YOSE_THE_DISCARDS));
        }
        if (work->has_scored[seat]) {
            work->has_scored[seat] = false;
            return happening_of(YOSE_ON_SCORE, seat, YOSE_NO_CARD);
        }
    }
    work->has_notes = false;
    return (struct yose_happening){.moment = YOSE_NO_MOMENT};
}

/* One player's copies of one trigger. */
struct listener {
    const struct yose_trigger *trigger;
    int owner;
};

/* The deck's triggers are asked for the player whose turn it is, and then again for the other. */
static struct listener last_asked(const struct yose_deck *deck, const struct yose_table *table) {
    int index = table->work.happening.asked - 1;
    int mover = table->standing.to_move;
    if (index < deck->trigger_count) {
        return (struct listener){&deck->triggers[index], mover};
    }
    return (struct listener){&deck->triggers[index - deck->trigger_count], !mover};
}

/* Once for each copy in the troupe. The card that it all concerns answers first, wherever it is
 * now, and only if the trigger speaks of `this`. */
static void count_firings(const struct yose_deck *deck, const struct yose_table *table,
                          struct listener listener, struct yose_happening *happening) {
    const struct yose_trigger *trigger = listener.trigger;
    int owner = listener.owner;
    const struct yose_cards *cards = &trigger->cards;
    count_effort(table, 1);
    if (trigger->side != YOSE_EITHER_SIDE && (owner ^ trigger->side) != happening->seat) {
        return;
    }
    yose_set owned = table->troupes[owner] & deck->cards[trigger->card].copies;
    int copies = owned & (owned - 1) ? grk_bit_count(owned) : owned != 0;
    if (!moment_has_card(happening->moment)) {
        happening->firings = (uint8_t)copies;
        return;
    }
    if (!(cards->matching & deck->cards[happening->card.card].copies)) {
        return;
    }
    bool is_own_kind = happening->card.card == trigger->card;
    bool is_among_copies = copies > 0 && is_own_kind && happening->card.pile == owner;
    int others = is_among_copies ? copies - 1 : copies;
    happening->is_own_firing_next = is_own_kind && happening->seat == owner &&
                                    (cards->which == YOSE_THIS || cards->includes_this);
    happening->firings =
        (uint8_t)(happening->is_own_firing_next + (cards->which == YOSE_THIS ? 0 : others));
}

/* A trigger that is all `may` fires only if it could be done, and is spent only if it is. */
static bool fire(const struct yose_deck *deck, struct yose_table *table, struct listener listener,
                 struct grk_events *events) {
    const struct yose_trigger *trigger = listener.trigger;
    int owner = listener.owner;
    struct yose_happening *happening = &table->work.happening;
    struct yose_performance act = performance_of(owner, trigger->card, YOSE_AS_TRIGGER);
    count_effort(table, 3);
    act.node = trigger->act.first;
    act.it = happening->card;
    act.that_many = happening->number;
    act.is_it_named = moment_has_card(happening->moment);
    if (happening->is_own_firing_next) {
        happening->is_own_firing_next = false;
        act.self = happening->card;
        act.it.pile = YOSE_SAME_AS_THIS;
    } else if (!(table->troupes[owner] & deck->cards[trigger->card].copies)) {
        return false;
    }
    struct yose_scope scope = {deck, table, &act};
    const struct yose_node *first = &deck->nodes[act.node];
    bool is_optional = first->kind == YOSE_DO_MAY && !first->sibling;
    uint64_t limit = limit_bit(trigger->act.limit);
    if ((table->memory.spent[owner] & limit) ||
        (trigger->act.tests && grk_yose_unmet_test(&scope, trigger->act.tests)) ||
        grk_yose_unmet_cost(&scope, is_optional ? first->body : act.node)) {
        return false;
    }
    table->memory.spent[owner] |= is_optional ? 0 : limit;
    table->work.act = act;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_TRIGGERED, .seat = owner + 1,
             .item = trigger->card + 1);
    return true;
}

static bool is_averted(const struct yose_table *table) {
    const struct yose_work *work = &table->work;
    return work->is_cancelled || (work->happening.moment == YOSE_BEFORE_WIN &&
                                  points_ahead(table, work->happening.seat) < YOSE_WINNING_LEAD);
}

static bool can_hear(const struct yose_deck *deck, const struct yose_table *table, int owner) {
    const struct yose_happening *happening = &table->work.happening;
    const struct yose_listeners *listeners = &deck->listeners[happening->moment];
    if (owner != happening->seat) {
        return table->troupes[owner] & listeners->to_opponent;
    }
    return (table->troupes[owner] & listeners->to_owner) ||
           (listeners->to_self & deck->cards[happening->card.card].copies);
}

/* Goes on to the next listener for the happening's moment. False if there is none. */
static bool find_next_listener(const struct yose_deck *deck, struct yose_table *table) {
    struct yose_happening *happening = &table->work.happening;
    uint64_t triggers = deck->triggers_at[happening->moment];
    int count = deck->trigger_count;
    for (int first = happening->asked < count ? 0 : count; first < 2 * count; first += count) {
        int passed = greater(happening->asked - first, 0);
        if (passed < count && triggers >> passed &&
            can_hear(deck, table, table->standing.to_move ^ (first > 0))) {
            happening->asked = (uint8_t)(first + passed + grk_lowest_bit(triggers >> passed) + 1);
            return true;
        }
    }
    return false;
}

static bool fire_for_happening(const struct yose_deck *deck, struct yose_table *table,
                               struct grk_events *events) {
    struct yose_happening *happening = &table->work.happening;
    if (is_averted(table)) {
        return false;
    }
    for (;;) {
        while (happening->firings > 0) {
            happening->firings--;
            if (fire(deck, table, last_asked(deck, table), events)) {
                return true;
            }
        }
        if (!find_next_listener(deck, table)) {
            return false;
        }
        count_firings(deck, table, last_asked(deck, table), happening);
    }
}

bool grk_yose_fire_next(const struct yose_deck *deck, struct yose_table *table,
                        struct grk_events *events) {
    while (table->work.happening.moment != YOSE_NO_MOMENT) {
        if (fire_for_happening(deck, table, events)) {
            return true;
        }
        table->work.happening = next_noted(deck, table);
    }
    return false;
}
