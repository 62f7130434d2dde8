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

static GRK_NOINLINE int answer_five_pawns(const struct goita_rules *rules,
                                          struct goita_position *position, int move,
                                          struct grk_events *events) {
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

/* Always writes eight numbers, which compilers do at once, and returns how many are plays. */
static inline int list_plays(int first, unsigned attacks, int32_t *moves) {
    const struct grk_bit_list *list = &grk_bit_lists[attacks];
    int32_t row[GOITA_KINDS];
    for (int i = 0; i < GOITA_KINDS; i++) {
        row[i] = play_of(first, list->bits[i]);
    }
    memcpy(moves, row, sizeof row);
    return list->count;
}

static GRK_NOINLINE int list_leads(const struct goita_rules *rules, const struct goita_table *table,
                                   int32_t *moves) {
    struct goita_attacks attacks = attacks_of_mover(rules, table);
    unsigned firsts = playable_firsts(table);
    int count = 0;
    do {
        int first = grk_lowest_bit(firsts);
        count += list_plays(first, attacks_after(attacks, first), moves + count);
    } while (firsts &= firsts - 1);
    return count;
}

/* Only the attack's like and a king can receive. A processor cannot guess whether the like is
 * held, so its plays are always written; if it is not, they are nonsense and go uncounted. */
static inline int list_answers(const struct goita_rules *rules, const struct goita_table *table,
                               int32_t *moves) {
    goita_hand hand = table->hands[table->turn];
    unsigned allowed = kinds_allowed_to_attack(rules, table);
    int like = table->attack;
    int count = list_plays(like, kinds_held(hand - one_piece(like)) & allowed, moves);
    count &= -(count_of(hand, like) > 0);
    int king_too = (int)((kinds_receiving(like) ^ (1U << like)) >> KING);
    if (king_too * count_of(hand, KING) != 0) { /* with && there would be two branches to miss */
        count += list_plays(KING, kinds_held(hand - one_piece(KING)) & allowed, moves + count);
    }
    moves[count] = PASS;
    return count + 1;
}

int grk_goita_list(const void *rules, const void *position, int32_t *moves) {
    const struct goita_position *own = position;
    if (GRK_UNLIKELY(own->answers_due)) {
        moves[0] = PLAY_ON;
        moves[1] = REDEAL;
        return 2;
    }
    return is_leading(&own->table) ? list_leads(rules, &own->table, moves)
                                   : list_answers(rules, &own->table, moves);
}

/* `move` is a legal pass or play from this table. */
static void announce(const struct goita_table *table, int move, struct grk_events *events) {
    int seat = table->turn + 1;
    if (move == PASS) {
        grk_emit(events, (goraku_event){.type = GORAKU_GOITA_EVENT_PASSED, .seat = seat});
        return;
    }
    grk_goita_announce_play(table->turn, is_leading(table), first_of(move), attack_of(move),
                            events);
    if (is_last_play(table)) {
        int points = finish_points(is_leading(table), move);
        bool doubled = points > piece_points(attack_of(move));
        grk_emit(events, (goraku_event){.type = GORAKU_GOITA_EVENT_DEAL_WON,
                                        .seat = seat,
                                        .item = attack_of(move) + 1,
                                        .amount = points,
                                        .reason = doubled ? GORAKU_REASON_WENT_OUT_DOUBLE
                                                          : GORAKU_REASON_WENT_OUT});
    }
}

void grk_goita_announce_play(int seat, bool led, int first, int attack, struct grk_events *events) {
    GRK_EMIT(events, .type = led ? GORAKU_GOITA_EVENT_LED : GORAKU_GOITA_EVENT_RECEIVED,
             .seat = seat + 1, .item = piece_digit(first), .other_item = piece_digit(attack));
}

static GRK_NOINLINE int apply_play(const struct goita_rules *rules, struct goita_position *position,
                                   int play) {
    struct goita_table *table = &position->table;
    int code = check_play(rules, table, play);
    if (GRK_UNLIKELY(code)) {
        return code;
    }
    int seat = table->turn;
    int index = HAND_SIZE - table->held[seat];
    bool led = is_leading(table);
    bool goes_out = is_last_play(table);
    make_play(rules, table, play);
    position->standing.to_move = table->turn;
    position->played[seat] |= (uint32_t)(first_of(play) | (attack_of(play) << 4)) << (4 * index);
    position->face_down[seat] |= (uint8_t)(led << index);
    if (goes_out) {
        grk_goita_win_deal(rules, position, seat, finish_points(led, play));
    }
    return 0;
}

static int apply_pass(struct goita_position *position) {
    int code = check_pass(&position->table);
    if (!code) {
        make_pass(&position->table);
        position->standing.to_move = position->table.turn;
    }
    return code;
}

static GRK_NOINLINE int apply_and_announce(const struct goita_rules *rules,
                                           struct goita_position *position, int move,
                                           struct grk_events *events) {
    struct goita_table before = position->table;
    int code = grk_goita_apply(rules, position, move, NULL);
    if (!code) {
        announce(&before, move, events);
    }
    return code;
}

int grk_goita_apply(const void *rules, void *position, int move, struct grk_events *events) {
    struct goita_position *own = position;
    if (GRK_UNLIKELY((unsigned)move > PASS || own->answers_due)) {
        return answer_five_pawns(rules, own, move, events);
    }
    if (GRK_UNLIKELY(events)) {
        return apply_and_announce(rules, own, move, events);
    }
    return move == PASS ? apply_pass(own) : apply_play(rules, own, move);
}
