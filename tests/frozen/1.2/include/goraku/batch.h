/* Observations and batches of games, for machine learning. They follow the conventions of
 * goraku.h. docs/learning.md describes every layout. */
#ifndef GORAKU_BATCH_H
#define GORAKU_BATCH_H

#include "search.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Observations ---- */

/* An observation is a position from one seat, as a fixed number of bytes. Its layout has a name,
 * and never changes: "goita-seat-1" and "yose-seat-1" come from that seat's view alone, and
 * "goita-open-1" and "yose-open-1" add all that is hidden, for a critic. "yose-seat-2" and
 * "yose-open-2" describe any deck, and version 1 only those that deck format 1 could say. A call
 * fails with UNKNOWN_NAME for a name that the game lacks, and with LAYOUT_TOO_OLD for a deck that
 * the layout cannot describe. */

/* A game's layouts in pairs, seat and open, from the earliest; and NULL past the last. */
GORAKU_API const char *goraku_layout_name(const char *game, int32_t index);
/* The bytes in one observation. Yose's depend on the deck. */
GORAKU_API int32_t goraku_layout_size(const goraku_rules *rules, const char *layout);

/* A named part of an observation: `rows` runs of `columns` bytes, each from 0 to `high`. */
typedef struct goraku_field {
    uint32_t size; /* set this to sizeof(goraku_field) */
    int32_t offset;
    int32_t rows;
    int32_t columns;
    int32_t high;
} goraku_field;

/* The names of a layout's fields in order, and NULL past the last. */
GORAKU_API const char *goraku_layout_field_name(const goraku_rules *rules, const char *layout,
                                                int32_t index);
GORAKU_API int32_t goraku_layout_field(const goraku_rules *rules, const char *layout, int32_t index,
                                       goraku_field *field);

/* Observes a seat's view. Fails with OPEN_VIEW, or with VIEWER_CANNOT_KNOW for an open layout;
 * a spectator has no observation. */
GORAKU_API int32_t goraku_view_observe(const goraku_view *view, const char *layout,
                                       uint8_t *observation, size_t capacity);
/* Observes a state from `seat`, in any layout. It takes time in proportion to the history. */
GORAKU_API int32_t goraku_state_observe(const goraku_state *state, const char *layout, int32_t seat,
                                        uint8_t *observation, size_t capacity);

/* ---- Batches ---- */

/* Many games under the same rules, each waiting for a move from the caller. Chance, bots and
 * restarts happen inside the calls. Resetting and stepping never allocate. For several
 * threads, make a batch for each. */
typedef struct goraku_batch goraku_batch;

enum { GORAKU_BATCH_MAX_GAMES = 1048576 };

typedef struct goraku_batch_setup {
    uint32_t size; /* set this to sizeof(goraku_batch_setup) */
    int32_t games;
    int32_t span;        /* a GORAKU_SPAN_: how far an episode runs */
    int32_t skip_passes; /* 1 to make a pass, or Yose's `done`, whenever nothing else is legal */
    const char *layout;  /* of the observations that each step writes */
    /* For each seat in order, the name of the bot that plays it, or NULL for the caller, who plays
     * at least one; and the bot's budget, as for goraku_bot_choose. */
    const char *bots[4];
    int32_t iterations[4];
} goraku_batch_setup;

/* The caller's arrays, with one row for each game. Any of them may be NULL. */
typedef struct goraku_batch_arrays {
    uint32_t size;         /* set this to sizeof(goraku_batch_arrays) */
    int32_t *to_move;      /* [games] */
    uint8_t *observations; /* [games][layout size], from the seat to move */
    uint8_t *masks;        /* [games][GORAKU_MAX_MOVES], 1 for each legal move */
    /* [games][seats], 0 until an episode ends. Then a Goita deal gives its points, plus or minus,
     * and a match or a game of Yose gives 1, 0 or -1. */
    int32_t *rewards;
    uint8_t *dones; /* [games], 1 if an episode ended; the first three then show the next */
    /* [games][seats][layout size], the end of that episode. Other rows are left as they were. */
    uint8_t *last_observations;
    /* [games], 0 or an error code. After a move that breaks a rule, or CANCELLED, the episode is as
     * it was. An episode that ends before the caller has a move is dropped, and after 100 of those
     * in a row the code is NOT_YOUR_TURN. A game that could not begin an episode has `to_move` 0
     * and a blank observation and mask; the next step ignores its move and tries again. */
    int32_t *statuses;
} goraku_batch_arrays;

/* Fails with UNKNOWN_NAME for the layout or a bot. */
GORAKU_API int32_t goraku_batch_new(const goraku_rules *rules, const goraku_batch_setup *setup,
                                    const goraku_allocator *allocator, goraku_batch **batch);
GORAKU_API void goraku_batch_free(goraku_batch *batch);
/* Asked while bots think. Once it returns anything but 0, the games that still need a bot in that
 * call get CANCELLED. It must not call the batch. Both are optional, and are kept. */
GORAKU_API int32_t goraku_batch_set_stop(goraku_batch *batch, goraku_should_stop should_stop,
                                         void *context);

/* Starts every game afresh, with a seed each; `count` is the number of games. A game depends on
 * its own seed and moves alone, and is dealt what goraku_state_roll deals from that seed. This and
 * the next return how many games have a status other than 0. */
GORAKU_API int32_t goraku_batch_reset(goraku_batch *batch, const uint64_t *seeds, size_t count,
                                      const goraku_batch_arrays *arrays);
/* Makes one move in every game, and plays on to the caller's next. This and the calls below fail
 * with NOT_STARTED before the first reset. */
GORAKU_API int32_t goraku_batch_step(goraku_batch *batch, const int32_t *moves, size_t count,
                                     const goraku_batch_arrays *arrays);
/* Sets `codes` to 0 or the rule that each move breaks, without making any. Returns how many break
 * one. */
GORAKU_API int32_t goraku_batch_check(const goraku_batch *batch, const int32_t *moves, size_t count,
                                      int32_t *codes);

/* Observes every game in any layout, from `seat`, or with 0 from the seat to move. `capacity` is
 * in bytes, and the result is the size of one observation. */
GORAKU_API int32_t goraku_batch_observe(const goraku_batch *batch, const char *layout, int32_t seat,
                                        uint8_t *observations, size_t capacity);
/* The move that a bot would make in each game, to explore or to imitate; -1 where nobody is to
 * move. `count` is the number of games. It can fail with UNKNOWN_NAME or CANCELLED. Asking again
 * before the next step gives the same moves. */
GORAKU_API int32_t goraku_batch_suggest(goraku_batch *batch, const char *bot, int32_t iterations,
                                        int32_t *moves, size_t count);

#ifdef __cplusplus
}
#endif

#endif
