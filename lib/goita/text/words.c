#include "goita/text/words.h"

#include "goita/rules/view.h"

/* ---- Pieces, moves and events ---- */

static const struct {
    struct grk_phrase name, text;
} piece_words[GOITA_KINDS] = {
    {{"pawn", "し"}, {"10 points. Only a pawn receives it.", "10点。しでしか受けられません。"}},
    {{"lance", "香"}, {"20 points. Only a lance receives it.", "20点。香でしか受けられません。"}},
    {{"knight", "馬"},
     {"20 points. A knight or a king receives it.", "20点。馬か王で受けられます。"}},
    {{"silver", "銀"},
     {"30 points. A silver or a king receives it.", "30点。銀か王で受けられます。"}},
    {{"gold", "金"}, {"30 points. A gold or a king receives it.", "30点。金か王で受けられます。"}},
    {{"bishop", "角"},
     {"40 points. A bishop or a king receives it.", "40点。角か王で受けられます。"}},
    {{"rook", "飛"}, {"40 points. A rook or a king receives it.", "40点。飛か王で受けられます。"}},
    {{"king", "王"},
     {"50 points. It receives all but a lance or a pawn, and attacks only once the other king is "
      "accounted for.",
      "50点。香とし以外なら何でも受けられます。攻めに使えるのは、もう一枚の王が出た後か、二枚とも持"
      "っているときです。"}},
};

const char *grk_goita_piece_name(int piece, const char *language) {
    return grk_phrase_in(&piece_words[piece].name, language);
}

const char *grk_goita_piece_text(int piece, const char *language) {
    return grk_phrase_in(&piece_words[piece].text, language);
}

static const char *first_piece_name(int piece, const char *language) {
    return piece == UNKNOWN_PIECE ? grk_say(language, "piece", "一枚")
                                  : grk_goita_piece_name(piece, language);
}

int grk_goita_describe_move(const struct grk_history *history, int move, const char *language,
                            struct grk_writer *writer) {
    static const struct grk_phrase answers[] = {
        {"pass", "なし"}, {"play on", "続行"}, {"redeal", "配り直し"}};
    if (move < 0 || move >= MASKED_END) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (!is_any_play(move)) {
        grk_write(writer, grk_phrase_in(&answers[move - PASS], language));
        return 0;
    }
    bool receives = !is_masked_lead(move) &&
                    goita_phase((const void *)&history->position) == GORAKU_GOITA_PHASE_ANSWER;
    grk_writef(writer,
               receives
                   ? grk_say(language, "receive with %s, attack with %s", "%sで受けて%sで攻める")
                   : grk_say(language, "%s face down, attack with %s", "%sを伏せて%sで攻める"),
               first_piece_name(seen_first(move), language),
               grk_goita_piece_name(seen_attack(move), language));
    return 0;
}

/* Each takes the seat's name, then the event's two pieces, as far as it uses them. */
static const struct grk_phrase sentences[] = {
    {"%s deals.", "%sが親です。"},
    {"%s declares five pawns.", "%sが五しを宣言しました。"},
    {"%s chooses to play on.", "%sは続行を選びました。"},
    {"%s asks for a redeal.", "%sは配り直しを求めました。"},
    {"The deal is thrown in, and %s deals again.", "配り直しです。親は%sのままです。"},
    {"%s puts a %s face down and attacks with a %s.", "%sが%sを伏せて、%sで攻めました。"},
    {"%s receives with a %s and attacks with a %s.", "%sが%sで受けて、%sで攻めました。"},
    {"%s passes.", "%sはなし。"},
};

