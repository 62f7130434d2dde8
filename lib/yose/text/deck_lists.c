#include "yose/text/deck_lists.h"

#include "core/refuse.h"
#include "core/unicode.h"

#include <string.h>

static int index_of(struct grk_span word, const char *const *choices, int count) {
    for (int i = 0; i < count; i++) {
        if (grk_word_is(word, choices[i])) {
            return i;
        }
    }
    return -1;
}

int grk_yose_read_choice(struct grk_span *span, const char *what, const char *const *choices,
                         int count, goraku_error *error) {
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, span, "the %s is missing: for example '%s'",
                          what, choices[0]);
    }
    int index = index_of(word, choices, count);
    return index >= 0 ? index
                      : grk_refuse_unknown(error, GORAKU_ERROR_DECK, word, what, choices, count);
}

int grk_yose_read_amount(struct grk_span *span, const char *what, uint8_t *amount,
                         goraku_error *error) {
    int number = 0;
    int code = grk_scan_number(span, 0, YOSE_MAX_NUMBER, what, GORAKU_ERROR_DECK, &number, error);
    *amount = (uint8_t)number;
    return code;
}

/* ---- Words ---- */

/* The word's number, or YOSE_WORD_NONE. */
static int find_word(const struct yose_deck *deck, struct grk_span word) {
    if (grk_word_is(word, "card") || grk_word_is(word, "cards")) {
        return YOSE_WORD_CARDS;
    }
    if (grk_word_is(word, "coin") || grk_word_is(word, "coins")) {
        return YOSE_WORD_COINS;
    }
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        if (grk_word_is(word, deck->words[i].text)) {
            return i;
        }
    }
    return YOSE_WORD_NONE;
}

static int tag_count(const struct yose_deck *deck) {
    int count = 0;
    for (int i = 0; i < deck->word_count; i++) {
        count += deck->words[i].is_tag;
    }
    return count;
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

/* Whether `longer` is `shorter` in quotes, joined to another word, or with a full stop. */
static bool only_adds_punctuation(const char *longer, const char *shorter) {
    size_t length = strlen(shorter);
    for (const char *at = longer; *at; at++) {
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

/* "tags = story." or "tags = story/music" would quietly make a tag that no need counts. */
static int add_word(struct yose_deck *deck, struct grk_writer *strings, struct grk_span word,
                    goraku_error *error) {
    const char *text = strings->buffer + strings->length;
    grk_write_folded(strings, word);
    grk_write_char(strings, '\0');
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        const char *other = deck->words[i].text;
        if (only_adds_punctuation(text, other) || only_adds_punctuation(other, text)) {
            return grk_refuse(error, GORAKU_ERROR_DECK, &word,
                              "'%s' and '%s' differ by a stray mark: list bare words, with commas",
                              other, text);
        }
    }
    deck->words[deck->word_count].text = text;
    return deck->word_count++;
}

/* Takes an id or a tag, and returns its number. */
static int read_own_word(struct yose_deck *deck, struct grk_writer *strings, struct grk_span *span,
                         bool is_tag, goraku_error *error) {
    const char *what = is_tag ? "a tag" : "the card's id";
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *span, what);
    }
    /* A record repeats an id with every move, and must stay small enough to be read back. */
    struct grk_writer folded = {0};
    grk_write_folded(&folded, word);
    if (folded.length > YOSE_MAX_WORD_BYTES) {
        return grk_refuse(error, GORAKU_ERROR_LIMIT, &word,
                          "'%s': an id or a tag has at most %d bytes", grk_quote(word).text,
                          YOSE_MAX_WORD_BYTES);
    }
    int found = find_word(deck, word);
    if (found == YOSE_WORD_CARDS || found == YOSE_WORD_COINS) {
        return grk_refuse(error, GORAKU_ERROR_DECK, &word,
                          "'%s' has a meaning of its own, and cannot be %s", grk_quote(word).text,
                          what);
    }
    if (!is_tag && deck->words[found].is_id) {
        return grk_refuse(error, GORAKU_ERROR_DECK, &word,
                          "card '%s' is given twice; 'copies' says how many there are",
                          grk_quote(word).text);
    }
    if (is_tag && !deck->words[found].is_tag && tag_count(deck) == YOSE_MAX_TAGS) {
        return grk_refuse(error, GORAKU_ERROR_LIMIT, &word, "'%s': a deck has at most %d tags",
                          grk_quote(word).text, YOSE_MAX_TAGS);
    }
    found = found == YOSE_WORD_NONE ? add_word(deck, strings, word, error) : found;
    if (found >= 0) {
        deck->words[found].is_tag |= is_tag;
        deck->words[found].is_id |= !is_tag;
    }
    return found;
}

