#include "goita/ai/evidence.h"

#include <string.h>

const struct goita_manners grk_goita_expert_manners = {
    .own_side = {.sharpness = GRK_BIT * 9 / 2, .slip_sharpness = GRK_BIT, .slips = 140, .whims = 3},
    .other_side = {.sharpness = GRK_BIT * 9 / 2,
                   .slip_sharpness = GRK_BIT,
                   .slips = 140,
                   .whims = 3},
};
const struct goita_manners grk_goita_stranger_manners = {
    .own_side = {.sharpness = 2 * GRK_BIT,
                 .slip_sharpness = GRK_BIT * 2 / 5,
                 .slips = 180,
                 .whims = 10},
    .other_side = {.sharpness = 2 * GRK_BIT,
                   .slip_sharpness = GRK_BIT * 2 / 5,
                   .slips = 250,
                   .whims = 12},
};

/* Three of five hidden pieces, in order. */
enum { MAX_BURIALS_OF_A_HAND = 5 * 4 * 3 };

/* A seat's moves, made again with one hand in every way that the view allows. */
struct goita_inquiry {
    struct goita_evidence *evidence;
    int seat;
    int count;
    uint16_t burials[MAX_BURIALS_OF_A_HAND];
    int32_t log_chances[MAX_BURIALS_OF_A_HAND];
};

/* One of those ways, so far. */
struct goita_story {
    struct goita_secrets secrets;
    unsigned burial;
    int burial_count;
    int32_t log_chance;
};

static uint32_t share_of_odds(const struct goita_choices *choices, int index, uint32_t whole) {
    return (uint32_t)((uint64_t)choices->odds[index] * whole / choices->total_odds);
}

static bool may_have_been(int move, int masked) {
    return is_masked_lead(masked) ? attack_of(move) == seen_attack(masked) : move == masked;
}

/* Sets the chance of each choice that may have been the masked move, and 0 for the others. */
static void explain_move(const struct goita_manner *manner, struct goita_choices *choices,
                         int masked, uint32_t *chances) {
    const uint32_t thousandth = GRK_CERTAIN / 1000;
    uint32_t meant = (1000 - manner->slips - manner->whims) * thousandth;
    uint32_t whim = manner->whims * thousandth / (uint32_t)choices->count;
    for (int i = 0; i < choices->count; i++) {
        bool fits = may_have_been(choices->moves[i], masked);
        chances[i] = fits ? whim + share_of_odds(choices, i, meant) : 0;
    }
    grk_goita_set_odds(choices, manner->slip_sharpness);
    for (int i = 0; i < choices->count; i++) {
        chances[i] += chances[i] ? share_of_odds(choices, i, manner->slips * thousandth) : 0;
    }
}

static struct goita_story story_after(struct goita_story story, const struct goita_table *table,
                                      int move, int masked) {
    if (move >= PASS) {
        return story;
    }
    story.secrets.held -= one_piece(first_of(move)) + one_piece(attack_of(move));
    story.secrets.face_down += is_leading(table) ? one_piece(first_of(move)) : 0;
    if (is_masked_lead(masked)) {
        story.burial |= (unsigned)first_of(move) << (4 * story.burial_count++);
    }
    return story;
}

/* The ways in which one move goes on with a story. A masked lead has one for each kind. */
struct goita_sequels {
    int count;
    struct goita_story stories[GOITA_KINDS];
};

/* Not inlined, to keep the network's working off the stack of a recursion. */
static GRK_NOINLINE void list_sequels(const struct goita_inquiry *inquiry, int step,
                                      struct goita_story story, struct goita_sequels *sequels) {
    struct goita_evidence *evidence = inquiry->evidence;
    const struct goita_manner *manner = &evidence->suspects[inquiry->seat].manner;
    struct goita_scene *scene = &evidence->before[step];
    int masked = evidence->view->moves[step];
    struct goita_choices choices;
    uint32_t chances[GORAKU_MAX_MOVES] = {0};
    evidence->policy.sharpness = manner->sharpness;
    grk_goita_scene_suppose(evidence->policy.rules, scene, inquiry->seat, story.secrets);
    grk_goita_weigh(&evidence->policy, scene, &choices);
    explain_move(manner, &choices, masked, chances);
    sequels->count = 0;
    for (int i = 0; i < choices.count; i++) {
        if (chances[i] > 0) {
            struct goita_story *next = &sequels->stories[sequels->count++];
            *next = story_after(story, &scene->position.table, choices.moves[i], masked);
            next->log_chance +=
                choices.count > 1 ? grk_log2(chances[i]) - (GRK_CERTAIN_BITS * GRK_BIT) : 0;
        }
    }
}

/* Whether the seat still has every piece that it is yet to show. */
static bool can_go_on(const struct goita_inquiry *inquiry, int step, goita_hand held) {
    const struct goita_evidence *evidence = inquiry->evidence;
    goita_hand shown = 0;
    for (; step < evidence->view->move_count; step++) {
        int masked = evidence->view->moves[step];
        if (evidence->before[step].position.standing.to_move == inquiry->seat &&
            is_any_play(masked)) {
            shown += one_piece(seen_attack(masked));
            shown += is_masked_lead(masked) ? 0 : one_piece(first_of(masked));
        }
    }
    return hand_contains(held, shown);
}

