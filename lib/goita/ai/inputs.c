#include "goita/ai/inputs.h"

enum { FIRST_IN_FAMILY = 3 };

static void note_action(struct goita_trail *trail, int seat, int what) {
    trail->actions[trail->action_count++] = (uint16_t)((seat * ACTION_KINDS) + what);
}

void grk_goita_trail_start(struct goita_trail *trail, const struct goita_position *position) {
    *trail = (struct goita_trail){0};
    note_action(trail, position->dealer, ACTION_DEALT);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        if ((position->declared >> seat) & 1) {
            note_action(trail, seat, ACTION_DECLARED);
        }
    }
}

static int family_of(int piece) {
    static const uint8_t heads[] = {PAWN, LANCE, KNIGHT, KNIGHT, KNIGHT, BISHOP, BISHOP, KING};
    return heads[piece];
}

/* Of a kind that has attacked. */
static int settled_role(const struct goita_trail *trail, int piece) {
    return family_of(piece) + FIRST_IN_FAMILY - trail->seniority[piece];
}

static void settle_role(struct goita_trail *trail, int piece) {
    if (trail->seniority[piece] > 0) {
        return;
    }
    int seniority = FIRST_IN_FAMILY;
    for (int kin = KNIGHT; kin <= ROOK; kin++) {
        seniority -= (family_of(kin) == family_of(piece)) & (trail->seniority[kin] > 0);
    }
    trail->seniority[piece] = (uint8_t)seniority;
}

/* Letting a partner's attack go says little, and one from an opponent about to go out, much. */
static int urgency_of(const struct goita_table *table) {
    if (table->attacker == partner_of(table->turn)) {
        return 0;
    }
    return table->held[table->attacker] > 2 ? 1 : 2;
}

void grk_goita_trail_add(struct goita_trail *trail, const struct goita_table *table, int move) {
    int seat = table->turn;
    if (move == PASS) {
        int faced = settled_role(trail, table->attack);
        note_action(trail, seat, ACTION_PASSED + (urgency_of(table) * ROLES) + faced);
    }
    if (move >= PASS || is_last_play(table)) {
        return;
    }
    int plays = plays_made(table, seat);
    int after_whom = 0;
    if (is_leading(table)) {
        trail->face_down[seat] += one_piece(first_of(move));
    } else {
        int how = first_of(move) == KING ? ACTION_USED_KING : ACTION_MATCHED;
        after_whom = table->attacker == partner_of(seat) ? 1 : 2;
        trail->face_up += one_piece(first_of(move));
        note_action(trail, seat, how + settled_role(trail, table->attack));
    }
    int attack = attack_of(move);
    settle_role(trail, attack);
    trail->face_up += one_piece(attack);
    trail->last_attack[seat] = (uint8_t)attack;
    note_action(trail, seat, ACTION_TOOK_TURN + (plays * 3) + after_whom);
    note_action(trail, seat, ACTION_ATTACKED + (plays * ROLES) + settled_role(trail, attack));
}

/* ---- The present ---- */

/* The mover's. */
struct goita_outlook {
    goita_hand hand, unseen;
};

static int capped_at(int number, int most) {
    return number < most ? number : most;
}

static int few(int number) {
    return capped_at(number, 3);
}

static void note_feature(struct goita_present *present, int feature, bool applies) {
    present->features[present->count] = (uint16_t)feature;
    present->count += applies;
}

static void assign_roles(const struct goita_trail *trail, struct goita_outlook outlook,
                         uint8_t roles[GOITA_KINDS]) {
    int claims[GOITA_KINDS];
    for (int piece = KNIGHT; piece <= ROOK; piece++) {
        claims[piece] = (trail->seniority[piece] << 8) + (count_of(outlook.hand, piece) << 4) -
                        count_of(outlook.unseen, piece);
    }
    int knight_first = claims[KNIGHT] > claims[SILVER];
    int knight_before_gold = claims[KNIGHT] > claims[GOLD];
    int silver_first = claims[SILVER] > claims[GOLD];
    int bishop_first = claims[BISHOP] > claims[ROOK];
    roles[PAWN] = PAWN;
    roles[LANCE] = LANCE;
    roles[KNIGHT] = (uint8_t)(GOLD - knight_first - knight_before_gold);
    roles[SILVER] = (uint8_t)(SILVER + knight_first - silver_first);
    roles[GOLD] = (uint8_t)(KNIGHT + knight_before_gold + silver_first);
    roles[BISHOP] = (uint8_t)(ROOK - bishop_first);
    roles[ROOK] = (uint8_t)(BISHOP + bishop_first);
    roles[KING] = KING;
}

