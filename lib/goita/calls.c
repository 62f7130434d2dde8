/* The calls of goita.h. */
#include "core/handles.h"
#include "goita/game.h"
#include "goita/rules/deal.h"
#include "goita/rules/view.h"
#include "goita/text/notation.h"
#include "goita/text/words.h"

static bool is_piece(int32_t piece) {
    return piece >= GORAKU_GOITA_PAWN && piece <= GORAKU_GOITA_KING;
}

static bool is_piece_or_hidden(int32_t piece) {
    return piece == GORAKU_GOITA_HIDDEN || is_piece(piece);
}

/* A view's own struct starts with a position too. */
static const struct goita_position *position_of(const goraku_view *view) {
    return (const void *)&view->history.position;
}

static int check_goita(const goraku_view *view) {
    return check_view(view, &grk_goita_game);
}

static int check_goita_seat(const goraku_view *view, int32_t seat) {
    int code = check_goita(view);
    return code || is_seat(view->rules, seat) ? code : GORAKU_ERROR_ARGUMENT;
}

/* ---- Pieces and moves ---- */

const char *goraku_goita_piece_name(int32_t piece, const char *language) {
    return is_piece(piece) ? grk_goita_piece_name(piece_of_digit(piece), language) : NULL;
}

const char *goraku_goita_piece_text(int32_t piece, const char *language) {
    return is_piece(piece) ? grk_goita_piece_text(piece_of_digit(piece), language) : NULL;
}

