/* Which moves are legal, and what each does. */
#include "yose_parts.h"

enum { MOST_SHOWS_AND_USES = 30 };

static struct deed deed_of(const struct yose *game, int card, bool is_show) {
    return (struct deed){
        .owner = game->mover, .self = find(game, game->mover, card), .is_show = is_show};
}

static bool owns(const struct yose *game, int card) {
    return copies_in(&game->piles[game->mover], card) > 0;
}

static bool may_show(const struct yose *game, int card, int copies) {
    const struct yose_player *mover = &game->players[game->mover];
    if (game->phase == AFTER_ACTION || mover->resting[card] == copies ||
        mover->cancelled_in[card] == game->turn) {
        return false;
    }
    struct deed deed = deed_of(game, card, true);
    return is_allowed(game, &deed, ITS_SHOW);
}

static bool may_use(const struct yose *game, int card) {
    const struct phrase *gives = game->deck->cards[card].rules[ITS_ABILITY].gives;
    for (const struct phrase *effect = gives; effect; effect = effect->next) {
        if (is_plain_swap(effect) && game->piles[ROW].count < 2) {
            return false;
        }
    }
    struct deed deed = deed_of(game, card, false);
    return is_allowed(game, &deed, ITS_ABILITY);
}

void list_moves(const struct yose *game, struct yose_moves *moves) {
    const struct yose_player *mover = &game->players[game->mover];
    bool is_spent = mover->shows_and_uses >= MOST_SHOWS_AND_USES && !game->deck->fits_format_1;
    bool has_show = false;
    moves->count = 0;
    for (int card = 1; card <= game->deck->kinds && !is_spent; card++) {
        int copies = copies_in(&game->piles[game->mover], card);
        if (copies > 0 && may_show(game, card, copies)) {
            offer(moves, SHOW, card);
            has_show = true;
        }
        if (copies > 0 && may_use(game, card)) {
            offer(moves, USE, card);
        }
    }
    if (game->phase == BEFORE_ACTION) {
        offer(moves, RAISE, 0);
        if (mover->coins >= yose_price(game, game->mover, game->piles[ROW].cards[0])) {
            offer(moves, HIRE, 0);
        }
    } else if (!(has_show && game->options.shows_compulsory)) {
        offer(moves, DONE, 0);
    }
}

static void hire_or_raise(struct yose *game, bool hires) {
    struct yose_player *mover = &game->players[game->mover];
    struct spot card = {game->piles[ROW].cards[0], ROW, 0};
    int lying = game->row_coins[0];
    game->players[1].shows_and_uses = game->players[2].shows_and_uses = 0;
    if (hires) {
        card = hire(game, game->mover, card, yose_price(game, game->mover, card.card));
    } else {
        gain(mover, excess(lying + passives(game, RAISE_MORE, game->mover, card),
                           passives(game, RAISE_LESS, game->mover, card)));
        tally(mover, RAISES);
        game->row_coins[0] = 0;
        card = move_card(game, card, DISCARDS);
    }
    note(game, (struct occasion){hires ? ON_HIRE : ON_RAISE, game->mover, card, lying});
}

static void add_bonuses(struct yose *game, struct spot shown) {
    for (int turn = 0; turn < 2; turn++) {
        int owner = turn == 0 ? game->mover : opponent(game->mover);
        for (int card = 1; card <= game->deck->kinds; card++) {
            int copies =
                game->deck->cards[card].passives ? copies_in(&game->piles[owner], card) : 0;
            for (copies -= shown.place == owner && shown.card == card; copies > 0; copies--) {
                score(&game->players[game->mover], bonus_of(game, find(game, owner, card), shown));
            }
        }
    }
}

static void show_or_use(struct yose *game, struct deed *deed) {
    struct yose_player *mover = &game->players[game->mover];
    game->players[1].scored = game->players[2].scored = 0;
    carry_out(game, deed, deed->is_show ? ITS_SHOW : ITS_ABILITY);
    if (deed->is_show) {
        add_bonuses(game, deed->self);
        tally(mover, SHOWS);
    }
    note(game, (struct occasion){deed->is_show ? ON_SHOW : ON_USE, game->mover, deed->self,
                                 deed->is_show ? mover->scored : 0});
    for (int player = 1; player <= 2; player++) {
        if (game->players[player].scored > 0) {
            note(game, (struct occasion){.moment = ON_SCORE, .player = player});
        }
    }
}

/* Returns false if it was cancelled. */
static bool put_on_show(struct yose *game, int card) {
    struct deed deed = deed_of(game, card, true);
    if (fire(game, (struct occasion){WOULD_SHOW, game->mover, deed.self, 0})) {
        game->players[game->mover].cancelled_in[card] = game->turn;
        return false;
    }
    bool stays = game->deck->cards[card].rules[ITS_SHOW].stays || !owns(game, card) ||
                 fire(game, (struct occasion){WOULD_DISCARD, game->mover, deed.self, 0});
    if (!stays && owns(game, card)) {
        deed.self = move_card(game, find(game, game->mover, card), DISCARDS);
        note(game, (struct occasion){ON_DISCARD, game->mover, deed.self, 0});
    }
    show_or_use(game, &deed);
    return true;
}

bool make_move(struct yose *game, struct yose_move move) {
    bool is_action = true;
    game->players[game->mover].shows_and_uses++;
    if (move.kind == SHOW) {
        is_action = put_on_show(game, move.number);
    } else if (move.kind == USE) {
        struct deed deed = deed_of(game, move.number, false);
        show_or_use(game, &deed);
        is_action = game->deck->cards[move.number].rules[ITS_ABILITY].when == AS_THE_ACTION;
    } else {
        hire_or_raise(game, move.kind == HIRE);
    }
    fire_waiting(game);
    return is_action;
}
