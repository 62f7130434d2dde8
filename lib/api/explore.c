/* Looks ahead on copies of a position: possible moves, perft and random playouts. */
#include "core/handles.h"

#include <string.h>

enum { MAX_PERFT_DEPTH = 100 };

int32_t goraku_view_check_move(const goraku_view *view, int32_t seat, int32_t move) {
    return view && is_seat(view->rules, seat)
               ? grk_history_check_move(&view->history, seat - 1, move)
               : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_view_possible_moves(const goraku_view *view, int32_t *moves, size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *history = &view->history;
    int32_t possible[GRK_MAX_MASKED_MOVES];
    int count = 0;
    for (int move = 0; mover_of(view) && move < GRK_MAX_MASKED_MOVES; move++) {
        possible[count] = move;
        count += grk_history_check_move(history, mover_of(view) - 1, move) == 0;
    }
    return grk_give_list(possible, count, moves, capacity);
}

/* A position for every depth would not fit a small stack. Only the last few are kept, and a walk
 * that backs up further plays its line again from the start. */
enum { KEPT_POSITIONS = 16 };

struct perft_walk {
    const struct grk_history *history;
    union grk_position kept[KEPT_POSITIONS];
    int kept_depths[KEPT_POSITIONS];
    uint8_t line[MAX_PERFT_DEPTH];
};

static const union grk_position *position_at(struct perft_walk *walk, int depth) {
    return depth == 0 ? &walk->history->position : &walk->kept[depth % KEPT_POSITIONS];
}

static void follow_line(struct perft_walk *walk, int depth) {
    const struct grk_history *history = walk->history;
    union grk_position *next = &walk->kept[(depth + 1) % KEPT_POSITIONS];
    memcpy(next, position_at(walk, depth), history->track->position_size);
    history->track->apply(history->rules, next, walk->line[depth], NULL);
    grk_make_any_predetermined(history, next);
    walk->kept_depths[(depth + 1) % KEPT_POSITIONS] = depth + 1;
}

/* Out of line, so that its wide array is not on the stack at every depth. `moves` is optional. */
static GRK_NOINLINE int list_as_bytes(const struct grk_history *history,
                                      const union grk_position *position, uint8_t *moves) {
    int32_t listed[GORAKU_MAX_MOVES];
    int count = history->track->list(history->rules, position, listed);
    for (int i = 0; moves && i < count; i++) {
        moves[i] = (uint8_t)listed[i];
    }
    return count;
}

static uint64_t perft(struct perft_walk *walk, int depth, int end) {
    const union grk_position *position = position_at(walk, depth);
    if (depth == end || position->standing.status != GORAKU_STATUS_PLAYING) {
        return depth == end;
    }
    if (depth + 1 == end) {
        return (uint64_t)list_as_bytes(walk->history, position, NULL);
    }
    uint8_t moves[GORAKU_MAX_MOVES];
    int count = list_as_bytes(walk->history, position, moves);
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        bool is_kept = depth == 0 || walk->kept_depths[depth % KEPT_POSITIONS] == depth;
        walk->line[depth] = moves[i];
        for (int step = is_kept ? depth : 0; step <= depth; step++) {
            follow_line(walk, step);
        }
        total += perft(walk, depth + 1, end);
    }
    return total;
}

int32_t goraku_state_perft(const goraku_state *state, int32_t depth, uint64_t *count) {
    if (!state || !count || depth < 0 || depth > MAX_PERFT_DEPTH) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct perft_walk walk;
    walk.history = &state->open.history;
    *count = perft(&walk, 0, depth);
    return 0;
}

int32_t goraku_state_playouts(const goraku_state *state, int32_t span, uint64_t count,
                              goraku_rng *rng, goraku_totals *totals) {
    struct grk_random random;
    if (!state || (span != GORAKU_SPAN_DEAL && span != GORAKU_SPAN_GAME) || !totals ||
        !GRK_HAS(totals, points) || grk_random_open(&random, rng)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *history = &state->open.history;
    if (history->position.standing.status == GORAKU_STATUS_OVER) {
        return GORAKU_ERROR_GAME_OVER;
    }
    goraku_totals sums = {.size = sizeof sums};
    history->game->playouts(history->rules, &history->position, span, count, &random, &sums);
    int code = grk_random_close(&random, rng);
    if (!code) {
        grk_give_struct(totals, &sums);
    }
    return code;
}
