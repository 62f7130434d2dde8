/* Every call on a thread with the 64 KiB of stack that goraku.h promises to be enough. */
#include "scene.h"
#include "support.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROMISED_STACK = 64 << 10 };

static void run_on_a_small_stack(void *(*work)(void *), void *context) {
    long least = sysconf(_SC_THREAD_STACK_MIN);
    size_t size = least > PROMISED_STACK ? (size_t)least : PROMISED_STACK;
    pthread_attr_t attributes;
    pthread_t thread;
    assert_ok(pthread_attr_init(&attributes));
    assert_ok(pthread_attr_setstacksize(&attributes, size));
    assert_ok(pthread_create(&thread, &attributes, work, context));
    assert_ok(pthread_join(thread, NULL));
    assert_ok(pthread_attr_destroy(&attributes));
}

/* Returns how many of them succeeded. */
static int make_every_call(struct choices *choices, const goraku_rules *rules, int steps) {
    struct scene scene;
    int successes = 0;
    scene_open(&scene, choices, rules, steps);
    for (int i = 0; i < call_count; i++) {
        successes += scene_call(&scene, &calls[i], 0, 0) >= 0;
    }
    scene_close(&scene);
    return successes;
}

static void *make_every_call_in_many_games(void *context) {
    for (int seed = 0; seed < 30; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_rules *rules = choose_rules(&choices, seed % 3 ? "yose" : "goita", NULL);
        *(int *)context += make_every_call(&choices, rules, 2 * seed);
        goraku_rules_free(rules);
    }
    return NULL;
}

START_TEST(every_call_fits_under_any_rules) {
    int successes = 0;
    run_on_a_small_stack(make_every_call_in_many_games, &successes);
    ck_assert_int_gt(successes, 15 * call_count);
}
END_TEST

/* A line of a deck, in which `open` and `close` stand around `core` any number of times. */
struct nest {
    const char *before, *open, *core, *close;
};

/* The card c copies the show of the card d, so that costs are foreseen through both of them. */
static int32_t read_nested_deck(struct nest nest, int depth, goraku_rules **rules) {
    struct prose deck = {0};
    append(&deck, "[deck]\nformat = 2\nname = Deep\n[card c]\ncost = 0\ncopies = 4\n"
                  "use.once = turn\nuse.gives = choose 1 to 2, choose d in discards, ");
    for (int i = 0; i < 11; i++) {
        append(&deck, "either pay 20 or ");
    }
    append(&deck, "copy it\n[card d]\ncost = 0\ncopies = 6\n%s", nest.before);
    for (int i = 0; i <= 2 * depth; i++) {
        append(&deck, "%s", i == depth ? nest.core : i < depth ? nest.open : nest.close);
    }
    goraku_error error = {.size = sizeof error};
    int32_t code = goraku_yose_rules_new(deck.bytes, deck.length, NULL, NULL, rules, &error);
    if (code != GORAKU_OK) {
        code = goraku_yose_rules_restore(deck.bytes, deck.length, NULL, NULL, rules, &error);
    }
    free(deck.bytes);
    return code;
}

static void *make_every_call_at_the_limits_of_nesting(void *context) {
    static const struct nest nests[] = {
        {"show.gives = ", "either pay 20 or ", "pay 1", ""},
        {"show.gives = ", "may ", "discard a card", ""},
        {"show.gives = ", "if round 3 then 1 point else ", "1 coin", ""},
        {"show.gives = ", "(1 coin, ", "reveal 1", ")"},
        {"show.gives = pay ", "1 per (", "c", ")"},
        {"show.gives = 1 point\nshow.needs = ", "(round 3 or 1 coin and ", "1 c", ")"},
        {"show.gives = may discard a card", " costing cards", "", ""},
        {"show.gives = 1 point\nshow.needs = ", "not ", "1 c", ""},
        {"show.gives = hire a card\npassive = discount 1", " plus (c", "", ")"}};
    for (int i = 0; i < COUNT(nests); i++) {
        goraku_rules *rules = NULL;
        REQUIRE_EQUAL(read_nested_deck(nests[i], 1000, &rules), GORAKU_ERROR_LIMIT);
        int depth = 20;
        while (read_nested_deck(nests[i], depth, &rules) == GORAKU_ERROR_LIMIT) {
            depth--;
        }
        REQUIRE(rules && depth >= 3);
        for (int steps = 6; steps <= 18; steps += 6) {
            struct choices choices = choices_from_seed((uint64_t)steps);
            *(int *)context += make_every_call(&choices, rules, steps);
        }
        goraku_rules_free(rules);
    }
    return NULL;
}

START_TEST(every_call_fits_with_the_most_deeply_nested_cards) {
    int successes = 0;
    run_on_a_small_stack(make_every_call_at_the_limits_of_nesting, &successes);
    ck_assert_int_gt(successes, 12 * call_count);
}
END_TEST

