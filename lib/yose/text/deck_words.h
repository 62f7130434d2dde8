/* The ids and tags that a deck file makes up, and its values of one word. */
#ifndef GRK_YOSE_TEXT_DECK_WORDS_H
#define GRK_YOSE_TEXT_DECK_WORDS_H

#include "yose/rules/deck.h"

/* Reads a card's id, or its tags, adding each new word to the deck and its text to `strings`. A
 * word takes at most twice the bytes that it was typed in, with the mark that ends it. */
int grk_yose_read_id(struct yose_deck *deck, struct grk_writer *strings, struct grk_span *span,
                     struct yose_card *card, goraku_error *error);
int grk_yose_read_tags(struct yose_deck *deck, struct grk_writer *strings, struct grk_span span,
                       struct yose_card *card, goraku_error *error);

/* Takes one of `choices` and returns its index. `what` names it in a refusal. */
int grk_yose_read_choice(struct grk_span *span, const char *what, const char *const *choices,
                         int count, goraku_error *error);

#endif
