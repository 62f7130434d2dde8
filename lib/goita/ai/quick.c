#include "goita/ai/quick.h"

#include "goita/ai/ai.h"
#include "goita/ai/prover.h"

/* Added to a move's score, this puts it beyond comparison with the others. */
enum { OVERRIDING_SCORE = 500 * POINT_SCORE };

/* The network sees little between winning the match now and all but surely winning it later, so it
 * is not left to judge. */
void grk_goita_weigh_view(const struct grk_task *task, struct goita_choices *choices) {
    const struct goita_view *view = view_of_task(task);
    struct goita_policy policy = usual_policy(task->rules);
    struct goita_scene scene;
    grk_goita_scene_of_view(task->rules, view, &scene);
    grk_goita_weigh(&policy, &scene, choices);
    int needed = points_needed(task->rules, view);
    if (choices->count == 1 || !grk_goita_sure_points(task->rules, view, needed)) {
        return;
    }
    for (int i = 0; i < choices->count; i++) {
        bool wins = grk_goita_sure_points_after(task->rules, view, choices->moves[i], needed) > 0;
        choices->scores[i] += wins ? OVERRIDING_SCORE : 0;
    }
    grk_goita_set_odds(choices, policy.sharpness);
}

static int favourite_move(const void *choices, const struct grk_task *task) {
    (void)task;
    const struct goita_choices *own = choices;
    return own->moves[own->best];
}

static int favour_for_move(const void *choices, const struct grk_task *task, int move) {
    (void)task;
    const struct goita_choices *own = choices;
    return (int)((uint64_t)own->odds[index_of_move(own, move)] * GRK_FULL_VALUE / own->total_odds);
}

static void quick_start(void *workspace, struct grk_task *task) {
    grk_goita_weigh_view(task, workspace);
}

const struct grk_strategy grk_goita_quick = {
    .workspace_size = sizeof(struct goita_choices),
    .start = quick_start,
    .move = favourite_move,
    .value = favour_for_move,
};

/* ---- `easy` and `medium` ask the same network, about a deal that they half remember. ---- */

struct goita_level {
    uint32_t attention; /* the percentage of what was done that it bears in mind */
    uint32_t counting;  /* and of the kinds whose face-up pieces it counts */
    int impatience;     /* the points that it would give up to receive rather than pass */
    int thrift;         /* and to keep back each ten points' worth of a piece for the finish */
    int fancy;          /* the most points that a random liking adds to a move */
};

static const struct goita_level easy_level = {
    .attention = 0, .counting = 0, .impatience = 16, .thrift = 3, .fancy = 5};
static const struct goita_level medium_level = {
    .attention = 50, .counting = 50, .impatience = 6, .thrift = 1, .fancy = 3};

static bool by_chance(struct grk_random *random, uint32_t percent) {
    return grk_random_below(random, 100) < percent;
}

static void forget_some(const struct goita_level *level, struct goita_scene *scene,
                        struct grk_random *random) {
    struct goita_trail *trail = &scene->trail;
    int kept = 1; /* who dealt */
    for (int i = kept; i < trail->action_count; i++) {
        if (by_chance(random, level->attention)) {
            trail->actions[kept++] = trail->actions[i];
        }
    }
    trail->action_count = (uint8_t)kept;

    const struct goita_table *table = &scene->position.table;
    bool faces_attack = !scene->position.answers_due && !is_leading(table);
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        int missed = count_of(trail->face_up, piece) - (faces_attack && piece == table->attack);
        trail->face_up -=
            by_chance(random, level->counting) ? 0 : (goita_hand)missed * one_piece(piece);
    }
}

/* What a player's habits add to the score of a move. */
static int32_t leaning_to(const struct goita_level *level, int move, struct grk_random *random) {
    int32_t fancy = (int32_t)grk_random_below(random, (uint32_t)level->fancy * POINT_SCORE);
    if (move >= PASS) {
        return fancy;
    }
    int tens_spent = piece_points(attack_of(move)) / 10;
    return fancy + ((level->impatience - (level->thrift * tens_spent)) * POINT_SCORE);
}

static void start_level(const struct goita_level *level, struct goita_choices *choices,
                        struct grk_task *task) {
    struct goita_policy policy = usual_policy(task->rules);
    struct goita_scene scene;
    grk_goita_scene_of_view(task->rules, view_of_task(task), &scene);
    struct goita_scene remembered = scene;
    forget_some(level, &remembered, &task->random);
    grk_goita_weigh(&policy, &remembered, choices);
    const struct goita_table *table = &scene.position.table;
    goita_hand unseen = unseen_by(table, &scene.trail, table->turn);
    for (int i = 0; i < choices->count; i++) {
        int move = choices->moves[i];
        int run = move < PASS ? grk_goita_run_points(task->rules, table, unseen, move) : 0;
        choices->scores[i] += leaning_to(level, move, &task->random);
        choices->scores[i] += run / 10 * OVERRIDING_SCORE;
    }
    grk_goita_set_odds(choices, policy.sharpness);
}

static void easy_start(void *workspace, struct grk_task *task) {
    start_level(&easy_level, workspace, task);
}

static void medium_start(void *workspace, struct grk_task *task) {
    start_level(&medium_level, workspace, task);
}

const struct grk_strategy grk_goita_easy = {
    .workspace_size = sizeof(struct goita_choices),
    .start = easy_start,
    .move = favourite_move,
    .value = favour_for_move,
};

const struct grk_strategy grk_goita_medium = {
    .workspace_size = sizeof(struct goita_choices),
    .start = medium_start,
    .move = favourite_move,
    .value = favour_for_move,
};
