/* What the course of the game and the cards' effects share: the smallest changes to a table, and
 * the calls by which the one lets the other act. */
#ifndef GRK_YOSE_RULES_STEPS_H
#define GRK_YOSE_RULES_STEPS_H

#include "yose/rules/table.h"

/* Scores stop at this, whatever a deck says. */
enum { YOSE_MAX_POINTS = 1000000000 };

/* A change of `wanted` coins, of which `made` were. */
void grk_yose_emit_coins(struct grk_events *events, int seat, int wanted, int made, int reason);

/* Nobody ever holds more than ten. */
static inline void change_coins(struct yose_table *table, int seat, int change, int reason,
                                struct grk_events *events) {
    int made = lesser(change, YOSE_MAX_COINS - table->coins[seat]);
    table->coins[seat] = (uint8_t)(table->coins[seat] + made);
    if (GRK_UNLIKELY(events)) {
        grk_yose_emit_coins(events, seat, change, made, reason);
    }
}

static inline void change_points(struct yose_table *table, int seat, int card, int change,
                                 int reason, struct grk_events *events) {
    int points = lesser(change, YOSE_MAX_POINTS - table->standing.scores[seat]);
    table->standing.scores[seat] += points;
    if (events && points != 0) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_POINTS, .seat = seat + 1, .item = card + 1,
                 .amount = points, .reason = reason);
    }
}

/* The coins stay where they lie. */
static inline void exchange_in_row(struct yose_table *table, int one, int other) {
    int card = row_card(table, one);
    table->ring[ring_index(table, one)] = (uint8_t)row_card(table, other);
    table->ring[ring_index(table, other)] = (uint8_t)card;
}

/* Takes the card at `place` out of the ring. The caller counts it out of its pile. */
static inline int take_from_ring(struct yose_table *table, int place) {
    int card = row_card(table, place);
    for (; place > 0; place--) {
        table->ring[ring_index(table, place)] = (uint8_t)row_card(table, place - 1);
    }
    table->front++;
    return card;
}

/* The coins on it go with it. */
static inline int take_from_row(struct yose_table *table, int index) {
    for (int i = index; i < YOSE_ROW - 1; i++) {
        table->row_coins[i] = table->row_coins[i + 1];
    }
    table->row_coins[YOSE_ROW - 1] = 0;
    table->row_count--;
    return take_from_ring(table, index);
}

/* The coins of the card that was at `index` join those on the next, or else go to the bank. */
static inline void pass_coins_on(struct yose_table *table, int index, int coins,
                                 struct grk_events *events) {
    bool has_next = index < table->row_count;
    table->row_coins[index] = (uint8_t)(table->row_coins[index] + (has_next ? coins : 0));
    if (events && coins > 0) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_ROW_COINS_MOVED, .amount = coins,
                 .item = has_next ? row_card(table, index) + 1 : 0, .other_item = index);
    }
}

static inline void add_to_discards(struct yose_table *table, int card) {
    table->ring[ring_index(table, ring_count(table))] = (uint8_t)card;
    table->discard_count++;
}

static inline void join_troupe(const struct yose_deck *deck, struct yose_table *table, int seat,
                               int card) {
    if (table->arrivals) {
        grk_yose_note_arrival(deck, table, seat, card);
    }
    table->troupes[seat] = with_one_more(table->troupes[seat], deck->cards[card].copies);
}

/* Of several copies, one that is resting is the last to go. */
static inline void leave_troupe(const struct yose_deck *deck, struct yose_table *table, int seat,
                                int card) {
    table->troupes[seat] = with_one_fewer(table->troupes[seat], deck->cards[card].copies);
    table->memory.resting[seat] &= table->troupes[seat];
}

/* The coins on a card outlast its last copy until the move is over, or a copy comes back. */
static inline void return_coins_if_departed(const struct yose_deck *deck, struct yose_table *table,
                                            int seat, int card, struct grk_events *events) {
    int holder = deck->cards[card].holder;
    uint8_t *stored = table->memory.stored[seat];
    if (holder && stored[holder - 1] && !copies_owned(deck, table->troupes[seat], card)) {
        GRK_EMIT(events, .type = GORAKU_YOSE_EVENT_CARD_COINS, .seat = seat + 1, .item = card + 1,
                 .amount = -stored[holder - 1], .reason = GORAKU_REASON_LOSS);
        stored[holder - 1] = 0;
    }
}

static inline void count_deed(const struct yose_deck *deck, struct yose_table *table, int seat,
                              enum yose_deed deed) {
    for (int period = 0; deck->counts_deeds && period < YOSE_PERIODS; period++) {
        uint8_t *count = &table->memory.deeds[seat][period][deed];
        *count = (uint8_t)lesser(*count + 1, UINT8_MAX);
    }
}

static inline struct yose_happening happening_of(enum yose_moment moment, int seat,
                                                 struct yose_spot card) {
    return (struct yose_happening){.moment = (uint8_t)moment, .seat = (uint8_t)seat, .card = card};
}

/* These note what will set off triggers when the act is complete. */
static inline void note_card(const struct yose_deck *deck, struct yose_work *work,
                             enum yose_moment moment, int seat, int card) {
    if (deck->triggers_at[moment]) {
        yose_set *noted = moment == YOSE_ON_HIRE ? &work->hired[seat] : &work->discarded[seat];
        *noted = with_one_more(*noted, deck->cards[card].copies);
        work->has_notes = true;
    }
}

static inline void note_score(const struct yose_deck *deck, struct yose_table *table, int seat,
                              int points) {
    if (deck->triggers_at[YOSE_ON_SCORE] && points > 0) {
        table->work.has_scored[seat] = table->work.has_notes = true;
    }
    if (deck->triggers_at[YOSE_ON_SHOW] && seat == table->standing.to_move) {
        table->work.points_scored = (uint8_t)lesser(table->work.points_scored + points, UINT8_MAX);
    }
}

static inline void offer_choice(struct yose_table *table, int seat, uint32_t offers) {
    table->work.offered = offers;
    table->work.mover = table->standing.to_move;
    table->standing.to_move = (uint8_t)seat;
}

/* Goes on with `table->work.act`. False if that must wait, for a choice or for chance. */
bool grk_yose_perform(const struct yose_deck *deck, struct yose_table *table,
                      struct grk_events *events);
/* Gives an act that waits for chance the top of the deck as it lies. */
void grk_yose_reveal(const struct yose_deck *deck, struct yose_table *table,
                     struct grk_events *events);
/* Makes the next trigger that fires the act under way. False if there are no more. */
bool grk_yose_fire_next(const struct yose_deck *deck, struct yose_table *table,
                        struct grk_events *events);

#endif
