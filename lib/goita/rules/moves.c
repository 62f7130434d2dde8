/* Listing and making the moves of a position. */
#include "goita/rules/match.h"

#include <string.h>

/* Always writes eight numbers, which compilers do at once, and returns how many are plays. */
static inline int list_plays(const struct goita_rules *rules, const struct goita_table *table,
                             int first, int32_t *restrict moves) {
    const struct grk_bit_list *attacks =
        &grk_bit_lists[kinds_as_byte(legal_attacks(rules, table, first))];
    int32_t row[GOITA_KINDS];
    for (int i = 0; i < GOITA_KINDS; i++) {
        row[i] = play_of(first, attacks->bits[i]);
    }
    memcpy(moves, row, sizeof row);
    return attacks->count;
}

static GRK_NOINLINE int list_leads(const struct goita_rules *rules, const struct goita_table *table,
                                   int32_t *restrict moves) {
    /* Copies, which a compiler knows that the loop leaves alone. */
    const struct goita_rules own_rules = *rules;
    const struct goita_table own_table = *table;
    int count = 0;
    for (goita_kinds firsts = legal_firsts(table); firsts; firsts &= firsts - 1) {
        count += list_plays(&own_rules, &own_table, lowest_kind(firsts), moves + count);
    }
    return count;
}

/* A processor cannot guess whether the attack's like is held, so its plays are always written. If
 * it is not, they are nonsense and go uncounted. */
static inline int list_answers(const struct goita_rules *rules, const struct goita_table *table,
                               int32_t *restrict moves) {
    goita_kinds firsts = legal_firsts(table);
    goita_kinds like = one_kind(table->attack);
    int count = list_plays(rules, table, table->attack, moves) & -((firsts & like) != 0);
    if (firsts & ~like) {
        count += list_plays(rules, table, KING, moves + count);
    }
    moves[count] = PASS;
    return count + 1;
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

static GRK_NOINLINE int apply_play(const struct goita_rules *rules, struct goita_position *position,
                                   int play) {
    struct goita_table *table = &position->table;
    int code = check_play(rules, table, play);
    if (GRK_UNLIKELY(code)) {
        return code;
    }
    int seat = table->turn;
    int index = HAND_SIZE - table->held[seat];
    bool led = is_leading(table);
    bool goes_out = is_last_play(table);
    make_play(rules, table, play);
    position->standing.to_move = table->turn;
    position->played[seat] |= (uint32_t)(first_of(play) | (attack_of(play) << 4)) << (4 * index);
    position->face_down[seat] |= (uint8_t)(led << index);
    if (goes_out) {
        grk_goita_win_deal(rules, position, seat, finish_points(led, play));
    }
    return 0;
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
    return move == PASS ? apply_pass(own) : apply_play(rules, own, move);
}
