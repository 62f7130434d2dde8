/* Yose's solver, and its search in the strong bot. */
#include "games.h"
#include "yose_support.h"

#include <goraku/search.h>

static int32_t plain_move_value(goraku_state *state, int32_t move, int *nodes_left);

/* Minimax through the public calls, with none of the solver's short cuts but stopping at a win. */
static int32_t plain_value(goraku_state *state, int *nodes_left) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    int32_t best = -1;
    for (int32_t i = 0; i < count && best < 1 && --*nodes_left > 0; i++) {
        int32_t value = plain_move_value(state, moves[i], nodes_left);
        best = value > best ? value : best;
    }
    return best;
}

static int32_t plain_move_value(goraku_state *state, int32_t move, int *nodes_left) {
    int32_t seat = goraku_state_to_move(state);
    expect(goraku_state_apply(state, seat, move) == 0);
    int32_t winner = goraku_view_winner(goraku_state_open_view(state));
    int32_t value = winner == 0 ? 0 : (winner == seat) - (winner != seat);
    if (goraku_state_status(state) == GORAKU_STATUS_PLAYING) {
        value = (goraku_state_to_move(state) == seat ? 1 : -1) * plain_value(state, nodes_left);
    }
    expect(goraku_state_undo(state) == 0);
    return value;
}

/* A random game, taken back at most `steps` from its end, to where the solver will take it. */
static goraku_state *random_ending(goraku_rng *rng, goraku_solver *solver, int size, int steps) {
    for (;;) {
        goraku_state *state = random_yose_game(rng, size);
        int32_t value = 0;
        while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
            step_at_random(state, rng);
        }
        for (int back = 1 + goraku_rng_below(rng, steps); back > 0; back--) {
            goraku_state_undo(state);
        }
        if (goraku_yose_round(goraku_state_open_view(state)) > 1 &&
            goraku_solver_value(solver, state, &value) == 0) {
            return state;
        }
        goraku_state_free(state);
    }
}

static goraku_solver *new_solver(size_t bytes) {
    goraku_solver *solver = NULL;
    assert_ok(goraku_solver_new(bytes, NULL, &solver));
    assert_ok(goraku_solver_set_node_limit(solver, 3000));
    return solver;
}

START_TEST(the_solver_agrees_with_plain_minimax_on_random_decks) {
    enum { ENDINGS = 400 };
    goraku_solver *solver = new_solver(4096);
    goraku_rng rng;
    int compared[3] = {0};
    assert_ok(goraku_rng_seed(&rng, 1));
    for (int i = 0; i < ENDINGS; i++) {
        goraku_state *state = random_ending(&rng, solver, 5 + (i % 10), 16);
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
        for (int32_t j = 0; j < count; j++) {
            int nodes_left = 2000;
            int32_t value = 0;
            int32_t expected = plain_move_value(state, moves[j], &nodes_left);
            if (nodes_left > 0 && goraku_solver_move_value(solver, state, moves[j], &value) == 0) {
                expect(value == expected);
                compared[value + 1]++;
            }
        }
        goraku_state_free(state);
    }
    ck_assert(compared[0] > ENDINGS / 2 && compared[1] > 10 && compared[2] > ENDINGS / 2);
    goraku_solver_free(solver);
}
END_TEST

/* The end of a random game with any deck at all, in which the order of the deck was given. */
static goraku_state *ending_of_any_deck(uint64_t seed) {
    struct choices choices = choices_from_seed(seed);
    goraku_rules *rules = choose_rules(&choices, "yose", NULL);
    goraku_state *state = NULL;
    goraku_rng rng;
    assert_ok(goraku_state_new(rules, NULL, &state));
    assert_ok(goraku_rng_seed(&rng, seed));
    goraku_rules_free(rules);
    while (!is_over(state)) {
        step_at_random(state, &rng);
    }
    return state;
}

/* Goes back a step at a time for as long as minimax can follow, with one solver throughout, so that
 * positions that its table took for the same would show. Counts the comparisons by value. */
