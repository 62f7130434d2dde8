/* Replays a kifu through the library, so that each refusal has its place in the YAML. */
#include "formats/kifu_tidy.h"
#include "formats/match.h"
#include "formats/yaml_tree.h"

#include <goraku/goita.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const SEAT_KEYS[GORAKU_GOITA_SEATS] = {"p0", "p1", "p2", "p3"};
#define MOVES_KEY "game"

/* A row of a deal's moves. A piece that the row leaves out is 0. */
struct row {
    const yaml_node_t *node; /* NULL if there is no such row */
    int32_t seat, first, attack;
    bool is_pass;
};

/* The last two rows of a deal, the last one second. */
struct ending {
    struct row rows[2];
};

struct reader {
    struct tree tree;
    const char *options;
    bool has_byte_order_mark;
    struct text *notes;
    goraku_state *state;
    int32_t deals;
    int32_t deal;           /* the one being read, from 1 */
    struct ending *endings; /* one for each deal */
};

static const goraku_view *table_of(const struct reader *reader) {
    return goraku_state_open_view(reader->state);
}

/* ---- The rows of one deal, as each of the kifu's writers lays them out ---- */

enum { ROW_SEAT, ROW_FIRST, ROW_ATTACK, ROW_PARTS };
enum { MOST_STALE_ROWS = 2 };

static int32_t move_spelt(const struct reader *reader, const char *spelling) {
    return goraku_move_read(goraku_view_rules(table_of(reader)), spelling, NULL, NULL);
}

/* The library knows how pieces are spelt: ask it about a move of this one twice. */
static int32_t piece_spelt(const struct reader *reader, const char *spelling, size_t size) {
    char move[32];
    snprintf(move, sizeof move, "1%.*s%.*s", (int)size, spelling, (int)size, spelling);
    return goraku_goita_move_first(move_spelt(reader, move));
}

/* Takes the next piece off a word, or returns 0. A local reading has up to three characters. */
static int32_t take_piece(const struct reader *reader, const char **word) {
    const char *end = *word;
    for (int characters = 0; *end && characters < 3; characters++) {
        take_character(&end);
        int32_t piece = piece_spelt(reader, *word, (size_t)(end - *word));
        if (piece > 0) {
            *word = end;
            return piece;
        }
    }
    return 0;
}

/* Returns how many pieces the node spells: `count`, or 0 if that is allowed. */
static int32_t read_pieces(struct reader *reader, const yaml_node_t *node, const char *what,
                           int32_t count, bool may_be_empty, int32_t *pieces) {
    const char *word = NULL;
    TRY(tree_word(&reader->tree, node, what, &word));
    int32_t found = 0;
    for (const char *at = word; *at;) {
        const char *next = at;
        if (fold_width(take_character(&next)) == ' ') {
            at = next;
            continue;
        }
        int32_t piece = take_piece(reader, &at);
        if (piece == 0) {
            return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                         WORDS("\"%.*s\" is not a piece", "「%.*s」は駒ではありません"),
                         (int)(next - at), at);
        }
        if (found < count) {
            pieces[found] = piece;
        }
        found++;
    }
    if (found != count && !(found == 0 && may_be_empty)) {
        return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     WORDS("%s must be %d %s, and \"%s\" has %d",
                           "%sは駒%d%sのはずですが、「%s」は%d枚です"),
                     what, count, WORDS(count == 1 ? "piece" : "pieces", "枚"), word, found);
    }
    return found;
}

