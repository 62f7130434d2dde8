/* Random numbers, options, buffers and history: what both games share. */
#include "support.h"

#include "core/random.h"
#include "core/text.h"
#include "core/writer.h"

#include <goraku/goita.h>
#include <stdio.h>
#include <string.h>

#define DEAL "12345678,12345678,11112345,11112345,s1"
#define SIX_PAWNS "11111144,22335588,11234567,11234567,s3"

START_TEST(the_generator_is_splitmix64) {
    uint64_t state = 1234567;
    ck_assert_uint_eq(grk_random_seeded(&state), 6457827717110365317U);
    ck_assert_uint_eq(grk_random_seeded(&state), 3203168211198807973U);
    ck_assert_uint_eq(grk_random_seeded(&state), 9817491932198370423U);
}

START_TEST(each_bytes_list_has_its_set_bits_in_order) {
    int wrong = 0;
    for (unsigned byte = 0; byte < 256; byte++) {
        int rank = 0;
        for (int bit = 0; bit < 8; bit++) {
            wrong += (byte >> bit) & 1 && grk_bit_lists[byte].bits[rank++] != bit;
        }
        wrong += grk_bit_lists[byte].count != rank || grk_bit_count(byte) != rank;
    }
    ck_assert_int_eq(wrong, 0);
}

static int32_t bytes_from_seed(void *seed, uint8_t *bytes, size_t count) {
    uint64_t word = grk_random_seeded(seed);
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(word >> (8 * i));
    }
    return 0;
}

static int32_t stuck_at_zero(void *result, uint8_t *bytes, size_t count) {
    memset(bytes, 0, count);
    return *(int32_t *)result;
}

START_TEST(a_source_supplies_every_bit_of_a_deal) {
    uint64_t seed = 9;
    goraku_rng seeded;
    goraku_rng sourced;
    goraku_rng_seed(&seeded, seed);
    assert_ok(goraku_rng_use_source(&sourced, bytes_from_seed, &seed));
    goraku_state *state = new_state("goita", NULL);
    goraku_totals a = {.size = sizeof a};
    goraku_totals b = a;
    assert_ok(goraku_state_playouts(state, GORAKU_SPAN_DEAL, 30000, &seeded, &a));
    assert_ok(goraku_state_playouts(state, GORAKU_SPAN_DEAL, 30000, &sourced, &b));
    ck_assert_uint_eq(a.moves, b.moves);
    ck_assert_uint_eq(a.points[0], b.points[0]);
    goraku_state_free(state);
}

START_TEST(a_source_that_fails_or_is_stuck_deals_nothing) {
    goraku_state *state = new_state("goita", NULL);
    for (int32_t result = 0; result >= -1; result--) {
        goraku_rng rng;
        int32_t ring[32] = {0};
        goraku_totals totals = {.size = sizeof totals};
        assert_ok(goraku_rng_use_source(&rng, stuck_at_zero, &result));
        ck_assert_int_eq(goraku_state_roll(state, &rng), GORAKU_ERROR_RANDOM_SOURCE);
        ck_assert_int_eq(goraku_rng_below(&rng, 3), GORAKU_ERROR_RANDOM_SOURCE);
        ck_assert_int_eq(goraku_goita_shuffle_ring(&rng, ring), GORAKU_ERROR_RANDOM_SOURCE);
        ck_assert_int_eq(goraku_goita_draw_partners(&rng, ring, ring + 4),
                         GORAKU_ERROR_RANDOM_SOURCE);
        ck_assert_int_eq(goraku_state_playouts(state, GORAKU_SPAN_GAME, 9, &rng, &totals),
                         GORAKU_ERROR_RANDOM_SOURCE);
        ck_assert_int_eq(goraku_view_steps(goraku_state_open_view(state)) + ring[0], 0);
    }
    goraku_state_free(state);
}

START_TEST(every_option_is_listed_with_its_words_and_its_default_first) {
    const char *game = NULL;
    for (int g = 0; (game = goraku_game_name(g)); g++) {
        goraku_rules *rules = rules_of(game, NULL);
        const char *name = NULL;
        for (int i = 0; (name = goraku_option_name(game, i)); i++) {
            ck_assert_str_eq(goraku_rules_option(rules, name), goraku_option_choice(game, name, 0));
            ck_assert_str_ne(goraku_option_text(game, name, "en"),
                             goraku_option_text(game, name, "JA"));
        }
        ck_assert_str_ne(goraku_game_guide(game, "en"), goraku_game_guide(game, "ja"));
        goraku_rules_free(rules);
    }
    ck_assert_str_eq(goraku_option_choice("goita", "last-king", 1), "forbidden");
    ck_assert_ptr_null(goraku_option_choice("goita", "last-king", 2));
}

