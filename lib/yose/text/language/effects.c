/* Reading effects and costs, passives, and the moments of triggers. */
#include "yose/text/language/parser.h"

/* ---- Coins and points ---- */

/* "to you" or "to them", for whoever is acting. */
static bool accept_receiver(struct yose_parser *parser) {
    if (parser->next.keyword != KW_TO) {
        return false;
    }
    struct yose_token receiver = grk_yose_token_after(parser, &parser->next);
    int keyword = keyword_unless_own(&receiver);
    return (keyword == KW_YOU || keyword == KW_THEM) && grk_yose_take_keyword(parser) &&
           grk_yose_accept_other_player(parser, parser->context.actor);
}

static void read_card_of_coins(struct yose_parser *parser, struct yose_node *effect) {
    effect->cards.which = grk_yose_read_coin_place(parser);
    if (effect->kind == YOSE_DO_MOVE_POINTS) {
        grk_yose_refuse_last(
            parser, GRK_BOTH("only coins can lie on a card", "札の上に置けるのは銭だけです"));
    } else if (effect->is_cost && effect->cards.which == YOSE_MATCHING) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("a payment goes onto one card", "払う先は1枚の札です"));
    }
}

/* What follows the quantity may bring a card or the other player into it. */
static void read_purses(struct yose_parser *parser, int verb, bool names_other,
                        struct yose_node *effect) {
    uint8_t own = purse_of_side(effect->side);
    uint8_t other = purse_of_side(other_side(effect->side));
    effect->from = effect->to = YOSE_BANK;
    switch (verb) {
    case KW_LOSE:
        effect->from = own;
        break;
    case KW_TAKE:
        effect->to = own;
        effect->from =
            grk_yose_accept(parser, KW_FROM) && !grk_yose_accept_other_player(parser, effect->side)
                ? YOSE_ON_CARDS
                : other;
        break;
    case KW_GIVE:
    case KW_PAY:
        effect->from = own;
        if (accept_receiver(parser) || names_other || verb == KW_GIVE) {
            effect->to = other;
        } else if (grk_yose_accept(parser, KW_ONTO)) {
            effect->to = YOSE_ON_CARDS;
        }
        break;
    case KW_PUT:
        grk_yose_expect(parser, KW_ON);
        effect->to = YOSE_ON_CARDS;
        break;
    case KW_RETURN:
        grk_yose_expect(parser, KW_FROM);
        effect->from = YOSE_ON_CARDS;
        break;
    default:
        effect->to = own;
    }
}

static struct yose_node *read_wealth(struct yose_parser *parser, int verb) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_MOVE_COINS);
    effect->is_cost = verb == KW_PAY;
    bool names_other = effect->is_cost && grk_yose_accept_other_player(parser, effect->side);
    grk_yose_read_quantity(parser, verb == KW_GAIN || verb == KW_LOSE, effect);
    if (!effect->amount && (verb == KW_GAIN || verb == KW_PUT)) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("the bank has no end: give a number in place of 'all'",
                                      "質屋には限りがありません。all ではなく数を書いてください"));
    }
    read_purses(parser, verb, names_other, effect);
    if (effect->from == YOSE_ON_CARDS || effect->to == YOSE_ON_CARDS) {
        read_card_of_coins(parser, effect);
    }
    parser->context.has_that_many |= effect->from != YOSE_BANK;
    return effect;
}

/* ---- Cards ---- */

/* Returns whether a number was given. */
static bool read_how_many(struct yose_parser *parser, struct yose_node *effect) {
    const char *what = GRK_BOTH("cards", "枚数");
    effect->number = 1;
    if (grk_yose_accept_article(parser)) {
        return true;
    }
    switch (keyword_unless_own(&parser->next)) {
    case KW_UP:
        grk_yose_take_keyword(parser);
        grk_yose_expect(parser, KW_TO);
        effect->quantity = YOSE_AS_MANY_AS_WISHED;
        effect->number = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, what);
        return true;
    case KW_NUMBER:
        effect->number = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, what);
        return true;
    case KW_ANY:
        grk_yose_take_keyword(parser);
        grk_yose_expect(parser, KW_NUMBER_WORD);
        grk_yose_expect(parser, KW_OF);
        effect->quantity = YOSE_AS_MANY_AS_WISHED;
        effect->number = YOSE_MAX_CARDS;
        return true;
    case KW_ALL:
        grk_yose_take_keyword(parser);
        effect->quantity = YOSE_ALL;
        return true;
    default:
        return false;
    }
}

