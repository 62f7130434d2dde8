#include "goita/rules/playout.h"

#include "goita/rules/deal.h"
#include "goita/rules/lanes.h"

static bool is_playing(const struct goita_position *position) {
    return position->standing.status == GORAKU_STATUS_PLAYING;
}

/* Playouts under way. A position's table is stale once its deal is in a lane. */
struct playouts {
    struct goita_lanes lanes;
    struct goita_position positions[LANES];
    uint8_t first_movers[LANES];
    int count;
};

/* Pawn hands are left to the usual rules, and so is dealing again. */
static void begin_flagged_deal(const struct goita_rules *rules, struct playouts *all, int lane,
                               unsigned flags, struct grk_random *random) {
    struct goita_deal deal = {.dealer = all->first_movers[lane]};
    if ((flags & LANE_IS_UNFAIR) || rules->deals_no_pawn_hands) {
        grk_goita_random_deal(rules, random, deal.dealer, &deal);
        struct goita_table table = table_of_deal(&deal);
        load_lanes(&all->lanes, lane, 1, &table);
    } else {
        for (int turn = 0; turn < GOITA_SEATS; turn++) {
            deal.hands[(deal.dealer + turn) % GOITA_SEATS] = hand_in_lane(&all->lanes, lane, turn);
        }
    }
    grk_goita_begin_deal(rules, &all->positions[lane], &deal, NULL);
}

/* Puts in each lane the table of its deal if that is under way, and else a new deal. */
static void fill_lanes(const struct goita_rules *rules, struct playouts *all,
                       struct grk_random *random, uint8_t flags[LANES]) {
    /* Only a playout that has just started is in a deal. Those come last, and are all alike. */
    int first_new = all->count;
    while (first_new > 0 && is_playing(&all->positions[first_new - 1])) {
        first_new--;
    }
    if (first_new == 0) {
        load_lanes(&all->lanes, 0, LANES, &all->positions[0].table);
        return;
    }
    grk_goita_deal_lanes(rules, &all->lanes, random, flags);
    for (int lane = first_new; lane < all->count; lane++) {
        load_lanes(&all->lanes, lane, 1, &all->positions[lane].table);
    }
}

/* Deals wherever that is due, and answers five pawns. Returns how many moves that took. */
static uint64_t open_each_deal(const struct goita_rules *rules, struct playouts *all,
                               struct grk_random *random) {
    uint8_t flags[LANES] = {0};
    fill_lanes(rules, all, random, flags);
    uint64_t moves = 0;
    for (int lane = 0; lane < all->count; lane++) {
        struct goita_position *position = &all->positions[lane];
        if (is_playing(position)) {
            all->first_movers[lane] = position->table.turn;
        } else {
            all->first_movers[lane] = due_or_random_dealer(position->dealer, random);
            position->standing.status = GORAKU_STATUS_PLAYING;
            if (flags[lane]) {
                begin_flagged_deal(rules, all, lane, flags[lane], random);
            }
        }
        for (; position->answers_due; moves++) {
            grk_goita_apply(rules, position, PLAY_ON + (int)grk_random_below(random, 2), NULL);
        }
        all->lanes.live[lane] = is_playing(position);
        all->lanes.moves[lane] = 0;
    }
    return moves;
}

/* Plays out and scores each deal. Returns how many moves it made. */
static uint64_t finish_each_deal(const struct goita_rules *rules, struct playouts *all,
                                 struct grk_random *random) {
    grk_goita_play_lanes(rules, &all->lanes, random);
    uint64_t moves = 0;
    for (int lane = 0; lane < all->count; lane++) {
        if (is_playing(&all->positions[lane])) {
            int winner = (all->first_movers[lane] + all->lanes.moves[lane] - 1) % GOITA_SEATS;
            grk_goita_win_deal(rules, &all->positions[lane], winner,
                               points_in_lane(&all->lanes, lane));
            moves += all->lanes.moves[lane];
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
    struct playouts all = {.count = 0};
    while ((count > 0 || all.count > 0) && !random->failed) {
        for (; count > 0 && all.count < LANES; count--) {
            all.positions[all.count++] = *start;
        }
        totals->moves += open_each_deal(rules, &all, random);
        totals->moves += finish_each_deal(rules, &all, random);
        int unfinished = 0;
        for (int lane = 0; lane < all.count; lane++) {
            const struct grk_standing *end = &all.positions[lane].standing;
            if (span == GORAKU_SPAN_DEAL || end->status == GORAKU_STATUS_OVER) {
                add_to_totals(&start->standing, end, totals);
            } else {
                all.positions[unfinished++] = all.positions[lane];
            }
        }
        all.count = unfinished;
    }
}
