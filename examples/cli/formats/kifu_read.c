/* Replays a kifu through the library, so that each refusal has its place in the YAML. */
#include "formats/kifu.h"
#include "formats/kifu_tidy.h"
#include "formats/match.h"
#include "formats/yaml_tree.h"

#include <goraku/goita.h>
#include <stdio.h>
#include <string.h>

#define TRY(call)                                                                                  \
    do {                                                                                           \
        int32_t result_ = (call);                                                                  \
        if (result_ < 0) {                                                                         \
            return result_;                                                                        \
        }                                                                                          \
    } while (0)

enum { MAX_SCORE = 999999 };

enum { TOP_LOG, TOP_VERSION, TOP_NAMES, TOP_KEYS = TOP_NAMES + GORAKU_GOITA_SEATS };
static const char *const TOP[] = {"log", "version", "p0", "p1", "p2", "p3"};
static const char *const *const SEAT_KEYS = TOP + TOP_NAMES;

enum { DEAL_HAND, DEAL_DEALER, DEAL_SCORE, DEAL_MOVES, DEAL_KEYS };
static const char *const DEAL[] = {"hand", "uchidashi", "score", "game"};

struct deal {
    int32_t number; /* from 1 */
    const yaml_node_t *fields[DEAL_KEYS];
    int32_t score[2];
};

struct reader {
    struct tree tree;
    const char *options;
    struct text *notes;
    const yaml_node_t *log;
    int32_t deals;
    goraku_state *state;
    const yaml_node_t *half_move;
};

static const goraku_view *table(const struct reader *reader) {
    return goraku_state_open_view(reader->state);
}

/* The library knows how pieces are spelt: ask it about a move of this one twice. */
static int32_t piece_spelt(const struct reader *reader, const char *spelling, size_t size) {
    char move[16];
    snprintf(move, sizeof move, "1%.*s%.*s", (int)size, spelling, (int)size, spelling);
    const goraku_rules *rules = goraku_view_rules(table(reader));
    return goraku_goita_move_first(goraku_move_read(rules, move, NULL, NULL));
}

/* Returns how many pieces the node spells: `count`, or 0 if that is allowed. */
static int32_t read_pieces(struct reader *reader, const yaml_node_t *node, const char *what,
                           int32_t count, bool may_be_empty, int32_t *pieces) {
    const char *word = NULL;
    TRY(tree_word(&reader->tree, node, what, &word));
    int32_t found = 0;
    size_t size = 0;
    for (const char *at = word; *at; at += size) {
        uint32_t character = 0;
        size = utf8_next(at, strlen(at), &character);
        if (fold_width(character) == ' ') {
            continue;
        }
        int32_t piece = piece_spelt(reader, at, size);
        if (piece <= 0) {
            return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                         "\"%.*s\" is not a piece", (int)size, at);
        }
        if (found < count) {
            pieces[found] = piece;
        }
        found++;
    }
    if (found != count && !(found == 0 && may_be_empty)) {
        return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     "%s must be %d piece%s, and \"%s\" has %d", what, count, count == 1 ? "" : "s",
                     word, found);
    }
    return found;
}

static int32_t refuse_step(struct reader *reader, const struct deal *deal, const yaml_node_t *node,
                           const char *step, int32_t code) {
    const char *rule = goraku_error_text(code, NULL);
    if (code == GORAKU_ERROR_CHANCE_DUE) {
        rule = "the deal has already ended";
    } else if (code == GORAKU_ERROR_NO_CHANCE_DUE) {
        rule = "the deal before it is not finished";
    } else if (code == GORAKU_ERROR_GAME_OVER) {
        rule = "the match is already over (a kifu does not hold its target: for a longer match, "
               "use --set target=N)";
    }
    return fault(reader->tree.error, code, tree_place(node), "deal %d, %s: %s", deal->number, step,
                 rule);
}

static int32_t apply_for_mover(struct reader *reader, int32_t move) {
    int32_t code = goraku_state_apply(reader->state, goraku_state_to_move(reader->state), move);
    return fault_if_failed(reader->tree.error, code);
}

/* A kifu has no answers to five pawns: what comes next shows what they were. */
static int32_t answer_five_pawns(struct reader *reader, int32_t answer) {
    while (goraku_goita_phase(table(reader)) == GORAKU_GOITA_PHASE_FIVE_PAWNS) {
        TRY(apply_for_mover(reader, answer));
    }
    return 0;
}

