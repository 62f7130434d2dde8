/* Effects on coins and points. */
#include "yose/text/language/grammar.h"

/* Purses as a verb sees them. */
enum party { THE_DOER, THE_OTHER, THE_BANK, A_CARD };

/* Verbs for coins and points. Only coins can lie on a card. */
static const struct wealth_verb {
    const char *spelling;
    enum party from, to;
    bool is_cost;
    const char *card_joint; /* before the card that the coins lie on */
    struct grk_phrase words;
} wealth_verbs[] = {
    {"gain*|score*", THE_BANK, THE_DOER, false, NULL, {"gain$v $q", "$q得る"}},
    {"lose*", THE_DOER, THE_BANK, false, NULL, {"lose$v $q", "$q失う"}},
    {"take*", THE_OTHER, THE_DOER, false, NULL, {"take$v $q from $o", "$oから$q奪う"}},
    {"give*", THE_DOER, THE_OTHER, false, NULL, {"give$v $o $q", "$oに$q渡す"}},
    {NULL, THE_DOER, THE_OTHER, true, NULL, {"pay$v $o $q", "$oに$q払う"}},
    {"pay*", THE_DOER, THE_BANK, true, NULL, {"pay$v $q", "$q払う"}},
    {"put*",
     THE_BANK,
     A_CARD,
     false,
     "on",
     {"put$v $q from the bank on $c", "質屋から$cの上に$q置く"}},
    {"return*",
     A_CARD,
     THE_BANK,
     false,
     "from",
     {"return$v $q from $c to the bank", "$cの上から$q質屋に戻す"}},
    {NULL, A_CARD, THE_DOER, false, "from", {"take$v $q from $c", "$cの上から$q取る"}},
    {NULL, THE_DOER, A_CARD, true, "onto", {"pay$v $q onto $c", "$q払って$cの上に置く"}}};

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

/* ---- Reading ---- */

static uint8_t purse_of(enum party party, int doer) {
    if (party == THE_DOER || party == THE_OTHER) {
        return purse_of_side(party == THE_DOER ? doer : other_side(doer));
    }
    return party == THE_BANK ? YOSE_BANK : YOSE_ON_CARDS;
}

/* What follows the quantity may bring a card or the other player into it. */
static const struct wealth_verb *read_card_joint(struct yose_parser *parser, int verb) {
    if (verb == VERB_TAKE && grk_yose_accept(parser, "from")) {
        return &wealth_verbs[grk_yose_accept_other_player(parser, parser->context.actor)
                                 ? verb
                                 : VERB_TAKE_FROM_CARD];
    }
    if ((verb == VERB_PAY || verb == VERB_GIVE) && grk_yose_accept_receiver(parser)) {
        return &wealth_verbs[verb == VERB_PAY ? VERB_PAY_OTHER : verb];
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
    effect->amount = link_to(parser, grk_yose_read_quantity(parser, verb <= VERB_LOSE, &is_points));
    if (!effect->amount && wealth_verbs[verb].from == THE_BANK) {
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

struct yose_node *grk_yose_read_gain(struct yose_parser *parser) {
    return read_wealth(parser, VERB_GAIN);
}

struct yose_node *grk_yose_read_payment(struct yose_parser *parser) {
    return read_wealth(parser, VERB_PAY);
}

struct yose_node *grk_yose_accept_wealth_verb(struct yose_parser *parser) {
    for (int verb = 0; verb < GRK_COUNT(wealth_verbs); verb++) {
        if (grk_yose_accept_verb(parser, wealth_verbs[verb].spelling)) {
            return read_wealth(parser, verb);
        }
    }
    return NULL;
}

/* ---- Wording ---- */

struct grk_phrase grk_yose_wealth_phrase(const struct yose_node *effect) {
    const struct wealth_verb *verb = wealth_verbs;
    while (purse_of(verb->from, effect->side) != effect->from ||
           purse_of(verb->to, effect->side) != effect->to || verb->is_cost != effect->is_cost) {
        verb++;
    }
    bool is_score = verb == &wealth_verbs[VERB_GAIN] && effect->kind == YOSE_DO_MOVE_POINTS;
    return is_score ? YOSE_PHRASE("score$v $q", verb->words.ja) : verb->words;
}
