#include "goita/ai/notes.h"

#include "goita/rules/deal.h"

#include <string.h>

static void tally_play(struct goita_tally *tally, int seat, int move, int masked) {
    bool leads = tally->play_count == 0 || seat == tally->attacker;
    bool is_shown = !is_masked_lead(masked);
    int number = tally->plays_made[seat]++;
    int first = is_masked_lead(move) ? PAWN : first_of(move); /* any piece, if nobody will see it */
    int attack = seen_attack(masked);
    struct goita_noted_play *play = &tally->plays[seat][number];
    play->is_lead = leads;
    play->first[first] = is_shown;
    play->attack[attack] = 1;
    tally->own_firsts[seat][number] = (uint8_t)first;
    tally->own_led[seat][first] += leads;
    tally->led[seat][first] += (uint8_t)(leads & is_shown);
    tally->received[seat][first] += (uint8_t)!leads;
    tally->play_order[seat][number] = ++tally->play_count;
    tally->face_down[seat] += leads;
    tally->attacked[seat][attack]++;
    tally->attacker = (uint8_t)seat;
    tally->attack = (uint8_t)attack;
}

void grk_goita_tally_move(struct goita_tally *tally, int move, int masked) {
    if (move == PLAY_ON || move == REDEAL) {
        tally->answers[tally->answer_count++][move == REDEAL] = 1;
        return;
    }
    int seat = (tally->first_leader + tally->turns_taken++) % GOITA_SEATS;
    if (move == PASS) {
        tally->passed[seat == partner_of(tally->attacker)][seat][tally->attack]++;
    } else {
        tally_play(tally, seat, move, masked);
    }
}

static void deduce_piece(struct goita_deductions *deduced, const struct goita_position *position,
                         int piece) {
    int seat = position->table.turn;
    bool is_declared = (piece == PAWN) & (position->declared >> seat);
    bool was_implied = (piece == KING) & deduced->implied_king[seat];
    deduced->hands[seat] += is_declared || was_implied ? 0 : one_piece(piece);
    deduced->implied_king[seat] ^= was_implied;
}

/* Reads nothing of `position` that a spectator cannot see. */
static void deduce_play(const struct goita_rules *rules, struct goita_deductions *deduced,
                        const struct goita_position *position, int masked) {
    const goita_hand *hands = deduced->hands;
    int seat = position->table.turn;
    if (!is_masked_lead(masked)) {
        deduce_piece(deduced, position, first_of(masked));
    }
    deduce_piece(deduced, position, seen_attack(masked));
    if (seen_attack(masked) == KING) {
        bool twin_is_out = count_of(hands[0] + hands[1] + hands[2] + hands[3], KING) == 2;
        if (!king_is_free(1, twin_is_out, position->table.held[seat], rules->last_king_allowed)) {
            deduced->hands[seat] += one_piece(KING);
            deduced->implied_king[seat] = 1;
        }
    }
}

void grk_goita_move_noted(const void *rules, void *truth, int move, void *notes) {
    struct goita_notes *own = notes;
    own->moves[own->move_count++] = (uint8_t)move;
    int masked = move;
    if (move < PASS) {
        masked = grk_goita_mask_move(truth, move, GRK_SPECTATOR);
        deduce_play(rules, &own->deduced, truth, masked);
    }
    grk_goita_tally_move(&own->tally, move, masked);
    grk_goita_apply(rules, truth, move, NULL);
}

void grk_goita_deal_noted(const void *rules, void *truth, const struct grk_outcome *outcome,
                          void *notes) {
    const int32_t *scores = ((const struct goita_position *)truth)->standing.scores;
    struct goita_deal dealt = grk_goita_deal_of(outcome);
    struct goita_deal shown = grk_goita_mask_deal(&dealt, GRK_SPECTATOR);
    *(struct goita_notes *)notes = (struct goita_notes){
        .tally.first_leader = dealt.dealer,
        .deduced.hands = {shown.hands[0], shown.hands[1], shown.hands[2], shown.hands[3]},
        .scores_before = {scores[0], scores[1]},
        .dealt = dealt,
    };
    grk_goita_begin_deal(rules, truth, &dealt, NULL);
}

/* Plays the deal again before the seat's eyes. */
void grk_goita_make_view(const void *rules, const void *truth, const void *notes, int seat,
                         void *seen) {
    const struct goita_notes *own = notes;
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
