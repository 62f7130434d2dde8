/* Decks that are made to be slow, long or large, which a record can bring with it. */
#include "core/handles.h"
#include "games.h"
#include "prose.h"
#include "yose/rules/position.h"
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

static const struct yose_deck *deck_in(const goraku_state *state) {
    return &((const struct yose_rules *)goraku_view_rules(goraku_state_open_view(state))->own)
                ->deck;
}

START_TEST(the_effort_of_a_move_is_far_below_the_limit_with_likely_cards) {
    static const char *const files[] = {TEST_CASES "/likely-cards-1.ini",
                                        TEST_CASES "/likely-cards-2.ini",
                                        TEST_CASES "/likely-cards-3.ini"};
    for (int i = 0; i < COUNT(files); i++) {
        goraku_rng rng;
        goraku_state *state = game_of(files[i], &rng);
        int card = 0;
        ck_assert_int_lt(grk_yose_move_effort(deck_in(state), &card), YOSE_MAX_MOVE_EFFORT / 40);
        goraku_state_free(state);
    }
}
END_TEST

/* What a search would count for the first use of a card that gives this. */
static uint64_t effort_of_using(const char *effect) {
    struct prose record = {0};
    append(&record, "goraku 1 yose\n" DECK_2_HEAD "[card c]\ncost = 0\ncopies = 9\n");
    append(&record, "use.gives = %s\n", effect);
    goraku_state *state = state_of(record.bytes);
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 1));
    assert_ok(goraku_state_roll(state, &rng));
    const goraku_view *open = goraku_state_open_view(state);
    struct yose_table table = *yose_table_of(&open->history);
    uint64_t effort = 0;
    table.troupes[table.standing.to_move] = 1;
    table.effort = &effort;
    grk_yose_make_move(open->history.rules, &table, YOSE_FIRST_USE, NULL);
    goraku_state_free(state);
    free(record.bytes);
    return effort;
}

START_TEST(a_search_counts_the_effort_of_each_card_that_an_effect_finds) {
    ck_assert_uint_gt(effort_of_using("rest outermost"), effort_of_using("1 coin"));
    ck_assert_uint_gt(effort_of_using("put 1 on outermost"), effort_of_using("rest outermost"));
    ck_assert_uint_gt(effort_of_using("put 1 on row"), effort_of_using("put 1 on outermost"));
}
END_TEST

static bool has_an_unsure_cost(const char *rules) {
    struct prose record = {0};
    append(&record, "goraku 1 yose\n" DECK_2_HEAD "[card c]\ncost = 0\n%s\n", rules);
    append(&record,
           "[card both]\ncost = 1\ntags = story, music\n[card aide]\ncost = 1\ntags = staff\n");
    goraku_state *state = state_of(record.bytes);
    const struct yose_deck *deck = deck_in(state);
    int earlier = 0;
    bool is_unsure = grk_yose_unsure_cost(deck, 0, &deck->cards[0].show, &earlier) ||
                     grk_yose_unsure_cost(deck, 0, &deck->cards[0].use, &earlier);
    is_unsure |= grk_yose_unsure_cost(deck, 0, &deck->triggers[0].act, &earlier) != 0;
    goraku_state_free(state);
    free(record.bytes);
    return is_unsure;
}

#define PAYS(costs) "use.pays = " costs "\nuse.gives = 1 point"

START_TEST(costs_are_unsure_where_one_can_spoil_the_next) {
    static const char *const unsure[] = {
        PAYS("discard a story card, discard a music card"),
        PAYS("discard a card, give a card"),
        PAYS("discard outermost, discard second"),
        PAYS("discard up to 2 cards, discard a staff card"),
        PAYS("hire 2 cards"),
        PAYS("take their card, pay 1 per card"),
        PAYS("either pay 2 or discard a card, pay 3"),
        PAYS("discard a story card, discard a staff card, discard their card, pay 3"),
        "trigger.when = you hire\ntrigger.gives = may (discard a card, give it)",
        "trigger.when = you hire\ntrigger.gives = may (discard this, give it)",
        PAYS("discard this, discard a card, take top discard"),
        "use.gives = 1 coin, pay 2, pay them 3, 2 points",
        "use.gives = if round 3 then (pay 2, discard a card to gain 1 point)",
        "show.pays = 1 coin\nshow.gives = discard this to gain 1 point",
        ("show.pays = 1 coin, pay them 1\nshow.gives = 1 point\ntrigger.when = they would "
         "show\ntrigger.gives = take 1")};
    static const char *const sure[] = {
        PAYS("discard a story card, discard a staff card, pay 3"),
        PAYS("2 coins, pay them 2, pay 1 point"),
        PAYS("discard 2 cards, 1 coin"),
        PAYS("discard this, discard a card"),
        PAYS("give a card, take their card"),
        PAYS("discard a card, pay 1 per card"),
        PAYS("take second, pay its cost"),
        PAYS("1 coin, hire a card"),
        PAYS("choose a card, discard it, discard their card"),
        PAYS("pay 3, either pay 2 or discard a card"),
        PAYS("discard this, take top discard"),
        "trigger.when = they hire\ntrigger.gives = may discard a card to take it",
        "trigger.when = anyone discards\ntrigger.gives = may discard a card to take it",
        "trigger.when = you show\ntrigger.gives = may discard this to copy it",
        "use.gives = 1 coin, pay 2, either 1 point or 3 coins",
        "use.gives = 1 coin, may (pay 2, pay them 3, 2 points)"};
    for (int i = 0; i < COUNT(unsure); i++) {
        ck_assert_msg(has_an_unsure_cost(unsure[i]), "%s", unsure[i]);
    }
    for (int i = 0; i < COUNT(sure); i++) {
        ck_assert_msg(!has_an_unsure_cost(sure[i]), "%s", sure[i]);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("yose_budgets", a_long_game_goes_back_to_any_step_of_the_line_last_played,
                    a_game_that_is_too_long_to_be_read_is_not_written,
                    scores_stop_at_a_billion_and_every_bot_plays_on,
                    the_effort_of_a_move_is_far_below_the_limit_with_likely_cards,
                    a_search_counts_the_effort_of_each_card_that_an_effect_finds,
                    costs_are_unsure_where_one_can_spoil_the_next);
}
