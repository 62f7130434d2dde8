#include "goita/text/words.h"

#include "goita/rules/view.h"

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
