/* Tunes Goita's policy by self-play from random weights, and prints lib/goita/ai/weights.c.
 *
 * Four copies of the policy play matches. At some of their choices the deal is also played out
 * after another move, with the same hands and the same luck, and the network is nudged towards
 * whichever move did more for the match. */
#include "network.h"

#include "goita/ai/equity.h"
#include "goita/rules/deal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { BATCH_DEALS = 512 };
/* Over the run the rate falls to nothing, and the temperature from the first to the last. */
static const float first_rate = 0.003F;
static const float first_temperature = 1.2F;
static const float last_temperature = 0.3F;

static const struct goita_rules rules = {
    .target = 150,
    .buried_king_counts = true,
    .last_king_allowed = true,
};

struct tuner {
    struct network network;
    struct goita_weights weights; /* the network rounded, as the library plays it */
    struct goita_equities equities;
    double deals_won[2][MAX_DEAL_TENS]; /* fading counts, laid out as deal_odds */
    struct goita_scene scene;
    struct grk_random random;
    float temperature; /* the points that a move must gain to be chosen twice as often */
};

/* A move that was made, and the one that is to be tried in its place. */
struct fork {
    struct goita_scene scene;
    int made, other;
    float merit_gap, weight;
    uint64_t luck;
};

static float random_fraction(struct tuner *tuner) {
    return (float)grk_random_below(&tuner->random, 1 << 24) / (1 << 24);
}

/* Forks where the policy is in doubt, and seldom where it is sure. Spoils `choices`. */
static bool choose_fork(struct tuner *tuner, struct goita_choices *choices, int made, uint64_t luck,
                        struct fork *fork) {
    uint32_t other_odds = choices->total_odds - choices->odds[made];
    float doubt = sqrtf((float)other_odds / (float)choices->total_odds);
    if (random_fraction(tuner) >= doubt) {
        return false;
    }
    choices->odds[made] = 0;
    choices->total_odds = other_odds;
    int other = grk_goita_pick_by_odds(choices, &tuner->random.state);
    *fork = (struct fork){
        .scene = tuner->scene,
        .made = choices->moves[made],
        .other = choices->moves[other],
        .merit_gap = (float)(choices->merits[made] - choices->merits[other]) / GRK_BIT,
        .weight = doubt,
        .luck = luck,
    };
    return true;
}

static void push_move(const struct fork *fork, int move, float amount, float slopes[TERMS]) {
    int terms[MAX_MOVE_TERMS];
    int count = grk_goita_terms_of(&fork->scene.position.table, move, terms);
    for (int i = 0; i < count; i++) {
        slopes[terms[i]] += amount;
    }
}

/* The policy gradient for one pair of moves, with a pull towards even odds that keeps both tried.
 * It is at rest when the gap in merit is the gap in points over the temperature. */
static void learn_from(struct tuner *tuner, const struct fork *fork) {
    const struct goita_position *position = &fork->scene.position;
    struct goita_scene other = fork->scene;
    grk_goita_scene_move(&rules, &other, fork->other);
    grk_goita_roll_out(&tuner->weights, &rules, &other, fork->luck);

    struct goita_stakes stakes = grk_goita_stakes(&tuner->equities, &rules, position,
                                                  grk_side_of(position->standing.to_move));
    int32_t gain = grk_goita_worth(&stakes, &tuner->scene.position) -
                   grk_goita_worth(&stakes, &other.position);
    float push =
        fork->weight * (((float)gain / POINT_WORTH) - (tuner->temperature * fork->merit_gap));

    float slopes[TERMS] = {0};
    push_move(fork, fork->made, push, slopes);
    push_move(fork, fork->other, -push, slopes);
    uint16_t features[MAX_ACTIVE_FEATURES];
    int count = grk_goita_features(&rules, position, &fork->scene.trail, features);
    network_add_gradient(&tuner->network, features, count, slopes);
}

