/* Reads the value of one key of a deck file, a word at a time. */
#ifndef MODEL_READER_H
#define MODEL_READER_H

#include "deck.h"

struct reader {
    struct deck *deck;
    const char *at; /* words in lower case, each with one space after it */
    enum who doer;
    struct card *card;
};

/* Takes the next words if they are one of `choices`, such as "up to|at most", or their plural.
 * Returns which, from 1, or else 0. */
int accept(struct reader *reader, const char *choices);
int expect(struct reader *reader, const char *choices);
int sees(const struct reader *reader, const char *choices);
bool sees_number(const struct reader *reader);
int read_number(struct reader *reader);
/* The bit of the id or tag that comes next, or 0. */
uint64_t sees_word(const struct reader *reader);
uint64_t read_word(struct reader *reader);
void skip_word(struct reader *reader);
/* The rest of the value is dropped, and the deck is not understood. */
void give_up(struct reader *reader);

struct phrase *phrase(struct reader *reader, enum meaning meaning, struct phrase *first,
                      struct phrase *second);
void free_phrases(struct deck *deck);
struct phrase *number_phrase(struct reader *reader, int number);
/* Items with `joint` between them, which may also end the value. */
struct phrase *read_list(struct reader *reader, const char *joint,
                         struct phrase *(*read_item)(struct reader *reader));

/* ---- The language ---- */

static inline enum place own_troupe(const struct reader *reader) {
    return reader->doer == YOU ? YOUR_TROUPE : THEIR_TROUPE;
}

bool sees_cards(const struct reader *reader);
struct cards read_cards(struct reader *reader, enum place usual_place);
bool sees_one_card(const struct reader *reader);
struct cards read_one_card(struct reader *reader);
/* One card, or the row. */
struct cards read_coin_holder(struct reader *reader);
struct phrase *read_amount(struct reader *reader);
/* What may follow the number that begins an amount. */
struct phrase *finish_amount(struct reader *reader, int number);
struct phrase *read_condition(struct reader *reader);
struct phrase *read_effects(struct reader *reader);
/* A move of cards at the start of something that a player may do is a cost. */
void make_optional(struct phrase *start);
struct phrase *read_costs(struct reader *reader);
struct phrase *read_passive(struct reader *reader);
void read_when(struct reader *reader, struct rule *rule);
bool format_1_can_say(const struct deck *deck);

#endif
