/* The most effort that one move can take with a deck, worked out from its trees. Each function
 * mirrors what evaluate.c, costs.c or effects.c does at worst. */
#include "yose/rules/deck.h"

struct gauge {
    const struct yose_deck *deck;
    int64_t price; /* of working out one card's */
    /* Of the dearest show, for a `copy`: to test it, by foresight, and to perform it. */
    int64_t copy_tests[YOSE_PICKS_FORESEEN + 1], copy;
};

static int64_t dearer(int64_t one, int64_t other) {
    return one > other ? one : other;
}

/* Far above the limit, and far below what could overflow. */
static int64_t capped(int64_t effort) {
    return effort < INT32_MAX ? effort : INT32_MAX;
}

static int64_t effort_to_read(const struct yose_deck *deck, int first);

static int64_t effort_to_find(const struct yose_deck *deck, const struct yose_cards *cards) {
    bool scans_a_pile =
        cards->place > YOSE_IN_ROW || cards->which != YOSE_MATCHING || cards->cost_bound;
    return 2 + (scans_a_pile ? deck->size / 4 : 0) + effort_to_read(deck, cards->cost_bound);
}

/* An amount, or a list of tests or of passives. */
static GRK_COLD int64_t effort_to_read(const struct yose_deck *deck, int first) {
    int64_t effort = 0;
    for (int at = first; at; at = deck->nodes[at].sibling) {
        const struct yose_node *node = &deck->nodes[at];
        effort += effort_to_find(deck, &node->cards) + effort_to_read(deck, node->first) +
                  effort_to_read(deck, node->second);
    }
    return effort;
}

/* One effect by itself, without the lists that it holds. */
static GRK_COLD int64_t effort_of_words(const struct gauge *gauge, const struct yose_node *effect) {
    return effort_to_find(gauge->deck, &effect->cards) +
           effort_to_read(gauge->deck, effect->amount) +
           (effect->kind == YOSE_DO_HIRE ? gauge->price * gauge->deck->kinds : 0);
}

static int answers_to(const struct yose_deck *deck, const struct yose_node *pick) {
    if (pick->kind == YOSE_DO_CHOOSE_NUMBER) {
        return pick->highest - pick->lowest + 1;
    }
    return pick->cards.which != YOSE_MATCHING
               ? 1
               : lesser(grk_bit_count(pick->cards.matching),
                        pick->cards.place == YOSE_IN_ROW ? GORAKU_YOSE_ROW : deck->kinds);
}

/* Whether the costs that open a list can be paid. */
static GRK_COLD int64_t effort_to_test(const struct gauge *gauge, int first, int foresight) {
    const struct yose_node *nodes = gauge->deck->nodes;
    int64_t effort = 0;
    for (const struct yose_node *cost = &nodes[first]; cost->is_cost;
         cost = &nodes[cost->sibling]) {
        effort += (2 * effort_of_words(gauge, cost)) +
                  (cost->kind == YOSE_DO_COPY ? gauge->copy_tests[foresight] : 0);
        for (int at = cost->kind == YOSE_DO_EITHER ? cost->body : 0; at; at = nodes[at].sibling) {
            effort += effort_to_test(gauge, nodes[at].body, foresight);
        }
        if (is_pick(cost)) {
            int64_t rest = foresight > 0 ? effort_to_test(gauge, cost->sibling, foresight - 1) : 0;
            return capped(effort + (answers_to(gauge->deck, cost) * (1 + rest)));
        }
    }
    return capped(effort);
}

static GRK_COLD int64_t effort_to_perform(const struct gauge *gauge, int first) {
    const struct yose_node *nodes = gauge->deck->nodes;
    int64_t effort = 0;
    for (int at = first; at; at = nodes[at].sibling) {
        const struct yose_node *effect = &nodes[at];
        bool moves_many = moves_cards(effect) && effect->cards.which == YOSE_MATCHING;
        int times = !moves_many                    ? 1
                    : effect->quantity == YOSE_ALL ? grk_bit_count(effect->cards.matching)
                                                   : effect->number;
        effort += (times * effort_of_words(gauge, effect)) +
                  effort_to_test(gauge, at, YOSE_PICKS_FORESEEN) +
                  (effect->kind == YOSE_DO_COPY ? gauge->copy : 0);
        if (holds_effects(effect)) {
            effort += effort_to_perform(gauge, effect->body) +
                      effort_to_perform(gauge, effect->otherwise);
        }
    }
    return capped(effort);
}

static int64_t effort_of_act(const struct gauge *gauge, const struct yose_act *act) {
    return effort_to_read(gauge->deck, act->tests) +
           effort_to_test(gauge, act->first, YOSE_PICKS_FORESEEN) +
           effort_to_perform(gauge, act->first);
}

static int64_t effort_of_passives(const struct yose_deck *deck, const struct yose_card *card) {
    return grk_bit_count(card->copies & deck->unindexed_passives) *
           effort_to_read(deck, card->first_passive);
}

/* A show that is being copied copies no other, so the shows are gauged without that at first. */
static struct gauge gauge_of(const struct yose_deck *deck) {
    struct gauge inner = {.deck = deck, .price = 1};
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        inner.price += effort_of_passives(deck, card);
    }
    struct gauge gauge = inner;
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        for (int foresight = 0; foresight <= YOSE_PICKS_FORESEEN; foresight++) {
            gauge.copy_tests[foresight] =
                dearer(gauge.copy_tests[foresight],
                       effort_to_read(deck, card->show.tests) +
                           effort_to_test(&inner, card->show.first, foresight));
        }
        gauge.copy = dearer(gauge.copy, effort_to_perform(&inner, card->show.first));
    }
    return gauge;
}

/* One move can hire, discard or part with every card, and each copy of a trigger answers each. */
static int64_t effort_of_trigger(const struct gauge *gauge, const struct yose_trigger *trigger) {
    int moment = trigger->moment;
    bool is_of_many = trigger->cards.which != YOSE_THIS &&
                      (moment == YOSE_ON_HIRE || moment == YOSE_ON_DISCARD ||
                       moment == YOSE_ON_PARTING || moment == YOSE_BEFORE_PARTING);
    return effort_of_act(gauge, &trigger->act) *
           grk_bit_count(gauge->deck->cards[trigger->card].copies) *
           (is_of_many ? grk_bit_count(trigger->cards.matching) : 1);
}

GRK_COLD int64_t grk_yose_move_effort(const struct yose_deck *deck, int *dearest_card) {
    struct gauge gauge = gauge_of(deck);
    int64_t total = 0;
    int64_t most = -1;
    for (int kind = 0; kind < deck->kinds; kind++) {
        const struct yose_card *card = &deck->cards[kind];
        int64_t effort = effort_of_act(&gauge, &card->show) + effort_of_act(&gauge, &card->use) +
                         (2 * effort_of_passives(deck, card));
        for (uint64_t triggers = card->triggers; triggers;) {
            effort += effort_of_trigger(&gauge, &deck->triggers[take_first(&triggers)]);
        }
        total += effort;
        *dearest_card = effort > most ? kind : *dearest_card;
        most = dearer(most, effort);
    }
    return total;
}
