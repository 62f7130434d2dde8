/* Two bots playing pairs of games: the same cards twice, with the sides swapped. */
#ifndef CLI_CONTEST_H
#define CLI_CONTEST_H

#include "arena/card_counts.h"
#include "arena/statistics.h"
#include "bots.h"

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
    struct sample samples[MEASURES];
    struct card_counts cards[GORAKU_YOSE_MAX_KINDS + 1]; /* from 1 */
};

/* The results do not depend on `threads`. */
void run_contest(const struct contest *contest, int threads, struct results *results);

#endif
