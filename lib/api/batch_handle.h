/* A batch, and one game in it. */
#ifndef GRK_API_BATCH_HANDLE_H
#define GRK_API_BATCH_HANDLE_H

#include "api/batch_moves.h"
#include "api/layout.h"
#include "core/bot.h"

#include <goraku/batch.h>

/* A game with no history. */
struct grk_batch_slot {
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

    /* There is one slot more than there are games, to keep one in while it may be cancelled. */
    uint8_t *slots;
    size_t slot_size;
    size_t notes_at; /* in words after `truth` */

    struct grk_block workspace;
    goraku_should_stop should_stop;
    void *stop_context;
    bool stopped;           /* in this call */
    int32_t effort_unasked; /* since `should_stop` was last asked */
    goraku_allocator hooks;
};

static inline struct grk_batch_slot *slot_at(const goraku_batch *batch, size_t index) {
    return (struct grk_batch_slot *)(void *)(batch->slots + (index * batch->slot_size));
}

static inline const struct grk_standing *standing_of(const struct grk_batch_slot *slot) {
    return (const struct grk_standing *)slot->truth;
}

static inline bool is_under_way(const struct grk_batch_slot *slot) {
    return has_any_move(&slot->legal);
}

static inline void observe_slot(const goraku_batch *batch, const struct grk_batch_slot *slot,
                                const struct grk_layout *layout, int seat, uint8_t *bytes) {
    struct grk_observation into = {bytes, layout->offsets};
    layout->observer->write_noted(layout->rules, slot->truth, slot->truth + batch->notes_at, seat,
                                  into);
    if (layout->is_open) {
        layout->observer->write_secrets(layout->rules, slot->truth, seat, into);
    }
}

/* The rule that a move breaks, where it is not legal. */
int grk_batch_refusal(const goraku_batch *batch, const struct grk_batch_slot *slot, int32_t move);

/* Each plays one game on to the caller's next move, and returns its status. The second also writes
 * the rows of an episode that ends. */
int grk_batch_begin(goraku_batch *batch, struct grk_batch_slot *slot);
int grk_batch_move(goraku_batch *batch, size_t index, int move, const goraku_batch_arrays *arrays);

/* The bot's move for the seat to move, or CANCELLED. `batch->workspace` has room for it. */
int grk_batch_think(goraku_batch *batch, const struct grk_batch_slot *slot,
                    struct grk_batch_bot bot);

/* The same for any bot. A random player needs no view, and neither does one with no choice. */
static inline int ask_bot(goraku_batch *batch, const struct grk_batch_slot *slot,
                          struct grk_batch_bot bot) {
    int count = count_moves(&slot->legal);
    if (bot.strategy != &grk_random_strategy && count > 1) {
        return grk_batch_think(batch, slot, bot);
    }
    struct grk_random random = {.state = slot->bot_seed};
    return nth_move(&slot->legal, (int)grk_random_below(&random, (uint32_t)count));
}

#endif
