#include "goita/ai/evidence.h"

#include <string.h>

/* Three of five hidden pieces, in order. */
enum { MAX_PATHS = 5 * 4 * 3 };

/* A seat's moves, made again with one hand in every way that the view allows. */
struct goita_replay {
    struct goita_evidence *evidence;
    int seat;
    int count;
    uint16_t face_downs[MAX_PATHS];
    int32_t log_odds[MAX_PATHS][STYLES];
};

/* One of those ways, so far. */
struct goita_path {
    struct goita_secrets secrets;
    unsigned face_down;
    int face_down_count;
    int32_t log_odds[STYLES]; /* the prior, times the likelihood of the moves */
};

static bool may_have_been(int move, int masked) {
    return is_masked_lead(masked) ? attack_of(move) == seen_attack(masked) : move == masked;
}

static struct goita_path path_after(struct goita_path path, const struct goita_table *table,
                                    int move, int masked) {
    if (move >= PASS) {
        return path;
    }
    path.secrets.held -= one_piece(first_of(move)) + one_piece(attack_of(move));
    path.secrets.face_down += is_leading(table) ? one_piece(first_of(move)) : 0;
    if (is_masked_lead(masked)) {
        path.face_down |= (unsigned)first_of(move) << (4 * path.face_down_count++);
    }
    return path;
}

/* The ways in which one move goes on with a path. A masked lead has one for each kind. */
struct goita_branches {
    int count;
    struct goita_path paths[GOITA_KINDS];
};

/* Not inlined, to keep the network's working off the stack of a recursion. */
static GRK_NOINLINE void list_branches(const struct goita_replay *replay, int step,
                                       struct goita_path path, struct goita_branches *branches) {
    struct goita_evidence *evidence = replay->evidence;
    struct goita_scene *scene = &evidence->before[step];
    int masked = evidence->view->moves[step];
    struct goita_options options;
    const struct goita_choices *choices = &options.choices;
    int indices[GOITA_KINDS];
    grk_goita_scene_suppose(evidence->policy.rules, scene, replay->seat, path.secrets);
    grk_goita_list_options(&evidence->policy, scene, &options);
    branches->count = 0;
    for (int i = 0; i < choices->count; i++) {
        if (may_have_been(choices->moves[i], masked)) {
            indices[branches->count] = i;
            branches->paths[branches->count++] =
                path_after(path, &scene->position.table, choices->moves[i], masked);
        }
    }
    for (int style = 0; style < STYLES && choices->count > 1; style++) {
        grk_goita_set_style(&options, style);
        int32_t log_total = grk_log2(choices->total_odds);
        for (int i = 0; i < branches->count; i++) {
            branches->paths[i].log_odds[style] -=
                options.halvings[indices[i]] + log_total - (GRK_CERTAIN_BITS * GRK_BIT);
        }
    }
}

/* Whether the seat still has every piece that it is yet to show. */
static bool can_go_on(const struct goita_replay *replay, int step, goita_hand held) {
    const struct goita_evidence *evidence = replay->evidence;
    goita_hand shown = 0;
    for (; step < evidence->view->move_count; step++) {
        int masked = evidence->view->moves[step];
        if (evidence->before[step].position.standing.to_move == replay->seat &&
            is_any_play(masked)) {
            shown += one_piece(seen_attack(masked));
            shown += is_masked_lead(masked) ? 0 : one_piece(first_of(masked));
        }
    }
    return hand_contains(held, shown);
}

static void follow_path(struct goita_replay *replay, int step, struct goita_path path) {
    const struct goita_evidence *evidence = replay->evidence;
    const struct goita_view *view = evidence->view;
    while (step < view->move_count &&
           evidence->before[step].position.standing.to_move != replay->seat) {
        step++;
    }
    if (step == view->move_count) {
        replay->face_downs[replay->count] = (uint16_t)path.face_down;
        memcpy(replay->log_odds[replay->count++], path.log_odds, sizeof path.log_odds);
        return;
    }
    struct goita_branches branches;
    list_branches(replay, step, path, &branches);
    for (int i = 0; i < branches.count; i++) {
        if (!is_masked_lead(view->moves[step]) ||
            can_go_on(replay, step + 1, branches.paths[i].secrets.held)) {
            follow_path(replay, step + 1, branches.paths[i]);
        }
    }
}

static uint16_t share_of(uint64_t part, uint64_t total) {
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the likeliest path adds GRK_CERTAIN */
    return (uint16_t)(part * WHOLE_SHARE / total);
}

/* Stores the shares of the paths and of the styles, and returns the logarithm of the summed odds.
 */
