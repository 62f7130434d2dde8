#include "yose/text/language/vocabulary.h"

#include "core/text.h"

#include <string.h>

enum { MAY_TAKE_S = AS_JOINT << 1, AS_VERB = AS_EFFECT | MAY_TAKE_S };

/* In the order of strcmp. */
static const struct yose_spelling {
    char text[11];
    uint8_t keyword;
    uint16_t usages;
} vocabulary[] = {
    /* clang-format off */
    {"(", KW_OPEN, 0},                              {")", KW_CLOSE, 0},
    {"<", KW_IS_LESS, 0},                           {"<=", KW_IS_AT_MOST, 0},
    {"=", KW_IS_EQUAL, 0},                          {">", KW_IS_MORE, 0},
    {">=", KW_IS_AT_LEAST, 0},                      {"a", KW_A, 0},
    {"act", KW_ACT, AS_VERB | AS_MOMENT},           {"again", KW_AGAIN, 0},
    {"all", KW_ALL, AS_CARDS},                      {"among", KW_AMONG, 0},
    {"an", KW_A, 0},                                {"and", KW_AND, AS_JOINT},
    {"another", KW_OTHER, AS_CARDS},                {"any", KW_ANY, 0},
    {"anyone", KW_ANYONE, AS_MOMENT},               {"as", KW_AS, 0},
    {"at", KW_AT, 0},                               {"begin", KW_BEGIN, AS_MOMENT | MAY_TAKE_S},
    {"bonus", KW_BONUS, AS_PASSIVE},                {"both", KW_BOTH, AS_PLACE},
    {"business", KW_BUSINESS, AS_COUNT},            {"cancel", KW_CANCEL, AS_VERB},
    {"card", KW_CARD, AS_CARDS},                    {"cards", KW_CARDS, AS_CARDS},
    {"choose", KW_CHOOSE, AS_VERB},                 {"class", KW_CLASS, AS_COUNT},
    {"classes", KW_CLASS, AS_COUNT},
    {"coin", KW_COIN, AS_COUNT | AS_UNIT | MAY_TAKE_S},
    {"copies", KW_COPY, AS_EFFECT},                 {"copy", KW_COPY, AS_EFFECT},
    {"cost", KW_COST, AS_COUNT},                    {"costing", KW_COSTING, AS_JOINT},
    {"count", KW_COUNT, AS_PASSIVE | MAY_TAKE_S},   {"deck", KW_DECK, AS_PLACE},
    {"discard", KW_DISCARD, AS_EFFECT | AS_MOMENT}, {"discards", KW_DISCARDS, AS_PLACE},
    {"discount", KW_DISCOUNT, AS_PASSIVE},          {"each", KW_EACH, 0},
    {"either", KW_EITHER, AS_EFFECT},               {"else", KW_ELSE, AS_JOINT},
    {"end", KW_END, AS_MOMENT | MAY_TAKE_S},        {"equal", KW_EQUAL, 0},
    {"every", KW_EACH, 0},                          {"exactly", KW_EXACTLY, AS_COUNT},
    {"fan", KW_FAN, AS_FEATURE},                    {"fewer", KW_FEWER, AS_COUNT},
    {"for", KW_FOR, AS_JOINT},                      {"free", KW_FREE, 0},
    {"from", KW_FROM, AS_JOINT},                    {"gain", KW_GAIN, AS_VERB},
    {"game", KW_GAME, AS_MOMENT},                   {"give", KW_GIVE, AS_VERB},
    {"half", KW_HALF, AS_COUNT},                    {"has", KW_HAS, 0},
    {"have", KW_HAVE, 0},
    {"hire", KW_HIRE, AS_VERB | AS_COUNT | AS_MOMENT},
    {"if", KW_IF, AS_EFFECT | AS_PASSIVE},          {"in", KW_IN, AS_JOINT},
    {"including", KW_INCLUDING, AS_JOINT},          {"innermost", KW_INNERMOST, AS_CARDS},
    {"is", KW_IS, 0},                               {"it", KW_IT, AS_CARDS},
    {"its", KW_ITS, AS_COUNT},                      {"lead", KW_LEAD, AS_COUNT},
    {"least", KW_LEAST, 0},                         {"less", KW_LESS, AS_COUNT},
    {"lose", KW_LOSE, AS_VERB},                     {"main", KW_MAIN, 0},
    {"main-show", KW_MAIN_SHOW, AS_COUNT | AS_MOMENT},
    {"many", KW_MANY, 0},                           {"max", KW_MAX, AS_COUNT},
    {"may", KW_MAY, AS_EFFECT},                     {"minus", KW_MINUS, AS_JOINT},
    {"more", KW_MORE, AS_COUNT},                    {"most", KW_MOST, 0},
    {"name", KW_NAME, AS_COUNT | MAY_TAKE_S},       {"no", KW_NO, AS_COUNT},
    {"non", KW_NON, AS_CARDS},                      {"not", KW_NOT, AS_COUNT},
    {"nothing", KW_NOTHING, AS_EFFECT},             {"number", KW_NUMBER_WORD, 0},
    {"of", KW_OF, 0},                               {"on", KW_ON, 0},
    {"one", KW_ONE, 0},                             {"onto", KW_ONTO, AS_JOINT},
    {"opponent", KW_OPPONENT, AS_EFFECT | AS_CARDS | AS_MOMENT | AS_PASSIVE},
    {"opponent's", KW_THEIR, AS_CARDS},             {"or", KW_OR, AS_JOINT},
    {"other", KW_OTHER, AS_CARDS},                  {"otherwise", KW_ELSE, AS_JOINT},
    {"outermost", KW_OUTERMOST, AS_CARDS},          {"part", KW_PART, AS_MOMENT | MAY_TAKE_S},
    {"parting", KW_PARTING, AS_COUNT},              {"pay", KW_PAY, AS_VERB},
    {"per", KW_PER, AS_JOINT},                      {"pile", KW_PILE, 0},
    {"play", KW_PLAY, AS_PLACE},                    {"plus", KW_PLUS, AS_JOINT},
    {"point", KW_POINT, AS_COUNT | AS_UNIT | MAY_TAKE_S},
    {"put", KW_PUT, AS_VERB},
    {"raise", KW_RAISE, AS_COUNT | AS_MOMENT | AS_PASSIVE | MAY_TAKE_S},
    {"refill", KW_REFILL, AS_MOMENT},               {"repertoire", KW_REPERTOIRE, AS_FEATURE},
    {"rest", KW_REST, AS_VERB},                     {"return", KW_RETURN, AS_VERB},
    {"reveal", KW_REVEAL, AS_VERB},                 {"revealed", KW_REVEALED, AS_CARDS},
    {"round", KW_ROUND, AS_COUNT | AS_MOMENT},      {"row", KW_ROW, AS_PLACE},
    {"score", KW_SCORE, AS_VERB | AS_MOMENT},       {"second", KW_SECOND, AS_CARDS},
    {"show", KW_SHOW, AS_COUNT | AS_FEATURE | AS_MOMENT | MAY_TAKE_S},
    {"surcharge", KW_SURCHARGE, AS_PASSIVE},        {"swap", KW_SWAP, AS_VERB},
    {"take", KW_TAKE, AS_VERB},                     {"than", KW_THAN, 0},
    {"that", KW_THAT, AS_COUNT},                    {"the", KW_THE, 0},
    {"their", KW_THEIR, AS_CARDS | AS_PLACE},       {"them", KW_THEM, AS_PLACE},
    {"then", KW_THEN, 0},
    {"they", KW_THEY, AS_EFFECT | AS_COUNT | AS_MOMENT | AS_PASSIVE},
    {"third", KW_THIRD, AS_CARDS},                  {"this", KW_THIS, AS_CARDS},
    {"to", KW_TO, AS_JOINT},                        {"top", KW_TOP, AS_CARDS},
    {"troupe", KW_TROUPE, MAY_TAKE_S},              {"turn", KW_TURN, 0},
    {"up", KW_UP, AS_JOINT},                        {"use", KW_USE, AS_MOMENT | MAY_TAKE_S},
    {"win", KW_WIN, AS_MOMENT},                     {"with", KW_WITH, AS_JOINT},
    {"without", KW_WITHOUT, AS_JOINT},              {"would", KW_WOULD, AS_MOMENT},
    {"yes", KW_YES, 0},
    {"you", KW_YOU, AS_EFFECT | AS_COUNT | AS_MOMENT | AS_PASSIVE},
    {"your", KW_YOUR, AS_CARDS | AS_PLACE},         {"本席", KW_MAIN_SHOW, 0},
    {"枚", KW_CARD, 0},                             {"点", KW_POINT, 0},
    {"銭", KW_COIN, 0},
    /* clang-format on */
};

