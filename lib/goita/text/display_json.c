#include "goita/rules/match.h"
#include "goita/text/display.h"
#include "goita/text/words.h"

static void json_piece(struct grk_writer *writer, const char *key, int piece) {
    grk_json_number_or_null(writer, key, piece != UNKNOWN_PIECE, piece_digit(piece));
}

static void json_seat(const struct goita_position *position, int seat, struct grk_writer *writer) {
    uint8_t pieces[HAND_SIZE];
    int count = list_held(position, seat, pieces);
    grk_json_open(writer, NULL, '{');
    grk_json_open(writer, "hand", '[');
    for (int i = 0; i < count; i++) {
        json_piece(writer, NULL, pieces[i]);
    }
    grk_json_close(writer, ']');
    grk_json_open(writer, "played", '[');
    for (int index = 0; index < played_count(position, seat); index += 2) {
        grk_json_open(writer, NULL, '{');
        json_piece(writer, "first", played_piece(position, seat, index));
        grk_json_bool(writer, "face_down", is_face_down(position, seat, index));
        json_piece(writer, "attack", played_piece(position, seat, index + 1));
        grk_json_close(writer, '}');
    }
    grk_json_close(writer, ']');
    grk_json_bool(writer, "five_pawns", (position->declared >> seat) & 1);
    grk_json_close(writer, '}');
}

/* Hands that win on pawns lie as they were dealt. */
static unsigned seats_shown(const struct goita_position *position) {
    const goita_hand *hands = position->table.hands;
    return grk_goita_pawn_winners(
        &(struct goita_deal){.hands = {hands[0], hands[1], hands[2], hands[3]}});
}

static void json_result(const struct goita_rules *rules, const struct goita_position *position,
                        const char *language, struct grk_writer *writer) {
    struct goita_win win = grk_goita_last_win(rules, position);
    if (win.reason == GORAKU_REASON_NONE) {
        grk_json_null(writer, "result");
        return;
    }
    grk_json_open(writer, "result", '{');
    grk_json_number(writer, "seat", win.seat + 1);
    grk_json_number(writer, "side", grk_side_of(win.seat) + 1);
    grk_json_string(writer, "reason",
                    grk_find_term(&grk_goita_terms, GRK_REASONS, win.reason)->name);
    json_piece(writer, "piece", win.piece);
    grk_json_number(writer, "points", win.points);
    grk_json_open(writer, "shown", '[');
    for (unsigned seats = seats_shown(position); seats; seats &= seats - 1) {
        grk_json_number(writer, NULL, grk_lowest_bit(seats) + 1);
    }
    grk_json_close(writer, ']');
    grk_json_string(writer, "rule", grk_goita_rule_of_win(&win, language));
    grk_json_begin_string(writer, "sum");
    grk_goita_write_sum(&win, language, writer);
    grk_json_end_string(writer);
    grk_json_close(writer, '}');
}

void grk_goita_display_json(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer) {
    static const char *const phases[] = {NULL, "five-pawns", "lead", "answer"};
    const struct goita_position *position = (const void *)&history->position;
    int phase = goita_phase(position);
    bool attacked = phase == GORAKU_GOITA_PHASE_ANSWER;
    grk_json_string(writer, "phase", phases[phase]);
    grk_json_number_or_null(writer, "dealer", has_dealer(position), position->dealer + 1);
    grk_json_number_or_null(writer, "attack", attacked, piece_digit(position->table.attack));
    grk_json_number_or_null(writer, "attacker", attacked, position->table.attacker + 1);
    grk_json_open(writer, "seats", '[');
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        json_seat(position, seat, writer);
    }
    grk_json_close(writer, ']');
    json_result(history->rules, position, audience->language, writer);
}
