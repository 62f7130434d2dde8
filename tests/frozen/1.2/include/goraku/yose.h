/* Yose's own calls. They follow the conventions of goraku.h, and fail with WRONG_GAME when given a
 * handle of another game. A card is its place in the deck file, from 1; copies share the number.
 * Each player is a seat and a side of the same number. */
#ifndef GORAKU_YOSE_H
#define GORAKU_YOSE_H

#include "goraku.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { GORAKU_YOSE_MAX_KINDS = 32, GORAKU_YOSE_MAX_CARDS = 64, GORAKU_YOSE_ROW = 3 };

/* ---- Decks ---- */

/* As goraku_rules_new, with the text of a deck file. Fails with a TEXT code, placed in the
 * deck, or for OPTION in `options`. A wording that would play otherwise than it reads is refused
 * with DECK. */
GORAKU_API int32_t goraku_yose_rules_new(const char *deck, size_t length, const char *options,
                                         const goraku_allocator *allocator, goraku_rules **rules,
                                         goraku_error *error);
/* The same for the deck of a game that exists, as goraku_yose_deck_file gave it. It takes any deck
 * that a record may carry, misleading wordings included. */
GORAKU_API int32_t goraku_yose_rules_restore(const char *deck, size_t length, const char *options,
                                             const goraku_allocator *allocator,
                                             goraku_rules **rules, goraku_error *error);
/* The deck's name, and its file, whether built in or given. */
GORAKU_API const char *goraku_yose_deck_name(const goraku_rules *rules, const char *language);
GORAKU_API const char *goraku_yose_deck_file(const goraku_rules *rules);
/* How many kinds of card it has. */
GORAKU_API int32_t goraku_yose_kinds(const goraku_rules *rules);
/* The card with this id, or UNKNOWN_NAME. */
GORAKU_API int32_t goraku_yose_card_find(const goraku_rules *rules, const char *id);

GORAKU_API const char *goraku_yose_card_id(const goraku_rules *rules, int32_t card);
GORAKU_API const char *goraku_yose_card_name(const goraku_rules *rules, int32_t card,
                                             const char *language);
/* NULL past the last. */
GORAKU_API const char *goraku_yose_card_tag(const goraku_rules *rules, int32_t card, int32_t index);
/* The same for people: the tag itself, but `story`, `music`, `variety` and `staff` have Japanese
 * names. */
GORAKU_API const char *goraku_yose_card_tag_name(const goraku_rules *rules, int32_t card,
                                                 int32_t index, const char *language);

typedef struct goraku_yose_card {
    uint32_t size; /* set this to sizeof(goraku_yose_card) */
    int32_t copies;
    int32_t cost;
    int32_t has_show;    /* 1 or 0, as the next three are */
    int32_t has_ability; /* a declared one */
    int32_t has_passive; /* or a trigger */
    int32_t has_fan;
    int32_t parting_coins;
    int32_t has_trigger; /* 1 or 0 */
} goraku_yose_card;

GORAKU_API int32_t goraku_yose_card_facts(const goraku_rules *rules, int32_t card,
                                          goraku_yose_card *facts);

enum {
    GORAKU_YOSE_TEXT_PRINTED = 0, /* the deck file's `text`, or else as GENERATED */
    GORAKU_YOSE_TEXT_SHOW = 1,
    GORAKU_YOSE_TEXT_PASSIVE = 2, /* passives and triggers: all that needs no declaring */
    GORAKU_YOSE_TEXT_ABILITY = 3,
    GORAKU_YOSE_TEXT_FAN = 4,
    GORAKU_YOSE_TEXT_GENERATED = 5, /* those four parts with their headings, whatever `text` says */
    GORAKU_YOSE_TEXT_WARNINGS = 6   /* a line for each thing on the card that can never happen */
};

/* One part of a card's rules in sentences; empty if the card lacks that part. */
GORAKU_API int32_t goraku_yose_card_text(const goraku_rules *rules, int32_t card, int32_t part,
                                         const char *language, char *buffer, size_t capacity);

/* ---- Moves ---- */

/* The kinds of move. The first three are also the moves' own numbers. */
enum {
    GORAKU_YOSE_HIRE = 0,
    GORAKU_YOSE_RAISE = 1,
    GORAKU_YOSE_DONE = 2,
    GORAKU_YOSE_SHOW = 3,
    GORAKU_YOSE_USE = 4
};

