/* The layouts goita-seat-1 and goita-open-1, which are frozen. Seats are counted round from the
 * observer: itself, the next, its partner, the one before. */
#include "goita/ai/ai.h"

#include "goita/ai/digest.h"
#include "goita/game.h"

#include <stddef.h>
#include <string.h>

struct seat_bytes {
    uint8_t hand[GOITA_KINDS], unseen[GOITA_KINDS], held[GOITA_SEATS], needed[2];
    uint8_t to_move[GOITA_SEATS], phase[3], attacker[GOITA_SEATS], attack[GOITA_KINDS];
    uint8_t free_king, dealer[GOITA_SEATS], declared[GOITA_SEATS], answers[2][2];
    uint8_t implied_king[GOITA_SEATS], face_down[GOITA_SEATS];
    uint8_t led[GOITA_SEATS][GOITA_KINDS], received[GOITA_SEATS][GOITA_KINDS];
    uint8_t attacked[GOITA_SEATS][GOITA_KINDS];
    uint8_t passed_opponent[GOITA_SEATS][GOITA_KINDS], passed_partner[GOITA_SEATS][GOITA_KINDS];
    struct goita_play_bytes plays[GOITA_SEATS][PLAYS_EACH];
    uint8_t play_order[GOITA_SEATS][PLAYS_EACH];
};

struct open_bytes {
    struct seat_bytes seat;
    uint8_t hands[GOITA_SEATS][GOITA_KINDS], buried[GOITA_SEATS][GOITA_KINDS];
};

_Static_assert(sizeof(struct open_bytes) == 574, "the layouts have no padding");

enum { SEAT_FIELDS = 21, OPEN_FIELDS = SEAT_FIELDS + 2 };

#define FIELD(bytes, name, rows, high)                                                             \
    { #name, (rows), (int)sizeof(((struct bytes *)0)->name) / (rows), (high) }

static uint8_t observed_tens_needed(const struct goita_rules *rules, int32_t score) {
    return grk_clamp_to_byte((rules->target - score + 9) / 10);
}

static void describe(const void *rules, struct grk_field *into) {
    const struct grk_field fields[OPEN_FIELDS] = {
        FIELD(seat_bytes, hand, 1, HAND_SIZE),
        FIELD(seat_bytes, unseen, 1, count_of(WHOLE_SET, PAWN)),
        FIELD(seat_bytes, held, 1, HAND_SIZE),
        FIELD(seat_bytes, needed, 1, observed_tens_needed(rules, 0)),
        FIELD(seat_bytes, to_move, 1, 1),
        FIELD(seat_bytes, phase, 1, 1),
        FIELD(seat_bytes, attacker, 1, 1),
        FIELD(seat_bytes, attack, 1, 1),
        FIELD(seat_bytes, free_king, 1, 1),
        FIELD(seat_bytes, dealer, 1, 1),
        FIELD(seat_bytes, declared, 1, 1),
        FIELD(seat_bytes, answers, 2, 1),
        FIELD(seat_bytes, implied_king, 1, 1),
        FIELD(seat_bytes, face_down, 1, PLAYS_EACH),
        FIELD(seat_bytes, led, GOITA_SEATS, PLAYS_EACH),
        FIELD(seat_bytes, received, GOITA_SEATS, PLAYS_EACH),
        FIELD(seat_bytes, attacked, GOITA_SEATS, PLAYS_EACH),
        FIELD(seat_bytes, passed_opponent, GOITA_SEATS, 2 * (PLAYS_EACH - 1)),
        FIELD(seat_bytes, passed_partner, GOITA_SEATS, PLAYS_EACH - 1),
        FIELD(seat_bytes, plays, GOITA_SEATS * PLAYS_EACH, 1),
        FIELD(seat_bytes, play_order, GOITA_SEATS, 1 + (GOITA_SEATS * (PLAYS_EACH - 1))),
        FIELD(open_bytes, hands, GOITA_SEATS, HAND_SIZE),
        FIELD(open_bytes, buried, GOITA_SEATS, PLAYS_EACH),
    };
    memcpy(into, fields, sizeof fields);
}

/* Gives each count a byte of one word first, which compilers then store at once. */
static void write_hand(goita_hand hand, uint8_t out[GOITA_KINDS]) {
    uint64_t bytes = (hand | ((uint64_t)hand << 16)) & 0x0000FFFF0000FFFFU;
    bytes = (bytes | (bytes << 8)) & 0x00FF00FF00FF00FFU;
    bytes = (bytes | (bytes << 4)) & 0x0F0F0F0F0F0F0F0FU;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        out[piece] = (uint8_t)(bytes >> (8 * piece));
    }
}

