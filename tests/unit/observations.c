/* Layouts, and single observations. */
#include "games.h"
#include "support.h"

#include <goraku/batch.h>
#include <goraku/goita.h>
#include <goraku/yose.h>
#include <string.h>

enum { ROOM = 8192 };

#define DEAL "12345678,12345679,11112345,11112345,s1"
#define SMALL_DECK                                                                                 \
    "[deck]\nformat=1\nname=Small\n"                                                               \
    "[card drum]\ncopies=3\ncost=1\npassive=discount 1\nuse.gives=1 coin\nuse.once=yes\n"          \
    "[card star]\ncopies=2\ncost=3\nshow.gives=5 points\n"

#define SCRIPTED_DECK                                                                              \
    "[deck]\nformat=2\nname=Scripted\n"                                                            \
    "[card box]\ncopies=2\ncost=0\nuse.once=round\nuse.gives=put 2 on this, rest this\n"           \
    "show.gives=1 point per show this round plus 1, act again\nshow.once=game\n"                   \
    "[card seer]\ncopies=3\ncost=0\nshow.gives=reveal 1, either 1 point or take it, may 1 coin\n"  \
    "[card cad]\ncost=0\ntrigger.when=they would show\ntrigger.once=game\n"                        \
    "trigger.optional=yes\ntrigger.gives=cancel\n"

/* The earliest that can describe the rules. */
static const char *layout_for(const goraku_rules *rules, bool is_open) {
    const char *game = goraku_rules_game(rules);
    bool is_too_old = goraku_layout_size(rules, goraku_layout_name(game, 0)) < 0;
    return goraku_layout_name(game, (2 * is_too_old) + is_open);
}

/* One field of an observation, with a digit for each byte, or `+`, and a space between rows. */
static const char *field_of(const goraku_state *state, int32_t seat, const char *name) {
    static char text[ROOM];
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    const char *layout = layout_for(rules, true);
    uint8_t bytes[ROOM];
    goraku_field field = {.size = sizeof field};
    int32_t index = 0;
    while (strcmp(goraku_layout_field_name(rules, layout, index), name) != 0) {
        index++;
    }
    assert_ok(goraku_layout_field(rules, layout, index, &field));
    ck_assert_int_gt(goraku_state_observe(state, layout, seat, bytes, sizeof bytes), 0);
    char *end = text;
    for (int32_t i = 0; i < field.rows * field.columns; i++) {
        if (i > 0 && i % field.columns == 0) {
            *end++ = ' ';
        }
        *end++ = "0123456789+"[bytes[field.offset + i] < 10 ? bytes[field.offset + i] : 10];
    }
    *end = '\0';
    return text;
}

struct expected {
    const char *field, *start;
};

static void expect_fields(const char *record, int32_t seat, const struct expected *expected) {
    goraku_state *state = state_of(record);
    for (; expected->field; expected++) {
        const char *found = field_of(state, seat, expected->field);
        ck_assert_msg(strncmp(found, expected->start, strlen(expected->start)) == 0,
                      "%s is %s, not %s", expected->field, found, expected->start);
    }
    goraku_state_free(state);
}

#define EXPECT(record, seat, ...)                                                                  \
    expect_fields((record), (seat), (const struct expected[]){__VA_ARGS__, {NULL, NULL}})

START_TEST(a_goita_observation_counts_seats_round_from_the_observer) {
    EXPECT("goraku 1 goita\nstart = 65 100\n" DEAL ",113,2p,3p,431,1p", 2, {"hand", "11111111"},
           {"unseen", "83133111"}, {"held", "8866"}, {"needed", "59"}, {"to_move", "1000"},
           {"phase", "001"}, {"attacker", "0010"}, {"attack", "10000000"}, {"dealer", "0001"},
           {"face_down", "0001"}, {"led", "00000000 00000000 00000000 00000000"},
           {"received", "00000000 00000000 00100000 00000000"},
           {"attacked", "00000000 00000000 10000000 00100000"},
           {"passed_opponent", "00100000 00000000 00000000 10000000"},
           {"passed_partner", "00000000 00100000 00000000 00000000"},
           {"play_order", "0000 0000 2000 1000"}, {"hands", "11111111 41111000 31011000 01011111"},
           {"buried", "00000000 00000000 00000000 10000000"});
}
END_TEST

START_TEST(a_seat_observes_its_own_face_down_king) {
    EXPECT(DEAL ",183", 1, {"led", "00000001 0"}, {"free_king", "1"},
           {"plays", "10000000100100000 00000000000000000"});
    EXPECT(DEAL ",183", 3, {"led", "00000000 00000000 00000000"}, {"free_king", "0"});
}
END_TEST

