#include "yose/rules/rounds.h"

yose_set grk_yose_cards_in_deck(const struct yose_deck *deck, const struct yose_table *table) {
    return grk_yose_cards_in(deck, table, YOSE_THE_DECK);
}

void grk_yose_lay_deck(const struct yose_deck *deck, struct yose_table *table, int index,
                       yose_set cards) {
    for (int place = table->row_count + index; cards; place++) {
        table->ring[ring_index(table, place)] = deck->card_in[take_first(&cards)];
    }
}

/* ---- Refill ---- */

enum yose_stage grk_yose_refill(const struct yose_rules *rules, struct yose_table *table,
                                struct grk_events *events) {
    int count = refill_count(table);
    table->row_count = (uint8_t)count;
    table->deck_count -= (uint8_t)count;
    for (int i = 0; i < YOSE_ROW; i++) {
        table->row_coins[i] = (uint8_t)(i < count ? i + 1 : 0);
    }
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
    if (sets_off(&rules->deck, table, YOSE_ON_REFILL, 0, YOSE_NO_CARD)) {
        return STAGE_CHECK_LEAD;
    }
    return resume_business(&rules->deck, table);
}

enum yose_stage grk_yose_begin_main_show(const struct yose_deck *deck, struct yose_table *table,
                                         struct grk_events *events) {
    struct yose_memory *memory = &table->memory;
    if (table->phase != YOSE_BETWEEN_TURNS) {
        table->next = !table->standing.to_move;
    }
    begin_turn(deck, table, table->next, YOSE_MAIN_SHOW);
    forget_deeds(memory, YOSE_THIS_TURN);
    memset(memory->acts_made, 0, sizeof memory->acts_made);
    memset(memory->actions_owed, 0, sizeof memory->actions_owed);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_MAIN_SHOW_BEGAN, .seat = table->next + 1);
    return sets_off(deck, table, YOSE_ON_MAIN_SHOW, 0, YOSE_NO_CARD) ? STAGE_WIND_UP
                                                                     : STAGE_FINISHED;
}

/* ---- The lead ---- */

static inline bool has_winning_lead(const struct yose_table *table) {
    int lead = points_ahead(table, 0);
    return lead <= -YOSE_WINNING_LEAD || lead >= YOSE_WINNING_LEAD;
}

static inline bool is_win_contested(const struct yose_deck *deck, struct yose_table *table) {
    return has_winning_lead(table) &&
           sets_off(deck, table, YOSE_BEFORE_WIN, points_ahead(table, 0) < 0, YOSE_NO_CARD);
}

static inline bool wins_by_lead(struct yose_table *table) {
    if (!has_winning_lead(table)) {
        return false;
    }
    grk_end_game(&table->standing, points_ahead(table, 0) < 0, GORAKU_REASON_LEAD);
    return true;
}

enum yose_stage grk_yose_check_lead_again(const struct yose_rules *rules, struct yose_table *table,
                                          struct grk_events *events) {
    return wins_by_lead(table) ? STAGE_FINISHED : check_row(rules, table, events);
}

enum yose_stage grk_yose_check_lead(const struct yose_rules *rules, struct yose_table *table,
                                    struct grk_events *events) {
    if (table->phase == YOSE_MAIN_SHOW) {
        return STAGE_FINISHED;
    }
    return is_win_contested(&rules->deck, table) ? STAGE_CHECK_LEAD_AGAIN
                                                 : grk_yose_check_lead_again(rules, table, events);
}

/* ---- The end of a round ---- */

enum yose_stage grk_yose_decide_winner(struct yose_table *table) {
    struct grk_standing *standing = &table->standing;
    if (standing->scores[0] != standing->scores[1]) {
        grk_end_game(standing, standing->scores[1] > standing->scores[0],
                     GORAKU_REASON_MORE_POINTS);
    } else if (table->coins[0] != table->coins[1]) {
        grk_end_game(standing, table->coins[1] < table->coins[0], GORAKU_REASON_FEWER_COINS);
    } else {
        grk_end_game(standing, GRK_NO_WINNER, GORAKU_REASON_LEVEL);
    }
    return STAGE_FINISHED;
}

