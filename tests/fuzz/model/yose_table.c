/* Cards and coins on the table, and the two things that the model must ask its caller. */
#include "yose_parts.h"

int copies_in(const struct pile *pile, int card) {
    int count = 0;
    for (int at = 0; at < pile->count; at++) {
        count += pile->cards[at] == card;
    }
    return count;
}

struct spot find(const struct yose *game, int place, int card) {
    const struct pile *pile = &game->piles[place];
    for (int i = 0; i < pile->count; i++) {
        int at = place == DISCARDS ? pile->count - 1 - i : i;
        if (pile->cards[at] == card) {
            return (struct spot){card, place, at};
        }
    }
    return (struct spot){card, NOWHERE, 0};
}

struct spot move_card(struct yose *game, struct spot from, int to) {
    struct pile *source = &game->piles[from.place];
    struct pile *target = &game->piles[to];
    int *coins = game->row_coins;
    source->count--;
    for (int at = from.index; at < source->count; at++) {
        source->cards[at] = source->cards[at + 1];
        if (from.place == ROW) {
            coins[at] = coins[at + 1] + (at == from.index ? coins[at] : 0);
        }
    }
    if (is_troupe(from.place)) {
        int *resting = &game->players[from.place].resting[from.card];
        *resting = least(*resting, copies_in(source, from.card));
    }
    if (is_troupe(to) && !copies_in(target, from.card)) {
        game->players[to].coins_on[from.card] = 0;
    }
    target->cards[target->count] = from.card;
    return (struct spot){from.card, to, target->count++};
}

struct spot hire(struct yose *game, int player, struct spot from, int price) {
    game->players[player].coins -= price;
    tally(&game->players[player], HIRES);
    return move_card(game, from, player);
}

void gain(struct yose_player *player, int coins) {
    player->coins = least(player->coins + coins, 10);
}

void score(struct yose_player *player, int points) {
    player->points += points;
    player->scored += points;
}

void tally(struct yose_player *player, enum meaning shows_hires_or_raises) {
    player->this_turn[shows_hires_or_raises - SHOWS]++;
    player->this_round[shows_hires_or_raises - SHOWS]++;
}

void offer(struct yose_moves *moves, enum move_kind kind, int number) {
    moves->list[moves->count++] = (struct yose_move){kind, number};
}

struct yose_move ask(struct yose *game, int player, const struct yose_moves *legal,
                     bool is_choice) {
    game->asked = player;
    game->is_choosing = is_choice;
    game->has_drawn = false;
    return legal->list[game->caller.pick(game->caller.context, game, legal)];
}

bool agrees(struct yose *game, int player) {
    static const struct yose_moves yes_or_no = {{{ANSWER, 1}, {DECLINE, 0}}, 2};
    return ask(game, player, &yes_or_no, true).kind == ANSWER;
}

int turn_up(struct yose *game, int wanted) {
    static const struct yose_moves go_on = {{{ANSWER, 1}}, 1};
    int due = least(wanted, game->piles[STOCK].count);
    if (due == 0 || game->order_open) {
        return due;
    }
    if (game->has_drawn) {
        ask(game, game->mover, &go_on, true);
    }
    if (!game->order_known) {
        struct pile stock = game->piles[STOCK];
        game->order_known = game->caller.shuffle(game->caller.context, game, &stock, due);
        game->piles[STOCK] = stock;
    }
    game->has_drawn = true;
    return due;
}
