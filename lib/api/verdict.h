/* What is proved of the moves, and the grading of one by a bot's values or by a solver's. */
#ifndef GRK_API_VERDICT_H
#define GRK_API_VERDICT_H

#include "core/bot.h"
#include "core/results.h"

#include <goraku/search.h>

static inline bool is_usable_verdict(const goraku_verdict *verdict) {
    return verdict && GRK_HAS(verdict, loss);
}

/* The legal moves, and the proof of each. A game with no prover proves nothing. */
struct grk_proofs {
    int count;
    int32_t moves[GORAKU_MAX_MOVES];
    struct grk_proof of[GORAKU_MAX_MOVES];
};

/* There are no moves unless `history` is the mover's, or sees all. */
void grk_prove_moves(const struct grk_history *history, struct grk_proofs *proofs);
/* It is empty for a move that is not legal. */
struct grk_proof grk_proof_of(const struct grk_proofs *proofs, int move);
/* The first of the moves that are sure of the most, or -1 if there are none. */
int grk_surest_move(const struct grk_proofs *proofs);

/* `found` has `exact`, the two moves and their values. Works out the rest, and hands it over. */
void grk_give_verdict(goraku_verdict found, const struct grk_proofs *proofs,
                      goraku_verdict *verdict);

#endif
