/* The chance of winning the match from a score, and so what each end of a deal is worth. */
#ifndef GRK_GOITA_AI_EQUITY_H
#define GRK_GOITA_AI_EQUITY_H

#include "core/fixed.h"
#include "goita/ai/network.h"

/* Needs of up to this many tens are worked out deal by deal; beyond, a curve fits as well. */
enum { TABLED_TENS = 32 };
/* A worth counts this for a point. */
enum { POINT_WORTH = 256 };

struct goita_equities {
    int reach; /* the largest need in the table */
    /* By the tens that the dealer's side needs, and the other. */
    uint32_t dealer_wins[TABLED_TENS + 1][TABLED_TENS + 1];
};

/* What one deal can do for one side. */
struct goita_stakes {
    const struct goita_equities *equities; /* NULL to use the curve */
    const struct goita_rules *rules;
    int side;
    int32_t lead;   /* in points, before the deal */
    int32_t chance; /* before the deal */
    int32_t swing;  /* between losing and winning an ordinary deal */
};

/* Makes the table for this score and all that can follow it. */
void grk_goita_tabulate(const struct goita_weights *weights, const struct goita_rules *rules,
                        const struct goita_position *position, struct goita_equities *equities);
/* `equities` and `rules` are kept. */
struct goita_stakes grk_goita_stakes(const struct goita_equities *equities,
                                     const struct goita_rules *rules,
                                     const struct goita_position *position, int side);

/* The side's chance of the match once the deal has ended in `end`, out of GRK_CERTAIN. */
int32_t grk_goita_match_chance(const struct goita_stakes *stakes, const struct goita_position *end);
/* The change in that chance, scaled to the points that would matter as much in a level match. */
int32_t grk_goita_worth(const struct goita_stakes *stakes, const struct goita_position *end);

#endif
