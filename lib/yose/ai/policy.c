#include "yose/ai/policy.h"

/* Fitted by play with several decks, and tied to no card. */
enum {
    PASSED_COIN_COST = 8, /* of each coin that a hire moves on to the opponent */
    GUESSED_GAIN = 12,    /* to the other shows by a hire, where that is not worked out */
    BUSINESS_SHARE = 12,  /* of a show, for putting it on in Business */
    BUSINESS_COST = 28,
    GUESSED_LOSS = 16, /* to the other shows, where that is not worked out */
    USE_COST = 12,
    ACTION_WORTH = 28,
    USUAL_PROSPECT = 24, /* of a row that has yet to be drawn */
    KEPT_COIN_SHARE = 16,
    ROW_SHARE = 12 /* of what a changed row offers whoever acts next */
};

/* One move's trial follows so many choices in a row, and makes so many moves in all. */
enum { CHOICES_FOLLOWED = 3, MOVES_A_TRIAL = 24 };

/* The effort after which a rating gives up: far more than any but a contrived deck needs. */
enum { MOST_EFFORT_IN_HASTE = 20000, MOST_EFFORT_WITH_CARE = 200000 };

/* More would add nothing to a judgement, and could overflow it. */
enum { MOST_POINTS_WEIGHED = 10000 };

#define ALL_CARDS (~(yose_set)0)

struct rater {
    const struct yose_rules *rules;
    struct yose_outlook outlook;
    const struct yose_table *table;
    int seat;
    yose_set ready_shows; /* the cards whose shows are among the moves */
    int shows;            /* the worth of the seat's, if it will be needed */
    int moves_left;
    uint64_t last_effort;
};

static bool is_exhausted(const struct rater *rater) {
    return *rater->table->effort > rater->last_effort;
}

/* What a move does for the mover: to the worth of its shows, and to all else. */
struct change {
    int shows, gain;
};

/* ---- Hiring and raising ---- */

/* A hurried look at what a hire does for the shows: its own, and those whose needs it meets. */
static int shows_gained(const struct yose_outlook *outlook, const struct yose_table *before,
                        const struct yose_table *after, int seat) {
    const struct yose_deck *deck = outlook->deck;
    yose_set held = before->troupes[seat] & deck->shows;
    yose_set met =
        held & deck->with_indexed_needs.shows & deck->cards[row_card(before, 0)].counted_by;
    met &= met ? unmet_acts(deck, before->troupes[seat], YOSE_MAX_COINS).shows : 0;
    met &= met ? ~unmet_acts(deck, after->troupes[seat], YOSE_MAX_COINS).shows : 0;
    yose_set changed = met | (after->troupes[seat] & deck->shows & ~held);
    return (held ? GUESSED_GAIN : 0) +
           (changed ? grk_yose_shows_worth(outlook, after, seat, changed) : 0) -
           (met ? grk_yose_shows_worth(outlook, before, seat, met) : 0);
}

static int hire_appeal(const struct yose_outlook *outlook, const struct yose_table *table, int seat,
                       bool is_careful) {
    const struct yose_deck *deck = outlook->deck;
    int card = row_card(table, 0);
    int coins = table->coins[seat] - hire_price(deck, table, seat, card);
    struct yose_table after = *table;
    after.troupes[seat] = with_one_more(after.troupes[seat], deck->cards[card].copies);
    after.coins[seat] = (uint8_t)coins;
    int shows = is_careful ? grk_yose_shows_worth(outlook, &after, seat, ALL_CARDS) -
                                 grk_yose_shows_worth(outlook, table, seat, ALL_CARDS)
                           : shows_gained(outlook, table, &after, seat);
    int left_to_them =
        table->row_count > 1 && !is_careful ? coins_on(table, 0) * PASSED_COIN_COST : 0;
    return shows + grk_yose_lasting_worth(outlook, &after, seat, card, true) +
           purse_worth(outlook, coins) - purse_worth(outlook, table->coins[seat]) - left_to_them;
}

static int raise_appeal(const struct yose_outlook *outlook, int coins, int raised) {
    return purse_worth(outlook, coins + raised) - purse_worth(outlook, coins);
}

