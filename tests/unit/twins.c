/* Twins are two games that differ only in what a viewer cannot know. Nothing that the viewer is
 * given may tell them apart. They are built here without the library's sampler. */
#include "promises.h"
#include "support.h"

#include <goraku/search.h>

enum { GAMES = 60, MOST_MOVES = 2048 };
/* Bots are slow beside all else here, so they are asked at one step in so many, and briefly. */
enum { STEPS_PER_OPINION = 64, ITERATIONS = 12 };

/* A game, with what has happened since chance was last due. */
struct original {
    struct choices choices;
    int32_t viewer;
    goraku_state *state;
    goraku_state *twin_so_far; /* a twin of it at that moment */
    int32_t dealer;
    int32_t outcome[GORAKU_YOSE_MAX_CARDS], outcome_count;
    int32_t moves[MOST_MOVES], move_count;
};

static uint64_t secret_hash(const goraku_state *state) {
    uint64_t hash = 0;
    REQUIRE_OK(goraku_view_hash(goraku_state_open_view(state), &hash));
    return hash;
}

static bool replay(goraku_state *twin, const int32_t *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (goraku_state_apply(twin, goraku_state_to_move(twin), moves[i]) != GORAKU_OK) {
            return false;
        }
    }
    return true;
}

/* Each seat's pieces in the order played, and then those held. */
static void lay_out(const goraku_view *view, int32_t pieces[GORAKU_GOITA_PIECES]) {
    for (int seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
        int32_t *own = pieces + 8 * (seat - 1);
        int32_t played = goraku_goita_played(view, seat, own, 8);
        REQUIRE(played == 8 || goraku_goita_hand(view, seat, own + played, 8 - (size_t)played) > 0);
    }
}

static int declared_pawns(const int32_t *hand) {
    int pawns = 0;
    for (int i = 0; i < 8; i++) {
        pawns += hand[i] == GORAKU_GOITA_PAWN;
    }
    return pawns >= 5 ? pawns : 0;
}

/* Whether the rules keep this place of the layout from the viewer. */
static bool is_secret(const struct original *game, const int32_t *pieces, int place) {
    const goraku_view *open = goraku_state_open_view(game->state);
    int seat = 1 + place / 8;
    int index = place % 8;
    if (seat == game->viewer) {
        return false;
    }
    if (index < goraku_goita_played(open, seat, NULL, 0)) {
        return index < 6 && goraku_goita_is_face_down(open, seat, index);
    }
    int pawns = declared_pawns(pieces + 8 * (seat - 1));
    return pawns == 0 || (pawns == 5 && declared_pawns(pieces + 8 * ((seat + 1) % 4)) == 0);
}

/* Swaps secret pieces. It fails if that would have changed what the others saw. */
static bool deal_twin(struct original *game, goraku_state *twin) {
    int32_t pieces[GORAKU_GOITA_PIECES];
    lay_out(goraku_state_open_view(game->state), pieces);
    for (int swaps = 0; swaps < 16; swaps++) {
        int a = choose(&game->choices, GORAKU_GOITA_PIECES);
        int b = choose(&game->choices, GORAKU_GOITA_PIECES);
        if (is_secret(game, game->outcome, a) && is_secret(game, game->outcome, b)) {
            int32_t piece = pieces[a];
            pieces[a] = pieces[b];
            pieces[b] = piece;
        }
    }
    for (int hand = 0; hand < GORAKU_GOITA_PIECES; hand += 8) {
        if (declared_pawns(pieces + hand) != declared_pawns(game->outcome + hand)) {
            return false;
        }
    }
    REQUIRE_OK(goraku_goita_deal(twin, game->dealer, pieces));
    for (int i = 0; i < game->move_count; i++) {
        int32_t move = game->moves[i];
        if (move < GORAKU_GOITA_PASS) {
            int32_t seat = goraku_state_to_move(twin);
            int32_t played = goraku_goita_played(goraku_state_open_view(twin), seat, NULL, 0);
            const int32_t *next = pieces + 8 * (seat - 1) + played;
            move = goraku_goita_move(next[0], next[1]);
        }
        if (!replay(twin, &move, 1)) {
            return false;
        }
    }
    return true;
}

