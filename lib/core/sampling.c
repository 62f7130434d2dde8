#include "core/sampling.h"

#include "core/views.h"

int grk_sample_into(const goraku_view *view, grk_sample_maker *make, const void *context,
                    goraku_rng *rng, goraku_state *into) {
    struct grk_random random;
    if (!into || grk_random_open(&random, rng) < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *seen = &view->history;
    if (seen->viewer == GRK_ALL_SEEING) {
        return GORAKU_ERROR_OPEN_VIEW;
    }

    /* Built aside, on the view's rules and headers, so that a failure changes nothing. */
    goraku_view sample = {.rules = view->rules, .headers = view->headers};
    goraku_rng advanced = *rng;
    grk_history_init(&sample.history, &into->open.history.hooks, seen->game, seen->rules,
                     GRK_ALL_SEEING);
    int code = make(context, seen, &random, &sample.history);
    if (code == 0) {
        code = grk_random_close(&random, &advanced);
    }
    if (code == 0) {
        code = grk_view_copy(&into->open, &sample);
    }
    if (code == 0) {
        *rng = advanced;
    }
    grk_history_release(&sample.history);
    return code;
}
