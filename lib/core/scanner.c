#include "core/scanner.h"

#include "core/text.h"

#include <string.h>

static bool is_line_end(char character) {
    return character == '\n' || character == '\r';
}

struct grk_substring grk_take_line(struct grk_lines *lines) {
    struct grk_substring line = {.at = lines->at, .line = ++lines->line, .column = 1};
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

bool grk_next_line(struct grk_lines *lines, struct grk_substring *line) {
    while (lines->at < lines->end) {
        *line = grk_take_line(lines);
        if (!grk_at_end(line)) {
            return true;
        }
    }
    return false;
}

/* The substring is not empty. Most of any text is plain ASCII, which needs no decoding. */
static int folded_character(const struct grk_substring *input, uint32_t *folded) {
    *folded = (unsigned char)*input->at;
    if (*folded >= ' ' && *folded < 0x80) {
        *folded += *folded >= 'A' && *folded <= 'Z' ? 'a' - 'A' : 0;
        return 1;
    }
    int length = grk_utf8_decode(input->at, input->end, folded);
    *folded = grk_fold(*folded, input->after_latin);
    return length;
}

uint32_t grk_peek(const struct grk_substring *input) {
    uint32_t character = 0;
    if (input->at < input->end) {
        folded_character(input, &character);
    }
    return input->after_space && (character == '#' || character == ';') ? 0 : character;
}

void grk_advance(struct grk_substring *input) {
    if (input->at < input->end) {
        uint32_t character = 0;
        input->at += folded_character(input, &character);
        input->column++;
        input->after_space = character == ' ';
        input->after_latin = grk_is_digit(character) || (character >= 'a' && character <= 'z');
    }
}

void grk_skip_spaces(struct grk_substring *input) {
    while (grk_peek(input) == ' ') {
        grk_advance(input);
    }
}

bool grk_at_end(struct grk_substring *input) {
    grk_skip_spaces(input);
    return grk_peek(input) == 0;
}

bool grk_accept(struct grk_substring *input, uint32_t character) {
    grk_skip_spaces(input);
    if (grk_peek(input) != character) {
        return false;
    }
    grk_advance(input);
    return true;
}

void grk_skip_commas(struct grk_substring *input) {
    while (grk_accept(input, ',')) {
    }
}

bool grk_accept_equals(struct grk_substring *input) {
    return grk_accept(input, '=') || grk_accept(input, ':');
}

bool grk_ends_word(uint32_t character) {
    return character < 0x80 && strchr(" ,:=[]#;", (int)character);
}

bool grk_scan_word(struct grk_substring *input, struct grk_substring *word) {
    grk_skip_spaces(input);
    *word = *input;
    while (!grk_ends_word(grk_peek(input))) {
        grk_advance(input);
    }
    word->end = input->at;
    return word->at < word->end;
}

bool grk_accept_word(struct grk_substring *input, const char *text) {
    grk_skip_spaces(input);
    struct grk_substring rest = *input;
    if (!grk_strip_prefix(&rest, text) || !grk_ends_word(grk_peek(&rest))) {
        return false;
    }
    *input = rest;
    return true;
}

bool grk_substring_of(const char *text, struct grk_substring *input) {
    *input = (struct grk_substring){.at = text, .end = text + strlen(text)};
    uint32_t character = 0;
    for (int length = 0; text < input->end; text += length) {
        length = grk_utf8_decode(text, input->end, &character);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

bool grk_strip_prefix(struct grk_substring *word, const char *prefix) {
    struct grk_substring wanted = {.at = prefix, .end = prefix + strlen(prefix)};
    struct grk_substring rest = *word;
    for (; wanted.at < wanted.end; grk_advance(&wanted), grk_advance(&rest)) {
        if (grk_peek(&rest) != grk_peek(&wanted)) {
            return false;
        }
    }
    *word = rest;
    return true;
}

bool grk_word_is(struct grk_substring word, const char *text) {
    return grk_strip_prefix(&word, text) && word.at == word.end;
}

void grk_write_folded(struct grk_writer *writer, struct grk_substring word) {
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
