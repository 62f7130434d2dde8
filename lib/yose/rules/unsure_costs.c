/* Finds costs that could be paid by half. costs.c adds payments up, and looks two picks ahead, but
 * tests all else on the table as it is. That is exact unless paying one cost can undo what a later
 * one was tested on. */
#include "yose/rules/deck.h"

/* What a cost can change or rely on. The first are the yose_places that are one pile, and the pairs
 * are by side. MEANS are coins or points, as far as costs.c does not keep account of them. */
enum asset {
    ASSET_COINS = YOSE_IN_DISCARDS + 1,
    ASSET_POINTS = ASSET_COINS + 2,
    ASSET_COIN_MEANS = ASSET_POINTS + 2,
    ASSET_POINT_MEANS = ASSET_COIN_MEANS + 2,
    ASSET_COINS_ON_CARDS = ASSET_POINT_MEANS + 2,
    ASSET_THIS,
    ASSET_NAMES, /* what `it` and `that many` stand for, as far as costs.c does not follow them */
    ASSET_ANY_CARD, /* marks a cost that needs one, even if none fits it. Nothing changes it. */
    ASSETS
};

enum { FALLS = 1, RISES = 2, CHANGES = FALLS | RISES };

#define EVERY_CARD (~(yose_set)0)

/* What may fall and rise; or what a cost cannot bear to. A pile has a bit for each card. */
struct footprint {
    yose_set falls[ASSETS], rises[ASSETS];
};

struct survey {
    const struct yose_deck *deck;
    const struct yose_card *card;
    const struct yose_cards *chosen; /* what `it` was last chosen from, or NULL */
    yose_set never_own;              /* or else the cards of the owner's troupe that it cannot be */
    bool is_copying;
};

static GRK_COLD void mark(struct footprint *print, int asset, yose_set cards, int ways) {
    print->falls[asset] |= ways & FALLS ? cards : 0;
    print->rises[asset] |= ways & RISES ? cards : 0;
}

/* Adds what is told from a card of that side. Its `this` and `it` are not ours. */
static GRK_COLD void add_for_sides(struct footprint *print, const struct footprint *told,
                                   int side) {
    for (int asset = 0; asset < ASSET_THIS; asset++) {
        bool is_purse = asset >= ASSET_COINS && asset < ASSET_COINS_ON_CARDS;
        int twin = is_purse ? ASSET_COINS + ((asset - ASSET_COINS) ^ 1)
                            : asset ^ is_troupe_of_a_side(asset);
        int one = side == YOSE_OPPONENT ? twin : asset;
        int other = side == YOSE_OWNER ? asset : twin;
        print->falls[asset] |= told->falls[one] | told->falls[other];
        print->rises[asset] |= told->rises[one] | told->rises[other];
    }
}

static GRK_COLD bool overlap(const struct footprint *one, const struct footprint *other) {
    yose_set shared = 0;
    for (int asset = 0; asset < ASSETS; asset++) {
        shared |=
            (one->falls[asset] & other->falls[asset]) | (one->rises[asset] & other->rises[asset]);
    }
    return shared != 0;
}

static GRK_COLD void mark_cards(const struct survey *survey, struct footprint *print,
                                const struct yose_cards *cards, int ways) {
    bool is_unknown = cards->which == YOSE_IT && !survey->chosen;
    cards = cards->which == YOSE_IT && survey->chosen ? survey->chosen : cards;
    yose_set own = is_unknown ? ~survey->never_own : 0;
    mark(print, YOSE_IN_OWN_TROUPE, own, ways);
    if ((own & survey->card->copies) || cards->which == YOSE_THIS || cards->includes_this) {
        mark(print, ASSET_THIS, EVERY_CARD, ways);
    }
    for (int place = 0; place <= YOSE_IN_DISCARDS; place++) {
        bool is_described = cards->place == place ||
                            (cards->place == YOSE_IN_BOTH_TROUPES && is_troupe_of_a_side(place)) ||
                            (cards->place == YOSE_IN_REVEALED && place == YOSE_IN_DISCARDS);
        bool is_named = cards->which == YOSE_TOP_DISCARD
                            ? place == YOSE_IN_DISCARDS
                            : cards->which >= YOSE_OUTERMOST && place == YOSE_IN_ROW;
        mark(print, place, cards->which == YOSE_MATCHING && is_described ? cards->matching : 0,
             ways);
        mark(print, place, is_named || (is_unknown && place != YOSE_IN_OWN_TROUPE) ? EVERY_CARD : 0,
             ways);
    }
}

