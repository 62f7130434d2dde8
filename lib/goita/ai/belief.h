/* Guesses at the hidden pieces, each as often as the policy would have played as the others did. */
#ifndef GRK_GOITA_BELIEF_H
#define GRK_GOITA_BELIEF_H

#include "goita/ai/policy.h"
#include "goita/ai/sample.h"

/* Nobody else need play as the policy does. So many moves in a hundred are put down to chance, and
 * no guess is ever ruled out by a move that it makes look foolish. */
enum { PARTNER_NOISE_PERCENT = 4, OPPONENT_NOISE_PERCENT = 16 };

enum { REMEMBERED_GUESSES = 1 << 13 };

/* A random walk (Metropolis) over the deals that fit, which swaps two hidden pieces at each step.
 */
struct goita_belief {
    const struct goita_rules *rules;
    const struct goita_view *view;
    struct goita_guess guesses[GOITA_SEATS];
    int32_t log_odds[GOITA_SEATS]; /* the logarithm of each guess's odds */
    /* Every hidden place, as seat * HAND_SIZE + index. */
    uint8_t places[SET_SIZE];
    int place_count;
    union {
        struct goita_shuffle_counts tallies; /* for the first guess only */
        struct {
            uint64_t keys[REMEMBERED_GUESSES];
            int32_t log_odds[REMEMBERED_GUESSES];
        } remembered;
    };
};

/* The viewer is to move. `rules` and `view` are kept. */
void grk_goita_belief_start(struct goita_belief *belief, const struct goita_rules *rules,
                            const struct goita_view *view, struct grk_random *random);
void grk_goita_belief_step(struct goita_belief *belief, struct grk_random *random);
/* The deal as it stands, if the present guesses are right. */
void grk_goita_belief_scene(const struct goita_belief *belief, struct goita_scene *scene);

#endif
