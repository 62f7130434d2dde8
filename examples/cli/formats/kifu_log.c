/* The deals of a kifu: their hands, and the scores that tie each to the next. */
#include "formats/kifu_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCORE = 999999 };

enum { DEAL_HAND, DEAL_DEALER, DEAL_SCORE, DEAL_MOVES, DEAL_KEYS };
static const char *const DEAL[] = {"hand", "uchidashi", "score", KIFU_MOVES_KEY};

struct deal {
    const yaml_node_t *fields[DEAL_KEYS];
    int32_t score[2];
    int32_t dealer;
};

static int32_t score_of(const struct kifu_reader *reader, int side_index) {
    return goraku_view_score(kifu_table(reader), side_index + 1);
}

static int32_t open_deal(struct kifu_reader *reader, const yaml_node_t *node, struct deal *deal) {
    const yaml_node_t *sides[2];
    const char *what = WORDS("a deal", "局");
    TRY(tree_fields(&reader->tree, node, what, DEAL, DEAL_KEYS, DEAL_MOVES, deal->fields));
    /* A deal with no moves may leave their key out, but a misspelt one would lose them. */
    if (node->data.mapping.pairs.top - node->data.mapping.pairs.start > DEAL_MOVES) {
        TRY(tree_fields(&reader->tree, node, what, DEAL, DEAL_KEYS, DEAL_KEYS, deal->fields));
    }
    TRY(tree_tuple(&reader->tree, deal->fields[DEAL_SCORE], "\"score\"", 2, sides));
    for (int side = 0; side < 2; side++) {
        deal->score[side] =
            tree_number(&reader->tree, sides[side], WORDS("a score", "点数"), MAX_SCORE);
        TRY(deal->score[side]);
    }
    int32_t dealer = tree_number(&reader->tree, deal->fields[DEAL_DEALER], "\"uchidashi\"",
                                 GORAKU_GOITA_SEATS - 1);
    deal->dealer = dealer + 1;
    return dealer;
}

static int32_t play_deal(struct kifu_reader *reader, const struct deal *deal) {
    const yaml_node_t *hands[GORAKU_GOITA_SEATS];
    int32_t pieces[GORAKU_GOITA_PIECES];
    TRY(tree_fields(&reader->tree, deal->fields[DEAL_HAND], "\"hand\"", KIFU_SEAT_KEYS,
                    GORAKU_GOITA_SEATS, GORAKU_GOITA_SEATS, hands));
    for (int i = 0; i < GORAKU_GOITA_SEATS; i++) {
        TRY(kifu_read_pieces(reader, hands[i], WORDS("a hand", "手駒"), GORAKU_GOITA_HAND, false,
                             pieces + i * GORAKU_GOITA_HAND));
    }
    int32_t code = goraku_goita_deal(reader->state, deal->dealer, pieces);
    if (code < 0) {
        int field = code == GORAKU_ERROR_WRONG_DEALER ? DEAL_DEALER : DEAL_HAND;
        return kifu_refuse_step(reader, deal->fields[field], DEAL[field], code);
    }
    return kifu_play_moves(reader, deal->fields[DEAL_MOVES]);
}

/* Reading a header lets the caller's options override the kifu's. */
static int32_t start_match(struct kifu_reader *reader, const int32_t start[2]) {
    char header[96];
    snprintf(header, sizeof header, "goraku 1 goita\nsix-shi-pair = double\nstart = %d %d\n",
             start[0], start[1]);
    goraku_state_free(reader->state);
    reader->state = NULL;
    reader->tree.error->size = sizeof(goraku_error);
    return goraku_state_read(header, strlen(header), reader->options, NULL, &reader->state,
                             reader->tree.error);
}

static bool stands_at(const struct kifu_reader *reader, const int32_t score[2]) {
    return score_of(reader, 0) == score[0] && score_of(reader, 1) == score[1];
}

/* The score before a lone deal, if the kifu's is the total after it. False if it cannot be. */
static bool score_if_total(struct kifu_reader *reader, const struct deal *deal, int32_t before[2]) {
    if (reader->deals != 1) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        before[side] = deal->score[side] + score_of(reader, side);
    }
    int32_t code = play_deal(reader, deal);
    text_clear(reader->notes); /* the deal will be played again */
    if (code < 0) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        before[side] -= score_of(reader, side);
    }
    return memcmp(before, deal->score, sizeof deal->score) != 0 &&
           start_match(reader, before) == 0 && stands_at(reader, before);
}

