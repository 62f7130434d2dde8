#include "core/handles.h"

#include <string.h>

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

void goraku_rules_free(goraku_rules *rules) {
    if (rules && GRK_COUNT_USERS(&rules->users, -1) == 0) {
        rules->game->rules_free(rules->own, &rules->hooks);
        grk_release(&rules->hooks, rules, sizeof *rules);
    }
}

int32_t grk_give_legal_moves(const goraku_view *view, int32_t *moves, size_t capacity) {
    int32_t all[GORAKU_MAX_MOVES];
    return view ? grk_give_list(all, grk_history_list(&view->history, all), moves, capacity)
                : GORAKU_ERROR_ARGUMENT;
}
