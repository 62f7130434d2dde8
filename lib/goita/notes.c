#include "goita/notes.h"

#include "goita/deal.h"

static void tally_play(struct goita_tally *tally, int seat, int move) {
    bool leads = tally->play_count == 0 || seat == tally->attacker;
    int number = tally->plays_made[seat]++;
    struct goita_noted_play *play = &tally->plays[seat][number];
    if (!is_masked_lead(move)) {
        (leads ? tally->led : tally->received)[seat][first_of(move)]++;
        play->first[first_of(move)] = 1;
    }
    int attack = seen_attack(move);
    play->is_lead = leads;
    play->attack[attack] = 1;
    tally->play_order[seat][number] = ++tally->play_count;
    tally->face_down[seat] = (uint8_t)(tally->face_down[seat] + leads);
    tally->attacked[seat][attack]++;
    tally->attacker = (uint8_t)seat;
    tally->attack = (uint8_t)attack;
}

void grk_goita_tally_move(struct goita_tally *tally, const struct goita_view *view) {
    int move = view->moves[tally->answer_count + tally->turns_taken];
    if (move == PLAY_ON || move == REDEAL) {
        tally->answers[tally->answer_count++][move == REDEAL] = 1;
        return;
    }
    int seat = (view->first_leader + tally->turns_taken++) % GOITA_SEATS;
    if (move == PASS) {
        tally->passed[seat == partner_of(tally->attacker)][seat][tally->attack]++;
    } else {
        tally_play(tally, seat, move);
    }
}

void grk_goita_start_notes(const void *rules, void *notes) {
    grk_goita_view_start(rules, GRK_SPECTATOR, &((struct goita_notes *)notes)->spectator);
}

void grk_goita_note_move(const void *rules, const void *truth, int move, void *notes) {
    struct goita_notes *own = notes;
    int masked = grk_goita_mask_move(truth, move, GRK_SPECTATOR);
    grk_goita_view_follow(rules, &own->spectator, masked);
    grk_goita_tally_move(&own->tally, &own->spectator);
}

void grk_goita_note_chance(const void *rules, const struct grk_outcome *outcome, void *notes) {
    struct goita_notes *own = notes;
    own->dealt = grk_goita_deal_of(outcome);
    struct goita_deal masked = grk_goita_mask_deal(&own->dealt, GRK_SPECTATOR);
    grk_goita_view_deal(rules, &own->spectator, &masked, NULL);
    own->tally = (struct goita_tally){0};
}

/* A seat knows what a spectator does, and its own pieces. */
void grk_goita_make_view(const void *rules, const void *truth, const void *notes, int seat,
                         void *seen) {
    const struct goita_position *position = truth;
    const struct goita_notes *own = notes;
    struct goita_view *view = seen;
    (void)rules;
    *view = own->spectator;
    view->viewer = (int8_t)seat;
    view->known[seat] = own->dealt.hands[seat];
    view->position.table.hands[seat] = position->table.hands[seat];
    view->position.table.free_kings |= (uint8_t)(position->table.free_kings & (1U << seat));
    view->position.played[seat] = position->played[seat];
    if (view->twin_king_seat == seat) {
        view->twin_king_seat = -1;
        view->twin_from = 0;
    }

    /* Every seat takes its turn, so this one's moves are every fourth. */
    int index = 0;
    int first = own->tally.answer_count + place_of(seat, view->first_leader);
    for (int i = first; i < view->move_count; i += GOITA_SEATS) {
        if (view->moves[i] != PASS) {
            int piece = played_piece(position, seat, index++);
            int attack = played_piece(position, seat, index++);
            view->moves[i] = (uint8_t)play_of(piece, attack);
        }
    }
}
