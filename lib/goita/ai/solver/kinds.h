/* What the solver asks of sets of kinds. */
#ifndef GRK_GOITA_KINDS_H
#define GRK_GOITA_KINDS_H

#include "goita/rules/play.h"

static inline bool is_one_kind_at_most(goita_kinds kinds) {
    return (kinds & (kinds - 1)) == 0;
}

static inline goita_hand one_of_each(goita_kinds kinds) {
    return kinds >> 3;
}

/* The hand's pieces of these kinds. No count is above 7. */
static inline goita_hand pieces_of_kinds(goita_hand hand, goita_kinds kinds) {
    return hand & (kinds - one_of_each(kinds));
}

/* As hand_size, for at most 15 pieces. */
static inline int few_pieces(goita_hand hand) {
    return (int)((hand * 0x11111111U) >> 28);
}

/* The attacks that a piece of one of these kinds receives. */
static inline goita_kinds received_by(goita_kinds kinds) {
    goita_kinds all_if_king = 0U - ((kinds & one_kind(KING)) != 0);
    return kinds | (all_if_king & received_by_king());
}

#endif
