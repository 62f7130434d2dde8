/* The names and words of Yose's errors, reasons and events, and its guide. */
#include "yose/text/text.h"

#include <goraku/yose.h>

static const struct grk_term yose_errors[] = {
    {GORAKU_ERROR_LAYOUT_TOO_OLD,
     "layout-too-old",
     {"that layout cannot describe this deck: use yose-seat-2 or yose-open-2",
      "そのレイアウトではこのデッキを表せません。yose-seat-2 か yose-open-2 を使ってください"}},
    {GORAKU_ERROR_NOT_IN_DECK,
     "not-in-deck",
     {"the deck has no such card left", "その札は山に残っていません"}},
    {GORAKU_ERROR_WRONG_CARD_COUNT,
     "wrong-card-count",
     {"that is not the number of cards due", "札の枚数が違います"}},
    {GORAKU_ERROR_TOO_FEW_COINS, "too-few-coins", {"too few coins", "銭が足りません"}},
    {GORAKU_ERROR_CARD_NOT_OWNED,
     "card-not-owned",
     {"that card is not in the player's troupe", "その札は一座にいません"}},
    {GORAKU_ERROR_NO_SHOW, "no-show", {"that card has no show", "その札に興行はありません"}},
    {GORAKU_ERROR_NO_ABILITY,
     "no-ability",
     {"that card has no ability to declare", "その札に宣言して使う演目はありません"}},
    {GORAKU_ERROR_NEEDS_NOT_MET,
     "needs-not-met",
     {"the card's needs are not met", "札の条件を満たしていません"}},
    {GORAKU_ERROR_WRONG_TIME,
     "wrong-time",
     {"that ability cannot be used in this part of the round", "その演目は今は使えません"}},
    {GORAKU_ERROR_ALREADY_USED,
     "already-used",
     {"that ability has been used this turn", "その演目はこの手番でもう使いました"}},
    {GORAKU_ERROR_NOTHING_TO_SWAP,
     "nothing-to-swap",
     {"a swap needs two cards in the row", "入れ替えるには場に札が二枚必要です"}},
    {GORAKU_ERROR_ACTION_DUE,
     "action-due",
     {"there is no pass: hire, raise or perform a show",
      "パスはできません。雇用・金策・興行のどれかを選びます"}},
    {GORAKU_ERROR_ACTION_TAKEN,
     "action-taken",
     {"this turn's action has been taken", "この手番の行動はもう済んでいます"}},
    {GORAKU_ERROR_BUSINESS_CLOSED,
     "business-closed",
     {"there is no hiring or raising in the Main Show", "本席では雇用も金策もできません"}},
    {GORAKU_ERROR_SHOW_DUE,
     "show-due",
     {"every show that can be performed must be", "できる興行はすべて行わなければなりません"}},
    {GORAKU_ERROR_CANNOT_PAY,
     "cannot-pay",
     {"what the card asks for first cannot be done", "札が先に求めることを行えません"}},
    {GORAKU_ERROR_SHOW_BARRED,
     "show-barred",
     {"that card is resting, or its show was cancelled this turn",
      "その札は休んでいるか、この手番で興行を取り消されています"}},
    {GORAKU_ERROR_TOO_MANY_ACTS,
     "too-many-acts",
     {"a player has at most 30 shows and uses until the next hire or raise, or in a Main Show",
      "興行と演目は、次の雇用か金策まで、または1回の本席で、1人30回までです"}},
    {GORAKU_ERROR_CHOICE_DUE,
     "choice-due",
     {"a card's choice must be answered first", "先に札の選択に答えてください"}},
    {GORAKU_ERROR_NOT_OFFERED,
     "not-offered",
     {"no card offers that choice now", "今はそれを選べません"}},
    {0},
};

static const struct grk_term yose_reasons[] = {
    {GORAKU_REASON_LEAD,
     "lead",
     {" with a lead of three points or more.", "三点以上の差がついて、"}},
    {GORAKU_REASON_MORE_POINTS, "more-points", {" on points.", "点数で上回り、"}},
    {GORAKU_REASON_FEWER_COINS,
     "fewer-coins",
     {" level on points, with fewer coins.", "同点ですが銭が少ないので、"}},
    {GORAKU_REASON_LEVEL,
     "level",
     {"A draw: level on points and on coins.", "点数も銭も同じで、引き分けです。"}},
    {GORAKU_REASON_HIRE, "hire", {0}},
    {GORAKU_REASON_RAISE, "raise", {0}},
    {GORAKU_REASON_SHOW, "show", {0}},
    {GORAKU_REASON_ABILITY, "ability", {0}},
    {GORAKU_REASON_BONUS, "bonus", {0}},
    {GORAKU_REASON_TAKE, "take", {0}},
    {GORAKU_REASON_PARTING, "parting", {0}},
    {GORAKU_REASON_TRIGGER, "trigger", {0}},
    {GORAKU_REASON_LOSS, "loss", {0}},
    {GORAKU_REASON_OFFER, "offer", {0}},
    {0},
};

