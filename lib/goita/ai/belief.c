#include "goita/ai/belief.h"

#include <string.h>

static int32_t log_chance_of_move(const struct goita_belief *belief,
                                  const struct goita_scene *scene, int move) {
    struct goita_choices choices;
    grk_goita_weigh(&grk_goita_weights, belief->rules, scene, &choices);
    if (choices.count == 1) {
        return 0;
    }
    int index = 0;
    while (choices.moves[index] != move) {
        index++;
    }
    bool is_partner = scene->position.standing.to_move == partner_of(belief->view->viewer);
    uint32_t noise = is_partner ? PARTNER_NOISE_PERCENT : OPPONENT_NOISE_PERCENT;
    uint32_t meant = (uint32_t)((uint64_t)choices.odds[index] * GRK_CERTAIN / choices.total_odds);
    uint32_t percent = ((100 - noise) * meant) + (noise * (GRK_CERTAIN / (uint32_t)choices.count));
    return grk_log2(percent / 100) - (GRK_CERTAIN_BITS * GRK_BIT);
}

/* Plays the deal so far with the guessed pieces. Returns the logarithm of the chance that
 * `judged`, a seat or -1, would have made its moves. */
static int32_t replay(const struct goita_belief *belief, int judged, struct goita_scene *scene) {
    const struct goita_view *view = belief->view;
    struct goita_deal deal = grk_goita_guessed_deal(view, belief->guesses);
    scene->position = view->position;
    grk_goita_scene_deal(belief->rules, scene, &deal);

    int32_t log = 0;
    int turned_up[GOITA_SEATS] = {0};
    for (int i = 0; i < view->move_count; i++) {
        int seat = scene->position.standing.to_move;
        int move = unmask_move(&belief->guesses[seat], &turned_up[seat], view->moves[i]);
        log += seat == judged ? log_chance_of_move(belief, scene, move) : 0;
        grk_goita_scene_move(belief->rules, scene, move);
    }
    return log;
}

/* Swaps visit a hand once for each order of the pieces still held, and a fair shuffle deals it
 * once for each order of all eight. This is the logarithm of the second count over the first. */
static int32_t log_shuffle_odds(const struct goita_guess *guess, goita_hand held) {
    uint32_t orders = 1;
    goita_hand hand = dealt_hand(guess);
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        for (int copy = count_of(hand, piece); copy > count_of(held, piece); copy--) {
            orders *= (uint32_t)copy;
        }
    }
    return -grk_log2(orders);
}

/* A seat's moves depend on its own pieces alone, so each guess at them is judged just once. */
static int32_t log_odds_of(struct goita_belief *belief, int seat) {
    const struct goita_guess *guess = &belief->guesses[seat];
    goita_hand held = hand_of_pieces(guess->hidden + guess->face_down_count,
                                     guess->hidden_count - guess->face_down_count);
    uint64_t key = ((uint64_t)held * GOITA_SEATS) + (uint64_t)seat;
    for (int i = 0; i < OPEN_PLAYS; i++) {
        key = (key * GOITA_KINDS) + (i < guess->face_down_count ? guess->hidden[i] : 0);
    }
    size_t entry = (size_t)(grk_mix(key) % REMEMBERED_GUESSES);
    if (belief->remembered.keys[entry] != key) {
        struct goita_scene scene;
        belief->remembered.keys[entry] = key;
        belief->remembered.log_odds[entry] =
            replay(belief, seat, &scene) + log_shuffle_odds(guess, held);
    }
    return belief->remembered.log_odds[entry];
}

void grk_goita_belief_start(struct goita_belief *belief, const struct goita_rules *rules,
                            const struct goita_view *view, struct grk_random *random) {
    belief->rules = rules;
    belief->view = view;
    grk_goita_guess_deal(view, &belief->tallies, random, belief->guesses);
    memset(belief->remembered.keys, 0, sizeof belief->remembered.keys);
    belief->place_count = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        belief->log_odds[seat] = seat == view->viewer ? 0 : log_odds_of(belief, seat);
        for (int index = 0; index < belief->guesses[seat].hidden_count; index++) {
            belief->places[belief->place_count++] = (uint8_t)((seat * HAND_SIZE) + index);
        }
    }
}

static bool is_worth_taking(struct goita_belief *belief, const int seats[2],
                            struct grk_random *random) {
    int changed = seats[0] == seats[1] ? 1 : 2;
    for (int i = 0; i < changed; i++) {
        if (!grk_goita_guess_fits(belief->view, seats[i], &belief->guesses[seats[i]])) {
            return false;
        }
    }
    int32_t log_odds[2];
    int32_t loss = 0;
    for (int i = 0; i < changed; i++) {
        log_odds[i] = log_odds_of(belief, seats[i]);
        loss += belief->log_odds[seats[i]] - log_odds[i];
    }
    if (loss > 0 && grk_random_below(random, GRK_CERTAIN) >= grk_halved(loss)) {
        return false;
    }
    for (int i = 0; i < changed; i++) {
        belief->log_odds[seats[i]] = log_odds[i];
    }
    return true;
}

static void swap(uint8_t *left, uint8_t *right) {
    uint8_t piece = *left;
    *left = *right;
    *right = piece;
}

void grk_goita_belief_step(struct goita_belief *belief, struct grk_random *random) {
    int seats[2];
    uint8_t *pieces[2];
    for (int i = 0; i < 2; i++) {
        int place = belief->places[grk_random_below(random, (uint32_t)belief->place_count)];
        seats[i] = place / HAND_SIZE;
        pieces[i] = &belief->guesses[seats[i]].hidden[place % HAND_SIZE];
    }
    if (*pieces[0] != *pieces[1]) {
        swap(pieces[0], pieces[1]);
        if (!is_worth_taking(belief, seats, random)) {
            swap(pieces[0], pieces[1]);
        }
    }
}

void grk_goita_belief_scene(const struct goita_belief *belief, struct goita_scene *scene) {
    replay(belief, -1, scene);
}
