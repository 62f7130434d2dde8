/* Random sequences of public calls, with flawed arguments, short buffers and failing allocations.
 * The input chooses them. */
#include "scene.h"
#include "target.h"

#include <goraku/goita.h>

/* Plays on in a view with no state behind it, as a client does that a server lies to. */
static void wander(struct choices *choices, goraku_view *view) {
    for (int tries = choose(choices, 200); tries > 0; tries--) {
        int32_t seat = goraku_view_to_move(view);
        int32_t move = choose(choices, GORAKU_MAX_MOVES);
        if (goraku_view_legal_moves(view, NULL, 0) > 0) {
            REQUIRE_OK(goraku_view_apply(view, seat, choose_move(choices, view)));
            continue;
        }
        if (plays_goita(view) && goraku_goita_phase(view) == GORAKU_GOITA_PHASE_LEAD &&
            !one_in(choices, 4)) {
            move = goraku_goita_move(GORAKU_GOITA_HIDDEN, 1 + move % 8);
        } else if (one_in(choices, 16)) {
            move = GORAKU_GOITA_PASS;
        }
        goraku_view_apply(view, seat, move);
    }
}

static void act(struct scene *scene) {
    struct choices *choices = scene->choices;
    if (one_in(choices, 16)) {
        wander(choices, scene->now.view);
    } else if (one_in(choices, 16)) {
        for (int steps = choose(choices, 20); steps > 0 && !is_over(scene->now.state); steps--) {
            choose_step(choices, scene->now.state);
        }
    } else {
        const struct call *call = &calls[choose(choices, call_count)];
        int flaw = one_in(choices, 4) ? 1 + choose(choices, 24) : 0;
        int failing = one_in(choices, 8) ? 1 + choose(choices, 8) : 0;
        scene->capacity = one_in(choices, 4) ? (size_t)choose(choices, 80) : SCENE_ROOM;
        scene_call(scene, call, flaw, failing);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct choices choices = choices_from_bytes(data, size);
    goraku_rules *rules = choose_rules(&choices, goraku_game_name(choose(&choices, 2)), NULL);
    struct scene scene;
    scene_open(&scene, &choices, rules, choose(&choices, 40));
    goraku_rules_free(rules);
    scene.careless = true;
    for (int acts = 0; acts < 16 || choices.left > 0; acts++) {
        act(&scene);
    }
    require_conserved(scene.now.state);
    require_state_saves(scene.now.state);
    require_view_saves(scene.now.view);
    require_words(scene.now.view, NULL);
    require_a_game_fits(&choices, scene.now.view);
    scene_close(&scene);
    return 0;
}
