/* Views: making and stepping them, and the getters that both games share. */
#include "api/view.h"
#include "core/events.h"
#include "core/projection.h"

#include <string.h>

static void take_rules(goraku_view *view, const goraku_rules *rules) {
    view->rules = grk_rules_share(rules);
    view->serial = GRK_COUNT_USERS(&view->rules->serials, 1);
}

int grk_view_new(const goraku_rules *rules, int viewer, const goraku_allocator *allocator,
                 goraku_view **view) {
    goraku_allocator hooks;
    int code = grk_allocator_init(&hooks, allocator);
    if (code) {
        return code;
    }
    goraku_view *made = grk_allocate(&hooks, sizeof *made);
    if (!made) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    take_rules(made, rules);
    made->followed = (struct grk_followed){0};
    made->headers = (struct grk_headers){0};
    grk_history_init(&made->history, &hooks, rules->game, rules->own, viewer);
    *view = made;
    return 0;
}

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

/* How many steps the view has from an earlier update, if neither has gone back since. */
static int steps_shared(const goraku_view *view, const goraku_view *truth) {
    const struct grk_followed *then = &view->followed;
    bool is_same_state = view->rules == truth->rules && then->state == (uintptr_t)truth &&
                         then->serial == truth->serial;
    return is_same_state && then->state_edition == truth->history.edition &&
                   then->own_edition == view->history.edition
               ? then->steps
               : 0;
}

static int project_history(goraku_view *view, const goraku_view *truth) {
    int code = grk_history_project(&view->history, &truth->history, steps_shared(view, truth));
    if (code == 0) {
        view->followed =
            (struct grk_followed){(uintptr_t)truth, truth->serial, truth->history.edition,
                                  view->history.edition, truth->history.steps};
    }
    return code;
}

static int copy_history(goraku_view *into, const goraku_view *from) {
    return grk_history_copy(&into->history, &from->history);
}

/* `fill` makes one history from the other, or changes nothing for lack of memory. */
static int take_after(goraku_view *into, const goraku_view *from, bool public_only,
                      int (*fill)(goraku_view *, const goraku_view *)) {
    /* The old headers stay where they are until nothing can fail, as callers may borrow them. */
    const goraku_allocator *hooks = &into->history.hooks;
    struct grk_block roomier = {0};
    size_t needed = from->headers.length > into->headers.text.capacity ? from->headers.length : 0;
    if (grk_block_reserve(&roomier, hooks, needed) || fill(into, from)) {
        grk_block_release(&roomier, hooks);
        return GORAKU_ERROR_NO_MEMORY;
    }
    if (needed) {
        grk_block_release(&into->headers.text, hooks);
        into->headers.text = roomier;
    }
    grk_headers_copy(&into->headers, &from->headers, public_only);
    if (into->rules != from->rules) {
        goraku_rules_free(into->rules);
        take_rules(into, from->rules);
    }
    return 0;
}

int grk_view_copy(goraku_view *into, const goraku_view *from) {
    return into == from ? 0 : take_after(into, from, false, copy_history);
}

int32_t goraku_view_update(goraku_view *view, const goraku_state *state) {
    int code = state ? check_own_view(view) : GORAKU_ERROR_ARGUMENT;
    if (!code && !is_viewer(state->open.rules, view->history.viewer + 1)) {
        code = GORAKU_ERROR_WRONG_GAME;
    }
    return code ? code : take_after(view, &state->open, true, project_history);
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

/* Whether a record could hold the key, which is one word there. */
static bool is_one_clean_word(const char *text, struct grk_span *word) {
    struct grk_span rest;
    struct grk_span clean;
    goraku_error ignored;
    if (!grk_span_of(text, &rest)) {
        return false;
    }
    struct grk_span whole = rest;
    return grk_scan_word(&rest, word) && rest.at == rest.end &&
           !grk_scan_free_text(&whole, &clean, &ignored);
}

int grk_view_set_header(goraku_view *view, const char *key, const char *value) {
    if (!key) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_span word;
    struct grk_span line;
    struct grk_span text;
    goraku_error ignored;
    if (!is_one_clean_word(key, &word) || !grk_is_header_key(word, view->rules->game->seats) ||
        (value && (!grk_span_of(value, &line) || grk_scan_free_text(&line, &text, &ignored)))) {
        return GORAKU_ERROR_SYNTAX;
    }
    return grk_headers_set(&view->headers, &view->history.hooks, word, value ? &text : NULL);
}

int32_t goraku_view_set_header(goraku_view *view, const char *key, const char *value) {
    int code = check_own_view(view);
    return code ? code : grk_view_set_header(view, key, value);
}

const char *goraku_view_header(const goraku_view *view, const char *key) {
    struct grk_span word;
    return view && key && grk_span_of(key, &word) ? grk_headers_find(&view->headers, word) : NULL;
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
