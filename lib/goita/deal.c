#include "goita/deal.h"

#include <string.h>

/* A random word of WORD_BITS makes several choices: each takes the top of the word times its
 * number of ways. That is fair once words are rejected as for a single choice among them all. */
enum { WORD_BITS = 59 };
#define WORD_MASK ((UINT64_C(1) << WORD_BITS) - 1)

static GRK_ALWAYS_INLINE uint64_t word_for_choices(struct grk_random *random, uint64_t ways) {
    uint64_t word = grk_random_word(random) & WORD_MASK;
    while (GRK_UNLIKELY(((word * ways) & WORD_MASK) < (WORD_MASK + 1) % ways)) {
        grk_random_reject(random);
        word = grk_random_word(random) & WORD_MASK;
    }
    return word;
}

/* Gives each of eleven pieces one of the places still free, which belong to seats. */
static GRK_ALWAYS_INLINE void place_eleven(uint64_t word, const uint8_t *pieces, int free_places,
                                           uint8_t *owners, goita_hand *hands) {
    for (int i = 0; i < 11; i++, free_places--) {
        word = (word & WORD_MASK) * (uint64_t)free_places;
        size_t place = (size_t)(word >> WORD_BITS);
        /* The piece takes the place of a pawn. */
        hands[owners[place]] += one_piece(pieces[i]) - one_piece(PAWN);
        owners[place] = owners[free_places - 1];
    }
}

void grk_goita_random_deal(struct grk_random *random, int dealer, struct goita_deal *deal) {
    static const uint8_t others[22] = {
        LANCE,  LANCE, LANCE, LANCE, KNIGHT, KNIGHT, KNIGHT, KNIGHT, SILVER, SILVER, SILVER,
        SILVER, GOLD,  GOLD,  GOLD,  GOLD,   BISHOP, BISHOP, ROOK,   ROOK,   KING,   KING};
    const uint64_t ways_from_32 = UINT64_C(32) * 31 * 30 * 29 * 28 * 27 * 26 * 25 * 24 * 23 * 22;
    const uint64_t ways_from_21 = UINT64_C(21) * 20 * 19 * 18 * 17 * 16 * 15 * 14 * 13 * 12 * 11;
    uint8_t owners[SET_SIZE];
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        memset(owners + (seat * HAND_SIZE), seat, HAND_SIZE);
        deal->hands[seat] = HAND_SIZE * one_piece(PAWN);
    }
    place_eleven(word_for_choices(random, ways_from_32), others, 32, owners, deal->hands);
    place_eleven(word_for_choices(random, ways_from_21), others + 11, 21, owners, deal->hands);
    deal->dealer =
        (uint8_t)(dealer == NO_DEALER ? (int)grk_random_below(random, GOITA_SEATS) : dealer);
}

void grk_goita_deal_from_ring(const uint8_t ring[SET_SIZE], int place, int dealer,
                              struct goita_deal *deal) {
    *deal = (struct goita_deal){.dealer = (uint8_t)dealer};
    for (int i = 0; i < SET_SIZE; i++) {
        deal->hands[(dealer + i) % GOITA_SEATS] += one_piece(ring[(place + i) % SET_SIZE]);
    }
}

int grk_goita_draw_partners(struct grk_random *random, uint8_t pieces[GOITA_SEATS],
                            uint8_t seats[GOITA_SEATS]) {
    /* Each piece stands for a seat. The kings are the higher pair, so one of them deals. */
    for (int person = 0; person < GOITA_SEATS; person++) {
        seats[person] = (uint8_t)person;
    }
    grk_shuffle(random, seats, GOITA_SEATS);
    for (int person = 0; person < GOITA_SEATS; person++) {
        pieces[person] = grk_side_of(seats[person]) == 0 ? KING : ROOK;
    }
    return 0;
}

bool grk_goita_set_has(const goita_hand hands[GOITA_SEATS]) {
    for (int piece = 0; piece < GOITA_KINDS; piece++) {
        int count = 0;
        for (int seat = 0; seat < GOITA_SEATS; seat++) {
            count += count_of(hands[seat], piece);
        }
        if (count > count_of(WHOLE_SET, piece)) {
            return false;
        }
    }
    return true;
}

int grk_goita_check_dealer(const struct goita_position *position, int dealer) {
    bool is_due = position->dealer == NO_DEALER || position->dealer == dealer;
    return is_due ? 0 : GORAKU_ERROR_WRONG_DEALER;
}

int grk_goita_check_deal(const struct goita_position *position, const struct goita_deal *deal) {
    /* A count that overflows would leave the sum short of the 32 pieces that went into it. */
    goita_hand all = 0;
    bool eight_each = true;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        all += deal->hands[seat];
        eight_each &= hand_size(deal->hands[seat]) == HAND_SIZE;
    }
    return eight_each && all == WHOLE_SET ? grk_goita_check_dealer(position, deal->dealer)
                                          : GORAKU_ERROR_NOT_THE_PIECES;
}

struct grk_outcome grk_goita_outcome_of(const struct goita_deal *deal) {
    struct grk_outcome outcome = {{0}};
    memcpy(outcome.bytes, deal, DEAL_BYTES);
    return outcome;
}

struct goita_deal grk_goita_deal_of(const struct grk_outcome *outcome) {
    struct goita_deal deal;
    memcpy(&deal, outcome->bytes, DEAL_BYTES);
    return deal;
}