static void compare_backwards(goraku_state *state, goraku_solver *solver, int compared[3],
                              int *choices) {
    int nodes_left = 3000;
    while (nodes_left > 0 && goraku_state_undo(state) == 0) {
        int32_t value = 0;
        if (goraku_state_to_move(state) == 0 || goraku_solver_value(solver, state, &value) != 0) {
            return;
        }
        int32_t expected = plain_value(state, &nodes_left);
        if (nodes_left > 0) {
            expect(value == expected);
            compared[value + 1]++;
            *choices +=
                goraku_yose_phase(goraku_state_open_view(state)) == GORAKU_YOSE_PHASE_CHOICE;
        }
    }
}

START_TEST(the_solver_agrees_with_plain_minimax_on_decks_of_format_2) {
    enum { GAMES = 300 };
    goraku_solver *solver = new_solver(1 << 16);
    int compared[3] = {0};
    int choices = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        goraku_state *state = ending_of_any_deck(seed);
        compare_backwards(state, solver, compared, &choices);
        goraku_state_free(state);
    }
    ck_assert_int_gt(compared[0], GAMES / 2);
    ck_assert_int_gt(compared[1], 10);
    ck_assert_int_gt(compared[2], GAMES / 2);
    ck_assert_int_gt(choices, GAMES / 4);
    goraku_solver_free(solver);
}
END_TEST

#define STAR "[card s]\ncost = 3\nshow.gives = 3 points\n" FILLER(3)

START_TEST(the_solver_needs_chance_to_have_had_its_say) {
    static const struct {
        const char *play;
        int code;
    } cases[] = {{"", GORAKU_ERROR_CHANCE_DUE},
                 {"draw s x x", GORAKU_ERROR_CHANCE_REMAINS},
                 {"reshuffle = yes\norder s x x x", GORAKU_ERROR_CHANCE_REMAINS},
                 {"order s x x x", 0},
                 {"draw x x x\nhire hire raise\ndraw s", 0}};
    goraku_solver *solver = new_solver(4096);
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_state *state = yose_game(STAR, cases[i].play);
        int32_t value = 0;
        ck_assert_int_eq(goraku_solver_value(solver, state, &value), cases[i].code);
        ck_assert_int_eq(value, cases[i].code == 0);
        goraku_state_free(state);
    }
    goraku_solver_free(solver);
}
END_TEST

START_TEST(a_best_line_ends_as_its_value_says) {
    goraku_solver *solver = new_solver(1 << 16);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 2));
    for (int i = 0; i < 40; i++) {
        assert_ok(goraku_solver_set_node_limit(solver, 3000));
        goraku_state *state = random_ending(&rng, solver, 8, 30);
        int32_t seat = goraku_state_to_move(state);
        int32_t line[200];
        int32_t value = 0;
        assert_ok(goraku_solver_set_node_limit(solver, 0));
        assert_ok(goraku_solver_value(solver, state, &value));
        int32_t length = goraku_solver_line(solver, state, line, COUNT(line));
        for (int32_t j = 0; j < length; j++) {
            expect(goraku_state_apply(state, goraku_state_to_move(state), line[j]) == 0);
        }
        const int32_t winners[] = {3 - seat, 0, seat};
        ck_assert_int_eq(goraku_view_winner(goraku_state_open_view(state)), winners[value + 1]);
        goraku_state_free(state);
    }
    goraku_solver_free(solver);
}
END_TEST

/* Sixty cards that nobody can afford, and four abilities to use on every turn. */
#define DEAR_CARD(id) "[card " id "]\ncost = 20\ncopies = 20\n"
#define FREE_CARD(id) "[card " id "]\ncost = 0\nuse.gives = 1 coin\nuse.once = yes\n"
#define LONG_DECK                                                                                  \
    FREE_CARD("u")                                                                                 \
    FREE_CARD("v") FREE_CARD("w") FREE_CARD("x") DEAR_CARD("a") DEAR_CARD("b") DEAR_CARD("c")

