/* What happens. */
#include "yose/text/language/grammar.h"

#include <string.h>

/* Purses as a verb sees them. */
enum party { THE_DOER, THE_OTHER, THE_BANK, A_CARD };

/* Verbs for coins and points. In their phrases, $q is the quantity, $o the other player, $c the
 * card, and $v the s of "your opponent gains". Only coins can lie on a card. */
static const struct wealth_verb {
    const char *spelling;
    enum party from, to;
    bool is_cost;
    const char *card_joint; /* before the card that the coins lie on */
    struct grk_phrase words;
} wealth_verbs[] = {
    {"gain*|score*", THE_BANK, THE_DOER, false, NULL, {"gain$v $q", "$qを得る"}},
    {"lose*", THE_DOER, THE_BANK, false, NULL, {"lose$v $q", "$qを失う"}},
    {"take*", THE_OTHER, THE_DOER, false, NULL, {"take$v $q from $o", "$oから$qを奪う"}},
    {"give*", THE_DOER, THE_OTHER, false, NULL, {"give$v $o $q", "$oに$qを渡す"}},
    {NULL, THE_DOER, THE_OTHER, true, NULL, {"pay$v $o $q", "$oに$qを払う"}},
    {"pay*", THE_DOER, THE_BANK, true, NULL, {"pay$v $q", "$qを払う"}},
    {"put*",
     THE_BANK,
     A_CARD,
     false,
     "on",
     {"put$v $q from the bank on $c", "質屋から$cの上に$qを置く"}},
    {"return*",
     A_CARD,
     THE_BANK,
     false,
     "from",
     {"return$v $q from $c to the bank", "$cの上から$qを質屋に戻す"}},
    {NULL, A_CARD, THE_DOER, false, "from", {"take$v $q from $c", "$cの上から$qを取る"}},
    {NULL, THE_DOER, A_CARD, true, "onto", {"pay$v $q onto $c", "$qを払って$cの上に置く"}}};

enum {
    VERB_GAIN,
    VERB_LOSE,
    VERB_TAKE,
    VERB_GIVE,
    VERB_PAY_OTHER,
    VERB_PAY,
    VERB_TAKE_FROM_CARD = 8,
    VERB_PAY_ONTO
};

/* Verbs for cards, by their kind of effect from YOSE_DO_DISCARD on. $m is the cards moved. */
static const struct {
    const char *spelling;
    struct grk_phrase words;
} card_verbs[] = {{"discard*", {"discard$v $m", "$m捨てる"}},
                  {"take*", {"take$v $m", "$m一座に加える"}},
                  {"give*", {"give$v $o $m", "$m$oの一座に渡す"}},
                  {"hire*", {"hire$v $m at its price", "$m、費用を払って雇用する"}}};

/* The rest, but for those that hold other effects. */
static const struct {
    const char *spelling;
    struct grk_phrase words;
} other_verbs[YOSE_DO_GROUP] = {
    [YOSE_DO_NOTHING] = {"nothing", {"do$e nothing", "何もしない"}},
    [YOSE_DO_SWAP] = {"swap*", {"swap$v $f with $t", "$fと$tを入れ替える"}},
    [YOSE_DO_REVEAL] = {"reveal*",
                        {"reveal$v and discard$v the top $n card$s of the deck",
                         "山札の上から$n枚をめくって捨てる"}},
    [YOSE_DO_CHOOSE_CARD] = {"choose*", {"choose$v $m", "$m選ぶ"}},
    [YOSE_DO_CHOOSE_NUMBER] = {NULL, {"choose$v a number from $F to $T", "$Fから$Tまでの数を選ぶ"}},
    [YOSE_DO_COPY] = {"copy|copies",
                      {"perform$v the show of $c as if it were this card's",
                       "$cの興行を、この札のものとして行う"}},
    [YOSE_DO_REST] = {"rest*",
                      {"stop$v $c from showing again this round",
                       "このラウンドは$cを興行できなくする"}},
    [YOSE_DO_ACT_AGAIN] = {"act* again", {"take$v one more action", "もう1回行動する"}},
    [YOSE_DO_CANCEL] = {"cancel*", {"cancel$v that show", "その興行を取り消す"}}};