/* Copies a row for each seat, starting with the observer's. */
static GRK_ALWAYS_INLINE void copy_round(void *restrict out, const void *restrict rows, size_t size,
                                         int observer) {
    size_t row = size / GOITA_SEATS;
    uint8_t *into = out;
    const uint8_t *from = rows;
    size_t seat = (size_t)observer;
    memcpy(into, from + (seat * row), row);
    memcpy(into + row, from + ((seat + 1) % GOITA_SEATS * row), row);
    memcpy(into + (2 * row), from + ((seat ^ 2) * row), row);
    memcpy(into + (3 * row), from + ((seat + 3) % GOITA_SEATS * row), row);
}

#define COPY_ROUND(field, rows, observer) copy_round(field, rows, sizeof(field), observer)

/* The same for a byte each, as one word that compilers load, rotate and store. */
static void copy_bytes_round(uint8_t out[GOITA_SEATS], const uint8_t bytes[GOITA_SEATS],
                             int observer) {
    uint32_t word =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    unsigned shift = 8 * (unsigned)observer;
    word = word >> (shift % 32) | word << ((0 - shift) % 32);
    for (int place = 0; place < GOITA_SEATS; place++) {
        out[place] = (uint8_t)(word >> (8 * place));
    }
}

/* Writes every field from `face_down` on. */
static void write_move_counts(const struct goita_move_counts *counts, int observer,
                              struct seat_bytes *restrict out) {
    memcpy(out->answers, counts->answers, sizeof out->answers);
    copy_bytes_round(out->face_down, counts->face_down, observer);
    COPY_ROUND(out->led, counts->led, observer);
    COPY_ROUND(out->received, counts->received, observer);
    COPY_ROUND(out->attacked, counts->attacked, observer);
    COPY_ROUND(out->passed_opponent, counts->passed[0], observer);
    COPY_ROUND(out->passed_partner, counts->passed[1], observer);
    COPY_ROUND(out->plays, counts->plays, observer);
    COPY_ROUND(out->play_order, counts->play_order, observer);
}

static void write_turn(const struct goita_position *position, int observer,
                       struct seat_bytes *out) {
    int phase = goita_phase(position);
    if (phase != GORAKU_GOITA_PHASE_IDLE) {
        bool is_attacked = phase == GORAKU_GOITA_PHASE_ANSWER;
        out->to_move[place_of(position->standing.to_move, observer)] = 1;
        out->phase[phase - GORAKU_GOITA_PHASE_FIVE_PAWNS] = 1;
        out->attacker[place_of(position->table.attacker, observer)] = is_attacked;
        out->attack[position->table.attack] = is_attacked;
    }
}

/* What the observer alone knows. */
static void write_own(const struct goita_table *table, const struct goita_move_counts *counts,
                      int observer, struct seat_bytes *restrict out) {
    write_hand(table->hands[observer], out->hand);
    out->free_king = (table->free_kings >> observer) & 1;
    memcpy(out->led[0], counts->own_led[observer], GOITA_KINDS);
    for (int play = 0; play < PLAYS_EACH; play++) {
        bool is_made = play < counts->plays_made[observer];
        out->plays[0][play].first[counts->own_firsts[observer][play]] = is_made;
    }
}

