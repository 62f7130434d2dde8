/* The odds of a deal are the product of its four hands' own. Summing that over every deal would
 * take billions of steps, so each pair of seats is summed first, by the pieces that it has between
 * them: the other pair has the rest. */
#include "goita/ai/belief.h"

#include <string.h>

/* ---- Each seat alone ---- */

/* Judges every extra that adds `room` pieces, of `piece` and the kinds below it, to this one. */
static void judge_extras(struct goita_evidence *evidence, int seat, goita_hand extra, int piece,
                         int room) {
    int most = count_of(evidence->pool, piece);
    if (piece == PAWN) {
        if (room <= most && room <= room_for_pawns(evidence->view, seat)) {
            extra += (goita_hand)room;
            grk_goita_judge_hand(evidence, seat, extra, key_of_extra(evidence, extra));
        }
        return;
    }
    for (int count = 0; count <= most && count <= room; count++) {
        judge_extras(evidence, seat, extra + ((goita_hand)count * one_piece(piece)), piece - 1,
                     room - count);
    }
}

static int32_t log_odds_in_any_order(const struct goita_hypothesis *hand) {
    uint32_t alike = 1;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        for (int copy = count_of(hand->extra, piece); copy > 1; copy--) {
            alike *= (uint32_t)copy;
        }
    }
    return hand->log_odds - grk_log2(alike);
}

static void list_marginal(const struct goita_evidence *evidence, int seat,
                          struct goita_marginal *marginal) {
    const struct goita_hypotheses *hypotheses = &evidence->seats[seat];
    int32_t top = IMPOSSIBLE;
    for (int i = 0; i < hypotheses->hand_count; i++) {
        int32_t log_odds = log_odds_in_any_order(&hypotheses->hands[i]);
        top = log_odds > top ? log_odds : top;
    }
    marginal->seat = seat;
    marginal->count = 0;
    for (int i = 0; i < hypotheses->hand_count; i++) {
        const struct goita_hypothesis *hand = &hypotheses->hands[i];
        if (hand->log_odds != IMPOSSIBLE) {
            uint32_t odds = grk_halved(top - log_odds_in_any_order(hand));
            marginal->extras[marginal->count] = hand->extra;
            marginal->keys[marginal->count] = (uint16_t)key_of_extra(evidence, hand->extra);
            marginal->odds[marginal->count] = 0;
            marginal->own_odds[marginal->count++] = odds > 0 ? odds : 1;
        }
    }
}

/* The seats with the fewest and the most hands make one pair, which is the least work. */
static void list_marginals(struct goita_belief *belief) {
    static const int marginal_of_rank[GOITA_SEATS] = {0, 2, 3, 1}; /* the pairs are 0, 1 and 2, 3 */
    struct goita_evidence *evidence = &belief->walk.evidence;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        judge_extras(evidence, seat, 0, KING, extra_size(evidence->view, seat));
    }
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        int rank = 0;
        for (int other = 0; other < GOITA_SEATS; other++) {
            int lead = evidence->seats[seat].hand_count - evidence->seats[other].hand_count;
            rank += lead > 0 || (lead == 0 && other < seat);
        }
        list_marginal(evidence, seat, &belief->marginals[marginal_of_rank[rank]]);
    }
}

/* ---- The seats together ---- */

/* Numbers of this size, each times a hand's own odds, can be summed over a marginal in 64 bits. */
enum { SUMMABLE_BITS = 28 };

/* A hand has four bits for each count, with pawns lowest. These have 7, and 8, of all but pawns. */
static const goita_hand seven_of_each = 0x77777770U;
static const goita_hand eight_of_each = 0x88888880U;

/* Pawns need no test: if all else adds up, so do they. */
static goita_hand without_pawns(goita_hand hand) {
    return hand & ~0xFU;
}

/* Added to extras, this takes a count to 8 or more just when the pool has too few of that kind. */
static goita_hand slack_of(goita_hand pool) {
    return seven_of_each - without_pawns(pool);
}

/* The first of a marginal's hands, from `index` on, that goes with what is `taken`, slack and all.
 */
static inline int next_fitting(const struct goita_marginal *marginal, int index, goita_hand taken) {
    while (index < marginal->count && ((taken + marginal->extras[index]) & eight_of_each) != 0) {
        index++;
    }
    return index;
}

/* Divides by a power of two until none is above 2^bits. Only 0 comes to 0. */
static void scale_down(uint64_t *odds, int count, int bits) {
    uint64_t top = 0;
    for (int i = 0; i < count; i++) {
        top = odds[i] > top ? odds[i] : top;
    }
    int shift = 0;
    while (top >> shift >> bits > 0) {
        shift++;
    }
    for (int i = 0; i < count; i++) {
        uint64_t rounded = (odds[i] + ((uint64_t)1 << shift >> 1)) >> shift;
        odds[i] = rounded > 0 ? rounded : odds[i] > 0;
    }
}

