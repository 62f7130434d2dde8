/* Yose's own calls on states and views. */
#include "core/handles.h"
#include "yose/game.h"
#include "yose/rules/position.h"
#include "yose/text/text.h"

#include <string.h>

static int check_yose(const goraku_view *view) {
    return check_view(view, &grk_yose_game);
}

static int check_yose_seat(const goraku_view *view, int32_t seat) {
    int code = check_yose(view);
    return code == 0 && !is_seat(view->rules, seat) ? GORAKU_ERROR_ARGUMENT : code;
}

static const struct yose_table *table_of(const goraku_view *view) {
    return yose_table_of(&view->history);
}

static bool is_card(const goraku_view *view, int32_t card) {
    return card >= 1 && card <= yose_deck_of(&view->history)->kinds;
}

/* ---- Moves ---- */

int32_t goraku_yose_move(int32_t kind, int32_t card) {
    if (kind >= GORAKU_YOSE_HIRE && kind <= GORAKU_YOSE_DONE && card == 0) {
        return kind;
    }
    bool takes_card = kind == GORAKU_YOSE_SHOW || kind == GORAKU_YOSE_USE;
    return takes_card && card >= 1 && card <= YOSE_MAX_KINDS ? yose_card_move(kind, card - 1)
                                                             : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_yose_move_kind(int32_t move) {
    return move >= 0 && move < YOSE_MOVES ? yose_move_kind(move) : GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_yose_move_card(int32_t move) {
    if (move < 0 || move >= YOSE_MOVES) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return move < YOSE_FIRST_SHOW ? 0 : yose_move_card(move) + 1;
}

/* ---- Choices ---- */

int32_t goraku_yose_move_choice(const goraku_rules *rules, int32_t move) {
    int code = check_rules(rules, &grk_yose_game);
    if (code < 0 || move < 0 || move >= YOSE_MOVES) {
        return code < 0 ? code : GORAKU_ERROR_ARGUMENT;
    }
    const struct yose_deck *deck = &((const struct yose_rules *)rules->own)->deck;
    return is_choice_move(deck, move) ? public_choice(choice_number(deck, move)) : 0;
}

int32_t goraku_yose_prompt(const goraku_view *view, const char *language, char *buffer,
                           size_t capacity) {
    int code = check_yose(view);
    if (code < 0) {
        return code;
    }
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_yose_write_prompt(view->history.rules, table_of(view), language, &writer);
    return grk_writer_finish(&writer);
}

int32_t goraku_yose_choice_place(const goraku_view *view) {
    int code = check_yose(view);
    if (code < 0) {
        return code;
    }
    const struct yose_deck *deck = yose_deck_of(&view->history);
    const struct yose_table *table = table_of(view);
    return is_card_choice_due(deck, table) ? public_place((int)pile_on_offer(deck, table)) : 0;
}

/* ---- Chance ---- */

static int check_chance_due(const goraku_view *view) {
    int code = check_yose(view);
    return code < 0 ? code : grk_check_chance(&table_of(view)->standing);
}

static int32_t settle(goraku_view *view, bool is_order, const int32_t *cards, size_t count) {
    int code = cards ? check_chance_due(view) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    if (count > YOSE_MAX_CARDS) {
        return GORAKU_ERROR_WRONG_CARD_COUNT;
    }
    struct grk_outcome outcome = {{is_order, (uint8_t)count}};
    for (size_t i = 0; i < count; i++) {
        if (!is_card(view, cards[i])) {
            return GORAKU_ERROR_ARGUMENT;
        }
        outcome.bytes[YOSE_OUTCOME_CARDS + i] = (uint8_t)(cards[i] - 1);
    }
    return grk_history_resolve(&view->history, &outcome);
}

int32_t goraku_yose_order(goraku_state *state, const int32_t *cards, size_t count) {
    return settle(state ? &state->open : NULL, true, cards, count);
}

int32_t goraku_yose_draw(goraku_state *state, const int32_t *cards, size_t count) {
    return settle(state ? &state->open : NULL, false, cards, count);
}

int32_t goraku_yose_view_draw(goraku_view *view, const int32_t *cards, size_t count) {
    int code = check_own_view(view);
    return code < 0 ? code : settle(view, false, cards, count);
}

static void add_odds(void *list, const goraku_yose_odds *odds) {
    grk_struct_list_add(list, odds);
}

int32_t goraku_yose_possible_draws(const goraku_view *view, goraku_yose_odds *odds,
                                   size_t capacity) {
    bool is_usable = capacity == 0 || (odds && GRK_HAS(odds, of));
    int code = is_usable ? check_chance_due(view) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    struct grk_struct_list list = grk_struct_list_of(odds, capacity);
    grk_yose_each_refill(yose_deck_of(&view->history), table_of(view), add_odds, &list);
    return grk_struct_list_finish(&list);
}

/* ---- The table ---- */

int32_t goraku_yose_phase(const goraku_view *view) {
    int code = check_yose(view);
    return code < 0 ? code : visible_phase(table_of(view));
}

int32_t goraku_yose_round(const goraku_view *view) {
    int code = check_yose(view);
    return code < 0 ? code : table_of(view)->round;
}

int32_t goraku_yose_coins(const goraku_view *view, int32_t seat) {
    int code = check_yose_seat(view, seat);
    return code < 0 ? code : table_of(view)->coins[seat - 1];
}

int32_t goraku_yose_price(const goraku_view *view, int32_t seat, int32_t card) {
    int code = check_yose_seat(view, seat);
    if (code < 0 || !is_card(view, card)) {
        return code < 0 ? code : GORAKU_ERROR_ARGUMENT;
    }
    return hire_price(yose_deck_of(&view->history), table_of(view), seat - 1, card - 1);
}

int32_t goraku_yose_card_coins(const goraku_view *view, int32_t seat, int32_t card) {
    int code = check_yose_seat(view, seat);
    if (code < 0 || !is_card(view, card)) {
        return code < 0 ? code : GORAKU_ERROR_ARGUMENT;
    }
    return coins_kept(yose_deck_of(&view->history), table_of(view), seat - 1, card - 1);
}

static int32_t give_pile(const goraku_view *view, enum yose_pile pile, int32_t *cards,
                         size_t capacity) {
    int code = check_yose(view);
    if (code < 0) {
        return code;
    }
    uint8_t own[YOSE_MAX_CARDS];
    int32_t from_one[YOSE_MAX_CARDS];
    int count = grk_yose_pile(&view->history, pile, own);
    for (int i = 0; i < count; i++) {
        from_one[i] = own[i] + 1;
    }
    return grk_give_list(from_one, count, cards, capacity);
}

int32_t goraku_yose_row(const goraku_view *view, int32_t *cards, size_t capacity) {
    return give_pile(view, YOSE_THE_ROW, cards, capacity);
}

int32_t goraku_yose_row_coins(const goraku_view *view, int32_t index) {
    int code = check_yose(view);
    if (code < 0 || index < 0 || index >= table_of(view)->row_count) {
        return code < 0 ? code : GORAKU_ERROR_ARGUMENT;
    }
    return coins_on(table_of(view), index);
}

int32_t goraku_yose_troupe(const goraku_view *view, int32_t seat, int32_t *cards, size_t capacity) {
    int code = check_yose_seat(view, seat);
    return code < 0 ? code : give_pile(view, (enum yose_pile)(seat - 1), cards, capacity);
}

int32_t goraku_yose_discards(const goraku_view *view, int32_t *cards, size_t capacity) {
    return give_pile(view, YOSE_THE_DISCARDS, cards, capacity);
}

int32_t goraku_yose_deck(const goraku_view *view, int32_t *cards, size_t capacity) {
    return give_pile(view, YOSE_THE_DECK, cards, capacity);
}

int32_t goraku_yose_deck_order_known(const goraku_view *view) {
    int code = check_yose(view);
    return code < 0 ? code : is_order_known(table_of(view));
}
