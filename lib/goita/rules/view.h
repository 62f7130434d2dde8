/* What one viewer knows of a match. It is built from masked deals and moves alone. */
#ifndef GRK_GOITA_RULES_VIEW_H
#define GRK_GOITA_RULES_VIEW_H

#include "goita/rules/match.h"

/* Two answers, thirteen plays, and three passes between each two. */
enum { MAX_DEAL_MOVES = 2 + 13 + (12 * 3) };

/* What a viewer can tell of each hand as it was dealt, played or not. */
struct goita_knowledge {
    goita_hand hands[GOITA_SEATS]; /* the pieces seen, declared or implied */
    /* 1 for a seat that attacked with a king as only a holder of both may, until it shows the twin.
     */
    uint8_t implied_king[GOITA_SEATS];
};

struct goita_view {
    /* Its hands are empty but for the viewer's own and any that won on pawns. */
    struct goita_position position;
    struct goita_knowledge known;
    int8_t viewer;
    uint8_t first_leader; /* the dealer of the deal on the table */
    /* An implied king is in hand, or face down at this index or later among the played pieces. */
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

static inline goita_hand deduced_hand(const struct goita_view *view, int seat) {
    return view->known.hands[seat];
}

/* The same, less an implied king. */
static inline goita_hand shown_hand(const struct goita_view *view, int seat) {
    return view->known.hands[seat] - (view->known.implied_king[seat] * one_piece(KING));
}

static inline void learn_piece(struct goita_knowledge *known, const struct goita_position *position,
                               int piece) {
    int seat = position->table.turn;
    bool was_declared = (piece == PAWN) & (position->declared >> seat);
    bool was_implied = (piece == KING) & known->implied_king[seat];
    known->hands[seat] += was_declared || was_implied ? 0 : one_piece(piece);
    known->implied_king[seat] ^= was_implied;
}

/* Learns from a play that is about to be made, and returns whether it implies the twin of a king.
 * It reads nothing that a spectator cannot see, so `position` may be the truth. */
static inline bool learn_play(const struct goita_rules *rules, struct goita_knowledge *known,
                              const struct goita_position *position, int masked) {
    const struct goita_table *table = &position->table;
    if (!is_masked_lead(masked)) {
        learn_piece(known, position, first_of(masked));
    }
    learn_piece(known, position, seen_attack(masked));
    if (seen_attack(masked) != KING ||
        king_is_free(seen_first(masked) == KING ? 2 : 1, table->free_kings == ALL_SEATS,
                     table->held[table->turn], rules->last_king_allowed)) {
        return false;
    }
    known->hands[table->turn] += one_piece(KING);
    known->implied_king[table->turn] = 1;
    return true;
}

/* The most pawns that the seat can have been dealt beyond those known. */
static inline int room_for_pawns(const struct goita_view *view, int seat) {
    int unknown = HAND_SIZE - hand_size(deduced_hand(view, seat));
    int below_declaring = DECLARED_PAWNS - 1 - count_of(deduced_hand(view, seat), PAWN);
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