/* "take" and "give" are for cards if cards follow, after any number. */
static bool is_at_cards_to_move(const struct yose_parser *parser) {
    const struct yose_token *next = &parser->next;
    bool has_number = next->keyword == KW_NUMBER || keyword_unless_own(next) == KW_ALL;
    return grk_yose_one_card_at(parser) != YOSE_MATCHING || grk_yose_is_at_article(parser) ||
           next->keyword == KW_UP || next->keyword == KW_ANY ||
           grk_yose_starts_cards(parser, has_number ? grk_yose_token_after(parser, next) : *next);
}

static void read_described_cards(struct yose_parser *parser, struct yose_node *effect) {
    int kind = effect->kind;
    int own = troupe_of(effect->side);
    int other = troupe_of(other_side(effect->side));
    bool has_number = read_how_many(parser, effect);
    int usual_place = kind == YOSE_DO_TAKE ? other : own;
    grk_yose_read_cards(parser, kind == YOSE_DO_HIRE ? YOSE_IN_ROW : usual_place, effect);
    typed_of(parser, effect)->is_bare_plural &= !has_number;
    parser->context.has_that_many |= moves_cards(effect);

    int place = effect->cards.place;
    bool is_there = kind == YOSE_DO_DISCARD ? place == YOSE_IN_DISCARDS || place == YOSE_IN_REVEALED
                                            : place == (kind == YOSE_DO_GIVE ? other : own);
    if (place == YOSE_IN_DECK || place == YOSE_IN_BOTH_TROUPES) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("cards there can be counted, but not chosen or moved",
                                      "そこの札は数えられますが、選んだり動かしたりはできません"));
    } else if (moves_cards(effect) && is_there) {
        grk_yose_refuse_last(parser, GRK_BOTH("those cards are already where this would put them",
                                              "その札は、動かす先にすでにあります"));
    }
}

static void read_cards_meant(struct yose_parser *parser, struct grk_substring verb,
                             struct yose_node *effect) {
    uint32_t start = offset_of(parser, parser->next.start.at);
    if (!parser->next.word && grk_yose_one_card_at(parser) != YOSE_MATCHING) {
        effect->cards.which = grk_yose_read_one_card(parser);
    } else {
        read_described_cards(parser, effect);
    }
    typed_of(parser, effect)->object =
        (struct yose_extent){start, offset_of(parser, parser->last.end)};
    if (asks_for_a_card(effect)) {
        grk_yose_need_choices(parser, verb, parser->deck->kinds);
    }
    parser->context.has_it |= effect->cards.which != YOSE_THIS;
}

/* A trigger that empties the row may have to ask before the next Refill. */
static void allow_for_refills(struct yose_parser *parser, struct grk_substring verb) {
    if (parser->context.moment != YOSE_NO_MOMENT) {
        grk_yose_need_choices(parser, verb, 1);
    }
}

static struct yose_node *read_card_move(struct yose_parser *parser, struct grk_substring verb,
                                        int kind) {
    struct yose_node *effect = grk_yose_new_node(parser, kind);
    allow_for_refills(parser, verb);
    read_cards_meant(parser, verb, effect);
    if (kind == YOSE_DO_GIVE) {
        accept_receiver(parser);
    } else if (kind == YOSE_DO_HIRE && grk_yose_accept(parser, KW_FOR)) {
        if (grk_yose_accept(parser, KW_FREE) || grk_yose_accept(parser, KW_NOTHING)) {
            effect->reduction = YOSE_FREE_OF_CHARGE;
            return effect;
        }
        effect->reduction = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, "'for'");
        grk_yose_accept(parser, KW_COIN);
        grk_yose_expect(parser, KW_LESS);
    }
    return effect;
}

