#include "goita/ai/policy.h"

/* The narrow layer's sums are scaled down to this unit, to fit 16 bits. */
enum { NARROW_SUM_UNIT = 128 };

/* Plain loops of fixed length over 16-bit numbers, which compilers turn into vector code. */
static inline int32_t dot(const int16_t *left, const int16_t *right, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += left[i] * right[i];
    }
    return sum;
}

/* Inlined, gcc fuses this loop with its caller's and no longer makes vector code of either. */
static GRK_NOINLINE void add_row(int16_t *restrict sums, const int8_t *restrict row) {
    for (int unit = 0; unit < WIDE; unit++) {
        sums[unit] = (int16_t)(sums[unit] + row[unit]);
    }
}

static void run_network(const struct goita_weights *weights, const uint16_t *features, int count,
                        int32_t terms[TERMS]) {
    int16_t wide[WIDE] = {0};
    for (int i = 0; i < count; i++) {
        add_row(wide, weights->wide[features[i]]);
    }
    for (int unit = 0; unit < WIDE; unit++) {
        wide[unit] = (int16_t)(wide[unit] > 0 ? wide[unit] : 0);
    }

    int32_t sums[NARROW];
    for (int unit = 0; unit < NARROW; unit++) {
        sums[unit] = dot(weights->narrow[unit], wide, WIDE);
    }
    int16_t narrow[NARROW];
    for (int unit = 0; unit < NARROW; unit++) {
        int32_t sum = sums[unit] / (WIDE_UNIT * NARROW_UNIT / NARROW_SUM_UNIT);
        sum = sum > 0 ? sum : 0;
        narrow[unit] = (int16_t)(sum < INT16_MAX ? sum : INT16_MAX);
    }

    for (int term = 0; term < TERMS; term++) {
        terms[term] =
            dot(weights->terms[term], narrow, NARROW) / (NARROW_SUM_UNIT * TERM_UNIT / GRK_BIT);
    }
}

int grk_goita_terms_of(const struct goita_table *table, int move, int terms[MAX_MOVE_TERMS]) {
    if (move >= PASS || is_last_play(table)) {
        terms[0] = move >= PASS ? TERM_PASS + move - PASS : TERM_GO_OUT;
        return 1;
    }
    int first = first_of(move);
    int receiving = first == KING ? TERM_USE_KING : TERM_MATCH;
    terms[0] = is_leading(table) ? TERM_BURY + first : receiving;
    terms[1] = TERM_ATTACK + attack_of(move);
    terms[2] = TERM_TWO_ALIKE + first;
    return first == attack_of(move) ? 3 : 2;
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
        choices->merits[i] -= lost * 3 * GRK_BIT;
    }
}

void grk_goita_set_odds(struct goita_choices *choices) {
    choices->best = 0;
    for (int i = 1; i < choices->count; i++) {
        choices->best = choices->merits[i] > choices->merits[choices->best] ? i : choices->best;
    }
    choices->total_odds = 0;
    for (int i = 0; i < choices->count; i++) {
        choices->odds[i] = grk_halved(choices->merits[choices->best] - choices->merits[i]);
        choices->total_odds += choices->odds[i];
    }
}

void grk_goita_weigh(const struct goita_weights *weights, const struct goita_rules *rules,
                     const struct goita_scene *scene, struct goita_choices *choices) {
    const struct goita_table *table = &scene->position.table;
    choices->count = grk_goita_list(rules, &scene->position, choices->moves);

    int32_t values[TERMS] = {0};
    bool must_go_out = is_last_play(table) && is_leading(table);
    if (choices->count > 1 && !must_go_out) {
        uint16_t features[MAX_ACTIVE_FEATURES];
        int count = grk_goita_features(rules, &scene->position, &scene->trail, features);
        run_network(weights, features, count, values);
    }
    for (int i = 0; i < choices->count; i++) {
        int terms[MAX_MOVE_TERMS];
        int count = grk_goita_terms_of(table, choices->moves[i], terms);
        choices->merits[i] = 0;
        for (int term = 0; term < count; term++) {
            choices->merits[i] += values[terms[term]];
        }
    }
    if (is_last_play(table)) {
        shun_poorer_finishes(table, choices);
    }
    grk_goita_set_odds(choices);
}

int grk_goita_pick_by_odds(const struct goita_choices *choices, uint64_t *seed) {
    uint32_t ticket = (uint32_t)(((grk_random_seeded(seed) >> 32) * choices->total_odds) >> 32);
    int index = 0;
    while (ticket >= choices->odds[index]) {
        ticket -= choices->odds[index++];
    }
    return index;
}

void grk_goita_scene_deal(const struct goita_rules *rules, struct goita_scene *scene,
                          const struct goita_deal *deal) {
    grk_goita_begin_deal(rules, &scene->position, deal, NULL);
    if (is_in_play(scene)) {
        grk_goita_trail_start(&scene->trail, &scene->position);
    }
}

void grk_goita_scene_move(const struct goita_rules *rules, struct goita_scene *scene, int move) {
    grk_goita_trail_add(&scene->trail, &scene->position.table, move);
    grk_goita_apply(rules, &scene->position, move, NULL);
}

void grk_goita_roll_out(const struct goita_weights *weights, const struct goita_rules *rules,
                        struct goita_scene *scene, uint64_t seed) {
    while (is_in_play(scene)) {
        struct goita_choices choices;
        grk_goita_weigh(weights, rules, scene, &choices);
        grk_goita_scene_move(rules, scene, choices.moves[grk_goita_pick_by_odds(&choices, &seed)]);
    }
}
