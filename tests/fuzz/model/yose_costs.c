/* Whether the costs that something starts with can be paid, and so which answers a choice has.
 * Nothing is changed to find out: a copy of the deed keeps account of what would be owed. */
#include "yose_parts.h"

enum { MOST_CHOICES_AHEAD = 3 };

static bool is_its_time(const struct yose *game, enum moment when) {
    switch (when) {
    case BUSINESS:
        return game->phase != MAIN_SHOW;
    case BEFORE_THE_ACTION:
    case AS_THE_ACTION:
        return game->phase == BEFORE_ACTION;
    case AFTER_THE_ACTION:
        return game->phase == AFTER_ACTION;
    case THE_MAIN_SHOW:
        return game->phase == MAIN_SHOW;
    default:
        return true;
    }
}

int price_for(const struct yose *game, const struct deed *deed, const struct phrase *move,
              int card) {
    int price = move->meaning == HIRE_CARDS ? yose_price(game, doer_of(deed, move), card) : 0;
    return excess(price, move->discount);
}

static bool can_move(const struct yose *game, const struct deed *deed, const struct phrase *move,
                     struct spot spot) {
    int doer = doer_of(deed, move);
    return spot.place != NOWHERE && spot.place != destination(deed, move) &&
           price_for(game, deed, move, spot.card) <= held(game, deed, doer, false);
}

struct pile movable(const struct yose *game, const struct deed *deed, const struct phrase *move) {
    if (move->cards.name) {
        struct spot spot = one_card(game, deed, &move->cards);
        return (struct pile){{spot.card}, can_move(game, deed, move, spot)};
    }
    struct pile found = gather(game, deed, &move->cards);
    int count = 0;
    for (int at = 0; at < found.count; at++) {
        found.cards[count] = found.cards[at];
        count +=
            can_move(game, deed, move, find(game, place_of(deed, &move->cards), found.cards[at]));
    }
    found.count = count;
    return found;
}

const struct phrase *option_of(const struct phrase *either, int number) {
    const struct phrase *option = either->first;
    while (option && --number > 0) {
        option = option->next;
    }
    return option;
}

/* ---- Choices ---- */

static bool can_answer(const struct yose *game, struct deed deed, const struct phrase *choice,
                       int answer, const struct agenda *then) {
    if (choice->meaning == EITHER) {
        return can_pay(game, deed, (struct agenda){option_of(choice, answer)->first, NULL});
    }
    if (choice->meaning == CHOOSE_NUMBER) {
        deed.that_many = answer;
    } else {
        bool is_chosen = choice->meaning == CHOOSE_CARD;
        name_it(&deed, find(game, place_of(&deed, &choice->cards), answer), is_chosen);
        deed.that_many = is_chosen ? deed.that_many : choice->number;
        deed.owed[doer_of(&deed, choice)][0] += price_for(game, &deed, choice, answer);
    }
    return ++deed.choices_ahead >= MOST_CHOICES_AHEAD ||
           can_pay(game, deed, (struct agenda){choice->next, then});
}

/* Whatever it may cost. */
static void list_options(const struct yose *game, const struct deed *deed,
                         const struct phrase *choice, struct yose_moves *options) {
    options->count = 0;
    if (choice->meaning == EITHER) {
        for (int option = 1; option_of(choice, option); option++) {
            offer(options, ANSWER, option);
        }
    } else if (choice->meaning == CHOOSE_NUMBER) {
        for (int number = choice->first->number; number <= choice->number; number++) {
            offer(options, ANSWER, number);
        }
    } else {
        struct pile found = choice->meaning == CHOOSE_CARD ? gather(game, deed, &choice->cards)
                                                           : movable(game, deed, choice);
        for (int card = 1; card <= game->deck->kinds; card++) {
            if (copies_in(&found, card)) {
                offer(options, ANSWER, card);
            }
        }
    }
}

