/* Random play of many deals side by side, one in each lane of a vector. It is a second form of
 * the legal moves, kept because one deal at a time defeats branch prediction. */
#ifndef GRK_GOITA_RULES_LANES_H
#define GRK_GOITA_RULES_LANES_H

#include "goita/rules/match.h"

#include <string.h>

/* A move is one long chain of steps. So several sets of lanes take each step in turn, which gives a
 * processor other work while it waits. */
enum { LANES = 32, MAX_LANE_SETS = 4 };

/* In a lane a set of kinds is a byte, with a bit for each, and so is one piece. A hand is the three
 * binary digits of its counts: the kinds whose count has a 1, a 2 and a 4. */
enum { COUNT_DIGITS = 3 };

struct goita_lane_seat {
    uint8_t digits[COUNT_DIGITS][LANES];
    uint8_t held[LANES];
};

/* Seats count from each lane's first mover, so that the same one is to move in all of them. Zeroed,
 * every lane is idle. */
struct goita_lanes {
    struct goita_lane_seat seats[GOITA_SEATS];
    uint8_t free_kings[LANES];
    uint8_t live[LANES];   /* 1 or 0 */
    uint8_t passes[LANES]; /* since the last play */
    uint8_t moves[LANES];
    uint8_t attack[LANES];
    uint8_t face_down[LANES]; /* under the attack; empty if that play received */
    uint32_t streams[LANES];  /* the bits that pick each lane's next move */
};

/* Puts the same table in `count` lanes from `lane` on. */
static GRK_ALWAYS_INLINE void load_lanes(struct goita_lanes *lanes, int lane, size_t count,
                                         const struct goita_table *table) {
    for (int turn = 0; turn < GOITA_SEATS; turn++) {
        int seat = (table->turn + turn) % GOITA_SEATS;
        struct goita_lane_seat *into = &lanes->seats[turn];
        for (int digit = 0; digit < COUNT_DIGITS; digit++) {
            goita_kinds kinds = (table->hands[seat] << (3 - digit)) & ALL_KINDS;
            memset(&into->digits[digit][lane], (int)kinds_as_byte(kinds), count);
        }
        memset(&into->held[lane], table->held[seat], count);
    }
    memset(&lanes->free_kings[lane], (int)seats_counted_from(table->turn, table->free_kings),
           count);
    memset(&lanes->passes[lane], (table->turn - table->attacker - 1) & 3, count);
    memset(&lanes->attack[lane], 1 << table->attack, count);
}

/* `turn` counts from the lane's first mover. Eight pawns have no digit, and are what is missing. */
static inline goita_hand hand_in_lane(const struct goita_lanes *lanes, int lane, int turn) {
    const struct goita_lane_seat *seat = &lanes->seats[turn];
    goita_hand hand = 0;
    for (int digit = 0; digit < COUNT_DIGITS; digit++) {
        hand += kinds_of_byte(seat->digits[digit][lane]) >> (3 - digit);
    }
    return hand != 0 ? hand : seat->held[lane] * one_piece(PAWN);
}

/* For a lane in which a seat has gone out. */
static inline int points_in_lane(const struct goita_lanes *lanes, int lane) {
    int last = grk_lowest_bit(lanes->attack[lane]);
    return finish_points(lanes->face_down[lane] == lanes->attack[lane], play_of(last, last));
}

/* What the caller must see to in a lane that was just dealt. */
enum { LANE_HAS_PAWN_HAND = 1, LANE_IS_UNFAIR = 2 };

/* Deals in every lane, with its first mover to lead, and sets each one's `flags`. The deals that
 * are not flagged unfair are exactly fair. */
void grk_goita_deal_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random, uint8_t flags[LANES]);
/* Makes a uniformly random move for seat `turn` in each live lane of `count` sets. */
void grk_goita_move_lanes(const struct goita_rules *rules, struct goita_lanes *const *sets,
                          int count, int turn);
/* Plays until a seat has gone out in every live lane. */
void grk_goita_play_lanes(const struct goita_rules *rules, struct goita_lanes *sets, int count,
                          struct grk_random *random);

/* In playout.c. As struct grk_game describes it. */
void grk_goita_playouts(const struct goita_rules *rules, const struct goita_position *start,
                        int span, uint64_t count, struct grk_random *random, goraku_totals *totals);

#endif
