/* The one scanner of records, options and decks. It hides how people type: line ends, spacing,
 * letter case, full-width forms and comments. Its steps that can refuse a text are in refuse.h. */
#ifndef GRK_CORE_SCANNER_H
#define GRK_CORE_SCANNER_H

#include "core/writer.h"

#include <stdbool.h>

/* A stretch of one line: what is left of it, or a word. Scanning moves `at` and `column`. */
struct grk_substring {
    const char *at, *end;
    int line, column;
    bool after_space, after_latin; /* what came before `at` */
};

/* A text being split into lines. `line` is the number of the last one taken. */
struct grk_lines {
    const char *at, *end;
    int line;
};

/* The next line, whatever it holds. */
struct grk_substring grk_take_line(struct grk_lines *lines);
/* The next line that holds more than spaces and a comment, from its first mark. */
bool grk_next_line(struct grk_lines *lines, struct grk_substring *line);

/* The next character, folded: full-width forms are ASCII, capitals are small, any space is ' ' and
 * any comma ','. It is 0 at the end of the substring or at a comment. */
uint32_t grk_peek(const struct grk_substring *input);
void grk_advance(struct grk_substring *input);
void grk_skip_spaces(struct grk_substring *input);

/* Each of these first skips spaces. */
bool grk_at_end(struct grk_substring *input);
bool grk_accept(struct grk_substring *input, uint32_t character);
void grk_skip_commas(struct grk_substring *input);
/* Takes `=` or `:`. */
bool grk_accept_equals(struct grk_substring *input);
/* A space, the end, or one of , : = [ ] # ; */
bool grk_ends_word(uint32_t character);
/* Takes all up to such a character, and is false if that is nothing. */
bool grk_scan_word(struct grk_substring *input, struct grk_substring *word);
/* Takes the next word only if it is `text`. */
bool grk_accept_word(struct grk_substring *input, const char *text);

/* A caller's string as a substring with no place. False unless it is UTF-8. */
bool grk_substring_of(const char *text, struct grk_substring *input);
/* `text` is in folded form. */
bool grk_word_is(struct grk_substring word, const char *text);
/* Takes `prefix`, in folded form, off the front of `word` if it is there. */
bool grk_strip_prefix(struct grk_substring *word, const char *prefix);
/* The folded form is never longer than the word. */
void grk_write_folded(struct grk_writer *writer, struct grk_substring word);

#endif
