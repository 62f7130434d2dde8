/* The moves, and the loop that lets cards act between the stages of one. */
#include "yose/rules/play.h"

#include "yose/rules/effects.h"

#include <string.h>

/* ---- Actions ---- */

static enum yose_stage end_action(const struct yose_rules *rules, struct yose_table *table,
                                  struct grk_events *events) {
    if (table->phase == YOSE_MAIN_SHOW) {
        return STAGE_FINISHED;
    }
    table->phase = YOSE_AFTER_ACTION;
    return sets_off(&rules->deck, table, YOSE_ON_ACTION, table->standing.to_move, YOSE_NO_CARD)
               ? STAGE_CHECK_LEAD
               : grk_yose_check_lead(rules, table, events);
}

/* With a plain deck, neither a hire nor a raise can change the lead. */
static inline enum yose_stage end_hire_or_raise(const struct yose_rules *rules,
                                                struct yose_table *table, enum yose_deed deed,
                                                struct yose_spot card, int lying,
                                                struct grk_events *events) {
    const struct yose_deck *deck = &rules->deck;
    if (GRK_UNLIKELY(!deck->fits_format_1)) {
        int seat = table->standing.to_move;
        memset(table->memory.acts_made, 0, sizeof table->memory.acts_made);
        count_deed(deck, table, seat, deed);
        if (sets_off(deck, table, deed == YOSE_DEED_HIRE ? YOSE_ON_HIRE : YOSE_ON_RAISE, seat,
                     card)) {
            table->work.happening.number = (uint8_t)lying;
        }
        return STAGE_END_ACTION;
    }
    table->phase = YOSE_AFTER_ACTION;
    return check_row(rules, table, events);
}

static inline enum yose_stage hire(const struct yose_rules *rules, struct yose_table *table,
                                   struct grk_events *events) {
    int seat = table->standing.to_move;
    int lying = table->row_coins[0];
    int price = hire_price(&rules->deck, table, seat, row_card(table, 0));
    int card = take_from_row(table, 0);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_HIRED, .seat = seat + 1, .item = card + 1,
             .amount = price);
    change_coins(table, seat, -price, GORAKU_REASON_HIRE, events);
    join_troupe(&rules->deck, table, seat, card);
    pass_coins_on(table, 0, lying, events);
    return end_hire_or_raise(rules, table, YOSE_DEED_HIRE, spot_of(card, seat), lying, events);
}

static inline enum yose_stage raise_money(const struct yose_rules *rules, struct yose_table *table,
                                          struct grk_events *events) {
    int seat = table->standing.to_move;
    int lying = table->row_coins[0];
    int coins = raise_yield(&rules->deck, table);
    int card = take_from_row(table, 0);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_RAISED, .seat = seat + 1, .item = card + 1);
    change_coins(table, seat, coins, GORAKU_REASON_RAISE, events);
    discard_card(table, seat, card, GORAKU_REASON_RAISE, events);
    return end_hire_or_raise(rules, table, YOSE_DEED_RAISE, spot_of(card, YOSE_THE_DISCARDS), lying,
                             events);
}

/* ---- Shows and abilities ---- */

static void begin_act(struct yose_table *table, const struct yose_act *act, enum yose_role role) {
    int seat = table->standing.to_move;
    table->memory.spent[seat] |= limit_bit(act->limit);
    table->work.act = performance_of(seat, table->work.subject, role);
    table->work.act.node = act->first;
}

/* The card is discarded first, unless it stays, a trigger has kept it, or one has moved it. */
static enum yose_stage begin_show(const struct yose_deck *deck, struct yose_table *table,
                                  struct grk_events *events) {
    int seat = table->standing.to_move;
    const struct yose_card *shown = &deck->cards[table->work.subject];
    struct yose_spot *self = &table->work.act.self;
    bool stays = take_cancellation(table) || shown->stays;
    begin_act(table, &shown->show, YOSE_AS_SHOW);
    if (!stays && (table->troupes[seat] & shown->copies)) {
        discard_from_troupe(deck, table, seat, self->card, GORAKU_REASON_SHOW, events);
        self->pile = YOSE_THE_DISCARDS;
    }
    return STAGE_END_SHOW;
}

