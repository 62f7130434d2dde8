#include "yose/text/language/parser.h"

#include "core/text.h"

#include <string.h>

/* ---- Words of the language ---- */

static bool is_sign(uint32_t character) {
    return character == '(' || character == ')' || character == '<' || character == '>' ||
           character == '=';
}

static bool ends_token(uint32_t character) {
    return grk_ends_word(character) || is_sign(character);
}

static struct grk_span token_at(struct grk_span rest) {
    grk_skip_spaces(&rest);
    struct grk_span token = rest;
    while (!ends_token(grk_peek(&rest))) {
        grk_advance(&rest);
    }
    token.end = rest.at;
    return token;
}

static size_t word_length(const char *phrase) {
    return strcspn(phrase, " |*");
}

/* Takes the first word of `phrase`. A number may follow it with no space, as in "take2". */
static bool take_word(struct grk_span *rest, const char *phrase) {
    struct grk_span after = *rest;
    size_t length = word_length(phrase);
    for (size_t i = 0; i < length; i++, grk_advance(&after)) {
        if (grk_peek(&after) != (unsigned char)phrase[i]) {
            return false;
        }
    }
    if (phrase[length] == '*' && grk_peek(&after) == 's') {
        grk_advance(&after);
    }
    uint32_t next = grk_peek(&after);
    if (!is_sign((unsigned char)*phrase) && !ends_token(next) && !grk_is_digit(next)) {
        return false;
    }
    *rest = after;
    return true;
}

/* Takes one phrase and returns NULL, or else stops before the word of it that is not there. */
static const char *take_phrase(struct grk_span *rest, const char *phrase, bool skips_the) {
    for (;; phrase++) {
        grk_skip_spaces(rest);
        if (skips_the && take_word(rest, "the")) {
            grk_skip_spaces(rest);
        }
        if (!take_word(rest, phrase)) {
            return phrase;
        }
        phrase += strcspn(phrase, " |");
        if (*phrase != ' ') {
            return NULL;
        }
    }
}

static const char *next_phrase(const char *phrases) {
    const char *bar = strchr(phrases, '|');
    return bar ? bar + 1 : NULL;
}

/* Returns whether this is the furthest place tried. */
static bool try_at(struct yose_parser *parser, struct grk_span place) {
    if (place.line != parser->tried_at.line || place.column > parser->tried_at.column) {
        parser->tried_at = place;
        parser->tried_count = 0;
        parser->has_tried_own_words = false;
    }
    return place.column == parser->tried_at.column;
}

static void note_tried(struct yose_parser *parser, struct grk_span place, const char *word) {
    size_t length = word_length(word);
    if (!try_at(parser, place) || parser->tried_count == YOSE_MAX_TRIED) {
        return;
    }
    struct grk_writer writer = {.buffer = parser->tried[parser->tried_count++],
                                .capacity = sizeof parser->tried[0]};
    grk_write_bytes(&writer, word, length);
    grk_writer_finish(&writer);
}

static void move_on(struct yose_parser *parser, struct grk_span rest) {
    grk_skip_spaces(&parser->rest);
    parser->last = parser->rest;
    parser->last.end = rest.at;
    parser->rest = rest;
}

static bool accept_phrases(struct yose_parser *parser, const char *phrases, bool is_plain) {
    for (; phrases && parser->code == 0; phrases = next_phrase(phrases)) {
        struct grk_span rest = parser->rest;
        const char *missing = take_phrase(&rest, phrases, parser->format > 1);
        if (!missing) {
            move_on(parser, rest);
            return true;
        }
        if (is_plain || parser->format > 1) {
            note_tried(parser, rest, missing);
        }
    }
    return false;
}

bool grk_yose_accept_plain(struct yose_parser *parser, const char *phrases) {
    return accept_phrases(parser, phrases, true);
}

bool grk_yose_accept(struct yose_parser *parser, const char *phrases) {
    if (!accept_phrases(parser, phrases, false)) {
        return false;
    }
    grk_yose_need_format_2(parser);
    return true;
}

