/* Rules objects, and moves as text. */
#include "api/games.h"
#include "core/handles.h"
#include "core/refuse.h"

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
    int code = grk_allocator_init(&hooks, allocator);
    code = code ? code : game->rules_new(settings->of, appendix, &hooks, &own, error);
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
    atomic_init(&made->users, 1);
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

static int find_game(const char *name, const struct grk_game **game, goraku_error *error) {
    struct grk_span span;
    if (!grk_span_of(name, &span)) {
        return GORAKU_ERROR_UNKNOWN_NAME;
    }
    int code = grk_scan_game(&span, GORAKU_ERROR_UNKNOWN_NAME, game, error);
    return code || span.at == span.end ? code : GORAKU_ERROR_UNKNOWN_NAME;
}

int32_t goraku_rules_new(const char *game, const char *options, const goraku_allocator *allocator,
                         goraku_rules **rules, goraku_error *error) {
    goraku_error fault = {0};
    const struct grk_game *found = NULL;
    int code = game && rules && is_usable_error(error) ? find_game(game, &found, &fault)
                                                       : GORAKU_ERROR_ARGUMENT;
    code = code ? code : grk_rules_new(found, options, NULL, allocator, rules, &fault);
    return grk_give_error(code, &fault, error);
}

goraku_rules *grk_rules_share(const goraku_rules *rules) {
    /* The count of users is the one thing in them that changes. */
    goraku_rules *shared = (goraku_rules *)rules;
    atomic_fetch_add_explicit(&shared->users, 1, memory_order_relaxed);
    return shared;
}

void goraku_rules_free(goraku_rules *rules) {
    if (rules && atomic_fetch_sub_explicit(&rules->users, 1, memory_order_acq_rel) == 1) {
        rules->game->rules_free(rules->own, &rules->hooks);
        grk_release(&rules->hooks, rules, sizeof *rules);
    }
}

const char *goraku_rules_game(const goraku_rules *rules) {
    return rules ? rules->game->name : NULL;
}

int32_t goraku_rules_seats(const goraku_rules *rules) {
    return rules ? rules->game->seats : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_rules_side(const goraku_rules *rules, int32_t seat) {
    return rules && is_seat(rules, seat) ? grk_side_of(seat - 1) + 1 : GORAKU_ERROR_ARGUMENT;
}

const char *goraku_rules_option(const goraku_rules *rules, const char *name) {
    int index = rules ? grk_find_option(rules->game, name) : -1;
    return index < 0 ? NULL : rules->option_values[index];
}

int32_t goraku_move_write(const goraku_rules *rules, int32_t seat, int32_t move, char *buffer,
                          size_t capacity) {
    if (!rules || !is_seat(rules, seat)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    int code = rules->game->write_move(rules->own, seat - 1, move, &writer);
    return code ? code : grk_writer_finish(&writer);
}

static int read_lone_move(const goraku_rules *rules, const char *text, int *seat,
                          goraku_error *error) {
    enum { MAX_MOVE_TEXT = 64 << 10 };
    struct grk_lines lines;
    struct grk_span line;
    int code = grk_lines_open(&lines, text, strlen(text), MAX_MOVE_TEXT, "a move", error);
    if (code) {
        return code;
    }
    if (!grk_next_line(&lines, &line)) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, NULL, "expected a move, found nothing");
    }
    int move = rules->game->read_move(rules->own, &line, seat, error);
    code = move < 0 ? move : grk_expect_end(&line, error);
    if (!code && grk_next_line(&lines, &line)) {
        code = grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, line, "one move only");
    }
    return code ? code : move;
}

int32_t goraku_move_read(const goraku_rules *rules, const char *text, int32_t *seat,
                         goraku_error *error) {
    goraku_error fault = {0};
    int named = -1;
    int move = rules && text && is_usable_error(error) ? read_lone_move(rules, text, &named, &fault)
                                                       : GORAKU_ERROR_ARGUMENT;
    grk_give_error(move < 0 ? move : 0, &fault, error);
    if (move >= 0 && seat) {
        *seat = named + 1;
    }
    return move;
}
