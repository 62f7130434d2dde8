/* Every case of Goita's moves, against the fuzzers' independent model. The legal moves depend only
 * on the mover's hand, the attack or the lead, which kings have been played, and two options, so
 * all can be tried: in the checked calls, in a seat's view, and in each fast path. */
#include "cases.h"
#include "core/processor.h"
#include "goita/ai/ai.h"
#include "goita/ai/solver/run.h"
#include "goita/rules/lanes.h"
#include "goita/rules/view.h"
#include "support.h"

/* A case in the library's own terms. */
struct trial {
    const struct goita_case *due;
    struct goita_rules rules;
    struct goita_position position;
};

#define REQUIRE_IN(trial, holds) ((holds) ? (void)0 : goita_case_fail((trial)->due, #holds))

static bool has_avx2;

/* What is known of the kings comes from the library too, by making the plays that showed them. */
static void play_king(struct trial *trial, const struct king_play *king) {
    struct goita_table *table = &trial->position.table;
    int play = king->how == KING_ATTACKED ? play_of(PAWN, KING) : play_of(KING, PAWN);
    table->turn = (uint8_t)(king->seat - 1);
    table->attacker = (uint8_t)(king->how == KING_RECEIVED ? next_seat(table->turn) : table->turn);
    table->hands[table->turn] = one_piece(PAWN) + one_piece(KING);
    table->held[table->turn] = HAND_SIZE;
    make_play(&trial->rules, table, play);
}

static struct trial trial_of(const struct goita_case *due) {
    struct trial trial = {
        .due = due,
        .rules = {.target = 1000,
                  .buried_king_counts = due->buried_king_counts,
                  .last_king_allowed = due->last_king_allowed},
    };
    for (int i = 0; i < due->kings_played; i++) {
        play_king(&trial, &due->kings[i]);
    }
    struct goita_table *table = &trial.position.table;
    *table = (struct goita_table){
        .held = {HAND_SIZE, HAND_SIZE, HAND_SIZE, HAND_SIZE},
        .turn = (uint8_t)(due->mover - 1),
        .attacker = (uint8_t)(due->attacker - 1),
        .attack = (uint8_t)(due->attack - 1),
        .free_kings = table->free_kings,
    };
    table->held[table->turn] = (uint8_t)due->held;
    for (int i = 0; i < due->held; i++) {
        table->hands[table->turn] += one_piece(due->hand[i] - 1);
    }
    trial.position.standing.to_move = table->turn;
    return trial;
}

static int points_of_mover(const struct trial *trial, const struct goita_position *after) {
    return after->standing.scores[grk_side_of(trial->position.table.turn)];
}

static void try_the_list_and_every_move(const struct trial *trial) {
    const struct goita_case *due = trial->due;
    int32_t moves[GORAKU_MAX_MOVES];
    REQUIRE_IN(trial, grk_goita_list(&trial->rules, &trial->position, moves) == due->count);
    REQUIRE_IN(trial, memcmp(moves, due->legal, (size_t)due->count * sizeof moves[0]) == 0);
    for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
        struct goita_position after = trial->position;
        REQUIRE_IN(trial, grk_goita_apply(&trial->rules, &after, move, NULL) == due->codes[move]);
        REQUIRE_IN(trial, points_of_mover(trial, &after) == due->points[move]);
    }
}

static void try_the_movers_view(const struct trial *trial) {
    const struct goita_case *due = trial->due;
    const struct goita_view view = {.position = trial->position,
                                    .viewer = (int8_t)(due->mover - 1)};
    for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
        struct goita_view after = view;
        REQUIRE_IN(trial,
                   grk_goita_view_apply(&trial->rules, &after, move, NULL) == due->codes[move]);
        REQUIRE_IN(trial, points_of_mover(trial, &after.position) == due->points[move]);
    }
}

static void try_the_batches_set(const struct trial *trial) {
    const struct goita_case *due = trial->due;
    struct grk_move_set set = grk_goita_observer.legal_moves(&trial->rules, &trial->position);
    struct grk_move_set wanted = {{0}};
    for (int i = 0; i < due->count; i++) {
        wanted.words[due->legal[i] / 64] |= UINT64_C(1) << (due->legal[i] % 64);
    }
    REQUIRE_IN(trial, memcmp(&set, &wanted, sizeof set) == 0);
}

/* The solver's own search takes the first piece, and then the attack. */
static void try_the_solvers_sets(const struct trial *trial) {
    const struct goita_case *due = trial->due;
    const struct goita_table *table = &trial->position.table;
    for (int play = 0; play < PASS; play++) {
        bool is_tried =
            (legal_firsts(table) & one_kind(first_of(play))) &&
            (legal_attacks(&trial->rules, table, first_of(play)) & one_kind(attack_of(play)));
        REQUIRE_IN(trial, is_tried == (due->codes[play] == GORAKU_OK));
    }
}

