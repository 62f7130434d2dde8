/* The calls that a front end leans on: asking about moves, seeking, kept views, shared rules, and
 * words for people. */
#include "promises.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static const char DEAL[] = "11112345,11123456,11234567,12345788,s1";

static goraku_state *played_out(struct choices *choices, const char *game) {
    goraku_state *state = choose_start(choices, game);
    while (!is_over(state)) {
        choose_step(choices, state);
    }
    return state;
}

static void check_every_move(goraku_view *view) {
    for (int seat = 1; seat <= seats_of(view); seat++) {
        for (int move = -1; move < 2 * GORAKU_MAX_MOVES; move++) {
            int32_t code = goraku_view_check_move(view, seat, move);
            int32_t length = goraku_view_refusal_text(view, seat, move, "ja", NULL, 0);
            REQUIRE_EQUAL(length > 0, code < 0);
            REQUIRE_EQUAL(goraku_view_apply(view, seat, move), code);
            if (code == GORAKU_OK) {
                REQUIRE_OK(goraku_view_undo(view));
            }
        }
    }
}

START_TEST(checking_a_move_answers_as_making_it_would) {
    for (int seed = 0; seed < 8; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_state *state = choose_start(&choices, goraku_game_name(seed % 2));
        goraku_view *view = seen_by(state, seed % 3);
        for (int step = 0; step < 40 && !is_over(state); step++) {
            choose_step(&choices, state);
            assert_ok(goraku_view_update(view, state));
            check_every_move(view);
        }
        goraku_view_free(view);
        goraku_state_free(state);
    }
}
END_TEST

START_TEST(a_refusal_is_put_in_words_in_either_language) {
    goraku_state *state = state_of(DEAL);
    const goraku_view *open = goraku_state_open_view(state);
    char text[200];
    ck_assert_int_eq(goraku_view_check_move(open, 1, GORAKU_GOITA_PASS),
                     GORAKU_ERROR_LEADER_CANNOT_PASS);
    ck_assert_int_gt(goraku_view_refusal_text(open, 2, 0, "ja", text, sizeof text), 0);
    ck_assert_str_eq(text, "その席の手番ではありません");
    ck_assert_int_eq(goraku_view_refusal_text(open, 1, 0, "en", text, sizeof text), 0);
    ck_assert_str_eq(text, "");
    goraku_state_free(state);
}
END_TEST

START_TEST(seeking_reaches_what_undo_does_and_loses_nothing) {
    for (int seed = 0; seed < 10; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_state *state = played_out(&choices, goraku_game_name(seed % 2));
        const goraku_view *open = goraku_state_open_view(state);
        goraku_view *replay = seen_by(state, 1);
        int32_t last = goraku_view_steps(open);
        goraku_state *whole = clone_of(state);
        for (int i = 0; i < 10; i++) {
            int32_t step = choose(&choices, last + 1);
            int32_t reached = goraku_state_seek(state, step);
            ck_assert(reached == step || (reached == step + 1 && plays_yose(open)));
            ck_assert_int_eq(goraku_view_last_step(open), last);
            goraku_state *undone = clone_of(whole);
            while (goraku_view_steps(goraku_state_open_view(undone)) > reached) {
                assert_ok(goraku_state_undo(undone));
            }
            require_same_state(state, undone);
            goraku_view *seen = seen_by(undone, 1);
            ck_assert_int_eq(goraku_view_last_step(seen), reached);
            ck_assert_int_eq(goraku_view_seek(replay, step), step);
            ck_assert_int_eq(goraku_view_seek(replay, reached), reached);
            require_same_view(replay, seen);
            goraku_view_free(seen);
            goraku_state_free(undone);
        }
        ck_assert_int_eq(goraku_state_seek(state, last + 1), GORAKU_ERROR_ARGUMENT);
        ck_assert_int_eq(goraku_state_seek(state, last), last);
        require_same_state(state, whole);
        goraku_view_free(replay);
        goraku_state_free(whole);
        goraku_state_free(state);
    }
}
END_TEST

