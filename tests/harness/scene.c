#include "scene.h"

#include <stdlib.h>
#include <string.h>

static void free_handles(const struct handles *handles) {
    goraku_rules_free(handles->rules);
    goraku_state_free(handles->state);
    goraku_view_free(handles->view);
    goraku_solver_free(handles->solver);
    goraku_bot_free(handles->bot);
    goraku_batch_free(handles->batch);
    goraku_goita_belief_free(handles->belief);
}

static void open_tools(struct scene *scene, const goraku_rules *rules) {
    goraku_allocator hooks = heap_hooks(&scene->heap);
    struct handles *now = &scene->now;
    REQUIRE_OK(goraku_solver_new(4096, &hooks, &now->solver));
    REQUIRE_OK(goraku_solver_set_node_limit(now->solver, SCENE_NODES));
    REQUIRE_OK(goraku_bot_new(goraku_bot_name(choose(scene->choices, 5)), 1, &hooks, &now->bot));
    if (one_in(scene->choices, 2) && goraku_state_to_move(now->state) > 0) {
        int32_t move = choose_move(scene->choices, now->view);
        REQUIRE_OK(one_in(scene->choices, 2)
                       ? goraku_bot_start(now->bot, now->view, 4)
                       : goraku_bot_start_review(now->bot, now->view, move, 4));
    }
    const char *game = goraku_rules_game(rules);
    goraku_batch_setup setup = {.size = sizeof setup,
                                .games = SCENE_GAMES,
                                .layout = goraku_layout_name(game, layouts_of(game) - 2)};
    REQUIRE_OK(goraku_batch_new(rules, &setup, &hooks, &now->batch));
    if (one_in(scene->choices, 2)) {
        goraku_batch_arrays none = {.size = sizeof none};
        static const uint64_t seeds[SCENE_GAMES] = {1, 2};
        REQUIRE_OK(goraku_batch_reset(now->batch, seeds, SCENE_GAMES, &none));
    }
}

void scene_open(struct scene *scene, struct choices *choices, const goraku_rules *rules,
                int steps) {
    *scene = (struct scene){.choices = choices, .capacity = SCENE_ROOM, .room = malloc(SCENE_ROOM)};
    REQUIRE(scene->room);
    REQUIRE_OK(goraku_rng_seed(&scene->rng, (uint64_t)steps));
    goraku_allocator hooks = heap_hooks(&scene->heap);
    struct handles *now = &scene->now;

    REQUIRE_OK(goraku_state_new(rules, &hooks, &now->state));
    if (one_in(choices, 2)) {
        REQUIRE_OK(goraku_state_set_header(now->state, "player.1", "\"亜希\" \\ #1"));
        REQUIRE_OK(goraku_state_set_header(now->state, "meta.table", "7"));
    }
    for (int step = 0; step < steps && !is_over(now->state); step++) {
        choose_step(choices, now->state);
    }
    if (steps > 0 && one_in(choices, 2)) {
        REQUIRE_OK(goraku_state_undo(now->state));
    }
    REQUIRE_OK(goraku_view_new(rules, goraku_state_to_move(now->state), &hooks, &now->view));
    REQUIRE_OK(goraku_view_update(now->view, now->state));
    REQUIRE_OK(goraku_state_new(rules, &hooks, &scene->other_state));
    REQUIRE_OK(goraku_view_new(rules, choose(choices, goraku_rules_seats(rules) + 1), &hooks,
                               &scene->other_view));
    open_tools(scene, rules);
}

void scene_close(struct scene *scene) {
    free_handles(&scene->now);
    goraku_state_free(scene->other_state);
    goraku_view_free(scene->other_view);
    goraku_view_free(scene->late_view);
    free(scene->text.bytes);
    free(scene->room);
    REQUIRE(scene->heap.blocks == 0);
}

static struct prose sketch_scene(const struct scene *scene) {
    struct prose sketch = {0};
    sketch_state(scene->now.state, &sketch);
    sketch_state(scene->other_state, &sketch);
    sketch_view(scene->now.view, &sketch);
    sketch_view(scene->other_view, &sketch);
    append(&sketch, "rng %llx, bot %d\n", (unsigned long long)scene->rng.state,
           goraku_bot_move(scene->now.bot));
    return sketch;
}

#define EXCHANGE(type, a, b)                                                                       \
    do {                                                                                           \
        type kept = (a);                                                                           \
        (a) = (b);                                                                                 \
        (b) = kept;                                                                                \
    } while (0)

/* A new state or view takes the other's place, so that it does not end a game under way. */
static void adopt(struct scene *scene, struct handles *made) {
    if (made->rules) {
        goraku_allocator hooks = heap_hooks(&scene->heap);
        REQUIRE_OK(goraku_state_new(made->rules, &hooks, &made->state));
    }
    if (made->state) {
        EXCHANGE(goraku_state *, scene->other_state, made->state);
    }
    if (made->view) {
        EXCHANGE(goraku_view *, scene->other_view, made->view);
    }
    if (made->solver) {
        REQUIRE_OK(goraku_solver_set_node_limit(made->solver, SCENE_NODES));
        EXCHANGE(goraku_solver *, scene->now.solver, made->solver);
    }
    if (made->bot) {
        EXCHANGE(goraku_bot *, scene->now.bot, made->bot);
    }
    if (made->batch) {
        EXCHANGE(goraku_batch *, scene->now.batch, made->batch);
    }
    if (made->belief) {
        EXCHANGE(goraku_goita_belief *, scene->now.belief, made->belief);
    }
    free_handles(made);
}

static void prepare(struct scene *scene, int flaw) {
    if (scene->careless && one_in(scene->choices, 16)) {
        EXCHANGE(goraku_state *, scene->now.state, scene->other_state);
    }
    if (scene->careless && one_in(scene->choices, 16)) {
        EXCHANGE(goraku_view *, scene->now.view, scene->other_view);
    }
    scene->seen =
        one_in(scene->choices, 3) ? goraku_state_open_view(scene->now.state) : scene->now.view;
    scene->flaw = flaw;
    scene->flaws = 0;
    scene->due = 0;
    scene->item_size = 0;
    scene->takes_text = false;
    scene->text.length = 0;
    memset(&scene->props, 0, sizeof scene->props);
}

int32_t scene_call(struct scene *scene, const struct call *call, int flaw, int failing) {
    static const struct handles nothing;
    prepare(scene, flaw);
    struct prose before = sketch_scene(scene);
    scene->heap.countdown = failing;
    scene->heap.has_failed = false;
    int32_t result = call->make(scene);
    scene->heap.countdown = 0;

    if (result >= 0 && scene->due) {
        FAIL("%s overlooks flaw %d, which is %s", call->name, flaw, goraku_error_name(scene->due));
    }
    if (result < 0) {
        REQUIRE(result == CALL_GAVE_NULL || goraku_error_name(result));
        struct prose after = sketch_scene(scene);
        if (strcmp(before.bytes, after.bytes) != 0 ||
            memcmp(&scene->props.made, &nothing, sizeof nothing) != 0) {
            FAIL("%s gave %d, and changed\n%s\ninto\n%s", call->name, result, before.bytes,
                 after.bytes);
        }
        free(after.bytes);
    }
    free(before.bytes);
    adopt(scene, &scene->props.made);
    return result;
}
