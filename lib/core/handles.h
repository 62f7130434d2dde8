/* What lies behind the public handles, and the checks that the public calls share. */
#ifndef GRK_CORE_HANDLES_H
#define GRK_CORE_HANDLES_H

#include "core/headers.h"
#include "core/history.h"
#include "core/options.h"
#include "core/results.h"

/* Changes a count of an object's users, which threads may do at once, and gives the new count. */
#if defined(GORAKU_SINGLE_THREADED)
#define GRK_COUNT_USERS(count, change) (*(count) = (long)((unsigned long)*(count) + (change)))
#elif defined(__ATOMIC_ACQ_REL)
#define GRK_COUNT_USERS(count, change) __atomic_add_fetch(count, change, __ATOMIC_ACQ_REL)
#elif defined(_MSC_VER)
#include <intrin.h>
#define GRK_COUNT_USERS(count, change) (_InterlockedExchangeAdd(count, change) + (change))
#else
#error "This compiler has no atomics. Define GORAKU_SINGLE_THREADED if no two threads share rules."
#endif

typedef long grk_user_count;

struct goraku_rules {
    const struct grk_game *game;
    void *own;                               /* the game's own struct */
    char option_values[GRK_MAX_OPTIONS][24]; /* empty for one that an appendix replaces */
    grk_user_count users;
    grk_user_count serials; /* how many have been given out */
    goraku_allocator hooks;
};

/* Where a view stood after its last update. It holds nothing of the state's secrets. */
struct grk_followed {
    uintptr_t state; /* only ever compared, as the state may be gone */
    long serial;
    uint64_t state_edition, own_edition;
    int steps;
};

/* A state is a view that sees all. */
struct goraku_view {
    struct grk_history history;
    goraku_rules *rules;
    struct grk_headers headers;
    long serial; /* tells it from any other of these rules that has had its address */
    struct grk_followed followed;
};

struct goraku_state {
    goraku_view open;
};

/* Takes a share of the rules, to be given back with the next, which accepts NULL. */
goraku_rules *grk_rules_share(const goraku_rules *rules);
void grk_rules_release(goraku_rules *rules);
/* `appendix` is a deck file, or NULL. `error` is never NULL. */
int grk_rules_of_settings(const struct grk_settings *settings, const struct grk_lines *appendix,
                          const goraku_allocator *allocator, goraku_rules **rules,
                          goraku_error *error);
/* The same from a caller's text of options: the body of goraku_rules_new. */
int grk_rules_new(const struct grk_game *game, const char *options,
                  const struct grk_lines *appendix, const goraku_allocator *allocator,
                  goraku_rules **rules, goraku_error *error);

/* Allocates a view, or with GRK_ALL_SEEING the inside of a state. */
int grk_view_new(const goraku_rules *rules, int viewer, const goraku_allocator *allocator,
                 goraku_view **view);
/* Gives `into` the rules, history and headers of `from`, or changes nothing. */
int grk_view_copy(goraku_view *into, const goraku_view *from);
/* The same with only what its viewer knows of `truth`. */
int grk_view_follow(goraku_view *view, const goraku_view *truth);
int grk_view_set_header(goraku_view *view, const char *key, const char *value);

/* The parts of a record before and after its lines of play. */
void grk_write_record_head(const goraku_view *view, bool public_only, struct grk_writer *writer);
void grk_write_record_tail(const goraku_view *view, struct grk_writer *writer);

/* A grk_sampler with a context. */
typedef int grk_sample_maker(const void *context, const struct grk_history *view,
                             struct grk_random *random, struct grk_history *truth);

/* The checks around any way of sampling. `view` is not NULL. If this fails, `rng` and `into` are as
 * they were. */
int grk_sample_into(const goraku_view *view, grk_sample_maker *make, const void *context,
                    goraku_rng *rng, goraku_state *into);

/* ---- Checks ---- */

static inline const goraku_view *open_view_of(const goraku_state *state) {
    return state ? &state->open : NULL;
}

/* 0, ARGUMENT or WRONG_GAME. */
static inline int check_rules(const goraku_rules *rules, const struct grk_game *game) {
    if (!rules) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return rules->game == game ? 0 : GORAKU_ERROR_WRONG_GAME;
}

static inline int check_view(const goraku_view *view, const struct grk_game *game) {
    return check_rules(view ? view->rules : NULL, game);
}

/* Bindings have no const to stop them changing a state through its open view. */
static inline int check_own_view(const goraku_view *view) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return view->history.viewer == GRK_ALL_SEEING ? GORAKU_ERROR_OPEN_VIEW : 0;
}

/* `seat` is the caller's, from 1. */
static inline bool is_seat(const goraku_rules *rules, int32_t seat) {
    return seat >= 1 && seat <= rules->game->seats;
}

static inline bool is_viewer(const goraku_rules *rules, int32_t viewer) {
    return viewer == GORAKU_SPECTATOR || is_seat(rules, viewer);
}

static inline bool is_side(int32_t side) {
    return side == 1 || side == 2;
}

/* The getters that a game loop calls on every move, of states and views alike. */
static inline int32_t status_of(const goraku_view *view) {
    return view ? view->history.position.standing.status : GORAKU_ERROR_ARGUMENT;
}

static inline int32_t mover_of(const goraku_view *view) {
    return view ? grk_seat_to_move(&view->history.position.standing) : GORAKU_ERROR_ARGUMENT;
}

/* For a buffer that may be too short for a game to fill in place. */
int32_t grk_give_legal_moves(const goraku_view *view, int32_t *moves, size_t capacity);

static inline int32_t legal_moves_of(const goraku_view *view, int32_t *moves, size_t capacity) {
    return view && moves && capacity >= GORAKU_MAX_MOVES
               ? grk_history_list(&view->history, moves)
               : grk_give_legal_moves(view, moves, capacity);
}

#endif