/* ---- What is relied on ---- */

static GRK_COLD void rely_on_amount(const struct survey *survey, struct footprint *print, int at,
                                    int ways) {
    const struct yose_node *amount = &survey->deck->nodes[at];
    int opposite = ways == CHANGES ? CHANGES : CHANGES - ways;
    if (is_arithmetic(amount)) {
        rely_on_amount(survey, print, amount->first, ways);
        rely_on_amount(survey, print, amount->second,
                       amount->kind == YOSE_AMOUNT_MINUS ? opposite : ways);
    } else if (counts_cards(amount)) {
        mark_cards(survey, print, &amount->cards, ways);
        rely_on_amount(survey, print, amount->cards.cost_bound, CHANGES);
    } else if (amount->kind == YOSE_AMOUNT_COINS || amount->kind == YOSE_AMOUNT_POINTS) {
        mark(print, (amount->kind == YOSE_AMOUNT_COINS ? ASSET_COINS : ASSET_POINTS) + amount->side,
             EVERY_CARD, ways);
    } else if (amount->kind == YOSE_AMOUNT_LEAD) {
        mark(print, ASSET_POINTS + amount->side, EVERY_CARD, ways);
        mark(print, ASSET_POINTS + other_side(amount->side), EVERY_CARD, opposite);
    } else if (amount->kind == YOSE_AMOUNT_DEEDS) {
        mark(print, troupe_of(amount->side), amount->deed == YOSE_DEED_HIRE ? EVERY_CARD : 0,
             ways & RISES);
    } else if (amount->kind == YOSE_AMOUNT_COINS_ON) {
        mark(print, ASSET_COINS_ON_CARDS, EVERY_CARD, ways);
    } else if (amount->cards.which >= YOSE_OUTERMOST) {
        mark_cards(survey, print, &amount->cards, CHANGES);
    }
    if (amount->kind == YOSE_AMOUNT_THAT_MANY || amount->cards.which == YOSE_IT) {
        mark(print, ASSET_NAMES, EVERY_CARD, CHANGES);
    }
}

static GRK_COLD void rely_on_tests(const struct survey *survey, struct footprint *print,
                                   int first) {
    for (int at = first; at; at = survey->deck->nodes[at].sibling) {
        const struct yose_node *test = &survey->deck->nodes[at];
        if (test->kind == YOSE_TEST_COMPARE) {
            rely_on_amount(survey, print, test->first, CHANGES);
            rely_on_amount(survey, print, test->second, CHANGES);
        } else if (test->kind == YOSE_TEST_IS) {
            mark_cards(survey, print, &test->cards,
                       test->cards.which >= YOSE_OUTERMOST ? CHANGES : 0);
        } else {
            rely_on_tests(survey, print, test->first);
        }
    }
}

/* A passive may be either player's, so what it says of one side is taken for both. */
static GRK_COLD void rely_on_prices(const struct survey *survey, struct footprint *print,
                                    int side) {
    const struct yose_deck *deck = survey->deck;
    struct footprint said = {0};
    mark(print, ASSET_COIN_MEANS + side, EVERY_CARD, FALLS);
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        for (int at = card->first_passive; at; at = deck->nodes[at].sibling) {
            const struct yose_node *passive = &deck->nodes[at];
            if (passive->kind <= YOSE_SURCHARGE) {
                int ways = passive->kind == YOSE_DISCOUNT ? FALLS : RISES;
                mark(print, troupe_of(side ^ passive->side), card->copies, ways);
                mark(print, ASSET_THIS, card->copies & survey->card->copies, ways);
                rely_on_amount(survey, &said, passive->amount, ways);
                rely_on_tests(survey, &said, passive->condition);
            }
        }
    }
    add_for_sides(print, &said, YOSE_EITHER_SIDE);
}

static bool has_a_price(const struct yose_node *effect) {
    return effect->kind == YOSE_DO_HIRE && effect->reduction != YOSE_FREE_OF_CHARGE;
}

static int rely_on_costs(struct survey survey, struct footprint *print, int first);

/* Adds nothing for a cost that cannot fail. Returns the most picks within it that come before a
 * cost of its own. */
