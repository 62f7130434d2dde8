/* Plays a few moves from a table that is set out in words, as in
 *     "mine: novice s; coins: 5 3; round: 2"
 * "I" am seat 1, and it is my action. The facts, with their values if they are not given:
 *     mine, theirs: (none)   row: x x x   deck: x x x   discards: (none)   row coins: 1 2 3
 *     coins: 3 3   points: 0 0   round: 1   phase: action (or main-show)
 * A result may also speak of these:
 *     mover: 1   legal: hire raise   kept: the coins on my cards   winner: 1
 * Every deck gains blank cards of cost 1: s, m, v and t, with the tags story, music, variety and
 * staff, and x, with none. */
#ifndef YOSE_STAGE_H
#define YOSE_STAGE_H

#include "yose_support.h"

struct scenario {
    const char *table;
    const char *moves; /* one that must be refused has ! before it */
    const char *result;
};

/* `deck` is a whole file, and may have any wording that a record may. */
goraku_rules *rules_with_blanks(const char *deck);
void play_scenario(const char *deck, struct scenario scenario);

#endif
