/* Reading cards, amounts and conditions. Each may hold the one before it, and cards an amount. */
#include "yose/text/language/parser.h"

static struct yose_node *read_term(struct yose_parser *parser);
static struct yose_node *read_amount(struct yose_parser *parser);

/* ---- Players ---- */

/* The side of "your" or "their", or else -1. */
static int owner_named_by(const struct yose_token *token) {
    switch (keyword_unless_own(token)) {
    case KW_YOUR:
        return YOSE_OWNER;
    case KW_THEIR:
    case KW_OPPONENT:
        return YOSE_OPPONENT;
    default:
        return -1;
    }
}

bool grk_yose_accept_other_player(struct yose_parser *parser, int side) {
    int keyword = keyword_unless_own(&parser->next);
    if (keyword != KW_YOU && keyword != KW_THEM) {
        return false;
    }
    parser->context.other_said_at = offset_of(parser, parser->next.text.at);
    if (side == (grk_yose_take_keyword(parser) == KW_YOU ? YOSE_OWNER : YOSE_OPPONENT)) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("that is the same player: 'you' is always the card's owner",
                                      "同じ人を指しています。you はいつも札の持ち主です"));
    }
    return true;
}

/* ---- One card ---- */

uint8_t grk_yose_one_card_at(const struct yose_parser *parser) {
    static const uint8_t keywords[] = {
        [YOSE_THIS] = KW_THIS,     [YOSE_IT] = KW_IT,       [YOSE_OUTERMOST] = KW_OUTERMOST,
        [YOSE_SECOND] = KW_SECOND, [YOSE_THIRD] = KW_THIRD, [YOSE_INNERMOST] = KW_INNERMOST};
    for (int which = YOSE_THIS; which < GRK_COUNT(keywords); which++) {
        if (parser->next.keyword == keywords[which]) {
            return (uint8_t)which;
        }
    }
    return grk_yose_is_at_pair(parser, KW_TOP, KW_DISCARD) ? YOSE_TOP_DISCARD : YOSE_MATCHING;
}

static void refer_to_it(struct yose_parser *parser) {
    parser->context.it_said_at = offset_of(parser, parser->last.at);
    if (!parser->context.has_it) {
        grk_yose_refuse_last(parser, GRK_BOTH("no card has been chosen or moved before this",
                                              "これより前に、選んだ札も動かした札もありません"));
    }
}

uint8_t grk_yose_read_one_card(struct yose_parser *parser) {
    uint8_t which = grk_yose_one_card_at(parser);
    if (which == YOSE_MATCHING) {
        grk_yose_refuse_next(parser, AS_CARDS,
                             GRK_BOTH("one card, such as 'this', 'it' or 'outermost'",
                                      "this、it、outermost など1枚の札"));
    } else if (!grk_yose_accept_pair(parser, KW_TOP, KW_DISCARD) &&
               !grk_yose_accept_pair(parser, parser->next.keyword, KW_CARD)) {
        grk_yose_take_keyword(parser);
    } else if (parser->last_keyword == KW_DISCARD) {
        grk_yose_accept(parser, KW_CARD);
    }
    if (which == YOSE_IT) {
        refer_to_it(parser);
    }
    return which;
}

uint8_t grk_yose_read_coin_place(struct yose_parser *parser) {
    struct yose_deck *deck = parser->deck;
    struct yose_card *card = &deck->cards[parser->context.card];
    uint8_t which =
        grk_yose_accept(parser, KW_ROW) ? YOSE_MATCHING : grk_yose_read_one_card(parser);
    if (which == YOSE_TOP_DISCARD) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("no coins lie on a discard", "捨て札の上に銭はありません"));
    } else if (which == YOSE_THIS && !card->holder) {
        card->holder = ++deck->holder_count;
    }
    if (deck->holder_count > YOSE_MAX_HOLDERS) {
        grk_yose_refuse_limit(
            parser, parser->last,
            GRK_PHRASE("at most %d kinds of card in a deck can keep coins on them",
                       "銭を置いておける札は、1つのデッキに%d種類までです"),
            YOSE_MAX_HOLDERS);
    }
    return which;
}

/* ---- Descriptions of cards ---- */

bool grk_yose_starts_cards(const struct yose_parser *parser, struct yose_token token) {
    if (owner_named_by(&token) >= 0) {
        token = grk_yose_token_after(parser, &token);
    }
    return token.word || token.keyword == KW_CARD || token.keyword == KW_CARDS ||
           token.keyword == KW_NON || token.keyword == KW_OTHER || token.keyword == KW_REVEALED;
}

static bool accept_unless_own(struct yose_parser *parser, int keyword) {
    return !parser->next.word && grk_yose_accept(parser, keyword);
}

