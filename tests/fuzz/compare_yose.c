#include "compare.h"
#include "model/yose.h"

#include <stdlib.h>

static struct yose_options options_of(const goraku_view *view) {
    return (struct yose_options){
        .first = option_is(view, "first", "2") ? 2 : 1,
        .first_opens = option_is(view, "opener", "first"),
        .reshuffle = option_is(view, "reshuffle", "yes"),
        .shows_compulsory = option_is(view, "main-shows", "compulsory"),
        .first_drawn_inner = option_is(view, "row-order", "first-inner"),
    };
}

static int32_t number_of(struct yose_move move) {
    static const int32_t kinds[] = {[HIRE] = GORAKU_YOSE_HIRE,
                                    [RAISE] = GORAKU_YOSE_RAISE,
                                    [DONE] = GORAKU_YOSE_DONE,
                                    [SHOW] = GORAKU_YOSE_SHOW,
                                    [USE] = GORAKU_YOSE_USE};
    return goraku_yose_move(kinds[move.kind], move.card);
}

static void compare_pile(const char *name, const int32_t *cards, int32_t count,
                         const struct pile *pile) {
    if (count != pile->count) {
        FAIL("the %s has %d cards, not %d", name, count, pile->count);
    }
    for (int i = 0; i < count; i++) {
        if (cards[i] != pile->cards[i]) {
            FAIL("place %d of the %s has card %d, not %d", i, name, cards[i], pile->cards[i]);
        }
    }
}

static int by_number(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* What nearly every move changes. */
static void compare_row_and_purses(const goraku_view *view, const struct yose *model) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    compare_pile("row", cards, goraku_yose_row(view, cards, LENGTH(cards)), &model->row);
    for (int i = 0; i < model->row.count; i++) {
        REQUIRE_EQUAL(goraku_yose_row_coins(view, i), model->row_coins[i]);
    }
    for (int seat = 1; seat <= 2; seat++) {
        REQUIRE_EQUAL(goraku_yose_coins(view, seat), model->players[seat].coins);
        REQUIRE_EQUAL(goraku_view_score(view, seat), model->players[seat].points);
    }
}

static void compare_piles(const goraku_view *view, const struct yose *model) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    compare_pile("discard pile", cards, goraku_yose_discards(view, cards, LENGTH(cards)),
                 &model->discards);

    bool turned_over = model->round > 1 && !model->options.reshuffle;
    bool known = goraku_view_viewer(view) == GORAKU_ALL_SEEING ? model->order_known : turned_over;
    struct pile stock = model->stock;
    if (!known) {
        qsort(stock.cards, (size_t)stock.count, sizeof stock.cards[0], by_number);
    }
    compare_pile("deck", cards, goraku_yose_deck(view, cards, LENGTH(cards)), &stock);
    REQUIRE(stock.count == 0 || goraku_yose_deck_order_known(view) == known);

    for (int seat = 1; seat <= 2; seat++) {
        const struct yose_player *player = &model->players[seat];
        compare_pile("troupe", cards, goraku_yose_troupe(view, seat, cards, LENGTH(cards)),
                     &player->troupe);
        for (int i = 0; i < model->row.count; i++) {
            int card = model->row.cards[i];
            REQUIRE_EQUAL(goraku_yose_price(view, seat, card), yose_price(model, seat, card));
        }
    }
}

