/* Sampling from a view of Goita. */
#include "goita_census.h"
#include "support.h"

#include <goraku/search.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

START_TEST(a_sample_gives_exactly_the_view_at_every_step_under_every_option) {
    static const char *const options[] = {
        "", "buried-king = ignored", "last-king = forbidden\nrival-five-shi = both",
        "buried-king = ignored\nlast-king = forbidden\nsix-shi-pair = double\nstart = 90 40"};
    goraku_rng rng;
    goraku_rng_seed(&rng, 1);
    goraku_state *sample = new_state("goita", NULL);
    for (int match = 0; match < 20; match++) {
        goraku_state *state = new_state("goita", options[match % COUNT(options)]);
        assert_ok(goraku_state_set_header(state, "player.1", "Aki"));
        for (bool over = false; !over;) {
            goraku_view *view = view_of(state, match % 5);
            assert_ok(goraku_view_sample(view, &rng, sample));
            assert_gives_view(sample, view);
            goraku_view_free(view);
            over = goraku_state_status(state) == GORAKU_STATUS_OVER;
            if (!over) {
                step_at_random(state, &rng);
            }
        }
        goraku_state_free(state);
    }
    goraku_state_free(sample);
}
END_TEST

START_TEST(forfeits_redeals_and_pawn_hands_are_sampled_too) {
    static const char *const records[] = {
        "goraku 1 goita\nforfeit 2",
        "goraku 1 goita\n12345678,12345678,11112345,11112345,s1,113,2p\nforfeit 1",
        "goraku 1 goita\n11111144,22335588,11234567,11234567,s1\nforfeit 1",
        "11111234,11123455,12345678,12345678,s1,3r\n11111234,11123455,12345678,12345678,s1,3c",
        "11111234,22334455,11111234,55667788,s1",
    };
    goraku_rng rng;
    goraku_rng_seed(&rng, 2);
    goraku_state *sample = new_state("goita", NULL);
    for (int i = 0; i < COUNT(records) * 5; i++) {
        goraku_state *state = state_of(records[i / 5]);
        goraku_view *view = view_of(state, i % 5);
        assert_ok(goraku_view_sample(view, &rng, sample));
        assert_gives_view(sample, view);
        goraku_view_free(view);
        goraku_state_free(state);
    }
    goraku_state_free(sample);
}
END_TEST

START_TEST(deals_come_as_often_as_the_shuffles_that_fit_and_the_true_one_no_more) {
    enum { DRAWS = 20000 };
    goraku_rng rng;
    goraku_rng_seed(&rng, 3);
    goraku_state *sample = new_state("goita", NULL);
    for (int i = 0; i < SMALL_CASES; i++) {
        goraku_state *state = state_of(small_cases[i]);
        goraku_view *view = view_of(state, 1);
        struct census *census = census_of(view, false);
        goita_hand hands[4];
        for (int draw = 0; draw < DRAWS; draw++) {
            if (goraku_view_sample(view, &rng, sample) != 0) {
                ck_abort_msg("no sample for case %d", i);
            }
            dealt_hands(sample, hands);
            world_of(census, hands)->drawn++;
        }
        ck_assert_int_gt(census->count, 10);
        ck_assert_double_lt(fabs(misfit(census, DRAWS)), 4);

        dealt_hands(state, hands);
        const struct world *truth = world_of(census, hands);
        ck_assert_double_lt(truth->drawn, (truth->odds * DRAWS) + 4 * sqrt(truth->odds * DRAWS));
        free(census);
        goraku_view_free(view);
        goraku_state_free(state);
    }
    goraku_state_free(sample);
}
END_TEST

START_TEST(the_same_view_of_two_truths_gives_the_same_sample) {
    static const char *const truths[] = {"12345678,12345678,11112345,11112345,s2,213,3p",
                                         "12345678,11112345,12345678,11112345,s2,243,3p"};
    char *samples[2];
    for (int i = 0; i < 2; i++) {
        goraku_rng rng;
        goraku_rng_seed(&rng, 4);
        goraku_state *state = state_of(truths[i]);
        goraku_view *view = view_of(state, 1);
        assert_ok(goraku_view_sample(view, &rng, state));
        samples[i] = copy_of_text(goraku_state_open_view(state));
        goraku_view_free(view);
        goraku_state_free(state);
    }
    ck_assert_str_eq(samples[0], samples[1]);
    free(samples[0]);
    free(samples[1]);
}
END_TEST

