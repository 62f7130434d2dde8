/* What an exact search works with in any game: a table, and a budget of nodes. */
#ifndef GRK_CORE_SOLVING_H
#define GRK_CORE_SOLVING_H

#include "core/bits.h"

#include <goraku/search.h>
#include <stdbool.h>

/* One place in the table. What its words mean is the game's affair; unused, both are 0. */
struct grk_entry {
    uint64_t words[2];
};

enum { GRK_MIN_ENTRIES = 256 };

struct grk_solving {
    /* Only the first `used` entries are live. That part starts small and doubles as the search goes
     * on, so that a small problem neither clears nor strides over the whole. Both counts are
     * powers of two. */
    struct grk_entry *entries;
    size_t used, capacity;
    uint64_t nodes_since_growth;

    uint64_t node_limit;            /* of one call; 0 is none */
    goraku_should_stop should_stop; /* optional */
    void *context;

    /* Nodes are granted in batches, so that counting one is a decrement. */
    uint64_t granted;
    uint32_t unspent;
    /* 0, NODE_LIMIT or CANCELLED. Once it is set the search unwinds, and stores nothing more. */
    int halt;
};

/* Takes the caller's memory, which need not be zeroed, with no limit and no callback. `capacity`
 * is a power of two, at least GRK_MIN_ENTRIES. */
void grk_solving_init(struct grk_solving *solving, struct grk_entry *entries, size_t capacity);
/* Empties the table, as a change of game or rules requires. */
void grk_solving_forget(struct grk_solving *solving);
/* Starts a call: no nodes spent, and not halted. */
void grk_solving_begin(struct grk_solving *solving);
/* Grants more nodes, or sets `halt` and returns false. */
bool grk_solving_grant(struct grk_solving *solving);

/* Counts a node. False if the search must unwind. It may grow the table, so find an entry again
 * after searching below it. */
static inline bool grk_spend_node(struct grk_solving *solving) {
    if (GRK_UNLIKELY(solving->unspent == 0) && !grk_solving_grant(solving)) {
        return false;
    }
    solving->unspent--;
    return true;
}

static inline uint64_t grk_nodes_spent(const struct grk_solving *solving) {
    return solving->granted - solving->unspent;
}

/* The low bits of `hash` choose the entry. Its neighbours up to index ^ 255 are live too. */
static inline size_t grk_entry_index(const struct grk_solving *solving, uint64_t hash) {
    return (size_t)hash & (solving->used - 1);
}

enum { GRK_BEST_MOVE = -1, GRK_UNBOUNDED = 1000 };

struct grk_question {
    int move; /* a legal move, or GRK_BEST_MOVE for the position itself */
    /* The value is known to lie from `low` to `high`, or it does not matter how far outside it is:
     * a value beyond either may be given as anything from there outwards. Ignoring them is
     * correct, and slower. */
    int low, high;
};

/* A game's exact solver. A seat is to move in `position`, the whole truth. Sets `value`, to that
 * seat's side, and returns 0; or returns `halt` or CHANCE_REMAINS. */
typedef int grk_solve(const void *rules, const void *position, struct grk_question question,
                      struct grk_solving *solving, int *value);

#endif
