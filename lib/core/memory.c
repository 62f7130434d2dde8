#include "core/memory.h"

#include "core/results.h"

#include <stdlib.h>
#include <string.h>

int grk_allocator_init(goraku_allocator *hooks, const goraku_allocator *given) {
    if (given && (!GRK_HAS(given, context) || !given->allocate || !given->release)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    grk_copy_struct(hooks, sizeof *hooks,
                    given ? given : &(goraku_allocator){.size = sizeof *hooks});
    return 0;
}

void *grk_allocate(const goraku_allocator *hooks, size_t bytes) {
    return hooks->allocate ? hooks->allocate(hooks->context, bytes) : malloc(bytes);
}

void grk_release(const goraku_allocator *hooks, void *memory, size_t bytes) {
    if (!hooks->release) {
        free(memory);
    } else if (memory) {
        hooks->release(hooks->context, memory, bytes);
    }
}

int grk_block_reserve(struct grk_block *block, const goraku_allocator *hooks, size_t bytes) {
    if (bytes <= block->capacity) {
        return 0;
    }
    size_t capacity = block->capacity ? 2 * block->capacity : 256;
    capacity = capacity < bytes ? bytes : capacity;
    uint8_t *grown = grk_allocate(hooks, capacity);
    if (!grown) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    if (block->bytes) {
        memcpy(grown, block->bytes, block->capacity);
    }
    grk_block_release(block, hooks);
    *block = (struct grk_block){grown, capacity};
    return 0;
}

void grk_block_release(struct grk_block *block, const goraku_allocator *hooks) {
    grk_release(hooks, block->bytes, block->capacity);
    *block = (struct grk_block){0};
}
