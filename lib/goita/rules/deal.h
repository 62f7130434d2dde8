/* Dealing, and a deal as an outcome of chance. */
#ifndef GRK_GOITA_RULES_DEAL_H
#define GRK_GOITA_RULES_DEAL_H

#include "goita/rules/match.h"

#include <string.h>

static inline uint8_t due_or_random_dealer(uint8_t due, struct grk_random *random) {
    return due == NO_DEALER ? (uint8_t)grk_random_below(random, GOITA_SEATS) : due;
}

/* A fair deal among those that the rules allow. If `dealer` is NO_DEALER, that is drawn too. */
void grk_goita_random_deal(const struct goita_rules *rules, struct grk_random *random, int dealer,
                           struct goita_deal *deal);
/* The same, filling up the hands that `deal` has, which one set can make. Fails with PAWN_HAND if
 * the rules allow no way to. */
int grk_goita_deal_rest(const struct goita_rules *rules, struct grk_random *random,
                        struct goita_deal *deal);
/* One piece each in turn from ring[place], dealer first. */
void grk_goita_deal_from_ring(const uint8_t ring[SET_SIZE], int place, int dealer,
                              struct goita_deal *deal);
/* Sets each person's piece and seat, and returns the first dealer. */
int grk_goita_draw_partners(struct grk_random *random, uint8_t pieces[GOITA_SEATS],
                            uint8_t seats[GOITA_SEATS]);

/* Whether one set has enough pieces for these hands, none of more than eight. */
bool grk_goita_set_has(const goita_hand hands[GOITA_SEATS]);
/* Whether a deal can be won for this many points. */
bool grk_goita_is_deal_score(int points);
/* 0, or why this deal cannot come next, as far as every viewer can tell. */
int grk_goita_check_seen_deal(const struct goita_rules *rules,
                              const struct goita_position *position, const struct goita_deal *deal);
/* The same for a whole deal. */
int grk_goita_check_deal(const struct goita_rules *rules, const struct goita_position *position,
                         const struct goita_deal *deal);

enum { DEAL_BYTES = offsetof(struct goita_deal, given) + 1 };

static inline struct grk_outcome grk_goita_outcome_of(const struct goita_deal *deal) {
    struct grk_outcome outcome = {{0}};
    memcpy(outcome.bytes, deal, DEAL_BYTES);
    return outcome;
}

static inline struct goita_deal grk_goita_deal_of(const struct grk_outcome *outcome) {
    struct goita_deal deal;
    memcpy(&deal, outcome->bytes, DEAL_BYTES);
    return deal;
}

#endif
