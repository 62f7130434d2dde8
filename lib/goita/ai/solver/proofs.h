/* The solver's table: which goals a position is known to win or lose for its mover.
 *
 * An entry holds all four hands, so no two positions are ever confused. Their counts are below 8,
 * which leaves the top bit of each free: sixteen bits in one word for the goals proved won, and
 * sixteen in the other for those proved lost. */
#ifndef GRK_GOITA_PROOFS_H
#define GRK_GOITA_PROOFS_H

#include "core/solving.h"
#include "goita/rules/play.h"

#define PROOF_BITS 0x8888888888888888U

/* What the mover's side is trying for, among sixteen ranks that get harder as they rise. */
struct goita_claim {
    uint64_t bit;
    uint64_t won_by;  /* its own bit and every harder one */
    uint64_t lost_by; /* its own bit and every easier one */
};

static inline struct goita_claim claim_of_rank(int rank) {
    uint64_t bit = (uint64_t)8 << (4 * rank);
    return (struct goita_claim){bit, PROOF_BITS & ~(bit - 1), PROOF_BITS & (bit | (bit - 1))};
}

/* There are two kings, so `free_kings` can matter to only one seat: the holder of a lone one. When
 * no king is held, either answer will do. */
static inline bool holds_free_king(const struct goita_table *table) {
    if (table->free_kings == 0 || table->free_kings == ALL_SEATS) {
        return table->free_kings != 0;
    }
    unsigned holders = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        holders |= (unsigned)(count_of(table->hands[seat], KING) != 0) << seat;
    }
    return (holders & table->free_kings) != 0;
}

/* Seat 0 is about to lead, or else, with an odd number of pieces, to attack. The two flags lie
 * where it would count four rooks and four kings. */
static inline struct grk_entry proof_key(const struct goita_table *table, bool king_attacks_now) {
    goita_hand flags = (king_attacks_now ? 4 * one_piece(ROOK) : 0) |
                       (holds_free_king(table) ? 4 * one_piece(KING) : 0);
    return (struct grk_entry){{table->hands[0] | flags | ((uint64_t)table->hands[1] << 32),
                               table->hands[2] | ((uint64_t)table->hands[3] << 32)}};
}

static inline struct grk_entry *entry_for(const struct grk_solving *solving, struct grk_entry key) {
    uint64_t hash = ((key.words[0] * 0x9E3779B97F4A7C15U) + key.words[1]) * 0xBF58476D1CE4E5B9U;
    return &solving->entries[grk_entry_index(solving, hash >> 38)];
}

static inline bool entry_matches(const struct grk_entry *entry, struct grk_entry key) {
    return (((entry->words[0] ^ key.words[0]) | (entry->words[1] ^ key.words[1])) & ~PROOF_BITS) ==
           0;
}

enum goita_proof { PROVED_LOST, PROVED_WON, UNPROVED };

static inline enum goita_proof find_proof(const struct grk_solving *solving, struct grk_entry key,
                                          const struct goita_claim *claim) {
    const struct grk_entry *entry = entry_for(solving, key);
    if (!entry_matches(entry, key)) {
        return UNPROVED;
    }
    if (entry->words[0] & claim->won_by) {
        return PROVED_WON;
    }
    return entry->words[1] & claim->lost_by ? PROVED_LOST : UNPROVED;
}

/* A search that was halted has proved nothing. */
static inline void store_proof(struct grk_solving *solving, struct grk_entry key,
                               const struct goita_claim *claim, bool won) {
    if (solving->halt) {
        return;
    }
    struct grk_entry *entry = entry_for(solving, key);
    if (!entry_matches(entry, key)) {
        *entry = key;
    }
    entry->words[won ? 0 : 1] |= claim->bit;
}

#endif
