/* What the Yose suites share. None of them leans on the numbers of a built-in deck. */
#ifndef YOSE_SUPPORT_H
#define YOSE_SUPPORT_H

#include "support.h"

#include <goraku/yose.h>

#define DECK_HEAD "[deck]\nformat = 1\nname = Test\n"
#define DECK_2_HEAD "[deck]\nformat = 2\nname = Test\n"
/* A card that does nothing, to make up a deck. */
#define FILLER(copies) "[card x]\ncost = 0\ncopies = " #copies "\n"

/* The game after `play`, which is a record's keys and lines, with a deck of these cards. */
goraku_state *yose_game(const char *cards, const char *play);
goraku_rules *yose_rules(const char *cards);
/* A game not yet begun, under random options and with a random deck of at most `size` cards. */
goraku_state *random_yose_game(goraku_rng *rng, int size);

/* As "a:3 b:3". The text lasts until the next call. */
const char *row_text(const goraku_view *view);
/* As "a b a", of what one of the calls that list cards gave. Likewise. */
const char *cards_text(const goraku_view *view, const int32_t *cards, int32_t count);

/* A passing Check assertion costs a system call, too much for a hot loop. */
#define expect(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s", #condition))

#endif
