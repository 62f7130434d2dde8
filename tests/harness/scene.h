/* A set of live objects on which any public function can be called, with sound arguments or with
 * one flaw among them. call_list.h says what each function takes. */
#ifndef HARNESS_SCENE_H
#define HARNESS_SCENE_H

#include "heap.h"
#include "promises.h"

#include <goraku/batch.h>

enum { SCENE_ROOM = 1 << 16, SCENE_GAMES = 2, SCENE_NODES = 500 };

struct handles {
    goraku_rules *rules;
    goraku_state *state;
    goraku_view *view;
    goraku_solver *solver;
    goraku_bot *bot;
    goraku_batch *batch;
    goraku_goita_belief *belief;
};

/* What the arguments of one call point to. */
struct props {
    struct handles made;
    goraku_allocator hooks;
    goraku_error error;
    goraku_totals totals;
    goraku_event event;
    goraku_verdict verdict;
    goraku_yose_card facts;
    goraku_field field;
    goraku_batch_setup setup;
    goraku_batch_arrays arrays;
    goraku_rng rng;
    int32_t items[GORAKU_YOSE_MAX_CARDS], numbers[2][GORAKU_GOITA_PIECES];
    uint64_t seeds[SCENE_GAMES], word;
};

struct scene {
    struct choices *choices;
    struct heap heap;
    struct handles now;
    goraku_state *other_state;
    goraku_view *other_view;
    goraku_view *late_view;  /* of Goita, made when first wanted */
    const goraku_view *seen; /* what the getters are given: `now.view`, or the open view */
    goraku_rng rng;

    /* The caller may set these. */
    bool careless;   /* sound arguments need not suit the position */
    size_t capacity; /* of a buffer, in items; at most SCENE_ROOM bytes are given */

    /* Of the latest call. */
    int flaw, flaws;  /* the one chosen, from 1, and how many its arguments could have had */
    int32_t due;      /* the error that its flaw or a wrong game calls for, or 0 */
    size_t item_size; /* of its buffer, or 0 if it takes none */
    bool takes_text;  /* so that the buffer needs room for a NUL */
    size_t card_count;
    struct props props;
    struct prose text;
    char *room;
};

struct call {
    const char *name;
    /* A pointer is returned as 0 or, if NULL, as CALL_GAVE_NULL. */
    int32_t (*make)(struct scene *scene);
};

enum { CALL_GAVE_NULL = -1000 };

extern const struct call calls[];
extern const int call_count;

/* Plays up to `steps` of a game. The view is that of the seat to move, if there is one. */
void scene_open(struct scene *scene, struct choices *choices, const goraku_rules *rules, int steps);
/* Fails if anything leaked. */
void scene_close(struct scene *scene);

/* Makes the call with flaw number `flaw`, or none for 0, and with its allocation number `failing`
 * refused, or none for 0. Fails if the call misses a flaw, or fails and yet changes something.
 * Any object that the call makes replaces the scene's. */
int32_t scene_call(struct scene *scene, const struct call *call, int flaw, int failing);

#endif
