/* Carries out effects. Those that return a bool give false for a cost that was not paid. */
#include "yose_parts.h"

static bool run_list(struct yose *game, struct deed *deed, const struct phrase *first,
                     const struct agenda *then);

/* "A choice with one answer is made at once." */
static struct yose_move decide(struct yose *game, int player, const struct yose_moves *answers) {
    return answers->count == 1 ? answers->list[0] : ask(game, player, answers, true);
}

/* ---- Coins and points ---- */

static int remove_up_to(int *purse, int amount) {
    amount = least(amount, *purse);
    *purse -= amount;
    return amount;
}

/* Returns how many coins were taken off the card. */
static int change_coins_on(int *coins, const struct phrase *effect, int amount) {
    if (effect->meaning == TAKE_FROM || effect->meaning == RETURN_FROM) {
        return remove_up_to(coins, amount);
    }
    *coins += least(amount, excess(20, *coins));
    return 0;
}

static int change_coins_on_cards(struct yose *game, const struct deed *deed,
                                 const struct phrase *effect, int amount) {
    int taken = 0;
    if (effect->cards.name == SEVERAL) {
        for (int at = 0; at < game->piles[ROW].count; at++) {
            taken += change_coins_on(&game->row_coins[at], effect, amount);
        }
        return taken;
    }
    struct spot spot = holder_of(game, deed, &effect->cards);
    int *coins = spot.place == ROW ? &game->row_coins[spot.index]
                                   : &game->players[spot.place].coins_on[spot.card];
    return spot.card ? change_coins_on(coins, effect, amount) : 0;
}

static void transfer(struct yose *game, struct deed *deed, const struct phrase *effect) {
    struct yose_player *doer = &game->players[doer_of(deed, effect)];
    struct yose_player *other = &game->players[opponent(doer_of(deed, effect))];
    struct yose_player *giver = effect->meaning == TAKE ? other : doer;
    void (*receive)(struct yose_player *, int) = effect->of_points ? score : gain;
    int amount = sum_of(game, deed, effect);
    switch (effect->meaning) {
    case GAIN:
        receive(doer, amount);
        return;
    case PUT_ON:
        change_coins_on_cards(game, deed, effect, amount);
        return;
    case TAKE_FROM:
    case RETURN_FROM:
        deed->that_many = change_coins_on_cards(game, deed, effect, amount);
        gain(doer, effect->meaning == TAKE_FROM ? deed->that_many : 0);
        return;
    default:
        deed->that_many = remove_up_to(effect->of_points ? &giver->points : &giver->coins, amount);
    }
    if (effect->meaning == PAY_ONTO) {
        change_coins_on_cards(game, deed, effect, deed->that_many);
    } else if (effect->meaning != LOSE && effect->meaning != PAY) {
        receive(giver == doer ? other : doer, deed->that_many);
    }
}

/* ---- Cards ---- */

static void drop_from_revealed(struct deed *deed, int card) {
    for (int at = 0; at < deed->revealed.count; at++) {
        if (deed->revealed.cards[at] == card) {
            deed->revealed.cards[at] = deed->revealed.cards[--deed->revealed.count];
            return;
        }
    }
}

static void move_one(struct yose *game, struct deed *deed, const struct phrase *move,
                     struct spot from) {
    if (is_troupe(from.place)) {
        from = find(game, from.place, from.card);
    } else if (from.place == DISCARDS) {
        drop_from_revealed(deed, from.card);
    }
    struct spot to;
    if (move->meaning == HIRE_CARDS) {
        to = hire(game, doer_of(deed, move), from, price_for(game, deed, move, from.card));
        note(game, (struct occasion){ON_HIRE, to.place, to, 0});
    } else {
        to = move_card(game, from, destination(deed, move));
    }
    if (to.place == DISCARDS && is_troupe(from.place)) {
        note(game, (struct occasion){ON_DISCARD, from.place, to, 0});
    }

    bool is_self = move->cards.name == THIS || (move->cards.name == IT && deed->it_is_self);
    bool is_it = move->cards.name == IT || (is_self && deed->it_is_self);
    deed->self = is_self ? to : deed->self;
    deed->it = is_it || !(is_self || deed->keeps_it) ? to : deed->it;
}

/* The next card of several that are to move, or none. */
static struct spot pick_card(struct yose *game, struct deed *deed, const struct phrase *move,
                             const struct agenda *then) {
    int place = place_of(deed, &move->cards);
    struct yose_moves answers;
    list_answers(game, deed, move, then, &answers);
    if (answers.count == 0) {
        return (struct spot){0};
    }
    if (move->up_to) {
        offer(&answers, DECLINE, 0);
    } else if (move->number == 0) {
        return find(game, place,
                    place == ROW ? movable(game, deed, move).cards[0] : answers.list[0].number);
    }
    return find(game, place, decide(game, doer_of(deed, move), &answers).number);
}

