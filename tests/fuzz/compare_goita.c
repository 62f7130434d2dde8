#include "compare.h"
#include "goita_terms.h"

static void compare_standing(const goraku_view *view, const struct goita *model) {
    static const int32_t phases[MATCH_OVER + 1] = {[QUESTION] = GORAKU_GOITA_PHASE_FIVE_PAWNS,
                                                   [LEAD] = GORAKU_GOITA_PHASE_LEAD,
                                                   [ANSWER] = GORAKU_GOITA_PHASE_ANSWER};
    static const int32_t statuses[] = {
        [DEAL_DUE] = GORAKU_STATUS_CHANCE, [MATCH_OVER] = GORAKU_STATUS_OVER};
    REQUIRE_EQUAL(goraku_view_status(view), statuses[model->phase]);
    REQUIRE_EQUAL(goraku_goita_phase(view), phases[model->phase]);
    REQUIRE_EQUAL(goraku_view_to_move(view), model->to_move);
    REQUIRE_EQUAL(goraku_goita_dealer(view), model->dealer);
    REQUIRE_EQUAL(goraku_view_score(view, 1), model->scores[1]);
    REQUIRE_EQUAL(goraku_view_score(view, 2), model->scores[2]);
    REQUIRE_EQUAL(goraku_goita_attack(view), model->phase == ANSWER ? model->attack : 0);
    REQUIRE_EQUAL(goraku_goita_attacker(view), model->phase == ANSWER ? model->attacker : 0);
    if (model->phase == MATCH_OVER) {
        REQUIRE_EQUAL(goraku_view_winner(view), model->winner);
        REQUIRE_EQUAL(goraku_view_end_reason(view),
                      model->won_on_ten_pawns ? GORAKU_REASON_TEN_PAWNS : GORAKU_REASON_TARGET);
    }
}

static void compare_seat(const goraku_view *view, const struct goita *model, int number) {
    const struct goita_seat *seat = &model->seats[number];
    int32_t viewer = goraku_view_viewer(view);
    bool won_on_pawns = (model->deal_winner == number && seat->held == 8) ||
                        (model->won_on_ten_pawns && seat->declared);
    bool sees_all = viewer == GORAKU_ALL_SEEING || viewer == number || won_on_pawns;
    int32_t pieces[GORAKU_GOITA_HAND];

    REQUIRE_EQUAL(goraku_goita_hand(view, number, pieces, GORAKU_GOITA_HAND), seat->held);
    int shown[KING + 1] = {0};
    for (int i = 0; i < seat->held; i++) {
        shown[pieces[i]]++;
    }
    for (int piece = PAWN; piece <= KING; piece++) {
        REQUIRE_EQUAL(shown[piece], sees_all ? goita_holds(seat, piece) : 0);
    }

    REQUIRE_EQUAL(goraku_goita_played(view, number, pieces, GORAKU_GOITA_HAND), seat->played_count);
    for (int i = 0; i < seat->played_count; i++) {
        bool seen = sees_all || !seat->face_down[i] || i == 6;
        REQUIRE_EQUAL(pieces[i], seen ? seat->played[i] : GORAKU_GOITA_HIDDEN);
        REQUIRE_EQUAL(goraku_goita_is_face_down(view, number, i), seat->face_down[i]);
    }
    REQUIRE_EQUAL(goraku_goita_declared_pawns(view, number), seat->declared);
}

static void compare_view(const goraku_view *view, const struct goita *model,
                         const struct move_list *legal) {
    static const struct move_list none;
    int32_t viewer = goraku_view_viewer(view);
    bool knows_moves = viewer == GORAKU_ALL_SEEING || viewer == model->to_move;
    compare_standing(view, model);
    for (int seat = 1; seat <= 4; seat++) {
        compare_seat(view, model, seat);
    }
    compare_list(view, knows_moves ? legal : &none);
    compare_mask(view, knows_moves ? legal : &none);
}

static void compare_verdict(goraku_state *state, const struct goita *model, int32_t move) {
    enum goita_verdict verdict = goita_judge(model, goita_move_of(move));
    if (verdict != ALLOWED) {
        REQUIRE_EQUAL(goraku_state_apply(state, model->to_move, move), goita_code_of(verdict));
    }
}

void compare_goita_position(goraku_state *state, const struct goita *model) {
    struct move_list legal;
    goita_list_numbers(model, &legal);
    compare_standing(goraku_state_open_view(state), model);
    compare_list(goraku_state_open_view(state), &legal);
    for (int32_t move = 0; model->to_move && move < GORAKU_MAX_MOVES; move++) {
        compare_verdict(state, model, move);
    }
}

static void give_result(struct choices *choices, goraku_state *state, struct goita *model) {
    int seat = 1 + choose(choices, 4);
    int score = 5 * choose(choices, 24);
    if (one_in(choices, 16)) {
        REQUIRE_OK(goraku_goita_won(state, seat, GORAKU_GOITA_TEN_PAWNS));
        goita_give_ten_pawns(model, seat);
    } else if (goita_is_score(score)) {
        REQUIRE_OK(goraku_goita_won(state, seat, score));
        goita_give_score(model, seat, score);
    } else {
        REQUIRE_EQUAL(goraku_goita_won(state, seat, score), GORAKU_ERROR_NO_SUCH_SCORE);
    }
}