static struct yose_node *read_choosing(struct yose_parser *parser, struct grk_substring verb) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_CHOOSE_CARD);
    effect->is_cost = true;
    if (!parser->next.word && grk_yose_is_at_pair(parser, KW_NUMBER, KW_TO)) {
        effect->kind = YOSE_DO_CHOOSE_NUMBER;
        effect->lowest = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, "'choose'");
        grk_yose_expect(parser, KW_TO);
        effect->highest = grk_yose_read_number(parser, effect->lowest, YOSE_MAX_NUMBER, "'to'");
        grk_yose_need_choices(parser, parser->last, effect->highest);
        parser->context.has_that_many = true;
        return effect;
    }
    struct grk_substring cards = parser->next.text;
    read_cards_meant(parser, verb, effect);
    if (effect->cards.which == YOSE_THIS || effect->quantity != YOSE_EXACTLY ||
        effect->number > 1) {
        grk_yose_refuse_words(parser, cards, GORAKU_ERROR_DECK,
                              GRK_BOTH("'choose' picks one card, other than this one",
                                       "選べるのは、この札以外の1枚です"));
    }
    return effect;
}

static uint8_t read_row_card(struct yose_parser *parser) {
    uint8_t which = grk_yose_read_one_card(parser);
    if (which == YOSE_THIS || which == YOSE_TOP_DISCARD) {
        grk_yose_refuse_last(parser, GRK_BOTH("only cards in the row can be swapped",
                                              "入れ替えられるのは場の札だけです"));
    }
    return which;
}

static struct yose_node *read_swapping(struct yose_parser *parser) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_SWAP);
    effect->swapped[0] = YOSE_OUTERMOST;
    effect->swapped[1] = YOSE_SECOND;
    if (grk_yose_one_card_at(parser) != YOSE_MATCHING) {
        effect->swapped[0] = read_row_card(parser);
        grk_yose_expect(parser, KW_WITH);
        effect->swapped[1] = read_row_card(parser);
    }
    return effect;
}

static struct yose_node *read_revealing(struct yose_parser *parser) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_REVEAL);
    grk_yose_need_choices(parser, parser->last, 1);
    effect->number = grk_yose_read_number(parser, 1, YOSE_ROW, "'reveal'");
    if (!grk_yose_accept(parser, KW_CARD)) {
        grk_yose_accept(parser, KW_CARDS);
    }
    parser->context.has_it = parser->context.has_that_many = true;
    return effect;
}

static struct yose_node *read_copying(struct yose_parser *parser) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_COPY);
    if (effect->side != YOSE_OWNER) {
        grk_yose_refuse_last(parser, GRK_BOTH("only the card's owner can copy a show",
                                              "興行をまねられるのは、札の持ち主だけです"));
    }
    allow_for_refills(parser, parser->last);
    effect->cards.which = grk_yose_read_one_card(parser);
    effect->is_cost = true;
    return effect;
}

static struct yose_node *read_cancelling(struct yose_parser *parser) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_CANCEL);
    effect->moment = (uint8_t)parser->context.moment;
    if (!can_be_cancelled(effect->moment)) {
        grk_yose_refuse_last(
            parser,
            GRK_BOTH("only a trigger on 'would show', 'would discard' or 'would part with' can",
                     "取り消せるのは would show、would discard、would part with の誘発だけです"));
    }
    return effect;
}

/* ---- Effects that hold others ---- */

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
    if (first->kind == YOSE_DO_GROUP && !first->sibling) {
        first = node_at(parser, first->body);
        typed_of(parser, first)->is_bracketed = true;
    }
    return first;
}

struct yose_node *grk_yose_make_optional(struct yose_parser *parser, struct yose_node *first) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_MAY);
    effect->body = offered_list(parser, first);
    return effect;
}

static struct yose_node *read_option(struct yose_parser *parser) {
    struct yose_node *option = grk_yose_new_node(parser, YOSE_DO_GROUP);
    option->body = offered_list(parser, read_block(parser));
    return option;
}

static struct yose_node *read_either(struct yose_parser *parser, struct grk_substring word) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_EITHER);
    effect->body = link_to(parser, grk_yose_read_series(parser, read_option, KW_OR, KW_OR, NULL));
    effect->is_cost = true;
    int count = 0;
    for (int at = effect->body; at && parser->code == 0; at = node_at(parser, at)->sibling) {
        count++;
    }
    if (count == 1) {
        grk_yose_expect(parser, KW_OR);
    }
    grk_yose_need_choices(parser, word, count);
    return effect;
}

