#include "goita/ai/equity.h"

enum { ORDINARY_POINTS = 30 };
/* Points count a little for themselves, so that play stays sound when the match is all but over. */
enum { CHANCE_PER_POINT = 16 };
/* The curve, fitted to the table's far corner: the deal is worth DEALER_POINTS, and the odds of
 * the match double CURVE_SLOPE / GRK_BIT times for each ten of lead over the root of both needs. */
enum { DEALER_POINTS = 5, CURVE_SLOPE = 1120 };

static int larger(int left, int right) {
    return left > right ? left : right;
}

static uint32_t tabled_chance(const struct goita_equities *equities, int dealer_needs,
                              int other_needs) {
    return dealer_needs > 0 ? equities->dealer_wins[dealer_needs][other_needs] : GRK_CERTAIN;
}

/* The side that scores deals next. */
static uint32_t chance_over_one_deal(const struct goita_weights *weights,
                                     const struct goita_equities *equities, int dealer_needs,
                                     int other_needs) {
    uint64_t sum = 0;
    for (int tens = 1; tens <= MAX_DEAL_TENS; tens++) {
        uint64_t won = tabled_chance(equities, dealer_needs - tens, other_needs);
        uint64_t lost = GRK_CERTAIN - tabled_chance(equities, other_needs - tens, dealer_needs);
        sum += (won * weights->deal_odds[0][tens - 1]) + (lost * weights->deal_odds[1][tens - 1]);
    }
    return (uint32_t)(sum >> 16);
}

void grk_goita_tabulate(const struct goita_weights *weights, const struct goita_rules *rules,
                        const struct goita_position *position, struct goita_equities *equities) {
    int reach = larger(tens_needed(rules, position, 0), tens_needed(rules, position, 1));
    equities->reach = reach = reach <= TABLED_TENS ? reach : 0;
    for (int both = 2; both <= 2 * reach; both++) {
        for (int needs = larger(1, both - reach); needs < both && needs <= reach; needs++) {
            equities->dealer_wins[needs][both - needs] =
                chance_over_one_deal(weights, equities, needs, both - needs);
        }
    }
}

static uint32_t curved_chance(int dealer_needs, int other_needs) {
    int64_t lead = (10 * (other_needs - dealer_needs)) + DEALER_POINTS;
    uint32_t over_root = grk_halved(grk_log2((uint32_t)(dealer_needs + other_needs)) / 2);
    int64_t log = (lead < 0 ? -lead : lead) * CURVE_SLOPE * over_root / GRK_CERTAIN / 10;
    uint64_t odds = grk_halved((int32_t)log);
    uint32_t behind = (uint32_t)(odds * GRK_CERTAIN / (odds + GRK_CERTAIN));
    return lead < 0 ? behind : GRK_CERTAIN - behind;
}

static int32_t chance_of(const struct goita_stakes *stakes, int needs, int other_needs,
                         bool deals) {
    if (needs <= 0 || other_needs <= 0) {
        return needs <= 0 ? GRK_CERTAIN : 0;
    }
    int dealer = deals ? needs : other_needs;
    int other = deals ? other_needs : needs;
    uint32_t chance = stakes->equities ? tabled_chance(stakes->equities, dealer, other)
                                       : curved_chance(dealer, other);
    return (int32_t)(deals ? chance : GRK_CERTAIN - chance);
}

static int32_t lead_of(const struct goita_position *position, int side) {
    return position->standing.scores[side] - position->standing.scores[!side];
}

struct goita_stakes grk_goita_stakes(const struct goita_equities *equities,
                                     const struct goita_rules *rules,
                                     const struct goita_position *position, int side) {
    struct goita_stakes stakes = {
        .equities = equities->reach > 0 ? equities : NULL,
        .rules = rules,
        .side = side,
        .lead = lead_of(position, side),
    };
    int needs = tens_needed(rules, position, side);
    int other_needs = tens_needed(rules, position, !side);
    /* Before the first deal, either side is as likely to make it. */
    bool deals = grk_side_of(position->dealer) == side;
    bool may_deal = position->dealer == NO_DEALER ? !deals : deals;
    stakes.chance = (chance_of(&stakes, needs, other_needs, deals) +
                     chance_of(&stakes, needs, other_needs, may_deal)) /
                    2;
    stakes.swing = chance_of(&stakes, needs - (ORDINARY_POINTS / 10), other_needs, true) -
                   chance_of(&stakes, needs, other_needs - (ORDINARY_POINTS / 10), false) +
                   (2 * ORDINARY_POINTS * CHANCE_PER_POINT);
    return stakes;
}

int32_t grk_goita_match_chance(const struct goita_stakes *stakes,
                               const struct goita_position *end) {
    int side = stakes->side;
    if (end->standing.status == GORAKU_STATUS_OVER) {
        return end->standing.winner == side ? GRK_CERTAIN : 0;
    }
    return chance_of(stakes, tens_needed(stakes->rules, end, side),
                     tens_needed(stakes->rules, end, !side), grk_side_of(end->dealer) == side);
}

int32_t grk_goita_worth(const struct goita_stakes *stakes, const struct goita_position *end) {
    int64_t gain = grk_goita_match_chance(stakes, end) - stakes->chance +
                   ((lead_of(end, stakes->side) - stakes->lead) * CHANCE_PER_POINT);
    return (int32_t)(gain * 2 * ORDINARY_POINTS * POINT_WORTH / stakes->swing);
}
