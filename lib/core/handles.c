#include "core/handles.h"

#include "core/history.h"

#include <string.h>

/* ---- Rules ---- */

static void keep_option_values(goraku_rules *rules, const struct grk_settings *settings,
                               bool has_appendix) {
    for (int i = 0; i < rules->game->option_count; i++) {
        const struct grk_option *option = &rules->game->options[i];
        struct grk_writer writer = {.buffer = rules->option_values[i],
                                    .capacity = sizeof rules->option_values[i]};
        if (!has_appendix || strcmp(option->name, rules->game->appendix_option) != 0) {
            grk_write_setting(option, &settings->of[i], &writer);
        }
        grk_writer_finish(&writer);
    }
}

int grk_rules_of_settings(const struct grk_settings *settings, const struct grk_lines *appendix,
                          const goraku_allocator *allocator, goraku_rules **rules,
                          goraku_error *error) {
    const struct grk_game *game = settings->game;
    goraku_allocator hooks;
    void *own = NULL;
    if (grk_allocator_init(&hooks, allocator)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int code = game->rules_new(settings->of, appendix, &hooks, &own, error);
    if (code) {
        return code;
    }
    goraku_rules *made = grk_allocate(&hooks, sizeof *made);
    if (!made) {
        game->rules_free(own, &hooks);
        return GORAKU_ERROR_NO_MEMORY;
    }
    made->game = game;
    made->own = own;
    made->hooks = hooks;
    made->users = 1;
    made->serials = 0;
    keep_option_values(made, settings, appendix != NULL);
    *rules = made;
    return 0;
}

int grk_rules_new(const struct grk_game *game, const char *options,
                  const struct grk_lines *appendix, const goraku_allocator *allocator,
                  goraku_rules **rules, goraku_error *error) {
    struct grk_settings settings;
    grk_settings_init(&settings, game);
    int code = grk_settings_override(&settings, options, false, error);
    return code ? code : grk_rules_of_settings(&settings, appendix, allocator, rules, error);
}

goraku_rules *grk_rules_share(const goraku_rules *rules) {
    /* Their two counts are all that changes in them. */
    goraku_rules *shared = (goraku_rules *)rules;
    GRK_COUNT_USERS(&shared->users, 1);
    return shared;
}

void grk_rules_release(goraku_rules *rules) {
    if (rules && GRK_COUNT_USERS(&rules->users, -1) == 0) {
        rules->game->rules_free(rules->own, &rules->hooks);
        grk_release(&rules->hooks, rules, sizeof *rules);
    }
}

/* ---- Views, and states as views that see all ---- */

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
        grk_rules_release(into->rules);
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
static bool is_one_clean_word(const char *text, struct grk_substring *word) {
    struct grk_substring rest;
    struct grk_substring clean;
    goraku_error ignored;
    if (!grk_substring_of(text, &rest)) {
        return false;
    }
    struct grk_substring whole = rest;
    return grk_scan_word(&rest, word) && rest.at == rest.end &&
           !grk_scan_free_text(&whole, &clean, &ignored);
}

int grk_view_set_header(goraku_view *view, const char *key, const char *value) {
    if (!key) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_substring word;
    struct grk_substring line;
    struct grk_substring text;
    goraku_error ignored;
    if (!is_one_clean_word(key, &word) || !grk_is_header_key(word, view->rules->game->seats) ||
        (value &&
         (!grk_substring_of(value, &line) || grk_scan_free_text(&line, &text, &ignored)))) {
        return GORAKU_ERROR_SYNTAX;
    }
    return grk_headers_set(&view->headers, &view->history.hooks, word, value ? &text : NULL);
}

int32_t grk_give_legal_moves(const goraku_view *view, int32_t *moves, size_t capacity) {
    int32_t all[GORAKU_MAX_MOVES];
    return view ? grk_give_list(all, grk_history_list(&view->history, all), moves, capacity)
                : GORAKU_ERROR_ARGUMENT;
}

int grk_sample_into(const goraku_view *view, grk_sample_maker *make, const void *context,
                    goraku_rng *rng, goraku_state *into) {
    struct grk_random random;
    if (!into || grk_random_open(&random, rng) < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *seen = &view->history;
    if (seen->viewer == GRK_ALL_SEEING) {
        return GORAKU_ERROR_OPEN_VIEW;
    }

    /* Built aside, on the view's rules and headers, so that a failure changes nothing. */
    goraku_view sample = {.rules = view->rules, .headers = view->headers};
    goraku_rng advanced = *rng;
    grk_history_init(&sample.history, &into->open.history.hooks, seen->game, seen->rules,
                     GRK_ALL_SEEING);
    int code = make(context, seen, &random, &sample.history);
    if (code == 0) {
        code = grk_random_close(&random, &advanced);
    }
    if (code == 0) {
        code = grk_view_copy(&into->open, &sample);
    }
    if (code == 0) {
        *rng = advanced;
    }
    grk_history_release(&sample.history);
    return code;
}

/* ---- Records ---- */

/* Defaults are left out, so that an older reader can open what a newer one wrote. */
static void write_options(const goraku_rules *rules, struct grk_writer *writer) {
    const struct grk_game *game = rules->game;
    for (int i = 0; i < game->option_count; i++) {
        const struct grk_option *option = &game->options[i];
        const char *value = rules->option_values[i];
        bool always = game->takes_appendix && strcmp(option->name, game->appendix_option) == 0;
        if (*value && (always || strcmp(value, option->choices[0]) != 0)) {
            grk_writef(writer, "%s = %s\n", option->name, value);
        }
    }
}

void grk_write_record_head(const goraku_view *view, bool public_only, struct grk_writer *writer) {
    grk_writef(writer, "goraku 1 %s\n", view->rules->game->name);
    if (view->history.viewer != GRK_ALL_SEEING) {
        grk_writef(writer, "viewer = %d\n", view->history.viewer + 1);
    }
    write_options(view->rules, writer);
    for (const char *key = NULL; (key = grk_headers_next(&view->headers, key));) {
        const char *value = grk_header_value(key);
        if (!public_only || grk_header_is_public(key)) {
            grk_writef(writer, "%s =%s%s\n", key, *value ? " " : "", value);
        }
    }
}

void grk_write_record_tail(const goraku_view *view, struct grk_writer *writer) {
    const struct grk_standing *standing = &view->history.position.standing;
    const struct grk_game *game = view->rules->game;
    if (standing->reason == GORAKU_REASON_FORFEIT) {
        grk_writef(writer, "forfeit %d\n", (standing->winner ^ 1) + 1);
    }
    const char *appendix = game->takes_appendix ? game->appendix(view->rules->own) : NULL;
    if (appendix) {
        grk_write(writer, appendix);
    }
}
