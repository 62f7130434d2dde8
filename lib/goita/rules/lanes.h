/* Random play of many deals side by side, one in each lane of a vector. It is the only second form
 * of the legal moves, kept because one deal at a time defeats branch prediction. */
#ifndef GRK_GOITA_RULES_LANES_H
#define GRK_GOITA_RULES_LANES_H

#include "goita/rules/match.h"

#include <string.h>

enum { LANES = 32 };

struct goita_lane_seat {
    uint8_t counts[GOITA_KINDS][LANES];
    uint8_t held[LANES], free_king[LANES];
};

/* Seats count from each lane's first mover, so that the same one is to move in all of them. Zeroed,
 * every lane is idle. */
struct goita_lanes {
    struct goita_lane_seat seats[GOITA_SEATS];
    uint8_t live[LANES];
    uint8_t passes[LANES]; /* since the last play */
    uint8_t moves[LANES];
    uint8_t first[LANES], attack[LANES], led[LANES]; /* the last play */
    uint32_t streams[LANES];                         /* the bits that pick each lane's next move */
};

/* Puts the same table in `count` lanes from `lane` on. */
static GRK_ALWAYS_INLINE void load_lanes(struct goita_lanes *lanes, int lane, size_t count,
                                         const struct goita_table *table) {
    for (int turn = 0; turn < GOITA_SEATS; turn++) {
        int seat = (table->turn + turn) % GOITA_SEATS;
        struct goita_lane_seat *into = &lanes->seats[turn];
        for (int kind = 0; kind < GOITA_KINDS; kind++) {
            memset(&into->counts[kind][lane], count_of(table->hands[seat], kind), count);
        }
        memset(&into->held[lane], table->held[seat], count);
        memset(&into->free_king[lane], (table->free_kings >> seat) & 1, count);
    }
    memset(&lanes->passes[lane], (table->turn - table->attacker - 1) & 3, count);
    memset(&lanes->attack[lane], table->attack, count);
}

/* `turn` counts from the lane's first mover. */
static inline goita_hand hand_in_lane(const struct goita_lanes *lanes, int lane, int turn) {
    goita_hand hand = 0;
    for (int kind = 0; kind < GOITA_KINDS; kind++) {
        hand += lanes->seats[turn].counts[kind][lane] * one_piece(kind);
    }
    return hand;
}

/* For a lane in which a seat has gone out. */
static inline int points_in_lane(const struct goita_lanes *lanes, int lane) {
    return finish_points(lanes->led[lane], play_of(lanes->first[lane], lanes->attack[lane]));
}

/* What the caller must see to in a lane that was just dealt. */
enum { LANE_HAS_PAWN_HAND = 1, LANE_IS_UNFAIR = 2 };

/* Deals in every lane, with its first mover to lead, and sets each one's `flags`. The deals that
 * are not flagged unfair are exactly fair. */
void grk_goita_deal_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random, uint8_t flags[LANES]);
/* Makes a uniformly random move for seat `turn` in each live lane. False once none is live. */
bool grk_goita_move_lanes(const struct goita_rules *rules, struct goita_lanes *lanes, int turn);
/* Plays until a seat has gone out in every live lane. */
void grk_goita_play_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random);

#endif
