/* Writes random deck files. */
#include "games.h"

struct draft {
    struct choices *choices;
    struct prose *text;
    int kinds, tags;
    bool extreme; /* numbers and lists may reach their limits */
};

static int small(struct draft *draft, int usual_bound) {
    return choose(draft->choices, draft->extreme && one_in(draft->choices, 3) ? 21 : usual_bound);
}

static int list_length(struct draft *draft) {
    return 1 + choose(draft->choices, draft->extreme && one_in(draft->choices, 4) ? 8 : 2);
}

/* Tag 0 is also the id of a card, which the format allows. */
static void write_tag(struct draft *draft, int tag) {
    if (tag == 0) {
        append(draft->text, "c%d", draft->kinds - 1);
    } else {
        append(draft->text, "芸%d", tag);
    }
}

static void write_word(struct draft *draft) {
    int kind = choose(draft->choices, 4);
    if (kind == 0) {
        append(draft->text, one_in(draft->choices, 2) ? "card" : "cards");
    } else if (kind == 1 || draft->tags == 0) {
        append(draft->text, "c%d", choose(draft->choices, draft->kinds));
    } else {
        write_tag(draft, choose(draft->choices, draft->tags));
    }
}

/* Card N always has tag N, so that every tag matches a card. */
static void write_tags(struct draft *draft, int card) {
    int written = 0;
    int other = draft->tags > 0 ? choose(draft->choices, draft->tags + 1) : 0;
    int others = list_length(draft) - (card < draft->tags);
    for (int tag = 0; tag < draft->tags; tag++) {
        if (tag == card || (tag >= other && tag < other + others)) {
            append(draft->text, written++ ? ", " : "tags = ");
            write_tag(draft, tag);
        }
    }
    append(draft->text, "\n");
}

static void write_passives(struct draft *draft) {
    static const char *const names[] = {"raise", "discount", "bonus"};
    append(draft->text, "passive = ");
    for (int left = list_length(draft); left > 0; left--) {
        int kind = choose(draft->choices, 3);
        append(draft->text, "%s %d ", names[kind], small(draft, 3));
        if (kind > 0 && one_in(draft->choices, 2)) {
            write_word(draft);
        }
        append(draft->text, left > 1 ? ", " : "\n");
    }
}

static void write_needs(struct draft *draft, const char *act) {
    append(draft->text, "%s.needs = ", act);
    for (int left = list_length(draft); left > 0; left--) {
        append(draft->text, one_in(draft->choices, 3) ? "max " : "");
        if (one_in(draft->choices, 4)) {
            int coins = small(draft, 11);
            append(draft->text, "%d coin%s", coins, coins == 1 ? "" : "s");
        } else {
            append(draft->text, "%d ", small(draft, 3));
            write_word(draft);
        }
        append(draft->text, left > 1 ? ", " : "\n");
    }
}

/* Returns whether any effect gains coins. */
static bool write_effects(struct draft *draft, const char *act) {
    enum { POINTS, COINS, TAKE, SWAP };
    static const int kinds[] = {POINTS, POINTS, COINS, COINS, TAKE, SWAP};
    bool gains = false;
    append(draft->text, "%s.gives = ", act);
    for (int left = list_length(draft); left > 0; left--) {
        int kind = CHOOSE_FROM(draft->choices, kinds);
        int amount = small(draft, kind == POINTS ? 2 : 5);
        gains |= kind == COINS || kind == TAKE;
        if (kind == SWAP) {
            append(draft->text, "swap");
        } else if (kind == TAKE) {
            append(draft->text, "take %d", amount);
        } else {
            append(draft->text, "%d %s%s", amount, kind == POINTS ? "point" : "coin",
                   amount == 1 ? "" : "s");
            if (one_in(draft->choices, 4)) {
                append(draft->text, " per ");
                write_word(draft);
            }
        }
        append(draft->text, left > 1 ? ", " : "\n");
    }
    return gains;
}

/* Returns whether it could be repeated for ever. */
static bool write_act(struct draft *draft, const char *act) {
    bool gains = write_effects(draft, act);
    if (one_in(draft->choices, 2)) {
        write_needs(draft, act);
    }
    int pays = small(draft, 3);
    if (pays > 0) {
        append(draft->text, "%s.pays = %d\n", act, pays);
    }
    return gains || pays == 0;
}

static void write_card(struct draft *draft, int card, int copies) {
    static const char *const times[] = {"any", "business", "main-show"};
    struct choices *choices = draft->choices;
    append(draft->text, "[card c%d]\ncopies = %d\ncost = %d\n", card, copies, small(draft, 5));
    if (one_in(choices, 8)) {
        append(draft->text, "name = \"<C%d>\" \\ #1\nname.ja = 芸人\ntext = a: [b]\n", card);
    }
    write_tags(draft, card);
    if (one_in(choices, 3)) {
        append(draft->text, "leaves = %d\n", small(draft, 4));
    }
    if (one_in(choices, 3)) {
        write_passives(draft);
    }
    if (!one_in(choices, 3)) {
        write_act(draft, "show");
    }
    if (one_in(choices, 3)) {
        bool once = write_act(draft, "use") || one_in(choices, 3);
        append(draft->text, "use.once = %s\nuse.when = %s\n", once ? "yes" : "no",
               CHOOSE_FROM(choices, times));
    }
}

void choose_deck(struct choices *choices, struct prose *deck) {
    struct draft draft = {.choices = choices, .text = deck, .extreme = one_in(choices, 4)};
    bool large = one_in(choices, 8);
    draft.kinds = large ? GORAKU_YOSE_MAX_KINDS - choose(choices, 24) : 1 + choose(choices, 8);
    draft.tags = choose(choices, draft.kinds + 1);
    append(deck, "[deck]\nformat = 1\nname = Random\n");
    int spare = GORAKU_YOSE_MAX_CARDS - draft.kinds;
    for (int card = 0; card < draft.kinds; card++) {
        int more = draft.extreme && one_in(choices, 8) ? choose(choices, 20) : choose(choices, 4);
        more = more < spare ? more : spare;
        spare -= more;
        write_card(&draft, card, 1 + more);
    }
}
