/* The words of a deck file, and the lists of tags, needs, effects and passives made of them. */
#ifndef GRK_YOSE_TEXT_DECK_LISTS_H
#define GRK_YOSE_TEXT_DECK_LISTS_H

#include "yose/rules/deck.h"

/* Reads a card's id, or its tags, adding each new word to the deck and its text to `strings`. */
int grk_yose_read_id(struct yose_deck *deck, struct grk_writer *strings, struct grk_span *span,
                     struct yose_card *card, goraku_error *error);
int grk_yose_read_tags(struct yose_deck *deck, struct grk_writer *strings, struct grk_span span,
                       struct yose_card *card, goraku_error *error);

/* These are for when the deck has all of its words. */
int grk_yose_read_needs(const struct yose_deck *deck, struct grk_span span, struct yose_list *list,
                        goraku_error *error);
int grk_yose_read_effects(const struct yose_deck *deck, struct grk_span span,
                          struct yose_list *list, goraku_error *error);
int grk_yose_read_passives(const struct yose_deck *deck, struct grk_span span,
                           struct yose_list *list, goraku_error *error);

/* Whether there were any. */
bool grk_yose_skip_commas(struct grk_span *span);
/* Takes one of `choices` and returns its index. `what` names it in a refusal. */
int grk_yose_read_choice(struct grk_span *span, const char *what, const char *const *choices,
                         int count, goraku_error *error);
/* Takes a number within the format's limit. */
int grk_yose_read_amount(struct grk_span *span, const char *what, uint8_t *amount,
                         goraku_error *error);

#endif
