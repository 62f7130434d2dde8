/* Reading conditions. */
#include "yose/text/language/grammar.h"

/* In the order in which their signs must be tried. */
static const struct {
    uint8_t relation;
    const char *sign;
    const char *bound; /* before a number, as in "at most 2 story" */
} relation_words[] = {{YOSE_LESS_OR_EQUAL, "<=", "at most"},
                      {YOSE_MORE_OR_EQUAL, ">=", "at least"},
                      {YOSE_LESS, "<", "fewer than|less than"},
                      {YOSE_MORE, ">", "more than"},
                      {YOSE_EQUAL, "=", "exactly"}};

static const struct {
    const char *spelling;
    uint8_t kind, side;
} time_words[] = {{"business", YOSE_TEST_BUSINESS, YOSE_OWNER},
                  {"main-show|main show", YOSE_TEST_MAIN_SHOW, YOSE_OWNER},
                  {"your turn", YOSE_TEST_TURN, YOSE_OWNER},
                  {"their turn", YOSE_TEST_TURN, YOSE_OPPONENT}};

static struct yose_node *comparison(struct yose_parser *parser, const struct yose_node *first,
                                    int relation, const struct yose_node *second) {
    struct yose_node *test = grk_yose_new_node(parser, YOSE_TEST_COMPARE);
    test->first = link_to(parser, first);
    test->second = link_to(parser, second);
    test->relation = (uint8_t)relation;
    return test;
}

static struct yose_node *count_against(struct yose_parser *parser, int relation, uint8_t number) {
    struct yose_node *count = grk_yose_read_count(parser);
    return comparison(parser, count, relation, grk_yose_number_node(parser, number));
}

static uint8_t read_bound(struct yose_parser *parser) {
    return grk_yose_read_number(parser, 0, YOSE_MAX_NUMBER, GRK_BOTH("a need", "条件"));
}

/* The relation that "or more" or "or less" gives, or 0. */
static int accept_or_more(struct yose_parser *parser) {
    if (grk_yose_accept(parser, "or more")) {
        return YOSE_MORE_OR_EQUAL;
    }
    return grk_yose_accept(parser, "or fewer|or less") ? YOSE_LESS_OR_EQUAL : 0;
}

/* The same at the end of a test, where "or more coins than them" would begin another. */
static int accept_last_or_more(struct yose_parser *parser) {
    struct grk_span start = parser->rest;
    int relation = accept_or_more(parser);
    if (grk_yose_is_at_item_end(parser) || grk_yose_is_at(parser, "then|and|or|)")) {
        return relation;
    }
    parser->rest = start;
    return 0;
}

static struct yose_node *read_number_and_count(struct yose_parser *parser) {
    uint8_t number = read_bound(parser);
    int relation = grk_yose_is_at_own_word(parser) ? 0 : accept_or_more(parser);
    struct yose_node *test = count_against(parser, YOSE_MORE_OR_EQUAL, number);
    relation = relation ? relation : accept_last_or_more(parser);
    test->relation = relation ? (uint8_t)relation : test->relation;
    return test;
}

bool grk_yose_has_holder(const struct yose_node *count) {
    if (counts_cards(count)) {
        return is_troupe_of_a_side(count->cards.place);
    }
    return (count->kind >= YOSE_AMOUNT_COINS && count->kind <= YOSE_AMOUNT_LEAD) ||
           count->kind == YOSE_AMOUNT_DEEDS;
}

int grk_yose_holder_of(const struct yose_node *count) {
    if (counts_cards(count)) {
        return count->cards.place == YOSE_IN_OWN_TROUPE ? YOSE_OWNER : YOSE_OPPONENT;
    }
    return count->side;
}

/* The same count, for the other player. */
static struct yose_node *mirror_of(struct yose_parser *parser, const struct yose_node *count) {
    if (!grk_yose_has_holder(count)) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("only what each player has can be compared like this",
                                      "このように比べられるのは、それぞれが持つものだけです"));
    }
    struct yose_node *mirror = grk_yose_new_node(parser, count->kind);
    *mirror = *count;
    mirror->side = other_side(count->side);
    mirror->cards.place =
        count->cards.place == YOSE_IN_OWN_TROUPE ? YOSE_IN_OPPOSING_TROUPE : YOSE_IN_OWN_TROUPE;
    mirror->cards.includes_this = false;
    grk_yose_match_cards(parser, &mirror->cards);
    return mirror;
}

