/* The public calls that make and step views, and the getters that both games share. */
#include "core/handles.h"
#include "core/history.h"

#include <string.h>

int32_t goraku_view_new(const goraku_rules *rules, int32_t viewer,
                        const goraku_allocator *allocator, goraku_view **view) {
    return rules && view && is_viewer(rules, viewer)
               ? grk_view_new(rules, viewer - 1, allocator, view)
               : GORAKU_ERROR_ARGUMENT;
}

void goraku_view_free(goraku_view *view) {
    if (view) {
        grk_block_release(&view->headers.text, &view->history.hooks);
        grk_history_release(&view->history);
        goraku_rules_free(view->rules);
        grk_release(&view->history.hooks, view, sizeof *view);
    }
}

int32_t goraku_view_update(goraku_view *view, const goraku_state *state) {
    int code = state ? check_own_view(view) : GORAKU_ERROR_ARGUMENT;
    if (!code && !is_viewer(state->open.rules, view->history.viewer + 1)) {
        code = GORAKU_ERROR_WRONG_GAME;
    }
    return code ? code : grk_view_follow(view, &state->open);
}

int32_t goraku_view_copy(goraku_view *into, const goraku_view *from) {
    int code = check_own_view(into) == 0 ? check_own_view(from) : check_own_view(into);
    return code ? code : grk_view_copy(into, from);
}

int32_t goraku_view_apply(goraku_view *view, int32_t seat, int32_t move) {
    int code = view && is_seat(view->rules, seat) ? check_own_view(view) : GORAKU_ERROR_ARGUMENT;
    return code ? code : grk_history_move(&view->history, seat - 1, move);
}

int32_t goraku_view_forfeit(goraku_view *view, int32_t side) {
    int code = is_side(side) ? check_own_view(view) : GORAKU_ERROR_ARGUMENT;
    return code ? code : grk_history_forfeit(&view->history, side - 1);
}

int32_t goraku_view_undo(goraku_view *view) {
    int code = check_own_view(view);
    return code ? code : grk_history_undo(&view->history);
}

int32_t goraku_view_seek(goraku_view *view, int32_t step) {
    int code = check_own_view(view);
    return code ? code : grk_history_seek(&view->history, step);
}

const goraku_rules *goraku_view_rules(const goraku_view *view) {
    return view ? view->rules : NULL;
}

int32_t goraku_view_viewer(const goraku_view *view) {
    return view ? view->history.viewer + 1 : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_view_status(const goraku_view *view) {
    return status_of(view);
}

int32_t goraku_view_to_move(const goraku_view *view) {
    return mover_of(view);
}

int32_t goraku_view_steps(const goraku_view *view) {
    return view ? view->history.steps : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_view_last_step(const goraku_view *view) {
    return view ? view->history.steps_kept : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_view_score(const goraku_view *view, int32_t side) {
    return view && is_side(side) ? view->history.position.standing.scores[side - 1]
                                 : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_view_legal_moves(const goraku_view *view, int32_t *moves, size_t capacity) {
    return legal_moves_of(view, moves, capacity);
}

int32_t goraku_view_legal_mask(const goraku_view *view, uint8_t *mask, size_t capacity) {
    if (!view || (!mask && capacity > 0)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (mask && capacity < GORAKU_MAX_MOVES) {
        return GORAKU_ERROR_BUFFER_TOO_SMALL;
    }
    if (mask) {
        int32_t moves[GORAKU_MAX_MOVES];
        memset(mask, 0, GORAKU_MAX_MOVES);
        for (int i = grk_history_list(&view->history, moves) - 1; i >= 0; i--) {
            mask[moves[i]] = 1;
        }
    }
    return GORAKU_MAX_MOVES;
}

static int check_over(const goraku_view *view) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return status_of(view) == GORAKU_STATUS_OVER ? 0 : GORAKU_ERROR_NOT_OVER;
}

int32_t goraku_view_winner(const goraku_view *view) {
    int code = check_over(view);
    return code ? code : view->history.position.standing.winner + 1;
}

int32_t goraku_view_end_reason(const goraku_view *view) {
    int code = check_over(view);
    return code ? code : view->history.position.standing.reason;
}

int32_t goraku_view_hash(const goraku_view *view, uint64_t *hash) {
    if (!view || !hash) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *history = &view->history;
    const struct grk_standing *standing = &history->position.standing;
    const uint8_t facts[] = {(uint8_t)history->viewer, standing->status, (uint8_t)mover_of(view),
                             (uint8_t)standing->winner, (uint8_t)standing->reason};
    uint64_t sum = history->track->hash(&history->position);
    sum = grk_hash_word(sum, (uint32_t)standing->scores[0]);
    sum = grk_hash_word(sum, (uint32_t)standing->scores[1]);
    *hash = grk_hash_bytes(sum, facts, GRK_COUNT(facts));
    return 0;
}

int32_t goraku_view_set_header(goraku_view *view, const char *key, const char *value) {
    int code = check_own_view(view);
    return code ? code : grk_view_set_header(view, key, value);
}

const char *goraku_view_header(const goraku_view *view, const char *key) {
    struct grk_substring word;
    return view && key && grk_substring_of(key, &word) ? grk_headers_find(&view->headers, word)
                                                       : NULL;
}

const char *goraku_view_header_key(const goraku_view *view, int32_t index) {
    if (!view || index < 0 || index >= view->headers.count) {
        return NULL;
    }
    const char *key = NULL;
    for (; index >= 0; index--) {
        key = grk_headers_next(&view->headers, key);
    }
    return key;
}

int32_t goraku_view_events(const goraku_view *view, int32_t since, goraku_event *events,
                           size_t capacity) {
    if (!view || since < 0 || since > view->history.steps ||
        (capacity > 0 && (!events || !GRK_HAS(events, to_move)))) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_struct_list list = grk_struct_list_of(events, capacity);
    grk_collect_events(&view->history, since, &list);
    return grk_struct_list_finish(&list);
}
