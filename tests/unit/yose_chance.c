/* Yose's shuffles and draws, what viewers learn of them, records, and sampling. */
#include "yose_support.h"

#include <goraku/search.h>
#include <string.h>

#define CARDS "[card a]\ncost = 0\n[card b]\ncost = 0\n[card c]\ncost = 0\n" FILLER(4)
enum { A = 1, B, C, X };

static uint64_t hash_of(const goraku_view *view) {
    uint64_t hash = 0;
    expect(goraku_view_hash(view, &hash) == 0);
    return hash;
}

static const char *deck_text(const goraku_view *view) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    return cards_text(view, cards, goraku_yose_deck(view, cards, GORAKU_YOSE_MAX_CARDS));
}

START_TEST(a_draw_or_an_order_must_fit_the_deck) {
    goraku_state *state = yose_game(CARDS, "");
    uint64_t before = hash_of(goraku_state_open_view(state));
    const int32_t many[GORAKU_YOSE_MAX_CARDS + 1] = {X, X, X, X, A, B, C};
    ck_assert_int_eq(goraku_yose_draw(state, many, 2), GORAKU_ERROR_WRONG_CARD_COUNT);
    ck_assert_int_eq(goraku_yose_order(state, many, 3), GORAKU_ERROR_WRONG_CARD_COUNT);
    ck_assert_int_eq(goraku_yose_order(state, many, COUNT(many)), GORAKU_ERROR_WRONG_CARD_COUNT);
    ck_assert_int_eq(goraku_yose_draw(state, (int32_t[]){A, B, A}, 3), GORAKU_ERROR_NOT_IN_DECK);
    ck_assert_int_eq(goraku_yose_draw(state, (int32_t[]){A, B, 5}, 3), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_yose_draw(state, (int32_t[]){0, B, C}, 3), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_yose_draw(state, NULL, 3), GORAKU_ERROR_ARGUMENT);
    ck_assert_uint_eq(hash_of(goraku_state_open_view(state)), before);
    assert_ok(goraku_yose_order(state, many, 7));
    ck_assert_int_eq(goraku_yose_draw(state, many, 3), GORAKU_ERROR_NO_CHANCE_DUE);
    goraku_state_free(state);
}
END_TEST

START_TEST(a_refill_waits_even_for_one_card) {
    goraku_state *state =
        yose_game(CARDS, "draw a b c\nhire hire hire\ndraw x x x\nhire hire hire");
    ck_assert_int_eq(goraku_state_status(state), GORAKU_STATUS_CHANCE);
    assert_ok(goraku_yose_draw(state, (int32_t[]){X}, 1));
    ck_assert_str_eq(row_text(goraku_state_open_view(state)), "x:1");
    goraku_state_free(state);
}
END_TEST

START_TEST(the_possible_draws_come_with_their_odds) {
    goraku_state *state = yose_game(CARDS, "draw x b c\nhire hire hire");
    const goraku_view *view = goraku_state_open_view(state);
    goraku_yose_odds odds[4] = {{.size = sizeof odds[0]}};
    ck_assert_int_eq(goraku_yose_possible_draws(view, NULL, 0), 4);
    ck_assert_int_eq(goraku_yose_possible_draws(view, odds, 3), GORAKU_ERROR_BUFFER_TOO_SMALL);
    ck_assert_int_eq(goraku_yose_possible_draws(view, odds, 4), 4);
    const char *const draws[] = {"a x x", "x a x", "x x a", "x x x"};
    for (int i = 0; i < COUNT(draws); i++) {
        ck_assert_str_eq(cards_text(view, odds[i].cards, odds[i].count), draws[i]);
        ck_assert_int_eq(odds[i].ways * 4, odds[i].of);
    }
    ck_assert_int_eq(goraku_yose_possible_draws(view, NULL, 4), GORAKU_ERROR_ARGUMENT);
    assert_ok(goraku_yose_draw(state, odds[0].cards, 3));
    ck_assert_int_eq(goraku_yose_possible_draws(view, odds, 4), GORAKU_ERROR_NO_CHANCE_DUE);
    odds[0].size = 4;
    ck_assert_int_eq(goraku_yose_possible_draws(view, odds, 4), GORAKU_ERROR_ARGUMENT);
    goraku_state_free(state);
}
END_TEST

