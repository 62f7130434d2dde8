/* Two bots playing pairs of games: the same cards twice, with the sides swapped. */
#ifndef CLI_CONTEST_H
#define CLI_CONTEST_H

#include "arena/statistics.h"
#include "bots.h"

#include <goraku/yose.h>

struct contest {
    const goraku_rules *rules;
    struct bot_kind bots[2];
    bool single_deals; /* a game is one deal of Goita, not a match */
    uint64_t seed, pairs;
};

/* What is counted in each game. All but POINTS and MOVES are 1 or 0. */
enum measure {
    FIRST_BOT_WINS,
    SECOND_BOT_WINS,
    DRAWN,
    POINTS, /* the first bot's less the second's */
    MOVES,
    OPENER_WINS,
    ENDS_ON_A_LEAD,
    MEASURES
};

enum card_use { HIRED, PASSED_OVER, SHOWN, USED, CARD_USES };

struct results {
    struct sample samples[MEASURES];
    /* The number of games in which each thing happened to a card, which is counted from 1. */
    int64_t cards[GORAKU_YOSE_MAX_KINDS + 1][CARD_USES];
};

/* The results do not depend on `threads`. */
void run_contest(const struct contest *contest, int threads, struct results *results);

#endif
