#include "goita/text/display.h"

#include "goita/rules/match.h"
#include "goita/text/words.h"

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
