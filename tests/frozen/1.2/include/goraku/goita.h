/* Goita's own calls. They follow the conventions of goraku.h, and fail with WRONG_GAME when given
 * a handle of another game. */
#ifndef GORAKU_GOITA_H
#define GORAKU_GOITA_H

#include "goraku.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Pieces ---- */

/* The digits of the notation. */
enum {
    GORAKU_GOITA_HIDDEN = 0, /* a piece that the viewer does not know */
    GORAKU_GOITA_PAWN = 1,
    GORAKU_GOITA_LANCE = 2,
    GORAKU_GOITA_KNIGHT = 3,
    GORAKU_GOITA_SILVER = 4,
    GORAKU_GOITA_GOLD = 5,
    GORAKU_GOITA_BISHOP = 6,
    GORAKU_GOITA_ROOK = 7,
    GORAKU_GOITA_KING = 8
};

enum { GORAKU_GOITA_SEATS = 4, GORAKU_GOITA_HAND = 8, GORAKU_GOITA_PIECES = 32 };

/* "pawn" in English, and in Japanese the character on the piece. */
GORAKU_API const char *goraku_goita_piece_name(int32_t piece, const char *language);
/* What a piece is worth and what it receives, in a sentence. */
GORAKU_API const char *goraku_goita_piece_text(int32_t piece, const char *language);
/* How many of it a set has. */
GORAKU_API int32_t goraku_goita_piece_count(int32_t piece);

/* ---- Moves ---- */

/* The numbers below these are plays of two pieces. */
enum { GORAKU_GOITA_PASS = 64, GORAKU_GOITA_PLAY_ON = 65, GORAKU_GOITA_REDEAL = 66 };

/* The play of `first`, face down or receiving, and `attack`. With `first` HIDDEN it is the masked
 * form of a lead, which is how the other seats see any lead but a deal's last. */
GORAKU_API int32_t goraku_goita_move(int32_t first, int32_t attack);
/* The two pieces of a play, masked or not. */
GORAKU_API int32_t goraku_goita_move_first(int32_t move);
GORAKU_API int32_t goraku_goita_move_attack(int32_t move);

/* ---- Partners and deals ---- */

/* The draw for partners. For each of four people, sets the piece drawn and the seat taken. Returns
 * the seat that deals first. */
GORAKU_API int32_t goraku_goita_draw_partners(goraku_rng *rng, int32_t pieces[4], int32_t seats[4]);
/* Lays the 32 pieces in a ring, in random order. */
GORAKU_API int32_t goraku_goita_shuffle_ring(goraku_rng *rng, int32_t ring[32]);

/* Deals from ring[index] on, a piece each in turn, dealer first. `dealer` may be 0 for the one
 * that is due, once there has been a deal; goraku_state_roll picks the first dealer at random.
 * Fails with NO_CHANCE_DUE, NOT_THE_PIECES or WRONG_DEALER; or under `pawn-hands = never` with
 * PAWN_HAND, after which the caller shuffles another ring. */
GORAKU_API int32_t goraku_goita_deal_ring(goraku_state *state, int32_t dealer,
                                          const int32_t ring[32], int32_t index);
/* The same with chosen hands: seat 1's eight pieces in any order, then seat 2's, and so on. */
GORAKU_API int32_t goraku_goita_deal(goraku_state *state, int32_t dealer, const int32_t hands[32]);
/* The same with only some pieces chosen, for a lesson or a puzzle: each HIDDEN place gets one of
 * the other pieces, shuffled fairly. A `dealer` of 0 is picked at random before the first deal.
 * Fails with PAWN_HAND only if the chosen pieces leave no deal that the rules allow. */
GORAKU_API int32_t goraku_goita_deal_rest(goraku_state *state, int32_t dealer,
                                          const int32_t hands[32], goraku_rng *rng);
/* goraku_goita_deal for a view. Every piece is HIDDEN but the viewer's own, five declared pawns,
 * and hands that win on pawns. It can also fail as goraku_view_apply does. */
GORAKU_API int32_t goraku_goita_view_deal(goraku_view *view, int32_t dealer,
                                          const int32_t hands[32]);

/* What the viewer learnt of the deal that was made at `step`, which a DEALT event gives: the hands
 * as goraku_goita_view_deal takes them. Returns the dealer. Fails with NOT_DEALT for a deal known
 * only by its result. */
GORAKU_API int32_t goraku_goita_dealt(const goraku_view *view, int32_t step, int32_t hands[32]);

/* ---- Keeping score ---- */

/* In place of points: the seat and its partner had five pawns each, and so win the match. */
enum { GORAKU_GOITA_TEN_PAWNS = 65536 };

/* Gives the deal that is due by its result alone, as a score keeper at a real table knows it:
 * `seat` won it for `points`, and deals next. It is one step, and leaves the table empty. Fails
 * with NO_CHANCE_DUE, or with NO_SUCH_SCORE unless `points` is 10, 20, 30, 40, 50, 60, 80, 100 or
 * GORAKU_GOITA_TEN_PAWNS. */
GORAKU_API int32_t goraku_goita_won(goraku_state *state, int32_t seat, int32_t points);
/* The same for a view. */
GORAKU_API int32_t goraku_goita_view_won(goraku_view *view, int32_t seat, int32_t points);

