/* What Goita's network is shown, and its two paths. */
#include "support.h"

#include "goita/ai/policy.h"
#include "goita/rules/deal.h"

#include <stdlib.h>
#include <string.h>

static struct goita_rules rules_numbered(int number) {
    return (struct goita_rules){.target = 150,
                                .buried_king_counts = number % 3 > 0,
                                .last_king_allowed = number % 5 > 0,
                                .redeal_needs_both = number % 7 == 0};
}

static struct goita_deal deal_scene(const struct goita_rules *rules, struct grk_random *random,
                                    struct goita_scene *scene) {
    struct goita_deal deal;
    grk_goita_random_deal(rules, random, NO_DEALER, &deal);
    grk_goita_start(rules, &scene->position);
    grk_goita_scene_deal(rules, scene, &deal);
    return deal;
}

static int any_move(const struct goita_choices *choices, struct grk_random *random) {
    return choices->moves[grk_random_below(random, (uint32_t)choices->count)];
}

static bool score_alike(const struct goita_choices *left, const struct goita_choices *right) {
    return left->count == right->count &&
           memcmp(left->scores, right->scores, (size_t)left->count * sizeof(int32_t)) == 0;
}

/* Trials give the policy a scene with every hand in it, which must tell it no more than a view. */
START_TEST(moves_are_weighed_alike_from_the_truth_and_from_the_view) {
    struct grk_random random = {.state = 1};
    for (int number = 0; number < 400; number++) {
        struct goita_rules rules = rules_numbered(number);
        struct goita_policy policy = usual_policy(&rules);
        struct goita_scene truth;
        struct goita_deal deal = deal_scene(&rules, &random, &truth);
        struct goita_view view;
        struct goita_deal masked = grk_goita_mask_deal(&deal, number % 4);
        grk_goita_view_start(&rules, number % 4, &view);
        assert_ok(grk_goita_view_deal(&rules, &view, &masked, NULL));

        while (is_in_play(&truth)) {
            int seat = truth.position.standing.to_move;
            struct goita_scene seen;
            grk_goita_scene_of_view(&rules, &view, &seen);
            if (seat != view.viewer) {
                struct goita_secrets secrets = {truth.position.table.hands[seat],
                                                truth.trail.face_down[seat]};
                grk_goita_scene_suppose(&rules, &seen, seat, secrets);
            }
            struct goita_choices choices[2];
            grk_goita_weigh(&policy, &truth, &choices[0]);
            grk_goita_weigh(&policy, &seen, &choices[1]);
            ck_assert(score_alike(&choices[0], &choices[1]));
            int move = any_move(choices, &random);
            assert_ok(grk_goita_view_apply(
                &rules, &view, grk_goita_mask_move(&truth.position, move, view.viewer), NULL));
            grk_goita_scene_move(&rules, &truth, move);
        }
    }
}
END_TEST

static void assert_paths_agree(const struct goita_weights *weights, int deals) {
    struct grk_random random = {.state = 2};
    struct goita_rules rules = rules_numbered(1);
    struct goita_policy plain = {{weights, false}, &rules, GRK_BIT};
    struct goita_policy fastest = {{weights, grk_processor_has_avx2()}, &rules, GRK_BIT};
    for (int number = 0; number < deals; number++) {
        struct goita_scene scenes[2];
        deal_scene(&rules, &random, &scenes[0]);
        scenes[1] = scenes[0];
        while (is_in_play(&scenes[0])) {
            struct goita_choices choices[2];
            grk_goita_weigh(&plain, &scenes[0], &choices[0]);
            grk_goita_weigh(&fastest, &scenes[1], &choices[1]);
            ck_assert(score_alike(&choices[0], &choices[1]));
            int move = any_move(choices, &random);
            grk_goita_scene_move(&rules, &scenes[0], move);
            grk_goita_scene_move(&rules, &scenes[1], move);
        }
    }
}

static void fill_layer(void *layer, size_t size, int low, int high, struct grk_random *random) {
    int8_t *weights = layer;
    for (size_t i = 0; i < size; i++) {
        weights[i] = (int8_t)(low + (int)grk_random_below(random, (uint32_t)(high - low + 1)));
    }
}

