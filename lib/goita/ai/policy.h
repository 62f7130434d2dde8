/* How good each move looks to the seat that must choose: a small network, tuned by self-play. */
#ifndef GRK_GOITA_POLICY_H
#define GRK_GOITA_POLICY_H

#include "core/fixed.h"
#include "goita/ai/inputs.h"

/* The network's outputs. A move's merit is the sum of those that describe it. */
enum {
    TERM_PASS,
    TERM_PLAY_ON,
    TERM_REDEAL,
    TERM_GO_OUT,
    TERM_MATCH,
    TERM_USE_KING,
    TERM_BURY,
    TERM_ATTACK = TERM_BURY + GOITA_KINDS,
    TERM_TWO_ALIKE = TERM_ATTACK + GOITA_KINDS,
    TERMS = TERM_TWO_ALIKE + GOITA_KINDS,
    MAX_MOVE_TERMS = 3
};

enum { WIDE = 128, NARROW = 64 };
/* What stands for 1 in each layer's weights. */
enum { WIDE_UNIT = 16, NARROW_UNIT = 64, TERM_UNIT = 64 };
/* The most tens of points that one deal can score. */
enum { MAX_DEAL_TENS = 10 };

/* All that the tuner makes. */
struct goita_weights {
    int8_t wide[FEATURES][WIDE];
    int16_t narrow[NARROW][WIDE]; /* no larger than bytes, but these multiply faster */
    int16_t terms[TERMS][NARROW];
    /* Of 65536 scoring deals, how many give 10, 20 ... to the dealer's side, and to the other. */
    uint16_t deal_odds[2][MAX_DEAL_TENS];
};

extern const struct goita_weights grk_goita_weights;

/* A merit is a logarithm: a move with GRK_BIT more is chosen twice as often. */
struct goita_choices {
    int count;
    int best; /* an index */
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t merits[GORAKU_MAX_MOVES];
    uint32_t odds[GORAKU_MAX_MOVES]; /* GRK_CERTAIN for the best */
    uint32_t total_odds;
};

/* A whole deal in progress. */
struct goita_scene {
    struct goita_position position;
    struct goita_trail trail;
};

static inline bool is_in_play(const struct goita_scene *scene) {
    return scene->position.standing.status == GORAKU_STATUS_PLAYING;
}

/* Lists the terms of a legal move, and returns how many. */
int grk_goita_terms_of(const struct goita_table *table, int move, int terms[MAX_MOVE_TERMS]);
/* Weighs the mover's legal moves by what that seat knows. */
void grk_goita_weigh(const struct goita_weights *weights, const struct goita_rules *rules,
                     const struct goita_scene *scene, struct goita_choices *choices);
/* Works out the rest again after a change of merits. */
void grk_goita_set_odds(struct goita_choices *choices);
/* The index of a move, drawn by its odds. It takes one word from `seed`, whatever the choices. */
int grk_goita_pick_by_odds(const struct goita_choices *choices, uint64_t *seed);

/* `scene->position` waits for this deal. */
void grk_goita_scene_deal(const struct goita_rules *rules, struct goita_scene *scene,
                          const struct goita_deal *deal);
/* The move is legal. */
void grk_goita_scene_move(const struct goita_rules *rules, struct goita_scene *scene, int move);
/* Ends the deal with every seat drawing its moves from the policy. */
void grk_goita_roll_out(const struct goita_weights *weights, const struct goita_rules *rules,
                        struct goita_scene *scene, uint64_t seed);

#endif
