/* A deal in progress as the network follows it: the truth, or a view with guesses filled in. */
#ifndef GRK_GOITA_AI_SCENE_H
#define GRK_GOITA_AI_SCENE_H

#include "goita/ai/network.h"

struct goita_scene {
    struct goita_position position;
    struct goita_trail trail;
    /* For each seat, the network's first layer over so many of the trail's actions. These are
     * public, so they stay right when the hidden pieces are changed. */
    uint8_t actions_summed[GOITA_SEATS];
    int16_t sums[GOITA_SEATS][WIDE];
};

/* What one seat alone knows. */
struct goita_secrets {
    goita_hand held, face_down;
};

static inline bool is_in_play(const struct goita_scene *scene) {
    return scene->position.standing.status == GORAKU_STATUS_PLAYING;
}

/* `scene->position` waits for this deal. */
void grk_goita_scene_deal(const struct goita_rules *rules, struct goita_scene *scene,
                          const struct goita_deal *deal);
/* The move is legal. */
void grk_goita_scene_move(const struct goita_rules *rules, struct goita_scene *scene, int move);
/* Brings a seat's sums up to date, as weighing does. It spares every copy of the scene the work. */
void grk_goita_sum_actions(const struct goita_network *network, struct goita_scene *scene,
                           int seat);

/* In the scenes that these three make, the secrets of every seat but the viewer are nonsense until
 * they are supposed. The first is the start of the deal on the view's table, the second follows
 * one of the view's moves, and the third does both, up to the present of a deal still in play. */
void grk_goita_scene_rewind(const struct goita_rules *rules, const struct goita_view *view,
                            struct goita_scene *scene);
void grk_goita_scene_follow(const struct goita_rules *rules, struct goita_scene *scene, int masked);
void grk_goita_scene_of_view(const struct goita_rules *rules, const struct goita_view *view,
                             struct goita_scene *scene);
void grk_goita_scene_suppose(const struct goita_rules *rules, struct goita_scene *scene, int seat,
                             struct goita_secrets secrets);

#endif