/* Refuses a part of this deal, which `step` names, for the library's `code`. */
static int32_t refuse_step(struct reader *reader, const yaml_node_t *node, const char *step,
                           int32_t code) {
    const char *rule = error_words(code);
    if (code == GORAKU_ERROR_CHANCE_DUE) {
        rule = WORDS("the deal has already ended", "この局はもう終わっています");
    } else if (code == GORAKU_ERROR_NO_CHANCE_DUE) {
        rule = WORDS("the deal before it is not finished", "前の局が終わっていません");
    } else if (code == GORAKU_ERROR_GAME_OVER) {
        rule = WORDS("the match is already over (a kifu does not hold its target: for a longer "
                     "match, use --set target=N)",
                     "試合はもう終わっています（棋譜には何点先取かが書かれません。"
                     "長い試合なら --set target=N を付けてください）");
    }
    return fault(reader->tree.error, code, tree_place(node),
                 WORDS("deal %d, %s: %s", "第%d局の %s: %s"), reader->deal, step, rule);
}

static int32_t apply_for_mover(struct reader *reader, int32_t move) {
    int32_t code = goraku_state_apply(reader->state, goraku_state_to_move(reader->state), move);
    return fault_if_failed(reader->tree.error, code);
}

/* A kifu has no answers to five pawns: what comes next shows what they were. */
static int32_t answer_five_pawns(struct reader *reader, int32_t answer) {
    while (goraku_goita_phase(table_of(reader)) == GORAKU_GOITA_PHASE_FIVE_PAWNS) {
        TRY(apply_for_mover(reader, answer));
    }
    return 0;
}

static int32_t pass_until(struct reader *reader, int32_t seat) {
    TRY(answer_five_pawns(reader, GORAKU_GOITA_PLAY_ON));
    while (goraku_goita_phase(table_of(reader)) == GORAKU_GOITA_PHASE_ANSWER &&
           goraku_state_to_move(reader->state) != seat) {
        TRY(apply_for_mover(reader, GORAKU_GOITA_PASS));
    }
    return 0;
}

static const char *first_part_name(void) {
    return WORDS("a move's first part", "手の一枚目");
}

static const char *attack_name(void) {
    return WORDS("an attack", "攻め駒");
}

static int32_t read_row(struct reader *reader, const yaml_node_t *rows, int32_t index,
                        struct row *row) {
    const yaml_node_t *parts[ROW_PARTS];
    const char *first = NULL;
    *row = (struct row){.node = tree_item(&reader->tree, rows, index)};
    TRY(tree_tuple(&reader->tree, row->node,
                   WORDS("a move (seat, first piece, attack)", "手（席、一枚目、攻め駒）"),
                   ROW_PARTS, parts));
    int32_t seat =
        tree_number(&reader->tree, parts[ROW_SEAT], WORDS("a seat", "席"), GORAKU_GOITA_SEATS - 1);
    TRY(seat);
    row->seat = seat + 1;
    TRY(tree_word(&reader->tree, parts[ROW_FIRST], first_part_name(), &first));
    row->is_pass = strcmp(first, "パス") == 0 || move_spelt(reader, first) == GORAKU_GOITA_PASS;
    if (row->is_pass) {
        return read_pieces(reader, parts[ROW_ATTACK], WORDS("a pass's attack", "パスの攻め駒"), 0,
                           true, &row->attack);
    }
    TRY(read_pieces(reader, parts[ROW_FIRST], first_part_name(), 1, true, &row->first));
    return read_pieces(reader, parts[ROW_ATTACK], attack_name(), 1, true, &row->attack);
}

static const char *kanji_or_nothing(int32_t piece) {
    return piece ? goraku_goita_piece_name(piece, "ja") : "";
}

static int32_t refuse_row(struct reader *reader, const struct row *row, int32_t code) {
    char move[64];
    snprintf(move, sizeof move, "[\"%d\",\"%s\",\"%s\"]", row->seat - 1,
             row->is_pass ? "パス" : kanji_or_nothing(row->first), kanji_or_nothing(row->attack));
    return refuse_step(reader, row->node, move, code);
}

/* The library's verdict on a seat's first piece, with whichever attack suits it best. */
static int32_t check_half_move(const struct reader *reader, const struct row *row) {
    int32_t verdict = GORAKU_ERROR_PIECE_NOT_HELD;
    for (int32_t attack = GORAKU_GOITA_PAWN; attack <= GORAKU_GOITA_KING; attack++) {
        int32_t code = goraku_view_check_move(table_of(reader), row->seat,
                                              goraku_goita_move(row->first, attack));
        if (code == 0 || verdict == GORAKU_ERROR_PIECE_NOT_HELD) {
            verdict = code;
        }
    }
    return verdict;
}

