/* Batches, held against states that are played one move at a time. */
#include "support.h"

#include "api/batch_handle.h"
#include "goita/rules/view.h"
#include "yose/rules/position.h"

#include <goraku/batch.h>
#include <goraku/goita.h>
#include <goraku/yose.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 4, ROOM = 2048 };

static const uint64_t seeds[GAMES] = {1, 2, 3, UINT64_MAX};

struct rows {
    int32_t to_move[GAMES], rewards[GAMES * 4], statuses[GAMES];
    uint8_t observations[GAMES * ROOM], last_observations[GAMES * 4 * ROOM];
    uint8_t masks[GAMES][GORAKU_MAX_MOVES], dones[GAMES];
};

static goraku_batch_arrays arrays_of(struct rows *rows) {
    return (goraku_batch_arrays){
        .size = sizeof(goraku_batch_arrays),
        .to_move = rows->to_move,
        .observations = rows->observations,
        .masks = rows->masks[0],
        .rewards = rows->rewards,
        .dones = rows->dones,
        .last_observations = rows->last_observations,
        .statuses = rows->statuses,
    };
}

static goraku_batch_setup setup_of(const char *game, int32_t span) {
    return (goraku_batch_setup){.size = sizeof(goraku_batch_setup),
                                .games = GAMES,
                                .span = span,
                                .layout = goraku_layout_name(game, 0)};
}

static goraku_batch *batch_of(const char *game, const char *options, goraku_batch_setup setup) {
    goraku_rules *rules = rules_of(game, options);
    goraku_batch *batch = NULL;
    assert_ok(goraku_batch_new(rules, &setup, NULL, &batch));
    goraku_rules_free(rules);
    return batch;
}

/* A passing Check assertion costs a system call. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg("%s", #condition);                                                        \
        }                                                                                          \
    } while (0)

/* One game of a batch, played through a state. */
struct mirror {
    goraku_state *state;
    const goraku_view *open;
    goraku_rng rng;
    int32_t seats, head_start, pass;
    int one_deal, skips_passes;
};

static int32_t lead_of(const goraku_view *view) {
    return goraku_view_score(view, 1) - goraku_view_score(view, 2);
}

/* Returns whether the episode goes on. */
static int play_on(struct mirror *mirror) {
    for (;;) {
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t count = goraku_state_legal_moves(mirror->state, moves, GORAKU_MAX_MOVES);
        int rolls = goraku_state_status(mirror->state) == GORAKU_STATUS_CHANCE &&
                    (!mirror->one_deal || goraku_view_steps(mirror->open) == 0);
        if (rolls) {
            goraku_state_roll(mirror->state, &mirror->rng);
        } else if (mirror->skips_passes && count == 1 && moves[0] == mirror->pass) {
            goraku_state_apply(mirror->state, goraku_state_to_move(mirror->state), moves[0]);
        } else {
            return count > 0;
        }
    }
}

static void begin_episode(struct mirror *mirror) {
    do {
        goraku_state_restart(mirror->state);
    } while (!play_on(mirror));
}

static int observes(const struct mirror *mirror, const char *layout, int32_t seat,
                    const uint8_t *rows, int row) {
    uint8_t bytes[ROOM];
    int32_t size = goraku_state_observe(mirror->state, layout, seat, bytes, ROOM);
    return size > 0 && memcmp(bytes, rows + (row * size), (size_t)size) == 0;
}

/* By member, since padding may differ. */
#define SAME(member) (memcmp(&a->member, &b->member, sizeof a->member) == 0)

static int same_standing(const struct grk_standing *a, const struct grk_standing *b) {
    return SAME(scores) && SAME(status) && SAME(to_move) && SAME(winner) && SAME(reason);
}

static int same_goita_view(const struct goita_view *a, const struct goita_view *b) {
    return same_standing(&a->position.standing, &b->position.standing) && SAME(position.table) &&
           SAME(position.played) && SAME(position.face_down) && SAME(position.dealer) &&
           SAME(position.declared) && SAME(position.answers_due) && SAME(known) && SAME(viewer) &&
           SAME(first_leader) && SAME(twin_from) && SAME(move_count) && SAME(moves);
}

