/* The effects and costs of format 2. */
#include "draft.h"

#define ROW_CARD "outermost|second|third|innermost"

static bool may_choose_cards(const struct draft *draft) {
    return draft->kinds <= 21;
}

/* A trigger that moves cards may have to ask a player to go on. */
static bool may_move_cards(const struct draft *draft) {
    return !draft->is_trigger || most_answers(draft) > 0;
}

static void write_coins_or_points(struct draft *draft) {
    bool of_points = one_in(draft->choices, 3);
    write_quantity(draft, of_points ? "point" : "coin", of_points ? 3 : 5);
}

/* Coins, which need not be named after a verb. */
static void write_sum(struct draft *draft) {
    if (one_in(draft->choices, 2)) {
        say_number(draft, small(draft, 4));
    } else if (!maybe_say(draft, 6, draft->has_it ? "its cost" : "half of their coins")) {
        write_quantity(draft, "coin", 4);
    }
}

/* Before a `from`, which a description of cards would take for its own. */
static void write_coins_to_fetch(struct draft *draft) {
    say_number(draft, small(draft, 4));
    if (maybe_say(draft, 4, "coins per (")) {
        write_countable(draft);
        say(draft, ")");
    }
}

static void write_payment(struct draft *draft) {
    int kind = choose(draft->choices, 4);
    const char *payee = kind > 0 ? "" : draft->by_opponent ? "you" : "them";
    bool payee_is_last = kind == 0 && one_in(draft->choices, 4);
    append(draft->text, "pay %s ", payee_is_last ? "" : payee);
    if (kind != 1 && one_in(draft->choices, 4)) {
        write_quantity(draft, "point", 2);
    } else if (!maybe_say(draft, 12, "all coins")) {
        write_sum(draft);
    }
    if (payee_is_last) {
        append(draft->text, "to %s ", payee);
    }
    if (kind == 1) {
        say(draft, "onto");
        write_one_card(draft, draft->keeps_coins && one_in(draft->choices, 2) ? "this" : ROW_CARD);
    }
    draft->has_number = true;
}

static void write_transfer(struct draft *draft) {
    int kind = choose(draft->choices, 4);
    say_one_of(draft, kind == 0 ? "put" : kind == 1 ? "take|return" : "lose|take|give");
    if (kind >= 2 && !maybe_say(draft, 6, "all coins|all points")) {
        write_coins_or_points(draft);
    } else if (kind < 2) {
        if (kind == 0 || !maybe_say(draft, 3, "all|all coins")) {
            write_coins_to_fetch(draft);
        }
        say(draft, kind == 0 ? "on" : "from");
        write_coin_holder(draft);
    }
    draft->has_number |= kind > 0;
}

static void write_how_many(struct draft *draft) {
    if (one_in(draft->choices, 3)) {
        maybe_say(draft, 2, "up to");
        say_number(draft, 1 + small(draft, 3) % 20);
    } else {
        say_one_of(draft, "a|a|a||any number of");
    }
}

static void write_cards_to_move(struct draft *draft, const char *single, int places) {
    if (!may_choose_cards(draft) || one_in(draft->choices, 3)) {
        if (maybe_say(draft, 4, "all")) {
            write_cards(draft, places);
        } else {
            write_one_card(draft, single);
            return;
        }
    } else {
        write_how_many(draft);
        write_cards(draft, places);
    }
    draft->has_it = draft->has_number = true;
}

static void write_swap(struct draft *draft) {
    static const char *const pairs[] = {"outermost with second",    "outermost with third",
                                        "outermost with innermost", "second with third",
                                        "innermost with second",    "third with outermost"};
    say(draft, "swap");
    if (one_in(draft->choices, 2)) {
        say(draft, CHOOSE_FROM(draft->choices, pairs));
    }
}

static void write_card_move(struct draft *draft) {
    int own = draft->by_opponent ? THEIRS : YOURS;
    switch (choose(draft->choices, 6)) {
    case 1:
        say(draft, "give");
        write_cards_to_move(draft, draft->pays_for_show ? ROW_CARD : "this", UNSAID | own);
        maybe_say(draft, 6, draft->by_opponent ? "to you" : "to them");
        break;
    case 2:
        say(draft, "hire");
        write_cards_to_move(draft, ROW_CARD "|top discard",
                            UNSAID | IN_ROW | IN_DISCARDS | REVEALED);
        maybe_say(draft, 3, "for free|for 1 less|for 3 less");
        break;
    case 3:
    case 4:
        say(draft, "take");
        write_cards_to_move(draft, ROW_CARD "|top discard", WITHIN_REACH & ~own);
        break;
    default:
        say(draft, "discard");
        write_cards_to_move(draft, draft->pays_for_show ? ROW_CARD : ROW_CARD "|this|this",
                            UNSAID | YOURS | THEIRS | IN_ROW);
    }
}

static void write_choosing(struct draft *draft) {
    if (may_choose_cards(draft) && !one_in(draft->choices, 3)) {
        say_one_of(draft, "choose|choose a");
        write_cards(draft, WITHIN_REACH);
        draft->has_it = true;
        return;
    }
    int limit = most_answers(draft) < 20 ? most_answers(draft) : 20;
    int most = 1 + small(draft, 4) % limit;
    append(draft->text, "choose %d to %d ", 1 + choose(draft->choices, most), most);
    draft->has_number = true;
}

