/* Effects on cards, and the few others that hold no effect within them. */
#include "yose/text/language/grammar.h"

/* Verbs for cards, by their kind of effect from YOSE_DO_DISCARD on. */
static const struct {
    const char *spelling;
    struct grk_phrase words;
} card_verbs[] = {{"discard*", {"discard$v $m", "$m捨てる"}},
                  {"take*", {"take$v $m", "$m一座に加える"}},
                  {"give*", {"give$v $m to $o", "$m$oの一座に渡す"}},
                  {"hire*", {"hire$v $m at its price", "$m、費用を払って雇用する"}}};

static const struct {
    const char *spelling;
    struct grk_phrase words;
} other_verbs[YOSE_DO_GROUP] = {
    [YOSE_DO_NOTHING] = {"nothing", {"do$e nothing", "何もしない"}},
    [YOSE_DO_SWAP] = {"swap*",
                      {"swap$v the $x and $y cards of the row", "場の$xと$yの札を入れ替える"}},
    [YOSE_DO_REVEAL] = {"reveal*",
                        {"reveal$v and discard$v the top $n card$s of the deck",
                         "山札の上から$n枚をめくって捨てる"}},
    [YOSE_DO_CHOOSE_CARD] = {"choose*", {"choose$v $m", "$m選ぶ"}},
    [YOSE_DO_CHOOSE_NUMBER] = {NULL, {"choose$v a number from $L to $H", "$Lから$Hまでの数を選ぶ"}},
    [YOSE_DO_COPY] = {"copy|copies",
                      {"perform$v the show of $c as if it were printed on this card",
                       "$cの興行を、この札の興行として行う"}},
    [YOSE_DO_REST] = {"rest*",
                      {"stop$v $m from showing again this round",
                       "このラウンドは$m興行できなくする"}},
    [YOSE_DO_ACT_AGAIN] = {"act* again", {"take$v one more action", "もう1回行動する"}},
    [YOSE_DO_CANCEL] = {"cancel*", {"cancel$v that show", "その興行を取り消す"}}};

/* ---- Reading ---- */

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
        effect->quantity = YOSE_AS_MANY_AS_WISHED;
        effect->number = read_card_count(parser);
    } else if (grk_yose_accept(parser, "any number of")) {
        effect->quantity = YOSE_AS_MANY_AS_WISHED;
        effect->number = YOSE_MAX_CARDS;
    } else if (grk_yose_accept(parser, "all")) {
        effect->quantity = YOSE_ALL;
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
    return troupe_of(effect->kind == YOSE_DO_TAKE ? other_side(effect->side) : effect->side);
}

static void check_source(struct yose_parser *parser, const struct yose_node *effect) {
    int place = effect->cards.place;
    bool is_discarded = place == YOSE_IN_DISCARDS || place == YOSE_IN_REVEALED;
    int goal = troupe_of(effect->kind == YOSE_DO_GIVE ? other_side(effect->side) : effect->side);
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
    if (kind == YOSE_DO_GIVE) {
        grk_yose_accept_receiver(parser);
    } else if (kind == YOSE_DO_HIRE && grk_yose_accept(parser, "for free|for nothing")) {
        effect->reduction = YOSE_FREE_OF_CHARGE;
    } else if (kind == YOSE_DO_HIRE && grk_yose_accept(parser, "for")) {
        effect->reduction = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, "'for'");
        grk_yose_accept(parser, "coin*");
        grk_yose_expect(parser, "less");
    }
    return effect;
}

static bool is_at_range(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    if (!grk_yose_is_at_digit(parser) || grk_yose_is_at_own_word(parser)) {
        return false;
    }
    grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, "'choose'");
    bool is_range = grk_yose_is_at(parser, "to");
    parser->rest = start;
    return is_range;
}

