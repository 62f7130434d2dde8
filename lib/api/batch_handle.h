/* A batch, and one game in it. */
#ifndef GRK_API_BATCH_HANDLE_H
#define GRK_API_BATCH_HANDLE_H

#include "api/batch_moves.h"
#include "api/layout.h"
#include "core/bot.h"

#include <goraku/batch.h>

/* An environment, as reinforcement learning calls it: one game, with no history. */
struct grk_env {
    uint64_t chance;
    /* The seed of a bot that is asked now. It moves on with every move, apart from `chance`, so
     * that bots change no deal. */
    uint64_t bot_seed;
    struct grk_move_set legal; /* empty unless an episode is under way */
    uint64_t truth[];          /* then the observer's notes */
};

struct grk_batch_bot {
    const struct grk_strategy *strategy; /* NULL for the caller */
    int32_t iterations;
};

struct goraku_batch {
    goraku_rules *rules;
    struct grk_layout layout;
    size_t games;
    bool ends_with_deal, skips_passes, bots_think, started;
    int32_t head_start; /* side 1's lead before the first deal */
    struct grk_batch_bot bots[GRK_MAX_SEATS];

    /* There is one env more than there are games, to keep one in while it may be cancelled. */
    uint8_t *envs;
    size_t env_size;
    size_t notes_at; /* in words after `truth` */

    struct grk_block workspace;
    goraku_should_stop should_stop;
    void *stop_context;
    bool stopped;           /* in this call */
    int32_t effort_unasked; /* since `should_stop` was last asked */
    goraku_allocator hooks;
};

static inline struct grk_env *env_at(const goraku_batch *batch, size_t index) {
    return (struct grk_env *)(void *)(batch->envs + (index * batch->env_size));
}

static inline const struct grk_standing *standing_of(const struct grk_env *env) {
    return (const struct grk_standing *)env->truth;
}

static inline bool is_under_way(const struct grk_env *env) {
    return has_any_move(&env->legal);
}

static inline void observe_env(const goraku_batch *batch, const struct grk_env *env,
                               const struct grk_layout *layout, int seat, uint8_t *bytes) {
    struct grk_observation into = {bytes, layout->offsets};
    layout->observer->write_noted(layout->rules, env->truth, env->truth + batch->notes_at, seat,
                                  into);
    if (layout->is_open) {
        layout->observer->write_secrets(layout->rules, env->truth, seat, into);
    }
}

#endif
