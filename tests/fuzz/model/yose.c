#include "yose.h"

#include <stdlib.h>
#include <string.h>

static int opponent(int player) {
    return 3 - player;
}

static void put(struct pile *pile, int card) {
    pile->cards[pile->count++] = card;
}

static int take_at(struct pile *pile, int at) {
    int card = pile->cards[at];
    pile->count--;
    for (int i = at; i < pile->count; i++) {
        pile->cards[i] = pile->cards[i + 1];
    }
    return card;
}

/* Takes out the earliest copy, and says whether there was one. */
static bool take(struct pile *pile, int card) {
    for (int at = 0; at < pile->count; at++) {
        if (pile->cards[at] == card) {
            take_at(pile, at);
            return true;
        }
    }
    return false;
}

static bool contains(const struct pile *pile, int card) {
    for (int at = 0; at < pile->count; at++) {
        if (pile->cards[at] == card) {
            return true;
        }
    }
    return false;
}

static void gain(struct yose_player *player, int coins) {
    player->coins = player->coins + coins > 10 ? 10 : player->coins + coins;
}

static bool matches(const struct yose *game, int card, const char *word) {
    const struct card *facts = &game->deck->cards[card];
    for (int i = 0; i < facts->tags.count; i++) {
        if (word_is(&facts->tags.items[i], 0, word)) {
            return true;
        }
    }
    return !*word || same_word(word, facts->id) || same_word(word, "card") ||
           same_word(word, "cards");
}

static int count_matching(const struct yose *game, const struct pile *pile, const char *word) {
    int count = 0;
    for (int i = 0; i < pile->count; i++) {
        count += matches(game, pile->cards[i], word);
    }
    return count;
}

/* Among the mover's cards but for one copy of `card`. */
static int count_others(const struct yose *game, int card, const char *word) {
    return count_matching(game, &game->players[game->mover].troupe, word) -
           matches(game, card, word);
}

/* The sum of a player's passives of one name that apply to `card`. */
static int passives(const struct yose *game, int player, const char *name, int card) {
    const struct pile *troupe = &game->players[player].troupe;
    int sum = 0;
    for (int i = 0; i < troupe->count; i++) {
        const struct list *list = &game->deck->cards[troupe->cards[i]].passives;
        for (const struct item *item = list->items; item < list->items + list->count; item++) {
            if (word_is(item, 0, name) && matches(game, card, item->words[2])) {
                sum += word_number(item, 1);
            }
        }
    }
    return sum;
}

int yose_price(const struct yose *game, int player, int card) {
    int price = game->deck->cards[card].cost - passives(game, player, "discount", card);
    return price < 0 ? 0 : price;
}

static bool says_coins(const struct item *item, int index) {
    return word_is(item, index, "coin") || word_is(item, index, "coins");
}

static bool may_perform(const struct yose *game, int card, const struct act *act) {
    const struct yose_player *owner = &game->players[game->mover];
    if (act->gives.count == 0 || owner->coins < act->pays || !contains(&owner->troupe, card)) {
        return false;
    }
    for (int i = 0; i < act->needs.count; i++) {
        const struct item *need = &act->needs.items[i];
        int at_most = word_is(need, 0, "max");
        int wanted = word_number(need, at_most);
        int found = says_coins(need, at_most + 1)
                        ? owner->coins
                        : count_others(game, card, need->words[at_most + 1]);
        if (at_most ? found > wanted : found < wanted) {
            return false;
        }
    }
    return true;
}

static bool may_use(const struct yose *game, int card) {
    const struct card *facts = &game->deck->cards[card];
    if (!may_perform(game, card, &facts->use) || (facts->once && game->used[card])) {
        return false;
    }
    for (int i = 0; i < facts->use.gives.count; i++) {
        if (word_is(&facts->use.gives.items[i], 0, "swap") && game->row.count < 2) {
            return false;
        }
    }
    return same_word(facts->when, "any") ||
           same_word(facts->when, game->phase == MAIN_SHOW ? "main-show" : "business");
}

static bool has_legal(const struct yose *game, struct yose_move move) {
    for (move.card = 1; move.card <= game->deck->kinds; move.card++) {
        if (yose_is_legal(game, move)) {
            return true;
        }
    }
    return false;
}

