/* A random deck file while it is being written. Cards are c0, c1 and so on. */
#ifndef HARNESS_DRAFT_H
#define HARNESS_DRAFT_H

#include "choices.h"
#include "prose.h"

#include <string.h>

struct draft {
    struct choices *choices;
    struct prose *text;
    int kinds, tags;
    bool extreme; /* numbers, lists and nesting may reach their limits */

    /* What the limits of format 2 still leave to the deck, */
    int triggers_left, onces_left;
    /* and to the show, ability or trigger in hand. */
    int parts_left, depth_left;
    /* What that may speak of. */
    bool has_it, has_number, has_revealed, keeps_coins, is_trigger, may_cancel;
    bool by_opponent; /* within a `they` */
    bool pays_for_show;
};

static inline void say(struct draft *draft, const char *words) {
    append(draft->text, "%s ", words);
}

static inline bool has_just_said(const struct draft *draft, const char *words) {
    const struct prose *text = draft->text;
    return text->length >= strlen(words) &&
           strcmp(text->bytes + text->length - strlen(words), words) == 0;
}

/* `words` is such as "in|from". */
void say_one_of(struct draft *draft, const char *words);
/* Says them one time in `times`, and tells whether it did. */
bool maybe_say(struct draft *draft, int times, const char *words);
void say_number(struct draft *draft, int number);
/* Below `usual_bound`, or in an extreme deck up to the limit. */
int small(struct draft *draft, int usual_bound);
int list_length(struct draft *draft);
/* Whether there is room for one more part within a part. If so, call `surface` after it. */
bool dive(struct draft *draft);
void surface(struct draft *draft);
/* How many answers a choice may have. */
int most_answers(const struct draft *draft);

void write_tag(struct draft *draft, int tag);
void write_id_or_tag(struct draft *draft);

/* The keys that say what a card does. */
void write_format_1_rules(struct draft *draft);
void write_format_2_rules(struct draft *draft, int card);

/* ---- The phrases of format 2 ---- */

enum place {
    UNSAID = 1,
    YOURS = 2,
    THEIRS = 4,
    IN_ROW = 8,
    IN_DISCARDS = 16,
    IN_DECK = 32,
    IN_PLAY = 64,
    REVEALED = 128,
    WITHIN_REACH = UNSAID | YOURS | THEIRS | IN_ROW | IN_DISCARDS | REVEALED,
    ANYWHERE = WITHIN_REACH | IN_DECK | IN_PLAY
};

/* A description of cards in one of `places`. */
void write_cards(struct draft *draft, int places);
/* The same with no owner, place or `including this`. */
void write_sort_of_card(struct draft *draft);
/* One of `names`, or `it` where that has a meaning. */
void write_one_card(struct draft *draft, const char *names);
/* `this`, `row` or a card of the row. */
void write_coin_holder(struct draft *draft);

/* What may follow the number that begins an amount. */
void write_amount_ending(struct draft *draft);
/* An amount of "coin" or "point". */
void write_quantity(struct draft *draft, const char *unit, int usual_bound);
void write_countable(struct draft *draft);
void write_condition(struct draft *draft);
void write_effects(struct draft *draft);
void write_costs(struct draft *draft);

#endif