static GRK_COLD int rely_on_cost(struct survey survey, struct footprint *print,
                                 const struct yose_node *cost) {
    const struct yose_deck *deck = survey.deck;
    int picks = 0;
    if (moves_wealth(cost) && cost->amount) {
        mark(print,
             (cost->kind == YOSE_DO_MOVE_COINS ? ASSET_COIN_MEANS : ASSET_POINT_MEANS) + cost->from,
             EVERY_CARD, FALLS);
        rely_on_amount(&survey, print, cost->amount, RISES);
    }
    bool needs_cards =
        moves_cards(cost) ? cost->quantity == YOSE_EXACTLY
                          : cost->kind == YOSE_DO_CHOOSE_CARD || cost->cards.which != YOSE_MATCHING;
    if (needs_cards) {
        mark(print, ASSET_ANY_CARD, EVERY_CARD, FALLS);
        mark_cards(&survey, print, &cost->cards,
                   cost->cards.which == YOSE_TOP_DISCARD ? CHANGES : FALLS);
        mark(print, ASSET_NAMES, cost->cards.which == YOSE_IT ? EVERY_CARD : 0, CHANGES);
        rely_on_amount(&survey, print, cost->cards.cost_bound, CHANGES);
    }
    if (needs_cards && has_a_price(cost)) {
        rely_on_prices(&survey, print, cost->side);
    }
    mark(print, YOSE_IN_ROW, cost->kind == YOSE_DO_SWAP ? EVERY_CARD : 0, FALLS);
    for (int at = cost->kind == YOSE_DO_EITHER && !cost->has_free_option ? cost->body : 0; at;
         at = deck->nodes[at].sibling) {
        picks = greater(picks, rely_on_costs(survey, print, deck->nodes[at].body));
    }
    if (cost->kind == YOSE_DO_COPY && !survey.is_copying) {
        survey = (struct survey){.deck = deck, .card = survey.card, .is_copying = true};
        for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
            rely_on_tests(&survey, print, card->show.tests);
            picks = greater(picks, rely_on_costs(survey, print, card->show.first));
        }
    }
    return picks;
}

static int rely_on_costs(struct survey survey, struct footprint *print, int first) {
    int most = 0;
    int picks = 0;
    for (int at = first; survey.deck->nodes[at].is_cost; at = survey.deck->nodes[at].sibling) {
        most = greater(most, picks + rely_on_cost(survey, print, &survey.deck->nodes[at]));
        picks += is_pick(&survey.deck->nodes[at]);
    }
    return most;
}

/* ---- What is changed ---- */

static void change_by_effects(struct survey survey, struct footprint *print, int first);

static GRK_COLD void change_purse(struct footprint *print, int purse, bool is_coins, int way,
                                  bool is_accounted) {
    if (purse == YOSE_ON_CARDS) {
        mark(print, ASSET_COINS_ON_CARDS, EVERY_CARD, way);
    } else if (purse != YOSE_BANK) {
        mark(print, (is_coins ? ASSET_COINS : ASSET_POINTS) + purse, EVERY_CARD, way);
        mark(print, (is_coins ? ASSET_COIN_MEANS : ASSET_POINT_MEANS) + purse,
             is_accounted ? 0 : EVERY_CARD, way);
    }
}

