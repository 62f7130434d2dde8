#include "goita/rules/match.h"

static bool partners_declare(unsigned declared) {
    return declared == 0x5 || declared == 0xA;
}

static unsigned seats_with_five_pawns(const struct goita_deal *deal) {
    unsigned seats = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        seats |= (unsigned)(count_of(deal->hands[seat], PAWN) == DECLARED_PAWNS) << seat;
    }
    return seats;
}

static bool has_five_pawns_or_more(const struct goita_deal *deal) {
    const goita_hand *hands = deal->hands;
    const goita_hand to_eight = 8 - DECLARED_PAWNS;
    return ((hands[0] + to_eight) | (hands[1] + to_eight) | (hands[2] + to_eight) |
            (hands[3] + to_eight)) &
           8;
}

static int highest_piece(goita_hand hand) {
    int piece = KING;
    while (count_of(hand, piece) == 0) {
        piece--;
    }
    return piece;
}

int grk_goita_pawn_hand_points(const struct goita_rules *rules, goita_hand hand) {
    int highest = highest_piece(hand);
    bool doubles_pair = rules->six_pawn_pair_doubles && count_of(hand, highest) == 2;
    switch (count_of(hand, PAWN)) {
    case 8:
        return 100;
    case 7:
        return 2 * piece_points(highest);
    case 6:
        return (doubles_pair ? 2 : 1) * piece_points(highest);
    default:
        return 0;
    }
}

unsigned grk_goita_pawn_winners(const struct goita_deal *deal) {
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (count_of(deal->hands[seat], PAWN) > DECLARED_PAWNS) {
            return 1U << seat;
        }
    }
    unsigned declared = seats_with_five_pawns(deal);
    return partners_declare(declared) ? declared : 0;
}

void grk_goita_start(const struct goita_rules *rules, struct goita_position *position) {
    *position = (struct goita_position){
        .standing = {.scores = {rules->start[0], rules->start[1]}, .status = GORAKU_STATUS_CHANCE},
        .dealer = NO_DEALER,
    };
}

void grk_goita_win_deal(const struct goita_rules *rules, struct goita_position *position, int seat,
                        int points) {
    int side = grk_side_of(seat);
    position->standing.scores[side] += points;
    position->standing.status = GORAKU_STATUS_CHANCE;
    position->dealer = (uint8_t)seat;
    if (position->standing.scores[side] >= rules->target) {
        grk_end_game(&position->standing, side, GORAKU_REASON_TARGET);
    }
}

static void win_on_pawns(const struct goita_rules *rules, struct goita_position *position, int seat,
                         struct grk_events *events) {
    goita_hand hand = position->table.hands[seat];
    int points = grk_goita_pawn_hand_points(rules, hand);
    GRK_EMIT(events, .type = GORAKU_GOITA_EVENT_DEAL_WON, .seat = seat + 1,
             .item = highest_piece(hand) + 1, .amount = points,
             .reason = GORAKU_REASON_SIX_PAWNS + count_of(hand, PAWN) - 6);
    grk_goita_win_deal(rules, position, seat, points);
}

/* Partners answer in seat order from the dealer, who then leads. */
static void ask_next(struct goita_position *position) {
    int seat = position->dealer;
    while (position->answers_due && !((position->answers_due >> seat) & 1)) {
        seat = next_seat(seat);
    }
    position->standing.to_move = (uint8_t)seat;
}

static void count_pawns(const struct goita_rules *rules, struct goita_position *position,
                        const struct goita_deal *deal, struct grk_events *events) {
    position->declared = (uint8_t)seats_with_five_pawns(deal);
    if (!position->declared) {
        win_on_pawns(rules, position, grk_lowest_bit(grk_goita_pawn_winners(deal)), events);
        return;
    }
    for (int turn = 0; turn < GOITA_SEATS; turn++) {
        int seat = (deal->dealer + turn) % GOITA_SEATS;
        if ((position->declared >> seat) & 1) {
            GRK_EMIT(events, .type = GORAKU_GOITA_EVENT_FIVE_PAWNS, .seat = seat + 1);
            position->answers_due |= (uint8_t)(1U << partner_of(seat));
        }
    }
    if (partners_declare(position->declared)) {
        position->answers_due = 0;
        grk_end_game(&position->standing, grk_side_of(grk_lowest_bit(position->declared)),
                     GORAKU_REASON_TEN_PAWNS);
    }
    ask_next(position);
}

void grk_goita_begin_deal(const struct goita_rules *rules, struct goita_position *position,
                          const struct goita_deal *deal, struct grk_events *events) {
    const int32_t *scores = position->standing.scores;
    *position = (struct goita_position){
        .standing = {.scores = {scores[0], scores[1]},
                     .status = GORAKU_STATUS_PLAYING,
                     .to_move = deal->dealer},
        .table = table_of_deal(deal),
        .dealer = deal->dealer,
    };
    GRK_EMIT(events, .type = GORAKU_GOITA_EVENT_DEALT, .seat = deal->dealer + 1);
    if (has_five_pawns_or_more(deal)) {
        count_pawns(rules, position, deal, events);
    }
}

int grk_goita_answer_five_pawns(const struct goita_rules *rules, struct goita_position *position,
                                int move, struct grk_events *events) {
    if (move < 0 || move > REDEAL) {
        return GORAKU_ERROR_NO_SUCH_MOVE;
    }
    if (!position->answers_due) {
        return GORAKU_ERROR_NO_ANSWER_DUE;
    }
    if (move < PLAY_ON) {
        return GORAKU_ERROR_ANSWER_DUE;
    }
    int seat = position->standing.to_move;
    bool asks = move == REDEAL;
    GRK_EMIT(events, .type = asks ? GORAKU_GOITA_EVENT_ASKED_REDEAL : GORAKU_GOITA_EVENT_PLAYED_ON,
             .seat = seat + 1);
    bool settles_it = asks != rules->redeal_needs_both;
    position->answers_due &= (uint8_t)(settles_it ? 0 : ~(1U << seat));
    ask_next(position);
    if (asks && !position->answers_due) {
        GRK_EMIT(events, .type = GORAKU_GOITA_EVENT_THROWN_IN, .seat = position->dealer + 1);
        position->standing.status = GORAKU_STATUS_CHANCE;
    }
    return 0;
}
