/* What the parts of the kifu reader share. They replay the kifu through the library, so that each
 * refusal has its place in the YAML. */
#ifndef CLI_KIFU_READER_H
#define CLI_KIFU_READER_H

#include "formats/yaml_tree.h"

#include <goraku/goita.h>

extern const char *const KIFU_SEAT_KEYS[GORAKU_GOITA_SEATS];
#define KIFU_MOVES_KEY "game"

/* A row of a deal's moves. A piece that the row leaves out is 0. */
struct kifu_row {
    const yaml_node_t *node; /* NULL if there is no such row */
    int32_t seat, first, attack;
    bool is_pass;
};

/* The last two rows of a deal, the last one second. */
struct kifu_ending {
    struct kifu_row rows[2];
};

struct kifu_reader {
    struct tree tree;
    const char *options;
    bool has_byte_order_mark;
    struct text *notes;
    goraku_state *state;
    int32_t deals;
    int32_t deal;                /* the one being read, from 1 */
    struct kifu_ending *endings; /* one for each deal */
};

/* kifu_log.c: makes `state`, and plays the list of deals on it. */
int32_t kifu_play_log(struct kifu_reader *reader, const yaml_node_t *log);

/* kifu_moves.c: plays the rows of the deal that has just been dealt. `rows` is optional. */
int32_t kifu_play_moves(struct kifu_reader *reader, const yaml_node_t *rows);
/* Returns how many pieces the node spells: `count`, or 0 if that is allowed. */
int32_t kifu_read_pieces(struct kifu_reader *reader, const yaml_node_t *node, const char *what,
                         int32_t count, bool may_be_empty, int32_t *pieces);
/* A kifu has no answers to five pawns: what comes next shows what they were. */
int32_t kifu_answer_five_pawns(struct kifu_reader *reader, int32_t answer);
/* Refuses a part of this deal, which `step` names, for the library's `code`. */
int32_t kifu_refuse_step(struct kifu_reader *reader, const yaml_node_t *node, const char *step,
                         int32_t code);

static inline const goraku_view *kifu_table(const struct kifu_reader *reader) {
    return goraku_state_open_view(reader->state);
}

#endif
