/* A whole deck file, and the keys of a card that are the same in both formats. */
#include "draft.h"
#include "games.h"

/* Card N always has tag N, so that every tag matches a card. */
static void write_tags(struct draft *draft, int card) {
    int written = 0;
    int other = draft->tags > 0 ? choose(draft->choices, draft->tags + 1) : 0;
    int others = list_length(draft) - (card < draft->tags);
    for (int tag = 0; tag < draft->tags; tag++) {
        if (tag == card || (tag >= other && tag < other + others)) {
            say(draft, written++ ? "," : "\ntags =");
            write_tag(draft, tag);
        }
    }
}

static void write_facts(struct draft *draft, int card, int copies) {
    append(draft->text, "\n[card c%d]\ncopies = %d\ncost = %d", card, copies, small(draft, 5));
    if (one_in(draft->choices, 8)) {
        append(draft->text, "\nname = \"<C%d>\" \\ #1\nname.ja = 芸人\ntext = a: [b]", card);
    }
    write_tags(draft, card);
    if (maybe_say(draft, 3, "\nleaves =")) {
        say_number(draft, small(draft, 4));
    }
}

/* 21 is the most for a deck in which cards are chosen. */
static int choose_kinds(struct choices *choices) {
    if (!one_in(choices, 8)) {
        return 1 + choose(choices, 8);
    }
    return one_in(choices, 4) ? 21 : GORAKU_YOSE_MAX_KINDS - choose(choices, 24);
}

void choose_deck(struct choices *choices, struct prose *deck) {
    struct draft draft = {.choices = choices, .text = deck, .triggers_left = 64, .onces_left = 64};
    bool is_simple = one_in(choices, 4);
    draft.extreme = one_in(choices, 4);
    draft.kinds = choose_kinds(choices);
    draft.tags = choose(choices, draft.kinds + 1);
    append(deck, "[deck]\nformat = %d\nname = Random", is_simple && !one_in(choices, 4) ? 1 : 2);
    int spare = GORAKU_YOSE_MAX_CARDS - draft.kinds;
    for (int card = 0; card < draft.kinds; card++) {
        int more = draft.extreme && one_in(choices, 8) ? choose(choices, 20) : choose(choices, 4);
        more = more < spare ? more : spare;
        spare -= more;
        write_facts(&draft, card, 1 + more);
        if (is_simple || one_in(choices, 8)) {
            draft.onces_left--;
            write_format_1_rules(&draft);
        } else {
            write_format_2_rules(&draft, card);
        }
    }
    append(deck, "\n");
}
