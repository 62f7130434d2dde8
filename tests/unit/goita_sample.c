/* Sampling from a view of Goita, and the belief that `strong` draws its guesses from. */
#include "support.h"

#include "core/handles.h"
#include "goita/ai/belief.h"

#include <goraku/search.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct goita_view *inside(const goraku_view *view) {
    return (const struct goita_view *)&view->history.position;
}

/* The hands of the latest deal, as they were dealt. */
static void dealt_hands(const goraku_state *state, goita_hand hands[4]) {
    const struct goita_position *position = (const void *)&state->open.history.position;
    for (int seat = 0; seat < 4; seat++) {
        hands[seat] = position->table.hands[seat];
        for (int i = 0; i < played_count(position, seat); i++) {
            hands[seat] += one_piece(played_piece(position, seat, i));
        }
    }
}

static char *copy_of_text(const goraku_view *view) {
    const char *text = written(view);
    size_t size = strlen(text) + 1;
    return memcpy(malloc(size), text, size);
}

static void assert_gives_view(const goraku_state *sample, const goraku_view *view) {
    char *expected = copy_of_text(view);
    goraku_view *again = view_of(sample, goraku_view_viewer(view));
    ck_assert_str_eq(written(again), expected);
    goraku_view_free(again);
    free(expected);
}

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

/* ---- Exact counts, from the rules alone: every way to fill in the unknown is replayed. ---- */

enum { MAX_WORLDS = 20000 };

struct world {
    goita_hand hands[4];
    double odds;
    int drawn;
};

struct census {
    const struct goita_rules *rules;
    const struct goita_view *view;
    /* Whether to weigh each way of playing the hands by the policy, as the belief does. */
    bool weighs_play;
    struct world worlds[MAX_WORLDS];
    int count;
};

static double chance_of_move(const struct census *census, const struct goita_scene *scene,
                             int move) {
    struct goita_choices choices;
    grk_goita_weigh(&grk_goita_weights, census->rules, scene, &choices);
    int seat = scene->position.standing.to_move;
    double noise = (seat == partner_of(census->view->viewer) ? PARTNER_NOISE_PERCENT
                                                             : OPPONENT_NOISE_PERCENT) /
                   100.0;
    for (int i = 0; i < choices.count; i++) {
        if (choices.moves[i] == move) {
            double meant = (double)choices.odds[i] / choices.total_odds;
            return seat == census->view->viewer ? 1
                                                : ((1 - noise) * meant) + (noise / choices.count);
        }
    }
    return 0;
}

/* Summed over every choice of face-down pieces; above 0 if any of them is legal. */
static double chance_of_play(const struct census *census, const struct goita_scene *scene,
                             int done) {
    if (done == census->view->move_count) {
        return 1;
    }
    int seen = census->view->moves[done];
    double sum = 0;
    for (int first = 0; first < (is_masked_lead(seen) ? GOITA_KINDS : 1); first++) {
        int move = is_masked_lead(seen) ? play_of(first, seen_attack(seen)) : seen;
        struct goita_position tried = scene->position;
        if (grk_goita_apply(census->rules, &tried, move, NULL) == 0) {
            struct goita_scene next = *scene;
            grk_goita_scene_move(census->rules, &next, move);
            double chance = census->weighs_play ? chance_of_move(census, scene, move) : 1;
            sum += chance * chance_of_play(census, &next, done + 1);
        }
    }
    return sum;
}

static void count_deal(struct census *census, const struct goita_deal *deal) {
    struct goita_scene scene;
    grk_goita_start(census->rules, &scene.position);
    grk_goita_scene_deal(census->rules, &scene, deal);
    if (!is_in_play(&scene) || scene.position.declared != census->view->position.declared) {
        return;
    }
    double chance = chance_of_play(census, &scene, 0);
    if (chance > 0) {
        ck_assert_int_lt(census->count, MAX_WORLDS);
        struct world *world = &census->worlds[census->count++];
        memcpy(world->hands, deal->hands, sizeof world->hands);
        world->odds = census->weighs_play ? chance : 1;
        for (int i = 0; i < 4 * GOITA_KINDS; i++) {
            world->odds /= tgamma(1 + count_of(deal->hands[i % 4], i / 4));
        }
    }
}

/* Copies of one kind go to seats in rising order, so that each deal comes once. */
static void place_rest(struct census *census, struct goita_deal *deal, const uint8_t *rest,
                       int count, int from_seat) {
    if (count == 0) {
        count_deal(census, deal);
        return;
    }
    for (int seat = from_seat; seat < 4; seat++) {
        if (hand_size(deal->hands[seat]) < HAND_SIZE) {
            deal->hands[seat] += one_piece(rest[0]);
            place_rest(census, deal, rest + 1, count - 1,
                       count > 1 && rest[1] == rest[0] ? seat : 0);
            deal->hands[seat] -= one_piece(rest[0]);
        }
    }
}

