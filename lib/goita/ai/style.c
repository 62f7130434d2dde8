#include "goita/ai/style.h"

#include "goita/ai/prover.h"

/* What players are taught to do or to shun, whatever the merits of the case. */
enum {
    STOP_FIRST,    /* to receive an opponent's first attack */
    STOP_LATER,    /* or its second or third */
    TAKE_PARTNERS, /* to receive the partner's attack */
    SPEND_KING,    /* on anything but an opponent's later attack */
    BURY_SPARE_PAWN,
    BURY_LANCE,
    ATTACK_FROM_PAIR, /* or from three pawns */
    ATTACK_WITH_PAWN,
    ATTACK_WITH_BIG, /* a bishop, a rook or a king */
    ANSWER_IN_KIND,  /* to attack as the partner last did, unless that was with a pawn */
    REPEAT_ATTACK,
    RUN_OUT, /* at once, or by attacks that nobody can receive */
    HABITS
};

/* The points that each adds to a move for a seasoned, a textbook and an eager player. */
/* clang-format off */
static const int8_t habit_points[HABITS][STYLES - STYLE_SEASONED] = {
    [STOP_FIRST]         = { -6, -26,  14},
    [STOP_LATER]         = { 16,  24,  14},
    [TAKE_PARTNERS]      = {-14, -24,  10},
    [SPEND_KING]         = {-20, -20,   0},
    [BURY_SPARE_PAWN]    = {  8,   8,   4},
    [BURY_LANCE]         = {-10, -20,   0},
    [ATTACK_FROM_PAIR]   = {  8,  10,   2},
    [ATTACK_WITH_PAWN]   = { -4, -10,   2},
    [ATTACK_WITH_BIG]    = {  2,   2,  -4},
    [ANSWER_IN_KIND]     = {  8,  22,   0},
    [REPEAT_ATTACK]      = {  6,  14,   0},
    [RUN_OUT]            = { 12,  30,  30},
};
/* clang-format on */

static bool has_habits(int style) {
    return style >= STYLE_SEASONED;
}

/* A move's odds halve `sharpness` / GRK_BIT times for each point that it falls short of the best.
 * They halve no more than LAPSE plus the same by `lapse_sharpness`, nor more than MOST_HALVINGS, so
 * that no move rules a hand out by looking foolish. */
enum { LAPSE = GRK_BIT * 7 / 2, MOST_HALVINGS = 13 * GRK_BIT };

static const struct goita_player_style {
    int32_t sharpness, lapse_sharpness;
    uint8_t shares[3]; /* how many players in 100 an analyst, a partner and an opponent expect */
} player_styles[STYLES] = {
    [STYLE_EXPERT] = {GRK_BIT * 9 / 2, GRK_BIT, {92, 70, 40}},
    [STYLE_LOOSE] = {GRK_BIT * 2, GRK_BIT * 2 / 5, {3, 15, 15}},
    [STYLE_SEASONED] = {GRK_BIT / 3, GRK_BIT / 3, {2, 7, 23}},
    [STYLE_TEXTBOOK] = {GRK_BIT / 4, GRK_BIT / 4, {2, 4, 14}},
    [STYLE_EAGER] = {GRK_BIT / 3, GRK_BIT / 8, {1, 4, 8}},
};

struct goita_priors grk_goita_first_priors(int player) {
    struct goita_priors priors;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        int column = player == GRK_SPECTATOR ? 0 : 1 + (grk_side_of(seat) != grk_side_of(player));
        for (int style = 0; style < STYLES; style++) {
            priors.odds[seat][style] = player_styles[style].shares[column] * (GRK_CERTAIN / 100U);
        }
    }
    return priors;
}

static unsigned habit_if(bool holds, int habit) {
    return (unsigned)holds << habit;
}

static unsigned habits_of_first(const struct goita_table *table, int first) {
    if (is_leading(table)) {
        return habit_if(first == PAWN && count_of(table->hands[table->turn], PAWN) > 1,
                        BURY_SPARE_PAWN) |
               habit_if(first == LANCE, BURY_LANCE) | habit_if(first == KING, SPEND_KING);
    }
    int stop = plays_made(table, table->attacker) == 1 ? STOP_FIRST : STOP_LATER;
    int habit = table->attacker == partner_of(table->turn) ? TAKE_PARTNERS : stop;
    return habit_if(true, habit) | habit_if(first == KING && habit != STOP_LATER, SPEND_KING);
}

static bool last_attacked_with(const struct goita_scene *scene, int seat, int piece) {
    return (plays_made(&scene->position.table, seat) > 0) &
           (scene->trail.last_attack[seat] == piece);
}

static unsigned habits_of_attack(const struct goita_scene *scene, int attack) {
    int seat = scene->position.table.turn;
    int held = count_of(scene->position.table.hands[seat], attack);
    return habit_if(held > 1 + (attack == PAWN), ATTACK_FROM_PAIR) |
           habit_if(attack == PAWN, ATTACK_WITH_PAWN) |
           habit_if(attack >= BISHOP, ATTACK_WITH_BIG) |
           habit_if(last_attacked_with(scene, partner_of(seat), attack) & (attack != PAWN),
                    ANSWER_IN_KIND) |
           habit_if(last_attacked_with(scene, seat, attack), REPEAT_ATTACK);
}

