/* The promises that every bot keeps, in every game. */
#include "support.h"

#include <goraku/search.h>

enum { BOTS = 5, SMALL_BUDGET = 150 };

static goraku_bot *bot_of(const char *name, uint64_t seed) {
    goraku_bot *bot = NULL;
    assert_ok(goraku_bot_new(name, seed, NULL, &bot));
    return bot;
}

START_TEST(bots_are_listed_and_made_by_name) {
    ck_assert_str_eq(goraku_bot_name(0), "random");
    ck_assert_str_eq(goraku_bot_name(1), "quick");
    ck_assert_str_eq(goraku_bot_name(2), "strong");
    ck_assert_str_eq(goraku_bot_name(3), "easy");
    ck_assert_str_eq(goraku_bot_name(4), "medium");
    ck_assert_str_eq(goraku_bot_label("easy", NULL), "Easy");
    ck_assert_str_eq(goraku_bot_label("easy", "ja"), "やさしい");
    ck_assert_ptr_null(goraku_bot_label("stronger", NULL));
    ck_assert_ptr_null(goraku_bot_name(BOTS));
    ck_assert_ptr_null(goraku_bot_name(-1));

    goraku_bot *bot = NULL;
    goraku_allocator empty = {0};
    ck_assert_int_eq(goraku_bot_new("stronger", 0, NULL, &bot), GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_int_eq(goraku_bot_new(NULL, 0, NULL, &bot), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_new("quick", 0, &empty, &bot), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_new("quick", 0, NULL, NULL), GORAKU_ERROR_ARGUMENT);
    ck_assert_ptr_null(bot);
    goraku_bot_free(NULL);
}
END_TEST

static int32_t choose_as(goraku_bot *bot, const goraku_state *state, int32_t viewer) {
    goraku_view *view = view_of(state, viewer);
    int32_t move = goraku_bot_choose(bot, view, SMALL_BUDGET);
    goraku_view_free(view);
    return move;
}

START_TEST(a_bot_takes_only_the_view_of_the_seat_to_move) {
    goraku_state *fresh = new_state("goita", NULL);
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1,113");
    goraku_state *over = state_of("goraku 1 goita\nforfeit 1");
    for (int i = 0; i < BOTS; i++) {
        goraku_bot *bot = bot_of(goraku_bot_name(i), 1);
        ck_assert_int_eq(goraku_bot_choose(bot, goraku_state_open_view(state), 0),
                         GORAKU_ERROR_OPEN_VIEW);
        ck_assert_int_eq(choose_as(bot, state, 1), GORAKU_ERROR_NOT_YOUR_TURN);
        ck_assert_int_eq(choose_as(bot, state, GORAKU_SPECTATOR), GORAKU_ERROR_NOT_YOUR_TURN);
        ck_assert_int_eq(choose_as(bot, fresh, 1), GORAKU_ERROR_CHANCE_DUE);
        ck_assert_int_eq(goraku_bot_think(bot, 1), GORAKU_ERROR_NOT_STARTED);
        ck_assert_int_eq(goraku_bot_move(bot), GORAKU_ERROR_NOT_STARTED);
        ck_assert_int_eq(goraku_bot_move_value(bot, 0), GORAKU_ERROR_NOT_STARTED);

        int32_t move = choose_as(bot, state, 2);
        ck_assert_int_eq(choose_as(bot, over, 1), GORAKU_ERROR_GAME_OVER);
        ck_assert_int_eq(goraku_bot_move(bot), move);
        goraku_bot_free(bot);
    }
    goraku_state_free(fresh);
    goraku_state_free(state);
    goraku_state_free(over);
}
END_TEST

START_TEST(bad_arguments_to_a_bot_are_refused) {
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1");
    goraku_view *view = view_of(state, 1);
    goraku_bot *bot = bot_of("strong", 1);
    ck_assert_int_eq(goraku_bot_start(NULL, view, 0), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_start(bot, NULL, 0), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_start(bot, view, -1), GORAKU_ERROR_ARGUMENT);
    assert_ok(goraku_bot_start(bot, view, INT32_MAX));
    ck_assert_int_eq(goraku_bot_think(bot, -1), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_think(bot, 0), INT32_MAX);
    ck_assert_int_eq(goraku_bot_think(bot, 100), INT32_MAX - 100);
    ck_assert_int_eq(goraku_bot_think(NULL, 1), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_move(NULL), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_move_value(NULL, 0), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_bot_move_value(bot, 64), GORAKU_ERROR_ARGUMENT);
    goraku_bot_free(bot);
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

static void assert_chooses_its_most_valued_move(const goraku_bot *bot, const goraku_state *state) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    int32_t best = goraku_bot_move_value(bot, goraku_bot_move(bot));
    ck_assert_int_le(best, 10000);
    for (int i = 0; i < count; i++) {
        int32_t value = goraku_bot_move_value(bot, moves[i]);
        ck_assert_msg(value >= 0 && value <= best, "%d against %d", value, best);
    }
}

/* Plays a game. One bot thinks all at once, and its twin in slices, after its view is gone. */
static void play_whole_and_sliced(const char *game, const char *options, const char *name) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 2);
    goraku_state *state = new_state(game, options);
    goraku_bot *whole = bot_of(name, 3);
    goraku_bot *sliced = bot_of(name, 3);
    while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
        int32_t seat = goraku_state_to_move(state);
        if (seat == 0) {
            assert_ok(goraku_state_roll(state, &rng));
            continue;
        }
        int32_t budget = 1 + goraku_rng_below(&rng, SMALL_BUDGET);
        goraku_view *view = view_of(state, seat);
        int32_t move = goraku_bot_choose(whole, view, budget);
        assert_ok(goraku_bot_start(sliced, view, budget));
        goraku_view_free(view);
        do {
            assert_chooses_its_most_valued_move(sliced, state);
        } while (goraku_bot_think(sliced, goraku_rng_below(&rng, 40)) > 0);

        ck_assert_int_eq(goraku_bot_move(sliced), move);
        for (int32_t any = 0; any < GORAKU_MAX_MOVES; any++) {
            ck_assert_int_eq(goraku_bot_move_value(sliced, any), goraku_bot_move_value(whole, any));
        }
        assert_ok(goraku_state_apply(state, seat, move));
    }
    goraku_bot_free(whole);
    goraku_bot_free(sliced);
    goraku_state_free(state);
}

