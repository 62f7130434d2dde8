#include "core/refuse.h"

#include "core/text.h"

#include <string.h>

/* ---- One message in two languages ---- */

enum { ENGLISH_PART = 1, JAPANESE_PART = 2, END_OF_PARTS = 3 };

enum { MAX_ARGUMENTS = 8 };

struct message_arguments {
    int count;
    struct {
        const char *text; /* NULL for a number */
        int number;       /* or the length of the text */
        bool is_character;
    } of[MAX_ARGUMENTS];
};

struct grk_both grk_both(const char *english, const char *japanese) {
    struct grk_both both;
    struct grk_writer writer = {.buffer = both.text, .capacity = sizeof both.text};
    grk_writef(&writer, GRK_BOTH("%s", "%s"), english, japanese);
    grk_finish_with_dots(&writer);
    return both;
}

/* Takes the arguments of a format for grk_writef. */
static void take_arguments(struct message_arguments *arguments, const char *format, va_list given) {
    *arguments = (struct message_arguments){.count = 0};
    for (; arguments->count < MAX_ARGUMENTS && (format = strchr(format, '%')); format++) {
        int at = arguments->count;
        if (format[1] == 's') {
            arguments->of[at].text = va_arg(given, const char *);
            arguments->of[at].number = (int)strlen(arguments->of[at].text);
        } else if (format[1] == 'd' || format[1] == 'c') {
            arguments->of[at].number = va_arg(given, int);
            arguments->of[at].is_character = format[1] == 'c';
        } else if (strncmp(format, "%.*s", 4) == 0) {
            arguments->of[at].number = va_arg(given, int);
            arguments->of[at].text = va_arg(given, const char *);
        } else {
            return;
        }
        arguments->count++;
    }
}

static void write_in_one_language(struct grk_writer *writer, const char *text, const char *end,
                                  bool in_japanese) {
    bool is_wanted = true;
    while (text < end) {
        const char *mark = text;
        while (mark < end && (*mark < ENGLISH_PART || *mark > END_OF_PARTS)) {
            mark++;
        }
        if (is_wanted) {
            grk_write_bytes(writer, text, (size_t)(mark - text));
        }
        if (mark == end) {
            return;
        }
        is_wanted = *mark != (in_japanese ? ENGLISH_PART : JAPANESE_PART);
        text = mark + 1;
    }
}

/* Writes a format with those arguments, each as the kind that it was taken for. */
static void write_message(struct grk_writer *writer, const char *format, bool in_japanese,
                          const struct message_arguments *arguments) {
    for (int next = 0; *format;) {
        if (*format != '%') {
            grk_write_char(writer, *format++);
            continue;
        }
        bool is_numbered = format[1] >= '1' && format[1] <= '9' && format[2] == '$';
        int at = is_numbered ? format[1] - '1' : next++;
        size_t length = strcspn(format, "sdc");
        if (at >= arguments->count || !format[length]) {
            grk_write(writer, format);
            return;
        }
        const char *text = arguments->of[at].text;
        int number = arguments->of[at].number;
        if (text) {
            write_in_one_language(writer, text, text + number, in_japanese);
        } else {
            grk_writef(writer, arguments->of[at].is_character ? "%c" : "%d", number);
        }
        format += length + 1;
    }
}

void grk_finish_with_dots(struct grk_writer *writer) {
    if (writer->length >= writer->capacity) {
        writer->length = writer->capacity - sizeof "...";
        while (((unsigned char)writer->buffer[writer->length] & 0xC0) == 0x80) {
            writer->length--;
        }
        grk_write(writer, "...");
    }
    grk_writer_finish(writer);
}

/* ---- Refusals ---- */

