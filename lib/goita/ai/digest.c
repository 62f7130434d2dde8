#include "goita/ai/digest.h"

#include "goita/rules/deal.h"

#include <string.h>

static void count_play(struct goita_move_counts *counts, int seat, int move, int masked) {
    bool leads = counts->play_count == 0 || seat == counts->attacker;
    bool is_shown = !is_masked_lead(masked);
    int number = counts->plays_made[seat]++;
    int first = is_masked_lead(move) ? PAWN : first_of(move); /* any piece, if nobody will see it */
    int attack = seen_attack(masked);
    struct goita_play_bytes *play = &counts->plays[seat][number];
    play->is_lead = leads;
    play->first[first] = is_shown;
    play->attack[attack] = 1;
    counts->own_firsts[seat][number] = (uint8_t)first;
    counts->own_led[seat][first] += leads;
    counts->led[seat][first] += (uint8_t)(leads & is_shown);
    counts->received[seat][first] += (uint8_t)!leads;
    counts->play_order[seat][number] = ++counts->play_count;
    counts->face_down[seat] += leads;
    counts->attacked[seat][attack]++;
    counts->attacker = (uint8_t)seat;
    counts->attack = (uint8_t)attack;
}

void grk_goita_count_move(struct goita_move_counts *counts, int move, int masked) {
    if (move == PLAY_ON || move == REDEAL) {
        counts->answers[counts->answer_count++][move == REDEAL] = 1;
        return;
    }
    int seat = (counts->first_leader + counts->turns_taken++) % GOITA_SEATS;
    if (move == PASS) {
        counts->passed[seat == partner_of(counts->attacker)][seat][counts->attack]++;
    } else {
        count_play(counts, seat, move, masked);
    }
}

void grk_goita_digest_move(const void *rules, void *truth, int move, void *digest) {
    struct goita_digest *own = digest;
    own->moves[own->move_count++] = (uint8_t)move;
    int masked = move;
    if (move < PASS) {
        masked = grk_goita_mask_move(truth, move, GRK_SPECTATOR);
        learn_play(rules, &own->known, truth, masked);
    }
    grk_goita_count_move(&own->counts, move, masked);
    grk_goita_apply(rules, truth, move, NULL);
}

void grk_goita_digest_deal(const void *rules, void *truth, const struct grk_outcome *outcome,
                           void *digest) {
    const int32_t *scores = ((const struct goita_position *)truth)->standing.scores;
    struct goita_deal dealt = grk_goita_deal_of(outcome);
    struct goita_deal shown = grk_goita_mask_deal(&dealt, GRK_SPECTATOR);
    *(struct goita_digest *)digest = (struct goita_digest){
        .counts.first_leader = dealt.dealer,
        .known.hands = {shown.hands[0], shown.hands[1], shown.hands[2], shown.hands[3]},
        .scores_before = {scores[0], scores[1]},
        .dealt = dealt,
    };
    grk_goita_begin_deal(rules, truth, &dealt, NULL);
}

/* Plays the deal again before the seat's eyes. */
void grk_goita_make_view(const void *rules, const void *truth, const void *digest, int seat,
                         void *seen) {
    const struct goita_digest *own = digest;
    struct goita_view *view = seen;
    struct goita_deal deal = grk_goita_mask_deal(&own->dealt, seat);
    (void)truth;
    grk_goita_view_start(rules, seat, view);
    memcpy(view->position.standing.scores, own->scores_before, sizeof own->scores_before);
    grk_goita_view_deal(rules, view, &deal, NULL);
    for (int i = 0; i < own->move_count; i++) {
        int masked = grk_goita_mask_move(&view->position, own->moves[i], seat);
        if (view->position.standing.to_move == seat) {
            grk_goita_view_apply(rules, view, masked, NULL);
        } else {
            grk_goita_view_follow(rules, view, masked);
        }
    }
}
