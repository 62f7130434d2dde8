/* Goita's `quick` plays the policy's favourite. `strong` tries each move on the same guesses at the
 * hidden pieces, plays the deals out with the policy, and drops the worse half round by round. */
#include "goita/ai/bots.h"

#include "goita/ai/belief.h"
#include "goita/ai/equity.h"

static const struct goita_view *view_of(const struct grk_task *task) {
    return (const struct goita_view *)&task->seen;
}

/* The policy sees little in it between winning the match now and letting a partner all but surely
 * win it, so it is not left to judge. */
static void insist_on_winning(const struct grk_task *task, struct goita_choices *choices) {
    for (int i = 0; i < choices->count; i++) {
        struct goita_position after = view_of(task)->position;
        grk_goita_apply(task->rules, &after, choices->moves[i], NULL);
        choices->merits[i] += after.standing.status == GORAKU_STATUS_OVER ? 1000 * GRK_BIT : 0;
    }
    grk_goita_set_odds(choices);
}

static void weigh_view(const struct grk_task *task, struct goita_choices *choices) {
    struct goita_scene scene = {.position = view_of(task)->position};
    grk_goita_trail_of_view(task->rules, view_of(task), &scene.trail);
    grk_goita_weigh(&grk_goita_weights, task->rules, &scene, choices);
    if (is_last_play(&scene.position.table)) {
        insist_on_winning(task, choices);
    }
}

/* ---- quick ---- */

static void quick_start(void *workspace, struct grk_task *task) {
    weigh_view(task, workspace);
}

static int quick_move(const void *workspace, const struct grk_task *task) {
    const struct goita_choices *choices = workspace;
    return task->moves[choices->best];
}

static int quick_value(const void *workspace, const struct grk_task *task, int move) {
    const struct goita_choices *choices = workspace;
    int index = 0;
    while (task->moves[index] != move) {
        index++;
    }
    return (int)((uint64_t)choices->odds[index] * GRK_FULL_VALUE / choices->total_odds);
}

const struct grk_strategy grk_goita_quick = {
    .workspace_size = sizeof(struct goita_choices),
    .start = quick_start,
    .move = quick_move,
    .value = quick_value,
};

/* ---- strong ---- */

enum {
    USUAL_ITERATIONS = 8000,
    /* The belief's first guess knows nothing of the play, so it walks a while before any trial. */
    WARM_UP_ITERATIONS = 32,
    STEPS_PER_GUESS = 8,
    /* Even a forced or a hopeless move needs a value, from a guess for so many iterations. */
    ITERATIONS_PER_LEAST_GUESS = 100,
    /* A move is dropped early once it trails by this many standard errors, less a slack that
     * shrinks as the budget grows. Its spread starts from one upset, lest it have seen none. */
    STANDARD_ERRORS = 3,
    SLACK_POINTS = 2000,
    UPSET_POINTS = 40,
    /* The policy's opinion is worth as much as this many trials, at so much for a bit of merit. */
    PRIOR_TRIALS = 100,
    WORTH_OF_A_BIT = POINT_WORTH / 2,
    /* And a little of it stays for good, since it is the policy that a partner expects. */
    LASTING_PERCENT = 25
};

struct outcome {
    int64_t worth, chance;
};

struct candidate {
    int32_t move;
    int32_t prior;        /* a worth */
    struct outcome total; /* over the guesses that every move has been tried on */
    struct outcome last;
    int64_t spread;    /* the sum of the squares of its gaps to the leader, in points */
    int32_t shortfall; /* of its chance below the leader's, kept as it was when dropped */
};

struct search {
    struct goita_belief belief;
    struct goita_equities equities;
    struct goita_stakes stakes;
    struct goita_scene guess;
    uint64_t luck; /* the same for every move tried on this guess */
    /* The first `alive` are still tried, and they are in order as of the last whole guess. */
    struct candidate candidates[GORAKU_MAX_MOVES];
    int alive, next;
    int32_t guesses, spent, warm_up, round_ends;
};

static int64_t score_of(const struct search *search, const struct candidate *candidate) {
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
             at > search->candidates && score_of(search, at) > score_of(search, at - 1); at--) {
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
    const struct goita_view *view = view_of(task);
    grk_goita_belief_start(&search->belief, task->rules, view, &task->random);
    grk_goita_tabulate(&grk_goita_weights, task->rules, &view->position, &search->equities);
    search->stakes = grk_goita_stakes(&search->equities, task->rules, &view->position,
                                      grk_side_of(view->viewer));

    struct goita_choices choices;
    weigh_view(task, &choices);
    for (int i = 0; i < choices.count; i++) {
        int64_t merit = choices.merits[i] - choices.merits[choices.best];
        search->candidates[i] = (struct candidate){
            .move = choices.moves[i],
            .prior = (int32_t)(merit * WORTH_OF_A_BIT / GRK_BIT),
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
    for (int step = 0; step < STEPS_PER_GUESS; step++) {
        grk_goita_belief_step(&search->belief, &task->random);
    }
}

static void try_move(struct search *search, const struct grk_task *task,
                     struct candidate *candidate) {
    struct goita_scene scene = search->guess;
    grk_goita_scene_move(task->rules, &scene, candidate->move);
    grk_goita_roll_out(&grk_goita_weights, task->rules, &scene, search->luck);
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

static bool is_hopeless(const struct search *search, const struct grk_task *task,
                        const struct candidate *candidate) {
    const struct candidate *leader = &search->candidates[0];
    int64_t gap = ((score_of(search, leader) - score_of(search, candidate)) / POINT_WORTH) +
                  ((int64_t)search->guesses * SLACK_POINTS / task->iterations);
    int64_t spread = candidate->spread + leader->spread + (UPSET_POINTS * UPSET_POINTS);
    return gap > 0 && gap / (STANDARD_ERRORS * STANDARD_ERRORS) > spread / gap;
}

static void drop_moves(struct search *search, const struct grk_task *task) {
    if (search->spent >= search->round_ends && search->alive > 2) {
        search->alive = (search->alive + 1) / 2;
        plan_round(search, task);
    }
    for (int i = search->alive - 1; i > 0 && has_enough_for_values(search, task); i--) {
        if (is_hopeless(search, task, &search->candidates[i])) {
            swap_candidates(&search->candidates[i], &search->candidates[--search->alive]);
            rank(search);
        }
    }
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
        grk_goita_belief_scene(&search->belief, &search->guess);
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

/* Reckoned down from the leader on the guesses that both were tried on, which cancels their luck.
 */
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
