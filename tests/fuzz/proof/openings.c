#include "cases.h"
#include "goita_terms.h"

#include <stdlib.h>

/* Compares this position, and those after every answer to five pawns. */
static void try_each_answer(goraku_state *state, const struct goita *model) {
    compare_goita_position(state, model);
    for (int32_t move = GORAKU_GOITA_PLAY_ON;
         model->phase == QUESTION && move <= GORAKU_GOITA_REDEAL; move++) {
        struct goita after = *model;
        goita_play(&after, goita_move_of(move));
        REQUIRE_OK(goraku_state_apply(state, model->to_move, move));
        try_each_answer(state, &after);
        REQUIRE_OK(goraku_state_undo(state));
    }
}

/* The hand with the most pawns is filled first, from `first` and `second` on. */
static void lay_out(const int pawns[4], int first, int second, int32_t hands[GORAKU_GOITA_PIECES]) {
    int left[] = {0, 0, 4, 4, 4, 4, 2, 2, 2};
    int most = 0;
    for (int seat = 0; seat < 4; seat++) {
        most = pawns[seat] > pawns[most] ? seat : most;
    }
    int others = 0;
    for (int i = 0; i < GORAKU_GOITA_PIECES; i++) {
        int place = (8 * most + i) % GORAKU_GOITA_PIECES;
        if (place % 8 < pawns[place / 8]) {
            hands[place] = PAWN;
            continue;
        }
        int piece = others++ == 0 ? first : second;
        while (left[piece] == 0) {
            piece = piece == KING ? LANCE : piece + 1;
        }
        left[piece]--;
        hands[place] = piece;
    }
}

static int try_each_dealer(goraku_state *state, const struct goita *start, const int32_t *hands) {
    for (int dealer = 1; dealer <= 4; dealer++) {
        struct goita model = *start;
        REQUIRE_OK(goraku_state_restart(state));
        if (goita_may_be_dealt(start, hands)) {
            REQUIRE_OK(goraku_goita_deal(state, dealer, hands));
            goita_deal(&model, dealer, hands);
        } else {
            REQUIRE_EQUAL(goraku_goita_deal(state, dealer, hands), GORAKU_ERROR_PAWN_HAND);
        }
        try_each_answer(state, &model);
    }
    return 4;
}

static int try_each_share_of_pawns(goraku_state *state) {
    struct goita start;
    goita_start(&start, goita_options_of(goraku_state_open_view(state)));
    int deals = 0;
    for (int number = 0; number < 9 * 9 * 9; number++) {
        int pawns[4] = {number % 9, number / 9 % 9, number / 81};
        pawns[3] = 10 - pawns[0] - pawns[1] - pawns[2];
        /* One share for each winner and count is enough to try every pair of other pieces with. */
        int with_none = !pawns[0] + !pawns[1] + !pawns[2] + !pawns[3];
        int pairs = with_none == 2 ? 7 * 7 : 1;
        for (int pair = 0; pawns[3] >= 0 && pawns[3] <= 8 && pair < pairs; pair++) {
            int32_t hands[GORAKU_GOITA_PIECES];
            lay_out(pawns, LANCE + pair % 7, LANCE + pair / 7, hands);
            deals += try_each_dealer(state, &start, hands);
        }
    }
    return deals;
}

int try_each_opening(void) {
    static const char *const changes[] = {"six-shi-pair = double", "rival-five-shi = both",
                                          "five-shi-order = dealer-side", "ten-shi = 160",
                                          "pawn-hands = never"};
    int deals = 0;
    for (int chosen = 0; chosen < 1 << LENGTH(changes); chosen++) {
        struct prose record = {0};
        append(&record, "goraku 1 goita\n");
        for (int i = 0; i < LENGTH(changes); i++) {
            append(&record, "%s\n", (chosen >> i) & 1 ? changes[i] : "");
        }
        goraku_state *state = NULL;
        REQUIRE_OK(goraku_state_read(record.bytes, record.length, NULL, NULL, &state, NULL));
        blame(state);
        deals += try_each_share_of_pawns(state);
        blame(NULL);
        goraku_state_free(state);
        free(record.bytes);
    }
    return deals;
}