bool yose_is_legal(const struct yose *game, struct yose_move move) {
    if (game->phase == CARDS_DUE || game->phase == GAME_OVER || move.card > game->deck->kinds) {
        return false;
    }
    switch (move.kind) {
    case HIRE:
        return game->phase == BEFORE_ACTION &&
               game->players[game->mover].coins >=
                   yose_price(game, game->mover, game->row.cards[0]);
    case RAISE:
        return game->phase == BEFORE_ACTION;
    case SHOW:
        return game->phase != AFTER_ACTION &&
               may_perform(game, move.card, &game->deck->cards[move.card].show);
    case USE:
        return may_use(game, move.card);
    default:
        if (game->phase == MAIN_SHOW) {
            return !game->options.shows_compulsory ||
                   !has_legal(game, (struct yose_move){.kind = SHOW});
        }
        return game->phase == AFTER_ACTION;
    }
}

static int list_if_legal(const struct yose *game, struct yose_move move, struct yose_move *place) {
    *place = move;
    return yose_is_legal(game, move);
}

int yose_list_moves(const struct yose *game, struct yose_move *moves) {
    int count = list_if_legal(game, (struct yose_move){.kind = HIRE}, moves);
    count += list_if_legal(game, (struct yose_move){.kind = RAISE}, moves + count);
    count += list_if_legal(game, (struct yose_move){.kind = DONE}, moves + count);
    for (int card = 1; card <= game->deck->kinds; card++) {
        count += list_if_legal(game, (struct yose_move){SHOW, card}, moves + count);
    }
    for (int card = 1; card <= game->deck->kinds; card++) {
        count += list_if_legal(game, (struct yose_move){USE, card}, moves + count);
    }
    return count;
}

static void give_turn(struct yose *game, int player) {
    game->mover = player;
    memset(game->used, 0, sizeof game->used);
}

static void begin_business_turn(struct yose *game) {
    give_turn(game, game->next_turn);
    game->next_turn = opponent(game->mover);
    game->phase = BEFORE_ACTION;
    game->has_acted = false;
}

static void linger_or_end_turn(struct yose *game) {
    game->phase = AFTER_ACTION;
    if (!game->has_acted || !has_legal(game, (struct yose_move){.kind = USE})) {
        begin_business_turn(game);
    }
}

static void refill(struct yose *game) {
    int count = game->stock.count < 3 ? game->stock.count : 3;
    game->row.count = count;
    for (int i = 0; i < count; i++) {
        game->row.cards[game->options.first_drawn_inner ? count - 1 - i : i] =
            take_at(&game->stock, 0);
        game->row_coins[i] = i + 1;
    }
    if (game->options.first_opens) {
        game->next_turn = game->options.first;
    }
    linger_or_end_turn(game);
}

static void after_empty_row(struct yose *game) {
    if (game->stock.count == 0) {
        game->phase = MAIN_SHOW;
        give_turn(game, game->starter);
    } else if (game->order_known) {
        refill(game);
    } else {
        game->phase = CARDS_DUE;
    }
}

void yose_start(struct yose *game, const struct deck *deck, struct yose_options options) {
    *game = (struct yose){.deck = deck, .options = options, .phase = CARDS_DUE, .round = 1};
    game->next_turn = options.first;
    game->players[1].coins = game->players[2].coins = 3;
    for (int card = 1; card <= deck->kinds; card++) {
        for (int copy = 0; copy < deck->cards[card].copies; copy++) {
            put(&game->stock, card);
        }
    }
}

void yose_shuffle(struct yose *game, const int *cards, bool settled) {
    memcpy(game->stock.cards, cards, sizeof *cards * (size_t)game->stock.count);
    game->order_known = settled;
    refill(game);
}

static bool wins_by_lead(struct yose *game) {
    int lead = game->players[1].points - game->players[2].points;
    if (abs(lead) < 3) {
        return false;
    }
    game->phase = GAME_OVER;
    game->winner = lead > 0 ? 1 : 2;
    game->ending = BY_LEAD;
    return true;
}