int grk_yose_read_id(struct yose_deck *deck, struct grk_writer *strings, struct grk_span *span,
                     struct yose_card *card, goraku_error *error) {
    int word = read_own_word(deck, strings, span, false, error);
    card->id = (uint8_t)word;
    return word < 0 ? word : 0;
}

/* Takes the word of a need, an effect or a passive. */
static int read_word(const struct yose_deck *deck, struct grk_span *span, struct yose_item *item,
                     goraku_error *error) {
    bool is_need = item->verb == YOSE_AT_LEAST || item->verb == YOSE_AT_MOST;
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *span,
                                   is_need ? "an id, a tag, 'cards' or 'coins'"
                                           : "an id, a tag or 'card'");
    }
    item->word = (uint8_t)find_word(deck, word);
    if (item->word == YOSE_WORD_COINS && !is_need) {
        return grk_refuse(error, GORAKU_ERROR_DECK, &word, "'%s': only a need can count coins",
                          grk_quote(word).text);
    }
    if (item->word != YOSE_WORD_NONE) {
        return 0;
    }
    const char *known[YOSE_MAX_WORDS];
    int count = 0;
    for (int i = YOSE_FIRST_OWN_WORD; i < deck->word_count; i++) {
        known[count++] = deck->words[i].text;
    }
    known[count++] = "cards";
    known[count] = "coins";
    return grk_refuse_unknown(error, GORAKU_ERROR_DECK, word, "id or tag", known, count + is_need);
}

/* ---- Lists ---- */

bool grk_yose_skip_commas(struct grk_span *span) {
    bool any = false;
    while (grk_accept(span, ',')) {
        any = true;
    }
    return any;
}

/* Before a list's item, when `count` have been read: 1 if there is one, 0 at the end. */
static int next_item(struct grk_span *span, int count, goraku_error *error) {
    bool is_split = count == 0 || grk_yose_skip_commas(span);
    if (grk_at_end(span)) {
        return 0;
    }
    if (!is_split) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *span,
                                   "a comma or the end of the line");
    }
    if (count == YOSE_MAX_ITEMS) {
        return grk_refuse(error, GORAKU_ERROR_LIMIT, span, "a list has at most %d items",
                          YOSE_MAX_ITEMS);
    }
    return 1;
}

int grk_yose_read_tags(struct yose_deck *deck, struct grk_writer *strings, struct grk_span span,
                       struct yose_card *card, goraku_error *error) {
    int more = 0;
    for (int count = 0; (more = next_item(&span, count, error)) > 0; count++) {
        int word = read_own_word(deck, strings, &span, true, error);
        if (word < 0) {
            return word;
        }
        int place = 0;
        while (place < card->tag_count && card->tags[place] != word) {
            place++;
        }
        if (place == card->tag_count) {
            card->tags[card->tag_count++] = (uint8_t)word;
        }
    }
    return more;
}

typedef int item_reader(const struct yose_deck *deck, struct grk_span *span, struct yose_item *item,
                        goraku_error *error);

static int read_list(const struct yose_deck *deck, struct grk_span span, item_reader *read_item,
                     struct yose_list *list, goraku_error *error) {
    int more = 0;
    while ((more = next_item(&span, list->count, error)) > 0) {
        int code = read_item(deck, &span, &list->items[list->count++], error);
        if (code < 0) {
            return code;
        }
    }
    return more;
}

static bool is_at_digit(struct grk_span *span) {
    grk_skip_spaces(span);
    return grk_is_digit(grk_peek(span));
}