START_TEST(a_view_learns_an_order_one_refill_at_a_time) {
    goraku_state *one = yose_game(CARDS, "order x x x x c b a\nhire raise");
    goraku_state *other = yose_game(CARDS, "draw x x x\nhire raise");
    goraku_view *seen = view_of(one, 1);
    goraku_view *other_seen = view_of(other, 1);
    ck_assert_uint_eq(hash_of(seen), hash_of(other_seen));
    ck_assert_uint_ne(hash_of(goraku_state_open_view(one)), hash_of(goraku_state_open_view(other)));
    ck_assert_str_eq(deck_text(goraku_state_open_view(one)), "x c b a");
    ck_assert_str_eq(deck_text(seen), "a b c x");
    ck_assert_int_eq(goraku_yose_deck_order_known(seen), 0);

    assert_ok(try_move(one, "hire"));
    assert_ok(goraku_view_apply(other_seen, 1, GORAKU_YOSE_HIRE));
    assert_ok(goraku_yose_view_draw(other_seen, (int32_t[]){X, C, B}, 3));
    assert_ok(goraku_view_update(seen, one));
    ck_assert_uint_eq(hash_of(seen), hash_of(other_seen));
    ck_assert_int_eq(goraku_view_steps(seen), goraku_view_steps(goraku_state_open_view(one)));
    ck_assert_str_eq(written(seen), "goraku 1 yose\nviewer = 1\ndraw x x x\nhire raise hire\n"
                                    "draw x c b\n" DECK_HEAD CARDS);
    ck_assert_str_eq(written(goraku_state_open_view(one)),
                     "goraku 1 yose\norder x x x x c b a\nhire raise hire\n" DECK_HEAD CARDS);
    goraku_view_free(seen);
    goraku_view_free(other_seen);
    goraku_state_free(one);
    goraku_state_free(other);
}
END_TEST

START_TEST(a_client_can_rebuild_a_draw_from_its_events) {
    goraku_state *state = yose_game(CARDS, "row-order = first-inner\ndraw a b c");
    const goraku_view *view = goraku_state_open_view(state);
    goraku_event events[3] = {{.size = sizeof events[0]}};
    int32_t draw[3] = {0};
    ck_assert_int_eq(goraku_view_events(view, 0, events, 3), 3);
    for (int i = 0; i < 3; i++) {
        draw[events[i].other_item - 1] = events[i].item;
    }
    ck_assert_int_eq(events[0].item, C);
    ck_assert_str_eq(cards_text(view, draw, 3), "a b c");
    goraku_state_free(state);
}
END_TEST

START_TEST(a_record_takes_moves_as_people_type_them) {
    const char *cards = "[card 前座]\ncost = 0\nshow.gives = 1 point\n" FILLER(2);
    goraku_state *clean = yose_game(cards, "draw 前座 x x\nhire hire show:前座");
    const char *const spellings[] = {"DRAW: 前座、Ｘ, x,\n hire,HIRE # both\nshow ： 前座",
                                     "draw 前座　x\tx\r\nｈｉｒｅ\rhire\nshow 前座,,"};
    for (int i = 0; i < COUNT(spellings); i++) {
        goraku_state *typed = yose_game(cards, spellings[i]);
        ck_assert_uint_eq(hash_of(goraku_state_open_view(typed)),
                          hash_of(goraku_state_open_view(clean)));
        goraku_state_free(typed);
    }
    goraku_state_free(clean);
}
END_TEST

#define RECORD(play) "goraku 1 yose\n" play "\n" DECK_HEAD CARDS

START_TEST(a_faulty_line_of_play_is_refused_at_its_word) {
    static const struct {
        const char *record;
        int code, line, column;
        const char *message;
    } cases[] = {
        {RECORD("raise"), GORAKU_ERROR_CHANCE_DUE, 2, 1, "'raise'"},
        {RECORD("draw a b"), GORAKU_ERROR_WRONG_CARD_COUNT, 2, 1, "one Refill: 3, not 2"},
        {RECORD("order a b c"), GORAKU_ERROR_WRONG_CARD_COUNT, 2, 1, "cards left: 7, not 3"},
        {RECORD("draw a b a"), GORAKU_ERROR_NOT_IN_DECK, 2, 10, "'a'"},
        {RECORD("draw a b xx"), GORAKU_ERROR_SYNTAX, 2, 10, "did you mean 'x'"},
        {RECORD("draw a b c\ndraw x x x"), GORAKU_ERROR_NO_CHANCE_DUE, 3, 1, "'draw'"},
        {RECORD("draw a b c\nhire riase"), GORAKU_ERROR_SYNTAX, 3, 6, "did you mean 'raise'"},
        {RECORD("draw a b c\nhire show:a"), GORAKU_ERROR_CARD_NOT_OWNED, 3, 6, "'show:a'"},
        {RECORD("draw a b c\nhire use:"), GORAKU_ERROR_SYNTAX, 3, 10, "a card's id"},
        {RECORD("draw a b c\nhire = 2"), GORAKU_ERROR_SYNTAX, 3, 6, "expected a move"},
        {RECORD("draw a b c\nhire draw x"), GORAKU_ERROR_SYNTAX, 3, 6, "a line of its own"},
        {RECORD("viewer = 1\norder x x x x a b c"), GORAKU_ERROR_VIEWER_CANNOT_KNOW, 3, 1, "order"},
        {RECORD("deck = edo-1"), GORAKU_ERROR_OPTION, 2, 0, "a deck file is given too"}};
    for (int i = 0; i < COUNT(cases); i++) {
        goraku_error error = refusal_of(cases[i].record);
        ck_assert_msg(strstr(error.message, cases[i].message), "%d: %s", i, error.message);
        ck_assert_int_eq(error.code, cases[i].code);
        ck_assert_int_eq(error.line, cases[i].line);
        ck_assert(cases[i].column == 0 || error.column == cases[i].column);
    }
}
END_TEST

