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

/* One game of the library, which follows the model's. */
struct comparison {
    struct choices *choices;
    goraku_state *state;
    enum depth depth;
    int positions;
    int32_t answers[GORAKU_YOSE_DECLINED + 1]; /* the move that gives each, or 0 */
};

static int32_t number_of(const struct comparison *comparison, struct yose_move move) {
    static const int32_t kinds[] = {[HIRE] = GORAKU_YOSE_HIRE,
                                    [RAISE] = GORAKU_YOSE_RAISE,
                                    [DONE] = GORAKU_YOSE_DONE,
                                    [SHOW] = GORAKU_YOSE_SHOW,
                                    [USE] = GORAKU_YOSE_USE};
    if (move.kind < ANSWER) {
        return goraku_yose_move(kinds[move.kind], move.number);
    }
    int32_t number = comparison->answers[move.kind == DECLINE ? GORAKU_YOSE_DECLINED : move.number];
    if (number == 0) {
        FAIL("no move gives the answer %d", move.number);
    }
    return number;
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
    compare_pile("row", cards, goraku_yose_row(view, cards, LENGTH(cards)), &model->piles[ROW]);
    for (int i = 0; i < model->piles[ROW].count; i++) {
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
                 &model->piles[DISCARDS]);

    bool known =
        goraku_view_viewer(view) == GORAKU_ALL_SEEING ? model->order_known : model->order_open;
    struct pile stock = model->piles[STOCK];
    if (!known) {
        qsort(stock.cards, (size_t)stock.count, sizeof stock.cards[0], by_number);
    }
    compare_pile("deck", cards, goraku_yose_deck(view, cards, LENGTH(cards)), &stock);
    REQUIRE(stock.count == 0 || goraku_yose_deck_order_known(view) == known);

    for (int seat = 1; seat <= 2; seat++) {
        compare_pile("troupe", cards, goraku_yose_troupe(view, seat, cards, LENGTH(cards)),
                     &model->piles[seat]);
        for (int i = 0; i < model->piles[seat].count; i++) {
            int card = model->piles[seat].cards[i];
            REQUIRE_EQUAL(goraku_yose_card_coins(view, seat, card),
                          model->players[seat].coins_on[card]);
        }
        for (int i = 0; i < model->piles[ROW].count; i++) {
            int card = model->piles[ROW].cards[i];
            REQUIRE_EQUAL(goraku_yose_price(view, seat, card), yose_price(model, seat, card));
        }
    }
}

/* With no legal move, the game is over or waits for chance. */
static void compare_standing(const goraku_view *view, const struct yose *model, bool has_moves) {
    static const int32_t phases[] = {[BEFORE_ACTION] = GORAKU_YOSE_PHASE_ACTION,
                                     [AFTER_ACTION] = GORAKU_YOSE_PHASE_AFTER_ACTION,
                                     [MAIN_SHOW] = GORAKU_YOSE_PHASE_MAIN_SHOW};
    static const int32_t reasons[] = {[BY_LEAD] = GORAKU_REASON_LEAD,
                                      [BY_POINTS] = GORAKU_REASON_MORE_POINTS,
                                      [BY_FEWER_COINS] = GORAKU_REASON_FEWER_COINS,
                                      [BY_LAUGHS] = GORAKU_REASON_LEVEL};
    bool has_ended = model->phase == GAME_OVER;
    REQUIRE_EQUAL(goraku_view_status(view), has_moves   ? GORAKU_STATUS_PLAYING
                                            : has_ended ? GORAKU_STATUS_OVER
                                                        : GORAKU_STATUS_CHANCE);
    REQUIRE_EQUAL(goraku_yose_phase(view), !has_moves           ? GORAKU_YOSE_PHASE_IDLE
                                           : model->is_choosing ? GORAKU_YOSE_PHASE_CHOICE
                                                                : phases[model->phase]);
    REQUIRE_EQUAL(goraku_view_to_move(view), has_moves ? model->asked : 0);
    REQUIRE_EQUAL(goraku_yose_round(view), model->round);
    if (has_ended) {
        REQUIRE_EQUAL(goraku_view_winner(view), model->winner);
        REQUIRE_EQUAL(goraku_view_end_reason(view), reasons[model->ending]);
    }
}

