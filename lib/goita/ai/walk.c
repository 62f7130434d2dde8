/* Metropolis sampling of deals, by the odds that evidence.c gives each hand. */
#include "goita/ai/walk.h"

void grk_goita_walk_start(struct goita_walk *walk, const struct goita_rules *rules,
                          const struct goita_view *view, const struct goita_priors *priors,
                          struct grk_random *random) {
    struct goita_evidence *evidence = &walk->evidence;
    struct goita_guess guesses[GOITA_SEATS];
    grk_goita_evidence_start(evidence, rules, view, priors);
    grk_goita_guess_deal(view, &walk->counts, random, guesses);
    grk_goita_scene_of_view(rules, view, &walk->present);
    walk->piece_count = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        goita_hand extra = dealt_hand(&guesses[seat]) - deduced_hand(view, seat);
        walk->keys[seat] = key_of_extra(evidence, extra);
        walk->hands[seat] = grk_goita_judge_hand(evidence, seat, extra, walk->keys[seat]);
        walk->pawn_room[seat] = room_for_pawns(view, seat);
        for (int left = list_pieces(extra, walk->pieces + walk->piece_count); left > 0; left--) {
            walk->owners[walk->piece_count++] = (uint8_t)seat;
        }
        grk_goita_sum_actions(&evidence->policy.network, &walk->present, seat);
    }
}

/* A swap that makes the deal likelier is always made, and any other by the ratio of the odds.
 * `ticket` decides: it is a random number below GRK_CERTAIN. */
static void try_swap(struct goita_walk *walk, const size_t places[2], uint32_t ticket) {
    int seats[2] = {walk->owners[places[0]], walk->owners[places[1]]};
    int pieces[2] = {walk->pieces[places[0]], walk->pieces[places[1]]};
    if (seats[0] == seats[1] || pieces[0] == pieces[1]) {
        return;
    }
    const struct goita_hypothesis *hands[2];
    int keys[2];
    int32_t halvings = 0; /* of the deal's odds */
    for (int i = 0; i < 2; i++) {
        const struct goita_hypothesis *before = walk->hands[seats[i]];
        const int *strides = walk->evidence.strides;
        goita_hand extra = before->extra - one_piece(pieces[i]) + one_piece(pieces[!i]);
        if (count_of(extra, PAWN) > walk->pawn_room[seats[i]]) {
            return;
        }
        keys[i] = walk->keys[seats[i]] - strides[pieces[i]] + strides[pieces[!i]];
        hands[i] = grk_goita_judge_hand(&walk->evidence, seats[i], extra, keys[i]);
        halvings += before->log_odds - hands[i]->log_odds;
    }
    if (halvings > 0 && ticket >= grk_halved(halvings)) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        walk->hands[seats[i]] = hands[i];
        walk->keys[seats[i]] = keys[i];
        walk->pieces[places[i]] = (uint8_t)pieces[!i];
    }
}

void grk_goita_walk_on(struct goita_walk *walk, int steps, struct grk_random *random) {
    enum { PLACE_BITS = (64 - GRK_CERTAIN_BITS) / 2, PLACE_MASK = (1 << PLACE_BITS) - 1 };
    size_t count = (size_t)walk->piece_count;
    for (int step = 0; step < steps && count > 0; step++) {
        uint64_t word = grk_random_word(random);
        size_t places[2] = {((size_t)(word & PLACE_MASK) * count) >> PLACE_BITS,
                            ((size_t)((word >> PLACE_BITS) & PLACE_MASK) * count) >> PLACE_BITS};
        try_swap(walk, places, (uint32_t)(word >> (2 * PLACE_BITS)));
    }
}

const struct goita_scene *grk_goita_walk_scene(struct goita_walk *walk, struct grk_random *random) {
    const struct goita_evidence *evidence = &walk->evidence;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (seat == evidence->view->viewer) {
            walk->styles[seat] = STYLE_EXPERT;
            continue;
        }
        walk->styles[seat] = (uint8_t)grk_goita_draw_style(walk->hands[seat], random);
        struct goita_guess guess =
            grk_goita_guess_of_hypothesis(evidence, seat, walk->hands[seat], random);
        goita_hand face_down = hand_of_pieces(guess.hidden, guess.face_down_count);
        struct goita_secrets secrets = {
            .held = hand_of_pieces(guess.hidden, guess.hidden_count) - face_down,
            .face_down = face_down,
        };
        grk_goita_scene_suppose(evidence->policy.rules, &walk->present, seat, secrets);
    }
    return &walk->present;
}

/* ---- Earlier deals ---- */

enum {
    SAMPLES = 24,
    WARM_UP_SAMPLES = 8,
    STEPS_PER_SAMPLE = 10,
    /* A seat may change hands, or its player may learn: after each deal, one part in so many of its
     * odds goes back to what they were at first. */
    FORGETTING = 16
};

/* The posterior of the styles is the mean of those of the hands that the walk meets. */
static void learn_styles(struct goita_walk *walk, const struct goita_priors *first,
                         struct grk_random *random, struct goita_priors *priors) {
    uint32_t sums[GOITA_SEATS][STYLES] = {0};
    for (int sample = -WARM_UP_SAMPLES; sample < SAMPLES; sample++) {
        grk_goita_walk_on(walk, STEPS_PER_SAMPLE, random);
        for (int seat = 0; seat < GOITA_SEATS && sample >= 0; seat++) {
            for (int style = 0; style < STYLES; style++) {
                sums[seat][style] += walk->hands[seat]->styles_until[style];
            }
        }
    }
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        for (int style = 0; style < STYLES; style++) {
            uint32_t sum = sums[seat][style] - (style > 0 ? sums[seat][style - 1] : 0);
            uint32_t odds = sum / SAMPLES * (GRK_CERTAIN / WHOLE_SHARE);
            priors->odds[seat][style] =
                ((odds * (FORGETTING - 1)) + first->odds[seat][style]) / FORGETTING;
        }
    }
}

struct goita_priors grk_goita_infer_priors(struct goita_walk *walk,
                                           const struct grk_history *history,
                                           struct goita_priors first, int deals,
                                           struct grk_random *random) {
    if (!history) {
        return first;
    }
    struct goita_view ends[RECALLED_DEALS];
    int count = 0;
    /* A deal is one step, and then its moves. */
    int start = history->steps - ((const struct goita_view *)&history->position)->move_count - 1;
    for (; start > 0 && count < deals && count < RECALLED_DEALS; count++) {
        struct grk_cursor cursor;
        grk_cursor_seek(&cursor, history, start);
        ends[count] = *(const struct goita_view *)&cursor.position;
        start -= ends[count].move_count + 1;
    }
    struct goita_priors priors = first;
    while (count-- > 0) {
        if (ends[count].move_count > 0) {
            grk_goita_walk_start(walk, history->rules, &ends[count], &priors, random);
            learn_styles(walk, &first, random, &priors);
        }
    }
    return priors;
}
