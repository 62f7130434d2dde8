/* The keys of a [card]. A value may name a card further down, so those in the language of cards are
 * only noted here, and are compiled after all the rest has been read. */
#ifndef GRK_YOSE_TEXT_CARD_KEYS_H
#define GRK_YOSE_TEXT_CARD_KEYS_H

#include "yose/text/language/compile.h"

enum { YOSE_CARD_KEYS = 44 };

/* A section being read. */
struct yose_card_section {
    struct yose_deck *deck;
    struct yose_card *card;
    struct yose_card_source *source;
    struct grk_writer *words;
    goraku_error *error;
    int format, copies;
    struct grk_span heading;
    struct grk_span keys[YOSE_CARD_KEYS]; /* where each stands; `at` is NULL if it does not */
};

/* The index of a key that is not free text, or a refusal. */
int grk_yose_find_card_key(const struct yose_card_section *section, struct grk_span key);
int grk_yose_read_card_key(struct yose_card_section *section, int index, struct grk_span key,
                           struct grk_span value);
/* Checks that the keys go together, and puts the card's copies in the deck. */
int grk_yose_end_card(const struct yose_card_section *section);

#endif