static void compare_standing(const goraku_view *view, const struct yose *model) {
    static const int32_t phases[GAME_OVER + 1] = {[BEFORE_ACTION] = GORAKU_YOSE_PHASE_ACTION,
                                                  [AFTER_ACTION] = GORAKU_YOSE_PHASE_AFTER_ACTION,
                                                  [MAIN_SHOW] = GORAKU_YOSE_PHASE_MAIN_SHOW};
    static const int32_t statuses[] = {
        [CARDS_DUE] = GORAKU_STATUS_CHANCE, [GAME_OVER] = GORAKU_STATUS_OVER};
    static const int32_t reasons[] = {[BY_LEAD] = GORAKU_REASON_LEAD,
                                      [BY_POINTS] = GORAKU_REASON_MORE_POINTS,
                                      [BY_FEWER_COINS] = GORAKU_REASON_FEWER_COINS,
                                      [BY_LAUGHS] = GORAKU_REASON_LEVEL};
    REQUIRE_EQUAL(goraku_view_status(view), statuses[model->phase]);
    REQUIRE_EQUAL(goraku_yose_phase(view), phases[model->phase]);
    REQUIRE_EQUAL(goraku_view_to_move(view), phases[model->phase] ? model->mover : 0);
    REQUIRE_EQUAL(goraku_yose_round(view), model->round);
    if (model->phase == GAME_OVER) {
        REQUIRE_EQUAL(goraku_view_winner(view), model->winner);
        REQUIRE_EQUAL(goraku_view_end_reason(view), reasons[model->ending]);
    }
}

static void settle_cards(struct choices *choices, goraku_state *state, struct yose *model) {
    struct pile stock = model->stock;
    size_t left = (size_t)stock.count;
    shuffle(choices, stock.cards, stock.count);
    bool settled = one_in(choices, 3);
    REQUIRE_OK(settled ? goraku_yose_order(state, stock.cards, left)
                       : goraku_yose_draw(state, stock.cards, left < 3 ? left : 3));
    yose_shuffle(model, stock.cards, settled);
}

static void compare_view(const goraku_view *view, const struct yose *model,
                         const struct move_list *legal, enum depth depth) {
    compare_standing(view, model);
    compare_row_and_purses(view, model);
    compare_list(view, legal);
    if (depth == EVERYTHING) {
        compare_piles(view, model);
        compare_mask(view, legal);
    }
}

static void compare_position(struct choices *choices, goraku_state *state, const struct yose *model,
                             const struct move_list *legal, enum depth depth) {
    compare_view(goraku_state_open_view(state), model, legal, depth);
    if (depth == MOVES_AND_SCORES) {
        for (int i = 0; i < REFUSALS_TRIED; i++) {
            compare_refusal(state, legal, any_move(choices));
        }
        return;
    }
    compare_refusals(state, legal);
    if (one_in(choices, 16)) {
        goraku_view *view = seen_by(state, model->mover);
        compare_view(view, model, legal, depth);
        goraku_view_free(view);
    }
}

static int compare_game(struct choices *choices, goraku_state *state, struct yose model,
                        enum depth depth) {
    for (int positions = 1;; positions++) {
        struct yose_move moves[GORAKU_MAX_MOVES];
        struct move_list legal;
        legal.count = yose_list_moves(&model, moves);
        for (int i = 0; i < legal.count; i++) {
            legal.moves[i] = number_of(moves[i]);
        }
        compare_position(choices, state, &model, &legal, depth);
        if (model.phase == GAME_OVER) {
            compare_piles(goraku_state_open_view(state), &model);
            return positions;
        }
        if (model.phase == CARDS_DUE) {
            settle_cards(choices, state, &model);
            continue;
        }
        int index = choose(choices, legal.count);
        REQUIRE_OK(goraku_state_apply(state, model.mover, legal.moves[index]));
        yose_play(&model, moves[index]);
    }
}

int compare_yose(struct choices *choices, goraku_state *state, enum depth depth) {
    const goraku_view *open = goraku_state_open_view(state);
    struct deck *deck = deck_read(goraku_yose_deck_file(goraku_view_rules(open)));
    if (!deck->is_plain) {
        /* The model reads only format 1, typed plainly. */
        deck_free(deck);
        while (!is_over(state)) {
            choose_step(choices, state);
        }
        return 0;
    }
    REQUIRE_EQUAL(goraku_yose_kinds(goraku_view_rules(open)), deck->kinds);
    struct yose start;
    yose_start(&start, deck, options_of(open));
    int positions = compare_game(choices, state, start, depth);
    while (depth == MOVES_AND_SCORES && positions < LEAST_POSITIONS) {
        REQUIRE_OK(goraku_state_restart(state));
        positions += compare_game(choices, state, start, depth);
    }
    deck_free(deck);
    return positions;
}
