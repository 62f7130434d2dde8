/* How well Yose's bots play, with decks of which they know no card. */
#include "prose.h"
#include "yose_support.h"

#include <goraku/search.h>
#include <stdlib.h>
#include <string.h>

static goraku_bot *new_bot(const char *name, uint64_t seed) {
    goraku_bot *bot = NULL;
    assert_ok(goraku_bot_new(name, seed, NULL, &bot));
    return bot;
}

/* ---- Whole games ---- */

/* The first bot's wins, taking each seat in turn. With no record, each game has a random deck. */
static int wins_of(const char *name, const char *rival, const char *record, int games) {
    goraku_bot *bots[] = {new_bot(name, 5), new_bot(rival, 6)};
    goraku_rng rng;
    int wins = 0;
    assert_ok(goraku_rng_seed(&rng, 5));
    for (int game = 0; game < games; game++) {
        goraku_state *state = record ? state_of(record) : random_yose_game(&rng, 14);
        goraku_view *views[] = {view_of(state, 1), view_of(state, 2)};
        int32_t own_seat = 1 + (game % 2);
        while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
            int32_t seat = goraku_state_to_move(state);
            if (seat == 0) {
                step_at_random(state, &rng);
                continue;
            }
            expect(goraku_view_update(views[seat - 1], state) >= 0);
            int32_t move = goraku_bot_choose(bots[seat != own_seat], views[seat - 1], 100);
            expect(goraku_state_apply(state, seat, move) == 0);
        }
        wins += goraku_view_winner(goraku_state_open_view(state)) == own_seat;
        goraku_view_free(views[0]);
        goraku_view_free(views[1]);
        goraku_state_free(state);
    }
    goraku_bot_free(bots[0]);
    goraku_bot_free(bots[1]);
    return wins;
}

START_TEST(quick_beats_random_and_strong_beats_quick_on_decks_of_format_1) {
    ck_assert_int_gt(wins_of("quick", "random", NULL, 100), 70);
    ck_assert_int_gt(wins_of("strong", "quick", NULL, 50), 27);
}
END_TEST

START_TEST(quick_beats_random_and_strong_beats_quick_on_decks_of_format_2) {
    static const char *const files[] = {TEST_CASES "/likely-cards-1.ini",
                                        TEST_CASES "/likely-cards-2.ini",
                                        TEST_CASES "/likely-cards-3.ini"};
    int strong_wins = 0;
    for (int i = 0; i < COUNT(files); i++) {
        struct prose deck = read_file(files[i]);
        struct prose record = {0};
        append(&record, "goraku 1 yose\n");
        append_bytes(&record, deck.bytes, deck.length);
        ck_assert_int_gt(wins_of("quick", "random", record.bytes, 100), 85);
        strong_wins += wins_of("strong", "quick", record.bytes, 16);
        free(record.bytes);
        free(deck.bytes);
    }
    ck_assert_int_gt(strong_wins, 28);
}
END_TEST

START_TEST(each_level_beats_the_one_below_with_both_built_in_decks) {
    static const char *const levels[] = {"random", "easy", "medium", "quick"};
    static const char *const records[] = {"goraku 1 yose\ndeck = edo-1",
                                          "goraku 1 yose\ndeck = edo-2"};
    for (int i = 1; i < COUNT(levels); i++) {
        for (int deck = 0; deck < COUNT(records); deck++) {
            ck_assert_int_gt(wins_of(levels[i], levels[i - 1], records[deck], 1000), 600);
        }
    }
}
END_TEST

/* ---- Single moves ---- */

/* Seat 1 hires the card `a`, and seat 2 the card `b`. Then come `moves`. */
static goraku_view *view_after(const char *a, const char *b, const char *moves) {
    struct prose record = {0};
    append(&record,
           "goraku 1 yose\norder a b x x x x x x\nhire %s\n[deck]\nformat = 2\nname = Test\n"
           "[card a]\ncost = 0\n%s\n[card b]\ncost = 0\n%s\n[card x]\ncost = 9\ncopies = 6\n",
           moves, a, b);
    goraku_state *state = state_of(record.bytes);
    goraku_view *view = view_of(state, goraku_state_to_move(state));
    goraku_state_free(state);
    free(record.bytes);
    return view;
}

