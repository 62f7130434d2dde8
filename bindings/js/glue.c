/* What JavaScript cannot do from outside: give the library pointers to its callbacks. */
#include <goraku/search.h>
#include <stdlib.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name))) name
#define FOR_HOST(name) __attribute__((export_name("js_" #name)))

int32_t FROM_HOST(fill_random)(void *context, uint8_t *bytes, size_t count);
int32_t FROM_HOST(out_of_time)(void *context);

FOR_HOST(rng_use_entropy) int32_t goraku_js_rng_use_entropy(goraku_rng *rng) {
    return goraku_rng_use_source(rng, fill_random, NULL);
}

FOR_HOST(solver_watch_clock) int32_t goraku_js_solver_watch_clock(goraku_solver *solver) {
    return goraku_solver_set_stop(solver, out_of_time, NULL);
}

/* ---- An allocator that counts ---- */

static size_t bytes_in_use;

static void *allocate(void *context, size_t bytes) {
    (void)context;
    void *memory = malloc(bytes);
    bytes_in_use += memory ? bytes : 0;
    return memory;
}

static void release(void *context, void *memory, size_t bytes) {
    (void)context;
    bytes_in_use -= bytes;
    free(memory);
}

FOR_HOST(allocator) const goraku_allocator *goraku_js_allocator(void) {
    static const goraku_allocator counting = {sizeof counting, allocate, release, NULL};
    return &counting;
}

FOR_HOST(bytes_in_use) size_t goraku_js_bytes_in_use(void) {
    return bytes_in_use;
}