START_TEST(any_game_reads_back_and_any_sample_gives_its_view) {
    goraku_rng rng;
    goraku_state *sample = new_state("goita", NULL);
    assert_ok(goraku_rng_seed(&rng, 1));
    for (int game = 0; game < 150; game++) {
        goraku_state *state = random_yose_game(&rng, 4 + (game % 16));
        for (int steps = goraku_rng_below(&rng, 60);
             steps > 0 && goraku_state_status(state) != GORAKU_STATUS_OVER; steps--) {
            step_at_random(state, &rng);
        }
        if (game % 8 == 0) {
            goraku_state_forfeit(state, 1);
        }
        goraku_state *copy = state_of(written(goraku_state_open_view(state)));
        expect(hash_of(goraku_state_open_view(copy)) == hash_of(goraku_state_open_view(state)));

        goraku_view *seen = view_of(state, game % 3);
        goraku_view *sent = read_view(written(seen));
        assert_ok(goraku_view_sample(sent, &rng, sample));
        assert_ok(goraku_view_update(sent, sample));
        expect(hash_of(sent) == hash_of(seen));
        expect(goraku_view_steps(sent) == goraku_view_steps(seen));
        expect(goraku_view_status(sent) != GORAKU_STATUS_PLAYING ||
               goraku_yose_deck_order_known(goraku_state_open_view(sample)) == 1);
        goraku_view_free(seen);
        goraku_view_free(sent);
        goraku_state_free(copy);
        goraku_state_free(state);
    }
    goraku_state_free(sample);
}
END_TEST

/* Twelve orders of a, b, x and x are equally likely, the true one among them. */
START_TEST(samples_come_with_the_odds_of_a_fair_shuffle) {
    enum { ORDERS = 12, EACH = 500 };
    goraku_state *state = yose_game(CARDS, "order x c x b x a x\nhire");
    goraku_state *sample = new_state("yose", NULL);
    goraku_view *view = view_of(state, 2);
    goraku_rng rng;
    int counts[4][4] = {{0}}; /* by the places of a and b */
    assert_ok(goraku_rng_seed(&rng, 2));
    for (int i = 0; i < ORDERS * EACH; i++) {
        int32_t cards[4];
        int places[X + 1] = {0};
        expect(goraku_view_sample(view, &rng, sample) == 0);
        expect(goraku_yose_deck(goraku_state_open_view(sample), cards, 4) == 4);
        for (int place = 0; place < 4; place++) {
            places[cards[place]] = place;
        }
        counts[places[A]][places[B]]++;
    }
    int squares = 0;
    for (int i = 0; i < 16; i++) {
        int off = counts[i / 4][i % 4] - (i / 4 == i % 4 ? 0 : EACH);
        squares += off * off;
    }
    /* Chi-squared with 11 degrees of freedom passes 31 once in a thousand. */
    ck_assert_int_lt(squares, 31 * EACH);
    goraku_view_free(view);
    goraku_state_free(sample);
    goraku_state_free(state);
}
END_TEST

/* Every move is forced, and the second seat raises money only once. */
START_TEST(playouts_shuffle_and_play_to_the_end) {
    goraku_state *state = yose_game("[card a]\ncost = 20\n", "reshuffle = yes");
    goraku_totals totals = {.size = sizeof totals};
    goraku_rng rng;
    assert_ok(goraku_rng_seed(&rng, 3));
    assert_ok(goraku_state_playouts(state, GORAKU_SPAN_GAME, 10, &rng, &totals));
    ck_assert_uint_eq(totals.moves, 90);
    ck_assert_uint_eq(totals.wins[1], 10);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "yose_chance", a_draw_or_an_order_must_fit_the_deck, a_refill_waits_even_for_one_card,
        the_possible_draws_come_with_their_odds, a_view_learns_an_order_one_refill_at_a_time,
        a_client_can_rebuild_a_draw_from_its_events, a_record_takes_moves_as_people_type_them,
        a_faulty_line_of_play_is_refused_at_its_word,
        any_game_reads_back_and_any_sample_gives_its_view,
        samples_come_with_the_odds_of_a_fair_shuffle, playouts_shuffle_and_play_to_the_end);
}
