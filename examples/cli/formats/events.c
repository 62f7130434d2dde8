#include "formats/events.h"

#include <stdlib.h>

int32_t events_read(const goraku_view *view, int32_t since, struct events *events) {
    *events = (struct events){0};
    int32_t count = goraku_view_events(view, since, NULL, 0);
    if (count <= 0) {
        return count;
    }
    events->items = calloc((size_t)count, sizeof(goraku_event));
    if (!events->items) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    events->items[0].size = sizeof(goraku_event);
    count = goraku_view_events(view, since, events->items, (size_t)count);
    if (count < 0) {
        return count;
    }
    events->count = count;
    return 0;
}

void events_free(struct events *events) {
    free(events->items);
    *events = (struct events){0};
}

int32_t events_count(const struct events *events, int32_t type) {
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        count += events->items[i].type == type;
    }
    return count;
}