/* As "drummers" does, and "chorus" does not. */
static bool looks_plural(const struct yose_word *word) {
    const char *end = word->text;
    while (end[1]) {
        end++;
    }
    return !word->is_id && end > word->text + 1 && *end == 's' && end[-1] != 's' && end[-1] != 'u';
}

/* Returns whether they are in the plural. An "or" that no id or tag follows is not theirs. */
static bool read_card_words(struct yose_parser *parser, struct yose_cards *cards) {
    accept_unless_own(parser, KW_OTHER);
    cards->is_negated = accept_unless_own(parser, KW_NON);
    for (int word = 0; (word = grk_yose_accept_own_word(parser)) != YOSE_WORD_NONE;) {
        if (cards->word_count == YOSE_MAX_ALTERNATIVES) {
            grk_yose_refuse_limit(
                parser, parser->last,
                GRK_PHRASE("'or' joins at most %d ids or tags: give the cards a tag",
                           "or でつなげる ID やタグは%dつまでです。タグを付けてください"),
                YOSE_MAX_ALTERNATIVES);
            return false;
        }
        cards->words[cards->word_count++] = (uint8_t)word;
        if (parser->next.keyword != KW_OR || !grk_yose_token_after(parser, &parser->next).word) {
            break;
        }
        grk_yose_take_keyword(parser);
    }
    bool has_noun = parser->next.keyword == KW_CARD || parser->next.keyword == KW_CARDS;
    if (cards->word_count == 0 && (cards->is_negated || !has_noun)) {
        grk_yose_refuse_next(parser, AS_CARDS,
                             GRK_BOTH("an id, a tag or 'cards'", "ID、タグ、cards のどれか"));
        return false;
    }
    return has_noun ? grk_yose_take_keyword(parser) == KW_CARDS
                    : looks_plural(&parser->deck->words[cards->words[0]]);
}

static uint8_t read_feature(struct yose_parser *parser) {
    static const uint8_t keywords[YOSE_FEATURES] = {
        [YOSE_HAS_FAN] = KW_FAN, [YOSE_HAS_SHOW] = KW_SHOW, [YOSE_HAS_REPERTOIRE] = KW_REPERTOIRE};
    grk_yose_accept(parser, KW_A);
    for (int feature = 0; feature < YOSE_FEATURES; feature++) {
        if (grk_yose_accept(parser, keywords[feature])) {
            return (uint8_t)(1 << feature);
        }
    }
    grk_yose_refuse_next(
        parser, AS_FEATURE,
        GRK_BOTH("'fan', 'show' or 'repertoire'", "fan、show、repertoire のどれか"));
    return 0;
}

/* Only cards that lie in a place can be held to an amount that changes in play. */
static void read_cost_range(struct yose_parser *parser, struct yose_cards *cards, bool has_place) {
    bool is_least = grk_yose_accept_pair(parser, KW_AT, KW_LEAST);
    bool is_most = !is_least && (grk_yose_accept_pair(parser, KW_AT, KW_MOST) ||
                                 grk_yose_accept(parser, KW_MAX));
    bool is_fixed = !has_place || cards->cost_bound || parser->next.keyword == KW_NUMBER;
    uint8_t cost = 0;
    if (is_fixed) {
        cost = grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("a cost", "費用"));
    } else {
        enum yose_unit unit = parser->unit;
        parser->unit = YOSE_NO_UNIT;
        cards->cost_bound = link_to(parser, grk_yose_read_nested(parser, read_term));
        parser->unit = unit;
    }
    if (!is_least && !is_most) {
        is_least = grk_yose_accept_pair(parser, KW_OR, KW_MORE);
        is_most = !is_least && grk_yose_accept_pair(parser, KW_OR, KW_LESS);
    }
    if (is_fixed) {
        cards->least_cost = is_most ? cards->least_cost : cost;
        cards->most_cost = is_least ? cards->most_cost : cost;
    } else {
        cards->cost_relation = YOSE_EQUAL | (is_least ? YOSE_MORE : 0) | (is_most ? YOSE_LESS : 0);
    }
}

static void read_qualities(struct yose_parser *parser, struct yose_cards *cards, bool has_place) {
    for (;;) {
        if (grk_yose_accept(parser, KW_WITHOUT) || grk_yose_accept_pair(parser, KW_WITH, KW_NO)) {
            cards->without |= read_feature(parser);
        } else if (grk_yose_accept(parser, KW_WITH)) {
            cards->with |= read_feature(parser);
        } else if (grk_yose_accept(parser, KW_COSTING)) {
            read_cost_range(parser, cards, has_place);
        } else {
            return;
        }
    }
}