static int same_yose_view(const struct yose_position *a, const struct yose_position *b) {
    return grk_yose_hash(a) == grk_yose_hash(b) &&
           same_standing(&a->table.standing, &b->table.standing) && SAME(table.order) &&
           SAME(arrivals);
}

/* What a bot in that seat would be given, against the seat's real view. */
static int makes_the_view(const goraku_batch *batch, int index, const goraku_state *state,
                          int32_t seat) {
    const struct grk_env *env = env_at(batch, (size_t)index);
    union grk_position made;
    goraku_view *view = NULL;
    goraku_view_new(batch->rules, seat, NULL, &view);
    goraku_view_update(view, state);
    batch->layout.observer->make_view(batch->layout.rules, env->truth, env->truth + batch->notes_at,
                                      seat - 1, &made);
    int same = batch->rules->game->seats == GOITA_SEATS
                   ? same_goita_view((void *)&made, (void *)&view->history.position)
                   : same_yose_view((void *)&made, (void *)&view->history.position);
    goraku_view_free(view);
    return same;
}

static void compare_end(const struct mirror *mirror, const char *layout, const struct rows *rows,
                        int index) {
    int32_t winner = goraku_view_winner(mirror->open);
    int32_t reward = mirror->one_deal ? lead_of(mirror->open) - mirror->head_start
                                      : (winner == 1) - (winner == 2);
    for (int32_t seat = 1; seat <= mirror->seats; seat++) {
        int row = (index * mirror->seats) + seat - 1;
        require(rows->rewards[row] == (seat % 2 ? reward : -reward));
        require(observes(mirror, layout, seat, rows->last_observations, row));
    }
}

/* The batch steps in one version of the layouts, and is also observed in one. Each is from 1. */
static void compare_in_layouts(const char *game, const char *options, int32_t span, int skips,
                               int stepped_in, int observed_in) {
    goraku_batch_setup setup = setup_of(game, span);
    setup.skip_passes = skips;
    setup.layout =
        goraku_layout_name(game, (2 * (stepped_in - 1)) + (skips && span == GORAKU_SPAN_GAME));
    goraku_batch *batch = batch_of(game, options, setup);
    int is_goita = strcmp(game, "goita") == 0;
    struct mirror mirrors[GAMES];
    for (int i = 0; i < GAMES; i++) {
        goraku_state *state = new_state(game, options);
        const goraku_view *open = goraku_state_open_view(state);
        mirrors[i] = (struct mirror){.state = state,
                                     .open = open,
                                     .seats = goraku_rules_seats(goraku_view_rules(open)),
                                     .head_start = lead_of(open),
                                     .pass = is_goita ? GORAKU_GOITA_PASS : GORAKU_YOSE_DONE,
                                     .one_deal = is_goita && span == GORAKU_SPAN_DEAL,
                                     .skips_passes = skips};
        goraku_rng_seed(&mirrors[i].rng, seeds[i]);
        begin_episode(&mirrors[i]);
    }
    struct rows rows;
    goraku_batch_arrays arrays = arrays_of(&rows);
    const char *open_layout = goraku_layout_name(game, (2 * observed_in) - 1);
    int episodes = 0;
    assert_ok(goraku_batch_reset(batch, seeds, GAMES, &arrays));
    for (int step = 0; step < 1500; step++) {
        int32_t moves[GAMES];
        uint8_t open[GAMES * ROOM];
        int32_t seat = 1 + (step / 7 % mirrors[0].seats);
        require(goraku_batch_observe(batch, open_layout, seat, open, sizeof open) > 0);
        require(goraku_batch_suggest(batch, "random", 0, moves, GAMES) == 0);
        for (int i = 0; i < GAMES; i++) {
            uint8_t mask[GORAKU_MAX_MOVES];
            goraku_view_legal_mask(mirrors[i].open, mask, sizeof mask);
            require(memcmp(mask, rows.masks[i], sizeof mask) == 0);
            require(observes(&mirrors[i], setup.layout, rows.to_move[i], rows.observations, i));
            require(observes(&mirrors[i], open_layout, seat, open, i));
            require(makes_the_view(batch, i, mirrors[i].state, seat));
            require(goraku_state_apply(mirrors[i].state, rows.to_move[i], moves[i]) == 0);
        }
        require(goraku_batch_step(batch, moves, GAMES, &arrays) == 0);
        for (int i = 0; i < GAMES; i++) {
            require(rows.dones[i] == !play_on(&mirrors[i]));
            require(rows.dones[i] || rows.rewards[i * mirrors[i].seats] == 0);
            if (rows.dones[i]) {
                compare_end(&mirrors[i], setup.layout, &rows, i);
                begin_episode(&mirrors[i]);
                episodes++;
            }
        }
    }
    ck_assert_int_gt(episodes, GAMES);
    for (int i = 0; i < GAMES; i++) {
        goraku_state_free(mirrors[i].state);
    }
    goraku_batch_free(batch);
}

