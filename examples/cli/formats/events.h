/* A view's events, in a list of whatever length they need. */
#ifndef CLI_EVENTS_H
#define CLI_EVENTS_H

#include <goraku/goraku.h>

struct events {
    goraku_event *items;
    int32_t count;
};

/* The events after step `since`. Returns 0 or a library code; free the list either way. */
int32_t events_read(const goraku_view *view, int32_t since, struct events *events);
void events_free(struct events *events);
int32_t events_count(const struct events *events, int32_t type);

#endif
