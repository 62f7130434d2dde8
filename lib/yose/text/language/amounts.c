/* How many. */
#include "yose/text/language/grammar.h"

#include <string.h>

enum count_object { NO_OBJECT, OF_A_SIDE, OF_CARDS, OF_ONE_CARD, OF_A_COIN_PLACE };

/* `things` is what a need counts. Where there is no counter, it is the amount's name instead. */
static const struct count_word {
    const char *spelling;
    enum count_object object;
    struct grk_phrase things;
    const char *counter; /* the Japanese one */
} count_words[] = {
    [YOSE_AMOUNT_NUMBER] = {NULL, NO_OBJECT, {"$n", "$n"}, NULL},
    [YOSE_AMOUNT_CARDS] = {NULL, NO_OBJECT, {"$k", "$k"}, "枚"},
    [YOSE_AMOUNT_NAMES] = {"name* among",
                           OF_CARDS,
                           {"different name$s among ", "$kの名前"},
                           "種類"},
    [YOSE_AMOUNT_CLASSES] = {"classes among|class among",
                             OF_CARDS,
                             {"different tag$s among ", "$kの分類"},
                             "種類"},
    [YOSE_AMOUNT_COINS] = {"coin*", OF_A_SIDE, {"coin$s in $p hand", "$p所持金"}, "銭"},
    [YOSE_AMOUNT_POINTS] = {"point*", OF_A_SIDE, {"point$s in $p score", "$p得点"}, "点"},
    [YOSE_AMOUNT_LEAD] = {"lead", OF_A_SIDE, {"$p lead", "$pリード"}, NULL},
    [YOSE_AMOUNT_COINS_ON] = {"coin* on|coin* in",
                              OF_A_COIN_PLACE,
                              {"coin$s on $c", "$cの上の銭"},
                              "銭"},
    [YOSE_AMOUNT_COST] = {"cost of", OF_ONE_CARD, {"the cost of $c", "$cの費用"}, NULL},
    [YOSE_AMOUNT_PARTING] = {"parting coin* of",
                             OF_ONE_CARD,
                             {"the parting coins of $c", "$cの置き銭"},
                             NULL},
    [YOSE_AMOUNT_ROUND] = {"round", NO_OBJECT, {"the round", "ラウンド数"}, NULL},
    [YOSE_AMOUNT_DEEDS] = {NULL, NO_OBJECT, {"", ""}, "回"},
    [YOSE_AMOUNT_THAT_MANY] = {"that many", NO_OBJECT, {"that number", "その数"}, NULL},
    [YOSE_AMOUNT_RATE] = {NULL, NO_OBJECT, {"", ""}, NULL},
    [YOSE_AMOUNT_PLUS] = {NULL, NO_OBJECT, {"$1 plus $2", "$1＋$2"}, NULL},
    [YOSE_AMOUNT_MINUS] = {NULL, NO_OBJECT, {"$1 minus $2", "$1−$2"}, NULL},
    [YOSE_AMOUNT_UP_TO] = {NULL, NO_OBJECT, {"$1, up to $2", "$1（最大$2）"}, NULL}};

static const struct {
    const char *spelling;
    const char *done, *noun; /* as in "you have put on 2 shows" */
    struct grk_phrase words;
} deed_words[YOSE_DEEDS] = {
    [YOSE_DEED_SHOW] = {"show*",
                        "put on ",
                        "show$s",
                        {"show$s that $w $h put on", "$wが終えた興行"}},
    [YOSE_DEED_HIRE] = {"hire*", "made ", "hire$s", {"hire$s that $w $h made", "$wが行った雇用"}},
    [YOSE_DEED_RAISE] = {
        "raise*", "made ", "raise$s", {"raise$s that $w $h made", "$wが行った金策"}}};

/* ---- Reading what can be counted ---- */

static void read_counted_cards(struct yose_parser *parser, int side, struct yose_node *amount) {
    grk_yose_read_cards(parser, side, parser->context.actor, &amount->cards);
    amount->cards.includes_this = grk_yose_accept(parser, "including this");
    if (amount->cards.includes_this) {
        grk_yose_accept(parser, "one|card");
    }
}

