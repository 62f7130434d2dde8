/* A person's turn: the table, the menu, and whatever they type. */
#include "advice.h"
#include "play/screen.h"
#include "play/session.h"
#include "report.h"
#include "terminal.h"

#include <goraku/yose.h>
#include <stdlib.h>
#include <string.h>

enum outcome { ASK_AGAIN, READY, CHANGED, LEAVE };

struct turn {
    struct session *session;
    int32_t seat;
    const goraku_view *view;
    int32_t moves[GORAKU_MAX_MOVES], count;
};

static void print_table_and_menu(const struct turn *turn) {
    struct text out = {0};
    print_table(turn->session, turn->view);
    screen_of(turn->session)->add_menu(turn->view, turn->moves, turn->count, &out);
    print_text(&out);
}

/* ---- A move, picked from the menu or typed ---- */

/* The move, legal or not, whose menu entry or notation was typed; or else a negative code. */
static int32_t move_typed(const struct turn *turn, const char *typed, int32_t *seat) {
    const struct session *session = turn->session;
    struct text words = {0};
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        struct text folded = {0};
        TEXT_ADD_CALL(&words, goraku_view_move_text, turn->view, move, chosen_language());
        add_folded(&folded, text_string(&words));
        bool matches = strcmp(text_string(&folded), typed) == 0;
        text_free(&folded);
        text_free(&words);
        if (matches) {
            return move;
        }
    }
    screen_of(session)->spell_move(turn->view, typed, &words);
    int32_t move = goraku_view_move_read(turn->view, text_string(&words), seat, NULL);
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

/* Makes the move that the line means, or says why not. */
static enum outcome try_move(struct turn *turn, const char *line) {
    struct session *session = turn->session;
    int32_t seat = 0;
    struct text typed = {0};
    add_folded(&typed, line);
    int32_t move = move_meant(turn, text_string(&typed), &seat);
    text_free(&typed);
    if (move < 0) {
        tell(WARNING,
             WORDS("%s The numbers run from 1 to %d. `help` lists all else.",
                   "%s番号は1から%dまでです。ほかの操作は help で見られます。"),
             words_of(screen_of(session)->typing_help), turn->count);
        return ASK_AGAIN;
    }
    seat = seat ? seat : turn->seat;
    if (goraku_view_check_move(turn->view, seat, move) < 0) {
        struct text reason = {0};
        TEXT_ADD_CALL(&reason, goraku_view_refusal_text, turn->view, seat, move, chosen_language());
        tell(WARNING, WORDS("Not allowed: %s.", "できません: %s"), text_string(&reason));
        text_free(&reason);
        return ASK_AGAIN;
    }
    must(goraku_state_apply(session->state, seat, move));
    return CHANGED;
}

/* ---- The words that can be typed in place of a move ---- */

static enum outcome show_table(struct turn *turn, const char *rest) {
    (void)rest;
    print_table_and_menu(turn);
    return ASK_AGAIN;
}

static enum outcome show_cards(struct turn *turn, const char *rest) {
    (void)rest;
    struct text out = {0};
    screen_of(turn->session)->add_cards(turn->view, &out);
    print_text(&out);
    return ASK_AGAIN;
}

/* An option that is not at its default. */
static void tell_option(const struct session *session, const char *name, const char *value) {
    const goraku_rules *rules = goraku_view_rules(session->truth);
    const char *game = goraku_rules_game(rules);
    if (traits_of(rules)->has_decks && strcmp(name, "deck") == 0) {
        tell(BOLD,
             WORDS("This game is played with the deck %s. Type `cards` to see it.",
                   "この対局のデッキは「%s」です。札は cards で見られます。"),
             goraku_yose_deck_name(rules, chosen_language()));
        return;
    }
    const char *choice = goraku_option_label(game, name, value, "ja");
    tell(BOLD, WORDS("In this game %s = %s. %s", "この対局の「%s」は「%s」です。%s"),
         WORDS(name, goraku_option_label(game, name, NULL, "ja")),
         WORDS(value, choice ? choice : value), goraku_option_text(game, name, chosen_language()));
}

static enum outcome show_rules(struct turn *turn, const char *rest) {
    (void)rest;
    const struct session *session = turn->session;
    const goraku_rules *rules = goraku_view_rules(turn->view);
    const char *game = goraku_rules_game(rules);
    tell(PLAIN, "\n%s", goraku_game_guide(game, chosen_language()));
    const char *name = NULL;
    for (int32_t i = 0; (name = goraku_option_name(game, i)); i++) {
        const char *value = goraku_rules_option(rules, name);
        if (value && strcmp(value, goraku_option_choice(game, name, 0)) != 0) {
            tell_option(session, name, value);
        }
    }
    return ASK_AGAIN;
}