/* What the outermost card offers whoever acts next, as it is worth to the rater's seat. */
static int row_prospect(const struct rater *rater, const struct yose_table *table) {
    const struct yose_outlook *outlook = &rater->outlook;
    int actor = table->phase == YOSE_ACTION ? whose_turn(table) : table->next;
    int best = table->deck_count > 0 ? USUAL_PROSPECT : 0;
    if (table->row_count > 0) {
        best = raise_appeal(outlook, table->coins[actor], coins_on(table, 0));
    }
    if (table->row_count > 0 &&
        hire_price(outlook->deck, table, actor, row_card(table, 0)) <= table->coins[actor]) {
        best = greater(best, hire_appeal(outlook, table, actor, true));
    }
    return (actor == rater->seat ? best : -best) * ROW_SHARE / YOSE_SHARES;
}

/* ---- Playing a move out ---- */

static int worth_of_cards(const struct rater *rater, const struct yose_table *table, int seat,
                          yose_set cards) {
    int total = 0;
    while (cards) {
        int card = rater->outlook.deck->card_in[take_first(&cards)];
        total += grk_yose_lasting_worth(&rater->outlook, table, seat, card, false);
    }
    return total;
}

/* Of all but its points and its shows. */
static int gain_of_seat(const struct rater *rater, const struct yose_table *after, int seat) {
    const struct yose_outlook *outlook = &rater->outlook;
    const struct yose_table *before = rater->table;
    int kept_coins = 0;
    for (int i = 0; i < outlook->deck->holder_count; i++) {
        kept_coins += after->memory.stored[seat][i] - before->memory.stored[seat][i];
    }
    int actions = after->memory.actions_owed[seat] - before->memory.actions_owed[seat];
    return purse_worth(outlook, after->coins[seat]) - purse_worth(outlook, before->coins[seat]) +
           (kept_coins * outlook->coin_worth * KEPT_COIN_SHARE / YOSE_SHARES) +
           (actions * ACTION_WORTH) +
           worth_of_cards(rater, after, seat, after->troupes[seat] & ~before->troupes[seat]) -
           worth_of_cards(rater, before, seat, before->troupes[seat] & ~after->troupes[seat]);
}

/* Whoever is about to act in Business is ahead by half of an action's worth. */
static int worth_of_turn(const struct rater *rater, const struct yose_table *table) {
    if (table->phase == YOSE_MAIN_SHOW) {
        return 0;
    }
    int actor = table->phase == YOSE_ACTION ? whose_turn(table) : table->next;
    return actor == rater->seat ? ACTION_WORTH / 2 : -ACTION_WORTH / 2;
}

static struct change change_to(const struct rater *rater, const struct yose_table *after) {
    const struct yose_outlook *outlook = &rater->outlook;
    const struct yose_table *before = rater->table;
    int seat = rater->seat;
    if (after->standing.status == GORAKU_STATUS_OVER) {
        int winner = after->standing.winner;
        int sign = winner == seat ? 1 : -1;
        return (struct change){.gain = winner == GRK_NO_WINNER ? 0 : sign * YOSE_WINNING};
    }
    int points = points_ahead(after, seat) - points_ahead(before, seat);
    count_effort(after, 6);
    int gain =
        (greater(-MOST_POINTS_WEIGHED, lesser(points, MOST_POINTS_WEIGHED)) * YOSE_POINT_WORTH) +
        gain_of_seat(rater, after, seat) - gain_of_seat(rater, after, !seat) +
        worth_of_turn(rater, after) - worth_of_turn(rater, before);
    if (after->troupes[!seat] != before->troupes[!seat]) {
        gain += grk_yose_shows_worth(outlook, before, !seat, ALL_CARDS) -
                grk_yose_shows_worth(outlook, after, !seat, ALL_CARDS);
    }
    if (after->row_count > 0 && after->row_count == before->row_count &&
        (row_card(after, 0) != row_card(before, 0) || coins_on(after, 0) != coins_on(before, 0))) {
        struct yose_table unchanged = *after;
        unchanged.ring[ring_index(after, 0)] = (uint8_t)row_card(before, 0);
        unchanged.row_coins[0] = before->row_coins[0];
        gain += row_prospect(rater, after) - row_prospect(rater, &unchanged);
    }
    const struct yose_performance *unfinished = &after->work.act;
    if (unfinished->node) {
        int rest = grk_yose_estimate(outlook, after, unfinished, unfinished->node).now;
        gain += unfinished->owner == seat ? rest : -rest;
    }
    return (struct change){grk_yose_shows_worth(outlook, after, seat, ALL_CARDS) - rater->shows,
                           gain};
}

