/* The screen of any game that has none of its own, made from the calls that serve every game. */
#include "play/screen.h"
#include "report.h"

static void add_table(const struct session *session, const goraku_view *view, struct text *out) {
    TEXT_ADD_CALL(out, goraku_view_text, view, session->language);
    text_end_line(out);
}

static void add_cards(const struct session *session, const goraku_view *view, struct text *out) {
    (void)view;
    text_add(out, SAY(session, "This game has no such list. Type `rules` to learn it.\n",
                      "このゲームに一覧はありません。rules でルールが読めます。\n"));
}

static void spell_move(const struct session *session, const char *typed, struct text *notation) {
    (void)session;
    text_add(notation, typed);
}

static const char *typing_help(const struct session *session) {
    return SAY(session, "Type a move's number, or the move as a record writes it.",
               "手の番号か、棋譜と同じ書き方で手を入力します。");
}

const struct game_screen plain_screen = {
    .add_table = add_table,
    .add_menu = add_plain_menu,
    .add_cards = add_cards,
    .spell_move = spell_move,
    .typing_help = typing_help,
};