/* `card` is 0 unless the kind is SHOW or USE. */
GORAKU_API int32_t goraku_yose_move(int32_t kind, int32_t card);
GORAKU_API int32_t goraku_yose_move_kind(int32_t move);
GORAKU_API int32_t goraku_yose_move_card(int32_t move);

/* ---- Choices ----
 *
 * A card of a format 2 deck may stop for a choice. The phase is then CHOICE, the seat to move is
 * whoever chooses, in either player's turn, and the legal moves are the answers. Answers have the
 * move numbers of cards that the deck lacks, so the two calls above take them for shows and uses.
 */

enum { GORAKU_YOSE_DECLINED = 100 }; /* above every number that can be chosen */

/* The number that a move chooses, from 1: a card, an option, an amount, or 1 for "yes". It is
 * DECLINED for the move that says no, and 0 for a move that is no answer under these rules. */
GORAKU_API int32_t goraku_yose_move_choice(const goraku_rules *rules, int32_t move);
/* What the seat to move is asked for, in any phase, to show above its moves. Empty if nobody is. */
GORAKU_API int32_t goraku_yose_prompt(const goraku_view *view, const char *language, char *buffer,
                                      size_t capacity);

enum {
    GORAKU_YOSE_PLACE_TROUPE_1 = 1,
    GORAKU_YOSE_PLACE_TROUPE_2 = 2,
    GORAKU_YOSE_PLACE_DECK = 3,
    GORAKU_YOSE_PLACE_DISCARDS = 4,
    GORAKU_YOSE_PLACE_ROW = 5 /* the last, since an event adds a card's index to it */
};

/* If a choice of a card is due, the place where the cards on offer lie; else 0. */
GORAKU_API int32_t goraku_yose_choice_place(const goraku_view *view);

/* ---- Chance ---- */

/* Settles a shuffle with all the cards left, or with just those that are due for a Refill or for a
 * card that reveals some, the first drawn first. Both fail with NO_CHANCE_DUE, WRONG_CARD_COUNT or
 * NOT_IN_DECK. */
GORAKU_API int32_t goraku_yose_order(goraku_state *state, const int32_t *cards, size_t count);
GORAKU_API int32_t goraku_yose_draw(goraku_state *state, const int32_t *cards, size_t count);
/* The same for a view. REFILLED events come in the order of the row, which may not be that of the
 * draw: put each one's `item` at the place that its `other_item` gives. */
GORAKU_API int32_t goraku_yose_view_draw(goraku_view *view, const int32_t *cards, size_t count);

/* A Refill that can come, with the chance `ways` in `of`. */
typedef struct goraku_yose_odds {
    uint32_t size;
    int32_t count;
    int32_t cards[3];
    int32_t ways;
    int32_t of;
} goraku_yose_odds;

/* Every distinct draw of the cards that are due, or NO_CHANCE_DUE. Set odds[0].size to
 * sizeof(goraku_yose_odds) first. */
GORAKU_API int32_t goraku_yose_possible_draws(const goraku_view *view, goraku_yose_odds *odds,
                                              size_t capacity);

/* ---- The table ---- */

enum {
    GORAKU_YOSE_PHASE_IDLE = 0,         /* nobody is to move */
    GORAKU_YOSE_PHASE_ACTION = 1,       /* Business, with the turn's action still to come */
    GORAKU_YOSE_PHASE_AFTER_ACTION = 2, /* Business: abilities, or done */
    GORAKU_YOSE_PHASE_MAIN_SHOW = 3,
    GORAKU_YOSE_PHASE_CHOICE = 4 /* a card waits for an answer */
};

GORAKU_API int32_t goraku_yose_phase(const goraku_view *view);
GORAKU_API int32_t goraku_yose_round(const goraku_view *view);
GORAKU_API int32_t goraku_yose_coins(const goraku_view *view, int32_t seat);
/* What the seat would pay to hire this card now, after discounts. */
GORAKU_API int32_t goraku_yose_price(const goraku_view *view, int32_t seat, int32_t card);
/* The row from the outermost card in, and the coins that lie on the card at `index` of it. */
GORAKU_API int32_t goraku_yose_row(const goraku_view *view, int32_t *cards, size_t capacity);
GORAKU_API int32_t goraku_yose_row_coins(const goraku_view *view, int32_t index);
/* The coins that the seat keeps on this card of its troupe. Copies share them. */
GORAKU_API int32_t goraku_yose_card_coins(const goraku_view *view, int32_t seat, int32_t card);
/* A troupe in the order of joining, and the discard pile from the earliest. */
GORAKU_API int32_t goraku_yose_troupe(const goraku_view *view, int32_t seat, int32_t *cards,
                                      size_t capacity);
