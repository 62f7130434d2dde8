/* The events of a history, found by replaying it. */
#ifndef GRK_CORE_EVENTS_H
#define GRK_CORE_EVENTS_H

#include "core/history.h"
#include "core/results.h"

/* Adds those after the first `since` steps. */
void grk_collect_events(const struct grk_history *history, int since, struct grk_struct_list *list);

#endif
