/* The reading of one value of a deck file, by recursive descent. After the first refusal the line
 * seems to have ended and every new node is the deck's node 0, so a caller need not test after each
 * step. compile.c calls effects.c, which calls amounts.c, and all call parser.c. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_PARSER_H
#define GRK_YOSE_TEXT_LANGUAGE_PARSER_H

#include "core/text.h"
#include "yose/text/language/deck_reader.h"

enum {
    YOSE_MAX_NESTING = 12,
    YOSE_MAX_PARTS = 250 /* nodes of a show, an ability, a trigger, or a card's passives */
};

enum yose_unit { YOSE_NO_UNIT, YOSE_UNIT_DUE, YOSE_IN_COINS, YOSE_IN_POINTS };

/* What the words read so far, in one act, have settled. */
struct yose_context {
    int card;
    bool is_show;
    int moment;
    uint8_t actor; /* the side that "coins" and a card with no place belong to */
    bool has_it, has_that_many;
    uint32_t it_said_at, that_many_said_at, other_said_at; /* the latest, as in a yose_extent */
    int first_node;
};

struct yose_parser {
    struct yose_deck *deck;
    const struct yose_deck_source *source;
    int node_capacity;
    goraku_error *error;
    int code;
    struct yose_token next;
    struct grk_substring last; /* the words just taken */
    uint8_t last_keyword;
    struct yose_context context;
    int depth;
    enum yose_unit unit; /* of the quantity being read, as the next is */
    bool counts_points;
    /* The choice that leaves room for the fewest kinds of card, and how many. */
    struct grk_substring widest_choice;
    int most_kinds;
    /* The latest "or a music card" after cards, and the words on each side of it. Only a condition
     * can go on so, and a refusal there has better advice to give. */
    struct grk_substring second_description;
    uint8_t described[2];
};

/* ---- parser.c: words ---- */

GRK_COLD void grk_yose_start_on(struct yose_parser *parser, struct grk_substring value);
GRK_COLD struct yose_token grk_yose_token_after(const struct yose_parser *parser,
                                                const struct yose_token *token);
/* Takes the next keyword, and returns it. */
GRK_COLD int grk_yose_take_keyword(struct yose_parser *parser);
GRK_COLD bool grk_yose_accept(struct yose_parser *parser, int keyword);
/* Both or neither. */
GRK_COLD bool grk_yose_is_at_pair(const struct yose_parser *parser, int first, int second);
GRK_COLD bool grk_yose_accept_pair(struct yose_parser *parser, int first, int second);
GRK_COLD void grk_yose_expect(struct yose_parser *parser, int keyword);
/* "a" or "an", unless that is all that is left of an item. */
GRK_COLD bool grk_yose_is_at_article(const struct yose_parser *parser);
GRK_COLD bool grk_yose_accept_article(struct yose_parser *parser);
/* The id or tag, or YOSE_WORD_NONE. */
GRK_COLD int grk_yose_accept_own_word(struct yose_parser *parser);
/* `what` is as for grk_scan_number, here and below. */
GRK_COLD uint8_t grk_yose_read_number(struct yose_parser *parser, int low, int high,
                                      const char *what);

/* Where an id or a tag can stand, it comes before a keyword that is spelt alike. */
static inline int keyword_unless_own(const struct yose_token *token) {
    return token->word == YOSE_WORD_NONE ? token->keyword : KW_NONE;
}

/* ---- parser.c: refusals ---- */

/* Of what comes next, with the nearest word of those yose_usages. */
GRK_COLD void grk_yose_refuse_next(struct yose_parser *parser, int usages, const char *what);
/* "'words': why", of those just taken or of any others. */
GRK_COLD void grk_yose_refuse_last(struct yose_parser *parser, const char *why);
GRK_COLD void grk_yose_refuse_words(struct yose_parser *parser, struct grk_substring words,
                                    int code, const char *why);
/* The formats have a %d for the limit. */
GRK_COLD void grk_yose_refuse_limit(struct yose_parser *parser, struct grk_substring words,
                                    struct grk_phrase formats, int limit);
/* These words offer choices up to this number. */
GRK_COLD void grk_yose_need_choices(struct yose_parser *parser, struct grk_substring words,
                                    int highest);

/* ---- parser.c: trees ---- */

GRK_COLD struct yose_node *grk_yose_new_node(struct yose_parser *parser, int kind);