bool grk_yose_accept_verb(struct yose_parser *parser, const char *spelling) {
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

bool grk_yose_is_at(const struct yose_parser *parser, const char *phrases) {
    for (; phrases && parser->code == 0; phrases = next_phrase(phrases)) {
        struct grk_span rest = parser->rest;
        if (!take_phrase(&rest, phrases, true)) {
            return true;
        }
    }
    return false;
}

void grk_yose_expect(struct yose_parser *parser, const char *phrase) {
    if (!grk_yose_accept(parser, phrase)) {
        char quoted[32];
        struct grk_writer writer = {.buffer = quoted, .capacity = sizeof quoted};
        grk_writef(&writer, "'%s'", phrase);
        grk_writer_finish(&writer);
        grk_yose_refuse_next(parser, quoted);
    }
}

bool grk_yose_accept_article(struct yose_parser *parser) {
    struct grk_span article = token_at(parser->rest);
    struct grk_span rest = parser->rest;
    rest.at = article.end;
    struct grk_span noun = token_at(rest);
    return (grk_word_is(article, "a") || grk_word_is(article, "an")) && noun.at < noun.end &&
           grk_yose_accept(parser, "a|an");
}

/* The place of the next word that matters. */
static struct grk_span past_the(const struct yose_parser *parser) {
    struct grk_span rest = parser->rest;
    grk_skip_spaces(&rest);
    if (parser->format > 1 && take_word(&rest, "the")) {
        grk_skip_spaces(&rest);
    }
    return rest;
}

/* ---- Ids, tags and numbers ---- */

int grk_yose_find_word(const struct yose_deck *deck, struct grk_span word) {
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        if (grk_word_is(word, deck->words[i].text)) {
            return i;
        }
    }
    return YOSE_WORD_NONE;
}

/* An id may hold a bracket, so it is looked for both with and without what follows one. */
static int take_bare_word(const struct yose_parser *parser, struct grk_span *rest) {
    struct grk_span word = token_at(*rest);
    struct grk_span after = *rest;
    struct grk_span longer;
    grk_scan_word(&after, &longer);
    int found = grk_yose_find_word(parser->deck, longer);
    if (found == YOSE_WORD_NONE && parser->format > 1 && word.end != longer.end) {
        found = grk_yose_find_word(parser->deck, word);
        longer = word;
    }
    while (found != YOSE_WORD_NONE && rest->at < longer.end) {
        grk_advance(rest);
    }
    return parser->code == 0 ? found : YOSE_WORD_NONE;
}

static int take_own_word(const struct yose_parser *parser, struct grk_span *rest) {
    int found = take_bare_word(parser, rest);
    struct grk_span after = *rest;
    grk_skip_spaces(&after);
    if (found == YOSE_WORD_NONE && parser->format > 1 && take_word(&after, "the")) {
        found = take_bare_word(parser, &after);
        *rest = found == YOSE_WORD_NONE ? *rest : after;
    }
    return found;
}

int grk_yose_accept_own_word(struct yose_parser *parser) {
    grk_skip_spaces(&parser->rest);
    struct grk_span rest = parser->rest;
    int word = take_own_word(parser, &rest);
    if (word != YOSE_WORD_NONE) {
        move_on(parser, rest);
    } else if (try_at(parser, past_the(parser))) {
        parser->has_tried_own_words = true;
    }
    return word;
}

bool grk_yose_is_at_own_word(const struct yose_parser *parser) {
    struct grk_span rest = parser->rest;
    return take_own_word(parser, &rest) != YOSE_WORD_NONE;
}

bool grk_yose_is_at_digit(struct yose_parser *parser) {
    grk_skip_spaces(&parser->rest);
    return parser->code == 0 && grk_is_digit(grk_peek(&parser->rest));
}

bool grk_yose_is_at_item_end(const struct yose_parser *parser) {
    struct grk_span rest = parser->rest;
    return parser->code < 0 || grk_at_end(&rest) || grk_peek(&rest) == ',';
}

/* A word may follow it with no space, as in "1point". */
uint8_t grk_yose_read_number(struct yose_parser *parser, int low, int high, const char *what) {
    int number = low;
    if (parser->code < 0) {
        return (uint8_t)number;
    }
    grk_skip_spaces(&parser->rest);
    struct grk_span digits = parser->rest;
    struct grk_span rest = parser->rest;
    while (grk_is_digit(grk_peek(&rest))) {
        grk_advance(&rest);
    }
    uint32_t next = grk_peek(&rest);
    if (rest.at > digits.at && (next >= 'a' || (parser->format > 1 && is_sign(next)))) {
        digits.end = rest.at;
    }
    parser->code =
        grk_scan_number(&digits, low, high, what, GORAKU_ERROR_DECK, &number, parser->error);
    move_on(parser, rest);
    return (uint8_t)number;
}

/* ---- Refusals ---- */

