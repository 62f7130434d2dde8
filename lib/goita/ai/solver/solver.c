/* The exact value of a deal with open hands, narrowed by asking goals of it: can a side go out with
 * so many points?
 *
 * A goal is proved depth first. Each play is taken in two halves, the first piece and then the
 * attack, because the position between them is reached in many ways and so is worth remembering.
 * Every `wins` is from the point of view of the mover's side, and a piece is a set of one kind. */
#include "goita/ai/ai.h"
#include "goita/ai/solver/order.h"
#include "goita/ai/solver/proofs.h"
#include "goita/rules/match.h"

struct side {
    struct goita_rules rules;
    struct grk_solving *solving;
    const struct side *opponents;
    struct goita_finishes finishes; /* any, for the side that only has to stop the goal */
    struct goita_claim claim;
};

/* The two that recurse take a struct goita_seats apart, so that it stays in registers. */
#define APART(seats) (seats).mover, (seats).next, (seats).partner, (seats).last, (seats).kings
static bool wins_by_leading(const struct side *side, goita_hand mover, goita_hand next,
                            goita_hand partner, goita_hand last, uint32_t kings);
static bool wins_by_attacking(const struct side *side, goita_hand mover, goita_hand next,
                              goita_hand partner, goita_hand last, uint32_t kings);

static inline struct goita_seats seen_from_next(struct goita_seats seats) {
    return (struct goita_seats){seats.next, seats.partner, seats.last, seats.mover, seats.kings};
}

/* The attacks that a hand of this side can receive and then run from. */
static GRK_ALWAYS_INLINE goita_kinds runs_from(const struct side *side, goita_hand hand,
                                               goita_kinds safe, uint32_t kings) {
    return received_by(firsts_of_runs(&side->rules, hand, safe, kings, side->finishes));
}

/* `may_run` is false if the mover is known to have no run from this attack. */
static GRK_ALWAYS_INLINE bool wins_by_receiving(const struct side *side, struct goita_seats seats,
                                                goita_kinds attack, bool may_run) {
    goita_kinds firsts = kinds_in(seats.mover, 1) & kinds_receiving_any(attack);
    if (firsts == 0) {
        return false;
    }
    if (may_run &&
        (firsts & firsts_of_runs(&side->rules, seats.mover, safe_from(seats.next, seats.last),
                                 seats.kings, side->finishes))) {
        return true;
    }
    if (few_pieces(seats.mover) <= 2) {
        return false;
    }
    struct goita_seats by_like = seats;
    by_like.mover -= one_of_each(attack);
    struct goita_seats by_king = seats;
    by_king.mover -= one_piece(KING);
    by_king.kings = 0;
    return ((firsts & ~one_kind(KING)) && wins_by_attacking(side, APART(by_like))) ||
           ((firsts & one_kind(KING)) && wins_by_attacking(side, APART(by_king)));
}

/* A pass changes nothing but the turn, so the whole round after an attack is one formula, whose
 * parts can be tried in any order: the next seat must not win by receiving, and either the partner
 * wins by receiving, or the last seat does not and the mover wins by leading again.
 *
 * Before the attack the next seat had no run from it, and `last_runs` says if the last one had; if
 * so, the partner can receive. They may have one now if more has become safe for them. */
static GRK_ALWAYS_INLINE bool attack_wins(const struct side *side, struct goita_seats seats,
                                          goita_kinds attack, bool last_runs) {
    seats.mover -= one_of_each(attack);
    if (seats.kings != 0) {
        seats.kings = attack == one_kind(KING) ? 0 : KINGS_WAIT;
    }
    struct goita_seats next = seen_from_next(seats);
    next.last = after_losing_lead(&side->rules, seats.mover, side->finishes);
    struct goita_seats partner = seen_from_next(next);
    struct goita_seats last = seen_from_next(partner);
    const struct side *them = side->opponents;
    bool may_run = next.last != seats.mover ||
                   (attack & (one_kind(KING) | ~kinds_in(seats.mover | seats.partner, 1)));

    /* A seat with two like the attack tends to win by receiving it, so the likeliest part to fail
     * comes first. */
    bool last_has_two = kinds_in(seats.last, 2) & attack;
    if (last_runs && !(kinds_in(seats.partner, 2) & attack)) {
        return wins_by_receiving(side, partner, attack, true) &&
               !wins_by_receiving(them, next, attack, may_run);
    }
    if (last_has_two && !(can_receive(seats.partner) & attack)) {
        return !wins_by_receiving(them, last, attack, may_run) &&
               !wins_by_receiving(them, next, attack, may_run) &&
               wins_by_leading(side, APART(seats));
    }
    if (wins_by_receiving(them, next, attack, may_run)) {
        return false;
    }
    /* The seat that is nearer to going out tends to have the shorter proof. */
    bool last_has_one = kinds_in(seats.last, 1) & attack;
    bool partner_first = last_runs || last_has_two ||
                         few_pieces(seats.partner) < few_pieces(seats.mover) + last_has_one;
    return (partner_first && wins_by_receiving(side, partner, attack, true)) ||
           (!last_runs && !wins_by_receiving(them, last, attack, may_run) &&
            wins_by_leading(side, APART(seats))) ||
           (!partner_first && wins_by_receiving(side, partner, attack, true));
}

