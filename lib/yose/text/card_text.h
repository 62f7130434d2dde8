/* A card's rules in English or Japanese. */
#ifndef GRK_YOSE_TEXT_CARD_TEXT_H
#define GRK_YOSE_TEXT_CARD_TEXT_H

#include "yose/rules/deck.h"

/* `part` is a GORAKU_YOSE_TEXT_. */
void grk_yose_write_card_text(const struct yose_deck *deck, int card, int part,
                              const char *language, struct grk_writer *writer);
/* A tag as people read it. Those of the built-in deck have Japanese names, in any deck. */
const char *grk_yose_tag_name(const char *tag, const char *language);

/* As "1 coin" and "2 points". */
void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language);
void grk_yose_write_points(struct grk_writer *writer, int points, const char *language);

#endif