/* Takes a number that a word may follow without a space, as in "1point". */
static int read_count(struct grk_span *span, const char *what, struct yose_item *item,
                      goraku_error *error) {
    grk_skip_spaces(span);
    struct grk_span number = *span;
    while (grk_is_digit(grk_peek(span))) {
        grk_advance(span);
    }
    if (span->at > number.at && grk_peek(span) >= 'a') {
        number.end = span->at;
    }
    return grk_yose_read_amount(&number, what, &item->amount, error);
}

/* Takes a keyword that comes before a number, with or without a space between them. */
static int read_keyword(struct grk_span *span, const char *what, const char *const *keywords,
                        int count, goraku_error *error) {
    grk_skip_spaces(span);
    for (int i = 0; i < count; i++) {
        struct grk_span rest = *span;
        if (grk_strip_prefix(&rest, keywords[i]) && is_at_digit(&rest)) {
            *span = rest;
            return i;
        }
    }
    return grk_yose_read_choice(span, what, keywords, count, error);
}

static int read_need(const struct yose_deck *deck, struct grk_span *span, struct yose_item *need,
                     goraku_error *error) {
    grk_skip_spaces(span);
    struct grk_span start = *span;
    need->verb = grk_strip_prefix(span, "max") ? YOSE_AT_MOST : YOSE_AT_LEAST;
    if (!is_at_digit(span)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, start,
                                   "a need such as '2 cards' or 'max 3 coins'");
    }
    int code = read_count(span, "a need", need, error);
    return code < 0 ? code : read_word(deck, span, need, error);
}

static int read_gain(const struct yose_deck *deck, struct grk_span *span, struct yose_item *effect,
                     goraku_error *error) {
    static const char *const units[] = {"points", "coins", "point", "coin"};
    int code = read_count(span, "an effect", effect, error);
    int unit = code < 0 ? code : grk_yose_read_choice(span, "unit", units, GRK_COUNT(units), error);
    if (unit < 0) {
        return unit;
    }
    effect->verb = unit % 2 == 0 ? YOSE_POINTS : YOSE_COINS;
    return grk_accept_word(span, "per") ? read_word(deck, span, effect, error) : 0;
}

static int read_effect(const struct yose_deck *deck, struct grk_span *span,
                       struct yose_item *effect, goraku_error *error) {
    /* The last two hold a space, so they match no word, and serve only as suggestions. */
    static const char *const forms[] = {"take", "swap", "N points", "N coins"};
    if (is_at_digit(span)) {
        return read_gain(deck, span, effect, error);
    }
    int form = read_keyword(span, "effect", forms, GRK_COUNT(forms), error);
    if (form < 0) {
        return form;
    }
    effect->verb = (uint8_t)(YOSE_TAKE + form);
    return effect->verb == YOSE_TAKE ? read_count(span, "take", effect, error) : 0;
}

static int read_passive(const struct yose_deck *deck, struct grk_span *span,
                        struct yose_item *passive, goraku_error *error) {
    static const char *const verbs[] = {"discount", "raise", "bonus"};
    int verb = read_keyword(span, "passive", verbs, GRK_COUNT(verbs), error);
    if (verb < 0) {
        return verb;
    }
    passive->verb = (uint8_t)(YOSE_DISCOUNT + verb);
    passive->word = YOSE_WORD_CARDS;
    int code = read_count(span, "a passive", passive, error);
    bool has_word = passive->verb != YOSE_RAISE_MORE && !grk_at_end(span) && grk_peek(span) != ',';
    return code == 0 && has_word ? read_word(deck, span, passive, error) : code;
}

int grk_yose_read_needs(const struct yose_deck *deck, struct grk_span span, struct yose_list *list,
                        goraku_error *error) {
    return read_list(deck, span, read_need, list, error);
}

int grk_yose_read_effects(const struct yose_deck *deck, struct grk_span span,
                          struct yose_list *list, goraku_error *error) {
    if (grk_at_end(&span)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, span, "an effect such as '1 point'");
    }
    return read_list(deck, span, read_effect, list, error);
}

int grk_yose_read_passives(const struct yose_deck *deck, struct grk_span span,
                           struct yose_list *list, goraku_error *error) {
    return read_list(deck, span, read_passive, list, error);
}
