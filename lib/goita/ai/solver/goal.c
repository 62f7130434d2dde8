/* A depth-first proof of one goal. Each play is taken in two halves, the first piece and then the
 * attack, because the position between them is reached in many ways and so is worth remembering.
 * The table is kept turned so that the seat which plays is seat 0. Every `wins` is from the point
 * of view of that seat's side. */
#include "goita/ai/solver/goal.h"

#include "core/game.h"
#include "goita/ai/solver/order.h"
#include "goita/ai/solver/proofs.h"

struct side {
    struct goita_rules rules;
    struct grk_solving *solving;
    struct side *opponents;
    int points; /* that it needs; 0 for the side that only has to stop the goal */
    struct goita_finishes finishes;
    struct goita_claim claim;
};

static GRK_ALWAYS_INLINE struct goita_table seen_from(const struct goita_table *table, int seat) {
    struct goita_table turned = {
        .turn = MOVER,
        .attacker = (uint8_t)((table->attacker + GOITA_SEATS - seat) % GOITA_SEATS),
        .attack = table->attack,
        .free_kings = (uint8_t)(((table->free_kings * 0x11U) >> seat) & ALL_SEATS),
    };
    for (int i = 0; i < GOITA_SEATS; i++) {
        turned.hands[i] = table->hands[(seat + i) % GOITA_SEATS];
        turned.held[i] = table->held[(seat + i) % GOITA_SEATS];
    }
    return turned;
}

static inline goita_kinds can_receive(const struct goita_table *table, int seat) {
    return received_by(kinds_in(table->hands[seat], 1));
}

/* The attacks that `seat`, of this side, can receive and then run from. */
static GRK_ALWAYS_INLINE goita_kinds runs_from(const struct side *side,
                                               const struct goita_table *table, int seat) {
    return received_by(firsts_of_runs(&side->rules, table, seat, side->finishes));
}

/* The kinds that the side's goal needs the mover to finish on. */
static inline goita_kinds needed_kinds(const struct side *side, goita_hand hand) {
    return side->points != 0 ? finishers(hand, hand, side->finishes, 0) : 0;
}

static bool wins_by_leading(struct side *side, const struct goita_table *given);
static GRK_ALWAYS_INLINE bool wins_by_receiving(struct side *side, const struct goita_table *table);

static GRK_ALWAYS_INLINE bool receives_and_wins(struct side *side, const struct goita_table *table,
                                                int seat) {
    if (!(can_receive(table, seat) & one_kind(table->attack))) {
        return false;
    }
    struct goita_table turned = seen_from(table, seat);
    const struct side *attacking = turned.attacker == PARTNER ? side : side->opponents;
    retire_if_done(&side->rules, &turned, turned.attacker, attacking->finishes);
    return wins_by_receiving(side, &turned);
}

/* The mover has just attacked. A pass changes nothing but the turn, so the whole round is one
 * formula, whose parts can be tried in any order: the next seat must not win by receiving, and
 * either the partner wins by receiving, or the last seat does not and the mover wins by leading
 * again. `last_runs` says that the last seat is known to win by receiving. */
static GRK_ALWAYS_INLINE bool attack_wins(struct side *side, const struct goita_table *table,
                                          bool last_runs) {
    if (last_runs) {
        return receives_and_wins(side, table, PARTNER) &&
               !receives_and_wins(side->opponents, table, NEXT);
    }
    if (receives_and_wins(side->opponents, table, NEXT)) {
        return false;
    }
    /* The seat that is nearer to going out tends to have the shorter proof. */
    bool partner_first = table->held[PARTNER] <= table->held[MOVER];
    return (partner_first && receives_and_wins(side, table, PARTNER)) ||
           (!receives_and_wins(side->opponents, table, LAST) && wins_by_leading(side, table)) ||
           (!partner_first && receives_and_wins(side, table, PARTNER));
}

/* The attacks that leave the side something to reach its goal with. */
static inline goita_kinds keeping_a_finish(const struct side *side,
                                           const struct goita_table *table) {
    if (side->points == 0) {
        return ALL_KINDS;
    }
    goita_hand own = table->hands[MOVER];
    goita_hand partners = table->hands[PARTNER];
    bool partner_can_finish = is_retired(table, PARTNER)
                                  ? partners != 0
                                  : finishers(partners, partners, side->finishes, 0) != 0;
    return partner_can_finish ? ALL_KINDS : dispensable(own, own, side->finishes);
}