static uint8_t read_card_place(struct yose_parser *parser) {
    static const uint8_t spellings[][3] = {{YOSE_IN_OWN_TROUPE, KW_YOUR, KW_TROUPE},
                                           {YOSE_IN_OWN_TROUPE, KW_YOU},
                                           {YOSE_IN_OPPOSING_TROUPE, KW_THEIR, KW_TROUPE},
                                           {YOSE_IN_OPPOSING_TROUPE, KW_THEM},
                                           {YOSE_IN_ROW, KW_ROW},
                                           {YOSE_IN_DECK, KW_DECK},
                                           {YOSE_IN_DISCARDS, KW_DISCARD, KW_PILE},
                                           {YOSE_IN_DISCARDS, KW_DISCARDS},
                                           {YOSE_IN_BOTH_TROUPES, KW_PLAY},
                                           {YOSE_IN_BOTH_TROUPES, KW_BOTH, KW_TROUPE}};
    for (int i = 0; i < GRK_COUNT(spellings); i++) {
        if (grk_yose_accept(parser, spellings[i][1])) {
            if (spellings[i][2]) {
                grk_yose_expect(parser, spellings[i][2]);
            }
            return spellings[i][0];
        }
    }
    grk_yose_refuse_next(
        parser, AS_PLACE,
        GRK_BOTH("a place, such as 'row' or 'discards'", "row、discards などの場所"));
    return 0;
}

static void match_cards(const struct yose_deck *deck, struct yose_cards *cards) {
    const yose_set having[YOSE_FEATURES] = {deck->fans, deck->shows, deck->repertoires};
    yose_set all = deck->words[YOSE_WORD_CARDS].cards;
    yose_set found = cards->word_count == 0 ? all : 0;
    for (int i = 0; i < cards->word_count; i++) {
        const struct yose_word *word = &deck->words[cards->words[i]];
        found |= word->cards | (cards->includes_counts_as ? word->counting_as : 0);
    }
    found = cards->is_negated ? all & ~found : found;
    for (int feature = 0; feature < YOSE_FEATURES; feature++) {
        found &= (cards->with >> feature) & 1 ? having[feature] : all;
        found &= (cards->without >> feature) & 1 ? ~having[feature] : all;
    }
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (card->cost < cards->least_cost || card->cost > cards->most_cost) {
            found &= ~card->copies;
        }
    }
    cards->matching = found;
}

static void place_cards(const struct yose_parser *parser, struct yose_cards *cards, int place) {
    cards->place = (uint8_t)place;
    cards->includes_counts_as = parser->context.is_show && place == YOSE_IN_OWN_TROUPE;
    match_cards(parser->deck, cards);
}

static void note_second_description(struct yose_parser *parser, const struct yose_cards *cards) {
    struct yose_token token = parser->next;
    if (token.keyword != KW_OR || cards->word_count == 0) {
        return;
    }
    token = grk_yose_token_after(parser, &token);
    if (token.keyword == KW_A || token.keyword == KW_NUMBER || owner_named_by(&token) >= 0) {
        token = grk_yose_token_after(parser, &token);
    }
    if (token.word) {
        parser->second_description = parser->next.text;
        parser->second_description.end = token.after_word.at;
        parser->described[0] = cards->words[0];
        parser->described[1] = token.word;
    }
}

void grk_yose_describe_all_cards(const struct yose_parser *parser, struct yose_cards *cards) {
    *cards = (struct yose_cards){.matching = parser->deck->words[YOSE_WORD_CARDS].cards,
                                 .most_cost = YOSE_MAX_NUMBER};
}

void grk_yose_read_description(struct yose_parser *parser, struct yose_cards *cards) {
    grk_yose_describe_all_cards(parser, cards);
    read_card_words(parser, cards);
    read_qualities(parser, cards, false);
    match_cards(parser->deck, cards);
    note_second_description(parser, cards);
}

void grk_yose_read_cards(struct yose_parser *parser, int usual_place, struct yose_node *node) {
    struct yose_cards *cards = &node->cards;
    struct yose_typed *typed = typed_of(parser, node);
    typed->object.start = offset_of(parser, parser->next.start.at);
    int place = keyword_unless_own(&parser->next) == KW_REVEALED ? YOSE_IN_REVEALED
                                                                 : owner_named_by(&parser->next);
    if (place >= 0 && grk_yose_take_keyword(parser) == KW_REVEALED) {
        parser->context.it_said_at = typed->object.start;
    }
    grk_yose_describe_all_cards(parser, cards);
    typed->is_bare_plural = read_card_words(parser, cards);
    read_qualities(parser, cards, true);
    typed->object.end = offset_of(parser, parser->last.end);
    if (place < 0 && grk_yose_accept_pair(parser, KW_YOU, KW_HAVE)) {
        place = YOSE_IN_OWN_TROUPE;
    } else if (place < 0 && grk_yose_accept_pair(parser, KW_THEY, KW_HAVE)) {
        place = YOSE_IN_OPPOSING_TROUPE;
    } else if (place != YOSE_IN_REVEALED &&
               (grk_yose_accept(parser, KW_IN) || grk_yose_accept(parser, KW_FROM))) {
        typed->says_from = parser->last_keyword == KW_FROM;
        if (place >= 0) {
            grk_yose_refuse_last(parser,
                                 GRK_BOTH("'your' or 'their' has already said where the cards are",
                                          "札の場所は your か their ですでに決まっています"));
        }
        place = read_card_place(parser);
        read_qualities(parser, cards, true);
    }
    typed->names_place = place >= 0;
    place_cards(parser, cards, place < 0 ? usual_place : place);
    note_second_description(parser, cards);
}