/* A spectator of a deal in which nobody declared: 53,754,176 placings of the pawns fit. */
START_TEST(a_fresh_deal_has_the_pawns_of_a_fair_shuffle_without_five_in_a_hand) {
    enum { DRAWS = 3000 };
    static const double of_eight[] = {1, 8, 28, 56, 70};
    double ways[5] = {0};
    double total = 0;
    for (int code = 0; code < 5 * 5 * 5 * 5; code++) {
        int pawns[] = {code % 5, code / 5 % 5, code / 25 % 5, code / 125};
        if (pawns[0] + pawns[1] + pawns[2] + pawns[3] == 10) {
            double count =
                of_eight[pawns[0]] * of_eight[pawns[1]] * of_eight[pawns[2]] * of_eight[pawns[3]];
            ways[pawns[0]] += count;
            total += count;
        }
    }
    ck_assert_double_eq(total, 53754176);

    goraku_rng rng;
    goraku_rng_seed(&rng, 5);
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1");
    goraku_view *view = view_of(state, GORAKU_SPECTATOR);
    int drawn[9] = {0};
    for (int draw = 0; draw < DRAWS; draw++) {
        goita_hand hands[4];
        assert_ok(goraku_view_sample(view, &rng, state));
        dealt_hands(state, hands);
        drawn[count_of(hands[draw % 4], PAWN)]++;
    }
    for (int pawns = 0; pawns < 5; pawns++) {
        double expected = DRAWS * ways[pawns] / total;
        ck_assert_double_eq_tol(drawn[pawns], expected, 4 * sqrt(expected));
    }
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

static int32_t no_bytes(void *context, uint8_t *bytes, size_t count) {
    (void)context;
    memset(bytes, 0, count);
    return 1;
}

static int32_t zeros(void *context, uint8_t *bytes, size_t count) {
    return !no_bytes(context, bytes, count);
}

START_TEST(a_sample_that_is_refused_changes_nothing) {
    goraku_rng rng;
    goraku_rng_seed(&rng, 7);
    goraku_state *state = state_of("12345678,12345678,11112345,11112345,s1,113");
    goraku_view *view = view_of(state, 2);
    const goraku_view *open = goraku_state_open_view(state);
    char *before = copy_of_text(open);
    ck_assert_int_eq(goraku_view_sample(open, &rng, state), GORAKU_ERROR_OPEN_VIEW);
    ck_assert_int_eq(goraku_view_sample(NULL, &rng, state), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_view_sample(view, NULL, state), GORAKU_ERROR_ARGUMENT);
    ck_assert_int_eq(goraku_view_sample(view, &rng, NULL), GORAKU_ERROR_ARGUMENT);
    goraku_rng_use_source(&rng, no_bytes, NULL);
    ck_assert_int_eq(goraku_view_sample(view, &rng, state), GORAKU_ERROR_RANDOM_SOURCE);
    goraku_rng_use_source(&rng, zeros, NULL);
    ck_assert_int_eq(goraku_view_sample(view, &rng, state), GORAKU_ERROR_RANDOM_SOURCE);
    ck_assert_str_eq(written(open), before);
    free(before);
    goraku_view_free(view);
    goraku_state_free(state);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("goita_sample",
                    a_sample_gives_exactly_the_view_at_every_step_under_every_option,
                    forfeits_redeals_and_pawn_hands_are_sampled_too,
                    deals_come_as_often_as_the_shuffles_that_fit_and_the_true_one_no_more,
                    the_same_view_of_two_truths_gives_the_same_sample,
                    a_fresh_deal_has_the_pawns_of_a_fair_shuffle_without_five_in_a_hand,
                    a_sample_that_is_refused_changes_nothing);
}