static void judge(struct yose *game) {
    const struct yose_player *one = &game->players[1];
    const struct yose_player *two = &game->players[2];
    game->phase = GAME_OVER;
    if (one->points != two->points) {
        game->winner = one->points > two->points ? 1 : 2;
        game->ending = BY_POINTS;
    } else if (one->coins != two->coins) {
        game->winner = one->coins < two->coins ? 1 : 2;
        game->ending = BY_FEWER_COINS;
    } else {
        game->ending = BY_LAUGHS;
    }
}

static void see_off(struct yose *game, struct yose_player *owner) {
    for (int card = 1; card <= game->deck->kinds; card++) {
        while (game->deck->cards[card].leaves && take(&owner->troupe, card)) {
            put(&game->discards, card);
            gain(owner, game->deck->cards[card].parting_coins);
        }
    }
}

static void end_main_show(struct yose *game) {
    see_off(game, &game->players[game->starter]);
    see_off(game, &game->players[opponent(game->starter)]);
    if (game->round == 3) {
        judge(game);
    } else if (!wins_by_lead(game)) {
        game->round++;
        game->stock = game->discards;
        game->discards.count = 0;
        game->order_known = !game->options.reshuffle;
        game->has_acted = false;
        after_empty_row(game);
    }
}

static void perform(struct yose *game, const struct act *act, const struct pile *others) {
    struct yose_player *owner = &game->players[game->mover];
    struct yose_player *rival = &game->players[opponent(game->mover)];
    owner->coins -= act->pays;
    for (int i = 0; i < act->gives.count; i++) {
        const struct item *effect = &act->gives.items[i];
        int times = word_is(effect, 2, "per") ? count_matching(game, others, effect->words[3]) : 1;
        if (word_is(effect, 0, "take")) {
            int taken =
                word_number(effect, 1) < rival->coins ? word_number(effect, 1) : rival->coins;
            rival->coins -= taken;
            gain(owner, taken);
        } else if (says_coins(effect, 1)) {
            gain(owner, word_number(effect, 0) * times);
        } else if (!word_is(effect, 0, "swap")) {
            owner->points += word_number(effect, 0) * times;
        } else if (game->row.count >= 2) {
            int outermost = game->row.cards[0];
            game->row.cards[0] = game->row.cards[1];
            game->row.cards[1] = outermost;
        }
    }
}

static int take_outermost(struct yose *game) {
    game->row_coins[0] = game->row_coins[1];
    game->row_coins[1] = game->row_coins[2];
    return take_at(&game->row, 0);
}

static void carry_out(struct yose *game, struct yose_move move) {
    struct yose_player *mover = &game->players[game->mover];
    if (move.kind == HIRE) {
        mover->coins -= yose_price(game, game->mover, game->row.cards[0]);
        game->row_coins[1] += game->row_coins[0];
        put(&mover->troupe, take_outermost(game));
    } else if (move.kind == RAISE) {
        gain(mover, game->row_coins[0] + passives(game, game->mover, "raise", game->row.cards[0]));
        put(&game->discards, take_outermost(game));
    } else if (move.kind == SHOW) {
        take(&mover->troupe, move.card);
        put(&game->discards, move.card);
        perform(game, &game->deck->cards[move.card].show, &mover->troupe);
        mover->points += passives(game, game->mover, "bonus", move.card);
    } else if (move.kind == USE) {
        struct pile others = mover->troupe;
        take(&others, move.card);
        perform(game, &game->deck->cards[move.card].use, &others);
        game->used[move.card] = true;
    }
}

void yose_play(struct yose *game, struct yose_move move) {
    carry_out(game, move);
    if (game->phase == MAIN_SHOW) {
        if (move.kind == DONE && game->mover == game->starter) {
            give_turn(game, opponent(game->starter));
        } else if (move.kind == DONE) {
            end_main_show(game);
        }
        return;
    }
    if (wins_by_lead(game) || (move.kind == USE && game->phase == BEFORE_ACTION)) {
        return;
    }
    if (move.kind == DONE) {
        begin_business_turn(game);
        return;
    }
    game->has_acted = true;
    game->starter = opponent(game->mover);
    if (game->row.count == 0) {
        after_empty_row(game);
    } else {
        linger_or_end_turn(game);
    }
}
