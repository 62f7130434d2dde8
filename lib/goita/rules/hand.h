/* Pieces, and sets of them as eight 4-bit counts in one word. */
#ifndef GRK_GOITA_RULES_HAND_H
#define GRK_GOITA_RULES_HAND_H

#include "core/bits.h"

#include <stdbool.h>

enum { PAWN, LANCE, KNIGHT, SILVER, GOLD, BISHOP, ROOK, KING, GOITA_KINDS };
/* In place of a piece that the viewer does not know. */
enum { UNKNOWN_PIECE = GOITA_KINDS };
enum { GOITA_SEATS = 4, HAND_SIZE = 8, SET_SIZE = 32, SET_PAWNS = 10 };

/* Hands are added and subtracted as numbers. */
typedef uint32_t goita_hand;

/* From the king down to the pawn. */
#define WHOLE_SET ((goita_hand)0x2224444AU)

static inline int piece_points(int piece) {
    return 10 * (int)((0x54433221U >> (4 * piece)) & 0xFU);
}

/* The piece's number outside the library, where 0 is one that is not known. */
static inline int piece_digit(int piece) {
    return piece == UNKNOWN_PIECE ? 0 : piece + 1;
}

static inline int piece_of_digit(int digit) {
    return digit == 0 ? UNKNOWN_PIECE : digit - 1;
}

static inline goita_hand one_piece(int piece) {
    return (goita_hand)1 << (4 * piece);
}

static inline int count_of(goita_hand hand, int piece) {
    return (int)((hand >> (4 * piece)) & 0xFU);
}

static inline int hand_size(goita_hand hand) {
    uint32_t pairs = (hand & 0x0F0F0F0FU) + ((hand >> 4) & 0x0F0F0F0FU);
    return (int)((pairs * 0x01010101U) >> 24);
}

/* The same, for at most 15 pieces. */
static inline int few_pieces(goita_hand hand) {
    GRK_ASSERT(hand_size(hand) <= 15);
    return (int)((hand * 0x11111111U) >> 28);
}

/* A set of kinds that lines up with a hand: each is the top bit of its count. */
typedef uint32_t goita_kinds;

#define ALL_KINDS ((goita_kinds)0x88888888U)

static inline goita_kinds one_kind(int piece) {
    return (goita_kinds)8 << (4 * piece);
}

/* A sum in which no count passes 15, and so spills into the next. */
static inline goita_hand add_counts(goita_hand left, goita_hand right) {
    GRK_ASSERT(((((uint64_t)left + right) ^ left ^ right) & 0x111111110U) == 0);
    return left + right;
}

/* The kinds of which the hand has at least `copies`, from 1 to 8. No count is above 8. */
static inline goita_kinds kinds_in(goita_hand hand, int copies) {
    return add_counts(hand, 0x11111111U * (uint32_t)(8 - copies)) & ALL_KINDS;
}

/* The same for more pieces than a hand has, which may be nine or ten pawns. */
static inline goita_kinds kinds_among(goita_hand pieces, int copies) {
    return kinds_in(pieces & ~ALL_KINDS, copies) | (pieces & ALL_KINDS);
}

/* The kinds that a hand has besides one piece of this kind. */
static inline goita_kinds kinds_left_after(goita_hand hand, int piece) {
    return (add_counts(hand, 0x77777777U) - one_piece(piece)) & ALL_KINDS;
}

/* They may be two alike. No count is above 7, so only one that falls short sets its top bit. */
static inline bool holds_both(goita_hand hand, int one, int other) {
    GRK_ASSERT((hand & ALL_KINDS) == 0);
    return ((hand - one_piece(one) - one_piece(other)) & ALL_KINDS) == 0;
}

static inline goita_hand one_of_each(goita_kinds kinds) {
    return kinds >> 3;
}

static inline int kind_count(goita_kinds kinds) {
    return few_pieces(one_of_each(kinds));
}

/* The hand's pieces of these kinds. No count is above 7. */
static inline goita_hand pieces_of_kinds(goita_hand hand, goita_kinds kinds) {
    GRK_ASSERT((hand & ALL_KINDS) == 0);
    return hand & (kinds - one_of_each(kinds));
}

static inline bool is_one_kind_at_most(goita_kinds kinds) {
    return (kinds & (kinds - 1)) == 0;
}

/* `kinds` is not empty. */
static inline int lowest_kind(goita_kinds kinds) {
    return (int)((unsigned)grk_lowest_bit(kinds) / 4);
}

/* Gathers a set into one byte, a bit for each kind. */
static inline unsigned kinds_as_byte(goita_kinds kinds) {
    return (((kinds * 9) & 0xC0C0C0C0U) * 0x41041U) >> 24;
}

static inline goita_kinds kinds_of_byte(uint8_t byte) {
    uint32_t bits = (byte | ((uint32_t)byte << 12)) & 0x000F000FU;
    bits = (bits | (bits << 6)) & 0x03030303U;
    return ((bits << 3) | (bits << 6)) & ALL_KINDS;
}

static inline bool hand_contains(goita_hand hand, goita_hand part) {
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        if (count_of(part, piece) > count_of(hand, piece)) {
            return false;
        }
    }
    return true;
}

/* Lists the pieces in rising order, and returns how many. */
static inline int list_pieces(goita_hand hand, uint8_t *pieces) {
    int count = 0;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        for (int copy = count_of(hand, piece); copy > 0; copy--) {
            pieces[count++] = (uint8_t)piece;
        }
    }
    return count;
}

#endif