static const struct grk_term yose_event_types[] = {
    {GORAKU_YOSE_EVENT_ROUND_BEGAN, "round-began", {0}},
    {GORAKU_YOSE_EVENT_REFILLED, "refilled", {0}},
    {GORAKU_YOSE_EVENT_HIRED, "hired", {0}},
    {GORAKU_YOSE_EVENT_RAISED, "raised", {0}},
    {GORAKU_YOSE_EVENT_SHOWED, "showed", {0}},
    {GORAKU_YOSE_EVENT_USED, "used", {0}},
    {GORAKU_YOSE_EVENT_DONE, "done", {0}},
    {GORAKU_YOSE_EVENT_COINS, "coins", {0}},
    {GORAKU_YOSE_EVENT_POINTS, "points", {0}},
    {GORAKU_YOSE_EVENT_DISCARDED, "discarded", {0}},
    {GORAKU_YOSE_EVENT_ROW_COINS_MOVED, "row-coins-moved", {0}},
    {GORAKU_YOSE_EVENT_SWAPPED, "swapped", {0}},
    {GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN, "main-show-began", {0}},
    {GORAKU_YOSE_EVENT_TRIGGERED, "triggered", {0}},
    {GORAKU_YOSE_EVENT_CHOSE, "chose", {0}},
    {GORAKU_YOSE_EVENT_MOVED, "moved", {0}},
    {GORAKU_YOSE_EVENT_CARD_COINS, "card-coins", {0}},
    {GORAKU_YOSE_EVENT_COPIED, "copied", {0}},
    {GORAKU_YOSE_EVENT_RESTED, "rested", {0}},
    {GORAKU_YOSE_EVENT_EXTRA_ACTION, "extra-action", {0}},
    {GORAKU_YOSE_EVENT_CANCELLED, "cancelled", {0}},
    {GORAKU_YOSE_EVENT_COINS_OVER_LIMIT, "coins-over-limit", {0}},
    {0},
};

const struct grk_terms grk_yose_terms = {{yose_errors, yose_reasons, yose_event_types}};

const char grk_yose_guide_in_english[] =
    "Yose is for two. Each of you runs a variety theatre in Edo, and starts with 3 coins. Put on "
    "shows to score points. A lead of 3 points wins at once.\n\n"
    "Cards come out in rows of three, with 1, 2 and 3 coins on them. Only the outermost card is on "
    "offer. On your turn you hire, raise money or put on a show.\n\n"
    "To hire, pay the card's cost and add it to your troupe. Its coins move on to the next "
    "card.\n\n"
    "To raise money, take the coins on the card, and discard it. Nobody holds more than 10 "
    "coins.\n\n"
    "To put on a show, choose a card in your troupe that has one, and discard that card. The cards "
    "that the show needs must be in your troupe too, and they stay.\n\n"
    "Some cards have an ability. You may use it before or after your action, and it costs no turn. "
    "While you have one left to use, your turn lasts until you end it.\n\n"
    "When the cards run out, the round ends in the Main Show. Each of you in turn puts on as many "
    "shows and uses as many abilities as you like; a lead counts only when both have finished. "
    "Cards with a parting fan then leave, and pay you their parting coins. The discards, in the "
    "order in which they fell, are the next round's deck.\n\n"
    "After the third Main Show, more points wins. If points are level, the player with fewer coins "
    "wins.\n";

const char grk_yose_guide_in_japanese[] =
    "寄席は2人用のゲームです。江戸の寄席の席亭となり、3銭を元手に始めます。興行で得点し、3点差をつ"
    "ければその場で勝ちです。\n\n"
    "札は3枚ずつ場に並び、外側から1銭、2銭、3銭が置かれます。選べるのは、いちばん外側の札だけです。"
    "手番では、雇用、金策、興行のどれか1つを行います。\n\n"
    "雇用では、費用を払って札を一座に加えます。上の銭は次の札へ移ります。\n\n"
    "金策では、札の上の銭を取り、その札を捨てます。持てる銭は10銭までです。\n\n"
    "興行では、一座の札を1枚選んで興行を打ち、その札を捨てます。条件になる札も一座に必要ですが、こ"
    "ちらは捨てずに残ります。\n\n"
    "宣言して使う演目は、手番を使わず、行動の前にも後にも使えます。使える演目が残っている間は、自分"
    "で終えるまで手番が続きます。\n\n"
    "札が尽きると本席です。1人ずつ、興行と演目を好きなだけ行います。点差は2人とも終えてから判定しま"
    "す。そのあと去扇のある札は一座を去り、置き銭を残します。捨て札は、捨てた順のまま次のラウンドの"
    "山札になります。\n\n"
    "3回目の本席のあと、得点の多いほうが勝ちです。同点なら銭の少ないほうが勝ちです。\n";
