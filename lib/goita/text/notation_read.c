#include "goita/text/notation.h"

#include "core/refuse.h"
#include "core/text.h"
#include "goita/rules/deal.h"
#include "goita/rules/view.h"
#include "goita/text/words.h"

enum { NO_PIECE = -1 };

static int piece_spelt(uint32_t character) {
    static const struct {
        uint16_t character;
        uint8_t piece;
    } spellings[] = {
        {'9', KING},      {'x', UNKNOWN_PIECE}, {0x00D7, UNKNOWN_PIECE}, /* × */
        {0x3057, PAWN},   {0x6B69, PAWN},       {0x9999, LANCE},         /* し 歩 香 */
        {0x99AC, KNIGHT}, {0x6842, KNIGHT},     {0x9280, SILVER},        /* 馬 桂 銀 */
        {0x91D1, GOLD},   {0x89D2, BISHOP},     {0x98DB, ROOK},          /* 金 角 飛 */
        {0x738B, KING},   {0x7389, KING},                                /* 王 玉 */
    };
    if (character >= '1' && character <= '8') {
        return (int)character - '1';
    }
    for (int i = 0; i < GRK_COUNT(spellings); i++) {
        if (spellings[i].character == character) {
            return spellings[i].piece;
        }
    }
    return NO_PIECE;
}

/* As players in Noto call them. */
static int take_local_reading(struct grk_substring *input) {
    static const struct {
        const char *word;
        int piece;
    } readings[] = {{"ひょう", PAWN}, {"ごん", LANCE}, {"ばっこ", KNIGHT}, {"だま", KING}};
    for (int i = 0; i < GRK_COUNT(readings); i++) {
        if (grk_strip_prefix(input, readings[i].word)) {
            return readings[i].piece;
        }
    }
    return NO_PIECE;
}

static int take_piece(struct grk_substring *input) {
    grk_skip_spaces(input);
    int piece = piece_spelt(grk_peek(input));
    if (piece == NO_PIECE) {
        return take_local_reading(input);
    }
    grk_advance(input);
    return piece;
}

/* The seat, or -1. */
static int take_seat(struct grk_substring *input) {
    grk_skip_spaces(input);
    uint32_t digit = grk_peek(input);
    if (digit < '1' || digit > '4') {
        return -1;
    }
    grk_advance(input);
    return (int)digit - '1';
}

/* Straight, curly or Japanese; the scanner folds 「」 to brackets. */
static bool is_quote(uint32_t character) {
    return character == '"' || character == '\'' || character == '`' || character == '[' ||
           character == ']' || (character >= 0x2018 && character <= 0x201F) ||
           character == 0x300E || character == 0x300F;
}

static void skip_quotes(struct grk_substring *input) {
    for (grk_skip_spaces(input); is_quote(grk_peek(input)); grk_skip_spaces(input)) {
        grk_advance(input);
    }
}

static bool ends_field(const struct grk_substring *input) {
    uint32_t next = grk_peek(input);
    return next == 0 || next == ',' || next == ' ' || is_quote(next);
}

/* Whether only commas and a closing quote are left. */
static bool ends_string(struct grk_substring input) {
    do {
        skip_quotes(&input);
    } while (grk_accept(&input, ','));
    return grk_at_end(&input);
}

static bool is_won_line(struct grk_substring line) {
    return grk_peek(&line) == 'w' && grk_accept_word(&line, "won");
}

bool grk_goita_is_line_of_play(struct grk_substring line) {
    if (is_won_line(line)) {
        return true;
    }
    skip_quotes(&line);
    return grk_is_digit(grk_peek(&line)) || take_piece(&line) != NO_PIECE;
}

/* What follows the seat. Negative if it is no move. */
static int take_move(struct grk_substring *input) {
    static const struct {
        const char *word;
        int move;
    } words[] = {{"pass", PASS},    {"play on", PLAY_ON}, {"redeal", REDEAL}, {"p", PASS},
                 {"c", PLAY_ON},    {"r", REDEAL},        {"なし", PASS},     {"パス", PASS},
                 {"続行", PLAY_ON}, {"配り直し", REDEAL}};
    grk_skip_spaces(input);
    for (int i = 0; !grk_is_digit(grk_peek(input)) && i < GRK_COUNT(words); i++) {
        if (grk_strip_prefix(input, words[i].word)) {
            return words[i].move;
        }
    }
    int first = take_piece(input);
    int attack = take_piece(input);
    return attack == NO_PIECE || attack == UNKNOWN_PIECE ? -1 : seen_play(first, attack);
}

