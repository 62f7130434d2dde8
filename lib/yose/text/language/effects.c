/* Reading effects: those that hold others, and lists of effects and of costs. */
#include "yose/text/language/grammar.h"

/* Nobody is offered something that opens by moving a card that is not there. */
static uint16_t offered_list(struct yose_parser *parser, struct yose_node *first) {
    for (struct yose_node *effect = first; parser->code == 0 && link_to(parser, effect) != 0;
         effect = node_at(parser, effect->sibling)) {
        if (!effect->is_cost && !moves_cards(effect) && effect->kind != YOSE_DO_SWAP) {
            break;
        }
        effect->is_cost = true;
    }
    return link_to(parser, first);
}

/* Brackets around the whole of it make no list within the list. */
static struct yose_node *read_block(struct yose_parser *parser) {
    struct yose_node *first = grk_yose_read_effects(parser);
    return first->kind == YOSE_DO_GROUP && !first->sibling ? node_at(parser, first->body) : first;
}

struct yose_node *grk_yose_make_optional(struct yose_parser *parser, struct yose_node *first) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_MAY);
    effect->body = offered_list(parser, first);
    return effect;
}

static struct yose_node *read_option(struct yose_parser *parser) {
    struct yose_node *option = grk_yose_new_node(parser, YOSE_DO_GROUP);
    take_part_before(parser);
    option->body = offered_list(parser, read_block(parser));
    return option;
}

static struct yose_node *read_either(struct yose_parser *parser) {
    struct grk_span word = parser->last;
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_EITHER);
    effect->body = link_to(parser, grk_yose_read_series(parser, read_option, "or"));
    effect->is_cost = true;
    int count = 0;
    for (int at = effect->body; at && parser->code == 0; at = node_at(parser, at)->sibling) {
        count++;
    }
    if (count == 1) {
        grk_yose_expect(parser, "or");
    }
    parser->last = word;
    grk_yose_need_choices(parser, count);
    return effect;
}

static struct yose_node *read_if(struct yose_parser *parser) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_IF);
    effect->test = link_to(parser, grk_yose_read_condition(parser));
    grk_yose_expect(parser, "then");
    effect->body = link_to(parser, read_block(parser));
    if (grk_yose_accept(parser, "else|otherwise")) {
        effect->otherwise = link_to(parser, read_block(parser));
    }
    return effect;
}

static struct yose_node *read_nested_effect(struct yose_parser *parser);

static struct yose_node *read_effect_of(struct yose_parser *parser, uint8_t side) {
    uint8_t actor = parser->context.actor;
    parser->context.actor = side;
    struct yose_node *effect = read_nested_effect(parser);
    parser->context.actor = actor;
    return effect;
}

/* NULL if there is none. */
static struct yose_node *accept_compound_effect(struct yose_parser *parser) {
    if (grk_yose_accept(parser, "(")) {
        struct yose_node *group = grk_yose_new_node(parser, YOSE_DO_GROUP);
        group->body = link_to(parser, grk_yose_read_bracketed(parser, grk_yose_read_effects));
        return group;
    }
    if (grk_yose_accept(parser, "if")) {
        return read_if(parser);
    }
    if (grk_yose_accept(parser, "may")) {
        grk_yose_need_choices(parser, 1);
        return grk_yose_make_optional(parser, read_block(parser));
    }
    if (grk_yose_accept(parser, "either")) {
        return read_either(parser);
    }
    if (grk_yose_accept(parser, "you")) {
        return read_effect_of(parser, YOSE_OWNER);
    }
    return grk_yose_accept(parser, "they|opponent") ? read_effect_of(parser, YOSE_OPPONENT) : NULL;
}

