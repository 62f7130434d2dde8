/* Bulk playouts: the match around the deals that lanes.c plays. */
#include "goita/rules/lanes.h"

#include "goita/rules/deal.h"

enum { MAX_PLAYOUTS = MAX_LANE_SETS * LANES };

static bool is_playing(const struct goita_position *position) {
    return position->standing.status == GORAKU_STATUS_PLAYING;
}

/* Playouts under way. Once a deal is in a lane, its position's table is stale, but for the turn,
 * which is the lane's first mover. */
struct playouts {
    struct goita_lanes sets[MAX_LANE_SETS];
    struct goita_position positions[MAX_PLAYOUTS];
    int count;
};

/* Those that share one set of lanes. */
struct playout_set {
    struct goita_lanes *lanes;
    struct goita_position *positions;
    int count;
};

static struct playout_set set_of_playouts(struct playouts *all, int set) {
    int left = all->count - (set * LANES);
    return (struct playout_set){&all->sets[set], &all->positions[set * LANES],
                                left < LANES ? left : LANES};
}

/* Returns how many moves that took. */
static uint64_t answer_at_random(const struct goita_rules *rules, struct goita_position *position,
                                 struct grk_random *random) {
    uint64_t moves = 0;
    for (; position->answers_due; moves++) {
        grk_goita_apply(rules, position, PLAY_ON + (int)grk_random_below(random, 2), NULL);
    }
    return moves;
}

/* Pawn hands are left to the usual rules, and so is dealing again. */
static void begin_flagged_deal(const struct goita_rules *rules, struct playout_set set, int lane,
                               unsigned flags, struct grk_random *random) {
    struct goita_position *position = &set.positions[lane];
    struct goita_deal deal = {.dealer = position->table.turn};
    if ((flags & LANE_IS_UNFAIR) || rules->deals_no_pawn_hands) {
        grk_goita_random_deal(rules, random, deal.dealer, &deal);
        struct goita_table table = table_of_deal(&deal);
        load_lanes(set.lanes, lane, 1, &table);
    } else {
        for (int turn = 0; turn < GOITA_SEATS; turn++) {
            deal.hands[(deal.dealer + turn) % GOITA_SEATS] = hand_in_lane(set.lanes, lane, turn);
        }
    }
    grk_goita_begin_deal(rules, position, &deal, NULL);
}

/* Deals in the first `count` lanes. Returns how many moves it made. */
static uint64_t deal_in_lanes(const struct goita_rules *rules, struct playout_set set, int count,
                              struct grk_random *random) {
    uint8_t flags[LANES];
    grk_goita_deal_lanes(rules, set.lanes, random, flags);
    _Static_assert(2 * LANES <= 64, "one word has a dealer for each lane");
    uint64_t dealers = grk_random_word(random);
    uint8_t flagged[LANES];
    int flagged_count = 0;
    for (int lane = 0; lane < count; lane++, dealers /= GOITA_SEATS) {
        struct goita_position *position = &set.positions[lane];
        position->table.turn =
            position->dealer == NO_DEALER ? dealers % GOITA_SEATS : position->dealer;
        position->standing.status = GORAKU_STATUS_PLAYING;
        flagged[flagged_count] = (uint8_t)lane;
        flagged_count += flags[lane] != 0;
    }
    uint64_t moves = 0;
    for (int i = 0; i < flagged_count; i++) {
        int lane = flagged[i];
        begin_flagged_deal(rules, set, lane, flags[lane], random);
        moves += answer_at_random(rules, &set.positions[lane], random);
        set.lanes->live[lane] = is_playing(&set.positions[lane]);
    }
    return moves;
}

/* Puts in each lane the table of its deal if that is under way, and else a new deal. Returns how
 * many moves it made. */
static uint64_t open_each_deal(const struct goita_rules *rules, struct playout_set set,
                               struct grk_random *random) {
    memset(set.lanes->moves, 0, LANES);
    memset(set.lanes->live, 0, LANES);
    memset(set.lanes->live, 1, (size_t)set.count);
    /* Only a playout that has just started is in a deal. Those come last, and are all alike. */
    int first_new = set.count;
    while (first_new > 0 && is_playing(&set.positions[first_new - 1])) {
        first_new--;
    }
    uint64_t moves = first_new > 0 ? deal_in_lanes(rules, set, first_new, random) : 0;
    if (first_new < set.count) {
        load_lanes(set.lanes, first_new, (size_t)(set.count - first_new),
                   &set.positions[first_new].table);
    }
    for (int lane = first_new; lane < set.count && set.positions[lane].answers_due; lane++) {
        moves += answer_at_random(rules, &set.positions[lane], random);
        set.lanes->live[lane] = is_playing(&set.positions[lane]);
    }
    return moves;
}

/* Returns how many moves the lanes made. */
static uint64_t score_each_deal(const struct goita_rules *rules, struct playout_set set) {
    uint64_t moves = 0;
    for (int lane = 0; lane < set.count; lane++) {
        struct goita_position *position = &set.positions[lane];
        if (is_playing(position)) {
            int winner = (position->table.turn + set.lanes->moves[lane] - 1) & 3;
            grk_goita_win_deal(rules, position, winner, points_in_lane(set.lanes, lane));
            moves += set.lanes->moves[lane];
        }
    }
    return moves;
}

static void add_to_totals(const struct grk_standing *start, const struct grk_standing *end,
                          goraku_totals *totals) {
    for (int side = 0; side < 2; side++) {
        int points = end->scores[side] - start->scores[side];
        totals->points[side] += (uint64_t)points;
        totals->wins[side] += end->status == GORAKU_STATUS_OVER ? end->winner == side : points > 0;
    }
}

void grk_goita_playouts(const struct goita_rules *rules, const struct goita_position *start,
                        int span, uint64_t count, struct grk_random *random,
                        goraku_totals *totals) {
    struct playouts all;
    memset(all.sets, 0, sizeof all.sets);
    all.count = 0;
    goraku_totals sums = *totals; /* which a compiler can keep in registers */
    while ((count > 0 || all.count > 0) && !random->failed) {
        for (; count > 0 && all.count < MAX_PLAYOUTS; count--) {
            all.positions[all.count++] = *start;
        }
        int sets = (all.count + LANES - 1) / LANES;
        for (int set = 0; set < sets; set++) {
            sums.moves += open_each_deal(rules, set_of_playouts(&all, set), random);
        }
        grk_goita_play_lanes(rules, all.sets, sets, random);
        for (int set = 0; set < sets; set++) {
            sums.moves += score_each_deal(rules, set_of_playouts(&all, set));
        }
        int unfinished = 0;
        for (int i = 0; i < all.count; i++) {
            const struct grk_standing *end = &all.positions[i].standing;
            if (span == GORAKU_SPAN_DEAL || end->status == GORAKU_STATUS_OVER) {
                add_to_totals(&start->standing, end, &sums);
            } else {
                all.positions[unfinished++] = all.positions[i];
            }
        }
        all.count = unfinished;
    }
    *totals = sums;
}
