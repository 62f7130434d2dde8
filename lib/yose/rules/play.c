/* The course of a game. A move runs through stages. Each goes straight on to the next, unless a
 * card has something to do in between: it then returns the stage that is to follow, and carry_on
 * lets the card act first. A card may stop for a choice or for chance, so the stage is kept on the
 * table meanwhile. */
#include "yose/rules/play.h"

#include "yose/rules/steps.h"

#include <string.h>

/* Each is named for what is to be done once the cards have acted. */
enum yose_stage {
    STAGE_FINISHED,
    STAGE_WIND_UP,       /* only to clear away the move's work */
    STAGE_DECLARED_SHOW, /* to go on with it, unless it has been cancelled */
    STAGE_BEGIN_SHOW,    /* to discard the card, unless a trigger has kept it */
    STAGE_END_SHOW,      /* to score its bonuses */
    STAGE_END_ABILITY,
    STAGE_END_ACTION,
    STAGE_CHECK_LEAD,       /* which `would win` triggers may contest */
    STAGE_CHECK_LEAD_AGAIN, /* after those, and for good */
    STAGE_BEGIN_PARTING,    /* of the cards with fans */
    STAGE_NEXT_TO_PART,
    STAGE_PART, /* with one card, unless a trigger has kept it */
    STAGE_END_ROUND,
    STAGE_END_GAME
};

/* Makes this the happening that is under way, unless no trigger can care about it or about what
 * the last act did. Returns whether it has. */
static inline bool sets_off(const struct yose_deck *deck, struct yose_table *table,
                            enum yose_moment moment, int seat, struct yose_spot card) {
    const struct yose_listeners *listeners = &deck->listeners[moment];
    bool is_heard =
        deck->triggers_at[moment] &&
        ((table->troupes[seat] & listeners->to_owner) |
         (table->troupes[!seat] & listeners->to_opponent) |
         (moment_has_card((int)moment) ? deck->cards[card.card].copies & listeners->to_self : 0));
    if (!is_heard && !table->work.has_notes) {
        return false;
    }
    table->work.happening = happening_of(moment, seat, card);
    return true;
}

static inline bool take_cancellation(struct yose_table *table) {
    bool is_cancelled = table->work.is_cancelled;
    table->work.is_cancelled = false;
    return is_cancelled;
}

static void discard_card(struct yose_table *table, int seat, int card, int reason,
                         struct grk_events *events) {
    add_to_discards(table, card);
    GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_DISCARDED, .seat = seat + 1, .item = card + 1,
             .reason = reason);
}

static void discard_from_troupe(const struct yose_deck *deck, struct yose_table *table, int seat,
                                int card, int reason, struct grk_events *events) {
    leave_troupe(deck, table, seat, card);
    discard_card(table, seat, card, reason, events);
    note_card(deck, &table->work, YOSE_ON_DISCARD, seat, card);
}

/* ---- Turns ---- */

static inline void forget_deeds(struct yose_memory *memory, enum yose_period period) {
    for (int seat = 0; seat < 2; seat++) {
        memset(memory->deeds[seat][period], 0, sizeof memory->deeds[seat][period]);
    }
}

static inline void renew_limits(struct yose_memory *memory, uint64_t limits) {
    memory->spent[0] &= ~limits;
    memory->spent[1] &= ~limits;
}

static inline void begin_turn(const struct yose_deck *deck, struct yose_table *table, int seat,
                              enum yose_phase phase) {
    table->standing.to_move = (uint8_t)seat;
    table->phase = (uint8_t)phase;
    table->used = 0;
    table->memory.barred = 0;
    renew_limits(&table->memory, deck->turn_limits);
    if (phase != YOSE_MAIN_SHOW) {
        forget_deeds(&table->memory, YOSE_THIS_TURN);
    }
}

static inline enum yose_stage pass_turn(const struct yose_deck *deck, struct yose_table *table) {
    int seat = table->next;
    table->next = !seat;
    begin_turn(deck, table, seat, YOSE_ACTION);
    return sets_off(deck, table, YOSE_ON_TURN, seat, YOSE_NO_CARD) ? STAGE_CHECK_LEAD
                                                                   : STAGE_FINISHED;
}

/* After the action the turn stays only while its player has another, or a usable ability. */
static inline enum yose_stage stay_or_pass_turn(const struct yose_deck *deck,
                                                struct yose_table *table) {
    uint8_t *owed = &table->memory.actions_owed[table->standing.to_move];
    if (GRK_UNLIKELY(*owed)) {
        --*owed;
        table->phase = YOSE_ACTION;
        return STAGE_FINISHED;
    }
    if (ready_uses(deck, table) && grk_yose_has_usable_ability(deck, table)) {
        return STAGE_FINISHED;
    }
    return pass_turn(deck, table);
}

