#include "yose/rules/legal.h"

#include "yose/rules/costs.h"

static inline bool can_hire(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    return table->coins[seat] >= hire_price(deck, table, seat, row_card(table, 0));
}

/* ---- One show or ability ---- */

int grk_yose_check_act(const struct yose_deck *deck, const struct yose_table *table, int seat,
                       int card, const struct yose_act *act) {
    struct yose_performance start = performance_of(seat, card, YOSE_AS_SHOW);
    struct yose_scope scope = {deck, table, &start};
    if (grk_yose_unmet_test(&scope, act->tests)) {
        return GORAKU_ERROR_NEEDS_NOT_MET;
    }
    int cost = grk_yose_unmet_cost(&scope, act->first);
    if (!cost) {
        return 0;
    }
    return is_own_payment(&deck->nodes[cost]) ? GORAKU_ERROR_TOO_FEW_COINS
                                              : GORAKU_ERROR_CANNOT_PAY;
}

static inline bool has_acts_left(const struct yose_table *table) {
    return table->memory.acts_made[table->standing.to_move] < YOSE_MAX_ACTS;
}

static inline int check_plain_act(const struct yose_deck *deck, const struct yose_table *table,
                                  int card, const struct yose_act *act) {
    int seat = table->standing.to_move;
    yose_set others = other_cards(&deck->cards[card], table->troupes[seat]);
    if (!needs_hold(deck, &act->needs, others, table->coins[seat])) {
        return GORAKU_ERROR_NEEDS_NOT_MET;
    }
    return table->coins[seat] < act->pays ? GORAKU_ERROR_TOO_FEW_COINS : 0;
}

static inline int check_limits_and_act(const struct yose_deck *deck, const struct yose_table *table,
                                       int card, const struct yose_act *act) {
    int seat = table->standing.to_move;
    if (table->memory.spent[seat] & limit_bit(act->limit)) {
        return GORAKU_ERROR_ALREADY_USED;
    }
    if (!has_acts_left(table)) {
        return GORAKU_ERROR_TOO_MANY_ACTS;
    }
    return deck->fits_format_1 ? check_plain_act(deck, table, card, act)
                               : grk_yose_check_act(deck, table, seat, card, act);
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
    if (!(own->copies & timely_uses(deck, table))) {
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

/* Of the acts whose plain parts allow them, those that the rest allows too. */
static GRK_NOINLINE struct yose_acts without_scripted_refusals(const struct yose_deck *deck,
                                                               const struct yose_table *table,
                                                               struct yose_acts acts) {
    const struct yose_memory *memory = &table->memory;
    if (!has_acts_left(table)) {
        return (struct yose_acts){0};
    }
    yose_set doubtful = memory->barred | memory->resting[table->standing.to_move];
    for (yose_set left = acts.shows & (deck->scripted.shows | doubtful); left;) {
        int copy = take_first(&left);
        acts.shows ^= (yose_set)(check_show(deck, table, deck->card_in[copy]) != 0) << copy;
    }
    for (yose_set left = acts.uses & deck->scripted.uses; left;) {
        int copy = take_first(&left);
        acts.uses ^= (yose_set)(check_use(deck, table, deck->card_in[copy]) != 0) << copy;
    }
    return acts;
}

static GRK_ALWAYS_INLINE struct yose_acts legal_acts(const struct yose_deck *deck,
                                                     const struct yose_table *table) {
    yose_set troupe = table->troupes[table->standing.to_move];
    int coins = table->coins[table->standing.to_move];
    struct yose_acts unmet = unmet_acts(deck, troupe, coins);
    yose_set timely_shows = 0 - (yose_set)(table->phase != YOSE_AFTER_ACTION);
    struct yose_acts acts = {troupe & deck->shows_within[coins] & timely_shows & ~unmet.shows,
                             ready_uses(deck, table) & ~unmet.uses};
    return GRK_UNLIKELY(!deck->fits_format_1) ? without_scripted_refusals(deck, table, acts) : acts;
}

bool grk_yose_has_usable_ability(const struct yose_deck *deck, const struct yose_table *table) {
    return legal_acts(deck, table).uses != 0;
}

static inline bool must_show_if_able(const struct yose_rules *rules,
                                     const struct yose_table *table) {
    return rules->shows_compulsory && table->phase == YOSE_MAIN_SHOW;
}

/* There is seldom more than one, so the first is written whether it is there or not. */
static inline int list_acts(const struct yose_deck *deck, yose_set cards, int first_move,
                            int32_t *moves) {
    const yose_set last_copy = (yose_set)1 << (YOSE_MAX_CARDS - 1);
    int count = cards != 0;
    moves[0] = first_move + deck->card_in[grk_lowest_bit(cards | last_copy)];
    for (cards &= cards - 1; cards;) {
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

static GRK_ALWAYS_INLINE int list_turn(const struct yose_rules *rules,
                                       const struct yose_table *table, int32_t *moves) {
    const struct yose_deck *deck = &rules->deck;
    struct yose_acts acts = legal_acts(deck, table);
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

static int check_choice(const struct yose_rules *rules, const struct yose_table *table, int move) {
    if (!is_choice_move(&rules->deck, move)) {
        return is_yose_move(rules, move) ? GORAKU_ERROR_CHOICE_DUE : GORAKU_ERROR_NO_SUCH_MOVE;
    }
    return is_on_offer(table, choice_number(&rules->deck, move)) ? 0 : GORAKU_ERROR_NOT_OFFERED;
}

static GRK_NOINLINE int check_no_show_is_left(const struct yose_deck *deck,
                                              const struct yose_table *table) {
    return legal_acts(deck, table).shows ? GORAKU_ERROR_SHOW_DUE : 0;
}

static GRK_ALWAYS_INLINE int check_turn_move(const struct yose_rules *rules,
                                             const struct yose_table *table, int move) {
    const struct yose_deck *deck = &rules->deck;
    if (move == YOSE_HIRE || move == YOSE_RAISE) {
        if (table->phase != YOSE_ACTION) {
            return table->phase == YOSE_MAIN_SHOW ? GORAKU_ERROR_BUSINESS_CLOSED
                                                  : GORAKU_ERROR_ACTION_TAKEN;
        }
        return move == YOSE_RAISE || can_hire(deck, table) ? 0 : GORAKU_ERROR_TOO_FEW_COINS;
    }
    if (move == YOSE_DONE) {
        if (table->phase == YOSE_ACTION) {
            return GORAKU_ERROR_ACTION_DUE;
        }
        return must_show_if_able(rules, table) ? check_no_show_is_left(deck, table) : 0;
    }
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

/* ---- Each is compiled twice, so that a plain deck pays nothing for what it lacks. ---- */

static GRK_NOINLINE int list_scripted(const struct yose_rules *rules,
                                      const struct yose_table *table, int32_t *moves) {
    return is_choice_due(table) ? list_choices(&rules->deck, table->work.offered, moves)
                                : list_turn(rules, table, moves);
}

int grk_yose_list_moves(const struct yose_rules *rules, const struct yose_table *table,
                        int32_t *moves) {
    return rules->deck.fits_format_1 ? list_turn(rules, table, moves)
                                     : list_scripted(rules, table, moves);
}

static GRK_NOINLINE int check_scripted(const struct yose_rules *rules,
                                       const struct yose_table *table, int move) {
    return is_choice_due(table) ? check_choice(rules, table, move)
                                : check_turn_move(rules, table, move);
}

int grk_yose_check_move(const struct yose_rules *rules, const struct yose_table *table, int move) {
    return rules->deck.fits_format_1 ? check_turn_move(rules, table, move)
                                     : check_scripted(rules, table, move);
}
