#include "goita/rules/deal.h"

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

/* The 32 places in the hands. Each is a 1 in its seat's 16 bits, so that places add up to counts.
 */
#define EIGHT_PLACES(seat)                                                                         \
    PLACE(seat), PLACE(seat), PLACE(seat), PLACE(seat), PLACE(seat), PLACE(seat), PLACE(seat),     \
        PLACE(seat)
#define PLACE(seat) (UINT64_C(1) << (16 * (seat)))

struct dealing {
    uint64_t places[SET_SIZE];
    int free;
};

/* Gives `copies` pieces a free place each, and returns how many each seat got. */
static GRK_ALWAYS_INLINE uint64_t take_places(struct dealing *dealing, uint64_t *word, int copies) {
    uint64_t counts = 0;
    for (int i = 0; i < copies; i++) {
        *word = (*word & WORD_MASK) * (uint64_t)dealing->free;
        uint64_t *place = &dealing->places[*word >> WORD_BITS];
        counts += *place;
        *place = dealing->places[--dealing->free];
    }
    return counts;
}

void grk_goita_random_deal(struct grk_random *random, int dealer, struct goita_deal *deal) {
    const uint64_t ways_from_32 = UINT64_C(32) * 31 * 30 * 29 * 28 * 27 * 26 * 25 * 24 * 23;
    const uint64_t ways_from_22 =
        UINT64_C(22) * 21 * 20 * 19 * 18 * 17 * 16 * 15 * 14 * 13 * 12 * 11;
    static const uint64_t all_places[SET_SIZE] = {EIGHT_PLACES(0), EIGHT_PLACES(1), EIGHT_PLACES(2),
                                                  EIGHT_PLACES(3)};
    uint64_t high_word = word_for_choices(random, ways_from_32);
    uint64_t low_word = word_for_choices(random, ways_from_22);
    struct dealing dealing;
    memcpy(dealing.places, all_places, sizeof all_places);
    dealing.free = SET_SIZE;

    /* The upper and lower halves of all four hands. The pawns get the ten places left over. */
    uint64_t high = take_places(&dealing, &high_word, count_of(WHOLE_SET, KING));
    high = (high << 4) + take_places(&dealing, &high_word, count_of(WHOLE_SET, ROOK));
    high = (high << 4) + take_places(&dealing, &high_word, count_of(WHOLE_SET, BISHOP));
    high = (high << 4) + take_places(&dealing, &high_word, count_of(WHOLE_SET, GOLD));
    uint64_t low = take_places(&dealing, &low_word, count_of(WHOLE_SET, SILVER));
    low = (low << 4) + take_places(&dealing, &low_word, count_of(WHOLE_SET, KNIGHT));
    low = (low << 4) + take_places(&dealing, &low_word, count_of(WHOLE_SET, LANCE));
    low <<= 4;
    for (int i = 0; i < count_of(WHOLE_SET, PAWN); i++) {
        low += dealing.places[i];
    }
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        deal->hands[seat] =
            (uint16_t)(low >> (16 * seat)) | ((uint32_t)(high >> (16 * seat)) << 16);
    }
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
