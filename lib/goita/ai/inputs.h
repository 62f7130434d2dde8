/* A seat's knowledge as a list of small numbers, which is all that the network is shown.
 *
 * Knights, silvers and golds play alike, and so do bishops and rooks. So the network knows a kind
 * by its role: within each family, kinds take roles in the order that they first attacked, and then
 * by how many the mover has. What it learns of one kind then holds for the others. */
#ifndef GRK_GOITA_AI_INPUTS_H
#define GRK_GOITA_AI_INPUTS_H

#include "goita/rules/view.h"

/* A seat's fourth play ends the deal, so three are ever looked back on. */
enum { OPEN_PLAYS = 3, ROLES = GOITA_KINDS };

/* What everyone saw one seat do. */
enum {
    ACTION_DEALT,
    ACTION_DECLARED,
    ACTION_TOOK_TURN,                                        /* which play, and after whom */
    ACTION_ATTACKED = ACTION_TOOK_TURN + (OPEN_PLAYS * 3),   /* which play, and with what */
    ACTION_MATCHED = ACTION_ATTACKED + (OPEN_PLAYS * ROLES), /* what it received with its like */
    ACTION_USED_KING = ACTION_MATCHED + ROLES,               /* or with a king */
    ACTION_PASSED = ACTION_USED_KING + ROLES,                /* how urgent it was, and on what */
    ACTION_KINDS = ACTION_PASSED + (3 * ROLES)
};

enum { MAX_ACTIONS = 3 + (3 * 13) + (3 * 12), NEED_CLASSES = 10 };
/* The pairs of a number held and a number unseen: of pawns, of four kinds of four, and of three
 * kinds of two. */
enum { PAWN_COUNTS = 6 * 8, COUNT_FEATURES = PAWN_COUNTS + (4 * 15) + (3 * 6) };

/* Seats are counted round from the mover. A "few" is a number from 0 to 3 or more. */
enum {
    FEATURE_ASKED,
    FEATURE_LEADING,
    FEATURE_FACING,                                       /* whose attack, and what */
    FEATURE_FACING_COUNTS = FEATURE_FACING + (3 * ROLES), /* whose, few held, few unseen */
    FEATURE_KING_IS_FREE = FEATURE_FACING_COUNTS + (3 * 4 * 4),
    FEATURE_COUNTS,                                         /* of each role */
    FEATURE_KNIGHTS = FEATURE_COUNTS + COUNT_FEATURES,      /* their role, and few held */
    FEATURE_NEED = FEATURE_KNIGHTS + (3 * 4),               /* of each side, to win the match */
    FEATURE_SAFE = FEATURE_NEED + (2 * NEED_CLASSES),       /* leading, plays, few safe attacks */
    FEATURE_NEARLY_SAFE = FEATURE_SAFE + (2 * 4 * 4),       /* plays, few that one piece stops */
    FEATURE_PROGRESS = FEATURE_NEARLY_SAFE + (4 * 4),       /* the plays of the three others */
    FEATURE_LAST_ATTACK = FEATURE_PROGRESS + (4 * 4 * 4),   /* whose, what, and whether held */
    FEATURE_ACTION = FEATURE_LAST_ATTACK + (3 * ROLES * 2), /* of each seat */
    FEATURES = FEATURE_ACTION + (GOITA_SEATS * ACTION_KINDS),
    MAX_PRESENT_FEATURES = 12 + ROLES
};

/* How a deal has gone so far, which a position does not keep. */
struct goita_trail {
    goita_hand face_up;
    goita_hand face_down[GOITA_SEATS];
    /* Of the kinds in a family, 3 for the first to attack, then 2 and 1; 0 if it has yet to. */
    uint8_t seniority[GOITA_KINDS];
    uint8_t last_attack[GOITA_SEATS];
    uint8_t action_count;
    uint16_t actions[MAX_ACTIONS]; /* seat * ACTION_KINDS + action */
};

/* The tens of points that a side still needs. */
static inline int tens_needed(const struct goita_rules *rules,
                              const struct goita_position *position, int side) {
    return (rules->target - position->standing.scores[side] + 9) / 10;
}

static inline int plays_made(const struct goita_table *table, int seat) {
    return (HAND_SIZE - table->held[seat]) / 2;
}

/* The pieces that a seat cannot place. */
static inline goita_hand unseen_by(const struct goita_table *table, const struct goita_trail *trail,
                                   int seat) {
    return WHOLE_SET - trail->face_up - trail->face_down[seat] - table->hands[seat];
}

/* One of a trail's actions, as `seat` sees it. */
static inline uint16_t feature_of_action(int action, int seat) {
    int turned = action - (seat * ACTION_KINDS);
    return (uint16_t)(FEATURE_ACTION + turned + (turned < 0 ? GOITA_SEATS * ACTION_KINDS : 0));
}

/* `position` is any of this deal. */
void grk_goita_trail_start(struct goita_trail *trail, const struct goita_position *position);
/* Notes a move that is about to be made at `table`. */
void grk_goita_trail_add(struct goita_trail *trail, const struct goita_table *table, int move);

/* What the mover knows now, besides the trail's actions. */
struct goita_present {
    uint8_t roles[GOITA_KINDS];
    int count;
    uint16_t features[MAX_PRESENT_FEATURES];
};

/* It reads no other seat's secrets. */
void grk_goita_describe_present(const struct goita_rules *rules,
                                const struct goita_position *position,
                                const struct goita_trail *trail, struct goita_present *present);

#endif
