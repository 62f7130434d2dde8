/* The reading of one value of a deck file. After the first refusal nothing more is accepted and
 * every new node is the deck's node 0, so a caller need not test after each step. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_PARSER_H
#define GRK_YOSE_TEXT_LANGUAGE_PARSER_H

#include "yose/rules/table.h"

enum {
    YOSE_MAX_NESTING = 12,
    YOSE_MAX_PARTS = 250, /* nodes of a show, an ability, a trigger, or a card's passives */
    YOSE_MAX_TRIED = 96
};

enum yose_unit { YOSE_NO_UNIT, YOSE_UNIT_DUE, YOSE_IN_COINS, YOSE_IN_POINTS };

/* What the words read so far, in one act, have settled. */
struct yose_context {
    int card;
    bool is_show;
    int moment;
    uint8_t actor; /* the side that "coins" and a card with no place belong to */
    bool has_it, has_that_many;
    int first_node;
};

struct yose_parser {
    struct yose_deck *deck;
    int format, node_capacity;
    goraku_error *error;
    int code;
    struct grk_span rest, last; /* what is left of the value, and the word just taken */
    struct yose_context context;
    int depth;
    enum yose_unit unit;
    bool counts_points, names_unit;       /* of the latest quantity */
    bool is_test_bare, is_test_bracketed; /* of the latest test; "story" alone is bare */
    struct yose_node *joined_to;          /* the part before the "and" or "or" just taken */
    /* The choice that leaves room for the fewest kinds of card, and how many. */
    struct grk_span widest_choice;
    int most_kinds;
    /* The words that were looked for at the furthest place, from which a refusal suggests one. */
    struct grk_span tried_at;
    char tried[YOSE_MAX_TRIED][16];
    int tried_count;
    bool has_tried_own_words;
};

/* `phrases` are split by |, and a * is an s that may be left off: "per|for each", "point*". "the"
 * may come before any word. The first call is for the words that format 1 has too. */
bool grk_yose_accept_plain(struct yose_parser *parser, const char *phrases);
bool grk_yose_accept(struct yose_parser *parser, const char *phrases);
bool grk_yose_is_at(const struct yose_parser *parser, const char *phrases);
void grk_yose_expect(struct yose_parser *parser, const char *phrase);
/* As grk_yose_accept, but `spelling` may be NULL, and format 1 has "take" and "swap". */
bool grk_yose_accept_verb(struct yose_parser *parser, const char *spelling);
/* Takes "a" or "an", unless that is all that is left of an item. */
bool grk_yose_accept_article(struct yose_parser *parser);

/* Whether there were any. */
bool grk_yose_skip_commas(struct grk_span *span);
int grk_yose_refuse_long_list(struct grk_span place, goraku_error *error);

/* The word's number, or YOSE_WORD_NONE. */
int grk_yose_find_word(const struct yose_deck *deck, struct grk_span word);
/* An id or a tag. Where one can stand, it comes before a word of the language. */
int grk_yose_accept_own_word(struct yose_parser *parser);
bool grk_yose_is_at_own_word(const struct yose_parser *parser);

bool grk_yose_is_at_digit(struct yose_parser *parser);
bool grk_yose_is_at_item_end(const struct yose_parser *parser);
/* `what` is as for grk_scan_number, here and below. */
uint8_t grk_yose_read_number(struct yose_parser *parser, int low, int high, const char *what);

/* Refusals: of what comes next, of the word just taken, and of that word in format 1. */
void grk_yose_refuse_next(struct yose_parser *parser, const char *what);
void grk_yose_refuse_last(struct yose_parser *parser, int code, const char *why);
void grk_yose_need_format_2(struct yose_parser *parser);
/* The word just taken offers choices up to this number. */
void grk_yose_need_choices(struct yose_parser *parser, int highest);
/* When all is read, so that the limit named is the tightest. */
void grk_yose_check_room_for_choices(struct yose_parser *parser);
/* Refuses the next word with a reason. */
void grk_yose_refuse_here(struct yose_parser *parser, const char *why);

struct yose_node *grk_yose_new_node(struct yose_parser *parser, int kind);

static inline uint16_t link_to(const struct yose_parser *parser, const struct yose_node *node) {
    return (uint16_t)(node - parser->deck->nodes);
}

static inline struct yose_node *node_at(const struct yose_parser *parser, int link) {
    return &parser->deck->nodes[link];
}

/* NULL for the first part of a series. */
static inline struct yose_node *take_part_before(struct yose_parser *parser) {
    struct yose_node *before = parser->joined_to;
    parser->joined_to = NULL;
    return before;
}

typedef struct yose_node *yose_part_reader(struct yose_parser *parser);

/* Reads one part within another, up to the limit on nesting. */
struct yose_node *grk_yose_read_nested(struct yose_parser *parser, yose_part_reader *read_part);
/* These return the first part, to which the rest are linked. A series is joined by a word. A list
 * is split by commas, may be empty, and runs to the end of the value or to its closing bracket. */
struct yose_node *grk_yose_read_series(struct yose_parser *parser, yose_part_reader *read_part,
                                       const char *joint);
struct yose_node *grk_yose_read_list(struct yose_parser *parser, yose_part_reader *read_part);
struct yose_node *grk_yose_read_bracketed(struct yose_parser *parser, yose_part_reader *read_part);

#endif