static void compare_view(const goraku_view *view, const struct yose *model,
                         const struct move_list *legal, enum depth depth) {
    compare_standing(view, model, legal->count > 0);
    compare_row_and_purses(view, model);
    if (depth == EVERYTHING || model->phase == GAME_OVER) {
        compare_piles(view, model);
    }
    compare_list(view, legal);
    if (depth == EVERYTHING) {
        compare_mask(view, legal);
    }
}

static void compare_position(struct comparison *comparison, const struct yose *model,
                             const struct move_list *legal) {
    goraku_state *state = comparison->state;
    comparison->positions++;
    compare_view(goraku_state_open_view(state), model, legal, comparison->depth);
    if (comparison->depth == MOVES_AND_SCORES) {
        for (int i = 0; i < REFUSALS_TRIED; i++) {
            compare_refusal(state, legal, any_move(comparison->choices));
        }
        return;
    }
    compare_refusals(state, legal);
    if (one_in(comparison->choices, 16)) {
        goraku_view *view = seen_by(state, model->asked);
        compare_view(view, model, legal, comparison->depth);
        goraku_view_free(view);
    }
}

static int pick_move(void *context, const struct yose *model, const struct yose_moves *moves) {
    struct comparison *comparison = context;
    struct move_list legal = {.count = moves->count};
    for (int i = 0; i < moves->count; i++) {
        int32_t number = number_of(comparison, moves->list[i]);
        int at = i;
        for (; at > 0 && legal.moves[at - 1] > number; at--) {
            legal.moves[at] = legal.moves[at - 1];
        }
        legal.moves[at] = number;
    }
    compare_position(comparison, model, &legal);
    int index = choose(comparison->choices, moves->count);
    REQUIRE_OK(goraku_state_apply(comparison->state, model->asked,
                                  number_of(comparison, moves->list[index])));
    return index;
}

static bool shuffle_stock(void *context, const struct yose *model, struct pile *stock, int due) {
    struct comparison *comparison = context;
    compare_position(comparison, model, &(struct move_list){0});
    shuffle(comparison->choices, stock->cards, stock->count);
    bool settled = one_in(comparison->choices, 3);
    REQUIRE_OK(settled ? goraku_yose_order(comparison->state, stock->cards, (size_t)stock->count)
                       : goraku_yose_draw(comparison->state, stock->cards, (size_t)due));
    return settled;
}

static void compare_game(struct comparison *comparison, const struct deck *deck,
                         struct yose_options options) {
    struct yose model;
    yose_play(&model, deck, options, (struct yose_caller){pick_move, shuffle_stock, comparison});
    compare_position(comparison, &model, &(struct move_list){0});
}

int compare_yose(struct choices *choices, goraku_state *state, enum depth depth) {
    const goraku_view *open = goraku_state_open_view(state);
    const goraku_rules *rules = goraku_view_rules(open);
    struct deck *deck = deck_read(goraku_yose_deck_file(rules));
    if (!deck->is_understood) {
        FAIL("the model reads only decks typed plainly: see docs/fuzzing.md");
    }
    REQUIRE_EQUAL(goraku_yose_kinds(rules), deck->kinds);
    struct comparison comparison = {.choices = choices, .state = state, .depth = depth};
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        int32_t answer = goraku_yose_move_choice(rules, move);
        comparison.answers[answer > 0 ? answer : 0] = move;
    }
    struct yose_options options = options_of(open);
    compare_game(&comparison, deck, options);
    while (depth == MOVES_AND_SCORES && comparison.positions < LEAST_POSITIONS_OF_A_DECK) {
        REQUIRE_OK(goraku_state_restart(state));
        compare_game(&comparison, deck, options);
    }
    deck_free(deck);
    return comparison.positions;
}