static void compare_with_states(const char *game, const char *options, int32_t span, int skips) {
    compare_in_layouts(game, options, span, skips, 1, 1);
}

START_TEST(a_batch_of_goita_plays_as_states_do) {
    compare_with_states("goita", "start = 140 20", GORAKU_SPAN_DEAL, 0);
    compare_with_states("goita", "buried-king = ignored", GORAKU_SPAN_DEAL, 1);
    compare_with_states("goita", "target = 80", GORAKU_SPAN_GAME, 1);
    compare_with_states("goita", "last-king = forbidden", GORAKU_SPAN_GAME, 0);
}
END_TEST

START_TEST(a_batch_of_yose_plays_as_states_do) {
    compare_with_states("yose", NULL, GORAKU_SPAN_DEAL, 0);
    compare_with_states("yose", "reshuffle = yes", GORAKU_SPAN_GAME, 1);
    compare_in_layouts("yose", NULL, GORAKU_SPAN_GAME, 0, 1, 2);
    compare_in_layouts("yose", NULL, GORAKU_SPAN_GAME, 0, 2, 1);
    compare_in_layouts("yose", "deck = edo-2", GORAKU_SPAN_GAME, 0, 2, 2);
    compare_in_layouts("yose", "deck = edo-2\nreshuffle = yes", GORAKU_SPAN_GAME, 1, 2, 2);
}
END_TEST

START_TEST(a_move_that_breaks_a_rule_leaves_its_own_game_as_it_was) {
    goraku_batch *batch = batch_of("goita", NULL, setup_of("goita", GORAKU_SPAN_GAME));
    struct rows rows;
    goraku_batch_arrays arrays = arrays_of(&rows);
    int32_t moves[GAMES];
    int32_t codes[GAMES];
    assert_ok(goraku_batch_reset(batch, seeds, GAMES, &arrays));
    assert_ok(goraku_batch_suggest(batch, "random", 0, moves, GAMES));
    struct rows before = rows;
    moves[0] = INT32_MIN;
    moves[2] = GORAKU_MAX_MOVES;
    ck_assert_int_eq(goraku_batch_check(batch, moves, GAMES, codes), 2);
    ck_assert_int_eq(goraku_batch_step(batch, moves, GAMES, &arrays), 2);
    ck_assert_mem_eq(codes, rows.statuses, sizeof codes);
    for (int i = 0; i < GAMES; i++) {
        ck_assert_int_eq(codes[i], i % 2 ? 0 : GORAKU_ERROR_NO_SUCH_MOVE);
        int changed = memcmp(rows.observations + (510 * i), before.observations + (510 * i), 510);
        ck_assert_int_eq(changed != 0, i % 2);
    }
    goraku_batch_free(batch);
}
END_TEST

static int32_t stop_when_set(void *context) {
    return *(const int32_t *)context;
}

