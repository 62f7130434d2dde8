/* Which piece the solver tries first, and which it need not try. The order decides only how soon a
 * proof is found. Most first tries win, so what matters is a win that is quick to prove: these
 * preferences gave the shortest proofs in positions sampled from 600 random deals. */
#ifndef GRK_GOITA_ORDER_H
#define GRK_GOITA_ORDER_H

#include "goita/ai/solver/run.h"

/* Narrows the choice, unless that would leave nothing. */
static inline goita_kinds prefer(goita_kinds choice, goita_kinds wanted) {
    return choice & wanted ? choice & wanted : choice;
}

/* The kinds of which `ours` has more. It may be wrong beside a lead of eight pawns or more. */
static inline goita_kinds outnumbering(goita_hand ours, goita_hand theirs) {
    return (ours + 0x77777777U - theirs) & ALL_KINDS;
}

/* The kinds that the goal may have to finish on. */
static inline goita_kinds needed_kinds(goita_hand hand, struct goita_finishes finishes) {
    return any_finish_will_do(finishes) ? 0 : finishers(hand, hand, finishes, 0);
}

/* Both of these return a set of one kind. */
static inline goita_kinds likeliest_attack(struct goita_seats seats, goita_kinds choice,
                                           struct goita_finishes finishes) {
    if (is_one_kind_at_most(choice)) {
        return choice;
    }
    /* Make the opponents spend their last of a kind, or a king, and keep safe pieces to run. */
    choice = prefer(choice, can_receive(seats.next | seats.last));
    choice = prefer(choice, outnumbering(seats.mover, seats.next + seats.last));
    choice = prefer(choice, kinds_in(seats.mover, 3) & kinds_in(seats.partner, 1));
    if (is_one_kind_at_most(choice)) {
        return choice;
    }
    choice = prefer(choice, ~(needed_kinds(seats.mover, finishes) | kinds_in(seats.next, 2)));
    choice = prefer(choice, kinds_in(seats.mover, 2));
    choice = prefer(choice, ~kinds_in(seats.next | seats.last, 2));
    choice = prefer(choice, ~kinds_in(seats.next, 1));
    choice = prefer(choice, ~kinds_in(seats.last | seats.partner, 1));
    return choice & (0U - choice);
}

static inline goita_kinds likeliest_face_down(struct goita_seats seats, goita_kinds choice,
                                              struct goita_finishes finishes) {
    if (is_one_kind_at_most(choice)) {
        return choice;
    }
    /* Give up what will be missed least: a spare piece that would make a poor attack. */
    choice = prefer(choice, ~needed_kinds(seats.mover, finishes));
    choice = prefer(choice, kinds_in(seats.mover, 2));
    choice = prefer(choice, kinds_in(seats.next | seats.last, 1) & can_receive(seats.last));
    choice = prefer(choice, received_by_king() & ~outnumbering(seats.mover + seats.partner,
                                                               seats.next + seats.last));
    choice = prefer(choice, can_receive(seats.next));
    return choice & (0U - choice);
}

/* The kinds that `set` treats as it does `kind`. */
static inline goita_kinds on_same_side_of(goita_kinds set, goita_kinds kind) {
    return set & kind ? set : ~set;
}

/* The kinds of which the hand has as many as it has of `piece`. */
static inline goita_kinds as_many_as(goita_hand hand, int piece) {
    goita_hand differences = hand ^ ((goita_hand)count_of(hand, piece) * one_of_each(ALL_KINDS));
    return ALL_KINDS ^ kinds_in(differences, 1);
}

/* The kinds of `choice` that the mover could play in place of `kind` to the same end: every seat
 * has as many, and neither a king nor the goal tells them apart. Where no other seat has any, the
 * mover's count matters only if it may need a pair. */
static GRK_ALWAYS_INLINE goita_kinds kinds_like(goita_kinds kind, goita_kinds choice,
                                                struct goita_seats seats,
                                                struct goita_finishes ours,
                                                struct goita_finishes theirs) {
    int piece = lowest_kind(kind);
    goita_hand others = seats.next | seats.partner | seats.last;
    goita_kinds alike = choice & ~one_kind(KING) & as_many_as(others, piece);
    if (piece == KING || alike == kind) {
        return kind;
    }
    if (count_of(others, piece) > 0) {
        alike &= as_many_as(seats.next, piece) & as_many_as(seats.partner, piece) &
                 as_many_as(seats.last, piece) & as_many_as(seats.mover, piece);
        if (alike == kind) {
            return kind;
        }
        others |= seats.mover; /* whose king might receive one of theirs */
        if (count_of(seats.next | seats.last, piece) > 0) {
            alike &= on_same_side_of(theirs.singles, kind) & on_same_side_of(theirs.pairs, kind);
        }
    } else if (kind & ours.pairs & ~ours.singles) {
        alike &= as_many_as(seats.mover, piece);
    }
    if (count_of(others, KING) > 0) {
        alike &= on_same_side_of(received_by_king(), kind);
    }
    return alike & on_same_side_of(ours.singles, kind) & on_same_side_of(ours.pairs, kind);
}

#endif