/* A show that is cancelled is not the turn's action, and cannot be tried again in that turn. */
static enum yose_stage go_on_with_show(const struct yose_deck *deck, struct yose_table *table,
                                       struct grk_events *events) {
    int seat = table->standing.to_move;
    const struct yose_card *shown = &deck->cards[table->work.subject];
    if (take_cancellation(table)) {
        table->memory.barred |= with_one_more(0, shown->copies);
        return STAGE_CHECK_LEAD;
    }
    bool would_discard = !shown->stays && (table->troupes[seat] & shown->copies);
    return would_discard && sets_off(deck, table, YOSE_BEFORE_DISCARD, seat,
                                     spot_of(table->work.subject, seat))
               ? STAGE_BEGIN_SHOW
               : begin_show(deck, table, events);
}

static void score_bonus(const struct yose_deck *deck, struct yose_table *table, int giver,
                        int points, struct grk_events *events) {
    int seat = table->standing.to_move;
    change_points(table, seat, giver, points, GORAKU_REASON_BONUS, events);
    note_score(deck, table, seat, points);
}

/* The mover's own cards first. The card shown gives no bonus to itself. */
static void score_bonuses(const struct yose_deck *deck, struct yose_table *table,
                          struct yose_spot shown, struct grk_events *events) {
    const struct yose_card *card = &deck->cards[shown.card];
    int seat = table->standing.to_move;
    for (int i = 0; i < 2; i++) {
        int owner = seat ^ i;
        yose_set indexed = owner == seat ? card->bonus.givers : 0;
        yose_set givers = table->troupes[owner] & (indexed | deck->scripted_passives);
        for (givers = shown.pile == owner ? other_cards(card, givers) : givers; givers;) {
            int copy = take_first(&givers);
            struct yose_spot giver = spot_of(deck->card_in[copy], owner);
            int points = (indexed ? card->bonus.amounts[copy] : 0) +
                         grk_yose_passive_of(deck, table, giver, YOSE_BONUS, seat, shown);
            score_bonus(deck, table, giver.card, points, events);
        }
    }
}

static enum yose_stage end_show(const struct yose_rules *rules, struct yose_table *table,
                                struct yose_spot shown, struct grk_events *events) {
    const struct yose_deck *deck = &rules->deck;
    int seat = table->standing.to_move;
    if (deck->cards[shown.card].bonus.givers | deck->scripted_passives) {
        score_bonuses(deck, table, shown, events);
    }
    count_deed(deck, table, seat, YOSE_DEED_SHOW);
    if (!sets_off(deck, table, YOSE_ON_SHOW, seat, shown)) {
        return end_action(rules, table, events);
    }
    table->work.happening.number = table->work.points_scored;
    return STAGE_END_ACTION;
}

static enum yose_stage end_ability(const struct yose_deck *deck, struct yose_table *table) {
    struct yose_spot used = table->work.act.self;
    sets_off(deck, table, YOSE_ON_USE, table->standing.to_move, used);
    return deck->cards[used.card].use.when == YOSE_AS_THE_ACTION ? STAGE_END_ACTION
                                                                 : STAGE_CHECK_LEAD;
}

static inline enum yose_stage put_on_show(const struct yose_rules *rules, struct yose_table *table,
                                          int card, struct grk_events *events) {
    const struct yose_deck *deck = &rules->deck;
    int seat = table->standing.to_move;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_SHOWED, .seat = seat + 1, .item = card + 1);
    if (GRK_UNLIKELY(!deck->fits_format_1)) {
        table->memory.acts_made[seat]++;
        table->work.subject = (uint8_t)card;
        return sets_off(deck, table, YOSE_BEFORE_SHOW, seat, spot_of(card, seat))
                   ? STAGE_DECLARED_SHOW
                   : go_on_with_show(deck, table, events);
    }
    discard_from_troupe(deck, table, seat, card, GORAKU_REASON_SHOW, events);
    perform_plainly(deck, table, card, &deck->cards[card].show, table->troupes[seat],
                    GORAKU_REASON_SHOW, events);
    return end_show(rules, table, spot_of(card, YOSE_THE_DISCARDS), events);
}