static struct yose_node *read_if(struct yose_parser *parser) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_IF);
    effect->test = link_to(parser, grk_yose_read_part(parser, grk_yose_read_condition));
    grk_yose_expect(parser, KW_THEN);
    effect->body = link_to(parser, read_block(parser));
    if (grk_yose_accept(parser, KW_ELSE)) {
        effect->otherwise = link_to(parser, read_block(parser));
    }
    return effect;
}

/* ---- Any effect ---- */

static struct yose_node *read_effect(struct yose_parser *parser);

/* What follows the first word of an effect. */
static struct yose_node *read_after_verb(struct yose_parser *parser, int keyword) {
    struct grk_substring verb = parser->last;
    struct yose_node *effect = NULL;
    switch (keyword) {
    case KW_DISCARD:
    case KW_DISCARDS:
        return read_card_move(parser, verb, YOSE_DO_DISCARD);
    case KW_HIRE:
        return read_card_move(parser, verb, YOSE_DO_HIRE);
    case KW_TAKE:
        return is_at_cards_to_move(parser) ? read_card_move(parser, verb, YOSE_DO_TAKE)
                                           : read_wealth(parser, keyword);
    case KW_GIVE:
        grk_yose_accept_other_player(parser, parser->context.actor);
        return is_at_cards_to_move(parser) ? read_card_move(parser, verb, YOSE_DO_GIVE)
                                           : read_wealth(parser, keyword);
    case KW_SCORE:
        return read_wealth(parser, KW_GAIN);
    case KW_NOTHING:
        return grk_yose_new_node(parser, YOSE_DO_NOTHING);
    case KW_SWAP:
        return read_swapping(parser);
    case KW_REVEAL:
        return read_revealing(parser);
    case KW_CHOOSE:
        return read_choosing(parser, verb);
    case KW_COPY:
        return read_copying(parser);
    case KW_REST:
        effect = grk_yose_new_node(parser, YOSE_DO_REST);
        effect->cards.which = grk_yose_read_one_card(parser);
        return effect;
    case KW_ACT:
        grk_yose_expect(parser, KW_AGAIN);
        return grk_yose_new_node(parser, YOSE_DO_ACT_AGAIN);
    case KW_CANCEL:
        return read_cancelling(parser);
    case KW_OPEN:
        effect = grk_yose_new_node(parser, YOSE_DO_GROUP);
        effect->body = link_to(parser, grk_yose_read_list(parser, grk_yose_read_effects, KW_CLOSE));
        return effect;
    case KW_IF:
        return read_if(parser);
    case KW_MAY:
        grk_yose_need_choices(parser, verb, 1);
        return grk_yose_make_optional(parser, read_block(parser));
    case KW_EITHER:
        return read_either(parser, verb);
    case KW_YOU:
    case KW_THEY:
    case KW_OPPONENT:
        return grk_yose_read_as(parser, keyword == KW_YOU ? YOSE_OWNER : YOSE_OPPONENT,
                                read_effect);
    default:
        return read_wealth(parser, keyword);
    }
}

static struct yose_node *read_effect(struct yose_parser *parser) {
    int keyword = parser->next.keyword;
    if (keyword == KW_NUMBER || grk_yose_is_at_pair(parser, KW_COIN, KW_EQUAL) ||
        grk_yose_is_at_pair(parser, KW_POINT, KW_EQUAL) ||
        grk_yose_is_at_pair(parser, KW_THAT, KW_MANY)) {
        return read_wealth(parser, KW_GAIN);
    }
    if (grk_yose_is_used(keyword, AS_EFFECT) || keyword == KW_OPEN || keyword == KW_DISCARDS) {
        return read_after_verb(parser, grk_yose_take_keyword(parser));
    }
    if (parser->next.word && parser->last_keyword == KW_AND) {
        grk_yose_refuse_words(parser, parser->next.text, GORAKU_ERROR_DECK,
                              GRK_BOTH("ids and tags are joined with 'or', not 'and'",
                                       "ID やタグは、and ではなく or でつなぎます"));
    }
    grk_yose_refuse_next(
        parser, AS_EFFECT,
        GRK_BOTH("an effect such as '1 point' or 'take 2'", "1 point や take 2 のような効果"));
    return parser->deck->nodes;
}