static bool is_half_move(const struct row *row) {
    return row->first && !row->attack;
}

/* Refuses the part of a row that is empty. */
static int32_t refuse_missing_piece(struct reader *reader, const struct row *row) {
    int32_t ignored = 0;
    return read_pieces(reader,
                       tree_item(&reader->tree, row->node, row->first ? ROW_ATTACK : ROW_FIRST),
                       row->first ? attack_name() : first_part_name(), 1, false, &ignored);
}

static int32_t play_row(struct reader *reader, const struct row *row, bool ends_file) {
    if (!row->is_pass && (!row->first || (!row->attack && !ends_file))) {
        return refuse_missing_piece(reader, row);
    }
    TRY(pass_until(reader, row->seat));
    int32_t move = row->is_pass ? GORAKU_GOITA_PASS : goraku_goita_move(row->first, row->attack);
    int32_t code = is_half_move(row) ? check_half_move(reader, row)
                                     : goraku_state_apply(reader->state, row->seat, move);
    if (code < 0) {
        return refuse_row(reader, row, code);
    }
    if (is_half_move(row)) {
        text_format(reader->notes,
                    WORDS("line %d: the kifu ends in a half move, which was dropped\n",
                          "%d行目: 棋譜の最後の手は途中までなので、読み飛ばしました\n"),
                    tree_place(row->node).line);
    }
    return 0;
}

/* One writer splits a play into a row for each piece. */
static int32_t play_rows(struct reader *reader, const yaml_node_t *rows, int32_t from,
                         int32_t count) {
    for (int32_t next = from; next < count;) {
        struct row row;
        TRY(read_row(reader, rows, next++, &row));
        if (is_half_move(&row) && next < count) {
            struct row rest;
            TRY(read_row(reader, rows, next, &rest));
            if (rest.seat == row.seat && !rest.first && rest.attack) {
                row.attack = rest.attack;
                next++;
            }
        }
        TRY(play_row(reader, &row, reader->deal == reader->deals && next == count));
    }
    return 0;
}

static bool same_row(const struct row *a, const struct row *b) {
    return a->node && b->node && a->seat == b->seat && a->first == b->first &&
           a->attack == b->attack && a->is_pass == b->is_pass;
}

/* Whether the deal's first `count` rows are the last of an earlier deal. */
static bool starts_as_a_deal_ended(struct reader *reader, const yaml_node_t *rows, int32_t count) {
    struct row start[MOST_STALE_ROWS];
    for (int32_t i = 0; i < count; i++) {
        if (read_row(reader, rows, i, &start[i]) < 0) {
            return false;
        }
    }
    for (int32_t earlier = 0; earlier < reader->deal - 1; earlier++) {
        const struct row *end = reader->endings[earlier].rows + MOST_STALE_ROWS - count;
        if (same_row(&start[0], &end[0]) && same_row(&start[count - 1], &end[count - 1])) {
            return true;
        }
    }
    return false;
}

/* Another deal can follow only one that has ended, or that five pawns can throw in. */
static bool may_stop_here(const struct reader *reader) {
    int32_t phase = goraku_goita_phase(table_of(reader));
    return reader->deal == reader->deals || phase == GORAKU_GOITA_PHASE_IDLE ||
           phase == GORAKU_GOITA_PHASE_FIVE_PAWNS;
}

/* Plays the deal afresh from the step at which it was dealt. */
static int32_t replay_rows(struct reader *reader, int32_t dealt, const yaml_node_t *rows,
                           int32_t from, int32_t count) {
    TRY(fault_if_failed(reader->tree.error, goraku_state_seek(reader->state, dealt)));
    return play_rows(reader, rows, from, count);
}