/* Shuffles the cards not yet drawn, if they are still of the shuffled deck. */
static bool shuffle_twin(struct original *game, goraku_state *twin) {
    const goraku_view *open = goraku_state_open_view(game->state);
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    for (int i = 0; i < game->outcome_count; i++) {
        cards[i] = game->outcome[i];
    }
    if (goraku_yose_round(open) == goraku_yose_round(goraku_state_open_view(twin))) {
        int32_t left = goraku_yose_deck(open, NULL, 0);
        shuffle(&game->choices, cards + game->outcome_count - left, left);
    }
    REQUIRE_OK(goraku_yose_order(twin, cards, (size_t)game->outcome_count));
    REQUIRE(replay(twin, game->moves, game->move_count));
    return true;
}

static void require_same_refusals(goraku_state *state, goraku_state *twin, int32_t seat) {
    for (int move = 0; move < 2 * GORAKU_MAX_MOVES; move++) {
        int32_t code = goraku_state_apply(state, seat, move);
        REQUIRE_EQUAL(goraku_state_apply(twin, seat, move), code);
        if (code == GORAKU_OK) {
            REQUIRE_OK(goraku_state_undo(state));
            REQUIRE_OK(goraku_state_undo(twin));
        }
    }
}

static void require_same_choice(const char *name, const goraku_view *view,
                                const goraku_view *twin_view) {
    goraku_bot *bot = NULL;
    goraku_bot *twin_bot = NULL;
    REQUIRE_OK(goraku_bot_new(name, 1, NULL, &bot));
    REQUIRE_OK(goraku_bot_new(name, 1, NULL, &twin_bot));
    REQUIRE_EQUAL(goraku_bot_choose(bot, view, ITERATIONS),
                  goraku_bot_choose(twin_bot, twin_view, ITERATIONS));
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        REQUIRE_EQUAL(goraku_bot_move_value(bot, move), goraku_bot_move_value(twin_bot, move));
    }
    goraku_bot_free(bot);
    goraku_bot_free(twin_bot);
}

static void require_same_beliefs(const goraku_view *view, const goraku_view *twin_view) {
    goraku_goita_belief *belief = NULL;
    goraku_goita_belief *twin_belief = NULL;
    REQUIRE_EQUAL(goraku_goita_belief_new(view, NULL, &belief),
                  goraku_goita_belief_new(twin_view, NULL, &twin_belief));
    for (int32_t seat = 1; belief && seat <= GORAKU_GOITA_SEATS; seat++) {
        for (int32_t piece = GORAKU_GOITA_PAWN; piece <= GORAKU_GOITA_KING; piece++) {
            REQUIRE_EQUAL(goraku_goita_belief_holds(belief, seat, piece, 1),
                          goraku_goita_belief_holds(twin_belief, seat, piece, 1));
            REQUIRE_EQUAL(goraku_goita_belief_played(belief, seat, 0, piece),
                          goraku_goita_belief_played(twin_belief, seat, 0, piece));
        }
    }
    goraku_goita_belief_free(belief);
    goraku_goita_belief_free(twin_belief);
}

static void require_same_opinions(const goraku_view *view, const goraku_view *twin_view) {
    for (int32_t i = 0; goraku_bot_name(i); i++) {
        require_same_choice(goraku_bot_name(i), view, twin_view);
    }
    REQUIRE_EQUAL(goraku_view_win_chance(view, 1, ITERATIONS),
                  goraku_view_win_chance(twin_view, 1, ITERATIONS));
    require_same_beliefs(view, twin_view);
}