static void follow_story(struct goita_inquiry *inquiry, int step, struct goita_story story) {
    const struct goita_evidence *evidence = inquiry->evidence;
    const struct goita_view *view = evidence->view;
    while (step < view->move_count &&
           evidence->before[step].position.standing.to_move != inquiry->seat) {
        step++;
    }
    if (step == view->move_count) {
        inquiry->burials[inquiry->count] = (uint16_t)story.burial;
        inquiry->log_chances[inquiry->count++] = story.log_chance;
        return;
    }
    struct goita_sequels sequels;
    list_sequels(inquiry, step, story, &sequels);
    for (int i = 0; i < sequels.count; i++) {
        if (!is_masked_lead(view->moves[step]) ||
            can_go_on(inquiry, step + 1, sequels.stories[i].secrets.held)) {
            follow_story(inquiry, step + 1, sequels.stories[i]);
        }
    }
}

/* Files the ways found with their shares, and returns the logarithm of their summed chance. */
static int32_t file_burials(const struct goita_inquiry *inquiry, struct goita_suspect *suspect) {
    int32_t top = IMPOSSIBLE;
    for (int i = 0; i < inquiry->count; i++) {
        top = inquiry->log_chances[i] > top ? inquiry->log_chances[i] : top;
    }
    uint32_t sums[MAX_BURIALS_OF_A_HAND];
    uint32_t total = 0;
    for (int i = 0; i < inquiry->count; i++) {
        sums[i] = total += grk_halved(top - inquiry->log_chances[i]);
    }
    for (int i = 0; i < inquiry->count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the top one adds GRK_CERTAIN */
        uint16_t until = (uint16_t)((uint64_t)sums[i] * WHOLE_SHARE / total);
        suspect->burials[suspect->burial_count++] =
            (struct goita_burial){inquiry->burials[i], until};
    }
    return inquiry->count > 1 ? top + grk_log2(total) - (GRK_CERTAIN_BITS * GRK_BIT) : top;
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

const struct goita_case *grk_goita_judge_hand(struct goita_evidence *evidence, int seat,
                                              goita_hand extra, int key) {
    struct goita_suspect *suspect = &evidence->suspects[seat];
    if (suspect->place_of_key[key] > 0) {
        return &suspect->hands[suspect->place_of_key[key] - 1];
    }
    const struct goita_view *view = evidence->view;
    goita_hand deduced = deduced_hand(view, seat);
    struct goita_inquiry inquiry = {.evidence = evidence, .seat = seat};
    /* The viewer's own moves are as likely whatever the others hold. */
    follow_story(&inquiry, seat == view->viewer ? view->move_count : 0,
                 (struct goita_story){.secrets.held = deduced + extra});

    struct goita_case *hand = &suspect->hands[suspect->hand_count++];
    suspect->place_of_key[key] = (uint16_t)suspect->hand_count;
    *hand = (struct goita_case){extra, IMPOSSIBLE, (uint16_t)suspect->burial_count};
    if (inquiry.count > 0) {
        hand->log_odds = file_burials(&inquiry, suspect) + log_shuffle_odds(deduced, extra);
    }
    return hand;
}

struct goita_guess grk_goita_guess_of_case(const struct goita_evidence *evidence, int seat,
                                           const struct goita_case *hand,
                                           struct grk_random *random) {
    const struct goita_suspect *suspect = &evidence->suspects[seat];
    const struct goita_burial *burial = &suspect->burials[hand->first_burial];
    uint32_t ticket = grk_random_below(random, WHOLE_SHARE);
    while (ticket >= burial->until) {
        burial++;
    }
    struct goita_guess guess = suspect->seen;
    goita_hand held = deduced_hand(evidence->view, seat) + hand->extra - guess.open;
    for (int i = 0; i < guess.face_down_count; i++) {
        guess.hidden[i] = (burial->pieces >> (4 * i)) & 0xFU;
        held -= one_piece(guess.hidden[i]);
    }
    list_pieces(held, guess.hidden + guess.face_down_count);
    return guess;
}

void grk_goita_evidence_start(struct goita_evidence *evidence, const struct goita_rules *rules,
                              const struct goita_view *view, const struct goita_manners *manners) {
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
        struct goita_suspect *suspect = &evidence->suspects[seat];
        bool is_opponent = view->viewer >= 0 && grk_side_of(seat) != grk_side_of(view->viewer);
        suspect->manner = is_opponent ? manners->other_side : manners->own_side;
        suspect->seen = grk_goita_blank_guess(view, seat);
        suspect->hand_count = suspect->burial_count = 0;
        memset(suspect->place_of_key, 0, (size_t)evidence->key_count * sizeof(uint16_t));
    }
    grk_goita_scene_rewind(rules, view, &evidence->before[0]);
    for (int step = 1; step < view->move_count; step++) {
        evidence->before[step] = evidence->before[step - 1];
        grk_goita_scene_follow(rules, &evidence->before[step], view->moves[step - 1]);
    }
}
