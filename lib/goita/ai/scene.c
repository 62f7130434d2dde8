#include "goita/ai/scene.h"

#include <string.h>

void grk_goita_scene_deal(const struct goita_rules *rules, struct goita_scene *scene,
                          const struct goita_deal *deal) {
    grk_goita_begin_deal(rules, &scene->position, deal, NULL);
    if (is_in_play(scene)) {
        grk_goita_trail_start(&scene->trail, &scene->position);
        memset(scene->actions_summed, 0, sizeof scene->actions_summed);
    }
}

void grk_goita_scene_move(const struct goita_rules *rules, struct goita_scene *scene, int move) {
    grk_goita_trail_add(&scene->trail, &scene->position.table, move);
    grk_goita_apply(rules, &scene->position, move, NULL);
}

void grk_goita_sum_actions(const struct goita_network *network, struct goita_scene *scene,
                           int seat) {
    static const int16_t nothing[WIDE] = {0};
    uint16_t features[MAX_ACTIONS];
    int summed = scene->actions_summed[seat];
    int count = scene->trail.action_count - summed;
    if (count == 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        features[i] = feature_of_action(scene->trail.actions[summed + i], seat);
    }
    grk_goita_add_features(network, summed > 0 ? scene->sums[seat] : nothing, features, count,
                           scene->sums[seat]);
    scene->actions_summed[seat] = scene->trail.action_count;
}

void grk_goita_scene_rewind(const struct goita_rules *rules, const struct goita_view *view,
                            struct goita_scene *scene) {
    struct goita_deal deal = {.dealer = view->first_leader};
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        deal.hands[seat] = deduced_hand(view, seat);
    }
    scene->position = view->position;
    struct goita_win win = grk_goita_last_win(rules, &view->position);
    if (win.reason != GORAKU_REASON_NONE) {
        scene->position.standing.scores[grk_side_of(win.seat)] -= win.points;
    }
    grk_goita_scene_deal(rules, scene, &deal);
}

void grk_goita_scene_follow(const struct goita_rules *rules, struct goita_scene *scene,
                            int masked) {
    if (!is_any_play(masked)) {
        grk_goita_scene_move(rules, scene, masked);
        return;
    }
    struct goita_table *table = &scene->position.table;
    int play = is_masked_lead(masked) ? play_of(PAWN, seen_attack(masked)) : masked;
    grk_goita_trail_add(&scene->trail, table, play);
    make_play(rules, table, play);
    scene->position.standing.to_move = table->turn;
}

void grk_goita_scene_of_view(const struct goita_rules *rules, const struct goita_view *view,
                             struct goita_scene *scene) {
    grk_goita_scene_rewind(rules, view, scene);
    for (int i = 0; i < view->move_count; i++) {
        grk_goita_scene_follow(rules, scene, view->moves[i]);
    }
}

void grk_goita_scene_suppose(const struct goita_rules *rules, struct goita_scene *scene, int seat,
                             struct goita_secrets secrets) {
    struct goita_table *table = &scene->position.table;
    table->hands[seat] = secrets.held;
    scene->trail.face_down[seat] = secrets.face_down;
    if (count_of(scene->trail.face_up, KING) > 0) {
        return;
    }
    table->free_kings &= (uint8_t) ~(1U << seat);
    if (count_of(secrets.face_down, KING) > 0) {
        struct goita_table leading = {.turn = (uint8_t)seat, .attacker = (uint8_t)seat};
        table->free_kings |= (uint8_t)kings_freed_by(rules, &leading, play_of(KING, PAWN));
    }
}