static struct yose_node *read_nested_effect(struct yose_parser *parser) {
    return grk_yose_read_nested(parser, read_effect);
}

/* A reader would carry the subject or the verb of one effect over to the next. We do not, so the
 * next must have its own. "pay 3 and 1 point" is plain enough, but "lose 1 point and 2 coins" is
 * not. */
static void check_joined_effect(struct yose_parser *parser, struct yose_node *before,
                                struct yose_node *effect, struct grk_substring word) {
    const struct yose_typed *typed = typed_of(parser, effect);
    before->is_cost |= typed->joint == KW_TO && moves_cards(before);
    const char *why = NULL;
    if (typed->joint == KW_TO && !before->is_cost) {
        why = GRK_BOTH("the 'to' before this follows a cost, as in 'pay 2 to gain 1 point'",
                       "この前の to は、pay 2 to gain 1 point のように支払いのあとに書きます");
    } else if (before->side != parser->context.actor && !has_subject(typed)) {
        why = GRK_BOTH("say who does this: put 'you' or 'they' before it",
                       "誰が行うか、前に you か they を書いてください");
    } else if (typed->opening == KW_NUMBER && moves_wealth(before) && before->from != YOSE_BANK &&
               (!before->is_cost || typed_of(parser, before)->names_unit)) {
        why = GRK_BOTH("give this a verb of its own, such as 'gain', 'lose' or 'pay'",
                       "gain、lose、pay などの動詞を、ここにも書いてください");
    }
    if (why) {
        grk_yose_refuse_words(parser, word, GORAKU_ERROR_DECK, why);
    }
}

struct yose_node *grk_yose_read_effects(struct yose_parser *parser) {
    return grk_yose_read_series(parser, read_nested_effect, KW_AND, KW_TO, check_joined_effect);
}

static struct yose_node *read_cost(struct yose_parser *parser) {
    struct grk_substring start = parser->next.start;
    bool is_payment = parser->next.keyword == KW_NUMBER || parser->next.keyword == KW_ALL;
    struct yose_node *cost = is_payment ? read_wealth(parser, KW_PAY) : read_nested_effect(parser);
    const struct yose_node *amount = node_at(parser, cost->amount);
    if (!cost->is_cost && !moves_cards(cost) && parser->code == 0) {
        grk_yose_start_on(parser, start);
        grk_yose_refuse_next(parser, 0,
                             GRK_BOTH("a cost such as '2 coins' or 'discard this'",
                                      "2 coins や discard this のような支払い"));
    }
    if (parser->context.is_show && !parser->deck->cards[parser->context.card].stays &&
        moves_cards(cost) && cost->cards.which == YOSE_THIS) {
        grk_yose_refuse_last(parser, GRK_BOTH("a show discards its own card already",
                                              "興行した札は、書かなくても捨て札になります"));
    }
    cost->is_cost = true;
    bool is_free =
        is_payment && cost->amount && amount->kind == YOSE_AMOUNT_NUMBER && amount->number == 0;
    return is_free ? parser->deck->nodes : cost;
}

struct yose_node *grk_yose_read_costs(struct yose_parser *parser) {
    return grk_yose_read_series(parser, read_cost, KW_AND, KW_AND, NULL);
}

/* ---- Passives ---- */

static struct yose_node *read_counts_as(struct yose_parser *parser) {
    struct yose_node *passive = grk_yose_new_node(parser, YOSE_COUNTS_AS);
    struct yose_deck *deck = parser->deck;
    grk_yose_expect(parser, KW_AS);
    do {
        int word = grk_yose_accept_own_word(parser);
        if (word == YOSE_WORD_NONE) {
            grk_yose_refuse_next(parser, AS_CARDS, GRK_BOTH("an id or a tag", "ID かタグ"));
        } else if (passive->cards.word_count == YOSE_MAX_ALTERNATIVES) {
            grk_yose_refuse_limit(parser, parser->last,
                                  GRK_PHRASE("'counts as' joins at most %d ids or tags",
                                             "counts as でつなげる ID やタグは%dつまでです"),
                                  YOSE_MAX_ALTERNATIVES);
        } else {
            passive->cards.words[passive->cards.word_count++] = (uint8_t)word;
            deck->words[word].counting_as |= deck->cards[parser->context.card].copies;
        }
    } while (grk_yose_accept(parser, KW_AND));
    return passive;
}

