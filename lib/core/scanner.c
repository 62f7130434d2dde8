#include "core/scanner.h"

#include "core/text.h"

#include <string.h>

static bool is_line_end(char character) {
    return character == '\n' || character == '\r';
}

struct grk_span grk_take_line(struct grk_lines *lines) {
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

bool grk_next_line(struct grk_lines *lines, struct grk_span *line) {
    while (lines->at < lines->end) {
        *line = grk_take_line(lines);
        if (!grk_at_end(line)) {
            return true;
        }
    }
    return false;
}

/* The span is not empty. Most of any text is plain ASCII, which needs no decoding. */
static int folded_character(const struct grk_span *span, uint32_t *folded) {
    *folded = (unsigned char)*span->at;
    if (*folded >= ' ' && *folded < 0x80) {
        *folded += *folded >= 'A' && *folded <= 'Z' ? 'a' - 'A' : 0;
        return 1;
    }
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

void grk_skip_commas(struct grk_span *span) {
    while (grk_accept(span, ',')) {
    }
}

bool grk_accept_equals(struct grk_span *span) {
    return grk_accept(span, '=') || grk_accept(span, ':');
}

bool grk_ends_word(uint32_t character) {
    return character < 0x80 && strchr(" ,:=[]#;", (int)character);
}

bool grk_scan_word(struct grk_span *span, struct grk_span *word) {
    grk_skip_spaces(span);
    *word = *span;
    while (!grk_ends_word(grk_peek(span))) {
        grk_advance(span);
    }
    word->end = span->at;
    return word->at < word->end;
}

bool grk_accept_word(struct grk_span *span, const char *text) {
    grk_skip_spaces(span);
    struct grk_span rest = *span;
    if (!grk_strip_prefix(&rest, text) || !grk_ends_word(grk_peek(&rest))) {
        return false;
    }
    *span = rest;
    return true;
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