static const struct win_words {
    int reason;
    struct grk_phrase event; /* takes the seat's name and the piece that scored */
    struct grk_phrase rule;
} ways_to_win[] = {
    {GORAKU_REASON_WENT_OUT,
     {"%s goes out on a %s", "%sが%sで上がりました"},
     {"The first to play all eight pieces scores the last of them.",
      "八枚を先に出し切った人が、最後の駒の点を取ります。"}},
    {GORAKU_REASON_WENT_OUT_DOUBLE,
     {"%s goes out on a %s led with its like, which doubles it", "%sが%s二枚で上がり、倍付けです"},
     {"Going out by leading two pieces alike scores double.",
      "同じ駒二枚を打ち出して上がると、点が倍になります。"}},
    {GORAKU_REASON_SIX_PAWNS,
     {"%s has six pawns, and a %s to score", "%sの六しです。%sで数えます"},
     {"Six pawns win the deal at once, and score the higher of the other two pieces.",
      "しが六枚ならその場で上がりで、残り二枚のうち高いほうの点を取ります。"}},
    {GORAKU_REASON_SEVEN_PAWNS,
     {"%s has seven pawns, which double the %s", "%sの七しです。%sの倍で数えます"},
     {"Seven pawns win the deal at once, and score twice the other piece.",
      "しが七枚ならその場で上がりで、残り一枚の倍の点を取ります。"}},
    {GORAKU_REASON_EIGHT_PAWNS,
     {"%s has eight pawns", "%sの八しです"},
     {"Eight pawns win the deal at once, and score 100.",
      "しが八枚ならその場で上がりで、100点を取ります。"}},
    {GORAKU_REASON_TEN_PAWNS,
     {"%s and partner have five pawns each", "%sの組が五し同士（十し）です"},
     {"Partners with five pawns each win the match at once.",
      "組の二人がしを五枚ずつ持てば、その場でその組の勝ちです。"}},
    {GORAKU_REASON_RESULT_GIVEN,
     {"%s wins the deal", "%sが上がりました"},
     {"Only the result of this deal was recorded.", "この局は結果だけの記録です。"}},
};

/* NULL for a reason that wins no deal. */
static const struct win_words *words_of_win(int reason) {
    for (int i = 0; i < GRK_COUNT(ways_to_win); i++) {
        if (ways_to_win[i].reason == reason) {
            return &ways_to_win[i];
        }
    }
    return NULL;
}

/* How many times the piece counts, or 0 if the points do not come from a piece. */
static int times_scored(const struct goita_win *win) {
    bool by_piece = win->piece != UNKNOWN_PIECE && win->reason != GORAKU_REASON_EIGHT_PAWNS;
    return by_piece ? win->points / piece_points(win->piece) : 0;
}

const char *grk_goita_rule_of_win(const struct goita_win *win, const char *language) {
    if (win->reason == GORAKU_REASON_SIX_PAWNS && times_scored(win) == 2) {
        return grk_say(
            language,
            "Six pawns win the deal at once, and with two other pieces alike they score "
            "that piece twice.",
            "しが六枚ならその場で上がりで、残り二枚が同じ駒なら、その倍の点を取ります。");
    }
    return grk_phrase_in(&words_of_win(win->reason)->rule, language);
}

void grk_goita_write_sum(const struct goita_win *win, const char *language,
                         struct grk_writer *writer) {
    if (times_scored(win) > 0) {
        grk_writef(writer, "%s ", grk_goita_piece_name(win->piece, language));
    }
    if (times_scored(win) > 1) {
        grk_writef(writer, "%d × %d ", piece_points(win->piece), times_scored(win));
    }
    grk_writef(writer, grk_say(language, "%s%d points", "%s%d点"), times_scored(win) ? "= " : "",
               win->points);
}

/* NULL for what is no event of Goita. */
static const struct grk_phrase *sentence_of(const goraku_event *event) {
    if (event->type == GORAKU_GOITA_EVENT_DEAL_WON) {
        const struct win_words *words = words_of_win(event->reason);
        return words ? &words->event : NULL;
    }
    uint32_t index = (uint32_t)event->type - GORAKU_GOITA_EVENT_DEALT;
    return index < (uint32_t)GRK_COUNT(sentences) ? &sentences[index] : NULL;
}

static bool is_digit_or_hidden(int32_t item) {
    return item >= 0 && item <= GOITA_KINDS;
}

