/* The chance of the match from any view: the deal is played out on guesses at the hidden pieces. */
#include "goita/ai/bots.h"
#include "goita/ai/equity.h"
#include "goita/ai/quick.h"
#include "goita/ai/walk.h"

enum { USUAL_FORECASTS = 600, STEPS_PER_FORECAST = 8, MOST_WARM_UP_FORECASTS = 40 };

struct goita_forecast {
    struct goita_walk walk;
    struct goita_equities equities;
};

static int64_t chance_by_trials(struct goita_walk *walk, const struct goita_stakes *stakes,
                                struct grk_task *task) {
    struct goita_policy policy = usual_policy(task->rules);
    int32_t warm_up =
        task->iterations < MOST_WARM_UP_FORECASTS ? task->iterations : MOST_WARM_UP_FORECASTS;
    grk_goita_walk_start(walk, task->rules, view_of_task(task), EXPERT_PLAYERS, &task->random);
    grk_goita_walk_on(walk, warm_up * STEPS_PER_FORECAST, &task->random);
    int64_t sum = 0;
    for (int32_t trial = 0; trial < task->iterations; trial++) {
        grk_goita_walk_on(walk, STEPS_PER_FORECAST, &task->random);
        struct goita_scene scene = *grk_goita_walk_scene(walk, &task->random);
        grk_goita_roll_out(&policy, &scene, grk_random_word(&task->random));
        sum += grk_goita_match_chance(stakes, &scene.position);
    }
    return sum / task->iterations;
}

static int forecast_goita(void *workspace, struct grk_task *task) {
    struct goita_forecast *forecast = workspace;
    const struct goita_position *position = &view_of_task(task)->position;
    grk_goita_tabulate(&grk_goita_weights, task->rules, position, &forecast->equities);
    struct goita_stakes stakes = grk_goita_stakes(&forecast->equities, task->rules, position, 0);
    int64_t chance = position->standing.status == GORAKU_STATUS_PLAYING
                         ? chance_by_trials(&forecast->walk, &stakes, task)
                         : stakes.chance;
    return (int)(((chance * GRK_FULL_VALUE) + (GRK_CERTAIN / 2)) / GRK_CERTAIN);
}

const struct grk_forecaster grk_goita_forecaster = {
    .workspace_size = sizeof(struct goita_forecast),
    .usual_iterations = USUAL_FORECASTS,
    .chance = forecast_goita,
};
