#include "yose/rules/play.h"

#include <string.h>

/* ---- Cards and coins ---- */

yose_set grk_yose_cards_in_deck(const struct yose_deck *deck, const struct yose_table *table) {
    yose_set cards = 0;
    for (int i = 0; i < table->deck_count; i++) {
        cards = with_one_more(cards, deck->cards[deck_card(table, i)].copies);
    }
    return cards;
}

void grk_yose_lay_deck(const struct yose_deck *deck, struct yose_table *table, int index,
                       yose_set cards) {
    for (int place = table->row_count + index; cards; place++) {
        table->ring[ring_index(table, place)] = deck->card_in[take_first(&cards)];
    }
}

static inline void exchange_in_row(struct yose_table *table, int one, int other) {
    int card = row_card(table, one);
    table->ring[ring_index(table, one)] = (uint8_t)row_card(table, other);
    table->ring[ring_index(table, other)] = (uint8_t)card;
}

/* The next card is then the outermost, with its own coins alone. */
static inline int take_outermost(struct yose_table *table) {
    int card = row_card(table, 0);
    table->row_coins = (uint8_t)coins_on(table, 1);
    table->front++;
    table->row_count--;
    table->row_gone++;
    return card;
}

static inline void discard(struct yose_table *table, int seat, int card, int reason,
                           struct grk_events *events) {
    table->ring[ring_index(table, ring_count(table))] = (uint8_t)card;
    table->discard_count++;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_DISCARDED, .seat = seat + 1, .item = card + 1,
             .reason = reason);
}

/* Nobody ever holds more than ten. */
static inline void change_coins(struct yose_table *table, int seat, int change, int reason,
                                struct grk_events *events) {
    int before = table->coins[seat];
    int after = before + change < YOSE_MAX_COINS ? before + change : YOSE_MAX_COINS;
    table->coins[seat] = (uint8_t)after;
    if (events && after != before) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_COINS, .seat = seat + 1,
                 .amount = after - before, .reason = reason);
    }
}

static inline void score(struct yose_table *table, int card, int points, int reason,
                         struct grk_events *events) {
    int seat = table->standing.to_move;
    table->standing.scores[seat] += points;
    if (events && points != 0) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_POINTS, .seat = seat + 1, .item = card + 1,
                 .amount = points, .reason = reason);
    }
}

/* ---- Shows and abilities ---- */

static void take_coins(struct yose_table *table, int wanted, struct grk_events *events) {
    int seat = table->standing.to_move;
    int taken = wanted < table->coins[!seat] ? wanted : table->coins[!seat];
    change_coins(table, !seat, -taken, GORAKU_REASON_TAKE, events);
    change_coins(table, seat, taken, GORAKU_REASON_TAKE, events);
}

static void swap_outermost(struct yose_table *table, struct grk_events *events) {
    if (table->row_count >= 2) {
        exchange_in_row(table, 0, 1);
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_SWAPPED, .item = row_card(table, 0) + 1,
                 .other_item = row_card(table, 1) + 1);
    }
}

static inline void perform(const struct yose_deck *deck, struct yose_table *table, int card,
                           const struct yose_act *act, yose_set others, int reason,
                           struct grk_events *events) {
    int seat = table->standing.to_move;
    change_coins(table, seat, -act->pays, reason, events);
    for (int i = 0; i < act->gives.count; i++) {
        struct yose_item effect = act->gives.items[i];
        switch ((enum yose_effect)effect.verb) {
        case YOSE_POINTS:
            score(table, card, effect_amount(deck, effect, others), reason, events);
            break;
        case YOSE_COINS:
            change_coins(table, seat, effect_amount(deck, effect, others), reason, events);
            break;
        case YOSE_TAKE:
            take_coins(table, effect.amount, events);
            break;
        case YOSE_SWAP:
            swap_outermost(table, events);
        }
    }
}

static void put_on_show(const struct yose_deck *deck, struct yose_table *table, int card,
                        struct grk_events *events) {
    const struct yose_card *shown = &deck->cards[card];
    int seat = table->standing.to_move;
    yose_set others = other_cards(shown, table->troupes[seat]);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_SHOWED, .seat = seat + 1, .item = card + 1);
    table->troupes[seat] = others;
    discard(table, seat, card, GORAKU_REASON_SHOW, events);
    perform(deck, table, card, &shown->show, others, GORAKU_REASON_SHOW, events);
    for (yose_set givers = others & shown->bonus.givers; givers;) {
        int copy = take_first(&givers);
        score(table, deck->card_in[copy], shown->bonus.amounts[copy], GORAKU_REASON_BONUS, events);
    }
}

