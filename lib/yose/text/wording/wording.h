/* A deck's cards in English or Japanese. */
#ifndef GRK_YOSE_TEXT_WORDING_WORDING_H
#define GRK_YOSE_TEXT_WORDING_WORDING_H

#include "core/text.h"
#include "yose/rules/deck.h"

/* A text about one card, as far as it has been written. */
struct yose_wording {
    const struct yose_deck *deck;
    const struct yose_card *card;
    const char *language;
    struct grk_writer *writer;
    bool takes_ja; /* which of each pair of templates */
    bool has_sentence, needs_capital;
    uint8_t reader;   /* the side that is "you" */
    uint8_t doer;     /* the side that a verb with no subject belongs to */
    bool is_it_fresh; /* "that card" is the last card named in this sentence */

    /* Of the act. */
    uint8_t when;
    bool may_be_discarded;           /* so that the discards need the word "other" */
    const struct yose_node *counted; /* the effect that `that many` is of, if that is certain */
    uint8_t chosen;                  /* `that many` itself, if that is known; or 0 */
};

static inline struct yose_wording wording_of(const struct yose_deck *deck, int card,
                                             const char *language, struct grk_writer *writer) {
    return (struct yose_wording){.deck = deck,
                                 .card = &deck->cards[card],
                                 .language = language,
                                 .writer = writer,
                                 .takes_ja = grk_language_is(language, "ja")};
}

/* Writes a phrase in the form of templates.h, about a node, which may be 0, and a number. Among its
 * blanks may be {condition}, {need}, {effect}, {clause} and {passive} for the node, and {n}, {unit}
 * (coins), {when} and {once} for the number. */
GRK_COLD void grk_yose_tell(struct yose_wording *to, struct grk_phrase phrase, int node,
                            int number);
GRK_COLD void grk_yose_tell_moment(struct yose_wording *to, const struct yose_trigger *trigger);
/* Whether a test is as "2 story cards", which {need} can say. */
GRK_COLD bool grk_yose_is_count_need(const struct yose_deck *deck, const struct yose_node *test);
/* Whether an amount follows from `to->chosen`. */
GRK_COLD bool grk_yose_is_of_chosen(const struct yose_wording *to, const struct yose_node *amount);

/* `part` is a GORAKU_YOSE_TEXT_, up to GENERATED. */
GRK_COLD void grk_yose_write_card_text(const struct yose_deck *deck, int card, int part,
                                       const char *language, struct grk_writer *writer);
/* A line for each thing on the card that can never happen, with no line end after the last. */
GRK_COLD void grk_yose_write_warnings(const struct yose_deck *deck, int card, const char *language,
                                      struct grk_writer *writer);

/* A tag as people read it. Those of the built-in decks have Japanese names, in any deck. */
const char *grk_yose_tag_name(const struct yose_word *tag, const char *language);
/* As "1 coin" and "2 points". */
GRK_COLD void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language);
GRK_COLD void grk_yose_write_points(struct grk_writer *writer, int points, const char *language);

#endif