/* ---- Reading coins and points ---- */

static uint8_t purse_of(enum party party, int doer) {
    if (party == THE_DOER || party == THE_OTHER) {
        return (uint8_t)(doer ^ (party == THE_OTHER));
    }
    return party == THE_BANK ? YOSE_BANK : YOSE_ON_CARDS;
}

/* What follows the quantity may bring a card into it. */
static const struct wealth_verb *read_card_joint(struct yose_parser *parser, int verb) {
    if (verb == VERB_TAKE && grk_yose_accept(parser, "from")) {
        return &wealth_verbs[grk_yose_accept_other_player(parser, parser->context.actor)
                                 ? verb
                                 : VERB_TAKE_FROM_CARD];
    }
    if (verb == VERB_PAY && grk_yose_accept(parser, wealth_verbs[VERB_PAY_ONTO].card_joint)) {
        return &wealth_verbs[VERB_PAY_ONTO];
    }
    if (wealth_verbs[verb].card_joint) {
        grk_yose_expect(parser, wealth_verbs[verb].card_joint);
    }
    return &wealth_verbs[verb];
}

static void read_card_of_coins(struct yose_parser *parser, struct yose_node *effect) {
    effect->cards.which = grk_yose_read_coin_place(parser);
    if (effect->kind == YOSE_DO_MOVE_POINTS) {
        grk_yose_refuse_last(
            parser, GORAKU_ERROR_DECK,
            GRK_BOTH("only coins can lie on a card", "札の上に置けるのは銭だけです"));
    } else if (effect->is_cost && effect->cards.which == YOSE_MATCHING) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("a payment goes onto one card", "払う先は1枚の札です"));
    }
}

static struct yose_node *read_wealth(struct yose_parser *parser, int verb) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_MOVE_COINS);
    bool is_points = false;
    bool may_name_other = verb == VERB_GIVE || verb == VERB_PAY;
    if (may_name_other && grk_yose_accept_other_player(parser, effect->side) && verb == VERB_PAY) {
        verb = VERB_PAY_OTHER;
    }
    effect->first = link_to(parser, grk_yose_read_quantity(parser, verb <= VERB_LOSE, &is_points));
    if (!effect->first && wealth_verbs[verb].from == THE_BANK) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("the bank has no end: give a number in place of 'all'",
                                      "質屋には限りがありません。all ではなく数を書いてください"));
    }
    const struct wealth_verb *whole = read_card_joint(parser, verb);
    effect->kind = is_points ? YOSE_DO_MOVE_POINTS : YOSE_DO_MOVE_COINS;
    effect->from = purse_of(whole->from, effect->side);
    effect->to = purse_of(whole->to, effect->side);
    effect->is_cost = whole->is_cost;
    if (whole->card_joint) {
        read_card_of_coins(parser, effect);
    }
    parser->context.has_that_many |= whole->from != THE_BANK;
    return effect;
}

/* ---- Reading cards ---- */

static uint8_t read_card_count(struct yose_parser *parser) {
    return grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, GRK_BOTH("cards", "枚数"));
}

static void read_how_many(struct yose_parser *parser, struct yose_node *effect) {
    effect->number = 1;
    if (grk_yose_accept_article(parser) || grk_yose_is_at_own_word(parser)) {
        return;
    }
    if (grk_yose_is_at_digit(parser)) {
        effect->number = read_card_count(parser);
    } else if (grk_yose_accept(parser, "up to")) {
        effect->manner = YOSE_AS_MANY_AS_WISHED;
        effect->number = read_card_count(parser);
    } else if (grk_yose_accept(parser, "any number of")) {
        effect->manner = YOSE_AS_MANY_AS_WISHED;
        effect->number = YOSE_MAX_CARDS;
    } else if (grk_yose_accept(parser, "all")) {
        effect->manner = YOSE_ALL;
    }
}

