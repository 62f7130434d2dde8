/* Guesses at the hidden pieces for trials, by a random walk (Metropolis) that swaps two of them at
 * each step. It judges only the hands that it meets, so its cost follows the budget. */
#ifndef GRK_GOITA_AI_WALK_H
#define GRK_GOITA_AI_WALK_H

#include "core/history.h"
#include "goita/ai/evidence.h"

enum { RECALLED_DEALS = 6 };

struct goita_walk {
    struct goita_evidence evidence;
    struct goita_scene present;
    uint8_t styles[GOITA_SEATS];
    const struct goita_hypothesis *hands[GOITA_SEATS];
    int keys[GOITA_SEATS];
    /* Each piece of the pool, and the seat that has it. */
    uint8_t pieces[SET_SIZE], owners[SET_SIZE];
    int piece_count;
    int pawn_room[GOITA_SEATS];
    struct goita_shuffle_counts counts; /* for the first guess */
};

/* Updates the `first` odds of the styles by so many of the deals before the one on the table, up to
 * RECALLED_DEALS. `history` is a view's, or NULL if there is none. */
struct goita_priors grk_goita_infer_priors(struct goita_walk *walk,
                                           const struct grk_history *history,
                                           struct goita_priors first, int deals,
                                           struct grk_random *random);

/* As grk_goita_evidence_start. The first guess knows nothing of the play, so the walk should go
 * some way before it is used. */
void grk_goita_walk_start(struct goita_walk *walk, const struct goita_rules *rules,
                          const struct goita_view *view, const struct goita_priors *priors,
                          struct grk_random *random);
void grk_goita_walk_on(struct goita_walk *walk, int steps, struct grk_random *random);
/* Makes `walk->present` the deal as it stands if the walk's guess is right, and returns it. It
 * draws `walk->styles` to go with it. The deal is in play. */
const struct goita_scene *grk_goita_walk_scene(struct goita_walk *walk, struct grk_random *random);

#endif
