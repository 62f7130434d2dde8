/* The course of a game: its rounds and turns. */
#include "yose_parts.h"

#include <string.h>

static void fire_at(struct yose *game, enum moment moment, int player) {
    fire(game, (struct occasion){.moment = moment, .player = player});
}

/* ---- Business ---- */

static bool wins_by_lead(struct yose *game) {
    if (leader(game)) {
        fire_at(game, WOULD_WIN, leader(game));
    }
    if (leader(game)) {
        game->phase = GAME_OVER;
        game->winner = leader(game);
        game->ending = BY_LEAD;
    }
    return game->phase == GAME_OVER;
}

static void refill(struct yose *game) {
    int count = turn_up(game, 3);
    struct pile *row = &game->piles[ROW];
    for (int i = 0; i < count; i++) {
        int index = game->options.first_drawn_inner ? count - 1 - i : 0;
        move_card(game, (struct spot){game->piles[STOCK].cards[index], STOCK, index}, ROW);
        game->row_coins[row->count - 1] = row->count;
    }
    if (game->options.first_opens) {
        game->next_turn = game->options.first;
    }
    fire_at(game, ON_REFILL, 0);
    if (game->options.first_opens && !game->has_had_turn) {
        game->starter = game->options.first;
    }
}

/* Checks the lead and refills the row. Returns whether Business goes on. */
static bool settle(struct yose *game) {
    while (!wins_by_lead(game) && game->piles[ROW].count == 0 && game->piles[STOCK].count > 0) {
        refill(game);
    }
    return game->phase != GAME_OVER && game->piles[ROW].count > 0;
}

static void forget_turn_tallies(struct yose *game) {
    for (int player = 1; player <= 2; player++) {
        memset(game->players[player].this_turn, 0, sizeof game->players[player].this_turn);
    }
}

/* Returns whether Business goes on. */
static bool play_turn(struct yose *game) {
    game->mover = game->next_turn;
    game->next_turn = opponent(game->mover);
    game->starter = opponent(game->mover);
    game->turn++;
    game->has_had_turn = true;
    game->phase = BEFORE_ACTION;
    forget_turn_tallies(game);
    fire_at(game, TURN_BEGINS, game->mover);
    struct yose_player *mover = &game->players[game->mover];
    while (settle(game)) {
        if (game->phase == AFTER_ACTION && mover->extra_actions > 0) {
            mover->extra_actions--;
            game->phase = BEFORE_ACTION;
        }
        struct yose_moves moves;
        list_moves(game, &moves);
        bool is_only_done = game->phase == AFTER_ACTION && moves.count == 1;
        struct yose_move move =
            is_only_done ? moves.list[0] : ask(game, game->mover, &moves, false);
        if (move.kind == DONE) {
            return true;
        }
        if (make_move(game, move)) {
            game->phase = AFTER_ACTION;
            fire_at(game, ON_ACT, game->mover);
        }
    }
    return false;
}

/* ---- The Main Show ---- */

static void play_part(struct yose *game, int player) {
    game->mover = player;
    for (;;) {
        struct yose_moves moves;
        list_moves(game, &moves);
        struct yose_move move = ask(game, player, &moves, false);
        if (move.kind == DONE) {
            return;
        }
        make_move(game, move);
    }
}

static void see_off(struct yose *game, int owner) {
    struct pile troupe = game->piles[owner];
    for (int card = 1; card <= game->deck->kinds; card++) {
        int copies = game->deck->cards[card].leaves ? copies_in(&troupe, card) : 0;
        for (; copies > 0 && copies_in(&game->piles[owner], card); copies--) {
            if (fire(game, (struct occasion){WOULD_PART, owner, find(game, owner, card), 0}) ||
                !copies_in(&game->piles[owner], card)) {
                continue;
            }
            struct spot gone = move_card(game, find(game, owner, card), DISCARDS);
            gain(&game->players[owner], game->deck->cards[card].parting_coins);
            fire(game, (struct occasion){ON_PARTING, owner, gone, 0});
            fire(game, (struct occasion){ON_DISCARD, owner, gone, 0});
        }
    }
}

static void play_main_show(struct yose *game) {
    game->phase = MAIN_SHOW;
    game->mover = game->starter;
    game->turn++;
    forget_turn_tallies(game);
    for (int player = 1; player <= 2; player++) {
        game->players[player].shows_and_uses = game->players[player].extra_actions = 0;
    }
    fire_at(game, MAIN_SHOW_BEGINS, 0);
    play_part(game, game->starter);
    game->turn++;
    play_part(game, opponent(game->starter));
    fire_at(game, MAIN_SHOW_ENDS, 0);
    see_off(game, game->starter);
    see_off(game, opponent(game->starter));
}

/* ---- The game ---- */

static void begin_round(struct yose *game) {
    game->round++;
    game->turn++;
    game->has_had_turn = false;
    forget_turn_tallies(game);
    game->mover = game->starter;
    game->phase = BEFORE_ACTION;
    game->piles[STOCK] = game->piles[DISCARDS];
    game->piles[DISCARDS].count = 0;
    game->order_known = game->order_open = !game->options.reshuffle;
    for (int player = 1; player <= 2; player++) {
        game->players[player].shows_and_uses = 0;
        memset(game->players[player].resting, 0, sizeof game->players[player].resting);
        memset(game->players[player].this_round, 0, sizeof game->players[player].this_round);
    }
    fire_at(game, ROUND_BEGINS, 0);
}

static void judge(struct yose *game) {
    fire_at(game, GAME_ENDS, 0);
    int points = game->players[1].points - game->players[2].points;
    int coins = game->players[1].coins - game->players[2].coins;
    int edge = points ? points : -coins;
    game->phase = GAME_OVER;
    game->winner = edge > 0 ? 1 : edge < 0 ? 2 : 0;
    game->ending = points ? BY_POINTS : coins ? BY_FEWER_COINS : BY_LAUGHS;
}

void yose_play(struct yose *game, const struct deck *deck, struct yose_options options,
               struct yose_caller caller) {
    *game =
        (struct yose){.deck = deck, .options = options, .caller = caller, .round = 1, .turn = 1};
    game->mover = game->next_turn = options.first;
    game->starter = opponent(options.first);
    game->players[1].coins = game->players[2].coins = 3;
    struct pile *stock = &game->piles[STOCK];
    for (int card = 1; card <= deck->kinds; card++) {
        for (int copy = 0; copy < deck->cards[card].copies; copy++) {
            stock->cards[stock->count++] = card;
        }
    }
    while (game->phase != GAME_OVER) {
        for (bool goes_on = settle(game); goes_on;) {
            goes_on = play_turn(game);
        }
        if (game->phase == GAME_OVER) {
            return;
        }
        play_main_show(game);
        if (game->round == 3) {
            judge(game);
        } else if (!wins_by_lead(game)) {
            begin_round(game);
        }
    }
}
