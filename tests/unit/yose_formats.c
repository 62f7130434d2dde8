/* A deck of format 1 is the same deck in format 2, and plays alike when it says more than format 1
 * can. */
#include "prose.h"
#include "yose_support.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 150, MAX_EVENTS = 4000 };

/* The same game, not yet begun, with its deck's number changed to 2 and `more` on its last card. */
static goraku_state *in_format_2(const goraku_state *state, const char *more) {
    struct prose record = {0};
    APPEND_CALL(&record, goraku_state_write, state);
    append(&record, "%s", more);
    char *format = strstr(record.bytes, "format = 1");
    expect(format);
    format[strlen("format = ")] = '2';
    goraku_state *twin = state_of(record.bytes);
    free(record.bytes);
    return twin;
}

static void assert_same_json(const goraku_view *one, const goraku_view *other,
                             const char *language) {
    struct prose texts[2] = {{0}};
    APPEND_CALL(&texts[0], goraku_view_json, one, language);
    APPEND_CALL(&texts[1], goraku_view_json, other, language);
    size_t same = 0;
    while (texts[0].bytes[same] && texts[0].bytes[same] == texts[1].bytes[same]) {
        same++;
    }
    ck_assert_msg(texts[0].bytes[same] == texts[1].bytes[same], "%.80s\n%.80s",
                  texts[0].bytes + same, texts[1].bytes + same);
    free(texts[0].bytes);
    free(texts[1].bytes);
}

static void assert_same_events(const goraku_view *one, const goraku_view *other) {
    static goraku_event events[2][MAX_EVENTS];
    events[0][0].size = events[1][0].size = sizeof(goraku_event);
    int32_t count = goraku_view_events(one, 0, events[0], MAX_EVENTS);
    expect(count > 0 && count <= MAX_EVENTS);
    expect(goraku_view_events(other, 0, events[1], MAX_EVENTS) == count);
    expect(memcmp(events[0], events[1], (size_t)count * sizeof(goraku_event)) == 0);
}

/* Both must give every move the same verdict all the way, and tell the same story at the end. */
static void play_side_by_side(goraku_state *state, goraku_state *twin, goraku_rng *rng) {
    const goraku_view *one = goraku_state_open_view(state);
    const goraku_view *other = goraku_state_open_view(twin);
    while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
        int32_t seat = goraku_state_to_move(state);
        for (int32_t move = 0; seat > 0 && move < GORAKU_MAX_MOVES; move++) {
            expect(goraku_view_check_move(one, seat, move) ==
                   goraku_view_check_move(other, seat, move));
        }
        goraku_rng same = *rng;
        step_at_random(state, rng);
        step_at_random(twin, &same);
    }
    assert_same_events(one, other);
}

static void assert_same_deck(goraku_state *state, goraku_rng *rng) {
    goraku_state *twin = in_format_2(state, "");
    play_side_by_side(state, twin, rng);
    assert_same_json(goraku_state_open_view(state), goraku_state_open_view(twin), "en");
    assert_same_json(goraku_state_open_view(state), goraku_state_open_view(twin), "ja");
    goraku_state_free(twin);
    goraku_state_free(state);
}

START_TEST(a_file_with_its_number_changed_to_2_is_the_same_deck) {
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 1));
    for (int game = 0; game < GAMES; game++) {
        assert_same_deck(random_yose_game(&rng, 20), &rng);
    }
    goraku_rules *edo_1 = rules_of("yose", NULL);
    struct prose record = {0};
    const char *deck = strstr(goraku_yose_deck_file(edo_1), "[deck]");
    append(&record, "goraku 1 yose\n");
    append_bytes(&record, deck, strlen(deck));
    assert_same_deck(state_of(record.bytes), &rng);
    free(record.bytes);
    goraku_rules_free(edo_1);
}
END_TEST

START_TEST(an_id_that_format_2_made_a_word_keeps_its_meaning) {
    static const char *const ids[] = {
        "this",   "it",        "the",     "a",      "an",       "their", "your", "they",
        "you",    "other",     "another", "non",    "revealed", "or",    "and",  "not",
        "no",     "round",     "point",   "points", "lead",     "half",  "show", "shows",
        "hire",   "per",       "plus",    "with",   "in",       "max",   "more", "than",
        "second", "row",       "all",     "if",     "then",     "is",    "less", "business",
        "names",  "including", "3",       "3rd",    "a(b)",     "(a)",   "a<b",  ">"};
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 2));
    for (int i = 0; i < COUNT(ids); i++) {
        const char *id = ids[i];
        struct prose cards = {0};
        append(&cards,
               "[card %s]\ncost = 0\ncopies = 4\npassive = discount 1 %s, bonus 1 %s, raise 1\n"
               "show.needs = 1 %s, max 2 %s, 1 card\nshow.gives = 1 point per %s, take 1\n"
               "use.needs = 2 coins, max 3 cards\nuse.pays = 2\nuse.gives = 1 point per card\n",
               id, id, id, id, id, id);
        append(&cards, FILLER(4));
        assert_same_deck(yose_game(cards.bytes, ""), &rng);
        free(cards.bytes);
    }
}
END_TEST

/* A trigger, even one that never fires, takes a deck beyond format 1. */
START_TEST(a_new_rule_on_one_card_changes_no_other) {
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 3));
    for (int game = 0; game < GAMES; game++) {
        goraku_state *state = random_yose_game(&rng, 20);
        goraku_state *twin = in_format_2(
            state, "trigger.when = anyone acts\ntrigger.needs = round 4\ntrigger.gives = 1 coin\n");
        play_side_by_side(state, twin, &rng);
        goraku_state_free(twin);
        goraku_state_free(state);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_formats", a_file_with_its_number_changed_to_2_is_the_same_deck,
                    an_id_that_format_2_made_a_word_keeps_its_meaning,
                    a_new_rule_on_one_card_changes_no_other);
}