START_TEST(bots_play_their_seats_and_a_cancelled_step_can_be_made_again) {
    goraku_batch_setup setup = setup_of("goita", GORAKU_SPAN_GAME);
    setup.bots[1] = "strong";
    setup.iterations[1] = 20;
    setup.bots[2] = "quick";
    setup.bots[3] = "random";
    goraku_batch *steady = batch_of("goita", "target = 10000", setup);
    goraku_batch *stopped = batch_of("goita", "target = 10000", setup);
    static struct rows rows[2];
    goraku_batch_arrays arrays[2] = {arrays_of(&rows[0]), arrays_of(&rows[1])};
    int32_t stop = 0;
    int32_t cancelled = 0;
    assert_ok(goraku_batch_set_stop(stopped, stop_when_set, &stop));
    assert_ok(goraku_batch_reset(steady, seeds, GAMES, &arrays[0]));
    assert_ok(goraku_batch_reset(stopped, seeds, GAMES, &arrays[1]));
    for (int step = 0; step < 1000 && cancelled < 3; step++) {
        int32_t moves[GAMES];
        require(goraku_batch_suggest(steady, "random", 0, moves, GAMES) == 0);
        require(goraku_batch_step(steady, moves, GAMES, &arrays[0]) == 0);
        stop = 1;
        cancelled += goraku_batch_step(stopped, moves, GAMES, &arrays[1]);
        stop = 0;
        for (int i = 0; i < GAMES; i++) {
            require(rows[0].to_move[i] == 1);
            moves[i] = rows[1].statuses[i] == GORAKU_ERROR_CANCELLED ? moves[i] : -1;
        }
        goraku_batch_step(stopped, moves, GAMES, &arrays[1]);
        require(memcmp(rows[0].observations, rows[1].observations, sizeof rows[0].observations) ==
                0);
    }
    ck_assert_int_ge(cancelled, 3);

    int32_t moves[GAMES];
    int32_t code = 0;
    assert_ok(goraku_batch_reset(stopped, seeds, GAMES, &arrays[1]));
    stop = 1;
    for (int tries = 0; tries < 2000 && code == 0; tries++) {
        code = goraku_batch_suggest(stopped, "quick", 0, moves, GAMES);
    }
    ck_assert_int_eq(code, GORAKU_ERROR_CANCELLED);
    goraku_batch_free(steady);
    goraku_batch_free(stopped);
}
END_TEST

START_TEST(a_seat_that_never_has_a_move_gets_a_status_and_not_a_hang) {
    const char *deck = "[deck]\nformat=1\nname=One\n[card only]\ncost=20\n";
    goraku_batch_setup setup = setup_of("yose", GORAKU_SPAN_GAME);
    setup.skip_passes = 1;
    setup.bots[0] = "random";
    goraku_rules *rules = NULL;
    goraku_batch *batch = NULL;
    assert_ok(goraku_yose_rules_new(deck, strlen(deck), "opener = first", NULL, &rules, NULL));
    assert_ok(goraku_batch_new(rules, &setup, NULL, &batch));
    struct rows rows;
    memset(&rows, 1, sizeof rows);
    goraku_batch_arrays arrays = arrays_of(&rows);
    int32_t moves[GAMES];
    ck_assert_int_eq(goraku_batch_reset(batch, seeds, GAMES, &arrays), GAMES);
    assert_ok(goraku_batch_suggest(batch, "random", 0, moves, GAMES));
    ck_assert_int_eq(moves[0], -1);
    assert_ok(goraku_batch_check(batch, moves, GAMES, rows.statuses));
    ck_assert_int_eq(goraku_batch_step(batch, moves, GAMES, &arrays), GAMES);
    ck_assert_int_eq(rows.statuses[0], GORAKU_ERROR_NOT_YOUR_TURN);
    ck_assert(!rows.to_move[0] && !rows.masks[0][GORAKU_YOSE_RAISE] && !rows.observations[0]);
    goraku_batch_free(batch);
    goraku_rules_free(rules);
}
END_TEST

struct budget {
    int allocations_left;
    size_t bytes;
};

