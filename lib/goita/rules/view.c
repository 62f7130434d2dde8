#include "goita/rules/view.h"

#include "goita/rules/deal.h"

static bool hides_its_first_piece(const struct goita_table *table, int viewer) {
    return table->turn != viewer && is_leading(table) && !is_last_play(table);
}

struct goita_deal grk_goita_mask_deal(const struct goita_deal *deal, int viewer) {
    struct goita_deal masked = {.dealer = deal->dealer, .given = deal->given};
    unsigned shown = grk_goita_pawn_winners(deal);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (seat == viewer || ((shown >> seat) & 1)) {
            masked.hands[seat] = deal->hands[seat];
        } else if (count_of(deal->hands[seat], PAWN) == DECLARED_PAWNS) {
            masked.hands[seat] = DECLARED_PAWNS * one_piece(PAWN);
        }
    }
    return masked;
}

int grk_goita_mask_move(const struct goita_position *position, int move, int viewer) {
    bool masks = move < PASS && hides_its_first_piece(&position->table, viewer);
    return masks ? seen_play(UNKNOWN_PIECE, attack_of(move)) : move;
}

void grk_goita_view_start(const struct goita_rules *rules, int viewer, struct goita_view *view) {
    *view = (struct goita_view){.viewer = (int8_t)viewer};
    grk_goita_start(rules, &view->position);
}

static bool implied_king_has_a_place(const struct goita_view *view, int seat) {
    if (!view->known.implied_king[seat] || view->position.table.held[seat] > 0) {
        return true;
    }
    for (int index = view->twin_from; index < HAND_SIZE; index++) {
        if (played_piece(&view->position, seat, index) == UNKNOWN_PIECE) {
            return true;
        }
    }
    return false;
}

/* Any other piece can fill any unknown place, so only the pawns can fail to find one. */
static bool some_deal_fits(const struct goita_view *view) {
    int pawns_placed = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        goita_hand hand = deduced_hand(view, seat);
        if (hand_size(hand) > HAND_SIZE || !implied_king_has_a_place(view, seat)) {
            return false;
        }
        pawns_placed += count_of(hand, PAWN) + room_for_pawns(view, seat);
    }
    return pawns_placed >= count_of(WHOLE_SET, PAWN) && grk_goita_set_has(view->known.hands);
}

static int check_masked_deal(const struct goita_rules *rules, const struct goita_view *view,
                             const struct goita_deal *masked) {
    if (masked->given) {
        return 0;
    }
    if (!some_deal_fits(view)) {
        return GORAKU_ERROR_NO_DEAL_FITS;
    }
    struct goita_deal allowed = grk_goita_mask_deal(masked, view->viewer);
    unsigned shown = grk_goita_pawn_winners(masked);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (allowed.hands[seat] != masked->hands[seat]) {
            return GORAKU_ERROR_VIEWER_CANNOT_KNOW;
        }
        bool is_seen = seat == view->viewer || ((shown >> seat) & 1);
        if (is_seen && hand_size(masked->hands[seat]) != HAND_SIZE) {
            return GORAKU_ERROR_VIEWER_MUST_KNOW;
        }
    }
    return grk_goita_check_seen_deal(rules, &view->position, masked);
}

int grk_goita_view_deal(const struct goita_rules *rules, struct goita_view *view,
                        const struct goita_deal *masked, struct grk_events *events) {
    struct goita_view next = {
        .position = view->position, .viewer = view->viewer, .first_leader = masked->dealer};
    memcpy(next.known.hands, masked->hands, sizeof masked->hands);
    int code = check_masked_deal(rules, &next, masked);
    if (code) {
        return code;
    }
    grk_goita_begin_deal(rules, &next.position, masked, events);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        /* Declared pawns may go face down, so they cannot be followed in a hand. */
        if (hand_size(masked->hands[seat]) < HAND_SIZE) {
            next.position.table.hands[seat] = 0;
        }
    }
    *view = next;
    return 0;
}

/* Five pawns are always declared, and a hand with more is never played. */
static bool shows_too_many_pawns(const struct goita_view *view, int seat) {
    int pawns = 0;
    for (int index = played_count(&view->position, seat) - 1; index >= 0; index--) {
        pawns += played_piece(&view->position, seat, index) == PAWN;
    }
    return pawns >= DECLARED_PAWNS + ((view->position.declared >> seat) & 1);
}

/* Lends the seat the pieces that its play needs, so that the usual rules can judge and make it. */
static int follow_play(const struct goita_rules *rules, struct goita_view *view, int masked,
                       struct grk_events *events) {
    struct goita_position *position = &view->position;
    int seat = position->table.turn;
    int index = played_count(position, seat);
    bool hidden = is_masked_lead(masked);
    int play = play_of(hidden ? PAWN : first_of(masked), seen_attack(masked));

    position->table.hands[seat] = one_piece(first_of(play)) + one_piece(attack_of(play));
    if (learn_play(rules, &view->known, position, masked)) {
        position->table.hands[seat] += one_piece(KING);
        view->twin_from = (uint8_t)(rules->buried_king_counts ? 0 : index);
    }
    int code = grk_goita_apply(rules, position, play, hidden ? NULL : events);
    if (code) {
        return code;
    }
    position->table.hands[seat] = 0;
    if (hidden) {
        position->played[seat] |= (uint32_t)UNKNOWN_PIECE << (4 * index);
        grk_goita_announce_play(seat, true, UNKNOWN_PIECE, attack_of(play), events);
    }
    return 0;
}

static int apply_seen_play(const struct goita_rules *rules, struct goita_view *view, int masked,
                           struct grk_events *events) {
    const struct goita_table *table = &view->position.table;
    if (view->position.answers_due) {
        return GORAKU_ERROR_ANSWER_DUE;
    }
    if (is_masked_lead(masked) != hides_its_first_piece(table, view->viewer)) {
        return is_masked_lead(masked) ? GORAKU_ERROR_VIEWER_MUST_KNOW
                                      : GORAKU_ERROR_VIEWER_CANNOT_KNOW;
    }
    if (table->turn == view->viewer) {
        return grk_goita_apply(rules, &view->position, masked, events);
    }
    struct goita_view next = *view;
    int code = follow_play(rules, &next, masked, events);
    if (code) {
        return code;
    }
    if (shows_too_many_pawns(&next, table->turn) || !some_deal_fits(&next)) {
        return GORAKU_ERROR_NO_DEAL_FITS;
    }
    *view = next;
    return 0;
}

int grk_goita_view_apply(const struct goita_rules *rules, struct goita_view *view, int masked,
                         struct grk_events *events) {
    int code = is_any_play(masked) ? apply_seen_play(rules, view, masked, events)
                                   : grk_goita_apply(rules, &view->position, masked, events);
    if (!code) {
        view->moves[view->move_count++] = (uint8_t)masked;
    }
    return code;
}

void grk_goita_view_follow(const struct goita_rules *rules, struct goita_view *view, int masked) {
    if (is_any_play(masked)) {
        follow_play(rules, view, masked, NULL);
    } else {
        grk_goita_apply(rules, &view->position, masked, NULL);
    }
    view->moves[view->move_count++] = (uint8_t)masked;
}
