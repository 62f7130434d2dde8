#include "yose/rules/index.h"

#include "yose/rules/needs.h"

/* ---- Plain items ---- */

/* The one word that says all of `cards`, or YOSE_WORD_NONE. */
static uint8_t plain_word(const struct yose_deck *deck, const struct yose_cards *cards) {
    uint8_t word = cards->word_count == 0 ? YOSE_WORD_CARDS : cards->words[0];
    bool is_plain = cards->which == YOSE_MATCHING && cards->place == YOSE_IN_OWN_TROUPE &&
                    !cards->includes_this && !cards->cost_bound &&
                    cards->matching == deck->words[word].cards;
    return is_plain ? word : YOSE_WORD_NONE;
}

static uint8_t counted_word(const struct yose_deck *deck, const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_CARDS ? plain_word(deck, &amount->cards) : YOSE_WORD_NONE;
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
    if (!is_coins && effect->kind != YOSE_DO_MOVE_POINTS) {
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

static bool is_plain_payment(const struct yose_deck *deck, const struct yose_node *effect) {
    return effect->is_cost && effect->kind == YOSE_DO_MOVE_COINS &&
           effect->from == YOSE_OWN_PURSE && effect->to == YOSE_BANK &&
           is_number(deck, effect->amount);
}

typedef bool item_maker(const struct yose_deck *deck, const struct yose_node *node,
                        struct yose_item *item);

/* Returns whether all of the nodes are plain. */
static bool sum_up_list(const struct yose_deck *deck, int first, item_maker *make_item,
                        struct yose_list *list) {
    bool are_plain = true;
    for (int at = first; at; at = deck->nodes[at].sibling) {
        struct yose_item item;
        if (list->count < YOSE_MAX_ITEMS && make_item(deck, &deck->nodes[at], &item)) {
            list->items[list->count++] = item;
        } else {
            are_plain = false;
        }
    }
    return are_plain;
}

/* Returns whether the items say all about its needs and costs. */
static bool sum_up_act(const struct yose_deck *deck, struct yose_act *act) {
    int effects = act->first;
    if (is_plain_payment(deck, &deck->nodes[effects])) {
        act->pays = deck->nodes[deck->nodes[effects].amount].number;
        effects = deck->nodes[effects].sibling;
    }
    bool is_plainly_legal = sum_up_list(deck, act->tests, sum_up_need, &act->needs) &&
                            !deck->nodes[effects].is_cost && act->limit == 0;
    act->is_plain = sum_up_list(deck, effects, sum_up_effect, &act->gives) && is_plainly_legal;
    return is_plainly_legal;
}

static bool act_gives(const struct yose_act *act, enum yose_effect verb) {
    for (int i = 0; i < act->gives.count; i++) {
        if (act->gives.items[i].verb == verb) {
            return true;
        }
    }
    return false;
}

bool grk_yose_is_endless(const struct yose_act *ability) {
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

static void index_passive(struct yose_deck *deck, struct yose_card *giver,
                          struct yose_node *passive) {
    passive->is_indexed = fits_a_modifier(deck, passive);
    if (!passive->is_indexed) {
        deck->scripted_passives |= passive->kind == YOSE_COUNTS_AS ? 0 : giver->copies;
        deck->fits_format_1 = false;
        return;
    }
    struct yose_item item = {passive->kind, deck->nodes[passive->amount].number,
                             plain_word(deck, &passive->cards)};
    giver->passives.items[giver->passives.count++] = item;
    deck->fits_format_1 &= item.word != YOSE_WORD_NONE;
    if (item.verb == YOSE_RAISE_MORE) {
        add_to_modifier(&deck->raise, giver->copies, item.amount);
        return;
    }
    for (struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (card->copies & passive->cards.matching) {
            add_to_modifier(item.verb == YOSE_DISCOUNT ? &card->discount : &card->bonus,
                            giver->copies, item.amount);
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
            }
        } else if (holds_effects(effect)) {
            link_effects(nodes, effect->body, effect->next);
            link_effects(nodes, effect->otherwise, effect->next);
        }
    }
}

/* Returns whether the items say all about its needs and costs. */
static bool index_act(struct yose_deck *deck, struct yose_act *act) {
    link_effects(deck->nodes, act->first, 0);
    deck->turn_limits |= act->once == YOSE_ONCE_A_TURN ? limit_bit(act->limit) : 0;
    deck->round_limits |= act->once == YOSE_ONCE_A_ROUND ? limit_bit(act->limit) : 0;
    return sum_up_act(deck, act);
}

static void index_payment(const struct yose_act *act, yose_set first_copy, yose_set *within) {
    for (int coins = act->pays; act->first && coins <= YOSE_MAX_COINS; coins++) {
        within[coins] |= first_copy;
    }
}

static void index_show(struct yose_deck *deck, struct yose_card *card) {
    yose_set first_copy = with_one_more(0, card->copies);
    if (!index_act(deck, &card->show) || card->show.when != YOSE_ANY_TIME) {
        deck->scripted.shows |= first_copy;
    }
    card->show.is_plain &= card->show.when == YOSE_ANY_TIME && !card->stays;
    index_payment(&card->show, first_copy, deck->shows_within);
}

static void index_ability(struct yose_deck *deck, struct yose_card *card) {
    yose_set first_copy = with_one_more(0, card->copies);
    deck->scripted.uses |= index_act(deck, &card->use) ? 0 : first_copy;
    card->use.is_plain &= card->use.when <= YOSE_IN_MAIN_SHOW;
    index_payment(&card->use, first_copy, deck->uses_within);
    for (int phase = YOSE_ACTION; phase <= YOSE_MAIN_SHOW; phase++) {
        deck->timely_uses[phase] |= is_timely(card->use.when, phase) ? first_copy : 0;
    }
    deck->swapping_uses |= act_gives(&card->use, YOSE_SWAP) ? first_copy : 0;
}

static yose_set copies_if_it_gives(const struct yose_card *card, enum yose_effect verb) {
    return act_gives(&card->show, verb) || act_gives(&card->use, verb) ? card->copies : 0;
}

static void index_card(struct yose_deck *deck, int kind) {
    struct yose_card *card = &deck->cards[kind];
    for (yose_set copies = card->copies; copies;) {
        deck->card_in[take_first(&copies)] = (uint8_t)kind;
    }
    index_show(deck, card);
    index_ability(deck, card);
    deck->fits_format_1 &=
        card->show.is_plain && card->use.is_plain && !grk_yose_is_endless(&card->use);
    deck->swappers |= copies_if_it_gives(card, YOSE_SWAP);
    deck->takers |= copies_if_it_gives(card, YOSE_TAKE);
    for (int at = card->first_passive; at; at = deck->nodes[at].sibling) {
        index_passive(deck, card, &deck->nodes[at]);
    }
}

void grk_yose_index_deck(struct yose_deck *deck) {
    deck->fits_format_1 = deck->trigger_count == 0;
    for (int kind = 0; kind < deck->kinds; kind++) {
        index_card(deck, kind);
    }
    for (int i = 0; i < deck->trigger_count; i++) {
        struct yose_trigger *trigger = &deck->triggers[i];
        index_act(deck, &trigger->act);
        deck->listeners[trigger->moment] |= deck->cards[trigger->card].copies;
    }
    grk_yose_index_needs(deck);
}