START_TEST(an_attack_with_a_lone_king_is_observed_to_imply_the_other) {
    EXPECT("12345689,12345677,11112345,11112345,s1,118", 2, {"implied_king", "0001"},
           {"unseen", "93333100"});
}
END_TEST

START_TEST(declared_pawns_and_the_answers_to_them_are_observed) {
    const char *rivals = "11111234,11111234,23556789,23445567,s1";
    EXPECT(rivals, 3, {"phase", "100"}, {"declared", "0011"}, {"unseen", "0"},
           {"answers", "00 00"});
    EXPECT("11111234,11111234,23556789,23445567,s1,3c,4r", 1, {"answers", "10 01"},
           {"phase", "000"}, {"to_move", "0000"});
}
END_TEST

START_TEST(before_the_first_deal_there_is_only_the_score) {
    EXPECT("goraku 1 goita\ntarget = 10000\nstart = 9990 0", 1, {"needed", "1+"}, {"held", "0000"},
           {"unseen", "00000000"});
}
END_TEST

START_TEST(a_yose_observation_has_the_observer_first_and_no_secret_order) {
    EXPECT("goraku 1 yose\norder drum star drum star drum\nhire use:drum\n" SMALL_DECK, 2,
           {"to_move", "10"}, {"next", "01"}, {"first", "01"}, {"round", "100"}, {"phase", "100"},
           {"coins", "33"}, {"row", "01 10 00"}, {"row_coins", "330"}, {"prices", "310 200"},
           {"troupes", "00 10"}, {"deck", "11"}, {"next_draws", "00 00 00"},
           {"deck_order", "00000"}, {"true_draws", "01 10 00"}, {"true_order", "21000"});
}
END_TEST

START_TEST(a_used_ability_and_a_lead_are_observed) {
    EXPECT("goraku 1 yose\ndraw drum star drum\nhire done raise use:drum\n" SMALL_DECK, 1,
           {"used", "10"}, {"discards", "01"}, {"discard_order", "20000"}, {"true_order", "00000"});
    EXPECT("goraku 1 yose\ndraw star drum drum\nhire raise show:star\n" SMALL_DECK, 2,
           {"lead", "05"}, {"margin", "03"}, {"to_move", "00"}, {"discard_order", "12000"});
}
END_TEST

START_TEST(a_deck_that_everyone_saw_discarded_is_observed_in_order) {
    EXPECT("goraku 1 yose\norder star drum drum drum star\nraise raise raise raise raise done "
           "done\n" SMALL_DECK,
           1, {"round", "010"}, {"next_draws", "10 01 00"}, {"deck_order", "12000"});
}
END_TEST

#define SCRIPTED_GAME(moves)                                                                       \
    "goraku 1 yose\norder box cad seer seer box seer\n" moves "\n" SCRIPTED_DECK

START_TEST(what_cards_remember_is_observed) {
    EXPECT(SCRIPTED_GAME("hire use:box"), 2, {"card_coins", "000 200"}, {"resting", "000 100"},
           {"spent_uses", "000 100"}, {"spent_shows", "000 000"}, {"acts", "01"},
           {"deeds", "000000 000010"}, {"turn", "10"}, {"question", "0000"}, {"offered", "000"},
           {"true_order", "212000"});
    EXPECT(SCRIPTED_GAME("hire done raise show:box"), 1, {"points", "10"},
           {"spent_shows", "100 000"}, {"deeds", "100110 000001"}, {"to_move", "10"});
    EXPECT(SCRIPTED_GAME("hire done hire show:box choose:1"), 1, {"barred", "100"},
           {"spent_triggers", "0 1"});
}
END_TEST

START_TEST(a_choice_is_observed_with_the_card_that_asks) {
    EXPECT(SCRIPTED_GAME("hire done hire show:box"), 2, {"to_move", "10"}, {"turn", "01"},
           {"phase", "100"}, {"question", "0001"}, {"asker", "001"}, {"asker_owner", "10"},
           {"offered", "110"}, {"it", "100"});
    const char *revealed = "goraku 1 yose\norder seer cad seer box box seer\n"
                           "hire raise show:seer\n" SCRIPTED_DECK;
    EXPECT(revealed, 2, {"question", "0100"}, {"asker", "010"}, {"asker_owner", "01"},
           {"offered", "011"}, {"it", "100"}, {"revealed", "100"}, {"numbers", "10"},
           {"discard_order", "321000"}, {"deck_order", "000000"}, {"true_order", "120000"});
}
END_TEST

