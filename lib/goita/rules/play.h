/* The rules of play within one deal, from the first lead until a seat goes out. */
#ifndef GRK_GOITA_RULES_PLAY_H
#define GRK_GOITA_RULES_PLAY_H

#include "goita/rules/hand.h"

#include <goraku/goita.h>

struct goita_rules {
    int32_t target, start[2];
    int32_t ten_pawn_points;
    bool six_pawn_pair_doubles;
    bool buried_king_counts;
    bool last_king_allowed;
    bool redeal_needs_both;
    bool dealer_side_answers_first;
    bool deals_no_pawn_hands;
    bool has_avx2; /* no rule: the processor was asked when these were made */
};

/* A play is first * 8 + attack. A masked lead is MASKED_LEAD + attack. */
enum {
    PASS = GORAKU_GOITA_PASS,
    PLAY_ON = GORAKU_GOITA_PLAY_ON,
    REDEAL = GORAKU_GOITA_REDEAL,
    MASKED_LEAD = GORAKU_MAX_MOVES,
    MASKED_END = MASKED_LEAD + GOITA_KINDS
};

static inline int play_of(int first, int attack) {
    return (first * 8) + attack;
}

static inline int first_of(int play) {
    return play >> 3;
}

static inline int attack_of(int play) {
    return play & 7;
}

static inline bool has_a_king(int play) {
    return first_of(play) == KING || attack_of(play) == KING;
}

enum { ALL_SEATS = 0xF };

/* All that decides the rest of a deal. */
struct goita_table {
    goita_hand hands[GOITA_SEATS];
    uint8_t held[GOITA_SEATS]; /* how many pieces each seat holds */
    uint8_t turn;
    uint8_t attacker; /* it leads when the turn is its own */
    uint8_t attack;
    uint8_t free_kings; /* a bit for each seat whose lone king may attack */
};

static inline int next_seat(int seat) {
    return (seat + 1) & 3;
}

static inline int partner_of(int seat) {
    return seat ^ 2;
}

/* A set of seats, a bit for each, turned so that `seat` has the lowest. */
static inline unsigned seats_counted_from(int seat, unsigned seats) {
    return ((seats * 0x11U) >> seat) & ALL_SEATS;
}

static inline bool is_leading(const struct goita_table *table) {
    return table->turn == table->attacker;
}

/* Whether the mover's next play takes its last two pieces. */
static inline bool is_last_play(const struct goita_table *table) {
    return table->held[table->turn] == 2;
}

static inline bool king_receives(int attack) {
    return attack >= KNIGHT;
}

/* Compilers fold this to a constant. */
static inline goita_kinds received_by_king(void) {
    goita_kinds kinds = 0;
    GRK_UNROLL
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        kinds |= king_receives(piece) * one_kind(piece);
    }
    return kinds;
}

/* The attacks that a piece of one of these kinds receives. */
static inline goita_kinds received_by(goita_kinds kinds) {
    goita_kinds all_if_king = 0U - ((kinds & one_kind(KING)) != 0);
    return kinds | (all_if_king & received_by_king());
}

static inline bool receives(int first, int attack) {
    return (first == attack) | ((first == KING) & king_receives(attack));
}

/* The next two rules are on plain bytes, so that lanes.c can ask them of many deals at once. */

/* Holding both kings also covers receiving with one and attacking with the other. */
static inline uint8_t king_is_free(uint8_t kings_held, uint8_t twin_is_out, uint8_t pieces_held,
                                   uint8_t last_king_allowed) {
    return (kings_held == 2) | twin_is_out | ((pieces_held == 2) & last_king_allowed);
}

static inline uint8_t puts_king_face_up(uint8_t led, uint8_t first, uint8_t attack) {
    return (attack == KING) | ((first == KING) & (led ^ 1));
}

static inline bool king_may_attack(const struct goita_rules *rules,
                                   const struct goita_table *table) {
    int seat = table->turn;
    return king_is_free((uint8_t)count_of(table->hands[seat], KING),
                        (table->free_kings >> seat) & 1, table->held[seat],
                        rules->last_king_allowed);
}

