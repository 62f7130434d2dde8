#include "core/refuse.h"

#include "core/unicode.h"

struct grk_quote grk_quote(struct grk_span word) {
    struct grk_quote quote;
    struct grk_writer writer = {.buffer = quote.text, .capacity = sizeof quote.text};
    while (word.at < word.end && writer.length < writer.capacity) {
        uint32_t character = 0;
        int length = grk_utf8_decode(word.at, word.end, &character);
        if (grk_is_control(character) || grk_is_line_separator(character)) {
            grk_write_char(&writer, ' ');
        } else if (grk_sets_direction(character)) {
            grk_write(&writer, "\xEF\xBF\xBD"); /* U+FFFD, since it may be the very fault */
        } else {
            grk_write_bytes(&writer, word.at, (size_t)length);
        }
        word.at += length;
    }
    grk_finish_with_dots(&writer);
    return quote;
}

static void word_refusal(goraku_error *error, const char *english, const char *japanese,
                         va_list given) {
    struct grk_arguments arguments;
    grk_take_arguments(&arguments, english, given);
    struct grk_writer writer = grk_writer_for_people(error->message, sizeof error->message);
    grk_write_message(&writer, english, false, &arguments);
    grk_finish_with_dots(&writer);
    writer = grk_writer_for_people(error->message_ja, sizeof error->message_ja);
    grk_write_message(&writer, japanese, true, &arguments);
    grk_finish_with_dots(&writer);
}

int grk_refuse(goraku_error *error, int code, const struct grk_span *place, const char *english,
               const char *japanese, ...) {
    error->code = code;
    error->line = place ? place->line : 0;
    error->column = error->line ? place->column : 0;
    va_list given;
    va_start(given, japanese);
    word_refusal(error, english, japanese, given);
    va_end(given);
    return code;
}

int grk_refuse_expected(goraku_error *error, int code, struct grk_span span, const char *what) {
    if (grk_at_end(&span)) {
        return grk_refuse(error, code, &span, "expected %s, found the end of the line",
                          "%sが必要ですが、行が終わっています", what);
    }
    /* More than a word, since the fault may be a stray mark at its end. */
    struct grk_span found = span;
    do {
        grk_advance(&span);
    } while (grk_peek(&span) > ' ' && grk_peek(&span) != ',');
    found.end = span.at;
    return grk_refuse(error, code, &found, "expected %s, found '%s'",
                      "%sが必要ですが、「%s」とあります", what, grk_quote(found).text);
}

enum { LONGEST_COMPARED = 40 };

struct letters {
    uint32_t at[LONGEST_COMPARED];
    int count;
};

static struct letters letters_of(struct grk_span word) {
    struct letters letters = {.count = 0};
    for (; word.at < word.end && letters.count < LONGEST_COMPARED; grk_advance(&word)) {
        letters.at[letters.count++] = grk_peek(&word);
    }
    return letters;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static int edit_distance(const struct letters *a, const struct letters *b) {
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a->count; i++) {
        for (int j = 0; j <= b->count; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = smaller(best, cost[i - 1][j - 1] + (a->at[i - 1] != b->at[j - 1]));
            }
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1]) {
                best = smaller(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a->count][b->count];
}

const char *grk_nearest_word(struct grk_span word, const char *const *known, int count) {
    struct letters typed = letters_of(word);
    const char *nearest = NULL;
    int least = ((typed.count + 1) / 3) + 1;
    for (int i = 0; i < count; i++) {
        struct grk_span candidate;
        grk_span_of(known[i], &candidate);
        struct letters letters = letters_of(candidate);
        int distance = edit_distance(&typed, &letters);
        if (distance < least) {
            least = distance;
            nearest = known[i];
        }
    }
    return nearest;
}

int grk_refuse_unknown(goraku_error *error, int code, struct grk_span word, const char *what,
                       const char *const *known, int count) {
    const char *nearest = grk_nearest_word(word, known, count);
    if (nearest) {
        return grk_refuse(error, code, &word, "unknown %s '%s': did you mean '%s'?",
                          "「%2$s」という%1$sはありません。「%3$s」のことですか？", what,
                          grk_quote(word).text, nearest);
    }
    char list[sizeof error->message + sizeof error->message_ja];
    struct grk_writer writer = {.buffer = list, .capacity = sizeof list};
    for (int i = 0; i < count; i++) {
        const char *joint = i + 1 < count ? GRK_BOTH(", ", "、") : GRK_BOTH(" or ", "、");
        grk_writef(&writer, "%s%s", i == 0 ? GRK_BOTH(": expected ", "。使えるのは ") : joint,
                   known[i]);
    }
    grk_write(&writer, count > 0 ? GRK_BOTH("", " です") : "");
    grk_finish_with_dots(&writer);
    return grk_refuse(error, code, &word, "unknown %s '%s'%s", "「%2$s」という%1$sはありません%3$s",
                      what, grk_quote(word).text, list);
}

int grk_refuse_rule(goraku_error *error, const struct grk_terms *terms, int code,
                    struct grk_span word) {
    const struct grk_phrase *rule = &grk_find_term(terms, GRK_ERRORS, code)->text;
    return grk_refuse(error, code, &word, "'%s': %s", "「%s」: %s", grk_quote(word).text,
                      grk_both(rule->en, rule->ja).text);
}