/* ---- What can be counted ---- */

static void read_counted_cards(struct yose_parser *parser, struct yose_node *count) {
    grk_yose_read_cards(parser, parser->context.actor, count);
    if (grk_yose_accept(parser, KW_INCLUDING)) {
        grk_yose_expect(parser, KW_THIS);
        count->cards.includes_this = true;
        if (!grk_yose_accept(parser, KW_ONE)) {
            grk_yose_accept(parser, KW_CARD);
        }
    }
}

static uint8_t read_deeds(struct yose_parser *parser, enum yose_deed deed,
                          struct yose_node *count) {
    grk_yose_take_keyword(parser);
    bool is_of_round = grk_yose_accept_pair(parser, KW_THIS, KW_ROUND);
    if (!is_of_round && !grk_yose_accept_pair(parser, KW_THIS, KW_TURN)) {
        grk_yose_refuse_next(parser, 0,
                             GRK_BOTH("'this turn' or 'this round'", "'this turn'か'this round'"));
    }
    count->deed = (uint8_t)deed;
    count->period = is_of_round ? YOSE_THIS_ROUND : YOSE_THIS_TURN;
    parser->deck->counts_deeds = true;
    return YOSE_AMOUNT_DEEDS;
}

/* These return the kind of amount. This is for what "your" or "their" may come before. */
static uint8_t read_players_count(struct yose_parser *parser, struct yose_node *count) {
    switch (parser->next.keyword) {
    case KW_COIN:
        grk_yose_take_keyword(parser);
        return YOSE_AMOUNT_COINS;
    case KW_POINT:
    case KW_LEAD:
        parser->counts_points = true;
        return grk_yose_take_keyword(parser) == KW_POINT ? YOSE_AMOUNT_POINTS : YOSE_AMOUNT_LEAD;
    case KW_SHOW:
        return read_deeds(parser, YOSE_DEED_SHOW, count);
    case KW_HIRE:
        return read_deeds(parser, YOSE_DEED_HIRE, count);
    case KW_RAISE:
        return read_deeds(parser, YOSE_DEED_RAISE, count);
    default:
        grk_yose_refuse_next(
            parser, AS_COUNT | AS_CARDS,
            GRK_BOTH("something to count, such as an id, a tag, 'cards' or 'coins'",
                     "ID、タグ、cards、coins など数えるもの"));
        return YOSE_AMOUNT_CARDS;
    }
}

static uint8_t read_printed_number(struct yose_parser *parser, struct yose_node *count) {
    bool is_its = grk_yose_accept(parser, KW_ITS);
    if (is_its) {
        refer_to_it(parser);
    }
    bool is_parting = grk_yose_accept(parser, KW_PARTING);
    grk_yose_expect(parser, is_parting ? KW_COIN : KW_COST);
    if (!is_its) {
        grk_yose_expect(parser, KW_OF);
    }
    count->cards.which = is_its ? YOSE_IT : grk_yose_read_one_card(parser);
    return is_parting ? YOSE_AMOUNT_PARTING : YOSE_AMOUNT_COST;
}

static uint8_t read_that_many(struct yose_parser *parser, struct yose_node *count) {
    struct yose_context *context = &parser->context;
    if (!grk_yose_accept_pair(parser, KW_THAT, KW_MANY)) {
        grk_yose_take_keyword(parser);
        grk_yose_expect(parser, KW_MANY);
    }
    context->that_many_said_at = offset_of(parser, parser->last.at);
    count->moment = (uint8_t)(context->has_that_many ? YOSE_NO_MOMENT : context->moment);
    if (!context->has_that_many && !moment_has_number(context->moment)) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("no number has been chosen, paid or moved before this",
                                      "これより前に、選んだ数も払った数も動かした数もありません"));
    }
    return YOSE_AMOUNT_THAT_MANY;
}