GORAKU_API int32_t goraku_yose_discards(const goraku_view *view, int32_t *cards, size_t capacity);
/* The cards still to be drawn this round: the next first if the viewer knows their order, which
 * the second call tells with 1 or 0, and else in rising order. */
GORAKU_API int32_t goraku_yose_deck(const goraku_view *view, int32_t *cards, size_t capacity);
GORAKU_API int32_t goraku_yose_deck_order_known(const goraku_view *view);

/* ---- Events. `item` is a card. ---- */

enum {
    /* Round `amount`, from the second on. The discards are now the deck. */
    GORAKU_YOSE_EVENT_ROUND_BEGAN = 200,
    /* `item` joined the row with `amount` coins. The outermost comes first, and `other_item` is the
     * card's place in the draw, from 1. */
    GORAKU_YOSE_EVENT_REFILLED = 201,
    /* `seat` hired `item` at the price `amount`. A COINS event then pays it, unless it is 0. */
    GORAKU_YOSE_EVENT_HIRED = 202,
    GORAKU_YOSE_EVENT_RAISED = 203, /* `seat`, from `item` */
    GORAKU_YOSE_EVENT_SHOWED = 204, /* `seat`, `item` */
    GORAKU_YOSE_EVENT_USED = 205,   /* `seat`, `item` */
    GORAKU_YOSE_EVENT_DONE = 206,   /* `seat` */
    GORAKU_YOSE_EVENT_COINS = 207,  /* those of `seat` changed by `amount`, never 0, for `reason` */
    GORAKU_YOSE_EVENT_POINTS = 208, /* `seat` scored or lost `amount` by `item`, for `reason` */
    /* `item`, by `seat`: from the row if `reason` is RAISE, and else from its troupe, where of
     * several copies it is the one hired first. */
    GORAKU_YOSE_EVENT_DISCARDED = 209,
    /* `amount` coins went onto `item`, at index `other_item` of the row, or to the bank if `item`
       is 0. */
    GORAKU_YOSE_EVENT_ROW_COINS_MOVED = 210,
    /* `item` is now the outer of two, and `other_item` the inner. They are the first two cards of
     * the row if `amount` is 0, the first and third if it is 1, and the last two if it is 2. */
    GORAKU_YOSE_EVENT_SWAPPED = 211,
    GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN = 212, /* `seat` starts */

    /* `amount` coins that were due to `seat` for `reason` went to the bank, since nobody holds more
     * than 10. It follows the COINS event for those that did fit, if any. */
    GORAKU_YOSE_EVENT_COINS_OVER_LIMIT = 221,

    /* Only a deck of format 2 causes the rest. */
    GORAKU_YOSE_EVENT_TRIGGERED = 213, /* a trigger of `item` fired for its owner `seat` */
    /* `seat` answered `item` with `amount`, as goraku_yose_move_choice gives it. If that is a
     * card, it is in `other_item` too. `reason` is OFFER if the question was yes or no. */
    GORAKU_YOSE_EVENT_CHOSE = 214,
    /* `seat` moved `item` from the place `other_item` to the place `amount`, for `reason`. */
    GORAKU_YOSE_EVENT_MOVED = 215,
    /* The coins on `item` changed by `amount`, for `reason`. It is in the troupe of `seat`, or if
     * that is 0, at index `other_item` of the row. */
    GORAKU_YOSE_EVENT_CARD_COINS = 216,
    GORAKU_YOSE_EVENT_COPIED = 217,       /* `item` of `seat` performs the show of `other_item` */
    GORAKU_YOSE_EVENT_RESTED = 218,       /* `item` of `seat` cannot show again this round */
    GORAKU_YOSE_EVENT_EXTRA_ACTION = 219, /* `seat` is owed one */
    /* The show of `item` of `seat` does not happen, if `reason` is SHOW. If it is PARTING, the card
     * stays when it would have left. */
    GORAKU_YOSE_EVENT_CANCELLED = 220
};

#ifdef __cplusplus
}
#endif

#endif
