/* Looks ahead on copies of a position: possible moves, perft and random playouts. */
#include "core/handles.h"

#include <string.h>

enum { MAX_PERFT_DEPTH = 100 };

int32_t goraku_view_possible_moves(const goraku_view *view, int32_t *moves, size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *history = &view->history;
    int32_t possible[GRK_MAX_MASKED_MOVES];
    int count = 0;
    for (int move = 0; mover_of(view) && move < GRK_MAX_MASKED_MOVES; move++) {
        union grk_position trial;
        memcpy(&trial, &history->position, history->track->position_size);
        possible[count] = move;
        count += history->track->apply(history->rules, &trial, move, NULL) == 0;
    }
    return grk_give_list(possible, count, moves, capacity);
}

static uint64_t perft(const struct grk_history *history, const union grk_position *position,
                      int depth) {
    if (depth == 0 || position->standing.status != GORAKU_STATUS_PLAYING) {
        return depth == 0;
    }
    int32_t moves[GORAKU_MAX_MOVES];
    int count = history->track->list(history->rules, position, moves);
    if (depth == 1) {
        return (uint64_t)count;
    }
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        union grk_position next;
        memcpy(&next, position, history->track->position_size);
        history->track->apply(history->rules, &next, moves[i], NULL);
        grk_make_any_predetermined(history, &next);
        total += perft(history, &next, depth - 1);
    }
    return total;
}

int32_t goraku_state_perft(const goraku_state *state, int32_t depth, uint64_t *count) {
    if (!state || !count || depth < 0 || depth > MAX_PERFT_DEPTH) {
        return GORAKU_ERROR_ARGUMENT;
    }
    *count = perft(&state->open.history, &state->open.history.position, depth);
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