static int32_t pass_until(struct reader *reader, int32_t seat) {
    TRY(answer_five_pawns(reader, GORAKU_GOITA_PLAY_ON));
    while (goraku_goita_phase(table(reader)) == GORAKU_GOITA_PHASE_ANSWER &&
           goraku_state_to_move(reader->state) != seat) {
        TRY(apply_for_mover(reader, GORAKU_GOITA_PASS));
    }
    return 0;
}

/* The library's verdict on a seat's first piece, with whichever attack suits it best. */
static int32_t check_half_move(struct reader *reader, int32_t seat, int32_t first) {
    int32_t verdict = GORAKU_ERROR_PIECE_NOT_HELD;
    for (int32_t attack = GORAKU_GOITA_PAWN; attack <= GORAKU_GOITA_KING; attack++) {
        int32_t code = goraku_state_apply(reader->state, seat, goraku_goita_move(first, attack));
        if (code == 0) {
            return goraku_state_undo(reader->state);
        }
        verdict = verdict == GORAKU_ERROR_PIECE_NOT_HELD ? code : verdict;
    }
    return verdict;
}

static int32_t read_move(struct reader *reader, const struct deal *deal, const yaml_node_t *node,
                         bool ends_file) {
    const yaml_node_t *parts[3];
    TRY(tree_tuple(&reader->tree, node, "a move (seat, first piece, attack)", 3, parts));
    int32_t seat = tree_number(&reader->tree, parts[0], "a seat", GORAKU_GOITA_SEATS - 1);
    TRY(seat);
    int32_t first = 0;
    int32_t attack = 0;
    TRY(read_pieces(reader, parts[1], "a move's first part", 1, false, &first));
    TRY(read_pieces(reader, parts[2], "an attack", 1, ends_file, &attack));
    TRY(pass_until(reader, seat + 1));

    reader->half_move = attack ? NULL : node;
    int32_t code =
        attack ? goraku_state_apply(reader->state, seat + 1, goraku_goita_move(first, attack))
               : check_half_move(reader, seat + 1, first);
    if (code < 0) {
        char move[64];
        snprintf(move, sizeof move, "[\"%d\",\"%s\",\"%s\"]", seat,
                 goraku_goita_piece_name(first, "ja"),
                 attack ? goraku_goita_piece_name(attack, "ja") : "");
        return refuse_step(reader, deal, node, move, code);
    }
    return 0;
}

static int32_t open_deal(struct reader *reader, int32_t index, struct deal *deal) {
    const yaml_node_t *sides[2];
    deal->number = index + 1;
    const yaml_node_t *node = tree_item(&reader->tree, reader->log, index);
    TRY(tree_fields(&reader->tree, node, "a deal", DEAL, DEAL_KEYS, DEAL_MOVES, deal->fields));
    /* A deal with no moves may leave their key out, but a misspelt one would lose them. */
    if (node->data.mapping.pairs.top - node->data.mapping.pairs.start > DEAL_MOVES) {
        TRY(tree_fields(&reader->tree, node, "a deal", DEAL, DEAL_KEYS, DEAL_KEYS, deal->fields));
    }
    TRY(tree_tuple(&reader->tree, deal->fields[DEAL_SCORE], "\"score\"", 2, sides));
    for (int side = 0; side < 2; side++) {
        deal->score[side] = tree_number(&reader->tree, sides[side], "a score", MAX_SCORE);
        TRY(deal->score[side]);
    }
    return 0;
}

static int32_t deal_hands(struct reader *reader, const struct deal *deal) {
    const yaml_node_t *hands[GORAKU_GOITA_SEATS];
    int32_t pieces[GORAKU_GOITA_PIECES];
    TRY(tree_fields(&reader->tree, deal->fields[DEAL_HAND], "\"hand\"", SEAT_KEYS,
                    GORAKU_GOITA_SEATS, GORAKU_GOITA_SEATS, hands));
    for (int i = 0; i < GORAKU_GOITA_SEATS; i++) {
        TRY(read_pieces(reader, hands[i], "a hand", GORAKU_GOITA_HAND, false,
                        pieces + i * GORAKU_GOITA_HAND));
    }
    int32_t dealer = tree_number(&reader->tree, deal->fields[DEAL_DEALER], "\"uchidashi\"",
                                 GORAKU_GOITA_SEATS - 1);
    TRY(dealer);
    int32_t code = goraku_goita_deal(reader->state, dealer + 1, pieces);
    int field = code == GORAKU_ERROR_WRONG_DEALER ? DEAL_DEALER : DEAL_HAND;
    return code < 0 ? refuse_step(reader, deal, deal->fields[field], DEAL[field], code) : 0;
}

