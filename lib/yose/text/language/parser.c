#include "yose/text/language/parser.h"

/* ---- Words ---- */

static void go_on_from(struct yose_parser *parser, struct grk_substring rest) {
    if (parser->code < 0) {
        rest.end = rest.at;
    }
    parser->next = grk_yose_token_at(parser->deck, rest);
}

void grk_yose_start_on(struct yose_parser *parser, struct grk_substring value) {
    go_on_from(parser, grk_yose_without_full_stop(parser->deck, value));
    parser->last = parser->next.text;
    parser->last_keyword = KW_NONE;
}

static void take_up_to(struct yose_parser *parser, struct grk_substring rest, int keyword) {
    parser->last = parser->next.start;
    parser->last.end = rest.at;
    parser->last_keyword = (uint8_t)keyword;
    go_on_from(parser, rest);
}

struct yose_token grk_yose_token_after(const struct yose_parser *parser,
                                       const struct yose_token *token) {
    return grk_yose_token_at(parser->deck, token->rest);
}

int grk_yose_take_keyword(struct yose_parser *parser) {
    take_up_to(parser, parser->next.rest, parser->next.keyword);
    return parser->last_keyword;
}

bool grk_yose_accept(struct yose_parser *parser, int keyword) {
    return parser->next.keyword == keyword && grk_yose_take_keyword(parser);
}

bool grk_yose_is_at_pair(const struct yose_parser *parser, int first, int second) {
    return parser->next.keyword == first &&
           grk_yose_token_after(parser, &parser->next).keyword == second;
}

bool grk_yose_accept_pair(struct yose_parser *parser, int first, int second) {
    if (!grk_yose_is_at_pair(parser, first, second)) {
        return false;
    }
    take_up_to(parser, grk_yose_token_after(parser, &parser->next).rest, second);
    return true;
}

bool grk_yose_is_at_article(const struct yose_parser *parser) {
    const struct yose_token *next = &parser->next;
    if (next->keyword != KW_A || next->text.at != next->start.at ||
        next->text.end != next->rest.at) {
        return false;
    }
    int noun = grk_yose_token_after(parser, next).keyword;
    return noun < KW_COMMA || noun > KW_IS_AT_LEAST;
}

bool grk_yose_accept_article(struct yose_parser *parser) {
    return grk_yose_is_at_article(parser) && grk_yose_take_keyword(parser);
}

int grk_yose_accept_own_word(struct yose_parser *parser) {
    int word = parser->next.word;
    if (word != YOSE_WORD_NONE) {
        take_up_to(parser, parser->next.after_word, KW_NONE);
    }
    return word;
}

uint8_t grk_yose_read_number(struct yose_parser *parser, int low, int high, const char *what) {
    int number = low;
    struct grk_substring rest = parser->next.start;
    if (parser->code == 0) {
        parser->code = grk_yose_scan_number(&rest, low, high, what, &number, parser->error);
        take_up_to(parser, rest, KW_NUMBER);
    }
    return (uint8_t)number;
}

/* ---- Refusals ---- */

static void stop_reading(struct yose_parser *parser, int code) {
    parser->code = code;
    go_on_from(parser, parser->next.start);
}

void grk_yose_refuse_words(struct yose_parser *parser, struct grk_substring words, int code,
                           const char *why) {
    if (parser->code == 0) {
        stop_reading(parser, grk_refuse(parser->error, code, &words, "'%s': %s", "「%s」: %s",
                                        grk_quote(words).text, why));
    }
}

void grk_yose_refuse_last(struct yose_parser *parser, const char *why) {
    grk_yose_refuse_words(parser, parser->last, GORAKU_ERROR_DECK, why);
}

void grk_yose_refuse_limit(struct yose_parser *parser, struct grk_substring words,
                           struct grk_phrase formats, int limit) {
    char why[256];
    struct grk_writer writer = {.buffer = why, .capacity = sizeof why};
    grk_writef(&writer, grk_both(formats.en, formats.ja).text, limit, limit);
    grk_finish_with_dots(&writer);
    grk_yose_refuse_words(parser, words, GORAKU_ERROR_LIMIT, why);
}

/* The id or tag that is `word` but for a stray mark, or YOSE_WORD_NONE. */
static int marked_form_of(const struct yose_deck *deck, struct grk_substring word) {
    struct folded_word folded = grk_yose_fold_word(word);
    for (int i = YOSE_FIRST_OWN_WORD; folded.length && i < deck->word_count; i++) {
        if (grk_yose_only_adds_a_mark(deck->words[i].text, folded.text)) {
            return i;
        }
    }
    return YOSE_WORD_NONE;
}