struct grk_quote grk_quote(struct grk_substring word) {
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

static void word_refusal(goraku_error *error, int code, const struct grk_substring *place,
                         struct grk_phrase formats, const char *kinds, va_list given) {
    struct message_arguments arguments;
    take_arguments(&arguments, kinds, given);
    error->code = code;
    error->line = place ? place->line : 0;
    error->column = error->line ? place->column : 0;
    struct grk_writer writer = grk_writer_for_people(error->message, sizeof error->message);
    write_message(&writer, formats.en, false, &arguments);
    grk_finish_with_dots(&writer);
    writer = grk_writer_for_people(error->message_ja, sizeof error->message_ja);
    write_message(&writer, formats.ja, true, &arguments);
    grk_finish_with_dots(&writer);
}

int grk_refuse(goraku_error *error, int code, const struct grk_substring *place,
               const char *english, const char *japanese, ...) {
    va_list given;
    va_start(given, japanese);
    word_refusal(error, code, place, GRK_PHRASE(english, japanese), english, given);
    va_end(given);
    return code;
}

int grk_refuse_with(goraku_error *error, int code, const struct grk_substring *place,
                    struct grk_phrase formats, const char *kinds, ...) {
    va_list given;
    va_start(given, kinds);
    word_refusal(error, code, place, formats, kinds, given);
    va_end(given);
    return code;
}

int grk_refuse_expected(goraku_error *error, int code, struct grk_substring input,
                        const char *what) {
    if (grk_at_end(&input)) {
        return grk_refuse(error, code, &input, "expected %s, found the end of the line",
                          "%sが必要ですが、行が終わっています", what);
    }
    /* More than a word, since the fault may be a stray mark at its end. */
    struct grk_substring found = input;
    do {
        grk_advance(&input);
    } while (grk_peek(&input) > ' ' && grk_peek(&input) != ',');
    found.end = input.at;
    return grk_refuse(error, code, &found, "expected %s, found '%s'",
                      "%sが必要ですが、「%s」とあります", what, grk_quote(found).text);
}

enum { LONGEST_COMPARED = 40 };

struct letters {
    uint32_t at[LONGEST_COMPARED];
    int count;
};

static struct letters letters_of(struct grk_substring word) {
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

const char *grk_nearest_word(struct grk_substring word, const char *const *known, int count) {
    struct letters typed = letters_of(word);
    const char *nearest = NULL;
    int least = ((typed.count + 1) / 3) + 1;
    for (int i = 0; i < count; i++) {
        struct grk_substring candidate;
        grk_substring_of(known[i], &candidate);
        struct letters letters = letters_of(candidate);
        int distance = edit_distance(&typed, &letters);
        if (distance < least) {
            least = distance;
            nearest = known[i];
        }
    }
    return nearest;
}

int grk_refuse_unknown(goraku_error *error, int code, struct grk_substring word, const char *what,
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
                    struct grk_substring word) {
    const struct grk_phrase *rule = &grk_find_term(terms, GRK_ERRORS, code)->text;
    return grk_refuse(error, code, &word, "'%s': %s", "「%s」: %s", grk_quote(word).text,
                      grk_both(rule->en, rule->ja).text);
}

/* ---- The scanner's steps that can refuse ---- */

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

/* Stops at the first byte that has no place in a text, and returns whether there was none. */
static bool skip_clean_text(struct grk_substring *line) {
    for (; line->at < line->end; line->column++) {
        uint32_t character = 0;
        int length = grk_utf8_decode(line->at, line->end, &character);
        if (length == 0 || (grk_is_control(character) && grk_fold(character, false) != ' ')) {
            return false;
        }
        line->at += length;
    }
    return true;
}

static int refuse_byte(const struct grk_substring *place, goraku_error *error) {
    uint32_t character = 0;
    if (grk_utf8_decode(place->at, place->end, &character) > 0 && character != 0) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, place,
                          "a control character (code %d) has no place in text",
                          "制御文字（コード %d）は使えません", (int)character);
    }
    return grk_refuse(error, GORAKU_ERROR_ENCODING, place,
                      "the text is not UTF-8: save it as UTF-8",
                      "文字コードが UTF-8 ではありません。UTF-8 で保存し直してください");
}

int grk_lines_open(struct grk_lines *lines, const char *text, size_t length, size_t limit,
                   const char *what, goraku_error *error) {
    if (length > limit) {
        bool in_mib = limit >> 20;
        return grk_refuse(error, GORAKU_ERROR_LIMIT, NULL, "%s is at most %d %s",
                          "%sは %d %s までです", what, (int)(limit >> (in_mib ? 20 : 10)),
                          in_mib ? "MiB" : "KiB");
    }
    *lines = (struct grk_lines){.at = text, .end = text + length};
    uint32_t first = 0;
    if (length > 0 && grk_utf8_decode(text, lines->end, &first) && first == BYTE_ORDER_MARK) {
        lines->at += 3;
    }
    if (lines->at < lines->end && lines->end[-1] == DOS_END_OF_FILE) {
        lines->end--;
    }
    for (struct grk_lines rest = *lines; rest.at < rest.end;) {
        struct grk_substring line = grk_take_line(&rest);
        if (!skip_clean_text(&line)) {
            return refuse_byte(&line, error);
        }
    }
    return 0;
}

int grk_scan_number(struct grk_substring *input, int low, int high, const char *what, int code,
                    int *number, goraku_error *error) {
    grk_skip_spaces(input);
    struct grk_substring start = *input;
    int64_t value = 0;
    for (; grk_is_digit(grk_peek(input)) && value <= high; grk_advance(input)) {
        value = (10 * value) + (grk_peek(input) - '0');
    }
    if (input->at > start.at && grk_ends_word(grk_peek(input)) && value >= low && value <= high) {
        *number = (int)value;
        return 0;
    }
    char expected[2 * sizeof(struct grk_both)];
    struct grk_writer writer = {.buffer = expected, .capacity = sizeof expected};
    grk_writef(&writer, GRK_BOTH("a number from %d to %d for ", "") "%s", low, high, what);
    grk_writef(&writer, GRK_BOTH("", "には%dから%dまでの数"), low, high);
    grk_finish_with_dots(&writer);
    return grk_refuse_expected(error, code, start, expected);
}

int grk_scan_free_text(struct grk_substring *input, struct grk_substring *text,
                       goraku_error *error) {
    grk_skip_spaces(input);
    *text = *input;
    text->end = input->at;
    struct grk_substring control = {0};
    while (input->at < input->end) {
        uint32_t character = 0;
        int length = grk_utf8_decode(input->at, input->end, &character);
        if (grk_is_control(character) && !control.at) {
            control = *input;
        }
        if (grk_fold(character, false) != ' ') {
            text->end = input->at + length;
        }
        grk_advance(input);
    }
    if (control.at && control.at < text->end) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &control,
                          "a name or text may hold no control character, such as a tab",
                          "名前や文には、タブなどの制御文字を使えません");
    }
    return 0;
}

int grk_expect_end(struct grk_substring *input, goraku_error *error) {
    struct grk_substring rest = *input;
    while (grk_accept(&rest, ',')) {
    }
    if (!grk_at_end(&rest)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, rest,
                                   GRK_BOTH("the end of the line", "行の終わり"));
    }
    *input = rest;
    return 0;
}