/* "take" and "give" are for cards if cards follow, after any number. */
static bool is_at_cards_to_move(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    if (parser->format == 1) {
        return false;
    }
    bool is_certain = grk_yose_is_at_one_card(parser) || grk_yose_accept_article(parser) ||
                      grk_yose_accept(parser, "up to|any number of");
    if (!is_certain && grk_yose_is_at_digit(parser)) {
        grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("an amount", "量"));
    } else if (!is_certain && !grk_yose_is_at_own_word(parser)) {
        grk_yose_accept(parser, "all");
    }
    bool is_there = is_certain || grk_yose_is_at_cards(parser);
    parser->rest = start;
    return is_there;
}

static int usual_place_of(const struct yose_node *effect) {
    if (effect->kind == YOSE_DO_HIRE) {
        return YOSE_IN_ROW;
    }
    return effect->side ^ (effect->kind == YOSE_DO_TAKE);
}

static void check_source(struct yose_parser *parser, const struct yose_node *effect) {
    int place = effect->cards.place;
    bool is_discarded = place == YOSE_IN_DISCARDS || place == YOSE_IN_REVEALED;
    int goal = effect->side ^ (effect->kind == YOSE_DO_GIVE);
    if (place == YOSE_IN_DECK || place == YOSE_IN_BOTH_TROUPES) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("cards there can be counted, but not chosen or moved",
                                      "そこの札は数えられますが、選んだり動かしたりはできません"));
    } else if (moves_cards(effect) &&
               (effect->kind == YOSE_DO_DISCARD ? is_discarded : place == goal)) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("those cards are already where this would put them",
                                      "その札は、動かす先にすでにあります"));
    }
}

static void read_cards_meant(struct yose_parser *parser, struct yose_node *effect) {
    struct grk_span verb = parser->last;
    if (!grk_yose_is_at_own_word(parser)) {
        effect->cards.which = grk_yose_accept_one_card(parser);
    }
    if (effect->cards.which == YOSE_MATCHING) {
        read_how_many(parser, effect);
        grk_yose_read_cards(parser, grk_yose_accept_side(parser), usual_place_of(effect),
                            &effect->cards);
        check_source(parser, effect);
        parser->context.has_that_many |= moves_cards(effect);
    }
    if (asks_for_a_card(effect)) {
        parser->last = verb;
        grk_yose_need_choices(parser, parser->deck->kinds);
    }
    parser->context.has_it |= effect->cards.which != YOSE_THIS;
}

/* A trigger that empties the row may have to ask before the next Refill: see grk_yose_draw_cards.
 */
static void allow_for_refills(struct yose_parser *parser) {
    if (parser->context.moment != YOSE_NO_MOMENT) {
        grk_yose_need_choices(parser, 1);
    }
}

static struct yose_node *read_card_move(struct yose_parser *parser, int kind) {
    struct yose_node *effect = grk_yose_new_node(parser, kind);
    allow_for_refills(parser);
    read_cards_meant(parser, effect);
    return effect;
}

static bool is_at_range(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    if (!grk_yose_is_at_digit(parser) || grk_yose_is_at_own_word(parser)) {
        return false;
    }
    read_card_count(parser);
    bool is_range = grk_yose_is_at(parser, "to");
    parser->rest = start;
    return is_range;
}

static void read_choosing(struct yose_parser *parser, struct yose_node *effect) {
    effect->is_cost = true;
    if (is_at_range(parser)) {
        effect->kind = YOSE_DO_CHOOSE_NUMBER;
        effect->from = read_card_count(parser);
        grk_yose_expect(parser, "to");
        effect->to = grk_yose_read_number(parser, effect->from, YOSE_MAX_NUMBER, "'to'");
        grk_yose_need_choices(parser, effect->to);
        parser->context.has_that_many = true;
        return;
    }
    read_cards_meant(parser, effect);
    if (effect->cards.which == YOSE_THIS || effect->manner != YOSE_EXACTLY || effect->number > 1) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("this picks one card, other than this one",
                                      "選べるのは、この札以外の1枚です"));
    }
}

