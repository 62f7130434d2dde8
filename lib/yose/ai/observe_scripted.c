#include "yose/ai/observe_scripted.h"

#include <string.h>

enum scripted_field {
    POINTS_FIELD,
    TURN_FIELD,
    RESTING,
    BARRED,
    SPENT_SHOWS,
    SPENT_USES,
    SPENT_TRIGGERS,
    CARD_COINS,
    DEEDS,
    ACTS,
    ACTIONS_OWED,
    QUESTION,
    ASKER,
    ASKER_OWNER,
    OFFERED,
    IT_FIELD,
    REVEALED,
    NUMBERS,
    SCRIPTED_FIELDS
};

_Static_assert((int)SCRIPTED_FIELDS == (int)YOSE_SCRIPTED_FIELDS, "the header has their number");

enum { OFFERED_NUMBERS = 32 };

/* ---- Questions: the effects that may ask a player, numbered from 1 ---- */

/* Counts those of a list, and returns true on reaching `sought`. */
static bool count_questions_in(const struct yose_node *nodes, int first, int sought, int *count) {
    for (int at = first; at; at = nodes[at].sibling) {
        const struct yose_node *effect = &nodes[at];
        *count += asks_for_a_card(effect) || effect->kind == YOSE_DO_CHOOSE_NUMBER ||
                  effect->kind == YOSE_DO_MAY || effect->kind == YOSE_DO_EITHER;
        if (at == sought || (effect->kind >= YOSE_DO_GROUP &&
                             (count_questions_in(nodes, effect->body, sought, count) ||
                              count_questions_in(nodes, effect->otherwise, sought, count)))) {
            return true;
        }
    }
    return false;
}

/* The number of the effect `sought`, or with 0 that of the last. */
static int question_number(const struct yose_deck *deck, int sought) {
    int count = 0;
    for (const struct yose_card *card = deck->cards; card < deck->cards + deck->kinds; card++) {
        if (count_questions_in(deck->nodes, card->show.first, sought, &count) ||
            count_questions_in(deck->nodes, card->use.first, sought, &count)) {
            return count;
        }
    }
    for (int i = 0; i < deck->trigger_count; i++) {
        if (count_questions_in(deck->nodes, deck->triggers[i].act.first, sought, &count)) {
            break;
        }
    }
    return count;
}

/* ---- The fields ---- */

/* No field is empty. */
static int trigger_columns(const struct yose_deck *deck) {
    return deck->trigger_count > 0 ? deck->trigger_count : 1;
}

void grk_yose_describe_scripted(const struct yose_deck *deck, int copies, struct grk_field *into) {
    const struct grk_field fields[SCRIPTED_FIELDS] = {
        [POINTS_FIELD] = {"points", 1, 2, UINT8_MAX},
        [TURN_FIELD] = {"turn", 1, 2, 1},
        [RESTING] = {"resting", 2, deck->kinds, copies},
        [BARRED] = {"barred", 1, deck->kinds, 1},
        [SPENT_SHOWS] = {"spent_shows", 2, deck->kinds, 1},
        [SPENT_USES] = {"spent_uses", 2, deck->kinds, 1},
        [SPENT_TRIGGERS] = {"spent_triggers", 2, trigger_columns(deck), 1},
        [CARD_COINS] = {"card_coins", 2, deck->kinds, YOSE_MAX_PUT_COINS},
        [DEEDS] = {"deeds", 2, (int)YOSE_PERIODS * YOSE_DEEDS, UINT8_MAX},
        [ACTS] = {"acts", 1, 2, YOSE_MAX_ACTS},
        [ACTIONS_OWED] = {"actions_owed", 1, 2, YOSE_MAX_ACTIONS_OWED},
        [QUESTION] = {"question", 1, 1 + question_number(deck, 0), 1},
        [ASKER] = {"asker", 1, deck->kinds, 1},
        [ASKER_OWNER] = {"asker_owner", 1, 2, 1},
        [OFFERED] = {"offered", 1, OFFERED_NUMBERS, 1},
        [IT_FIELD] = {"it", 1, deck->kinds, 1},
        [REVEALED] = {"revealed", 1, deck->kinds, YOSE_ROW},
        [NUMBERS] = {"numbers", 1, 2, UINT8_MAX},
    };
    memcpy(into, fields, sizeof fields);
}

