#include "core/views.h"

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

int grk_view_follow(goraku_view *view, const goraku_view *truth) {
    return take_after(view, truth, true, project_history);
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