static void disturb_view(struct choices *choices, goraku_view *view) {
    int32_t moves[GORAKU_MAX_MOVES];
    for (int undone = choose(choices, 3); undone > 0; undone--) {
        goraku_view_undo(view);
    }
    int32_t count = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
    if (count > 0) {
        assert_ok(
            goraku_view_apply(view, goraku_view_to_move(view), moves[choose(choices, count)]));
    }
}

static void disturb_state(struct choices *choices, goraku_state *state, const goraku_state *other) {
    const goraku_view *open = goraku_state_open_view(state);
    int way = choose(choices, 8);
    if (way == 0) {
        assert_ok(goraku_state_restart(state));
    } else if (way == 1) {
        assert_ok(goraku_state_copy(state, other));
    } else if (way == 2) {
        goraku_state_seek(state, choose(choices, goraku_view_last_step(open) + 1));
    } else {
        goraku_state_undo(state);
    }
}

START_TEST(a_kept_view_equals_a_new_one_whatever_happened_in_between) {
    for (int seed = 0; seed < 12; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_state *states[2] = {choose_start(&choices, goraku_game_name(seed % 2))};
        states[1] = seed % 3 ? clone_of(states[0]) : choose_start(&choices, "yose");
        goraku_view *view = seen_by(states[0], seed % 3);
        for (int i = 0, at = 0; i < 200; i++) {
            at ^= one_in(&choices, 20);
            if (one_in(&choices, 8)) {
                disturb_state(&choices, states[at], states[!at]);
            }
            if (one_in(&choices, 8)) {
                disturb_view(&choices, view);
            }
            for (int steps = choose(&choices, 4); steps > 0 && !is_over(states[at]); steps--) {
                choose_step(&choices, states[at]);
            }
            assert_ok(goraku_view_update(view, states[at]));
            goraku_view *fresh = seen_by(states[at], seed % 3);
            require_same_view(view, fresh);
            ck_assert_int_eq(goraku_view_last_step(view), goraku_view_steps(view));
            goraku_view_free(fresh);
        }
        goraku_view_free(view);
        goraku_state_free(states[0]);
        goraku_state_free(states[1]);
    }
}
END_TEST

/* Hands out the same addresses for as long as it is asked for the same sizes. */
struct arena {
    _Alignas(16) char bytes[1 << 14];
    size_t used;
};

static void *from_arena(void *context, size_t bytes) {
    struct arena *arena = context;
    arena->used += (bytes + 15) & ~(size_t)15;
    return arena->bytes + sizeof arena->bytes - arena->used;
}

static void leave_in_arena(void *context, void *memory, size_t bytes) {
    (void)context, (void)memory, (void)bytes;
}

START_TEST(a_new_state_at_a_freed_ones_address_is_not_taken_for_it) {
    static struct arena arena;
    goraku_allocator hooks = {sizeof hooks, from_arena, leave_in_arena, &arena};
    goraku_rules *rules = rules_of("goita", NULL);
    goraku_view *view = NULL;
    assert_ok(goraku_view_new(rules, 1, NULL, &view));
    for (uint64_t seed = 0; seed < 2; seed++) {
        goraku_state *state = NULL;
        goraku_rng rng;
        arena.used = 0;
        assert_ok(goraku_state_new(rules, &hooks, &state));
        assert_ok(goraku_rng_seed(&rng, seed));
        assert_ok(goraku_state_roll(state, &rng));
        assert_ok(goraku_view_update(view, state));
        goraku_view *fresh = seen_by(state, 1);
        require_same_view(view, fresh);
        goraku_view_free(fresh);
        goraku_state_free(state);
    }
    goraku_view_free(view);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_record_or_view_read_into_its_own_rules_shares_them) {
    for (int seed = 0; seed < 20; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_state *state = played_out(&choices, goraku_game_name(seed % 2));
        goraku_view *view = seen_by(state, 2);
        const goraku_rules *rules = goraku_view_rules(view);
        struct prose record = {0};
        struct prose seen = {0};
        APPEND_CALL(&record, goraku_state_write, state);
        APPEND_CALL(&seen, goraku_view_write, view);
        goraku_state *read = NULL;
        goraku_view *read_seen = NULL;
        assert_ok(goraku_state_read_with(rules, record.bytes, record.length, NULL, &read, NULL));
        assert_ok(goraku_view_read_with(rules, seen.bytes, seen.length, NULL, &read_seen, NULL));
        ck_assert_ptr_eq(goraku_view_rules(goraku_state_open_view(read)), rules);
        ck_assert_ptr_eq(goraku_view_rules(read_seen), rules);
        require_same_state(read, state);
        require_same_view(read_seen, view);
        free(record.bytes);
        free(seen.bytes);
        goraku_view_free(read_seen);
        goraku_view_free(view);
        goraku_state_free(read);
        goraku_state_free(state);
    }
}
END_TEST

