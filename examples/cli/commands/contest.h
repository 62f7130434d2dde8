/* Two bots playing pairs of games: the same cards twice, with the sides swapped. */
#ifndef CLI_CONTEST_H
#define CLI_CONTEST_H

#include "bots.h"
#include "intervals.h"

#include <goraku/yose.h>

enum card_use { HIRED, PASSED_OVER, SHOWN, USED, TRIGGERED, CARD_USES };

struct card_counts {
    int64_t games[CARD_USES]; /* in which it happened at all */
    int64_t times[CARD_USES];
    int64_t hirers_half_wins; /* over all hires: 2 if the hirer won that game, and 1 for a draw */
    int64_t paid;             /* to hire it */
    int64_t points;           /* that it scored */
};

struct contest {
    const goraku_rules *rules;
    struct bot_kind bots[2];
    bool single_deals; /* a game is one deal of Goita, not a match */
    uint64_t seed, pairs;
};

/* What is counted in each game. Those with no comment are 1 or 0. */
enum measure {
    FIRST_BOT_WINS,
    SECOND_BOT_WINS,
    DRAWN,
    POINTS,    /* the first bot's less the second's */
    MOVES,     /* how many */
    HALF_WINS, /* the first bot's: 2 for a win, and 1 for a draw */
    OPENER_WINS,
    ENDS_ON_A_LEAD,
    MEASURES
};

struct results {
    struct sample samples[MEASURES];                     /* of the sum over each pair */
    struct card_counts cards[GORAKU_YOSE_MAX_KINDS + 1]; /* from 1 */
};

/* The results do not depend on `threads`. */
void run_contest(const struct contest *contest, int threads, struct results *results);

#endif
