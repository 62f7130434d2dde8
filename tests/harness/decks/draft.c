#include "draft.h"

#include <goraku/yose.h>
#include <string.h>

void say_one_of(struct draft *draft, const char *words) {
    int count = 1;
    for (const char *at = words; *at; at++) {
        count += *at == '|';
    }
    for (int skipped = count > 1 ? choose(draft->choices, count) : 0; skipped > 0; skipped--) {
        words += strcspn(words, "|") + 1;
    }
    size_t length = strcspn(words, "|");
    append_bytes(draft->text, words, length);
    append_bytes(draft->text, " ", length > 0);
}

bool maybe_say(struct draft *draft, int times, const char *words) {
    bool said = one_in(draft->choices, times);
    if (said) {
        say_one_of(draft, words);
    }
    return said;
}

void say_number(struct draft *draft, int number) {
    append(draft->text, "%d ", number);
}

int small(struct draft *draft, int usual_bound) {
    return choose(draft->choices, draft->extreme && one_in(draft->choices, 3) ? 21 : usual_bound);
}

int list_length(struct draft *draft) {
    return 1 + choose(draft->choices, draft->extreme && one_in(draft->choices, 4) ? 8 : 2);
}

bool dive(struct draft *draft) {
    bool has_room = draft->depth_left > 0 && draft->parts_left > 0;
    draft->depth_left -= has_room;
    return has_room;
}

void surface(struct draft *draft) {
    draft->depth_left++;
}

int most_answers(const struct draft *draft) {
    return draft->kinds == GORAKU_YOSE_MAX_KINDS ? 0 : 2 * (31 - draft->kinds) + 1;
}

/* Tag 0 is also the id of a card, which the format allows. */
void write_tag(struct draft *draft, int tag) {
    if (tag == 0) {
        append(draft->text, "c%d ", draft->kinds - 1);
    } else {
        append(draft->text, "芸%d ", tag);
    }
}

void write_id_or_tag(struct draft *draft) {
    if (draft->tags == 0 || one_in(draft->choices, 3)) {
        append(draft->text, "c%d ", choose(draft->choices, draft->kinds));
    } else {
        write_tag(draft, choose(draft->choices, draft->tags));
    }
}
