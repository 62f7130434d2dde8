#include "yose/rules/possible.h"

#include "yose/rules/evaluate.h"

/* ---- Amounts ---- */

static int room_in(const struct yose_setting *setting, int place) {
    bool is_of_the_round =
        place == YOSE_IN_ROW || place == YOSE_IN_DECK || place == YOSE_IN_REVEALED;
    if (is_of_the_round && setting->when == YOSE_IN_MAIN_SHOW) {
        return 0;
    }
    return is_of_the_round && place != YOSE_IN_DECK ? YOSE_ROW : YOSE_MAX_CARDS;
}

int grk_yose_most_cards(const struct yose_setting *setting, const struct yose_cards *cards) {
    int self = (cards->matching & setting->card->copies) != 0;
    int others = lesser(grk_bit_count(cards->matching) - self, room_in(setting, cards->place));
    return others + (cards->includes_this ? self : 0);
}

static int most_different(const struct yose_setting *setting, const struct yose_node *amount) {
    const struct yose_deck *deck = setting->deck;
    int cards = grk_yose_most_cards(setting, &amount->cards);
    int count = 0;
    if (amount->kind == YOSE_AMOUNT_NAMES) {
        for (int card = 0; card < deck->kinds; card++) {
            count += (deck->cards[card].copies & amount->cards.matching) != 0;
        }
        return lesser(count, cards);
    }
    for (const struct yose_word *word = deck->words; word < deck->words + deck->word_count;
         word++) {
        count += word->is_tag && ((word->cards | word->counting_as) & amount->cards.matching);
    }
    return cards > 0 ? count : 0;
}

static bool are_coins_ever_kept(const struct yose_deck *deck) {
    for (int at = 1; at < deck->node_count; at++) {
        const struct yose_node *node = &deck->nodes[at];
        if (node->kind == YOSE_DO_MOVE_COINS && node->to == YOSE_ON_CARDS &&
            (node->cards.which == YOSE_THIS || node->cards.which == YOSE_IT)) {
            return true;
        }
    }
    return false;
}

static struct yose_range range_of_sum(const struct yose_setting *setting,
                                      const struct yose_node *sum) {
    struct yose_range first = grk_yose_range_of(setting, sum->first);
    if (sum->kind == YOSE_AMOUNT_RATE) {
        return (struct yose_range){sum->number * (first.low / sum->divisor),
                                   sum->number * (first.high / sum->divisor)};
    }
    struct yose_range second = grk_yose_range_of(setting, sum->second);
    if (sum->kind == YOSE_AMOUNT_PLUS) {
        return (struct yose_range){first.low + second.low, first.high + second.high};
    }
    if (sum->kind == YOSE_AMOUNT_MINUS) {
        return (struct yose_range){first.low - second.high, first.high - second.low};
    }
    return (struct yose_range){lesser(first.low, second.low), lesser(first.high, second.high)};
}

static struct yose_range unbounded_range(const struct yose_setting *setting,
                                         const struct yose_node *amount) {
    switch ((enum yose_amount)amount->kind) {
    case YOSE_AMOUNT_NUMBER:
        return (struct yose_range){amount->number, amount->number};
    case YOSE_AMOUNT_CARDS:
        return (struct yose_range){0, grk_yose_most_cards(setting, &amount->cards)};
    case YOSE_AMOUNT_NAMES:
    case YOSE_AMOUNT_CLASSES:
        return (struct yose_range){0, most_different(setting, amount)};
    case YOSE_AMOUNT_COINS:
        return (struct yose_range){0, YOSE_MAX_COINS};
    case YOSE_AMOUNT_ROUND:
        return (struct yose_range){1, YOSE_ROUNDS};
    case YOSE_AMOUNT_COINS_ON:
        if (amount->cards.which == YOSE_THIS && !are_coins_ever_kept(setting->deck)) {
            return (struct yose_range){0, 0};
        }
        break;
    case YOSE_AMOUNT_RATE:
    case YOSE_AMOUNT_PLUS:
    case YOSE_AMOUNT_MINUS:
    case YOSE_AMOUNT_UP_TO:
        return range_of_sum(setting, amount);
    case YOSE_AMOUNT_POINTS:
    case YOSE_AMOUNT_LEAD:
    case YOSE_AMOUNT_COST:
    case YOSE_AMOUNT_PARTING:
    case YOSE_AMOUNT_DEEDS:
    case YOSE_AMOUNT_THAT_MANY:
        break;
    }
    return (struct yose_range){0, YOSE_MAX_AMOUNT};
}

