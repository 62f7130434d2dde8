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
