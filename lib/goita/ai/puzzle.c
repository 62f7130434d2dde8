/* A puzzle is the best of those that turn up in thousands of deals, which the network plays. */
#include "goita/ai/puzzle.h"

#include "goita/ai/ai.h"
#include "goita/ai/prover.h"
#include "goita/ai/quick.h"
#include "goita/rules/deal.h"

/* Between two moves a guess is right too often. */
enum { FEWEST_PUZZLE_MOVES = 3 };
/* Of puzzles as they come, most with eight pieces are solved by passing. It is kept to one in so
 * many, so that it is no safe guess. */
enum { PUZZLES_PER_PASS = 5 };
/* `medium` varies, so a puzzle is hard only if it fails so many times running. */
enum { MISSES_OF_A_HARD_PUZZLE = 3 };
/* The search goes beyond the fewest deals only while it has no hard puzzle. */
enum { FEWEST_PUZZLE_DEALS = 2500, MOST_PUZZLE_DEALS = 10000 };

struct puzzle {
    struct goita_deal masked;
    struct goita_view view;
    int misses;    /* by `medium` */
    uint64_t rank; /* of its kind of answer */
};

struct puzzle_search {
    const struct goita_rules *rules;
    struct grk_random random;
    int held;
    bool by_passing;
    uint64_t ranking_seed;
    struct puzzle best; /* its misses are -1 until one is found */
};

/* The one move that is sure of the most, if another is sure of nothing; or else -1. */
static int answer_of(const struct goita_rules *rules, const struct goita_view *view,
                     bool by_passing) {
    int32_t moves[GORAKU_MAX_MOVES];
    int count = grk_goita_list(rules, &view->position, moves);
    int most = count >= FEWEST_PUZZLE_MOVES ? grk_goita_sure_points(rules, view, 0) : 0;
    if (most == 0 || (grk_goita_sure_points_after(rules, view, PASS, most) > 0) != by_passing) {
        return -1;
    }
    int answer = -1;
    bool can_go_wrong = false;
    for (int i = 0; i < count; i++) {
        int points = grk_goita_sure_points_after(rules, view, moves[i], can_go_wrong ? most : 0);
        if (points == most && answer >= 0) {
            return -1;
        }
        answer = points == most ? moves[i] : answer;
        can_go_wrong |= points == 0;
    }
    return can_go_wrong ? answer : -1;
}

static int move_of_medium(struct puzzle_search *search, const struct goita_view *view) {
    struct grk_task task = {.rules = search->rules};
    struct goita_choices choices;
    memcpy(&task.seen, view, sizeof *view);
    task.move_count = grk_goita_list(search->rules, &view->position, task.moves);
    grk_start_task(&task, &grk_goita_medium, &choices, 0, grk_random_word(&search->random));
    return grk_goita_medium.move(&choices, &task);
}

/* The harder puzzle is better. Between equals the kind of answer decides, which is its attack and
 * whether it leads. Each search ranks the kinds at random, so that a rare kind has the chance of a
 * common one: as they come, most hard puzzles of four pieces have the same answer. */
static void keep_if_best(struct puzzle_search *search, struct puzzle *puzzle, int answer) {
    puzzle->misses = 0;
    while (puzzle->misses < MISSES_OF_A_HARD_PUZZLE &&
           move_of_medium(search, &puzzle->view) != answer) {
        puzzle->misses++;
    }
    int kind = (2 * attack_of(answer)) + is_leading(&puzzle->view.position.table);
    puzzle->rank = grk_mix(search->ranking_seed + (uint64_t)kind);
    if (puzzle->misses == search->best.misses ? puzzle->rank > search->best.rank
                                              : puzzle->misses > search->best.misses) {
        search->best = *puzzle;
    }
}

/* Plays a deal for as long as it can give a puzzle. */
static void search_a_deal(struct puzzle_search *search) {
    const struct goita_rules *rules = search->rules;
    struct goita_policy policy = usual_policy(rules);
    struct goita_deal deal = {0};
    struct goita_scene scene;
    grk_goita_random_deal(rules, &search->random, NO_DEALER, &deal);
    grk_goita_start(rules, &scene.position);
    grk_goita_scene_deal(rules, &scene, &deal);
    struct puzzle puzzle = {.masked = grk_goita_mask_deal(&deal, PUZZLE_SEAT)};
    grk_goita_view_start(rules, PUZZLE_SEAT, &puzzle.view);
    grk_goita_view_deal(rules, &puzzle.view, &puzzle.masked, NULL);

    const struct goita_position *position = &scene.position;
    while (is_in_play(&scene) && position->table.held[PUZZLE_SEAT] >= search->held) {
        if (position->standing.to_move == PUZZLE_SEAT &&
            position->table.held[PUZZLE_SEAT] == search->held) {
            int answer = answer_of(rules, &puzzle.view, search->by_passing);
            if (answer >= 0) {
                keep_if_best(search, &puzzle, answer);
            }
        }
        struct goita_choices choices;
        grk_goita_weigh(&policy, &scene, &choices);
        int move = choices.moves[choices.best];
        int masked = grk_goita_mask_move(position, move, PUZZLE_SEAT);
        grk_goita_view_apply(rules, &puzzle.view, masked, NULL);
        grk_goita_scene_move(rules, &scene, move);
    }
}

static bool is_enough(const struct puzzle *best, int deals) {
    bool is_hard = best->misses == MISSES_OF_A_HARD_PUZZLE;
    return best->misses >= 0 && deals >= (is_hard ? FEWEST_PUZZLE_DEALS : MOST_PUZZLE_DEALS);
}

int grk_goita_make_puzzle(int level, uint64_t seed, struct grk_history *view) {
    struct puzzle_search search = {.rules = view->rules,
                                   .random = {.state = grk_hash_word(seed, (uint64_t)level)},
                                   .held = 2 + (2 * level),
                                   .best = {.misses = -1}};
    search.by_passing = grk_random_below(&search.random, PUZZLES_PER_PASS) == 0;
    search.ranking_seed = grk_random_word(&search.random);
    for (int deals = 0; !is_enough(&search.best, deals); deals++) {
        search_a_deal(&search);
    }
    struct grk_outcome outcome = grk_goita_outcome_of(&search.best.masked);
    int code = grk_history_resolve(view, &outcome);
    for (int i = 0; code == 0 && i < search.best.view.move_count; i++) {
        code = grk_history_move(view, view->position.standing.to_move, search.best.view.moves[i]);
    }
    return code;
}
