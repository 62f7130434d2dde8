#include "goita/rules/playout.h"

#include "goita/rules/deal.h"
#include "goita/rules/wave.h"

static bool is_playing(const struct goita_position *position) {
    return position->standing.status == GORAKU_STATUS_PLAYING;
}

/* Deals wherever that is due, and answers five pawns. Returns how many moves that took. */
static uint64_t open_each_deal(const struct goita_rules *rules, struct goita_position *lanes,
                               int count, struct grk_random *random) {
    struct goita_deal deals[LANES];
    uint64_t moves = 0;
    for (int lane = 0; lane < count; lane++) {
        if (!is_playing(&lanes[lane])) {
            grk_goita_random_deal(random, lanes[lane].dealer, &deals[lane]);
        }
    }
    for (int lane = 0; lane < count; lane++) {
        if (!is_playing(&lanes[lane])) {
            grk_goita_begin_deal(rules, &lanes[lane], &deals[lane], NULL);
        }
        for (; lanes[lane].answers_due; moves++) {
            grk_goita_apply(rules, &lanes[lane], PLAY_ON + (int)grk_random_below(random, 2), NULL);
        }
    }
    return moves;
}

/* Scores each deal, leaving its table as it was. Returns how many moves it made. */
static uint64_t finish_each_deal(const struct goita_rules *rules, struct goita_position *lanes,
                                 int count, struct grk_random *random) {
    struct goita_wave wave = {0};
    for (int lane = 0; lane < count; lane++) {
        if (is_playing(&lanes[lane])) {
            wave_load(&wave, lane, &lanes[lane].table);
        }
    }
    grk_goita_play_wave(rules, &wave, random);
    uint64_t moves = 0;
    for (int lane = 0; lane < count; lane++) {
        if (is_playing(&lanes[lane])) {
            int points =
                finish_points(wave.led[lane], play_of(wave.first[lane], wave.attack[lane]));
            grk_goita_win_deal(rules, &lanes[lane], wave_winner(&wave, lane, &lanes[lane].table),
                               points);
            moves += wave.moves[lane];
        }
    }
    return moves;
}

static void tally(const struct grk_standing *start, const struct grk_standing *end,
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
    struct goita_position lanes[LANES];
    int busy = 0;
    while ((count > 0 || busy > 0) && !random->failed) {
        for (; count > 0 && busy < LANES; count--) {
            lanes[busy++] = *start;
        }
        totals->moves += open_each_deal(rules, lanes, busy, random);
        totals->moves += finish_each_deal(rules, lanes, busy, random);
        int unfinished = 0;
        for (int lane = 0; lane < busy; lane++) {
            const struct grk_standing *end = &lanes[lane].standing;
            if (span == GORAKU_SPAN_DEAL || end->status == GORAKU_STATUS_OVER) {
                tally(&start->standing, end, totals);
            } else {
                lanes[unfinished++] = lanes[lane];
            }
        }
        busy = unfinished;
    }
}
