/* The library's verdicts on every choice of a match. */
#ifndef CLI_JUDGE_H
#define CLI_JUDGE_H

#include "bots.h"
#include "formats/match.h"

struct judged_step {
    int32_t deal;       /* from 1 in Goita, and 0 in Yose */
    int32_t number;     /* of the move, within its deal or game */
    int32_t seat, move; /* the move is -1 if the step was not one */
    /* By what the seat knew, and with nothing hidden. A size of 0 means that it was not judged. */
    goraku_verdict fair, open;
};

struct review {
    struct match match;
    struct bot_kind bot;
    uint64_t seed;
    int32_t only_seat; /* or 0 */
    int32_t count;
    struct judged_step *steps; /* steps[i] follows i others */
};

/* Fills in the steps, which the caller frees. */
void judge_match(struct review *review);
/* Takes the match to just before one of them. */
const goraku_view *seek_before(struct review *review, const struct judged_step *step);
bool lost_value(const goraku_verdict *verdict);

#endif