static inline enum yose_stage use_ability(const struct yose_rules *rules, struct yose_table *table,
                                          int card, struct grk_events *events) {
    const struct yose_card *own = &rules->deck.cards[card];
    int seat = table->standing.to_move;
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_USED, .seat = seat + 1, .item = card + 1);
    table->used |= own->use.once == YOSE_ONCE_A_TURN ? with_one_more(0, own->copies) : 0;
    if (GRK_UNLIKELY(!rules->deck.fits_format_1)) {
        table->memory.acts_made[seat]++;
        table->work.subject = (uint8_t)card;
        begin_act(table, &own->use, YOSE_AS_ABILITY);
        return STAGE_END_ABILITY;
    }
    perform_plainly(&rules->deck, table, card, &own->use, other_cards(own, table->troupes[seat]),
                    GORAKU_REASON_ABILITY, events);
    return grk_yose_check_lead(rules, table, events);
}

/* ---- Moves ---- */

static void return_coins_of_the_departed(const struct yose_deck *deck, struct yose_table *table,
                                         struct grk_events *events) {
    for (int seat = 0; seat < 2; seat++) {
        for (int card = 0; card < deck->kinds; card++) {
            return_coins_if_departed(deck, table, seat, card, events);
        }
    }
}

static enum yose_stage run_stage(const struct yose_rules *rules, struct yose_table *table,
                                 enum yose_stage stage, struct grk_events *events) {
    const struct yose_deck *deck = &rules->deck;
    switch (stage) {
    case STAGE_FINISHED:
    case STAGE_WIND_UP:
        break;
    case STAGE_DECLARED_SHOW:
        return go_on_with_show(deck, table, events);
    case STAGE_BEGIN_SHOW:
        return begin_show(deck, table, events);
    case STAGE_END_SHOW:
        return end_show(rules, table, table->work.act.self, events);
    case STAGE_END_ABILITY:
        return end_ability(deck, table);
    case STAGE_END_ACTION:
        return end_action(rules, table, events);
    case STAGE_CHECK_LEAD:
        return grk_yose_check_lead(rules, table, events);
    case STAGE_CHECK_LEAD_AGAIN:
        return grk_yose_check_lead_again(rules, table, events);
    case STAGE_BEGIN_PARTING:
        return grk_yose_begin_parting(deck, table, events);
    case STAGE_NEXT_TO_PART:
        return grk_yose_part_with_fans(deck, table, events);
    case STAGE_PART:
        grk_yose_pay_parting_coins(deck, table, events);
        return STAGE_NEXT_TO_PART;
    case STAGE_END_ROUND:
        return grk_yose_end_round(rules, table, events);
    case STAGE_END_GAME:
        return grk_yose_decide_winner(table);
    }
    return STAGE_FINISHED;
}

/* Finishes the act under way and then the triggers. False if one of them must wait. */
static inline bool let_cards_act(const struct yose_deck *deck, struct yose_table *table,
                                 struct grk_events *events) {
    const struct yose_work *work = &table->work;
    do {
        if ((work->act.node || work->act.is_copying) && !grk_yose_perform(deck, table, events)) {
            return false;
        }
    } while (work->happening.moment && grk_yose_fire_next(deck, table, events));
    return true;
}