static enum outcome give_hint(struct turn *turn, const char *rest) {
    enum { SUGGESTIONS = 3, REASONS_COLUMN = 7 };
    (void)rest;
    const struct session *session = turn->session;
    struct valued_move ranked[GORAKU_MAX_MOVES];
    rank_moves(STRONG_BOT, session->seed, turn->view, interrupted, ranked);
    if (interrupted()) {
        return LEAVE;
    }
    struct text out = {0};
    text_add(&out, WORDS("The strong bot's choices, each with your chance of winning:\n",
                         "最強のボットのおすすめと、それぞれの勝率:\n"));
    for (int32_t i = 0; i < turn->count && i < SUGGESTIONS; i++) {
        int32_t index = 0;
        while (turn->moves[index] != ranked[i].move) {
            index++;
        }
        text_add(&out, "  ");
        add_menu_number(&out, index);
        TEXT_ADD_CALL(&out, goraku_view_move_text, turn->view, ranked[i].move, chosen_language());
        text_format(&out, " (%.0f%%)\n", percent_of(ranked[i].value, 0));
        add_reasons(&out, turn->view, ranked[i].move, REASONS_COLUMN);
    }
    add_beliefs(&out, turn->view);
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
    int32_t now = goraku_view_steps(session->truth);
    bool found = false;
    while (!found && goraku_state_undo(session->state) == 0) {
        found = is_persons_choice(session);
    }
    if (!found) {
        must(goraku_state_seek(session->state, now));
        tell(WARNING, "%s", WORDS("There is no move to take back.", "戻せる手がありません。"));
        return ASK_AGAIN;
    }
    hide_hand(session);
    session->steps_told = goraku_view_steps(session->truth);
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        if (session->seats[seat].steps_seen > session->steps_told) {
            session->seats[seat].steps_seen = session->steps_told;
        }
    }
    tell(BOLD, "%s", WORDS("The last move is taken back.", "一手戻しました。"));
    return CHANGED;
}

static bool agrees_to_replace(void) {
    struct text answer = {0};
    struct text folded = {0};
    if (ask(WORDS("That file exists. Replace it? [y/N] ",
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
    struct session *session = turn->session;
    struct text typed = {0};
    struct text news = {0};
    add_path(&typed, rest);
    const char *path = text_string(&typed);
    bool exists = file_exists(path);
    if (!*path || same_file(path, text_string(&session->file))) {
        add_save_report(session, &news, NULL, save_game(session, &news));
    } else if (!exists || agrees_to_replace()) {
        add_save_report(session, &news, path, save_as(session, path, exists));
    } else {
        text_add(&news, WORDS("Not saved.\n", "保存しませんでした。\n"));
    }
    print_text(&news);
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
    tell(PLAIN, "%s", words_of(screen_of(session)->typing_help));
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        text_format(&out, "  %s%-6s%s %s", style(BOLD), REQUESTS[i].name, style(PLAIN),
                    WORDS("", REQUESTS[i].other_name));
        pad_to(&out, WORDS(0, 17));
        text_format(&out, "%s\n", WORDS(REQUESTS[i].english, REQUESTS[i].japanese));
    }
    print_text(&out);
    return ASK_AGAIN;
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

/* False unless the line is a word such as `hint` that may be asked for now. */
static bool answer_request(struct turn *turn, const char *line, bool hand_hidden,
                           enum outcome *outcome) {
    struct text folded = {0};
    add_folded(&folded, line);
    int request = request_in(text_string(&folded));
    text_free(&folded);
    if (request < 0 || (hand_hidden && !REQUESTS[request].is_public)) {
        return false;
    }
    *outcome = REQUESTS[request].run(turn, after_first_word(line));
    return true;
}

/* ---- The turn ---- */

/* While the hand is hidden, anything but a public request means that its owner is READY. */
static enum outcome prompt(struct turn *turn, const char *question, bool hand_hidden) {
    struct text line = {0};
    enum outcome outcome = LEAVE;
    if (ask(question, &line) && !answer_request(turn, text_string(&line), hand_hidden, &outcome)) {
        outcome = hand_hidden ? READY : try_move(turn, text_string(&line));
    }
    text_free(&line);
    return outcome;
}

static enum outcome prompt_until_done(struct turn *turn, const char *question, bool hand_hidden) {
    enum outcome outcome = ASK_AGAIN;
    while (outcome == ASK_AGAIN) {
        outcome = prompt(turn, question, hand_hidden);
    }
    return outcome;
}

/* Waits for the right person, then tells them what they have missed. False if they leave. */
static bool hand_over(struct turn *turn, const char *name) {
    struct session *session = turn->session;
    tell(PLAIN,
         WORDS("\n%s is next. Everyone else, look away.",
               "\n次は%sの番です。ほかの人は画面を見ないでください。"),
         name);
    const char *question = WORDS("Press Enter to see the hand> ", "Enter で手駒を表示> ");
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
    turn.view = view_for(session, turn.seat);
    turn.count = must(goraku_view_legal_moves(turn.view, turn.moves, COUNT_OF(turn.moves)));
    struct text question = {0};
    add_seat_name(session, &question, turn.seat);
    enum outcome outcome = LEAVE;
    if (!session->keeps_secrets || hand_over(&turn, text_string(&question))) {
        text_format(&question, turn.count == 1 ? " [Enter]> " : " [1-%d]> ", turn.count);
        print_table_and_menu(&turn);
        outcome = prompt_until_done(&turn, text_string(&question), false);
    }
    hide_hand(session);
    text_free(&question);
    return outcome == CHANGED;
}
