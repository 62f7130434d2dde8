#include "core/solving.h"

#include <string.h>

enum { BATCH = 2048, FIRST_ENTRIES = 4096 };

void grk_solving_init(struct grk_solving *solving, struct grk_entry *entries, size_t capacity) {
    *solving = (struct grk_solving){.entries = entries, .capacity = capacity};
    grk_solving_forget(solving);
}

void grk_solving_forget(struct grk_solving *solving) {
    grk_solving_begin(solving);
    solving->used = solving->capacity < FIRST_ENTRIES ? solving->capacity : FIRST_ENTRIES;
    solving->nodes_since_growth = 0;
    memset(solving->entries, 0, solving->used * sizeof *solving->entries);
}

void grk_solving_begin(struct grk_solving *solving) {
    solving->nodes_since_growth -= solving->unspent;
    solving->granted = 0;
    solving->unspent = 0;
    solving->halt = 0;
}

/* With one more bit of its hash an entry belongs in one of two entries, so a copy goes in both. The
 * stray one is never matched, and is overwritten in time. */
static void grow_table(struct grk_solving *solving) {
    memcpy(solving->entries + solving->used, solving->entries,
           solving->used * sizeof *solving->entries);
    solving->used *= 2;
    solving->nodes_since_growth = 0;
}

static int reason_to_halt(const struct grk_solving *solving) {
    if (solving->node_limit != 0 && solving->granted == solving->node_limit) {
        return GORAKU_ERROR_NODE_LIMIT;
    }
    bool cancelled = solving->should_stop && solving->should_stop(solving->context) != 0;
    return cancelled ? GORAKU_ERROR_CANCELLED : 0;
}

bool grk_solving_grant(struct grk_solving *solving) {
    if (solving->halt == 0) {
        solving->halt = reason_to_halt(solving);
    }
    if (solving->halt != 0) {
        return false;
    }
    if (solving->used < solving->capacity && solving->nodes_since_growth >= solving->used / 2) {
        grow_table(solving);
    }
    uint64_t allowed = solving->node_limit != 0 ? solving->node_limit - solving->granted : BATCH;
    solving->unspent = (uint32_t)(allowed < BATCH ? allowed : BATCH);
    solving->granted += solving->unspent;
    solving->nodes_since_growth += solving->unspent;
    return true;
}
