#include "play/turn.h"

#include "input.h"
#include "play/keyboard.h"
#include "play/save.h"
#include "play/screen.h"
#include "report.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum outcome { ASK_AGAIN, READY, CHANGED, LEAVE };

struct turn {
    struct session *session;
    int32_t seat;
    goraku_view *view;
    int32_t moves[GORAKU_MAX_MOVES], count;
};

static bool ask(const struct session *session, const char *question, struct text *answer) {
    printf("%s%s%s", style(session, BOLD), question, style(session, PLAIN));
    return read_line(answer);
}

static enum outcome show_table(struct turn *turn, const char *rest) {
    (void)rest;
    struct text out = {0};
    print_table(turn->session, turn->view);
    screen_of(turn->session)->add_menu(turn->session, turn->view, turn->moves, turn->count, &out);
    print_text(&out);
    return ASK_AGAIN;
}

static enum outcome show_cards(struct turn *turn, const char *rest) {
    (void)rest;
    struct text out = {0};
    screen_of(turn->session)->add_cards(turn->session, turn->view, &out);
    print_text(&out);
    return ASK_AGAIN;
}

static enum outcome show_rules(struct turn *turn, const char *rest) {
    (void)rest;
    const struct session *session = turn->session;
    const goraku_rules *rules = goraku_view_rules(turn->view);
    const char *game = goraku_rules_game(rules);
    tell(session, PLAIN, "\n%s", goraku_game_guide(game, session->language));
    const char *name = NULL;
    for (int32_t i = 0; (name = goraku_option_name(game, i)); i++) {
        const char *value = goraku_rules_option(rules, name);
        if (value && strcmp(value, goraku_option_choice(game, name, 0)) != 0) {
            tell(session, BOLD,
                 SAY(session, "In this game %s = %s. %s", "この対局は %s = %s です。%s"), name,
                 value, goraku_option_text(game, name, session->language));
        }
    }
    return ASK_AGAIN;
}

static enum outcome give_hint(struct turn *turn, const char *rest) {
    enum { SUGGESTIONS = 3 };
    (void)rest;
    const struct session *session = turn->session;
    struct valued_move ranked[GORAKU_MAX_MOVES];
    rank_moves(STRONG_BOT, session->seed, turn->view, interrupted, ranked);
    struct text out = {0};
    text_add(&out, SAY(session, "The strong bot's choices, each with your chance of winning:\n",
                       "強いボットのおすすめと、それぞれの勝率:\n"));
    for (int32_t i = 0; i < turn->count && i < SUGGESTIONS; i++) {
        int32_t index = 0;
        while (turn->moves[index] != ranked[i].move) {
            index++;
        }
        text_add(&out, "  ");
        add_menu_number(session, &out, index);
        TEXT_ADD_CALL(&out, goraku_view_move_text, turn->view, ranked[i].move, session->language);
        text_format(&out, " (%d%%)\n", (ranked[i].value + 50) / 100);
    }
    print_text(&out);
    return ASK_AGAIN;
}

/* On a shared screen a forced pass counts too: skipping it would tell what a hand lacks. */
static bool is_persons_choice(const struct session *session) {
    int32_t seat = goraku_state_to_move(session->state);
    return seat > 0 && session->seats[seat].is_person &&
           (session->keeps_secrets || goraku_state_legal_moves(session->state, NULL, 0) > 1);
}

static enum outcome undo(struct turn *turn, const char *rest) {
    (void)rest;
    struct session *session = turn->session;
    int32_t undone = 0;
    bool found = false;
    for (; !found && goraku_state_undo(session->state) == 0; undone++) {
        found = is_persons_choice(session);
    }
    if (!found) {
        for (; undone > 0; undone--) {
            must(goraku_state_redo(session->state));
        }
        tell(session, WARNING, "%s",
             SAY(session, "There is no move to take back.", "戻せる手がありません。"));
        return ASK_AGAIN;
    }
    hide_hand(session);
    session->steps_told = goraku_view_steps(session->truth);
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        if (session->seats[seat].steps_seen > session->steps_told) {
            session->seats[seat].steps_seen = session->steps_told;
        }
    }
    tell(session, BOLD, "%s", SAY(session, "The last move is taken back.", "一手戻しました。"));
    return CHANGED;
}

