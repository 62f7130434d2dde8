/* The public calls of layouts, and of single observations. */
#include "api/layout.h"

#include "api/ai_table.h"
#include "api/games.h"
#include "core/history.h"

#include <goraku/batch.h>
#include <string.h>

const char *goraku_layout_name(const char *game, int32_t index) {
    const struct grk_game *found = grk_find_game(game);
    const struct grk_observer *observer = found ? grk_ai_of(found)->observer : NULL;
    for (; observer && index >= 2; index -= 2) {
        observer = observer->later;
    }
    if (!observer || index < 0) {
        return NULL;
    }
    return index == 0 ? observer->seat_layout : observer->open_layout;
}

static const struct grk_observer *observer_of_layout(const struct grk_game *game,
                                                     const char *name) {
    const struct grk_observer *observer = grk_ai_of(game)->observer;
    while (observer && strcmp(name, observer->seat_layout) != 0 &&
           strcmp(name, observer->open_layout) != 0) {
        observer = observer->later;
    }
    return observer;
}

int grk_layout_init(struct grk_layout *layout, const goraku_rules *rules, const char *name) {
    if (!rules || !name) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_observer *observer = observer_of_layout(rules->game, name);
    if (!observer) {
        return GORAKU_ERROR_UNKNOWN_NAME;
    }
    if (observer->can_describe && !observer->can_describe(rules->own)) {
        return GORAKU_ERROR_LAYOUT_TOO_OLD;
    }
    bool is_open = strcmp(name, observer->open_layout) == 0;
    *layout = (struct grk_layout){
        .observer = observer,
        .rules = rules->own,
        .is_open = is_open,
        .field_count = is_open ? observer->open_fields : observer->seat_fields,
    };
    observer->describe(rules->own, layout->fields);
    for (int i = 0; i < layout->field_count; i++) {
        layout->offsets[i] = (int)layout->size;
        layout->size += (size_t)layout->fields[i].rows * (size_t)layout->fields[i].columns;
    }
    layout->offsets[layout->field_count] = (int)layout->size;
    return 0;
}

/* `seen` is the seat's view. Only an open layout reads `truth`. */
static void write_observation(const struct grk_layout *layout, const void *truth, const void *seen,
                              int seat, uint8_t *bytes) {
    struct grk_observation observation = {bytes, layout->offsets};
    layout->observer->write_seen(layout->rules, seen, seat, observation);
    if (layout->is_open) {
        layout->observer->write_secrets(layout->rules, truth, seat, observation);
    }
}

int32_t goraku_layout_size(const goraku_rules *rules, const char *layout) {
    struct grk_layout found;
    int code = grk_layout_init(&found, rules, layout);
    return code < 0 ? code : (int32_t)found.size;
}

const char *goraku_layout_field_name(const goraku_rules *rules, const char *layout, int32_t index) {
    struct grk_layout found;
    bool exists = grk_layout_init(&found, rules, layout) == 0;
    return exists && index >= 0 && index < found.field_count ? found.fields[index].name : NULL;
}

int32_t goraku_layout_field(const goraku_rules *rules, const char *layout, int32_t index,
                            goraku_field *field) {
    struct grk_layout found;
    int code = grk_layout_init(&found, rules, layout);
    if (code < 0) {
        return code;
    }
    if (!field || !GRK_HAS(field, high) || index < 0 || index >= found.field_count) {
        return GORAKU_ERROR_ARGUMENT;
    }
    field->offset = found.offsets[index];
    field->rows = found.fields[index].rows;
    field->columns = found.fields[index].columns;
    field->high = found.fields[index].high;
    return 0;
}

static int check_room(const struct grk_layout *layout, size_t count, const uint8_t *bytes,
                      size_t capacity) {
    if (!bytes) {
        return capacity == 0 ? 0 : GORAKU_ERROR_ARGUMENT;
    }
    return capacity / layout->size < count ? GORAKU_ERROR_BUFFER_TOO_SMALL : 0;
}

int grk_layout_for_buffer(struct grk_layout *layout, const goraku_rules *rules, const char *name,
                          size_t count, const uint8_t *bytes, size_t capacity) {
    int code = grk_layout_init(layout, rules, name);
    return code < 0 ? code : check_room(layout, count, bytes, capacity);
}

int32_t goraku_view_observe(const goraku_view *view, const char *layout, uint8_t *observation,
                            size_t capacity) {
    struct grk_layout found;
    int code = view ? grk_layout_init(&found, view->rules, layout) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    int viewer = view->history.viewer;
    if (viewer == GRK_ALL_SEEING || viewer == GRK_SPECTATOR) {
        return viewer == GRK_SPECTATOR ? GORAKU_ERROR_ARGUMENT : GORAKU_ERROR_OPEN_VIEW;
    }
    code = found.is_open ? GORAKU_ERROR_VIEWER_CANNOT_KNOW
                         : check_room(&found, 1, observation, capacity);
    if (code == 0 && observation) {
        write_observation(&found, NULL, &view->history.position, viewer, observation);
    }
    return code < 0 ? code : (int32_t)found.size;
}

int32_t goraku_state_observe(const goraku_state *state, const char *layout, int32_t seat,
                             uint8_t *observation, size_t capacity) {
    if (!state || !is_seat(state->open.rules, seat)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_layout found;
    int code = grk_layout_for_buffer(&found, state->open.rules, layout, 1, observation, capacity);
    if (code < 0 || !observation) {
        return code < 0 ? code : (int32_t)found.size;
    }
    const struct grk_history *truth = &state->open.history;
    struct grk_history seen;
    grk_history_init(&seen, &truth->hooks, truth->game, truth->rules, seat - 1);
    code = grk_history_project(&seen, truth, 0);
    if (code == 0) {
        write_observation(&found, &truth->position, &seen.position, seat - 1, observation);
    }
    grk_history_release(&seen);
    return code < 0 ? code : (int32_t)found.size;
}
