/* The layouts goita-seat-1 and goita-open-1, which are frozen. Seats are counted round from the
 * observer: itself, the next, its partner, the one before. */
#include "goita/observe.h"

#include "goita/game.h"
#include "goita/notes.h"

#include <string.h>

struct seat_bytes {
    uint8_t hand[GOITA_KINDS], unseen[GOITA_KINDS], held[GOITA_SEATS], needed[2];
    uint8_t to_move[GOITA_SEATS], phase[3], attacker[GOITA_SEATS], attack[GOITA_KINDS];
    uint8_t free_king, dealer[GOITA_SEATS], declared[GOITA_SEATS], answers[2][2];
    uint8_t implied_king[GOITA_SEATS], face_down[GOITA_SEATS];
    uint8_t led[GOITA_SEATS][GOITA_KINDS], received[GOITA_SEATS][GOITA_KINDS];
    uint8_t attacked[GOITA_SEATS][GOITA_KINDS];
    uint8_t passed_opponent[GOITA_SEATS][GOITA_KINDS], passed_partner[GOITA_SEATS][GOITA_KINDS];
    struct goita_noted_play plays[GOITA_SEATS][PLAYS_EACH];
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

static uint8_t tens_needed(const struct goita_rules *rules, int32_t score) {
    return grk_clamp_to_byte((rules->target - score + 9) / 10);
}

static void describe(const void *rules, struct grk_field *into) {
    const struct grk_field fields[OPEN_FIELDS] = {
        FIELD(seat_bytes, hand, 1, HAND_SIZE),
        FIELD(seat_bytes, unseen, 1, count_of(WHOLE_SET, PAWN)),
        FIELD(seat_bytes, held, 1, HAND_SIZE),
        FIELD(seat_bytes, needed, 1, tens_needed(rules, 0)),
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
static void write_counts(goita_hand hand, uint8_t counts[GOITA_KINDS]) {
    uint64_t bytes = (hand | ((uint64_t)hand << 16)) & 0x0000FFFF0000FFFFU;
    bytes = (bytes | (bytes << 8)) & 0x00FF00FF00FF00FFU;
    bytes = (bytes | (bytes << 4)) & 0x0F0F0F0F0F0F0F0FU;
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        counts[piece] = (uint8_t)(bytes >> (8 * piece));
    }
}

static void write_tally(const struct goita_tally *restrict tally, int observer,
                        struct seat_bytes *restrict out) {
    memcpy(out->answers, tally->answers, sizeof out->answers);
    for (int place = 0; place < GOITA_SEATS; place++) {
        int seat = (observer + place) & 3;
        out->face_down[place] = tally->face_down[seat];
        memcpy(out->led[place], tally->led[seat], GOITA_KINDS);
        memcpy(out->received[place], tally->received[seat], GOITA_KINDS);
        memcpy(out->attacked[place], tally->attacked[seat], GOITA_KINDS);
        memcpy(out->passed_opponent[place], tally->passed[0][seat], GOITA_KINDS);
        memcpy(out->passed_partner[place], tally->passed[1][seat], GOITA_KINDS);
        memcpy(out->plays[place], tally->plays[seat], sizeof out->plays[place]);
        memcpy(out->play_order[place], tally->play_order[seat], PLAYS_EACH);
    }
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

/* Its own pieces, which are all that is read of `position`. */
static void write_own(const struct goita_position *position, int seat, struct seat_bytes *out) {
    write_counts(position->table.hands[seat], out->hand);
    out->free_king = (position->table.free_kings >> seat) & 1;
    memset(out->led[0], 0, GOITA_KINDS);
    for (unsigned down = position->face_down[seat]; down; down &= down - 1) {
        int index = grk_lowest_bit(down);
        out->led[0][played_piece(position, seat, index)]++;
        out->plays[0][index / 2].first[played_piece(position, seat, index)] = 1;
    }
}

/* `view` and `tally` are the observer's or a spectator's. `dealt` is the observer's first hand. */
static void write_table(const struct goita_rules *rules, const struct goita_view *restrict view,
                        const struct goita_tally *tally, goita_hand dealt, int observer,
                        struct seat_bytes *restrict out) {
    const struct goita_position *position = &view->position;
    for (int side = 0; side < 2; side++) {
        out->needed[side] =
            tens_needed(rules, position->standing.scores[grk_side_of(observer + side)]);
    }
    if (position->dealer == NO_DEALER) {
        return;
    }
    write_tally(tally, observer, out);
    write_turn(position, observer, out);
    goita_hand unseen = WHOLE_SET - dealt;
    for (int place = 0; place < GOITA_SEATS; place++) {
        int seat = (observer + place) & 3;
        out->held[place] = position->table.held[seat];
        out->declared[place] = (position->declared >> seat) & 1;
        if (place > 0) {
            unseen -= deduced_hand(view, seat);
            out->implied_king[place] = deduced_hand(view, seat) != view->known[seat];
        }
    }
    write_counts(unseen, out->unseen);
    out->dealer[place_of(view->first_leader, observer)] = 1;
}

static void write_seen(const void *rules, const void *seen, int seat, struct grk_observation into) {
    const struct goita_view *view = seen;
    struct goita_tally tally = {0};
    for (int i = 0; i < view->move_count; i++) {
        grk_goita_tally_move(&tally, view);
    }
    write_table(rules, view, &tally, view->known[seat], seat, (struct seat_bytes *)into.bytes);
    write_own(&view->position, seat, (struct seat_bytes *)into.bytes);
}

static void write_noted(const void *rules, const void *truth, const void *notes, int seat,
                        struct grk_observation into) {
    const struct goita_notes *own = notes;
    struct seat_bytes *out = (struct seat_bytes *)into.bytes;
    write_table(rules, &own->spectator, &own->tally, own->dealt.hands[seat], seat, out);
    write_own(truth, seat, out);
}

static void write_secrets(const void *rules, const void *truth, int observer,
                          struct grk_observation into) {
    const struct goita_position *position = truth;
    struct open_bytes *out = (struct open_bytes *)into.bytes;
    (void)rules;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        int place = place_of(seat, observer);
        write_counts(position->table.hands[seat], out->hands[place]);
        for (unsigned down = position->face_down[seat]; down; down &= down - 1) {
            out->buried[place][played_piece(position, seat, grk_lowest_bit(down))]++;
        }
    }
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
    .notes_size = sizeof(struct goita_notes),
    .start_notes = grk_goita_start_notes,
    .note_move = grk_goita_note_move,
    .note_chance = grk_goita_note_chance,
    .make_view = grk_goita_make_view,
    .write_noted = write_noted,
    .pass = PASS,
    .has_deals = true,
};
