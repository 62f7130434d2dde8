/* The public call that samples a whole game from a view. */
#include "api/ai_table.h"
#include "api/view.h"

#include <goraku/search.h>

int32_t goraku_view_sample(const goraku_view *view, goraku_rng *rng, goraku_state *into) {
    struct grk_random random;
    if (!view || !into || grk_random_open(&random, rng) < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_history *seen = &view->history;
    if (seen->viewer == GRK_ALL_SEEING) {
        return GORAKU_ERROR_OPEN_VIEW;
    }
    grk_sampler *fill = grk_ai_of(seen->game)->sample;
    if (!fill) {
        return GORAKU_ERROR_WRONG_GAME;
    }

    /* Built aside, on the view's rules and headers, so that a failure changes nothing. */
    goraku_view sample = {.rules = view->rules, .headers = view->headers};
    goraku_rng advanced = *rng;
    grk_history_init(&sample.history, &into->open.history.hooks, seen->game, seen->rules,
                     GRK_ALL_SEEING);
    int code = fill(seen, &random, &sample.history);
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
