#include "goita/ai/policy.h"

static int row_of_move(const struct goita_table *table, const uint8_t roles[GOITA_KINDS],
                       int move) {
    if (move > PASS) {
        return move == PLAY_ON ? ROW_PLAY_ON : ROW_REDEAL;
    }
    if (is_last_play(table)) {
        return move == PASS ? ROW_STAY_IN : ROW_GO_OUT;
    }
    int start = plays_made(table, table->turn) * ROWS_OF_A_PLAY;
    if (move == PASS) {
        return start + ROW_PASS;
    }
    int receiving = first_of(move) == KING ? ROW_USE_KING : ROW_MATCH;
    int opening = is_leading(table) ? ROW_LEAD + (roles[first_of(move)] * ROLES) : receiving;
    return start + opening + roles[attack_of(move)];
}

static void ask_network(const struct goita_policy *policy, struct goita_scene *scene,
                        struct goita_choices *choices, struct goita_working *working) {
    int seat = scene->position.standing.to_move;
    struct goita_present *present = &working->present;
    grk_goita_describe_present(policy->rules, &scene->position, &scene->trail, present);
    grk_goita_sum_actions(&policy->network, scene, seat);
    grk_goita_add_features(&policy->network, scene->sums[seat], present->features, present->count,
                           working->levels.wide);
    for (int i = 0; i < choices->count; i++) {
        working->rows[i] =
            (uint8_t)row_of_move(&scene->position.table, present->roles, choices->moves[i]);
    }
    grk_goita_score_rows(&policy->network, &working->levels, working->rows, choices->count,
                         choices->scores);
}

/* Among ways to go out, only the points matter, and that needs no learning. */
static void shun_poorer_finishes(const struct goita_table *table, struct goita_choices *choices) {
    int most = 0;
    for (int i = 0; i < choices->count && choices->moves[i] < PASS; i++) {
        int points = finish_points(is_leading(table), choices->moves[i]);
        most = points > most ? points : most;
    }
    for (int i = 0; i < choices->count && choices->moves[i] < PASS; i++) {
        int lost = most - finish_points(is_leading(table), choices->moves[i]);
        choices->scores[i] -= lost * POINT_SCORE;
    }
}

void grk_goita_set_odds(struct goita_choices *choices, int32_t sharpness) {
    int best = 0;
    int32_t top = choices->scores[0];
    for (int i = 1; i < choices->count; i++) {
        best = choices->scores[i] > top ? i : best;
        top = choices->scores[i] > top ? choices->scores[i] : top;
    }
    uint32_t total = 0;
    for (int i = 0; i < choices->count; i++) {
        int64_t gap = top - choices->scores[i];
        choices->odds[i] = grk_halved((int32_t)(gap * sharpness / POINT_SCORE));
        total += choices->odds[i];
    }
    choices->best = best;
    choices->total_odds = total;
}

void grk_goita_score_moves(const struct goita_policy *policy, struct goita_scene *scene,
                           struct goita_choices *choices, struct goita_working *working) {
    const struct goita_table *table = &scene->position.table;
    choices->count = grk_goita_list(policy->rules, &scene->position, choices->moves);
    if (is_open_choice(table, choices)) {
        ask_network(policy, scene, choices, working);
    } else {
        choices->scores[0] = choices->scores[1] = 0; /* two pieces make at most two leads */
    }
    if (is_last_play(table)) {
        shun_poorer_finishes(table, choices);
    }
}

void grk_goita_weigh(const struct goita_policy *policy, struct goita_scene *scene,
                     struct goita_choices *choices) {
    struct goita_working working;
    grk_goita_score_moves(policy, scene, choices, &working);
    grk_goita_set_odds(choices, policy->sharpness);
}

int grk_goita_pick_by_odds(const struct goita_choices *choices, uint64_t *seed) {
    uint32_t ticket = (uint32_t)(((grk_random_seeded(seed) >> 32) * choices->total_odds) >> 32);
    int index = 0;
    while (ticket >= choices->odds[index]) {
        ticket -= choices->odds[index++];
    }
    return index;
}