static void read_object(struct yose_parser *parser, enum count_object object,
                        struct yose_node *amount) {
    switch (object) {
    case OF_CARDS:
        read_counted_cards(parser, grk_yose_accept_side(parser), amount);
        break;
    case OF_ONE_CARD:
        amount->cards.which = grk_yose_read_one_card(parser);
        break;
    case OF_A_COIN_PLACE:
        amount->cards.which = grk_yose_read_coin_place(parser);
        break;
    case NO_OBJECT:
    case OF_A_SIDE:
        break;
    }
}

static bool accept_deeds(struct yose_parser *parser, struct yose_node *amount) {
    for (int deed = 0; deed < YOSE_DEEDS; deed++) {
        if (!grk_yose_accept(parser, deed_words[deed].spelling)) {
            continue;
        }
        bool is_of_round = grk_yose_accept(parser, "this round");
        if (!is_of_round && !grk_yose_accept(parser, "this turn")) {
            grk_yose_refuse_next(
                parser, GRK_BOTH("'this turn' or 'this round'", "'this turn'か'this round'"));
        }
        amount->kind = YOSE_AMOUNT_DEEDS;
        amount->deed = (uint8_t)deed;
        amount->period = is_of_round ? YOSE_THIS_ROUND : YOSE_THIS_TURN;
        parser->deck->counts_deeds = true;
        return true;
    }
    return false;
}

static bool accept_its(struct yose_parser *parser, struct yose_node *amount) {
    bool is_cost = grk_yose_accept(parser, "its cost");
    if (!is_cost && !grk_yose_accept(parser, "its parting coin*")) {
        return false;
    }
    if (!parser->context.has_it) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("no card has been chosen or moved before this",
                                      "これより前に、選んだ札も動かした札もありません"));
    }
    amount->kind = is_cost ? YOSE_AMOUNT_COST : YOSE_AMOUNT_PARTING;
    amount->cards.which = YOSE_IT;
    return true;
}

/* From the last, so that "coins on" comes before "coins". Format 1 has only a need's "coins". */
static bool accept_count_word(struct yose_parser *parser, bool has_side, bool is_need,
                              struct yose_node *amount) {
    for (int kind = GRK_COUNT(count_words) - 1; kind >= 0; kind--) {
        const struct count_word *word = &count_words[kind];
        bool is_plain = is_need && kind == YOSE_AMOUNT_COINS;
        if (!word->spelling || (has_side && word->object != OF_A_SIDE) ||
            !(is_plain ? grk_yose_accept_plain : grk_yose_accept)(parser, word->spelling)) {
            continue;
        }
        bool is_unset = kind == YOSE_AMOUNT_THAT_MANY && !parser->context.has_that_many;
        amount->moment = (uint8_t)(is_unset ? parser->context.moment : YOSE_NO_MOMENT);
        if (is_unset && !moment_has_number(parser->context.moment)) {
            grk_yose_refuse_last(
                parser, GORAKU_ERROR_DECK,
                GRK_BOTH("no number has been chosen, paid or moved before this",
                         "これより前に、選んだ数も払った数も動かした数もありません"));
        }
        parser->counts_points |= kind == YOSE_AMOUNT_POINTS || kind == YOSE_AMOUNT_LEAD;
        amount->kind = (uint8_t)kind;
        read_object(parser, word->object, amount);
        return true;
    }
    return false;
}

static struct yose_node *read_countable(struct yose_parser *parser, bool is_need) {
    struct yose_node *amount = grk_yose_new_node(parser, YOSE_AMOUNT_CARDS);
    int side = grk_yose_accept_side(parser);
    amount->side = side < 0 ? amount->side : (uint8_t)side;
    if (grk_yose_is_at_cards(parser)) {
        read_counted_cards(parser, side, amount);
    } else if (!accept_count_word(parser, side >= 0, is_need, amount) &&
               !accept_deeds(parser, amount) && (side >= 0 || !accept_its(parser, amount))) {
        grk_yose_accept_plain(parser, "card*");
        grk_yose_refuse_next(
            parser, is_need || parser->format > 1
                        ? GRK_BOTH("something to count, such as an id, a tag, 'cards' or 'coins'",
                                   "ID、タグ、cards、coins など数えるもの")
                        : GRK_BOTH("an id, a tag or 'card'", "ID、タグ、card のどれか"));
    }
    return amount;
}

