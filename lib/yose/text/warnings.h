#ifndef GRK_YOSE_TEXT_WARNINGS_H
#define GRK_YOSE_TEXT_WARNINGS_H

#include "yose/rules/deck.h"

/* A line for each thing on the card that can never happen, with no line end after the last. */
void grk_yose_write_warnings(const struct yose_deck *deck, int card, const char *language,
                             struct grk_writer *writer);

#endif
