/* A position as plain text and as JSON. */
#include "goita/text/words.h"

/* ---- Plain text ---- */

/* Every piece takes two columns, a kanji or a digit and a space, so that rows line up. */
static void display_piece(int piece, const char *language, struct grk_writer *writer) {
    if (piece == UNKNOWN_PIECE) {
        grk_write(writer, grk_say(language, "x ", "？"));
    } else if (grk_language_is(language, "ja")) {
        grk_write(writer, grk_goita_piece_name(piece, language));
    } else {
        grk_writef(writer, "%d ", piece_digit(piece));
    }
}

static void display_played(const struct goita_position *position, int seat, const char *language,
                           struct grk_writer *writer) {
    bool in_kanji = grk_language_is(language, "ja");
    for (int index = 0; index < HAND_SIZE; index += 2) {
        if (index >= played_count(position, seat)) {
            grk_write(writer, in_kanji ? "       " : "     ");
            continue;
        }
        bool down = is_face_down(position, seat, index);
        int first = played_piece(position, seat, index);
        grk_write_char(writer, down ? '(' : ' ');
        if (in_kanji) {
            display_piece(first, language, writer);
        } else {
            grk_write_char(writer, "12345678x"[first]);
        }
        grk_write_char(writer, down ? ')' : ' ');
        display_piece(played_piece(position, seat, index + 1), language, writer);
        grk_write(writer, in_kanji ? " " : "");
    }
}

static void display_seat(const struct goita_position *position, int seat,
                         const struct grk_audience *audience, struct grk_writer *writer) {
    const char *language = audience->language;
    uint8_t pieces[HAND_SIZE];
    int count = list_held(position, seat, pieces);
    grk_writef(writer, "%d  ", seat + 1);
    for (int i = 0; i < HAND_SIZE; i++) {
        if (i < count) {
            display_piece(pieces[i], language, writer);
        } else {
            grk_write(writer, "  ");
        }
    }
    grk_write(writer, " | ");
    display_played(position, seat, language, writer);
    grk_writef(writer, "| %s", audience->names[seat]);
    if (has_dealer(position) && position->dealer == seat) {
        grk_write(writer, grk_say(language, ", dealer", "・親"));
    }
    if ((position->declared >> seat) & 1) {
        grk_write(writer, grk_say(language, ", five pawns", "・五し"));
    }
    grk_write_char(writer, '\n');
}

static void display_legend(struct grk_writer *writer) {
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        grk_writef(writer, "%d %s%s", piece_digit(piece), grk_goita_piece_name(piece, NULL),
                   piece < KING ? ", " : "\n");
    }
}

void grk_goita_display_text(const struct grk_history *history, const struct grk_audience *audience,
                            struct grk_writer *writer) {
    const struct goita_position *position = (const void *)&history->position;
    const struct goita_rules *rules = history->rules;
    const char *language = audience->language;
    grk_writef(writer, grk_say(language, "Goita to %d\n", "ごいた %d点勝負\n"), rules->target);
    for (int side = 0; side < 2; side++) {
        grk_writef(writer, grk_say(language, "%s and %s: %d\n", "%s・%s: %d点\n"),
                   audience->names[side], audience->names[partner_of(side)],
                   position->standing.scores[side]);
    }
    if (is_table_empty(position)) {
        if (has_dealer(position)) {
            grk_writef(writer, grk_say(language, "%s deals next.\n", "次の親は%sです。\n"),
                       audience->names[position->dealer]);
        }
        return;
    }
    grk_write(writer, grk_say(language, "\n   hand             | played (face down)  |\n",
                              "\n   手駒             | 場（伏せ駒）                |\n"));
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        display_seat(position, seat, audience, writer);
    }
    if (!grk_language_is(language, "ja")) {
        display_legend(writer);
    }
    grk_write_char(writer, '\n');
    if (goita_phase(position) == GORAKU_GOITA_PHASE_ANSWER) {
        grk_writef(writer, grk_say(language, "%s attacks with a %s.\n", "%sが%sで攻めています。\n"),
                   audience->names[position->table.attacker],
                   grk_goita_piece_name(position->table.attack, language));
    }
}

/* ---- JSON ---- */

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
