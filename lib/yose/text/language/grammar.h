/* The parts of speech of a deck file. Each has a file here, in which a word's spelling stands
 * beside its English and Japanese. What it does is in yose/rules.
 *
 * In a spelling, | parts the alternatives and * is an s that may be left off: "per|for each",
 * "point*". In a phrase, $ begins a blank: see grk_yose_tell. */
#ifndef GRK_YOSE_TEXT_LANGUAGE_GRAMMAR_H
#define GRK_YOSE_TEXT_LANGUAGE_GRAMMAR_H

#include "yose/text/language/parser.h"
#include "yose/text/language/wording.h"

/* ---- blanks.c ---- */

/* Writes a phrase, and fills its blanks from a node. These are all the blanks:
 *     Players  $w  "you" or "your opponent", for its side     $o  the other player
 *              $p  "your" or "your opponent's"                $h  "have" or "has"
 *     Cards    $k  its cards, where they lie                  $c  its one card
 *              $a  "a story card", with no place              $m  the cards that it moves
 *              $x $y  the two that it swaps
 *     Numbers  $n  its number                                 $r  its reduction
 *              $L $H  its lowest and highest                  $1 $2  `first` and `second`
 *              $q  its amount, in coins or points
 *     Endings  $s  the s of a plural noun                     $v $e  a verb's s or es
 * In Japanese, $m and $q bring their own を, since a word may have to follow it. */
void grk_yose_tell(struct yose_wording *to, struct grk_phrase phrase, const struct yose_node *node);

/* ---- cards.c: "their story cards with a fan", "it" ---- */

/* Takes "your" or "their", and returns that side, or else -1. */
int grk_yose_accept_side(struct yose_parser *parser);
/* Takes "you" or "them", and refuses the one that names this side. */
bool grk_yose_accept_other_player(struct yose_parser *parser, int side);
/* Likewise "to you" or "to them", for whoever is acting. */
bool grk_yose_accept_receiver(struct yose_parser *parser);
/* For an id or a tag after "and". */
void grk_yose_refuse_joined_words(struct yose_parser *parser);
bool grk_yose_is_at_cards(struct yose_parser *parser);
/* Cards with no place, as a trigger or a passive speaks of them. */
void grk_yose_read_description(struct yose_parser *parser, struct yose_cards *cards);
/* `side` has been taken already, or is -1. Cards with neither it nor a place are in `usual_place`.
 */
void grk_yose_read_cards(struct yose_parser *parser, int side, int usual_place,
                         struct yose_cards *cards);
/* Works out which cards fit, once their place is known. */
void grk_yose_match_cards(const struct yose_parser *parser, struct yose_cards *cards);
/* The yose_which of one card, or else YOSE_MATCHING. */
uint8_t grk_yose_accept_one_card(struct yose_parser *parser);
uint8_t grk_yose_read_one_card(struct yose_parser *parser);
bool grk_yose_is_at_one_card(const struct yose_parser *parser);
/* One card or the row, as somewhere for coins to lie. */
uint8_t grk_yose_read_coin_place(struct yose_parser *parser);
void grk_yose_describe_all_cards(const struct yose_parser *parser, struct yose_cards *cards);

void grk_yose_tell_word(struct yose_wording *to, int word);
void grk_yose_tell_description(struct yose_wording *to, const struct yose_cards *cards,
                               bool are_others);
void grk_yose_tell_cards(struct yose_wording *to, const struct yose_cards *cards);
/* With "a" or "another" before it. */
void grk_yose_tell_any_card(struct yose_wording *to, const struct yose_cards *cards,
                            bool are_others);
void grk_yose_tell_one_card(struct yose_wording *to, int which);
void grk_yose_tell_cards_moved(struct yose_wording *to, const struct yose_node *effect);
/* As "outermost", for a card that is named by its place in the row. */
struct grk_phrase grk_yose_row_position(int which);

/* ---- amounts.c: "1 per 2 coins up to 3" ---- */

/* Something that can be counted, as it follows the number of a need. */
struct yose_node *grk_yose_read_count(struct yose_parser *parser);
struct yose_node *grk_yose_read_amount(struct yose_parser *parser);
/* An amount with no unit, which is a sum only if it is in brackets. */
struct yose_node *grk_yose_read_term(struct yose_parser *parser);
/* What may follow a number that has been read: "per", "plus", "minus" and "up to". */
struct yose_node *grk_yose_read_amount_after(struct yose_parser *parser, uint8_t number);
/* An amount of coins or points, or the deck's node 0 for all of them. */
struct yose_node *grk_yose_read_quantity(struct yose_parser *parser, bool needs_unit,
                                         bool *is_points);
