/* Whether. */
#include "yose/text/language/grammar.h"

/* In the order in which their signs must be tried. */
static const struct relation_word {
    uint8_t relation;
    const char *sign;
    const char *bound; /* before a number, as in "max 2 story" */
    struct grk_phrase of_amounts, of_things;
} relation_words[] = {
    {YOSE_LESS_OR_EQUAL, "<=", "at most", {"$1 is at most $2", "$1が$2以下"}, {"at most ", "以下"}},
    {YOSE_MORE_OR_EQUAL,
     ">=",
     "at least",
     {"$1 is at least $2", "$1が$2以上"},
     {"at least ", "以上"}},
    {YOSE_LESS,
     "<",
     "fewer than|less than",
     {"$1 is less than $2", "$1が$2より少ない"},
     {"fewer than ", "未満"}},
    {YOSE_MORE,
     ">",
     "more than",
     {"$1 is more than $2", "$1が$2より多い"},
     {"more than ", "より多い"}},
    {YOSE_EQUAL, "=", "exactly", {"$1 equals $2", "$1が$2と同じ"}, {"exactly ", "ちょうど"}}};

static const struct {
    const char *spelling;
    uint8_t kind, side;
    struct grk_phrase words;
} time_words[] = {
    {"business", YOSE_TEST_BUSINESS, YOSE_OWNER, {"it is Business", "営業中"}},
    {"main-show|main show", YOSE_TEST_MAIN_SHOW, YOSE_OWNER, {"it is the Main Show", "本席中"}},
    {"your turn", YOSE_TEST_TURN, YOSE_OWNER, {"it is $p turn", "$p手番"}},
    {"their turn", YOSE_TEST_TURN, YOSE_OPPONENT, {"it is $p turn", "$p手番"}}};

/* ---- Reading ---- */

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

static bool belongs_to_a_side(const struct yose_node *count) {
    if (counts_cards(count)) {
        return is_troupe_of_a_side(count->cards.place);
    }
    return (count->kind >= YOSE_AMOUNT_COINS && count->kind <= YOSE_AMOUNT_LEAD) ||
           count->kind == YOSE_AMOUNT_DEEDS;
}

static int holder_of(const struct yose_node *count) {
    if (counts_cards(count)) {
        return count->cards.place == YOSE_IN_OWN_TROUPE ? YOSE_OWNER : YOSE_OPPONENT;
    }
    return count->side;
}