static uint8_t read_any_count(struct yose_parser *parser, struct yose_node *count) {
    int keyword = parser->next.keyword;
    switch (keyword) {
    case KW_NAME:
    case KW_CLASS:
        grk_yose_take_keyword(parser);
        grk_yose_expect(parser, KW_AMONG);
        read_counted_cards(parser, count);
        return keyword == KW_NAME ? YOSE_AMOUNT_NAMES : YOSE_AMOUNT_CLASSES;
    case KW_COIN:
        grk_yose_take_keyword(parser);
        if (!grk_yose_accept(parser, KW_ON) && !grk_yose_accept(parser, KW_IN)) {
            return YOSE_AMOUNT_COINS;
        }
        count->cards.which = grk_yose_read_coin_place(parser);
        return YOSE_AMOUNT_COINS_ON;
    case KW_COST:
    case KW_PARTING:
    case KW_ITS:
        return read_printed_number(parser, count);
    case KW_ROUND:
        grk_yose_take_keyword(parser);
        return YOSE_AMOUNT_ROUND;
    case KW_THAT:
        return read_that_many(parser, count);
    default:
        return read_players_count(parser, count);
    }
}

static struct yose_node *read_count(struct yose_parser *parser) {
    struct yose_node *count = grk_yose_new_node(parser, YOSE_AMOUNT_CARDS);
    int side = owner_named_by(&parser->next);
    count->side = side < 0 ? count->side : (uint8_t)side;
    if (grk_yose_starts_cards(parser, parser->next)) {
        read_counted_cards(parser, count);
    } else if (side >= 0) {
        grk_yose_take_keyword(parser);
        count->kind = read_players_count(parser, count);
    } else {
        count->kind = read_any_count(parser, count);
    }
    return count;
}

/* ---- Sums ---- */

static struct yose_node *number_node(struct yose_parser *parser, uint8_t number) {
    struct yose_node *amount = grk_yose_new_node(parser, YOSE_AMOUNT_NUMBER);
    amount->number = number;
    return amount;
}

/* Only within a quantity, all of whose units must agree. */
static bool accept_unit(struct yose_parser *parser) {
    int keyword = parser->next.keyword;
    if (parser->unit == YOSE_NO_UNIT || (keyword != KW_POINT && keyword != KW_COIN)) {
        return false;
    }
    enum yose_unit unit = grk_yose_take_keyword(parser) == KW_COIN ? YOSE_IN_COINS : YOSE_IN_POINTS;
    if (parser->unit != YOSE_UNIT_DUE && parser->unit != unit) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("coins and points do not add up: join two effects with 'and'",
                                      "銭と点は足せません。2つの効果を and でつないでください"));
    }
    parser->unit = unit;
    return true;
}

static struct yose_node *rate_of(struct yose_parser *parser, uint8_t number, uint8_t divisor) {
    struct yose_node *rate = grk_yose_new_node(parser, YOSE_AMOUNT_RATE);
    rate->number = number;
    rate->divisor = divisor;
    rate->first = link_to(parser, grk_yose_read_nested(parser, read_term));
    return rate;
}

static struct yose_node *read_rate_after(struct yose_parser *parser, uint8_t number) {
    if (!grk_yose_accept(parser, KW_PER) && !grk_yose_accept_pair(parser, KW_FOR, KW_EACH)) {
        return number_node(parser, number);
    }
    bool has_divisor = keyword_unless_own(&parser->next) == KW_NUMBER;
    return rate_of(parser, number,
                   has_divisor ? grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, "'per'") : 1);
}

static uint8_t read_any_number(struct yose_parser *parser) {
    return grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("an amount", "量"));
}

static struct yose_node *read_term(struct yose_parser *parser) {
    switch (keyword_unless_own(&parser->next)) {
    case KW_NUMBER: {
        uint8_t number = read_any_number(parser);
        accept_unit(parser);
        return read_rate_after(parser, number);
    }
    case KW_HALF:
        grk_yose_take_keyword(parser);
        grk_yose_accept(parser, KW_OF);
        return rate_of(parser, 1, 2);
    case KW_OPEN: {
        grk_yose_take_keyword(parser);
        struct yose_node *amount = read_amount(parser);
        grk_yose_expect(parser, KW_CLOSE);
        typed_of(parser, amount)->is_bracketed = true;
        return amount;
    }
    default:
        return read_count(parser);
    }
}

/* From left to right. Each step makes the tree deeper, so it counts as nesting. */
static struct yose_node *read_sum_after(struct yose_parser *parser, struct yose_node *first) {
    int depth = parser->depth;
    for (;; parser->depth++) {
        int kind = YOSE_AMOUNT_UP_TO;
        if (grk_yose_accept(parser, KW_PLUS) || grk_yose_accept(parser, KW_MINUS)) {
            kind = parser->last_keyword == KW_PLUS ? YOSE_AMOUNT_PLUS : YOSE_AMOUNT_MINUS;
        } else if (grk_yose_accept(parser, KW_UP)) {
            grk_yose_expect(parser, KW_TO);
        } else {
            parser->depth = depth;
            return first;
        }
        struct yose_node *sum = grk_yose_new_node(parser, kind);
        sum->first = link_to(parser, first);
        sum->second = link_to(parser, grk_yose_read_nested(parser, read_term));
        first = sum;
    }
}