static void sum_pair(const struct goita_evidence *evidence, const struct goita_marginal pair[2],
                     uint64_t *sums) {
    const struct goita_marginal *first = &pair[0];
    const struct goita_marginal *second = &pair[1];
    memset(sums, 0, (size_t)evidence->key_count * sizeof *sums);
    for (int i = 0; i < first->count; i++) {
        goita_hand taken = slack_of(evidence->pool) + without_pawns(first->extras[i]);
        uint64_t *from_key = sums + first->keys[i];
        uint64_t odds = first->own_odds[i];
        for (int j = 0; (j = next_fitting(second, j, taken)) < second->count; j++) {
            from_key[second->keys[j]] += odds * second->own_odds[j];
        }
    }
    scale_down(sums, evidence->key_count, SUMMABLE_BITS);
}

static void weigh_marginal(struct goita_marginal *marginal) {
    scale_down(marginal->odds, marginal->count, 63 - GRK_CERTAIN_BITS);
    for (int i = 0; i < marginal->count; i++) {
        marginal->odds[i] *= marginal->own_odds[i];
    }
    scale_down(marginal->odds, marginal->count, SUMMABLE_BITS);
}

/* `others` are the other pair's odds. The pool's key is the last. */
static void weigh_pair(const struct goita_evidence *evidence, struct goita_marginal pair[2],
                       const uint64_t *others) {
    struct goita_marginal *first = &pair[0];
    struct goita_marginal *second = &pair[1];
    for (int i = 0; i < first->count; i++) {
        goita_hand taken = slack_of(evidence->pool) + without_pawns(first->extras[i]);
        int rest = evidence->key_count - 1 - first->keys[i];
        uint64_t odds = first->own_odds[i];
        uint64_t sum = 0;
        for (int j = 0; (j = next_fitting(second, j, taken)) < second->count; j++) {
            uint64_t odds_of_rest = others[rest - second->keys[j]];
            sum += odds_of_rest * second->own_odds[j];
            second->odds[j] += odds_of_rest * odds;
        }
        first->odds[i] = sum;
    }
    weigh_marginal(first);
    weigh_marginal(second);
}

/* ---- The chances of pieces ---- */

static const struct goita_hypothesis *hypothesis_at(const struct goita_evidence *evidence, int seat,
                                                    int key) {
    const struct goita_hypotheses *hypotheses = &evidence->seats[seat];
    return &hypotheses->hands[hypotheses->place_of_key[key] - 1];
}

struct goita_piece_odds {
    uint64_t total;
    uint64_t holds[GOITA_KINDS][HAND_SIZE + 1], buried[OPEN_PLAYS][GOITA_KINDS];
};

static void add_hand(const struct goita_evidence *evidence, int seat,
                     const struct goita_hypothesis *hand, uint64_t hand_odds,
                     struct goita_piece_odds *sums) {
    const struct goita_hypotheses *hypotheses = &evidence->seats[seat];
    const struct goita_position *position = &evidence->view->position;
    goita_hand unshown = deduced_hand(evidence->view, seat) + hand->extra - hypotheses->seen.open +
                         position->table.hands[seat];
    int end = hand + 1 < hypotheses->hands + hypotheses->hand_count ? hand[1].first_face_down
                                                                    : hypotheses->face_down_count;
    for (int at = hand->first_face_down; at < end; at++) {
        int since = at > hand->first_face_down ? hypotheses->face_downs[at - 1].until : 0;
        int share = hypotheses->face_downs[at].until - since;
        uint64_t odds = hand_odds * (uint64_t)(share > 0 ? share : 1);
        goita_hand held = unshown;
        for (int i = 0; i < hypotheses->seen.face_down_count; i++) {
            int piece = (hypotheses->face_downs[at].pieces >> (4 * i)) & 0xF;
            sums->buried[i][piece] += odds;
            held -= one_piece(piece);
        }
        for (int piece = 0; piece < GOITA_KINDS; piece++) {
            sums->holds[piece][count_of(held, piece)] += odds;
        }
        sums->total += odds;
    }
}

static uint32_t chance_of_part(uint64_t part, uint64_t total) {
    if (part == 0 || part == total) {
        return part == 0 ? 0 : GRK_CERTAIN;
    }
    for (; total > UINT32_MAX; total /= 2) {
        part /= 2;
    }
    return 1 + (uint32_t)(part * (GRK_CERTAIN - 2) / total);
}