/* Each player gives the answers that are best for it. */
static struct change change_by(struct rater *rater, const struct yose_table *table, int move,
                               int choices_left) {
    struct yose_table after = *table;
    grk_yose_make_move(rater->rules, &after, move, NULL);
    rater->moves_left--;
    if (!is_choice_due(&after) || choices_left == 0 || is_exhausted(rater) ||
        rater->moves_left < grk_bit_count(after.work.offered)) {
        return change_to(rater, &after);
    }
    int sign = after.standing.to_move == rater->seat ? 1 : -1;
    struct change best = {.gain = -2 * sign * YOSE_WINNING};
    for (yose_set offers = after.work.offered; offers;) {
        int answer = choice_move(&rater->rules->deck, take_first(&offers));
        struct change change = change_by(rater, &after, answer, choices_left - 1);
        best =
            sign * (change.gain + change.shows) > sign * (best.gain + best.shows) ? change : best;
        offers = is_exhausted(rater) ? 0 : offers;
    }
    return best;
}

static struct change trial_of(struct rater *rater, int move, bool is_careful) {
    rater->moves_left = MOVES_A_TRIAL;
    return change_by(rater, rater->table, move, is_careful ? CHOICES_FOLLOWED : 0);
}

/* ---- Reading a move off its card ---- */

/* What the other shows that can be put on now would lose, if the card were gone. */
static int loss_to_other_shows(const struct rater *rater, const struct yose_card *card) {
    const struct yose_table *table = rater->table;
    yose_set others = other_cards(card, table->troupes[rater->seat]);
    yose_set touched = others & rater->ready_shows & card->counted_by;
    if (!touched) {
        return 0;
    }
    struct yose_table after = *table;
    after.troupes[rater->seat] = others;
    return grk_yose_shows_worth(&rater->outlook, table, rater->seat, touched) -
           grk_yose_shows_worth(&rater->outlook, &after, rater->seat, touched);
}

static struct change glance_at(const struct rater *rater, int move) {
    const struct yose_outlook *outlook = &rater->outlook;
    const struct yose_table *table = rater->table;
    int card = yose_move_card(move);
    const struct yose_card *own = &outlook->deck->cards[card];
    bool is_show = move < YOSE_FIRST_USE;
    const struct yose_act *made = is_show ? &own->show : &own->use;
    struct yose_estimate act =
        outlook->memo->serves_now && table->phase == YOSE_MAIN_SHOW
            ? grk_yose_estimate_later_act(outlook, table, rater->seat, card, made)
            : grk_yose_estimate_act(outlook, table, rater->seat, card, made);
    act = is_show ? with_bonuses(act, table, rater->seat, own) : act;
    struct change change = {.gain = act.now};
    if (table->phase != YOSE_MAIN_SHOW) {
        bool wins = points_ahead(table, rater->seat) + act.lead >= YOSE_WINNING_LEAD;
        bool is_action = is_show || own->use.when == YOSE_AS_THE_ACTION;
        change.gain = wins ? YOSE_WINNING : act.now - (is_action ? ACTION_WORTH : 0);
        change.shows = is_show ? -((act.now + act.potential) / 2) - GUESSED_LOSS : 0;
    } else if (is_show) {
        change.shows = -act.now - (own->stays ? 0 : loss_to_other_shows(rater, own));
    }
    return change;
}

static bool is_choice_of_effects(const struct yose_deck *deck, const struct yose_table *table) {
    return holds_effects(asking_effect(deck, table));
}

static int glance_at_option(const struct rater *rater, int number) {
    const struct yose_deck *deck = rater->outlook.deck;
    const struct yose_table *table = rater->table;
    const struct yose_performance *act = &table->work.act;
    if (number == YOSE_DECLINED) {
        return 0;
    }
    struct yose_estimate option = grk_yose_estimate(
        &rater->outlook, table, act, list_chosen(deck->nodes, asking_effect(deck, table), number));
    bool wins = table->phase != YOSE_MAIN_SHOW &&
                points_ahead(table, act->owner) + option.lead >= YOSE_WINNING_LEAD;
    int worth = wins ? YOSE_WINNING : option.now;
    return act->owner == rater->seat ? worth : -worth;
}

/* ---- Appeal ---- */

/* In Business a show takes a turn, when it could wait for the Main Show. There the question is
 * only which goes first, and that is the one that the others can best spare. */
static int show_appeal(const struct rater *rater, int card, struct change change) {
    if (rater->table->phase == YOSE_MAIN_SHOW) {
        return change.gain > 0 ? (4 * YOSE_POINT_WORTH) + change.gain + change.shows
                               : change.gain - YOSE_POINT_WORTH;
    }
    int worth = change.gain + ACTION_WORTH;
    bool can_wait = rater->outlook.deck->cards[card].show.when != YOSE_IN_BUSINESS;
    return can_wait ? worth + change.shows + (worth * BUSINESS_SHARE / YOSE_SHARES) - BUSINESS_COST
                    : worth + (change.shows / 4) - BUSINESS_COST;
}

