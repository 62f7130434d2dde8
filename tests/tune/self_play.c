#include "self_play.h"

#include "goita/rules/deal.h"

#include <math.h>

/* The most moves that are tried at one choice, on average, besides the one made. */
enum { OTHERS_TRIED = 2 };

static const struct goita_rules rules = {
    .target = 150,
    .buried_king_counts = true,
    .last_king_allowed = true,
};

/* A choice that was made, as it stood. */
struct fork {
    struct goita_working working;
    uint64_t luck;
    int made;
    struct goita_choices choices;
    struct goita_scene scene;
};

static int32_t sharpness_of(float points) {
    return (int32_t)(GRK_BIT / points);
}

/* Lists the move made, and others by lot: the closer to the best, the likelier. */
static int choose_trials(struct tuner *tuner, struct fork *fork, float curiosity,
                         struct correction *trials) {
    struct goita_choices *choices = &fork->choices;
    grk_goita_set_odds(choices, sharpness_of(curiosity));
    uint32_t share = (choices->total_odds - choices->odds[fork->made]) / OTHERS_TRIED;
    uint32_t stride = share > GRK_CERTAIN ? share : GRK_CERTAIN;
    uint32_t reached = grk_random_below(&tuner->random, stride);
    int count = 0;
    trials[count++].index = fork->made;
    for (int i = 0; i < choices->count; i++) {
        reached += i == fork->made ? 0 : choices->odds[i];
        if (reached >= stride) {
            reached -= stride;
            trials[count++].index = i;
        }
    }
    return count;
}

static void roll_out(const struct goita_policy *policy, struct goita_scene *scene, uint64_t luck) {
    while (is_in_play(scene)) {
        struct goita_choices choices;
        grk_goita_weigh(policy, scene, &choices);
        grk_goita_scene_move(&rules, scene, choices.moves[grk_goita_pick_by_odds(&choices, &luck)]);
    }
}

/* Least squares, on the differences between the moves tried. */
static void learn_from(struct tuner *tuner, const struct goita_policy *policy, struct fork *fork,
                       const struct goita_stakes *stakes, float curiosity) {
    struct correction trials[GORAKU_MAX_MOVES];
    int count = choose_trials(tuner, fork, curiosity, trials);
    if (count == 1) {
        return;
    }
    float mean = 0;
    for (int i = 0; i < count; i++) {
        struct goita_scene other;
        const struct goita_position *end = &tuner->scene.position;
        if (i > 0) {
            other = fork->scene;
            grk_goita_scene_move(&rules, &other, fork->choices.moves[trials[i].index]);
            roll_out(policy, &other, fork->luck);
            end = &other.position;
        }
        trials[i].points = ((float)grk_goita_worth(stakes, end) / POINT_WORTH) -
                           ((float)fork->choices.scores[trials[i].index] / POINT_SCORE);
        mean += trials[i].points / (float)count;
    }
    for (int i = 0; i < count; i++) {
        trials[i].points -= mean;
    }
    learner_correct(&tuner->learner, &fork->scene, &fork->working, trials, count);
}

/* Plays the deal to its end, and returns how many choices there were. */
static int play_out(struct tuner *tuner, const struct goita_policy *policy, struct fork *forks) {
    struct goita_scene *scene = &tuner->scene;
    uint64_t luck = grk_random_word(&tuner->random);
    int count = 0;
    while (is_in_play(scene)) {
        struct fork *fork = &forks[count];
        grk_goita_score_moves(policy, scene, &fork->choices, &fork->working);
        grk_goita_set_odds(&fork->choices, policy->sharpness);
        fork->made = grk_goita_pick_by_odds(&fork->choices, &luck);
        if (is_open_choice(&scene->position.table, &fork->choices)) {
            fork->scene = *scene;
            fork->luck = luck;
            count++;
        }
        grk_goita_scene_move(&rules, scene, fork->choices.moves[fork->made]);
    }
    return count;
}

static void play_deal(struct tuner *tuner, const struct goita_policy *policy, float curiosity) {
    struct goita_position *position = &tuner->scene.position;
    if (position->standing.status == GORAKU_STATUS_OVER) {
        grk_goita_start(&rules, position);
    }
    struct grk_standing before = position->standing;
    struct goita_deal deal;
    grk_goita_random_deal(&rules, &tuner->random, position->dealer, &deal);
    grk_goita_scene_deal(&rules, &tuner->scene, &deal);

    static struct fork forks[MAX_DEAL_MOVES + 1];
    int fork_count = play_out(tuner, policy, forks);
    for (int i = 0; i < fork_count; i++) {
        const struct goita_position *then = &forks[i].scene.position;
        struct goita_stakes stakes =
            grk_goita_stakes(&tuner->equities, &rules, then, grk_side_of(then->standing.to_move));
        learn_from(tuner, policy, &forks[i], &stakes, curiosity);
    }
    for (int side = 0; side < 2; side++) {
        int tens = (position->standing.scores[side] - before.scores[side]) / 10;
        if (tens > 0) {
            tuner->deals_won[side != grk_side_of(deal.dealer)][tens - 1]++;
        }
    }
}

/* Brings what the players use up to date with what has been learnt. */
static void publish(struct tuner *tuner, int grain) {
    learner_round(&tuner->learner, grain, &tuner->weights);
    double total = 0;
    for (int tens = 0; tens < MAX_DEAL_TENS; tens++) {
        total += tuner->deals_won[0][tens] + tuner->deals_won[1][tens];
    }
    /* Rounding the running sum makes the shares add up exactly. */
    double sum = 0;
    long given = 0;
    for (int i = 0; i < 2 * MAX_DEAL_TENS; i++) {
        double *won = &tuner->deals_won[i / MAX_DEAL_TENS][i % MAX_DEAL_TENS];
        sum += *won;
        long share = lround(65536 * sum / total) - given;
        tuner->weights.deal_odds[i / MAX_DEAL_TENS][i % MAX_DEAL_TENS] = (uint16_t)share;
        given += share;
        *won *= 0.99;
    }
    struct goita_position start;
    grk_goita_start(&rules, &start);
    grk_goita_tabulate(&tuner->weights, &rules, &start, &tuner->equities);
}

void tuner_start(struct tuner *tuner, uint64_t seed) {
    tuner->random.state = seed;
    learner_randomise(&tuner->learner, &tuner->random);
    tuner->deals_won[0][2] = tuner->deals_won[1][2] = 1;
    grk_goita_start(&rules, &tuner->scene.position);
    publish(tuner, 1);
}

void tuner_learn(struct tuner *tuner, const struct batch *batch) {
    struct goita_policy policy = {
        .network = {&tuner->weights, grk_processor_has_avx2()},
        .rules = &rules,
        .sharpness = sharpness_of(batch->temperature),
    };
    for (long deal = 0; deal < batch->deals; deal++) {
        play_deal(tuner, &policy, batch->curiosity);
    }
    learner_step(&tuner->learner, batch->rate);
    publish(tuner, batch->grain);
}
