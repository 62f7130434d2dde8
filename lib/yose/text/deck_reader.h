#ifndef GRK_YOSE_TEXT_DECK_READER_H
#define GRK_YOSE_TEXT_DECK_READER_H

#include "yose/text/language/compile.h"

/* The bytes that the strings of a deck may need. */
size_t grk_yose_deck_room(struct grk_lines lines);
/* `deck` is zeroed, and will point into `strings`. Release its nodes even if this fails. */
int grk_yose_read_deck(struct yose_deck *deck, char *strings, struct grk_lines lines,
                       const goraku_allocator *hooks, goraku_error *error);

#endif
