/* Sets of kinds that line up with a hand: a mark is the top bit of its kind's count. Unlike a bit
 * for each kind, they need no gathering, which matters in the solver's inner loops. */
#ifndef GRK_GOITA_MARKS_H
#define GRK_GOITA_MARKS_H

#include "goita/rules/play.h"

typedef uint32_t goita_marks;

#define ALL_MARKS ((goita_marks)0x88888888U)

static inline goita_marks mark_of(int piece) {
    return one_piece(piece) << 3;
}

/* `marks` is not empty. */
static inline int lowest_marked(goita_marks marks) {
    return grk_lowest_bit(marks) / 4;
}

static inline bool is_one_mark_at_most(goita_marks marks) {
    return (marks & (marks - 1)) == 0;
}

/* The kinds of which the hand has at least `copies`. No count is above 8. */
static inline goita_marks marks_held(goita_hand hand, int copies) {
    return (hand + (0x11111111U * (uint32_t)(8 - copies))) & ALL_MARKS;
}

static inline goita_hand one_of_each(goita_marks marks) {
    return marks >> 3;
}

/* The hand's pieces of these kinds. No count is above 7. */
static inline goita_hand pieces_marked(goita_hand hand, goita_marks marks) {
    return hand & (marks - one_of_each(marks));
}

/* As hand_size, for at most 15 pieces. */
static inline int few_pieces(goita_hand hand) {
    return (int)((hand * 0x11111111U) >> 28);
}

/* Compilers fold this to a constant. */
static inline goita_marks received_by_king(void) {
    goita_marks marks = 0;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        marks |= king_receives(piece) ? mark_of(piece) : 0;
    }
    return marks;
}

/* The attacks that a piece of one of these kinds receives. */
static inline goita_marks received_by(goita_marks kinds) {
    goita_marks all_if_king = 0U - ((kinds & mark_of(KING)) != 0);
    return kinds | (all_if_king & received_by_king());
}

#endif
