/* These functions call each other from many places, so inlining them would multiply their size. */
#include "yose/rules/evaluate.h"

/* ---- Cards ---- */

enum yose_pile grk_yose_pile_of(const struct yose_scope *scope, int place) {
    if (is_troupe_of_a_side(place)) {
        return (enum yose_pile)seat_of_side(scope, place);
    }
    if (place == YOSE_IN_ROW) {
        return YOSE_THE_ROW;
    }
    return place == YOSE_IN_DECK ? YOSE_THE_DECK : YOSE_THE_DISCARDS;
}

GRK_NOINLINE yose_set grk_yose_cards_in(const struct yose_deck *deck,
                                        const struct yose_table *table, enum yose_pile pile) {
    if (is_troupe((int)pile)) {
        return table->troupes[pile];
    }
    const int ends[] = {0, table->row_count, table->row_count + table->deck_count,
                        ring_count(table)};
    yose_set cards = 0;
    count_effort(table, (ends[pile - YOSE_THE_ROW + 1] - ends[pile - YOSE_THE_ROW]) / 4);
    for (int i = ends[pile - YOSE_THE_ROW]; i < ends[pile - YOSE_THE_ROW + 1]; i++) {
        cards = with_one_more(cards, deck->cards[row_card(table, i)].copies);
    }
    return cards;
}

/* A card never finds itself in a pile. */
static inline yose_set others_in(const struct yose_scope *scope, enum yose_pile pile) {
    struct yose_spot self = scope->act->self;
    yose_set cards = is_troupe((int)pile) ? scope->table->troupes[pile]
                                          : grk_yose_cards_in(scope->deck, scope->table, pile);
    return self.pile == pile ? with_one_fewer(cards, scope->deck->cards[self.card].copies) : cards;
}

static GRK_NOINLINE yose_set others_in_both_troupes(const struct yose_scope *scope) {
    const struct yose_deck *deck = scope->deck;
    yose_set cards = others_in(scope, YOSE_TROUPE_1);
    count_effort(scope->table, deck->size / 8);
    for (yose_set more = others_in(scope, YOSE_TROUPE_2); more;) {
        cards = with_one_more(cards, deck->cards[deck->card_in[take_first(&more)]].copies);
    }
    return cards;
}

static inline yose_set others_in_place(const struct yose_scope *scope, int place) {
    if (place == YOSE_IN_BOTH_TROUPES) {
        return others_in_both_troupes(scope);
    }
    if (place == YOSE_IN_REVEALED) {
        return scope->act->revealed &
               grk_yose_cards_in(scope->deck, scope->table, YOSE_THE_DISCARDS);
    }
    return others_in(scope, grk_yose_pile_of(scope, place));
}

static GRK_NOINLINE yose_set within_cost_bound(const struct yose_scope *scope,
                                               const struct yose_cards *cards, yose_set found) {
    const struct yose_deck *deck = scope->deck;
    int bound = amount_of(scope, cards->cost_bound);
    count_effort(scope->table, deck->kinds / 4);
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        found &= is_in_relation(card->cost, bound, cards->cost_relation) ? found : ~card->copies;
    }
    return found;
}

GRK_NOINLINE yose_set grk_yose_matching(const struct yose_scope *scope,
                                        const struct yose_cards *cards) {
    yose_set found = others_in_place(scope, cards->place);
    count_effort(scope->table, 1);
    if (cards->includes_this) {
        found = with_one_more(found, scope->deck->cards[scope->act->self.card].copies);
    }
    found &= cards->matching;
    return cards->cost_bound ? within_cost_bound(scope, cards, found) : found;
}

static struct yose_spot spot_in_row(const struct yose_table *table, int index) {
    if (index < 0 || index >= table->row_count) {
        return YOSE_NO_CARD;
    }
    return (struct yose_spot){(uint8_t)row_card(table, index), YOSE_THE_ROW, (uint8_t)index};
}

