/* What the solver can tell at a glance: whether a seat can still finish, and whether it has a run,
 * a way out that no opponent can interrupt. */
#ifndef GRK_GOITA_RUN_H
#define GRK_GOITA_RUN_H

#include "goita/rules/play.h"

/* All that decides the rest of a deal, counted round from the seat that plays. */
struct goita_seats {
    goita_hand mover, next, partner, last;
    uint32_t kings; /* 0 if a lone king may attack, or else one of the two below */
};

/* These lie where a hand would count four kings and four rooks. The second stands between the two
 * halves of a lead that buries one of two kings, since the other may attack at once. */
enum { KINGS_WAIT = 4 << (4 * KING), TWIN_BURIED = 4 << (4 * ROOK) };

/* Whether the hand has a king that may not attack, with `held` pieces before the play. */
static inline bool has_waiting_king(const struct goita_rules *rules, goita_hand hand,
                                    uint32_t kings, int held) {
    bool is_lone_and_waits = hand & (kings / 4) & one_piece(KING);
    return is_lone_and_waits && !king_is_free(1, false, (uint8_t)held, rules->last_king_allowed);
}

enum { FINISH_SCORES = 8 };

/* Every score that going out can give, in rising order. */
static inline int finish_score(int index) {
    static const uint8_t scores[FINISH_SCORES] = {10, 20, 30, 40, 50, 60, 80, 100};
    return scores[index];
}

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

static inline bool any_finish_will_do(struct goita_finishes finishes) {
    return finishes.singles == ALL_KINDS;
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
 * receiving with. Many positions become one, and a seat that cannot finish well enough no longer
 * seems to stand in the way of a run.
 *
 * Where a last king may be forbidden, a later move can change what the seat wins by, so nobody
 * retires. */
static inline bool is_retired(const struct goita_rules *rules, goita_hand hand) {
    return few_pieces(hand) <= 2 && rules->last_king_allowed;
}

static inline goita_hand after_losing_lead(const struct goita_rules *rules, goita_hand hand,
                                           struct goita_finishes finishes) {
    return is_retired(rules, hand) ? one_of_each(kinds_in(hand, 1) & dispensable(hand, 0, finishes))
                                   : hand;
}

/* The attacks that a hand can receive. */
static inline goita_kinds can_receive(goita_hand hand) {
    return received_by(kinds_in(hand, 1));
}

/* The other way round: the kinds that receive one of these attacks. */
static inline goita_kinds kinds_receiving_any(goita_kinds attacks) {
    return attacks | (attacks & received_by_king() ? one_kind(KING) : 0);
}

/* The attacks that neither of two hands can receive. */
static inline goita_kinds safe_from(goita_hand one, goita_hand other) {
    return ALL_KINDS ^ can_receive(one | other);
}

/* The kinds that a seat can play first and then run: attack with one safe piece after another, its
 * partner passing, and go out well enough.
 *
 * For a seat that receives with its last two pieces, this is exact. Otherwise it may miss a run, as
 * when the first piece is the king that frees another. */
static GRK_ALWAYS_INLINE goita_kinds firsts_of_runs(const struct goita_rules *rules,
                                                    goita_hand hand, goita_kinds safe_kinds,
                                                    uint32_t kings,
                                                    struct goita_finishes finishes) {
    if (is_retired(rules, hand)) {
        return kinds_in(hand, 1);
    }
    goita_hand safe = pieces_of_kinds(hand, safe_kinds);
    /* Every attack but the last uses up a safe piece. Only those left over can be played first, or
     * be finished on. */
    int spare = few_pieces(safe) - ((few_pieces(hand) / 2) - 1);
    if (spare < 0) {
        return 0;
    }
    /* A king that may not attack is not safe, and may not even be allowed to finish. */
    if (has_waiting_king(rules, hand, kings, HAND_SIZE)) {
        spare -= count_of(safe, KING);
        if (spare < 0) {
            return 0;
        }
        safe = pieces_of_kinds(safe, ALL_KINDS ^ one_kind(KING));
        finishes.singles &= has_waiting_king(rules, hand, kings, 2) ? ~one_kind(KING) : ALL_KINDS;
    }
    goita_hand unsafe = hand - safe;
    if (any_finish_will_do(finishes)) {
        return kinds_in(spare >= 1 ? hand : unsafe, 1);
    }
    goita_kinds firsts = kinds_in(unsafe, 1) & leaving_a_finish(hand, unsafe, spare, finishes);
    if (spare >= 1) {
        firsts |= kinds_in(safe, 1) & leaving_a_finish(hand, unsafe, spare - 1, finishes);
    }
    return firsts;
}

#endif
