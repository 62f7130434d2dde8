#include "yose/text/language/deck_reader.h"

#include "core/memory.h"
#include "yose/text/language/parser.h"

#include <string.h>

static bool has_value(struct grk_substring value) {
    return value.at && !grk_at_end(&value);
}

/* ---- Acts ---- */

static struct yose_node *read_if_given(struct yose_parser *parser, struct grk_substring value,
                                       yose_part_reader *read) {
    if (!has_value(value)) {
        return parser->deck->nodes;
    }
    grk_yose_start_on(parser, value);
    return grk_yose_read_list(parser, read, KW_LINE_END);
}

static void begin_context(struct yose_parser *parser, int card, bool is_show) {
    parser->context = (struct yose_context){
        .card = card, .is_show = is_show, .first_node = parser->deck->node_count};
}

static struct yose_node *concatenate(struct yose_parser *parser, struct yose_node *first,
                                     struct yose_node *second) {
    if (link_to(parser, first) == 0) {
        return second;
    }
    struct yose_node *last = first;
    while (last->sibling) {
        last = node_at(parser, last->sibling);
    }
    last->sibling = link_to(parser, second);
    return first;
}

/* An ability for once a turn needs no bit: the table's `used` holds those, as layouts show. */
static void give_limit(struct yose_parser *parser, enum yose_role role, struct yose_act *act) {
    struct yose_deck *deck = parser->deck;
    if (act->once == YOSE_ANY_NUMBER ||
        (role == YOSE_AS_ABILITY && act->once == YOSE_ONCE_A_TURN)) {
        return;
    }
    if (deck->limit_count == YOSE_MAX_LIMITS) {
        grk_yose_refuse_limit(
            parser, parser->next.text,
            GRK_PHRASE("at most %d shows, abilities and triggers in a deck can have a 'once'",
                       "once を付けられる興行・演目・誘発は、1つのデッキに%d個までです"),
            YOSE_MAX_LIMITS);
        return;
    }
    act->limit = ++deck->limit_count;
}

static void read_act(struct yose_parser *parser, const struct yose_act_source *source,
                     enum yose_role role, struct yose_act *act) {
    act->when = source->when;
    act->once = source->once;
    act->tests = link_to(parser, read_if_given(parser, source->needs, grk_yose_read_condition));
    struct yose_node *costs = read_if_given(parser, source->pays, grk_yose_read_costs);
    grk_yose_start_on(parser, source->gives);
    give_limit(parser, role, act);
    struct yose_node *effects = grk_yose_read_list(parser, grk_yose_read_effects, KW_LINE_END);
    if (parser->code == 0) {
        act->first = link_to(parser, concatenate(parser, costs, effects));
    }
}

static void read_trigger(struct yose_parser *parser, const struct yose_act_source *source) {
    struct yose_deck *deck = parser->deck;
    grk_yose_start_on(parser, source->moment);
    struct grk_substring moment = parser->next.text;
    if (deck->trigger_count == YOSE_MAX_TRIGGERS) {
        grk_yose_refuse_limit(
            parser, moment,
            GRK_PHRASE("a deck has at most %d triggers", "誘発は1つのデッキに%d個までです"),
            YOSE_MAX_TRIGGERS);
        return;
    }
    struct yose_trigger *trigger = &deck->triggers[deck->trigger_count++];
    trigger->card = (uint8_t)parser->context.card;
    grk_yose_read_moment(parser, trigger);
    parser->context.moment = trigger->moment;
    parser->context.has_it = moment_has_card(trigger->moment);
    read_act(parser, source, YOSE_AS_TRIGGER, &trigger->act);
    struct yose_node *first = node_at(parser, trigger->act.first);
    if (source->is_optional) {
        grk_yose_need_choices(parser, moment, 1);
        first = grk_yose_make_optional(parser, first);
        trigger->act.first = link_to(parser, first);
    }
    if (first->kind == YOSE_DO_MAY && !first->sibling) {
        first->limit = trigger->act.limit;
    }
}

static void read_acts(struct yose_parser *parser, int kind, const struct yose_card_source *source) {
    struct yose_card *card = &parser->deck->cards[kind];
    for (int role = 0; role < YOSE_CARD_ACTS && parser->code == 0; role++) {
        const struct yose_act_source *act = &source->acts[role];
        begin_context(parser, kind, role == YOSE_AS_SHOW);
        if (act->gives.at && role >= YOSE_AS_TRIGGER) {
            read_trigger(parser, act);
        } else if (act->gives.at) {
            read_act(parser, act, (enum yose_role)role,
                     role == YOSE_AS_SHOW ? &card->show : &card->use);
        }
    }
}

/* ---- The deck ---- */