static void use_ability(const struct yose_deck *deck, struct yose_table *table, int card,
                        struct grk_events *events) {
    const struct yose_card *used = &deck->cards[card];
    int seat = table->standing.to_move;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_USED, .seat = seat + 1, .item = card + 1);
    table->used |= used->use_once ? with_one_more(0, used->copies) : 0;
    perform(deck, table, card, &used->use, other_cards(used, table->troupes[seat]),
            GORAKU_REASON_ABILITY, events);
}

/* ---- Turns ---- */

static inline void begin_turn(struct yose_table *table, int seat, enum yose_phase phase) {
    table->standing.to_move = (uint8_t)seat;
    table->phase = (uint8_t)phase;
    table->used = 0;
}

static inline void pass_turn(struct yose_table *table) {
    begin_turn(table, table->next, YOSE_ACTION);
    table->next = !table->next;
}

/* After the action the turn stays only while its player has a usable ability. */
static inline void stay_or_pass_turn(const struct yose_deck *deck, struct yose_table *table) {
    if (!ready_uses(deck, table) || !grk_yose_has_usable_ability(deck, table)) {
        pass_turn(table);
    }
}

static inline bool wins_by_lead(struct yose_table *table) {
    int32_t lead = table->standing.scores[0] - table->standing.scores[1];
    if (lead > -YOSE_WINNING_LEAD && lead < YOSE_WINNING_LEAD) {
        return false;
    }
    grk_end_game(&table->standing, lead < 0, GORAKU_REASON_LEAD);
    return true;
}

/* ---- Refill ---- */

void grk_yose_refill(const struct yose_rules *rules, struct yose_table *table,
                     struct grk_events *events) {
    int count = refill_count(table);
    table->standing.status = GORAKU_STATUS_PLAYING;
    table->row_count = (uint8_t)count;
    table->deck_count -= (uint8_t)count;
    table->row_coins = 1;
    table->row_gone = 0;
    if (rules->first_drawn_innermost) {
        exchange_in_row(table, 0, count - 1);
    }
    for (int i = 0; events && i < count; i++) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_REFILLED, .item = row_card(table, i) + 1,
                 .other_item = rules->first_drawn_innermost ? count - i : i + 1,
                 .amount = coins_on(table, i));
    }
    if (rules->first_opens_every_row) {
        table->next = rules->first;
    }
    if (table->phase == YOSE_AFTER_ACTION) {
        stay_or_pass_turn(&rules->deck, table);
    } else {
        pass_turn(table);
    }
}

static inline void refill_or_wait(const struct yose_rules *rules, struct yose_table *table,
                                  struct grk_events *events) {
    if (table->order == YOSE_PUBLIC) {
        grk_yose_refill(rules, table, events);
    } else {
        table->standing.status = GORAKU_STATUS_CHANCE;
    }
}

/* ---- Main Show ---- */

static void begin_main_show(struct yose_table *table, struct grk_events *events) {
    begin_turn(table, table->next, YOSE_MAIN_SHOW);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN, .seat = table->next + 1);
}

static void pay_parting_coins(const struct yose_deck *deck, struct yose_table *table, int seat,
                              struct grk_events *events) {
    for (yose_set leaving = table->troupes[seat] & deck->fans; leaving;) {
        int card = deck->card_in[take_first(&leaving)];
        discard(table, seat, card, GORAKU_REASON_PARTING, events);
        change_coins(table, seat, deck->cards[card].parting_coins, GORAKU_REASON_PARTING, events);
    }
    table->troupes[seat] &= ~deck->fans;
}

static void decide_winner(struct yose_table *table) {
    struct grk_standing *standing = &table->standing;
    if (standing->scores[0] != standing->scores[1]) {
        grk_end_game(standing, standing->scores[1] > standing->scores[0],
                     GORAKU_REASON_MORE_POINTS);
    } else if (table->coins[0] != table->coins[1]) {
        grk_end_game(standing, table->coins[1] < table->coins[0], GORAKU_REASON_FEWER_COINS);
    } else {
        grk_end_game(standing, GRK_NO_WINNER, GORAKU_REASON_LEVEL);
    }
}

static void begin_next_round(const struct yose_rules *rules, struct yose_table *table,
                             struct grk_events *events) {
    table->round++;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_ROUND_BEGAN, .amount = table->round);
    table->deck_count = table->discard_count;
    table->discard_count = 0;
    table->order = rules->reshuffle ? YOSE_UNSHUFFLED : YOSE_PUBLIC;
    if (table->deck_count == 0) {
        begin_main_show(table, events);
        return;
    }
    if (rules->reshuffle) {
        grk_yose_lay_deck(&rules->deck, table, 0, grk_yose_cards_in_deck(&rules->deck, table));
    }
    begin_turn(table, table->next, YOSE_ACTION);
    refill_or_wait(rules, table, events);
}

