/* The names and words of numbered things: errors, reasons and types of event. */
#ifndef GRK_CORE_TERMS_H
#define GRK_CORE_TERMS_H

#include "core/text.h"

struct grk_term {
    int code;
    const char *name; /* NULL ends a list */
    struct grk_phrase text;
};

/* An event's type has no text. A reason has it if it can end a game: the English follows "Seat 1
 * wins" and the Japanese goes before the winner; that of a drawn game is a whole sentence. */
enum grk_term_kind { GRK_ERRORS, GRK_REASONS, GRK_EVENT_TYPES, GRK_TERM_KINDS };

struct grk_terms {
    const struct grk_term *of[GRK_TERM_KINDS];
};

/* Among a game's `own` terms, which are optional, and those of every game. NULL if neither has it.
 */
const struct grk_term *grk_find_term(const struct grk_terms *own, enum grk_term_kind kind,
                                     int code);

#endif