/* The attacks that leave the side something to reach its goal with. */
static inline goita_kinds keeping_a_finish(const struct side *side, struct goita_seats seats) {
    if (any_finish_will_do(side->finishes)) {
        return ALL_KINDS;
    }
    bool partner_can_finish = is_retired(&side->rules, seats.partner)
                                  ? seats.partner != 0
                                  : finishers(seats.partner, seats.partner, side->finishes, 0) != 0;
    return partner_can_finish ? ALL_KINDS : dispensable(seats.mover, seats.mover, side->finishes);
}

/* What is left to try after a piece has lost. */
static GRK_ALWAYS_INLINE goita_kinds without_its_like(const struct side *side,
                                                      struct goita_seats seats, goita_kinds choice,
                                                      goita_kinds lost) {
    return choice == lost ? 0
                          : choice & ~kinds_like(lost, choice, seats, side->finishes,
                                                 side->opponents->finishes);
}

/* The mover has played its first piece. It is not its last play. */
static bool wins_by_attacking(const struct side *side, goita_hand mover, goita_hand next,
                              goita_hand partner, goita_hand last, uint32_t kings) {
    const struct goita_seats seats = {mover, next, partner, last, kings};
    enum goita_proof proof = find_proof(side->solving, seats, &side->claim);
    if (proof != UNPROVED) {
        return proof == PROVED_WON;
    }
    goita_kinds attacks = kinds_in(mover, 1) & keeping_a_finish(side, seats);
    if (has_waiting_king(&side->rules, mover, kings, HAND_SIZE)) {
        attacks &= ~one_kind(KING);
    }
    /* An attack loses if an opponent runs from it, unless the partner can get in first. */
    if (attacks & can_receive(next)) {
        attacks &= ~runs_from(side->opponents, next, safe_from(mover, partner), kings);
    }
    goita_kinds last_runs = 0;
    if (attacks & can_receive(last)) {
        last_runs = runs_from(side->opponents, last, safe_from(mover, partner), kings);
        attacks &= can_receive(partner) | ~last_runs;
    }
    if (attacks == 0) {
        return false;
    }
    /* It wins if it gets past the next seat, and the partner runs from it. */
    goita_kinds relays = attacks & ~can_receive(next) & can_receive(partner);
    if (relays && (relays & runs_from(side, partner, safe_from(next, last), kings))) {
        return true;
    }

    if (!grk_spend_node(side->solving)) {
        return false;
    }
    while (attacks) {
        goita_kinds attack = likeliest_attack(seats, attacks, side->finishes);
        if (attack_wins(side, seats, attack, last_runs & attack)) {
            break;
        }
        attacks = without_its_like(side, seats, attacks, attack);
    }
    store_proof(side->solving, seats, &side->claim, attacks != 0);
    return attacks != 0;
}

static inline struct goita_seats after_burying(struct goita_seats seats, goita_kinds first) {
    seats.mover -= one_of_each(first);
    if (first == one_kind(KING) && seats.kings != 0) {
        /* With no king left to wait, this is the same position however they went. */
        bool is_other_held = count_of(seats.next | seats.partner | seats.last, KING) > 0;
        seats.kings = count_of(seats.mover, KING) > 0 ? TWIN_BURIED : is_other_held * KINGS_WAIT;
    }
    return seats;
}

static bool wins_by_leading(const struct side *side, goita_hand mover, goita_hand next,
                            goita_hand partner, goita_hand last, uint32_t kings) {
    if (few_pieces(mover) == 2) {
        goita_kinds barred = has_waiting_king(&side->rules, mover, kings, 2) ? one_kind(KING) : 0;
        return (finishers(mover, mover, side->finishes, 0) & ~barred) != 0;
    }
    if (firsts_of_runs(&side->rules, mover, safe_from(next, last), kings, side->finishes)) {
        return true;
    }

    const struct goita_seats seats = {mover, next, partner, last, kings};
    enum goita_proof proof = find_proof(side->solving, seats, &side->claim);
    if (proof != UNPROVED || !grk_spend_node(side->solving)) {
        return proof == PROVED_WON;
    }
    goita_kinds firsts = kinds_in(mover, 1);
    while (firsts) {
        goita_kinds first = likeliest_face_down(seats, firsts, side->finishes);
        struct goita_seats midway = after_burying(seats, first);
        if (wins_by_attacking(side, APART(midway))) {
            break;
        }
        firsts = without_its_like(side, seats, firsts, first);
    }
    store_proof(side->solving, seats, &side->claim, firsts != 0);
    return firsts != 0;
}

/* There are two kings, so all that are held are in the same case. Two in one hand wait if the
 * burial of one would not free the other. */
