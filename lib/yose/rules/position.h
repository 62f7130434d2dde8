/* A position of either track: the table, and the order of its troupes. A view differs from the
 * truth only in that it never gets an order. */
#ifndef GRK_YOSE_RULES_POSITION_H
#define GRK_YOSE_RULES_POSITION_H

#include "core/history.h"
#include "yose/rules/play.h"

struct yose_position {
    struct yose_table table;
    struct yose_arrivals arrivals;
};

static inline const struct yose_position *yose_position_of(const struct grk_history *history) {
    return (const struct yose_position *)&history->position;
}

static inline const struct yose_table *yose_table_of(const struct grk_history *history) {
    return &yose_position_of(history)->table;
}

static inline const struct yose_deck *yose_deck_of(const struct grk_history *history) {
    return &((const struct yose_rules *)history->rules)->deck;
}

/* Fills `cards` with up to YOSE_MAX_CARDS in their order, and returns how many. */
int grk_yose_pile(const struct grk_history *history, enum yose_pile pile, uint8_t *cards);

/* The move is legal. */
static inline void move_position(const struct yose_rules *rules, struct yose_position *position,
                                 int move, struct grk_events *events) {
    position->table.arrivals = &position->arrivals;
    grk_yose_make_move(rules, &position->table, move, events);
    position->table.arrivals = NULL;
}

/* As struct grk_track describes them. */
void grk_yose_start(const void *rules, int viewer, void *position);
int grk_yose_apply(const void *rules, void *position, int move, struct grk_events *events);
int grk_yose_resolve_position(const void *rules, void *position, const struct grk_outcome *outcome,
                              struct grk_events *events);
uint64_t grk_yose_hash(const void *position);

#endif
