/* Goita's options, and its functions as the shared code calls them. */
#include "goita/game.h"

#include "core/processor.h"
#include "core/refuse.h"
#include "goita/rules/deal.h"
#include "goita/rules/lanes.h"
#include "goita/rules/view.h"
#include "goita/text/notation.h"
#include "goita/text/words.h"

enum {
    TARGET,
    START,
    SIX_SHI_PAIR,
    BURIED_KING,
    LAST_KING,
    RIVAL_FIVE_SHI,
    TEN_SHI,
    FIVE_SHI_ORDER,
    PAWN_HANDS
};

static const struct grk_option goita_options[] = {
    [TARGET] = {"target",
                {"150"},
                .numbers = 1,
                .low = 10,
                .high = 10000,
                .label = {"Points to win", "目標点"},
                .text = {"Points that win the match, from 10 to 10000.",
                         "勝ちとなる点数（10から10000）。"}},
    [START] = {"start",
               {"0 0"},
               .numbers = 2,
               .low = 0,
               .high = 9999,
               .label = {"Starting scores", "開始時の点数"},
               .text = {"The two sides' scores before the first deal, each below the target.",
                        "最初の局の前の両組の点数（どちらも目標点未満）。"}},
    [SIX_SHI_PAIR] =
        {"six-shi-pair",
         {"single", "double"},
         .label = {"Six pawns and a pair", "六しの残りが同じ駒"},
         .choice_labels = {{"Scores once", "倍にしない"}, {"Scores double", "倍にする"}},
         .text = {"Whether six pawns and two pieces alike score that piece once or twice.",
                  "六しの残り二枚が同じ駒のとき、点を倍にするかどうか。"}},
    [BURIED_KING] =
        {"buried-king",
         {"counts", "ignored"},
         .label = {"After a king is put face down", "王を一枚伏せた後"},
         .choice_labels = {{"The other may attack", "もう一枚で攻められる"},
                           {"The other may not attack", "もう一枚で攻められない"}},
         .text = {"Whether a seat that put one king face down may attack with the other.",
                  "王を一枚伏せた人が、もう一枚の王で攻められるかどうか。"}},
    [LAST_KING] = {"last-king",
                   {"allowed", "forbidden"},
                   .label = {"Going out on a lone king", "一枚だけの王で上がる"},
                   .choice_labels = {{"Allowed", "できる"}, {"Forbidden", "できない"}},
                   .text = {"Whether a lone king may be a seat's last piece.",
                            "もう一枚の王が出ていなくても、王で上がれるかどうか。"}},
    [RIVAL_FIVE_SHI] =
        {"rival-five-shi",
         {"either", "both"},
         .label = {"Five pawns on both sides", "敵味方に五し"},
         .choice_labels = {{"Redeal if either asks", "片方の希望で配り直す"},
                           {"Redeal if both ask", "両方の希望で配り直す"}},
         .text = {"When opponents have five pawns each, whether one pair or both must ask for a "
                  "redeal.",
                  "敵味方に五しがあるとき、配り直しに片方の希望で足りるか、両方が必要か。"}},
    [TEN_SHI] =
        {"ten-shi",
         {"0"},
         .numbers = 1,
         .low = 0,
         .high = 1000,
         .label = {"Points for ten pawns", "十しの点数"},
         .text = {"Points added to partners who win the match with five pawns each, up to 1000.",
                  "五し同士（十し）で勝った組に加える点数（1000まで）。"}},
    [FIVE_SHI_ORDER] =
        {"five-shi-order",
         {"seats", "dealer-side"},
         .label = {"Who answers rival five pawns first", "敵味方の五しに答える順"},
         .choice_labels = {{"Seat order from the dealer", "親から席順"},
                           {"The dealer's side", "親の組が先"}},
         .text = {"When opponents have five pawns each, whether their partners answer in seat "
                  "order from the dealer, or the dealer's side first.",
                  "敵味方に五しがあるとき、親から席順に返事をするか、親の組が先に返事をするか。"}},
    [PAWN_HANDS] =
        {"pawn-hands",
         {"dealt", "never"},
         .label = {"Hands of five or more pawns", "しが五枚以上の手"},
         .choice_labels = {{"Are dealt", "そのまま配る"},
                           {"Are dealt again unseen", "見せずに配り直す"}},
         .text = {"Whether hands of five or more pawns are dealt, or are dealt again unseen.",
                  "しが五枚以上の手をそのまま配るか、見せずに配り直すか。"}},
};

static int goita_rules_new(const struct grk_setting *settings, const struct grk_lines *appendix,
                           const goraku_allocator *hooks, void **made, goraku_error *error) {
    (void)appendix;
    struct goita_rules rules = {
        .target = settings[TARGET].values[0],
        .start = {settings[START].values[0], settings[START].values[1]},
        .six_pawn_pair_doubles = settings[SIX_SHI_PAIR].values[0] == 1,
        .buried_king_counts = settings[BURIED_KING].values[0] == 0,
        .last_king_allowed = settings[LAST_KING].values[0] == 0,
        .redeal_needs_both = settings[RIVAL_FIVE_SHI].values[0] == 1,
        .ten_pawn_points = settings[TEN_SHI].values[0],
        .dealer_side_answers_first = settings[FIVE_SHI_ORDER].values[0] == 1,
        .deals_no_pawn_hands = settings[PAWN_HANDS].values[0] == 1,
        .has_avx2 = grk_processor_has_avx2(),
    };
    if (rules.start[0] >= rules.target || rules.start[1] >= rules.target) {
        return grk_refuse(error, GORAKU_ERROR_OPTION, &settings[START].place,
                          "start is %d %d, and each must be below the target of %d",
                          "開始時の点数が %d と %d ですが、どちらも目標点の %d 未満にしてください",
                          rules.start[0], rules.start[1], rules.target);
    }
    struct goita_rules *copy = grk_allocate(hooks, sizeof rules);
    if (!copy) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    *copy = rules;
    *made = copy;
    return 0;
}

