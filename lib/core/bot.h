/* What a game gives the bots and the sampler. Neither is ever handed more than a view. */
#ifndef GRK_CORE_BOT_H
#define GRK_CORE_BOT_H

#include "core/history.h"

/* The top of the scale on which a bot values moves. */
enum { GRK_FULL_VALUE = 10000 };

/* On that scale, of a finished match to one side. */
static inline int grk_value_of_result(int winner, int side) {
    return winner == GRK_NO_WINNER ? GRK_FULL_VALUE / 2 : GRK_FULL_VALUE * (winner == side);
}

/* A chance that rests on trials or guesses, kept off the ends of the scale, which are for proofs.
 */
static inline int grk_unproved(int value) {
    return value + (value == 0) - (value == GRK_FULL_VALUE);
}

/* A move to be chosen. It lasts until the next start, and so do `rules`. */
struct grk_task {
    const void *rules;
    union grk_position seen; /* the game's view struct, of the seat to move */
    /* The steps that led to it, or NULL where they are not kept. Only `start` may read them. */
    const struct grk_history *history;
    int32_t moves[GORAKU_MAX_MOVES];
    int move_count;
    /* In a review, one legal move's value is wanted as finely as the best one's. */
    bool is_review;
    int reviewed_move;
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

/* Starts on a task whose position, moves and review are set. Returns the iterations to think. */
static inline int32_t grk_start_task(struct grk_task *task, const struct grk_strategy *strategy,
                                     void *workspace, int32_t iterations, uint64_t seed) {
    task->iterations = iterations > 0 ? iterations : strategy->usual_iterations;
    task->random = (struct grk_random){.state = seed};
    strategy->start(workspace, task);
    return strategy->think ? task->iterations : 0;
}

/* The odds of a match. Its task has no moves, and `seen` is any seat's or a spectator's, whoever is
 * to move and even if chance is due. The match is not over. */
struct grk_forecaster {
    size_t workspace_size;
    int32_t usual_iterations;
    /* That side 0 wins, out of GRK_FULL_VALUE. */
    int (*chance)(void *workspace, struct grk_task *task);
};

/* What the mover's view proves of one of its legal moves. */
struct grk_proof {
    int32_t points; /* that it is sure of, or 0 */
    int32_t chance; /* of the match, at the least; GRK_FULL_VALUE if those points win it */
};

/* Sets the proof of each of the legal `moves`. `history` is the mover's, or sees all. */
typedef void grk_move_prover(const struct grk_history *history, const int32_t *moves, int count,
                             struct grk_proof *proofs);

/* Adds sentences of fact about a legal move. `history` is the mover's. */
typedef void grk_fact_writer(const struct grk_history *history, int move, const char *language,
                             struct grk_writer *writer);

/* Parts a sentence from any that was written before it. */
static inline void grk_start_sentence(struct grk_writer *writer, const char *language) {
    grk_write(writer, writer->length > 0 ? grk_say(language, " ", "") : "");
}

/* Fills `truth`, an empty all-seeing history under the same rules, with a game that gives `view`.
 * It fails only with NO_MEMORY. */
typedef int grk_sampler(const struct grk_history *view, struct grk_random *random,
                        struct grk_history *truth);

#endif
