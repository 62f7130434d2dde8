/* What a card's words could come to in any game. It errs only by thinking too much possible. */
#ifndef GRK_YOSE_RULES_POSSIBLE_H
#define GRK_YOSE_RULES_POSSIBLE_H

#include "yose/rules/deck.h"

/* The card that speaks, and the yose_when at which it does. */
struct yose_setting {
    const struct yose_deck *deck;
    const struct yose_card *card;
    int when;
};

struct yose_range {
    int low, high;
};

struct yose_range grk_yose_range_of(const struct yose_setting *setting, int amount);
/* The most cards that can fit the description in its place. */
int grk_yose_most_cards(const struct yose_setting *setting, const struct yose_cards *cards);
bool grk_yose_can_come_out(const struct yose_setting *setting, int test, bool outcome);
/* Whether a later test of the same list rules this one out, as "max 1 story" does "2 story". */
bool grk_yose_is_contradicted(const struct yose_deck *deck, int test);

#endif
