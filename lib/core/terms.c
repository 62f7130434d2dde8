#include "core/terms.h"

#include <goraku/goraku.h>

static const struct grk_term shared_errors[] = {
    {GORAKU_OK, "ok", {"no error", "エラーはありません"}},
    {GORAKU_ERROR_ARGUMENT,
     "argument",
     {"an argument is missing or out of range", "引数がないか、範囲の外です"}},
    {GORAKU_ERROR_NO_MEMORY, "no-memory", {"out of memory", "メモリが足りません"}},
    {GORAKU_ERROR_BUFFER_TOO_SMALL,
     "buffer-too-small",
     {"the buffer is too small", "バッファが小さすぎます"}},
    {GORAKU_ERROR_WRONG_GAME,
     "wrong-game",
     {"that call is for another game", "別のゲームのための関数です"}},
    {GORAKU_ERROR_UNKNOWN_NAME,
     "unknown-name",
     {"nothing has that name", "その名前のものはありません"}},
    {GORAKU_ERROR_RANDOM_SOURCE,
     "random-source",
     {"the source of random bytes failed", "乱数を取得できませんでした"}},
    {GORAKU_ERROR_NOTHING_TO_UNDO,
     "nothing-to-undo",
     {"there is nothing to undo", "戻せる手がありません"}},
    {GORAKU_ERROR_NOTHING_TO_REDO,
     "nothing-to-redo",
     {"there is nothing to redo", "やり直せる手がありません"}},
    {GORAKU_ERROR_NOT_OVER, "not-over", {"the game is not over", "勝負はまだ終わっていません"}},
    {GORAKU_ERROR_OPEN_VIEW,
     "open-view",
     {"that needs the view of a seat or a spectator, not an open view",
      "全公開のビューではなく、席か観戦者のビューが必要です"}},
    {GORAKU_ERROR_CHANCE_REMAINS,
     "chance-remains",
     {"chance can still be due in this game", "この先まだ運の要素が残っています"}},
    {GORAKU_ERROR_NODE_LIMIT,
     "node-limit",
     {"the search reached its node limit", "探索がノード数の上限に達しました"}},
    {GORAKU_ERROR_CANCELLED, "cancelled", {"the search was cancelled", "探索は中止されました"}},
    {GORAKU_ERROR_NOT_STARTED,
     "not-started",
     {"the batch has never been reset, or the bot has not been started",
      "バッチが一度もリセットされていないか、ボットがまだ考え始めていません"}},
    {GORAKU_ERROR_GAME_TOO_LONG,
     "game-too-long",
     {"the game is too long to search (over 400 moves ahead) or to keep (over 100,000 shuffles, or "
      "a record of 16 MiB)",
      "勝負が長すぎます（探索は400手先まで、記録は混ぜ直し10万回・16 MiB までです）"}},
    {GORAKU_ERROR_SYNTAX, "syntax", {"the text is malformed", "書き方が正しくありません"}},
    {GORAKU_ERROR_ENCODING,
     "encoding",
     {"the text is not UTF-8", "文字コードが UTF-8 ではありません"}},
    {GORAKU_ERROR_LIMIT, "limit", {"a limit was passed", "上限を超えています"}},
    {GORAKU_ERROR_LATER_FORMAT,
     "later-format",
     {"the text is in a later format than this version reads", "この版では読めない新しい形式です"}},
    {GORAKU_ERROR_OPTION,
     "option",
     {"an option or its value is unknown", "オプションかその値が正しくありません"}},
    {GORAKU_ERROR_DECK, "deck", {"the deck file is faulty", "デッキファイルに誤りがあります"}},
    {GORAKU_ERROR_IS_A_VIEW,
     "is-a-view",
     {"the text is one viewer's view, not a whole record",
      "これは棋譜ではなく、ひとりから見たビューです"}},
    {GORAKU_ERROR_IS_A_RECORD,
     "is-a-record",
     {"the text is a whole record, not a view", "これはビューではなく、棋譜そのものです"}},
    {GORAKU_ERROR_GAME_OVER, "game-over", {"the game is over", "勝負はもう終わっています"}},
    {GORAKU_ERROR_CHANCE_DUE,
     "chance-due",
     {"no move can be made until the next deal or draw", "配るか札を引くまでは打てません"}},
    {GORAKU_ERROR_NO_CHANCE_DUE,
     "no-chance-due",
     {"no deal or draw is due: a seat is to move",
      "手番の途中なので、配ったり引いたりはできません"}},
    {GORAKU_ERROR_NOT_YOUR_TURN,
     "not-your-turn",
     {"it is not that seat's turn", "その席の手番ではありません"}},
    {GORAKU_ERROR_NO_SUCH_MOVE,
     "no-such-move",
     {"this game has no such move", "このゲームにその手はありません"}},
    {GORAKU_ERROR_VIEWER_CANNOT_KNOW,
     "viewer-cannot-know",
     {"the viewer cannot know that", "その席からは見えないはずの情報です"}},
    {GORAKU_ERROR_VIEWER_MUST_KNOW,
     "viewer-must-know",
     {"the viewer sees that, so it cannot be hidden",
      "その席から見えるはずの駒が伏せられています"}},
    {GORAKU_ERROR_NO_DEAL_FITS,
     "no-deal-fits",
     {"no deal fits this view", "このビューに合う配り方はありません"}},
    {0},
};

static const struct grk_term shared_reasons[] = {
    {GORAKU_REASON_NONE, "none", {0}},
    {GORAKU_REASON_FORFEIT, "forfeit", {" by forfeit.", "相手の棄権により、"}},
    {0},
};

static const struct grk_term shared_event_types[] = {{GORAKU_EVENT_GAME_OVER, "game-over", {0}},
                                                     {0}};

static const struct grk_term *find_in_list(const struct grk_term *term, int code) {
    while (term && term->name && term->code != code) {
        term++;
    }
    return term && term->name ? term : NULL;
}

const struct grk_term *grk_find_term(const struct grk_terms *own, enum grk_term_kind kind,
                                     int code) {
    static const struct grk_terms shared = {{shared_errors, shared_reasons, shared_event_types}};
    const struct grk_term *term = find_in_list(shared.of[kind], code);
    return term || !own ? term : find_in_list(own->of[kind], code);
}