struct yose_node *grk_yose_read_count(struct yose_parser *parser) {
    return read_countable(parser, true);
}

/* ---- Reading sums ---- */

struct yose_node *grk_yose_number_node(struct yose_parser *parser, uint8_t number) {
    struct yose_node *amount = grk_yose_new_node(parser, YOSE_AMOUNT_NUMBER);
    amount->number = number;
    return amount;
}

static uint8_t read_any_number(struct yose_parser *parser) {
    return grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("an amount", "量"));
}

/* Only within a quantity, all of whose units must agree. */
static bool accept_unit(struct yose_parser *parser) {
    if (parser->unit == YOSE_NO_UNIT) {
        return false;
    }
    bool is_points = grk_yose_accept_plain(parser, "point*");
    if (!is_points && !grk_yose_accept_plain(parser, "coin*")) {
        return false;
    }
    enum yose_unit unit = is_points ? YOSE_IN_POINTS : YOSE_IN_COINS;
    if (parser->unit != YOSE_UNIT_DUE && parser->unit != unit) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("coins and points do not add up: join two effects with 'and'",
                                      "銭と点は足せません。2つの効果を and でつないでください"));
    }
    parser->unit = unit;
    return true;
}

static struct yose_node *read_term(struct yose_parser *parser);

static struct yose_node *rate_of(struct yose_parser *parser, uint8_t number, uint8_t divisor) {
    struct yose_node *rate = grk_yose_new_node(parser, YOSE_AMOUNT_RATE);
    rate->number = number;
    rate->divisor = divisor;
    rate->first = link_to(parser, grk_yose_read_nested(parser, read_term));
    return rate;
}

static struct yose_node *read_rate_after(struct yose_parser *parser, uint8_t number) {
    if (!grk_yose_accept_plain(parser, "per") && !grk_yose_accept(parser, "for each|for every")) {
        return grk_yose_number_node(parser, number);
    }
    uint8_t divisor = 1;
    if (!grk_yose_is_at_own_word(parser) && grk_yose_is_at_digit(parser)) {
        divisor = grk_yose_read_number(parser, 1, YOSE_MAX_NUMBER, "'per'");
        grk_yose_need_format_2(parser);
    }
    return rate_of(parser, number, divisor);
}

static struct yose_node *read_term(struct yose_parser *parser) {
    if (grk_yose_is_at_own_word(parser)) {
        return read_countable(parser, false);
    }
    if (grk_yose_is_at_digit(parser)) {
        uint8_t number = read_any_number(parser);
        grk_yose_need_format_2(parser);
        accept_unit(parser);
        return read_rate_after(parser, number);
    }
    if (grk_yose_accept(parser, "half of|half")) {
        return rate_of(parser, 1, 2);
    }
    if (!grk_yose_accept(parser, "(")) {
        return read_countable(parser, false);
    }
    struct yose_node *amount = grk_yose_read_amount(parser);
    grk_yose_expect(parser, ")");
    return amount;
}

static struct yose_node *joined_to(struct yose_parser *parser, enum yose_amount kind,
                                   struct yose_node *first) {
    struct yose_node *amount = grk_yose_new_node(parser, (int)kind);
    amount->first = link_to(parser, first);
    amount->second = link_to(parser, grk_yose_read_nested(parser, read_term));
    return amount;
}

/* From left to right. Each step makes the tree deeper, so it counts as nesting. */
static struct yose_node *read_sum_after(struct yose_parser *parser, struct yose_node *amount) {
    int depth = parser->depth;
    for (;; parser->depth++) {
        if (grk_yose_accept(parser, "plus")) {
            amount = joined_to(parser, YOSE_AMOUNT_PLUS, amount);
        } else if (grk_yose_accept(parser, "minus")) {
            amount = joined_to(parser, YOSE_AMOUNT_MINUS, amount);
        } else if (grk_yose_accept(parser, "up to")) {
            amount = joined_to(parser, YOSE_AMOUNT_UP_TO, amount);
        } else {
            parser->depth = depth;
            return amount;
        }
    }
}

