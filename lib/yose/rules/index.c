/* All that is worked out once from a deck's trees. */
#include "yose/rules/deck.h"

/* ---- Items ---- */

/* The one word that says all of `cards`, or YOSE_WORD_NONE. */
static uint8_t single_word(const struct yose_deck *deck, const struct yose_cards *cards) {
    uint8_t word = cards->word_count == 0 ? YOSE_WORD_CARDS : cards->words[0];
    bool is_single = cards->which == YOSE_MATCHING && cards->place == YOSE_IN_OWN_TROUPE &&
                     !cards->includes_this && !cards->cost_bound &&
                     cards->matching == deck->words[word].cards;
    return is_single ? word : YOSE_WORD_NONE;
}

static uint8_t counted_word(const struct yose_deck *deck, const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_CARDS ? single_word(deck, &amount->cards) : YOSE_WORD_NONE;
}

static bool sum_up_need(const struct yose_deck *deck, const struct yose_node *test,
                        struct yose_item *need) {
    const struct yose_node *count = &deck->nodes[test->first];
    const struct yose_node *bound = &deck->nodes[test->second];
    if (test->kind != YOSE_TEST_COMPARE || bound->kind != YOSE_AMOUNT_NUMBER ||
        (test->relation != YOSE_MORE_OR_EQUAL && test->relation != YOSE_LESS_OR_EQUAL)) {
        return false;
    }
    bool counts_coins = count->kind == YOSE_AMOUNT_COINS && count->side == YOSE_OWNER;
    need->verb = test->relation == YOSE_MORE_OR_EQUAL ? YOSE_AT_LEAST : YOSE_AT_MOST;
    need->amount = bound->number;
    need->word = counts_coins ? YOSE_WORD_COINS : counted_word(deck, count);
    return need->word != YOSE_WORD_NONE;
}

static bool is_number(const struct yose_deck *deck, int amount) {
    return amount && deck->nodes[amount].kind == YOSE_AMOUNT_NUMBER;
}

static bool sum_up_effect(const struct yose_deck *deck, const struct yose_node *effect,
                          struct yose_item *item) {
    bool is_coins = effect->kind == YOSE_DO_MOVE_COINS;
    if (!moves_wealth(effect)) {
        *item = (struct yose_item){.verb = YOSE_SWAP};
        return swaps_outermost_two(effect);
    }
    if (effect->to != YOSE_OWN_PURSE || effect->side != YOSE_OWNER || effect->is_cost) {
        return false;
    }
    const struct yose_node *amount = &deck->nodes[effect->amount];
    if (effect->from != YOSE_BANK) {
        *item = (struct yose_item){.verb = YOSE_TAKE, .amount = amount->number};
        return is_coins && effect->from == YOSE_OPPOSING_PURSE && is_number(deck, effect->amount);
    }
    *item =
        (struct yose_item){.verb = is_coins ? YOSE_COINS : YOSE_POINTS, .amount = amount->number};
    if (amount->kind == YOSE_AMOUNT_RATE && amount->divisor == 1) {
        item->word = counted_word(deck, &deck->nodes[amount->first]);
    }
    return item->word != YOSE_WORD_NONE || is_number(deck, effect->amount);
}

static bool is_simple_payment(const struct yose_deck *deck, const struct yose_node *effect) {
    return is_own_payment(effect) && effect->to == YOSE_BANK && is_number(deck, effect->amount);
}

typedef bool item_maker(const struct yose_deck *deck, const struct yose_node *node,
                        struct yose_item *item);

/* Returns whether all of the nodes are simple. */
static bool sum_up_list(const struct yose_deck *deck, int first, item_maker *make_item,
                        struct yose_list *list) {
    bool are_simple = true;
    for (int at = first; at; at = deck->nodes[at].sibling) {
        struct yose_item item;
        if (list->count < YOSE_MAX_ITEMS && make_item(deck, &deck->nodes[at], &item)) {
            list->items[list->count++] = item;
        } else {
            are_simple = false;
        }
    }
    return are_simple;
}

/* Returns whether the items say all about its needs and costs. */
static bool sum_up_act(const struct yose_deck *deck, struct yose_act *act) {
    int effects = act->first;
    if (is_simple_payment(deck, &deck->nodes[effects])) {
        act->pays = deck->nodes[deck->nodes[effects].amount].number;
        effects = deck->nodes[effects].sibling;
    }
    act->has_simple_needs = sum_up_list(deck, act->tests, sum_up_need, &act->needs);
    act->has_simple_effects = sum_up_list(deck, effects, sum_up_effect, &act->gives);
    while (deck->nodes[effects].has_free_option) {
        effects = deck->nodes[effects].sibling;
    }
    return act->has_simple_needs && !deck->nodes[effects].is_cost;
}

