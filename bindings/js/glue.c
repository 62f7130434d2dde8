/* What JavaScript cannot do from outside: give the library its callbacks, and park a solver with
 * all that it has proved. */
#include "core/handles.h"
#include "core/solving.h"

#include <stdlib.h>
#include <string.h>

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

/* ---- A solver's proofs ---- */

/* Returns the size of its search and the live part of its table, and copies them if they fit. */
FOR_HOST(solver_save)
size_t goraku_js_solver_save(const goraku_solver *solver, uint8_t *saved, size_t capacity) {
    const struct grk_solving *solving = &solver->solving;
    size_t table = solving->used * sizeof *solving->entries;
    if (capacity >= sizeof *solving + table) {
        memcpy(saved, solving, sizeof *solving);
        memcpy(saved + sizeof *solving, solving->entries, table);
    }
    return sizeof *solving + table;
}

/* The solver has a table of the same size as the one that was saved. */
FOR_HOST(solver_restore)
int32_t goraku_js_solver_restore(goraku_solver *solver, const uint8_t *saved) {
    struct grk_solving *solving = &solver->solving;
    struct grk_entry *entries = solving->entries;
    memcpy(solving, saved, sizeof *solving);
    solving->entries = memcpy(entries, saved + sizeof *solving, solving->used * sizeof *entries);
    return 0;
}

/* The library tells rules apart by their address, which parking changes. So the caller says whether
 * the state's are those that the solver was last given. */
FOR_HOST(solver_take_rules)
int32_t goraku_js_solver_take_rules(goraku_solver *solver, const goraku_state *state,
                                    int32_t are_the_same) {
    goraku_rules *rules = grk_rules_share(state->open.rules);
    goraku_rules_free(solver->rules);
    solver->rules = rules;
    if (!are_the_same) {
        grk_solving_forget(&solver->solving);
    }
    return 0;
}
