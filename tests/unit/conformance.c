/* What every game promises, under any options and any deck. */
#include "promises.h"
#include "support.h"

#include <stdlib.h>

enum { GAMES = 40, MOST_STEPS = 20000 };

typedef void check(struct choices *choices, goraku_state *state);

static const char *game_for(int seed) {
    int count = 1;
    while (goraku_game_name(count)) {
        count++;
    }
    return goraku_game_name(seed % count);
}

/* Checks the start and the end of seeded games, and about one in `rarity` of their positions. */
static void over_games(int rarity, check *holds) {
    for (int seed = 0; seed < GAMES; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed * 1000 + (uint64_t)rarity);
        goraku_state *state = choose_start(&choices, game_for(seed));
        blame(state);
        holds(&choices, state);
        while (!is_over(state)) {
            if (one_in(&choices, 1000)) {
                REQUIRE_OK(goraku_state_forfeit(state, 1 + choose(&choices, 2)));
            } else {
                choose_step(&choices, state);
            }
            if (is_over(state) || one_in(&choices, rarity)) {
                holds(&choices, state);
            }
        }
        blame(NULL);
        goraku_state_free(state);
    }
}

static void accepts_the_listed_moves(struct choices *choices, goraku_state *state) {
    (void)choices;
    const goraku_view *open = goraku_state_open_view(state);
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
    int32_t mover = goraku_state_to_move(state);
    REQUIRE_EQUAL(count > 0, goraku_state_status(state) == GORAKU_STATUS_PLAYING);
    int accepted = 0;
    for (int seat = 1; seat <= seats_of(open); seat++) {
        for (int move = -1; move < 2 * GORAKU_MAX_MOVES; move++) {
            int32_t code = goraku_state_apply(state, seat, move);
            if (code == GORAKU_OK) {
                REQUIRE(seat == mover && accepted < count && moves[accepted++] == move);
                REQUIRE_OK(goraku_state_undo(state));
            } else {
                REQUIRE_EQUAL(goraku_error_kind(code), GORAKU_KIND_RULE);
            }
        }
    }
    REQUIRE_EQUAL(accepted, count);
}

START_TEST(apply_accepts_exactly_the_listed_moves) {
    over_games(2, accepts_the_listed_moves);
}
END_TEST

static void refusals_change_nothing(struct choices *choices, goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    bool undone = goraku_state_undo(state) == GORAKU_OK;
    struct prose before = {0};
    struct prose after = {0};
    sketch_state(state, &before);
    uint8_t legal[GORAKU_MAX_MOVES];
    REQUIRE(goraku_view_legal_mask(open, legal, GORAKU_MAX_MOVES) > 0);
    for (int seat = 1; seat <= seats_of(open); seat++) {
        for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
            REQUIRE((legal[move] && seat == goraku_state_to_move(state)) ||
                    goraku_state_apply(state, seat, move) < 0);
        }
    }
    int32_t too_many[GORAKU_YOSE_MAX_CARDS];
    for (int i = 0; i < COUNT(too_many); i++) {
        too_many[i] = 1;
    }
    REQUIRE(goraku_goita_deal(state, 1, too_many) < 0);
    REQUIRE(goraku_yose_order(state, too_many, GORAKU_YOSE_MAX_CARDS) < 0);
    REQUIRE(goraku_state_status(state) == GORAKU_STATUS_CHANCE ||
            goraku_state_roll(state, &choices->rng) < 0);
    sketch_state(state, &after);
    REQUIRE_TEXT(after.bytes, before.bytes);
    REQUIRE(!undone || goraku_state_redo(state) == GORAKU_OK);
    free(before.bytes);
    free(after.bytes);
}

START_TEST(a_refused_call_changes_nothing_not_even_what_can_be_redone) {
    over_games(3, refusals_change_nothing);
}
END_TEST

static void copies_and_undoes(struct choices *choices, goraku_state *state) {
    goraku_state *copy = choose_start(choices, goraku_game_name(choose(choices, 2)));
    choose_step(choices, copy);
    REQUIRE_OK(goraku_state_copy(copy, state));
    require_same_state(state, copy);

    int made = 0;
    for (; made < 30 && !is_over(copy); made++) {
        choose_step(choices, copy);
    }
    goraku_state *ahead = clone_of(copy);
    for (int i = 0; i < made; i++) {
        REQUIRE_OK(goraku_state_undo(copy));
    }
    require_same_state(state, copy);

    while (goraku_state_undo(copy) == GORAKU_OK) {
    }
    REQUIRE_EQUAL(goraku_view_steps(goraku_state_open_view(copy)), 0);
    goraku_state *redone = clone_of(copy);
    while (goraku_state_redo(redone) == GORAKU_OK) {
    }
    REQUIRE(made == 0 || goraku_state_redo(ahead) == GORAKU_ERROR_NOTHING_TO_REDO);
    while (goraku_state_redo(ahead) == GORAKU_OK) {
    }
    require_same_state(ahead, redone);
    goraku_state_free(redone);
    goraku_state_free(ahead);
    goraku_state_free(copy);
}

