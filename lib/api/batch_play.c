#include "api/batch_play.h"

#include <string.h>

enum {
    /* A deck can be such that a seat never has a move, and a call must still return. */
    MOST_DROPPED_EPISODES = 100,
    EFFORT_BETWEEN_STOPS = 1024,
    EPISODE_ENDED = 1
};

int grk_batch_refusal(const goraku_batch *batch, const struct grk_env *env, int32_t move) {
    const struct grk_track *truth = &batch->rules->game->truth;
    union grk_position trial;
    memcpy(&trial, env->truth, truth->position_size);
    return truth->apply(batch->rules->own, &trial, move, NULL);
}

/* The move is legal. */
static GRK_ALWAYS_INLINE void make_move(const goraku_batch *batch, struct grk_env *env, int move) {
    const struct grk_layout *layout = &batch->layout;
    layout->observer->make_move(layout->rules, env->truth, move, env->truth + batch->notes_at);
    env->bot_seed = grk_random_seeded(&(uint64_t){env->bot_seed});
}

static void settle_chance(const goraku_batch *batch, struct grk_env *env) {
    const struct grk_observer *observer = batch->layout.observer;
    const struct grk_game *game = observer->game;
    const void *rules = batch->layout.rules;
    struct grk_outcome outcome;
    if (!game->predetermined || !game->predetermined(rules, env->truth, &outcome)) {
        struct grk_random random = {.state = env->chance};
        game->roll(rules, env->truth, &random, &outcome);
        env->chance = random.state;
    }
    observer->resolve(rules, env->truth, &outcome, env->truth + batch->notes_at);
}

static bool is_stopped(goraku_batch *batch) {
    if (++batch->effort_unasked >= EFFORT_BETWEEN_STOPS) {
        batch->effort_unasked = 0;
        batch->stopped |= batch->should_stop && batch->should_stop(batch->stop_context) != 0;
    }
    return batch->stopped;
}

static GRK_NOINLINE int think_in_batch(goraku_batch *batch, const struct grk_env *env,
                                       struct grk_batch_bot bot) {
    if (is_stopped(batch)) {
        return GORAKU_ERROR_CANCELLED;
    }
    struct grk_task task;
    task.rules = batch->layout.rules;
    task.is_review = false;
    batch->layout.observer->make_view(task.rules, env->truth, env->truth + batch->notes_at,
                                      standing_of(env)->to_move, &task.seen);
    task.move_count = batch->rules->game->truth.list(task.rules, env->truth, task.moves);
    int32_t left =
        grk_start_task(&task, bot.strategy, batch->workspace.bytes, bot.iterations, env->bot_seed);
    for (; left > 0 && bot.strategy->think(batch->workspace.bytes, &task); left--) {
        if (is_stopped(batch)) {
            return GORAKU_ERROR_CANCELLED;
        }
    }
    return bot.strategy->move(batch->workspace.bytes, &task);
}

/* A random player needs no view, and neither does one with no choice. */
int grk_batch_ask_bot(goraku_batch *batch, const struct grk_env *env, struct grk_batch_bot bot) {
    int count = count_moves(&env->legal);
    if (bot.strategy != &grk_random_strategy && count > 1) {
        return think_in_batch(batch, env, bot);
    }
    struct grk_random random = {.state = env->bot_seed};
    return nth_move(&env->legal, (int)grk_random_below(&random, (uint32_t)count));
}

static bool must_pass(const goraku_batch *batch, const struct grk_env *env) {
    return has_move(&env->legal, batch->layout.observer->pass) && count_moves(&env->legal) == 1;
}

/* Returns 0 once the caller is to move, or else EPISODE_ENDED or CANCELLED. */
static GRK_ALWAYS_INLINE int play_on(goraku_batch *batch, struct grk_env *env) {
    const struct grk_standing *standing = standing_of(env);
    for (;;) {
        if (standing->status != GORAKU_STATUS_PLAYING) {
            if (standing->status == GORAKU_STATUS_OVER || batch->ends_with_deal) {
                return EPISODE_ENDED;
            }
            settle_chance(batch, env);
            continue;
        }
        env->legal = batch->layout.observer->legal_moves(batch->layout.rules, env->truth);
        struct grk_batch_bot bot = batch->bots[standing->to_move];
        if (!bot.strategy && !(batch->skips_passes && must_pass(batch, env))) {
            return 0;
        }
        int move = bot.strategy ? grk_batch_ask_bot(batch, env, bot) : batch->layout.observer->pass;
        if (move < 0) {
            return move;
        }
        make_move(batch, env, move);
    }
}

int grk_batch_begin(goraku_batch *batch, struct grk_env *env) {
    const struct grk_observer *observer = batch->layout.observer;
    const void *rules = batch->layout.rules;
    int code = EPISODE_ENDED;
    for (int tries = 0; code == EPISODE_ENDED && tries < MOST_DROPPED_EPISODES; tries++) {
        observer->game->truth.start(rules, GRK_ALL_SEEING, env->truth);
        if (observer->start_notes) {
            observer->start_notes(env->truth + batch->notes_at);
        }
        settle_chance(batch, env);
        code = play_on(batch, env);
    }
    if (code != 0) {
        env->legal = (struct grk_move_set){0};
    }
    return code == EPISODE_ENDED ? GORAKU_ERROR_NOT_YOUR_TURN : code;
}

/* To side 1. */
static int32_t reward_of(const goraku_batch *batch, const struct grk_standing *end) {
    if (batch->ends_with_deal) {
        return end->scores[0] - end->scores[1] - batch->head_start;
    }
    return (end->winner == 0) - (end->winner == 1);
}

static GRK_NOINLINE void report_end(const goraku_batch *batch, size_t index,
                                    const goraku_batch_arrays *arrays) {
    const struct grk_env *env = env_at(batch, index);
    int seats = batch->rules->game->seats;
    int32_t reward = reward_of(batch, standing_of(env));
    for (int seat = 0; seat < seats; seat++) {
        size_t row = (index * (size_t)seats) + (size_t)seat;
        if (arrays->rewards) {
            arrays->rewards[row] = grk_side_of(seat) == 0 ? reward : -reward;
        }
        if (arrays->last_observations) {
            observe_env(batch, env, &batch->layout, seat,
                        arrays->last_observations + (row * batch->layout.size));
        }
    }
    if (arrays->dones) {
        arrays->dones[index] = 1;
    }
}

int grk_batch_move(goraku_batch *batch, size_t index, int move, const goraku_batch_arrays *arrays) {
    struct grk_env *env = env_at(batch, index);
    struct grk_env *kept = env_at(batch, batch->games);
    if (!has_move(&env->legal, move)) {
        return is_under_way(env) ? grk_batch_refusal(batch, env, move)
                                 : grk_batch_begin(batch, env);
    }
    if (batch->bots_think) {
        memcpy(kept, env, batch->env_size);
    }
    make_move(batch, env, move);
    int code = play_on(batch, env);
    if (code == GORAKU_ERROR_CANCELLED) {
        memcpy(env, kept, batch->env_size);
    }
    if (code != EPISODE_ENDED) {
        return code;
    }
    report_end(batch, index, arrays);
    return grk_batch_begin(batch, env);
}
