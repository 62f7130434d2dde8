/* Goita a second time: slow, plain, and sharing nothing with the library. Seats, sides and pieces
 * count from 1. */
#ifndef MODEL_GOITA_H
#define MODEL_GOITA_H

#include <stdbool.h>

enum { PAWN = 1, LANCE, KNIGHT, SILVER, GOLD, BISHOP, ROOK, KING };

struct goita_options {
    int target;
    int start[3];
    bool six_pair_doubles, buried_king_counts, last_king_allowed, redeal_needs_both;
    int ten_pawn_points;
    bool dealer_side_first, never_pawn_hands;
};

struct goita_move {
    enum { PLAY, PASS, PLAY_ON, REDEAL } kind;
    int first, attack;
};

struct goita_seat {
    int hand[8], held;
    int played[8], played_count;
    bool face_down[8];
    bool declared;
};

struct goita {
    struct goita_options options;
    int scores[3];
    enum { DEAL_DUE, QUESTION, LEAD, ANSWER, MATCH_OVER } phase;
    int dealer, to_move;
    int attacker, attack;
    int still_to_ask; /* the second seat to answer five pawns, or 0 */
    int deal_winner;  /* once the deal has been won, or 0 */
    int winner;
    bool won_on_ten_pawns;
    struct goita_seat seats[5];
};

/* The rule that a move breaks. Of several, it is the first in this list. */
enum goita_verdict {
    ALLOWED,
    NOBODY_IS_TO_MOVE,
    QUESTION_IS_OPEN,
    NOTHING_WAS_ASKED,
    LEADER_PASSES,
    KING_RECEIVES_LANCE_OR_PAWN,
    RECEIVES_WITH_ANOTHER_KIND,
    PIECE_IS_NOT_HELD,
    KING_ATTACKS_TOO_SOON
};

void goita_start(struct goita *game, struct goita_options options);
bool goita_may_be_dealt(const struct goita *game, const int hands[32]);
void goita_deal(struct goita *game, int dealer, const int hands[32]);
/* A deal known only by its result. */
bool goita_is_score(int score);
void goita_give_score(struct goita *game, int seat, int score);
void goita_give_ten_pawns(struct goita *game, int seat);
enum goita_verdict goita_judge(const struct goita *game, struct goita_move move);
/* Lists the moves that goita_judge allows, and returns how many. It needs room for 67. */
int goita_list_moves(const struct goita *game, struct goita_move *moves);
void goita_play(struct goita *game, struct goita_move move);
int goita_holds(const struct goita_seat *seat, int piece);

#endif