static void require_alike(struct original *game, goraku_state *twin) {
    goraku_view *view = seen_by(game->state, game->viewer);
    goraku_view *twin_view = seen_by(twin, game->viewer);
    require_same_view(view, twin_view);
    if (game->viewer != GORAKU_SPECTATOR) {
        require_same_refusals(game->state, twin, game->viewer);
    }
    if (choose(&game->choices, STEPS_PER_OPINION) == 0) {
        require_same_opinions(view, twin_view);
    }
    goraku_view_free(view);
    goraku_view_free(twin_view);
}

static void advance(struct original *game) {
    const goraku_view *open = goraku_state_open_view(game->state);
    if (goraku_state_status(game->state) == GORAKU_STATUS_PLAYING) {
        REQUIRE(game->move_count < MOST_MOVES);
        game->moves[game->move_count] = choose_move(&game->choices, open);
        REQUIRE(replay(game->state, &game->moves[game->move_count++], 1));
        return;
    }
    game->move_count = 0;
    if (plays_goita(open)) {
        game->dealer = goraku_goita_dealer(open);
        game->dealer = game->dealer ? game->dealer : 1 + choose(&game->choices, 4);
        int32_t code = 0;
        do {
            choose_hands(&game->choices, game->outcome);
            code = goraku_goita_deal(game->state, game->dealer, game->outcome);
        } while (code == GORAKU_ERROR_PAWN_HAND);
        REQUIRE_OK(code);
    } else {
        game->outcome_count = goraku_yose_deck(open, game->outcome, GORAKU_YOSE_MAX_CARDS);
        shuffle(&game->choices, game->outcome, game->outcome_count);
        REQUIRE_OK(goraku_yose_order(game->state, game->outcome, (size_t)game->outcome_count));
    }
}

/* Counts the true twins met in each phase, with the end of the game as one more. */
static void compare_twins(const char *name, int met[5]) {
    for (int seed = 0; seed < GAMES; seed++) {
        struct original game = {.choices = choices_from_seed((uint64_t)seed)};
        game.state = choose_start(&game.choices, name);
        const goraku_view *open = goraku_state_open_view(game.state);
        game.viewer = seed % (seats_of(open) + 1);
        game.twin_so_far = clone_of(game.state);
        goraku_state *twin = clone_of(game.state);
        blame(game.state);
        while (!is_over(game.state)) {
            advance(&game);
            do {
                REQUIRE_OK(goraku_state_copy(twin, game.twin_so_far));
            } while (!(plays_goita(open) ? deal_twin : shuffle_twin)(&game, twin));
            require_alike(&game, twin);
            int phase = plays_goita(open) ? goraku_goita_phase(open) : goraku_yose_phase(open);
            met[is_over(twin) ? 4 : phase] += secret_hash(twin) != secret_hash(game.state);
            if (goraku_state_status(twin) == GORAKU_STATUS_CHANCE) {
                REQUIRE_OK(goraku_state_copy(game.twin_so_far, twin));
            }
        }
        blame(NULL);
        goraku_state_free(twin);
        goraku_state_free(game.twin_so_far);
        goraku_state_free(game.state);
    }
}

START_TEST(goita_twins_give_the_same_views_refusals_and_opinions_in_every_phase) {
    int met[5] = {0};
    compare_twins("goita", met);
    for (int phase = 0; phase < COUNT(met); phase++) {
        ck_assert_int_gt(met[phase], 10);
    }
}
END_TEST

/* The deck is empty in the Main Show, and nothing is secret while chance is due. */
START_TEST(yose_twins_give_the_same_views_refusals_and_opinions_in_every_phase) {
    int met[5] = {0};
    compare_twins("yose", met);
    ck_assert_int_gt(met[GORAKU_YOSE_PHASE_ACTION], 10);
    ck_assert_int_gt(met[GORAKU_YOSE_PHASE_AFTER_ACTION], 10);
    ck_assert_int_gt(met[4], 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("twins", goita_twins_give_the_same_views_refusals_and_opinions_in_every_phase,
                    yose_twins_give_the_same_views_refusals_and_opinions_in_every_phase);
}