static void goita_rules_free(void *rules, const goraku_allocator *hooks) {
    grk_release(hooks, rules, sizeof(struct goita_rules));
}

/* ---- The whole truth ---- */

static void goita_start(const void *rules, int viewer, void *position) {
    (void)viewer;
    grk_goita_start(rules, position);
}

static int goita_resolve(const void *rules, void *position, const struct grk_outcome *outcome,
                         struct grk_events *events) {
    struct goita_deal deal = grk_goita_deal_of(outcome);
    int code = grk_goita_check_deal(rules, position, &deal);
    if (!code) {
        grk_goita_begin_deal(rules, position, &deal, events);
    }
    return code;
}

static uint64_t goita_hash(const void *opaque) {
    const struct goita_position *position = opaque;
    const struct goita_table *table = &position->table;
    const uint8_t facts[] = {table->turn,      table->attacker,    table->attack,
                             position->dealer, position->declared, position->answers_due};
    uint64_t sum = grk_hash_bytes(0, facts, GRK_COUNT(facts));
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        sum = grk_hash_word(sum, ((uint64_t)position->played[seat] << 32) | table->hands[seat]);
        sum = grk_hash_word(sum, ((uint64_t)position->face_down[seat] << 8) | table->held[seat]);
    }
    return sum;
}

static void goita_roll(const void *rules, const void *position, struct grk_random *random,
                       struct grk_outcome *outcome) {
    struct goita_deal deal;
    grk_goita_random_deal(rules, random, ((const struct goita_position *)position)->dealer, &deal);
    memcpy(outcome->bytes, &deal, DEAL_BYTES);
}

static void goita_playouts(const void *rules, const void *position, int span, uint64_t count,
                           struct grk_random *random, goraku_totals *totals) {
    grk_goita_playouts(rules, position, span, count, random, totals);
}

/* ---- What a viewer knows ---- */

static int goita_mask_move(const void *position, int move, int viewer) {
    return grk_goita_mask_move(position, move, viewer);
}

static void goita_mask_outcome(const void *rules, const void *position,
                               const struct grk_outcome *outcome, int viewer,
                               struct grk_outcome *masked) {
    (void)rules;
    (void)position;
    struct goita_deal deal = grk_goita_deal_of(outcome);
    deal = grk_goita_mask_deal(&deal, viewer);
    *masked = grk_goita_outcome_of(&deal);
}

static void goita_view_start(const void *rules, int viewer, void *view) {
    grk_goita_view_start(rules, viewer, view);
}

static int goita_view_apply(const void *rules, void *view, int move, struct grk_events *events) {
    return grk_goita_view_apply(rules, view, move, events);
}

static int goita_view_resolve(const void *rules, void *view, const struct grk_outcome *outcome,
                              struct grk_events *events) {
    struct goita_deal deal = grk_goita_deal_of(outcome);
    return grk_goita_view_deal(rules, view, &deal, events);
}

/* Who passed on what is part of what a seat knows. */
static uint64_t goita_view_hash(const void *opaque) {
    const struct goita_view *view = opaque;
    return grk_hash_bytes(goita_hash(&view->position), view->moves, view->move_count);
}

static void goita_write_lines(const struct grk_history *history, struct grk_writer *writer) {
    grk_goita_write_deals(history, STYLE_RECORD, writer);
}

const struct grk_game grk_goita_game = {
    .name = "goita",
    .terms = &grk_goita_terms,
    .seats = GOITA_SEATS,
    .guide = {grk_goita_guide_en, grk_goita_guide_ja},
    .chance_is_due = {"A deal is due.", "駒を配る番です。"},
    .options = goita_options,
    .option_count = GRK_COUNT(goita_options),
    .rules_new = goita_rules_new,
    .rules_free = goita_rules_free,
    .truth = {sizeof(struct goita_position), goita_start, grk_goita_list, grk_goita_apply,
              goita_resolve, goita_hash},
    .seen = {sizeof(struct goita_view), goita_view_start, grk_goita_list, goita_view_apply,
             goita_view_resolve, goita_view_hash},
    .outcome_size = DEAL_BYTES,
    .roll = goita_roll,
    .mask_move = goita_mask_move,
    .mask_outcome = goita_mask_outcome,
    .playouts = goita_playouts,
    .write_move = grk_goita_write_move,
    .read_move = grk_goita_read_move,
    .read_line = grk_goita_read_line,
    .write_lines = goita_write_lines,
    .fully_shown_seats = grk_goita_whole_hands,
    .is_play = grk_goita_is_line_of_play,
    .display_text = grk_goita_display_text,
    .display_json = grk_goita_display_json,
    .describe_move = grk_goita_describe_move,
    .describe_event = grk_goita_describe_event,
};