int32_t goraku_goita_piece_count(int32_t piece) {
    return is_piece(piece) ? count_of(WHOLE_SET, piece - 1) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_goita_move(int32_t first, int32_t attack) {
    return is_piece_or_hidden(first) && is_piece(attack)
               ? seen_play(piece_of_digit(first), piece_of_digit(attack))
               : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_goita_move_first(int32_t move) {
    return is_any_play(move) ? piece_digit(seen_first(move)) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_goita_move_attack(int32_t move) {
    return is_any_play(move) ? piece_digit(seen_attack(move)) : GORAKU_ERROR_ARGUMENT;
}

/* ---- Partners and deals ---- */

int32_t goraku_goita_draw_partners(goraku_rng *rng, int32_t pieces[4], int32_t seats[4]) {
    struct grk_random random;
    if (!pieces || !seats || grk_random_open(&random, rng)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    uint8_t drawn[GOITA_SEATS];
    uint8_t taken[GOITA_SEATS];
    int dealer = grk_goita_draw_partners(&random, drawn, taken);
    int code = grk_random_close(&random, rng);
    for (int person = 0; !code && person < GOITA_SEATS; person++) {
        pieces[person] = piece_digit(drawn[person]);
        seats[person] = taken[person] + 1;
    }
    return code ? code : dealer + 1;
}

int32_t goraku_goita_shuffle_ring(goraku_rng *rng, int32_t ring[32]) {
    struct grk_random random;
    if (!ring || grk_random_open(&random, rng)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    uint8_t pieces[SET_SIZE];
    grk_shuffle(&random, pieces, list_pieces(WHOLE_SET, pieces));
    int code = grk_random_close(&random, rng);
    for (int i = 0; !code && i < SET_SIZE; i++) {
        ring[i] = piece_digit(pieces[i]);
    }
    return code;
}

/* Turns the caller's `dealer` into a seat. */
static int choose_dealer(const goraku_view *view, int32_t dealer) {
    int code = check_goita(view);
    if (code) {
        return code;
    }
    int seat = dealer == 0 ? position_of(view)->dealer + 1 : dealer;
    return is_seat(view->rules, seat) ? seat - 1 : GORAKU_ERROR_ARGUMENT;
}

/* Leaves out hidden pieces, and is false for any other number that is no piece. */
static bool gather_hands(const int32_t *pieces, int count, goita_hand *hands) {
    for (int i = 0; i < count * HAND_SIZE; i++) {
        if (!is_piece_or_hidden(pieces[i])) {
            return false;
        }
        hands[i / HAND_SIZE] += is_piece(pieces[i]) ? one_piece(pieces[i] - 1) : 0;
    }
    return true;
}

static int make_deal(goraku_view *view, const struct goita_deal *deal) {
    struct grk_outcome outcome = grk_goita_outcome_of(deal);
    return grk_history_resolve(&view->history, &outcome);
}

static int deal_hands(goraku_view *view, int32_t dealer, const int32_t *hands) {
    int seat = hands ? choose_dealer(view, dealer) : GORAKU_ERROR_ARGUMENT;
    if (seat < 0) {
        return seat;
    }
    struct goita_deal deal = {.dealer = (uint8_t)seat};
    return gather_hands(hands, GOITA_SEATS, deal.hands) ? make_deal(view, &deal)
                                                        : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_goita_deal(goraku_state *state, int32_t dealer, const int32_t hands[32]) {
    return deal_hands(state ? &state->open : NULL, dealer, hands);
}

/* The dealer may stay NO_DEALER. */
static int gather_fixed_pieces(const goraku_view *view, int32_t dealer, const int32_t *hands,
                               struct goita_deal *deal) {
    int code = check_goita(view);
    if (code) {
        return code;
    }
    *deal = (struct goita_deal){.dealer = dealer ? (uint8_t)((uint32_t)dealer - 1)
                                                 : position_of(view)->dealer};
    if (!hands || (dealer && !is_seat(view->rules, dealer)) ||
        !gather_hands(hands, GOITA_SEATS, deal->hands)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return 0;
}

int32_t goraku_goita_deal_rest(goraku_state *state, int32_t dealer, const int32_t hands[32],
                               goraku_rng *rng) {
    struct grk_random random;
    struct goita_deal deal;
    if (grk_random_open(&random, rng)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int code = gather_fixed_pieces(open_view_of(state), dealer, hands, &deal);
    if (code) {
        return code;
    }
    code = grk_check_chance(&position_of(&state->open)->standing);
    if (code) {
        return code;
    }
    if (!grk_goita_set_has(deal.hands)) {
        return GORAKU_ERROR_NOT_THE_PIECES;
    }
    code = grk_goita_deal_rest(state->open.rules->own, &random, &deal);
    if (code) {
        return code;
    }
    code = random.failed ? GORAKU_ERROR_RANDOM_SOURCE : make_deal(&state->open, &deal);
    return code ? code : grk_random_close(&random, rng);
}

int32_t goraku_goita_view_deal(goraku_view *view, int32_t dealer, const int32_t hands[32]) {
    int code = check_own_view(view);
    return code ? code : deal_hands(view, dealer, hands);
}

int32_t goraku_goita_deal_ring(goraku_state *state, int32_t dealer, const int32_t ring[32],
                               int32_t index) {
    if (!state || !ring || index < 0 || index >= SET_SIZE) {
        return GORAKU_ERROR_ARGUMENT;
    }
    int seat = choose_dealer(&state->open, dealer);
    if (seat < 0) {
        return seat;
    }
    uint8_t pieces[SET_SIZE];
    for (int i = 0; i < SET_SIZE; i++) {
        if (!is_piece(ring[i])) {
            return GORAKU_ERROR_ARGUMENT;
        }
        pieces[i] = (uint8_t)piece_of_digit(ring[i]);
    }
    struct goita_deal deal;
    grk_goita_deal_from_ring(pieces, index, seat, &deal);
    return make_deal(&state->open, &deal);
}

int32_t goraku_goita_dealt(const goraku_view *view, int32_t step, int32_t hands[32]) {
    int code = check_goita(view);
    if (code || !hands || step < 1 || step > view->history.steps) {
        return code ? code : GORAKU_ERROR_ARGUMENT;
    }
    struct grk_cursor cursor;
    struct grk_step made;
    grk_cursor_seek(&cursor, &view->history, step - 1);
    if (!grk_cursor_peek(&cursor, &made) || made.kind != GRK_STEP_CHANCE) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct goita_deal deal = grk_goita_deal_of(&made.outcome);
    if (deal.given) {
        return GORAKU_ERROR_NOT_DEALT;
    }
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        uint8_t pieces[HAND_SIZE];
        int known = list_pieces(deal.hands[seat], pieces);
        for (int i = 0; i < HAND_SIZE; i++) {
            *hands++ = i < known ? piece_digit(pieces[i]) : GORAKU_GOITA_HIDDEN;
        }
    }
    return deal.dealer + 1;
}

/* ---- Keeping score ---- */

static int give_result(goraku_view *view, int32_t seat, int32_t points) {
    int code = check_goita_seat(view, seat);
    if (code) {
        return code;
    }
    bool on_ten_pawns = points == GORAKU_GOITA_TEN_PAWNS;
    if (!on_ten_pawns && !grk_goita_is_deal_score(points)) {
        return GORAKU_ERROR_NO_SUCH_SCORE;
    }
    return make_deal(view, &(struct goita_deal){
                               .dealer = (uint8_t)(seat - 1),
                               .given = (uint8_t)(on_ten_pawns ? GIVEN_TEN_PAWNS : points),
                           });
}

int32_t goraku_goita_won(goraku_state *state, int32_t seat, int32_t points) {
    return give_result(state ? &state->open : NULL, seat, points);
}

int32_t goraku_goita_view_won(goraku_view *view, int32_t seat, int32_t points) {
    int code = check_own_view(view);
    return code ? code : give_result(view, seat, points);
}

int32_t goraku_goita_score_sheet(const goraku_view *view, goraku_goita_result *results,
                                 size_t capacity) {
    int code = check_goita(view);
    if (code) {
        return code;
    }
    if (capacity > 0 && (!results || !GRK_HAS(results, scores))) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct grk_struct_list rows = grk_struct_list_of(results, capacity);
    grk_goita_list_results(&view->history, &rows);
    return grk_struct_list_finish(&rows);
}

/* ---- Scoring without a state ---- */

int32_t goraku_goita_finish_points(int32_t face_down, int32_t last) {
    if (!is_piece_or_hidden(face_down) || !is_piece(last)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    bool led = is_piece(face_down);
    return finish_points(led, play_of(led ? face_down - 1 : PAWN, last - 1));
}

int32_t goraku_goita_hand_points(const goraku_rules *rules, const int32_t hand[8]) {
    goita_hand pieces = 0;
    int code = hand ? check_rules(rules, &grk_goita_game) : GORAKU_ERROR_ARGUMENT;
    if (code || !gather_hands(hand, 1, &pieces)) {
        return code ? code : GORAKU_ERROR_ARGUMENT;
    }
    bool is_a_hand = hand_size(pieces) == HAND_SIZE && hand_contains(WHOLE_SET, pieces);
    return is_a_hand ? grk_goita_pawn_hand_points(rules->own, pieces) : GORAKU_ERROR_NOT_THE_PIECES;
}

/* ---- The table ---- */

int32_t goraku_goita_phase(const goraku_view *view) {
    int code = check_goita(view);
    return code ? code : goita_phase(position_of(view));
}

int32_t goraku_goita_dealer(const goraku_view *view) {
    int code = check_goita(view);
    return code || !has_dealer(position_of(view)) ? code : position_of(view)->dealer + 1;
}

/* 1 if there is an attack to answer, 0 if not, or an error. */
static int is_attacked(const goraku_view *view) {
    int phase = goraku_goita_phase(view);
    return phase < 0 ? phase : phase == GORAKU_GOITA_PHASE_ANSWER;
}

int32_t goraku_goita_attack(const goraku_view *view) {
    int attacked = is_attacked(view);
    return attacked > 0 ? piece_digit(position_of(view)->table.attack) : attacked;
}

int32_t goraku_goita_attacker(const goraku_view *view) {
    int attacked = is_attacked(view);
    return attacked > 0 ? position_of(view)->table.attacker + 1 : attacked;
}

int32_t goraku_goita_hand(const goraku_view *view, int32_t seat, int32_t *pieces, size_t capacity) {
    int code = check_goita_seat(view, seat);
    if (code) {
        return code;
    }
    uint8_t held[HAND_SIZE];
    int32_t digits[HAND_SIZE];
    int count = list_held(position_of(view), seat - 1, held);
    for (int i = 0; i < count; i++) {
        digits[i] = piece_digit(held[i]);
    }
    return grk_give_list(digits, count, pieces, capacity);
}

int32_t goraku_goita_played(const goraku_view *view, int32_t seat, int32_t *pieces,
                            size_t capacity) {
    int code = check_goita_seat(view, seat);
    if (code) {
        return code;
    }
    int32_t digits[HAND_SIZE];
    int count = played_count(position_of(view), seat - 1);
    for (int i = 0; i < count; i++) {
        digits[i] = piece_digit(played_piece(position_of(view), seat - 1, i));
    }
    return grk_give_list(digits, count, pieces, capacity);
}

int32_t goraku_goita_is_face_down(const goraku_view *view, int32_t seat, int32_t index) {
    int code = check_goita_seat(view, seat);
    if (code) {
        return code;
    }
    bool is_played = index >= 0 && index < played_count(position_of(view), seat - 1);
    return is_played ? is_face_down(position_of(view), seat - 1, index) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_goita_declared_pawns(const goraku_view *view, int32_t seat) {
    int code = check_goita_seat(view, seat);
    return code ? code : (position_of(view)->declared >> (seat - 1)) & 1;
}

/* ---- Other forms of a match ---- */

int32_t goraku_goita_write_history(const goraku_view *view, char *buffer, size_t capacity) {
    int code = check_goita(view);
    if (code) {
        return code;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    code = grk_goita_write_deals(&view->history, STYLE_GOITA_CORE, &writer);
    return code ? code : grk_writer_finish(&writer);
}

int32_t goraku_goita_write_finished(const goraku_state *state, char *buffer, size_t capacity) {
    int code = check_goita(open_view_of(state));
    if (code) {
        return code;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_write_record_head(&state->open, true, &writer);
    grk_goita_write_deals(&state->open.history, STYLE_FINISHED, &writer);
    grk_write_record_tail(&state->open, &writer);
    return grk_writer_finish(&writer);
}
