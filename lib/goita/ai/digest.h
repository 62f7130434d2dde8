/* What a batch keeps of a deal in place of four views, brought up to date move by move. */
#ifndef GRK_GOITA_AI_DIGEST_H
#define GRK_GOITA_AI_DIGEST_H

#include "goita/rules/view.h"

enum { PLAYS_EACH = HAND_SIZE / 2 };

struct goita_play_bytes {
    uint8_t is_lead, first[GOITA_KINDS], attack[GOITA_KINDS];
};

/* A deal's moves, by seat. Zeroed, it is empty. */
struct goita_move_counts {
    uint8_t led[GOITA_SEATS][GOITA_KINDS];
    uint8_t received[GOITA_SEATS][GOITA_KINDS];
    uint8_t attacked[GOITA_SEATS][GOITA_KINDS];
    uint8_t passed[2][GOITA_SEATS][GOITA_KINDS]; /* on an opponent's attack, and on the partner's */
    uint8_t play_order[GOITA_SEATS][PLAYS_EACH];
    struct goita_play_bytes plays[GOITA_SEATS][PLAYS_EACH];
    uint8_t face_down[GOITA_SEATS], plays_made[GOITA_SEATS];
    uint8_t answers[2][2];
    /* For each seat's eyes alone: all that it led, and the first piece of each of its plays. */
    uint8_t own_led[GOITA_SEATS][GOITA_KINDS], own_firsts[GOITA_SEATS][PLAYS_EACH];
    uint8_t answer_count, play_count, turns_taken, attacker, attack, first_leader;
};

struct goita_digest {
    struct goita_move_counts counts;
    struct goita_knowledge known; /* by a spectator */
    /* The secrets: all that it takes to play the deal again. */
    int32_t scores_before[2];
    struct goita_deal dealt;
    uint8_t move_count, moves[MAX_DEAL_MOVES];
};

/* Adds the deal's next move, as the mover knows it and as the others do. */
void grk_goita_count_move(struct goita_move_counts *counts, int move, int masked);

/* As struct grk_observer describes them. */
void grk_goita_digest_move(const void *rules, void *truth, int move, void *digest);
void grk_goita_digest_deal(const void *rules, void *truth, const struct grk_outcome *outcome,
                           void *digest);
void grk_goita_make_view(const void *rules, const void *truth, const void *digest, int seat,
                         void *seen);

/* How far round the table `seat` is from `observer`. */
static inline int place_of(int seat, int observer) {
    return (seat - observer) & 3;
}

#endif