static const char *nearest_tried(const struct yose_parser *parser, struct grk_span word) {
    const char *known[YOSE_MAX_WORDS + YOSE_MAX_TRIED];
    int count = 0;
    for (int i = YOSE_FIRST_OWN_WORD; parser->has_tried_own_words && i < parser->deck->word_count;
         i++) {
        known[count++] = parser->deck->words[i].text;
    }
    for (int i = 0; i < parser->tried_count; i++) {
        known[count] = parser->tried[i];
        count += !is_sign((unsigned char)parser->tried[i][0]);
    }
    return grk_nearest_word(word, known, count);
}

static int refuse_word(const struct yose_parser *parser, int code, struct grk_span rest,
                       const char *what) {
    struct grk_span word = token_at(rest);
    if (!grk_at_end(&rest) && grk_peek(&rest) == '[') {
        return grk_refuse(parser->error, GORAKU_ERROR_SYNTAX, &rest,
                          "expected %s, found a bracket: write words bare, and group with ( )",
                          "%sが必要ですが、かっこがあります。語は「」で囲まずに書き、"
                          "まとめるときは ( ) を使います",
                          what);
    }
    if (word.at == word.end) {
        return grk_refuse_expected(parser->error, GORAKU_ERROR_SYNTAX, rest, what);
    }
    const char *nearest = nearest_tried(parser, word);
    if (!nearest && parser->has_tried_own_words && !grk_is_digit(grk_peek(&word))) {
        return grk_refuse(
            parser->error, code, &word, "expected %s, found '%s', which is no card's id or tag",
            "%sが必要ですが、「%s」という ID やタグの札はありません", what, grk_quote(word).text);
    }
    if (!nearest) {
        return grk_refuse_expected(parser->error, code, rest, what);
    }
    return grk_refuse(parser->error, code, &word, "expected %s, found '%s': did you mean '%s'?",
                      "%sが必要ですが、「%s」とあります。「%s」のことですか？", what,
                      grk_quote(word).text, nearest);
}

/* If a phrase was begun and broken off, the fault is where it broke off. */
static void refuse_with(struct yose_parser *parser, int code, const char *what) {
    if (parser->code < 0) {
        return;
    }
    if (try_at(parser, past_the(parser)) || parser->tried_count == 0) {
        parser->code = refuse_word(parser, code, past_the(parser), what);
        return;
    }
    char words[96];
    struct grk_writer writer = {.buffer = words, .capacity = sizeof words};
    for (int i = 0; i < lesser(parser->tried_count, 3); i++) {
        if (i == 0 || strcmp(parser->tried[i], parser->tried[i - 1]) != 0) {
            grk_writef(&writer, "%s'%s'", i > 0 ? GRK_BOTH(" or ", "か") : "", parser->tried[i]);
        }
    }
    grk_finish_with_dots(&writer);
    parser->code = refuse_word(parser, code, parser->tried_at, words);
}

void grk_yose_refuse_next(struct yose_parser *parser, const char *what) {
    refuse_with(parser, GORAKU_ERROR_DECK, what);
}

void grk_yose_refuse_last(struct yose_parser *parser, int code, const char *why) {
    if (parser->code == 0) {
        parser->code = grk_refuse(parser->error, code, &parser->last, "'%s': %s", "「%s」: %s",
                                  grk_quote(parser->last).text, why);
    }
}

void grk_yose_refuse_here(struct yose_parser *parser, const char *why) {
    parser->last = token_at(parser->rest);
    grk_yose_refuse_last(parser, GORAKU_ERROR_DECK, why);
}

void grk_yose_need_format_2(struct yose_parser *parser) {
    if (parser->format == 1) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("here this needs 'format = 2' in [deck]",
                                      "ここで使うには [deck] に format = 2 が必要です"));
    }
}

static void refuse_past_limit(struct yose_parser *parser, const char *english, const char *japanese,
                              int limit) {
    char why[256];
    struct grk_writer writer = {.buffer = why, .capacity = sizeof why};
    grk_writef(&writer, grk_both(english, japanese).text, limit, limit);
    grk_finish_with_dots(&writer);
    grk_yose_refuse_last(parser, GORAKU_ERROR_LIMIT, why);
}

void grk_yose_need_choices(struct yose_parser *parser, int highest) {
    struct yose_deck *deck = parser->deck;
    bool is_of_cards = highest == deck->kinds;
    while (most_choices(parser->most_kinds) <
           (is_of_cards ? lesser(highest, parser->most_kinds) : highest)) {
        parser->most_kinds--;
        parser->widest_choice = parser->last;
    }
    deck->choice_count = (uint8_t)(highest > deck->choice_count ? highest : deck->choice_count);
}

