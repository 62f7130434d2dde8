/* The chance of the match from a view: the least that its sure points give, and the odds that come
 * of playing the deal out on guesses at the hidden pieces. */
#include "goita/ai/ai.h"
#include "goita/ai/equity.h"
#include "goita/ai/prover.h"
#include "goita/ai/quick.h"
#include "goita/ai/walk.h"
#include "goita/rules/deal.h"

static int unproved_value(int64_t chance) {
    return grk_unproved((int)(((chance * GRK_FULL_VALUE) + (GRK_CERTAIN / 2)) / GRK_CERTAIN));
}

/* The least chance of the viewer's side, if it is sure of these points. */
static int value_of_sure_points(const struct goita_rules *rules, const struct goita_view *view,
                                const struct goita_equities *equities, int points) {
    if (points == 0 || points >= points_needed(rules, view)) {
        return points == 0 ? 0 : GRK_FULL_VALUE;
    }
    struct goita_position end = view->position;
    struct goita_stakes stakes = grk_goita_stakes(equities, rules, &end, grk_side_of(view->viewer));
    grk_goita_win_deal(rules, &end, view->viewer, points);
    return unproved_value(grk_goita_match_chance(&stakes, &end));
}

/* ---- The proofs of moves ---- */

/* Of an open history, it follows the deal in play as that seat saw it. */
static struct goita_view view_of_mover(const struct grk_history *history) {
    if (history->viewer != GRK_ALL_SEEING) {
        return *(const struct goita_view *)&history->position;
    }
    int mover = history->position.standing.to_move;
    int steps_before = history->steps - MAX_DEAL_MOVES - 1;
    struct goita_view view = {.viewer = (int8_t)mover};
    struct grk_cursor cursor;
    struct grk_step step;
    for (grk_cursor_seek(&cursor, history, steps_before > 0 ? steps_before : 0);
         grk_cursor_peek(&cursor, &step); grk_cursor_advance(&cursor, NULL)) {
        const struct goita_position *truth = (const struct goita_position *)&cursor.position;
        if (step.kind == GRK_STEP_CHANCE) {
            struct goita_deal deal = grk_goita_deal_of(&step.outcome);
            deal = grk_goita_mask_deal(&deal, mover);
            view.position = *truth;
            grk_goita_view_deal(history->rules, &view, &deal, NULL);
        } else if (cursor.checkpoints == history->checkpoints) {
            grk_goita_view_apply(history->rules, &view,
                                 grk_goita_mask_move(truth, step.move, mover), NULL);
        }
    }
    return view;
}

void grk_goita_prove_moves(const struct grk_history *history, const int32_t *moves, int count,
                           struct grk_proof *proofs) {
    const struct goita_rules *rules = history->rules;
    struct goita_view view = view_of_mover(history);
    struct goita_equities equities;
    grk_goita_tabulate(&grk_goita_weights, rules, &view.position, &equities);
    for (int i = 0; i < count; i++) {
        int points = grk_goita_sure_points_after(rules, &view, moves[i], 0);
        proofs[i] =
            (struct grk_proof){points, value_of_sure_points(rules, &view, &equities, points)};
    }
}

/* ---- The odds ---- */

enum { USUAL_FORECASTS = 600, STEPS_PER_FORECAST = 8, MOST_WARM_UP_FORECASTS = 40 };
enum { FORECASTS_PER_RECALLED_DEAL = 100 };

struct goita_forecast {
    struct goita_walk walk;
    struct goita_equities equities;
};

static int64_t chance_by_trials(struct goita_walk *walk, const struct goita_stakes *stakes,
                                struct grk_task *task) {
    struct goita_policy policy = usual_policy(task->rules);
    int32_t warm_up =
        task->iterations < MOST_WARM_UP_FORECASTS ? task->iterations : MOST_WARM_UP_FORECASTS;
    struct goita_priors priors =
        grk_goita_infer_priors(walk, task->history, grk_goita_first_priors(GRK_SPECTATOR),
                               task->iterations / FORECASTS_PER_RECALLED_DEAL, &task->random);
    grk_goita_walk_start(walk, task->rules, view_of_task(task), &priors, &task->random);
    grk_goita_walk_on(walk, warm_up * STEPS_PER_FORECAST, &task->random);
    int64_t sum = 0;
    for (int32_t trial = 0; trial < task->iterations; trial++) {
        grk_goita_walk_on(walk, STEPS_PER_FORECAST, &task->random);
        struct goita_scene scene = *grk_goita_walk_scene(walk, &task->random);
        grk_goita_roll_out(&policy, walk->styles, &scene, grk_random_word(&task->random));
        sum += grk_goita_match_chance(stakes, &scene.position);
    }
    return sum / task->iterations;
}

static int forecast_goita(void *workspace, struct grk_task *task) {
    struct goita_forecast *forecast = workspace;
    const struct goita_view *view = view_of_task(task);
    const struct goita_position *position = &view->position;
    grk_goita_tabulate(&grk_goita_weights, task->rules, position, &forecast->equities);
    struct goita_stakes stakes = grk_goita_stakes(&forecast->equities, task->rules, position, 0);
    if (position->standing.status != GORAKU_STATUS_PLAYING) {
        return unproved_value(stakes.chance);
    }
    int value = unproved_value(chance_by_trials(&forecast->walk, &stakes, task));
    if (view->viewer == GRK_SPECTATOR) {
        return value;
    }
    int least = value_of_sure_points(task->rules, view, &forecast->equities,
                                     grk_goita_sure_points(task->rules, view, 0));
    if (grk_side_of(view->viewer) == 0) {
        return value > least ? value : least;
    }
    return value < GRK_FULL_VALUE - least ? value : GRK_FULL_VALUE - least;
}

const struct grk_forecaster grk_goita_forecaster = {
    .workspace_size = sizeof(struct goita_forecast),
    .usual_iterations = USUAL_FORECASTS,
    .chance = forecast_goita,
};
