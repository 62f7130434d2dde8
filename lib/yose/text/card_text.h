/* A card's rules in English or Japanese. */
#ifndef GRK_YOSE_TEXT_CARD_TEXT_H
#define GRK_YOSE_TEXT_CARD_TEXT_H

#include "yose/text/language/wording.h"

/* `part` is a GORAKU_YOSE_TEXT_, up to GENERATED. */
void grk_yose_write_card_text(const struct yose_deck *deck, int card, int part,
                              const char *language, struct grk_writer *writer);
bool grk_yose_has_trigger(const struct yose_deck *deck, int card);

/* As "In Business only" and "Once a round", with no full stop. */
struct grk_phrase grk_yose_time_phrase(int when);
struct grk_phrase grk_yose_once_phrase(int once);

#endif