/* A row of the score sheet: a deal that has ended. If it was thrown in, nobody won it, and the
 * fields from `seat` to `reason` are 0. */
typedef struct goraku_goita_result {
    uint32_t size;
    int32_t first_step; /* at which it was dealt or given */
    int32_t last_step;  /* which ended it */
    int32_t dealer;     /* 0 if only its result is known */
    int32_t seat;       /* that won it */
    int32_t side;
    int32_t piece; /* that scored, or 0 if none did */
    int32_t points;
    int32_t reason;
    int32_t scores[2]; /* of side 1 and side 2, after it */
} goraku_goita_result;

/* A row for each deal of the match that has ended, in order, the same for every viewer. Set
 * results[0].size to sizeof(goraku_goita_result) first. */
GORAKU_API int32_t goraku_goita_score_sheet(const goraku_view *view, goraku_goita_result *results,
                                            size_t capacity);

/* ---- Scoring without a state ---- */

/* The points for going out on `last`. `face_down` is the piece led with it, or 0 if the seat
 * received. */
GORAKU_API int32_t goraku_goita_finish_points(int32_t face_down, int32_t last);
/* The points that a dealt hand wins at once: 0 with fewer than six pawns. Fails with
 * NOT_THE_PIECES if a set cannot make that hand. */
GORAKU_API int32_t goraku_goita_hand_points(const goraku_rules *rules, const int32_t hand[8]);

/* ---- The table. Between deals it shows the deal that has just ended. ---- */

enum {
    GORAKU_GOITA_PHASE_IDLE = 0,       /* nobody is to move */
    GORAKU_GOITA_PHASE_FIVE_PAWNS = 1, /* the mover answers: play on, or redeal */
    GORAKU_GOITA_PHASE_LEAD = 2,
    GORAKU_GOITA_PHASE_ANSWER = 3 /* the mover receives or passes */
};

GORAKU_API int32_t goraku_goita_phase(const goraku_view *view);
/* The dealer of this deal or of the one due; 0 before the first, and once the match is over. */
GORAKU_API int32_t goraku_goita_dealer(const goraku_view *view);
/* The piece to be received and the seat that played it; 0 unless the phase is ANSWER. */
GORAKU_API int32_t goraku_goita_attack(const goraku_view *view);
GORAKU_API int32_t goraku_goita_attacker(const goraku_view *view);
/* The pieces that a seat holds: those that the viewer sees in rising order, the rest HIDDEN.
 * Declared pawns are HIDDEN too, since any of them may have gone face down. */
GORAKU_API int32_t goraku_goita_hand(const goraku_view *view, int32_t seat, int32_t *pieces,
                                     size_t capacity);
/* The pieces that a seat has played, in order: first piece, attack, first piece, and so on. */
GORAKU_API int32_t goraku_goita_played(const goraku_view *view, int32_t seat, int32_t *pieces,
                                       size_t capacity);
/* 1 if the piece at `index` of that list was played face down, else 0. */
GORAKU_API int32_t goraku_goita_is_face_down(const goraku_view *view, int32_t seat, int32_t index);
/* 1 if the seat declared five pawns in this deal, else 0. */
GORAKU_API int32_t goraku_goita_declared_pawns(const goraku_view *view, int32_t seat);

/* ---- Events ---- */

/* A deal known only by its result has no DEALT event, and its DEAL_WON has no piece. Ten pawns,
 * dealt or given, have a DEAL_WON only when the option `ten-shi` adds points. */
enum {
    GORAKU_GOITA_EVENT_DEALT = 100,        /* by `seat`; see goraku_goita_dealt */
    GORAKU_GOITA_EVENT_FIVE_PAWNS = 101,   /* declared by `seat` */
    GORAKU_GOITA_EVENT_PLAYED_ON = 102,    /* the answer of `seat` */
    GORAKU_GOITA_EVENT_ASKED_REDEAL = 103, /* the answer of `seat` */
    GORAKU_GOITA_EVENT_THROWN_IN = 104,    /* nobody scores, and `seat` deals again */
    GORAKU_GOITA_EVENT_LED = 105,          /* `seat` put `item` down, attacking with `other_item` */
    GORAKU_GOITA_EVENT_RECEIVED = 106,     /* `seat`, with `item`, attacking with `other_item` */
    GORAKU_GOITA_EVENT_PASSED = 107,       /* `seat` */
    GORAKU_GOITA_EVENT_DEAL_WON = 108      /* `seat` scored `amount` by `item`, for `reason` */
};

/* ---- Other forms of a match ---- */

/* One history string a line, as goita-core reads them: the kings are 8 and 9, and redealt deals
 * and answers that a lead follows are left out. Options, headers and a forfeit are not written.
 * Fails with NOT_DEALT if a deal is known only by its result. */
GORAKU_API int32_t goraku_goita_write_history(const goraku_view *view, char *buffer,
                                              size_t capacity);
/* The record with open hands, less any unfinished deal and `meta.*`: safe to give the players
 * during a match. */
GORAKU_API int32_t goraku_goita_write_finished(const goraku_state *state, char *buffer,
                                               size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