START_TEST(the_first_layouts_refuse_a_deck_beyond_them_and_name_the_second) {
    goraku_state *state = state_of(SCRIPTED_GAME(""));
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    uint8_t bytes[ROOM];
    ck_assert_int_eq(goraku_layout_size(rules, "yose-open-1"), GORAKU_ERROR_LAYOUT_TOO_OLD);
    ck_assert_int_eq(goraku_state_observe(state, "yose-seat-1", 1, bytes, ROOM),
                     GORAKU_ERROR_LAYOUT_TOO_OLD);
    ck_assert_ptr_nonnull(strstr(goraku_error_text(GORAKU_ERROR_LAYOUT_TOO_OLD, "en"),
                                 goraku_layout_name("yose", 2)));
    ck_assert_str_eq(goraku_layout_name("yose", 3), "yose-open-2");
    ck_assert_ptr_null(goraku_layout_name("yose", 4));
    goraku_state_free(state);
}
END_TEST

/* Returns what is wrong with a seat's observations, or NULL. */
static const char *fault_in(const goraku_state *state, goraku_view *view, uint64_t *signature) {
    const goraku_rules *rules = goraku_view_rules(view);
    const char *layout = layout_for(rules, true);
    uint8_t seen[ROOM];
    uint8_t open[ROOM];
    goraku_view_update(view, state);
    int32_t size = goraku_view_observe(view, layout_for(rules, false), seen, ROOM);
    if (goraku_state_observe(state, layout, goraku_view_viewer(view), open, ROOM) <= size ||
        size <= 0 || memcmp(seen, open, (size_t)size) != 0) {
        return "the open layout does not begin with the seat's";
    }
    goraku_field field = {.size = sizeof field};
    for (int32_t index = 0; goraku_layout_field(rules, layout, index, &field) == 0; index++) {
        for (int32_t i = 0; i < field.rows * field.columns; i++) {
            if (open[field.offset + i] > field.high) {
                return goraku_layout_field_name(rules, layout, index);
            }
            *signature = (*signature ^ open[field.offset + i]) * 0x100000001B3U;
        }
    }
    return NULL;
}

static int32_t pick(uint32_t *seed, int32_t count) {
    *seed = (*seed * 1664525U) + 1013904223U;
    return (int32_t)(*seed >> 16) % count;
}

/* With chance of its own, so that a signature depends on nothing but the rules and the layout. */
static int32_t step_by_own_chance(goraku_state *state, uint32_t *seed) {
    const goraku_view *open = goraku_state_open_view(state);
    int32_t items[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, items, GORAKU_MAX_MOVES);
    if (count > 0) {
        return goraku_state_apply(state, goraku_state_to_move(state), items[pick(seed, count)]);
    }
    count = goraku_yose_deck(open, items, GORAKU_MAX_MOVES);
    int is_goita = count == GORAKU_ERROR_WRONG_GAME;
    for (count = is_goita ? 0 : count; is_goita && count < GORAKU_GOITA_PIECES; count++) {
        items[count] = "11111111112222333344445555667788"[count] - '0';
    }
    for (int32_t i = 1; i < count; i++) {
        int32_t other = pick(seed, i + 1);
        int32_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
    return is_goita ? goraku_goita_deal(state, goraku_view_steps(open) == 0, items)
                    : goraku_yose_order(state, items, (size_t)count);
}

/* It frees the state. */
static uint64_t observe_steps(goraku_state *state, int steps) {
    goraku_view *view = view_of(state, 2);
    uint32_t seed = 1;
    uint64_t signature = 0;
    for (int step = 0; step < steps; step++) {
        const char *fault = fault_in(state, view, &signature);
        if (fault) {
            ck_abort_msg("%s, after %s", fault, written(view));
        }
        if (goraku_state_status(state) == GORAKU_STATUS_OVER) {
            goraku_state_restart(state);
        }
        if (step_by_own_chance(state, &seed) != 0) {
            ck_abort_msg("a step failed after %s", written(view));
        }
    }
    goraku_view_free(view);
    goraku_state_free(state);
    return signature;
}

static uint64_t observe_random_games(const char *record) {
    return observe_steps(state_of(record), 3000);
}

START_TEST(observations_of_any_deck_keep_within_their_bounds) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct choices choices = choices_from_seed(seed);
        goraku_rules *rules = choose_rules(&choices, "yose", NULL);
        goraku_state *state = NULL;
        assert_ok(goraku_state_new(rules, NULL, &state));
        goraku_rules_free(rules);
        observe_steps(state, 150);
    }
}
END_TEST

/* A trained network depends on every byte, so these numbers never change. */
START_TEST(observations_keep_within_their_bounds_and_are_frozen) {
    ck_assert_uint_eq(observe_random_games("goraku 1 goita"), 12976022945695549882U);
    ck_assert_uint_eq(observe_random_games("goraku 1 yose\n" SMALL_DECK), 18194955649477263217U);
    ck_assert_uint_eq(observe_random_games("goraku 1 yose\n" SCRIPTED_DECK), 14024224855033320341U);
    observe_random_games("goraku 1 yose\ndeck = edo-1");
}
END_TEST

