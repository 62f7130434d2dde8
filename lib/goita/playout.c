#include "goita/playout.h"

#include "goita/deal.h"

/* Picks among the bits of the legal plays without listing them. Returns how many moves it made. */
static unsigned play_until_out(const struct goita_rules *rules, struct goita_position *position,
                               struct grk_random *random) {
    struct goita_table table = position->table;
    for (unsigned moves = 1;; moves++) {
        if (!playable_firsts(&table)) {
            make_pass(&table);
            continue;
        }
        bool leads = is_leading(&table);
        uint64_t plays = legal_plays(rules, &table);
        uint32_t count = (uint32_t)grk_bit_count(plays);
        uint32_t pick = grk_random_below(random, count + !leads);
        if (pick == count) {
            make_pass(&table);
            continue;
        }
        int play = grk_nth_bit(plays, (int)pick);
        bool goes_out = is_last_play(&table);
        make_play(rules, &table, play);
        if (goes_out) {
            position->table = table;
            grk_goita_go_out(rules, position, leads, play);
            return moves;
        }
    }
}

static unsigned play_one_deal(const struct goita_rules *rules, struct goita_position *position,
                              struct grk_random *random) {
    if (position->standing.status == GORAKU_STATUS_CHANCE) {
        struct goita_deal deal;
        grk_goita_random_deal(random, position->dealer, &deal);
        grk_goita_begin_deal(rules, position, &deal, NULL);
    }
    unsigned moves = 0;
    for (; position->answers_due; moves++) {
        grk_goita_apply(rules, position, PLAY_ON + (int)grk_random_below(random, 2), NULL);
    }
    if (position->standing.status == GORAKU_STATUS_PLAYING) {
        moves += play_until_out(rules, position, random);
    }
    return moves;
}

void grk_goita_playout(const struct goita_rules *rules, const struct goita_position *start,
                       int span, struct grk_random *random, goraku_totals *totals) {
    struct goita_position position = *start;
    const struct grk_standing *standing = &position.standing;
    do {
        totals->moves += play_one_deal(rules, &position, random);
    } while (span == GORAKU_SPAN_GAME && standing->status != GORAKU_STATUS_OVER);
    for (int side = 0; side < 2; side++) {
        int points = standing->scores[side] - start->standing.scores[side];
        totals->points[side] += (uint64_t)points;
        totals->wins[side] +=
            standing->status == GORAKU_STATUS_OVER ? standing->winner == side : points > 0;
    }
}