static struct yose_node *read_amount(struct yose_parser *parser) {
    return read_sum_after(parser, grk_yose_read_nested(parser, read_term));
}

struct yose_node *grk_yose_read_amount_after(struct yose_parser *parser, uint8_t number) {
    return read_sum_after(parser, read_rate_after(parser, number));
}

/* The deck's node 0 stands for "all". */
static struct yose_node *read_amount_with_unit(struct yose_parser *parser, bool needs_unit) {
    if (parser->next.keyword == KW_NUMBER) {
        uint8_t number = read_any_number(parser);
        if (!accept_unit(parser) && needs_unit) {
            grk_yose_refuse_next(parser, AS_UNIT,
                                 GRK_BOTH("'points' or 'coins'", "'points'か'coins'"));
        }
        return grk_yose_read_amount_after(parser, number);
    }
    bool is_all = grk_yose_accept(parser, KW_ALL);
    if (!is_all && grk_yose_token_after(parser, &parser->next).keyword == KW_EQUAL &&
        accept_unit(parser)) {
        grk_yose_take_keyword(parser);
        grk_yose_expect(parser, KW_TO);
    }
    struct yose_node *amount = is_all ? parser->deck->nodes : read_amount(parser);
    accept_unit(parser);
    return amount;
}

/* Coins need not be named, unless the amount could be taken for points. */
void grk_yose_read_quantity(struct yose_parser *parser, bool needs_unit, struct yose_node *effect) {
    struct yose_typed *typed = typed_of(parser, effect);
    parser->unit = YOSE_UNIT_DUE;
    parser->counts_points = false;
    typed->object.start = offset_of(parser, parser->next.start.at);
    effect->amount = link_to(parser, read_amount_with_unit(parser, needs_unit));
    typed->object.end = offset_of(parser, parser->last.end);
    typed->names_unit = parser->unit != YOSE_UNIT_DUE;
    if (!typed->names_unit && (needs_unit || parser->counts_points)) {
        grk_yose_refuse_last(
            parser,
            GRK_BOTH("say what this is an amount of, as in 'points equal to' or 'coins equal to'",
                     "points equal to や coins equal to のように、何の量かを書いてください"));
    }
    effect->kind = parser->unit == YOSE_IN_POINTS ? YOSE_DO_MOVE_POINTS : YOSE_DO_MOVE_COINS;
    parser->unit = YOSE_NO_UNIT;
}

/* ---- Conditions ---- */

static struct yose_node *comparison(struct yose_parser *parser, const struct yose_node *first,
                                    int relation, const struct yose_node *second) {
    struct yose_node *test = grk_yose_new_node(parser, YOSE_TEST_COMPARE);
    test->first = link_to(parser, first);
    test->second = link_to(parser, second);
    test->relation = (uint8_t)relation;
    return test;
}

static struct yose_node *count_against(struct yose_parser *parser, int relation, uint8_t number) {
    struct yose_node *count = grk_yose_read_part(parser, read_count);
    return comparison(parser, count, relation, number_node(parser, number));
}

static uint8_t read_bound(struct yose_parser *parser) {
    return grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("a need", "条件"));
}

/* The relation that "or more" or "or less" gives, or 0. At the end of a test, "or more coins than
 * them" begins another. */
static int accept_or_more(struct yose_parser *parser, bool is_at_end) {
    if (parser->next.keyword != KW_OR) {
        return 0;
    }
    struct yose_token word = grk_yose_token_after(parser, &parser->next);
    int after = grk_yose_token_after(parser, &word).keyword;
    bool ends_test = after == KW_LINE_END || after == KW_COMMA || after == KW_CLOSE ||
                     after == KW_THEN || after == KW_AND || after == KW_OR;
    if ((word.keyword != KW_MORE && word.keyword != KW_FEWER && word.keyword != KW_LESS) ||
        (is_at_end && !ends_test)) {
        return 0;
    }
    grk_yose_accept_pair(parser, KW_OR, word.keyword);
    return word.keyword == KW_MORE ? YOSE_MORE_OR_EQUAL : YOSE_LESS_OR_EQUAL;
}

static struct yose_node *read_number_and_count(struct yose_parser *parser) {
    uint8_t number = read_bound(parser);
    int relation = parser->next.word ? 0 : accept_or_more(parser, false);
    struct yose_node *test = count_against(parser, YOSE_MORE_OR_EQUAL, number);
    relation = relation ? relation : accept_or_more(parser, true);
    test->relation = relation ? (uint8_t)relation : test->relation;
    typed_of(parser, test)->lacks_relation = !relation;
    return test;
}

