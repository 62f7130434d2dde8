/* Makes the trees of a deck's cards from the values of their keys. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_COMPILE_H
#define GRK_YOSE_TEXT_LANGUAGE_COMPILE_H

#include "yose/rules/table.h"

enum { YOSE_CARD_TRIGGERS = 4, YOSE_CARD_ACTS = YOSE_AS_TRIGGER + YOSE_CARD_TRIGGERS };

/* A span's `at` is NULL if its key is not given. */
struct yose_act_source {
    struct grk_span moment, needs, pays, gives;
    uint8_t when, once;
    bool is_optional;
};

struct yose_card_source {
    struct grk_span passives;
    struct yose_act_source acts[YOSE_CARD_ACTS]; /* by yose_role, and then the further triggers */
};

/* The deck has all of its words and copies. This allocates `deck->nodes`, unless it fails. */
int grk_yose_compile(struct yose_deck *deck, int format, const struct yose_card_source *sources,
                     const goraku_allocator *hooks, goraku_error *error);

#endif