static struct yose_node *read_change(struct yose_parser *parser, int kind) {
    struct yose_node *passive = grk_yose_new_node(parser, kind);
    grk_yose_take_keyword(parser);
    uint8_t number =
        grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("a passive", "常時の効果"));
    grk_yose_describe_all_cards(parser, &passive->cards);
    if (kind == YOSE_RAISE_MORE) {
        passive->kind = grk_yose_accept(parser, KW_LESS) ? YOSE_RAISE_LESS : YOSE_RAISE_MORE;
    } else if (grk_yose_starts_cards(parser, parser->next) || parser->next.keyword == KW_NONE) {
        grk_yose_read_description(parser, &passive->cards);
    } else if (kind != YOSE_BONUS && passive->side == YOSE_OWNER &&
               grk_yose_accept(parser, KW_THIS)) {
        passive->cards.which = YOSE_THIS;
    }
    if (grk_yose_accept(parser, KW_AND)) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("join passives with a comma, and ids or tags with 'or'",
                                      "効果はコンマで、ID やタグは or でつなぎます"));
    }
    parser->unit = kind == YOSE_BONUS ? YOSE_IN_POINTS : YOSE_IN_COINS;
    passive->amount = link_to(parser, grk_yose_read_amount_after(parser, number));
    parser->unit = YOSE_NO_UNIT;
    return passive;
}

static struct yose_node *read_any_change(struct yose_parser *parser) {
    if (grk_yose_accept(parser, KW_THEY) || grk_yose_accept(parser, KW_OPPONENT)) {
        parser->context.actor = YOSE_OPPONENT;
    } else {
        grk_yose_accept(parser, KW_YOU);
    }
    switch (parser->next.keyword) {
    case KW_DISCOUNT:
        return read_change(parser, YOSE_DISCOUNT);
    case KW_SURCHARGE:
        return read_change(parser, YOSE_SURCHARGE);
    case KW_RAISE:
        return read_change(parser, YOSE_RAISE_MORE);
    case KW_BONUS:
        return read_change(parser, YOSE_BONUS);
    default:
        grk_yose_refuse_next(parser, AS_PASSIVE,
                             GRK_BOTH("a passive such as 'discount 1', 'raise 1' or 'bonus 1'",
                                      "discount 1、raise 1、bonus 1 のような常時の効果"));
        return parser->deck->nodes;
    }
}

/* `it` is the card that is being hired, raised on or shown. */
struct yose_node *grk_yose_read_passive(struct yose_parser *parser) {
    parser->context.has_it = true;
    parser->context.actor = YOSE_OWNER;
    if (grk_yose_accept(parser, KW_COUNT)) {
        return read_counts_as(parser);
    }
    uint16_t test = 0;
    if (grk_yose_accept(parser, KW_IF)) {
        test = link_to(parser, grk_yose_read_part(parser, grk_yose_read_condition));
        grk_yose_expect(parser, KW_THEN);
    }
    uint32_t start = offset_of(parser, parser->next.start.at);
    bool is_own = parser->next.keyword == KW_YOU;
    struct yose_node *passive = read_any_change(parser);
    passive->condition = test;
    typed_of(parser, passive)->object =
        (struct yose_extent){start, offset_of(parser, parser->last.end)};
    typed_of(parser, passive)->says_you = is_own;
    return passive;
}

/* ---- Moments ---- */