struct yose_node *grk_yose_read_amount(struct yose_parser *parser) {
    return read_sum_after(parser, grk_yose_read_nested(parser, read_term));
}

struct yose_node *grk_yose_read_term(struct yose_parser *parser) {
    enum yose_unit unit = parser->unit;
    parser->unit = YOSE_NO_UNIT;
    struct yose_node *amount = grk_yose_read_nested(parser, read_term);
    parser->unit = unit;
    return amount;
}

struct yose_node *grk_yose_read_amount_after(struct yose_parser *parser, uint8_t number) {
    return read_sum_after(parser, read_rate_after(parser, number));
}

static void refuse_missing_unit(struct yose_parser *parser) {
    grk_yose_refuse_next(parser, GRK_BOTH("'points' or 'coins'", "'points'か'coins'"));
}

static struct yose_node *read_amount_with_unit(struct yose_parser *parser, bool needs_unit) {
    if (grk_yose_is_at_digit(parser)) {
        uint8_t number = read_any_number(parser);
        if (!needs_unit && parser->format == 1) {
            return grk_yose_number_node(parser, number);
        }
        if (!accept_unit(parser) && needs_unit) {
            refuse_missing_unit(parser);
        }
        return grk_yose_read_amount_after(parser, number);
    }
    if (parser->format == 1) {
        return grk_yose_number_node(parser, read_any_number(parser));
    }
    if (grk_yose_accept(parser, "all")) {
        accept_unit(parser);
        return parser->deck->nodes;
    }
    if (grk_yose_is_at(parser, "coin* equal|point* equal")) {
        accept_unit(parser);
        grk_yose_expect(parser, "equal to");
    }
    struct yose_node *amount = grk_yose_read_amount(parser);
    accept_unit(parser);
    return amount;
}

/* Coins need not be named, unless the amount could be taken for points. */
struct yose_node *grk_yose_read_quantity(struct yose_parser *parser, bool needs_unit,
                                         bool *is_points) {
    parser->unit = YOSE_UNIT_DUE;
    parser->counts_points = false;
    struct yose_node *amount = read_amount_with_unit(parser, needs_unit);
    if (parser->unit == YOSE_UNIT_DUE && (needs_unit || parser->counts_points)) {
        grk_yose_refuse_last(
            parser, GORAKU_ERROR_DECK,
            GRK_BOTH("say what this is an amount of, as in 'points equal to' or 'coins equal to'",
                     "points equal to や coins equal to のように、何の量かを書いてください"));
    }
    parser->names_unit = parser->unit != YOSE_UNIT_DUE;
    *is_points = parser->unit == YOSE_IN_POINTS;
    parser->unit = YOSE_NO_UNIT;
    return amount;
}

/* ---- Wording ---- */

bool grk_yose_is_countable(const struct yose_node *amount) {
    return count_words[amount->kind].counter != NULL;
}

const char *grk_yose_japanese_counter(const struct yose_node *amount) {
    return grk_yose_is_countable(amount) ? count_words[amount->kind].counter : "";
}

const char *grk_yose_english_deed(const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_DEEDS ? deed_words[amount->deed].done : "";
}

/* What an amount counts. It has no counter if it is only a number. */
struct counted_things {
    struct grk_phrase words;
    const char *counter;
};

