/* Goita's own calls of search.h: sure wins, puzzles and beliefs. */
#include "core/bot.h"
#include "core/handles.h"
#include "goita/ai/belief.h"
#include "goita/ai/prover.h"
#include "goita/ai/puzzle.h"
#include "goita/game.h"

#include <goraku/search.h>

static const struct goita_view *goita_view_in(const goraku_view *view) {
    return (const struct goita_view *)&view->history.position;
}

static int check_own_goita_view(const goraku_view *view) {
    int code = check_view(view, &grk_goita_game);
    return code < 0 ? code : check_own_view(view);
}

/* ---- Sure wins ---- */

int32_t goraku_goita_sure_points(const goraku_view *view, int32_t move) {
    int code = check_own_goita_view(view);
    if (code < 0 || view->history.viewer == GRK_SPECTATOR) {
        return code < 0 ? code : GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_standing *standing = &view->history.position.standing;
    code = grk_check_turn(standing, standing->to_move);
    return code < 0 ? code
                    : grk_goita_sure_points_after(view->rules->own, goita_view_in(view), move, 0);
}

int32_t goraku_goita_puzzle(const goraku_rules *rules, int32_t level, uint64_t seed,
                            const goraku_allocator *allocator, goraku_view **view) {
    if (!view || level < 1 || level > PUZZLE_LEVELS) {
        return GORAKU_ERROR_ARGUMENT;
    }
    goraku_view *made = NULL;
    int code = check_rules(rules, &grk_goita_game);
    code = code < 0 ? code : goraku_view_new(rules, PUZZLE_SEAT + 1, allocator, &made);
    code = code < 0 ? code : grk_goita_make_puzzle(level, seed, &made->history);
    if (code < 0) {
        goraku_view_free(made);
        return code;
    }
    *view = made;
    return 0;
}

/* ---- Beliefs ---- */

struct goraku_goita_belief {
    goraku_view *view; /* a copy */
    goraku_allocator hooks;
    struct goita_belief own;
};

int32_t goraku_goita_belief_new(const goraku_view *view, const goraku_allocator *allocator,
                                goraku_goita_belief **belief) {
    goraku_allocator hooks;
    if (!belief || grk_allocator_init(&hooks, allocator) < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int code = check_own_goita_view(view);
    if (code < 0) {
        return code;
    }
    if (is_table_empty(&goita_view_in(view)->position)) {
        return GORAKU_ERROR_NOT_DEALT;
    }
    goraku_goita_belief *made = grk_allocate(&hooks, sizeof *made);
    if (!made) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    made->view = NULL;
    made->hooks = hooks;
    code = goraku_view_new(view->rules, GORAKU_SPECTATOR, allocator, &made->view);
    code = code < 0 ? code : grk_view_copy(made->view, view);
    if (code < 0) {
        goraku_goita_belief_free(made);
        return code;
    }
    grk_goita_believe(&made->own, &made->view->history);
    *belief = made;
    return 0;
}

void goraku_goita_belief_free(goraku_goita_belief *belief) {
    if (belief) {
        goraku_view_free(belief->view);
        grk_release(&belief->hooks, belief, sizeof *belief);
    }
}

static bool is_question(const goraku_goita_belief *belief, int32_t seat, int32_t piece) {
    return belief && is_seat(belief->view->rules, seat) && piece >= GORAKU_GOITA_PAWN &&
           piece <= GORAKU_GOITA_KING;
}

/* Rounds to the nearest, but never from doubt to certainty. */
static int32_t value_of_chance(uint32_t chance) {
    int32_t value =
        (int32_t)((((uint64_t)chance * GRK_FULL_VALUE) + (GRK_CERTAIN / 2)) / GRK_CERTAIN);
    return chance == 0 || chance == GRK_CERTAIN ? value : grk_unproved(value);
}

int32_t goraku_goita_belief_holds(const goraku_goita_belief *belief, int32_t seat, int32_t piece,
                                  int32_t count) {
    if (!is_question(belief, seat, piece) || count < 0 || count > HAND_SIZE) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return value_of_chance(belief->own.chances[seat - 1].holds[piece_of_digit(piece)][count]);
}

int32_t goraku_goita_belief_played(const goraku_goita_belief *belief, int32_t seat, int32_t index,
                                   int32_t piece) {
    if (!is_question(belief, seat, piece)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct goita_position *position = &goita_view_in(belief->view)->position;
    if (index < 0 || index >= played_count(position, seat - 1)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int seen = played_piece(position, seat - 1, index);
    if (seen != UNKNOWN_PIECE) {
        return seen == piece_of_digit(piece) ? GRK_FULL_VALUE : 0;
    }
    int hidden_before = 0;
    for (int before = 0; before < index; before++) {
        hidden_before += played_piece(position, seat - 1, before) == UNKNOWN_PIECE;
    }
    return value_of_chance(
        belief->own.chances[seat - 1].buried[hidden_before][piece_of_digit(piece)]);
}

static int sample_by_belief(const void *belief, const struct grk_history *view,
                            struct grk_random *random, struct grk_history *truth) {
    struct goita_guess guesses[GOITA_SEATS];
    grk_goita_belief_guess(belief, random, guesses);
    return grk_goita_sample_ending(view, guesses, random, truth);
}

int32_t goraku_goita_belief_sample(const goraku_goita_belief *belief, goraku_rng *rng,
                                   goraku_state *into) {
    return belief ? grk_sample_into(belief->view, sample_by_belief, &belief->own, rng, into)
                  : GORAKU_ERROR_ARGUMENT;
}