/* goita-online can leave rows of a finished deal at the top of a later one. They are dropped only
 * if the deal needs that. */
static int32_t play_without_stale_rows(struct reader *reader, const yaml_node_t *rows,
                                       int32_t count) {
    int32_t dealt = goraku_view_steps(table_of(reader));
    int32_t code = play_rows(reader, rows, 0, count);
    if ((code == 0 && may_stop_here(reader)) || code == GORAKU_ERROR_NO_MEMORY) {
        return code;
    }
    /* If no reading works, the fault to tell is that of the one which got furthest. */
    int32_t best = 0;
    struct place furthest = place_of_fault(reader->tree.error);
    for (int32_t stale = 1; stale <= MOST_STALE_ROWS && stale <= count; stale++) {
        if (!starts_as_a_deal_ended(reader, rows, stale)) {
            continue;
        }
        int32_t result = replay_rows(reader, dealt, rows, stale, count);
        if (result == 0 && may_stop_here(reader)) {
            text_format(reader->notes,
                        WORDS("line %d: deal %d starts with %s left over from an earlier deal, "
                              "which had to be dropped\n",
                              "%d行目: 第%d局の先頭の%sは前の局の残りなので、読み飛ばしました\n"),
                        tree_place(tree_item(&reader->tree, rows, 0)).line, reader->deal,
                        stale == 1 ? WORDS("a row", "1行") : WORDS("two rows", "2行"));
            return 0;
        }
        if (code < 0 && (result == 0 || is_after(place_of_fault(reader->tree.error), furthest))) {
            best = stale;
            code = result;
            furthest = place_of_fault(reader->tree.error);
        }
    }
    return replay_rows(reader, dealt, rows, best, count);
}

/* `rows` is optional. */
static int32_t play_moves(struct reader *reader, const yaml_node_t *rows) {
    int32_t count = tree_length(&reader->tree, rows, "\"" MOVES_KEY "\"");
    TRY(count);
    TRY(play_without_stale_rows(reader, rows, count));
    struct row *ending = reader->endings[reader->deal - 1].rows;
    for (int32_t back = 1; back <= MOST_STALE_ROWS && back <= count; back++) {
        TRY(read_row(reader, rows, count - back, &ending[MOST_STALE_ROWS - back]));
    }
    return 0;
}

/* ---- The deals: their hands, and the scores that tie each to the next ---- */

enum { MAX_SCORE = 999999 };

enum { DEAL_HAND, DEAL_DEALER, DEAL_SCORE, DEAL_MOVES, DEAL_KEYS };
static const char *const DEAL[] = {"hand", "uchidashi", "score", MOVES_KEY};

struct deal {
    const yaml_node_t *fields[DEAL_KEYS];
    int32_t score[2];
    int32_t dealer;
};

static int32_t score_of(const struct reader *reader, int side_index) {
    return goraku_view_score(table_of(reader), side_index + 1);
}