static int run_points_of(const struct goita_rules *rules, const struct goita_scene *scene,
                         int play) {
    const struct goita_table *table = &scene->position.table;
    return grk_goita_run_points(rules, table, unseen_by(table, &scene->trail, table->turn), play);
}

/* Of a play that is not the last. In `by_attack`, RUN_OUT says only that a run may start so. */
static unsigned habits_of_play(const struct goita_rules *rules, const struct goita_scene *scene,
                               const unsigned by_attack[GOITA_KINDS], int play) {
    const struct goita_table *table = &scene->position.table;
    int attack = attack_of(play);
    unsigned habits = habits_of_first(table, first_of(play)) | by_attack[attack];
    if (first_of(play) == attack &&
        count_of(table->hands[table->turn], attack) == 2 + (attack == PAWN)) {
        habits &= ~habit_if(true, ATTACK_FROM_PAIR);
    }
    if (habits & habit_if(true, RUN_OUT)) {
        habits ^= habit_if(run_points_of(rules, scene, play) == 0, RUN_OUT);
    }
    return habits;
}

static void note_habits(const struct goita_rules *rules, const struct goita_scene *scene,
                        struct goita_options *options) {
    const struct goita_table *table = &scene->position.table;
    goita_kinds unseen = kinds_among(unseen_by(table, &scene->trail, table->turn), 1);
    unsigned by_attack[GOITA_KINDS] = {0};
    for (goita_kinds held = kinds_in(table->hands[table->turn], 1); held; held &= held - 1) {
        int attack = lowest_kind(held);
        by_attack[attack] = habits_of_attack(scene, attack) |
                            habit_if(!(unseen & kinds_receiving(attack)), RUN_OUT);
    }
    for (int i = 0; i < options->choices.count; i++) {
        int move = options->choices.moves[i];
        unsigned habits = habit_if(move < PASS, RUN_OUT);
        if (move < PASS && !is_last_play(table)) {
            habits = habits_of_play(rules, scene, by_attack, move);
        }
        options->habits[i] = (uint16_t)habits;
    }
}

void grk_goita_list_options(const struct goita_policy *policy, struct goita_scene *scene,
                            struct goita_options *options) {
    struct goita_working working;
    grk_goita_score_moves(policy, scene, &options->choices, &working);
    options->habits[0] = 0;
    if (options->choices.count > 1) {
        note_habits(policy->rules, scene, options);
    }
}

static int32_t limited(int32_t number, int32_t most) {
    return number < most ? number : most;
}

void grk_goita_set_style(struct goita_options *options, int style) {
    const struct goita_player_style *own = &player_styles[style];
    struct goita_choices *choices = &options->choices;
    int32_t scores[GORAKU_MAX_MOVES];
    int32_t top = INT32_MIN;
    for (int i = 0; i < choices->count; i++) {
        scores[i] = choices->scores[i];
        for (unsigned left = has_habits(style) ? options->habits[i] : 0; left; left &= left - 1) {
            scores[i] += habit_points[grk_lowest_bit(left)][style - STYLE_SEASONED] * POINT_SCORE;
        }
        top = scores[i] > top ? scores[i] : top;
    }
    choices->total_odds = 0;
    for (int i = 0; i < choices->count; i++) {
        int32_t gap = limited(top - scores[i], 100 * POINT_SCORE);
        int32_t halvings = limited(gap * own->sharpness / POINT_SCORE,
                                   LAPSE + (gap * own->lapse_sharpness / POINT_SCORE));
        options->halvings[i] = limited(halvings, MOST_HALVINGS);
        choices->odds[i] = grk_halved(options->halvings[i]);
        choices->total_odds += choices->odds[i];
    }
}

static int draw_move(const struct goita_policy *policy, int style, struct goita_scene *scene,
                     uint64_t *seed) {
    struct goita_options options;
    struct goita_working working;
    grk_goita_score_moves(policy, scene, &options.choices, &working);
    if (options.choices.count == 1) {
        return options.choices.moves[0];
    }
    if (has_habits(style)) {
        note_habits(policy->rules, scene, &options);
    }
    /* Where an expert strays from the network, it has found something better, and is no weaker. */
    if (style == STYLE_EXPERT) {
        grk_goita_set_odds(&options.choices, policy->sharpness);
    } else {
        grk_goita_set_style(&options, style);
    }
    return options.choices.moves[grk_goita_pick_by_odds(&options.choices, seed)];
}

void grk_goita_roll_out(const struct goita_policy *policy, const uint8_t styles[GOITA_SEATS],
                        struct goita_scene *scene, uint64_t seed) {
    /* Each seat has its own luck, which then stays in step between the trials of two moves. */
    uint64_t seeds[GOITA_SEATS];
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        seeds[seat] = grk_random_seeded(&seed);
    }
    while (is_in_play(scene)) {
        int seat = scene->position.standing.to_move;
        int move = draw_move(policy, styles[seat], scene, &seeds[seat]);
        int points = move < PASS ? run_points_of(policy->rules, scene, move) : 0;
        if (points > 0) {
            grk_goita_win_deal(policy->rules, &scene->position, seat, points);
        } else {
            grk_goita_scene_move(policy->rules, scene, move);
        }
    }
}
