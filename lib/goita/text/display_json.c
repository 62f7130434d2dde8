#include "goita/rules/match.h"
#include "goita/text/display.h"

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

void grk_goita_display_json(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer) {
    static const char *const phases[] = {NULL, "five-pawns", "lead", "answer"};
    (void)audience;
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
}
