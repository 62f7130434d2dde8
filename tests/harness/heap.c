#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_BLOCK = 1 << 28 };

union header {
    struct {
        const struct heap *owner;
        size_t bytes;
    } block;
    max_align_t alignment;
};

static void *allocate(void *context, size_t bytes) {
    struct heap *heap = context;
    heap->allocations++;
    if ((heap->countdown > 0 && --heap->countdown == 0) || bytes > LARGEST_BLOCK) {
        heap->has_failed = true;
        return NULL;
    }
    union header *header = malloc(sizeof *header + bytes);
    REQUIRE(header);
    header->block.owner = heap;
    header->block.bytes = bytes;
    heap->blocks++;
    heap->bytes += bytes;
    heap->most_bytes = heap->bytes > heap->most_bytes ? heap->bytes : heap->most_bytes;
    /* Code that counts on fresh memory being zero should not get away with it. */
    return memset(header + 1, 0xA5, bytes);
}

static void release(void *context, void *memory, size_t bytes) {
    struct heap *heap = context;
    REQUIRE(memory);
    union header *header = (union header *)memory - 1;
    REQUIRE(header->block.owner == heap && header->block.bytes == bytes);
    heap->blocks--;
    heap->bytes -= bytes;
    free(header);
}

goraku_allocator heap_hooks(struct heap *heap) {
    return (goraku_allocator){sizeof(goraku_allocator), allocate, release, heap};
}