static GRK_NOINLINE void carry_on(const struct yose_rules *rules, struct yose_table *table,
                                  enum yose_stage stage, struct grk_events *events) {
    for (; stage != STAGE_FINISHED; stage = run_stage(rules, table, stage, events)) {
        if (!let_cards_act(&rules->deck, table, events)) {
            table->work.stage = (uint8_t)stage;
            return;
        }
    }
    table->work = (struct yose_work){0};
    if (rules->deck.holder_count > 0) {
        return_coins_of_the_departed(&rules->deck, table, events);
    }
}

/* No step of chance follows another. If one would, the mover is first asked to go on. */
void grk_yose_draw_cards(const struct yose_rules *rules, struct yose_table *table,
                         struct grk_events *events) {
    enum yose_stage stage = (enum yose_stage)table->work.stage;
    table->standing.status = GORAKU_STATUS_PLAYING;
    if (table->work.revealing) {
        grk_yose_reveal(&rules->deck, table, events);
    } else {
        stage = grk_yose_refill(rules, table, events);
    }
    if (stage != STAGE_FINISHED) {
        carry_on(rules, table, stage, events);
    }
    if (table->standing.status == GORAKU_STATUS_CHANCE) {
        table->standing.status = GORAKU_STATUS_PLAYING;
        table->work.is_draw_next = true;
        offer_choice(table, table->standing.to_move, 1U << 1);
    }
}

static enum yose_stage choose(const struct yose_rules *rules, struct yose_table *table, int move,
                              struct grk_events *events) {
    struct yose_work *work = &table->work;
    int number = choice_number(&rules->deck, move);
    if (!work->is_draw_next) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_CHOSE, .seat = table->standing.to_move + 1,
                 .item = work->act.self.card + 1,
                 .other_item = is_card_choice_due(&rules->deck, table) ? number : 0,
                 .amount = public_choice(number),
                 .reason = asking_effect(&rules->deck, table)->kind == YOSE_DO_MAY
                               ? GORAKU_REASON_OFFER
                               : 0);
    }
    table->standing.to_move = work->mover;
    work->offered = work->mover = 0;
    if (!work->is_draw_next) {
        work->answer = (uint8_t)(number + 1);
        return (enum yose_stage)work->stage;
    }
    work->is_draw_next = false;
    table->standing.status = GORAKU_STATUS_CHANCE;
    if (table->order == YOSE_PUBLIC) {
        grk_yose_draw_cards(rules, table, events);
    }
    return STAGE_FINISHED;
}

static GRK_NOINLINE enum yose_stage make_other_move(const struct yose_rules *rules,
                                                    struct yose_table *table, int move,
                                                    struct grk_events *events) {
    if (move == YOSE_DONE) {
        return grk_yose_say_done(&rules->deck, table, events);
    }
    if (is_choice_due(table)) {
        return choose(rules, table, move, events);
    }
    return move < YOSE_FIRST_USE ? put_on_show(rules, table, yose_move_card(move), events)
                                 : use_ability(rules, table, yose_move_card(move), events);
}

void grk_yose_make_move(const struct yose_rules *rules, struct yose_table *table, int move,
                        struct grk_events *events) {
    enum yose_stage stage = STAGE_FINISHED;
    if (move == YOSE_HIRE) {
        stage = hire(rules, table, events);
    } else if (move == YOSE_RAISE) {
        stage = raise_money(rules, table, events);
    } else {
        stage = make_other_move(rules, table, move, events);
    }
    if (stage != STAGE_FINISHED) {
        carry_on(rules, table, stage, events);
    }
}

void grk_yose_set_up(const struct yose_rules *rules, struct yose_table *table) {
    memset(table, 0, sizeof *table);
    table->standing.status = GORAKU_STATUS_CHANCE;
    table->coins[0] = table->coins[1] = YOSE_STARTING_COINS;
    table->round = 1;
    table->next = rules->first;
    begin_turn(&rules->deck, table, rules->first, YOSE_BETWEEN_TURNS);
    table->deck_count = (uint8_t)rules->deck.size;
    memcpy(table->ring, rules->deck.card_in, sizeof table->ring);
}
