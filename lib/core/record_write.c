#include "core/record_write.h"

#include <string.h>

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

int32_t goraku_view_write(const goraku_view *view, char *buffer, size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_write_record_head(view, false, &writer);
    view->rules->game->write_lines(&view->history, &writer);
    grk_write_record_tail(view, &writer);
    return grk_writer_finish(&writer);
}

int32_t goraku_state_write(const goraku_state *state, char *buffer, size_t capacity) {
    return goraku_view_write(open_view_of(state), buffer, capacity);
}