struct yose_range grk_yose_range_of(const struct yose_setting *setting, int amount) {
    struct yose_range range = unbounded_range(setting, &setting->deck->nodes[amount]);
    return (struct yose_range){bounded_amount(range.low), bounded_amount(range.high)};
}

/* ---- Tests ---- */

static bool can_compare(const struct yose_setting *setting, const struct yose_node *test,
                        bool outcome) {
    struct yose_range first = grk_yose_range_of(setting, test->first);
    struct yose_range second = grk_yose_range_of(setting, test->second);
    int relations = (first.low < second.high ? YOSE_LESS : 0) |
                    (first.high > second.low ? YOSE_MORE : 0) |
                    (first.low <= second.high && first.high >= second.low ? YOSE_EQUAL : 0);
    return relations & (outcome ? test->relation : ~test->relation);
}

/* One test that comes out as `decider` settles the list. */
static bool can_list_come_out(const struct yose_setting *setting, int first, bool decider,
                              bool outcome) {
    for (int at = first; at; at = setting->deck->nodes[at].sibling) {
        bool can = grk_yose_can_come_out(setting, at, outcome) &&
                   (decider || !outcome || !grk_yose_is_contradicted(setting->deck, at));
        if (can == (outcome == decider)) {
            return can;
        }
    }
    return outcome != decider;
}

bool grk_yose_can_come_out(const struct yose_setting *setting, int test, bool outcome) {
    const struct yose_node *node = &setting->deck->nodes[test];
    switch ((enum yose_test)node->kind) {
    case YOSE_TEST_COMPARE:
        return can_compare(setting, node, outcome);
    case YOSE_TEST_ALL:
    case YOSE_TEST_ANY:
        return can_list_come_out(setting, node->first, node->kind == YOSE_TEST_ANY, outcome);
    case YOSE_TEST_NOT:
        return grk_yose_can_come_out(setting, node->first, !outcome);
    case YOSE_TEST_BUSINESS:
    case YOSE_TEST_MAIN_SHOW:
        return setting->when == YOSE_ANY_TIME || outcome == ((setting->when == YOSE_IN_MAIN_SHOW) ==
                                                             (node->kind == YOSE_TEST_MAIN_SHOW));
    case YOSE_TEST_IS:
        return !outcome || node->cards.matching;
    case YOSE_TEST_TURN:
        break;
    }
    return true;
}

static bool is_bound_on_a_count(const struct yose_deck *deck, const struct yose_node *test) {
    return test->kind == YOSE_TEST_COMPARE && !is_arithmetic(&deck->nodes[test->first]) &&
           deck->nodes[test->second].kind == YOSE_AMOUNT_NUMBER;
}

static bool is_same_count(const struct yose_node *one, const struct yose_node *other) {
    return one->kind == other->kind && one->side == other->side && one->deed == other->deed &&
           one->period == other->period && one->moment == other->moment &&
           one->number == other->number && one->cards.matching == other->cards.matching &&
           one->cards.which == other->cards.which && one->cards.place == other->cards.place &&
           one->cards.includes_this == other->cards.includes_this &&
           one->cards.cost_bound == other->cards.cost_bound;
}

/* A bit for each count that passes. The last stands for all that are higher than any number. */
static uint32_t passing_counts(const struct yose_deck *deck, const struct yose_node *test) {
    uint32_t counts = 0;
    for (int count = 0; count <= YOSE_MAX_NUMBER + 1; count++) {
        counts |= (uint32_t)is_in_relation(count, deck->nodes[test->second].number, test->relation)
                  << count;
    }
    return counts;
}

bool grk_yose_is_contradicted(const struct yose_deck *deck, int test) {
    const struct yose_node *one = &deck->nodes[test];
    for (int at = one->sibling; at && is_bound_on_a_count(deck, one);
         at = deck->nodes[at].sibling) {
        const struct yose_node *other = &deck->nodes[at];
        if (is_bound_on_a_count(deck, other) &&
            is_same_count(&deck->nodes[one->first], &deck->nodes[other->first]) &&
            !(passing_counts(deck, one) & passing_counts(deck, other))) {
            return true;
        }
    }
    return false;
}