static void note_features(struct yose_deck *deck, const struct yose_card *card,
                          const struct yose_card_source *source) {
    bool has_repertoire = has_value(source->passives);
    for (int role = YOSE_AS_ABILITY; role < YOSE_CARD_ACTS; role++) {
        has_repertoire |= source->acts[role].gives.at != NULL;
    }
    deck->fans |= card->has_fan ? card->copies : 0;
    deck->shows |= source->acts[YOSE_AS_SHOW].gives.at ? card->copies : 0;
    deck->repertoires |= has_repertoire ? card->copies : 0;
}

/* All the passives come first, since a show must know what counts as what. */
static void read_cards_of_deck(struct yose_parser *parser, const struct yose_card_source *sources) {
    struct yose_deck *deck = parser->deck;
    for (int kind = 0; kind < deck->kinds; kind++) {
        note_features(deck, &deck->cards[kind], &sources[kind]);
    }
    for (int kind = 0; kind < deck->kinds; kind++) {
        begin_context(parser, kind, false);
        deck->cards[kind].first_passive =
            link_to(parser, read_if_given(parser, sources[kind].passives, grk_yose_read_passive));
    }
    for (int kind = 0; kind < deck->kinds; kind++) {
        read_acts(parser, kind, &sources[kind]);
    }
    /* Only now, so that the limit named is the tightest. */
    if (deck->kinds > parser->most_kinds) {
        grk_yose_refuse_limit(parser, parser->widest_choice,
                              GRK_PHRASE("a deck with this choice has at most %d kinds of card",
                                         "この選択があるデッキの札は%d種類までです"),
                              parser->most_kinds);
    }
}

static int length_of_value(struct grk_substring value) {
    return value.at ? (int)(value.end - value.at) + 2 : 0;
}

/* No word makes more than two nodes for each of its bytes, with the mark that ends it. */
static int most_nodes(const struct yose_deck *deck, const struct yose_card_source *sources) {
    int count = 1;
    for (const struct yose_card_source *card = sources; card < sources + deck->kinds; card++) {
        count += lesser(2 * length_of_value(card->passives), YOSE_MAX_PARTS);
        for (const struct yose_act_source *act = card->acts; act < card->acts + YOSE_CARD_ACTS;
             act++) {
            int length = length_of_value(act->needs) + length_of_value(act->pays) +
                         length_of_value(act->gives);
            count += lesser(2 * length, YOSE_MAX_PARTS);
        }
    }
    return count;
}

_Static_assert(YOSE_MAX_KINDS *(1 + YOSE_CARD_ACTS) * YOSE_MAX_PARTS < UINT16_MAX,
               "a link must reach every node");

/* One block holds the nodes, and then how each was typed. */
static size_t bytes_for_nodes(int count) {
    return (size_t)count * (sizeof(struct yose_node) + sizeof(struct yose_typed));
}

static bool allocate_nodes(struct yose_deck *deck, int count, const goraku_allocator *hooks) {
    deck->nodes = grk_allocate(hooks, bytes_for_nodes(count));
    deck->typed = deck->nodes ? (void *)(deck->nodes + count) : NULL;
    return deck->nodes;
}

int grk_yose_compile(struct yose_deck *deck, const struct yose_deck_source *source,
                     const goraku_allocator *hooks, goraku_error *error) {
    struct yose_parser parser = {.deck = deck,
                                 .source = source,
                                 .most_kinds = YOSE_MAX_KINDS,
                                 .node_capacity = most_nodes(deck, source->cards),
                                 .error = error};
    if (!allocate_nodes(deck, parser.node_capacity, hooks)) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    struct yose_node *nodes = deck->nodes;
    struct yose_typed *typed = deck->typed;
    nodes[0] = (struct yose_node){0};
    deck->node_count = 1;
    read_cards_of_deck(&parser, source->cards);
    typed[0] = (struct yose_typed){0};
    deck->nodes = NULL;
    if (parser.code == 0 && allocate_nodes(deck, deck->node_count, hooks)) {
        memcpy(deck->nodes, nodes, (size_t)deck->node_count * sizeof *nodes);
        memcpy(deck->typed, typed, (size_t)deck->node_count * sizeof *typed);
        grk_yose_index_deck(deck);
    }
    grk_release(hooks, nodes, bytes_for_nodes(parser.node_capacity));
    return parser.code == 0 && !deck->nodes ? GORAKU_ERROR_NO_MEMORY : parser.code;
}

void grk_yose_release_nodes(struct yose_deck *deck, const goraku_allocator *hooks) {
    if (deck->nodes) {
        grk_release(hooks, deck->nodes, bytes_for_nodes(deck->node_count));
    }
}
