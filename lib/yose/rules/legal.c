#include "yose/rules/legal.h"

#include "yose/rules/costs.h"

static inline bool can_hire(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    return table->coins[seat] >= hire_price(deck, table, seat, row_card(table, 0));
}

/* ---- One show or ability ---- */

static inline bool has_acts_left(const struct yose_table *table) {
    return table->memory.acts_made[table->standing.to_move] < YOSE_MAX_ACTS;
}

static int check_needs_and_costs(const struct yose_deck *deck, const struct yose_table *table,
                                 int card, const struct yose_act *act) {
    struct yose_performance start = performance_of(table->standing.to_move, card, YOSE_AS_SHOW);
    struct yose_scope scope = {deck, table, &start};
    count_effort(table, 2);
    if (act->tests && grk_yose_unmet_test(&scope, act->tests)) {
        return GORAKU_ERROR_NEEDS_NOT_MET;
    }
    int cost = deck->nodes[act->first].is_cost ? grk_yose_unmet_cost(&scope, act->first) : 0;
    if (!cost) {
        return 0;
    }
    return is_own_payment(&deck->nodes[cost]) ? GORAKU_ERROR_TOO_FEW_COINS
                                              : GORAKU_ERROR_CANNOT_PAY;
}

static inline int check_limits_and_act(const struct yose_deck *deck, const struct yose_table *table,
                                       int card, const struct yose_act *act) {
    if (table->memory.spent[table->standing.to_move] & limit_bit(act->limit)) {
        return GORAKU_ERROR_ALREADY_USED;
    }
    return has_acts_left(table) ? check_needs_and_costs(deck, table, card, act)
                                : GORAKU_ERROR_TOO_MANY_ACTS;
}

static GRK_NOINLINE int check_show(const struct yose_deck *deck, const struct yose_table *table,
                                   int card) {
    const struct yose_card *own = &deck->cards[card];
    int seat = table->standing.to_move;
    if (!own->show.first) {
        return GORAKU_ERROR_NO_SHOW;
    }
    if (table->phase == YOSE_AFTER_ACTION) {
        return GORAKU_ERROR_ACTION_TAKEN;
    }
    if (!is_timely(own->show.when, table->phase)) {
        return GORAKU_ERROR_WRONG_TIME;
    }
    yose_set awake = table->troupes[seat] & ~table->memory.resting[seat];
    if (!(own->copies & awake) || (own->copies & table->memory.barred)) {
        return GORAKU_ERROR_SHOW_BARRED;
    }
    return check_limits_and_act(deck, table, card, &own->show);
}

static GRK_NOINLINE int check_use(const struct yose_deck *deck, const struct yose_table *table,
                                  int card) {
    const struct yose_card *own = &deck->cards[card];
    if (!own->use.first) {
        return GORAKU_ERROR_NO_ABILITY;
    }
    if (!(own->copies & deck->timely[table->phase].uses)) {
        return GORAKU_ERROR_WRONG_TIME;
    }
    if (own->copies & table->used) {
        return GORAKU_ERROR_ALREADY_USED;
    }
    if (own->copies & uses_lacking_a_swap(deck, table)) {
        return GORAKU_ERROR_NOTHING_TO_SWAP;
    }
    return check_limits_and_act(deck, table, card, &own->use);
}

/* ---- All at once ---- */

/* The mover's shows that are legal if their needs hold, and nothing else hinders them. */
static inline yose_set ready_shows(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    return table->troupes[seat] & deck->affordable_shows[table->coins[seat]] &
           deck->timely[table->phase].shows;
}

/* Takes out of `acts` those of `doubtful` that are refused when checked one by one. */
static GRK_NOINLINE struct yose_acts without_refusals(const struct yose_deck *deck,
                                                      const struct yose_table *table,
                                                      struct yose_acts acts,
                                                      struct yose_acts doubtful) {
    while (doubtful.shows) {
        int copy = take_first(&doubtful.shows);
        acts.shows ^= (yose_set)(check_show(deck, table, deck->card_in[copy]) != 0) << copy;
    }
    while (doubtful.uses) {
        int copy = take_first(&doubtful.uses);
        acts.uses ^= (yose_set)(check_use(deck, table, deck->card_in[copy]) != 0) << copy;
    }
    return acts;
}

/* Of acts that are ready, those that are legal. The indexes decide for most of them. */
static GRK_NOINLINE struct yose_acts
legal_among(const struct yose_deck *deck, const struct yose_table *table, struct yose_acts acts) {
    const struct yose_memory *memory = &table->memory;
    int seat = table->standing.to_move;
    if (!has_acts_left(table)) {
        return (struct yose_acts){0};
    }
    if ((acts.shows & deck->with_indexed_needs.shows) |
        (acts.uses & deck->with_indexed_needs.uses)) {
        struct yose_acts unmet = unmet_acts(deck, table->troupes[seat], table->coins[seat]);
        acts = (struct yose_acts){acts.shows & ~unmet.shows, acts.uses & ~unmet.uses};
        count_effort(table, 1 + (deck->needs.word_count / 2));
    }
    struct yose_acts doubtful = deck->unindexed;
    if (memory->spent[seat]) {
        doubtful.shows |= deck->with_limits.shows;
        doubtful.uses |= deck->with_limits.uses;
    }
    doubtful.shows = acts.shows & (doubtful.shows | memory->barred | memory->resting[seat]);
    doubtful.uses &= acts.uses;
    return doubtful.shows | doubtful.uses ? without_refusals(deck, table, acts, doubtful) : acts;
}

