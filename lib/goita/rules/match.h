/* The match around the play: deals, pawn hands, the five-pawn question and the score. */
#ifndef GRK_GOITA_RULES_MATCH_H
#define GRK_GOITA_RULES_MATCH_H

#include "core/game.h"
#include "core/results.h"
#include "goita/rules/play.h"

enum { NO_DEALER = GOITA_SEATS, DECLARED_PAWNS = 5 };

/* A deal known only by its result is given as its points, or as this. */
enum { GIVEN_TEN_PAWNS = 0xFF };

struct goita_deal {
    goita_hand hands[GOITA_SEATS];
    uint8_t dealer;
    uint8_t given; /* if not 0, there are no hands, and `dealer` is the seat that won */
};

/* Between deals the table stays as the last one left it. */
struct goita_position {
    struct grk_standing standing;
    struct goita_table table;
    /* Each seat's pieces in the order played, four bits each from the lowest. */
    uint32_t played[GOITA_SEATS];
    uint8_t face_down[GOITA_SEATS]; /* a bit for each of those */
    uint8_t dealer;                 /* of this deal, or of the one due */
    uint8_t declared;               /* a bit for each seat with five pawns */
    uint8_t answers_due;            /* a bit for each seat that has yet to answer them */
    uint8_t given;                  /* as in the last deal */
};

_Static_assert(sizeof(struct goita_position) <= 64, "a position fits a cache line");

/* Before the first deal, and after one that is known only by its result. */
static inline bool is_table_empty(const struct goita_position *position) {
    return position->dealer == NO_DEALER || position->given;
}

static inline int played_count(const struct goita_position *position, int seat) {
    return is_table_empty(position) ? 0 : HAND_SIZE - position->table.held[seat];
}

/* A piece, or in a view perhaps UNKNOWN_PIECE. */
static inline int played_piece(const struct goita_position *position, int seat, int index) {
    return (int)((position->played[seat] >> (4 * index)) & 0xFU);
}

/* The table as the dealer is about to lead. */
static inline struct goita_table table_of_deal(const struct goita_deal *deal) {
    return (struct goita_table){
        .hands = {deal->hands[0], deal->hands[1], deal->hands[2], deal->hands[3]},
        .held = {HAND_SIZE, HAND_SIZE, HAND_SIZE, HAND_SIZE},
        .turn = deal->dealer,
        .attacker = deal->dealer,
    };
}

/* Whether any hand has five pawns or more. */
static inline bool has_a_pawn_hand(const struct goita_deal *deal) {
    const goita_hand *hands = deal->hands;
    const goita_hand to_eight = 8 - DECLARED_PAWNS;
    return ((hands[0] + to_eight) | (hands[1] + to_eight) | (hands[2] + to_eight) |
            (hands[3] + to_eight)) &
           8;
}

/* What a dealt hand wins at once: 0 with fewer than six pawns. */
int grk_goita_pawn_hand_points(const struct goita_rules *rules, goita_hand hand);
/* A bit for each seat whose whole hand is shown because it wins on pawns. */
unsigned grk_goita_pawn_winners(const struct goita_deal *deal);

void grk_goita_start(const struct goita_rules *rules, struct goita_position *position);
/* Deals without checking. In a view the hands hold only what is known. */
void grk_goita_begin_deal(const struct goita_rules *rules, struct goita_position *position,
                          const struct goita_deal *deal, struct grk_events *events);

/* Any move while an answer is due, and any but a play or a pass at other times. It is checked. */
int grk_goita_answer_five_pawns(const struct goita_rules *rules, struct goita_position *position,
                                int move, struct grk_events *events);
/* The winner of a deal scores for its side and deals next. */
void grk_goita_win_deal(const struct goita_rules *rules, struct goita_position *position, int seat,
                        int points);

/* How the deal on the table was won. */
struct goita_win {
    int reason; /* GORAKU_REASON_NONE if nobody has won it, and then the rest means nothing */
    int seat, points;
    int piece; /* that scored, or UNKNOWN_PIECE */
};

struct goita_win grk_goita_last_win(const struct goita_rules *rules,
                                    const struct goita_position *position);
/* Emits it, if it scored. */
void grk_goita_announce_win(const struct goita_rules *rules, const struct goita_position *position,
                            struct grk_events *events);

/* In score_sheet.c. Adds a goraku_goita_result for each deal that has ended. */
void grk_goita_list_results(const struct grk_history *history, struct grk_struct_list *rows);

/* In moves.c. As struct grk_track describes them, on goita_rules and a goita_position. */
int grk_goita_list(const void *rules, const void *position, int32_t *moves);
int grk_goita_apply(const void *rules, void *position, int move, struct grk_events *events);
/* `first` may be UNKNOWN_PIECE. */
void grk_goita_announce_play(int seat, bool led, int first, int attack, struct grk_events *events);

static inline int goita_phase(const struct goita_position *position) {
    if (position->standing.status != GORAKU_STATUS_PLAYING) {
        return GORAKU_GOITA_PHASE_IDLE;
    }
    if (position->answers_due) {
        return GORAKU_GOITA_PHASE_FIVE_PAWNS;
    }
    return is_leading(&position->table) ? GORAKU_GOITA_PHASE_LEAD : GORAKU_GOITA_PHASE_ANSWER;
}

/* The dealer of this deal or of the one due, if there is one. */
static inline bool has_dealer(const struct goita_position *position) {
    return position->dealer != NO_DEALER && position->standing.status != GORAKU_STATUS_OVER;
}

static inline bool is_face_down(const struct goita_position *position, int seat, int index) {
    return (position->face_down[seat] >> index) & 1;
}

/* The hand in rising order, then an UNKNOWN_PIECE for each that a view lacks. Returns how many. */
static inline int list_held(const struct goita_position *position, int seat, uint8_t *pieces) {
    int count = list_pieces(position->table.hands[seat], pieces);
    while (count < position->table.held[seat]) {
        pieces[count++] = UNKNOWN_PIECE;
    }
    return count;
}

#endif