/* The same count, for the other player. */
static struct yose_node *mirror_of(struct yose_parser *parser, const struct yose_node *count) {
    if (holder_of(count) < 0) {
        grk_yose_refuse_last(parser,
                             GRK_BOTH("only what each player has can be compared like this",
                                      "このように比べられるのは、それぞれが持つものだけです"));
    }
    struct yose_node *mirror = grk_yose_new_node(parser, count->kind);
    *mirror = *count;
    mirror->side = other_side(count->side);
    mirror->cards.includes_this = false;
    place_cards(parser, &mirror->cards, troupe_of(other_side(count->cards.place)));
    return mirror;
}

static struct yose_node *read_comparative(struct yose_parser *parser, int relation) {
    struct yose_node *count = grk_yose_read_part(parser, read_count);
    grk_yose_expect(parser, relation == YOSE_EQUAL ? KW_AS : KW_THAN);
    bool is_mirrored = grk_yose_accept_other_player(parser, holder_of(count));
    return comparison(parser, count, relation,
                      is_mirrored ? mirror_of(parser, count) : read_amount(parser));
}

/* "story" alone is "1 story", and "round 3" is "round = 3". */
static struct yose_node *read_comparison(struct yose_parser *parser) {
    static const uint8_t relations[] = {[KW_IS_LESS] = YOSE_LESS,
                                        [KW_IS_EQUAL] = YOSE_EQUAL,
                                        [KW_IS_AT_MOST] = YOSE_LESS_OR_EQUAL,
                                        [KW_IS_MORE] = YOSE_MORE,
                                        [KW_IS_AT_LEAST] = YOSE_MORE_OR_EQUAL};
    struct yose_node *first = read_amount(parser);
    if (parser->next.keyword < GRK_COUNT(relations) && relations[parser->next.keyword]) {
        int relation = relations[grk_yose_take_keyword(parser)];
        return comparison(parser, first, relation, read_amount(parser));
    }
    if (first->kind == YOSE_AMOUNT_ROUND && parser->next.keyword == KW_NUMBER) {
        return comparison(parser, first, YOSE_EQUAL, number_node(parser, read_bound(parser)));
    }
    if (first->kind != YOSE_AMOUNT_CARDS) {
        grk_yose_refuse_next(parser, 0, GRK_BOTH("one of < <= = >= >", "< <= = >= > のどれか"));
    }
    struct yose_node *test = comparison(parser, first, YOSE_MORE_OR_EQUAL, number_node(parser, 1));
    typed_of(parser, test)->is_bare = true;
    return test;
}

bool grk_yose_accept_main_show(struct yose_parser *parser) {
    return grk_yose_accept(parser, KW_MAIN_SHOW) || grk_yose_accept_pair(parser, KW_MAIN, KW_SHOW);
}

/* A test of the time or of one card, which gives way to an id or a tag; or else NULL. */
static struct yose_node *accept_statement(struct yose_parser *parser) {
    int side = owner_named_by(&parser->next);
    struct yose_node *test = NULL;
    if (parser->next.word) {
        return NULL;
    }
    if (grk_yose_accept(parser, KW_BUSINESS) || grk_yose_accept_main_show(parser)) {
        test = grk_yose_new_node(parser, parser->last_keyword == KW_BUSINESS ? YOSE_TEST_BUSINESS
                                                                             : YOSE_TEST_MAIN_SHOW);
        test->side = YOSE_OWNER;
    } else if (side >= 0 && parser->next.keyword != KW_OPPONENT &&
               grk_yose_accept_pair(parser, parser->next.keyword, KW_TURN)) {
        test = grk_yose_new_node(parser, YOSE_TEST_TURN);
        test->side = (uint8_t)side;
    } else if (grk_yose_one_card_at(parser) != YOSE_MATCHING) {
        test = grk_yose_new_node(parser, YOSE_TEST_IS);
        uint8_t which = grk_yose_read_one_card(parser);
        grk_yose_expect(parser, KW_IS);
        grk_yose_accept_article(parser);
        grk_yose_read_description(parser, &test->cards);
        test->cards.which = which;
    }
    return test;
}

static struct yose_node *test_of(struct yose_parser *parser, enum yose_test kind,
                                 struct yose_node *first) {
    if (kind != YOSE_TEST_NOT && !first->sibling) {
        return first;
    }
    struct yose_node *test = grk_yose_new_node(parser, (int)kind);
    test->first = link_to(parser, first);
    return test;
}

