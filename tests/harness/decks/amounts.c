/* The amounts and conditions of format 2. */
#include "draft.h"

#define ANY_CARD "this|outermost|second|third|innermost|top discard"

static void write_counted_cards(struct draft *draft, int places) {
    write_cards(draft, places);
    maybe_say(draft, 5, "including this");
}

void write_countable(struct draft *draft) {
    draft->parts_left--;
    if (draft->has_number && maybe_say(draft, 3, "that many")) {
        return;
    }
    switch (choose(draft->choices, 10)) {
    case 0:
    case 1:
        say_one_of(draft, "||your|their|their");
        say_one_of(draft, "coins|coins|points|lead");
        break;
    case 2:
        say(draft, "coins on");
        write_coin_holder(draft);
        break;
    case 3:
        say_one_of(draft, "||your|their");
        say_one_of(draft, "shows|hires|raises");
        say_one_of(draft, "this turn|this round");
        break;
    case 4:
        say_one_of(draft, "classes among|names among");
        write_counted_cards(draft, ANYWHERE);
        break;
    case 5:
        if (!maybe_say(draft, 3, draft->has_it ? "round|its cost" : "round")) {
            say_one_of(draft, "cost of|parting coins of");
            write_one_card(draft, ANY_CARD);
        }
        break;
    default:
        write_counted_cards(draft, ANYWHERE);
    }
}

static void write_adjustments(struct draft *draft);

/* A count, or more in brackets. */
static void write_factor(struct draft *draft) {
    if (!one_in(draft->choices, 8) || !dive(draft)) {
        write_countable(draft);
        return;
    }
    say(draft, "(");
    maybe_say(draft, 4, "half of");
    write_factor(draft);
    write_adjustments(draft);
    say(draft, ")");
    surface(draft);
}

static void maybe_write_rate(struct draft *draft) {
    if (maybe_say(draft, 4, "per|per|for each|for every")) {
        if (one_in(draft->choices, 3)) {
            say_number(draft, 1 + small(draft, 3) % 20);
        }
        write_factor(draft);
    }
}

static void write_adjustments(struct draft *draft) {
    if (!dive(draft)) {
        return;
    }
    for (int more = 0; more < 2 && one_in(draft->choices, 6); more++) {
        if (maybe_say(draft, 3, "up to")) {
            say_number(draft, small(draft, 4));
            continue;
        }
        say_one_of(draft, "plus|minus");
        if (one_in(draft->choices, 2)) {
            write_factor(draft);
        } else {
            say_number(draft, small(draft, 3));
            maybe_write_rate(draft);
        }
    }
    surface(draft);
}

void write_amount_ending(struct draft *draft) {
    maybe_write_rate(draft);
    write_adjustments(draft);
}

void write_quantity(struct draft *draft, const char *unit, int usual_bound) {
    draft->parts_left--;
    if (draft->has_number && one_in(draft->choices, 8)) {
        append(draft->text, "that many %ss ", unit);
    } else if (one_in(draft->choices, 8)) {
        append(draft->text, "%ss equal to ", unit);
        maybe_say(draft, 3, "half of");
        write_factor(draft);
        write_adjustments(draft);
    } else {
        int number = one_in(draft->choices, 2) ? small(draft, usual_bound) : 1;
        append(draft->text, "%d %s%s ", number, unit, number == 1 ? "" : "s");
        write_amount_ending(draft);
    }
}

static void write_comparison(struct draft *draft) {
    bool is_equality = one_in(draft->choices, 3);
    say_one_of(draft, is_equality ? "as many" : "more|fewer");
    bool with_them = one_in(draft->choices, 2);
    if (!with_them) {
        write_countable(draft);
    } else if (!maybe_say(draft, 2, "coins|points|shows this round|hires this round")) {
        maybe_say(draft, 4, "classes among|names among");
        write_counted_cards(draft, UNSAID);
    }
    say(draft, is_equality ? "as" : "than");
    if (with_them) {
        say(draft, draft->by_opponent ? "you" : "them");
    } else {
        write_countable(draft);
    }
}

static void write_signed_comparison(struct draft *draft) {
    write_countable(draft);
    write_adjustments(draft);
    say_one_of(draft, "<|<=|=|>=|>");
    if (one_in(draft->choices, 2)) {
        write_factor(draft);
    } else {
        say_number(draft, small(draft, 4));
    }
}

/* After an `or`, an id or a tag would join the description before it. */
static void write_test(struct draft *draft, bool follows_or) {
    draft->parts_left--;
    int kinds = has_just_said(draft, "and ") ? 8 : 9;
    maybe_say(draft, 8, "not");
    switch (choose(draft->choices, follows_or ? 7 : kinds)) {
    case 0:
        say_one_of(draft, "business|main-show|your turn|their turn|round 1|round 2|round 3");
        break;
    case 1:
        write_one_card(draft, ANY_CARD);
        say_one_of(draft, "is|is a");
        write_sort_of_card(draft);
        break;
    case 2:
        write_comparison(draft);
        break;
    case 3:
        say_one_of(draft, "no|a");
        write_counted_cards(draft, ANYWHERE);
        break;
    case 4:
        say_one_of(draft, "you have|they have");
        say_one_of(draft, "no|1|2|at most 1|exactly 3");
        if (!maybe_say(draft, 2, "coins|points|hires this round")) {
            write_counted_cards(draft, UNSAID);
        }
        break;
    case 7:
        write_signed_comparison(draft);
        break;
    case 8:
        write_counted_cards(draft, ANYWHERE);
        break;
    default:
        if (one_in(draft->choices, 8)) {
            say_number(draft, small(draft, 6));
            say_one_of(draft, "coins or less|coins or more|points or less");
            break;
        }
        say_one_of(draft, "||at least|max|at most|exactly|more than|fewer than");
        say_number(draft, small(draft, 4));
        write_countable(draft);
    }
}

void write_condition(struct draft *draft) {
    if (!one_in(draft->choices, 4) || !dive(draft)) {
        write_test(draft, false);
        return;
    }
    bool follows_or = false;
    bool needs_brackets = false;
    for (int left = 1 + list_length(draft) % 8; left > 0; left--) {
        size_t start = draft->text->length;
        if (maybe_say(draft, needs_brackets ? 1 : 6, "(|not (")) {
            write_condition(draft);
            say(draft, ")");
        } else {
            write_test(draft, follows_or);
        }
        if (draft->parts_left <= 0 || left == 1) {
            break;
        }
        follows_or = one_in(draft->choices, 2);
        /* "costing 3 or more than 2 coins" is not to be written. */
        needs_brackets = follows_or && strstr(draft->text->bytes + start, "costing ");
        /* Nor is "they have 2 coins and 3 points". */
        needs_brackets |= strstr(draft->text->bytes + start, "have ") != NULL;
        say(draft, follows_or ? "or" : "and");
    }
    surface(draft);
}