START_TEST(layouts_are_listed_and_bad_questions_about_them_refused) {
    goraku_rules *rules = rules_of("goita", NULL);
    const char *layout = "goita-seat-1";
    goraku_field field = {.size = sizeof field};
    ck_assert_str_eq(goraku_layout_name("yose", 0), "yose-seat-1");
    ck_assert_str_eq(goraku_layout_name("goita", 1), "goita-open-1");
    ck_assert(!goraku_layout_name("goita", 2) && !goraku_layout_name("goita", -1));
    ck_assert(!goraku_layout_name("go", 0) && !goraku_layout_name(NULL, 0));
    ck_assert_int_eq(goraku_layout_size(rules, layout), 510);
    ck_assert_int_eq(goraku_layout_size(rules, "yose-seat-1"), GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_int_eq(goraku_layout_size(rules, NULL), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_layout_size(NULL, layout), GORAKU_ERROR_ARGUMENT);
    ck_assert_ptr_null(goraku_layout_field_name(rules, "", 0));
    ck_assert_ptr_null(goraku_layout_field_name(rules, layout, -1));
    ck_assert_ptr_null(goraku_layout_field_name(rules, layout, 21));
    ck_assert_int_eq(goraku_layout_field(rules, "", 0, &field), GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_int_eq(goraku_layout_field(rules, layout, -1, &field), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_layout_field(rules, layout, 0, NULL), GORAKU_ERROR_ARGUMENT);
    field.size--;
    ck_assert_int_eq(goraku_layout_field(rules, layout, 0, &field), GORAKU_ERROR_ARGUMENT);
    goraku_rules_free(rules);
}
END_TEST

START_TEST(only_a_seats_view_is_observed_and_only_for_what_it_knows) {
    goraku_state *state = state_of(DEAL);
    goraku_view *view = view_of(state, 1);
    goraku_view *spectator = view_of(state, GORAKU_SPECTATOR);
    const goraku_view *open = goraku_state_open_view(state);
    const char *layout = "goita-seat-1";
    uint8_t bytes[ROOM];
    ck_assert_int_eq(goraku_view_observe(view, layout, NULL, 0), 510);
    ck_assert_int_eq(goraku_view_observe(view, layout, bytes, 509), GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_int_eq(goraku_view_observe(view, layout, NULL, ROOM), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_view_observe(view, "goita-open-1", bytes, ROOM),
                     GORAKU_ERROR_VIEWER_CANNOT_KNOW);
    ck_assert_int_eq(goraku_view_observe(open, layout, bytes, ROOM), GORAKU_ERROR_OPEN_VIEW);
    ck_assert_int_eq(goraku_view_observe(spectator, layout, bytes, ROOM), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_view_observe(NULL, layout, bytes, ROOM), GORAKU_ERROR_ARGUMENT);

    ck_assert_int_eq(goraku_state_observe(state, layout, 1, NULL, 0), 510);
    ck_assert_int_eq(goraku_state_observe(state, layout, 1, bytes, 1),
                     GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_int_eq(goraku_state_observe(state, "", 1, bytes, ROOM), GORAKU_ERROR_UNKNOWN_NAME);
    ck_assert_int_eq(goraku_state_observe(state, layout, 0, bytes, ROOM), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_state_observe(state, layout, 5, bytes, ROOM), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_state_observe(NULL, layout, 1, bytes, ROOM), GORAKU_ERROR_ARGUMENT);
    goraku_view_free(spectator);
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("observations", a_goita_observation_counts_seats_round_from_the_observer,
                    a_seat_observes_its_own_face_down_king,
                    an_attack_with_a_lone_king_is_observed_to_imply_the_other,
                    declared_pawns_and_the_answers_to_them_are_observed,
                    before_the_first_deal_there_is_only_the_score,
                    a_yose_observation_has_the_observer_first_and_no_secret_order,
                    a_used_ability_and_a_lead_are_observed,
                    a_deck_that_everyone_saw_discarded_is_observed_in_order,
                    what_cards_remember_is_observed, a_choice_is_observed_with_the_card_that_asks,
                    the_first_layouts_refuse_a_deck_beyond_them_and_name_the_second,
                    observations_of_any_deck_keep_within_their_bounds,
                    observations_keep_within_their_bounds_and_are_frozen,
                    layouts_are_listed_and_bad_questions_about_them_refused,
                    only_a_seats_view_is_observed_and_only_for_what_it_knows);
}