/* The same count, for the other player. */
static struct yose_node *mirror_of(struct yose_parser *parser, const struct yose_node *count) {
    if (!belongs_to_a_side(count)) {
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
    bool is_mirrored = grk_yose_accept_other_player(parser, holder_of(count));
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
        test->side == actor && belongs_to_a_side(count) && holder_of(count) == actor) {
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

/* ---- Wording ---- */

static const struct relation_word *relation_of(const struct yose_node *test) {
    const struct relation_word *word = relation_words;
    while (word->relation != test->relation) {
        word++;
    }
    return word;
}

bool grk_yose_is_count_need(const struct yose_deck *deck, const struct yose_node *test) {
    return test->kind == YOSE_TEST_COMPARE && grk_yose_is_countable(&deck->nodes[test->first]) &&
           deck->nodes[test->second].kind == YOSE_AMOUNT_NUMBER;
}

static void tell_bounded_count(struct yose_wording *to, const struct yose_node *test,
                               bool says_at_least) {
    const struct yose_node *count = told_node(to, test->first);
    const struct grk_phrase *bound = &relation_of(test)->of_things;
    int number = told_node(to, test->second)->number;
    bool is_none =
        number == 0 && (test->relation == YOSE_LESS_OR_EQUAL || test->relation == YOSE_EQUAL);
    bool says_bound = says_at_least || test->relation != YOSE_MORE_OR_EQUAL;
    if (!to->is_japanese) {
        grk_writef(to->writer, is_none ? "no " : "%s%d ", says_bound ? bound->en : "", number);
    }
    grk_yose_tell_things(to, count, number != 1);
    if (to->is_japanese) {
        grk_write(to->writer, says_at_least ? "が" : "");
        grk_writef(to->writer, is_none && !says_at_least ? "なし" : "%d%s%s", number,
                   grk_yose_japanese_counter(count), is_none ? "" : bound->ja);
    }
}

void grk_yose_tell_count_need(struct yose_wording *to, const struct yose_node *test) {
    tell_bounded_count(to, test, false);
}

static void tell_comparison(struct yose_wording *to, const struct yose_node *test) {
    const struct yose_node *count = told_node(to, test->first);
    if (!grk_yose_is_count_need(to->deck, test)) {
        bool is_round = count->kind == YOSE_AMOUNT_ROUND && test->relation == YOSE_EQUAL &&
                        told_node(to, test->second)->kind == YOSE_AMOUNT_NUMBER;
        grk_yose_tell(to,
                      is_round ? YOSE_PHRASE("it is round $2", "第$2ラウンド")
                               : relation_of(test)->of_amounts,
                      test);
        return;
    }
    if (belongs_to_a_side(count) && count->kind != YOSE_AMOUNT_DEEDS &&
        holder_of(count) == to->reader) {
        grk_yose_say(to, "you have ", "");
    } else {
        grk_yose_say(to, told_node(to, test->second)->number == 1 ? "there is " : "there are ", "");
    }
    tell_bounded_count(to, test, true);
}

static void tell_inner_test(struct yose_wording *to, const struct yose_node *test) {
    bool has_parts = test->kind >= YOSE_TEST_ALL && test->kind <= YOSE_TEST_NOT;
    grk_yose_say(to, has_parts ? "(" : "", has_parts ? "（" : "");
    grk_yose_tell_condition(to, test);
    grk_yose_say(to, has_parts ? ")" : "", has_parts ? "）" : "");
}

static void tell_joined_tests(struct yose_wording *to, int first, const char *en, const char *ja) {
    for (int at = first; at; at = told_node(to, at)->sibling) {
        grk_yose_say(to, at == first ? "" : en, at == first ? "" : ja);
        tell_inner_test(to, told_node(to, at));
    }
}

static void tell_time(struct yose_wording *to, const struct yose_node *test) {
    int i = 0;
    while (time_words[i].kind != test->kind) {
        i++;
    }
    grk_yose_tell(to, time_words[i].words, test);
}

void grk_yose_tell_condition(struct yose_wording *to, const struct yose_node *test) {
    switch ((enum yose_test)test->kind) {
    case YOSE_TEST_COMPARE:
        tell_comparison(to, test);
        break;
    case YOSE_TEST_ALL:
        tell_joined_tests(to, test->first, " and ", "、かつ");
        break;
    case YOSE_TEST_ANY:
        tell_joined_tests(to, test->first, " or ", "、または");
        break;
    case YOSE_TEST_NOT:
        grk_yose_say(to, "it is not true that ", "〈");
        tell_inner_test(to, told_node(to, test->first));
        grk_yose_say(to, "", "〉でない");
        break;
    case YOSE_TEST_BUSINESS:
    case YOSE_TEST_MAIN_SHOW:
    case YOSE_TEST_TURN:
        tell_time(to, test);
        break;
    case YOSE_TEST_IS:
        grk_yose_tell(to, YOSE_PHRASE("$c is ", "$cが"), test);
        grk_yose_tell_any_card(to, &test->cards, false);
    }
}

static bool is_listed_need(const struct yose_wording *to, int test) {
    return grk_yose_is_count_need(to->deck, told_node(to, test));
}

static int next_listed_need(const struct yose_wording *to, int test) {
    while (test && !is_listed_need(to, test)) {
        test = told_node(to, test)->sibling;
    }
    return test;
}

/* Counts are listed in one sentence, and each other test has its own. */
void grk_yose_tell_needs(struct yose_wording *to, int first) {
    int start = next_listed_need(to, first);
    for (int at = start, next = 0; at; at = next) {
        next = next_listed_need(to, told_node(to, at)->sibling);
        if (at == start) {
            grk_yose_begin_sentence(to);
            grk_yose_say(to, "needs ", "条件は");
        }
        grk_yose_say_joint(to, at == start, !next, "、");
        grk_yose_tell_count_need(to, told_node(to, at));
        grk_yose_say(to, next ? "" : ".", next ? "" : "。");
    }
    for (int at = first; at; at = told_node(to, at)->sibling) {
        if (!is_listed_need(to, at)) {
            grk_yose_begin_sentence(to);
            grk_yose_say(to, "only if ", "条件：");
            grk_yose_tell_condition(to, told_node(to, at));
            grk_yose_end_sentence(to);
        }
    }
}
