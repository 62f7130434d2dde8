#include "yose/ai/policy.h"

#include "yose/rules/chance.h"

enum { PLAYOUT_NOISE = 32 };

void grk_yose_favour_moves(int32_t *favours, int count, int full) {
    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        best = favours[i] > best ? favours[i] : best;
    }
    for (int i = 0; i < count; i++) {
        favours[i] = full * YOSE_POINT_WORTH / (YOSE_POINT_WORTH + best - favours[i]);
    }
}

static int pick_with_noise(const struct yose_rules *rules, const struct yose_table *table,
                           const int32_t *moves, int count, struct grk_random *random) {
    int32_t appeals[YOSE_MOVES];
    glance_at_moves(rules, table, moves, count, appeals);
    int best = 0;
    for (int i = 0; i < count; i++) {
        appeals[i] += (int32_t)grk_random_below(random, PLAYOUT_NOISE);
        best = appeals[i] > appeals[best] ? i : best;
    }
    return moves[best];
}

void grk_yose_play_out(const struct yose_rules *rules, struct yose_table *table,
                       struct grk_random *random) {
    while (table->standing.status != GORAKU_STATUS_OVER) {
        if (table->standing.status == GORAKU_STATUS_CHANCE) {
            grk_yose_shuffle_openly(rules, table, random);
            continue;
        }
        int32_t moves[YOSE_MOVES];
        int count = grk_yose_list_moves(rules, table, moves);
        int move = count > 1 ? pick_with_noise(rules, table, moves, count, random) : moves[0];
        grk_yose_make_move(rules, table, move, NULL);
    }
}