static uint8_t read_row_card(struct yose_parser *parser, uint8_t which) {
    if (which == YOSE_THIS || which == YOSE_TOP_DISCARD) {
        grk_yose_refuse_last(
            parser, GORAKU_ERROR_DECK,
            GRK_BOTH("only cards in the row can be swapped", "入れ替えられるのは場の札だけです"));
    }
    return which;
}

static void read_swapping(struct yose_parser *parser, struct yose_node *effect) {
    effect->from = read_row_card(parser, grk_yose_accept_one_card(parser));
    if (effect->from == YOSE_MATCHING) {
        effect->from = YOSE_OUTERMOST;
        effect->to = YOSE_SECOND;
        return;
    }
    grk_yose_expect(parser, "with");
    effect->to = read_row_card(parser, grk_yose_read_one_card(parser));
}

static struct yose_node *read_other_effect(struct yose_parser *parser, int kind) {
    struct yose_node *effect = grk_yose_new_node(parser, kind);
    if (kind == YOSE_DO_SWAP) {
        read_swapping(parser, effect);
    } else if (kind == YOSE_DO_CHOOSE_CARD) {
        read_choosing(parser, effect);
    } else if (kind == YOSE_DO_REVEAL) {
        grk_yose_need_choices(parser, 1);
        effect->number = grk_yose_read_number(parser, 1, YOSE_ROW, "'reveal'");
        grk_yose_accept(parser, "card*");
        parser->context.has_it = parser->context.has_that_many = true;
    } else if (kind == YOSE_DO_COPY) {
        allow_for_refills(parser);
        effect->cards.which = grk_yose_read_one_card(parser);
        effect->is_cost = true;
    } else if (kind == YOSE_DO_REST) {
        effect->cards.which = grk_yose_read_one_card(parser);
    } else if (kind == YOSE_DO_CANCEL && can_be_cancelled(parser->context.moment)) {
        effect->manner = (uint8_t)parser->context.moment;
    } else if (kind == YOSE_DO_CANCEL) {
        grk_yose_refuse_last(
            parser, GORAKU_ERROR_DECK,
            GRK_BOTH("only a trigger on 'would show', 'would discard' or 'would part with' can",
                     "取り消せるのは would show、would discard、would part with の誘発だけです"));
    }
    return effect;
}

/* ---- Reading effects that hold others ---- */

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
    return first->kind == YOSE_DO_GROUP && !first->sibling ? node_at(parser, first->second) : first;
}

struct yose_node *grk_yose_make_optional(struct yose_parser *parser, struct yose_node *first) {
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_MAY);
    effect->second = offered_list(parser, first);
    return effect;
}

static struct yose_node *read_option(struct yose_parser *parser) {
    struct yose_node *option = grk_yose_new_node(parser, YOSE_DO_GROUP);
    option->second = offered_list(parser, read_block(parser));
    return option;
}

