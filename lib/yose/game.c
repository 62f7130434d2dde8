#include "yose/game.h"

#include "yose/rules/chance.h"
#include "yose/rules/position.h"
#include "yose/text/display.h"
#include "yose/text/notation.h"
#include "yose/text/options.h"
#include "yose/text/words.h"

static const char guide_in_english[] =
    "Yose is for two. Each of you runs a variety theatre in Edo, and starts with 3 coins.\n"
    "Put on shows to score points. A lead of 3 points wins at once.\n"
    "\n"
    "Cards come out in rows of three, with 1, 2 and 3 coins on them. Only the outermost\n"
    "card is on offer. On your turn do one of these:\n"
    "  hire     Pay its cost and add it to your troupe. Its coins move on to the next card.\n"
    "  raise    Take the coins on it, and discard it. Nobody holds more than 10 coins.\n"
    "  show:ID  Put on the show of a card in your troupe, and discard that card. The cards\n"
    "           that the show needs must be in your troupe too, and they stay.\n"
    "\n"
    "Some cards have an ability. use:ID uses it, before or after your action, and costs no\n"
    "turn. While you have one left to use, end your turn with done.\n"
    "\n"
    "When the cards run out, the round ends in the Main Show. Each of you puts on as many\n"
    "shows and uses as many abilities as you like, and says done; a lead counts only when\n"
    "both have. Cards with a parting fan then leave, and pay you their parting coins. The\n"
    "discards, in the order in which they fell, are the next round's deck.\n"
    "\n"
    "After the third Main Show, more points wins. If points are level, FEWER coins wins.\n";

static const char guide_in_japanese[] =
    "寄席は2人用のゲームです。江戸の寄席の席亭となり、3文を元手に始めます。\n"
    "興行で得点し、3点差をつければその場で勝ちです。\n"
    "\n"
    "札は3枚ずつ場に並び、外側から1文、2文、3文が置かれます。選べるのは\n"
    "いちばん外側の札だけです。手番では次のどれか1つを行います。\n"
    "  雇用 hire     費用を払って札を一座に加える。上の銭は次の札へ移る。\n"
    "  金策 raise    札の上の銭を取り、札を捨てる。持てる銭は10文まで。\n"
    "  興行 show:ID  一座の札の興行を行い、その札を捨てる。条件になる札は\n"
    "                一座に必要だが、捨てずに残る。\n"
    "\n"
    "宣言して使う演目（use:ID）は、手番を使わず、行動の前にも後にも使えます。\n"
    "使える演目が残っているときは、done で手番を終えます。\n"
    "\n"
    "札が尽きると本席です。1人ずつ、興行と演目を好きなだけ行い、done で終えます。\n"
    "点差は2人とも終えてから判定します。そのあと去扇のある札は一座を去り、置き銭を\n"
    "残します。捨て札は、捨てた順のまま次のラウンドの山札になります。\n"
    "\n"
    "3回目の本席のあと、得点の多いほうが勝ちです。同点なら銭の少ないほうが勝ちです。\n";

static const char *yose_appendix(const void *rules) {
    return ((const struct yose_rules *)rules)->appendix;
}

static int yose_list(const void *rules, const void *position, int32_t *moves) {
    return grk_yose_list_moves(rules, position, moves);
}

static int yose_resolve(const void *rules, void *position, const struct grk_outcome *outcome,
                        struct grk_events *events) {
    return grk_yose_resolve(rules, position, outcome, events);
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

/* Every viewer sees the cards of this Refill, and no more. */
static void yose_mask_outcome(const void *rules, const void *position,
                              const struct grk_outcome *outcome, int viewer,
                              struct grk_outcome *masked) {
    (void)rules;
    (void)viewer;
    int count = refill_count(position);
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
        .apply = grk_yose_apply, .resolve = yose_resolve, .hash = grk_yose_hash                    \
    }

const struct grk_game grk_yose_game = {
    .name = "yose",
    .terms = &grk_yose_terms,
    .seats = 2,
    .drawn_reason = GORAKU_REASON_LEVEL,
    .guide = {guide_in_english, guide_in_japanese},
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
};