static void play_deal(struct tuner *tuner) {
    struct goita_scene *scene = &tuner->scene;
    if (scene->position.standing.status == GORAKU_STATUS_OVER) {
        grk_goita_start(&rules, &scene->position);
    }
    struct grk_standing before = scene->position.standing;
    struct goita_deal deal;
    grk_goita_random_deal(&rules, &tuner->random, scene->position.dealer, &deal);
    grk_goita_scene_deal(&rules, scene, &deal);

    struct fork forks[MAX_DEAL_MOVES];
    int fork_count = 0;
    uint64_t luck = grk_random_word(&tuner->random);
    while (is_in_play(scene)) {
        struct goita_choices choices;
        grk_goita_weigh(&tuner->weights, &rules, scene, &choices);
        int made = grk_goita_pick_by_odds(&choices, &luck);
        fork_count += choose_fork(tuner, &choices, made, luck, &forks[fork_count]);
        grk_goita_scene_move(&rules, scene, choices.moves[made]);
    }
    for (int i = 0; i < fork_count; i++) {
        learn_from(tuner, &forks[i]);
    }
    for (int side = 0; side < 2; side++) {
        int tens = (scene->position.standing.scores[side] - before.scores[side]) / 10;
        if (tens > 0) {
            tuner->deals_won[side != grk_side_of(deal.dealer)][tens - 1]++;
        }
    }
}

/* Brings what the players use up to date with what has been learnt. */
static void publish(struct tuner *tuner) {
    network_round(&tuner->network, &tuner->weights);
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
        *won *= 0.999;
    }
    struct goita_position start;
    grk_goita_start(&rules, &start);
    grk_goita_tabulate(&tuner->weights, &rules, &start, &tuner->equities);
}

static void tune(struct tuner *tuner, long batches) {
    network_randomise(&tuner->network, &tuner->random);
    tuner->deals_won[0][2] = tuner->deals_won[1][2] = 1;
    grk_goita_start(&rules, &tuner->scene.position);
    publish(tuner);
    for (long batch = 0; batch < batches; batch++) {
        float done = (float)batch / (float)batches;
        tuner->temperature = first_temperature * powf(last_temperature / first_temperature, done);
        for (int deal = 0; deal < BATCH_DEALS; deal++) {
            play_deal(tuner);
        }
        network_step(&tuner->network, first_rate * (1 - done));
        publish(tuner);
    }
}

#define PRINT_LAYER(name)                                                                          \
    do {                                                                                           \
        printf("." #name " = {\n");                                                                \
        for (int row = 0; row < GRK_COUNT(weights->name); row++) {                                 \
            for (int i = 0; i < GRK_COUNT(weights->name[0]); i++) {                                \
                printf("%s%d", i == 0 ? "{" : ",", weights->name[row][i]);                         \
            }                                                                                      \
            printf("},\n");                                                                        \
        }                                                                                          \
        printf("},\n");                                                                            \
    } while (0)

static void print_weights(const struct goita_weights *weights, long batches, long seed) {
    printf("/* Made by `tune %ld %ld` (tests/tune). Do not edit. */\n", batches, seed);
    printf("#include \"goita/ai/policy.h\"\n\n/* clang-format off */\n");
    printf("const struct goita_weights grk_goita_weights = {\n");
    PRINT_LAYER(wide);
    PRINT_LAYER(narrow);
    PRINT_LAYER(terms);
    PRINT_LAYER(deal_odds);
    printf("};\n");
}

static bool read_count(const char *text, long *count) {
    char *end = NULL;
    *count = strtol(text, &end, 10);
    return end != text && *end == '\0' && *count >= 0;
}

int main(int argc, char **argv) {
    long batches = 0;
    long seed = 0;
    if (argc != 3 || !read_count(argv[1], &batches) || !read_count(argv[2], &seed)) {
        fprintf(stderr, "usage: tune BATCHES SEED > weights.c\nA batch is %d deals.\n",
                BATCH_DEALS);
        return 2;
    }
    static struct tuner tuner;
    tuner.random.state = (uint64_t)seed;
    tune(&tuner, batches);
    print_weights(&tuner.weights, batches, seed);
    return fflush(stdout) != 0 || ferror(stdout);
}