static struct yose_node *read_comparative(struct yose_parser *parser, int relation,
                                          const char *joint) {
    struct yose_node *count = grk_yose_read_count(parser);
    grk_yose_expect(parser, joint);
    bool is_mirrored = grk_yose_accept_other_player(parser, grk_yose_holder_of(count));
    return comparison(parser, count, relation,
                      is_mirrored ? mirror_of(parser, count) : grk_yose_read_amount(parser));
}

/* "story" alone is "1 story", and "round 3" is "round = 3". */
static struct yose_node *read_comparison(struct yose_parser *parser) {
    struct yose_node *first = grk_yose_read_amount(parser);
    for (int i = 0; i < GRK_COUNT(relation_words); i++) {
        if (grk_yose_accept(parser, relation_words[i].sign)) {
            return comparison(parser, first, relation_words[i].relation,
                              grk_yose_read_amount(parser));
        }
    }
    if (first->kind == YOSE_AMOUNT_ROUND && grk_yose_is_at_digit(parser)) {
        return comparison(parser, first, YOSE_EQUAL,
                          grk_yose_number_node(parser, read_bound(parser)));
    }
    if (first->kind != YOSE_AMOUNT_CARDS) {
        grk_yose_refuse_next(parser, GRK_BOTH("one of < <= = >= >", "< <= = >= > のどれか"));
    }
    parser->is_test_bare = true;
    return comparison(parser, first, YOSE_MORE_OR_EQUAL, grk_yose_number_node(parser, 1));
}

