#include "goita/ai/puzzle.h"

#include "goita/ai/bots.h"
#include "goita/ai/prover.h"
#include "goita/ai/quick.h"
#include "goita/rules/deal.h"

/* Between two moves a guess is right too often. */
enum { FEWEST_PUZZLE_MOVES = 3 };
/* For so many deals it looks for a puzzle that `medium` gets wrong, and then any will do. */
enum { PUZZLE_DEALS = 8000 };
/* Of puzzles as they come, most with eight pieces are solved by passing. It is kept to one in so
 * many, so that it is no safe guess. */
enum { PUZZLES_PER_PASS = 5 };

struct puzzle_kind {
    int held;
    bool by_passing;
};

struct puzzle {
    struct goita_deal masked;
    struct goita_view view;
    int answer;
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
        int points = grk_goita_sure_points_after(rules, view, moves[i], 0);
        if (points == most && answer >= 0) {
            return -1;
        }
        answer = points == most ? moves[i] : answer;
        can_go_wrong |= points == 0;
    }
    return can_go_wrong ? answer : -1;
}

/* Plays a deal until it gives a puzzle of this kind, or no longer can. */
static bool find_in_a_deal(const struct goita_rules *rules, struct puzzle_kind kind,
                           struct grk_random *random, struct puzzle *puzzle) {
    struct goita_policy policy = usual_policy(rules);
    struct goita_deal deal = {0};
    struct goita_scene scene;
    grk_goita_random_deal(rules, random, NO_DEALER, &deal);
    grk_goita_start(rules, &scene.position);
    grk_goita_scene_deal(rules, &scene, &deal);
    puzzle->masked = grk_goita_mask_deal(&deal, PUZZLE_SEAT);
    grk_goita_view_start(rules, PUZZLE_SEAT, &puzzle->view);
    grk_goita_view_deal(rules, &puzzle->view, &puzzle->masked, NULL);

    const struct goita_position *position = &scene.position;
    while (is_in_play(&scene) && position->table.held[PUZZLE_SEAT] >= kind.held) {
        if (position->standing.to_move == PUZZLE_SEAT &&
            position->table.held[PUZZLE_SEAT] == kind.held) {
            puzzle->answer = answer_of(rules, &puzzle->view, kind.by_passing);
            if (puzzle->answer >= 0) {
                return true;
            }
        }
        struct goita_choices choices;
        grk_goita_weigh(&policy, &scene, &choices);
        int move = choices.moves[choices.best];
        int masked = grk_goita_mask_move(position, move, PUZZLE_SEAT);
        grk_goita_view_apply(rules, &puzzle->view, masked, NULL);
        grk_goita_scene_move(rules, &scene, move);
    }
    return false;
}

static bool medium_solves(const struct goita_rules *rules, const struct puzzle *puzzle,
                          struct grk_random *random) {
    struct grk_task task = {.rules = rules};
    struct goita_choices choices;
    memcpy(&task.seen, &puzzle->view, sizeof puzzle->view);
    task.move_count = grk_goita_list(rules, &puzzle->view.position, task.moves);
    grk_start_task(&task, &grk_goita_medium, &choices, 0, grk_random_word(random));
    return grk_goita_medium.move(&choices, &task) == puzzle->answer;
}

int grk_goita_make_puzzle(int level, uint64_t seed, struct grk_history *view) {
    struct grk_random random = {.state = grk_hash_word(seed, (uint64_t)level)};
    struct puzzle_kind kind = {2 + (2 * level), grk_random_below(&random, PUZZLES_PER_PASS) == 0};
    struct puzzle puzzle = {.answer = -1};
    bool is_hard = false;
    for (int deals = 0; !is_hard && (deals < PUZZLE_DEALS || puzzle.answer < 0); deals++) {
        struct puzzle found;
        if (find_in_a_deal(view->rules, kind, &random, &found)) {
            puzzle = found;
            is_hard = !medium_solves(view->rules, &puzzle, &random);
        }
    }
    struct grk_outcome outcome = grk_goita_outcome_of(&puzzle.masked);
    int code = grk_history_resolve(view, &outcome);
    for (int i = 0; code == 0 && i < puzzle.view.move_count; i++) {
        code = grk_history_move(view, view->position.standing.to_move, puzzle.view.moves[i]);
    }
    return code;
}
