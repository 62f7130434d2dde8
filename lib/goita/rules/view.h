/* What one viewer knows of a match. It is built from masked deals and moves alone. */
#ifndef GRK_GOITA_RULES_VIEW_H
#define GRK_GOITA_RULES_VIEW_H

#include "goita/rules/match.h"

/* Two answers, thirteen plays, and three passes between each two. */
enum { MAX_DEAL_MOVES = 2 + 13 + (12 * 3) };

struct goita_view {
    /* Its hands are empty but for the viewer's own and any that won on pawns. */
    struct goita_position position;
    /* Of each hand as it was dealt, the pieces seen or declared, played or not. */
    goita_hand known[GOITA_SEATS];
    int8_t viewer;
    uint8_t first_leader; /* the dealer of the deal on the table */
    /* A seat that attacked with a king as only a holder of both may, or -1. Until it shows the
     * twin, which `known` leaves out, that lies in its hand or face down at `twin_from` or later
     * among its played pieces. */
    int8_t twin_king_seat;
    uint8_t twin_from;
    /* This deal's moves, masked for the viewer. */
    uint8_t move_count;
    uint8_t moves[MAX_DEAL_MOVES];
};

/* What the viewer learns of a deal, or of a legal move that is about to be made. */
struct goita_deal grk_goita_mask_deal(const struct goita_deal *deal, int viewer);
int grk_goita_mask_move(const struct goita_position *position, int move, int viewer);

static inline bool is_masked_lead(int move) {
    return move >= MASKED_LEAD && move < MASKED_END;
}

static inline bool is_any_play(int move) {
    return (move >= 0 && move < PASS) || is_masked_lead(move);
}

/* A play's two pieces, masked or not. */
static inline int seen_first(int play) {
    return is_masked_lead(play) ? UNKNOWN_PIECE : first_of(play);
}

static inline int seen_attack(int play) {
    return is_masked_lead(play) ? play - MASKED_LEAD : attack_of(play);
}

static inline int seen_play(int first, int attack) {
    return first == UNKNOWN_PIECE ? MASKED_LEAD + attack : play_of(first, attack);
}

/* `known`, with the king that an attack implied. */
static inline goita_hand deduced_hand(const struct goita_view *view, int seat) {
    goita_hand known = view->known[seat];
    bool implied = view->twin_king_seat == seat && count_of(known, KING) < 2;
    return implied ? known + one_piece(KING) : known;
}

/* The most pawns that the seat can have been dealt beyond those known. */
static inline int room_for_pawns(const struct goita_view *view, int seat) {
    int unknown = HAND_SIZE - hand_size(deduced_hand(view, seat));
    int below_declaring = DECLARED_PAWNS - 1 - count_of(view->known[seat], PAWN);
    int room = unknown < below_declaring ? unknown : below_declaring;
    return room > 0 ? room : 0;
}

void grk_goita_view_start(const struct goita_rules *rules, int viewer, struct goita_view *view);
/* Both are checked, for the rules and for whether any deal fits. */
int grk_goita_view_deal(const struct goita_rules *rules, struct goita_view *view,
                        const struct goita_deal *masked, struct grk_events *events);
int grk_goita_view_apply(const struct goita_rules *rules, struct goita_view *view, int masked,
                         struct grk_events *events);
/* The same for another seat's move that was really made, so with no need to look for a deal. */
void grk_goita_view_follow(const struct goita_rules *rules, struct goita_view *view, int masked);

#endif
