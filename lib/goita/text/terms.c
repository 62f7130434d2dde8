/* The names and words of Goita's errors, reasons and events. */
#include "goita/text/words.h"

#include <goraku/goita.h>

static const struct grk_term goita_errors[] = {
    {GORAKU_ERROR_NOT_THE_PIECES,
     "not-the-pieces",
     {"those are not the pieces of one set", "駒の種類か枚数が一組と合いません"}},
    {GORAKU_ERROR_WRONG_DEALER, "wrong-dealer", {"another seat is due to deal", "親が違います"}},
    {GORAKU_ERROR_PIECE_NOT_HELD,
     "piece-not-held",
     {"the seat does not hold that piece", "その駒は持っていません"}},
    {GORAKU_ERROR_LEADER_CANNOT_PASS,
     "leader-cannot-pass",
     {"a leader cannot pass", "打ち出しでは「なし」にできません"}},
    {GORAKU_ERROR_CANNOT_RECEIVE,
     "cannot-receive",
     {"only a piece of the same kind, or a king, receives an attack",
      "受けられるのは同じ駒か王だけです"}},
    {GORAKU_ERROR_KING_CANNOT_RECEIVE,
     "king-cannot-receive",
     {"a king cannot receive a lance or a pawn", "香としは王で切れません"}},
    {GORAKU_ERROR_KING_CANNOT_ATTACK,
     "king-cannot-attack",
     {"a king may not attack yet, while the other king is unaccounted for",
      "もう一枚の王が出るまで、王では攻められません"}},
    {GORAKU_ERROR_ANSWER_DUE,
     "answer-due",
     {"five pawns must be answered first: play on, or redeal",
      "先に五しの返事（続行か配り直し）をしてください"}},
    {GORAKU_ERROR_NO_ANSWER_DUE,
     "no-answer-due",
     {"there are no five pawns to answer", "五しの返事をする場面ではありません"}},
    {GORAKU_ERROR_PAWN_HAND,
     "pawn-hand",
     {"with pawn-hands = never, no hand has five or more pawns",
      "しが五枚以上の手は配らない設定です"}},
    {GORAKU_ERROR_NO_SUCH_SCORE,
     "no-such-score",
     {"a deal scores 10, 20, 30, 40, 50, 60, 80 or 100 points",
      "一局の点数は10、20、30、40、50、60、80、100のどれかです"}},
    {GORAKU_ERROR_NOT_DEALT,
     "not-dealt",
     {"a deal that is known only by its result has no hands or moves to give",
      "結果だけを記録した局には、手駒も手順もありません"}},
    {0},
};

static const struct grk_term goita_reasons[] = {
    {GORAKU_REASON_TARGET, "target", {" the match.", "目標点に達して、"}},
    {GORAKU_REASON_TEN_PAWNS,
     "ten-pawns",
     {" the match with five pawns each.", "五し同士（十し）で、"}},
    {GORAKU_REASON_WENT_OUT, "went-out", {0}},
    {GORAKU_REASON_WENT_OUT_DOUBLE, "went-out-double", {0}},
    {GORAKU_REASON_SIX_PAWNS, "six-pawns", {0}},
    {GORAKU_REASON_SEVEN_PAWNS, "seven-pawns", {0}},
    {GORAKU_REASON_EIGHT_PAWNS, "eight-pawns", {0}},
    {GORAKU_REASON_RESULT_GIVEN, "result-given", {0}},
    {0},
};

static const struct grk_term goita_event_types[] = {
    {GORAKU_GOITA_EVENT_DEALT, "dealt", {0}},
    {GORAKU_GOITA_EVENT_FIVE_PAWNS, "five-pawns", {0}},
    {GORAKU_GOITA_EVENT_PLAYED_ON, "played-on", {0}},
    {GORAKU_GOITA_EVENT_ASKED_REDEAL, "asked-redeal", {0}},
    {GORAKU_GOITA_EVENT_THROWN_IN, "thrown-in", {0}},
    {GORAKU_GOITA_EVENT_LED, "led", {0}},
    {GORAKU_GOITA_EVENT_RECEIVED, "received", {0}},
    {GORAKU_GOITA_EVENT_PASSED, "passed", {0}},
    {GORAKU_GOITA_EVENT_DEAL_WON, "deal-won", {0}},
    {0},
};

const struct grk_terms grk_goita_terms = {{goita_errors, goita_reasons, goita_event_types}};