static int refuse_move(struct grk_substring input, goraku_error *error) {
    return grk_refuse_expected(
        error, GORAKU_ERROR_SYNTAX, input,
        GRK_BOTH("a move: a seat, then two pieces or p (as 113 or 2p)",
                 "指し手（113 や 2p のように、席の番号に続けて駒二枚か p）"));
}

static int read_seat_and_move(struct grk_substring *input, int *seat, goraku_error *error) {
    struct grk_substring rest = *input;
    *seat = take_seat(&rest);
    int move = *seat < 0 ? -1 : take_move(&rest);
    if (move < 0 || !ends_field(&rest)) {
        return refuse_move(*input, error);
    }
    *input = rest;
    return move;
}

int grk_goita_read_move(const void *rules, const struct grk_history *history,
                        struct grk_substring *input, int *seat, goraku_error *error) {
    (void)rules;
    (void)history;
    struct grk_substring rest = *input;
    int move = take_move(&rest);
    if (move < 0 || !ends_string(rest)) {
        return read_seat_and_move(input, seat, error);
    }
    *seat = -1;
    *input = rest;
    return move;
}

/* The hands as a line lists them, and where it does. */
struct listed_deal {
    struct goita_deal deal;
    struct grk_substring hands[GOITA_SEATS], dealer;
};

static int read_hand(struct grk_substring *line, goita_hand *hand, struct grk_substring *place,
                     goraku_error *error) {
    grk_skip_spaces(line);
    *place = *line;
    int count = 0;
    for (; count < HAND_SIZE || !ends_field(line); count++) {
        int piece = take_piece(line);
        if (piece == NO_PIECE && (count == 0 || !ends_field(line))) {
            return grk_refuse_expected(
                error, GORAKU_ERROR_SYNTAX, *line,
                GRK_BOTH("a piece (1 to 9, or its kanji)", "駒（1から9の数字か、駒の字）"));
        }
        if (piece == NO_PIECE) {
            break;
        }
        *hand += piece == UNKNOWN_PIECE || count >= HAND_SIZE ? 0 : one_piece(piece);
    }
    place->end = line->at;
    if (count != HAND_SIZE) {
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, place, "'%s': a hand has 8 pieces, not %d",
                          "「%s」: 手駒は8枚ですが、%d枚あります", grk_quote(*place).text, count);
    }
    grk_accept(line, ',');
    return 0;
}

static int read_deal(struct grk_substring *line, struct listed_deal *listed, goraku_error *error) {
    *listed = (struct listed_deal){0};
    skip_quotes(line);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        int code = read_hand(line, &listed->deal.hands[seat], &listed->hands[seat], error);
        if (code) {
            return code;
        }
    }
    grk_skip_spaces(line);
    listed->dealer = *line;
    int dealer = grk_accept(line, 's') ? take_seat(line) : -1;
    if (dealer < 0 || !ends_field(line)) {
        return grk_refuse_expected(error, GORAKU_ERROR_SYNTAX, listed->dealer,
                                   GRK_BOTH("the dealer, s1 to s4", "親（s1 から s4）"));
    }
    listed->dealer.end = line->at;
    listed->deal.dealer = (uint8_t)dealer;
    return 0;
}

unsigned grk_goita_whole_hands(struct grk_lines lines) {
    unsigned whole = ALL_SEATS;
    struct grk_substring line;
    struct listed_deal listed;
    goraku_error left_for_the_replay;
    while (grk_next_line(&lines, &line)) {
        if (is_won_line(line)) {
            continue;
        }
        if (read_deal(&line, &listed, &left_for_the_replay)) {
            break;
        }
        for (int seat = 0; seat < GOITA_SEATS; seat++) {
            whole &= ~((unsigned)(hand_size(listed.deal.hands[seat]) < HAND_SIZE) << seat);
        }
    }
    return whole;
}