static bool may_write_to(const struct session *session, const char *path) {
    if (!file_exists(path) || same_file(path, text_string(&session->file))) {
        return true;
    }
    struct text answer = {0};
    struct text folded = {0};
    if (ask(session,
            SAY(session, "That file exists. Replace it? [y/N] ",
                "そのファイルはすでにあります。上書きしますか？ [y/N] "),
            &answer)) {
        add_folded(&folded, text_string(&answer));
    }
    const char *word = text_string(&folded);
    bool agreed = strcmp(word, "y") == 0 || strcmp(word, "yes") == 0 || strcmp(word, "はい") == 0;
    text_free(&answer);
    text_free(&folded);
    return agreed;
}

/* No shell stands between the prompt and us to expand a leading tilde. */
static void add_path(struct text *path, const char *typed) {
    const char *home = getenv("HOME");
    bool from_home = home && strncmp(typed, "~/", 2) == 0;
    text_format(path, "%s%s", from_home ? home : "", typed + from_home);
    must(path->error);
}

static enum outcome save(struct turn *turn, const char *rest) {
    struct text typed = {0};
    add_path(&typed, rest);
    const char *path = *rest ? text_string(&typed) : NULL;
    if (!path || may_write_to(turn->session, path)) {
        report_save(turn->session, path, save_game(turn->session, path));
    } else {
        tell(turn->session, PLAIN, "%s", SAY(turn->session, "Not saved.", "保存しませんでした。"));
    }
    text_free(&typed);
    return ASK_AGAIN;
}

static enum outcome quit(struct turn *turn, const char *rest) {
    (void)turn, (void)rest;
    return LEAVE;
}

static enum outcome show_help(struct turn *turn, const char *rest);

static const struct {
    const char *name, *other_name, *english, *japanese;
    enum outcome (*run)(struct turn *turn, const char *rest);
    bool is_public; /* it may be asked for while a shared screen shows no hand */
} REQUESTS[] = {
    {"hint", "ヒント", "ask the strong bot", "おすすめの手を見る", give_hint, false},
    {"undo", "待った", "take back the last move", "一手戻す", undo, false},
    {"table", "盤面", "show the table and the moves again", "場と手をもう一度表示する", show_table,
     false},
    {"cards", "一覧", "list the pieces or cards", "駒や札の一覧を見る", show_cards, true},
    {"rules", "ルール", "explain the game", "ルールを読む", show_rules, true},
    {"save", "保存", "save the game; `save FILE` names the file", "保存する（save ファイル名）",
     save, true},
    {"quit", "中断", "save and leave, as Ctrl-C does", "保存してやめる（Ctrl-C でも同じ）", quit,
     true},
    {"help", "?", "show this list", "この説明を見る", show_help, true},
};

static enum outcome show_help(struct turn *turn, const char *rest) {
    (void)rest;
    const struct session *session = turn->session;
    struct text out = {0};
    tell(session, PLAIN, "%s", screen_of(session)->typing_help(session));
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        text_format(&out, "  %s%-6s%s %s", style(session, BOLD), REQUESTS[i].name,
                    style(session, PLAIN), SAY(session, "", REQUESTS[i].other_name));
        pad_to(&out, SAY(session, 0, 17));
        text_format(&out, "%s\n", SAY(session, REQUESTS[i].english, REQUESTS[i].japanese));
    }
    print_text(&out);
    return ASK_AGAIN;
}

/* The move, legal or not, whose menu entry or notation was typed; or else a negative code. */
static int32_t move_typed(const struct turn *turn, const char *typed, int32_t *seat) {
    const struct session *session = turn->session;
    const goraku_rules *rules = goraku_view_rules(turn->view);
    struct text words = {0};
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        struct text folded = {0};
        TEXT_ADD_CALL(&words, goraku_view_move_text, turn->view, move, session->language);
        add_folded(&folded, text_string(&words));
        bool matches = strcmp(text_string(&folded), typed) == 0;
        text_free(&folded);
        text_free(&words);
        if (matches) {
            return move;
        }
    }
    screen_of(session)->spell_move(session, typed, &words);
    int32_t move = goraku_move_read(rules, text_string(&words), seat, NULL);
    text_free(&words);
    return move;
}

/* A number below 100 is always from the menu, so Goita's notation in digits needs its seat. */
static int32_t move_meant(const struct turn *turn, const char *typed, int32_t *seat) {
    uint64_t number = 0;
    if (parse_number(typed, 0, 99, &number)) {
        return number >= 1 && number <= (uint64_t)turn->count ? turn->moves[number - 1]
                                                              : GORAKU_ERROR_SYNTAX;
    }
    if (!*typed) {
        return turn->count == 1 ? turn->moves[0] : GORAKU_ERROR_SYNTAX;
    }
    return move_typed(turn, typed, seat);
}

