/* The neural network, in whole numbers. It gives the same results on every processor.
 *
 * The first layer adds up a row of weights for each feature. The products of its two halves feed
 * two narrow layers, and a move's score is the last of these times that move's row. */
#ifndef GRK_GOITA_AI_NETWORK_H
#define GRK_GOITA_AI_NETWORK_H

#include "core/processor.h"
#include "goita/ai/inputs.h"

enum { WIDE = 256, GATED = WIDE / 2, SECOND = 64, THIRD = 64 };

/* A row for each play, by roles, and for each number of plays made before it. */
enum {
    ROW_LEAD,                               /* what it buries, and its attack */
    ROW_MATCH = ROW_LEAD + (ROLES * ROLES), /* its attack */
    ROW_USE_KING = ROW_MATCH + ROLES,
    ROW_PASS = ROW_USE_KING + ROLES,
    ROWS_OF_A_PLAY,
    ROW_GO_OUT = OPEN_PLAYS * ROWS_OF_A_PLAY,
    ROW_STAY_IN,
    ROW_PLAY_ON,
    ROW_REDEAL,
    MOVE_ROWS
};

/* What stands for 1 in a weight and in a unit's level. Levels stop at TOP_LEVEL, and weights after
 * the first layer at WEIGHT_UNIT either way, so that four products fit 16 bits. A unit's sum of
 * those saturates at 16 bits, which is four times what its top level needs. */
enum { WEIGHT_BITS = 6, WEIGHT_UNIT = 1 << WEIGHT_BITS, LEVEL_UNIT = 32, TOP_LEVEL = 127 };
enum { GATE_BITS = 7 };
/* A score counts this for each point that the move is expected to gain. */
enum { POINT_SCORE = 512 };
/* The most tens of points that one deal can score. */
enum { MAX_DEAL_TENS = 10 };

/* All that the tuner makes. */
struct goita_weights {
    _Alignas(64) int8_t wide[FEATURES][WIDE];
    int16_t second[GATED][SECOND]; /* a row for each input */
    int16_t third[SECOND][THIRD];
    int8_t moves[MOVE_ROWS][THIRD];
    /* Of 65536 scoring deals, how many give 10, 20 ... to the dealer's side, and to the other. */
    uint16_t deal_odds[2][MAX_DEAL_TENS];
};

extern GRK_HIDDEN const struct goita_weights grk_goita_weights;

struct goita_network {
    const struct goita_weights *weights;
    bool has_avx2;
};

/* The level of every unit, for one list of features. */
struct goita_levels {
    _Alignas(32) int16_t wide[WIDE];
    int16_t gated[GATED], second[SECOND], third[THIRD];
};

/* Sets `sums` to `before`, which may be the same, plus the first layer's row for each feature. */
void grk_goita_add_features(const struct goita_network *network, const int16_t before[WIDE],
                            const uint16_t *features, int count, int16_t sums[WIDE]);
/* Works out the other levels from `levels->wide`, and then a score for each of the move rows. */
void grk_goita_score_rows(const struct goita_network *network, struct goita_levels *levels,
                          const uint8_t *rows, int count, int32_t *scores);

#endif