static struct yose_node *read_either(struct yose_parser *parser) {
    struct grk_span word = parser->last;
    struct yose_node *effect = grk_yose_new_node(parser, YOSE_DO_EITHER);
    effect->second = link_to(parser, grk_yose_read_series(parser, read_option, "or"));
    effect->is_cost = true;
    int count = 0;
    for (int at = effect->second; at && parser->code == 0; at = node_at(parser, at)->sibling) {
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
    effect->first = link_to(parser, grk_yose_read_condition(parser));
    grk_yose_expect(parser, "then");
    effect->second = link_to(parser, read_block(parser));
    if (grk_yose_accept(parser, "else|otherwise")) {
        effect->third = link_to(parser, read_block(parser));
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
static struct yose_node *read_compound_effect(struct yose_parser *parser) {
    if (grk_yose_accept(parser, "(")) {
        struct yose_node *group = grk_yose_new_node(parser, YOSE_DO_GROUP);
        group->second = link_to(parser, grk_yose_read_bracketed(parser, grk_yose_read_effects));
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

/* Format 1 has "take" and "swap", and only in that spelling. */
static bool accept_verb(struct yose_parser *parser, const char *spelling) {
    if (!spelling) {
        return false;
    }
    if (strcmp(spelling, "take*") == 0 || strcmp(spelling, "swap*") == 0) {
        if (grk_yose_accept_plain(parser, *spelling == 't' ? "take" : "swap")) {
            return true;
        }
    }
    return grk_yose_accept(parser, spelling);
}

static struct yose_node *read_effect(struct yose_parser *parser) {
    if (grk_yose_is_at_digit(parser) ||
        grk_yose_is_at(parser, "coin* equal|point* equal|that many")) {
        return read_wealth(parser, VERB_GAIN);
    }
    for (int verb = 0; verb < GRK_COUNT(card_verbs); verb++) {
        struct grk_span start = parser->rest;
        int kind = YOSE_DO_DISCARD + verb;
        bool is_shared = kind == YOSE_DO_TAKE || kind == YOSE_DO_GIVE;
        if (accept_verb(parser, card_verbs[verb].spelling)) {
            struct grk_span word = parser->last;
            if (kind == YOSE_DO_GIVE) {
                grk_yose_accept_other_player(parser, parser->context.actor);
            }
            if (!is_shared || is_at_cards_to_move(parser)) {
                parser->last = word;
                return read_card_move(parser, kind);
            }
        }
        parser->rest = start;
    }
    for (int verb = 0; verb < GRK_COUNT(wealth_verbs); verb++) {
        if (accept_verb(parser, wealth_verbs[verb].spelling)) {
            return read_wealth(parser, verb);
        }
    }
    for (int kind = 0; kind < GRK_COUNT(other_verbs); kind++) {
        if (accept_verb(parser, other_verbs[kind].spelling)) {
            return read_other_effect(parser, kind);
        }
    }
    if (grk_yose_accept(parser, "else|otherwise")) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("this follows 'if ... then ...', with no comma between",
                                      "if ... then ... のあとに、コンマを入れずに続けます"));
    }
    struct yose_node *effect = read_compound_effect(parser);
    if (!effect) {
        grk_yose_refuse_next(parser, GRK_BOTH("an effect such as '1 point' or 'take 2'",
                                              "1 point や take 2 のような効果"));
    }
    return effect ? effect : parser->deck->nodes;
}

static struct yose_node *read_nested_effect(struct yose_parser *parser) {
    return grk_yose_read_nested(parser, read_effect);
}

struct yose_node *grk_yose_read_effects(struct yose_parser *parser) {
    return grk_yose_read_series(parser, read_nested_effect, "and");
}

static struct yose_node *read_one_cost(struct yose_parser *parser) {
    if (parser->format == 1 && !grk_yose_is_at(parser, "pay|discard|give|choose|either")) {
        return read_wealth(parser, VERB_PAY);
    }
    struct grk_span start = parser->rest;
    bool is_payment = grk_yose_is_at_digit(parser);
    struct yose_node *cost =
        is_payment ? read_wealth(parser, VERB_PAY) : read_nested_effect(parser);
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
    const struct yose_node *amount = node_at(parser, cost->first);
    bool is_free = is_payment && amount->kind == YOSE_AMOUNT_NUMBER && amount->number == 0;
    return is_free ? parser->deck->nodes : cost;
}

struct yose_node *grk_yose_read_cost(struct yose_parser *parser) {
    return grk_yose_read_series(parser, read_one_cost, "and");
}

/* ---- Wording ---- */

static void tell_cards_moved(struct yose_wording *to, const struct yose_node *effect) {
    if (effect->cards.which != YOSE_MATCHING) {
        grk_yose_tell(to, YOSE_PHRASE("$c", "$cを"), effect);
        return;
    }
    to->is_plural = effect->number > 1 || effect->manner == YOSE_ALL;
    if (effect->manner == YOSE_ALL) {
        grk_yose_tell(to, YOSE_PHRASE("all $k", "$kをすべて"), effect);
    } else if (effect->manner == YOSE_EXACTLY) {
        grk_yose_tell(to, YOSE_PHRASE("$n $k", "$kを$n枚"), effect);
    } else if (effect->number == YOSE_MAX_CARDS) {
        grk_yose_tell(to, YOSE_PHRASE("any number of $k", "$kを好きな枚数"), effect);
    } else {
        grk_yose_tell(to, YOSE_PHRASE("up to $n $k", "$kを$n枚まで"), effect);
    }
}

/* Returns false for a blank that is not an effect's own. */
static bool fill_effect_blank(struct yose_wording *to, char blank, const struct yose_node *effect,
                              bool is_third_person) {
    bool is_reader = effect->side == to->reader;
    switch (blank) {
    case 'v':
    case 'e':
        grk_write(to->writer, !is_third_person ? "" : blank == 'v' ? "s" : "es");
        return true;
    case 'q':
        grk_yose_tell_quantity(to, effect->first, effect->kind == YOSE_DO_MOVE_POINTS);
        return true;
    case 'o':
        grk_yose_say(to, is_reader ? "your opponent" : "you", is_reader ? "相手" : "自分");
        return true;
    case 'm':
        to->is_source = moves_cards(effect);
        tell_cards_moved(to, effect);
        to->is_source = false;
        return true;
    case 'f':
    case 't':
        grk_yose_tell_one_card(to, blank == 'f' ? effect->from : effect->to);
        return true;
    case 'F':
    case 'T':
        grk_writef(to->writer, "%d", blank == 'F' ? effect->from : effect->to);
        return true;
    case 'c':
        if (effect->cards.which == YOSE_MATCHING) {
            grk_yose_say(to, "each card in the row", "場のそれぞれの札");
        }
        return effect->cards.which == YOSE_MATCHING;
    default:
        return false;
    }
}

static struct grk_phrase wealth_phrase(const struct yose_node *effect) {
    const struct wealth_verb *verb = wealth_verbs;
    while (purse_of(verb->from, effect->side) != effect->from ||
           purse_of(verb->to, effect->side) != effect->to || verb->is_cost != effect->is_cost) {
        verb++;
    }
    bool is_score = verb == &wealth_verbs[VERB_GAIN] && effect->kind == YOSE_DO_MOVE_POINTS;
    return is_score ? YOSE_PHRASE("score$v $q", verb->words.ja) : verb->words;
}

static struct grk_phrase effect_phrase(const struct yose_node *effect) {
    if (effect->kind == YOSE_DO_MOVE_COINS || effect->kind == YOSE_DO_MOVE_POINTS) {
        return wealth_phrase(effect);
    }
    if (moves_cards(effect)) {
        return card_verbs[effect->kind - YOSE_DO_DISCARD].words;
    }
    if (effect->kind == YOSE_DO_SWAP && effect->from == YOSE_OUTERMOST &&
        effect->to == YOSE_SECOND) {
        return YOSE_PHRASE("swap$v the two outermost cards", "場の外側の2枚を入れ替える");
    }
    if (effect->kind == YOSE_DO_REVEAL && effect->number == 1) {
        return YOSE_PHRASE("reveal$v and discard$v the top card of the deck",
                           other_verbs[effect->kind].words.ja);
    }
    if (effect->kind == YOSE_DO_CANCEL && effect->manner != YOSE_BEFORE_SHOW) {
        return YOSE_PHRASE("let$v that card stay", "その札を一座に残す");
    }
    return other_verbs[effect->kind].words;
}

static void tell_subject(struct yose_wording *to, const struct yose_node *effect) {
    grk_yose_tell(to, YOSE_PHRASE("$w ", "$wは"), effect);
}

static void tell_verb(struct yose_wording *to, struct grk_phrase phrase,
                      const struct yose_node *effect, bool is_continued) {
    bool has_subject = effect->side != to->doer;
    uint8_t doer = to->doer;
    if (has_subject) {
        tell_subject(to, effect);
    }
    to->doer = effect->side;
    for (const char *text = to->is_japanese ? phrase.ja : phrase.en; *text;) {
        size_t length = *text == '$' ? 2 : strcspn(text, "$");
        char piece[128] = {0};
        memcpy(piece, text, length);
        if (is_continued && to->is_japanese && !text[length]) {
            grk_yose_continue_verb(piece);
        }
        to->is_plural = effect->number > 1;
        if (*text != '$' ||
            !fill_effect_blank(to, text[1], effect, has_subject && effect->side != to->reader)) {
            grk_yose_tell(to, YOSE_PHRASE(piece, piece), effect);
        }
        text += length;
    }
    to->doer = doer;
}

static bool holds_effects(const struct yose_node *effect) {
    return effect->kind >= YOSE_DO_GROUP;
}

/* A list within a sentence. Brackets show where each part of it ends. */
void grk_yose_tell_clause(struct yose_wording *to, int first) {
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *effect = told_node(to, at);
        grk_yose_say_joint(to, at == first, !effect->sibling, "、");
        if (holds_effects(effect)) {
            grk_yose_say(to, "(", "〔");
            grk_yose_tell_effect(to, effect);
            grk_yose_say(to, ")", "〕");
        } else {
            tell_verb(to, effect_phrase(effect), effect, effect->sibling != 0);
        }
    }
}

static void tell_if(struct yose_wording *to, const struct yose_node *effect) {
    const struct yose_node *otherwise = told_node(to, effect->third);
    grk_yose_say(to, "if ", "");
    grk_yose_tell_condition(to, told_node(to, effect->first));
    grk_yose_say(to, ", ", "なら、");
    grk_yose_tell_clause(to, effect->second);
    if (!effect->third) {
        return;
    }
    grk_yose_say(to, "; otherwise, ", "。そうでなければ、");
    if (otherwise->kind == YOSE_DO_IF && !otherwise->sibling) {
        tell_if(to, otherwise);
    } else {
        grk_yose_tell_clause(to, effect->third);
    }
}

static void tell_choice(struct yose_wording *to, const struct yose_node *effect) {
    uint8_t doer = to->doer;
    if (effect->kind == YOSE_DO_MAY) {
        grk_yose_tell(
            to, YOSE_PHRASE("$w may ", effect->side == doer ? "望むなら、" : "$wは望むなら、"),
            effect);
        to->doer = effect->side;
        grk_yose_tell_clause(to, effect->second);
        to->doer = doer;
        return;
    }
    tell_verb(to, YOSE_PHRASE("choose$v one:", "次から1つ選ぶ："), effect, false);
    to->doer = effect->side;
    int number = 1;
    for (int at = effect->second; at; at = told_node(to, at)->sibling, number++) {
        grk_yose_say(to, number > 1 ? ";" : "", number > 1 ? "／" : "");
        grk_writef(to->writer, to->is_japanese ? "（%d）" : " (%d) ", number);
        grk_yose_tell_clause(to, told_node(to, at)->second);
    }
    to->doer = doer;
}

void grk_yose_tell_effect(struct yose_wording *to, const struct yose_node *effect) {
    if (effect->kind == YOSE_DO_GROUP) {
        grk_yose_tell_clause(to, effect->second);
    } else if (effect->kind == YOSE_DO_IF) {
        tell_if(to, effect);
    } else if (holds_effects(effect)) {
        tell_choice(to, effect);
    } else {
        tell_verb(to, effect_phrase(effect), effect, false);
    }
}

/* What follows a condition or a choice is said to be outside it. */
void grk_yose_tell_sentences(struct yose_wording *to, int first) {
    bool follows_branch = false;
    for (int at = first; at; at = told_node(to, at)->sibling) {
        const struct yose_node *effect = told_node(to, at);
        grk_yose_begin_sentence(to);
        if (follows_branch) {
            grk_yose_say(to, "in any case, ", "いずれの場合も、");
        }
        grk_yose_tell_effect(to, effect);
        grk_yose_end_sentence(to);
        follows_branch = effect->kind > YOSE_DO_GROUP;
    }
}