bool grk_yose_has_usable_ability(const struct yose_deck *deck, const struct yose_table *table) {
    return legal_among(deck, table, (struct yose_acts){.uses = ready_uses(deck, table)}).uses != 0;
}

static inline bool must_show_if_able(const struct yose_rules *rules,
                                     const struct yose_table *table) {
    return rules->shows_compulsory && table->phase == YOSE_MAIN_SHOW;
}

static inline int list_acts(const struct yose_deck *deck, yose_set cards, int first_move,
                            int32_t *moves) {
    int count = 0;
    while (cards) {
        moves[count++] = first_move + deck->card_in[take_first(&cards)];
    }
    return count;
}

static int list_choices(const struct yose_deck *deck, uint32_t offered, int32_t *moves) {
    int count = 0;
    for (yose_set numbers = offered & ~(1U << YOSE_DECLINED); numbers;) {
        moves[count++] = choice_move(deck, take_first(&numbers));
    }
    moves[count] = YOSE_DECLINE;
    return count + (int)((offered >> YOSE_DECLINED) & 1);
}

int grk_yose_list_moves(const struct yose_rules *rules, const struct yose_table *table,
                        int32_t *moves) {
    const struct yose_deck *deck = &rules->deck;
    count_effort(table, 2);
    if (is_choice_due(table)) {
        return list_choices(deck, table->work.offered, moves);
    }
    struct yose_acts acts = {ready_shows(deck, table), ready_uses(deck, table)};
    acts = acts.shows | acts.uses ? legal_among(deck, table, acts) : acts;
    int count = 0;
    if (table->phase == YOSE_ACTION) {
        moves[0] = YOSE_HIRE;
        count = can_hire(deck, table);
        moves[count++] = YOSE_RAISE;
    } else {
        moves[0] = YOSE_DONE;
        count = !(must_show_if_able(rules, table) && acts.shows);
    }
    count += list_acts(deck, acts.shows, YOSE_FIRST_SHOW, moves + count);
    return count + list_acts(deck, acts.uses, YOSE_FIRST_USE, moves + count);
}

static GRK_NOINLINE int check_choice(const struct yose_rules *rules, const struct yose_table *table,
                                     int move) {
    if (!is_choice_move(&rules->deck, move)) {
        return is_yose_move(rules, move) ? GORAKU_ERROR_CHOICE_DUE : GORAKU_ERROR_NO_SUCH_MOVE;
    }
    return is_on_offer(table, choice_number(&rules->deck, move)) ? 0 : GORAKU_ERROR_NOT_OFFERED;
}

static GRK_NOINLINE int check_no_show_is_left(const struct yose_deck *deck,
                                              const struct yose_table *table) {
    struct yose_acts ready = {.shows = ready_shows(deck, table)};
    return legal_among(deck, table, ready).shows ? GORAKU_ERROR_SHOW_DUE : 0;
}

static GRK_NOINLINE int check_card_move(const struct yose_rules *rules,
                                        const struct yose_table *table, int move) {
    const struct yose_deck *deck = &rules->deck;
    if (!is_yose_move(rules, move)) {
        return GORAKU_ERROR_NO_SUCH_MOVE;
    }
    int card = yose_move_card(move);
    if (card >= deck->kinds) {
        return GORAKU_ERROR_NOT_OFFERED;
    }
    if (!(table->troupes[table->standing.to_move] & deck->cards[card].copies)) {
        return GORAKU_ERROR_CARD_NOT_OWNED;
    }
    return move < YOSE_FIRST_USE ? check_show(deck, table, card) : check_use(deck, table, card);
}

int grk_yose_check_move(const struct yose_rules *rules, const struct yose_table *table, int move) {
    const struct yose_deck *deck = &rules->deck;
    if (is_choice_due(table)) {
        return check_choice(rules, table, move);
    }
    if (move == YOSE_HIRE || move == YOSE_RAISE) {
        if (table->phase != YOSE_ACTION) {
            return table->phase == YOSE_MAIN_SHOW ? GORAKU_ERROR_BUSINESS_CLOSED
                                                  : GORAKU_ERROR_ACTION_TAKEN;
        }
        return move == YOSE_RAISE || can_hire(deck, table) ? 0 : GORAKU_ERROR_TOO_FEW_COINS;
    }
    if (move != YOSE_DONE) {
        return check_card_move(rules, table, move);
    }
    if (table->phase == YOSE_ACTION) {
        return GORAKU_ERROR_ACTION_DUE;
    }
    return must_show_if_able(rules, table) ? check_no_show_is_left(deck, table) : 0;
}
