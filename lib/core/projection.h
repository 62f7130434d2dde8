/* What a viewer knows of a history: each step masked, and made again on the `seen` track. */
#ifndef GRK_CORE_PROJECTION_H
#define GRK_CORE_PROJECTION_H

#include "core/history.h"

/* Makes `view` what its viewer knows of `truth`, or changes nothing for lack of memory. Its first
 * `shared` steps are known to be right already. */
int grk_history_project(struct grk_history *view, const struct grk_history *truth, int shared);

#endif
