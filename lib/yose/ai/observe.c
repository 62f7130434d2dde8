/* Yose's layouts, which are frozen. Version 2 has more fields for a seat than version 1, and the
 * open layout of each ends with the secrets. Where a field has both players, the observer is first.
 */
#include "yose/ai/ai.h"
#include "yose/game.h"
#include "yose/rules/position.h"

#include <string.h>

enum field {
    TO_MOVE,
    NEXT_FIELD,
    FIRST,
    ROUND,
    PHASE,
    COINS,
    MARGIN,
    LEAD,
    ROW,
    ROW_COINS,
    PRICES,
    TROUPES,
    USED,
    DECK,
    DISCARDS,
    NEXT_DRAWS,
    DECK_ORDER,
    DISCARD_ORDER,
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
    SEAT_FIELDS_2,
    SEAT_FIELDS_1 = POINTS_FIELD
};

enum { TRUE_DRAWS, TRUE_ORDER, SECRET_FIELDS };

enum {
    MOST_ROW_COINS = 1 + 2 + 3, /* all that one Refill lays out */
    OFFERED_NUMBERS = 32
};

/* The fields before ROW, whose sizes are the same with every deck. */
struct opening_bytes {
    uint8_t to_move[2], next[2], first[2], round[YOSE_ROUNDS], phase[3];
    uint8_t coins[2], margin[2], lead[2];
};

_Static_assert(sizeof(struct opening_bytes) == 18, "the layouts have no padding");

/* ---- Questions: the effects that may ask a player, numbered from 1 ---- */