static GRK_COLD void change_by_effect(struct survey survey, struct footprint *print,
                                      const struct yose_node *effect, bool is_foreseen) {
    const struct yose_deck *deck = survey.deck;
    bool is_accounted = is_foreseen && (moves_wealth(effect) ||
                                        (effect->quantity == YOSE_EXACTLY && effect->number <= 1));
    struct footprint moved = {0};
    if (moves_wealth(effect)) {
        change_purse(print, effect->from, effect->kind == YOSE_DO_MOVE_COINS, FALLS, is_accounted);
        change_purse(print, effect->to, effect->kind == YOSE_DO_MOVE_COINS, RISES, is_accounted);
    } else if (moves_cards(effect)) {
        int to = effect->kind == YOSE_DO_DISCARD ? YOSE_IN_DISCARDS
                                                 : effect->side ^ (effect->kind == YOSE_DO_GIVE);
        mark_cards(&survey, print, &effect->cards, FALLS);
        mark_cards(&survey, &moved, &effect->cards, FALLS);
        /* A card never finds itself among the discards. */
        yose_set named =
            effect->cards.which == YOSE_THIS && to == YOSE_IN_DISCARDS ? 0 : EVERY_CARD;
        mark(print, to, effect->cards.which == YOSE_MATCHING ? effect->cards.matching : named,
             RISES);
        mark(print, ASSET_COINS_ON_CARDS, moved.falls[YOSE_IN_ROW], CHANGES);
        change_purse(print, has_a_price(effect) ? effect->side : YOSE_BANK, true, FALLS,
                     is_accounted);
    } else if (effect->kind == YOSE_DO_SWAP) {
        mark(print, YOSE_IN_ROW, EVERY_CARD, CHANGES);
    } else if (effect->kind == YOSE_DO_REVEAL) {
        mark(print, YOSE_IN_DECK, EVERY_CARD, FALLS);
        mark(print, YOSE_IN_DISCARDS, EVERY_CARD, RISES);
    } else if (holds_effects(effect)) {
        change_by_effects(survey, print, effect->body);
        change_by_effects(survey, print, effect->otherwise);
    }
    for (int card = 0; effect->kind == YOSE_DO_COPY && !survey.is_copying && card < deck->kinds;
         card++) {
        change_by_effects((struct survey){.deck = deck, .card = survey.card, .is_copying = true},
                          print, deck->cards[card].show.first);
    }
    bool is_unfollowed = holds_effects(effect) || effect->kind == YOSE_DO_COPY ||
                         ((moves_wealth(effect) || moves_cards(effect)) && !is_accounted);
    mark(print, ASSET_NAMES, is_unfollowed ? EVERY_CARD : 0, CHANGES);
}

static void change_by_effects(struct survey survey, struct footprint *print, int first) {
    for (int at = first; at; at = survey.deck->nodes[at].sibling) {
        change_by_effect(survey, print, &survey.deck->nodes[at], false);
    }
}

/* ---- Lists ---- */

/* The costs that stand together in a list, so far. */
struct run {
    struct footprint changed;
    int first_paid; /* the first that takes anything, or 0 */
    int picks_left; /* costs are tested beforehand while this is above 0 */
};

/* Of a cost that moves several cards, one after another. */
static bool can_stop_short(const struct survey *survey, const struct yose_node *cost) {
    struct footprint relied = {0};
    struct footprint changed = {0};
    rely_on_amount(survey, &relied, cost->cards.cost_bound, CHANGES);
    change_by_effect(*survey, &changed, cost, false);
    return moves_cards(cost) && is_pick(cost) && cost->number > 1 &&
           (has_a_price(cost) || overlap(&relied, &changed));
}

/* Adds a cost to the run. False if it may fail when something has been paid. */
static GRK_COLD bool extend_run(const struct survey *survey, struct run *run, int at) {
    const struct yose_node *cost = &survey->deck->nodes[at];
    struct footprint relied = {0};
    bool is_tested = rely_on_cost(*survey, &relied, cost) < run->picks_left;
    bool is_as_foreseen = !overlap(&relied, &run->changed);
    if (run->first_paid && (is_tested ? !is_as_foreseen : overlap(&relied, &relied))) {
        return false;
    }
    if (moves_wealth(cost) && !cost->amount) {
        is_as_foreseen =
            !run->changed.rises[(cost->kind == YOSE_DO_MOVE_COINS ? ASSET_COINS : ASSET_POINTS) +
                                cost->from];
    } else if (!run->first_paid && is_pick(cost) && (!moves_cards(cost) || cost->number == 1)) {
        run->picks_left = YOSE_PICKS_FORESEEN + 1;
    }
    bool is_choice = cost->kind == YOSE_DO_CHOOSE_CARD || cost->kind == YOSE_DO_CHOOSE_NUMBER;
    run->first_paid = run->first_paid || is_choice ? run->first_paid : at;
    run->picks_left -= is_pick(cost);
    change_by_effect(*survey, &run->changed, cost, is_as_foreseen);
    return !can_stop_short(survey, cost);
}

static int unsure_cost_in(struct survey survey, struct run *run, int first, int *earlier);

