#include "formats/kifu_tidy.h"

#include <string.h>

/* NULL if the character stands for no other. `ascii` holds the answer for a full-width form. */
static const char *plain_form(uint32_t character, char ascii[2]) {
    switch (character) {
    case '\t':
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

/* Whether the line so far is "p0: " or the like, with no indentation. */
static bool has_reached_a_name(const struct text *tidy, size_t line_start) {
    const char *line = text_string(tidy) + line_start;
    return tidy->length - line_start >= 4 && (line[0] == 'p' || line[0] == 'P') && line[2] == ':';
}

/* Stops at the character that takes `tidy` past `most` bytes, and returns where that starts. */
static size_t tidy_up_to(const char *text, size_t length, size_t most, struct text *tidy) {
    size_t line_start = 0;
    uint32_t open_quote = 0;
    for (size_t at = 0, size = 0; at < length && !tidy->error; at += size) {
        uint32_t character = 0;
        char ascii[2];
        size = utf8_next(text + at, length - at, &character);
        bool is_text = size == 0 || open_quote || has_reached_a_name(tidy, line_start);
        const char *plain = is_text ? NULL : plain_form(character, ascii);
        size += size == 0;
        text_add_bytes(tidy, plain ? plain : text + at, plain ? strlen(plain) : size);
        if (tidy->length > most) {
            return at;
        }
        if (character == '\n' || character == '\r') {
            line_start = tidy->length;
            open_quote = 0;
        } else if (open_quote == '"' && character == '\\' && at + 1 < length) {
            text_add_bytes(tidy, text + at + size++, 1);
        } else if (character == open_quote) {
            open_quote = 0;
        } else if (!open_quote && (character == '"' || character == '\'')) {
            open_quote = character;
        }
    }
    return length;
}

void kifu_tidy(const char *text, size_t length, struct text *tidy) {
    tidy_up_to(text, length, SIZE_MAX, tidy);
}

void kifu_untidy_place(const char *text, size_t length, struct text *tidy, goraku_error *error) {
    if (error->line == 0) {
        return;
    }
    size_t offset = offset_of_place(text_string(tidy), tidy->length,
                                    (struct place){error->line, error->column});
    text_clear(tidy);
    struct place place = place_after(text, tidy_up_to(text, length, offset, tidy));
    error->line = place.line;
    error->column = place.column;
}