/* Counts those of a list, and returns true on reaching `sought`. */
static bool count_questions_in(const struct yose_node *nodes, int first, int sought, int *count) {
    for (int at = first; at; at = nodes[at].sibling) {
        const struct yose_node *effect = &nodes[at];
        *count += asks_for_a_card(effect) || effect->kind == YOSE_DO_CHOOSE_NUMBER ||
                  effect->kind == YOSE_DO_MAY || effect->kind == YOSE_DO_EITHER;
        if (at == sought || (holds_effects(effect) &&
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

static bool yose_fits_version_1(const void *rules) {
    return ((const struct yose_rules *)rules)->deck.fits_format_1;
}

static void describe_fields(const struct yose_deck *deck, int seat_fields, struct grk_field *into) {
    int copies = 1;
    for (int card = 0; card < deck->kinds; card++) {
        copies = greater(copies, grk_bit_count(deck->cards[card].copies));
    }
    const struct grk_field fields[SEAT_FIELDS_2] = {
        [TO_MOVE] = {"to_move", 1, 2, 1},
        [NEXT_FIELD] = {"next", 1, 2, 1},
        [FIRST] = {"first", 1, 2, 1},
        [ROUND] = {"round", 1, YOSE_ROUNDS, 1},
        [PHASE] = {"phase", 1, 3, 1},
        [COINS] = {"coins", 1, 2, YOSE_MAX_COINS},
        [MARGIN] = {"margin", 1, 2, YOSE_WINNING_LEAD},
        [LEAD] = {"lead", 1, 2, UINT8_MAX},
        [ROW] = {"row", YOSE_ROW, deck->kinds, 1},
        [ROW_COINS] = {"row_coins", 1, YOSE_ROW, MOST_ROW_COINS},
        [PRICES] = {"prices", 2, YOSE_ROW, YOSE_MAX_NUMBER},
        [TROUPES] = {"troupes", 2, deck->kinds, copies},
        [USED] = {"used", 1, deck->kinds, 1},
        [DECK] = {"deck", 1, deck->kinds, copies},
        [DISCARDS] = {"discards", 1, deck->kinds, copies},
        [NEXT_DRAWS] = {"next_draws", YOSE_ROW, deck->kinds, 1},
        [DECK_ORDER] = {"deck_order", 1, deck->size, deck->kinds},
        [DISCARD_ORDER] = {"discard_order", 1, deck->size, deck->kinds},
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
    memcpy(into, fields, (size_t)seat_fields * sizeof *fields);
    into[seat_fields + TRUE_DRAWS] = (struct grk_field){"true_draws", YOSE_ROW, deck->kinds, 1};
    into[seat_fields + TRUE_ORDER] = (struct grk_field){"true_order", 1, deck->size, deck->kinds};
}

static void yose_describe_1(const void *rules, struct grk_field *into) {
    describe_fields(&((const struct yose_rules *)rules)->deck, SEAT_FIELDS_1, into);
}

static void yose_describe_2(const void *rules, struct grk_field *into) {
    describe_fields(&((const struct yose_rules *)rules)->deck, SEAT_FIELDS_2, into);
    into[ROW_COINS].high = YOSE_ROW * YOSE_MAX_PUT_COINS;
    into[PRICES].high = UINT8_MAX;
}

/* ---- Version 1 ---- */

static uint8_t *field_of(struct grk_observation observation, int field) {
    return observation.bytes + observation.offsets[field];
}

static void blank_fields(struct grk_observation observation, int first, int end) {
    memset(field_of(observation, first), 0,
           (size_t)(observation.offsets[end] - observation.offsets[first]));
}

static void write_order(const struct yose_deck *restrict deck,
                        const struct yose_table *restrict table, uint8_t *draws, uint8_t *order) {
    for (int i = 0; i < refill_count(table); i++) {
        draws[(i * deck->kinds) + deck_card(table, i)] = 1;
    }
    for (int i = 0; i < table->deck_count; i++) {
        order[i] = (uint8_t)(deck_card(table, i) + 1);
    }
}

static void count_by_kind(const struct yose_deck *deck, yose_set cards, uint8_t *restrict counts) {
    while (cards) {
        counts[deck->card_in[take_first(&cards)]]++;
    }
}

static void observe_row(const struct yose_deck *restrict deck,
                        const struct yose_table *restrict table, int observer,
                        struct grk_observation into) {
    uint8_t *row = field_of(into, ROW);
    uint8_t *coins = field_of(into, ROW_COINS);
    uint8_t *prices = field_of(into, PRICES);
    for (int i = 0; i < table->row_count; i++) {
        int card = row_card(table, i);
        row[(i * deck->kinds) + card] = 1;
        coins[i] = (uint8_t)coins_on(table, i);
        prices[i] = grk_clamp_to_byte(hire_price(deck, table, observer, card));
        prices[YOSE_ROW + i] = grk_clamp_to_byte(hire_price(deck, table, !observer, card));
    }
}

static void observe_piles(const struct yose_deck *restrict deck,
                          const struct yose_table *restrict table, struct grk_observation into) {
    uint8_t *in_deck = field_of(into, DECK);
    uint8_t *discards = field_of(into, DISCARDS);
    uint8_t *discard_order = field_of(into, DISCARD_ORDER);
    for (int i = 0; i < table->deck_count; i++) {
        in_deck[deck_card(table, i)]++;
    }
    for (int i = 0; i < table->discard_count; i++) {
        int card = discarded_card(table, i);
        discards[card]++;
        discard_order[i] = (uint8_t)(card + 1);
    }
    if (table->order == YOSE_PUBLIC) {
        write_order(deck, table, field_of(into, NEXT_DRAWS), field_of(into, DECK_ORDER));
    }
}

static void observe_player(const struct yose_table *restrict table, int seat, int place,
                           struct opening_bytes *restrict out) {
    uint8_t lead = grk_clamp_to_byte(points_ahead(table, seat));
    out->coins[place] = table->coins[seat];
    out->margin[place] = lead < YOSE_WINNING_LEAD ? lead : YOSE_WINNING_LEAD;
    out->lead[place] = lead;
}

/* Nothing here depends on a secret order, so the truth serves as a view. */
static void yose_write_seen_1(const void *rules, const void *seen, int observer,
                              struct grk_observation into) {
    const struct yose_rules *own = rules;
    const struct yose_table *restrict table = seen;
    struct opening_bytes *out = (struct opening_bytes *)into.bytes;
    blank_fields(into, TO_MOVE, SEAT_FIELDS_1);
    if (table->standing.status == GORAKU_STATUS_PLAYING) {
        out->to_move[table->standing.to_move ^ observer] = 1;
        out->next[table->next ^ observer] = 1;
        if (table->phase != YOSE_BETWEEN_TURNS) {
            out->phase[table->phase - YOSE_ACTION] = 1;
        }
        for (yose_set used = table->used; used;) {
            field_of(into, USED)[own->deck.card_in[take_first(&used)]] = 1;
        }
    }
    out->first[own->first ^ observer] = 1;
    out->round[table->round - 1] = 1;
    for (int seat = 0; seat < 2; seat++) {
        observe_player(table, seat, seat ^ observer, out);
        count_by_kind(&own->deck, table->troupes[seat],
                      field_of(into, TROUPES) + (seat == observer ? 0 : own->deck.kinds));
    }
    observe_row(&own->deck, table, observer, into);
    observe_piles(&own->deck, table, into);
}

static void write_true_order(const struct yose_rules *rules, const struct yose_table *table,
                             int first, struct grk_observation into) {
    blank_fields(into, first, first + SECRET_FIELDS);
    if (is_order_known(table)) {
        write_order(&rules->deck, table, field_of(into, first + TRUE_DRAWS),
                    field_of(into, first + TRUE_ORDER));
    }
}

static void yose_write_secrets_1(const void *rules, const void *truth, int observer,
                                 struct grk_observation into) {
    (void)observer;
    write_true_order(rules, truth, SEAT_FIELDS_1, into);
}

/* ---- Version 2 ---- */

/* One player's half of a field. */
static uint8_t *half_of_field(struct grk_observation into, enum field field, int half) {
    int size = into.offsets[field + 1] - into.offsets[field];
    return into.bytes + into.offsets[field] + (half ? size / 2 : 0);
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
        field_of(into, OFFERED)[take_first(&numbers)] = 1;
    }
    field_of(into, QUESTION)[work->is_draw_next ? 0 : question_number(deck, act->node)] = 1;
    if (work->is_draw_next) {
        return;
    }
    field_of(into, ASKER)[act->self.card] = 1;
    field_of(into, ASKER_OWNER)[act->owner ^ observer] = 1;
    if (act->it.pile != YOSE_NOWHERE) {
        int card = act->it.pile == YOSE_SAME_AS_THIS ? act->self.card : act->it.card;
        field_of(into, IT_FIELD)[card] = 1;
    }
    count_by_kind(deck, act->revealed, field_of(into, REVEALED));
    field_of(into, NUMBERS)[0] = act->that_many;
    field_of(into, NUMBERS)[1] = act->moved;
}

static void yose_write_seen_2(const void *rules, const void *seen, int observer,
                              struct grk_observation into) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    const struct yose_table *table = seen;
    yose_write_seen_1(rules, seen, observer, into);
    blank_fields(into, SEAT_FIELDS_1, SEAT_FIELDS_2);
    for (int seat = 0; seat < 2; seat++) {
        observe_memory(deck, table, seat, seat ^ observer, into);
    }
    count_by_kind(deck, table->memory.barred, field_of(into, BARRED));
    if (table->standing.status != GORAKU_STATUS_PLAYING) {
        return;
    }
    field_of(into, TURN_FIELD)[whose_turn(table) ^ observer] = 1;
    if (is_choice_due(table)) {
        observe_choice(deck, &table->work, observer, into);
    }
}

static void yose_write_secrets_2(const void *rules, const void *truth, int observer,
                                 struct grk_observation into) {
    (void)observer;
    write_true_order(rules, truth, SEAT_FIELDS_2, into);
}

/* ---- Batches. The truth has all that they need, so they keep no notes. ---- */

static void yose_make_batch_move(const void *rules, void *truth, int move, void *notes) {
    (void)notes;
    move_position(rules, truth, move, NULL);
}

static void yose_resolve_in_batch(const void *rules, void *truth, const struct grk_outcome *outcome,
                                  void *notes) {
    (void)notes;
    grk_yose_resolve_position(rules, truth, outcome, NULL);
}

static void yose_write_truth_1(const void *rules, const void *truth, const void *notes,
                               int observer, struct grk_observation into) {
    (void)notes;
    yose_write_seen_1(rules, truth, observer, into);
}

static void yose_write_truth_2(const void *rules, const void *truth, const void *notes,
                               int observer, struct grk_observation into) {
    (void)notes;
    yose_write_seen_2(rules, truth, observer, into);
}

/* Of a deck in a secret order, a view has only which cards it holds. The ring's free places are
 * blanked too, since they may hold what once lay in that order. */
static void yose_make_view(const void *rules, const void *truth, const void *notes, int seat,
                           void *seen) {
    const struct yose_deck *deck = &((const struct yose_rules *)rules)->deck;
    struct yose_table *view = seen;
    (void)notes;
    (void)seat;
    *(struct yose_position *)seen = *(const struct yose_position *)truth;
    if (view->order != YOSE_PUBLIC) {
        view->order = YOSE_UNSHUFFLED;
        grk_yose_lay_deck(deck, view, 0, grk_yose_cards_in(deck, view, YOSE_THE_DECK));
        for (int place = ring_count(view); place < YOSE_MAX_CARDS; place++) {
            view->ring[ring_index(view, place)] = 0;
        }
    }
}

static struct grk_move_set yose_legal_move_set(const void *rules, const void *truth) {
    int32_t moves[GORAKU_MAX_MOVES];
    struct grk_move_set set = {0};
    int count = grk_yose_list_moves(rules, truth, moves);
    /* The list rises, and few decks have a move in the second word. */
    while (GRK_UNLIKELY(count > 0 && moves[count - 1] >= 64)) {
        set.words[1] |= UINT64_C(1) << (moves[--count] - 64);
    }
    while (count > 0) {
        set.words[0] |= UINT64_C(1) << moves[--count];
    }
    return set;
}

static const struct grk_observer yose_observer_2 = {
    .game = &grk_yose_game,
    .seat_layout = "yose-seat-2",
    .open_layout = "yose-open-2",
    .seat_fields = SEAT_FIELDS_2,
    .open_fields = SEAT_FIELDS_2 + SECRET_FIELDS,
    .describe = yose_describe_2,
    .write_seen = yose_write_seen_2,
    .write_secrets = yose_write_secrets_2,
    .make_move = yose_make_batch_move,
    .resolve = yose_resolve_in_batch,
    .make_view = yose_make_view,
    .write_noted = yose_write_truth_2,
    .legal_moves = yose_legal_move_set,
    .pass = YOSE_DONE,
};

const struct grk_observer grk_yose_observer = {
    .game = &grk_yose_game,
    .seat_layout = "yose-seat-1",
    .open_layout = "yose-open-1",
    .seat_fields = SEAT_FIELDS_1,
    .open_fields = SEAT_FIELDS_1 + SECRET_FIELDS,
    .can_describe = yose_fits_version_1,
    .later = &yose_observer_2,
    .describe = yose_describe_1,
    .write_seen = yose_write_seen_1,
    .write_secrets = yose_write_secrets_1,
    .make_move = yose_make_batch_move,
    .resolve = yose_resolve_in_batch,
    .make_view = yose_make_view,
    .write_noted = yose_write_truth_1,
    .legal_moves = yose_legal_move_set,
    .pass = YOSE_DONE,
};