static void count_pieces(const struct goita_evidence *evidence,
                         const struct goita_marginal *marginal, struct goita_chances *chances) {
    struct goita_piece_odds sums = {0};
    for (int i = 0; i < marginal->count; i++) {
        add_hand(evidence, marginal->seat,
                 hypothesis_at(evidence, marginal->seat, marginal->keys[i]), marginal->odds[i],
                 &sums);
    }
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        uint64_t at_least = 0;
        for (int count = HAND_SIZE; count >= 0; count--) {
            at_least += sums.holds[piece][count];
            chances->holds[piece][count] = chance_of_part(at_least, sums.total);
        }
        for (int i = 0; i < OPEN_PLAYS; i++) {
            chances->buried[i][piece] = chance_of_part(sums.buried[i][piece], sums.total);
        }
    }
}

void grk_goita_believe(struct goita_belief *belief, const struct grk_history *history) {
    const struct goita_view *view = (const struct goita_view *)&history->position;
    struct grk_random random = {0};
    struct goita_priors priors = grk_goita_infer_priors(
        &belief->walk, history, grk_goita_first_priors(GRK_SPECTATOR), RECALLED_DEALS, &random);
    struct goita_evidence *evidence = &belief->walk.evidence;
    struct goita_marginal *marginals = belief->marginals;
    grk_goita_evidence_start(evidence, history->rules, view, &priors);
    list_marginals(belief);
    sum_pair(evidence, &marginals[0], belief->pair_odds[0]);
    sum_pair(evidence, &marginals[2], belief->pair_odds[1]);
    weigh_pair(evidence, &marginals[0], belief->pair_odds[1]);
    weigh_pair(evidence, &marginals[2], belief->pair_odds[0]);
    memset(belief->last_odds, 0, (size_t)evidence->key_count * sizeof belief->last_odds[0]);
    for (int i = 0; i < marginals[3].count; i++) {
        belief->last_odds[marginals[3].keys[i]] = marginals[3].own_odds[i];
    }
    for (int i = 0; i < GOITA_SEATS; i++) {
        count_pieces(evidence, &marginals[i], &belief->chances[marginals[i].seat]);
    }
}

/* ---- Drawing a deal, a seat at a time ---- */

/* The seats that have been drawn so far. */
struct goita_drawing {
    int place;        /* of the next marginal */
    goita_hand taken; /* with the slack */
    int rest;         /* the key of what is left */
};

static uint64_t odds_in_drawing(const struct goita_belief *belief, struct goita_drawing drawing,
                                int index) {
    const struct goita_marginal *marginal = &belief->marginals[drawing.place];
    if (drawing.place == 0) {
        return marginal->odds[index];
    }
    int rest = drawing.rest - marginal->keys[index];
    uint64_t odds_of_rest =
        drawing.place == 1 ? belief->pair_odds[1][rest] : belief->last_odds[rest];
    return odds_of_rest * marginal->own_odds[index];
}

static int draw_hand(const struct goita_belief *belief, struct goita_drawing drawing,
                     struct grk_random *random) {
    const struct goita_marginal *marginal = &belief->marginals[drawing.place];
    uint64_t total = 0;
    for (int i = 0; (i = next_fitting(marginal, i, drawing.taken)) < marginal->count; i++) {
        total += odds_in_drawing(belief, drawing, i);
    }
    uint64_t ticket = grk_goita_random_ticket(random, total);
    for (int i = 0;; i++) {
        i = next_fitting(marginal, i, drawing.taken);
        uint64_t odds = odds_in_drawing(belief, drawing, i);
        if (ticket < odds) {
            return i;
        }
        ticket -= odds;
    }
}

void grk_goita_belief_guess(const struct goita_belief *belief, struct grk_random *random,
                            struct goita_guess guesses[GOITA_SEATS]) {
    const struct goita_evidence *evidence = &belief->walk.evidence;
    struct goita_drawing drawing = {0, slack_of(evidence->pool), evidence->key_count - 1};
    for (; drawing.place < GOITA_SEATS; drawing.place++) {
        const struct goita_marginal *marginal = &belief->marginals[drawing.place];
        int key = drawing.rest;
        if (drawing.place < GOITA_SEATS - 1) {
            key = marginal->keys[draw_hand(belief, drawing, random)];
        }
        const struct goita_hypothesis *hand = hypothesis_at(evidence, marginal->seat, key);
        guesses[marginal->seat] =
            grk_goita_guess_of_hypothesis(evidence, marginal->seat, hand, random);
        drawing.taken += without_pawns(hand->extra);
        drawing.rest -= key;
    }
}