static uint8_t *bytes_of_field(struct grk_observation into, enum scripted_field field) {
    return into.bytes + into.offsets[field];
}

/* One player's half of a field. */
static uint8_t *half_of_field(struct grk_observation into, enum scripted_field field, int half) {
    int size = into.offsets[field + 1] - into.offsets[field];
    return into.bytes + into.offsets[field] + (half ? size / 2 : 0);
}

static void count_by_kind(const struct yose_deck *deck, yose_set cards, uint8_t *counts) {
    while (cards) {
        counts[deck->card_in[take_first(&cards)]]++;
    }
}

static void observe_limits(const struct yose_deck *deck, uint64_t spent, int half,
                           struct grk_observation into) {
    for (int card = 0; card < deck->kinds; card++) {
        const struct yose_card *own = &deck->cards[card];
        half_of_field(into, SPENT_SHOWS, half)[card] = (spent & limit_bit(own->show.limit)) != 0;
        half_of_field(into, SPENT_USES, half)[card] = (spent & limit_bit(own->use.limit)) != 0;
    }
    for (int i = 0; i < deck->trigger_count; i++) {
        half_of_field(into, SPENT_TRIGGERS, half)[i] =
            (spent & limit_bit(deck->triggers[i].act.limit)) != 0;
    }
}

static void observe_memory(const struct yose_deck *deck, const struct yose_table *table, int seat,
                           int half, struct grk_observation into) {
    const struct yose_memory *memory = &table->memory;
    *half_of_field(into, POINTS_FIELD, half) = grk_clamp_to_byte(table->standing.scores[seat]);
    *half_of_field(into, ACTS, half) = memory->acts_made[seat];
    *half_of_field(into, ACTIONS_OWED, half) = memory->actions_owed[seat];
    memcpy(half_of_field(into, DEEDS, half), memory->deeds[seat], sizeof memory->deeds[seat]);
    count_by_kind(deck, memory->resting[seat], half_of_field(into, RESTING, half));
    if (memory->spent[seat]) {
        observe_limits(deck, memory->spent[seat], half, into);
    }
    for (int card = 0; deck->holder_count > 0 && card < deck->kinds; card++) {
        half_of_field(into, CARD_COINS, half)[card] = (uint8_t)coins_kept(deck, table, seat, card);
    }
}

static void observe_choice(const struct yose_deck *deck, const struct yose_work *work, int observer,
                           struct grk_observation into) {
    const struct yose_performance *act = &work->act;
    for (yose_set numbers = work->offered; numbers;) {
        bytes_of_field(into, OFFERED)[take_first(&numbers)] = 1;
    }
    bytes_of_field(into, QUESTION)[work->is_draw_next ? 0 : question_number(deck, act->node)] = 1;
    if (work->is_draw_next) {
        return;
    }
    bytes_of_field(into, ASKER)[act->self.card] = 1;
    bytes_of_field(into, ASKER_OWNER)[act->owner ^ observer] = 1;
    if (act->it.pile != YOSE_NOWHERE) {
        int card = act->it.pile == YOSE_SAME_AS_THIS ? act->self.card : act->it.card;
        bytes_of_field(into, IT_FIELD)[card] = 1;
    }
    count_by_kind(deck, act->revealed, bytes_of_field(into, REVEALED));
    bytes_of_field(into, NUMBERS)[0] = act->that_many;
    bytes_of_field(into, NUMBERS)[1] = act->moved;
}

void grk_yose_observe_scripted(const struct yose_deck *deck, const struct yose_table *table,
                               int observer, struct grk_observation into) {
    memset(bytes_of_field(into, POINTS_FIELD), 0,
           (size_t)(into.offsets[SCRIPTED_FIELDS] - into.offsets[POINTS_FIELD]));
    for (int seat = 0; seat < 2; seat++) {
        observe_memory(deck, table, seat, seat ^ observer, into);
    }
    count_by_kind(deck, table->memory.barred, bytes_of_field(into, BARRED));
    if (table->standing.status != GORAKU_STATUS_PLAYING) {
        return;
    }
    bytes_of_field(into, TURN_FIELD)[whose_turn(table) ^ observer] = 1;
    if (is_choice_due(table)) {
        observe_choice(deck, &table->work, observer, into);
    }
}
