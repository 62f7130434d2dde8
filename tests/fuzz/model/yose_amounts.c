/* What an amount comes to, whether a condition holds, and what passives add. */
#include "yose_parts.h"

enum { MOST = 9999, MOST_REMEMBERED = 255 };

static int coins_on(const struct yose *game, const struct deed *deed, const struct cards *name) {
    int coins = 0;
    if (name->name == SEVERAL) {
        for (int at = 0; at < game->piles[ROW].count; at++) {
            coins += game->row_coins[at];
        }
        return coins;
    }
    struct spot spot = holder_of(game, deed, name);
    return spot.place == ROW ? game->row_coins[spot.index]
                             : game->players[spot.place].coins_on[spot.card];
}

int held(const struct yose *game, const struct deed *deed, int player, bool of_points) {
    const struct yose_player *holder = &game->players[player];
    return (of_points ? holder->points : holder->coins) - deed->owed[player][of_points];
}

static int exact_amount(const struct yose *game, const struct deed *deed,
                        const struct phrase *amount) {
    int player = player_of(deed, amount->who);
    const struct yose_player *counted = &game->players[player];
    int one = amount->first ? amount_of(game, deed, amount->first) : 0;
    int other = amount->second ? amount_of(game, deed, amount->second) : 0;
    switch (amount->meaning) {
    case COUNT:
        return gather(game, deed, &amount->cards).count;
    case CLASSES:
    case NAMES:
        return count_different(game, deed, amount);
    case COINS:
        return counted->coins;
    case POINTS:
        return counted->points;
    case LEAD:
        return excess(counted->points, game->players[opponent(player)].points);
    case COINS_ON:
        return coins_on(game, deed, &amount->cards);
    case COST:
        return game->deck->cards[one_card(game, deed, &amount->cards).card].cost;
    case PARTING_COINS:
        return game->deck->cards[one_card(game, deed, &amount->cards).card].parting_coins;
    case ROUND:
        return game->round;
    case SHOWS:
    case HIRES:
    case RAISES:
        return least((amount->this_round ? counted->this_round
                                         : counted->this_turn)[amount->meaning - SHOWS],
                     MOST_REMEMBERED);
    case THAT_MANY:
        return least(deed->that_many, MOST_REMEMBERED);
    case TIMES:
        return one * other;
    case DIVIDED:
        return other > 0 ? one / other : 0;
    case PLUS:
        return one + other;
    case MINUS:
        return excess(one, other);
    case UP_TO:
        return least(one, other);
    default:
        return amount->number;
    }
}

int amount_of(const struct yose *game, const struct deed *deed, const struct phrase *amount) {
    return least(exact_amount(game, deed, amount), MOST);
}

int sum_of(const struct yose *game, const struct deed *deed, const struct phrase *effect) {
    if (effect->first->meaning != EVERY_ONE) {
        return amount_of(game, deed, effect->first);
    }
    return effect->is_cost ? held(game, deed, doer_of(deed, effect), effect->of_points) : MOST;
}

static bool holds(const struct yose *game, const struct deed *deed, const struct phrase *test) {
    switch (test->meaning) {
    case LESS:
        return amount_of(game, deed, test->first) < amount_of(game, deed, test->second);
    case EQUAL:
        return amount_of(game, deed, test->first) == amount_of(game, deed, test->second);
    case MORE:
        return amount_of(game, deed, test->first) > amount_of(game, deed, test->second);
    case IS:
        return fits(game, deed, &test->cards, one_card(game, deed, &test->first->cards).card);
    case IN_BUSINESS:
    case IN_MAIN_SHOW:
        return (game->phase == MAIN_SHOW) == (test->meaning == IN_MAIN_SHOW);
    case TURN_OF:
        return game->mover == player_of(deed, test->who);
    case NOT:
        return !holds(game, deed, test->first);
    case ALL_OF:
        return all_hold(game, deed, test->first);
    default:
        for (test = test->first; test && !holds(game, deed, test);) {
            test = test->next;
        }
        return test;
    }
}

bool all_hold(const struct yose *game, const struct deed *deed, const struct phrase *conditions) {
    return !conditions || (holds(game, deed, conditions) && all_hold(game, deed, conditions->next));
}

/* `is_it` says that the card is not owned, but is the one to be hired. */
static int passives_of(const struct yose *game, enum meaning meaning, int player, struct spot it,
                       int owner, struct spot self, bool is_it) {
    int sum = 0;
    for (const struct phrase *passive = game->deck->cards[self.card].passives; passive;
         passive = passive->next) {
        if (passive->meaning != meaning || (passive->who == YOU) != (owner == player) ||
            (passive->cards.name == THIS) != is_it) {
            continue;
        }
        struct deed deed = {.owner = owner, .self = self, .it = it};
        if (fits(game, &deed, &passive->cards, it.card) && all_hold(game, &deed, passive->test)) {
            sum += amount_of(game, &deed, passive->first);
        }
    }
    return sum;
}

int bonus_of(const struct yose *game, struct spot giver, struct spot shown) {
    return passives_of(game, BONUS, game->mover, shown, giver.place, giver, false);
}

int passives(const struct yose *game, enum meaning meaning, int player, struct spot it) {
    int sum = passives_of(game, meaning, player, it, player, it, true);
    for (int owner = 1; owner <= 2; owner++) {
        const struct pile *troupe = &game->piles[owner];
        for (int at = 0; at < troupe->count; at++) {
            struct spot self = {troupe->cards[at], owner, at};
            sum += passives_of(game, meaning, player, it, owner, self, false);
        }
    }
    return sum;
}

int yose_price(const struct yose *game, int player, int card) {
    struct spot it = {card, ROW, 0};
    return excess(game->deck->cards[card].cost + passives(game, SURCHARGE, player, it),
                  passives(game, DISCOUNT, player, it));
}