GRK_NOINLINE struct yose_spot grk_yose_find_in(const struct yose_scope *scope, int card,
                                               enum yose_pile pile) {
    const struct yose_table *table = scope->table;
    if (pile == YOSE_THE_ROW) {
        int index = 0;
        while (index < table->row_count && row_card(table, index) != card) {
            index++;
        }
        return spot_in_row(table, index);
    }
    bool is_there = pile != YOSE_NOWHERE &&
                    (grk_yose_cards_in(scope->deck, table, pile) & scope->deck->cards[card].copies);
    return (struct yose_spot){(uint8_t)card, (uint8_t)(is_there ? pile : YOSE_NOWHERE), 0};
}

static struct yose_spot find_again(const struct yose_scope *scope, struct yose_spot spot) {
    const struct yose_table *table = scope->table;
    bool is_unmoved = spot.pile == YOSE_THE_ROW && spot.index < table->row_count &&
                      row_card(table, spot.index) == spot.card;
    return is_unmoved ? spot : grk_yose_find_in(scope, spot.card, (enum yose_pile)spot.pile);
}

static struct yose_spot top_discard(const struct yose_scope *scope) {
    const struct yose_table *table = scope->table;
    struct yose_spot self = scope->act->self;
    int top = table->discard_count - 1;
    if (top >= 0 && self.pile == YOSE_THE_DISCARDS && discarded_card(table, top) == self.card) {
        top--;
    }
    if (top < 0) {
        return YOSE_NO_CARD;
    }
    return (struct yose_spot){(uint8_t)discarded_card(table, top), YOSE_THE_DISCARDS, 0};
}

/* `this` and `it` are where they were last seen, and keep their cost if they have gone since. */
static GRK_NOINLINE struct yose_spot spot_named(const struct yose_scope *scope, int which) {
    const struct yose_performance *act = scope->act;
    switch ((enum yose_which)which) {
    case YOSE_THIS:
        return act->self;
    case YOSE_IT:
        return act->it.pile == YOSE_SAME_AS_THIS ? act->self : act->it;
    case YOSE_OUTERMOST:
    case YOSE_SECOND:
    case YOSE_THIRD:
        return spot_in_row(scope->table, which - YOSE_OUTERMOST);
    case YOSE_INNERMOST:
        return spot_in_row(scope->table, scope->table->row_count - 1);
    case YOSE_TOP_DISCARD:
        return top_discard(scope);
    case YOSE_MATCHING:
        break;
    }
    return YOSE_NO_CARD;
}

struct yose_spot grk_yose_find(const struct yose_scope *scope, int which) {
    count_effort(scope->table, 1);
    return find_again(scope, spot_named(scope, which));
}

GRK_NOINLINE struct yose_spot grk_yose_find_purse(const struct yose_scope *scope, int which) {
    const struct yose_performance *act = scope->act;
    struct yose_spot spot = grk_yose_find(scope, which);
    if (is_this_card(act, which) && act->self.pile != YOSE_THE_ROW) {
        spot = spot_of(act->self.card, act->owner);
    }
    bool can_hold =
        spot.pile == YOSE_THE_ROW || (is_troupe(spot.pile) && scope->deck->cards[spot.card].holder);
    return can_hold ? spot : YOSE_NO_CARD;
}

int grk_yose_coins_at(const struct yose_deck *deck, const struct yose_table *table,
                      struct yose_spot spot) {
    if (spot.pile == YOSE_THE_ROW) {
        return table->row_coins[spot.index];
    }
    return spot.pile == YOSE_NOWHERE ? 0 : coins_kept(deck, table, spot.pile, spot.card);
}

/* ---- Amounts ---- */

static int count_names(const struct yose_deck *deck, yose_set cards) {
    int count = 0;
    for (; cards; count++) {
        cards &= ~deck->cards[deck->card_in[grk_lowest_bit(cards)]].copies;
    }
    return count;
}

static bool is_class_counted(const struct yose_deck *deck, const struct yose_cards *cards,
                             int word) {
    bool names_tags = false;
    for (int i = 0; i < cards->word_count && !cards->is_negated; i++) {
        if (cards->words[i] == word) {
            return true;
        }
        names_tags |= deck->words[cards->words[i]].is_tag;
    }
    return !names_tags;
}

