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
#define EACH_SEAT (PLACE(0) + PLACE(1) + PLACE(2) + PLACE(3))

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

/* Adds up the four counts in each seat's 16 bits, which come to 8 at most. */
static inline uint64_t pieces_of_each_seat(uint64_t counts) {
    counts += counts >> 4;
    return (counts + (counts >> 8)) & (0xF * EACH_SEAT);
}

static GRK_ALWAYS_INLINE void deal_whole_set(struct grk_random *random, struct goita_deal *deal) {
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
    low += (HAND_SIZE * EACH_SEAT) - pieces_of_each_seat(high + low);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        deal->hands[seat] =
            (uint16_t)(low >> (16 * seat)) | ((uint32_t)(high >> (16 * seat)) << 16);
    }
}

static uint32_t binomial(int places, int taken) {
    uint32_t ways = 1;
    for (int i = 0; i < taken; i++) {
        ways = ways * (uint32_t)(places - i) / (uint32_t)(i + 1);
    }
    return ways;
}

/* Adds up the ways to place `pawns` over each share that this hand may take, the rest going to the
 * seats before it. If the sum passes `stop` it ends
 * there, and leaves that share in `share`. */
static uint32_t sum_pawn_shares(const struct goita_rules *rules, goita_hand hand,
                                const uint32_t *ways_before, int pawns, uint32_t stop, int *share) {
    int places = HAND_SIZE - hand_size(hand);
    int room = rules->deals_no_pawn_hands ? DECLARED_PAWNS - 1 - count_of(hand, PAWN) : places;
    uint32_t sum = 0;
    for (int taken = 0; taken <= pawns && taken <= places && taken <= room && sum <= stop;
         taken++) {
        sum += binomial(places, taken) * ways_before[pawns - taken];
        *share = taken;
    }
    return sum;
}

/* Counted, and not dealt again until they fit, since with fixed pieces they may never. */
static int deal_pawns(const struct goita_rules *rules, struct grk_random *random, int pawns,
                      goita_hand hands[GOITA_SEATS]) {
    uint32_t ways[GOITA_SEATS + 1][SET_PAWNS + 1] = {{1}}; /* for so many seats and pawns */
    int share = 0;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        for (int count = 0; count <= pawns; count++) {
            ways[seat + 1][count] =
                sum_pawn_shares(rules, hands[seat], ways[seat], count, UINT32_MAX, &share);
        }
    }
    if (ways[GOITA_SEATS][pawns] == 0) {
        return GORAKU_ERROR_PAWN_HAND;
    }
    for (int seat = GOITA_SEATS - 1; seat >= 0; seat--) {
        uint32_t ticket = grk_random_below(random, ways[seat + 1][pawns]);
        sum_pawn_shares(rules, hands[seat], ways[seat], pawns, ticket, &share);
        hands[seat] += (goita_hand)share * one_piece(PAWN);
        pawns -= share;
    }
    return 0;
}

int grk_goita_deal_rest(const struct goita_rules *rules, struct grk_random *random,
                        struct goita_deal *deal) {
    goita_hand *hands = deal->hands;
    int pawns = count_of(WHOLE_SET - hands[0] - hands[1] - hands[2] - hands[3], PAWN);
    int code = deal_pawns(rules, random, pawns, hands);
    if (code) {
        return code;
    }
    uint8_t pieces[SET_SIZE];
    int left = list_pieces(WHOLE_SET - hands[0] - hands[1] - hands[2] - hands[3], pieces);
    grk_shuffle(random, pieces, left);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        while (left > 0 && hand_size(hands[seat]) < HAND_SIZE) {
            hands[seat] += one_piece(pieces[--left]);
        }
    }
    deal->dealer = due_or_random_dealer(deal->dealer, random);
    return 0;
}

void grk_goita_random_deal(const struct goita_rules *rules, struct grk_random *random, int dealer,
                           struct goita_deal *deal) {
    *deal = (struct goita_deal){.dealer = (uint8_t)dealer};
    deal_whole_set(random, deal);
    if (GRK_UNLIKELY(rules->deals_no_pawn_hands) && has_a_pawn_hand(deal)) {
        memset(deal->hands, 0, sizeof deal->hands);
        grk_goita_deal_rest(rules, random, deal);
    }
    deal->dealer = due_or_random_dealer(deal->dealer, random);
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

/* Pawn hands score as some finish does. */
bool grk_goita_is_deal_score(int points) {
    for (int last = 0; last < GOITA_KINDS; last++) {
        if (points == piece_points(last) || points == finish_points(true, play_of(last, last))) {
            return true;
        }
    }
    return false;
}

int grk_goita_check_seen_deal(const struct goita_rules *rules,
                              const struct goita_position *position,
                              const struct goita_deal *deal) {
    if (deal->given) {
        return 0;
    }
    if (position->dealer != NO_DEALER && position->dealer != deal->dealer) {
        return GORAKU_ERROR_WRONG_DEALER;
    }
    return rules->deals_no_pawn_hands && has_a_pawn_hand(deal) ? GORAKU_ERROR_PAWN_HAND : 0;
}

int grk_goita_check_deal(const struct goita_rules *rules, const struct goita_position *position,
                         const struct goita_deal *deal) {
    /* A count that overflows would leave the sum short of the 32 pieces that went into it. */
    goita_hand all = 0;
    bool eight_each = true;
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        all += deal->hands[seat];
        eight_each &= hand_size(deal->hands[seat]) == HAND_SIZE;
    }
    return (eight_each && all == WHOLE_SET) || deal->given
               ? grk_goita_check_seen_deal(rules, position, deal)
               : GORAKU_ERROR_NOT_THE_PIECES;
}