/* Names the first hand in which the line lists more of a piece than a set has. */
static int check_pieces(const struct listed_deal *listed, int code, goraku_error *error) {
    int counts[GOITA_KINDS] = {0};
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        for (int piece = 0; piece < GOITA_KINDS; piece++) {
            counts[piece] += count_of(listed->deal.hands[seat], piece);
            if (counts[piece] > count_of(WHOLE_SET, piece)) {
                return grk_refuse(
                    error, code, &listed->hands[seat],
                    "'%s': that makes %d of piece %d, and a set has %d",
                    "「%1$s」: 駒 %3$d が%2$d枚になりますが、一組には%4$d枚しかありません",
                    grk_quote(listed->hands[seat]).text, counts[piece], piece_digit(piece),
                    count_of(WHOLE_SET, piece));
            }
        }
    }
    return 0;
}

static int check_whole_hands(const struct listed_deal *listed, int viewer, goraku_error *error) {
    unsigned shown = grk_goita_pawn_winners(&listed->deal);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (hand_size(listed->deal.hands[seat]) == HAND_SIZE) {
            continue;
        }
        if (viewer == GRK_ALL_SEEING) {
            return grk_refuse(error, GORAKU_ERROR_SYNTAX, &listed->hands[seat],
                              "'%s': only a view, which has the key viewer, may hide pieces",
                              "「%s」: 駒を隠せるのは、viewer の行がある棋譜だけです",
                              grk_quote(listed->hands[seat]).text);
        }
        if (seat == viewer || ((shown >> seat) & 1)) {
            return grk_refuse_rule(error, &grk_goita_terms, GORAKU_ERROR_VIEWER_MUST_KNOW,
                                   listed->hands[seat]);
        }
    }
    return 0;
}

static struct grk_substring first_pawn_hand(const struct listed_deal *listed) {
    int seat = 0;
    while (seat + 1 < GOITA_SEATS && count_of(listed->deal.hands[seat], PAWN) < DECLARED_PAWNS) {
        seat++;
    }
    return listed->hands[seat];
}

/* For the reasons that a deal and a given result have in common. */
static int refuse_deal(int code, struct grk_substring place, goraku_error *error) {
    switch (code) {
    case GORAKU_ERROR_NO_CHANCE_DUE:
        return grk_refuse(error, code, &place, "the deal before this one is unfinished",
                          "この前の局が終わっていません");
    case GORAKU_ERROR_GAME_TOO_LONG:
        return grk_refuse(error, GORAKU_ERROR_LIMIT, &place, "a record has at most %d deals",
                          "一つの棋譜に書けるのは%d局までです", GRK_MAX_CHECKPOINTS);
    default:
        return grk_refuse_rule(error, &grk_goita_terms, code, place);
    }
}

static int replay_deal(struct grk_history *history, const struct listed_deal *listed,
                       goraku_error *error) {
    bool is_view = history->viewer != GRK_ALL_SEEING;
    int too_many = is_view ? GORAKU_ERROR_NO_DEAL_FITS : GORAKU_ERROR_NOT_THE_PIECES;
    if (check_pieces(listed, too_many, error) ||
        check_whole_hands(listed, history->viewer, error)) {
        return error->code;
    }
    struct goita_deal deal =
        is_view ? grk_goita_mask_deal(&listed->deal, history->viewer) : listed->deal;
    struct grk_outcome outcome = grk_goita_outcome_of(&deal);
    int code = grk_history_resolve(history, &outcome);
    const struct goita_position *position = (const void *)&history->position;
    switch (code) {
    case 0:
        return 0;
    case GORAKU_ERROR_WRONG_DEALER:
        return grk_refuse(error, code, &listed->dealer, "'%s': seat %d is due to deal",
                          "「%s」: この局の親は%d番です", grk_quote(listed->dealer).text,
                          position->dealer + 1);
    case GORAKU_ERROR_PAWN_HAND:
        return refuse_deal(code, first_pawn_hand(listed), error);
    default:
        return refuse_deal(code, listed->hands[0], error);
    }
}

/* A lead that comes while an answer is due implies that play went on. */
static int make_written_move(struct grk_history *history, int seat, int move) {
    const struct goita_position *position = (const void *)&history->position;
    while (is_any_play(move) && position->answers_due) {
        int code = grk_history_move(history, position->standing.to_move, PLAY_ON);
        if (code) {
            return code;
        }
    }
    return grk_history_move(history, seat, move);
}

