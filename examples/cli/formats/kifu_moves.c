/* The rows of one deal, as each of the kifu's writers lays them out. */
#include "formats/kifu_reader.h"

#include <stdio.h>
#include <string.h>

enum { ROW_SEAT, ROW_FIRST, ROW_ATTACK, ROW_PARTS };
enum { MOST_STALE_ROWS = 2 };

static int32_t move_spelt(const struct kifu_reader *reader, const char *spelling) {
    return goraku_move_read(goraku_view_rules(kifu_table(reader)), spelling, NULL, NULL);
}

/* The library knows how pieces are spelt: ask it about a move of this one twice. */
static int32_t piece_spelt(const struct kifu_reader *reader, const char *spelling, size_t size) {
    char move[32];
    snprintf(move, sizeof move, "1%.*s%.*s", (int)size, spelling, (int)size, spelling);
    return goraku_goita_move_first(move_spelt(reader, move));
}

/* Takes the next piece off a word, or returns 0. A local reading has up to three characters. */
static int32_t take_piece(const struct kifu_reader *reader, const char **word) {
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

int32_t kifu_read_pieces(struct kifu_reader *reader, const yaml_node_t *node, const char *what,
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

int32_t kifu_refuse_step(struct kifu_reader *reader, const yaml_node_t *node, const char *step,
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

static int32_t apply_for_mover(struct kifu_reader *reader, int32_t move) {
    int32_t code = goraku_state_apply(reader->state, goraku_state_to_move(reader->state), move);
    return fault_if_failed(reader->tree.error, code);
}

int32_t kifu_answer_five_pawns(struct kifu_reader *reader, int32_t answer) {
    while (goraku_goita_phase(kifu_table(reader)) == GORAKU_GOITA_PHASE_FIVE_PAWNS) {
        TRY(apply_for_mover(reader, answer));
    }
    return 0;
}

static int32_t pass_until(struct kifu_reader *reader, int32_t seat) {
    TRY(kifu_answer_five_pawns(reader, GORAKU_GOITA_PLAY_ON));
    while (goraku_goita_phase(kifu_table(reader)) == GORAKU_GOITA_PHASE_ANSWER &&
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

static int32_t read_row(struct kifu_reader *reader, const yaml_node_t *rows, int32_t index,
                        struct kifu_row *row) {
    const yaml_node_t *parts[ROW_PARTS];
    const char *first = NULL;
    *row = (struct kifu_row){.node = tree_item(&reader->tree, rows, index)};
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
        return kifu_read_pieces(reader, parts[ROW_ATTACK], WORDS("a pass's attack", "パスの攻め駒"),
                                0, true, &row->attack);
    }
    TRY(kifu_read_pieces(reader, parts[ROW_FIRST], first_part_name(), 1, true, &row->first));
    return kifu_read_pieces(reader, parts[ROW_ATTACK], attack_name(), 1, true, &row->attack);
}

static const char *kanji_or_nothing(int32_t piece) {
    return piece ? goraku_goita_piece_name(piece, "ja") : "";
}

static int32_t refuse_row(struct kifu_reader *reader, const struct kifu_row *row, int32_t code) {
    char move[64];
    snprintf(move, sizeof move, "[\"%d\",\"%s\",\"%s\"]", row->seat - 1,
             row->is_pass ? "パス" : kanji_or_nothing(row->first), kanji_or_nothing(row->attack));
    return kifu_refuse_step(reader, row->node, move, code);
}

/* The library's verdict on a seat's first piece, with whichever attack suits it best. */
static int32_t check_half_move(const struct kifu_reader *reader, const struct kifu_row *row) {
    int32_t verdict = GORAKU_ERROR_PIECE_NOT_HELD;
    for (int32_t attack = GORAKU_GOITA_PAWN; attack <= GORAKU_GOITA_KING; attack++) {
        int32_t code = goraku_view_check_move(kifu_table(reader), row->seat,
                                              goraku_goita_move(row->first, attack));
        if (code == 0 || verdict == GORAKU_ERROR_PIECE_NOT_HELD) {
            verdict = code;
        }
    }
    return verdict;
}

static bool is_half_move(const struct kifu_row *row) {
    return row->first && !row->attack;
}

/* Refuses the part of a row that is empty. */
static int32_t refuse_missing_piece(struct kifu_reader *reader, const struct kifu_row *row) {
    int32_t ignored = 0;
    return kifu_read_pieces(
        reader, tree_item(&reader->tree, row->node, row->first ? ROW_ATTACK : ROW_FIRST),
        row->first ? attack_name() : first_part_name(), 1, false, &ignored);
}

static int32_t play_row(struct kifu_reader *reader, const struct kifu_row *row, bool ends_file) {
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
static int32_t play_rows(struct kifu_reader *reader, const yaml_node_t *rows, int32_t from,
                         int32_t count) {
    for (int32_t next = from; next < count;) {
        struct kifu_row row;
        TRY(read_row(reader, rows, next++, &row));
        if (is_half_move(&row) && next < count) {
            struct kifu_row rest;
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

static bool same_row(const struct kifu_row *a, const struct kifu_row *b) {
    return a->node && b->node && a->seat == b->seat && a->first == b->first &&
           a->attack == b->attack && a->is_pass == b->is_pass;
}

/* Whether the deal's first `count` rows are the last of an earlier deal. */
static bool starts_as_a_deal_ended(struct kifu_reader *reader, const yaml_node_t *rows,
                                   int32_t count) {
    struct kifu_row start[MOST_STALE_ROWS];
    for (int32_t i = 0; i < count; i++) {
        if (read_row(reader, rows, i, &start[i]) < 0) {
            return false;
        }
    }
    for (int32_t earlier = 0; earlier < reader->deal - 1; earlier++) {
        const struct kifu_row *end = reader->endings[earlier].rows + MOST_STALE_ROWS - count;
        if (same_row(&start[0], &end[0]) && same_row(&start[count - 1], &end[count - 1])) {
            return true;
        }
    }
    return false;
}

/* Another deal can follow only one that has ended, or that five pawns can throw in. */
static bool may_stop_here(const struct kifu_reader *reader) {
    int32_t phase = goraku_goita_phase(kifu_table(reader));
    return reader->deal == reader->deals || phase == GORAKU_GOITA_PHASE_IDLE ||
           phase == GORAKU_GOITA_PHASE_FIVE_PAWNS;
}

/* Plays the deal afresh from the step at which it was dealt. */
static int32_t replay_rows(struct kifu_reader *reader, int32_t dealt, const yaml_node_t *rows,
                           int32_t from, int32_t count) {
    TRY(fault_if_failed(reader->tree.error, goraku_state_seek(reader->state, dealt)));
    return play_rows(reader, rows, from, count);
}

/* goita-online can leave rows of a finished deal at the top of a later one. They are dropped only
 * if the deal needs that. */
static int32_t play_without_stale_rows(struct kifu_reader *reader, const yaml_node_t *rows,
                                       int32_t count) {
    int32_t dealt = goraku_view_steps(kifu_table(reader));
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

int32_t kifu_play_moves(struct kifu_reader *reader, const yaml_node_t *rows) {
    int32_t count = tree_length(&reader->tree, rows, "\"" KIFU_MOVES_KEY "\"");
    TRY(count);
    TRY(play_without_stale_rows(reader, rows, count));
    struct kifu_row *ending = reader->endings[reader->deal - 1].rows;
    for (int32_t back = 1; back <= MOST_STALE_ROWS && back <= count; back++) {
        TRY(read_row(reader, rows, count - back, &ending[MOST_STALE_ROWS - back]));
    }
    return 0;
}
