/* The checks and the care around any way of sampling. */
#ifndef GRK_CORE_SAMPLING_H
#define GRK_CORE_SAMPLING_H

#include "core/handles.h"

/* A grk_sampler with a context. */
typedef int grk_sample_maker(const void *context, const struct grk_history *view,
                             struct grk_random *random, struct grk_history *truth);

/* `view` is not NULL. If this fails, `rng` and `into` are as they were. */
int grk_sample_into(const goraku_view *view, grk_sample_maker *make, const void *context,
                    goraku_rng *rng, goraku_state *into);

#endif