/* Reads no other seat's secrets, so `position` may be the truth. `dealt` is the observer's hand. */
static void write_seat(const struct goita_rules *rules, const struct goita_position *position,
                       const struct goita_move_counts *counts, const struct goita_knowledge *known,
                       goita_hand dealt, int observer, struct seat_bytes *restrict out) {
    memset(out, 0, offsetof(struct seat_bytes, face_down));
    for (int side = 0; side < 2; side++) {
        out->needed[side] =
            observed_tens_needed(rules, position->standing.scores[grk_side_of(observer + side)]);
    }
    write_move_counts(counts, observer, out);
    if (is_table_empty(position)) {
        return;
    }
    write_turn(position, observer, out);
    write_own(&position->table, counts, observer, out);
    copy_bytes_round(out->held, position->table.held, observer);
    copy_bytes_round(out->implied_king, known->implied_king, observer);
    out->implied_king[0] = 0;
    for (unsigned seats = position->declared; seats; seats &= seats - 1) {
        out->declared[place_of(grk_lowest_bit(seats), observer)] = 1;
    }
    const goita_hand *hands = known->hands;
    goita_hand of_others = hands[0] + hands[1] + hands[2] + hands[3] - hands[observer];
    write_hand(WHOLE_SET - dealt - of_others, out->unseen);
    out->dealer[place_of(counts->first_leader, observer)] = 1;
}

static void write_seen(const void *rules, const void *seen, int seat, struct grk_observation into) {
    const struct goita_view *view = seen;
    struct goita_move_counts counts = {.first_leader = view->first_leader};
    for (int i = 0; i < view->move_count; i++) {
        grk_goita_count_move(&counts, view->moves[i], view->moves[i]);
    }
    write_seat(rules, &view->position, &counts, &view->known, deduced_hand(view, seat), seat,
               (struct seat_bytes *)into.bytes);
}

static void write_digest(const void *rules, const void *truth, const void *digest, int seat,
                         struct grk_observation into) {
    const struct goita_digest *own = digest;
    write_seat(rules, truth, &own->counts, &own->known, own->dealt.hands[seat], seat,
               (struct seat_bytes *)into.bytes);
}

static void write_secrets(const void *rules, const void *truth, int observer,
                          struct grk_observation into) {
    const struct goita_position *position = truth;
    struct open_bytes *out = (struct open_bytes *)into.bytes;
    (void)rules;
    memset(out->buried, 0, sizeof out->buried);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        int place = place_of(seat, observer);
        write_hand(position->table.hands[seat], out->hands[place]);
        for (unsigned down = position->face_down[seat]; down; down &= down - 1) {
            out->buried[place][played_piece(position, seat, grk_lowest_bit(down))]++;
        }
    }
}

static struct grk_move_set legal_moves(const void *rules, const void *truth) {
    const struct goita_position *position = truth;
    if (GRK_UNLIKELY(position->answers_due)) {
        return (struct grk_move_set){{0, (1U << (PLAY_ON - 64)) | (1U << (REDEAL - 64))}};
    }
    uint64_t may_pass = check_pass(&position->table) == 0;
    return (struct grk_move_set){{legal_plays(rules, &position->table), may_pass << (PASS - 64)}};
}

const struct grk_observer grk_goita_observer = {
    .game = &grk_goita_game,
    .seat_layout = "goita-seat-1",
    .open_layout = "goita-open-1",
    .seat_fields = SEAT_FIELDS,
    .open_fields = OPEN_FIELDS,
    .describe = describe,
    .write_seen = write_seen,
    .write_secrets = write_secrets,
    .notes_size = sizeof(struct goita_digest),
    .make_move = grk_goita_digest_move,
    .resolve = grk_goita_digest_deal,
    .make_view = grk_goita_make_view,
    .write_noted = write_digest,
    .legal_moves = legal_moves,
    .pass = PASS,
    .has_deals = true,
};