static bool act_gives(const struct yose_act *act, enum yose_effect verb) {
    for (int i = 0; i < act->gives.count; i++) {
        if (act->gives.items[i].verb == verb) {
            return true;
        }
    }
    return false;
}

/* Whether only the limit on acts would stop the ability being used for ever. */
static bool is_endless(const struct yose_act *ability) {
    bool earns = act_gives(ability, YOSE_COINS) || act_gives(ability, YOSE_TAKE);
    return ability->first && ability->once == YOSE_ANY_NUMBER && (ability->pays == 0 || earns);
}

/* ---- Passives ---- */

static void add_to_modifier(struct yose_modifier *modifier, yose_set givers, int amount) {
    modifier->givers |= givers;
    while (givers) {
        modifier->amounts[take_first(&givers)] += (uint8_t)amount;
    }
}

static bool fits_a_modifier(const struct yose_deck *deck, const struct yose_node *passive) {
    bool has_modifier = passive->kind == YOSE_DISCOUNT || passive->kind == YOSE_RAISE_MORE ||
                        passive->kind == YOSE_BONUS;
    return has_modifier && passive->side == YOSE_OWNER && !passive->condition &&
           is_number(deck, passive->amount) && passive->cards.which == YOSE_MATCHING;
}

static void index_passive(struct yose_deck *deck, const struct yose_card *giver,
                          struct yose_node *passive) {
    passive->is_indexed = fits_a_modifier(deck, passive);
    deck->fits_format_1 &= passive->is_indexed && single_word(deck, &passive->cards);
    if (!passive->is_indexed) {
        deck->unindexed_passives |= passive->kind == YOSE_COUNTS_AS ? 0 : giver->copies;
        deck->complex_cards |= giver->copies;
        return;
    }
    int amount = deck->nodes[passive->amount].number;
    if (passive->kind == YOSE_RAISE_MORE) {
        add_to_modifier(&deck->raise, giver->copies, amount);
        return;
    }
    for (struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (card->copies & passive->cards.matching) {
            add_to_modifier(passive->kind == YOSE_DISCOUNT ? &card->discount : &card->bonus,
                            giver->copies, amount);
        }
    }
}

/* ---- Needs ---- */

/* Marks `act` in each row that fails one of its needs for `word`. A row is for one count, of which
 * `own` are the acting card itself, and do not count. */
static void mark_unmet(const struct yose_list *needs, int word, struct yose_acts act, int own,
                       struct yose_acts *rows, int row_count) {
    for (int i = 0; i < needs->count; i++) {
        for (int count = 0; needs->items[i].word == word && count < row_count; count++) {
            if (!need_holds(needs->items[i], count - own)) {
                rows[count].shows |= act.shows;
                rows[count].uses |= act.uses;
            }
        }
    }
}

/* Returns whether any count fails a need. */
static bool fill_rows(const struct yose_deck *deck, int word, struct yose_acts *rows,
                      int row_count) {
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        yose_set first_copy = with_one_more(0, card->copies);
        int own = (card->copies & deck->words[word].cards) != 0;
        mark_unmet(&card->show.needs, word, (struct yose_acts){.shows = first_copy}, own, rows,
                   row_count);
        mark_unmet(&card->use.needs, word, (struct yose_acts){.uses = first_copy}, own, rows,
                   row_count);
    }
    yose_set any = 0;
    for (int count = 0; count < row_count; count++) {
        any |= rows[count].shows | rows[count].uses;
    }
    return any != 0;
}

static void add_index_word(struct yose_need_index *index, yose_set cards, int first_row) {
    int word = index->word_count++;
    index->first_row[word] = (uint16_t)first_row;
    for (int copy = 0; copy < YOSE_MAX_CARDS; copy += 4) {
        for (unsigned held = 0; held < 16; held++) {
            uint64_t count = (uint64_t)grk_bit_count((cards >> copy) & held);
            index->packed_counts[word / YOSE_PACKED_COUNTS][copy / 4][held] |=
                count << (8 * (word % YOSE_PACKED_COUNTS));
        }
    }
}

