/* `strong` tries each move on the same guesses at the hidden pieces, plays the deals out with the
 * policy, and drops the worse half round by round.
 *
 * A trial gives a "chance" of the match, which is what users are told, and a "worth", by which the
 * moves are ranked. A worth is the gain in that chance, scaled so that POINT_WORTH of it is about a
 * point. */
#include "goita/ai/ai.h"
#include "goita/ai/equity.h"
#include "goita/ai/quick.h"
#include "goita/ai/walk.h"

enum {
    USUAL_ITERATIONS = 10000,
    WARM_UP_ITERATIONS = 32,
    /* A long search soon has most hands judged, and then steps of the walk cost next to nothing. */
    ITERATIONS_PER_STEP = 256,
    ITERATIONS_PER_RECALLED_DEAL = 1000,
    FEWEST_STEPS = 6,
    MOST_STEPS = 64,
    /* Every move needs a value, so all are tried on one guess for each so many of the budget. */
    ITERATIONS_PER_LEAST_GUESS = 200,
    /* A move is dropped early once it trails by this many standard errors, less a slack that
     * shrinks as the budget grows. The error counts one gap of UPSET_POINTS besides those seen,
     * since a few guesses may show no gap at all. */
    STANDARD_ERRORS = 2,
    SLACK_POINTS = 3000,
    UPSET_POINTS = 40,
    /* The policy's opinion is worth as much as this many trials. */
    PRIOR_TRIALS = 100,
    /* And a little of it stays for good, since it is the policy that a partner expects. */
    LASTING_PERCENT = 40
};

struct outcome {
    int64_t worth, chance;
};

struct candidate {
    int32_t move;
    int32_t prior;        /* the policy's opinion, as a worth below that of its favourite */
    struct outcome total; /* over the guesses that every move has been tried on */
    struct outcome last;
    int64_t spread;    /* the sum of the squares of its gaps to the leader, in points */
    int32_t shortfall; /* of its chance below the leader's, kept as it was when dropped */
};

struct search {
    struct goita_walk walk;
    struct goita_equities equities;
    struct goita_stakes stakes;
    const struct goita_scene *guess;
    uint64_t luck; /* the same for every move tried on this guess */
    /* The first `alive` are still tried, and they are in order as of the last whole guess. */
    struct candidate candidates[GORAKU_MAX_MOVES];
    int alive, next;
    int32_t guesses, spent, warm_up, round_ends;
};

/* The sum over its trials, with the policy's opinion counted as more trials. */
static int64_t weighed_worth(const struct search *search, const struct candidate *candidate) {
    int64_t prior_trials = PRIOR_TRIALS + ((int64_t)search->guesses * LASTING_PERCENT / 100);
    return candidate->total.worth + (candidate->prior * prior_trials);
}

static void swap_candidates(struct candidate *left, struct candidate *right) {
    struct candidate kept = *left;
    *left = *right;
    *right = kept;
}

static void rank(struct search *search) {
    for (int i = 1; i < search->alive; i++) {
        for (struct candidate *at = &search->candidates[i];
             at > search->candidates && weighed_worth(search, at) > weighed_worth(search, at - 1);
             at--) {
            swap_candidates(at, at - 1);
        }
    }
}

/* Shares what is left of the budget evenly among the rounds still needed. */
static void plan_round(struct search *search, const struct grk_task *task) {
    int rounds = 1;
    while (1 << rounds < search->alive) {
        rounds++;
    }
    search->round_ends = search->spent + ((task->iterations - search->spent) / rounds);
}

static void strong_start(void *workspace, struct grk_task *task) {
    struct search *search = workspace;
    const struct goita_view *view = view_of_task(task);
    struct goita_priors priors =
        grk_goita_infer_priors(&search->walk, task->history, grk_goita_first_priors(view->viewer),
                               task->iterations / ITERATIONS_PER_RECALLED_DEAL, &task->random);
    grk_goita_walk_start(&search->walk, task->rules, view, &priors, &task->random);
    grk_goita_tabulate(&grk_goita_weights, task->rules, &view->position, &search->equities);
    search->stakes = grk_goita_stakes(&search->equities, task->rules, &view->position,
                                      grk_side_of(view->viewer));

    struct goita_choices choices;
    grk_goita_weigh_view(task, &choices);
    for (int i = 0; i < choices.count; i++) {
        int32_t score = choices.scores[i] - choices.scores[choices.best];
        search->candidates[i] = (struct candidate){
            .move = choices.moves[i],
            .prior = score / (POINT_SCORE / POINT_WORTH),
        };
    }
    search->alive = choices.count;
    search->next = search->guesses = search->spent = 0;
    search->warm_up =
        task->iterations / 4 < WARM_UP_ITERATIONS ? task->iterations / 4 : WARM_UP_ITERATIONS;
    rank(search);
    plan_round(search, task);
}

