/* What the solver can tell at a glance: whether a seat can still finish, and whether it has a run,
 * a way out that no opponent can interrupt. */
#ifndef GRK_GOITA_RUN_H
#define GRK_GOITA_RUN_H

#include "goita/ai/solver/kinds.h"

/* The ways of going out that are good enough for a side. */
struct goita_finishes {
    goita_kinds singles; /* as the last piece */
    goita_kinds pairs;   /* as a last lead of two alike */
};

static inline struct goita_finishes finishes_scoring(int points) {
    struct goita_finishes finishes = {0};
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        int play = play_of(piece, piece);
        finishes.singles |= finish_points(false, play) >= points ? one_kind(piece) : 0;
        finishes.pairs |= finish_points(true, play) >= points ? one_kind(piece) : 0;
    }
    return finishes;
}

/* The kinds to finish on, with `extra` more copies than that needs. A single comes from `for_one`
 * and a pair from `for_two`. */
static inline goita_kinds finishers(goita_hand for_one, goita_hand for_two,
                                    struct goita_finishes finishes, int extra) {
    return (kinds_in(for_one, 1 + extra) & finishes.singles) |
           (kinds_in(for_two, 2 + extra) & finishes.pairs);
}

/* The kinds of which one piece can go, with something still left to finish on. */
static inline goita_kinds dispensable(goita_hand for_one, goita_hand for_two,
                                      struct goita_finishes finishes) {
    goita_kinds kinds = finishers(for_one, for_two, finishes, 0);
    if (kinds == 0) {
        return 0;
    }
    bool has_another = !is_one_kind_at_most(kinds) || finishers(for_one, for_two, finishes, 1);
    return has_another ? ALL_KINDS : ALL_KINDS ^ kinds;
}

/* The same in a run, where a finish on safe pieces needs one or two of them to be spare. */
static inline goita_kinds leaving_a_finish(goita_hand hand, goita_hand unsafe, int spare,
                                           struct goita_finishes finishes) {
    return dispensable(spare >= 1 ? hand : unsafe, spare >= 2 ? hand : unsafe, finishes);
}

/* A seat with two pieces that has lost the lead will go out on the next attack that it receives, or
 * never play again. So it retires: it is left holding one of each kind that it would win by
 * receiving with, and a count of 0. Many positions become one, and a seat that cannot finish well
 * enough no longer seems to stand in the way of a run.
 *
 * Where a last king may be forbidden, a later move can change what the seat wins by. */
static inline void retire_if_done(const struct goita_rules *rules, struct goita_table *table,
                                  int seat, struct goita_finishes finishes) {
    if (table->held[seat] == 2 && rules->last_king_allowed) {
        goita_hand hand = table->hands[seat];
        table->hands[seat] = one_of_each(kinds_in(hand, 1) & dispensable(hand, 0, finishes));
        table->held[seat] = 0;
    }
}

static inline bool is_retired(const struct goita_table *table, int seat) {
    return table->held[seat] == 0;
}

/* The kinds that `seat` can play first and then run: attack with one safe piece after another, its
 * partner passing, and go out well enough.
 *
 * For a seat that receives with its last two pieces, this is exact. Otherwise it may miss a run, as
 * when the first piece is the king that frees another. */
static GRK_ALWAYS_INLINE goita_kinds firsts_of_runs(const struct goita_rules *rules,
                                                    const struct goita_table *table, int seat,
                                                    struct goita_finishes finishes) {
    goita_hand hand = table->hands[seat];
    if (is_retired(table, seat)) {
        return kinds_in(hand, 1);
    }
    goita_hand opposing = table->hands[next_seat(seat)] | table->hands[next_seat(partner_of(seat))];
    goita_kinds answered = received_by(kinds_in(opposing, 1));
    goita_hand safe = pieces_of_kinds(hand, ALL_KINDS ^ answered);
    /* Every attack but the last uses up a safe piece. Only those left over can be played first, or
     * be finished on. */
    int spare = few_pieces(safe) - ((table->held[seat] / 2) - 1);
    if (spare < 0) {
        return 0;
    }
    /* A king that may not attack is not safe, and may not even be allowed to finish. */
    struct goita_table on_turn = *table;
    on_turn.turn = (uint8_t)seat;
    if (count_of(hand, KING) != 0 && !king_may_attack(rules, &on_turn)) {
        spare -= count_of(safe, KING);
        if (spare < 0) {
            return 0;
        }
        safe = pieces_of_kinds(safe, ALL_KINDS ^ one_kind(KING));
        on_turn.held[seat] = 2;
        finishes.singles &= king_may_attack(rules, &on_turn) ? ALL_KINDS : ~one_kind(KING);
    }
    goita_hand unsafe = hand - safe;
    if (finishes.singles == ALL_KINDS) { /* whatever is left will do */
        return kinds_in(spare >= 1 ? hand : unsafe, 1);
    }
    goita_kinds firsts = kinds_in(unsafe, 1) & leaving_a_finish(hand, unsafe, spare, finishes);
    if (spare >= 1) {
        firsts |= kinds_in(safe, 1) & leaving_a_finish(hand, unsafe, spare - 1, finishes);
    }
    return firsts;
}

#endif
