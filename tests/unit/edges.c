/* The far ends of what the public calls take: limits, odd bytes, and memory running out. */
#include "heap.h"
#include "promises.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static struct prose repeated(const char *start, char filler, size_t length) {
    struct prose text = {0};
    append(&text, "%s", start);
    size_t more = length - text.length;
    memset(extend(&text, more), filler, more);
    return text;
}

START_TEST(a_header_beyond_the_limits_is_refused_and_the_rest_are_kept) {
    goraku_state *state = state_of("goraku 1 goita\nplayer.1 = Aki");
    struct prose key = repeated("meta.", 'k', 257);
    struct prose value = repeated("", 'v', 1 << 20);
    ck_assert_int_eq(goraku_state_set_header(state, key.bytes, "1"), GORAKU_ERROR_LIMIT);
    ck_assert_int_eq(goraku_state_set_header(state, "player.1", value.bytes), GORAKU_ERROR_LIMIT);
    ck_assert_str_eq(written(goraku_state_open_view(state)), "goraku 1 goita\nplayer.1 = Aki\n");

    key.bytes[256] = '\0';
    assert_ok(goraku_state_set_header(state, key.bytes, value.bytes + 1024));
    require_state_saves(state);
    free(key.bytes);
    free(value.bytes);
    goraku_state_free(state);
}
END_TEST

