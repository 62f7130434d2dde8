#include "yose_support.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct text {
    char bytes[16384];
    size_t length;
};

CK_ATTRIBUTE_FORMAT(printf, 2, 3) static void add(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t room = sizeof text->bytes - text->length;
    size_t length = (size_t)vsnprintf(text->bytes + text->length, room, format, arguments);
    va_end(arguments);
    expect(length < room);
    text->length += length;
}

goraku_state *yose_game(const char *cards, const char *play) {
    struct text record = {0};
    add(&record, "goraku 1 yose\n%s\n" DECK_HEAD "%s", play, cards);
    return state_of(record.bytes);
}

goraku_rules *yose_rules(const char *cards) {
    struct text deck = {0};
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    add(&deck, DECK_HEAD "%s", cards);
    int32_t code = goraku_yose_rules_restore(deck.bytes, deck.length, NULL, NULL, &rules, &error);
    ck_assert_msg(code == 0, "line %d, column %d: %s", error.line, error.column, error.message);
    return rules;
}

static bool one_in(goraku_rng *rng, int odds) {
    return goraku_rng_below(rng, odds) == 0;
}

static void add_number(struct text *text, goraku_rng *rng, const char *before, int bound) {
    add(text, "%s%d", before, goraku_rng_below(rng, bound));
}

/* The first card always exists, and has the tag. */
static void add_word(struct text *text, goraku_rng *rng, bool may_be_coins) {
    static const char *const words[] = {"card", "c0", "tag", "coins"};
    add(text, " %s", words[goraku_rng_below(rng, may_be_coins ? 4 : 3)]);
}

static void add_act(struct text *text, goraku_rng *rng, const char *key) {
    static const char *const units[] = {" point", " point", " coin"};
    add(text, "\n%s.gives = ", key);
    for (int effects = 1 + one_in(rng, 3); effects > 0; effects--) {
        int kind = goraku_rng_below(rng, 5);
        if (kind < COUNT(units)) {
            add(text, "%d%s", 1 + one_in(rng, 3), units[kind]);
            if (one_in(rng, 4)) {
                add(text, " per");
                add_word(text, rng, false);
            }
        } else {
            add(text, "%s", kind == 3 ? "swap" : "take 2");
        }
        add(text, ",");
    }
    if (one_in(rng, 2)) {
        add(text, "\n%s.needs = ", key);
        add_number(text, rng, one_in(rng, 3) ? "max " : "", 4);
        add_word(text, rng, true);
    }
    add(text, "\n%s.pays = ", key);
    add_number(text, rng, "", 4);
}

static void add_card(struct text *text, goraku_rng *rng, int card, int copies) {
    static const char *const passives[] = {"discount 1", "discount 2 tag", "raise 1",
                                           "bonus 1 tag"};
    static const char *const times[] = {"any", "business", "main-show"};
    add(text, "\n[card c%d]\ncopies = %d", card, copies);
    add_number(text, rng, "\ncost = ", 5);
    add(text, "%s", card == 0 || one_in(rng, 2) ? "\ntags = tag" : "");
    if (one_in(rng, 3)) {
        add_number(text, rng, "\nleaves = ", 4);
    }
    if (one_in(rng, 3)) {
        add(text, "\npassive = %s", passives[goraku_rng_below(rng, COUNT(passives))]);
    }
    if (!one_in(rng, 4)) {
        add_act(text, rng, "show");
    }
    if (one_in(rng, 4)) {
        add_act(text, rng, "use");
        add(text, "\nuse.once = yes\nuse.when = %s", times[goraku_rng_below(rng, COUNT(times))]);
    } else if (one_in(rng, 8)) {
        add(text, "\nuse.gives = 1 point\nuse.pays = 4");
    }
}

goraku_state *random_yose_game(goraku_rng *rng, int size) {
    static const char *const options[] = {"first = 2", "opener = first", "reshuffle = yes",
                                          "main-shows = compulsory", "row-order = first-inner"};
    struct text keys = {0};
    struct text cards = {0};
    for (int i = 0; i < COUNT(options); i++) {
        add(&keys, "%s\n", one_in(rng, 4) ? options[i] : "");
    }
    for (int card = 0; size > 1; card++) {
        int copies = 1 + one_in(rng, 3);
        add_card(&cards, rng, card, copies);
        size -= copies;
    }
    return yose_game(cards.bytes, keys.bytes);
}

const char *cards_text(const goraku_view *view, const int32_t *cards, int32_t count) {
    static struct text text;
    ck_assert_int_ge(count, 0);
    text = (struct text){0};
    for (int32_t i = 0; i < count; i++) {
        add(&text, "%s%s", i ? " " : "", goraku_yose_card_id(goraku_view_rules(view), cards[i]));
    }
    return text.bytes;
}

const char *row_text(const goraku_view *view) {
    static struct text text;
    int32_t cards[GORAKU_YOSE_ROW];
    int32_t count = goraku_yose_row(view, cards, GORAKU_YOSE_ROW);
    text = (struct text){0};
    for (int32_t i = 0; i < count; i++) {
        add(&text, "%s%s:%d", i ? " " : "", cards_text(view, cards + i, 1),
            goraku_yose_row_coins(view, i));
    }
    return text.bytes;
}
