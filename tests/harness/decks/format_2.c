/* What a card of format 2 does: its show, ability, triggers and passives. */
#include "draft.h"

enum { KINDS_THAT_KEEP_COINS = 8, LARGEST_FILE = 64 << 10 };

/* The guide does not count parts as a writer of text can, so these stay short of its limits. */
static void begin_rule(struct draft *draft) {
    bool large =
        draft->extreme && draft->text->length < LARGEST_FILE / 2 && one_in(draft->choices, 8);
    draft->parts_left = large ? 60 : 8;
    draft->depth_left = large ? 4 : 2 + one_in(draft->choices, 4);
    draft->has_it = draft->has_number = draft->has_revealed = false;
    draft->is_trigger = draft->may_cancel = false;
}

/* A `once` is left over for each card that is written in format 1. */
static void write_common_keys(struct draft *draft, const char *act) {
    if (draft->onces_left > draft->kinds && one_in(draft->choices, 3)) {
        draft->onces_left--;
        append(draft->text, "\n%s.once = ", act);
        say_one_of(draft, "turn|round|game|yes|no");
    }
    if (one_in(draft->choices, 4)) {
        append(draft->text, "\n%s.needs = ", act);
        for (int left = list_length(draft); left > 0; left--) {
            write_condition(draft);
            say(draft, left > 1 ? "," : "");
        }
    }
    if (one_in(draft->choices, 3)) {
        append(draft->text, "\n%s.pays = ", act);
        write_costs(draft);
    }
    draft->pays_for_show = false;
    append(draft->text, "\n%s.gives = ", act);
    write_effects(draft);
}

static void write_show(struct draft *draft) {
    begin_rule(draft);
    if (maybe_say(draft, 6, "\nshow.when =")) {
        say_one_of(draft, "any|business|main-show");
    }
    draft->pays_for_show = !maybe_say(draft, 8, "\nshow.stays = yes");
    write_common_keys(draft, "show");
}

static void write_ability(struct draft *draft) {
    begin_rule(draft);
    if (maybe_say(draft, 2, "\nuse.when =")) {
        say_one_of(draft, "any|business|before-action|after-action|as-action|main-show");
    }
    write_common_keys(draft, "use");
}

static void write_cards_concerned(struct draft *draft, bool may_be_this) {
    if (one_in(draft->choices, 2) && !(may_be_this && maybe_say(draft, 3, "this"))) {
        maybe_say(draft, 3, "a|another");
        write_sort_of_card(draft);
        maybe_say(draft, 3, may_be_this ? "including this" : "");
    }
}

static void write_moment(struct draft *draft) {
    int kind = choose(draft->choices, 12);
    if (kind < 2) {
        say_one_of(draft, "refill|round begins|main-show begins|main-show ends|game ends");
        return;
    }
    bool is_theirs = one_in(draft->choices, 3);
    say_one_of(draft, is_theirs ? "they" : "you|anyone");
    if (kind < 5) {
        say_one_of(draft, "would win|would win|score|scores|act|begin a turn");
        return;
    }
    draft->has_it = true;
    if (kind < 8) {
        draft->may_cancel = true;
        say_one_of(draft, "would show|would discard|would part with");
    } else if (kind == 8) {
        draft->has_number = true;
        say_one_of(draft, "raise|raises");
        if (maybe_say(draft, 2, "on")) {
            write_sort_of_card(draft);
        }
        return;
    } else if (maybe_say(draft, 2, "hire|hires|show|shows")) {
        draft->has_number = true;
    } else {
        say_one_of(draft, "use|discard|discards|part with");
    }
    write_cards_concerned(draft, !is_theirs);
}

static void write_trigger(struct draft *draft, const char *name) {
    begin_rule(draft);
    draft->is_trigger = true;
    append(draft->text, "\n%s.when = ", name);
    write_moment(draft);
    if (most_answers(draft) > 0 && one_in(draft->choices, 3)) {
        append(draft->text, "\n%s.optional = ", name);
        say_one_of(draft, "yes|yes|yes|no");
    }
    write_common_keys(draft, name);
}

static void write_passive(struct draft *draft) {
    if (maybe_say(draft, 6, "counts as")) {
        write_id_or_tag(draft);
        if (maybe_say(draft, 2, "and")) {
            write_id_or_tag(draft);
        }
        return;
    }
    if (maybe_say(draft, 4, "if")) {
        write_condition(draft);
        say(draft, "then");
    }
    bool is_theirs = maybe_say(draft, 4, "they");
    int kind = choose(draft->choices, 4);
    say_one_of(draft, kind == 0 ? "raise" : kind == 1 ? "bonus" : "discount|surcharge");
    say_number(draft, small(draft, kind == 1 ? 2 : 3));
    if (kind == 0) {
        maybe_say(draft, 3, "less");
    } else if (!(kind == 3 && !is_theirs && maybe_say(draft, 2, "this")) &&
               one_in(draft->choices, 2)) {
        write_sort_of_card(draft);
    }
    write_amount_ending(draft);
}

static void write_passives(struct draft *draft) {
    begin_rule(draft);
    draft->has_it = true;
    say(draft, "\npassive =");
    for (int left = list_length(draft); left > 0; left--) {
        write_passive(draft);
        say(draft, left > 1 ? "," : "");
    }
}

void write_format_2_rules(struct draft *draft, int card) {
    static const char *const triggers[] = {"trigger", "trigger2", "trigger3", "trigger4"};
    draft->keeps_coins = card < KINDS_THAT_KEEP_COINS;
    if (!one_in(draft->choices, 3)) {
        write_show(draft);
    }
    if (one_in(draft->choices, 3)) {
        write_ability(draft);
    }
    int count = one_in(draft->choices, 2) ? list_length(draft) : 0;
    for (int i = 0; i < count && i < LENGTH(triggers) && draft->triggers_left > 0; i++) {
        draft->triggers_left--;
        write_trigger(draft, triggers[i]);
    }
    if (one_in(draft->choices, 4)) {
        write_passives(draft);
    }
}