static int32_t start_from_score(struct kifu_reader *reader, const struct deal *first) {
    int32_t before[2];
    bool may_be_total = score_if_total(reader, first, before);
    int32_t code = start_match(reader, first->score);
    /* The writer that gives the total puts no byte-order mark. Nor is there any doubt if the
     * caller's options set the start. */
    if (code == 0 && may_be_total && !reader->has_byte_order_mark &&
        stands_at(reader, first->score)) {
        text_format(reader->notes,
                    WORDS("the kifu's score was read as the one before its deal; if it is the "
                          "total after it, use --set 'start=%d %d'\n",
                          "棋譜の点数は、局の前のものとして読みました。局の後の合計なら、--set "
                          "'start=%d %d' を付けてください\n"),
                    before[0], before[1]);
    }
    if (code == 0 || code == GORAKU_ERROR_NO_MEMORY) {
        return code;
    }
    if (may_be_total) {
        return start_match(reader, before);
    }
    return fault(reader->tree.error, code, tree_place(first->fields[DEAL_SCORE]),
                 WORDS("deal 1: a match cannot start from the score [%d,%d] (a kifu does not hold "
                       "its target: for a longer match, use --set target=N)",
                       "第1局: 点数 [%d,%d] からは試合を始められません（棋譜には何点先取かが"
                       "書かれません。長い試合なら --set target=N を付けてください）"),
                 first->score[0], first->score[1]);
}

/* Six pawns score another piece, which is worth at least 20. The library knows the other sums. */
enum { LEAST_POINTS_ON_PAWNS = 20 };

/* goita-online leaves out a deal that is won on pawns. Its winner deals next, with the points. */
static bool restore_pawn_win(struct kifu_reader *reader, const struct deal *deal,
                             const int32_t due[2]) {
    int side = goraku_rules_side(goraku_view_rules(kifu_table(reader)), deal->dealer) - 1;
    int32_t points = deal->score[side] - due[side];
    if (deal->score[!side] != due[!side] || points < LEAST_POINTS_ON_PAWNS ||
        points == GORAKU_GOITA_TEN_PAWNS ||
        goraku_goita_won(reader->state, deal->dealer, points) < 0) {
        return false;
    }
    text_format(reader->notes,
                WORDS("line %d: the score jumps before deal %d, which was read as a deal left out, "
                      "won on pawns by seat %d for %d points\n",
                      "%d行目: 第%d局の前で点数が飛んでいます。%d番が六し以上で%d点を取った局が"
                      "省かれたものとして読みました\n"),
                tree_place(deal->fields[DEAL_SCORE]).line, reader->deal, deal->dealer, points);
    return true;
}

/* `offset` is what the caller's `start` option adds to the kifu's scores. */
static int32_t reach_score(struct kifu_reader *reader, const struct deal *deal,
                           const int32_t offset[2]) {
    int32_t due[2] = {score_of(reader, 0) - offset[0], score_of(reader, 1) - offset[1]};
    bool unfinished = goraku_state_status(reader->state) == GORAKU_STATUS_PLAYING;
    if (unfinished || memcmp(due, deal->score, sizeof due) == 0 ||
        restore_pawn_win(reader, deal, due)) {
        return 0;
    }
    return fault(
        reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(deal->fields[DEAL_SCORE]),
        WORDS("deal %d: the score is [%d,%d], but the deals before it give [%d,%d]",
              "第%d局: 点数は [%d,%d] とありますが、それまでの局からは [%d,%d] になります"),
        reader->deal, deal->score[0], deal->score[1], due[0], due[1]);
}

static int32_t play_deals(struct kifu_reader *reader, const yaml_node_t *log) {
    int32_t offset[2] = {0, 0};
    TRY(start_match(reader, offset));
    for (reader->deal = 1; reader->deal <= reader->deals; reader->deal++) {
        struct deal deal;
        TRY(open_deal(reader, tree_item(&reader->tree, log, reader->deal - 1), &deal));
        if (reader->deal == 1) {
            TRY(start_from_score(reader, &deal));
            offset[0] = score_of(reader, 0) - deal.score[0];
            offset[1] = score_of(reader, 1) - deal.score[1];
        }
        TRY(kifu_answer_five_pawns(reader, GORAKU_GOITA_REDEAL));
        TRY(reach_score(reader, &deal, offset));
        TRY(play_deal(reader, &deal));
    }
    return 0;
}

int32_t kifu_play_log(struct kifu_reader *reader, const yaml_node_t *log) {
    reader->deals = tree_length(&reader->tree, log, "\"log\"");
    TRY(reader->deals);
    reader->endings = calloc((size_t)reader->deals + 1, sizeof *reader->endings);
    if (!reader->endings) {
        return fault_if_failed(reader->tree.error, GORAKU_ERROR_NO_MEMORY);
    }
    int32_t code = play_deals(reader, log);
    free(reader->endings);
    return code;
}
