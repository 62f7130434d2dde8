#include "odds.h"

#include "bots.h"
#include "formats/match.h"
#include "report.h"
#include "terminal.h"

#include <goraku/goita.h>

enum { CERTAIN = 10000, CELL_WIDTH = 7, LONGEST_NAME = 20, GUESSES = 3 };

/* 0 and 100 are kept for what is certain. */
static int percent(int32_t chance) {
    int rounded = (chance + 50) / 100;
    if (rounded == 0 && chance > 0) {
        return 1;
    }
    return rounded == 100 && chance < CERTAIN ? 99 : rounded;
}

void add_win_chances(struct text *out, const goraku_view *view, const char *language) {
    const goraku_rules *rules = goraku_view_rules(view);
    int first = percent(must(goraku_view_win_chance(view, 1, 0)));
    text_add(out, IN_LANGUAGE(language, "Chance of winning: ", "勝率: "));
    for (int32_t side = 1; side <= 2; side++) {
        const char *joint = side == 1 ? "" : IN_LANGUAGE(language, ", ", "、");
        for (int32_t seat = 1; seat <= goraku_rules_seats(rules); seat++) {
            if (goraku_rules_side(rules, seat) == side) {
                text_add(out, joint);
                TEXT_ADD_CALL(out, goraku_view_seat_name, view, seat, language);
                joint = IN_LANGUAGE(language, " and ", "・");
            }
        }
        text_format(out, " %d%%", side == 1 ? first : 100 - first);
    }
    text_add(out, "\n");
}

struct guesser {
    const goraku_view *view;
    const goraku_goita_belief *belief;
    const char *language;
};

static void add_seat(struct text *out, const struct guesser *guesser, int32_t seat) {
    text_add(out, "  ");
    TEXT_ADD_CALL(out, goraku_view_seat_name, guesser->view, seat, guesser->language);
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
    text_add(out, IN_LANGUAGE(guesser->language, "The chance that each of them holds a piece:\n",
                              "それぞれの駒を持っている見込み:\n"));
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        const char *name = goraku_goita_piece_name(piece, guesser->language);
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
    const char *language = guesser->language;
    struct valued_move pieces[GORAKU_GOITA_KING];
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        pieces[piece - 1] = (struct valued_move){
            piece, must(goraku_goita_belief_played(guesser->belief, seat, index, piece))};
    }
    sort_best_first(pieces, GORAKU_GOITA_KING);
    add_seat(out, guesser, seat);
    text_format(out, IN_LANGUAGE(language, ", play %d (with the %s): ", "の%d手目（%s攻め）: "),
                index / 2 + 1, goraku_goita_piece_name(attack, language));
    for (int i = 0; i < GUESSES && pieces[i].value > 0; i++) {
        text_format(out, "%s%s %d%%", i > 0 ? IN_LANGUAGE(language, ", ", "、") : "",
                    goraku_goita_piece_name(pieces[i].move, language), percent(pieces[i].value));
    }
    text_add(out, "\n");
}

static void add_face_downs(struct text *out, const struct guesser *guesser) {
    const char *heading =
        IN_LANGUAGE(guesser->language, "The likeliest face-down pieces:\n", "伏せ駒の見込み:\n");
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

void add_beliefs(struct text *out, const goraku_view *view, const char *language) {
    if (!is_game(view, "goita") || goraku_view_status(view) != GORAKU_STATUS_PLAYING) {
        return;
    }
    goraku_goita_belief *belief = NULL;
    must(goraku_goita_belief_new(view, NULL, &belief));
    struct guesser guesser = {view, belief, language};
    text_add(out, "\n");
    add_hands(out, &guesser);
    add_face_downs(out, &guesser);
    goraku_goita_belief_free(belief);
}
