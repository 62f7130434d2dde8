/* The writing of a card's trees in English or Japanese. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_WORDING_H
#define GRK_YOSE_TEXT_LANGUAGE_WORDING_H

#include "core/text.h"
#include "yose/rules/deck.h"

/* How cards are tied to their place: "in the row", "from the row", or "there are ... in the row".
 * The last differs only in Japanese. */
enum yose_placing { YOSE_LYING_IN, YOSE_COMING_FROM, YOSE_PRESENT_IN, YOSE_PLACINGS };

/* Of a Japanese verb: 払う, 払い, 払って and 払ってもよい. */
enum yose_verb_form { YOSE_ENDING, YOSE_CONTINUING, YOSE_LEADING_TO, YOSE_PERMITTING };

struct yose_wording {
    const struct yose_deck *deck;
    const struct yose_card *card;
    const char *language;
    bool is_japanese;
    struct grk_writer *writer;
    bool has_sentence, needs_capital;

    /* Of the act, as far as it has been told. */
    uint8_t when;
    bool may_be_discarded;           /* so that the discards need the word "other" */
    const struct yose_node *counted; /* the effect that `that many` is of, if that is certain */
    uint8_t chosen;                  /* `that many` itself, if that is known; or 0 */

    /* Of the clause. */
    uint8_t reader; /* the side that is "you" */
    uint8_t doer;   /* the side that a verb with no subject belongs to */
    bool is_third_person;
    bool is_holder_said; /* as by "you have", so the noun need not say whose it is */
    bool is_it_fresh;    /* "that card" is the last card named in this sentence */

    /* Of the noun. */
    bool is_plural, needs_article;
    enum yose_placing placing;
};

#define YOSE_PHRASE(en, ja) ((struct grk_phrase){(en), (ja)})

struct yose_wording grk_yose_wording(const struct yose_deck *deck, int card, const char *language,
                                     struct grk_writer *writer);
void grk_yose_say(struct yose_wording *to, const char *en, const char *ja);
void grk_yose_say_part(struct yose_wording *to, const char *text, size_t length);
void grk_yose_begin_sentence(struct yose_wording *to);
void grk_yose_end_sentence(struct yose_wording *to);
/* What stands before an item of "a, b and c". */
void grk_yose_say_joint(struct yose_wording *to, bool is_first, bool is_last, const char *ja);

/* In a sentence about the opponent, 自分 and 相手 would be read the wrong way round. */
const char *grk_yose_japanese_player(const struct yose_wording *to, int side);
/* Copies a Japanese phrase, with the verb that ends it in another form. */
enum { YOSE_PHRASE_ROOM = 160 };
void grk_yose_conjugate(const char *phrase, enum yose_verb_form form, char *copy);
/* The length of `text` without `ending`, or all of it if it does not end so. */
size_t grk_yose_stem_length(const char *text, const char *ending);

static inline const struct yose_node *told_node(const struct yose_wording *to, int link) {
    return &to->deck->nodes[link];
}

/* A tag as people read it. Those of the built-in decks have Japanese names, in any deck. */
const char *grk_yose_tag_name(const struct yose_word *tag, const char *language);
/* As "1 coin" and "2 points". */
void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language);
void grk_yose_write_points(struct grk_writer *writer, int points, const char *language);

#endif