/* Slips that have a better explanation than what was expected. Returns 0 for any other. */
static int refuse_known_slip(const struct yose_parser *parser, int usages) {
    const struct yose_token *next = &parser->next;
    const struct yose_word *words = parser->deck->words;
    struct grk_substring word = next->text;
    struct grk_substring second = parser->second_description;
    if (second.at && word.at >= second.at && word.at < second.end) {
        return grk_refuse(parser->error, GORAKU_ERROR_DECK, &second,
                          "'%s': cards of either sort are written '%s or %s', in one description",
                          "「%s」: どちらかの札は、%s or %s のように1つにまとめて書きます",
                          grk_quote(second).text, words[parser->described[0]].text,
                          words[parser->described[1]].text);
    }
    if (parser->last_keyword == KW_COMMA && grk_yose_is_used(next->keyword, AS_JOINT)) {
        struct yose_token after = grk_yose_token_after(parser, next);
        word.end = after.keyword == KW_TO ? after.text.end : word.end;
        return grk_refuse(parser->error, GORAKU_ERROR_DECK, &word,
                          "'%s' goes on from the words before it, with no comma between",
                          "「%s」は、コンマを入れずに前の語に続けます", grk_quote(word).text);
    }
    int marked = (usages & AS_CARDS) && !next->word ? marked_form_of(parser->deck, word) : 0;
    if (marked) {
        return grk_refuse(parser->error, GORAKU_ERROR_DECK, &parser->source->words[marked],
                          "'%s' has a stray mark, and so is not the '%s' of line %d: list bare "
                          "words, with commas",
                          "「%s」は記号が付いているので、%3$d行目の「%2$s」とは別の語です。"
                          "語は記号を付けず、コンマで区切ってください",
                          words[marked].text, grk_quote(word).text, word.line);
    }
    struct grk_substring stop = grk_yose_full_stop_in(word);
    if (stop.at < stop.end) {
        return grk_refuse(parser->error, GORAKU_ERROR_DECK, &stop,
                          "a full stop only closes a value: join its parts with a comma",
                          "句点は値の最後にだけ付けられます。途中はコンマか「、」でつなぎます");
    }
    if (word.at == word.end && grk_peek(&next->rest) == '[') {
        return grk_refuse(parser->error, GORAKU_ERROR_SYNTAX, &word,
                          "expected a word, found a bracket: write words bare, and group with ( )",
                          "語は「」で囲まずに書きます。まとめるときは ( ) を使います");
    }
    return 0;
}

static int refuse_token(const struct yose_parser *parser, int code, int usages, const char *meant,
                        const char *what) {
    const struct yose_token *next = &parser->next;
    struct grk_substring word = next->text;
    int slip = refuse_known_slip(parser, usages);
    if (slip < 0) {
        return slip;
    }
    if (meant) {
        return grk_refuse(parser->error, code, &word, "expected %s, found '%s': did you mean '%s'?",
                          "%sが必要ですが、「%s」とあります。「%s」のことですか？", what,
                          grk_quote(word).text, meant);
    }
    if ((usages & AS_CARDS) && word.at < word.end && !next->word &&
        (next->keyword == KW_NONE || next->keyword > KW_IS_AT_LEAST)) {
        return grk_refuse(
            parser->error, code, &word, "expected %s, found '%s', which is no card's id or tag",
            "%sが必要ですが、「%s」という ID やタグの札はありません", what, grk_quote(word).text);
    }
    code = word.at == word.end ? GORAKU_ERROR_SYNTAX : code;
    word.end = next->start.end;
    return grk_refuse_expected(parser->error, code, word, what);
}

static void refuse_next_as(struct yose_parser *parser, int code, int usages, const char *what) {
    if (parser->code == 0) {
        bool is_known = parser->next.keyword != KW_NONE || parser->next.word;
        const char *meant =
            is_known ? NULL : grk_yose_word_meant(parser->deck, parser->next.text, usages);
        stop_reading(parser, refuse_token(parser, code, usages, meant, what));
    }
}

void grk_yose_refuse_next(struct yose_parser *parser, int usages, const char *what) {
    refuse_next_as(parser, GORAKU_ERROR_DECK, usages, what);
}

void grk_yose_expect(struct yose_parser *parser, int keyword) {
    if (grk_yose_accept(parser, keyword) || parser->code < 0) {
        return;
    }
    const char *spelling = grk_yose_spelling(keyword);
    char quoted[16];
    struct grk_writer writer = {.buffer = quoted, .capacity = sizeof quoted};
    grk_writef(&writer, "'%s'", spelling);
    grk_writer_finish(&writer);
    const char *meant = grk_nearest_word(parser->next.text, &spelling, 1);
    stop_reading(parser, refuse_token(parser, GORAKU_ERROR_DECK, 0, meant, quoted));
}

void grk_yose_need_choices(struct yose_parser *parser, struct grk_substring words, int highest) {
    struct yose_deck *deck = parser->deck;
    bool is_of_cards = highest == deck->kinds;
    while (most_choices(parser->most_kinds) <
           (is_of_cards ? lesser(highest, parser->most_kinds) : highest)) {
        parser->most_kinds--;
        parser->widest_choice = words;
    }
    deck->choice_count = (uint8_t)(highest > deck->choice_count ? highest : deck->choice_count);
}

/* ---- Trees ---- */

