#include "goita/rules/match.h"

#include <string.h>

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

/* The first of these seats, going round from `seat`. There is at least one. */
static int first_seat_among(unsigned seats, int seat) {
    while (!((seats >> seat) & 1)) {
        seat = next_seat(seat);
    }
    return seat;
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

static void win_on_ten_pawns(const struct goita_rules *rules, struct goita_position *position,
                             int seat) {
    position->standing.scores[grk_side_of(seat)] += rules->ten_pawn_points;
    grk_end_game(&position->standing, grk_side_of(seat), GORAKU_REASON_TEN_PAWNS);
}

struct goita_win grk_goita_last_win(const struct goita_rules *rules,
                                    const struct goita_position *position) {
    int seat = position->dealer;
    if (position->given == GIVEN_TEN_PAWNS || partners_declare(position->declared)) {
        seat = position->given ? seat : first_seat_among(position->declared, seat);
        return (struct goita_win){GORAKU_REASON_TEN_PAWNS, seat, rules->ten_pawn_points,
                                  UNKNOWN_PIECE};
    }
    if (is_table_empty(position)) {
        return (struct goita_win){position->given ? GORAKU_REASON_RESULT_GIVEN : GORAKU_REASON_NONE,
                                  seat, position->given, UNKNOWN_PIECE};
    }
    if (position->table.held[seat] == 0) {
        int last = played_piece(position, seat, HAND_SIZE - 1);
        int points = finish_points(is_face_down(position, seat, HAND_SIZE - 2),
                                   play_of(played_piece(position, seat, HAND_SIZE - 2), last));
        bool doubled = points > piece_points(last);
        return (struct goita_win){doubled ? GORAKU_REASON_WENT_OUT_DOUBLE : GORAKU_REASON_WENT_OUT,
                                  seat, points, last};
    }
    goita_hand hand = position->table.hands[seat];
    if (count_of(hand, PAWN) > DECLARED_PAWNS) {
        return (struct goita_win){GORAKU_REASON_SIX_PAWNS + count_of(hand, PAWN) - 6, seat,
                                  grk_goita_pawn_hand_points(rules, hand), highest_piece(hand)};
    }
    return (struct goita_win){.reason = GORAKU_REASON_NONE};
}

void grk_goita_announce_win(const struct goita_rules *rules, const struct goita_position *position,
                            struct grk_events *events) {
    struct goita_win win = grk_goita_last_win(rules, position);
    if (win.points > 0) {
        grk_emit(events, (goraku_event){.type = GORAKU_GOITA_EVENT_DEAL_WON,
                                        .seat = win.seat + 1,
                                        .item = piece_digit(win.piece),
                                        .amount = win.points,
                                        .reason = win.reason});
    }
}

/* Partners answer in seat order from the dealer, or the dealer's side first. Then it leads. */
static void ask_next(const struct goita_rules *rules, struct goita_position *position) {
    int dealer = position->dealer;
    unsigned due = position->answers_due;
    unsigned on_dealers_side = due & ((1U << dealer) | (1U << partner_of(dealer)));
    if (rules->dealer_side_answers_first && on_dealers_side) {
        due = on_dealers_side;
    }
    position->standing.to_move = (uint8_t)(due ? first_seat_among(due, dealer) : dealer);
}

static void count_pawns(const struct goita_rules *rules, struct goita_position *position,
                        const struct goita_deal *deal, struct grk_events *events) {
    position->declared = (uint8_t)seats_with_five_pawns(deal);
    if (!position->declared) {
        int seat = grk_lowest_bit(grk_goita_pawn_winners(deal));
        grk_goita_win_deal(rules, position, seat,
                           grk_goita_pawn_hand_points(rules, deal->hands[seat]));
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
        win_on_ten_pawns(rules, position, grk_lowest_bit(position->declared));
    }
    ask_next(rules, position);
}

static void take_given_result(const struct goita_rules *rules, struct goita_position *position,
                              const struct goita_deal *deal) {
    position->table = (struct goita_table){0};
    position->given = deal->given;
    if (deal->given == GIVEN_TEN_PAWNS) {
        win_on_ten_pawns(rules, position, deal->dealer);
    } else {
        grk_goita_win_deal(rules, position, deal->dealer, deal->given);
    }
}

void grk_goita_begin_deal(const struct goita_rules *rules, struct goita_position *position,
                          const struct goita_deal *deal, struct grk_events *events) {
    /* In place, since a processor stalls on copying a struct that it has just filled in. */
    const int32_t scores[2] = {position->standing.scores[0], position->standing.scores[1]};
    memset(position, 0, sizeof *position);
    memcpy(position->standing.scores, scores, sizeof scores);
    position->standing.status = GORAKU_STATUS_PLAYING;
    position->standing.to_move = position->dealer = deal->dealer;
    memcpy(position->table.hands, deal->hands, sizeof deal->hands);
    memset(position->table.held, HAND_SIZE, GOITA_SEATS);
    position->table.turn = position->table.attacker = deal->dealer;
    if (GRK_UNLIKELY(deal->given)) {
        take_given_result(rules, position, deal);
    } else {
        GRK_EMIT(events, .type = GORAKU_GOITA_EVENT_DEALT, .seat = deal->dealer + 1);
    }
    if (has_a_pawn_hand(deal)) {
        count_pawns(rules, position, deal, events);
    }
    if (events) {
        grk_goita_announce_win(rules, position, events);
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
    ask_next(rules, position);
    if (asks && !position->answers_due) {
        GRK_EMIT(events, .type = GORAKU_GOITA_EVENT_THROWN_IN, .seat = position->dealer + 1);
        position->standing.status = GORAKU_STATUS_CHANCE;
    }
    return 0;
}