static int32_t store_paths(const struct goita_replay *replay, struct goita_hypotheses *hypotheses,
                           struct goita_hypothesis *hand) {
    enum { SPARE_BITS = 1 }; /* so that the odds of all paths in all styles fit 32 bits */
    _Static_assert(MAX_PATHS * STYLES < 1 << (32 - GRK_CERTAIN_BITS + SPARE_BITS), "they do");
    int32_t top = IMPOSSIBLE;
    for (int i = 0; i < replay->count; i++) {
        for (int style = 0; style < STYLES; style++) {
            top = replay->log_odds[i][style] > top ? replay->log_odds[i][style] : top;
        }
    }
    top += SPARE_BITS * GRK_BIT;
    uint32_t path_sums[MAX_PATHS];
    uint32_t style_odds[STYLES] = {0};
    uint32_t total = 0;
    for (int i = 0; i < replay->count; i++) {
        for (int style = 0; style < STYLES; style++) {
            uint32_t odds = grk_halved(top - replay->log_odds[i][style]);
            style_odds[style] += odds;
            total += odds;
        }
        path_sums[i] = total;
    }
    for (int i = 0; i < replay->count; i++) {
        hypotheses->face_downs[hypotheses->face_down_count++] =
            (struct goita_face_down){replay->face_downs[i], share_of(path_sums[i], total)};
    }
    uint32_t sum = 0;
    for (int style = 0; style < STYLES; style++) {
        hand->styles_until[style] = share_of(sum += style_odds[style], total);
    }
    return top + grk_log2(total);
}

/* A fair shuffle deals a hand once for each order of all eight pieces. This is the logarithm of
 * their number over that of the orders of the extra, give or take a constant. */
static int32_t log_shuffle_odds(goita_hand deduced, goita_hand extra) {
    uint32_t orders = 1;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        for (int copy = count_of(deduced, piece); copy > 0; copy--) {
            orders *= (uint32_t)(count_of(extra, piece) + copy);
        }
    }
    return -grk_log2(orders);
}

const struct goita_hypothesis *grk_goita_judge_hand(struct goita_evidence *evidence, int seat,
                                                    goita_hand extra, int key) {
    struct goita_hypotheses *hypotheses = &evidence->seats[seat];
    if (hypotheses->place_of_key[key] > 0) {
        return &hypotheses->hands[hypotheses->place_of_key[key] - 1];
    }
    const struct goita_view *view = evidence->view;
    goita_hand deduced = deduced_hand(view, seat);
    struct goita_replay replay = {.evidence = evidence, .seat = seat};
    struct goita_path start = {.secrets.held = deduced + extra};
    memcpy(start.log_odds, hypotheses->log_priors, sizeof start.log_odds);
    /* The viewer's own moves are as likely whatever the others hold. */
    follow_path(&replay, seat == view->viewer ? view->move_count : 0, start);

    struct goita_hypothesis *hand = &hypotheses->hands[hypotheses->hand_count++];
    hypotheses->place_of_key[key] = (uint16_t)hypotheses->hand_count;
    *hand =
        (struct goita_hypothesis){extra, IMPOSSIBLE, (uint16_t)hypotheses->face_down_count, {0}};
    if (replay.count > 0) {
        hand->log_odds = store_paths(&replay, hypotheses, hand) + log_shuffle_odds(deduced, extra);
    }
    return hand;
}

struct goita_guess grk_goita_guess_of_hypothesis(const struct goita_evidence *evidence, int seat,
                                                 const struct goita_hypothesis *hand,
                                                 struct grk_random *random) {
    const struct goita_hypotheses *hypotheses = &evidence->seats[seat];
    const struct goita_face_down *face_down = &hypotheses->face_downs[hand->first_face_down];
    uint32_t ticket = grk_random_below(random, WHOLE_SHARE);
    while (ticket >= face_down->until) {
        face_down++;
    }
    struct goita_guess guess = hypotheses->seen;
    goita_hand held = deduced_hand(evidence->view, seat) + hand->extra - guess.open;
    for (int i = 0; i < guess.face_down_count; i++) {
        guess.hidden[i] = (face_down->pieces >> (4 * i)) & 0xFU;
        held -= one_piece(guess.hidden[i]);
    }
    list_pieces(held, guess.hidden + guess.face_down_count);
    return guess;
}

int grk_goita_draw_style(const struct goita_hypothesis *hand, struct grk_random *random) {
    uint32_t ticket = grk_random_below(random, WHOLE_SHARE);
    int style = 0;
    while (ticket >= hand->styles_until[style]) {
        style++;
    }
    return style;
}

void grk_goita_evidence_start(struct goita_evidence *evidence, const struct goita_rules *rules,
                              const struct goita_view *view, const struct goita_priors *priors) {
    evidence->policy = usual_policy(rules);
    evidence->view = view;
    evidence->pool = WHOLE_SET;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        evidence->pool -= deduced_hand(view, seat);
    }
    evidence->strides[PAWN] = 0;
    evidence->key_count = 1;
    for (int piece = LANCE; piece < GOITA_KINDS; piece++) {
        evidence->strides[piece] = evidence->key_count;
        evidence->key_count *= count_of(evidence->pool, piece) + 1;
    }
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        struct goita_hypotheses *hypotheses = &evidence->seats[seat];
        for (int style = 0; style < STYLES; style++) {
            hypotheses->log_priors[style] = grk_log2(priors->odds[seat][style]);
        }
        hypotheses->seen = grk_goita_blank_guess(view, seat);
        hypotheses->hand_count = hypotheses->face_down_count = 0;
        memset(hypotheses->place_of_key, 0, (size_t)evidence->key_count * sizeof(uint16_t));
    }
    grk_goita_scene_rewind(rules, view, &evidence->before[0]);
    for (int step = 1; step < view->move_count; step++) {
        evidence->before[step] = evidence->before[step - 1];
        grk_goita_scene_follow(rules, &evidence->before[step], view->moves[step - 1]);
    }
}
