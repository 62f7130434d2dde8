/* The parts of what the arena prints. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "arena/contest.h"

/* bot_report.c */
void add_bot_report(struct text *out, const struct contest *contest, const struct results *results);
/* Names the better bot only if the interval does. */
void add_verdict(struct text *out, const struct contest *contest, const struct results *results);
/* After a label, the share of games in its column, with its interval. */
void add_share(struct text *out, const struct sample *sample);

/* deck_report.c */
void add_deck_report(struct text *out, const struct contest *contest,
                     const struct results *results);
void add_card_worth(struct text *out, const struct contest *contest, const struct results *results);

enum { LABEL_WIDTH = 26 };

#endif
