/* The public call that samples a whole game from a view. */
#include "api/ai_table.h"
#include "core/sampling.h"

#include <goraku/search.h>

static int sample_fairly(const void *context, const struct grk_history *view,
                         struct grk_random *random, struct grk_history *truth) {
    (void)context;
    grk_sampler *fill = grk_ai_of(view->game)->sample;
    return fill ? fill(view, random, truth) : GORAKU_ERROR_WRONG_GAME;
}

int32_t goraku_view_sample(const goraku_view *view, goraku_rng *rng, goraku_state *into) {
    return view ? grk_sample_into(view, sample_fairly, NULL, rng, into) : GORAKU_ERROR_ARGUMENT;
}