struct puzzle {
    const char *a, *b, *moves, *answer;
};

static void expect_answer(const char *name, uint64_t seed, struct puzzle puzzle) {
    goraku_view *view = view_after(puzzle.a, puzzle.b, puzzle.moves);
    goraku_bot *bot = new_bot(name, seed);
    char chosen[64];
    int32_t move = goraku_bot_choose(bot, view, 200);
    goraku_move_write(goraku_view_rules(view), goraku_view_viewer(view), move, chosen,
                      sizeof chosen);
    ck_assert_msg(strcmp(chosen, puzzle.answer) == 0, "%s chose %s with %s", name, chosen,
                  puzzle.a);
    goraku_bot_free(bot);
    goraku_view_free(view);
}

START_TEST(every_level_takes_a_win_in_hand_however_the_cards_say_it) {
    static const struct puzzle puzzles[] = {
        {"show.gives = 3 points", "", "hire", "show:a"},
        {"show.gives = if their cards then 3 points", "", "hire", "show:a"},
        {"show.gives = either 5 coins or pay 3 and 3 points", "", "hire", "show:a"},
        {"show.gives = either 5 coins or pay 3 and 3 points", "", "hire show:a", "choose:2"},
        {"show.gives = choose their card, copy it", "show.gives = 3 points", "hire", "show:a"},
        {"use.needs = their cards\nuse.pays = discard this\nuse.gives = 3 points", "", "hire",
         "use:a"},
        {"trigger.when = you raise\ntrigger.gives = 3 points", "show.gives = 1 coin", "hire",
         "raise"},
        {"show.gives = lose 3 coins\ntrigger.when = you show this\ntrigger.gives = 3 points", "",
         "hire", "show:a"}};
    static const char *const names[] = {"easy", "medium", "quick"};
    for (int i = 0; i < COUNT(puzzles); i++) {
        for (int trial = 0; trial < 30; trial++) {
            expect_answer(names[trial % COUNT(names)], (uint64_t)trial, puzzles[i]);
        }
    }
}
END_TEST

START_TEST(quick_weighs_the_answers_to_a_choice) {
    static const char heckler[] = "trigger.when = they would show\ntrigger.optional = yes\n"
                                  "trigger.pays = 3 coins, discard this\ntrigger.gives = cancel";
    static const struct puzzle puzzles[] = {
        {"show.gives = either 1 coin or 2 points or 1 point", "", "hire show:a", "choose:2"},
        {"show.gives = may lose 2 coins", "", "hire show:a", "decline"},
        {"show.gives = may take their card", "show.gives = 2 points", "hire show:a", "choose:1"},
        {"show.gives = choose 1 to 2, 1 point per that many", "", "hire show:a", "choose:2"},
        {"show.gives = they either pay you 3 or pay you 1", "", "hire show:a", "choose:2"},
        {"show.gives = 3 points", heckler, "hire show:a", "choose:1"},
        {"show.gives = 1 coin", heckler, "hire show:a", "decline"}};
    for (int i = 0; i < COUNT(puzzles); i++) {
        expect_answer("quick", 0, puzzles[i]);
    }
}
END_TEST

START_TEST(quick_values_a_win_highest_and_all_else_at_nothing) {
    goraku_view *view = view_after("show.gives = 3 points", "", "hire");
    goraku_bot *bot = new_bot("quick", 0);
    ck_assert_int_eq(goraku_bot_move_value(bot, goraku_bot_choose(bot, view, 0)), 10000);
    ck_assert_int_eq(goraku_bot_move_value(bot, GORAKU_YOSE_RAISE), 0);
    goraku_bot_free(bot);
    goraku_view_free(view);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_bots", quick_beats_random_and_strong_beats_quick_on_decks_of_format_1,
                    quick_beats_random_and_strong_beats_quick_on_decks_of_format_2,
                    each_level_beats_the_one_below_with_both_built_in_decks,
                    every_level_takes_a_win_in_hand_however_the_cards_say_it,
                    quick_weighs_the_answers_to_a_choice,
                    quick_values_a_win_highest_and_all_else_at_nothing);
}