static struct yose_node *read_effect(struct yose_parser *parser) {
    /* Cards come first, since "take" and "give" are for coins only if no cards follow. */
    static yose_part_reader *const readers[] = {grk_yose_accept_card_verb,
                                                grk_yose_accept_wealth_verb,
                                                grk_yose_accept_other_verb, accept_compound_effect};
    if (grk_yose_is_at_digit(parser) ||
        grk_yose_is_at(parser, "coin* equal|point* equal|that many")) {
        return grk_yose_read_gain(parser);
    }
    for (int i = 0; i < GRK_COUNT(readers); i++) {
        struct yose_node *effect = readers[i](parser);
        if (effect) {
            return effect;
        }
    }
    if (grk_yose_accept(parser, "else|otherwise")) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("this follows 'if ... then ...', with no comma between",
                                      "if ... then ... のあとに、コンマを入れずに続けます"));
    }
    if (grk_yose_is_at_own_word(parser) && grk_word_is(parser->last, "and")) {
        grk_yose_refuse_joined_words(parser);
    }
    grk_yose_refuse_next(parser, GRK_BOTH("an effect such as '1 point' or 'take 2'",
                                          "1 point や take 2 のような効果"));
    return parser->deck->nodes;
}

static struct yose_node *read_nested_effect(struct yose_parser *parser) {
    return grk_yose_read_nested(parser, read_effect);
}

/* "pay 3 and 1 point" is plain enough, but "lose 1 point and 2 coins" is not. */
static bool could_share_its_verb(const struct yose_parser *parser, const struct yose_node *effect) {
    return moves_wealth(effect) && effect->from != YOSE_BANK &&
           (!effect->is_cost || parser->names_unit);
}

/* A reader would carry the subject or the verb of one effect over to the next. We do not, so the
 * next must have its own. */
static void check_joint(struct yose_parser *parser, struct yose_node *before) {
    if (grk_word_is(parser->last, "to")) {
        before->is_cost |= moves_cards(before);
        if (!before->is_cost) {
            grk_yose_refuse_last(
                parser, GORAKU_ERROR_DECK,
                GRK_BOTH("this follows a cost, as in 'pay 2 to gain 1 point'",
                         "pay 2 to gain 1 point のように、支払いのあとに書きます"));
        }
    }
    if (before->side != parser->context.actor && !grk_yose_is_at(parser, "you|they|opponent")) {
        grk_yose_refuse_here(parser, GRK_BOTH("say who does this: put 'you' or 'they' before it",
                                              "誰が行うか、前に you か they を書いてください"));
    } else if (grk_yose_is_at_digit(parser) && could_share_its_verb(parser, before)) {
        grk_yose_refuse_here(
            parser, GRK_BOTH("give this a verb of its own, such as 'gain', 'lose' or 'pay'",
                             "gain、lose、pay などの動詞を、ここにも書いてください"));
    }
}

static struct yose_node *read_joined_effect(struct yose_parser *parser) {
    struct yose_node *before = take_part_before(parser);
    if (before) {
        check_joint(parser, before);
    }
    return read_nested_effect(parser);
}

struct yose_node *grk_yose_read_effects(struct yose_parser *parser) {
    return grk_yose_read_series(parser, read_joined_effect, "and|to");
}

static struct yose_node *read_one_cost(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    take_part_before(parser);
    bool is_payment =
        grk_yose_is_at_digit(parser) || grk_yose_is_at(parser, "all") ||
        (parser->format == 1 && !grk_yose_is_at(parser, "pay|discard|give|choose|either"));
    struct yose_node *cost =
        is_payment ? grk_yose_read_payment(parser) : read_nested_effect(parser);
    if (!cost->is_cost && !moves_cards(cost) && parser->code == 0) {
        parser->rest = start;
        parser->tried_at.line = 0;
        grk_yose_refuse_next(parser, GRK_BOTH("a cost such as '2 coins' or 'discard this'",
                                              "2 coins や discard this のような支払い"));
    }
    const struct yose_card *card = &parser->deck->cards[parser->context.card];
    if (parser->context.is_show && !card->stays && moves_cards(cost) &&
        cost->cards.which == YOSE_THIS) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("a show discards its own card already",
                                      "興行した札は、書かなくても捨て札になります"));
    }
    cost->is_cost = true;
    const struct yose_node *amount = node_at(parser, cost->amount);
    bool is_free =
        is_payment && cost->amount && amount->kind == YOSE_AMOUNT_NUMBER && amount->number == 0;
    return is_free ? parser->deck->nodes : cost;
}

struct yose_node *grk_yose_read_cost(struct yose_parser *parser) {
    return grk_yose_read_series(parser, read_one_cost, "and");
}