static void read_choosing(struct yose_parser *parser, struct yose_node *effect) {
    effect->is_cost = true;
    if (is_at_range(parser)) {
        effect->kind = YOSE_DO_CHOOSE_NUMBER;
        effect->lowest = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, "'choose'");
        grk_yose_expect(parser, "to");
        effect->highest = grk_yose_read_number(parser, effect->lowest, YOSE_MAX_NUMBER, "'to'");
        grk_yose_need_choices(parser, effect->highest);
        parser->context.has_that_many = true;
        return;
    }
    read_cards_meant(parser, effect);
    if (effect->cards.which == YOSE_THIS || effect->quantity != YOSE_EXACTLY ||
        effect->number > 1) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("'choose' picks one card, other than this one",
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
    effect->swapped[0] = read_row_card(parser, grk_yose_accept_one_card(parser));
    if (effect->swapped[0] == YOSE_MATCHING) {
        effect->swapped[0] = YOSE_OUTERMOST;
        effect->swapped[1] = YOSE_SECOND;
        return;
    }
    grk_yose_expect(parser, "with");
    effect->swapped[1] = read_row_card(parser, grk_yose_read_one_card(parser));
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
    } else if (kind == YOSE_DO_COPY && effect->side != YOSE_OWNER) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("only the card's owner can copy a show",
                                      "興行をまねられるのは、札の持ち主だけです"));
    } else if (kind == YOSE_DO_COPY) {
        allow_for_refills(parser);
        effect->cards.which = grk_yose_read_one_card(parser);
        effect->is_cost = true;
    } else if (kind == YOSE_DO_REST) {
        effect->cards.which = grk_yose_read_one_card(parser);
    } else if (kind == YOSE_DO_CANCEL && can_be_cancelled(parser->context.moment)) {
        effect->moment = (uint8_t)parser->context.moment;
    } else if (kind == YOSE_DO_CANCEL) {
        grk_yose_refuse_last(
            parser, GORAKU_ERROR_DECK,
            GRK_BOTH("only a trigger on 'would show', 'would discard' or 'would part with' can",
                     "取り消せるのは would show、would discard、would part with の誘発だけです"));
    }
    return effect;
}

struct yose_node *grk_yose_accept_card_verb(struct yose_parser *parser) {
    for (int verb = 0; verb < GRK_COUNT(card_verbs); verb++) {
        struct grk_span start = parser->rest;
        int kind = YOSE_DO_DISCARD + verb;
        bool is_shared = kind == YOSE_DO_TAKE || kind == YOSE_DO_GIVE;
        if (grk_yose_accept_verb(parser, card_verbs[verb].spelling)) {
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
    return NULL;
}

struct yose_node *grk_yose_accept_other_verb(struct yose_parser *parser) {
    for (int kind = 0; kind < GRK_COUNT(other_verbs); kind++) {
        if (grk_yose_accept_verb(parser, other_verbs[kind].spelling)) {
            return read_other_effect(parser, kind);
        }
    }
    return NULL;
}

/* ---- Wording ---- */

struct grk_phrase grk_yose_effect_phrase(const struct yose_node *effect) {
    if (moves_wealth(effect)) {
        return grk_yose_wealth_phrase(effect);
    }
    if (effect->kind == YOSE_DO_HIRE && effect->reduction > 0) {
        return effect->reduction == YOSE_FREE_OF_CHARGE
                   ? YOSE_PHRASE("hire$v $m for nothing", "$m、ただで雇用する")
                   : YOSE_PHRASE("hire$v $m for $r less than its price", "$m、$r銭安く雇用する");
    }
    if (moves_cards(effect)) {
        return card_verbs[effect->kind - YOSE_DO_DISCARD].words;
    }
    if (swaps_outermost_two(effect)) {
        return YOSE_PHRASE("swap$v the two outermost cards", "場の外側の2枚を入れ替える");
    }
    if (effect->kind == YOSE_DO_SWAP &&
        (effect->swapped[0] == YOSE_IT || effect->swapped[1] == YOSE_IT)) {
        return YOSE_PHRASE("swap$v $x with $y", "$xと$yを入れ替える");
    }
    if (effect->kind == YOSE_DO_REVEAL && effect->number == 1) {
        return YOSE_PHRASE("reveal$v and discard$v the top card of the deck",
                           other_verbs[effect->kind].words.ja);
    }
    if (effect->kind == YOSE_DO_CANCEL && effect->moment != YOSE_BEFORE_SHOW) {
        return YOSE_PHRASE("keep$v that card in its troupe", "その札を一座に残す");
    }
    return other_verbs[effect->kind].words;
}
