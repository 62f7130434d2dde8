/* Filling in what a view leaves out. */
#ifndef GRK_GOITA_AI_SAMPLE_H
#define GRK_GOITA_AI_SAMPLE_H

#include "core/history.h"
#include "goita/rules/view.h"

/* One way that a seat's hand in one deal may have been. */
struct goita_guess {
    goita_hand open;           /* the pieces that the viewer has seen */
    uint8_t hidden[HAND_SIZE]; /* those put face down, in order, and then those still held */
    uint8_t hidden_count, face_down_count;
};

static inline goita_hand hand_of_pieces(const uint8_t *pieces, int count) {
    goita_hand hand = 0;
    for (int i = 0; i < count; i++) {
        hand += one_piece(pieces[i]);
    }
    return hand;
}

static inline goita_hand dealt_hand(const struct goita_guess *guess) {
    return guess->open + hand_of_pieces(guess->hidden, guess->hidden_count);
}

/* The move that a seat made, if the guess is right. `turned_up` counts its masked leads so far. */
static inline int unmask_move(const struct goita_guess *guess, int *turned_up, int move) {
    return is_masked_lead(move) ? play_of(guess->hidden[(*turned_up)++], seen_attack(move)) : move;
}

/* Working memory, too large for a small stack. */
struct goita_shuffle_counts {
    uint64_t ways[GOITA_KINDS][HAND_SIZE + 1][HAND_SIZE + 1][HAND_SIZE + 1];
};

/* Uniform from 0 to bound - 1. */
uint64_t grk_goita_random_ticket(struct grk_random *random, uint64_t bound);
/* A guess with all but its hidden pieces filled in. */
struct goita_guess grk_goita_blank_guess(const struct goita_view *view, int seat);
/* Guesses the deal on the table: every shuffle that fits the view is as likely as any other. */
void grk_goita_guess_deal(const struct goita_view *view, struct goita_shuffle_counts *counts,
                          struct grk_random *random, struct goita_guess guesses[GOITA_SEATS]);
struct goita_deal grk_goita_guessed_deal(const struct goita_view *view,
                                         const struct goita_guess guesses[GOITA_SEATS]);

/* The same for every deal of a match. A grk_sampler. */
int grk_goita_sample(const struct grk_history *view, struct grk_random *random,
                     struct grk_history *truth);
/* The same, but that `last`, unless NULL, has each seat's guess for the deal on the table. */
int grk_goita_sample_ending(const struct grk_history *view, const struct goita_guess *last,
                            struct grk_random *random, struct grk_history *truth);

#endif
