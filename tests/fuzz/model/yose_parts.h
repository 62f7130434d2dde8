/* What the files of the model of Yose share. */
#ifndef MODEL_YOSE_PARTS_H
#define MODEL_YOSE_PARTS_H

#include "yose.h"

#include <stddef.h>

/* A show, an ability, a trigger or a passive while it is at work. */
struct deed {
    int owner;
    struct spot self, it;
    bool it_is_self;
    bool
        keeps_it; /* it was chosen, or a trigger is about it, so other cards that move are not it */
    int that_many;
    struct {
        int cards[3], count;
    } revealed;
    bool is_show, is_copy, has_cancelled;

    /* Only while its costs are tried out: each player's coins and points, and how far it went. */
    int owed[3][2];
    int choices_ahead;
};

static inline int least(int one, int other) {
    return one < other ? one : other;
}

static inline int excess(int one, int other) {
    return one > other ? one - other : 0;
}

static inline int opponent(int player) {
    return 3 - player;
}

static inline bool is_troupe(int place) {
    return place == 1 || place == 2;
}

static inline int player_of(const struct deed *deed, enum who who) {
    return who == YOU ? deed->owner : opponent(deed->owner);
}

static inline int doer_of(const struct deed *deed, const struct phrase *phrase) {
    return player_of(deed, phrase->who);
}

static inline int destination(const struct deed *deed, const struct phrase *move) {
    int doer = doer_of(deed, move);
    return move->meaning == DISCARD_CARDS ? DISCARDS
           : move->meaning == GIVE_CARDS  ? opponent(doer)
                                          : doer;
}

static inline void name_it(struct deed *deed, struct spot card, bool is_chosen) {
    deed->it = is_chosen || !deed->keeps_it ? card : deed->it;
    deed->keeps_it |= is_chosen;
    deed->it_is_self &= !is_chosen;
}

static inline void begin_copy(struct deed *deed) {
    deed->is_show = deed->is_copy = true;
    deed->keeps_it = deed->it_is_self = false;
    deed->it = (struct spot){0};
}

/* ---- yose_table.c ---- */

int copies_in(const struct pile *pile, int card);
/* The copy that is meant when only the kind of card is said. Its place is NOWHERE if there is none.
 */
struct spot find(const struct yose *game, int place, int card);
/* Returns where it then lies. */
struct spot move_card(struct yose *game, struct spot from, int to);
struct spot hire(struct yose *game, int player, struct spot from, int price);
void gain(struct yose_player *player, int coins);
void score(struct yose_player *player, int points);
void tally(struct yose_player *player, enum meaning shows_hires_or_raises);
void offer(struct yose_moves *moves, enum move_kind kind, int number);
struct yose_move ask(struct yose *game, int player, const struct yose_moves *legal, bool is_choice);
bool agrees(struct yose *game, int player);
/* Has chance decide the top cards of the stock, and returns how many of `wanted` there are. */
int turn_up(struct yose *game, int wanted);

/* ---- yose_cards.c ---- */

bool fits(const struct yose *game, const struct deed *deed, const struct cards *cards, int card);
int place_of(const struct deed *deed, const struct cards *cards);
struct spot one_card(const struct yose *game, const struct deed *deed, const struct cards *name);
/* The same, if coins can lie on it. This card's can still be reached when it has just left. */
struct spot holder_of(const struct yose *game, const struct deed *deed, const struct cards *name);
/* Those that fit a description. */
struct pile gather(const struct yose *game, const struct deed *deed, const struct cards *cards);
int count_different(const struct yose *game, const struct deed *deed, const struct phrase *amount);

/* ---- yose_amounts.c ---- */

int amount_of(const struct yose *game, const struct deed *deed, const struct phrase *amount);
/* A player's coins or points, less what they owe. */
int held(const struct yose *game, const struct deed *deed, int player, bool of_points);
/* The amount of an effect on coins or points. */
int sum_of(const struct yose *game, const struct deed *deed, const struct phrase *effect);
bool all_hold(const struct yose *game, const struct deed *deed, const struct phrase *conditions);
/* The sum of the passives of one kind that apply to a player and a card. */
int passives(const struct yose *game, enum meaning meaning, int player, struct spot it);
int bonus_of(const struct yose *game, struct spot giver, struct spot shown);

/* ---- yose_costs.c ---- */

/* The effects that are still to come, in this list and the one after it. */
struct agenda {
    const struct phrase *next;
    const struct agenda *then;
};

int price_for(const struct yose *game, const struct deed *deed, const struct phrase *move,
              int card);
/* The cards that an effect could move now. */
struct pile movable(const struct yose *game, const struct deed *deed, const struct phrase *move);
const struct phrase *option_of(const struct phrase *either, int number);
void list_answers(const struct yose *game, const struct deed *deed, const struct phrase *choice,
                  const struct agenda *then, struct yose_moves *answers);
/* The costs with which the agenda starts. */
bool can_pay(const struct yose *game, struct deed deed, struct agenda agenda);
bool may_perform(const struct yose *game, const struct deed *deed, const struct rule *rule);

/* ---- yose_effects.c ---- */

void perform(struct yose *game, struct deed *deed, const struct rule *rule);

/* ---- yose_rules.c: a card's show, ability and triggers, by their index ---- */

bool is_allowed(const struct yose *game, const struct deed *deed, int index);
void carry_out(struct yose *game, struct deed *deed, int index);
/* The player who is 3 points ahead, or 0. */
int leader(const struct yose *game);
/* Returns whether a trigger cancelled it. */
bool fire(struct yose *game, struct occasion occasion);
/* Keeps it for fire_waiting, unless a trigger caused it. */
void note(struct yose *game, struct occasion occasion);
void fire_waiting(struct yose *game);

/* ---- yose_moves.c ---- */

void list_moves(const struct yose *game, struct yose_moves *moves);
/* Any but DONE. Returns whether, in Business, it is the turn's action. */
bool make_move(struct yose *game, struct yose_move move);

#endif