START_TEST(bad_rules_are_refused_with_the_nearest_word) {
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    ck_assert_int_eq(goraku_rules_new("goit", NULL, NULL, &rules, &error),
                     GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_str_eq(error.message, "unknown game 'goit': did you mean 'goita'?");
    ck_assert_int_eq(goraku_rules_new("goita 2", NULL, NULL, &rules, NULL),
                     GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_int_eq(
        goraku_rules_new("goita", "target=200\nlastking=allowed", NULL, &rules, &error),
        GORAKU_ERROR_OPTION);
    ck_assert_str_eq(error.message, "unknown option 'lastking': did you mean 'last-king'?");
    ck_assert_int_eq(error.line, 2);
    ck_assert_int_eq(goraku_rules_new("goita", "=", NULL, &rules, NULL), GORAKU_ERROR_OPTION);
    ck_assert_ptr_null(rules);
}

START_TEST(every_error_has_a_kind_a_name_and_words_in_both_languages) {
    int known = 0;
    for (int32_t code = -1; code > -1000; code--) {
        if (goraku_error_name(code)) {
            known++;
            ck_assert_int_eq(goraku_error_kind(code), code > -100 ? 1 : code > -200 ? 2 : 3);
            ck_assert_str_ne(goraku_error_text(code, "en"), goraku_error_text(code, "ja"));
        }
    }
    ck_assert_int_gt(known, 50);
    ck_assert_str_eq(goraku_error_name(GORAKU_ERROR_NOT_YOUR_TURN), "not-your-turn");
    ck_assert_str_eq(goraku_error_text(7, NULL), "unknown error");
    ck_assert_str_eq(goraku_event_name(GORAKU_GOITA_EVENT_DEAL_WON), "deal-won");
    ck_assert_int_eq(goraku_version(), GORAKU_VERSION);
}

START_TEST(nothing_is_cut_short_silently) {
    goraku_state *state = state_of(DEAL);
    const goraku_view *view = goraku_state_open_view(state);
    char text[64];
    int32_t moves[49];
    uint8_t mask[GORAKU_MAX_MOVES];
    goraku_event event = {.size = sizeof event};
    size_t length = (size_t)goraku_state_write(state, NULL, 0);
    ck_assert_int_eq(goraku_state_write(state, text, length), GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_str_eq(text, "");
    ck_assert_int_eq(goraku_state_write(state, text, length + 1), (int)length);
    ck_assert_int_eq(goraku_state_legal_moves(state, NULL, 0), 49);
    ck_assert_int_eq(goraku_state_legal_moves(state, moves, 48), GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_int_eq(goraku_state_legal_moves(state, moves, 49), 49);
    ck_assert_int_eq(goraku_view_legal_mask(view, mask, 66), GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_int_eq(goraku_view_legal_mask(view, NULL, 0), GORAKU_MAX_MOVES);
    assert_ok(try_move(state, "113"));
    ck_assert_int_eq(goraku_view_events(view, 0, NULL, 0), 2);
    ck_assert_int_eq(goraku_view_events(view, 0, &event, 1), GORAKU_ERROR_BUFFER_TOO_SMALL);
    goraku_state_free(state);
}

START_TEST(a_caller_built_with_a_larger_event_gets_the_rest_zeroed) {
    struct later {
        goraku_event event;
        int32_t more;
    } events[2] = {{{.size = sizeof events[0]}, 7}, {.more = 7}};
    goraku_state *state = state_of(DEAL ",113");
    ck_assert_int_eq(goraku_view_events(goraku_state_open_view(state), 0, &events[0].event, 2), 2);
    const goraku_event led = {sizeof events[0], GORAKU_GOITA_EVENT_LED, 2, 2, 1, 1, 1, 3, 0, 0, 2};
    ck_assert_mem_eq(&events[1].event, &led, sizeof led);
    ck_assert_int_eq(events[0].event.move, -1);
    ck_assert_int_eq(events[0].more + events[1].more, 0);
    goraku_state_free(state);
}

START_TEST(undo_and_redo_cross_deals_and_a_forfeit) {
    const char *record = "goraku 1 goita\n" SIX_PAWNS "\n" DEAL ",113\nforfeit 2\n";
    goraku_state *state = state_of(record);
    const goraku_view *view = goraku_state_open_view(state);
    for (int step = 0; step < 4; step++) {
        assert_ok(goraku_state_undo(state));
    }
    ck_assert_int_eq(goraku_state_undo(state), GORAKU_ERROR_NOTHING_TO_UNDO);
    ck_assert_int_eq(goraku_view_score(view, 1), 0);
    ck_assert_int_eq(goraku_goita_deal(state, 1, (int32_t[32]){0}), GORAKU_ERROR_NOT_THE_PIECES);
    for (int step = 0; step < 4; step++) {
        assert_ok(goraku_state_redo(state));
    }
    ck_assert_int_eq(goraku_state_redo(state), GORAKU_ERROR_NOTHING_TO_REDO);
    ck_assert_str_eq(written(view), record);
    assert_ok(goraku_state_undo(state));
    assert_ok(try_move(state, "2p"));
    ck_assert_int_eq(goraku_state_redo(state), GORAKU_ERROR_NOTHING_TO_REDO);
    goraku_state_free(state);
}

START_TEST(a_lead_is_masked_for_all_but_its_own_seat) {
    goraku_state *state = state_of(DEAL);
    int32_t lead = goraku_goita_move(1, 3);
    ck_assert_int_eq(goraku_state_mask_move(state, lead, 1), lead);
    ck_assert_int_eq(goraku_state_mask_move(state, lead, 3), goraku_goita_move(0, 3));
    ck_assert_int_eq(goraku_state_mask_move(state, 0, 3), GORAKU_ERROR_PIECE_NOT_HELD);
    goraku_state_free(state);
}

START_TEST(an_open_view_cannot_be_changed_or_passed_off_as_a_seats) {
    goraku_state *state = state_of(DEAL);
    goraku_view *open = (goraku_view *)goraku_state_open_view(state);
    goraku_view *view = view_of(state, 2);
    ck_assert_int_eq(goraku_view_copy(view, open), GORAKU_ERROR_OPEN_VIEW);
    ck_assert_int_eq(goraku_view_undo(open), GORAKU_ERROR_OPEN_VIEW);
    ck_assert_int_eq(goraku_view_viewer(open), GORAKU_ALL_SEEING);
    goraku_view_free(view);
    goraku_state_free(state);
}

START_TEST(a_writer_changes_the_same_characters_wherever_they_stand_in_a_text) {
    for (uint32_t code = 1; code < 0xD800; code++) {
        char character[4] = {(char)code};
        if (code >= 0x80) {
            int last = code < 0x800 ? 1 : 2;
            character[1] = (char)(0x80 | ((code >> 6) & 0x3F));
            character[last] = (char)(0x80 | (code & 0x3F));
            character[0] = (char)((last == 1 ? 0xC0 : 0xE0) | code >> (6 * last));
        }
        char text[16];
        snprintf(text, sizeof text, "a%sb%s", character, character);
        char whole[32];
        char by_bytes[32];
        struct grk_writer writer = grk_writer_for_people(whole, sizeof whole);
        struct grk_writer slow = grk_writer_for_people(by_bytes, sizeof by_bytes);
        writer.escaping = slow.escaping = true;
        grk_write(&writer, text);
        const char *kept = grk_is_line_separator(code) ? "a b " : text;
        for (kept = grk_sets_direction(code) ? "ab" : kept; *kept; kept++) {
            grk_write_char(&slow, *kept);
        }
        if (grk_writer_finish(&writer) < 0 || grk_writer_finish(&slow) < 0 ||
            strcmp(whole, by_bytes) != 0) {
            ck_abort_msg("U+%04X", (unsigned)code);
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "core", the_generator_is_splitmix64, each_bytes_list_has_its_set_bits_in_order,
        a_source_supplies_every_bit_of_a_deal, a_source_that_fails_or_is_stuck_deals_nothing,
        every_option_is_listed_with_its_words_and_its_default_first,
        bad_rules_are_refused_with_the_nearest_word,
        every_error_has_a_kind_a_name_and_words_in_both_languages, nothing_is_cut_short_silently,
        a_writer_changes_the_same_characters_wherever_they_stand_in_a_text,
        a_caller_built_with_a_larger_event_gets_the_rest_zeroed,
        undo_and_redo_cross_deals_and_a_forfeit, a_lead_is_masked_for_all_but_its_own_seat,
        an_open_view_cannot_be_changed_or_passed_off_as_a_seats);
}
