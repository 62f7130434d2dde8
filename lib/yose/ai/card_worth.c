/* What the cards of any deck are worth to a seat that owns them. */
#include "yose/ai/worth.h"

/* Fitted by play with several decks, and tied to no card. */
enum {
    POTENTIAL_IF_STAYING = 7, /* the share of that of a show whose card has another round */
    POTENTIAL_IF_LEAVING = 6,
    POTENTIAL_PER_LACK = 8, /* what is left of that for each further card or coin that it needs */
    REPEAT_SHARE = 16,      /* of a show that stays, for each round to come */
    COMPANY_PER_ROUND = 11,
    ABILITY_PER_ROUND = 16,
    PARTING_SHARE = 3,
    /* How often these happen to one player in a round, in sixteenths. */
    HIRES_A_ROUND = 64,
    RAISES_A_ROUND = 16,
    SHOWS_A_ROUND = 24,
    USES_A_ROUND = 12,
    TURNS_A_ROUND = 96,
    LOSSES_A_ROUND = 8
};

/* The cards of a round that these figures are for. */
enum { CARDS_A_ROUND = 16 };

/* ---- Shows ---- */

/* How many cards or coins the show's needs are short of. Any other hindrance counts as one. */
static int lack_of_show(const struct yose_deck *deck, const struct yose_table *table, int seat,
                        int card) {
    const struct yose_card *own = &deck->cards[card];
    yose_set others = other_cards(own, table->troupes[seat]);
    int lack = table->coins[seat] < own->show.pays;
    for (int i = 0; i < own->show.needs.count; i++) {
        struct yose_item need = own->show.needs.items[i];
        int found = need_finds(deck, need, others, table->coins[seat]);
        lack += greater(0, need.verb == YOSE_AT_MOST ? found - need.amount : need.amount - found);
    }
    if (lack > 0 || own->show.has_simple_needs) {
        return lack;
    }
    struct yose_performance act = performance_of(seat, card, YOSE_AS_SHOW);
    return grk_yose_unmet_test(&(struct yose_scope){deck, table, &act}, own->show.tests) != 0;
}

static int show_worth(const struct yose_outlook *outlook, const struct yose_table *table, int seat,
                      int card) {
    const struct yose_card *own = &outlook->deck->cards[card];
    int rounds_after = own->has_fan ? 0 : outlook->rounds_after;
    int lack = lack_of_show(outlook->deck, table, seat, card);
    count_effort(table, 2 + own->show.needs.count);
    if (lack > 0 && rounds_after == 0 && outlook->cards_left == 0) {
        return 0;
    }
    struct yose_estimate show = with_bonuses(
        grk_yose_estimate_later_act(outlook, table, seat, card, &own->show), table, seat, own);
    int now = lack > 0 ? 0 : greater(show.now, 0);
    int potential = greater(show.potential - now, 0) *
                    (rounds_after > 0 ? POTENTIAL_IF_STAYING
                                      : lesser(outlook->cards_left, POTENTIAL_IF_LEAVING));
    for (; lack > 1 && potential > 0; lack--) {
        potential = potential * POTENTIAL_PER_LACK / YOSE_SHARES;
    }
    int worth = now + (potential / YOSE_SHARES);
    bool is_spent = table->memory.spent[seat] & limit_bit(own->show.limit);
    bool is_late = own->show.when == YOSE_IN_BUSINESS && outlook->cards_left == 0;
    int later = own->show.once == YOSE_ONCE_A_GAME && is_spent ? 0 : rounds_after;
    later = own->stays ? later : lesser(later, is_spent || is_late);
    return (is_spent || is_late ? 0 : worth) + (worth * later * REPEAT_SHARE / YOSE_SHARES);
}

int grk_yose_shows_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                         int seat, yose_set among) {
    const struct yose_deck *deck = outlook->deck;
    int total = 0;
    for (yose_set shows = table->troupes[seat] & deck->shows & among; shows;) {
        int card = deck->card_in[grk_lowest_bit(shows)];
        yose_set copies = shows & deck->cards[card].copies;
        shows ^= copies;
        total += show_worth(outlook, table, seat, card) *
                 (copies & (copies - 1) ? grk_bit_count(copies) : 1);
    }
    return total;
}

/* ---- Repertoire. Times are in sixteenths, as shares are. ---- */

/* How long a card will be owned. */
struct ownership {
    const struct yose_outlook *outlook;
    const struct yose_table *table;
    int seat, card;
    int rounds_after;
    int rounds; /* of Business, in sixteenths */
};

/* The part of `times` that is about the cards described. */
static int times_about(const struct yose_deck *deck, const struct yose_cards *cards, yose_set among,
                       int times) {
    return among ? times * grk_bit_count(cards->matching & among) / grk_bit_count(among)
                 : times * grk_bit_count(cards->matching) / deck->size;
}

static int times_of_moment(const struct ownership *ownership, int moment) {
    int main_shows = (ownership->rounds_after + 1) * YOSE_SHARES;
    switch ((enum yose_moment)moment) {
    case YOSE_ON_HIRE:
        return HIRES_A_ROUND * ownership->rounds / YOSE_SHARES;
    case YOSE_ON_RAISE:
    case YOSE_ON_REFILL:
        return RAISES_A_ROUND * ownership->rounds / YOSE_SHARES;
    case YOSE_ON_SHOW:
    case YOSE_ON_DISCARD:
    case YOSE_ON_SCORE:
    case YOSE_BEFORE_SHOW:
    case YOSE_BEFORE_DISCARD:
        return SHOWS_A_ROUND * main_shows / YOSE_SHARES;
    case YOSE_ON_ACTION:
    case YOSE_ON_TURN:
        return TURNS_A_ROUND * ownership->rounds / YOSE_SHARES;
    case YOSE_ON_ROUND:
        return ownership->rounds_after * YOSE_SHARES;
    case YOSE_ON_GAME_END:
        return ownership->rounds_after == ownership->outlook->rounds_after ? YOSE_SHARES : 0;
    case YOSE_BEFORE_WIN:
        return LOSSES_A_ROUND * main_shows / YOSE_SHARES;
    default:
        return main_shows;
    }
}

