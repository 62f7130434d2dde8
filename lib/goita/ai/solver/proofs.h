/* The solver's table: which goals a position is known to win or lose for its mover.
 *
 * An entry holds all four hands, so no two positions are ever confused. Their counts are below 8,
 * which leaves the top bit of each free: sixteen bits in one word for the goals proved won, and
 * sixteen in the other for those proved lost. */
#ifndef GRK_GOITA_PROOFS_H
#define GRK_GOITA_PROOFS_H

#include "core/solving.h"
#include "goita/ai/solver/run.h"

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

/* The mover is about to lead, or else, with an odd number of pieces, to attack. */
static inline struct grk_entry proof_key(struct goita_seats seats) {
    GRK_ASSERT(((seats.mover | seats.next | seats.partner | seats.last) & ALL_KINDS) == 0);
    return (struct grk_entry){{(seats.mover | seats.kings) | ((uint64_t)seats.next << 32),
                               seats.partner | ((uint64_t)seats.last << 32)}};
}

static inline struct grk_entry *entry_for(const struct grk_solving *solving,
                                          struct goita_seats seats) {
    uint64_t hash = (seats.mover * UINT64_C(0x5851F42D)) + (seats.next * UINT64_C(0x4C957F2D)) +
                    (seats.partner * UINT64_C(0x6C8E9CF5)) + (seats.last * UINT64_C(0x7FEB352D));
    return &solving->entries[grk_entry_index(solving, hash >> 26)];
}

static inline bool entry_matches(const struct grk_entry *entry, struct goita_seats seats) {
    /* Most entries fail this first test, which is the quicker. */
    if (((uint32_t)entry->words[1] & ~ALL_KINDS) != seats.partner) {
        return false;
    }
    struct grk_entry key = proof_key(seats);
    return (((entry->words[0] ^ key.words[0]) | (entry->words[1] ^ key.words[1])) & ~PROOF_BITS) ==
           0;
}

enum goita_proof { PROVED_LOST, PROVED_WON, UNPROVED };

static inline enum goita_proof find_proof(const struct grk_solving *solving,
                                          struct goita_seats seats,
                                          const struct goita_claim *claim) {
    const struct grk_entry *entry = entry_for(solving, seats);
    if (!entry_matches(entry, seats)) {
        return UNPROVED;
    }
    if (entry->words[0] & claim->won_by) {
        return PROVED_WON;
    }
    return entry->words[1] & claim->lost_by ? PROVED_LOST : UNPROVED;
}

/* A search that was halted has proved nothing. */
static inline void store_proof(struct grk_solving *solving, struct goita_seats seats,
                               const struct goita_claim *claim, bool won) {
    if (solving->halt) {
        return;
    }
    struct grk_entry *entry = entry_for(solving, seats);
    if (!entry_matches(entry, seats)) {
        *entry = proof_key(seats);
    }
    entry->words[won ? 0 : 1] |= claim->bit;
}

#endif