static void fill_narrow_layer(void *layer, size_t size, int low, struct grk_random *random) {
    int16_t *weights = layer;
    for (size_t i = 0; i < size / sizeof *weights; i++) {
        weights[i] =
            (int16_t)(low + (int)grk_random_below(random, (uint32_t)(WEIGHT_UNIT - low + 1)));
    }
}

START_TEST(the_plain_and_vector_paths_agree_on_any_weights_within_bounds) {
    static struct goita_weights weights;
    static const int lows[] = {-WEIGHT_UNIT, -WEIGHT_UNIT / 2, WEIGHT_UNIT};
    struct grk_random random = {.state = 3};
    assert_paths_agree(&grk_goita_weights, 300);
    for (int i = 0; i < COUNT(lows); i++) {
        fill_layer(weights.wide, sizeof weights.wide, (2 * lows[i]) - (lows[i] > 0), 127, &random);
        fill_narrow_layer(weights.second, sizeof weights.second, lows[i], &random);
        fill_narrow_layer(weights.third, sizeof weights.third, lows[i], &random);
        fill_layer(weights.moves, sizeof weights.moves, lows[i], WEIGHT_UNIT, &random);
        assert_paths_agree(&weights, 20);
    }
}
END_TEST

START_TEST(the_librarys_weights_are_within_bounds) {
    const struct goita_weights *weights = &grk_goita_weights;
    for (int unit = 0; unit < SECOND; unit++) {
        for (int input = 0; input < GATED; input++) {
            ck_assert_int_le(abs(weights->second[input][unit]), WEIGHT_UNIT);
        }
    }
    for (int unit = 0; unit < THIRD; unit++) {
        for (int input = 0; input < SECOND; input++) {
            ck_assert_int_le(abs(weights->third[input][unit]), WEIGHT_UNIT);
        }
        for (int row = 0; row < MOVE_ROWS; row++) {
            ck_assert_int_le(abs(weights->moves[row][unit]), WEIGHT_UNIT);
        }
    }
}
END_TEST

static int twin_of(int piece) {
    static const int twins[] = {PAWN, LANCE, KNIGHT, GOLD, SILVER, ROOK, BISHOP, KING};
    return twins[piece];
}

static int twin_move(int move) {
    return move < PASS ? play_of(twin_of(first_of(move)), twin_of(attack_of(move))) : move;
}

START_TEST(the_best_score_is_the_same_with_silvers_for_golds_and_bishops_for_rooks) {
    struct grk_random random = {.state = 4};
    struct goita_rules rules = rules_numbered(1);
    struct goita_policy policy = usual_policy(&rules);
    for (int number = 0; number < 200; number++) {
        struct goita_scene scenes[2];
        struct goita_deal deal = deal_scene(&rules, &random, &scenes[0]);
        struct goita_deal twin = {.dealer = deal.dealer};
        for (int at = 0; at < GOITA_SEATS * GOITA_KINDS; at++) {
            twin.hands[at % 4] +=
                (goita_hand)count_of(deal.hands[at % 4], at / 4) * one_piece(twin_of(at / 4));
        }
        grk_goita_start(&rules, &scenes[1].position);
        grk_goita_scene_deal(&rules, &scenes[1], &twin);
        while (is_in_play(&scenes[0])) {
            struct goita_choices choices[2];
            grk_goita_weigh(&policy, &scenes[0], &choices[0]);
            grk_goita_weigh(&policy, &scenes[1], &choices[1]);
            ck_assert_int_eq(choices[0].scores[choices[0].best],
                             choices[1].scores[choices[1].best]);
            int move = any_move(choices, &random);
            grk_goita_scene_move(&rules, &scenes[0], move);
            grk_goita_scene_move(&rules, &scenes[1], twin_move(move));
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("goita_network", moves_are_weighed_alike_from_the_truth_and_from_the_view,
                    the_plain_and_vector_paths_agree_on_any_weights_within_bounds,
                    the_librarys_weights_are_within_bounds,
                    the_best_score_is_the_same_with_silvers_for_golds_and_bishops_for_rooks);
}