/* Where the description lists tags, those alone are classes. */
static GRK_NOINLINE int count_classes(const struct yose_scope *scope,
                                      const struct yose_cards *cards) {
    const struct yose_deck *deck = scope->deck;
    yose_set found = grk_yose_matching(scope, cards);
    int count = 0;
    count_effort(scope->table, deck->word_count / 2);
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        const struct yose_word *word = &deck->words[i];
        count += word->is_tag &&
                 (found & (word->cards | (cards->includes_counts_as ? word->counting_as : 0))) &&
                 is_class_counted(deck, cards, i);
    }
    return count;
}

static int printed_number(const struct yose_scope *scope, const struct yose_node *amount) {
    struct yose_spot spot = spot_named(scope, amount->cards.which);
    const struct yose_card *card = &scope->deck->cards[spot.card];
    if (spot.pile == YOSE_NOWHERE) {
        return 0;
    }
    return amount->kind == YOSE_AMOUNT_COST ? card->cost : card->parting_coins;
}

static inline int unbounded_amount(const struct yose_scope *scope, const struct yose_node *amount) {
    const struct yose_table *table = scope->table;
    int seat = seat_of_side(scope, amount->side);
    switch ((enum yose_amount)amount->kind) {
    case YOSE_AMOUNT_NUMBER:
        break;
    case YOSE_AMOUNT_CARDS:
        return grk_bit_count(grk_yose_matching(scope, &amount->cards));
    case YOSE_AMOUNT_NAMES:
        count_effort(table, scope->deck->kinds / 4);
        return count_names(scope->deck, grk_yose_matching(scope, &amount->cards));
    case YOSE_AMOUNT_CLASSES:
        return count_classes(scope, &amount->cards);
    case YOSE_AMOUNT_COINS:
        return table->coins[seat];
    case YOSE_AMOUNT_POINTS:
        return table->standing.scores[seat];
    case YOSE_AMOUNT_LEAD:
        return points_ahead(table, seat);
    case YOSE_AMOUNT_COINS_ON:
        return coins_on_cards(scope, amount->cards.which);
    case YOSE_AMOUNT_COST:
    case YOSE_AMOUNT_PARTING:
        return printed_number(scope, amount);
    case YOSE_AMOUNT_ROUND:
        return table->round;
    case YOSE_AMOUNT_DEEDS:
        return table->memory.deeds[seat][amount->period][amount->deed];
    case YOSE_AMOUNT_THAT_MANY:
        return scope->act->that_many;
    case YOSE_AMOUNT_RATE:
        return amount->number * (amount_of(scope, amount->first) / amount->divisor);
    case YOSE_AMOUNT_PLUS:
        return amount_of(scope, amount->first) + amount_of(scope, amount->second);
    case YOSE_AMOUNT_MINUS:
        return amount_of(scope, amount->first) - amount_of(scope, amount->second);
    case YOSE_AMOUNT_UP_TO:
        return lesser(amount_of(scope, amount->first), amount_of(scope, amount->second));
    }
    return amount->number;
}

GRK_NOINLINE int grk_yose_amount(const struct yose_scope *scope, int node) {
    count_effort(scope->table, 1);
    return bounded_amount(unbounded_amount(scope, &scope->deck->nodes[node]));
}

/* ---- Tests ---- */

static bool any_holds(const struct yose_scope *scope, int first) {
    for (int test = first; test; test = scope->deck->nodes[test].sibling) {
        if (grk_yose_holds(scope, test)) {
            return true;
        }
    }
    return false;
}

static bool fits(const struct yose_deck *deck, struct yose_spot spot, yose_set matching) {
    return spot.pile != YOSE_NOWHERE && (deck->cards[spot.card].copies & matching);
}

