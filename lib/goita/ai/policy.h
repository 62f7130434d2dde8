/* How good each move looks to the seat that must choose. */
#ifndef GRK_GOITA_AI_POLICY_H
#define GRK_GOITA_AI_POLICY_H

#include "core/fixed.h"
#include "goita/ai/scene.h"

struct goita_policy {
    struct goita_network network;
    const struct goita_rules *rules;
    /* A move that scores a point more is chosen 2^(sharpness / GRK_BIT) times as often. */
    int32_t sharpness;
};

struct goita_choices {
    int count;
    int best; /* an index */
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t scores[GORAKU_MAX_MOVES];
    uint32_t odds[GORAKU_MAX_MOVES]; /* GRK_CERTAIN for the best */
    uint32_t total_odds;
};

/* How the network came to its scores, which the tuner learns from. */
struct goita_working {
    struct goita_levels levels;
    struct goita_present present;
    uint8_t rows[GORAKU_MAX_MOVES];
};

/* With the library's own weights, at the sharpness that they were last tuned for. */
static inline struct goita_policy usual_policy(const struct goita_rules *rules) {
    return (struct goita_policy){{&grk_goita_weights, rules->has_avx2}, rules, 3 * GRK_BIT};
}

/* Whether the network has any say in the mover's choice. */
static inline bool is_open_choice(const struct goita_table *table,
                                  const struct goita_choices *choices) {
    return choices->count > 1 && !(is_last_play(table) && is_leading(table));
}

/* Or -1 if the move is not legal. */
static inline int index_of_move(const struct goita_choices *choices, int move) {
    int index = choices->count - 1;
    while (index >= 0 && choices->moves[index] != move) {
        index--;
    }
    return index;
}

/* Lists and scores the mover's legal moves by what that seat knows. `working` is set if the choice
 * is open. */
void grk_goita_score_moves(const struct goita_policy *policy, struct goita_scene *scene,
                           struct goita_choices *choices, struct goita_working *working);
/* The same, and sets their odds. */
void grk_goita_weigh(const struct goita_policy *policy, struct goita_scene *scene,
                     struct goita_choices *choices);
/* Works out the rest from the scores. */
void grk_goita_set_odds(struct goita_choices *choices, int32_t sharpness);
/* The index of a move, drawn by its odds. It takes one word from `seed`, whatever the choices. */
int grk_goita_pick_by_odds(const struct goita_choices *choices, uint64_t *seed);

#endif
