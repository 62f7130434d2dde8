/* Refusals of text. Each fills in `error`, which is never NULL here, and returns the code. */
#ifndef GRK_CORE_REFUSE_H
#define GRK_CORE_REFUSE_H

#include "core/message.h"
#include "core/span.h"
#include "core/terms.h"

#include <goraku/goraku.h>

/* At the start of `place`, which may be NULL. See message.h for the formats. Here and below, an
 * argument that is words of ours, such as `what`, is given as GRK_BOTH. */
GRK_PRINTF(4, 6)
int grk_refuse(goraku_error *error, int code, const struct grk_span *place, const char *english,
               const char *japanese, ...);
/* "expected WHAT, found 'word'", of what comes next in `span`. */
int grk_refuse_expected(goraku_error *error, int code, struct grk_span span, const char *what);
/* "unknown WHAT 'word'", and the nearest of the `known` words, or else a list of them. */
int grk_refuse_unknown(goraku_error *error, int code, struct grk_span word, const char *what,
                       const char *const *known, int count);
/* "'word': the rule that `code` names", among a game's `terms`. */
int grk_refuse_rule(goraku_error *error, const struct grk_terms *terms, int code,
                    struct grk_span word);

/* NULL if none is near enough to have been meant. */
const char *grk_nearest_word(struct grk_span word, const char *const *known, int count);

/* A word made fit for a message: short, and without control characters. */
struct grk_quote {
    char text[64];
};
struct grk_quote grk_quote(struct grk_span word);

#endif