/* In Business, with cards in the row. */
static inline enum yose_stage resume_business(const struct yose_deck *deck,
                                              struct yose_table *table) {
    if (table->phase == YOSE_AFTER_ACTION) {
        return stay_or_pass_turn(deck, table);
    }
    return table->phase == YOSE_BETWEEN_TURNS ? pass_turn(deck, table) : STAGE_FINISHED;
}

/* ---- Refill ---- */

static GRK_NOINLINE enum yose_stage
refill_row(const struct yose_rules *rules, struct yose_table *table, struct grk_events *events) {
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

static GRK_NOINLINE enum yose_stage
begin_main_show(const struct yose_deck *deck, struct yose_table *table, struct grk_events *events) {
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

/* In Business, once nothing else is due. */
static inline enum yose_stage check_row(const struct yose_rules *rules, struct yose_table *table,
                                        struct grk_events *events) {
    if (table->row_count > 0) {
        return resume_business(&rules->deck, table);
    }
    if (table->deck_count == 0) {
        return begin_main_show(&rules->deck, table, events);
    }
    if (table->order == YOSE_PUBLIC) {
        return refill_row(rules, table, events);
    }
    table->standing.status = GORAKU_STATUS_CHANCE;
    return STAGE_FINISHED;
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

static enum yose_stage check_lead_again(const struct yose_rules *rules, struct yose_table *table,
                                        struct grk_events *events) {
    return wins_by_lead(table) ? STAGE_FINISHED : check_row(rules, table, events);
}

/* After anything that a card has done. In the Main Show a lead wins nothing yet. */
static enum yose_stage check_lead(const struct yose_rules *rules, struct yose_table *table,
                                  struct grk_events *events) {
    if (table->phase == YOSE_MAIN_SHOW) {
        return STAGE_FINISHED;
    }
    return is_win_contested(&rules->deck, table) ? STAGE_CHECK_LEAD_AGAIN
                                                 : check_lead_again(rules, table, events);
}

/* ---- The end of a round ---- */

static enum yose_stage decide_winner(struct yose_table *table) {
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

static enum yose_stage end_round(const struct yose_rules *rules, struct yose_table *table,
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
        grk_yose_lay_deck(deck, table, 0, grk_yose_cards_in(deck, table, YOSE_THE_DECK));
    }
    forget_round(deck, &table->memory);
    begin_turn(deck, table, table->next, YOSE_BETWEEN_TURNS);
    return sets_off(deck, table, YOSE_ON_ROUND, 0, YOSE_NO_CARD) ? STAGE_CHECK_LEAD
                                                                 : check_row(rules, table, events);
}

static enum yose_stage end_parting(const struct yose_deck *deck, struct yose_table *table) {
    if (table->round == YOSE_ROUNDS) {
        return sets_off(deck, table, YOSE_ON_GAME_END, 0, YOSE_NO_CARD) ? STAGE_END_GAME
                                                                        : decide_winner(table);
    }
    is_win_contested(deck, table);
    return STAGE_END_ROUND;
}

/* For the card that is leaving. Returns whether that sets off any trigger. */
static bool pay_parting_coins(const struct yose_deck *deck, struct yose_table *table,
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

/* Cards leave one at a time: the starter's, and then the other's. */
static enum yose_stage part_with_fans(const struct yose_deck *deck, struct yose_table *table,
                                      struct grk_events *events) {
    struct yose_work *work = &table->work;
    int starter = table->next;
    while (work->leaving || work->leaver == starter) {
        if (!work->leaving) {
            line_up_to_part(deck, table, !starter);
            continue;
        }
        count_effort(table, 2);
        work->subject = deck->card_in[take_first(&work->leaving)];
        bool is_owned = table->troupes[work->leaver] & deck->cards[work->subject].copies;
        if (is_owned && sets_off(deck, table, YOSE_BEFORE_PARTING, work->leaver,
                                 spot_of(work->subject, work->leaver))) {
            return STAGE_PART;
        }
        if (pay_parting_coins(deck, table, events)) {
            return STAGE_NEXT_TO_PART;
        }
    }
    return end_parting(deck, table);
}

static enum yose_stage say_done(const struct yose_deck *deck, struct yose_table *table,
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

static enum yose_stage begin_parting(const struct yose_deck *deck, struct yose_table *table,
                                     struct grk_events *events) {
    line_up_to_part(deck, table, table->next);
    return part_with_fans(deck, table, events);
}

/* ---- Actions ---- */

static GRK_NOINLINE enum yose_stage
end_action(const struct yose_rules *rules, struct yose_table *table, struct grk_events *events) {
    if (table->phase == YOSE_MAIN_SHOW) {
        return STAGE_FINISHED;
    }
    table->phase = YOSE_AFTER_ACTION;
    return sets_off(&rules->deck, table, YOSE_ON_ACTION, table->standing.to_move, YOSE_NO_CARD)
               ? STAGE_CHECK_LEAD
               : check_lead(rules, table, events);
}

static inline enum yose_stage end_hire_or_raise(const struct yose_rules *rules,
                                                struct yose_table *table, enum yose_deed deed,
                                                struct yose_spot card, int lying,
                                                struct grk_events *events) {
    const struct yose_deck *deck = &rules->deck;
    int seat = table->standing.to_move;
    memset(table->memory.acts_made, 0, sizeof table->memory.acts_made);
    count_deed(deck, table, seat, deed);
    if (!sets_off(deck, table, deed == YOSE_DEED_HIRE ? YOSE_ON_HIRE : YOSE_ON_RAISE, seat, card)) {
        return end_action(rules, table, events);
    }
    table->work.happening.number = (uint8_t)lying;
    return STAGE_END_ACTION;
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
        yose_set givers = table->troupes[owner] & (indexed | deck->unindexed_passives);
        for (givers = shown.pile == owner ? other_cards(card, givers) : givers; givers;) {
            int copy = take_first(&givers);
            struct yose_spot giver = spot_of(deck->card_in[copy], owner);
            count_effort(table, 1);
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
    if (deck->cards[shown.card].bonus.givers | deck->unindexed_passives) {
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

static void declare_act(const struct yose_deck *deck, struct yose_table *table, int card, int event,
                        struct grk_events *events) {
    int seat = table->standing.to_move;
    GRK_EMIT(events, .type = event, .seat = seat + 1, .item = card + 1);
    table->memory.acts_made[seat] += !deck->fits_format_1;
    table->work.subject = (uint8_t)card;
}

static enum yose_stage put_on_show(const struct yose_deck *deck, struct yose_table *table, int card,
                                   struct grk_events *events) {
    int seat = table->standing.to_move;
    declare_act(deck, table, card, GORAKU_YOSE_EVENT_SHOWED, events);
    return sets_off(deck, table, YOSE_BEFORE_SHOW, seat, spot_of(card, seat))
               ? STAGE_DECLARED_SHOW
               : go_on_with_show(deck, table, events);
}

static enum yose_stage use_ability(const struct yose_deck *deck, struct yose_table *table, int card,
                                   struct grk_events *events) {
    const struct yose_card *own = &deck->cards[card];
    declare_act(deck, table, card, GORAKU_YOSE_EVENT_USED, events);
    table->used |= own->use.once == YOSE_ONCE_A_TURN ? with_one_more(0, own->copies) : 0;
    begin_act(table, &own->use, YOSE_AS_ABILITY);
    return STAGE_END_ABILITY;
}

/* ---- Moves ---- */

static void return_coins_of_the_departed(const struct yose_deck *deck, struct yose_table *table,
                                         struct grk_events *events) {
    for (int seat = 0; seat < 2; seat++) {
        bool has_coins = word_of_bytes(table->memory.stored[seat]) != 0;
        for (int card = 0; has_coins && card < deck->kinds; card++) {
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
        return check_lead(rules, table, events);
    case STAGE_CHECK_LEAD_AGAIN:
        return check_lead_again(rules, table, events);
    case STAGE_BEGIN_PARTING:
        return begin_parting(deck, table, events);
    case STAGE_NEXT_TO_PART:
        return part_with_fans(deck, table, events);
    case STAGE_PART:
        pay_parting_coins(deck, table, events);
        return STAGE_NEXT_TO_PART;
    case STAGE_END_ROUND:
        return end_round(rules, table, events);
    case STAGE_END_GAME:
        return decide_winner(table);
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
        stage = refill_row(rules, table, events);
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
        return say_done(&rules->deck, table, events);
    }
    if (is_choice_due(table)) {
        return choose(rules, table, move, events);
    }
    return move < YOSE_FIRST_USE ? put_on_show(&rules->deck, table, yose_move_card(move), events)
                                 : use_ability(&rules->deck, table, yose_move_card(move), events);
}

void grk_yose_make_move(const struct yose_rules *rules, struct yose_table *table, int move,
                        struct grk_events *events) {
    enum yose_stage stage = STAGE_FINISHED;
    count_effort(table, 4);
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