static enum outcome try_move(struct turn *turn, const char *typed) {
    struct session *session = turn->session;
    int32_t seat = 0;
    int32_t move = move_meant(turn, typed, &seat);
    if (move < 0) {
        tell(session, WARNING,
             SAY(session, "%s The numbers run from 1 to %d. `help` lists all else.",
                 "%s番号は1から%dまでです。ほかの操作は help で見られます。"),
             screen_of(session)->typing_help(session), turn->count);
        return ASK_AGAIN;
    }
    int32_t code = goraku_state_apply(session->state, seat ? seat : turn->seat, move);
    if (code < 0) {
        tell(session, WARNING, SAY(session, "Not allowed: %s.", "できません: %s"),
             goraku_error_text(code, session->language));
        return ASK_AGAIN;
    }
    return CHANGED;
}

/* What follows the line's first word, exactly as typed. */
static const char *after_first_word(const char *line) {
    while (*line && fold_width(take_character(&line)) != ' ') {
    }
    size_t length = strlen(line);
    trim_spaces(&line, &length);
    return line;
}

/* The request that the line starts with, or -1. */
static int request_in(const char *folded) {
    size_t length = strcspn(folded, " ");
    for (int i = 0; i < (int)COUNT_OF(REQUESTS); i++) {
        const char *names[] = {REQUESTS[i].name, REQUESTS[i].other_name};
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            if (strlen(names[j]) == length && strncmp(names[j], folded, length) == 0) {
                return i;
            }
        }
    }
    return -1;
}

/* While the hand is hidden, anything but a public request means that its owner is READY. */
static enum outcome prompt(struct turn *turn, const char *question, bool hand_hidden) {
    struct text line = {0};
    struct text folded = {0};
    enum outcome outcome = LEAVE;
    if (ask(turn->session, question, &line)) {
        add_folded(&folded, text_string(&line));
        int request = request_in(text_string(&folded));
        if (request >= 0 && (REQUESTS[request].is_public || !hand_hidden)) {
            outcome = REQUESTS[request].run(turn, after_first_word(text_string(&line)));
        } else {
            outcome = hand_hidden ? READY : try_move(turn, text_string(&folded));
        }
    }
    text_free(&line);
    text_free(&folded);
    return outcome;
}

static enum outcome prompt_until_done(struct turn *turn, const char *question, bool hand_hidden) {
    enum outcome outcome = ASK_AGAIN;
    while (outcome == ASK_AGAIN) {
        outcome = prompt(turn, question, hand_hidden);
    }
    return outcome;
}

void hide_hand(struct session *session) {
    if (session->hand_on_screen) {
        wipe_screen();
        session->hand_on_screen = 0;
    }
}

/* Waits for the right person, then tells them what they have missed. False if they leave. */
static bool hand_over(struct turn *turn, const char *name) {
    struct session *session = turn->session;
    tell(session, PLAIN,
         SAY(session, "\n%s is next. Everyone else, look away.",
             "\n次は%sの番です。ほかの人は画面を見ないでください。"),
         name);
    const char *question = SAY(session, "Press Enter to see the hand> ", "Enter で手駒を表示> ");
    if (prompt_until_done(turn, question, true) != READY) {
        return false;
    }
    wipe_screen();
    session->hand_on_screen = turn->seat;
    tell_events(session, turn->view, session->seats[turn->seat].steps_seen);
    session->seats[turn->seat].steps_seen = goraku_view_steps(turn->view);
    return true;
}

bool take_turn(struct session *session) {
    struct turn turn = {.session = session, .seat = goraku_state_to_move(session->state)};
    turn.view = view_of(session->state, turn.seat);
    turn.count = must(goraku_view_legal_moves(turn.view, turn.moves, COUNT_OF(turn.moves)));
    struct text question = {0};
    add_seat_name(session, &question, turn.seat);
    enum outcome outcome = LEAVE;
    if (!session->keeps_secrets || hand_over(&turn, text_string(&question))) {
        text_format(&question, turn.count == 1 ? " [Enter]> " : " [1-%d]> ", turn.count);
        show_table(&turn, "");
        outcome = prompt_until_done(&turn, text_string(&question), false);
    }
    hide_hand(session);
    text_free(&question);
    goraku_view_free(turn.view);
    return outcome == CHANGED;
}
