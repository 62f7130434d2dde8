/* A move runs through stages. Each goes straight on to the next, unless a card has something to do
 * in between: it then returns the stage that is to follow, and play.c lets the card act first.
 * A card may stop for a choice or for chance, so the stage is kept on the table meanwhile. */
#ifndef GRK_YOSE_RULES_STAGES_H
#define GRK_YOSE_RULES_STAGES_H

#include "yose/rules/legal.h"
#include "yose/rules/steps.h"
#include "yose/rules/triggers.h"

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

#define YOSE_NO_CARD ((struct yose_spot){.pile = YOSE_NOWHERE})

static inline struct yose_spot spot_of(int card, int pile) {
    return (struct yose_spot){.card = (uint8_t)card, .pile = (uint8_t)pile};
}

static inline bool sets_off(const struct yose_deck *deck, struct yose_table *table,
                            enum yose_moment moment, int seat, struct yose_spot card) {
    return GRK_UNLIKELY(deck->trigger_count) && grk_yose_announce(deck, table, moment, seat, card);
}

static inline bool take_cancellation(struct yose_table *table) {
    bool is_cancelled = table->work.is_cancelled;
    table->work.is_cancelled = false;
    return is_cancelled;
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

static inline void forget_turn(const struct yose_deck *deck, struct yose_table *table) {
    table->memory.barred = 0;
    renew_limits(&table->memory, deck->turn_limits);
    if (table->phase != YOSE_MAIN_SHOW) {
        forget_deeds(&table->memory, YOSE_THIS_TURN);
    }
}

static inline void begin_turn(const struct yose_deck *deck, struct yose_table *table, int seat,
                              enum yose_phase phase) {
    table->standing.to_move = (uint8_t)seat;
    table->phase = (uint8_t)phase;
    table->used = 0;
    if (GRK_UNLIKELY(!deck->fits_format_1)) {
        forget_turn(deck, table);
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

#endif
