#include "play/screen.h"

#include "formats/match.h"
#include "play/session.h"
#include "report.h"
#include "terminal.h"

#include <stdlib.h>
#include <unistd.h>

static bool wants_colour(void) {
    static int wanted = -1;
    if (wanted < 0) {
        const char *refusal = getenv("NO_COLOR");
        wanted = is_capable_terminal(STDOUT_FILENO) && !(refusal && *refusal);
    }
    return wanted;
}

const char *style(enum style wanted) {
    static const char *const sequences[] = {
        [PLAIN] = "\033[0m",    [BOLD] = "\033[1m",    [FAINT] = "\033[2m",
        [SIDE_1] = "\033[36m",  [SIDE_2] = "\033[35m", [HIGHLIGHT] = "\033[1;33m",
        [WARNING] = "\033[31m",
    };
    return wants_colour() ? sequences[wanted] : "";
}

enum style seat_style(const struct session *session, int32_t seat) {
    return goraku_rules_side(goraku_view_rules(session->truth), seat) == 1 ? SIDE_1 : SIDE_2;
}

void add_styled(struct text *out, enum style wanted, const char *string) {
    text_format(out, "%s%s%s", style(wanted), string, style(PLAIN));
}

int screen_width(void) {
    enum { READABLE = 110 };
    int columns = terminal_columns() - 1;
    return columns < READABLE ? columns : READABLE;
}

static void add_paragraph(struct text *out, enum style wanted, const struct text *words) {
    must(words->error);
    text_add(out, style(wanted));
    add_wrapped(out, text_string(words), screen_width());
    text_format(out, "%s\n", style(PLAIN));
}

void tell(enum style wanted, const char *format, ...) {
    struct text words = {0};
    struct text out = {0};
    va_list values;
    va_start(values, format);
    text_vformat(&words, format, values);
    va_end(values);
    add_paragraph(&out, wanted, &words);
    text_free(&words);
    print_text(&out);
}

void add_seat_name(const struct session *session, struct text *out, int32_t seat) {
    TEXT_ADD_CALL(out, goraku_view_seat_name, session->truth, seat, chosen_language());
}

void add_seat_label(const struct session *session, struct text *out, int32_t seat) {
    text_add(out, goraku_view_to_move(session->truth) == seat ? "> " : "  ");
    text_add(out, style(seat_style(session, seat)));
    add_seat_name(session, out, seat);
    text_add(out, style(PLAIN));
    if (!session->seats[seat].is_person) {
        text_add(out, " (");
        struct bot_kind bot = session->seats[seat].bot;
        bot.name = WORDS(bot.name, goraku_bot_label(bot.name, "ja"));
        add_bot_name(out, bot);
        text_add(out, ")");
    } else if (session->people == 1) {
        text_add(out, WORDS(" (you)", " (あなた)"));
    }
}

static enum style event_style(const struct session *session, const goraku_event *event,
                              bool follows) {
    if (event->type == GORAKU_EVENT_GAME_OVER) {
        return HIGHLIGHT;
    }
    const struct game_screen *screen = screen_of(session);
    enum style own = screen->event_style ? screen->event_style(event->type) : PLAIN;
    if (own != PLAIN) {
        return own;
    }
    return follows || !event->seat ? FAINT : seat_style(session, event->seat);
}

void tell_events(const struct session *session, const goraku_view *view, int32_t since) {
    struct events events;
    struct text out = {0};
    must(events_read(view, since, &events));
    for (int32_t i = 0; i < events.count; i++) {
        const goraku_event *event = &events.items[i];
        bool follows = event->move < 0 || (i > 0 && events.items[i - 1].step == event->step);
        enum style wanted = event_style(session, event, follows);
        bool is_heading = wanted == BOLD || event->type == GORAKU_EVENT_GAME_OVER;
        struct text words = {0};
        TEXT_ADD_CALL(&words, goraku_view_event_text, view, event, chosen_language());
        text_add(&out, is_heading ? "" : follows ? "    " : "  ");
        add_paragraph(&out, wanted, &words);
        text_free(&words);
    }
    events_free(&events);
    print_text(&out);
}

bool ask(const char *question, struct text *answer) {
    printf("%s%s%s", style(BOLD), question, style(PLAIN));
    return read_line(answer);
}

void hide_hand(struct session *session) {
    if (session->hand_on_screen) {
        wipe_screen();
        session->hand_on_screen = 0;
    }
}

void wipe_screen(void) {
    enum { TALL_SCREEN = 100 };
    if (is_capable_terminal(STDOUT_FILENO)) {
        fputs("\033[H\033[2J\033[3J", stdout);
    } else if (isatty(STDOUT_FILENO)) {
        for (int line = 0; line < TALL_SCREEN; line++) {
            putchar('\n');
        }
    }
}

void print_table(const struct session *session, const goraku_view *view) {
    struct text out = {0};
    text_add(&out, "\n");
    screen_of(session)->add_table(session, view, &out);
    text_add(&out, "\n");
    print_text(&out);
}

void add_menu_number(struct text *out, int32_t index) {
    text_format(out, "%s%2d%s ", style(BOLD), index + 1, style(PLAIN));
}

void add_plain_menu(const goraku_view *view, const int32_t *moves, int32_t count,
                    struct text *out) {
    for (int32_t i = 0; i < count; i++) {
        struct text words = {0};
        TEXT_ADD_CALL(&words, goraku_view_move_text, view, moves[i], chosen_language());
        text_add(out, "  ");
        add_menu_number(out, i);
        add_wrapped(out, text_string(&words), screen_width());
        text_add(out, "\n");
        text_free(&words);
    }
}

/* ---- The screen of a game that has none of its own ---- */

static void add_table(const struct session *session, const goraku_view *view, struct text *out) {
    (void)session;
    TEXT_ADD_CALL(out, goraku_view_text, view, chosen_language());
    text_end_line(out);
}

static void add_cards(const goraku_view *view, struct text *out) {
    (void)view;
    text_add(out, WORDS("This game has no such list. Type `rules` to learn it.\n",
                        "このゲームに一覧はありません。rules でルールが読めます。\n"));
}

static void spell_move(const goraku_view *view, const char *typed, struct text *notation) {
    (void)view;
    text_add(notation, typed);
}

static const struct game_screen plain_screen = {
    .add_table = add_table,
    .add_menu = add_plain_menu,
    .add_cards = add_cards,
    .spell_move = spell_move,
    .typing_help = {"Type a move's number, or the move as a record writes it.",
                    "手の番号か、棋譜と同じ書き方で手を入力します。"},
};

const struct game_screen *screen_of(const struct session *session) {
    if (is_game(session->truth, "goita")) {
        return &goita_screen;
    }
    return is_game(session->truth, "yose") ? &yose_screen : &plain_screen;
}
