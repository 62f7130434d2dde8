/* Random play of many deals side by side, one in each lane of a vector. It is the only second form
 * of the legal moves, kept because one deal at a time defeats branch prediction. */
#ifndef GRK_GOITA_RULES_LANES_H
#define GRK_GOITA_RULES_LANES_H

#include "core/random.h"
#include "goita/rules/play.h"

enum { LANES = 16 };

/* Seats count from each lane's first mover, so that the same one is to move in all of them. Zeroed,
 * every lane is idle. */
struct goita_lanes {
    goita_hand hands[GOITA_SEATS][LANES];
    uint8_t held[GOITA_SEATS][LANES];
    uint8_t free_king[GOITA_SEATS][LANES];
    uint8_t live[LANES];
    uint8_t passes[LANES]; /* since the last play */
    uint8_t moves[LANES];
    /* The last play. */
    uint8_t first[LANES], attack[LANES], led[LANES];
};

static inline void load_lane(struct goita_lanes *lanes, int lane, const struct goita_table *table) {
    for (int turn = 0; turn < GOITA_SEATS; turn++) {
        int seat = (table->turn + turn) % GOITA_SEATS;
        lanes->hands[turn][lane] = table->hands[seat];
        lanes->held[turn][lane] = table->held[seat];
        lanes->free_king[turn][lane] = (table->free_kings >> seat) & 1;
    }
    lanes->live[lane] = 1;
    lanes->passes[lane] = (table->turn - table->attacker - 1) & 3;
    lanes->attack[lane] = table->attack;
}

/* Plays uniformly random moves until a seat has gone out in every lane. */
void grk_goita_play_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random);

/* The seat that went out, in a lane that was loaded with this table. */
static inline int winner_of_lane(const struct goita_lanes *lanes, int lane,
                                 const struct goita_table *table) {
    return (table->turn + lanes->moves[lane] - 1) % GOITA_SEATS;
}

#endif
