/* Times Goita's network alone, on the choices that come up when it plays itself.
 *
 *     network [QUESTIONS ROUNDS]
 */
#include "goita/ai/policy.h"
#include "goita/rules/deal.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_QUESTIONS = 2000, USUAL_ROUNDS = 200 };

/* What the network is given at one choice. */
struct question {
    uint16_t news[MAX_ACTIONS]; /* the actions since the seat's last choice */
    int news_count, move_count;
    struct goita_present present;
    uint8_t rows[GORAKU_MAX_MOVES];
};

/* Makes the policy's move. Returns whether the network had a say in it. */
static bool note_and_move(const struct goita_policy *policy, struct goita_scene *scene,
                          uint64_t *luck, struct question *question) {
    int seat = scene->position.standing.to_move;
    question->news_count = 0;
    for (int i = scene->actions_summed[seat]; i < scene->trail.action_count; i++) {
        question->news[question->news_count++] = feature_of_action(scene->trail.actions[i], seat);
    }
    struct goita_choices choices;
    struct goita_working working = {0};
    grk_goita_score_moves(policy, scene, &choices, &working);
    grk_goita_set_odds(&choices, policy->sharpness);
    question->present = working.present;
    question->move_count = choices.count;
    for (int i = 0; i < GORAKU_MAX_MOVES; i++) {
        question->rows[i] = working.rows[i];
    }
    bool is_open = is_open_choice(&scene->position.table, &choices);
    int move = choices.moves[grk_goita_pick_by_odds(&choices, luck)];
    grk_goita_scene_move(policy->rules, scene, move);
    return is_open;
}

static void collect(struct question *questions, int wanted) {
    static const struct goita_rules rules = {
        .target = 150, .buried_king_counts = true, .last_king_allowed = true};
    struct goita_policy policy = usual_policy(&rules);
    struct grk_random random = {.state = 1};
    uint64_t luck = 1;
    for (int count = 0; count < wanted;) {
        struct goita_deal deal;
        struct goita_scene scene;
        grk_goita_random_deal(&rules, &random, NO_DEALER, &deal);
        grk_goita_start(&rules, &scene.position);
        grk_goita_scene_deal(&rules, &scene, &deal);
        while (is_in_play(&scene) && count < wanted) {
            count += note_and_move(&policy, &scene, &luck, &questions[count]);
        }
    }
}

static void answer(const struct goita_network *network, const struct question *question) {
    static const int16_t nothing[WIDE] = {0};
    int16_t sums[WIDE];
    struct goita_levels levels;
    int32_t scores[GORAKU_MAX_MOVES];
    grk_goita_add_features(network, nothing, question->news, question->news_count, sums);
    grk_goita_add_features(network, sums, question->present.features, question->present.count,
                           levels.wide);
    grk_goita_score_rows(network, &levels, question->rows, question->move_count, scores);
}

int main(int argc, char **argv) {
    static struct question questions[MOST_QUESTIONS];
    long count = argc == 3 ? strtol(argv[1], NULL, 10) : MOST_QUESTIONS;
    long rounds = argc == 3 ? strtol(argv[2], NULL, 10) : USUAL_ROUNDS;
    if ((argc != 1 && argc != 3) || count < 1 || count > MOST_QUESTIONS || rounds < 1) {
        fprintf(stderr, "usage: network [QUESTIONS ROUNDS], with at most %d questions\n",
                MOST_QUESTIONS);
        return 2;
    }
    collect(questions, (int)count);
    for (int path = 0; path <= grk_processor_has_avx2(); path++) {
        struct goita_network network = {&grk_goita_weights, path == 1};
        clock_t start = clock();
        for (long round = 0; round < rounds; round++) {
            for (long i = 0; i < count; i++) {
                answer(&network, &questions[i]);
            }
        }
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        printf("%s: %.0f evaluations a second\n", network.has_avx2 ? "AVX2" : "baseline",
               (double)rounds * (double)count / seconds);
    }
    return 0;
}