static int times_allowed(const struct ownership *ownership, const struct yose_act *act, int times) {
    if (act->once == YOSE_ONCE_A_ROUND) {
        return lesser(times, (ownership->rounds_after + 1) * YOSE_SHARES);
    }
    return act->once == YOSE_ONCE_A_GAME ? lesser(times, YOSE_SHARES) : times;
}

static int trigger_worth(const struct ownership *ownership, const struct yose_trigger *trigger,
                         bool is_being_hired) {
    const struct yose_deck *deck = ownership->outlook->deck;
    int times = times_of_moment(ownership, trigger->moment);
    if (moment_has_player(trigger->moment) && trigger->side == YOSE_EITHER_SIDE) {
        times *= 2;
    }
    if (moment_has_card(trigger->moment)) {
        const struct yose_cards *cards = &trigger->cards;
        bool is_of_shows = trigger->moment == YOSE_ON_SHOW || trigger->moment == YOSE_BEFORE_SHOW;
        bool is_own = (cards->which == YOSE_THIS || cards->includes_this) &&
                      (is_being_hired || trigger->moment != YOSE_ON_HIRE);
        times = cards->which == YOSE_THIS
                    ? 0
                    : times_about(deck, cards, is_of_shows ? deck->shows : 0, times);
        times += is_own ? YOSE_SHARES : 0;
    }
    struct yose_estimate firing = grk_yose_estimate_later_act(
        ownership->outlook, ownership->table, ownership->seat, ownership->card, &trigger->act);
    times = times_allowed(ownership, &trigger->act, trigger->act.tests ? times / 2 : times);
    return (firing.now + firing.potential) * times / (2 * YOSE_SHARES);
}

static int passive_worth(const struct ownership *ownership, const struct yose_node *passive) {
    const struct yose_outlook *outlook = ownership->outlook;
    const struct yose_deck *deck = outlook->deck;
    if (passive->kind == YOSE_COUNTS_AS) {
        return COMPANY_PER_ROUND * ownership->rounds / YOSE_SHARES;
    }
    if (passive->cards.which == YOSE_THIS) {
        return 0;
    }
    struct yose_performance act = performance_of(ownership->seat, ownership->card, YOSE_AS_ABILITY);
    int amount = amount_of(&(struct yose_scope){deck, ownership->table, &act}, passive->amount);
    count_effort(ownership->table, 2);
    bool is_bonus = passive->kind == YOSE_BONUS;
    bool is_burden = passive->kind == YOSE_SURCHARGE || passive->kind == YOSE_RAISE_LESS;
    int moment = passive->kind <= YOSE_SURCHARGE ? YOSE_ON_HIRE : YOSE_ON_RAISE;
    int times = times_about(deck, &passive->cards, is_bonus ? deck->shows : 0,
                            times_of_moment(ownership, is_bonus ? YOSE_ON_SHOW : moment));
    int worth = lesser(greater(amount, 1), YOSE_MAX_COINS) * times *
                (is_bonus ? YOSE_POINT_WORTH : outlook->coin_worth) /
                (passive->condition ? 2 * YOSE_SHARES : YOSE_SHARES);
    return is_burden == (passive->side == YOSE_OWNER) ? -worth : worth;
}

static int ability_worth(const struct ownership *ownership, const struct yose_act *use) {
    int each = grk_yose_estimate_later_act(ownership->outlook, ownership->table, ownership->seat,
                                           ownership->card, use)
                   .potential;
    int times = use->when == YOSE_IN_MAIN_SHOW
                    ? USES_A_ROUND * (ownership->rounds_after + 1)
                    : times_allowed(ownership, use, times_of_moment(ownership, YOSE_ON_TURN) / 2);
    return ((greater(each, 0) * times) + (ABILITY_PER_ROUND * ownership->rounds)) / YOSE_SHARES;
}

int grk_yose_lasting_worth(const struct yose_outlook *outlook, const struct yose_table *table,
                           int seat, int card, bool is_being_hired) {
    const struct yose_deck *deck = outlook->deck;
    const struct yose_card *own = &deck->cards[card];
    struct ownership ownership = {
        outlook, table, seat, card, own->has_fan ? 0 : outlook->rounds_after, 0};
    ownership.rounds = (outlook->cards_left * YOSE_SHARES / CARDS_A_ROUND) +
                       (ownership.rounds_after * YOSE_SHARES);
    count_effort(table, 2);
    int parting = outlook->rounds_after > 0 ? own->parting_coins * outlook->coin_worth : 0;
    int worth = ((COMPANY_PER_ROUND * ownership.rounds) + (PARTING_SHARE * parting)) / YOSE_SHARES;
    worth += own->use.first ? ability_worth(&ownership, &own->use) : 0;
    for (int at = own->first_passive; at; at = deck->nodes[at].sibling) {
        worth += passive_worth(&ownership, &deck->nodes[at]);
    }
    for (uint64_t triggers = own->triggers; triggers;) {
        worth += trigger_worth(&ownership, &deck->triggers[take_first(&triggers)], is_being_hired);
    }
    return worth;
}
