/* Reads a deck file, makes the trees of its cards from the values of their keys, and checks them.
 */
#ifndef GRK_YOSE_TEXT_LANGUAGE_DECK_READER_H
#define GRK_YOSE_TEXT_LANGUAGE_DECK_READER_H

#include "yose/rules/table.h"
#include "yose/text/language/vocabulary.h"

enum { YOSE_CARD_TRIGGERS = 4, YOSE_CARD_ACTS = YOSE_AS_TRIGGER + YOSE_CARD_TRIGGERS };

/* A substring's `at` is NULL if its key is not given. */
struct yose_act_source {
    struct grk_substring moment, needs, pays, gives;
    uint8_t when, once;
    bool is_optional;
};

struct yose_card_source {
    struct grk_substring passives;
    struct yose_act_source acts[YOSE_CARD_ACTS]; /* by yose_role, and then the further triggers */
};

struct yose_deck_source {
    const char *file;
    struct grk_substring words[YOSE_MAX_WORDS]; /* where each id and tag first stands */
    struct yose_card_source cards[YOSE_MAX_KINDS];
};

/* Bytes of the deck file, counted from its start. */
struct yose_extent {
    uint32_t start, end;
};

/* How a node was typed, which its meaning does not show. */
struct yose_typed {
    struct yose_extent text;
    /* What an effect moves; the cards of a count, less their place; a passive less its "if". */
    struct yose_extent object;
    uint8_t card;
    uint8_t joint, opening, closing; /* the keyword before it, and its first and last */
    bool opens_with_word;            /* an id or a tag */
    bool is_bracketed;               /* it is, or the list that it starts */
    bool is_bare;                    /* a condition with no number or sign, as "story" */
    bool lacks_relation;             /* as "2 story" does */
    bool is_bare_plural;             /* as "discard cards" */
    bool names_other;                /* player, as "pay them 2" does */
    bool names_unit, names_place, says_from, says_it, says_that_many, says_you;
};

static inline bool has_subject(const struct yose_typed *typed) {
    return typed->opening == KW_YOU || typed->opening == KW_THEY || typed->opening == KW_OPPONENT ||
           typed->opening == KW_YOUR || typed->opening == KW_THEIR;
}

static inline bool is_bare_word(const struct yose_typed *typed) {
    return typed->is_bare && typed->opens_with_word;
}

/* `deck` is zeroed, and will point into `strings`, which has the room that the first
 * call gives. Release its nodes even if reading fails. */
size_t grk_yose_deck_room(struct grk_lines lines);
GRK_COLD int grk_yose_read_deck(struct yose_deck *deck, char *strings, struct grk_lines lines,
                                const goraku_allocator *hooks, goraku_error *error);

/* The deck has all of its words and copies. This allocates its nodes, unless it fails. */
GRK_COLD int grk_yose_compile(struct yose_deck *deck, const struct yose_deck_source *source,
                              const goraku_allocator *hooks, goraku_error *error);
GRK_COLD void grk_yose_release_nodes(struct yose_deck *deck, const goraku_allocator *hooks);

/* These are given a deck and the file that it was read from. The first refuses what only format 2
 * has. The second, which is for new games alone, refuses what plays otherwise than it reads. */
GRK_COLD int grk_yose_check_format_1(const struct yose_deck *deck, struct grk_lines file,
                                     goraku_error *error);
GRK_COLD int grk_yose_check_wording(const struct yose_deck *deck, struct grk_lines file,
                                    goraku_error *error);

#endif