START_TEST(a_line_too_long_to_search_is_refused) {
    goraku_state *state = yose_game(LONG_DECK, "");
    goraku_solver *solver = new_solver(4096);
    int32_t order[GORAKU_YOSE_MAX_CARDS];
    int32_t value = 0;
    for (int i = 0; i < COUNT(order); i++) {
        order[i] = i < 4 ? i + 1 : 5 + (i % 3);
    }
    assert_ok(goraku_yose_order(state, order, COUNT(order)));
    ck_assert_int_eq(goraku_solver_value(solver, state, &value), GORAKU_ERROR_GAME_TOO_LONG);
    goraku_solver_free(solver);
    goraku_state_free(state);
}
END_TEST

static goraku_bot *new_bot(const char *name, uint64_t seed) {
    goraku_bot *bot = NULL;
    assert_ok(goraku_bot_new(name, seed, NULL, &bot));
    return bot;
}

START_TEST(strong_values_a_small_ending_exactly) {
    goraku_solver *solver = new_solver(1 << 16);
    goraku_bot *bot = new_bot("strong", 1);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 3));
    for (int i = 0; i < 40; i++) {
        goraku_state *state = random_ending(&rng, solver, 7, 10);
        goraku_view *view = view_of(state, goraku_state_to_move(state));
        int32_t value = 0;
        int32_t move = goraku_bot_choose(bot, view, 2000);
        assert_ok(goraku_solver_value(solver, state, &value));
        if (goraku_yose_deck_order_known(view)) {
            ck_assert_int_eq(goraku_bot_move_value(bot, move), (value + 1) * 5000);
        }
        goraku_view_free(view);
        goraku_state_free(state);
    }
    goraku_bot_free(bot);
    goraku_solver_free(solver);
}
END_TEST

static bool is_a_proof(int32_t value) {
    return value == 0 || value == 10000;
}

/* The budget is one at which the solver often settles some of the moves and not the others. */
START_TEST(a_review_never_holds_a_proved_value_against_an_estimate) {
    goraku_bot *bot = new_bot("strong", 1);
    goraku_rng rng;
    int mixed_choices = 0;
    assert_ok(goraku_rng_seed(&rng, 6));
    for (int game = 0; game < 12; game++) {
        goraku_state *state = new_state("yose", NULL);
        for (; !is_over(state); step_at_random(state, &rng)) {
            const goraku_view *open = goraku_state_open_view(state);
            if (goraku_yose_round(open) != 2 ||
                goraku_yose_phase(open) != GORAKU_YOSE_PHASE_ACTION) {
                continue;
            }
            goraku_view *view = view_of(state, goraku_state_to_move(state));
            goraku_verdict verdict = {.size = sizeof verdict};
            int32_t best = goraku_bot_move_value(bot, goraku_bot_choose(bot, view, 200));
            int32_t raised = goraku_bot_move_value(bot, GORAKU_YOSE_RAISE);
            mixed_choices += is_a_proof(best) != is_a_proof(raised) && raised != 5000;
            expect(goraku_bot_start_review(bot, view, GORAKU_YOSE_RAISE, 200) == 0);
            expect(goraku_bot_think(bot, 200) == 0 && goraku_bot_verdict(bot, &verdict) == 0);
            expect(is_a_proof(verdict.value) == is_a_proof(verdict.best_value) ||
                   verdict.value == 5000 || verdict.best_value == 5000);
            goraku_view_free(view);
        }
        goraku_state_free(state);
    }
    ck_assert_int_gt(mixed_choices, 3);
    goraku_bot_free(bot);
}
END_TEST

static bool ends_the_game(goraku_state *state, int32_t move) {
    expect(goraku_state_apply(state, goraku_state_to_move(state), move) == 0);
    bool has_ended = is_over(state);
    expect(goraku_state_undo(state) == 0);
    return has_ended;
}

