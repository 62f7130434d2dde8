#include "yose/rules/legal.h"

static inline bool can_hire(const struct yose_deck *deck, const struct yose_table *table) {
    int seat = table->standing.to_move;
    return table->coins[seat] >= hire_price(deck, table->troupes[seat], row_card(table, 0));
}

static GRK_ALWAYS_INLINE struct yose_acts legal_acts(const struct yose_deck *deck,
                                                     const struct yose_table *table) {
    yose_set troupe = table->troupes[table->standing.to_move];
    int coins = table->coins[table->standing.to_move];
    struct yose_acts unmet = unmet_acts(deck, troupe, coins);
    yose_set timely_shows = 0 - (yose_set)(table->phase != YOSE_AFTER_ACTION);
    return (struct yose_acts){troupe & deck->shows_within[coins] & timely_shows & ~unmet.shows,
                              ready_uses(deck, table) & ~unmet.uses};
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

int grk_yose_list_moves(const struct yose_rules *rules, const struct yose_table *table,
                        int32_t *moves) {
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

static int check_needs_and_pay(const struct yose_deck *deck, const struct yose_table *table,
                               const struct yose_card *card, const struct yose_act *act) {
    int seat = table->standing.to_move;
    if (!needs_hold(deck, &act->needs, other_cards(card, table->troupes[seat]),
                    table->coins[seat])) {
        return GORAKU_ERROR_NEEDS_NOT_MET;
    }
    return table->coins[seat] < act->pays ? GORAKU_ERROR_TOO_FEW_COINS : 0;
}

static int check_show(const struct yose_deck *deck, const struct yose_table *table,
                      const struct yose_card *card) {
    if (card->show.gives.count == 0) {
        return GORAKU_ERROR_NO_SHOW;
    }
    if (table->phase == YOSE_AFTER_ACTION) {
        return GORAKU_ERROR_ACTION_TAKEN;
    }
    return check_needs_and_pay(deck, table, card, &card->show);
}

static int check_use(const struct yose_deck *deck, const struct yose_table *table,
                     const struct yose_card *card) {
    if (card->use.gives.count == 0) {
        return GORAKU_ERROR_NO_ABILITY;
    }
    if (!(card->copies & timely_uses(deck, table))) {
        return GORAKU_ERROR_WRONG_TIME;
    }
    if (card->copies & table->used) {
        return GORAKU_ERROR_ALREADY_USED;
    }
    if (card->copies & uses_lacking_a_swap(deck, table)) {
        return GORAKU_ERROR_NOTHING_TO_SWAP;
    }
    return check_needs_and_pay(deck, table, card, &card->use);
}

int grk_yose_check_move(const struct yose_rules *rules, const struct yose_table *table, int move) {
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
        return must_show_if_able(rules, table) && legal_acts(deck, table).shows
                   ? GORAKU_ERROR_SHOW_DUE
                   : 0;
    }
    if (!is_yose_move(rules, move)) {
        return GORAKU_ERROR_NO_SUCH_MOVE;
    }
    const struct yose_card *card = &deck->cards[yose_move_card(move)];
    if (!(table->troupes[table->standing.to_move] & card->copies)) {
        return GORAKU_ERROR_CARD_NOT_OWNED;
    }
    return move < YOSE_FIRST_USE ? check_show(deck, table, card) : check_use(deck, table, card);
}