static void *allocate(void *context, size_t bytes) {
    struct budget *budget = context;
    if (budget->allocations_left-- <= 0) {
        return NULL;
    }
    budget->bytes += bytes;
    return malloc(bytes);
}

static void release(void *context, void *memory, size_t bytes) {
    ((struct budget *)context)->bytes -= bytes;
    free(memory);
}

START_TEST(a_failed_allocation_leaves_nothing_and_stepping_needs_none) {
    goraku_rules *rules = rules_of("goita", NULL);
    goraku_batch_setup setup = setup_of("goita", GORAKU_SPAN_DEAL);
    setup.bots[1] = "random";
    struct budget budget = {0};
    goraku_allocator hooks = {sizeof hooks, allocate, release, &budget};
    goraku_batch *batch = NULL;
    for (int allowed = 0; !batch; allowed++) {
        ck_assert_uint_eq(budget.bytes, 0);
        budget.allocations_left = allowed;
        int32_t code = goraku_batch_new(rules, &setup, &hooks, &batch);
        ck_assert_int_eq(code, batch ? 0 : GORAKU_ERROR_NO_MEMORY);
    }
    goraku_batch_arrays none = {.size = sizeof none};
    assert_ok(goraku_batch_reset(batch, seeds, GAMES, &none));
    for (int step = 0; step < 100; step++) {
        int32_t moves[GAMES];
        require(goraku_batch_suggest(batch, "random", 0, moves, GAMES) == 0);
        require(goraku_batch_step(batch, moves, GAMES, &none) == 0);
    }
    goraku_batch_free(batch);
    ck_assert_uint_eq(budget.bytes, 0);

    goraku_state *state = NULL;
    goraku_rng rng;
    uint8_t bytes[ROOM];
    budget.allocations_left = 100;
    goraku_rng_seed(&rng, 1);
    assert_ok(goraku_state_new(rules, &hooks, &state));
    step_at_random(state, &rng);
    budget.allocations_left = 1;
    ck_assert_int_eq(goraku_state_observe(state, setup.layout, 1, bytes, ROOM),
                     GORAKU_ERROR_NO_MEMORY);
    goraku_state_free(state);
    ck_assert_uint_eq(budget.bytes, 0);
    goraku_rules_free(rules);
}
END_TEST

#define assert_bad(call) ck_assert_int_eq((call), GORAKU_ERROR_ARGUMENT)

