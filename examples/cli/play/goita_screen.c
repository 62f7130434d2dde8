#include "play/screen.h"
#include "report.h"
#include "terminal.h"

#include <goraku/goita.h>
#include <string.h>

enum { HAND_WIDTH = 3 * GORAKU_GOITA_HAND + 1, LONGEST_LABEL = 28 };

static const char *kanji(int32_t piece) {
    return piece == GORAKU_GOITA_HIDDEN ? "・" : goraku_goita_piece_name(piece, "ja");
}

static void add_scores(const struct session *session, const goraku_view *view, struct text *out) {
    const goraku_rules *rules = goraku_view_rules(view);
    text_format(out, WORDS("%sGoita to %s%s", "%sごいた %s点先取%s"), style(BOLD),
                goraku_rules_option(rules, "target"), style(PLAIN));
    for (int32_t side = 1; side <= 2; side++) {
        const char *joint = "";
        text_add(out, "    ");
        for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
            if (goraku_rules_side(rules, seat) == side) {
                text_format(out, "%s%s", joint, style(seat_style(session, seat)));
                add_seat_name(session, out, seat);
                joint = WORDS(" and ", "・");
            }
        }
        text_format(out, ": %s%d%s", style(BOLD), goraku_view_score(view, side), style(PLAIN));
    }
    text_add(out, "\n");
}

static void add_hand(const goraku_view *view, int32_t seat, struct text *out) {
    int32_t pieces[GORAKU_GOITA_HAND];
    int32_t count = must(goraku_goita_hand(view, seat, pieces, COUNT_OF(pieces)));
    for (int32_t i = 0; i < count; i++) {
        add_styled(out, pieces[i] == GORAKU_GOITA_HIDDEN ? FAINT : BOLD, kanji(pieces[i]));
        text_add(out, " ");
    }
}

static void add_played(const goraku_view *view, int32_t seat, struct text *out) {
    int32_t pieces[GORAKU_GOITA_HAND];
    int32_t count = must(goraku_goita_played(view, seat, pieces, COUNT_OF(pieces)));
    for (int32_t i = 0; i < count; i += 2) {
        bool face_down = must(goraku_goita_is_face_down(view, seat, i));
        bool is_live = goraku_goita_attacker(view) == seat && i + 2 == count;
        text_format(out, face_down ? "%s(%s)%s" : "%s %s %s", style(face_down ? FAINT : PLAIN),
                    kanji(pieces[i]), style(PLAIN));
        add_styled(out, is_live ? HIGHLIGHT : PLAIN, kanji(pieces[i + 1]));
        text_add(out, i + 2 < count ? " " : "");
    }
}

static void add_label(const struct session *session, const goraku_view *view, int32_t seat,
                      struct text *out) {
    add_seat_label(session, out, seat);
    if (goraku_view_status(view) == GORAKU_STATUS_PLAYING && goraku_goita_dealer(view) == seat) {
        text_add(out, WORDS(", dealer", " 親"));
    }
}

static int label_width(const struct session *session, const goraku_view *view) {
    int widest = 0;
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        struct text label = {0};
        add_label(session, view, seat, &label);
        int width = current_column(&label);
        widest = width > widest && width <= LONGEST_LABEL ? width : widest;
        text_free(&label);
    }
    return widest + 2;
}

static void add_legend(struct text *out) {
    text_add(out, style(FAINT));
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        text_format(out, "  %s %s", kanji(piece),
                    goraku_goita_piece_name(piece, chosen_language()));
    }
    text_format(out, "%s\n", style(PLAIN));
}

static void add_table(const struct session *session, const goraku_view *view, struct text *out) {
    int hand_column = label_width(session, view);
    add_scores(session, view, out);
    pad_to(out, hand_column);
    add_styled(out, FAINT, WORDS("in hand", "手駒"));
    pad_to(out, hand_column + HAND_WIDTH);
    add_styled(out, FAINT, WORDS("played (face down)", "場（かっこは伏せ駒）"));
    text_add(out, "\n");
    for (int32_t seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        add_label(session, view, seat, out);
        text_add(out, current_column(out) >= hand_column ? "\n" : "");
        pad_to(out, hand_column);
        add_hand(view, seat, out);
        pad_to(out, hand_column + HAND_WIDTH);
        add_played(view, seat, out);
        end_line(out);
    }
    bool needs_legend = WORDS(true, false);
    if (needs_legend && goraku_view_status(view) == GORAKU_STATUS_PLAYING) {
        add_legend(out);
    }
}