static bool kings_wait(const struct goita_rules *rules, const struct goita_table *table) {
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        int kings = count_of(table->hands[seat], KING);
        if (kings > 0) {
            return !((table->free_kings >> seat) & 1) && !(kings == 2 && rules->buried_king_counts);
        }
    }
    return false;
}

/* From any turn, as the search may be asked to start in the middle of a round. */
static bool mover_wins(const struct side *side, struct goita_table table) {
    goita_hand hands[GOITA_SEATS];
    for (int i = 0; i < GOITA_SEATS; i++) {
        const struct side *holder = grk_side_of(i) == 0 ? side : side->opponents;
        goita_hand hand = table.hands[(table.turn + i) % GOITA_SEATS];
        bool leads = i == 0 && is_leading(&table);
        hands[i] = leads ? hand : after_losing_lead(&side->rules, hand, holder->finishes);
    }
    struct goita_seats seats = {hands[0], hands[1], hands[2], hands[3],
                                kings_wait(&side->rules, &table) ? KINGS_WAIT : 0};
    if (is_leading(&table)) {
        return wins_by_leading(side, APART(seats));
    }
    if (wins_by_receiving(side, seats, one_kind(table.attack), true)) {
        return true;
    }
    make_pass(&table);
    return !mover_wins(side->opponents, table);
}

/* ---- From goals to a value ---- */

/* All values are to `side`, and `low` and `high` are as in a grk_question. */
struct inquiry {
    const struct goita_rules *rules;
    struct grk_solving *solving;
    int side, low, high;
};

/* Whether `seeker` goes out with at least this finish_score. Any other end, a lower finish of its
 * own too, wins for its opponents. It means nothing if the search halts. */
static bool reaches_goal(const struct inquiry *inquiry, const struct goita_table *table, int seeker,
                         int goal) {
    struct side sides[2];
    for (int side = 0; side < 2; side++) {
        sides[side] = (struct side){
            .rules = *inquiry->rules,
            .solving = inquiry->solving,
            .opponents = &sides[!side],
            .finishes = finishes_scoring(side == seeker ? finish_score(goal) : 0),
            /* The higher a goal, the harder it is to reach, and the easier to stop. */
            .claim = claim_of_rank(FINISH_SCORES + (side == seeker ? goal : -goal)),
        };
    }
    int moving = grk_side_of(table->turn);
    return mover_wins(&sides[moving], *table) == (moving == seeker);
}

/* The points that `side` can go out with, or 0, taken to be at least `least`, and sought only up to
 * `enough`. Rising a step at a time beats halving: goals below the value are cheap to prove, and
 * any above it is about as dear to refute as the nearest. */
static int points_reached(const struct inquiry *inquiry, const struct goita_table *table, int side,
                          int least, int enough) {
    int reached = least > 0 ? least : 0;
    for (int i = 0; i < FINISH_SCORES && reached < enough; i++) {
        if (finish_score(i) > reached) {
            if (!reaches_goal(inquiry, table, side, i)) {
                break;
            }
            reached = finish_score(i);
        }
    }
    return reached;
}

static int value_of_table(const struct inquiry *inquiry, const struct goita_table *table) {
    int gain = points_reached(inquiry, table, inquiry->side, inquiry->low, inquiry->high);
    return gain > 0
               ? gain
               : -points_reached(inquiry, table, !inquiry->side, -inquiry->high, -inquiry->low);
}

static int value_of_position(const struct inquiry *inquiry, const struct goita_position *position);

static int value_of_move(const struct inquiry *inquiry, const struct goita_position *position,
                         int move) {
    struct goita_position next = *position;
    grk_goita_apply(inquiry->rules, &next, move, NULL);
    if (next.standing.status == GORAKU_STATUS_PLAYING) {
        return value_of_position(inquiry, &next);
    }
    const int32_t *before = position->standing.scores;
    const int32_t *after = next.standing.scores;
    int side = inquiry->side;
    return (after[side] - before[side]) - (after[!side] - before[!side]);
}

static int value_of_position(const struct inquiry *inquiry, const struct goita_position *position) {
    if (!position->answers_due) {
        return value_of_table(inquiry, &position->table);
    }
    /* The table makes a second search of the same deal all but free. */
    int played = value_of_move(inquiry, position, PLAY_ON);
    int redealt = value_of_move(inquiry, position, REDEAL);
    bool wants_more = grk_side_of(position->standing.to_move) == inquiry->side;
    return (played > redealt) == wants_more ? played : redealt;
}

int grk_goita_solve(const void *rules, const void *position, struct grk_question question,
                    struct grk_solving *solving, int *value) {
    const struct goita_position *start = position;
    struct inquiry inquiry = {
        .rules = rules,
        .solving = solving,
        .side = grk_side_of(start->standing.to_move),
        .low = question.low,
        .high = question.high,
    };
    *value = question.move == GRK_BEST_MOVE ? value_of_position(&inquiry, start)
                                            : value_of_move(&inquiry, start, question.move);
    return solving->halt;
}