static void *search_deep(void *state) {
    goraku_solver *solver = NULL;
    int32_t value = 0;
    REQUIRE_OK(goraku_solver_new(0, NULL, &solver));
    REQUIRE_EQUAL(goraku_solver_value(solver, state, &value), GORAKU_ERROR_GAME_TOO_LONG);
    REQUIRE_EQUAL(goraku_solver_line(solver, state, NULL, 0), GORAKU_ERROR_GAME_TOO_LONG);
    goraku_solver_free(solver);

    goraku_view *view = seen_by(state, goraku_state_to_move(state));
    for (int32_t i = 0; goraku_bot_name(i); i++) {
        goraku_bot *bot = NULL;
        REQUIRE_OK(goraku_bot_new(goraku_bot_name(i), 1, NULL, &bot));
        REQUIRE(goraku_bot_choose(bot, view, 500) >= 0);
        goraku_bot_free(bot);
    }
    REQUIRE(goraku_view_win_chance(view, 1, 0) >= 0);
    goraku_view_free(view);
    return NULL;
}

START_TEST(searches_fit_in_a_game_of_thousands_of_moves) {
    struct prose record = read_file(TEST_CASES "/deep-yose.goraku");
    goraku_state *state = state_of(record.bytes);
    run_on_a_small_stack(search_deep, state);
    ck_assert_ptr_nonnull(strstr(goraku_error_text(GORAKU_ERROR_GAME_TOO_LONG, "en"), "400 moves"));
    ck_assert_ptr_nonnull(strstr(goraku_error_text(GORAKU_ERROR_GAME_TOO_LONG, "ja"), "400手"));
    goraku_state_free(state);
    free(record.bytes);
}
END_TEST

/* Each turn has thirty uses, and each use eight choices. */
START_TEST(searches_fit_in_a_game_of_thousands_of_choices) {
    goraku_state *state =
        state_of("goraku 1 yose\norder c c c c c c c c c c c c c c c c c c c c\nhire done hire\n"
                 "[deck]\nformat = 2\nname = Long\n[card c]\ncost = 0\ncopies = 20\n"
                 "use.gives = may 1 coin, may 1 coin, may 1 coin, may 1 coin, may lose 1 coin, "
                 "may lose 1 coin, may lose 1 coin, may lose 1 coin\n");
    run_on_a_small_stack(search_deep, state);
    goraku_state_free(state);
}
END_TEST

static void *solve_a_little(void *state) {
    goraku_solver *solver = NULL;
    int32_t value = 0;
    REQUIRE_OK(goraku_solver_new(1 << 16, NULL, &solver));
    REQUIRE_OK(goraku_solver_set_node_limit(solver, 300));
    REQUIRE_EQUAL(goraku_solver_value(solver, state, &value), GORAKU_ERROR_NODE_LIMIT);
    goraku_solver_free(solver);
    return NULL;
}

/* To order its moves the solver weighs each choice by all that follows it. */
START_TEST(the_solver_fits_with_a_long_chain_of_choices) {
    enum { GROUPS = 9 };
    struct prose record = {0};
    append(&record, "goraku 1 yose\norder c c c c c c c c c c c c\nhire hire\n"
                    "[deck]\nformat = 2\nname = Chain\n[card c]\ncost = 0\ncopies = 12\n"
                    "show.gives = ");
    for (int i = 0; i < 7 * GROUPS; i++) {
        append(&record, i % 7 == 6 ? "choose 1 to 2, (" : "choose 1 to 2, ");
    }
    append(&record, "1 coin%.*s\n", GROUPS, "))))))))))))");
    goraku_state *state = state_of(record.bytes);
    run_on_a_small_stack(solve_a_little, state);
    goraku_state_free(state);
    free(record.bytes);
}
END_TEST

/* Perft by the public calls, which keep the line in the state's history. */
static uint64_t count_lines(goraku_state *state, int depth) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = depth > 0 ? goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES) : 0;
    uint64_t total = depth == 0;
    for (int32_t i = 0; i < count; i++) {
        REQUIRE_OK(goraku_state_apply(state, goraku_state_to_move(state), moves[i]));
        total += count_lines(state, depth - 1);
        REQUIRE_OK(goraku_state_undo(state));
    }
    return total;
}

struct perft_job {
    goraku_state *state;
    uint64_t count;
};

static void *count_to_the_greatest_depth(void *context) {
    struct perft_job *job = context;
    REQUIRE_OK(goraku_state_perft(job->state, 100, &job->count));
    return NULL;
}

/* Only the two free cards can be hired, so the lines are long and few. */
START_TEST(perft_fits_at_its_greatest_depth) {
    struct perft_job job = {.state = state_of("goraku 1 yose\n[deck]\nformat = 1\nname = Long\n"
                                              "[card free]\ncost = 0\ncopies = 2\n"
                                              "[card a]\ncost = 20\ncopies = 20\n"
                                              "[card b]\ncost = 20\ncopies = 20\n")};
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 1));
    assert_ok(goraku_state_roll(job.state, &rng));
    run_on_a_small_stack(count_to_the_greatest_depth, &job);
    ck_assert_uint_gt(job.count, 4);
    ck_assert_uint_eq(job.count, count_lines(job.state, 100));
    goraku_state_free(job.state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("stack", every_call_fits_under_any_rules,
                    every_call_fits_with_the_most_deeply_nested_cards,
                    searches_fit_in_a_game_of_thousands_of_choices,
                    the_solver_fits_with_a_long_chain_of_choices,
                    searches_fit_in_a_game_of_thousands_of_moves, perft_fits_at_its_greatest_depth);
}