static void add_attack(const goraku_view *view, struct text *out) {
    const goraku_rules *rules = goraku_view_rules(view);
    int32_t attacker = goraku_goita_attacker(view);
    if (goraku_rules_side(rules, attacker) == goraku_rules_side(rules, goraku_view_to_move(view))) {
        text_add(out, WORDS("Your partner ", "相方の"));
    }
    TEXT_ADD_CALL(out, goraku_view_seat_name, view, attacker, chosen_language());
    text_format(out, WORDS(" attacks with a %s%s%s.", "が%s%s%sで攻めています。"), style(HIGHLIGHT),
                goraku_goita_piece_name(goraku_goita_attack(view), chosen_language()),
                style(PLAIN));
}

/* A lead can have 49 moves, so plays are a grid: a row for each first piece. */
static void add_plays(const int32_t *moves, int32_t count, struct text *out) {
    int cell = WORDS(10, 7);
    int first_column = WORDS(9, 6);
    for (int32_t i = 0, column = 0; i < count; i++, column += cell) {
        int32_t first = goraku_goita_move_first(moves[i]);
        bool starts_row = i == 0 || first != goraku_goita_move_first(moves[i - 1]);
        if (starts_row || column + cell > screen_width() + 1) {
            text_format(out, "\n  %s",
                        starts_row ? goraku_goita_piece_name(first, chosen_language()) : "");
            column = first_column;
        }
        pad_to(out, column);
        add_menu_number(out, i);
        text_add(out,
                 goraku_goita_piece_name(goraku_goita_move_attack(moves[i]), chosen_language()));
    }
    text_add(out, "\n");
}

static void add_menu(const goraku_view *view, const int32_t *moves, int32_t count,
                     struct text *out) {
    int32_t phase = goraku_goita_phase(view);
    if (phase == GORAKU_GOITA_PHASE_FIVE_PAWNS) {
        text_add(out, WORDS("Your partner has five pawns.\n", "相方が五しです。\n"));
        add_plain_menu(view, moves, count, out);
        return;
    }
    int32_t plays = count - (moves[count - 1] == GORAKU_GOITA_PASS);
    if (phase == GORAKU_GOITA_PHASE_LEAD) {
        text_add(out, WORDS("You lead: a piece face down (left), then an attack (by number).",
                            "打ち出しです。左の駒を伏せ、番号の駒で攻めます。"));
    } else {
        add_attack(view, out);
        text_add(out, plays == 0 ? WORDS(" You cannot receive it.", "受けられません。")
                                 : WORDS("\nReceive it (left) and attack (by number), or pass.",
                                         "\n左の駒で受けて番号の駒で攻めるか、なしにします。"));
    }
    add_plays(moves, plays, out);
    if (plays < count) {
        pad_to(out, WORDS(9, 6));
        add_menu_number(out, plays);
        TEXT_ADD_CALL(out, goraku_view_move_text, view, GORAKU_GOITA_PASS, chosen_language());
        text_add(out, "\n");
    }
}

static void add_cards(const goraku_view *view, struct text *out) {
    (void)view;
    for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
        text_format(out, "  %s %s", kanji(piece), WORDS(goraku_goita_piece_name(piece, "en"), ""));
        pad_to(out, WORDS(12, 5));
        text_format(out, WORDS("x%-2d  ", "%2d枚  "), goraku_goita_piece_count(piece));
        add_wrapped(out, goraku_goita_piece_text(piece, chosen_language()), screen_width());
        text_add(out, "\n");
    }
}

static void spell_move(const goraku_view *view, const char *typed, struct text *notation) {
    (void)view;
    size_t length = strcspn(typed, " ,");
    const char *second = typed + length + strspn(typed + length, " ,");
    const char *words[2] = {typed, second};
    size_t lengths[2] = {length, strlen(second)};
    for (int i = 0; i < 2; i++) {
        /* Alone, `p` is a pass and `r` a redeal. */
        int32_t piece = *second ? piece_named(words[i], lengths[i]) : 0;
        text_add_bytes(notation, piece ? kanji(piece) : words[i],
                       piece ? strlen(kanji(piece)) : lengths[i]);
    }
}

static enum style event_style(int32_t type) {
    switch (type) {
    case GORAKU_GOITA_EVENT_DEAL_WON:
        return HIGHLIGHT;
    case GORAKU_GOITA_EVENT_DEALT:
    case GORAKU_GOITA_EVENT_FIVE_PAWNS:
    case GORAKU_GOITA_EVENT_THROWN_IN:
        return BOLD;
    case GORAKU_GOITA_EVENT_PASSED:
        return FAINT;
    default:
        return PLAIN;
    }
}

const struct game_screen goita_screen = {
    .add_table = add_table,
    .add_menu = add_menu,
    .add_cards = add_cards,
    .spell_move = spell_move,
    .typing_help =
        {"Type a move's number, or its two pieces (pawn knight, p kn, し馬), or p to pass.",
         "手の番号か、駒二枚（し馬）を入力します。「なし」は p でも構いません。"},
    .event_style = event_style,
};