static void note_turn(struct goita_present *present, const struct goita_position *position,
                      struct goita_outlook outlook) {
    const struct goita_table *table = &position->table;
    if (position->answers_due || is_leading(table)) {
        note_feature(present, position->answers_due ? FEATURE_ASKED : FEATURE_LEADING, true);
        return;
    }
    int whose = ((table->attacker - table->turn) & 3) - 1;
    int held = few(count_of(outlook.hand, table->attack));
    int unseen = few(count_of(outlook.unseen, table->attack));
    note_feature(present, FEATURE_FACING + (whose * ROLES) + present->roles[table->attack], true);
    note_feature(present, FEATURE_FACING_COUNTS + (whose * 16) + (held * 4) + unseen, true);
}

static void note_counts(struct goita_present *present, struct goita_outlook outlook) {
    static const uint8_t starts[ROLES] = {0, 48, 63, 78, 93, 108, 114, 120};
    int pawns = capped_at(count_of(outlook.hand, PAWN), DECLARED_PAWNS);
    int unseen_pawns = capped_at(count_of(outlook.unseen, PAWN), 7);
    note_feature(present, FEATURE_COUNTS + (pawns * 8) + unseen_pawns, true);
    for (int piece = LANCE; piece < GOITA_KINDS; piece++) {
        int held = count_of(outlook.hand, piece);
        int both = held + count_of(outlook.unseen, piece);
        int pair = (both * (both + 1) / 2) + held;
        note_feature(present, FEATURE_COUNTS + starts[present->roles[piece]] + pair, true);
    }
    int knights = few(count_of(outlook.hand, KNIGHT));
    note_feature(present, FEATURE_KNIGHTS + ((present->roles[KNIGHT] - KNIGHT) * 4) + knights,
                 true);
}

/* The pieces of a hand whose kinds have a count below `bound`, from 1 to 8, in `counts`. */
static int held_with_fewer(goita_hand hand, goita_hand counts, int bound) {
    return hand_size(hand & ~((kinds_among(counts, bound) >> 3) * 0xFU));
}

/* An attack is safe if no unseen piece can receive it. */
static void note_safe_attacks(struct goita_present *present, const struct goita_table *table,
                              struct goita_outlook outlook) {
    const uint32_t stopped_by_kings = 0x01111100U;
    goita_hand stoppers =
        add_counts(outlook.unseen, (uint32_t)count_of(outlook.unseen, KING) * stopped_by_kings);
    int safe = held_with_fewer(outlook.hand, stoppers, 1);
    int nearly_safe = held_with_fewer(outlook.hand, stoppers, 2) - safe;
    int plays = plays_made(table, table->turn);
    note_feature(present, FEATURE_SAFE + (is_leading(table) * 16) + (plays * 4) + few(safe), true);
    note_feature(present, FEATURE_NEARLY_SAFE + (plays * 4) + few(nearly_safe), true);
}

static void note_others(struct goita_present *present, const struct goita_table *table,
                        const struct goita_trail *trail) {
    int progress = 0;
    for (int whose = 0; whose < 3; whose++) {
        int seat = (table->turn + 1 + whose) & 3;
        int attack = trail->last_attack[seat];
        int is_held = count_of(table->hands[table->turn], attack) > 0;
        int what = (whose * ROLES) + present->roles[attack];
        note_feature(present, FEATURE_LAST_ATTACK + (what * 2) + is_held,
                     plays_made(table, seat) > 0);
        progress = (progress * 4) + plays_made(table, seat);
    }
    note_feature(present, FEATURE_PROGRESS + progress, true);
}

/* Exact while one deal may well end the match, and rough beyond. */
static int need_class(int tens) {
    static const uint8_t classes[] = {0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, NEED_CLASSES - 1};
    return classes[capped_at(tens, GRK_COUNT(classes) - 1)];
}

void grk_goita_describe_present(const struct goita_rules *rules,
                                const struct goita_position *position,
                                const struct goita_trail *trail, struct goita_present *present) {
    const struct goita_table *table = &position->table;
    int seat = position->standing.to_move;
    struct goita_outlook outlook = {table->hands[seat], unseen_by(table, trail, seat)};

    present->count = 0;
    assign_roles(trail, outlook, present->roles);
    note_turn(present, position, outlook);
    note_feature(present, FEATURE_KING_IS_FREE, (table->free_kings >> seat) & 1);
    note_counts(present, outlook);
    if (!position->answers_due) {
        note_safe_attacks(present, table, outlook);
        note_others(present, table, trail);
    }
    for (int whose = 0; whose < 2; whose++) {
        int need = need_class(tens_needed(rules, position, grk_side_of(seat) ^ whose));
        note_feature(present, FEATURE_NEED + (whose * NEED_CLASSES) + need, true);
    }
}
