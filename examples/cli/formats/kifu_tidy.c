#include "formats/kifu_tidy.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE_LENGTH = sizeof "\\uD83D" - 1 };

struct tidier {
    const struct untidy *untidy;
    struct text *tidy;
    size_t line_start; /* in `tidy` */
    uint32_t open_quote;
};

/* NULL if the character stands for no other. `ascii` holds the answer for a full-width form. */
static const char *plain_form(uint32_t character, char ascii[2]) {
    switch (character) {
    case 0x3000: /* ideographic space */
        return "  ";
    case 0xA0: /* no-break space */
        return " ";
    case 0xFF1A: /* ： has its space built in */
        return ": ";
    case 0x201C: /* “ */
    case 0x201D: /* ” */
        return "\"";
    case 0x300C: /* 「 */
        return "[";
    case 0x300D: /* 」 */
        return "]";
    default:
        ascii[0] = (char)fold_width(character);
        ascii[1] = '\0';
        return fold_width(character) != character ? ascii : NULL;
    }
}

static size_t line_length(const struct tidier *tidier) {
    return tidier->tidy->length - tidier->line_start;
}

/* Whether the line so far is "p0: " or the like, with no indentation. */
static bool has_reached_a_name(const struct tidier *tidier) {
    const char *line = text_string(tidier->tidy) + tidier->line_start;
    return line_length(tidier) >= 4 && (line[0] == 'p' || line[0] == 'P') && line[2] == ':';
}

/* The number in an escape such as \uD83D, or 0 if none is here. */
static uint32_t escaped_unit(const char *at, size_t length) {
    if (length < ESCAPE_LENGTH || !starts_with(at, length, "\\u")) {
        return 0;
    }
    char digits[5] = {0};
    memcpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

/* JSON escapes a character above U+FFFF as two halves, which YAML has one escape for. */
static size_t tidy_escape(struct tidier *tidier, const char *at, size_t length) {
    uint32_t high = escaped_unit(at, length) - 0xD800;
    if (high < 0x400) {
        uint32_t low = escaped_unit(at + ESCAPE_LENGTH, length - ESCAPE_LENGTH) - 0xDC00;
        if (low < 0x400) {
            text_format(tidier->tidy, "\\U%08X", 0x10000 + (high << 10 | low));
            return 2 * ESCAPE_LENGTH;
        }
    }
    size_t size = length > 1 && (at[1] == '"' || at[1] == '\\') ? 2 : 1;
    text_add_bytes(tidier->tidy, at, size);
    return size;
}

static void follow_quotes(struct tidier *tidier, uint32_t character) {
    if (character == '\n' || character == '\r') {
        tidier->line_start = tidier->tidy->length;
        tidier->open_quote = 0;
    } else if (character == tidier->open_quote) {
        tidier->open_quote = 0;
    } else if (!tidier->open_quote && (character == '"' || character == '\'')) {
        tidier->open_quote = character;
    }
}

/* Tidies the character or escape that is here, and returns its length. */
static size_t tidy_next(struct tidier *tidier, const char *at, size_t length) {
    if (tidier->open_quote == '"' && *at == '\\') {
        return tidy_escape(tidier, at, length);
    }
    uint32_t character = 0;
    size_t size = utf8_next(at, length, &character);
    bool is_text = size == 0 || tidier->open_quote || has_reached_a_name(tidier);
    if (!is_text && character == '\t') {
        size_t stop = tidier->untidy->tab_stop;
        text_format(tidier->tidy, "%*s", stop ? (int)(stop - line_length(tidier) % stop) : 2, "");
        return size;
    }
    char ascii[2];
    const char *plain = is_text ? NULL : plain_form(character, ascii);
    size += size == 0;
    text_add_bytes(tidier->tidy, plain ? plain : at, plain ? strlen(plain) : size);
    follow_quotes(tidier, character);
    return size;
}

/* Stops at the character that takes `tidy` past `most` bytes, and returns where that starts. */
static size_t tidy_up_to(const struct untidy *untidy, size_t most, struct text *tidy) {
    struct tidier tidier = {.untidy = untidy, .tidy = tidy};
    for (size_t at = 0; at < untidy->length && !tidy->error;) {
        size_t size = tidy_next(&tidier, untidy->text + at, untidy->length - at);
        if (tidy->length > most) {
            return at;
        }
        at += size;
    }
    return untidy->length;
}

void kifu_tidy(const struct untidy *untidy, struct text *tidy) {
    tidy_up_to(untidy, SIZE_MAX, tidy);
}

void kifu_untidy_place(const struct untidy *untidy, struct text *tidy, goraku_error *error) {
    if (error->line == 0) {
        return;
    }
    size_t offset = offset_of_place(text_string(tidy), tidy->length, place_of_fault(error));
    text_clear(tidy);
    struct place place = place_after(untidy->text, tidy_up_to(untidy, offset, tidy));
    error->line = place.line;
    error->column = place.column;
}

/* Between the braces of JSON a tab is as good as a space, and indentation means nothing. */
bool is_indented_with_tabs(const char *text, size_t length) {
    bool in_margin = true;
    bool has_tab = false;
    bool is_first_line = true;
    for (const char *at = text; at < text + length; at++) {
        if (*at == '\n' || *at == '\r') {
            in_margin = true;
            has_tab = false;
        } else if (in_margin && isblank((unsigned char)*at)) {
            has_tab |= *at == '\t';
        } else if (in_margin && (has_tab || (is_first_line && *at == '{'))) {
            return *at != '{';
        } else {
            in_margin = is_first_line = false;
        }
    }
    return false;
}