static struct census *census_of(const goraku_view *view, bool weighs_play) {
    struct census *census = calloc(1, sizeof *census);
    census->rules = view->history.rules;
    census->view = inside(view);
    census->weighs_play = weighs_play;
    struct goita_deal deal = {.dealer = census->view->first_leader};
    goita_hand rest = WHOLE_SET;
    for (int seat = 0; seat < 4; seat++) {
        rest -= deal.hands[seat] = shown_hand(census->view, seat);
    }
    uint8_t pieces[SET_SIZE];
    place_rest(census, &deal, pieces, list_pieces(rest, pieces), 0);

    double total = 0;
    for (int i = 0; i < census->count; i++) {
        total += census->worlds[i].odds;
    }
    for (int i = 0; i < census->count; i++) {
        census->worlds[i].odds /= total;
    }
    return census;
}

static struct world *world_of(struct census *census, const goita_hand hands[4]) {
    for (int i = 0; i < census->count; i++) {
        if (memcmp(census->worlds[i].hands, hands, sizeof census->worlds[i].hands) == 0) {
            return &census->worlds[i];
        }
    }
    ck_abort_msg("a deal was drawn that does not fit the view");
    return NULL;
}

/* How many standard deviations Pearson's statistic lies above its mean. */
static double misfit(const struct census *census, int draws) {
    double sum = 0;
    double variance = 0;
    for (int i = 0; i < census->count; i++) {
        double expected = census->worlds[i].odds * draws;
        sum += pow(census->worlds[i].drawn - expected, 2) / expected;
        variance += 2 + (1 / expected);
    }
    return (sum - (census->count - 1)) / sqrt(variance);
}

#define RECORD(options, deal) "goraku 1 goita\n" options "\n" deal

/* Each is seen by seat 1, late enough for the deals that fit to be few. */
static const char *const small_cases[] = {
    /* Seat 3 has shown four pawns, and so has no more. */
    RECORD("", "11234567,11234558,11112346,11234578,s2,212,323,434,145,251,311,4p,1p,2p,311,"
               "412,1p,2p,3p,415,1p,2p,3p"),
    /* Seat 2 declared five, which may have gone face down. */
    RECORD("", "23456778,11111234,11234556,11123458,s2,4c,212,323,434,145,2p,354,4p,1p,243,"
               "3p,4p,1p,211,3p,412"),
    /* Seat 2 attacked with a king after two leads. */
    RECORD("", "11123457,12345688,11123456,11123457,s3,312,423,134,245,3p,4p,1p,212,3p,4p,1p,"
               "238,3p,4p,1p"),
    RECORD("buried-king = ignored",
           "11123457,12345688,11123456,11123457,s3,312,423,134,245,3p,4p,1p,212,3p,4p,1p,"
           "238,3p,4p,1p"),
    /* Seat 2 went out on a king, which tells of its twin only under this option. */
    RECORD("last-king = forbidden",
           "11123457,12345688,11123456,11123457,s3,312,423,134,245,3p,4p,1p,212,3p,4p,1p,"
           "283,3p,4p,1p,268"),
};

START_TEST(deals_come_as_often_as_the_shuffles_that_fit_and_the_true_one_no_more) {
    enum { DRAWS = 20000 };
    goraku_rng rng;
    goraku_rng_seed(&rng, 3);
    goraku_state *sample = new_state("goita", NULL);
    for (int i = 0; i < COUNT(small_cases); i++) {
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

START_TEST(the_belief_holds_each_piece_as_often_as_bayes_rule_says) {
    enum { DRAWS = 100000 };
    struct grk_random random = {.state = 6};
    struct goita_belief *belief = malloc(sizeof *belief);
    for (int i = 0; i < COUNT(small_cases) - 1; i++) {
        goraku_state *state = state_of(small_cases[i]);
        goraku_view *view = view_of(state, 1);
        struct census *census = census_of(view, true);
        double surplus[4 * GOITA_KINDS] = {0};
        for (int world = 0; world < census->count; world++) {
            for (int at = 0; at < COUNT(surplus); at++) {
                surplus[at] -= census->worlds[world].odds *
                               count_of(census->worlds[world].hands[at % 4], at / 4);
            }
        }
        grk_goita_belief_start(belief, census->rules, census->view, &random);
        for (int draw = 0; draw < DRAWS; draw++) {
            for (int step = 0; step < 8; step++) {
                grk_goita_belief_step(belief, &random);
            }
            struct goita_deal deal = grk_goita_guessed_deal(census->view, belief->guesses);
            for (int at = 0; at < COUNT(surplus); at++) {
                surplus[at] += (double)count_of(deal.hands[at % 4], at / 4) / DRAWS;
            }
        }
        for (int at = 0; at < COUNT(surplus); at++) {
            ck_assert_double_eq_tol(surplus[at], 0, 0.04);
        }
        free(census);
        goraku_view_free(view);
        goraku_state_free(state);
    }
    free(belief);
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
                    the_belief_holds_each_piece_as_often_as_bayes_rule_says,
                    a_sample_that_is_refused_changes_nothing);
}