/* In the lists that an effect holds. Those that are offered have their opening costs tested. */
static int unsure_cost_within(struct survey survey, const struct yose_node *effect, int *earlier) {
    const struct yose_node *nodes = survey.deck->nodes;
    bool is_either = effect->kind == YOSE_DO_EITHER;
    int unsure = 0;
    for (const struct yose_node *part = is_either ? &nodes[effect->body] : effect;
         part != nodes && !unsure; part = &nodes[is_either ? part->sibling : 0]) {
        struct run run = {.picks_left = effect->kind >= YOSE_DO_MAY ? YOSE_PICKS_FORESEEN + 1 : 0};
        unsure = unsure_cost_in(survey, &run, part->body, earlier);
        run = (struct run){0};
        unsure = unsure ? unsure : unsure_cost_in(survey, &run, part->otherwise, earlier);
    }
    return unsure;
}

static GRK_COLD int unsure_cost_in(struct survey survey, struct run *run, int first, int *earlier) {
    int unsure = 0;
    for (int at = first; at && !unsure; at = survey.deck->nodes[at].sibling) {
        const struct yose_node *effect = &survey.deck->nodes[at];
        if (!effect->is_cost) {
            *run = (struct run){0};
        } else if (!extend_run(&survey, run, at)) {
            *earlier = run->first_paid;
            return at;
        }
        unsure = holds_effects(effect) ? unsure_cost_within(survey, effect, earlier) : 0;
        survey.chosen = effect->kind == YOSE_DO_CHOOSE_CARD ? &effect->cards : survey.chosen;
        if (moves_cards(effect) && effect->cards.which == YOSE_IT) {
            survey = (struct survey){.deck = survey.deck, .card = survey.card};
        }
    }
    return unsure;
}

/* Between the test of a show's costs and their payment, triggers may act, and the card leaves. */
static void change_before_show(struct survey survey, struct footprint *print) {
    const struct yose_deck *deck = survey.deck;
    const struct yose_card *shown = survey.card;
    uint64_t triggers = deck->triggers_at[YOSE_BEFORE_SHOW] |
                        (shown->stays ? 0 : deck->triggers_at[YOSE_BEFORE_DISCARD]);
    while (triggers) {
        const struct yose_trigger *trigger = &deck->triggers[take_first(&triggers)];
        struct footprint done = {0};
        change_by_effects(survey, &done,
                          trigger->cards.matching & shown->copies ? trigger->act.first : 0);
        yose_set itself = done.falls[ASSET_THIS] & deck->cards[trigger->card].copies;
        mark(&done, YOSE_IN_OWN_TROUPE, itself, FALLS);
        mark(&done, YOSE_IN_DISCARDS, itself ? EVERY_CARD : 0, RISES);
        add_for_sides(print, &done, trigger->side);
    }
    bool may_leave = !shown->stays || (print->falls[YOSE_IN_OWN_TROUPE] & shown->copies);
    mark(print, ASSET_THIS, may_leave ? EVERY_CARD : 0, FALLS);
}

/* The cards of its owner's troupe that a trigger may be about. */
static yose_set own_cards_concerned(const struct yose_deck *deck,
                                    const struct yose_trigger *trigger) {
    int moment = trigger->moment;
    bool may_be_this = trigger->cards.which == YOSE_THIS || trigger->cards.includes_this;
    bool is_discarded =
        moment == YOSE_ON_RAISE || moment == YOSE_ON_DISCARD || moment == YOSE_ON_PARTING;
    if (may_be_this || !moment_has_card(moment)) {
        return EVERY_CARD;
    }
    if (is_discarded || trigger->side == YOSE_OPPONENT) {
        return 0;
    }
    return trigger->cards.matching & (moment == YOSE_ON_SHOW ? deck->shows : EVERY_CARD);
}

GRK_COLD int grk_yose_unsure_cost(const struct yose_deck *deck, int card,
                                  const struct yose_act *act, int *earlier) {
    struct survey survey = {.deck = deck, .card = &deck->cards[card]};
    struct run run = {.picks_left = YOSE_PICKS_FORESEEN + 1};
    for (const struct yose_trigger *trigger = deck->triggers;
         trigger < deck->triggers + deck->trigger_count; trigger++) {
        survey.never_own |= act == &trigger->act ? ~own_cards_concerned(deck, trigger) : 0;
    }
    if (act == &survey.card->show) {
        change_before_show(survey, &run.changed);
    }
    return unsure_cost_in(survey, &run, act->first, earlier);
}
