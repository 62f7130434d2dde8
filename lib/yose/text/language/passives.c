/* What always applies. */
#include "yose/text/language/grammar.h"

/* A passive's words stand around its cards and then its quantity. */
static const struct passive_word {
    const char *spelling;
    bool is_plain;
    struct grk_phrase opening, middle, closing;
} passive_words[] = {
    [YOSE_DISCOUNT] =
        {"discount", true, {"hiring ", ""}, {" costs ", "の雇用が"}, {" less", "安くなる"}},
    [YOSE_SURCHARGE] =
        {"surcharge", false, {"hiring ", ""}, {" costs ", "の雇用が"}, {" more", "高くなる"}},
    [YOSE_RAISE_MORE] =
        {"raise", true, {"raising money", "金策で得る銭が"}, {" brings ", ""}, {" more", "増える"}},
    [YOSE_RAISE_LESS] =
        {NULL, false, {"raising money", "金策で得る銭が"}, {" brings ", ""}, {" less", "減る"}},
    [YOSE_BONUS] = {
        "bonus", true, {"shows of ", ""}, {" score ", "の興行の得点が"}, {" more", "増える"}}};

static bool is_of_raising(const struct yose_node *passive) {
    return passive->kind == YOSE_RAISE_MORE || passive->kind == YOSE_RAISE_LESS;
}

/* ---- Reading ---- */

static struct yose_node *read_counts_as(struct yose_parser *parser) {
    struct yose_node *passive = grk_yose_new_node(parser, YOSE_COUNTS_AS);
    struct yose_deck *deck = parser->deck;
    do {
        int word = grk_yose_accept_own_word(parser);
        if (word == YOSE_WORD_NONE) {
            grk_yose_refuse_next(parser, GRK_BOTH("an id or a tag", "ID かタグ"));
        } else if (passive->cards.word_count == YOSE_MAX_ALTERNATIVES) {
            grk_yose_refuse_last(parser, GORAKU_ERROR_LIMIT,
                                 GRK_BOTH("'counts as' joins at most 4 ids or tags",
                                          "counts as でつなげる ID やタグは4つまでです"));
        } else {
            passive->cards.words[passive->cards.word_count++] = (uint8_t)word;
            deck->words[word].counting_as |= deck->cards[parser->context.card].copies;
        }
    } while (grk_yose_accept(parser, "and"));
    return passive;
}

static void read_cards_affected(struct yose_parser *parser, struct yose_node *passive) {
    bool is_price = passive->kind != YOSE_BONUS;
    bool must_be_cards = parser->format == 1 && !grk_yose_is_at_item_end(parser) &&
                         !grk_yose_is_at(parser, "per|this");
    if (grk_yose_is_at_own_word(parser) || grk_yose_is_at_cards(parser) || must_be_cards) {
        grk_yose_read_description(parser, &passive->cards);
    } else if (is_price && passive->side == YOSE_OWNER && grk_yose_accept(parser, "this")) {
        passive->cards.which = YOSE_THIS;
    }
    if (grk_yose_accept(parser, "and")) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("join passives with a comma, and ids or tags with 'or'",
                                      "効果はコンマで、ID やタグは or でつなぎます"));
    }
}

static struct yose_node *read_change(struct yose_parser *parser, int kind) {
    struct yose_node *passive = grk_yose_new_node(parser, kind);
    uint8_t number =
        grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("a passive", "常時の効果"));
    grk_yose_describe_all_cards(parser, &passive->cards);
    if (!is_of_raising(passive)) {
        read_cards_affected(parser, passive);
    } else if (grk_yose_accept(parser, "less")) {
        passive->kind = YOSE_RAISE_LESS;
    }
    if (parser->format == 1) {
        grk_yose_accept(parser, "per");
    }
    passive->amount = link_to(parser, grk_yose_read_amount_after(parser, number));
    return passive;
}

static struct yose_node *read_any_change(struct yose_parser *parser) {
    parser->context.actor = grk_yose_accept(parser, "they|opponent");
    for (int kind = 0; kind < GRK_COUNT(passive_words); kind++) {
        const struct passive_word *word = &passive_words[kind];
        if (word->spelling &&
            (word->is_plain ? grk_yose_accept_plain : grk_yose_accept)(parser, word->spelling)) {
            return read_change(parser, kind);
        }
    }
    grk_yose_refuse_next(parser, GRK_BOTH("a passive such as 'discount 1', 'raise 1' or 'bonus 1'",
                                          "discount 1、raise 1、bonus 1 のような常時の効果"));
    return parser->deck->nodes;
}

/* `it` is the card that is being hired, raised on or shown. */
struct yose_node *grk_yose_read_passive(struct yose_parser *parser) {
    parser->context.has_it = true;
    parser->context.actor = YOSE_OWNER;
    if (grk_yose_accept(parser, "count* as")) {
        return read_counts_as(parser);
    }
    uint16_t test = 0;
    if (grk_yose_accept(parser, "if")) {
        test = link_to(parser, grk_yose_read_condition(parser));
        grk_yose_expect(parser, "then");
    }
    struct yose_node *passive = read_any_change(parser);
    passive->condition = test;
    return passive;
}

/* ---- Wording ---- */

static void tell_counts_as(struct yose_wording *to, const struct yose_cards *cards) {
    grk_yose_say(to, "for your shows, this card also counts as ", "自分の興行では、この札を");
    for (int i = 0; i < cards->word_count; i++) {
        grk_yose_say_joint(to, i == 0, i == cards->word_count - 1, "");
        grk_yose_tell_word(to, cards->words[i]);
    }
    grk_yose_say(to, "", "としても数える");
}

void grk_yose_tell_passive(struct yose_wording *to, const struct yose_node *passive) {
    if (passive->kind == YOSE_COUNTS_AS) {
        tell_counts_as(to, &passive->cards);
        return;
    }
    const struct passive_word *word = &passive_words[passive->kind];
    bool is_bonus = passive->kind == YOSE_BONUS;
    if (passive->condition) {
        grk_yose_tell_if_clause(to, passive->condition);
    }
    if (passive->side == YOSE_OPPONENT) {
        grk_yose_say(to, "for your opponent, ", "相手は、");
    }
    to->doer = passive->side;
    to->is_plural = true;
    grk_yose_say(to, word->opening.en, word->opening.ja);
    if (passive->cards.which == YOSE_THIS) {
        grk_yose_tell_one_card(to, YOSE_THIS);
    } else if (!is_of_raising(passive)) {
        grk_yose_tell_description(to, &passive->cards,
                                  is_bonus && passive->side == YOSE_OWNER && to->card->show.first);
    }
    grk_yose_say(to, word->middle.en, word->middle.ja);
    bool is_number = told_node(to, passive->amount)->kind == YOSE_AMOUNT_NUMBER;
    grk_yose_say(to, is_number ? "" : word->closing.en + 1, "");
    grk_yose_say(to, is_number ? "" : ", by ", is_number ? "" : "、");
    grk_yose_tell_quantity(to, passive->amount, is_bonus);
    grk_yose_say(to, is_number ? word->closing.en : "", word->closing.ja);
    to->doer = to->reader;
}
