/* An observation's layout, worked out for some rules. */
#ifndef GRK_API_LAYOUT_H
#define GRK_API_LAYOUT_H

#include "core/handles.h"
#include "core/observer.h"

struct grk_layout {
    const struct grk_observer *observer;
    const void *rules;
    bool is_open;
    int field_count;
    struct grk_field fields[GRK_MAX_FIELDS];
    int offsets[GRK_MAX_FIELDS + 1];
    size_t size;
};

/* Checks the caller's arguments. Fails with ARGUMENT, UNKNOWN_NAME or LAYOUT_TOO_OLD. */
int grk_layout_init(struct grk_layout *layout, const goraku_rules *rules, const char *name);
/* The same, and that the buffer holds `count` observations, or is NULL and 0 to ask their size. */
int grk_layout_for_buffer(struct grk_layout *layout, const goraku_rules *rules, const char *name,
                          size_t count, const uint8_t *bytes, size_t capacity);

#endif