static struct yose_node *read_test(struct yose_parser *parser) {
    int keyword = parser->next.keyword;
    struct yose_node *test = NULL;
    switch (keyword) {
    case KW_NUMBER:
        return read_number_and_count(parser);
    case KW_MAX:
    case KW_EXACTLY:
        grk_yose_take_keyword(parser);
        return count_against(parser, keyword == KW_MAX ? YOSE_LESS_OR_EQUAL : YOSE_EQUAL,
                             read_bound(parser));
    case KW_AT:
        if (grk_yose_accept_pair(parser, KW_AT, KW_MOST) ||
            grk_yose_accept_pair(parser, KW_AT, KW_LEAST)) {
            int relation = YOSE_EQUAL | (parser->last_keyword == KW_MOST ? YOSE_LESS : YOSE_MORE);
            return count_against(parser, relation, read_bound(parser));
        }
        break;
    case KW_MORE:
    case KW_FEWER:
    case KW_LESS: {
        int relation = grk_yose_take_keyword(parser) == KW_MORE ? YOSE_MORE : YOSE_LESS;
        return grk_yose_accept(parser, KW_THAN)
                   ? count_against(parser, relation, read_bound(parser))
                   : read_comparative(parser, relation);
    }
    case KW_AS:
        if (grk_yose_accept_pair(parser, KW_AS, KW_MANY)) {
            return read_comparative(parser, YOSE_EQUAL);
        }
        break;
    case KW_NO:
        grk_yose_take_keyword(parser);
        return count_against(parser, YOSE_LESS_OR_EQUAL, 0);
    case KW_A:
        if (grk_yose_accept_article(parser)) {
            return count_against(parser, YOSE_MORE_OR_EQUAL, 1);
        }
        break;
    case KW_YOU:
    case KW_THEY:
    case KW_OPPONENT:
        if (grk_yose_accept_pair(parser, keyword, keyword == KW_OPPONENT ? KW_HAS : KW_HAVE)) {
            return grk_yose_read_as(parser, keyword == KW_YOU ? YOSE_OWNER : YOSE_OPPONENT,
                                    read_test);
        }
        break;
    case KW_NOT:
        grk_yose_take_keyword(parser);
        return test_of(parser, YOSE_TEST_NOT, grk_yose_read_nested(parser, read_test));
    case KW_OPEN:
        grk_yose_take_keyword(parser);
        test = test_of(parser, YOSE_TEST_ALL,
                       grk_yose_read_list(parser, grk_yose_read_condition, KW_CLOSE));
        typed_of(parser, test)->is_bracketed = true;
        return test;
    default:
        break;
    }
    test = accept_statement(parser);
    return test ? test : read_comparison(parser);
}

static struct yose_node *read_nested_test(struct yose_parser *parser) {
    return grk_yose_read_nested(parser, read_test);
}

/* Whether a reader would carry its "no", its number or its "is" over to a bare id or tag. */
static bool could_share_its_words(const struct yose_parser *parser, const struct yose_node *test) {
    const struct yose_node *bound = node_at(parser, test->second);
    bool is_need_of_one = test->relation == YOSE_MORE_OR_EQUAL &&
                          bound->kind == YOSE_AMOUNT_NUMBER && bound->number == 1;
    return test->kind == YOSE_TEST_IS || (test->kind == YOSE_TEST_COMPARE && !is_need_of_one &&
                                          node_at(parser, test->first)->kind == YOSE_AMOUNT_CARDS);
}

/* Each test stands by itself, so one that could seem to go on from the last must say more. */
static void check_joined_test(struct yose_parser *parser, struct yose_node *before,
                              struct yose_node *test, struct grk_substring word) {
    if (test->kind == YOSE_TEST_ALL && !typed_of(parser, test)->is_bracketed) {
        test = node_at(parser, test->first);
    }
    const struct yose_typed *typed = typed_of(parser, test);
    int actor = parser->context.actor;
    if (test->kind != YOSE_TEST_COMPARE || typed_of(parser, before)->closing == KW_CLOSE) {
        return;
    }
    if (before->side != actor && before->kind == YOSE_TEST_COMPARE && !has_subject(typed) &&
        typed->opening != KW_OPEN && test->side == actor &&
        holder_of(node_at(parser, test->first)) == actor) {
        grk_yose_refuse_words(parser, word, GORAKU_ERROR_DECK,
                              GRK_BOTH("say whose: put 'you have' or 'they have' before it",
                                       "誰のことか、前に you have か they have を書いてください"));
    } else if (is_bare_word(typed) && could_share_its_words(parser, before)) {
        grk_yose_refuse_words(
            parser, word, GORAKU_ERROR_DECK,
            GRK_BOTH(
                "this starts a new condition: put '1' or 'no' before it, or join ids and tags with "
                "'or'",
                "ここから別の条件です。前に 1 か no を書くか、ID やタグを or でつないでください"));
    }
}

static struct yose_node *read_conjunction(struct yose_parser *parser) {
    return test_of(
        parser, YOSE_TEST_ALL,
        grk_yose_read_series(parser, read_nested_test, KW_AND, KW_AND, check_joined_test));
}

struct yose_node *grk_yose_read_condition(struct yose_parser *parser) {
    return test_of(parser, YOSE_TEST_ANY,
                   grk_yose_read_series(parser, read_conjunction, KW_OR, KW_OR, check_joined_test));
}
