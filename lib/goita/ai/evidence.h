/* What each seat's moves say of its hand. A seat's moves depend on its own pieces and style alone,
 * so the odds of a deal are the product of four numbers, and each hand that a seat may have had is
 * judged once.
 *
 * A hand is named by its "extra": the pieces dealt to the seat beyond those that the viewer has
 * deduced. The four extras make up the "pool". "Odds" here are weights: only their ratios matter.
 */
#ifndef GRK_GOITA_AI_EVIDENCE_H
#define GRK_GOITA_AI_EVIDENCE_H

#include "goita/ai/sample.h"
#include "goita/ai/style.h"

enum {
    /* The hands of eight with at most four pawns. */
    MAX_HANDS = 3582,
    /* Any two kinds face down, and any of the 306 hands of four. */
    MAX_FACE_DOWNS = 8 * 8 * 306,
    /* The counts of every kind but pawns, which the size of an extra then settles. */
    MAX_EXTRA_KEYS = 5 * 5 * 5 * 5 * 3 * 3 * 3,
    WHOLE_SHARE = UINT16_MAX,
    IMPOSSIBLE = -(1 << 28)
};

/* One way that a hand may have put pieces face down. */
struct goita_face_down {
    uint16_t pieces; /* in order, four bits each from the lowest */
    uint16_t until;  /* its share of the hand's odds, added to those of the ways before it */
};

/* One hand that a seat may have had, with its prior times the likelihood of the seat's moves. */
struct goita_hypothesis {
    goita_hand extra;
    /* The logarithm of the odds of each order of the extra's pieces, or IMPOSSIBLE. */
    int32_t log_odds;
    uint16_t first_face_down;      /* they run until one reaches WHOLE_SHARE */
    uint16_t styles_until[STYLES]; /* the same running shares, of the styles */
};

/* All the hands that have been judged for one seat. */
struct goita_hypotheses {
    int32_t log_priors[STYLES];
    struct goita_guess seen; /* with no hidden pieces filled in */
    int hand_count, face_down_count;
    uint16_t place_of_key[MAX_EXTRA_KEYS]; /* in `hands`, from 1; 0 if it is yet to be judged */
    struct goita_hypothesis hands[MAX_HANDS];
    struct goita_face_down face_downs[MAX_FACE_DOWNS];
};

struct goita_evidence {
    struct goita_policy policy;
    const struct goita_view *view;
    goita_hand pool;
    int strides[GOITA_KINDS], key_count;
    struct goita_scene before[MAX_DEAL_MOVES]; /* each move */
    struct goita_hypotheses seats[GOITA_SEATS];
};

/* The same for a sum of extras, whose key is the sum of their keys. */
static inline int key_of_extra(const struct goita_evidence *evidence, goita_hand extra) {
    int key = 0;
    for (int piece = LANCE; piece < GOITA_KINDS; piece++) {
        key += count_of(extra, piece) * evidence->strides[piece];
    }
    return key;
}

static inline int extra_size(const struct goita_view *view, int seat) {
    return HAND_SIZE - hand_size(deduced_hand(view, seat));
}

/* The table is not empty. `rules` and `view` are kept. */
void grk_goita_evidence_start(struct goita_evidence *evidence, const struct goita_rules *rules,
                              const struct goita_view *view, const struct goita_priors *priors);
/* `extra` is of the right size, from the pool, and has no more pawns than there is room for. `key`
 * is its key. */
const struct goita_hypothesis *grk_goita_judge_hand(struct goita_evidence *evidence, int seat,
                                                    goita_hand extra, int key);
/* Draws the face-down pieces of a hand that is not impossible. */
struct goita_guess grk_goita_guess_of_hypothesis(const struct goita_evidence *evidence, int seat,
                                                 const struct goita_hypothesis *hand,
                                                 struct grk_random *random);
int grk_goita_draw_style(const struct goita_hypothesis *hand, struct grk_random *random);

#endif
