#include "goita/rules/playout.h"

#include "goita/rules/deal.h"
#include "goita/rules/lanes.h"

static bool is_playing(const struct goita_position *position) {
    return position->standing.status == GORAKU_STATUS_PLAYING;
}

/* Deals wherever that is due, and answers five pawns. Returns how many moves that took. */
static uint64_t open_each_deal(const struct goita_rules *rules, struct goita_position *positions,
                               int count, struct grk_random *random) {
    struct goita_deal deals[LANES];
    uint64_t moves = 0;
    for (int lane = 0; lane < count; lane++) {
        if (!is_playing(&positions[lane])) {
            grk_goita_random_deal(rules, random, positions[lane].dealer, &deals[lane]);
        }
    }
    for (int lane = 0; lane < count; lane++) {
        if (!is_playing(&positions[lane])) {
            grk_goita_begin_deal(rules, &positions[lane], &deals[lane], NULL);
        }
        for (; positions[lane].answers_due; moves++) {
            grk_goita_apply(rules, &positions[lane], PLAY_ON + (int)grk_random_below(random, 2),
                            NULL);
        }
    }
    return moves;
}

/* Scores each deal, leaving its table as it was. Returns how many moves it made. */
static uint64_t finish_each_deal(const struct goita_rules *rules, struct goita_position *positions,
                                 int count, struct grk_random *random) {
    struct goita_lanes lanes = {0};
    for (int lane = 0; lane < count; lane++) {
        if (is_playing(&positions[lane])) {
            load_lane(&lanes, lane, &positions[lane].table);
        }
    }
    grk_goita_play_lanes(rules, &lanes, random);
    uint64_t moves = 0;
    for (int lane = 0; lane < count; lane++) {
        if (is_playing(&positions[lane])) {
            int points =
                finish_points(lanes.led[lane], play_of(lanes.first[lane], lanes.attack[lane]));
            grk_goita_win_deal(rules, &positions[lane],
                               winner_of_lane(&lanes, lane, &positions[lane].table), points);
            moves += lanes.moves[lane];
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
    struct goita_position positions[LANES];
    int busy = 0;
    while ((count > 0 || busy > 0) && !random->failed) {
        for (; count > 0 && busy < LANES; count--) {
            positions[busy++] = *start;
        }
        totals->moves += open_each_deal(rules, positions, busy, random);
        totals->moves += finish_each_deal(rules, positions, busy, random);
        int unfinished = 0;
        for (int lane = 0; lane < busy; lane++) {
            const struct grk_standing *end = &positions[lane].standing;
            if (span == GORAKU_SPAN_DEAL || end->status == GORAKU_STATUS_OVER) {
                add_to_totals(&start->standing, end, totals);
            } else {
                positions[unfinished++] = positions[lane];
            }
        }
        busy = unfinished;
    }
}