static struct yose_node *read_card_test(struct yose_parser *parser) {
    struct yose_node *test = grk_yose_new_node(parser, YOSE_TEST_IS);
    uint8_t which = grk_yose_read_one_card(parser);
    grk_yose_expect(parser, "is");
    grk_yose_accept_article(parser);
    grk_yose_read_description(parser, &test->cards);
    test->cards.which = which;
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

/* NULL unless the condition begins with how many there must be. */
static struct yose_node *read_bounded_count(struct yose_parser *parser) {
    if (grk_yose_is_at_digit(parser)) {
        return read_number_and_count(parser);
    }
    if (grk_yose_accept_plain(parser, "max")) {
        return count_against(parser, YOSE_LESS_OR_EQUAL, read_bound(parser));
    }
    for (int i = 0; i < GRK_COUNT(relation_words); i++) {
        if (grk_yose_accept(parser, relation_words[i].bound)) {
            return count_against(parser, relation_words[i].relation, read_bound(parser));
        }
    }
    if (grk_yose_accept(parser, "no")) {
        return count_against(parser, YOSE_LESS_OR_EQUAL, 0);
    }
    return grk_yose_accept_article(parser) ? count_against(parser, YOSE_MORE_OR_EQUAL, 1) : NULL;
}

static struct yose_node *read_simple_test(struct yose_parser *parser);

static struct yose_node *read_test_of(struct yose_parser *parser, uint8_t side) {
    uint8_t actor = parser->context.actor;
    parser->context.actor = side;
    struct yose_node *test = grk_yose_read_nested(parser, read_simple_test);
    parser->context.actor = actor;
    return test;
}

static struct yose_node *read_simple_test(struct yose_parser *parser) {
    struct yose_node *test = read_bounded_count(parser);
    if (test) {
        return test;
    }
    if (grk_yose_accept(parser, "you have")) {
        return read_test_of(parser, YOSE_OWNER);
    }
    if (grk_yose_accept(parser, "they have|opponent has")) {
        return read_test_of(parser, YOSE_OPPONENT);
    }
    if (grk_yose_accept(parser, "not")) {
        return test_of(parser, YOSE_TEST_NOT, grk_yose_read_nested(parser, read_simple_test));
    }
    if (grk_yose_accept(parser, "(")) {
        return test_of(parser, YOSE_TEST_ALL,
                       grk_yose_read_bracketed(parser, grk_yose_read_condition));
    }
    if (grk_yose_accept(parser, "more")) {
        return read_comparative(parser, YOSE_MORE, "than");
    }
    if (grk_yose_accept(parser, "fewer|less")) {
        return read_comparative(parser, YOSE_LESS, "than");
    }
    if (grk_yose_accept(parser, "as many")) {
        return read_comparative(parser, YOSE_EQUAL, "as");
    }
    for (int i = 0; i < GRK_COUNT(time_words) && !grk_yose_is_at_own_word(parser); i++) {
        if (grk_yose_accept(parser, time_words[i].spelling)) {
            test = grk_yose_new_node(parser, time_words[i].kind);
            test->side = time_words[i].side;
            return test;
        }
    }
    if (parser->format == 1 && !grk_yose_is_at_one_card(parser)) {
        grk_yose_refuse_next(parser, GRK_BOTH("a need such as '2 cards' or 'max 3 coins'",
                                              "2 cards や max 3 coins のような条件"));
    }
    return grk_yose_is_at_one_card(parser) ? read_card_test(parser) : read_comparison(parser);
}

static bool is_need_of_one(const struct yose_parser *parser, const struct yose_node *test) {
    return grk_yose_is_count_need(parser->deck, test) && test->relation == YOSE_MORE_OR_EQUAL &&
           node_at(parser, test->second)->number == 1;
}

/* Whether a reader would carry its "no", its number or its "is" over to a bare id or tag. */
static bool could_share_its_words(const struct yose_parser *parser, const struct yose_node *test) {
    if (test->kind == YOSE_TEST_COMPARE) {
        return node_at(parser, test->first)->kind == YOSE_AMOUNT_CARDS &&
               !is_need_of_one(parser, test);
    }
    return test->kind == YOSE_TEST_IS;
}

/* Each test stands by itself, so one that could seem to go on from the last must say more. */
static struct yose_node *read_joined_test(struct yose_parser *parser) {
    const struct yose_node *before = take_part_before(parser);
    struct grk_span start = parser->rest;
    bool starts_with_word = grk_yose_is_at_own_word(parser);
    bool has_subject = grk_yose_is_at(parser, "you have|your|they have|their|opponent|(");
    bool follows_bracket = parser->is_test_bracketed;
    parser->is_test_bare = false;
    struct yose_node *test = grk_yose_read_nested(parser, read_simple_test);
    parser->is_test_bracketed = grk_word_is(parser->last, ")");
    if (!before || follows_bracket || parser->code < 0 || test->kind != YOSE_TEST_COMPARE) {
        return test;
    }
    const struct yose_node *count = node_at(parser, test->first);
    int actor = parser->context.actor;
    if (before->side != actor && before->kind == YOSE_TEST_COMPARE && !has_subject &&
        test->side == actor && grk_yose_has_holder(count) && grk_yose_holder_of(count) == actor) {
        parser->rest = start;
        grk_yose_refuse_here(parser,
                             GRK_BOTH("say whose: put 'you have' or 'they have' before it",
                                      "誰のことか、前に you have か they have を書いてください"));
    } else if (starts_with_word && parser->is_test_bare && could_share_its_words(parser, before)) {
        parser->rest = start;
        grk_yose_refuse_here(
            parser,
            GRK_BOTH(
                "this starts a new condition: put '1' or 'no' before it, or join ids and tags with "
                "'or'",
                "ここから別の条件です。前に 1 か no を書くか、ID やタグを or でつないでください"));
    }
    return test;
}

static struct yose_node *read_conjunction(struct yose_parser *parser) {
    return test_of(parser, YOSE_TEST_ALL, grk_yose_read_series(parser, read_joined_test, "and"));
}

struct yose_node *grk_yose_read_condition(struct yose_parser *parser) {
    return test_of(parser, YOSE_TEST_ANY, grk_yose_read_series(parser, read_conjunction, "or"));
}

bool grk_yose_is_count_need(const struct yose_deck *deck, const struct yose_node *test) {
    return test->kind == YOSE_TEST_COMPARE && grk_yose_is_countable(&deck->nodes[test->first]) &&
           deck->nodes[test->second].kind == YOSE_AMOUNT_NUMBER;
}