static struct counted_things wealth_moved_by(const struct yose_node *effect) {
    static const struct grk_phrase paid[] = {{"coin$s paid", "払った銭"},
                                             {"point$s paid", "払った点"}};
    static const struct grk_phrase lost[] = {{"coin$s lost", "失った銭"},
                                             {"point$s lost", "失った点"}};
    static const struct grk_phrase taken[] = {{"coin$s taken", "取った銭"},
                                              {"point$s taken", "取った点"}};
    static const struct grk_phrase given[] = {{"coin$s given", "渡した銭"},
                                              {"point$s given", "渡した点"}};
    bool is_points = effect->kind == YOSE_DO_MOVE_POINTS;
    const struct grk_phrase *words = effect->to == purse_of_side(effect->side) ? taken : given;
    if (effect->from == YOSE_ON_CARDS && effect->to == YOSE_BANK) {
        return (struct counted_things){{"coin$s returned", "戻した銭"}, "銭"};
    }
    words = effect->to == YOSE_BANK ? lost : words;
    return (struct counted_things){(effect->is_cost ? paid : words)[is_points],
                                   is_points ? "点" : "銭"};
}

/* `that many` is told as what it is a number of, wherever that is certain. */
static struct counted_things things_meant(const struct yose_wording *to,
                                          const struct yose_node *that_many) {
    static const struct grk_phrase cards_moved[YOSE_DO_GROUP] = {
        [YOSE_DO_DISCARD] = {"card$s discarded", "捨てた札"},
        [YOSE_DO_TAKE] = {"card$s taken", "一座に加えた札"},
        [YOSE_DO_GIVE] = {"card$s given", "渡した札"},
        [YOSE_DO_HIRE] = {"card$s hired", "雇用した札"},
        [YOSE_DO_REVEAL] = {"card$s revealed", "めくった札"}};
    if (that_many->moment == YOSE_ON_SHOW) {
        return (struct counted_things){{"point$s that the show scored", "その興行で得た点"}, "点"};
    }
    if (that_many->moment != YOSE_NO_MOMENT) {
        return (struct counted_things){{"coin$s that lay on that card", "その札の上にあった銭"},
                                       "銭"};
    }
    if (to->counted && moves_wealth(to->counted)) {
        return wealth_moved_by(to->counted);
    }
    if (to->counted && cards_moved[to->counted->kind].en) {
        return (struct counted_things){cards_moved[to->counted->kind], "枚"};
    }
    return (struct counted_things){count_words[YOSE_AMOUNT_THAT_MANY].things, NULL};
}

static struct counted_things things_of(const struct yose_wording *to,
                                       const struct yose_node *amount) {
    struct counted_things things = {count_words[amount->kind].things,
                                    count_words[amount->kind].counter};
    bool is_own = amount->side == to->reader && to->doer == to->reader;
    if (amount->kind == YOSE_AMOUNT_THAT_MANY) {
        return things_meant(to, amount);
    }
    if (amount->kind == YOSE_AMOUNT_COINS) {
        things.words = is_own ? YOSE_PHRASE("coin$s in hand", "所持金") : things.words;
        things.words.en = to->is_holder_said ? "coin$s" : things.words.en;
    } else if (amount->kind == YOSE_AMOUNT_POINTS && to->is_holder_said) {
        things.words.en = "point$s";
    } else if (amount->kind == YOSE_AMOUNT_DEEDS) {
        things.words = deed_words[amount->deed].words;
        things.words.en = to->is_holder_said ? deed_words[amount->deed].noun : things.words.en;
    } else if (amount->kind == YOSE_AMOUNT_COINS_ON && amount->cards.which == YOSE_MATCHING) {
        things.words = YOSE_PHRASE("coin$s on the row", "場の銭");
    } else if (amount->kind == YOSE_AMOUNT_COST && amount->cards.which == YOSE_IT) {
        things.words.en = "$c's cost";
    }
    return things;
}

/* For deeds, the whole Main Show is one turn. */
static struct grk_phrase period_phrase(const struct yose_wording *to,
                                       const struct yose_node *amount) {
    if (amount->kind != YOSE_AMOUNT_DEEDS) {
        return YOSE_PHRASE("", "");
    }
    if (amount->period == YOSE_THIS_ROUND) {
        return YOSE_PHRASE(" this round", "このラウンドで");
    }
    if (to->when == YOSE_ANY_TIME) {
        return YOSE_PHRASE(" in this turn or Main Show", "この手番（本席）で");
    }
    return to->when == YOSE_IN_MAIN_SHOW ? YOSE_PHRASE(" in this Main Show", "この本席で")
                                         : YOSE_PHRASE(" this turn", "この手番で");
}

