/* The words of format 2 for cards. */
#include "draft.h"

static void write_cost_bound(struct draft *draft, bool may_be_amount) {
    if (!may_be_amount || one_in(draft->choices, 2) || !dive(draft)) {
        say_number(draft, small(draft, 5));
    } else {
        if (!maybe_say(draft, 2, draft->has_it ? "its cost" : "round")) {
            say(draft, "(");
            write_countable(draft);
            maybe_say(draft, 2, "plus 1|minus 1");
            say(draft, ")");
        }
        surface(draft);
    }
    say_one_of(draft, "|or more|or less");
}

static void write_what_and_which(struct draft *draft, bool has_place) {
    draft->parts_left--;
    if (!maybe_say(draft, 2, "card|cards")) {
        maybe_say(draft, 6, "non");
        write_id_or_tag(draft);
        for (int joined = 1; joined < 4 && maybe_say(draft, draft->extreme ? 2 : 4, "or");
             joined++) {
            write_id_or_tag(draft);
        }
        maybe_say(draft, 2, "card|cards");
    }
    if (maybe_say(draft, 8, "with|without")) {
        say_one_of(draft, "a fan|a show|repertoire");
    } else if (maybe_say(draft, 8, "costing")) {
        write_cost_bound(draft, has_place);
    }
}

void write_sort_of_card(struct draft *draft) {
    write_what_and_which(draft, false);
}

static int choose_place(struct draft *draft, int places) {
    if (!draft->has_revealed) {
        places &= ~REVEALED;
    } else if (places & REVEALED && one_in(draft->choices, 2)) {
        return REVEALED;
    }
    int place = one_in(draft->choices, 4) ? UNSAID : 1 << choose(draft->choices, 8);
    while (!(place & places)) {
        place = place == REVEALED ? UNSAID : 2 * place;
    }
    return place;
}

void write_cards(struct draft *draft, int places) {
    int place = choose_place(draft, places);
    if (place & (YOURS | THEIRS) && one_in(draft->choices, 6)) {
        write_what_and_which(draft, true);
        say(draft, place == YOURS ? "you have" : "they have");
        return;
    }
    say_one_of(draft, place == YOURS      ? "your"
                      : place == THEIRS   ? "their"
                      : place == REVEALED ? "revealed"
                      : place == UNSAID   ? "|||other"
                                          : "");
    write_what_and_which(draft, true);
    if (place & (IN_ROW | IN_DISCARDS | IN_DECK | IN_PLAY)) {
        say_one_of(draft, place == IN_PLAY ? "in" : "in|in|from|in the");
        say(draft, place == IN_ROW        ? "row"
                   : place == IN_DISCARDS ? "discards"
                   : place == IN_DECK     ? "deck"
                                          : "play");
    }
}

void write_one_card(struct draft *draft, const char *names) {
    if (!draft->has_it || !maybe_say(draft, 2, "it")) {
        say_one_of(draft, names);
    }
}

void write_coin_holder(struct draft *draft) {
    if (!draft->keeps_coins || !maybe_say(draft, 2, "this")) {
        write_one_card(draft, "row|the row|outermost|second|third|innermost");
    }
}
