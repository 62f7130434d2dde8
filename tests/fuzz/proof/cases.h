/* Every case of Goita's moves, with the model's answers. The model's names clash with the library's
 * own, so the two meet here, in public numbers: seats and pieces count from 1. */
#ifndef PROOF_CASES_H
#define PROOF_CASES_H

#include <goraku/goita.h>
#include <stdbool.h>

enum king_use { KING_BURIED, KING_RECEIVED, KING_ATTACKED };

struct king_play {
    int seat;
    enum king_use how;
};

struct goita_case {
    bool buried_king_counts, last_king_allowed;
    int mover, hand[GORAKU_GOITA_HAND], held;
    int attacker, attack; /* the mover leads if it is the attacker */
    struct king_play kings[2];
    int kings_played;

    int32_t legal[GORAKU_MAX_MOVES], count;
    int32_t codes[GORAKU_MAX_MOVES];
    int32_t points[GORAKU_MAX_MOVES]; /* that each move scores by going out, or 0 */
};

/* Returns how many cases there were. */
int for_each_goita_case(void (*try_case)(const struct goita_case *due));
/* Prints the case, and aborts. */
_Noreturn void goita_case_fail(const struct goita_case *due, const char *what);

/* What comes before the first lead, through the public calls: every way to share out the pawns,
 * every hand that wins on them, and every answer to five. Returns how many deals it made. */
int try_each_opening(void);

#endif
