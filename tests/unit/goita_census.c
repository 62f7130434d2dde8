#include "goita_census.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const struct goita_view *inside(const goraku_view *view) {
    return (const struct goita_view *)&view->history.position;
}

void dealt_hands(const goraku_state *state, goita_hand hands[4]) {
    const struct goita_position *position = (const void *)&state->open.history.position;
    for (int seat = 0; seat < 4; seat++) {
        hands[seat] = position->table.hands[seat];
        for (int i = 0; i < played_count(position, seat); i++) {
            hands[seat] += one_piece(played_piece(position, seat, i));
        }
    }
}

char *copy_of_text(const goraku_view *view) {
    const char *text = written(view);
    size_t size = strlen(text) + 1;
    return memcpy(malloc(size), text, size);
}

void assert_gives_view(const goraku_state *sample, const goraku_view *view) {
    char *expected = copy_of_text(view);
    goraku_view *again = view_of(sample, goraku_view_viewer(view));
    ck_assert_str_eq(written(again), expected);
    goraku_view_free(again);
    free(expected);
}

/* For each seat, the chance of each style together with the moves so far. */
struct joint {
    double odds[4][STYLES];
};

static struct joint after_move(const struct census *census, struct joint joint,
                               struct goita_scene scene, int move) {
    int seat = scene.position.standing.to_move;
    struct goita_policy policy = usual_policy(census->rules);
    struct goita_options options;
    grk_goita_list_options(&policy, &scene, &options);
    for (int style = 0; style < STYLES && seat != census->view->viewer; style++) {
        grk_goita_set_style(&options, style);
        joint.odds[seat][style] *=
            (double)options.choices.odds[index_of_move(&options.choices, move)] /
            options.choices.total_odds;
    }
    return joint;
}

static double over_styles(const struct joint *joint) {
    double product = 1;
    for (int seat = 0; seat < 4; seat++) {
        double sum = 0;
        for (int style = 0; style < STYLES; style++) {
            sum += joint->odds[seat][style];
        }
        product *= sum;
    }
    return product;
}

/* Summed over every choice of face-down pieces; above 0 if any of them is legal. */
static double chance_of_play(const struct census *census, const struct goita_scene *scene, int done,
                             struct joint joint) {
    if (done == census->view->move_count) {
        return over_styles(&joint);
    }
    int seen = census->view->moves[done];
    double sum = 0;
    for (int first = 0; first < (is_masked_lead(seen) ? GOITA_KINDS : 1); first++) {
        int move = is_masked_lead(seen) ? play_of(first, seen_attack(seen)) : seen;
        struct goita_position tried = scene->position;
        if (grk_goita_apply(census->rules, &tried, move, NULL) == 0) {
            struct goita_scene next = *scene;
            grk_goita_scene_move(census->rules, &next, move);
            sum += chance_of_play(census, &next, done + 1,
                                  census->weighs_play ? after_move(census, joint, *scene, move)
                                                      : joint);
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
    struct goita_priors priors = grk_goita_first_priors(GRK_SPECTATOR);
    struct joint joint;
    for (int i = 0; i < 4 * STYLES; i++) {
        uint32_t odds = priors.odds[i % 4][i / 4];
        joint.odds[i % 4][i / 4] = (double)odds / GRK_CERTAIN;
    }
    double chance = chance_of_play(census, &scene, 0, joint);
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

struct census *census_of(const goraku_view *view, bool weighs_play) {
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

struct world *world_of(struct census *census, const goita_hand hands[4]) {
    for (int i = 0; i < census->count; i++) {
        if (memcmp(census->worlds[i].hands, hands, sizeof census->worlds[i].hands) == 0) {
            return &census->worlds[i];
        }
    }
    ck_abort_msg("a deal was drawn that does not fit the view");
    return NULL;
}

double misfit(const struct census *census, int draws) {
    double sum = 0;
    double variance = 0;
    for (int i = 0; i < census->count; i++) {
        double expected = census->worlds[i].odds * draws;
        sum += pow(census->worlds[i].drawn - expected, 2) / expected;
        variance += 2 + (1 / expected);
    }
    return (sum - (census->count - 1)) / sqrt(variance);
}

const char *const small_cases[SMALL_CASES] = {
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
