/* The events of a history, found by replaying it. */
#ifndef GRK_CORE_EVENTS_H
#define GRK_CORE_EVENTS_H

#include "core/history.h"

/* Stores those after the first `since` steps, `stride` bytes apart, while there is room. Returns
 * how many there are. */
size_t grk_collect_events(const struct grk_history *history, int since, void *out, size_t stride,
                          size_t capacity);

#endif
