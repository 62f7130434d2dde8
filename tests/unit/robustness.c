/* Every public function, in scenes of both games: bad arguments, short buffers and no memory. */
#include "scene.h"
#include "support.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { SCENES = 4, USUAL_SCENES = 40, MOST_SCENES = 400 };

/* A scene that can be set again just as it was. */
struct stage {
    struct choices choices, choices_at_start;
    struct scene scene;
};

static void set_stage(struct stage *stage, int seed) {
    static const int steps[] = {14, 0, 24, 3, 2000, 1, 40, 8, 18, 30};
    stage->choices = choices_from_seed((uint64_t)seed);
    goraku_rules *rules = choose_rules(&stage->choices, goraku_game_name(seed % 2), NULL);
    scene_open(&stage->scene, &stage->choices, rules, steps[seed / 2 % COUNT(steps)]);
    stage->choices_at_start = stage->choices;
    goraku_rules_free(rules);
}

static int32_t attempt(struct stage *stage, const struct call *call, int flaw, int failing) {
    stage->choices = stage->choices_at_start;
    return scene_call(&stage->scene, call, flaw, failing);
}

/* Runs `check` in scenes until it has said that the call could succeed in `SCENES` of them. */
static void over_calls(bool (*check)(const struct call *call, int seed)) {
    for (const struct call *call = calls; call < calls + call_count; call++) {
        int successes = 0;
        for (int seed = 0; seed < (successes ? USUAL_SCENES : MOST_SCENES) && successes < SCENES;
             seed++) {
            successes += check(call, seed);
        }
        if (successes == 0) {
            FAIL("%s succeeds in no scene", call->name);
        }
    }
}

