#include "advice.h"

#include "bots.h"
#include "formats/match.h"
#include "report.h"
#include "terminal.h"

#include <goraku/goita.h>
#include <math.h>

/* ---- Moves ---- */

void add_notation(struct text *out, const goraku_view *view, int32_t move) {
    TEXT_ADD_CALL(out, goraku_move_write, goraku_view_rules(view), goraku_view_to_move(view), move);
}

void add_move(struct text *out, const goraku_view *view, int32_t move) {
    add_notation(out, view, move);
    text_add(out, "  ");
    TEXT_ADD_CALL(out, goraku_view_move_text, view, move, chosen_language());
}

void add_reasons(struct text *out, const goraku_view *view, int32_t move, int indent) {
    struct text reasons = {0};
    TEXT_ADD_CALL(&reasons, goraku_view_hint_text, view, move, chosen_language());
    must(reasons.error);
    if (reasons.length > 0) {
        pad_to(out, indent);
        add_wrapped(out, reasons.bytes, terminal_columns() - 1);
        text_add(out, "\n");
    }
    text_free(&reasons);
}

/* ---- Odds ---- */

enum { CERTAIN = 10000, CELL_WIDTH = 7, LONGEST_NAME = 20, GUESSES = 3 };

double percent_of(int32_t chance, int decimals) {
    return percent_to_show(chance / (double)CERTAIN, decimals);
}

static int percent(int32_t chance) {
    return (int)lround(percent_of(chance, 0));
}

void add_win_chances(struct text *out, const goraku_view *view) {
    const goraku_rules *rules = goraku_view_rules(view);
    int first = percent(must(goraku_view_win_chance(view, 1, 0)));
    text_add(out, WORDS("Chance of winning: ", "勝率: "));
    for (int32_t side = 1; side <= 2; side++) {
        const char *joint = side == 1 ? "" : WORDS(", ", "、");
        for (int32_t seat = 1; seat <= goraku_rules_seats(rules); seat++) {
            if (goraku_rules_side(rules, seat) == side) {
                text_add(out, joint);
                TEXT_ADD_CALL(out, goraku_view_seat_name, view, seat, chosen_language());
                joint = WORDS(" and ", "・");
            }
        }
        text_format(out, " %d%%", side == 1 ? first : 100 - first);
    }
    text_add(out, "\n");
}

struct guesser {
    const goraku_view *view;
    const goraku_goita_belief *belief;
};

static void add_seat(struct text *out, const struct guesser *guesser, int32_t seat) {
    text_add(out, "  ");
    TEXT_ADD_CALL(out, goraku_view_seat_name, guesser->view, seat, chosen_language());
}

/* Where the table's first column starts. */
static int names_width(const struct guesser *guesser) {
    int widest = 0;
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        struct text name = {0};
        add_seat(&name, guesser, seat);
        int width = current_column(&name);
        widest = width > widest && width <= LONGEST_NAME ? width : widest;
        text_free(&name);
    }
    return widest;
}

static void add_hands(struct text *out, const struct guesser *guesser) {
    int margin = names_width(guesser);
    text_add(out, WORDS("The chance that each of them holds a piece:\n",
                        "それぞれの駒を持っている見込み:\n"));
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        const char *name = goraku_goita_piece_name(piece, chosen_language());
        pad_to(out, margin + piece * CELL_WIDTH - width_of(name));
        text_add(out, name);
    }
    text_add(out, "\n");
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        if (seat == goraku_view_viewer(guesser->view)) {
            continue;
        }
        add_seat(out, guesser, seat);
        text_add(out, current_column(out) > margin ? "\n" : "");
        pad_to(out, margin);
        for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
            int32_t chance = must(goraku_goita_belief_holds(guesser->belief, seat, piece, 1));
            text_format(out, "%*d%%", CELL_WIDTH - 1, percent(chance));
        }
        text_add(out, "\n");
    }
}

/* `index` is its place among the pieces that the seat has played. */
static void add_face_down(struct text *out, const struct guesser *guesser, int32_t seat,
                          int32_t index, int32_t attack) {
    struct valued_move pieces[GORAKU_GOITA_KING];
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        pieces[piece - 1] = (struct valued_move){
            piece, must(goraku_goita_belief_played(guesser->belief, seat, index, piece))};
    }
    sort_best_first(pieces, GORAKU_GOITA_KING);
    add_seat(out, guesser, seat);
    text_format(out, WORDS(", play %d (with the %s): ", "の%d手目（%s攻め）: "), index / 2 + 1,
                goraku_goita_piece_name(attack, chosen_language()));
    for (int i = 0; i < GUESSES && pieces[i].value > 0; i++) {
        text_format(out, "%s%s %d%%", i > 0 ? WORDS(", ", "、") : "",
                    goraku_goita_piece_name(pieces[i].move, chosen_language()),
                    percent(pieces[i].value));
    }
    text_add(out, "\n");
}

static void add_face_downs(struct text *out, const struct guesser *guesser) {
    const char *heading = WORDS("The likeliest face-down pieces:\n", "伏せ駒の見込み:\n");
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        int32_t played[GORAKU_GOITA_HAND];
        int32_t count = must(goraku_goita_played(guesser->view, seat, played, COUNT_OF(played)));
        for (int32_t i = 0; i < count; i += 2) {
            if (played[i] == GORAKU_GOITA_HIDDEN) {
                text_add(out, heading);
                heading = "";
                add_face_down(out, guesser, seat, i, played[i + 1]);
            }
        }
    }
}

void add_beliefs(struct text *out, const goraku_view *view) {
    if (!is_game(view, "goita") || goraku_view_status(view) != GORAKU_STATUS_PLAYING) {
        return;
    }
    goraku_goita_belief *belief = NULL;
    must(goraku_goita_belief_new(view, NULL, &belief));
    struct guesser guesser = {view, belief};
    text_add(out, "\n");
    add_hands(out, &guesser);
    add_face_downs(out, &guesser);
    goraku_goita_belief_free(belief);
}