static int32_t open_deal(struct reader *reader, const yaml_node_t *node, struct deal *deal) {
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

static int32_t play_deal(struct reader *reader, const struct deal *deal) {
    const yaml_node_t *hands[GORAKU_GOITA_SEATS];
    int32_t pieces[GORAKU_GOITA_PIECES];
    TRY(tree_fields(&reader->tree, deal->fields[DEAL_HAND], "\"hand\"", SEAT_KEYS,
                    GORAKU_GOITA_SEATS, GORAKU_GOITA_SEATS, hands));
    for (int i = 0; i < GORAKU_GOITA_SEATS; i++) {
        TRY(read_pieces(reader, hands[i], WORDS("a hand", "手駒"), GORAKU_GOITA_HAND, false,
                        pieces + i * GORAKU_GOITA_HAND));
    }
    int32_t code = goraku_goita_deal(reader->state, deal->dealer, pieces);
    if (code < 0) {
        int field = code == GORAKU_ERROR_WRONG_DEALER ? DEAL_DEALER : DEAL_HAND;
        return refuse_step(reader, deal->fields[field], DEAL[field], code);
    }
    return play_moves(reader, deal->fields[DEAL_MOVES]);
}

/* Reading a header lets the caller's options override the kifu's. */
static int32_t start_match(struct reader *reader, const int32_t start[2]) {
    char header[96];
    snprintf(header, sizeof header, "goraku 1 goita\nsix-shi-pair = double\nstart = %d %d\n",
             start[0], start[1]);
    goraku_state_free(reader->state);
    reader->state = NULL;
    reader->tree.error->size = sizeof(goraku_error);
    return goraku_state_read(header, strlen(header), reader->options, NULL, &reader->state,
                             reader->tree.error);
}

static bool stands_at(const struct reader *reader, const int32_t score[2]) {
    return score_of(reader, 0) == score[0] && score_of(reader, 1) == score[1];
}

/* The score before a lone deal, if the kifu's is the total after it. False if it cannot be. */
static bool score_if_total(struct reader *reader, const struct deal *deal, int32_t before[2]) {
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

static int32_t start_from_score(struct reader *reader, const struct deal *first) {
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
static bool restore_pawn_win(struct reader *reader, const struct deal *deal, const int32_t due[2]) {
    int side = goraku_rules_side(goraku_view_rules(table_of(reader)), deal->dealer) - 1;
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
static int32_t reach_score(struct reader *reader, const struct deal *deal,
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

static int32_t play_deals(struct reader *reader, const yaml_node_t *log) {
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
        TRY(answer_five_pawns(reader, GORAKU_GOITA_REDEAL));
        TRY(reach_score(reader, &deal, offset));
        TRY(play_deal(reader, &deal));
    }
    return 0;
}

static int32_t play_log(struct reader *reader, const yaml_node_t *log) {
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

/* ---- The whole: its YAML, its version and its names ---- */

enum { TOP_LOG, TOP_VERSION, TOP_NAMES, TOP_KEYS = TOP_NAMES + GORAKU_GOITA_SEATS };
static const char *const TOP[] = {"log", "version", "p0", "p1", "p2", "p3"};

static int32_t read_name(struct reader *reader, int32_t seat, const yaml_node_t *node) {
    const char *key = SEAT_KEYS[seat - 1];
    if (node->type != YAML_SCALAR_NODE) {
        return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     WORDS("the name \"%s\" must be text; put it in quotes",
                           "名前「%s」が文字列ではありません。引用符で囲んでください"),
                     key);
    }
    struct text name = {0};
    if (!text_add_as_line(&name, (const char *)node->data.scalar.value, node->data.scalar.length)) {
        text_format(reader->notes,
                    WORDS("control characters in the name \"%s\" became spaces\n",
                          "名前「%s」の制御文字は空白にしました\n"),
                    key);
    }
    int32_t code = name.error;
    if (code == 0 && strspn(text_string(&name), " ") < name.length) {
        code = set_player_name(reader->state, seat, text_string(&name));
    }
    text_free(&name);
    if (code < 0) {
        return fault(reader->tree.error, code, tree_place(node),
                     WORDS("the name \"%s\": %s", "名前「%s」: %s"), key, error_words(code));
    }
    return 0;
}

static int32_t check_version(struct reader *reader, const yaml_node_t *node) {
    const char *version = NULL;
    TRY(tree_word(&reader->tree, node, "\"version\"", &version));
    if (strcmp(version, "1") != 0 && strncmp(version, "1.", 2) != 0) {
        return fault(reader->tree.error, GORAKU_ERROR_LATER_FORMAT, tree_place(node),
                     WORDS("this is a kifu of version \"%s\", and only 1.0 can be read",
                           "この棋譜の版は「%s」ですが、読めるのは 1.0 だけです"),
                     version);
    }
    return 0;
}

static void note_unread_key(struct reader *reader) {
    const yaml_node_t *key = reader->tree.unread_key;
    if (!key) {
        return;
    }
    const char *word = NULL;
    tree_word(&reader->tree, key, "", &word);
    text_format(reader->notes, WORDS("line %d: the unknown key \"", "%d行目: 知らないキー「"),
                tree_place(key).line);
    text_add_printable(reader->notes, word, strlen(word));
    text_add(reader->notes, WORDS("\" was ignored\n", "」は読み飛ばしました\n"));
}

static int32_t read_match(struct reader *reader) {
    const yaml_node_t *fields[TOP_KEYS];
    TRY(tree_fields(&reader->tree, yaml_document_get_root_node(&reader->tree.document),
                    WORDS("the kifu", "棋譜"), TOP, TOP_KEYS, 1, fields));
    if (fields[TOP_VERSION]) {
        TRY(check_version(reader, fields[TOP_VERSION]));
    }
    TRY(play_log(reader, fields[TOP_LOG]));
    for (int32_t i = 0; i < GORAKU_GOITA_SEATS; i++) {
        if (fields[TOP_NAMES + i]) {
            TRY(read_name(reader, i + 1, fields[TOP_NAMES + i]));
        }
    }
    note_unread_key(reader);
    return 0;
}

/* The reader has a state afterwards only if this succeeds. */
static int32_t read_yaml(struct reader *reader, const char *text, size_t length,
                         goraku_error *error) {
    text_clear(reader->notes);
    TRY(tree_load(&reader->tree, text, length, error));
    reader->tree.vital_key = MOVES_KEY;
    int32_t code = read_match(reader);
    yaml_document_delete(&reader->tree.document);
    if (code < 0) {
        goraku_state_free(reader->state);
        reader->state = NULL;
    }
    return code;
}

static int32_t read_tidied(struct reader *reader, const struct untidy *untidy,
                           goraku_error *error) {
    struct text tidy = {0};
    kifu_tidy(untidy, &tidy);
    int32_t code = tidy.error ? fault_if_failed(error, tidy.error)
                              : read_yaml(reader, text_string(&tidy), tidy.length, error);
    if (code < 0) {
        kifu_untidy_place(untidy, &tidy, error);
    }
    text_free(&tidy);
    return code;
}

/* A file does not say how wide its tabs were. A wrong width cannot be misread, since every key has
 * just one depth at which it is accepted. */
static int32_t read_with_tabs(struct reader *reader, struct untidy untidy, goraku_error *error) {
    goraku_error furthest = {0};
    for (untidy.tab_stop = 0; untidy.tab_stop <= WIDEST_TAB_STOP; untidy.tab_stop++) {
        int32_t code = read_tidied(reader, &untidy, error);
        if (code != GORAKU_ERROR_SYNTAX) {
            return code;
        }
        if (!furthest.code || is_after(place_of_fault(error), place_of_fault(&furthest))) {
            furthest = *error;
        }
    }
    return fault(error, furthest.code, place_of_fault(&furthest),
                 WORDS("the kifu is indented with tabs, where YAML needs spaces; with spaces in "
                       "their place, %s",
                       "棋譜の字下げにタブがありますが、YAML では空白を使います。"
                       "タブを空白として読むと: %s"),
                 fault_words(&furthest));
}

/* Sound YAML is read as it stands. Only what is refused gets another try, tidied. */
int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error) {
    size_t mark = byte_order_mark_length(text, length);
    struct untidy untidy = {.text = text + mark, .length = length - mark};
    struct text own_notes = {0};
    struct reader reader = {
        .options = options, .has_byte_order_mark = mark > 0, .notes = &own_notes};
    int32_t code = read_yaml(&reader, untidy.text, untidy.length, error);
    if (code == GORAKU_ERROR_SYNTAX) {
        code = is_indented_with_tabs(untidy.text, untidy.length)
                   ? read_with_tabs(&reader, untidy, error)
                   : read_tidied(&reader, &untidy, error);
    }
    if (code == 0) {
        *state = reader.state;
        text_add(notes, text_string(&own_notes));
    }
    text_free(&own_notes);
    return code;
}
