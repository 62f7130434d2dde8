/* What JavaScript cannot do from outside: give the library pointers to its two callbacks. */
#include <goraku/search.h>
#include <goraku/yose.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name))) name

int32_t FROM_HOST(fill_random)(void *context, uint8_t *bytes, size_t count);
int32_t FROM_HOST(out_of_time)(void *context);

GORAKU_API int32_t goraku_js_rng_use_entropy(goraku_rng *rng);
GORAKU_API int32_t goraku_js_solver_watch_clock(goraku_solver *solver);

int32_t goraku_js_rng_use_entropy(goraku_rng *rng) {
    return goraku_rng_use_source(rng, fill_random, NULL);
}

int32_t goraku_js_solver_watch_clock(goraku_solver *solver) {
    return goraku_solver_set_stop(solver, out_of_time, NULL);
}

/* The modules in src/ lay these out as typed arrays. */
_Static_assert(sizeof(goraku_error) == 272, "see wasm.js");
_Static_assert(sizeof(goraku_rng) == 24, "see random.js");
_Static_assert(sizeof(goraku_totals) == 48, "see state.js");
_Static_assert(sizeof(goraku_event) == 44, "see position.js");
_Static_assert(sizeof(goraku_yose_card) == 32, "see yose.js");
_Static_assert(sizeof(goraku_yose_odds) == 28, "see yose.js");