static void walk_on(struct search *search, struct grk_task *task) {
    int steps = FEWEST_STEPS + (task->iterations / ITERATIONS_PER_STEP);
    grk_goita_walk_on(&search->walk, steps < MOST_STEPS ? steps : MOST_STEPS, &task->random);
}

static void try_move(struct search *search, const struct grk_task *task,
                     struct candidate *candidate) {
    struct goita_policy policy = usual_policy(task->rules);
    struct goita_scene scene = *search->guess;
    grk_goita_scene_move(task->rules, &scene, candidate->move);
    grk_goita_roll_out(&policy, search->walk.styles, &scene, search->luck);
    candidate->last.worth = grk_goita_worth(&search->stakes, &scene.position);
    candidate->last.chance = grk_goita_match_chance(&search->stakes, &scene.position);
}

static int32_t leaders_chance(const struct search *search) {
    return search->guesses > 0 ? (int32_t)(search->candidates[0].total.chance / search->guesses)
                               : search->stakes.chance;
}

static void count_guess(struct search *search) {
    const struct candidate *leader = &search->candidates[0];
    for (int i = 0; i < search->alive; i++) {
        struct candidate *candidate = &search->candidates[i];
        int64_t gap = (leader->last.worth - candidate->last.worth) / POINT_WORTH;
        candidate->spread += gap * gap;
        candidate->total.worth += candidate->last.worth;
        candidate->total.chance += candidate->last.chance;
    }
    search->guesses++;
    rank(search);
    for (int i = 0; i < search->alive; i++) {
        int64_t gap = leader->total.chance - search->candidates[i].total.chance;
        search->candidates[i].shortfall = gap > 0 ? (int32_t)(gap / search->guesses) : 0;
    }
}

static bool has_enough_for_values(const struct search *search, const struct grk_task *task) {
    return search->guesses > task->iterations / ITERATIONS_PER_LEAST_GUESS;
}

/* Whether gap > STANDARD_ERRORS * sqrt(spread), worked out with no root and no overflow. */
static bool is_hopeless(const struct search *search, const struct grk_task *task,
                        const struct candidate *candidate) {
    const struct candidate *leader = &search->candidates[0];
    int64_t gap =
        ((weighed_worth(search, leader) - weighed_worth(search, candidate)) / POINT_WORTH) +
        ((int64_t)search->guesses * SLACK_POINTS / task->iterations);
    int64_t spread = candidate->spread + leader->spread + (UPSET_POINTS * UPSET_POINTS);
    return gap > 0 && gap / (STANDARD_ERRORS * STANDARD_ERRORS) > spread / gap;
}

/* Leaves the moves before it in order. A move under review is tried to the end. */
static void drop_move(struct search *search, const struct grk_task *task, int index) {
    if (!task->is_review || search->candidates[index].move != task->reviewed_move) {
        swap_candidates(&search->candidates[index], &search->candidates[--search->alive]);
    }
}

static void drop_moves(struct search *search, const struct grk_task *task) {
    if (search->spent >= search->round_ends && search->alive > 2) {
        for (int i = search->alive - 1, kept = (search->alive + 1) / 2; i >= kept; i--) {
            drop_move(search, task, i);
        }
        plan_round(search, task);
    }
    for (int i = search->alive - 1; i > 0 && has_enough_for_values(search, task); i--) {
        if (is_hopeless(search, task, &search->candidates[i])) {
            drop_move(search, task, i);
        }
    }
    rank(search);
}

/* An iteration tries one move on one guess. */
static bool strong_think(void *workspace, struct grk_task *task) {
    struct search *search = workspace;
    if (++search->spent <= search->warm_up) {
        walk_on(search, task);
        return true;
    }
    if (search->next == 0) {
        walk_on(search, task);
        search->guess = grk_goita_walk_scene(&search->walk, &task->random);
        search->luck = grk_random_word(&task->random);
    }
    try_move(search, task, &search->candidates[search->next++]);
    if (search->next == search->alive) {
        search->next = 0;
        count_guess(search);
        drop_moves(search, task);
    }
    return search->alive > 1 || !has_enough_for_values(search, task);
}

static int strong_move(const void *workspace, const struct grk_task *task) {
    (void)task;
    const struct search *search = workspace;
    return search->candidates[0].move;
}

/* Reckoned down from the leader on the guesses that both were tried on, so that luck cancels. */
static int strong_value(const void *workspace, const struct grk_task *task, int move) {
    (void)task;
    const struct search *search = workspace;
    int index = 0;
    while (search->candidates[index].move != move) {
        index++;
    }
    int64_t chance = leaders_chance(search) - search->candidates[index].shortfall;
    return chance > 0 ? (int)(chance * GRK_FULL_VALUE / GRK_CERTAIN) : 0;
}

const struct grk_strategy grk_goita_strong = {
    .workspace_size = sizeof(struct search),
    .usual_iterations = USUAL_ITERATIONS,
    .start = strong_start,
    .think = strong_think,
    .move = strong_move,
    .value = strong_value,
};
