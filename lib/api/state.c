/* States: making, copying and stepping them. */
#include "core/handles.h"

int32_t goraku_state_new(const goraku_rules *rules, const goraku_allocator *allocator,
                         goraku_state **state) {
    goraku_view *open = NULL;
    int code = rules && state ? grk_view_new(rules, GRK_ALL_SEEING, allocator, &open)
                              : GORAKU_ERROR_ARGUMENT;
    if (!code) {
        *state = (goraku_state *)open;
    }
    return code;
}

void goraku_state_free(goraku_state *state) {
    goraku_view_free((goraku_view *)state);
}

int32_t goraku_state_copy(goraku_state *into, const goraku_state *from) {
    return into && from ? grk_view_copy(&into->open, &from->open) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_state_restart(goraku_state *state) {
    if (!state) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_history *history = &state->open.history;
    grk_history_reset(history, history->game, history->rules, GRK_ALL_SEEING);
    return 0;
}

int32_t goraku_state_reserve(goraku_state *state, int32_t steps) {
    return state && steps >= 0 ? grk_history_reserve(&state->open.history, steps, steps)
                               : GORAKU_ERROR_ARGUMENT;
}

const goraku_view *goraku_state_open_view(const goraku_state *state) {
    return open_view_of(state);
}

int32_t goraku_state_status(const goraku_state *state) {
    return status_of(open_view_of(state));
}

int32_t goraku_state_to_move(const goraku_state *state) {
    return mover_of(open_view_of(state));
}

/* A random player calls this and goraku_state_apply on every move, so each asks only what it must.
 */
int32_t goraku_state_legal_moves(const goraku_state *state, int32_t *moves, size_t capacity) {
    if (GRK_UNLIKELY(!state || !moves || capacity < GORAKU_MAX_MOVES || !mover_of(&state->open))) {
        return grk_give_legal_moves(open_view_of(state), moves, capacity);
    }
    const struct grk_history *history = &state->open.history;
    return history->track->list(history->rules, &history->position, moves);
}

static bool is_on_turn(const goraku_state *state, int32_t seat) {
    const struct grk_standing *standing = &state->open.history.position.standing;
    return standing->status == GORAKU_STATUS_PLAYING && seat == standing->to_move + 1;
}

static GRK_NOINLINE int32_t why_not_on_turn(const goraku_state *state, int32_t seat) {
    return state && is_seat(state->open.rules, seat)
               ? grk_check_turn(&state->open.history.position.standing, seat - 1)
               : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_state_apply(goraku_state *state, int32_t seat, int32_t move) {
    if (GRK_UNLIKELY(!state || !is_on_turn(state, seat))) {
        return why_not_on_turn(state, seat);
    }
    return grk_history_move(&state->open.history, seat - 1, move);
}

int32_t goraku_state_roll(goraku_state *state, goraku_rng *rng) {
    struct grk_random random;
    if (!state || grk_random_open(&random, rng)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_history *history = &state->open.history;
    int code = grk_check_chance(&history->position.standing);
    if (code) {
        return code;
    }
    struct grk_outcome outcome;
    history->game->roll(history->rules, &history->position, &random, &outcome);
    code = random.failed ? 0 : grk_history_resolve(history, &outcome);
    return code ? code : grk_random_close(&random, rng);
}

int32_t goraku_state_forfeit(goraku_state *state, int32_t side) {
    return state && is_side(side) ? grk_history_forfeit(&state->open.history, side - 1)
                                  : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_state_undo(goraku_state *state) {
    return state ? grk_history_undo(&state->open.history) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_state_redo(goraku_state *state) {
    return state ? grk_history_redo(&state->open.history) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_state_seek(goraku_state *state, int32_t step) {
    return state ? grk_history_seek(&state->open.history, step) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_state_mask_move(const goraku_state *state, int32_t move, int32_t viewer) {
    if (!state || !is_viewer(state->open.rules, viewer)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *history = &state->open.history;
    int code = grk_history_check_move(history, history->position.standing.to_move, move);
    return code ? code : grk_mask_move(history->game, &history->position, move, viewer - 1);
}

int32_t goraku_state_set_header(goraku_state *state, const char *key, const char *value) {
    return state ? grk_view_set_header(&state->open, key, value) : GORAKU_ERROR_ARGUMENT;
}
