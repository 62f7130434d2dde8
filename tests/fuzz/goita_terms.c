#include "goita_terms.h"

#include <stdlib.h>

struct goita_options goita_options_of(const goraku_view *view) {
    const goraku_rules *rules = goraku_view_rules(view);
    struct goita_options options = {
        .target = (int)strtol(goraku_rules_option(rules, "target"), NULL, 10),
        .six_pair_doubles = option_is(view, "six-shi-pair", "double"),
        .buried_king_counts = option_is(view, "buried-king", "counts"),
        .last_king_allowed = option_is(view, "last-king", "allowed"),
        .redeal_needs_both = option_is(view, "rival-five-shi", "both"),
        .ten_pawn_points = (int)strtol(goraku_rules_option(rules, "ten-shi"), NULL, 10),
        .dealer_side_first = option_is(view, "five-shi-order", "dealer-side"),
        .never_pawn_hands = option_is(view, "pawn-hands", "never"),
    };
    char *rest = NULL;
    options.start[1] = (int)strtol(goraku_rules_option(rules, "start"), &rest, 10);
    options.start[2] = (int)strtol(rest, NULL, 10);
    return options;
}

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