void grk_yose_check_room_for_choices(struct yose_parser *parser) {
    if (parser->deck->kinds > parser->most_kinds) {
        parser->last = parser->widest_choice;
        refuse_past_limit(parser, "a deck with this choice has at most %d kinds of card",
                          "この選択があるデッキの札は%d種類までです", parser->most_kinds);
    }
}

/* ---- Trees ---- */

struct yose_node *grk_yose_new_node(struct yose_parser *parser, int kind) {
    struct yose_deck *deck = parser->deck;
    if (deck->node_count - parser->context.first_node == YOSE_MAX_PARTS ||
        deck->node_count == parser->node_capacity) {
        refuse_past_limit(parser, "a show, an ability or a trigger has at most %d parts",
                          "興行や演目の部品は%d個までです", YOSE_MAX_PARTS);
    }
    struct yose_node *node = &deck->nodes[parser->code < 0 ? 0 : deck->node_count++];
    *node = (struct yose_node){.kind = (uint8_t)kind, .side = parser->context.actor};
    return node;
}

struct yose_node *grk_yose_read_nested(struct yose_parser *parser, yose_part_reader *read_part) {
    if (parser->depth == YOSE_MAX_NESTING) {
        refuse_past_limit(parser, "parts may be nested at most %d deep", "入れ子は%d段までです",
                          YOSE_MAX_NESTING);
    }
    if (parser->code < 0) {
        return parser->deck->nodes;
    }
    parser->depth++;
    struct yose_node *node = read_part(parser);
    parser->depth--;
    return node;
}

int grk_yose_refuse_long_list(struct grk_span place, goraku_error *error) {
    grk_skip_spaces(&place);
    return grk_refuse(error, GORAKU_ERROR_LIMIT, &place, "a list has at most %d items",
                      "1つの並びは%d項目までです", YOSE_MAX_ITEMS);
}

struct chain {
    struct yose_node *first, *last;
    int count;
};

static void read_onto(struct yose_parser *parser, yose_part_reader *read_part,
                      struct chain *chain) {
    if (chain->count++ == YOSE_MAX_ITEMS && parser->code == 0) {
        parser->code = grk_yose_refuse_long_list(parser->rest, parser->error);
    }
    struct yose_node *part = read_part(parser);
    if (parser->code < 0 || part == parser->deck->nodes) {
        return;
    }
    if (chain->last) {
        chain->last->sibling = link_to(parser, part);
    } else {
        chain->first = part;
    }
    for (chain->last = part; chain->last->sibling;) {
        chain->last = node_at(parser, chain->last->sibling);
    }
}

struct yose_node *grk_yose_read_series(struct yose_parser *parser, yose_part_reader *read_part,
                                       const char *joint) {
    struct chain chain = {.first = parser->deck->nodes};
    do {
        read_onto(parser, read_part, &chain);
        parser->joined_to = chain.last;
    } while (grk_yose_accept(parser, joint));
    parser->joined_to = NULL;
    return chain.first;
}

bool grk_yose_skip_commas(struct grk_span *span) {
    bool any = false;
    while (grk_accept(span, ',')) {
        any = true;
    }
    return any;
}

struct yose_node *grk_yose_read_list(struct yose_parser *parser, yose_part_reader *read_part) {
    struct chain chain = {.first = parser->deck->nodes};
    while (parser->code == 0 && !grk_at_end(&parser->rest)) {
        read_onto(parser, read_part, &chain);
        if (parser->format > 1 && grk_yose_is_at(parser, "or")) {
            grk_yose_refuse_here(parser, GRK_BOTH("a choice is written 'either A or B'",
                                                  "選択は either A or B と書きます"));
        } else if (!grk_yose_skip_commas(&parser->rest) && !grk_at_end(&parser->rest)) {
            refuse_with(parser, GORAKU_ERROR_SYNTAX,
                        GRK_BOTH("a comma or the end of the line", "コンマか行の終わり"));
        }
    }
    return chain.first;
}

struct yose_node *grk_yose_read_bracketed(struct yose_parser *parser, yose_part_reader *read_part) {
    struct chain chain = {.first = parser->deck->nodes};
    do {
        read_onto(parser, read_part, &chain);
    } while (parser->code == 0 && grk_yose_skip_commas(&parser->rest) &&
             !grk_yose_is_at(parser, ")"));
    if (!grk_yose_accept(parser, ")")) {
        refuse_with(parser, GORAKU_ERROR_SYNTAX, GRK_BOTH("a comma or ')'", "コンマか ')'"));
    }
    return chain.first;
}
