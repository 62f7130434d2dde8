#include "core/scan.h"

#include "core/refuse.h"
#include "core/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

static bool is_line_end(char character) {
    return character == '\n' || character == '\r';
}

/* Takes the next line whole, whatever it holds. */
static struct grk_span take_line(struct grk_lines *lines) {
    struct grk_span line = {.at = lines->at, .line = ++lines->line, .column = 1};
    const char *at = lines->at;
    while (at < lines->end && !is_line_end(*at)) {
        at++;
    }
    line.end = at;
    line.after_space = true;
    if (at + 1 < lines->end && at[0] == '\r' && at[1] == '\n') {
        at++;
    }
    lines->at = at < lines->end ? at + 1 : at;
    return line;
}

/* Stops at the first byte that has no place in a text, and returns whether there was none. */
static bool skip_clean_text(struct grk_span *line) {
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

static int refuse_byte(const struct grk_span *place, const char *text, size_t length,
                       goraku_error *error) {
    uint32_t character = 0;
    bool is_control = grk_utf8_decode(place->at, place->end, &character) > 0;
    const char *encoding = is_control && character != 0 ? NULL : grk_guess_encoding(text, length);
    if (encoding) {
        return grk_refuse(error, GORAKU_ERROR_ENCODING, place,
                          "the text is in %s: save it as UTF-8", encoding);
    }
    if (is_control) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, place,
                          "a control character (code %d) has no place in text", (int)character);
    }
    return grk_refuse(error, GORAKU_ERROR_ENCODING, place, "the text is not UTF-8");
}

int grk_lines_open(struct grk_lines *lines, const char *text, size_t length, size_t limit,
                   const char *what, goraku_error *error) {
    if (length > limit) {
        bool in_mib = limit >> 20;
        return grk_refuse(error, GORAKU_ERROR_LIMIT, NULL, "%s is at most %d %s", what,
                          (int)(limit >> (in_mib ? 20 : 10)), in_mib ? "MiB" : "KiB");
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
        struct grk_span line = take_line(&rest);
        if (!skip_clean_text(&line)) {
            return refuse_byte(&line, text, length, error);
        }
    }
    return 0;
}

bool grk_next_line(struct grk_lines *lines, struct grk_span *line) {
    while (lines->at < lines->end) {
        *line = take_line(lines);
        if (!grk_at_end(line)) {
            return true;
        }
    }
    return false;
}

/* The span is not empty. */
static int folded_character(const struct grk_span *span, uint32_t *folded) {
    int length = grk_utf8_decode(span->at, span->end, folded);
    *folded = grk_fold(*folded, span->after_latin);
    return length;
}

uint32_t grk_peek(const struct grk_span *span) {
    uint32_t character = 0;
    if (span->at < span->end) {
        folded_character(span, &character);
    }
    return span->after_space && (character == '#' || character == ';') ? 0 : character;
}

void grk_advance(struct grk_span *span) {
    if (span->at < span->end) {
        uint32_t character = 0;
        span->at += folded_character(span, &character);
        span->column++;
        span->after_space = character == ' ';
        span->after_latin = grk_is_digit(character) || (character >= 'a' && character <= 'z');
    }
}

void grk_skip_spaces(struct grk_span *span) {
    while (grk_peek(span) == ' ') {
        grk_advance(span);
    }
}

bool grk_at_end(struct grk_span *span) {
    grk_skip_spaces(span);
    return grk_peek(span) == 0;
}

bool grk_accept(struct grk_span *span, uint32_t character) {
    grk_skip_spaces(span);
    if (grk_peek(span) != character) {
        return false;
    }
    grk_advance(span);
    return true;
}

bool grk_accept_equals(struct grk_span *span) {
    return grk_accept(span, '=') || grk_accept(span, ':');
}

static bool ends_word(uint32_t character) {
    return character < 0x80 && strchr(" ,:=[]#;", (int)character);
}

bool grk_scan_word(struct grk_span *span, struct grk_span *word) {
    grk_skip_spaces(span);
    *word = *span;
    while (!ends_word(grk_peek(span))) {
        grk_advance(span);
    }
    word->end = span->at;
    return word->at < word->end;
}

bool grk_accept_word(struct grk_span *span, const char *text) {
    grk_skip_spaces(span);
    struct grk_span rest = *span;
    if (!grk_strip_prefix(&rest, text) || !ends_word(grk_peek(&rest))) {
        return false;
    }
    *span = rest;
    return true;
}

int grk_scan_number(struct grk_span *span, int low, int high, const char *what, int code,
                    int *number, goraku_error *error) {
    grk_skip_spaces(span);
    struct grk_span start = *span;
    int64_t value = 0;
    for (; grk_is_digit(grk_peek(span)) && value <= high; grk_advance(span)) {
        value = (10 * value) + (grk_peek(span) - '0');
    }
    if (span->at > start.at && ends_word(grk_peek(span)) && value >= low && value <= high) {
        *number = (int)value;
        return 0;
    }
    char expected[128];
    struct grk_writer writer = {.buffer = expected, .capacity = sizeof expected};
    grk_writef(&writer, "a number from %d to %d for %s", low, high, what);
    grk_writer_finish(&writer);
    return grk_refuse_expected(error, code, start, expected);
}

int grk_scan_free_text(struct grk_span *span, struct grk_span *text, goraku_error *error) {
    grk_skip_spaces(span);
    *text = *span;
    text->end = span->at;
    struct grk_span control = {0};
    while (span->at < span->end) {
        uint32_t character = 0;
        int length = grk_utf8_decode(span->at, span->end, &character);
        if (grk_is_control(character) && !control.at) {
            control = *span;
        }
        if (grk_fold(character, false) != ' ') {
            text->end = span->at + length;
        }
        grk_advance(span);
    }
    if (control.at && control.at < text->end) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &control,
                          "a name or text may hold no control character, such as a tab");
    }
    return 0;
}

int grk_expect_end(struct grk_span *span, goraku_error *error) {
    struct grk_span rest = *span;
    while (grk_accept(&rest, ',')) {
    }
    if (!grk_at_end(&rest)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, rest, "the end of the line");
    }
    *span = rest;
    return 0;
}

bool grk_span_of(const char *text, struct grk_span *span) {
    *span = (struct grk_span){.at = text, .end = text + strlen(text)};
    uint32_t character = 0;
    for (int length = 0; text < span->end; text += length) {
        length = grk_utf8_decode(text, span->end, &character);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

bool grk_strip_prefix(struct grk_span *word, const char *prefix) {
    struct grk_span wanted = {.at = prefix, .end = prefix + strlen(prefix)};
    struct grk_span rest = *word;
    for (; wanted.at < wanted.end; grk_advance(&wanted), grk_advance(&rest)) {
        if (grk_peek(&rest) != grk_peek(&wanted)) {
            return false;
        }
    }
    *word = rest;
    return true;
}

bool grk_word_is(struct grk_span word, const char *text) {
    return grk_strip_prefix(&word, text) && word.at == word.end;
}

void grk_write_folded(struct grk_writer *writer, struct grk_span word) {
    for (; word.at < word.end; grk_advance(&word)) {
        uint32_t character = 0;
        int length = folded_character(&word, &character);
        if (character < 0x80) {
            grk_write_char(writer, (char)character);
        } else {
            grk_write_bytes(writer, word.at, (size_t)length);
        }
    }
}