/* Lets the library deal some of these hands afresh, and tells the model what it dealt. */
static void deal_rest(struct choices *choices, goraku_state *state, struct goita *model, int dealer,
                      int32_t hands[GORAKU_GOITA_PIECES]) {
    int fixed[4][KING + 1] = {{0}};
    int share = choose(choices, 9);
    for (int i = 0; i < GORAKU_GOITA_PIECES; i++) {
        hands[i] = goraku_rng_below(&choices->rng, 8) < share ? hands[i] : GORAKU_GOITA_HIDDEN;
        fixed[i / 8][hands[i]]++;
    }
    const goraku_view *open = goraku_state_open_view(state);
    REQUIRE_OK(goraku_goita_deal_rest(state, dealer, hands, &choices->rng));
    REQUIRE_EQUAL(goraku_goita_dealt(open, goraku_view_steps(open), hands), dealer);
    REQUIRE(goita_may_be_dealt(model, hands));
    goita_deal(model, dealer, hands);
    for (int seat = 1; seat <= 4; seat++) {
        for (int piece = PAWN; piece <= KING; piece++) {
            REQUIRE(goita_holds(&model->seats[seat], piece) >= fixed[seat - 1][piece]);
        }
    }
}

/* It may be refused, and then a deal is still due. */
static void deal(struct choices *choices, goraku_state *state, struct goita *model) {
    int32_t hands[GORAKU_GOITA_PIECES];
    choose_hands(choices, hands);
    int dealer = model->dealer ? model->dealer : 1 + choose(choices, 4);
    if (model->dealer) {
        REQUIRE_EQUAL(goraku_goita_deal(state, dealer % 4 + 1, hands), GORAKU_ERROR_WRONG_DEALER);
    }
    if (!goita_may_be_dealt(model, hands)) {
        REQUIRE_EQUAL(goraku_goita_deal(state, dealer, hands), GORAKU_ERROR_PAWN_HAND);
        return;
    }
    if (one_in(choices, 8)) {
        deal_rest(choices, state, model, dealer, hands);
        return;
    }
    if (one_in(choices, 4)) {
        int32_t ring[GORAKU_GOITA_PIECES];
        int start = choose(choices, 32);
        for (int i = 0; i < 32; i++) {
            ring[(start + i) % 32] = hands[(dealer - 1 + i) % 4 * 8 + i / 4];
        }
        REQUIRE_OK(goraku_goita_deal_ring(state, dealer, ring, start));
    } else {
        REQUIRE_OK(goraku_goita_deal(state, dealer, hands));
    }
    goita_deal(model, dealer, hands);
}

/* `view` follows the state move by move, as a client's does. */
static void step(struct choices *choices, goraku_state *state, goraku_view *view,
                 struct goita *model, const struct move_list *legal) {
    if (model->phase == DEAL_DUE) {
        (one_in(choices, 8) ? give_result : deal)(choices, state, model);
        if (view) {
            REQUIRE_OK(goraku_view_update(view, state));
        }
        return;
    }
    int32_t move = legal->moves[choose(choices, legal->count)];
    if (view) {
        int32_t masked = goraku_state_mask_move(state, move, goraku_view_viewer(view));
        REQUIRE_OK(goraku_view_apply(view, model->to_move, masked));
    }
    REQUIRE_OK(goraku_state_apply(state, model->to_move, move));
    goita_play(model, goita_move_of(move));
}

static int compare_match(struct choices *choices, goraku_state *state, struct goita_options options,
                         enum depth depth) {
    const goraku_view *open = goraku_state_open_view(state);
    goraku_view *view = depth == EVERYTHING ? seen_by(state, choose(choices, 5)) : NULL;
    struct goita model;
    goita_start(&model, options);
    for (int positions = 1;; positions++) {
        struct move_list legal;
        goita_list_numbers(&model, &legal);
        if (depth == EVERYTHING) {
            compare_refusals(state, &legal);
            compare_view(open, &model, &legal);
            compare_view(view, &model, &legal);
        } else {
            compare_standing(open, &model);
            compare_list(open, &legal);
        }
        for (int i = 0; model.to_move && i < REFUSALS_TRIED; i++) {
            compare_verdict(state, &model, any_move(choices));
        }
        if (model.phase == MATCH_OVER) {
            goraku_view_free(view);
            return positions;
        }
        step(choices, state, view, &model, &legal);
    }
}

int compare_goita(struct choices *choices, goraku_state *state, enum depth depth) {
    struct goita_options options = goita_options_of(goraku_state_open_view(state));
    int positions = compare_match(choices, state, options, depth);
    while (depth == MOVES_AND_SCORES && positions < LEAST_POSITIONS) {
        REQUIRE_OK(goraku_state_restart(state));
        positions += compare_match(choices, state, options, depth);
    }
    return positions;
}