static bool is_listed(const char *name, size_t length) {
    for (int i = 0; i < call_count; i++) {
        if (strlen(calls[i].name) == length && strncmp(calls[i].name, name, length) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(no_function_in_the_headers_is_left_out) {
    glob_t headers;
    ck_assert_int_eq(glob(PUBLIC_HEADERS "/*.h", 0, NULL, &headers), 0);
    int declared = 0;
    for (size_t i = 0; i < headers.gl_pathc; i++) {
        struct prose header = read_file(headers.gl_pathv[i]);
        for (const char *at = header.bytes; (at = strstr(at, "\nGORAKU_API ")); declared++) {
            const char *name = at = strchr(at, '(');
            while (isalnum((unsigned char)name[-1]) || name[-1] == '_') {
                name--;
            }
            ck_assert_msg(is_listed(name, (size_t)(at - name)),
                          "add %.*s to tests/harness/call_list.h", (int)(at - name), name);
        }
        free(header.bytes);
    }
    globfree(&headers);
    ck_assert_int_eq(declared, call_count);
}
END_TEST

/* Where the sound call fails too, a flawed one may give either error. */
static bool names_each_flaw(const struct call *call, int seed) {
    struct stage stage;
    set_stage(&stage, seed);
    int32_t sound = attempt(&stage, call, 0, 0);
    if (stage.scene.due && sound != CALL_GAVE_NULL && sound != stage.scene.due) {
        FAIL("%s gives %s for the wrong game", call->name, goraku_error_name(sound));
    }
    int flaws = sound >= 0 || seed < SCENES ? stage.scene.flaws : 0;
    scene_close(&stage.scene);

    set_stage(&stage, seed);
    for (int flaw = 1; flaw <= flaws; flaw++) {
        int32_t code = attempt(&stage, call, flaw, 0);
        bool is_named = code == stage.scene.due || code == CALL_GAVE_NULL;
        if (sound >= 0 && !is_named) {
            FAIL("%s gives %d for flaw %d, not %s", call->name, code, flaw,
                 goraku_error_name(stage.scene.due));
        }
    }
    scene_close(&stage.scene);
    return sound >= 0;
}

START_TEST(null_wrong_game_and_out_of_range_arguments_give_an_error_and_change_nothing) {
    over_calls(names_each_flaw);
}
END_TEST

static bool fills_its_buffer(const struct call *call, int seed) {
    struct stage stage;
    set_stage(&stage, seed);
    int32_t length = attempt(&stage, call, 0, 0);
    size_t item_size = stage.scene.item_size;
    if (length > 0 && item_size > 0) {
        size_t needed = (size_t)length + stage.scene.takes_text;
        stage.scene.capacity = 0;
        REQUIRE_EQUAL(attempt(&stage, call, 0, 0), length);
        stage.scene.capacity = needed;
        REQUIRE_EQUAL(attempt(&stage, call, 0, 0), length);
        stage.scene.capacity = needed - 1;
        if (needed > 1 && attempt(&stage, call, 0, 0) != GORAKU_ERROR_BUFFER_TOO_SMALL) {
            FAIL("%s accepts a short buffer", call->name);
        }
    }
    scene_close(&stage.scene);
    return length > 0 || item_size == 0;
}

START_TEST(a_buffer_of_the_size_learnt_is_enough_and_one_less_is_refused) {
    over_calls(fills_its_buffer);
}
END_TEST

static int allocations_failed;

/* The scene itself checks that nothing changes and nothing leaks. */
static bool survives_each_failure(const struct call *call, int seed) {
    for (int failing = 1;; failing++) {
        struct stage stage;
        set_stage(&stage, seed);
        int32_t code = attempt(&stage, call, 0, failing);
        bool has_failed = stage.scene.heap.has_failed;
        /* A batch reports it for each game instead, and counts those. */
        bool counts_games = code > 0 && strncmp(call->name, "goraku_batch_", 13) == 0;
        if (has_failed && code != GORAKU_ERROR_NO_MEMORY && !counts_games) {
            FAIL("%s gives %d when allocation %d fails", call->name, code, failing);
        }
        if (has_failed && !counts_games) {
            REQUIRE(attempt(&stage, call, 0, 0) != GORAKU_ERROR_NO_MEMORY);
        }
        scene_close(&stage.scene);
        if (!has_failed) {
            return code >= 0;
        }
        allocations_failed++;
    }
}

START_TEST(each_allocation_failed_in_turn_gives_an_error_no_leak_and_no_change) {
    over_calls(survives_each_failure);
    ck_assert_int_gt(allocations_failed, 100);
}
END_TEST

/* History grows seldom, so this fails every growth of whole games. */
START_TEST(a_step_that_finds_no_memory_can_be_made_again) {
    int failures = 0;
    for (int seed = 0; seed < 20; seed++) {
        struct stage stage;
        set_stage(&stage, seed % 2 + 20 * seed + 2);
        struct heap *heap = &stage.scene.heap;
        goraku_state *state = stage.scene.now.state;
        goraku_state *spared = clone_of(state);
        goraku_rng rng = stage.scene.rng;
        while (!is_over(state)) {
            int32_t seat = goraku_state_to_move(state);
            int32_t move = seat ? choose_move(&stage.choices, goraku_state_open_view(state)) : 0;
            for (int failing = 1;; failing++, failures++) {
                heap->countdown = failing;
                int32_t code = seat ? goraku_state_apply(state, seat, move)
                                    : goraku_state_roll(state, &stage.scene.rng);
                if (code == GORAKU_OK) {
                    break;
                }
                REQUIRE_EQUAL(code, GORAKU_ERROR_NO_MEMORY);
                require_same_state(spared, state);
            }
            REQUIRE_OK(seat ? goraku_state_apply(spared, seat, move)
                            : goraku_state_roll(spared, &rng));
        }
        require_same_state(spared, state);
        goraku_state_free(spared);
        scene_close(&stage.scene);
    }
    ck_assert_int_gt(failures, 20);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("robustness", no_function_in_the_headers_is_left_out,
                    null_wrong_game_and_out_of_range_arguments_give_an_error_and_change_nothing,
                    a_buffer_of_the_size_learnt_is_enough_and_one_less_is_refused,
                    each_allocation_failed_in_turn_gives_an_error_no_leak_and_no_change,
                    a_step_that_finds_no_memory_can_be_made_again);
}