static inline uint16_t link_to(const struct yose_parser *parser, const struct yose_node *node) {
    return (uint16_t)(node - parser->deck->nodes);
}

static inline struct yose_node *node_at(const struct yose_parser *parser, int link) {
    return &parser->deck->nodes[link];
}

static inline struct yose_typed *typed_of(const struct yose_parser *parser,
                                          const struct yose_node *node) {
    return &parser->deck->typed[link_to(parser, node)];
}

static inline uint32_t offset_of(const struct yose_parser *parser, const char *at) {
    return (uint32_t)(at - parser->source->file);
}

typedef struct yose_node *yose_part_reader(struct yose_parser *parser);
/* Sees each part of a series but the first, with the one before it and its own first word. */
typedef void yose_joint_check(struct yose_parser *parser, struct yose_node *before,
                              struct yose_node *part, struct grk_substring word);

/* Reads a part and notes how it was typed. The second is for one part within another. */
GRK_COLD struct yose_node *grk_yose_read_part(struct yose_parser *parser, yose_part_reader *read);
GRK_COLD struct yose_node *grk_yose_read_nested(struct yose_parser *parser, yose_part_reader *read);
/* The same with "you" or "they" before it. */
GRK_COLD struct yose_node *grk_yose_read_as(struct yose_parser *parser, int side,
                                            yose_part_reader *read);
/* These return the first part, to which the rest are linked. A series is joined by one of two
 * keywords, and `check` may be NULL. A list is split by commas, and ends in KW_CLOSE or
 * KW_LINE_END. */
GRK_COLD struct yose_node *grk_yose_read_series(struct yose_parser *parser, yose_part_reader *read,
                                                int joint, int other_joint,
                                                yose_joint_check *check);
GRK_COLD struct yose_node *grk_yose_read_list(struct yose_parser *parser, yose_part_reader *read,
                                              int end);

/* ---- amounts.c: cards, amounts and conditions ---- */

/* Takes "you" or "them", and refuses the one that names this side. */
GRK_COLD bool grk_yose_accept_other_player(struct yose_parser *parser, int side);
/* The yose_which of one card, or else YOSE_MATCHING. */
GRK_COLD uint8_t grk_yose_one_card_at(const struct yose_parser *parser);
GRK_COLD uint8_t grk_yose_read_one_card(struct yose_parser *parser);
/* One card or the row, as somewhere for coins to lie. */
GRK_COLD uint8_t grk_yose_read_coin_place(struct yose_parser *parser);
GRK_COLD bool grk_yose_starts_cards(const struct yose_parser *parser, struct yose_token token);
GRK_COLD void grk_yose_describe_all_cards(const struct yose_parser *parser,
                                          struct yose_cards *cards);
/* Cards with no place, as a trigger or a passive speaks of them. */
GRK_COLD void grk_yose_read_description(struct yose_parser *parser, struct yose_cards *cards);
/* The cards of a node, which are in `usual_place` if neither an owner nor a place is given. */
GRK_COLD void grk_yose_read_cards(struct yose_parser *parser, int usual_place,
                                  struct yose_node *node);

/* What may follow a number that has been read: "per", "plus", "minus" and "up to". */
GRK_COLD struct yose_node *grk_yose_read_amount_after(struct yose_parser *parser, uint8_t number);
/* The amount of an effect, and whether that moves coins or points. */
GRK_COLD void grk_yose_read_quantity(struct yose_parser *parser, bool needs_unit,
                                     struct yose_node *effect);
GRK_COLD bool grk_yose_accept_main_show(struct yose_parser *parser);
GRK_COLD struct yose_node *grk_yose_read_condition(struct yose_parser *parser);

/* ---- effects.c: effects, passives and moments ---- */

GRK_COLD struct yose_node *grk_yose_read_effects(struct yose_parser *parser);
GRK_COLD struct yose_node *grk_yose_read_costs(struct yose_parser *parser);
/* "may" with the list that starts at `first`. */
GRK_COLD struct yose_node *grk_yose_make_optional(struct yose_parser *parser,
                                                  struct yose_node *first);
GRK_COLD struct yose_node *grk_yose_read_passive(struct yose_parser *parser);
GRK_COLD void grk_yose_read_moment(struct yose_parser *parser, struct yose_trigger *trigger);

#endif