void grk_yose_tell_things(struct yose_wording *to, const struct yose_node *amount, bool is_plural) {
    struct grk_phrase period = period_phrase(to, amount);
    to->is_plural = is_plural;
    grk_yose_say(to, "", period.ja);
    grk_yose_tell(to, things_of(to, amount).words, amount);
    grk_yose_say(to, period.en, "");
    if (count_words[amount->kind].object == OF_CARDS && !to->is_japanese) {
        bool is_own = amount->cards.place == troupe_of(to->reader) && to->doer == to->reader;
        grk_write(to->writer, is_own ? "your " : "");
        to->is_plural = true;
        grk_yose_tell_cards(to, &amount->cards);
    }
}

/* As 払った2銭につき: the noun is left out where the counter would repeat it. */
static void tell_per_in_japanese(struct yose_wording *to, const struct yose_node *rate) {
    const struct yose_node *counted = told_node(to, rate->first);
    struct counted_things things = things_of(to, counted);
    if (!things.counter) {
        grk_yose_tell_inner_amount(to, counted);
    } else if (counted->kind == YOSE_AMOUNT_COINS_ON || counted->kind == YOSE_AMOUNT_THAT_MANY) {
        char stem[YOSE_PHRASE_ROOM] = {0};
        memcpy(stem, things.words.ja, grk_yose_stem_length(things.words.ja, things.counter));
        grk_yose_tell(to, YOSE_PHRASE(stem, stem), counted);
    } else {
        grk_yose_tell_things(to, counted, true);
    }
    grk_writef(to->writer, "%s%d%sにつき", things.counter ? "" : "の", rate->divisor,
               things.counter ? things.counter : "");
}

/* What stands after "2 points" in English, and before it in Japanese. */
static void tell_per(struct yose_wording *to, const struct yose_node *rate) {
    const struct yose_node *counted = told_node(to, rate->first);
    bool is_countable = things_of(to, counted).counter != NULL;
    if (to->is_japanese) {
        tell_per_in_japanese(to, rate);
        return;
    }
    if (rate->divisor == 1) {
        grk_write(to->writer, is_countable ? " per " : " times ");
    } else {
        grk_writef(to->writer, " for every %d %s", rate->divisor, is_countable ? "" : "in ");
    }
    if (is_countable) {
        grk_yose_tell_things(to, counted, rate->divisor > 1);
    } else {
        grk_yose_tell_inner_amount(to, counted);
    }
}

static void tell_number_with(struct yose_wording *to, int number, enum yose_unit unit) {
    if (unit == YOSE_NO_UNIT) {
        grk_writef(to->writer, "%d", number);
    } else if (unit == YOSE_IN_POINTS) {
        grk_yose_write_points(to->writer, number, to->language);
    } else {
        grk_yose_write_coins(to->writer, number, to->language);
    }
    to->needs_capital = false;
}

static void tell_rate(struct yose_wording *to, const struct yose_node *rate) {
    if (to->is_japanese) {
        tell_per(to, rate);
    }
    tell_number_with(to, rate->number, YOSE_NO_UNIT);
    if (!to->is_japanese) {
        tell_per(to, rate);
    }
}

void grk_yose_tell_amount(struct yose_wording *to, const struct yose_node *amount) {
    if (amount->kind == YOSE_AMOUNT_RATE) {
        tell_rate(to, amount);
        return;
    }
    bool is_countable = things_of(to, amount).counter != NULL;
    bool is_wealth = count_words[amount->kind].object == OF_A_SIDE;
    if (is_countable && is_wealth && !to->is_japanese) {
        bool is_score = amount->kind == YOSE_AMOUNT_POINTS;
        grk_yose_tell(to, YOSE_PHRASE(is_score ? "$p score" : "the number of $p coins", ""),
                      amount);
        return;
    }
    grk_yose_say(to, is_countable ? "the number of " : "", "");
    grk_yose_tell_things(to, amount, true);
    grk_yose_say(to, "", is_countable && !is_wealth ? "の数" : "");
}