static int32_t play_deal(struct reader *reader, const struct deal *deal) {
    TRY(deal_hands(reader, deal));
    int32_t moves = tree_length(&reader->tree, deal->fields[DEAL_MOVES], "\"game\"");
    TRY(moves);
    for (int32_t i = 0; i < moves; i++) {
        TRY(read_move(reader, deal, tree_item(&reader->tree, deal->fields[DEAL_MOVES], i),
                      deal->number == reader->deals && i == moves - 1));
    }
    return 0;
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
    return goraku_view_score(table(reader), 1) == score[0] &&
           goraku_view_score(table(reader), 2) == score[1];
}

/* The score before a lone deal, if the kifu's is the total after it. False if it cannot be. */
static bool score_if_total(struct reader *reader, const struct deal *deal, int32_t before[2]) {
    for (int side = 0; side < 2; side++) {
        before[side] = deal->score[side] + goraku_view_score(table(reader), side + 1);
    }
    if (reader->deals != 1 || play_deal(reader, deal) < 0) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        before[side] -= goraku_view_score(table(reader), side + 1);
    }
    return memcmp(before, deal->score, sizeof deal->score) != 0 &&
           start_match(reader, before) == 0 && stands_at(reader, before);
}

static int32_t start_from_score(struct reader *reader, const struct deal *first) {
    int32_t before[2];
    bool may_be_total = score_if_total(reader, first, before);
    int32_t code = start_match(reader, first->score);
    /* If the caller's options set the start, there is no doubt left. */
    if (code == 0 && may_be_total && stands_at(reader, first->score)) {
        text_format(reader->notes,
                    "the kifu's score was read as the one before its deal; if it is the total "
                    "after it, use --set 'start=%d %d'\n",
                    before[0], before[1]);
    }
    if (code == 0 || code == GORAKU_ERROR_NO_MEMORY) {
        return code;
    }
    if (may_be_total) {
        return start_match(reader, before);
    }
    return fault(reader->tree.error, code, tree_place(first->fields[DEAL_SCORE]),
                 "deal 1: a match cannot start from the score [%d,%d] (a kifu does not hold its "
                 "target: for a longer match, use --set target=N)",
                 first->score[0], first->score[1]);
}

/* `offset` is what the caller's `start` option adds to the kifu's scores. */
static int32_t check_score(struct reader *reader, const struct deal *deal,
                           const int32_t offset[2]) {
    int32_t due[2] = {goraku_view_score(table(reader), 1) - offset[0],
                      goraku_view_score(table(reader), 2) - offset[1]};
    bool finished = goraku_state_status(reader->state) != GORAKU_STATUS_PLAYING;
    if (finished && memcmp(due, deal->score, sizeof due) != 0) {
        return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(deal->fields[DEAL_SCORE]),
                     "deal %d: the score is [%d,%d], but the deals before it give [%d,%d]",
                     deal->number, deal->score[0], deal->score[1], due[0], due[1]);
    }
    return 0;
}

static int32_t read_log(struct reader *reader) {
    int32_t offset[2] = {0, 0};
    TRY(start_match(reader, offset));
    for (int32_t i = 0; i < reader->deals; i++) {
        struct deal deal;
        TRY(open_deal(reader, i, &deal));
        if (i == 0) {
            TRY(start_from_score(reader, &deal));
            offset[0] = goraku_view_score(table(reader), 1) - deal.score[0];
            offset[1] = goraku_view_score(table(reader), 2) - deal.score[1];
        }
        TRY(answer_five_pawns(reader, GORAKU_GOITA_REDEAL));
        TRY(check_score(reader, &deal, offset));
        TRY(play_deal(reader, &deal));
    }
    return 0;
}