/* An ability that costs no action is weighed against doing without it, which appeals by `usual`. */
static int use_appeal(const struct rater *rater, int card, struct change change, int usual) {
    bool is_action = rater->outlook.deck->cards[card].use.when == YOSE_AS_THE_ACTION;
    int worth = change.gain + change.shows;
    return is_action ? worth + ACTION_WORTH : usual + (2 * worth) - USE_COST;
}

/* A win, or else what the move leaves for the next action. */
static int sequel_of(const struct rater *rater, int move) {
    struct yose_table after = *rater->table;
    grk_yose_make_move(rater->rules, &after, move, NULL);
    if (after.standing.status != GORAKU_STATUS_OVER) {
        return move == YOSE_DONE ? 0 : row_prospect(rater, &after);
    }
    return after.standing.winner == rater->seat ? YOSE_WINNING : 0;
}

static bool ends_the_turn(const struct yose_deck *deck, const struct yose_table *table, int move) {
    if (move < YOSE_FIRST_SHOW) {
        return true;
    }
    return visible_phase(table) == GORAKU_YOSE_PHASE_ACTION &&
           (move < YOSE_FIRST_USE ||
            deck->cards[yose_move_card(move)].use.when == YOSE_AS_THE_ACTION);
}

static int appeal_of(struct rater *rater, int move, bool is_careful, int usual) {
    const struct yose_outlook *outlook = &rater->outlook;
    const struct yose_table *table = rater->table;
    if (is_choice_due(table)) {
        if (!is_careful && is_choice_of_effects(outlook->deck, table)) {
            return glance_at_option(rater, choice_number(outlook->deck, move));
        }
        struct change change = trial_of(rater, move, is_careful);
        return change.gain + change.shows;
    }
    if (move >= YOSE_FIRST_SHOW) {
        struct change change = is_careful ? trial_of(rater, move, true) : glance_at(rater, move);
        return move < YOSE_FIRST_USE ? show_appeal(rater, yose_move_card(move), change)
                                     : use_appeal(rater, yose_move_card(move), change, usual);
    }
    if (move == YOSE_HIRE) {
        return hire_appeal(outlook, table, rater->seat, is_careful);
    }
    return move == YOSE_RAISE
               ? raise_appeal(outlook, table->coins[rater->seat], raise_yield(outlook->deck, table))
               : 0;
}

void grk_yose_rate_moves(const struct yose_rules *rules, const struct yose_table *table,
                         const int32_t *moves, int count, struct yose_memo *memo,
                         int32_t *appeals) {
    bool is_careful = !memo;
    struct rater rater = {.rules = rules,
                          .outlook = outlook_of(&rules->deck, table),
                          .table = table,
                          .seat = table->standing.to_move,
                          .last_effort = *table->effort + (is_careful ? MOST_EFFORT_WITH_CARE
                                                                      : MOST_EFFORT_IN_HASTE)};
    rater.outlook.memo = memo;
    count_effort(table, 3 * count);
    if (is_careful || (is_choice_due(table) && !is_choice_of_effects(&rules->deck, table))) {
        rater.shows = grk_yose_shows_worth(&rater.outlook, table, rater.seat, ALL_CARDS);
    } else if (table->phase == YOSE_MAIN_SHOW) {
        for (int i = moves[0] == YOSE_DONE; i < count && moves[i] < YOSE_FIRST_USE; i++) {
            rater.ready_shows |= rules->deck.cards[yose_move_card(moves[i])].copies;
        }
    }
    int usual = moves[0] < YOSE_DONE ? -YOSE_WINNING : 0;
    for (int i = 0; i < count; i++) {
        if (GRK_UNLIKELY(is_exhausted(&rater))) {
            appeals[i] = 0;
            continue;
        }
        appeals[i] = appeal_of(&rater, moves[i], is_careful, usual);
        if (is_careful && ends_the_turn(&rules->deck, table, moves[i])) {
            appeals[i] += sequel_of(&rater, moves[i]);
        }
        usual = moves[i] < YOSE_DONE ? greater(usual, appeals[i]) : usual;
    }
}

void grk_yose_favour_moves(int32_t *favours, int count, int full) {
    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        best = favours[i] > best ? favours[i] : best;
    }
    for (int i = 0; i < count; i++) {
        favours[i] = full * YOSE_POINT_WORTH / (YOSE_POINT_WORTH + best - favours[i]);
    }
}
