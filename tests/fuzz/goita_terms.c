#include "goita_terms.h"

/* The numbers of moves never change, so they are spelt out here and not asked of the library. */
struct goita_move goita_move_of(int32_t number) {
    switch (number) {
    case GORAKU_GOITA_PASS:
        return (struct goita_move){.kind = PASS};
    case GORAKU_GOITA_PLAY_ON:
        return (struct goita_move){.kind = PLAY_ON};
    case GORAKU_GOITA_REDEAL:
        return (struct goita_move){.kind = REDEAL};
    default:
        return (struct goita_move){PLAY, PAWN + number / 8, PAWN + number % 8};
    }
}

static int32_t number_of(struct goita_move move) {
    static const int32_t numbers[] = {[PASS] = GORAKU_GOITA_PASS,
                                      [PLAY_ON] = GORAKU_GOITA_PLAY_ON,
                                      [REDEAL] = GORAKU_GOITA_REDEAL};
    return move.kind == PLAY ? 8 * (move.first - PAWN) + (move.attack - PAWN) : numbers[move.kind];
}

void goita_list_numbers(const struct goita *model, struct move_list *list) {
    struct goita_move moves[GORAKU_MAX_MOVES];
    list->count = goita_list_moves(model, moves);
    for (int i = 0; i < list->count; i++) {
        list->moves[i] = number_of(moves[i]);
    }
}

int32_t goita_code_of(enum goita_verdict verdict) {
    static const int32_t codes[] = {
        [ALLOWED] = GORAKU_OK,
        [QUESTION_IS_OPEN] = GORAKU_ERROR_ANSWER_DUE,
        [NOTHING_WAS_ASKED] = GORAKU_ERROR_NO_ANSWER_DUE,
        [LEADER_PASSES] = GORAKU_ERROR_LEADER_CANNOT_PASS,
        [KING_RECEIVES_LANCE_OR_PAWN] = GORAKU_ERROR_KING_CANNOT_RECEIVE,
        [RECEIVES_WITH_ANOTHER_KIND] = GORAKU_ERROR_CANNOT_RECEIVE,
        [PIECE_IS_NOT_HELD] = GORAKU_ERROR_PIECE_NOT_HELD,
        [KING_ATTACKS_TOO_SOON] = GORAKU_ERROR_KING_CANNOT_ATTACK,
    };
    REQUIRE(verdict != NOBODY_IS_TO_MOVE);
    return codes[verdict];
}