struct yose_node *grk_yose_number_node(struct yose_parser *parser, uint8_t number);

/* Whether it is a number of things, which the next two name, as in "2 story cards". */
bool grk_yose_is_countable(const struct yose_node *amount);
void grk_yose_tell_things(struct yose_wording *to, const struct yose_node *amount, bool is_plural);
const char *grk_yose_japanese_counter(const struct yose_node *amount);
/* What follows "you have", before the things: "put on " for shows, and nothing for cards. */
const char *grk_yose_english_deed(const struct yose_node *amount);
void grk_yose_tell_amount(struct yose_wording *to, const struct yose_node *amount);
/* In brackets, if it has parts. */
void grk_yose_tell_inner_amount(struct yose_wording *to, const struct yose_node *amount);
void grk_yose_tell_quantity(struct yose_wording *to, int amount, bool is_points);
/* The same in two parts, "2 coins" and "per music card", between which a verb may put more. The
 * second comes first in Japanese, and returns whether there is one. */
void grk_yose_tell_quantity_head(struct yose_wording *to, int amount, bool is_points);
bool grk_yose_tell_quantity_rate(struct yose_wording *to, int amount, bool is_points);
/* Whether it follows from the number that `to` knows to be chosen. */
bool grk_yose_is_of_chosen(const struct yose_wording *to, const struct yose_node *amount);

/* ---- conditions.c and condition_text.c: "more points than them or round 3" ---- */

/* Whether it counts what one player has or has done, and which side that is. */
bool grk_yose_has_holder(const struct yose_node *count);
int grk_yose_holder_of(const struct yose_node *count);
struct yose_node *grk_yose_read_condition(struct yose_parser *parser);
/* As a statement. */
void grk_yose_tell_condition(struct yose_wording *to, const struct yose_node *test);
/* A list of tests, as "if ..., ". */
void grk_yose_tell_if_clause(struct yose_wording *to, int first);
/* Whether it is as "2 story cards", and that by itself. */
bool grk_yose_is_count_need(const struct yose_deck *deck, const struct yose_node *test);
void grk_yose_tell_count_need(struct yose_wording *to, const struct yose_node *test);
/* A list of tests, in sentences. */
void grk_yose_tell_needs(struct yose_wording *to, int first);

/* ---- wealth.c: "take 2 coins", and verbs.c: "discard a card", "act again" ---- */

/* These read an effect that begins with a verb of theirs, and return NULL if none is there. */
struct yose_node *grk_yose_accept_wealth_verb(struct yose_parser *parser);
struct yose_node *grk_yose_accept_card_verb(struct yose_parser *parser);
struct yose_node *grk_yose_accept_other_verb(struct yose_parser *parser);
/* A quantity with no verb. */
struct yose_node *grk_yose_read_gain(struct yose_parser *parser);
struct yose_node *grk_yose_read_payment(struct yose_parser *parser);
/* Of an effect on coins or points, and of any that holds no others. */
struct grk_phrase grk_yose_wealth_phrase(const struct yose_node *effect);
struct grk_phrase grk_yose_effect_phrase(const struct yose_node *effect);

/* ---- effects.c and effect_text.c: "may pay 2 and take their card" ---- */

struct yose_node *grk_yose_read_effects(struct yose_parser *parser);
struct yose_node *grk_yose_read_cost(struct yose_parser *parser);
/* "may" with the list that starts at `first`. */
struct yose_node *grk_yose_make_optional(struct yose_parser *parser, struct yose_node *first);
/* One effect, or a list of them, as a clause; and a list in sentences. */
void grk_yose_tell_effect(struct yose_wording *to, const struct yose_node *effect);
void grk_yose_tell_clause(struct yose_wording *to, int first);
void grk_yose_tell_sentences(struct yose_wording *to, int first);
/* A list that ends a sentence already begun, or follows it if it is too involved for that. */
void grk_yose_finish_sentence_with(struct yose_wording *to, int first);

/* ---- passives.c: "they surcharge 1 story" ---- */

struct yose_node *grk_yose_read_passive(struct yose_parser *parser);
void grk_yose_tell_passive(struct yose_wording *to, const struct yose_node *passive);

/* ---- moments.c: "they would show story" ---- */

void grk_yose_read_moment(struct yose_parser *parser, struct yose_trigger *trigger);
void grk_yose_tell_moment(struct yose_wording *to, const struct yose_trigger *trigger);

#endif