void grk_yose_tell_inner_amount(struct yose_wording *to, const struct yose_node *amount) {
    bool has_parts = is_arithmetic(amount);
    grk_yose_say(to, has_parts ? "(" : "", has_parts ? "（" : "");
    grk_yose_tell_amount(to, amount);
    grk_yose_say(to, has_parts ? ")" : "", has_parts ? "）" : "");
}

static bool is_last_number(const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_THAT_MANY && amount->moment == YOSE_NO_MOMENT;
}

bool grk_yose_is_of_chosen(const struct yose_wording *to, const struct yose_node *amount) {
    return to->chosen &&
           is_last_number(amount->kind == YOSE_AMOUNT_RATE ? told_node(to, amount->first) : amount);
}

/* "1 point per that many" is plainly that many points, unless it is known what they are of. */
static bool is_just_that_many(const struct yose_wording *to, const struct yose_node *amount) {
    if (amount->kind != YOSE_AMOUNT_RATE) {
        return is_last_number(amount);
    }
    const struct yose_node *counted = told_node(to, amount->first);
    return amount->number == 1 && amount->divisor == 1 && is_last_number(counted) &&
           !things_of(to, counted).counter;
}

static bool has_fixed_cap(const struct yose_wording *to, const struct yose_node *amount) {
    return amount->kind == YOSE_AMOUNT_UP_TO &&
           told_node(to, amount->second)->kind == YOSE_AMOUNT_NUMBER;
}

static void tell_cap(struct yose_wording *to, const struct yose_node *amount, bool is_points) {
    grk_yose_say(to, ", up to ", "（最大");
    tell_number_with(to, told_node(to, amount->second)->number,
                     is_points ? YOSE_IN_POINTS : YOSE_IN_COINS);
    grk_yose_say(to, "", "）");
}

void grk_yose_tell_quantity_head(struct yose_wording *to, int amount, bool is_points) {
    const struct yose_node *node = told_node(to, amount);
    enum yose_unit unit = is_points ? YOSE_IN_POINTS : YOSE_IN_COINS;
    bool is_rate = node->kind == YOSE_AMOUNT_RATE;
    if (grk_yose_is_of_chosen(to, node)) {
        tell_number_with(to, is_rate ? node->number * (to->chosen / node->divisor) : to->chosen,
                         unit);
    } else if (is_just_that_many(to, node)) {
        grk_yose_say(to, "that many ", "その数だけの");
        grk_yose_say(to, is_points ? "points" : "coins", is_points ? "点" : "銭");
    } else if (is_rate || node->kind == YOSE_AMOUNT_NUMBER) {
        tell_number_with(to, node->number, unit);
    } else if (has_fixed_cap(to, node)) {
        grk_yose_tell_quantity_head(to, node->first, is_points);
        if (to->is_japanese) {
            tell_cap(to, node, is_points);
        }
    } else {
        grk_yose_say(to, is_points ? "points equal to " : "coins equal to ", "");
        (to->is_japanese ? grk_yose_tell_inner_amount : grk_yose_tell_amount)(to, node);
        grk_yose_say(to, "", is_points ? "と同じだけの点" : "と同じだけの銭");
    }
}

bool grk_yose_tell_quantity_rate(struct yose_wording *to, int amount, bool is_points) {
    const struct yose_node *node = told_node(to, amount);
    if (has_fixed_cap(to, node)) {
        bool has_rate = grk_yose_tell_quantity_rate(to, node->first, is_points);
        if (!to->is_japanese) {
            tell_cap(to, node, is_points);
        }
        return has_rate;
    }
    if (node->kind != YOSE_AMOUNT_RATE || grk_yose_is_of_chosen(to, node) ||
        is_just_that_many(to, node)) {
        return false;
    }
    tell_per(to, node);
    return true;
}

void grk_yose_tell_quantity(struct yose_wording *to, int amount, bool is_points) {
    if (to->is_japanese) {
        grk_yose_tell_quantity_rate(to, amount, is_points);
    }
    grk_yose_tell_quantity_head(to, amount, is_points);
    if (!to->is_japanese) {
        grk_yose_tell_quantity_rate(to, amount, is_points);
    }
}