static bool move_cards(struct yose *game, struct deed *deed, const struct phrase *move,
                       const struct agenda *then) {
    if (move->cards.name) {
        if (movable(game, deed, move).count > 0) {
            move_one(game, deed, move, one_card(game, deed, &move->cards));
        }
        return true;
    }
    int moved = 0;
    for (; moved < move->number || move->number == 0; moved++) {
        struct spot card = pick_card(game, deed, move, then);
        if (card.place == NOWHERE) {
            break;
        }
        move_one(game, deed, move, card);
    }
    deed->that_many = moved;
    return !move->is_cost || move->up_to || moved >= move->number;
}

static void swap(struct yose *game, const struct deed *deed, const struct phrase *effect) {
    struct spot one = one_card(game, deed, &effect->cards);
    struct spot other = one_card(game, deed, &effect->first->cards);
    if (one.card && other.card) {
        game->piles[ROW].cards[one.index] = other.card;
        game->piles[ROW].cards[other.index] = one.card;
    }
}

static void reveal(struct yose *game, struct deed *deed, const struct phrase *effect) {
    deed->that_many = deed->revealed.count = turn_up(game, effect->number);
    for (int i = 0; i < deed->that_many; i++) {
        deed->revealed.cards[i] = game->piles[STOCK].cards[0];
        name_it(deed, move_card(game, (struct spot){deed->revealed.cards[i], STOCK, 0}, DISCARDS),
                false);
    }
}

static void copy(struct yose *game, struct deed *deed, const struct phrase *effect) {
    int card = one_card(game, deed, &effect->cards).card;
    struct deed before = *deed;
    begin_copy(deed);
    perform(game, deed, &game->deck->cards[card].rules[ITS_SHOW]);
    deed->is_copy = false;
    deed->is_show = before.is_show;
    deed->it = before.it_is_self ? deed->self : before.it;
    deed->keeps_it = before.keeps_it;
    deed->it_is_self = before.it_is_self;
}

static void rest(struct yose *game, struct spot spot) {
    if (is_troupe(spot.place)) {
        int *resting = &game->players[spot.place].resting[spot.card];
        *resting = least(*resting + 1, copies_in(&game->piles[spot.place], spot.card));
    }
}

/* ---- Any effect ---- */

static void act_again(const struct yose *game, struct yose_player *player) {
    player->extra_actions += game->phase != MAIN_SHOW && player->extra_actions < 9;
}

static bool run_choice(struct yose *game, struct deed *deed, const struct phrase *choice,
                       const struct agenda *then) {
    struct yose_moves answers;
    list_answers(game, deed, choice, then, &answers);
    if (answers.count == 0) {
        return false;
    }
    int answer = decide(game, doer_of(deed, choice), &answers).number;
    if (choice->meaning == EITHER) {
        run_list(game, deed, option_of(choice, answer)->first, NULL);
    } else if (choice->meaning == CHOOSE_CARD) {
        name_it(deed, find(game, place_of(deed, &choice->cards), answer), true);
    } else {
        deed->that_many = answer;
    }
    return true;
}

static bool run(struct yose *game, struct deed *deed, const struct phrase *effect,
                const struct agenda *then) {
    struct phrase alone = *effect;
    alone.next = NULL;
    if (!can_pay(game, *deed, (struct agenda){&alone, NULL})) {
        return false;
    }
    switch (effect->meaning) {
    case EITHER:
    case CHOOSE_CARD:
    case CHOOSE_NUMBER:
        return run_choice(game, deed, effect, then);
    case DISCARD_CARDS:
    case TAKE_CARDS:
    case GIVE_CARDS:
    case HIRE_CARDS:
        return move_cards(game, deed, effect, then);
    case LIST:
        run_list(game, deed, effect->first, NULL);
        break;
    case IF:
        run_list(game, deed, all_hold(game, deed, effect->test) ? effect->first : effect->second,
                 NULL);
        break;
    case MAY:
        if (can_pay(game, *deed, (struct agenda){effect->first->first, NULL}) &&
            agrees(game, doer_of(deed, effect))) {
            run_list(game, deed, effect->first, NULL);
        }
        break;
    case SWAP:
        swap(game, deed, effect);
        break;
    case REVEAL:
        reveal(game, deed, effect);
        break;
    case COPY:
        copy(game, deed, effect);
        break;
    case REST:
        rest(game, one_card(game, deed, &effect->cards));
        break;
    case ACT_AGAIN:
        act_again(game, &game->players[doer_of(deed, effect)]);
        break;
    case CANCEL:
        deed->has_cancelled = true;
        break;
    case NOTHING:
        break;
    default:
        transfer(game, deed, effect);
    }
    return true;
}

static bool run_list(struct yose *game, struct deed *deed, const struct phrase *first,
                     const struct agenda *then) {
    return !first || (run(game, deed, first, then) && run_list(game, deed, first->next, then));
}

void perform(struct yose *game, struct deed *deed, const struct rule *rule) {
    if (run_list(game, deed, rule->pays, &(struct agenda){rule->gives, NULL})) {
        run_list(game, deed, rule->gives, NULL);
    }
}