void list_answers(const struct yose *game, const struct deed *deed, const struct phrase *choice,
                  const struct agenda *then, struct yose_moves *answers) {
    list_options(game, deed, choice, answers);
    if (moves_cards(choice) && !(choice->is_cost && choice->number == 1 && !choice->up_to)) {
        return;
    }
    int count = 0;
    for (int i = 0; i < answers->count; i++) {
        answers->list[count] = answers->list[i];
        count += can_answer(game, *deed, choice, answers->list[i].number, then);
    }
    answers->count = count;
}

static bool has_answer(const struct yose *game, const struct deed *deed,
                       const struct phrase *choice, const struct agenda *then) {
    struct yose_moves options;
    list_options(game, deed, choice, &options);
    for (int i = 0; i < options.count; i++) {
        if (can_answer(game, *deed, choice, options.list[i].number, then)) {
            return true;
        }
    }
    return false;
}

/* ---- Costs ---- */

static bool can_copy(const struct yose *game, struct deed deed, const struct phrase *copy) {
    struct spot original = one_card(game, &deed, &copy->cards);
    const struct rule *show = &game->deck->cards[original.card].rules[ITS_SHOW];
    if (deed.is_copy || original.place == NOWHERE || !show->gives) {
        return false;
    }
    begin_copy(&deed);
    return may_perform(game, &deed, show);
}

static bool add_payment(const struct yose *game, struct deed *deed, const struct phrase *payment) {
    int payer = doer_of(deed, payment);
    deed->that_many = sum_of(game, deed, payment);
    deed->owed[payer][payment->of_points] += deed->that_many;
    if (held(game, deed, payer, payment->of_points) < 0) {
        return false;
    }
    return payment->meaning != PAY_ONTO || holder_of(game, deed, &payment->cards).card;
}

static bool can_swap(const struct yose *game, const struct deed *deed, const struct phrase *swap) {
    struct spot one = one_card(game, deed, &swap->cards);
    struct spot other = one_card(game, deed, &swap->first->cards);
    return one.card && other.card && one.index != other.index;
}

static bool can_pay_cards(const struct yose *game, struct deed deed, const struct phrase *cost,
                          const struct agenda *then) {
    if (!cost->up_to && cost->number > 0) {
        if (movable(game, &deed, cost).count < cost->number) {
            return false;
        }
        if (!cost->cards.name) {
            return has_answer(game, &deed, cost, then);
        }
        struct spot spot = one_card(game, &deed, &cost->cards);
        if (cost->cards.name != THIS) {
            name_it(&deed, spot, false);
        }
        deed.owed[doer_of(&deed, cost)][0] += price_for(game, &deed, cost, spot.card);
    }
    return can_pay(game, deed, (struct agenda){cost->next, then});
}

bool can_pay(const struct yose *game, struct deed deed, struct agenda agenda) {
    const struct phrase *cost = agenda.next;
    if (!cost) {
        return !agenda.then || can_pay(game, deed, *agenda.then);
    }
    if (!cost->is_cost) {
        return true;
    }
    struct agenda rest = {cost->next, agenda.then};
    switch (cost->meaning) {
    case PAY:
    case PAY_OTHER:
    case PAY_ONTO:
        return add_payment(game, &deed, cost) && can_pay(game, deed, rest);
    case SWAP:
        return can_swap(game, &deed, cost) && can_pay(game, deed, rest);
    case COPY:
        return can_copy(game, deed, cost) && can_pay(game, deed, rest);
    case EITHER:
        return has_answer(game, &deed, cost, NULL) && can_pay(game, deed, rest);
    case CHOOSE_CARD:
    case CHOOSE_NUMBER:
        return has_answer(game, &deed, cost, agenda.then);
    default:
        return can_pay_cards(game, deed, cost, agenda.then);
    }
}

bool may_perform(const struct yose *game, const struct deed *deed, const struct rule *rule) {
    return is_its_time(game, rule->when) && all_hold(game, deed, rule->needs) &&
           can_pay(game, *deed, (struct agenda){rule->pays, &(struct agenda){rule->gives, NULL}});
}
