#include "goita/ai/quick.h"

#include "goita/ai/bots.h"

static int sure_points_of_play(const struct goita_rules *rules, struct goita_table table,
                               goita_kinds unseen, int play) {
    if (is_last_play(&table)) {
        return finish_points(is_leading(&table), play);
    }
    if (unseen & kinds_receiving(attack_of(play))) {
        return 0;
    }
    make_play(rules, &table, play);
    table.turn = table.attacker;
    int most = 0;
    for (uint64_t plays = legal_plays(rules, &table); plays; plays &= plays - 1) {
        int points = sure_points_of_play(rules, table, unseen, grk_lowest_bit(plays));
        most = points > most ? points : most;
    }
    return most;
}

int grk_goita_sure_points(const struct goita_rules *rules, const struct goita_scene *scene,
                          int move) {
    const struct goita_table *table = &scene->position.table;
    goita_hand unseen = unseen_by(table, &scene->trail, table->turn);
    return move < PASS ? sure_points_of_play(rules, *table, kinds_among(unseen, 1), move) : 0;
}

/* The network sees little between winning the match now and all but surely winning it later, so it
 * is not left to judge. */
void grk_goita_weigh_view(const struct grk_task *task, struct goita_choices *choices) {
    const struct goita_view *view = view_of_task(task);
    struct goita_policy policy = usual_policy(task->rules);
    struct goita_scene scene;
    grk_goita_scene_of_view(task->rules, view, &scene);
    grk_goita_weigh(&policy, &scene, choices);
    int needed = 10 * tens_needed(task->rules, &view->position, grk_side_of(view->viewer));
    if (needed > 10 * MAX_DEAL_TENS) {
        return;
    }
    for (int i = 0; i < choices->count; i++) {
        bool wins = grk_goita_sure_points(task->rules, &scene, choices->moves[i]) >= needed;
        choices->scores[i] += wins ? OVERRIDING_SCORE : 0;
    }
    grk_goita_set_odds(choices, policy.sharpness);
}

int grk_goita_favourite_move(const void *choices, const struct grk_task *task) {
    (void)task;
    const struct goita_choices *own = choices;
    return own->moves[own->best];
}

int grk_goita_favour_for_move(const void *choices, const struct grk_task *task, int move) {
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
    .move = grk_goita_favourite_move,
    .value = grk_goita_favour_for_move,
};
