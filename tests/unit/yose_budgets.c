/* Decks that are made to be slow, long or large, which a record can bring with it. */
#include "games.h"
#include "prose.h"
#include "yose_support.h"

#include <goraku/search.h>
#include <stdlib.h>
#include <string.h>

static goraku_state *game_of(const char *file, goraku_rng *rng) {
    struct prose deck = read_file(file);
    struct prose record = {0};
    append(&record, "goraku 1 yose\n");
    append_bytes(&record, deck.bytes, deck.length);
    goraku_state *state = state_of(record.bytes);
    free(record.bytes);
    free(deck.bytes);
    assert_ok(goraku_rng_seed(rng, 1));
    assert_ok(goraku_state_roll(state, rng));
    return state;
}

/* A use if there is one, and else a hire or the first answer. */
static void make_the_longest_move(goraku_state *state) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    bool is_use = moves[0] <= GORAKU_YOSE_DONE && moves[count - 1] > GORAKU_YOSE_DONE;
    expect(goraku_state_apply(state, goraku_state_to_move(state), moves[is_use ? count - 1 : 0]) ==
           0);
}

static uint64_t hash_of(const goraku_state *state) {
    uint64_t hash = 0;
    expect(goraku_view_hash(goraku_state_open_view(state), &hash) == 0);
    return hash;
}

static int32_t steps_of(const goraku_state *state) {
    return goraku_view_steps(goraku_state_open_view(state));
}

START_TEST(a_long_game_goes_back_to_any_step_of_the_line_last_played) {
    static uint64_t hashes[1000];
    goraku_rng rng;
    goraku_state *state = game_of(TEST_CASES "/deck-long-games.ini", &rng);
    for (int line = 0; line < 8; line++) {
        for (; steps_of(state) < 600; step_at_random(state, &rng)) {
            hashes[steps_of(state)] = hash_of(state);
        }
        goraku_state *copy = clone_of(state);
        for (int i = 0; i < 200; i++) {
            int32_t steps = goraku_state_seek(copy, 1 + goraku_rng_below(&rng, 597));
            expect(steps > 0 && hash_of(copy) == hashes[steps]);
        }
        goraku_state_free(state);
        state = copy;
    }
    goraku_state_free(state);
}
END_TEST

START_TEST(a_game_that_is_too_long_to_be_read_is_not_written) {
    enum { MOST_BYTES = 16 << 20 };
    const char *id = "a-card-with-an-id-that-is-nearly-as-long-as-the-limits-allow-it";
    struct prose record = {0};
    append(&record, "goraku 1 yose\n" DECK_2_HEAD "[card %s]\ncost = 0\ncopies = 20\n", id);
    append(&record, "use.gives = 1 coin\n[card b]\ncost = 0\ncopies = 20\n");
    for (int i = 0; i < 2; i++) {
        append(&record, "trigger%s.when = anyone uses\ntrigger%s.gives = ", i ? "2" : "",
               i ? "2" : "");
        for (int j = 0; j < 8; j++) {
            append(&record, "choose a card%s", j < 7 ? ", " : "\n");
        }
    }
    append(&record, "[card c]\ncost = 0\ncopies = 20\n");
    goraku_state *state = state_of(record.bytes);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 1));
    assert_ok(goraku_state_roll(state, &rng));
    while (steps_of(state) < MOST_BYTES / 64) {
        make_the_longest_move(state);
    }
    char *text = malloc((size_t)2 * MOST_BYTES);
    ck_assert_int_eq(goraku_state_write(state, text, (size_t)2 * MOST_BYTES),
                     GORAKU_ERROR_GAME_TOO_LONG);
    ck_assert_str_eq(text, "");
    ck_assert_int_gt(goraku_state_seek(state, 1000), 0);
    ck_assert_int_gt(goraku_state_write(state, text, MOST_BYTES), 1000);
    free(text);
    free(record.bytes);
    goraku_state_free(state);
}
END_TEST

/* The sanitizers see any overflow. */
START_TEST(scores_stop_at_a_billion_and_every_bot_plays_on) {
    goraku_rng rng;
    goraku_state *state = game_of(TEST_CASES "/deck-huge-scores.ini", &rng);
    const goraku_view *open = goraku_state_open_view(state);
    while (goraku_view_score(open, 1) < 1000000000) {
        make_the_longest_move(state);
    }
    ck_assert_int_eq(goraku_view_score(open, 1), 1000000000);
    assert_ok(goraku_state_undo(state));
    goraku_view *view = view_of(state, goraku_state_to_move(state));
    for (int32_t i = 0; goraku_bot_name(i); i++) {
        goraku_bot *bot = NULL;
        assert_ok(goraku_bot_new(goraku_bot_name(i), 1, NULL, &bot));
        int32_t move = goraku_bot_choose(bot, view, 100);
        ck_assert_int_eq(goraku_view_check_move(view, goraku_state_to_move(state), move), 0);
        goraku_bot_free(bot);
    }
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_budgets", a_long_game_goes_back_to_any_step_of_the_line_last_played,
                    a_game_that_is_too_long_to_be_read_is_not_written,
                    scores_stop_at_a_billion_and_every_bot_plays_on);
}
