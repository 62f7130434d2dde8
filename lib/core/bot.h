/* What a game gives the bots and the sampler. Neither is ever handed more than a view. */
#ifndef GRK_CORE_BOT_H
#define GRK_CORE_BOT_H

#include "core/history.h"

/* The top of the scale on which a bot values moves. */
enum { GRK_FULL_VALUE = 10000 };

/* A move to be chosen. It lasts until the next start, and so do `rules`. */
struct grk_task {
    const void *rules;
    union grk_position seen; /* the game's view struct, of the seat to move */
    int32_t moves[GORAKU_MAX_MOVES];
    int move_count;
    int32_t iterations; /* the whole budget */
    struct grk_random random;
};

/* One way of choosing. `workspace` is its working memory, which holds anything at all before
 * `start`. */
struct grk_strategy {
    size_t workspace_size;
    int32_t usual_iterations;
    /* From here on `move` and `value` have answers. */
    void (*start)(void *workspace, struct grk_task *task);
    /* Spends one iteration, of some microseconds, and returns false if no more are wanted. NULL if
     * `start` decides. */
    bool (*think)(void *workspace, struct grk_task *task);
    int (*move)(const void *workspace, const struct grk_task *task);
    /* Of a legal move, from 0 to GRK_FULL_VALUE. */
    int (*value)(const void *workspace, const struct grk_task *task, int move);
};

/* For any game. */
extern const struct grk_strategy grk_random_strategy;

/* Fills `truth`, an empty all-seeing history under the same rules, with a game that gives `view`.
 * It fails only with NO_MEMORY. */
typedef int grk_sampler(const struct grk_history *view, struct grk_random *random,
                        struct grk_history *truth);

/* The bots' names, the same for every game. Past the last, or for no such name: NULL or -1. */
const char *grk_bot_name(int index);
int grk_bot_index(const char *name);
const struct grk_strategy *grk_strategy_named(const char *name, const struct grk_game *game);

#endif
