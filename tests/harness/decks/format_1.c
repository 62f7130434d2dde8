/* What a card of format 1 does. */
#include "draft.h"

static void write_word(struct draft *draft) {
    if (!maybe_say(draft, 4, "card|cards")) {
        write_id_or_tag(draft);
    }
}

static void write_passives(struct draft *draft) {
    static const char *const names[] = {"raise", "discount", "bonus"};
    say(draft, "\npassive =");
    for (int left = list_length(draft); left > 0; left--) {
        int kind = choose(draft->choices, 3);
        append(draft->text, "%s %d ", names[kind], small(draft, 3));
        if (kind > 0 && one_in(draft->choices, 2)) {
            write_word(draft);
        }
        say(draft, left > 1 ? "," : "");
    }
}

static void write_needs(struct draft *draft, const char *act) {
    append(draft->text, "\n%s.needs = ", act);
    for (int left = list_length(draft); left > 0; left--) {
        maybe_say(draft, 3, "max");
        if (one_in(draft->choices, 4)) {
            int coins = small(draft, 11);
            append(draft->text, "%d coin%s", coins, coins == 1 ? "" : "s");
        } else {
            say_number(draft, small(draft, 3));
            write_word(draft);
        }
        say(draft, left > 1 ? "," : "");
    }
}

/* Returns whether any effect gains coins. */
static bool write_gifts(struct draft *draft, const char *act) {
    enum { POINTS, COINS, TAKE, SWAP };
    static const int kinds[] = {POINTS, POINTS, COINS, COINS, TAKE, SWAP};
    bool gains = false;
    append(draft->text, "\n%s.gives = ", act);
    for (int left = list_length(draft); left > 0; left--) {
        int kind = CHOOSE_FROM(draft->choices, kinds);
        int amount = small(draft, kind == POINTS ? 2 : 5);
        gains |= kind == COINS || kind == TAKE;
        if (kind == SWAP) {
            say(draft, "swap");
        } else if (kind == TAKE) {
            append(draft->text, "take %d", amount);
        } else {
            append(draft->text, "%d %s%s ", amount, kind == POINTS ? "point" : "coin",
                   amount == 1 ? "" : "s");
            if (maybe_say(draft, 4, "per")) {
                write_word(draft);
            }
        }
        say(draft, left > 1 ? "," : "");
    }
    return gains;
}

/* Returns whether it could be repeated for ever. */
static bool write_act(struct draft *draft, const char *act) {
    bool gains = write_gifts(draft, act);
    if (one_in(draft->choices, 2)) {
        write_needs(draft, act);
    }
    int pays = small(draft, 3);
    if (pays > 0) {
        append(draft->text, "\n%s.pays = %d", act, pays);
    }
    return gains || pays == 0;
}

void write_format_1_rules(struct draft *draft) {
    if (one_in(draft->choices, 3)) {
        write_passives(draft);
    }
    if (!one_in(draft->choices, 3)) {
        write_act(draft, "show");
    }
    if (one_in(draft->choices, 3)) {
        bool once = write_act(draft, "use") || one_in(draft->choices, 3);
        append(draft->text, "\nuse.once = %s\nuse.when = ", once ? "yes" : "no");
        say_one_of(draft, "any|business|main-show");
    }
}