static void index_needs(struct yose_deck *deck) {
    struct yose_need_index *index = &deck->needs;
    fill_rows(deck, YOSE_WORD_COINS, index->unmet_by_coins, GRK_COUNT(index->unmet_by_coins));
    int rows = 0;
    for (int word = YOSE_WORD_CARDS; word < deck->word_count; word++) {
        yose_set cards = deck->words[word].cards;
        int row_count = grk_bit_count(cards) + 1;
        if (word != YOSE_WORD_COINS &&
            fill_rows(deck, word, index->unmet_by_count + rows, row_count)) {
            add_index_word(index, cards, rows);
            rows += row_count;
        }
    }
}

/* ---- Acts ---- */

/* Tells each effect of a list, and of the lists within it, what follows it. */
static void link_effects(struct yose_node *nodes, int first, uint16_t after) {
    for (struct yose_node *effect = &nodes[first]; effect != nodes;
         effect = &nodes[effect->sibling]) {
        effect->next = effect->sibling ? effect->sibling : after;
        if (effect->kind == YOSE_DO_EITHER) {
            for (int option = effect->body; option; option = nodes[option].sibling) {
                link_effects(nodes, nodes[option].body, effect->next);
                effect->has_free_option |= !nodes[nodes[option].body].is_cost;
            }
        } else if (holds_effects(effect)) {
            link_effects(nodes, effect->body, effect->next);
            link_effects(nodes, effect->otherwise, effect->next);
        }
    }
}

/* The owner's cards that any node of a list speaks of, however deep. */
static GRK_COLD yose_set own_cards_in(const struct yose_node *nodes, int first) {
    yose_set cards = 0;
    for (const struct yose_node *node = &nodes[first]; node != nodes;
         node = &nodes[node->sibling]) {
        bool is_own =
            node->cards.place == YOSE_IN_OWN_TROUPE || node->cards.place == YOSE_IN_BOTH_TROUPES;
        cards |= (is_own ? node->cards.matching : 0) | own_cards_in(nodes, node->first) |
                 own_cards_in(nodes, node->second) | own_cards_in(nodes, node->otherwise);
    }
    return cards;
}

/* Returns whether the items say all about its needs and costs. */
static bool index_act(struct yose_deck *deck, struct yose_act *act) {
    link_effects(deck->nodes, act->first, 0);
    act->counted = own_cards_in(deck->nodes, act->first);
    deck->turn_limits |= act->once == YOSE_ONCE_A_TURN ? limit_bit(act->limit) : 0;
    deck->round_limits |= act->once == YOSE_ONCE_A_ROUND ? limit_bit(act->limit) : 0;
    return sum_up_act(deck, act);
}

static void index_payment(const struct yose_act *act, yose_set first_copy, yose_set *affordable) {
    for (int coins = act->pays; act->first && coins <= YOSE_MAX_COINS; coins++) {
        affordable[coins] |= first_copy;
    }
}

static void mark_acts(struct yose_acts *acts, yose_set first_copy, bool show, bool use) {
    acts->shows |= show ? first_copy : 0;
    acts->uses |= use ? first_copy : 0;
}

static bool is_simple_act(const struct yose_act *act) {
    return act->has_simple_needs && act->has_simple_effects && act->limit == 0;
}

static void index_show_and_ability(struct yose_deck *deck, struct yose_card *card) {
    struct yose_act *show = &card->show;
    struct yose_act *use = &card->use;
    yose_set first_copy = with_one_more(0, card->copies);
    mark_acts(&deck->unindexed, first_copy, !index_act(deck, show), !index_act(deck, use));
    mark_acts(&deck->with_indexed_needs, first_copy, show->needs.count > 0, use->needs.count > 0);
    mark_acts(&deck->with_limits, first_copy, show->limit != 0, use->limit != 0);
    for (int phase = YOSE_ACTION; phase <= YOSE_MAIN_SHOW; phase++) {
        mark_acts(&deck->timely[phase], first_copy,
                  phase != YOSE_AFTER_ACTION && is_timely(show->when, phase),
                  is_timely(use->when, phase));
    }
    index_payment(show, first_copy, deck->affordable_shows);
    index_payment(use, first_copy, deck->affordable_uses);
    deck->swapping_uses |= act_gives(use, YOSE_SWAP) ? first_copy : 0;
    bool is_simple = is_simple_act(show) && show->when == YOSE_ANY_TIME && !card->stays &&
                     is_simple_act(use) && use->when <= YOSE_IN_MAIN_SHOW && !is_endless(use);
    deck->complex_cards |= is_simple ? 0 : card->copies;
}