static void forget_round(const struct yose_deck *deck, struct yose_memory *memory) {
    memory->resting[0] = memory->resting[1] = 0;
    renew_limits(memory, deck->round_limits);
    forget_deeds(memory, YOSE_THIS_ROUND);
    memset(memory->acts_made, 0, sizeof memory->acts_made);
}

enum yose_stage grk_yose_end_round(const struct yose_rules *rules, struct yose_table *table,
                                   struct grk_events *events) {
    const struct yose_deck *deck = &rules->deck;
    if (wins_by_lead(table)) {
        return STAGE_FINISHED;
    }
    table->round++;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_ROUND_BEGAN, .amount = table->round);
    table->deck_count = table->discard_count;
    table->discard_count = 0;
    table->order = rules->reshuffle ? YOSE_UNSHUFFLED : YOSE_PUBLIC;
    if (rules->reshuffle) {
        grk_yose_lay_deck(deck, table, 0, grk_yose_cards_in_deck(deck, table));
    }
    forget_round(deck, &table->memory);
    begin_turn(deck, table, table->next, YOSE_BETWEEN_TURNS);
    return sets_off(deck, table, YOSE_ON_ROUND, 0, YOSE_NO_CARD) ? STAGE_CHECK_LEAD
                                                                 : check_row(rules, table, events);
}

static enum yose_stage end_parting(const struct yose_deck *deck, struct yose_table *table) {
    if (table->round == YOSE_ROUNDS) {
        return sets_off(deck, table, YOSE_ON_GAME_END, 0, YOSE_NO_CARD)
                   ? STAGE_END_GAME
                   : grk_yose_decide_winner(table);
    }
    is_win_contested(deck, table);
    return STAGE_END_ROUND;
}

bool grk_yose_pay_parting_coins(const struct yose_deck *deck, struct yose_table *table,
                                struct grk_events *events) {
    int seat = table->work.leaver;
    int card = table->work.subject;
    if (take_cancellation(table) || !(table->troupes[seat] & deck->cards[card].copies)) {
        return false;
    }
    discard_from_troupe(deck, table, seat, card, GORAKU_REASON_PARTING, events);
    change_coins(table, seat, deck->cards[card].parting_coins, GORAKU_REASON_PARTING, events);
    return sets_off(deck, table, YOSE_ON_PARTING, seat, spot_of(card, YOSE_THE_DISCARDS));
}

static void line_up_to_part(const struct yose_deck *deck, struct yose_table *table, int seat) {
    table->work.leaver = (uint8_t)seat;
    table->work.leaving = table->troupes[seat] & deck->fans;
}

enum yose_stage grk_yose_part_with_fans(const struct yose_deck *deck, struct yose_table *table,
                                        struct grk_events *events) {
    struct yose_work *work = &table->work;
    int starter = table->next;
    while (work->leaving || work->leaver == starter) {
        if (!work->leaving) {
            line_up_to_part(deck, table, !starter);
            continue;
        }
        work->subject = deck->card_in[take_first(&work->leaving)];
        bool is_owned = table->troupes[work->leaver] & deck->cards[work->subject].copies;
        if (is_owned && sets_off(deck, table, YOSE_BEFORE_PARTING, work->leaver,
                                 spot_of(work->subject, work->leaver))) {
            return STAGE_PART;
        }
        if (grk_yose_pay_parting_coins(deck, table, events)) {
            return STAGE_NEXT_TO_PART;
        }
    }
    return end_parting(deck, table);
}

enum yose_stage grk_yose_say_done(const struct yose_deck *deck, struct yose_table *table,
                                  struct grk_events *events) {
    int seat = table->standing.to_move;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_DONE, .seat = seat + 1);
    if (table->phase != YOSE_MAIN_SHOW) {
        return pass_turn(deck, table);
    }
    if (seat == table->next) {
        begin_turn(deck, table, !seat, YOSE_MAIN_SHOW);
        return STAGE_FINISHED;
    }
    sets_off(deck, table, YOSE_ON_MAIN_SHOW_END, 0, YOSE_NO_CARD);
    return STAGE_BEGIN_PARTING;
}

enum yose_stage grk_yose_begin_parting(const struct yose_deck *deck, struct yose_table *table,
                                       struct grk_events *events) {
    line_up_to_part(deck, table, table->next);
    return grk_yose_part_with_fans(deck, table, events);
}