START_TEST(a_bad_setup_is_refused) {
    goraku_rules *rules = rules_of("yose", NULL);
    goraku_batch *batch = NULL;
    goraku_batch_setup good = setup_of("yose", GORAKU_SPAN_GAME);
    goraku_batch_setup bad[11];
    for (int i = 0; i < COUNT(bad); i++) {
        bad[i] = good;
    }
    bad[0].layout = "goita-seat-1";
    bad[1].bots[0] = "best";
    bad[2].size--;
    bad[3].games = 0;
    bad[4].games = GORAKU_BATCH_MAX_GAMES + 1;
    bad[5].span = 2;
    bad[6].skip_passes = 2;
    bad[7].layout = NULL;
    bad[8].bots[2] = "random";
    bad[9].bots[0] = bad[9].bots[1] = "random";
    bad[10].bots[0] = "strong";
    bad[10].iterations[0] = -1;
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_int_eq(goraku_batch_new(rules, &bad[i], NULL, &batch),
                         i < 2 ? GORAKU_ERROR_UNKNOWN_NAME : GORAKU_ERROR_ARGUMENT);
    }
    assert_bad(goraku_batch_new(NULL, &good, NULL, &batch));
    assert_bad(goraku_batch_new(rules, NULL, NULL, &batch));
    assert_bad(goraku_batch_new(rules, &good, &(goraku_allocator){0}, &batch));
    assert_bad(goraku_batch_new(rules, &good, NULL, NULL));
    ck_assert_ptr_null(batch);
    goraku_batch_free(NULL);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_bad_call_is_refused) {
    goraku_batch *batch = batch_of("goita", NULL, setup_of("goita", GORAKU_SPAN_GAME));
    goraku_batch_arrays none = {.size = sizeof none};
    const char *layout = "goita-seat-1";
    int32_t moves[GAMES] = {0};
    uint8_t bytes[GAMES * 510];
    ck_assert_int_eq(goraku_batch_step(batch, moves, GAMES, &none), GORAKU_ERROR_NOT_STARTED);
    ck_assert_int_eq(goraku_batch_check(batch, moves, GAMES, moves), GORAKU_ERROR_NOT_STARTED);
    ck_assert_int_eq(goraku_batch_observe(batch, layout, 0, NULL, 0), GORAKU_ERROR_NOT_STARTED);
    ck_assert_int_eq(goraku_batch_suggest(batch, "quick", 0, moves, GAMES),
                     GORAKU_ERROR_NOT_STARTED);
    assert_ok(goraku_batch_reset(batch, seeds, GAMES, &none));

    assert_bad(goraku_batch_set_stop(NULL, NULL, NULL));
    assert_bad(goraku_batch_reset(NULL, seeds, GAMES, &none));
    assert_bad(goraku_batch_reset(batch, NULL, GAMES, &none));
    assert_bad(goraku_batch_step(batch, moves, GAMES - 1, &none));
    assert_bad(goraku_batch_step(batch, moves, GAMES, NULL));
    assert_bad(goraku_batch_step(batch, moves, GAMES, &(goraku_batch_arrays){0}));
    assert_bad(goraku_batch_check(NULL, moves, GAMES, moves));
    assert_bad(goraku_batch_check(batch, NULL, GAMES, moves));
    assert_bad(goraku_batch_check(batch, moves, 0, moves));
    assert_bad(goraku_batch_check(batch, moves, GAMES, NULL));
    assert_bad(goraku_batch_suggest(NULL, "quick", 0, moves, GAMES));
    assert_bad(goraku_batch_suggest(batch, NULL, 0, moves, GAMES));
    assert_bad(goraku_batch_suggest(batch, "quick", 0, NULL, GAMES));
    assert_bad(goraku_batch_suggest(batch, "quick", 0, moves, GAMES + 1));
    assert_bad(goraku_batch_observe(NULL, layout, 0, bytes, sizeof bytes));
    assert_bad(goraku_batch_observe(batch, layout, 5, bytes, sizeof bytes));
    ck_assert_int_eq(goraku_batch_observe(batch, layout, 0, NULL, 0), 510);
    ck_assert_int_eq(goraku_batch_observe(batch, layout, 0, bytes, sizeof bytes - 1),
                     GORAKU_ERROR_BUFFER_TOO_SMALL);
    goraku_batch_free(batch);
}
END_TEST

START_TEST(a_set_of_moves_is_counted_picked_from_and_masked_as_its_list_is) {
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        uint64_t dense = i % 50 == 0 ? UINT64_MAX : grk_random_seeded(&seed);
        uint64_t sparse = dense & grk_random_seeded(&seed) & grk_random_seeded(&seed);
        const uint64_t kinds[] = {0, sparse, dense};
        struct grk_move_set set = {{kinds[i % 3], (uint64_t)i % 8}};
        uint8_t mask[GORAKU_MAX_MOVES];
        write_mask(set, mask);
        int count = 0;
        for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
            require(mask[move] == has_move(&set, move));
            require(!mask[move] || nth_move(&set, count) == move);
            count += mask[move];
        }
        require(count_moves(&set) == count);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("batch", a_set_of_moves_is_counted_picked_from_and_masked_as_its_list_is,
                    a_batch_of_goita_plays_as_states_do, a_batch_of_yose_plays_as_states_do,
                    a_move_that_breaks_a_rule_leaves_its_own_game_as_it_was,
                    bots_play_their_seats_and_a_cancelled_step_can_be_made_again,
                    a_seat_that_never_has_a_move_gets_a_status_and_not_a_hang,
                    a_failed_allocation_leaves_nothing_and_stepping_needs_none,
                    a_bad_setup_is_refused, a_bad_call_is_refused);
}
