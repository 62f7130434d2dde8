/* The writing of a card's trees in English or Japanese. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_WORDING_H
#define GRK_YOSE_TEXT_LANGUAGE_WORDING_H

#include "core/language.h"
#include "yose/rules/deck.h"

struct yose_wording {
    const struct yose_deck *deck;
    const struct yose_card *card;
    const char *language;
    bool is_japanese;
    struct grk_writer *writer;
    uint8_t reader; /* the side that is "you" */
    uint8_t doer;   /* the side that a verb with no subject belongs to */
    bool is_plural; /* of the noun being written */
    bool is_source; /* the cards being written are to leave their place */
    bool has_sentence, needs_capital;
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
/* Turns the Japanese verb that ends `text` into the form that leads on to another clause. It gets
 * no longer. */
void grk_yose_continue_verb(char *text);

static inline const struct yose_node *told_node(const struct yose_wording *to, int link) {
    return &to->deck->nodes[link];
}

/* A tag as people read it. Those of the built-in decks have Japanese names, in any deck. */
const char *grk_yose_tag_name(const struct yose_word *tag, const char *language);
/* As "1 coin" and "2 points". */
void grk_yose_write_coins(struct grk_writer *writer, int coins, const char *language);
void grk_yose_write_points(struct grk_writer *writer, int points, const char *language);

#endif