static int32_t read_name(struct reader *reader, int32_t seat, const yaml_node_t *node) {
    const char *key = SEAT_KEYS[seat - 1];
    if (node->type != YAML_SCALAR_NODE) {
        return fault(reader->tree.error, GORAKU_ERROR_SYNTAX, tree_place(node),
                     "the name \"%s\" must be text; put it in quotes", key);
    }
    struct text name = {0};
    if (!text_add_printable(&name, (const char *)node->data.scalar.value,
                            node->data.scalar.length)) {
        text_format(reader->notes, "control characters in the name \"%s\" became spaces\n", key);
    }
    int32_t code = name.error;
    if (code == 0 && strspn(text_string(&name), " ") < name.length) {
        code = set_player_name(reader->state, seat, text_string(&name));
    }
    text_free(&name);
    if (code < 0) {
        return fault(reader->tree.error, code, tree_place(node), "the name \"%s\": %s", key,
                     goraku_error_text(code, NULL));
    }
    return 0;
}

static int32_t check_version(struct reader *reader, const yaml_node_t *node) {
    const char *version = NULL;
    TRY(tree_word(&reader->tree, node, "\"version\"", &version));
    if (strcmp(version, "1") != 0 && strncmp(version, "1.", 2) != 0) {
        return fault(reader->tree.error, GORAKU_ERROR_LATER_FORMAT, tree_place(node),
                     "this is a kifu of version \"%s\", and only 1.0 can be read", version);
    }
    return 0;
}

static void note_what_was_dropped(struct reader *reader) {
    const yaml_node_t *key = reader->tree.unread_key;
    if (key) {
        const char *word = NULL;
        tree_word(&reader->tree, key, "a key", &word);
        text_format(reader->notes, "line %d: the unknown key \"", tree_place(key).line);
        text_add_printable(reader->notes, word, strlen(word));
        text_add(reader->notes, "\" was ignored\n");
    }
    if (reader->half_move) {
        text_format(reader->notes, "line %d: the kifu ends in a half move, which was dropped\n",
                    tree_place(reader->half_move).line);
    }
}

static int32_t read_match(struct reader *reader) {
    const yaml_node_t *fields[TOP_KEYS];
    TRY(tree_fields(&reader->tree, yaml_document_get_root_node(&reader->tree.document), "the kifu",
                    TOP, TOP_KEYS, 1, fields));
    if (fields[TOP_VERSION]) {
        TRY(check_version(reader, fields[TOP_VERSION]));
    }
    reader->log = fields[TOP_LOG];
    reader->deals = tree_length(&reader->tree, reader->log, "\"log\"");
    TRY(reader->deals);
    TRY(read_log(reader));
    for (int32_t i = 0; i < GORAKU_GOITA_SEATS; i++) {
        if (fields[TOP_NAMES + i]) {
            TRY(read_name(reader, i + 1, fields[TOP_NAMES + i]));
        }
    }
    note_what_was_dropped(reader);
    return 0;
}

static int32_t read_yaml(const char *text, size_t length, const char *options, goraku_state **state,
                         struct text *notes, goraku_error *error) {
    struct reader reader = {.options = options, .notes = notes};
    TRY(tree_load(&reader.tree, text, length, error));
    reader.tree.vital_key = DEAL[DEAL_MOVES];
    int32_t code = read_match(&reader);
    yaml_document_delete(&reader.tree.document);
    if (code < 0) {
        goraku_state_free(reader.state);
        return code;
    }
    *state = reader.state;
    return 0;
}

/* Sound YAML is read as it stands. Only what is refused gets a second try, tidied. */
int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error) {
    struct text own_notes = {0};
    struct text tidy = {0};
    int32_t code = read_yaml(text, length, options, state, &own_notes, error);
    if (code == GORAKU_ERROR_SYNTAX) {
        kifu_tidy(text, length, &tidy);
        text_clear(&own_notes);
        code = tidy.error
                   ? fault_if_failed(error, tidy.error)
                   : read_yaml(text_string(&tidy), tidy.length, options, state, &own_notes, error);
        if (code < 0) {
            kifu_untidy_place(text, length, &tidy, error);
        }
    }
    text_add(notes, text_string(&own_notes));
    text_free(&own_notes);
    text_free(&tidy);
    return code;
}
