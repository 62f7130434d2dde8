/* Refusals of text, worded in both languages at once. Each fills in `error`, which is never NULL
 * here, and returns the code. */
#ifndef GRK_CORE_REFUSE_H
#define GRK_CORE_REFUSE_H

#include "core/scanner.h"
#include "core/terms.h"
#include "core/writer.h"

#include <goraku/goraku.h>

/* An argument that differs by language. No text of a user's can hold these marks, since the
 * scanner refuses control characters and grk_quote removes them. */
#define GRK_BOTH(english, japanese) "\001" english "\002" japanese "\003"

/* The same where the two are not literals. Anything past its room is left off. */
struct grk_both {
    char text[640];
};
struct grk_both grk_both(const char *english, const char *japanese);

/* Closes a text that may have overrun its buffer, on a whole character. */
void grk_finish_with_dots(struct grk_writer *writer);

/* At the start of `place`, which may be NULL. The formats are those of grk_writef, and take the
 * same arguments; `%2$s` is the second, since Japanese often wants another order. Here and below,
 * an argument that is words of ours, such as `what`, is given as GRK_BOTH. */
GRK_PRINTF(4, 6)
int grk_refuse(goraku_error *error, int code, const struct grk_substring *place,
               const char *english, const char *japanese, ...);
/* The same for formats from a table, which number their arguments and may leave some out. `kinds`
 * has a conversion for each. */
GRK_PRINTF(5, 6)
int grk_refuse_with(goraku_error *error, int code, const struct grk_substring *place,
                    struct grk_phrase formats, const char *kinds, ...);
/* "expected WHAT, found 'word'", of what comes next in `input`. */
int grk_refuse_expected(goraku_error *error, int code, struct grk_substring input,
                        const char *what);
/* "unknown WHAT 'word'", and the nearest of the `known` words, or else a list of them. */
int grk_refuse_unknown(goraku_error *error, int code, struct grk_substring word, const char *what,
                       const char *const *known, int count);
/* "'word': the rule that `code` names", among a game's `terms`. */
int grk_refuse_rule(goraku_error *error, const struct grk_terms *terms, int code,
                    struct grk_substring word);

/* NULL if none is near enough to have been meant. */
const char *grk_nearest_word(struct grk_substring word, const char *const *known, int count);

/* A word made fit for a message: short, and without control characters. */
struct grk_quote {
    char text[64];
};
struct grk_quote grk_quote(struct grk_substring word);

/* ---- The scanner's steps that can refuse ---- */

/* Refuses more than `limit` bytes or anything but UTF-8. Nothing in scanner.h is given text
 * that has not passed it. `what` is as "a deck". */
int grk_lines_open(struct grk_lines *lines, const char *text, size_t length, size_t limit,
                   const char *what, goraku_error *error);
/* `what` names the number in a refusal, as "cost". A refusal has the given code. */
int grk_scan_number(struct grk_substring *input, int low, int high, const char *what, int code,
                    int *number, goraku_error *error);
/* The rest of the line, trimmed, exactly as written. Refuses control characters. */
int grk_scan_free_text(struct grk_substring *input, struct grk_substring *text,
                       goraku_error *error);
/* Allows a trailing comma, and refuses anything else. */
int grk_expect_end(struct grk_substring *input, goraku_error *error);

#endif