static goraku_error read_into(const goraku_rules *rules, const char *text) {
    goraku_error error = {.size = sizeof error};
    goraku_state *state = NULL;
    goraku_state_read_with(rules, text, strlen(text), NULL, &state, &error);
    goraku_state_free(state);
    return error;
}

START_TEST(a_record_of_other_rules_is_refused_with_the_difference) {
    goraku_rules *rules = rules_of("goita", "target = 100");
    ck_assert_str_eq(read_into(rules, "goraku 1 goita\n").message,
                     "target is '150' in the record, but '100' in the given rules");
    goraku_error error = read_into(rules, "goraku 1 goita\ntarget = 100\nlast-king = forbidden");
    ck_assert_int_eq(error.code, GORAKU_ERROR_OPTION);
    ck_assert_int_eq(error.line, 3);
    ck_assert_int_eq(read_into(rules, "goraku 1 yose\n").code, GORAKU_ERROR_WRONG_GAME);
    assert_ok(read_into(rules, "goraku 1 goita\nTARGET：１００\nlast-king = allowed").code);
    assert_ok(read_into(rules, DEAL).code);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(a_records_deck_must_be_that_of_the_rules_but_for_its_layout) {
    goraku_rules *built_in = rules_of("yose", NULL);
    const char *deck = goraku_yose_deck_file(built_in);
    goraku_rules *own = NULL;
    assert_ok(goraku_yose_rules_new(deck, strlen(deck), NULL, NULL, &own, NULL));
    struct prose record = {0};
    append(&record, "goraku 1 yose\n");
    ck_assert_int_eq(read_into(own, record.bytes).code, GORAKU_ERROR_OPTION);
    for (const char *at = deck; *at; at++) {
        append(&record, *at == '\n' ? " \r\n\r%c" : "%c", *at);
    }
    assert_ok(read_into(own, record.bytes).code);
    ck_assert_int_eq(read_into(built_in, record.bytes).code, GORAKU_ERROR_OPTION);
    strstr(record.bytes, "\ncost = ")[8] = '9';
    goraku_error error = read_into(own, record.bytes);
    ck_assert_str_eq(error.message, "the record's deck differs here from that of the given rules");
    free(record.bytes);
    goraku_rules_free(own);
    goraku_rules_free(built_in);
}
END_TEST

static void require_labels(const char *game, const char *name, const char *choice) {
    const char *english = goraku_option_label(game, name, choice, "en");
    const char *japanese = goraku_option_label(game, name, choice, "ja");
    ck_assert_msg(english && japanese, "%s %s has no label", name, choice ? choice : "");
    ck_assert_msg(!strpbrk(japanese, "abcdefghijklmnopqrstuvwxyz"), "%s", japanese);
}

START_TEST(every_option_and_choice_has_a_label_in_both_languages) {
    const char *game;
    const char *name;
    for (int i = 0; (game = goraku_game_name(i)); i++) {
        for (int j = 0; (name = goraku_option_name(game, j)); j++) {
            require_labels(game, name, NULL);
            for (int k = 0; goraku_option_choice(game, name, 1); k++) {
                if (!goraku_option_choice(game, name, k)) {
                    break;
                }
                require_labels(game, name, goraku_option_choice(game, name, k));
            }
        }
    }
    ck_assert_str_eq(goraku_option_label("goita", "six-shi-pair", "double", "ja"), "倍にする");
    ck_assert_ptr_null(goraku_option_label("goita", "six-shi-pair", "triple", "ja"));
}
END_TEST

START_TEST(a_readers_refusal_is_in_japanese_too) {
    const char *cases[][2] = {
        {"goraku 1 goita\ntarget = 5",
         "目標点には10から10000までの数が必要ですが、「5」とあります"},
        {"goraku 1 goita\ntargte = 50",
         "「targte」という項目はありません。「target」のことですか？"},
        {"goraku 1 shogi", "「shogi」というゲームはありません。使えるのは goita、yose です"},
        {"goraku 1 yose\nforfeit 1\nforfeit 2", "「forfeit」: 勝負はもう終わっています"},
        {"[deck]",
         "棋譜ではなく、デッキファイルのようです。棋譜は「goraku 1 ゲーム名」で始まります"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_error error = refusal_of(cases[i][0]);
        ck_assert_str_eq(goraku_error_message(&error, "ja_JP"), cases[i][1]);
        ck_assert_str_eq(goraku_error_message(&error, "fr"), error.message);
        error.size = offsetof(goraku_error, message_ja);
        ck_assert_str_eq(goraku_error_message(&error, "ja"), error.message);
    }
}
END_TEST

#define OVERRIDE "\xE2\x80\xAE"
#define LINE_SEPARATOR "\xE2\x80\xA8"
#define ISOLATE "\xE2\x81\xA7"

START_TEST(a_name_is_stored_whole_but_cannot_reorder_or_break_the_text_around_it) {
    const char name[] = "An" OVERRIDE "n" LINE_SEPARATOR ISOLATE "Lée"; // NOLINT(misc-misleading-*)
    goraku_state *state = state_of(DEAL);
    assert_ok(goraku_state_set_header(state, "player.1", name));
    require_state_saves(state);
    const goraku_view *open = goraku_state_open_view(state);
    ck_assert_str_eq(goraku_view_header(open, "player.1"), name);
    char text[4096];
    ck_assert_int_gt(goraku_view_seat_name(open, 1, NULL, text, sizeof text), 0);
    ck_assert_str_eq(text, "Ann Lée");
    ck_assert_int_gt(goraku_view_seat_name(open, 2, "ja", text, sizeof text), 0);
    ck_assert_str_eq(text, "2番");
    ck_assert(goraku_view_text(open, NULL, text, sizeof text) > 0 && strstr(text, "Ann Lée"));
    ck_assert(goraku_view_json(open, NULL, text, sizeof text) > 0 && strstr(text, "\"Ann Lée\""));
    goraku_event event = {.size = sizeof event};
    ck_assert_int_eq(goraku_view_events(open, 0, &event, 1), 1);
    ck_assert_int_gt(goraku_view_event_text(open, &event, NULL, text, sizeof text), 0);
    ck_assert_ptr_nonnull(strstr(text, "Ann Lée"));
    ck_assert_ptr_null(strstr(refusal_of(name).message, OVERRIDE)); // NOLINT(misc-misleading-*)
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("front_end", checking_a_move_answers_as_making_it_would,
                    a_refusal_is_put_in_words_in_either_language,
                    seeking_reaches_what_undo_does_and_loses_nothing,
                    a_kept_view_equals_a_new_one_whatever_happened_in_between,
                    a_new_state_at_a_freed_ones_address_is_not_taken_for_it,
                    a_record_or_view_read_into_its_own_rules_shares_them,
                    a_record_of_other_rules_is_refused_with_the_difference,
                    a_records_deck_must_be_that_of_the_rules_but_for_its_layout,
                    every_option_and_choice_has_a_label_in_both_languages,
                    a_readers_refusal_is_in_japanese_too,
                    a_name_is_stored_whole_but_cannot_reorder_or_break_the_text_around_it);
}