/* ---- Looking up ---- */

struct folded_word grk_yose_fold_word(struct grk_substring word) {
    struct folded_word folded;
    struct grk_writer writer = {.buffer = folded.text, .capacity = sizeof folded.text};
    grk_write_folded(&writer, word);
    folded.length = writer.length < sizeof folded.text ? writer.length : 0;
    folded.text[folded.length] = '\0';
    return folded;
}

static const struct yose_spelling *find_spelling(const char *text) {
    for (int low = 0, high = GRK_COUNT(vocabulary); low < high;) {
        int middle = (low + high) / 2;
        int order = strcmp(text, vocabulary[middle].text);
        if (order == 0) {
            return &vocabulary[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}

static uint8_t keyword_spelt(struct grk_substring word) {
    struct folded_word folded = grk_yose_fold_word(word);
    const struct yose_spelling *found = find_spelling(folded.text);
    if (found || folded.length == 0 || folded.text[folded.length - 1] != 's') {
        return found ? found->keyword : KW_NONE;
    }
    folded.text[folded.length - 1] = '\0';
    found = find_spelling(folded.text);
    return found && (found->usages & MAY_TAKE_S) ? found->keyword : KW_NONE;
}

int grk_yose_find_word(const struct yose_deck *deck, struct grk_substring word) {
    struct folded_word folded = grk_yose_fold_word(word);
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        if (*folded.text == *deck->words[i].text && strcmp(folded.text, deck->words[i].text) == 0) {
            return i;
        }
    }
    return YOSE_WORD_NONE;
}

static const struct yose_spelling *spelling_of(int keyword) {
    const struct yose_spelling *spelling = vocabulary;
    while (spelling->keyword != keyword && spelling < &vocabulary[GRK_COUNT(vocabulary) - 1]) {
        spelling++;
    }
    return spelling;
}

const char *grk_yose_spelling(int keyword) {
    return spelling_of(keyword)->text;
}

bool grk_yose_is_used(int keyword, enum yose_usage usage) {
    return spelling_of(keyword)->usages & usage;
}

const char *grk_yose_word_meant(const struct yose_deck *deck, struct grk_substring typed,
                                int usages) {
    const char *known[YOSE_MAX_WORDS + GRK_COUNT(vocabulary)];
    int count = 0;
    for (int i = YOSE_FIRST_OWN_WORD; (usages & AS_CARDS) && i < deck->word_count; i++) {
        known[count++] = deck->words[i].text;
    }
    for (int i = 0; i < GRK_COUNT(vocabulary); i++) {
        known[count] = vocabulary[i].text;
        count += (vocabulary[i].usages & usages) != 0;
    }
    return grk_nearest_word(typed, known, count);
}

/* ---- Tokens ---- */

static bool is_sign(uint32_t character) {
    return character == '(' || character == ')' || character == '<' || character == '>' ||
           character == '=';
}

static bool ends_token(uint32_t character) {
    return grk_ends_word(character) || is_sign(character);
}

static struct grk_substring text_between(struct grk_substring start, struct grk_substring rest) {
    start.end = rest.at;
    return start;
}

/* A number may follow a keyword with no space, as in "take2". */
static void scan_keyword(struct grk_substring start, struct yose_token *token) {
    uint32_t first = grk_peek(&start);
    struct grk_substring rest = start;
    if (is_sign(first)) {
        grk_advance(&rest);
        if ((first == '<' || first == '>') && grk_peek(&rest) == '=') {
            grk_advance(&rest);
        }
    } else {
        for (uint32_t next = first; !ends_token(next) && grk_is_digit(next) == grk_is_digit(first);
             next = grk_peek(&rest)) {
            grk_advance(&rest);
        }
    }
    token->rest = rest;
    token->keyword = rest.at == start.at || grk_is_digit(first)
                         ? KW_NONE
                         : keyword_spelt(text_between(start, rest));
    while (!is_sign(first) && !ends_token(grk_peek(&rest))) {
        grk_advance(&rest);
    }
    token->text = text_between(start, rest);
}

/* An id may hold a bracket, so it is looked for both with and without what follows one. */
static void scan_own_word(const struct yose_deck *deck, struct grk_substring start,
                          struct yose_token *token) {
    struct grk_substring longer;
    struct grk_substring rest = start;
    grk_scan_word(&rest, &longer);
    token->word = (uint8_t)grk_yose_find_word(deck, longer);
    if (token->word == YOSE_WORD_NONE && token->text.end < longer.end &&
        !is_sign(grk_peek(&start))) {
        token->word = (uint8_t)grk_yose_find_word(deck, token->text);
        for (rest = start; rest.at < token->text.end;) {
            grk_advance(&rest);
        }
    }
    token->after_word = rest;
}

struct yose_token grk_yose_token_at(const struct yose_deck *deck, struct grk_substring rest) {
    grk_skip_spaces(&rest);
    struct yose_token token = {.start = rest};
    uint32_t first = grk_peek(&rest);
    scan_keyword(rest, &token);
    scan_own_word(deck, rest, &token);
    if (token.keyword == KW_THE) {
        rest = token.rest;
        grk_skip_spaces(&rest);
        scan_keyword(rest, &token);
        if (token.word == YOSE_WORD_NONE) {
            scan_own_word(deck, rest, &token);
        }
    } else if (first == ',') {
        token.keyword = KW_COMMA;
        grk_advance(&token.rest);
    } else if (first == 0 || grk_is_digit(first)) {
        token.keyword = first == 0 ? KW_LINE_END : KW_NUMBER;
    }
    return token;
}

int grk_yose_scan_number(struct grk_substring *rest, int low, int high, const char *what,
                         int *number, goraku_error *error) {
    grk_skip_spaces(rest);
    struct grk_substring digits = *rest;
    while (grk_is_digit(grk_peek(rest))) {
        grk_advance(rest);
    }
    if (rest->at > digits.at && (grk_peek(rest) >= 'a' || is_sign(grk_peek(rest)))) {
        digits.end = rest->at;
    }
    return grk_scan_number(&digits, low, high, what, GORAKU_ERROR_DECK, number, error);
}

/* ---- Stray marks ---- */

static bool is_full_stop(uint32_t character) {
    return character == '.' || character == 0x3002 || character == 0xFF61; /* 。 and ｡ */
}

struct grk_substring grk_yose_full_stop_in(struct grk_substring word) {
    while (word.at < word.end && !is_full_stop(grk_peek(&word))) {
        grk_advance(&word);
    }
    return word;
}

struct grk_substring grk_yose_without_full_stop(const struct yose_deck *deck,
                                                struct grk_substring value) {
    struct grk_substring last = value;
    for (struct grk_substring rest = value; !grk_at_end(&rest); grk_advance(&rest)) {
        last = rest;
    }
    if (!is_full_stop(grk_peek(&last))) {
        return value;
    }
    struct grk_substring ending = value;
    struct grk_substring after = last;
    grk_advance(&after);
    for (ending.end = after.at; ending.at < ending.end; grk_advance(&ending)) {
        if (ending.end - ending.at <= 3 * YOSE_MAX_WORD_BYTES && grk_yose_find_word(deck, ending)) {
            return value;
        }
    }
    return text_between(value, last);
}

/* How many bytes of a quote, or of a mark that people join words with, stand at `text`. */
static size_t punctuation_at(const char *text) {
    static const char *const punctuation[] = {"\"", "'", "/", "・", "“", "”"};
    for (int i = 0; i < GRK_COUNT(punctuation); i++) {
        if (strncmp(text, punctuation[i], strlen(punctuation[i])) == 0) {
            return strlen(punctuation[i]);
        }
    }
    return 0;
}

bool grk_yose_only_adds_a_mark(const char *longer, const char *shorter) {
    size_t length = strlen(shorter);
    for (const char *at = strstr(longer, shorter) ? longer : ""; *at; at++) {
        const char *part = at + punctuation_at(at);
        if ((at == longer || part > at) && strncmp(part, shorter, length) == 0) {
            const char *rest = part + length;
            if (!*rest || punctuation_at(rest) || strcmp(rest, ".") == 0 ||
                strcmp(rest, "。") == 0) {
                return true;
            }
        }
    }
    return false;
}