static void write_simple_effect(struct draft *draft) {
    draft->parts_left--;
    if (draft->may_cancel && maybe_say(draft, 3, "cancel")) {
        return;
    }
    int kind = choose(draft->choices, 20);
    if (kind < 2) {
        write_payment(draft);
    } else if (kind < 5) {
        write_transfer(draft);
    } else if (kind < 10 && may_move_cards(draft)) {
        (one_in(draft->choices, 7) ? write_swap : write_card_move)(draft);
    } else if (kind == 10 && most_answers(draft) > 0) {
        say_one_of(draft, "reveal 1|reveal 2|reveal 3");
        draft->has_it = draft->has_number = draft->has_revealed = true;
    } else if ((kind == 11 || kind == 12) && most_answers(draft) > 0) {
        write_choosing(draft);
    } else if (kind == 13 && !draft->by_opponent && may_move_cards(draft)) {
        say(draft, "copy");
        write_one_card(draft, "top discard|top discard|outermost|innermost");
    } else if (kind == 14) {
        if (!maybe_say(draft, 2, "act again|act again|nothing")) {
            say(draft, "rest");
            write_one_card(draft, "this");
        }
    } else {
        maybe_say(draft, has_just_said(draft, "and ") ? 1 : 3, "gain");
        write_coins_or_points(draft);
    }
}

static void write_deed(struct draft *draft, bool is_last);
static void write_effect(struct draft *draft, bool is_last);

/* Effects joined by `and`. Only the last of a sentence can do without brackets. */
static void write_series(struct draft *draft, bool is_last) {
    for (int left = one_in(draft->choices, 3) ? list_length(draft) % 8 : 1;
         left > 1 && draft->parts_left > 0; left--) {
        write_deed(draft, false);
        say(draft, "and");
    }
    write_effect(draft, is_last);
}

static void write_if(struct draft *draft) {
    say(draft, "if");
    write_condition(draft);
    say(draft, "then");
    bool has_else = one_in(draft->choices, 2);
    write_series(draft, !has_else);
    if (has_else) {
        say_one_of(draft, "else|otherwise");
        write_series(draft, true);
    }
}

static void write_either(struct draft *draft) {
    say(draft, "either");
    int options = 2 + (list_length(draft) - 1) % 7;
    for (int i = 1; i < options && i < most_answers(draft) && (i == 1 || draft->parts_left > 0);
         i++) {
        write_series(draft, false);
        say(draft, "or");
    }
    write_series(draft, true);
}

static void write_bargain(struct draft *draft) {
    (may_move_cards(draft) && one_in(draft->choices, 2) ? write_card_move : write_payment)(draft);
    say(draft, draft->by_opponent ? "to they gain" : "to gain");
    write_coins_or_points(draft);
}

static void write_compound_effect(struct draft *draft) {
    if (one_in(draft->choices, 8)) {
        maybe_say(draft, 2, most_answers(draft) > 0 ? "may" : "");
        write_bargain(draft);
        return;
    }
    int kind = choose(draft->choices, 3);
    if (kind == 0 && most_answers(draft) >= 1) {
        say(draft, "may");
        write_series(draft, true);
    } else if (kind == 1 && most_answers(draft) >= 2) {
        write_either(draft);
    } else {
        write_if(draft);
    }
}

static void write_deed(struct draft *draft, bool is_last) {
    if (!one_in(draft->choices, 3) || !dive(draft)) {
        write_simple_effect(draft);
        return;
    }
    draft->parts_left--;
    if (maybe_say(draft, 6, "(")) {
        write_effects(draft);
        say(draft, ")");
    } else {
        say(draft, is_last ? "" : "(");
        write_compound_effect(draft);
        say(draft, is_last ? "" : ")");
    }
    surface(draft);
}

static void write_effect(struct draft *draft, bool is_last) {
    if (!one_in(draft->choices, 8) || !dive(draft)) {
        write_deed(draft, is_last);
        return;
    }
    bool was_by_opponent = draft->by_opponent;
    draft->by_opponent = !one_in(draft->choices, 6);
    say(draft, draft->by_opponent ? "they" : "you");
    write_deed(draft, is_last && draft->by_opponent);
    draft->by_opponent = was_by_opponent;
    surface(draft);
}

void write_effects(struct draft *draft) {
    for (int left = one_in(draft->choices, 4) ? 3 : list_length(draft);
         left > 1 && draft->parts_left > 0; left--) {
        write_effect(draft, true);
        say(draft, ",");
    }
    write_effect(draft, true);
}

void write_costs(struct draft *draft) {
    if (one_in(draft->choices, 6)) {
        say_number(draft, small(draft, 3));
        draft->has_number = true;
        return;
    }
    for (int left = list_length(draft); left > 0; left--) {
        draft->parts_left--;
        if (may_move_cards(draft) && one_in(draft->choices, 2)) {
            write_card_move(draft);
        } else if (one_in(draft->choices, 2)) {
            write_payment(draft);
        } else if (!maybe_say(draft, 12, "all coins")) {
            append(draft->text, "%d coins ", small(draft, 3));
        }
        say(draft, left > 1 ? "," : "");
    }
}
