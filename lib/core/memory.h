/* Allocation through an object's own hooks. */
#ifndef GRK_CORE_MEMORY_H
#define GRK_CORE_MEMORY_H

#include <goraku/goraku.h>

/* Checks the caller's optional hooks, and copies them or malloc's into `hooks`. */
int grk_allocator_init(goraku_allocator *hooks, const goraku_allocator *given);
void *grk_allocate(const goraku_allocator *hooks, size_t bytes);
/* Accepts NULL. `hooks` may lie inside the memory that is released. */
void grk_release(const goraku_allocator *hooks, void *memory, size_t bytes);

/* Bytes that grow by doubling. Zeroed, it is empty. */
struct grk_block {
    uint8_t *bytes;
    size_t capacity;
};

/* Makes the capacity at least `bytes`, keeping the contents. */
int grk_block_reserve(struct grk_block *block, const goraku_allocator *hooks, size_t bytes);
void grk_block_release(struct grk_block *block, const goraku_allocator *hooks);

#endif