START_TEST(strong_plays_on_when_it_has_proved_that_it_is_lost) {
    goraku_bot *bot = new_bot("strong", 1);
    goraku_rng rng;
    int temptations = 0;
    assert_ok(goraku_rng_seed(&rng, 7));
    for (int game = 0; game < 100; game++) {
        goraku_state *state = new_state("yose", NULL);
        while (!is_over(state)) {
            step_at_random(state, &rng);
        }
        assert_ok(goraku_state_undo(state));
        goraku_view *view = view_of(state, goraku_state_to_move(state));
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
        int32_t move = goraku_bot_choose(bot, view, 500);
        for (int32_t i = 0; i < count && goraku_bot_move_value(bot, move) == 0; i++) {
            expect(!ends_the_game(state, move) || ends_the_game(state, moves[i]));
            temptations += ends_the_game(state, move) != ends_the_game(state, moves[i]);
        }
        goraku_view_free(view);
        goraku_state_free(state);
    }
    ck_assert_int_gt(temptations, 5);
    goraku_bot_free(bot);
}
END_TEST

/* Seat 1 owns a show that wins at once, and seat 2 can never score. */
START_TEST(a_chance_is_certain_only_where_it_is_proved) {
    const char *cards = "[card s]\ncost = 0\nshow.gives = 3 points\n[card y]\ncost = 0\n" FILLER(7);
    goraku_state *state = yose_game(cards, "draw s x x\nhire hire");
    goraku_view *view = view_of(state, 1);
    goraku_bot *bot = new_bot("strong", 1);
    ck_assert_int_eq(goraku_bot_move_value(bot, goraku_bot_choose(bot, view, 500)), 10000);
    ck_assert_int_lt(goraku_bot_move_value(bot, GORAKU_YOSE_RAISE), 10000);
    ck_assert_int_eq(goraku_view_win_chance(view, 1, 0), 10000);
    goraku_state_free(state);
    state = yose_game(cards, "draw s x x\nhire hire hire\ndraw x x x\nhire hire hire");
    assert_ok(goraku_view_update(view, state));
    ck_assert_int_eq(goraku_view_win_chance(view, 1, 0), 9999);
    ck_assert_int_eq(goraku_view_win_chance(view, 2, 0), 1);
    goraku_bot_free(bot);
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

START_TEST(strong_thinks_alike_in_any_slices) {
    goraku_state *state = new_state("yose", NULL);
    goraku_bot *whole = new_bot("strong", 4);
    goraku_bot *sliced = new_bot("strong", 4);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 4));
    for (step_at_random(state, &rng); goraku_state_status(state) != GORAKU_STATUS_OVER;
         step_at_random(state, &rng)) {
        goraku_view *view = view_of(state, goraku_state_to_move(state));
        int32_t move = goraku_bot_choose(whole, view, 100);
        assert_ok(goraku_bot_start(sliced, view, 100));
        while (goraku_bot_think(sliced, 7) > 0) {
            expect(goraku_bot_move_value(sliced, goraku_bot_move(sliced)) >= 0);
        }
        ck_assert_int_eq(goraku_bot_move(sliced), move);
        ck_assert_int_eq(goraku_bot_move_value(sliced, move), goraku_bot_move_value(whole, move));
        goraku_view_free(view);
    }
    goraku_bot_free(whole);
    goraku_bot_free(sliced);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_search", the_solver_agrees_with_plain_minimax_on_random_decks,
                    the_solver_agrees_with_plain_minimax_on_decks_of_format_2,
                    the_solver_needs_chance_to_have_had_its_say, a_best_line_ends_as_its_value_says,
                    a_line_too_long_to_search_is_refused, strong_values_a_small_ending_exactly,
                    a_review_never_holds_a_proved_value_against_an_estimate,
                    strong_plays_on_when_it_has_proved_that_it_is_lost,
                    a_chance_is_certain_only_where_it_is_proved, strong_thinks_alike_in_any_slices);
}