/* It also tells at a glance whether a seat with two pieces goes out well enough by receiving. */
static void try_the_solvers_last_plays(const struct trial *trial) {
    const struct goita_case *due = trial->due;
    int best = 0;
    for (int move = 0; move < PASS; move++) {
        best = due->points[move] > best ? due->points[move] : best;
    }
    const struct goita_table *table = &trial->position.table;
    uint32_t kings = (table->free_kings >> table->turn) & 1 ? 0 : KINGS_WAIT;
    for (int variant = 0; variant < 2 * FINISH_SCORES; variant++) {
        int goal = finish_score(variant / 2);
        goita_hand hand = table->hands[table->turn];
        hand = after_losing_lead(&trial->rules, hand, finishes_scoring(goal));
        goita_kinds safe = variant % 2 ? ALL_KINDS : 0;
        goita_kinds firsts =
            firsts_of_runs(&trial->rules, hand, safe, kings, finishes_scoring(goal));
        REQUIRE_IN(trial, ((received_by(firsts) & one_kind(table->attack)) != 0) == (best >= goal));
    }
}

/* The least or the greatest random bits that should pick this one of `count` moves. */
static uint32_t bits_picking(int index, int count, bool greatest) {
    uint64_t end = (((uint64_t)(index + greatest) << 26) + (uint64_t)count - 1) / (uint64_t)count;
    return (uint32_t)((end << 6) - greatest);
}

static void check_lane(const struct trial *trial, const struct goita_lanes *lanes, int lane,
                       int move) {
    struct goita_position after = trial->position;
    grk_goita_apply(&trial->rules, &after, move, NULL);
    int mover = trial->position.table.turn;
    REQUIRE_IN(trial, hand_in_lane(lanes, lane, 0) == after.table.hands[mover]);
    REQUIRE_IN(trial, lanes->seats[0].held[lane] == after.table.held[mover]);
    REQUIRE_IN(trial, lanes->attack[lane] == 1 << after.table.attack);
    REQUIRE_IN(trial, lanes->passes[lane] == ((mover - after.table.attacker) & 3));
    REQUIRE_IN(trial,
               (lanes->live[lane] ? 0 : points_in_lane(lanes, lane)) == trial->due->points[move]);
    for (int turn = 0; turn < GOITA_SEATS; turn++) {
        int seat = (mover + turn) % GOITA_SEATS;
        REQUIRE_IN(trial, ((lanes->free_kings[lane] >> turn) & 1) ==
                              ((after.table.free_kings >> seat) & 1));
    }
}

/* Each legal move must be picked by both ends of its equal share of the random bits. */
static void try_the_lanes(const struct trial *trial, bool with_avx2) {
    const struct goita_case *due = trial->due;
    struct goita_rules rules = trial->rules;
    rules.has_avx2 = with_avx2;
    for (int from = 0; from < 2 * due->count; from += LANES) {
        struct goita_lanes lanes = {0};
        int used = 2 * due->count - from < LANES ? 2 * due->count - from : LANES;
        load_lanes(&lanes, 0, LANES, &trial->position.table);
        for (int lane = 0; lane < used; lane++) {
            lanes.live[lane] = 1;
            lanes.streams[lane] = bits_picking((from + lane) / 2, due->count, lane % 2);
        }
        grk_goita_move_lanes(&rules, &(struct goita_lanes *){&lanes}, 1, 0);
        for (int lane = 0; lane < used; lane++) {
            check_lane(trial, &lanes, lane, due->legal[(from + lane) / 2]);
        }
    }
}

static void try_every_path(const struct goita_case *due) {
    struct trial trial = trial_of(due);
    try_the_list_and_every_move(&trial);
    try_the_movers_view(&trial);
    try_the_batches_set(&trial);
    try_the_solvers_sets(&trial);
    if (due->held == 2 && due->attacker != due->mover) {
        try_the_solvers_last_plays(&trial);
    }
    try_the_lanes(&trial, false);
    if (has_avx2) {
        try_the_lanes(&trial, true);
    }
}

/* The counts are those that docs/fuzzing.md gives. */
START_TEST(every_path_agrees_with_the_model_on_every_hand_attack_king_and_option) {
    has_avx2 = grk_processor_has_avx2();
    ck_assert_int_eq(for_each_goita_case(try_every_path), 2180520);
}

START_TEST(every_count_of_pawns_ends_or_is_answered_as_in_the_model) {
    ck_assert_int_eq(try_each_opening(), 292608);
}

Suite *test_suite(void) {
    return SUITE_OF("proof", every_path_agrees_with_the_model_on_every_hand_attack_king_and_option,
                    every_count_of_pawns_ends_or_is_answered_as_in_the_model);
}
