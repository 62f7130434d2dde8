/* The words that a person can type in place of a move. */
#include "odds.h"
#include "play/files.h"
#include "play/interruptions.h"
#include "play/keyboard.h"
#include "play/save.h"
#include "play/screen.h"
#include "play/turn.h"
#include "report.h"
#include "terminal.h"

#include <goraku/yose.h>
#include <stdlib.h>
#include <string.h>

static enum outcome show_table(struct turn *turn, const char *rest) {
    (void)rest;
    print_table_and_menu(turn);
    return ASK_AGAIN;
}

static enum outcome show_cards(struct turn *turn, const char *rest) {
    (void)rest;
    struct text out = {0};
    screen_of(turn->session)->add_cards(turn->session, turn->view, &out);
    print_text(&out);
    return ASK_AGAIN;
}

/* An option that is not at its default. */
static void tell_option(const struct session *session, const char *name, const char *value) {
    const goraku_rules *rules = goraku_view_rules(session->truth);
    const char *game = goraku_rules_game(rules);
    if (traits_of(rules)->has_decks && strcmp(name, "deck") == 0) {
        tell(session, BOLD,
             SAY(session, "This game is played with the deck %s. Type `cards` to see it.",
                 "この対局のデッキは「%s」です。札は cards で見られます。"),
             goraku_yose_deck_name(rules, session->language));
        return;
    }
    const char *choice = goraku_option_label(game, name, value, "ja");
    tell(session, BOLD,
         SAY(session, "In this game %s = %s. %s", "この対局の「%s」は「%s」です。%s"),
         SAY(session, name, goraku_option_label(game, name, NULL, "ja")),
         SAY(session, value, choice ? choice : value),
         goraku_option_text(game, name, session->language));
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
            tell_option(session, name, value);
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
                       "最強のボットのおすすめと、それぞれの勝率:\n"));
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
    add_beliefs(&out, turn->view, session->language);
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

static bool agrees_to_replace(const struct session *session) {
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
    struct session *session = turn->session;
    struct text typed = {0};
    struct text news = {0};
    add_path(&typed, rest);
    const char *path = text_string(&typed);
    bool exists = file_exists(path);
    if (!*path || same_file(path, text_string(&session->file))) {
        add_save_report(session, &news, NULL, save_game(session, &news));
    } else if (!exists || agrees_to_replace(session)) {
        add_save_report(session, &news, path, save_as(session, path, exists));
    } else {
        text_add(&news, SAY(session, "Not saved.\n", "保存しませんでした。\n"));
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

bool answer_request(struct turn *turn, const char *line, bool hand_hidden, enum outcome *outcome) {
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