/* The mover plays `first`, and then chooses its attack. It is not its last play. */
static bool wins_after_first(struct side *side, const struct goita_table *given, int first) {
    struct goita_table table = *given;
    table.turn = MOVER; /* as it is already; saying so spares the indexing */
    struct goita_table midway = table;
    midway.hands[MOVER] -= one_piece(first);
    midway.free_kings |= (uint8_t)kings_freed_by(&side->rules, &table, play_of(first, PAWN));

    goita_kinds attacks = legal_attacks(&side->rules, &table, first);
    struct grk_entry key = proof_key(&midway, attacks & one_kind(KING));
    enum goita_proof proof = find_proof(side->solving, key, &side->claim);
    if (proof != UNPROVED) {
        return proof == PROVED_WON;
    }
    attacks &= keeping_a_finish(side, &midway);
    /* An attack loses if an opponent runs from it, unless the partner can get in first. */
    attacks &= ~runs_from(side->opponents, &midway, NEXT);
    if (attacks == 0) {
        return false;
    }
    goita_kinds last_runs = runs_from(side->opponents, &midway, LAST);
    attacks &= can_receive(&table, PARTNER) | ~last_runs;
    if (attacks == 0) {
        return false;
    }
    /* It wins if it gets past the next seat, and the partner runs from it. */
    goita_kinds relays = attacks & ~can_receive(&table, NEXT) & can_receive(&table, PARTNER);
    if (relays && (relays & runs_from(side, &midway, PARTNER))) {
        return true;
    }

    if (!grk_spend_node(side->solving)) {
        return false;
    }
    goita_kinds needed = needed_kinds(side, midway.hands[MOVER]);
    bool won = false;
    while (attacks && !won) {
        int attack = likeliest_attack(&midway, attacks, needed);
        struct goita_table after = table;
        make_play(&side->rules, &after, play_of(first, attack));
        won = attack_wins(side, &after, last_runs & one_kind(attack));
        attacks ^= one_kind(attack);
    }
    store_proof(side->solving, key, &side->claim, won);
    return won;
}

static GRK_ALWAYS_INLINE bool wins_by_receiving(struct side *side,
                                                const struct goita_table *table) {
    goita_kinds attack = one_kind(table->attack);
    if (runs_from(side, table, MOVER) & attack) {
        return true;
    }
    if (is_last_play(table)) {
        return false;
    }
    goita_kinds firsts = legal_firsts(table);
    return ((firsts & attack) && wins_after_first(side, table, table->attack)) ||
           ((firsts & ~attack) && wins_after_first(side, table, KING));
}

static bool wins_by_last_lead(const struct side *side, const struct goita_table *table) {
    for (uint64_t plays = legal_plays(&side->rules, table); plays; plays &= plays - 1) {
        if (finish_points(true, grk_lowest_bit(plays)) >= side->points) {
            return true;
        }
    }
    return false;
}

static bool wins_by_leading(struct side *side, const struct goita_table *given) {
    struct goita_table table = *given;
    table.turn = table.attacker = MOVER;
    if (is_last_play(&table)) {
        return wins_by_last_lead(side, &table);
    }
    if (firsts_of_runs(&side->rules, &table, MOVER, side->finishes)) {
        return true;
    }

    struct grk_entry key = proof_key(&table, false);
    enum goita_proof proof = find_proof(side->solving, key, &side->claim);
    if (proof != UNPROVED || !grk_spend_node(side->solving)) {
        return proof == PROVED_WON;
    }
    goita_kinds needed = needed_kinds(side, table.hands[MOVER]);
    bool won = false;
    for (goita_kinds firsts = legal_firsts(&table); firsts && !won;) {
        int first = likeliest_face_down(&table, firsts, needed);
        won = wins_after_first(side, &table, first);
        firsts ^= one_kind(first);
    }
    store_proof(side->solving, key, &side->claim, won);
    return won;
}

/* From any turn, as the search may be asked to start in the middle of a round. */
static bool mover_wins(struct side *side, const struct goita_table *table) {
    struct goita_table turned = seen_from(table, table->turn);
    if (is_leading(&turned)) {
        return wins_by_leading(side, &turned);
    }
    if (receives_and_wins(side, &turned, MOVER)) {
        return true;
    }
    make_pass(&turned);
    return !mover_wins(side->opponents, &turned);
}

bool grk_goita_reaches(const struct goita_rules *rules, const struct goita_table *table,
                       struct goita_goal goal, struct grk_solving *solving) {
    int lower_scores = 0;
    while (finish_score(lower_scores) < goal.points) {
        lower_scores++;
    }
    struct side sides[2];
    for (int side = 0; side < 2; side++) {
        bool seeks = side == goal.side;
        sides[side] = (struct side){
            .rules = *rules,
            .solving = solving,
            .opponents = &sides[!side],
            .points = seeks ? goal.points : 0,
            .finishes = finishes_scoring(seeks ? goal.points : 0),
            /* The higher a goal, the harder it is to reach, and the easier to stop. */
            .claim = claim_of_rank(FINISH_SCORES + (seeks ? lower_scores : -lower_scores)),
        };
    }
    struct goita_table start = *table;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if (seat != start.attacker) {
            retire_if_done(rules, &start, seat, sides[grk_side_of(seat)].finishes);
        }
    }
    int moving = grk_side_of(table->turn);
    return mover_wins(&sides[moving], &start) == (moving == goal.side);
}