START_TEST(bots_play_legal_games_however_the_budget_is_sliced) {
    for (int i = 0; i < BOTS; i++) {
        play_whole_and_sliced("goita", NULL, goraku_bot_name(i));
        play_whole_and_sliced("goita",
                              "target = 10000\nstart = 9500 9900\nburied-king = ignored\n"
                              "last-king = forbidden\nrival-five-shi = both",
                              goraku_bot_name(i));
        play_whole_and_sliced("yose", NULL, goraku_bot_name(i));
    }
}
END_TEST

START_TEST(a_bot_outlives_the_rules_and_moves_from_game_to_game) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 4);
    goraku_bot *bot = bot_of("strong", 5);
    for (int i = 0; i < 4; i++) {
        goraku_state *state = new_state(goraku_game_name(i % 2), NULL);
        while (goraku_state_to_move(state) == 0) {
            assert_ok(goraku_state_roll(state, &rng));
        }
        goraku_view *view = view_of(state, goraku_state_to_move(state));
        uint8_t legal[GORAKU_MAX_MOVES];
        ck_assert_int_ge(goraku_view_legal_mask(view, legal, GORAKU_MAX_MOVES), 0);
        assert_ok(goraku_bot_start(bot, view, SMALL_BUDGET));
        goraku_view_free(view);
        goraku_state_free(state);
        ck_assert_int_eq(goraku_bot_think(bot, SMALL_BUDGET), 0);
        ck_assert(legal[goraku_bot_move(bot)]);
    }
    goraku_bot_free(bot);
}
END_TEST

START_TEST(the_random_bot_picks_each_legal_move_alike) {
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1,113,2p");
    goraku_bot *bot = bot_of("random", 6);
    int picked[GORAKU_MAX_MOVES] = {0};
    for (int i = 0; i < 5000; i++) {
        picked[choose_as(bot, state, 3)]++;
    }
    int32_t moves[GORAKU_MAX_MOVES];
    ck_assert_int_eq(goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES), 5);
    for (int i = 0; i < 5; i++) {
        ck_assert_double_eq_tol(picked[moves[i]], 1000, 120);
        ck_assert_int_eq(goraku_bot_move_value(bot, moves[i]), 2000);
    }
    goraku_bot_free(bot);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "bots", bots_are_listed_and_made_by_name, a_bot_takes_only_the_view_of_the_seat_to_move,
        bad_arguments_to_a_bot_are_refused, bots_play_legal_games_however_the_budget_is_sliced,
        a_bot_outlives_the_rules_and_moves_from_game_to_game,
        the_random_bot_picks_each_legal_move_alike);
}