static inline goita_kinds kinds_receiving(int attack) {
    return one_kind(attack) | (king_receives(attack) * one_kind(KING));
}

/* ---- Legal plays ---- */

/* The mover leads any piece that it holds, and receives with the attack's like or a king. */
static inline goita_kinds legal_firsts(const struct goita_table *table) {
    goita_kinds held = kinds_in(table->hands[table->turn], 1);
    return is_leading(table) ? held : held & kinds_receiving(table->attack);
}

/* It attacks with any piece that is left, but with a king only if that is free. */
static inline goita_kinds kinds_attacking(const struct goita_rules *rules,
                                          const struct goita_table *table) {
    return (ALL_KINDS ^ one_kind(KING)) | (king_may_attack(rules, table) * one_kind(KING));
}

static inline goita_kinds legal_attacks_among(const struct goita_rules *rules,
                                              const struct goita_table *table, int first,
                                              goita_kinds among) {
    if (among & one_kind(KING)) {
        among &= kinds_attacking(rules, table);
    }
    return kinds_left_after(table->hands[table->turn], first) & among;
}

static inline goita_kinds legal_attacks(const struct goita_rules *rules,
                                        const struct goita_table *table, int first) {
    return legal_attacks_among(rules, table, first, ALL_KINDS);
}

/* A bit for each legal play. */
static inline uint64_t legal_plays(const struct goita_rules *rules,
                                   const struct goita_table *table) {
    uint64_t plays = 0;
    for (goita_kinds firsts = legal_firsts(table); firsts; firsts &= firsts - 1) {
        int first = lowest_kind(firsts);
        plays |= (uint64_t)kinds_as_byte(legal_attacks(rules, table, first)) << play_of(first, 0);
    }
    return plays;
}

/* 0, or the rule that this play breaks. */
static inline int check_play(const struct goita_rules *rules, const struct goita_table *table,
                             int play) {
    int first = first_of(play);
    int attack = attack_of(play);
    if (GRK_UNLIKELY(!is_leading(table) && !receives(first, table->attack))) {
        return first == KING ? GORAKU_ERROR_KING_CANNOT_RECEIVE : GORAKU_ERROR_CANNOT_RECEIVE;
    }
    if (GRK_UNLIKELY(!holds_both(table->hands[table->turn], first, attack))) {
        return GORAKU_ERROR_PIECE_NOT_HELD;
    }
    return attack == KING && !king_may_attack(rules, table) ? GORAKU_ERROR_KING_CANNOT_ATTACK : 0;
}

static inline int check_pass(const struct goita_table *table) {
    return is_leading(table) ? GORAKU_ERROR_LEADER_CANNOT_PASS : 0;
}

/* The last piece scores, and double after its like led face down. */
static inline int finish_points(bool led, int play) {
    bool doubled = led & (first_of(play) == attack_of(play));
    return piece_points(attack_of(play)) << doubled;
}

/* The seats whose lone king may attack once the mover has made this play. */
static inline unsigned kings_freed_by(const struct goita_rules *rules,
                                      const struct goita_table *table, int play) {
    bool face_up =
        puts_king_face_up(is_leading(table), (uint8_t)first_of(play), (uint8_t)attack_of(play));
    bool buried = (first_of(play) == KING) & rules->buried_king_counts;
    return ((unsigned)face_up * ALL_SEATS) | ((unsigned)buried << table->turn);
}

/* The play is legal. If is_last_play held before it, the deal is over. */
static inline void make_play(const struct goita_rules *rules, struct goita_table *table, int play) {
    int seat = table->turn;
    if (has_a_king(play)) {
        table->free_kings |= (uint8_t)kings_freed_by(rules, table, play);
    }
    table->hands[seat] -= one_piece(first_of(play)) + one_piece(attack_of(play));
    table->held[seat] -= 2;
    table->attacker = (uint8_t)seat;
    table->attack = (uint8_t)attack_of(play);
    table->turn = (uint8_t)next_seat(seat);
}

static inline void make_pass(struct goita_table *table) {
    table->turn = (uint8_t)next_seat(table->turn);
}

#endif