START_TEST(copy_undo_and_redo_give_back_the_same_game) {
    over_games(16, copies_and_undoes);
}
END_TEST

static void saves(struct choices *choices, goraku_state *state) {
    require_state_saves(state);
    goraku_view *view =
        seen_by(state, choose(choices, seats_of(goraku_state_open_view(state)) + 1));
    require_view_saves(view);
    goraku_view_free(view);
}

START_TEST(records_and_views_read_back_the_same) {
    over_games(5, saves);
}
END_TEST

static void conserves_and_ends(struct choices *choices, goraku_state *state) {
    (void)choices;
    require_conserved(state);
    REQUIRE(goraku_view_steps(goraku_state_open_view(state)) < MOST_STEPS);
}

START_TEST(every_game_ends_with_every_piece_and_card_accounted_for) {
    over_games(1, conserves_and_ends);
}
END_TEST

static void has_words(struct choices *choices, goraku_state *state) {
    goraku_view *view = seen_by(state, goraku_state_to_move(state));
    require_words(one_in(choices, 2) ? view : goraku_state_open_view(state),
                  one_in(choices, 2) ? "en" : "ja");
    goraku_view_free(view);
}

START_TEST(every_position_move_and_event_can_be_put_in_words) {
    over_games(2, has_words);
}
END_TEST

static void can_be_sampled(struct choices *choices, goraku_state *state) {
    goraku_view *view =
        seen_by(state, choose(choices, seats_of(goraku_state_open_view(state)) + 1));
    require_a_game_fits(choices, view);
    goraku_view_free(view);
}

START_TEST(a_sample_gives_the_view_that_it_was_drawn_from) {
    over_games(12, can_be_sampled);
}
END_TEST

static void knows_what_is_possible(struct choices *choices, goraku_state *state) {
    goraku_view *view =
        seen_by(state, choose(choices, seats_of(goraku_state_open_view(state)) + 1));
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_possible_moves(view, moves, GORAKU_MAX_MOVES);
    int32_t seat = goraku_view_to_move(view);
    int accepted = 0;
    for (int move = 0; seat > 0 && move < 2 * GORAKU_MAX_MOVES; move++) {
        if (goraku_view_apply(view, seat, move) == GORAKU_OK) {
            REQUIRE(accepted < count && moves[accepted++] == move);
            if (one_in(choices, 16)) {
                require_a_game_fits(choices, view);
            }
            REQUIRE_OK(goraku_view_undo(view));
        }
    }
    REQUIRE_EQUAL(accepted, count);
    goraku_view_free(view);
}

START_TEST(a_view_accepts_exactly_its_possible_moves_and_some_game_fits_each) {
    over_games(4, knows_what_is_possible);
}
END_TEST

static uint64_t count_by_hand(goraku_state *state, int depth) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = depth > 0 ? goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES) : 0;
    uint64_t total = depth == 0;
    for (int i = 0; i < count; i++) {
        REQUIRE_OK(goraku_state_apply(state, goraku_state_to_move(state), moves[i]));
        total += count_by_hand(state, depth - 1);
        REQUIRE_OK(goraku_state_undo(state));
    }
    return total;
}

static void counts_sequences(struct choices *choices, goraku_state *state) {
    int depth = choose(choices, 5);
    uint64_t count = 0;
    REQUIRE_OK(goraku_state_perft(state, depth, &count));
    REQUIRE(count == count_by_hand(state, depth));
}

START_TEST(perft_counts_what_apply_and_undo_reach) {
    over_games(6, counts_sequences);
}
END_TEST

/* The cards of a Refill, or those that a card has revealed. */
static void relay_cards(goraku_view *view, const goraku_view *open) {
    static goraku_event events[1 << 16] = {{.size = sizeof events[0]}};
    int32_t count = goraku_view_events(open, goraku_view_steps(view), events, COUNT(events));
    REQUIRE(count > 0);
    int32_t cards[GORAKU_YOSE_ROW];
    size_t drawn = 0;
    for (const goraku_event *event = events; event < events + count; event++) {
        if (event->type == GORAKU_YOSE_EVENT_REFILLED) {
            cards[event->other_item - 1] = event->item;
        } else if (event->type == GORAKU_YOSE_EVENT_MOVED &&
                   event->other_item == GORAKU_YOSE_PLACE_DECK) {
            cards[drawn] = event->item;
        } else {
            break;
        }
        drawn++;
    }
    REQUIRE_OK(goraku_yose_view_draw(view, cards, drawn));
}

