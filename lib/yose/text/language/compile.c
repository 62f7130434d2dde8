#include "yose/text/language/compile.h"

#include "core/memory.h"
#include "yose/text/language/grammar.h"

#include <string.h>

static bool has_value(struct grk_span value) {
    return value.at && !grk_at_end(&value);
}

/* ---- Acts ---- */

static void start_on_value(struct yose_parser *parser, struct grk_span value) {
    grk_skip_spaces(&value);
    parser->rest = parser->last = value;
}

static struct yose_node *read_value(struct yose_parser *parser, struct grk_span value,
                                    yose_part_reader *read_part) {
    if (!value.at || parser->code < 0) {
        return parser->deck->nodes;
    }
    start_on_value(parser, value);
    return grk_yose_read_list(parser, read_part);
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

static void refuse_value(struct yose_parser *parser, struct grk_span value, int code,
                         const char *why) {
    grk_skip_spaces(&value);
    if (parser->code == 0) {
        parser->code = grk_refuse(parser->error, code, &value, "%s", "%s", why);
    }
}

/* Format 1 kept abilities for once a turn in `used`, and layouts still show them there. */
static void give_limit(struct yose_parser *parser, const struct yose_act_source *source,
                       enum yose_role role, struct yose_act *act) {
    struct yose_deck *deck = parser->deck;
    if (act->once == YOSE_ANY_NUMBER ||
        (role == YOSE_AS_ABILITY && act->once == YOSE_ONCE_A_TURN)) {
        return;
    }
    if (deck->limit_count == YOSE_MAX_LIMITS) {
        refuse_value(
            parser, source->gives, GORAKU_ERROR_LIMIT,
            GRK_BOTH("at most 64 shows, abilities and triggers in a deck can have a 'once'",
                     "once を付けられる興行・演目・誘発は、1つのデッキに64個までです"));
        return;
    }
    act->limit = ++deck->limit_count;
}

static void read_act(struct yose_parser *parser, const struct yose_act_source *source,
                     enum yose_role role, struct yose_act *act) {
    act->when = source->when;
    act->once = source->once;
    give_limit(parser, source, role, act);
    act->tests = link_to(parser, read_value(parser, source->needs, grk_yose_read_condition));
    if (parser->code == 0 && parser->format == 1 && source->pays.at && !has_value(source->pays)) {
        start_on_value(parser, source->pays);
        grk_yose_read_cost(parser);
    }
    struct yose_node *costs = read_value(parser, source->pays, grk_yose_read_cost);
    if (parser->code == 0 && !has_value(source->gives)) {
        start_on_value(parser, source->gives);
        grk_yose_read_effects(parser);
    }
    struct yose_node *effects = read_value(parser, source->gives, grk_yose_read_effects);
    if (parser->code == 0) {
        act->first = link_to(parser, concatenate(parser, costs, effects));
    }
}

static void read_trigger(struct yose_parser *parser, const struct yose_act_source *source) {
    struct yose_deck *deck = parser->deck;
    if (deck->trigger_count == YOSE_MAX_TRIGGERS) {
        refuse_value(parser, source->moment, GORAKU_ERROR_LIMIT,
                     GRK_BOTH("a deck has at most 64 triggers", "誘発は1つのデッキに64個までです"));
        return;
    }
    struct yose_trigger *trigger = &deck->triggers[deck->trigger_count++];
    trigger->card = (uint8_t)parser->context.card;
    start_on_value(parser, source->moment);
    grk_yose_read_moment(parser, trigger);
    parser->context.moment = trigger->moment;
    parser->context.has_it = moment_has_card(trigger->moment);
    read_act(parser, source, YOSE_AS_TRIGGER, &trigger->act);
    struct yose_node *first = node_at(parser, trigger->act.first);
    if (source->is_optional) {
        grk_yose_need_choices(parser, 1);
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

/* Format 1 has no limit on acts, so it refuses what only that limit would stop. */
static void refuse_endless_abilities(struct yose_parser *parser,
                                     const struct yose_card_source *sources) {
    for (int kind = 0; kind < parser->deck->kinds; kind++) {
        const struct yose_act *ability = &parser->deck->cards[kind].use;
        if (grk_yose_is_endless(ability)) {
            refuse_value(
                parser, sources[kind].acts[YOSE_AS_ABILITY].gives, GORAKU_ERROR_DECK,
                ability->pays == 0
                    ? GRK_BOTH("an ability that pays nothing needs 'use.once = yes', or format 2",
                               "支払いのない演目には use.once = yes か format = 2 が必要です")
                    : GRK_BOTH("an ability that gives or takes coins needs 'use.once = yes', or "
                               "format 2",
                               "銭を得る演目には use.once = yes か format = 2 が必要です"));
        }
    }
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
            link_to(parser, read_value(parser, sources[kind].passives, grk_yose_read_passive));
    }
    for (int kind = 0; kind < deck->kinds; kind++) {
        read_acts(parser, kind, &sources[kind]);
    }
    grk_yose_check_room_for_choices(parser);
    if (parser->code == 0) {
        grk_yose_index_deck(deck);
    }
    if (parser->code == 0 && parser->format == 1) {
        refuse_endless_abilities(parser, sources);
    }
}

static int length_of_value(struct grk_span value) {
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

int grk_yose_compile(struct yose_deck *deck, int format, const struct yose_card_source *sources,
                     const goraku_allocator *hooks, goraku_error *error) {
    struct yose_parser parser = {.deck = deck,
                                 .format = format,
                                 .most_kinds = YOSE_MAX_KINDS,
                                 .node_capacity = most_nodes(deck, sources),
                                 .error = error};
    size_t draft_bytes = (size_t)parser.node_capacity * sizeof *deck->nodes;
    struct yose_node *draft = grk_allocate(hooks, draft_bytes);
    if (!draft) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    draft[0] = (struct yose_node){0};
    deck->nodes = draft;
    deck->node_count = 1;
    read_cards_of_deck(&parser, sources);
    size_t bytes = (size_t)deck->node_count * sizeof *draft;
    deck->nodes = parser.code == 0 ? grk_allocate(hooks, bytes) : NULL;
    if (deck->nodes) {
        memcpy(deck->nodes, draft, bytes);
    }
    grk_release(hooks, draft, draft_bytes);
    return parser.code == 0 && !deck->nodes ? GORAKU_ERROR_NO_MEMORY : parser.code;
}
