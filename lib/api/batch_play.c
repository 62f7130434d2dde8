/* One game of a batch: chance, bots, forced passes, and the end of an episode. */
#include "api/batch_handle.h"

#include <string.h>

enum {
    /* A deck can be such that a seat never has a move, and a call must still return. */
    MOST_DROPPED_EPISODES = 100,
    EFFORT_BETWEEN_STOPS = 1024,
    EPISODE_ENDED = 1
};

int grk_batch_refusal(const goraku_batch *batch, const struct grk_batch_slot *slot, int32_t move) {
    const struct grk_track *truth = &batch->rules->game->truth;
    union grk_position trial;
    memcpy(&trial, slot->truth, truth->position_size);
    return truth->apply(batch->rules->own, &trial, move, NULL);
}

/* The move is legal. */
static GRK_ALWAYS_INLINE void make_move(const goraku_batch *batch, struct grk_batch_slot *slot,
                                        int move) {
    const struct grk_layout *layout = &batch->layout;
    layout->observer->make_move(layout->rules, slot->truth, move, slot->truth + batch->notes_at);
    slot->bot_seed = grk_random_seeded(&(uint64_t){slot->bot_seed});
}

static void settle_chance(const goraku_batch *batch, struct grk_batch_slot *slot) {
    const struct grk_observer *observer = batch->layout.observer;
    const struct grk_game *game = observer->game;
    const void *rules = batch->layout.rules;
    struct grk_outcome outcome;
    if (!game->predetermined || !game->predetermined(rules, slot->truth, &outcome)) {
        struct grk_random random = {.state = slot->chance};
        game->roll(rules, slot->truth, &random, &outcome);
        slot->chance = random.state;
    }
    observer->resolve(rules, slot->truth, &outcome, slot->truth + batch->notes_at);
}

static bool is_stopped(goraku_batch *batch) {
    if (++batch->effort_unasked >= EFFORT_BETWEEN_STOPS) {
        batch->effort_unasked = 0;
        batch->stopped |= batch->should_stop && batch->should_stop(batch->stop_context) != 0;
    }
    return batch->stopped;
}

int grk_batch_think(goraku_batch *batch, const struct grk_batch_slot *slot,
                    struct grk_batch_bot bot) {
    if (is_stopped(batch)) {
        return GORAKU_ERROR_CANCELLED;
    }
    struct grk_task task;
    task.rules = batch->layout.rules;
    batch->layout.observer->make_view(task.rules, slot->truth, slot->truth + batch->notes_at,
                                      standing_of(slot)->to_move, &task.seen);
    task.move_count = batch->rules->game->truth.list(task.rules, slot->truth, task.moves);
    task.iterations = bot.iterations > 0 ? bot.iterations : bot.strategy->usual_iterations;
    task.random = (struct grk_random){.state = slot->bot_seed};
    bot.strategy->start(batch->workspace.bytes, &task);
    int32_t left = bot.strategy->think ? task.iterations : 0;
    for (; left > 0 && bot.strategy->think(batch->workspace.bytes, &task); left--) {
        if (is_stopped(batch)) {
            return GORAKU_ERROR_CANCELLED;
        }
    }
    return bot.strategy->move(batch->workspace.bytes, &task);
}

static bool must_pass(const goraku_batch *batch, const struct grk_batch_slot *slot) {
    return has_move(&slot->legal, batch->layout.observer->pass) && count_moves(&slot->legal) == 1;
}

/* Returns 0 once the caller is to move, or else EPISODE_ENDED or CANCELLED. */
static GRK_ALWAYS_INLINE int play_on(goraku_batch *batch, struct grk_batch_slot *slot) {
    const struct grk_standing *standing = standing_of(slot);
    for (;;) {
        if (standing->status != GORAKU_STATUS_PLAYING) {
            if (standing->status == GORAKU_STATUS_OVER || batch->ends_with_deal) {
                return EPISODE_ENDED;
            }
            settle_chance(batch, slot);
            continue;
        }
        slot->legal = batch->layout.observer->legal_moves(batch->layout.rules, slot->truth);
        struct grk_batch_bot bot = batch->bots[standing->to_move];
        if (!bot.strategy && !(batch->skips_passes && must_pass(batch, slot))) {
            return 0;
        }
        int move = bot.strategy ? ask_bot(batch, slot, bot) : batch->layout.observer->pass;
        if (move < 0) {
            return move;
        }
        make_move(batch, slot, move);
    }
}

int grk_batch_begin(goraku_batch *batch, struct grk_batch_slot *slot) {
    const struct grk_observer *observer = batch->layout.observer;
    const void *rules = batch->layout.rules;
    int code = EPISODE_ENDED;
    for (int tries = 0; code == EPISODE_ENDED && tries < MOST_DROPPED_EPISODES; tries++) {
        observer->game->truth.start(rules, GRK_ALL_SEEING, slot->truth);
        if (observer->start_notes) {
            observer->start_notes(slot->truth + batch->notes_at);
        }
        settle_chance(batch, slot);
        code = play_on(batch, slot);
    }
    if (code != 0) {
        slot->legal = (struct grk_move_set){0};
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
    const struct grk_batch_slot *slot = slot_at(batch, index);
    int seats = batch->rules->game->seats;
    int32_t reward = reward_of(batch, standing_of(slot));
    for (int seat = 0; seat < seats; seat++) {
        size_t row = (index * (size_t)seats) + (size_t)seat;
        if (arrays->rewards) {
            arrays->rewards[row] = grk_side_of(seat) == 0 ? reward : -reward;
        }
        if (arrays->last_observations) {
            observe_slot(batch, slot, &batch->layout, seat,
                         arrays->last_observations + (row * batch->layout.size));
        }
    }
    if (arrays->dones) {
        arrays->dones[index] = 1;
    }
}

int grk_batch_move(goraku_batch *batch, size_t index, int move, const goraku_batch_arrays *arrays) {
    struct grk_batch_slot *slot = slot_at(batch, index);
    struct grk_batch_slot *kept = slot_at(batch, batch->games);
    if (!has_move(&slot->legal, move)) {
        return is_under_way(slot) ? grk_batch_refusal(batch, slot, move)
                                  : grk_batch_begin(batch, slot);
    }
    if (batch->bots_think) {
        memcpy(kept, slot, batch->slot_size);
    }
    make_move(batch, slot, move);
    int code = play_on(batch, slot);
    if (code == GORAKU_ERROR_CANCELLED) {
        memcpy(slot, kept, batch->slot_size);
    }
    if (code != EPISODE_ENDED) {
        return code;
    }
    report_end(batch, index, arrays);
    return grk_batch_begin(batch, slot);
}
