#include "compare.h"

#include <stdio.h>
#include <time.h>

void count_positions(int positions) {
    enum { MILLION = 1000000 };
    static long long total;
    long long before = total;
    total += positions;
    if (total / MILLION > before / MILLION) {
        fprintf(stderr, "stat::positions: over %lld million positions, at %lld a CPU second\n",
                total / MILLION, total * CLOCKS_PER_SEC / clock());
    }
}

bool is_listed(const struct move_list *list, int32_t move) {
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            return true;
        }
    }
    return false;
}

int32_t any_move(struct choices *choices) {
    return goraku_rng_below(&choices->rng, GORAKU_MAX_MOVES);
}

void compare_list(const goraku_view *view, const struct move_list *legal) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES);
    for (int i = 0; i < count && i < legal->count; i++) {
        if (moves[i] != legal->moves[i]) {
            FAIL("the library lists move %d where the model lists %d", moves[i], legal->moves[i]);
        }
    }
    if (count != legal->count) {
        FAIL("the library lists %d moves, and the model %d", count, legal->count);
    }
}

void compare_mask(const goraku_view *view, const struct move_list *legal) {
    uint8_t mask[GORAKU_MAX_MOVES];
    REQUIRE_EQUAL(goraku_view_legal_mask(view, mask, GORAKU_MAX_MOVES), GORAKU_MAX_MOVES);
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        if (mask[move] != is_listed(legal, move)) {
            FAIL("the mask has %d for move %d", mask[move], move);
        }
    }
}

void compare_refusal(goraku_state *state, const struct move_list *legal, int32_t move) {
    int32_t seat = goraku_state_to_move(state);
    if (seat == 0 || is_listed(legal, move)) {
        seat = seat % seats_of(goraku_state_open_view(state)) + 1;
    }
    if (goraku_state_apply(state, seat, move) >= 0) {
        FAIL("the last move, number %d, should have been refused", move);
    }
}

void compare_refusals(goraku_state *state, const struct move_list *legal) {
    for (int32_t move = 0; move < GORAKU_MAX_MOVES; move++) {
        compare_refusal(state, legal, move);
    }
}