static int replay_move(struct grk_history *history, struct grk_substring *line,
                       goraku_error *error) {
    const struct goita_position *position = (const void *)&history->position;
    grk_skip_spaces(line);
    struct grk_substring word = *line;
    int seat = 0;
    int move = read_seat_and_move(line, &seat, error);
    if (move < 0) {
        return move;
    }
    word.end = line->at;
    int code = make_written_move(history, seat, move);
    switch (code) {
    case 0:
        return 0;
    case GORAKU_ERROR_NOT_YOUR_TURN:
        return grk_refuse(error, code, &word, "'%s': it is seat %d's turn",
                          "「%s」: ここは%d番の手番です", grk_quote(word).text,
                          position->standing.to_move + 1);
    case GORAKU_ERROR_CHANCE_DUE:
        return grk_refuse(error, code, &word, "'%s': the deal has ended",
                          "「%s」: この局はもう終わっています", grk_quote(word).text);
    case GORAKU_ERROR_NO_SUCH_MOVE:
        return grk_refuse(error, GORAKU_ERROR_SYNTAX, &word, "'%s': only a view may hide a piece",
                          "「%s」: 駒を隠せるのは、viewer の行がある棋譜だけです",
                          grk_quote(word).text);
    default:
        return grk_refuse_rule(error, &grk_goita_terms, code, word);
    }
}

static int check_nothing_extra(const struct goita_view *view, const struct listed_deal *listed,
                               goraku_error *error) {
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (!hand_contains(deduced_hand(view, seat), listed->deal.hands[seat])) {
            return grk_refuse_rule(error, &grk_goita_terms, GORAKU_ERROR_VIEWER_CANNOT_KNOW,
                                   listed->hands[seat]);
        }
    }
    return 0;
}

/* Returns what goita_deal's `given` holds. */
static int read_given_points(struct grk_substring *line, goraku_error *error) {
    if (grk_accept_word(line, "ten-shi")) {
        return GIVEN_TEN_PAWNS;
    }
    struct grk_substring word = *line;
    struct grk_substring rest = *line;
    int points = 0;
    if (grk_scan_number(&rest, 0, 9999, "", GORAKU_ERROR_SYNTAX, &points, error)) {
        return grk_refuse_expected(
            error, GORAKU_ERROR_SYNTAX, *line,
            GRK_BOTH("the points (10, 20, 30, 40, 50, 60, 80 or 100) or ten-shi",
                     "点数（10、20、30、40、50、60、80、100）か ten-shi"));
    }
    grk_scan_word(line, &word);
    return grk_goita_is_deal_score(points)
               ? points
               : grk_refuse_rule(error, &grk_goita_terms, GORAKU_ERROR_NO_SUCH_SCORE, word);
}

static int replay_won_line(struct grk_history *history, struct grk_substring line,
                           goraku_error *error) {
    struct grk_substring word;
    int seat = 0;
    grk_scan_word(&line, &word);
    grk_accept_equals(&line);
    if (grk_scan_number(&line, 1, GOITA_SEATS, GRK_BOTH("the seat", "席の番号"),
                        GORAKU_ERROR_SYNTAX, &seat, error)) {
        return error->code;
    }
    grk_accept(&line, ',');
    int given = read_given_points(&line, error);
    if (given < 0 || grk_expect_end(&line, error)) {
        return error->code;
    }
    struct goita_deal deal = {.dealer = (uint8_t)(seat - 1), .given = (uint8_t)given};
    struct grk_outcome outcome = grk_goita_outcome_of(&deal);
    int code = grk_history_resolve(history, &outcome);
    return code ? refuse_deal(code, word, error) : 0;
}

int grk_goita_read_line(struct grk_history *history, struct grk_substring line,
                        goraku_error *error) {
    if (is_won_line(line)) {
        return replay_won_line(history, line, error);
    }
    struct listed_deal listed;
    if (read_deal(&line, &listed, error) || replay_deal(history, &listed, error)) {
        return error->code;
    }
    while (!ends_string(line)) {
        grk_accept(&line, ',');
        if (replay_move(history, &line, error)) {
            return error->code;
        }
    }
    bool is_view = history->viewer != GRK_ALL_SEEING;
    return is_view ? check_nothing_extra((const void *)&history->position, &listed, error) : 0;
}
