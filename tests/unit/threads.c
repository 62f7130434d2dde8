/* Threads sharing objects as the headers allow. It is also built with ThreadSanitizer. */
#include "scene.h"
#include "support.h"

#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 4 };

struct worker {
    pthread_t thread;
    goraku_state *own;
    const goraku_state *shared_state;
    const goraku_view *shared_view;
    struct prose result;
};

static void *make_every_call(void *context) {
    struct worker *worker = context;
    struct choices choices = choices_from_seed(1);
    struct scene scene;
    scene_open(&scene, &choices, goraku_view_rules(goraku_state_open_view(worker->own)), 12);
    goraku_state_free(worker->own);
    for (int i = 0; i < call_count; i++) {
        append(&worker->result, "%d ", scene_call(&scene, &calls[i], 0, 0));
    }
    scene_close(&scene);
    return NULL;
}

static void *read_shared_game(void *context) {
    struct worker *worker = context;
    struct choices choices = choices_from_seed(1);
    sketch_state(worker->shared_state, &worker->result);
    require_state_saves(worker->shared_state);
    require_words(worker->shared_view, "ja");
    require_a_game_fits(&choices, worker->shared_view);
    goraku_view_free(seen_by(worker->shared_state, 1));

    goraku_totals totals = {.size = sizeof totals};
    REQUIRE_OK(
        goraku_state_playouts(worker->shared_state, GORAKU_SPAN_GAME, 2, &choices.rng, &totals));
    goraku_bot *bot = NULL;
    REQUIRE_OK(goraku_bot_new("strong", 1, NULL, &bot));
    append(&worker->result, "%d %d", (int)totals.moves,
           goraku_bot_choose(bot, worker->shared_view, 8));
    goraku_bot_free(bot);
    return NULL;
}

static void require_same_results(struct worker workers[THREADS], void *(*work)(void *)) {
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_join(workers[i].thread, NULL), 0);
        ck_assert_str_eq(workers[i].result.bytes, workers[0].result.bytes);
    }
    for (int i = 0; i < THREADS; i++) {
        free(workers[i].result.bytes);
    }
}

START_TEST(threads_share_one_rules_object_and_the_last_of_them_frees_it) {
    for (int game = 0; game < 2; game++) {
        struct choices choices = choices_from_seed(2);
        goraku_rules *rules = choose_rules(&choices, goraku_game_name(game), NULL);
        struct worker workers[THREADS] = {0};
        for (int i = 0; i < THREADS; i++) {
            assert_ok(goraku_state_new(rules, NULL, &workers[i].own));
        }
        goraku_rules_free(rules);
        require_same_results(workers, make_every_call);
    }
}
END_TEST

START_TEST(threads_share_a_state_and_a_view_that_all_take_as_const) {
    for (int game = 0; game < 2; game++) {
        struct choices choices = choices_from_seed(3);
        goraku_state *state = new_state(goraku_game_name(game), NULL);
        for (int steps = 0; steps < 6 || goraku_state_to_move(state) == 0; steps++) {
            choose_step(&choices, state);
        }
        goraku_view *view = seen_by(state, goraku_state_to_move(state));
        struct worker workers[THREADS];
        for (int i = 0; i < THREADS; i++) {
            workers[i] = (struct worker){.shared_state = state, .shared_view = view};
        }
        require_same_results(workers, read_shared_game);
        goraku_view_free(view);
        goraku_state_free(state);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("threads", threads_share_one_rules_object_and_the_last_of_them_frees_it,
                    threads_share_a_state_and_a_view_that_all_take_as_const);
}
