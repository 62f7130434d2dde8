#include "compare.h"
#include "model/goita.h"

#include <stdlib.h>

static struct goita_options options_of(const goraku_view *view) {
    const goraku_rules *rules = goraku_view_rules(view);
    struct goita_options options = {
        .target = (int)strtol(goraku_rules_option(rules, "target"), NULL, 10),
        .six_pair_doubles = option_is(view, "six-shi-pair", "double"),
        .buried_king_counts = option_is(view, "buried-king", "counts"),
        .last_king_allowed = option_is(view, "last-king", "allowed"),
        .redeal_needs_both = option_is(view, "rival-five-shi", "both"),
    };
    char *rest = NULL;
    options.start[1] = (int)strtol(goraku_rules_option(rules, "start"), &rest, 10);
    options.start[2] = (int)strtol(rest, NULL, 10);
    return options;
}

static struct goita_move move_of(int32_t number) {
    switch (number) {
    case GORAKU_GOITA_PASS:
        return (struct goita_move){.kind = PASS};
    case GORAKU_GOITA_PLAY_ON:
        return (struct goita_move){.kind = PLAY_ON};
    case GORAKU_GOITA_REDEAL:
        return (struct goita_move){.kind = REDEAL};
    default:
        return (struct goita_move){PLAY, goraku_goita_move_first(number),
                                   goraku_goita_move_attack(number)};
    }
}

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
                         const bool legal[GORAKU_MAX_MOVES]) {
    static const bool none[GORAKU_MAX_MOVES];
    int32_t viewer = goraku_view_viewer(view);
    compare_standing(view, model);
    for (int seat = 1; seat <= 4; seat++) {
        compare_seat(view, model, seat);
    }
    compare_moves(view, viewer == GORAKU_ALL_SEEING || viewer == model->to_move ? legal : none);
}

static void deal(struct choices *choices, goraku_state *state, struct goita *model) {
    int32_t hands[GORAKU_GOITA_PIECES];
    choose_hands(choices, hands);
    int dealer = model->dealer ? model->dealer : 1 + choose(choices, 4);
    if (model->dealer) {
        REQUIRE_EQUAL(goraku_goita_deal(state, dealer % 4 + 1, hands), GORAKU_ERROR_WRONG_DEALER);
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

void compare_goita(struct choices *choices, goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    goraku_view *view = seen_by(state, choose(choices, 5));
    int32_t viewer = goraku_view_viewer(view);
    struct goita model;
    goita_start(&model, options_of(open));
    struct goita_move moves[GORAKU_MAX_MOVES];
    for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
        moves[move] = move_of(move);
    }
    for (;;) {
        bool legal[GORAKU_MAX_MOVES];
        for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
            legal[move] = goita_is_legal(&model, moves[move]);
        }
        compare_refusals(state, legal);
        compare_view(open, &model, legal);
        compare_view(view, &model, legal);
        if (model.phase == MATCH_OVER) {
            break;
        }
        if (model.phase == DEAL_DUE) {
            deal(choices, state, &model);
            REQUIRE_OK(goraku_view_update(view, state));
        } else {
            int32_t move = choose_move(choices, open);
            int32_t masked = goraku_state_mask_move(state, move, viewer);
            REQUIRE_OK(goraku_state_apply(state, model.to_move, move));
            REQUIRE_OK(goraku_view_apply(view, model.to_move, masked));
            goita_play(&model, moves[move]);
        }
    }
    goraku_view_free(view);
}