START_TEST(bytes_that_are_not_utf8_name_nothing) {
    static const char *const faults[] = {"\xff",     "\xe3\x81",     "\xe3\x81!",
                                         "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                                         "\xc2\x85"};
    goraku_state *state = new_state("yose", NULL);
    const goraku_view *open = goraku_state_open_view(state);
    const goraku_rules *rules = goraku_view_rules(open);
    for (int i = 0; i < COUNT(faults); i++) {
        ck_assert_ptr_null(goraku_game_guide(faults[i], NULL));
        ck_assert_ptr_null(goraku_rules_option(rules, faults[i]));
        ck_assert_ptr_null(goraku_view_header(open, faults[i]));
        ck_assert_int_eq(goraku_yose_card_find(rules, faults[i]), GORAKU_ERROR_UNKNOWN_NAME);
        ck_assert_int_eq(goraku_error_kind(goraku_move_read(rules, faults[i], NULL, NULL)),
                         GORAKU_KIND_TEXT);
        ck_assert_int_eq(goraku_error_kind(goraku_state_set_header(state, "player.1", faults[i])),
                         GORAKU_KIND_TEXT);
    }
    goraku_state_free(state);
}
END_TEST

START_TEST(any_form_of_a_locale_names_its_language) {
    static const char *const japanese[] = {"ja", "JA", "ja-JP", "ja_JP", "ja.UTF-8", "ja@kana"};
    for (int i = 0; i < COUNT(japanese); i++) {
        ck_assert_str_eq(goraku_goita_piece_name(GORAKU_GOITA_KING, japanese[i]), "王");
    }
    ck_assert_str_eq(goraku_goita_piece_name(GORAKU_GOITA_KING, "jav"), "king");
}
END_TEST

START_TEST(a_view_is_not_updated_from_a_game_that_lacks_its_seat) {
    goraku_state *goita = new_state("goita", NULL);
    goraku_state *yose = new_state("yose", NULL);
    goraku_view *view = view_of(goita, 3);
    ck_assert_int_eq(goraku_view_update(view, yose), GORAKU_ERROR_WRONG_GAME);
    assert_ok(goraku_view_copy(view, view));
    ck_assert_str_eq(written(view), "goraku 1 goita\nviewer = 3\n");
    goraku_view_free(view);
    goraku_state_free(yose);
    goraku_state_free(goita);
}
END_TEST

START_TEST(an_event_that_names_no_seat_or_piece_has_no_words) {
    goraku_state *state = new_state("goita", NULL);
    const goraku_view *open = goraku_state_open_view(state);
    static const int32_t wrong[][3] = {{0, 1, 1}, {5, 1, 1},  {1, -1, 1},
                                       {1, 9, 1}, {1, 1, -1}, {1, 1, 9}};
    goraku_event event = {.size = sizeof event, .type = GORAKU_GOITA_EVENT_RECEIVED, .side = 1};
    for (int i = 0; i < COUNT(wrong); i++) {
        event.seat = wrong[i][0];
        event.item = wrong[i][1];
        event.other_item = wrong[i][2];
        ck_assert_int_eq(goraku_view_event_text(open, &event, NULL, NULL, 0),
                         GORAKU_ERROR_ARGUMENT);
    }
    event.other_item = GORAKU_GOITA_KING;
    ck_assert_int_gt(goraku_view_event_text(open, &event, NULL, NULL, 0), 0);
    goraku_state_free(state);
}
END_TEST

static int32_t read_with(struct heap *heap, const char *text) {
    goraku_allocator hooks = heap_hooks(heap);
    goraku_state *state = NULL;
    goraku_view *view = NULL;
    int32_t code = strchr(text, 'x')
                       ? goraku_view_read(text, strlen(text), NULL, &hooks, &view, NULL)
                       : goraku_state_read(text, strlen(text), NULL, &hooks, &state, NULL);
    goraku_state_free(state);
    goraku_view_free(view);
    REQUIRE(heap->blocks == 0);
    return code;
}

/* Forms that no writer produces, and so the robustness suite does not meet. */
START_TEST(reading_what_people_type_survives_each_failed_allocation) {
    static const char *const texts[] = {
        "11111234,11223345,11234455,15667788,s1,112",
        "3xxxxxxx,12345678,xxxxxxxx,13xxxxxx,s1,1x3,2p,3p,431",
        "11111123,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1",
        ("goraku 1 yose\r\norder a a a a\r\nraise raise raise\r\n  [deck]\r\nformat = 1\r\n"
         "name = A\r\n[card a]\r\ncost = 1\r\ncopies = 4\r"),
    };
    for (int i = 0; i < COUNT(texts); i++) {
        for (int failing = 1;; failing++) {
            struct heap heap = {.countdown = failing};
            int32_t code = read_with(&heap, texts[i]);
            ck_assert_int_eq(code, heap.has_failed ? GORAKU_ERROR_NO_MEMORY : GORAKU_OK);
            if (!heap.has_failed) {
                break;
            }
        }
    }
}
END_TEST

START_TEST(after_reserving_no_step_allocates) {
    for (int seed = 0; seed < 40; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        struct heap heap = {0};
        goraku_allocator hooks = heap_hooks(&heap);
        goraku_rules *rules = choose_rules(&choices, goraku_game_name(seed % 2), &hooks);
        goraku_state *state = NULL;
        REQUIRE_OK(goraku_state_new(rules, &hooks, &state));
        while (!is_over(state)) {
            int steps = 2 + choose(&choices, 30);
            int32_t last = goraku_view_steps(goraku_state_open_view(state)) + steps;
            REQUIRE_OK(goraku_state_reserve(state, steps));
            size_t allocations = heap.allocations;
            /* A move and the Refill that it causes are two steps. */
            while (!is_over(state) &&
                   goraku_view_steps(goraku_state_open_view(state)) + 2 <= last) {
                choose_step(&choices, state);
                REQUIRE_OK(goraku_state_undo(state));
                REQUIRE_OK(goraku_state_redo(state));
            }
            REQUIRE(heap.allocations == allocations);
        }
        goraku_state_free(state);
        goraku_rules_free(rules);
        REQUIRE(heap.blocks == 0);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("edges", a_header_beyond_the_limits_is_refused_and_the_rest_are_kept,
                    bytes_that_are_not_utf8_name_nothing, any_form_of_a_locale_names_its_language,
                    a_view_is_not_updated_from_a_game_that_lacks_its_seat,
                    an_event_that_names_no_seat_or_piece_has_no_words,
                    reading_what_people_type_survives_each_failed_allocation,
                    after_reserving_no_step_allocates);
}
