#include "yose/text/deck_words.h"

#include "yose/text/language/parser.h"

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
                          "%sがありません。たとえば「%s」と書きます", what, choices[0]);
    }
    int index = index_of(word, choices, count);
    return index >= 0 ? index
                      : grk_refuse_unknown(error, GORAKU_ERROR_DECK, word, what, choices, count);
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
    return grk_yose_find_word(deck, word);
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
            return grk_refuse(
                error, GORAKU_ERROR_DECK, &word,
                "'%s' and '%s' differ by a stray mark: list bare words, with commas",
                "「%s」と「%s」は記号だけの違いです。語は記号を付けず、コンマで区切ってください",
                other, text);
        }
    }
    deck->words[deck->word_count].text = text;
    deck->words[deck->word_count].name = strings->buffer + strings->length;
    strings->is_for_people = true;
    grk_write(strings, text);
    strings->is_for_people = false;
    grk_write_char(strings, '\0');
    return deck->word_count++;
}

/* Takes an id or a tag, and returns its number. */
static int read_own_word(struct yose_deck *deck, struct grk_writer *strings, struct grk_span *span,
                         bool is_tag, goraku_error *error) {
    const char *what = is_tag ? GRK_BOTH("a tag", "タグ") : GRK_BOTH("the card's id", "札のID");
    struct grk_span word;
    if (!grk_scan_word(span, &word)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, *span, what);
    }
    /* A record repeats an id with every move, and must stay small enough to be read back. */
    struct grk_writer folded = {0};
    grk_write_folded(&folded, word);
    if (folded.length > YOSE_MAX_WORD_BYTES) {
        return grk_refuse(
            error, GORAKU_ERROR_LIMIT, &word, "'%s': an id or a tag has at most %d bytes",
            "「%s」: IDやタグは%dバイトまでです", grk_quote(word).text, YOSE_MAX_WORD_BYTES);
    }
    int found = find_word(deck, word);
    if (found == YOSE_WORD_CARDS || found == YOSE_WORD_COINS) {
        return grk_refuse(
            error, GORAKU_ERROR_DECK, &word, "'%s' has a meaning of its own, and cannot be %s",
            "「%s」には決まった意味があるので、%sには使えません", grk_quote(word).text, what);
    }
    if (!is_tag && deck->words[found].is_id) {
        return grk_refuse(error, GORAKU_ERROR_DECK, &word,
                          "card '%s' is given twice; 'copies' says how many there are",
                          "札「%s」が2回あります。枚数は copies に書きます", grk_quote(word).text);
    }
    if (is_tag && !deck->words[found].is_tag && tag_count(deck) == YOSE_MAX_TAGS) {
        return grk_refuse(error, GORAKU_ERROR_LIMIT, &word, "'%s': a deck has at most %d tags",
                          "「%s」: タグは1つのデッキに%d個までです", grk_quote(word).text,
                          YOSE_MAX_TAGS);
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

/* Before a tag, when `count` have been read: 1 if there is one, 0 at the end. */
static int next_item(struct grk_span *span, int count, goraku_error *error) {
    bool is_split = count == 0 || grk_yose_skip_commas(span);
    if (grk_at_end(span)) {
        return 0;
    }
    if (!is_split) {
        return grk_refuse_expected(
            error, GORAKU_ERROR_SYNTAX, *span,
            GRK_BOTH("a comma or the end of the line", "コンマか行の終わり"));
    }
    return count == YOSE_MAX_ITEMS ? grk_yose_refuse_long_list(*span, error) : 1;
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
