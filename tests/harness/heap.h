/* An allocator that keeps accounts, and fails when told to. */
#ifndef HARNESS_HEAP_H
#define HARNESS_HEAP_H

#include "require.h"

#include <stdbool.h>

struct heap {
    size_t blocks, bytes, most_bytes; /* in use */
    size_t allocations;               /* ever asked for */
    int countdown;                    /* if above 0, the allocation that many ahead fails */
    bool has_failed;
};

goraku_allocator heap_hooks(struct heap *heap);

#endif
