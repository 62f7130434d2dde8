#include "yose/game.h"

#include "yose/rules/position.h"
#include "yose/text/text.h"

static const char *yose_appendix(const void *rules) {
    return ((const struct yose_rules *)rules)->appendix;
}

static int yose_list(const void *rules, const void *position, int32_t *moves) {
    return grk_yose_list_moves(rules, position, moves);
}

static void yose_roll(const void *rules, const void *position, struct grk_random *random,
                      struct grk_outcome *outcome) {
    (void)rules;
    grk_yose_outcome_of_deck(position, true, outcome);
    grk_shuffle(random, outcome->bytes + YOSE_OUTCOME_CARDS, outcome->bytes[YOSE_OUTCOME_COUNT]);
}

static bool yose_predetermined(const void *rules, const void *position,
                               struct grk_outcome *outcome) {
    (void)rules;
    const struct yose_table *table = position;
    if (table->order == YOSE_SECRET) {
        grk_yose_outcome_of_deck(table, false, outcome);
    }
    return table->order == YOSE_SECRET;
}

/* Every viewer sees the cards that are due, and no more. */
static void yose_mask_outcome(const void *rules, const void *position,
                              const struct grk_outcome *outcome, int viewer,
                              struct grk_outcome *masked) {
    (void)rules;
    (void)viewer;
    int count = cards_due(position);
    *masked = (struct grk_outcome){{false, (uint8_t)count}};
    for (int i = YOSE_OUTCOME_CARDS; i < YOSE_OUTCOME_CARDS + count; i++) {
        masked->bytes[i] = outcome->bytes[i];
    }
}

static void yose_playout(const void *rules, const struct yose_table *start,
                         struct grk_random *random, goraku_totals *totals) {
    struct yose_table table = *start;
    while (table.standing.status != GORAKU_STATUS_OVER) {
        if (table.standing.status == GORAKU_STATUS_CHANCE) {
            grk_yose_shuffle_openly(rules, &table, random);
            continue;
        }
        int32_t moves[YOSE_MOVES];
        int count = grk_yose_list_moves(rules, &table, moves);
        grk_yose_make_move(rules, &table, moves[grk_random_below(random, (uint32_t)count)], NULL);
        totals->moves++;
    }
    for (int side = 0; side < 2; side++) {
        totals->wins[side] += table.standing.winner == side;
        totals->points[side] +=
            (uint64_t)(table.standing.scores[side] - start->standing.scores[side]);
    }
}

static void yose_playouts(const void *rules, const void *position, int span, uint64_t count,
                          struct grk_random *random, goraku_totals *totals) {
    (void)span;
    for (; count > 0 && !random->failed; count--) {
        yose_playout(rules, position, random, totals);
    }
}

#define TRACK                                                                                      \
    {                                                                                              \
        .position_size = sizeof(struct yose_position), .start = grk_yose_start, .list = yose_list, \
        .apply = grk_yose_apply, .resolve = grk_yose_resolve_position, .hash = grk_yose_hash       \
    }

const struct grk_game grk_yose_game = {
    .name = "yose",
    .terms = &grk_yose_terms,
    .seats = 2,
    .drawn_reason = GORAKU_REASON_LEVEL,
    .guide = {grk_yose_guide_in_english, grk_yose_guide_in_japanese},
    .chance_is_due = {"A draw is due.", "札を引く番です。"},
    .options = grk_yose_options,
    .option_count = YOSE_OPTIONS,
    .takes_appendix = true,
    .rules_new = grk_yose_rules_new,
    .rules_free = grk_yose_rules_free,
    .appendix = yose_appendix,
    .appendix_option = "deck",
    .truth = TRACK,
    .seen = TRACK,
    .outcome_size = YOSE_OUTCOME_CARDS + YOSE_MAX_CARDS,
    .takes_snapshots = true,
    .roll = yose_roll,
    .predetermined = yose_predetermined,
    .mask_outcome = yose_mask_outcome,
    .playouts = yose_playouts,
    .write_move = grk_yose_write_move,
    .read_move = grk_yose_read_move,
    .read_line = grk_yose_read_line,
    .write_lines = grk_yose_write_lines,
    .is_play = grk_yose_is_play,
    .display_text = grk_yose_display_text,
    .display_json = grk_yose_display_json,
    .describe_move = grk_yose_describe_move,
    .describe_event = grk_yose_describe_event,
    .describe_refusal = grk_yose_describe_refusal,
};