GRK_NOINLINE bool grk_yose_holds(const struct yose_scope *scope, int node) {
    const struct yose_node *test = &scope->deck->nodes[node];
    count_effort(scope->table, 1);
    switch ((enum yose_test)test->kind) {
    case YOSE_TEST_COMPARE:
        break;
    case YOSE_TEST_ALL:
        return !grk_yose_unmet_test(scope, test->first);
    case YOSE_TEST_ANY:
        return any_holds(scope, test->first);
    case YOSE_TEST_NOT:
        return !grk_yose_holds(scope, test->first);
    case YOSE_TEST_BUSINESS:
        return scope->table->phase != YOSE_MAIN_SHOW;
    case YOSE_TEST_MAIN_SHOW:
        return scope->table->phase == YOSE_MAIN_SHOW;
    case YOSE_TEST_TURN:
        return whose_turn(scope->table) == seat_of_side(scope, test->side);
    case YOSE_TEST_IS:
        return fits(scope->deck, spot_named(scope, test->cards.which), test->cards.matching);
    }
    return is_in_relation(amount_of(scope, test->first), amount_of(scope, test->second),
                          test->relation);
}

int grk_yose_unmet_test(const struct yose_scope *scope, int first) {
    int test = first;
    while (test && grk_yose_holds(scope, test)) {
        test = scope->deck->nodes[test].sibling;
    }
    return test;
}

/* ---- Passives ---- */

/* A giver in the row is the card being hired, which can only change its own price. */
GRK_NOINLINE int grk_yose_passive_of(const struct yose_deck *deck, const struct yose_table *table,
                                     struct yose_spot giver, enum yose_passive kind, int seat,
                                     struct yose_spot subject) {
    bool is_own_price = !is_troupe(giver.pile);
    struct yose_performance act = {
        .self = giver, .it = subject, .owner = is_own_price ? (uint8_t)seat : giver.pile};
    struct yose_scope scope = {deck, table, &act};
    int total = 0;
    for (int at = deck->cards[giver.card].first_passive; at; at = deck->nodes[at].sibling) {
        const struct yose_node *passive = &deck->nodes[at];
        count_effort(table, 1);
        if (passive->kind == kind && !passive->is_indexed &&
            seat_of_side(&scope, passive->side) == seat &&
            (passive->cards.which == YOSE_THIS) == is_own_price &&
            fits(deck, subject, passive->cards.matching) &&
            !grk_yose_unmet_test(&scope, passive->condition)) {
            total += amount_of(&scope, passive->amount);
        }
    }
    return total;
}

static int passives_in_troupes(const struct yose_deck *deck, const struct yose_table *table,
                               enum yose_passive more, enum yose_passive less, int seat,
                               struct yose_spot subject) {
    int total = 0;
    for (uint8_t owner = 0; owner < 2; owner++) {
        for (yose_set givers = table->troupes[owner] & deck->unindexed_passives; givers;) {
            struct yose_spot giver = {.card = deck->card_in[take_first(&givers)], .pile = owner};
            total += grk_yose_passive_of(deck, table, giver, more, seat, subject) -
                     grk_yose_passive_of(deck, table, giver, less, seat, subject);
        }
    }
    return total;
}

int grk_yose_unindexed_price(const struct yose_deck *deck, const struct yose_table *table, int seat,
                             int card) {
    struct yose_spot hired = {.card = (uint8_t)card, .pile = YOSE_THE_ROW};
    int change = passives_in_troupes(deck, table, YOSE_SURCHARGE, YOSE_DISCOUNT, seat, hired);
    if (deck->cards[card].copies & deck->unindexed_passives) {
        change += grk_yose_passive_of(deck, table, hired, YOSE_SURCHARGE, seat, hired) -
                  grk_yose_passive_of(deck, table, hired, YOSE_DISCOUNT, seat, hired);
    }
    return change;
}

int grk_yose_unindexed_raise(const struct yose_deck *deck, const struct yose_table *table,
                             int seat) {
    return passives_in_troupes(deck, table, YOSE_RAISE_MORE, YOSE_RAISE_LESS, seat,
                               spot_in_row(table, 0));
}