int grk_goita_describe_event(const struct grk_history *history, const goraku_event *event,
                             const struct grk_audience *audience, struct grk_writer *writer) {
    (void)history;
    const struct grk_phrase *sentence = sentence_of(event);
    if (!sentence || event->seat < 1 || event->seat > GOITA_SEATS ||
        !is_digit_or_hidden(event->item) || !is_digit_or_hidden(event->other_item)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const char *language = audience->language;
    grk_writef(writer, grk_phrase_in(sentence, language), audience->names[event->seat - 1],
               first_piece_name(piece_of_digit(event->item), language),
               first_piece_name(piece_of_digit(event->other_item), language));
    if (event->type == GORAKU_GOITA_EVENT_DEAL_WON) {
        grk_writef(writer, grk_say(language, ": %d points.", "。%d点。"), event->amount);
    }
    return 0;
}

/* ---- The names and words of errors, reasons and event types ---- */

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

/* ---- The rules in a page, for a newcomer ---- */

const char grk_goita_guide_en[] =
    "Goita is for four, and partners sit opposite. Each player gets eight of the 32 pieces and "
    "tries to be the first to play them all.\n\n"
    "A set has ten pawns, four each of lance, knight, silver and gold, and two each of bishop, "
    "rook and king.\n\n"
    "The dealer leads: one piece face down, then one face up. That is the attack.\n\n"
    "In turn, each player may receive the attack with a piece of the same kind and then attack "
    "with another, or may pass. You may always pass, even if you could receive. When the other "
    "three pass, the attacker leads again.\n\n"
    "A king receives anything but a lance or a pawn. It may attack only if the other king is face "
    "up or you hold both; by the usual options, also if you put the other face down, or as your "
    "last piece.\n\n"
    "Whoever goes out scores the last piece for their side, and deals next: pawn 10, lance and "
    "knight 20, silver and gold 30, bishop and rook 40, king 50. Going out by leading two alike "
    "scores double. The first side to reach the target, usually 150, wins.\n\n"
    "Five pawns in a hand are declared, and the partner chooses between playing on and a redeal. "
    "Six, seven or eight pawns win the deal at once, and partners with five each win the match. "
    "Six pawns score the higher of the other two pieces, seven score twice the other piece, and "
    "eight score 100.\n\n"
    "To begin with: attack with pieces that you hold several of, let your partner's attacks go "
    "round, and keep a valuable piece for last.\n";

const char grk_goita_guide_ja[] =
    "ごいたは四人で遊び、向かい合った二人が組になります。32枚の駒を八枚ずつ配り、先に出し切ることを"
    "目指します。\n\n"
    "駒は、しが十枚、香・馬・銀・金が四枚ずつ、角・飛・王が二枚ずつです。\n\n"
    "親が一枚を伏せ、一枚を表にして打ち出します。表の駒が「攻め」です。\n\n"
    "次の人は、同じ駒で「受け」てから別の駒で攻めるか、「なし」と言って見送ります。受けられるときで"
    "も、なしにできます。三人ともなしなら、攻めた人がまた打ち出します。\n\n"
    "王は香とし以外なら何でも受けられます。王で攻められるのは、もう一枚の王が表に出ているか、二枚と"
    "も持っているときです。標準の設定では、もう一枚を自分で伏せた後と、最後の一枚のときも攻められま"
    "す。\n\n"
    "上がった人の組が最後の駒の点を取り、その人が次の親になります。しは10点、香と馬は20点、銀と金は"
    "30点、角と飛は40点、王は50点です。同じ駒二枚を打ち出して上がると倍になります。先に目標点（ふつ"
    "うは150点）に達した組の勝ちです。\n\n"
    "しが五枚あれば宣言し、相方が続行か配り直しかを決めます。六枚以上ならその場で上がり、組の二人が"
    "五枚ずつならその場で勝負が決まります。六しは残り二枚の高いほうの点、七しは残り一枚の倍の点、八"
    "しは100点です。\n\n"
    "はじめのうちは、たくさん持っている駒で攻め、相方の攻めは受けずに通し、高い駒を最後に残してみま"
    "しょう。\n";