struct yose_node *grk_yose_new_node(struct yose_parser *parser, int kind) {
    struct yose_deck *deck = parser->deck;
    if (deck->node_count - parser->context.first_node == YOSE_MAX_PARTS ||
        deck->node_count == parser->node_capacity) {
        grk_yose_refuse_limit(parser, parser->last,
                              GRK_PHRASE("a show, an ability or a trigger has at most %d parts",
                                         "興行や演目の部品は%d個までです"),
                              YOSE_MAX_PARTS);
    }
    struct yose_node *node = &deck->nodes[parser->code < 0 ? 0 : deck->node_count++];
    *node = (struct yose_node){.kind = (uint8_t)kind, .side = parser->context.actor};
    *typed_of(parser, node) = (struct yose_typed){.card = (uint8_t)parser->context.card};
    return node;
}

struct yose_node *grk_yose_read_part(struct yose_parser *parser, yose_part_reader *read) {
    uint32_t start = offset_of(parser, parser->next.start.at);
    uint8_t opening = parser->next.keyword;
    bool opens_with_word = parser->next.word != YOSE_WORD_NONE;
    struct yose_node *part = read(parser);
    struct yose_typed *typed = typed_of(parser, part);
    /* The parts of a series have each been noted already. */
    if (!part->sibling) {
        typed->text = (struct yose_extent){start, offset_of(parser, parser->last.end)};
        typed->opening = opening;
        typed->closing = parser->last_keyword;
        typed->opens_with_word = opens_with_word;
        typed->says_it = parser->context.it_said_at >= start;
        typed->says_that_many = parser->context.that_many_said_at >= start;
        typed->names_other = parser->context.other_said_at >= start;
    }
    return part;
}

struct yose_node *grk_yose_read_nested(struct yose_parser *parser, yose_part_reader *read) {
    if (parser->depth == YOSE_MAX_NESTING) {
        grk_yose_refuse_limit(
            parser, parser->last,
            GRK_PHRASE("parts may be nested at most %d deep", "入れ子は%d段までです"),
            YOSE_MAX_NESTING);
    }
    if (parser->code < 0) {
        return parser->deck->nodes;
    }
    parser->depth++;
    struct yose_node *part = grk_yose_read_part(parser, read);
    parser->depth--;
    return part;
}

struct yose_node *grk_yose_read_as(struct yose_parser *parser, int side, yose_part_reader *read) {
    uint8_t actor = parser->context.actor;
    parser->context.actor = (uint8_t)side;
    struct yose_node *part = grk_yose_read_nested(parser, read);
    parser->context.actor = actor;
    return part;
}

struct chain {
    struct yose_node *first, *last;
    int count;
};

static void read_onto(struct yose_parser *parser, yose_part_reader *read, yose_joint_check *check,
                      struct chain *chain) {
    struct grk_substring word = parser->next.text;
    uint8_t joint = parser->last_keyword;
    if (chain->count++ == YOSE_MAX_ITEMS) {
        grk_yose_refuse_limit(
            parser, word, GRK_PHRASE("a list has at most %d items", "1つの並びは%d項目までです"),
            YOSE_MAX_ITEMS);
    }
    struct yose_node *part = grk_yose_read_part(parser, read);
    if (parser->code < 0 || part == parser->deck->nodes) {
        return;
    }
    if (chain->last) {
        typed_of(parser, part)->joint = joint;
        chain->last->sibling = link_to(parser, part);
    } else {
        chain->first = part;
    }
    if (chain->last && check) {
        check(parser, chain->last, part, word);
    }
    for (chain->last = part; chain->last->sibling;) {
        chain->last = node_at(parser, chain->last->sibling);
    }
}

struct yose_node *grk_yose_read_series(struct yose_parser *parser, yose_part_reader *read,
                                       int joint, int other_joint, yose_joint_check *check) {
    struct chain chain = {.first = parser->deck->nodes};
    do {
        read_onto(parser, read, check, &chain);
    } while (grk_yose_accept(parser, joint) || grk_yose_accept(parser, other_joint));
    return chain.first;
}

struct yose_node *grk_yose_read_list(struct yose_parser *parser, yose_part_reader *read, int end) {
    struct chain chain = {.first = parser->deck->nodes};
    do {
        read_onto(parser, read, NULL, &chain);
        while (grk_yose_accept(parser, KW_COMMA)) {
        }
    } while (parser->code == 0 && parser->last_keyword == KW_COMMA && parser->next.keyword != end);
    if (parser->next.keyword == KW_OR && parser->next.text.at != parser->second_description.at) {
        grk_yose_refuse_words(
            parser, parser->next.text, GORAKU_ERROR_DECK,
            GRK_BOTH("a choice is written 'either A or B'", "選択は either A or B と書きます"));
    }
    if (parser->next.keyword == KW_IF) {
        grk_yose_refuse_words(parser, parser->next.text, GORAKU_ERROR_DECK,
                              GRK_BOTH("a condition comes first, as in 'if story then 1 point'",
                                       "条件は、if 話芸 then 1点 のように先に書きます"));
    }
    if (!grk_yose_accept(parser, end)) {
        refuse_next_as(parser, GORAKU_ERROR_SYNTAX, AS_JOINT,
                       end == KW_CLOSE
                           ? GRK_BOTH("a comma or ')'", "コンマか ')'")
                           : GRK_BOTH("a comma or the end of the line", "コンマか行の終わり"));
    }
    return chain.first;
}