static uint8_t read_moment_words(struct yose_parser *parser, bool has_player) {
    static const uint8_t spellings[][4] = {{YOSE_ON_HIRE, KW_HIRE},
                                           {YOSE_ON_RAISE, KW_RAISE, KW_ON},
                                           {YOSE_ON_RAISE, KW_RAISE},
                                           {YOSE_ON_SHOW, KW_SHOW},
                                           {YOSE_ON_USE, KW_USE},
                                           {YOSE_ON_DISCARD, KW_DISCARD},
                                           {YOSE_ON_DISCARD, KW_DISCARDS},
                                           {YOSE_ON_PARTING, KW_PART, KW_WITH},
                                           {YOSE_BEFORE_SHOW, KW_WOULD, KW_SHOW},
                                           {YOSE_BEFORE_DISCARD, KW_WOULD, KW_DISCARD},
                                           {YOSE_BEFORE_PARTING, KW_WOULD, KW_PART, KW_WITH},
                                           {YOSE_BEFORE_WIN, KW_WOULD, KW_WIN},
                                           {YOSE_ON_SCORE, KW_SCORE},
                                           {YOSE_ON_ACTION, KW_ACT},
                                           {YOSE_ON_TURN, KW_BEGIN, KW_A, KW_TURN},
                                           {YOSE_ON_REFILL, KW_REFILL},
                                           {YOSE_ON_ROUND, KW_ROUND, KW_BEGIN},
                                           {YOSE_ON_MAIN_SHOW, KW_MAIN_SHOW, KW_BEGIN},
                                           {YOSE_ON_MAIN_SHOW, KW_MAIN, KW_SHOW, KW_BEGIN},
                                           {YOSE_ON_MAIN_SHOW_END, KW_MAIN_SHOW, KW_END},
                                           {YOSE_ON_MAIN_SHOW_END, KW_MAIN, KW_SHOW, KW_END},
                                           {YOSE_ON_GAME_END, KW_GAME, KW_END}};
    /* If none fits, the fault is where the longest broke off. */
    int longest = 0;
    int moment = YOSE_NO_MOMENT;
    for (int i = 0; i < GRK_COUNT(spellings) && moment == YOSE_NO_MOMENT; i++) {
        const uint8_t *keywords = &spellings[i][1];
        int length = 0;
        for (struct yose_token token = parser->next;
             moment_has_player(spellings[i][0]) == has_player && length < 3 && keywords[length] &&
             token.keyword == keywords[length];
             token = grk_yose_token_after(parser, &token)) {
            length++;
        }
        moment = length == 3 || !keywords[length] ? spellings[i][0] : YOSE_NO_MOMENT;
        longest = moment || length > longest ? length : longest;
    }
    while (longest-- > 0) {
        grk_yose_take_keyword(parser);
    }
    if (moment == YOSE_NO_MOMENT) {
        grk_yose_refuse_next(parser, AS_MOMENT,
                             has_player ? GRK_BOTH("a deed such as 'hire', 'show' or 'would win'",
                                                   "hire、show、would win のような行い")
                                        : GRK_BOTH("a moment such as 'you hire' or 'game ends'",
                                                   "you hire や game ends のようなきっかけ"));
    }
    return (uint8_t)moment;
}

static void read_cards_concerned(struct yose_parser *parser, struct yose_trigger *trigger) {
    struct yose_cards *cards = &trigger->cards;
    if (keyword_unless_own(&parser->next) == KW_THIS) {
        cards->which = grk_yose_read_one_card(parser);
    } else if (parser->next.keyword != KW_LINE_END && parser->next.keyword != KW_COMMA) {
        grk_yose_accept_article(parser);
        grk_yose_read_description(parser, cards);
        cards->includes_this = grk_yose_accept_pair(parser, KW_INCLUDING, KW_THIS);
    }
    if (trigger->side == YOSE_OPPONENT && (cards->which == YOSE_THIS || cards->includes_this)) {
        grk_yose_refuse_last(parser, GRK_BOTH("whoever does that with this card is 'you'",
                                              "この札でそれを行う人は you です"));
    }
}

void grk_yose_read_moment(struct yose_parser *parser, struct yose_trigger *trigger) {
    bool has_player = true;
    if (grk_yose_accept(parser, KW_THEY) || grk_yose_accept(parser, KW_OPPONENT)) {
        trigger->side = YOSE_OPPONENT;
    } else if (!grk_yose_accept(parser, KW_YOU)) {
        trigger->side = YOSE_EITHER_SIDE;
        has_player = grk_yose_accept(parser, KW_ANYONE);
    }
    trigger->moment = read_moment_words(parser, has_player);
    grk_yose_describe_all_cards(parser, &trigger->cards);
    if (moment_has_card(trigger->moment)) {
        read_cards_concerned(parser, trigger);
    }
    while (grk_yose_accept(parser, KW_COMMA)) {
    }
    if (parser->next.keyword != KW_LINE_END) {
        grk_yose_refuse_next(parser, AS_JOINT, GRK_BOTH("the end of the line", "行の終わり"));
    }
}
