#include "compare.h"

void compare_moves(const goraku_view *view, const bool legal[GORAKU_MAX_MOVES]) {
    int32_t moves[GORAKU_MAX_MOVES];
    uint8_t mask[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES);
    REQUIRE_EQUAL(goraku_view_legal_mask(view, mask, GORAKU_MAX_MOVES), GORAKU_MAX_MOVES);
    int listed = 0;
    for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
        if (mask[move] != legal[move]) {
            FAIL("move %d is %s in the model alone", move, legal[move] ? "legal" : "illegal");
        }
        if (legal[move]) {
            REQUIRE(listed < count);
            REQUIRE_EQUAL(moves[listed++], move);
        }
    }
    REQUIRE_EQUAL(count, listed);
}

void compare_refusals(goraku_state *state, const bool legal[GORAKU_MAX_MOVES]) {
    int32_t mover = goraku_state_to_move(state);
    int32_t other = mover % seats_of(goraku_state_open_view(state)) + 1;
    for (int move = 0; move < GORAKU_MAX_MOVES; move++) {
        if (goraku_state_apply(state, legal[move] || !mover ? other : mover, move) >= 0) {
            FAIL("the last move, number %d, should have been refused", move);
        }
    }
}
