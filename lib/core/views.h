/* What states share with views, since a state is a view that sees all. */
#ifndef GRK_CORE_VIEWS_H
#define GRK_CORE_VIEWS_H

#include "core/handles.h"

/* Allocates a view, or with GRK_ALL_SEEING the inside of a state. */
int grk_view_new(const goraku_rules *rules, int viewer, const goraku_allocator *allocator,
                 goraku_view **view);
/* Gives `into` the rules, history and headers of `from`, or changes nothing. */
int grk_view_copy(goraku_view *into, const goraku_view *from);
/* The same with only what its viewer knows of `truth`. */
int grk_view_follow(goraku_view *view, const goraku_view *truth);
int grk_view_set_header(goraku_view *view, const char *key, const char *value);

#endif