static void end_part_of_main_show(const struct yose_rules *rules, struct yose_table *table,
                                  struct grk_events *events) {
    int starter = table->next;
    if (table->standing.to_move == starter) {
        begin_turn(table, !starter, YOSE_MAIN_SHOW);
        return;
    }
    pay_parting_coins(&rules->deck, table, starter, events);
    pay_parting_coins(&rules->deck, table, !starter, events);
    if (table->round == YOSE_ROUNDS) {
        decide_winner(table);
    } else if (!wins_by_lead(table)) {
        begin_next_round(rules, table, events);
    }
}

/* ---- Business ---- */

static inline void hire(const struct yose_deck *deck, struct yose_table *table,
                        struct grk_events *events) {
    int seat = table->standing.to_move;
    int lying = table->row_coins;
    int card = take_outermost(table);
    int price = hire_price(deck, table->troupes[seat], card);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_HIRED, .seat = seat + 1, .item = card + 1,
             .amount = price);
    change_coins(table, seat, -price, GORAKU_REASON_HIRE, events);
    table->troupes[seat] = with_one_more(table->troupes[seat], deck->cards[card].copies);
    table->row_coins += (uint8_t)lying;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_ROW_COINS_MOVED, .amount = lying,
             .item = table->row_count > 0 ? row_card(table, 0) + 1 : 0);
}

static inline void raise_money(const struct yose_deck *deck, struct yose_table *table,
                               struct grk_events *events) {
    int seat = table->standing.to_move;
    int coins = raise_yield(deck, table);
    int card = take_outermost(table);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_RAISED, .seat = seat + 1, .item = card + 1);
    change_coins(table, seat, coins, GORAKU_REASON_RAISE, events);
    discard(table, seat, card, GORAKU_REASON_RAISE, events);
}

static inline void end_action(const struct yose_rules *rules, struct yose_table *table,
                              struct grk_events *events) {
    table->phase = YOSE_AFTER_ACTION;
    if (table->row_count > 0) {
        stay_or_pass_turn(&rules->deck, table);
    } else if (table->deck_count > 0) {
        refill_or_wait(rules, table, events);
    } else {
        begin_main_show(table, events);
    }
}

static void show_or_use(const struct yose_rules *rules, struct yose_table *table, int move,
                        struct grk_events *events) {
    bool is_show = move < YOSE_FIRST_USE;
    if (is_show) {
        put_on_show(&rules->deck, table, yose_move_card(move), events);
    } else {
        use_ability(&rules->deck, table, yose_move_card(move), events);
    }
    if (table->phase == YOSE_MAIN_SHOW || wins_by_lead(table)) {
        return;
    }
    if (is_show || table->phase == YOSE_AFTER_ACTION) {
        table->phase = YOSE_AFTER_ACTION;
        stay_or_pass_turn(&rules->deck, table);
    }
}

static void say_done(const struct yose_rules *rules, struct yose_table *table,
                     struct grk_events *events) {
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_DONE, .seat = table->standing.to_move + 1);
    if (table->phase == YOSE_MAIN_SHOW) {
        end_part_of_main_show(rules, table, events);
    } else {
        pass_turn(table);
    }
}

void grk_yose_make_move(const struct yose_rules *rules, struct yose_table *table, int move,
                        struct grk_events *events) {
    if (move == YOSE_HIRE) {
        hire(&rules->deck, table, events);
        end_action(rules, table, events);
    } else if (move == YOSE_RAISE) {
        raise_money(&rules->deck, table, events);
        end_action(rules, table, events);
    } else if (move == YOSE_DONE) {
        say_done(rules, table, events);
    } else {
        show_or_use(rules, table, move, events);
    }
}

void grk_yose_set_up(const struct yose_rules *rules, struct yose_table *table) {
    memset(table, 0, sizeof *table);
    table->standing.status = GORAKU_STATUS_CHANCE;
    table->coins[0] = table->coins[1] = YOSE_STARTING_COINS;
    table->round = 1;
    table->next = rules->first;
    begin_turn(table, rules->first, YOSE_ACTION);
    table->deck_count = (uint8_t)rules->deck.size;
    memcpy(table->ring, rules->deck.card_in, sizeof table->ring);
}
