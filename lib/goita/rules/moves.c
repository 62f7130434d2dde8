/* Listing and making the moves of a position. */
#include "goita/rules/match.h"

#include <string.h>

/* A processor cannot guess which pieces are held. So eight plays are always written for a first
 * piece, which compilers do at once, and only the legal ones are counted. `attacks` has a bit for
 * each kind. */
static inline void write_plays(int first, size_t attacks, int32_t *restrict moves) {
    int32_t row[GOITA_KINDS];
    for (int i = 0; i < GOITA_KINDS; i++) {
        row[i] = play_of(first, grk_bit_lists[attacks].bits[i]);
    }
    memcpy(moves, row, sizeof row);
}

/* Lists the plays that receive with `first`, if that is held. */
static inline int list_receiving(goita_hand hand, int first, goita_kinds attacking,
                                 int32_t *restrict moves) {
    goita_kinds attacks = kinds_left_after(hand, first) & attacking;
    write_plays(first, kinds_as_byte(attacks), moves);
    return kind_count(attacks & (0U - (count_of(hand, first) > 0)));
}

/* As legal_attacks for each first piece, in bytes, which need gathering only once. */
static GRK_NOINLINE int list_leads(const struct goita_rules *rules, const struct goita_table *table,
                                   int32_t *restrict moves) {
    goita_hand hand = table->hands[table->turn];
    size_t held = kinds_as_byte(kinds_in(hand, 1));
    size_t pairs = kinds_as_byte(kinds_in(hand, 2));
    size_t attacking = held & ~((size_t)!king_may_attack(rules, table) << KING);
    size_t count = 0;
    GRK_UNROLL
    for (int first = 0; first < GOITA_KINDS; first++) {
        size_t attacks = attacking & (pairs | ~(1U << first));
        write_plays(first, attacks, moves + count);
        count += (unsigned)grk_bit_lists[attacks].count & (0 - ((held >> first) & 1));
    }
    return (int)count;
}

static inline int add_pass(int count, int32_t *moves) {
    moves[count] = PASS;
    return count + 1;
}

static GRK_NOINLINE int list_answers_with_a_king(const struct goita_rules *rules,
                                                 const struct goita_table *table,
                                                 int32_t *restrict moves) {
    goita_hand hand = table->hands[table->turn];
    goita_kinds attacking = kinds_attacking(rules, table);
    int count = list_receiving(hand, table->attack, attacking, moves);
    if (table->attack != KING && king_receives(table->attack)) {
        count += list_receiving(hand, KING, attacking, moves + count);
    }
    return add_pass(count, moves);
}

static inline int list_answers(const struct goita_rules *rules, const struct goita_table *table,
                               int32_t *restrict moves) {
    goita_hand hand = table->hands[table->turn];
    return count_of(hand, KING) > 0
               ? list_answers_with_a_king(rules, table, moves)
               : add_pass(list_receiving(hand, table->attack, ALL_KINDS, moves), moves);
}

int grk_goita_list(const void *rules, const void *position, int32_t *moves) {
    const struct goita_position *own = position;
    if (GRK_UNLIKELY(own->answers_due)) {
        moves[0] = PLAY_ON;
        moves[1] = REDEAL;
        return 2;
    }
    return is_leading(&own->table) ? list_leads(rules, &own->table, moves)
                                   : list_answers(rules, &own->table, moves);
}

void grk_goita_announce_play(int seat, bool led, int first, int attack, struct grk_events *events) {
    GRK_EMIT(events, .type = led ? GORAKU_GOITA_EVENT_LED : GORAKU_GOITA_EVENT_RECEIVED,
             .seat = seat + 1, .item = piece_digit(first), .other_item = piece_digit(attack));
}

/* Out of line, so that the usual play keeps nothing for afterwards. Returns 0. */
static GRK_NOINLINE int go_out(const struct goita_rules *rules, struct goita_position *position,
                               int play) {
    int seat = position->table.attacker;
    bool led = is_face_down(position, seat, HAND_SIZE - 2);
    grk_goita_win_deal(rules, position, seat, finish_points(led, play));
    return 0;
}

static GRK_ALWAYS_INLINE int apply_play(const struct goita_rules *rules,
                                        struct goita_position *position, int play) {
    struct goita_table *table = &position->table;
    int code = check_play(rules, table, play);
    if (GRK_UNLIKELY(code)) {
        return code;
    }
    int seat = table->turn;
    int index = HAND_SIZE - table->held[seat];
    bool goes_out = is_last_play(table);
    position->played[seat] |= (uint32_t)(first_of(play) | (attack_of(play) << 4)) << (4 * index);
    if (is_leading(table)) {
        position->face_down[seat] |= (uint8_t)(1U << index);
    }
    make_play(rules, table, play);
    position->standing.to_move = table->turn;
    return goes_out ? go_out(rules, position, play) : 0;
}

static GRK_NOINLINE int apply_any_play(const struct goita_rules *rules,
                                       struct goita_position *position, int play) {
    return apply_play(rules, position, play);
}

static int apply_pass(struct goita_position *position) {
    int code = check_pass(&position->table);
    if (!code) {
        make_pass(&position->table);
        position->standing.to_move = position->table.turn;
    }
    return code;
}

static GRK_NOINLINE int apply_and_announce(const struct goita_rules *rules,
                                           struct goita_position *position, int move,
                                           struct grk_events *events) {
    struct goita_table before = position->table;
    int code = grk_goita_apply(rules, position, move, NULL);
    if (code) {
        return code;
    }
    if (move == PASS) {
        grk_emit(events,
                 (goraku_event){.type = GORAKU_GOITA_EVENT_PASSED, .seat = before.turn + 1});
        return 0;
    }
    grk_goita_announce_play(before.turn, is_leading(&before), first_of(move), attack_of(move),
                            events);
    grk_goita_announce_win(rules, position, events);
    return 0;
}

int grk_goita_apply(const void *rules, void *position, int move, struct grk_events *events) {
    struct goita_position *own = position;
    if (GRK_UNLIKELY((unsigned)move > PASS || own->answers_due)) {
        return grk_goita_answer_five_pawns(rules, own, move, events);
    }
    if (GRK_UNLIKELY(events)) {
        return apply_and_announce(rules, own, move, events);
    }
    if (move == PASS) {
        return apply_pass(own);
    }
    /* Most plays receive and have no king, and their copy of the rules is much the shorter. */
    return is_leading(&own->table) || has_a_king(move) ? apply_any_play(rules, own, move)
                                                       : apply_play(rules, own, move);
}
