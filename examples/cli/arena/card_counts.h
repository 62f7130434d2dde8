/* What became of each card in games of Yose. */
#ifndef CLI_CARD_COUNTS_H
#define CLI_CARD_COUNTS_H

#include <goraku/yose.h>

enum card_use { HIRED, PASSED_OVER, SHOWN, USED, TRIGGERED, CARD_USES };

struct card_counts {
    int64_t games[CARD_USES]; /* in which it happened at all */
    int64_t times[CARD_USES];
    int64_t hirers_half_wins; /* over all hires: 2 if the hirer won that game, and 1 for a draw */
    int64_t paid;             /* to hire it */
    int64_t points;           /* that it scored */
};

/* Adds a finished game to the counts, which are by card, from 1. */
void count_cards(const goraku_view *table, struct card_counts *cards);
void add_card_counts(struct card_counts *sum, const struct card_counts *more);

#endif
