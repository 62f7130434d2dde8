/* A seat's knowledge as a list of small numbers, which is all that the policy is shown. */
#ifndef GRK_GOITA_INPUTS_H
#define GRK_GOITA_INPUTS_H

#include "goita/rules/view.h"

/* A seat's fourth play ends the deal, so three are ever looked back on. */
enum { OPEN_PLAYS = 3 };

/* What everyone saw one seat do. */
enum {
    ACTION_DEALT,
    ACTION_DECLARED,
    ACTION_TOOK_TURN,                                      /* which play, and after whom */
    ACTION_ATTACKED = ACTION_TOOK_TURN + (OPEN_PLAYS * 3), /* which play, and with what */
    ACTION_MATCHED =
        ACTION_ATTACKED + (OPEN_PLAYS * GOITA_KINDS), /* what it received with its like */
    ACTION_USED_KING = ACTION_MATCHED + GOITA_KINDS,  /* or with a king */
    ACTION_PASSED = ACTION_USED_KING + GOITA_KINDS,   /* how urgent it was, and on what */
    ACTION_KINDS = ACTION_PASSED + (3 * GOITA_KINDS)
};

enum { MAX_ACTIONS = 3 + (3 * 13) + (3 * 12), NEED_CLASSES = 10 };
/* A feature for each number of each kind that a set allows, none included. */
enum { COUNT_FEATURES = SET_SIZE + GOITA_KINDS };

/* Seats are counted round from the mover. */
enum {
    FEATURE_ASKED,
    FEATURE_LEADING,
    FEATURE_KING_IS_FREE,
    FEATURE_FACING, /* whose attack, and what */
    FEATURE_HELD = FEATURE_FACING + (3 * GOITA_KINDS),
    FEATURE_UNSEEN = FEATURE_HELD + COUNT_FEATURES,
    FEATURE_NEED = FEATURE_UNSEEN + COUNT_FEATURES,     /* of each side, to win the match */
    FEATURE_ACTION = FEATURE_NEED + (2 * NEED_CLASSES), /* of each seat */
    FEATURES = FEATURE_ACTION + (GOITA_SEATS * ACTION_KINDS),
    MAX_ACTIVE_FEATURES = 4 + (2 * GOITA_KINDS) + MAX_ACTIONS
};

/* How a deal has gone so far, which a position does not keep. */
struct goita_trail {
    goita_hand face_up;
    goita_hand face_down[GOITA_SEATS];
    uint8_t action_count;
    uint16_t actions[MAX_ACTIONS]; /* seat * ACTION_KINDS + action */
};

/* The tens of points that a side still needs. */
static inline int tens_needed(const struct goita_rules *rules,
                              const struct goita_position *position, int side) {
    return (rules->target - position->standing.scores[side] + 9) / 10;
}

/* `position` is any of this deal. */
void grk_goita_trail_start(struct goita_trail *trail, const struct goita_position *position);
/* Notes a move that is about to be made at `table`. */
void grk_goita_trail_add(struct goita_trail *trail, const struct goita_table *table, int move);
/* Right in all but the other seats' face-down pieces, which the viewer's features do not use. */
void grk_goita_trail_of_view(const struct goita_rules *rules, const struct goita_view *view,
                             struct goita_trail *trail);

/* Lists the mover's features, and returns how many. It reads no other seat's secrets. */
int grk_goita_features(const struct goita_rules *rules, const struct goita_position *position,
                       const struct goita_trail *trail, uint16_t features[MAX_ACTIVE_FEATURES]);

#endif
