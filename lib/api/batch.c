/* Batches: many games stepped at once, for reinforcement learning. */
#include "api/batch_handle.h"

#include "api/ai_table.h"

#include <string.h>

/* ---- One game: chance, bots, forced passes, and the end of an episode ---- */

enum {
    /* A deck can be such that a seat never has a move, and a call must still return. */
    MOST_DROPPED_EPISODES = 100,
    EFFORT_BETWEEN_STOPS = 1024,
    EPISODE_ENDED = 1
};

/* The rule that a move breaks, where it is not legal. */
static int refusal_in_env(const goraku_batch *batch, const struct grk_env *env, int32_t move) {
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
    task.history = NULL;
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

/* The bot's move for the seat to move, or CANCELLED. A random player needs no view, and neither
 * does one with no choice. */
static int ask_bot(goraku_batch *batch, const struct grk_env *env, struct grk_batch_bot bot) {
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
        int move = bot.strategy ? ask_bot(batch, env, bot) : batch->layout.observer->pass;
        if (move < 0) {
            return move;
        }
        make_move(batch, env, move);
    }
}

/* Plays a new game on to the caller's first move, and returns its status. */
static int begin_episode(goraku_batch *batch, struct grk_env *env) {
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

/* Plays on to the caller's next move, and returns the game's status. It also writes the rows of an
 * episode that ends. */
static int step_env(goraku_batch *batch, size_t index, int move,
                    const goraku_batch_arrays *arrays) {
    struct grk_env *env = env_at(batch, index);
    struct grk_env *kept = env_at(batch, batch->games);
    if (!has_move(&env->legal, move)) {
        return is_under_way(env) ? refusal_in_env(batch, env, move) : begin_episode(batch, env);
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
    return begin_episode(batch, env);
}

/* ---- The public calls: the checks, the memory, and the caller's arrays ---- */

_Static_assert(sizeof((goraku_batch_setup){0}.bots) == GRK_MAX_SEATS * sizeof(const char *),
               "the setup has a bot for every seat");

static size_t words_for(size_t bytes) {
    return (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

static void lay_out_envs(goraku_batch *batch) {
    batch->notes_at = words_for(batch->rules->game->truth.position_size);
    size_t words = batch->notes_at + words_for(batch->layout.observer->notes_size);
    batch->env_size = sizeof(struct grk_env) + (words * sizeof(uint64_t));
}

static size_t bytes_of_envs(const goraku_batch *batch) {
    return (batch->games + 1) * batch->env_size;
}

/* Also makes room for the bot to think in, so that stepping never allocates. */
static int find_bot(goraku_batch *batch, const char *name, int32_t iterations,
                    struct grk_batch_bot *bot) {
    if (!name || iterations < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    *bot = (struct grk_batch_bot){grk_strategy_named(name, batch->rules->game), iterations};
    return bot->strategy
               ? grk_block_reserve(&batch->workspace, &batch->hooks, bot->strategy->workspace_size)
               : GORAKU_ERROR_UNKNOWN_NAME;
}

static int seat_bots(goraku_batch *batch, const goraku_batch_setup *setup) {
    int seats = batch->rules->game->seats;
    int taken = 0;
    for (int seat = 0; seat < GRK_MAX_SEATS; seat++) {
        if (!setup->bots[seat]) {
            continue;
        }
        if (seat >= seats || ++taken == seats) {
            return GORAKU_ERROR_ARGUMENT;
        }
        int code = find_bot(batch, setup->bots[seat], setup->iterations[seat], &batch->bots[seat]);
        if (code < 0) {
            return code;
        }
        batch->bots_think |= batch->bots[seat].strategy != &grk_random_strategy;
    }
    return 0;
}

static int32_t head_start_of(const goraku_rules *rules) {
    union grk_position start;
    rules->game->truth.start(rules->own, GRK_ALL_SEEING, &start);
    return start.standing.scores[0] - start.standing.scores[1];
}

static bool is_usable_setup(const goraku_batch_setup *setup) {
    return setup && GRK_HAS(setup, iterations) && setup->games >= 1 &&
           setup->games <= GORAKU_BATCH_MAX_GAMES &&
           (setup->span == GORAKU_SPAN_DEAL || setup->span == GORAKU_SPAN_GAME) &&
           (setup->skip_passes == 0 || setup->skip_passes == 1);
}

int32_t goraku_batch_new(const goraku_rules *rules, const goraku_batch_setup *setup,
                         const goraku_allocator *allocator, goraku_batch **batch) {
    goraku_allocator hooks;
    struct grk_layout layout;
    if (!batch || !is_usable_setup(setup) || grk_allocator_init(&hooks, allocator) < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int code = grk_layout_init(&layout, rules, setup->layout);
    if (code < 0) {
        return code;
    }
    goraku_batch *made = grk_allocate(&hooks, sizeof *made);
    if (!made) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    *made = (goraku_batch){
        .rules = grk_rules_share(rules),
        .layout = layout,
        .games = (size_t)setup->games,
        .ends_with_deal = setup->span == GORAKU_SPAN_DEAL && layout.observer->has_deals,
        .skips_passes = setup->skip_passes,
        .head_start = head_start_of(rules),
        .hooks = hooks,
    };
    lay_out_envs(made);
    code = seat_bots(made, setup);
    made->envs = code < 0 ? NULL : grk_allocate(&hooks, bytes_of_envs(made));
    if (!made->envs) {
        goraku_batch_free(made);
        return code < 0 ? code : GORAKU_ERROR_NO_MEMORY;
    }
    *batch = made;
    return 0;
}

void goraku_batch_free(goraku_batch *batch) {
    if (batch) {
        goraku_rules_free(batch->rules);
        grk_block_release(&batch->workspace, &batch->hooks);
        grk_release(&batch->hooks, batch->envs, bytes_of_envs(batch));
        grk_release(&batch->hooks, batch, sizeof *batch);
    }
}

int32_t goraku_batch_set_stop(goraku_batch *batch, goraku_should_stop should_stop, void *context) {
    if (!batch) {
        return GORAKU_ERROR_ARGUMENT;
    }
    batch->should_stop = should_stop;
    batch->stop_context = context;
    return 0;
}

/* `seat` is the caller's: from 1, or 0 for the seat to move. */
static GRK_ALWAYS_INLINE void observe(const goraku_batch *batch, size_t index,
                                      const struct grk_layout *layout, int seat,
                                      uint8_t *observations) {
    const struct grk_env *env = env_at(batch, index);
    uint8_t *row = observations + (index * layout->size);
    if (is_under_way(env)) {
        observe_env(batch, env, layout, seat > 0 ? seat - 1 : standing_of(env)->to_move, row);
    } else {
        memset(row, 0, layout->size);
    }
}

/* Writes a game's rows, and returns 1 if its status is an error. */
static GRK_ALWAYS_INLINE int32_t report_game(const goraku_batch *restrict batch, size_t index,
                                             int status,
                                             const goraku_batch_arrays *restrict arrays) {
    const struct grk_env *env = env_at(batch, index);
    if (arrays->to_move) {
        arrays->to_move[index] = is_under_way(env) ? standing_of(env)->to_move + 1 : 0;
    }
    if (arrays->observations) {
        observe(batch, index, &batch->layout, 0, arrays->observations);
    }
    if (arrays->masks) {
        write_mask(env->legal, arrays->masks + (index * GORAKU_MAX_MOVES));
    }
    if (arrays->statuses) {
        arrays->statuses[index] = status;
    }
    return status != 0;
}

/* Checks what reset and step share, and clears what only the end of an episode sets. */
static int begin_call(goraku_batch *batch, const void *inputs, size_t count,
                      const goraku_batch_arrays *arrays, bool must_have_started) {
    if (!batch || !inputs || count != batch->games || !arrays || !GRK_HAS(arrays, statuses)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (must_have_started && !batch->started) {
        return GORAKU_ERROR_NOT_STARTED;
    }
    if (arrays->rewards) {
        memset(arrays->rewards, 0, count * (size_t)batch->rules->game->seats * sizeof(int32_t));
    }
    if (arrays->dones) {
        memset(arrays->dones, 0, count);
    }
    batch->started = true;
    batch->stopped = false;
    return 0;
}

int32_t goraku_batch_reset(goraku_batch *batch, const uint64_t *seeds, size_t count,
                           const goraku_batch_arrays *arrays) {
    int32_t result = begin_call(batch, seeds, count, arrays, false);
    for (size_t i = 0; result >= 0 && i < count; i++) {
        struct grk_env *env = env_at(batch, i);
        env->chance = seeds[i];
        env->bot_seed = grk_mix(~seeds[i]);
        result += report_game(batch, i, begin_episode(batch, env), arrays);
    }
    return result;
}

int32_t goraku_batch_step(goraku_batch *batch, const int32_t *moves, size_t count,
                          const goraku_batch_arrays *arrays) {
    int32_t result = begin_call(batch, moves, count, arrays, true);
    /* A few moves, then their rows: what a move has just stored is slow to read back at once. */
    enum { AT_A_TIME = 16 };
    for (size_t first = 0; result >= 0 && first < count; first += AT_A_TIME) {
        size_t end = first + AT_A_TIME < count ? first + AT_A_TIME : count;
        int statuses[AT_A_TIME];
        for (size_t i = first; i < end; i++) {
            statuses[i - first] = step_env(batch, i, moves[i], arrays);
        }
        for (size_t i = first; i < end; i++) {
            result += report_game(batch, i, statuses[i - first], arrays);
        }
    }
    return result;
}

int32_t goraku_batch_check(const goraku_batch *batch, const int32_t *moves, size_t count,
                           int32_t *codes) {
    if (!batch || !moves || !codes || count != batch->games) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (!batch->started) {
        return GORAKU_ERROR_NOT_STARTED;
    }
    int32_t broken = 0;
    for (size_t i = 0; i < count; i++) {
        const struct grk_env *env = env_at(batch, i);
        bool is_taken = has_move(&env->legal, moves[i]) || !is_under_way(env);
        codes[i] = is_taken ? 0 : refusal_in_env(batch, env, moves[i]);
        broken += codes[i] != 0;
    }
    return broken;
}

int32_t goraku_batch_observe(const goraku_batch *batch, const char *layout, int32_t seat,
                             uint8_t *observations, size_t capacity) {
    if (!batch || (seat != 0 && !is_seat(batch->rules, seat))) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (!batch->started) {
        return GORAKU_ERROR_NOT_STARTED;
    }
    struct grk_layout found;
    int code =
        grk_layout_for_buffer(&found, batch->rules, layout, batch->games, observations, capacity);
    if (code < 0) {
        return code;
    }
    for (size_t i = 0; observations && i < batch->games; i++) {
        observe(batch, i, &found, seat, observations);
    }
    return (int32_t)found.size;
}

int32_t goraku_batch_suggest(goraku_batch *batch, const char *bot, int32_t iterations,
                             int32_t *moves, size_t count) {
    if (!batch || !moves || count != batch->games) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_batch_bot asked;
    int code = batch->started ? find_bot(batch, bot, iterations, &asked) : GORAKU_ERROR_NOT_STARTED;
    if (code < 0) {
        return code;
    }
    batch->stopped = false;
    for (size_t i = 0; !batch->stopped && i < count; i++) {
        const struct grk_env *env = env_at(batch, i);
        moves[i] = is_under_way(env) ? ask_bot(batch, env, asked) : -1;
    }
    return batch->stopped ? GORAKU_ERROR_CANCELLED : 0;
}