/* Tells a view of the chance that has just come about, from what its viewer saw at the table. */
static void relay_chance(goraku_view *view, const goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    int32_t items[GORAKU_GOITA_PIECES];
    if (plays_goita(view) &&
        goraku_goita_dealt(open, goraku_view_steps(open), items) == GORAKU_ERROR_NOT_DEALT) {
        goraku_goita_result rows[64] = {{.size = sizeof rows[0]}};
        int32_t count = goraku_goita_score_sheet(open, rows, COUNT(rows));
        REQUIRE(count > 0);
        const goraku_goita_result *last = &rows[count - 1];
        bool on_ten_pawns = last->reason == GORAKU_REASON_TEN_PAWNS;
        REQUIRE_OK(goraku_goita_view_won(view, last->seat,
                                         on_ten_pawns ? GORAKU_GOITA_TEN_PAWNS : last->points));
        return;
    }
    if (plays_goita(view)) {
        for (int seat = 1; seat <= GORAKU_GOITA_SEATS; seat++) {
            REQUIRE_EQUAL(goraku_goita_hand(open, seat, items + 8 * (seat - 1), 8), 8);
        }
        hide_hands(items, goraku_view_viewer(view));
        goraku_event events[8] = {{.size = sizeof events[0]}};
        REQUIRE(goraku_view_events(open, goraku_view_steps(view), events, COUNT(events)) > 0);
        REQUIRE_OK(goraku_goita_view_deal(view, events[0].seat, items));
        return;
    }
    if (!plays_yose(view)) {
        REQUIRE_OK(goraku_view_update(view, state));
        return;
    }
    relay_cards(view, open);
}

static void follow_a_game(struct choices *choices, goraku_state *state, goraku_view *view) {
    const goraku_view *open = goraku_state_open_view(state);
    while (!is_over(state)) {
        int32_t seat = goraku_state_to_move(state);
        if (one_in(choices, 1000)) {
            REQUIRE_OK(goraku_state_forfeit(state, 2));
            REQUIRE_OK(goraku_view_forfeit(view, 2));
        } else if (seat > 0) {
            int32_t move = choose_move(choices, open);
            int32_t masked = goraku_state_mask_move(state, move, goraku_view_viewer(view));
            REQUIRE_OK(goraku_state_apply(state, seat, move));
            REQUIRE_OK(goraku_view_apply(view, seat, masked));
            REQUIRE_OK(goraku_view_undo(view));
            REQUIRE_OK(goraku_view_apply(view, seat, masked));
        } else {
            choose_step(choices, state);
        }
        if (goraku_view_steps(view) < goraku_view_steps(open)) {
            relay_chance(view, state);
        }
        if (is_over(state) || one_in(choices, 4)) {
            goraku_view *updated = seen_by(state, goraku_view_viewer(view));
            require_same_view(updated, view);
            goraku_view_free(updated);
        }
    }
    require_view_saves(view);
}

START_TEST(a_view_advanced_step_by_step_equals_one_updated_or_read) {
    for (int seed = 0; seed < 2 * GAMES; seed++) {
        struct choices choices = choices_from_seed((uint64_t)seed);
        goraku_state *state = choose_start(&choices, game_for(seed));
        goraku_view *view =
            seen_by(state, choose(&choices, seats_of(goraku_state_open_view(state)) + 1));
        blame(state);
        follow_a_game(&choices, state, view);
        blame(NULL);
        goraku_view_free(view);
        goraku_state_free(state);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("conformance", apply_accepts_exactly_the_listed_moves,
                    a_refused_call_changes_nothing_not_even_what_can_be_redone,
                    copy_undo_and_redo_give_back_the_same_game,
                    records_and_views_read_back_the_same,
                    every_game_ends_with_every_piece_and_card_accounted_for,
                    every_position_move_and_event_can_be_put_in_words,
                    a_sample_gives_the_view_that_it_was_drawn_from,
                    a_view_accepts_exactly_its_possible_moves_and_some_game_fits_each,
                    perft_counts_what_apply_and_undo_reach,
                    a_view_advanced_step_by_step_equals_one_updated_or_read);
}