static yose_set copies_if_it_gives(const struct yose_card *card, enum yose_effect verb) {
    return act_gives(&card->show, verb) || act_gives(&card->use, verb) ? card->copies : 0;
}

static void index_card(struct yose_deck *deck, int kind) {
    struct yose_card *card = &deck->cards[kind];
    for (yose_set copies = card->copies; copies;) {
        deck->card_in[take_first(&copies)] = (uint8_t)kind;
    }
    index_show_and_ability(deck, card);
    deck->swappers |= copies_if_it_gives(card, YOSE_SWAP);
    deck->takers |= copies_if_it_gives(card, YOSE_TAKE);
    for (int at = card->first_passive; at; at = deck->nodes[at].sibling) {
        index_passive(deck, card, &deck->nodes[at]);
    }
}

static void index_counted_cards(struct yose_deck *deck) {
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        yose_set counted =
            own_cards_in(deck->nodes, card->show.tests) | card->show.counted | card->bonus.givers;
        while (counted) {
            deck->cards[deck->card_in[take_first(&counted)]].counted_by |=
                card->copies & deck->shows;
        }
    }
}

/* Whether the costs that open a list may speak of `that many`, at any depth. It does not tell
 * amounts from other nodes of the same number, and so may only err by saying yes. */
static GRK_COLD bool may_read_number(const struct yose_node *nodes, int first, bool only_costs) {
    for (int at = first; at && (nodes[at].is_cost || !only_costs); at = nodes[at].sibling) {
        const struct yose_node *node = &nodes[at];
        if (node->kind == YOSE_AMOUNT_THAT_MANY || may_read_number(nodes, node->first, false) ||
            may_read_number(nodes, node->second, false) ||
            may_read_number(nodes, node->cards.cost_bound, false)) {
            return true;
        }
    }
    return false;
}

/* Any show may be copied among those costs. Only a cost is an effect for certain. */
static void index_number_choices(struct yose_deck *deck) {
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (may_read_number(deck->nodes, card->show.first, true) ||
            may_read_number(deck->nodes, card->show.tests, false)) {
            return;
        }
    }
    for (struct yose_node *node = deck->nodes; node < deck->nodes + deck->node_count; node++) {
        node->is_alike_for_all = node->is_cost && node->kind == YOSE_DO_CHOOSE_NUMBER &&
                                 !may_read_number(deck->nodes, node->sibling, true);
    }
}

/* `this` and `it` may have been discarded by the time that they are looked for. */
static bool may_look_at_discards(const struct yose_cards *cards) {
    return cards->place == YOSE_IN_DISCARDS || cards->place == YOSE_IN_REVEALED ||
           cards->which == YOSE_THIS || cards->which == YOSE_IT || cards->which == YOSE_TOP_DISCARD;
}

static void add_listener(struct yose_listeners *listeners, const struct yose_trigger *trigger,
                         yose_set copies) {
    bool is_only_of_self = trigger->cards.which == YOSE_THIS;
    listeners->to_owner |= !is_only_of_self && trigger->side != YOSE_OPPONENT ? copies : 0;
    listeners->to_opponent |= !is_only_of_self && trigger->side != YOSE_OWNER ? copies : 0;
    listeners->to_self |= is_only_of_self || trigger->cards.includes_this ? copies : 0;
}

GRK_COLD void grk_yose_index_deck(struct yose_deck *deck) {
    deck->fits_format_1 = true;
    for (int kind = 0; kind < deck->kinds; kind++) {
        index_card(deck, kind);
    }
    for (int i = 0; i < deck->trigger_count; i++) {
        struct yose_trigger *trigger = &deck->triggers[i];
        index_act(deck, &trigger->act);
        add_listener(&deck->listeners[trigger->moment], trigger, deck->cards[trigger->card].copies);
        deck->triggers_at[trigger->moment] |= UINT64_C(1) << i;
        deck->cards[trigger->card].triggers |= UINT64_C(1) << i;
        deck->complex_cards |= deck->cards[trigger->card].copies;
    }
    for (int at = 1; at < deck->node_count; at++) {
        deck->looks_at_discards |= may_look_at_discards(&deck->nodes[at].cards);
    }
    index_counted_cards(deck);
    index_number_choices(deck);
    deck->fits_format_1 &= !deck->complex_cards;
    index_needs(deck);
}
