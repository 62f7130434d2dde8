/* Plain loops over the lanes, which compilers turn into vector code. They are compiled a second
 * time for AVX2, from the same lines, so both paths give the same results. */
#include "goita/rules/lanes.h"

#include "core/processor.h"

/* A loop over lanes becomes vector code only if it stays whole, and the loops within it do not. */
#if defined(__clang__)
#define KEPT_WHOLE _Pragma("nounroll")
#elif defined(__GNUC__)
#define KEPT_WHOLE _Pragma("GCC unroll 1")
#else
#define KEPT_WHOLE
#endif
#define FOR_EACH_KIND GRK_UNROLL for (uint8_t kind = 0; kind < (uint8_t)GOITA_KINDS; kind++)
#define FOR_EACH_SET KEPT_WHOLE for (int set = 0; set < count; set++)
#define FOR_EACH_LANE KEPT_WHOLE for (int lane = 0; lane < LANES; lane++)

enum { KING_BIT = 1 << KING };

/* What the mover has to choose from. */
struct choices {
    uint8_t attacks[LANES];
    uint8_t last_attacks[LANES];      /* those of which it has just one piece */
    uint8_t ends[GOITA_KINDS][LANES]; /* how many plays start with each kind or a lower one */
    uint8_t picks[LANES];             /* how many moves there are, and then which was picked */
    uint8_t firsts[LANES];
};

/* Truth as a byte of all ones, which is also -1, or of none. */
static inline uint8_t mask_if(bool condition) {
    return condition ? UINT8_MAX : 0;
}

static inline uint8_t either(uint8_t mask, uint8_t if_set, uint8_t if_clear) {
    return (uint8_t)(if_clear ^ ((if_set ^ if_clear) & mask));
}

static inline uint8_t lacks_bit(uint8_t bits, uint8_t bit) {
    return mask_if((uint8_t)(bits & (1U << bit)) == 0);
}

static inline uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

static inline uint8_t how_many(uint8_t kinds) {
    uint8_t twos = (uint8_t)(kinds - ((kinds >> 1) & 0x55));
    uint8_t fours = (uint8_t)((twos & 0x33) + ((twos >> 2) & 0x33));
    return (uint8_t)((fours & 0xF) + (fours >> 4));
}

/* The one with `rank` others below it. */
static inline uint8_t kind_of_rank(uint8_t kinds, uint8_t rank) {
    GRK_UNROLL for (int i = 0; i < GOITA_KINDS - 1; i++) {
        uint8_t drops_one = least(rank, 1);
        kinds &= (uint8_t)(kinds - drops_one);
        rank -= drops_one;
    }
    return kinds & (uint8_t)-kinds;
}

/* For a rule that asks only whether a piece is a king. */
static inline uint8_t king_or_pawn(uint8_t piece) {
    return piece == KING_BIT ? KING : PAWN;
}

/* Subtracts it from the digits, with borrowing. */
static inline void remove_piece(struct goita_lane_seat *seat, int lane, uint8_t piece) {
    GRK_UNROLL for (int digit = 0; digit < COUNT_DIGITS; digit++) {
        seat->digits[digit][lane] ^= piece;
        piece &= seat->digits[digit][lane];
    }
}

static GRK_ALWAYS_INLINE void count_lane_moves(uint8_t last_king_allowed, uint8_t own_bit,
                                               const struct goita_lanes *restrict lanes,
                                               const struct goita_lane_seat *restrict mover,
                                               struct choices *restrict choices) {
    const uint8_t received_by_kings = (uint8_t)kinds_as_byte(received_by_king());
    FOR_EACH_LANE {
        uint8_t several = mover->digits[1][lane] | mover->digits[2][lane];
        uint8_t held = mover->digits[0][lane] | several;
        uint8_t leads = mask_if(lanes->passes[lane] == 3);
        uint8_t faced = lanes->attack[lane];
        uint8_t receiving = faced | (KING_BIT & mask_if((uint8_t)(faced & received_by_kings) != 0));
        uint8_t firsts = held & (leads | receiving) & (uint8_t)-lanes->live[lane];
        uint8_t king_attacks = king_is_free(several >= KING_BIT ? 2 : 0,
                                            (uint8_t)(lanes->free_kings[lane] & own_bit) != 0,
                                            mover->held[lane], last_king_allowed);
        uint8_t attacks = held & (uint8_t)(-king_attacks | (KING_BIT - 1));
        uint8_t last_attacks = attacks & (uint8_t)~several;
        uint8_t other_attacks = how_many(attacks) - 1;
        uint8_t plays = 0;
        FOR_EACH_KIND {
            uint8_t after_it = (uint8_t)(other_attacks - lacks_bit(last_attacks, kind));
            plays += (uint8_t)(after_it & ~lacks_bit(firsts, kind));
            choices->ends[kind][lane] = plays;
        }
        choices->attacks[lane] = attacks;
        choices->last_attacks[lane] = last_attacks;
        choices->picks[lane] = (uint8_t)(plays + 1 + leads);
    }
}

/* Each lane has a quick generator of its own (Marsaglia's xorshift), good for a deal's picks. */
static GRK_ALWAYS_INLINE void pick_moves(uint32_t *restrict streams, uint8_t *restrict picks) {
    FOR_EACH_LANE {
        uint32_t bits = streams[lane];
        picks[lane] = (uint8_t)(((bits >> 6) * picks[lane]) >> 26);
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        streams[lane] = bits;
    }
}

/* Finds each pick's first piece, and leaves the pick as the rank of its attack. A pick beyond the
 * last play is a pass, whose first piece and attack are empty. */
static GRK_ALWAYS_INLINE void find_firsts(struct choices *restrict choices) {
    FOR_EACH_LANE {
        uint8_t pick = choices->picks[lane];
        uint8_t rank = pick;
        uint8_t beyond = 0; /* the kinds whose plays end after the pick */
        FOR_EACH_KIND {
            uint8_t end = choices->ends[kind][lane];
            rank = least(rank, (uint8_t)(pick - end));
            beyond |= (uint8_t)(mask_if((int8_t)end > (int8_t)pick) & (1U << kind));
        }
        choices->firsts[lane] = beyond & (uint8_t)-beyond;
        choices->picks[lane] = rank;
    }
}

static GRK_ALWAYS_INLINE void make_moves(uint8_t freed_by_burying,
                                         const struct choices *restrict choices,
                                         struct goita_lane_seat *restrict mover,
                                         struct goita_lanes *restrict lanes) {
    FOR_EACH_LANE {
        uint8_t first = choices->firsts[lane];
        uint8_t rank = choices->picks[lane];
        uint8_t plays = mask_if(first != 0);
        uint8_t attacks = choices->attacks[lane] ^ (first & choices->last_attacks[lane]);
        uint8_t attack = kind_of_rank(attacks & plays, rank);
        remove_piece(mover, lane, first);
        remove_piece(mover, lane, attack);

        uint8_t led = lanes->passes[lane] == 3;
        uint8_t shows_king = puts_king_face_up(led, king_or_pawn(first), king_or_pawn(attack));
        lanes->free_kings[lane] |=
            ((uint8_t)-shows_king & ALL_SEATS) | (mask_if(first == KING_BIT) & freed_by_burying);
        mover->held[lane] -= plays & 2;
        lanes->attack[lane] = either(plays, attack, lanes->attack[lane]);
        lanes->face_down[lane] = either(plays, first & (uint8_t)-led, lanes->face_down[lane]);
        lanes->passes[lane] = either(plays, 0, lanes->passes[lane] + 1);
        lanes->moves[lane] += lanes->live[lane];
        lanes->live[lane] &= mover->held[lane] != 0;
    }
}

static GRK_ALWAYS_INLINE void move_each_lane(const struct goita_rules *rules,
                                             struct goita_lanes *const *sets, int count, int turn) {
    struct choices choices[MAX_LANE_SETS];
    uint8_t own_bit = (uint8_t)(1U << turn);
    uint8_t last_king_allowed = rules->last_king_allowed;
    uint8_t freed_by_burying = rules->buried_king_counts ? own_bit : 0;
    FOR_EACH_SET {
        count_lane_moves(last_king_allowed, own_bit, sets[set], &sets[set]->seats[turn],
                         &choices[set]);
    }
    FOR_EACH_SET {
        pick_moves(sets[set]->streams, choices[set].picks);
    }
    FOR_EACH_SET {
        find_firsts(&choices[set]);
    }
    FOR_EACH_SET {
        make_moves(freed_by_burying, &choices[set], &sets[set]->seats[turn], sets[set]);
    }
}

/* ---- Dealing. Each piece takes one of the free places, and the pawns get those left over. ---- */

enum { PAIRS_TO_PLACE = (SET_SIZE - SET_PAWNS) / 2 };

/* The free places are numbered seat by seat. These are where the first three seats' end. */
struct free_places {
    uint8_t ends[GOITA_SEATS - 1][LANES];
};

/* Sixteen bits place two pieces: each takes the top of the bits times its number of ways. That is
 * fair once some bits are rejected, as for a single choice among all the ways. */
static GRK_ALWAYS_INLINE void place_pair(const uint16_t *restrict bits, uint16_t vacant,
                                         struct free_places *restrict places,
                                         uint8_t *restrict flags) {
    uint16_t then_vacant = vacant - 1;
    uint16_t ways = (uint16_t)(vacant * then_vacant);
    uint16_t rejected = (uint16_t)(0x10000U % ways);
    FOR_EACH_LANE {
        uint16_t rest = (uint16_t)((uint32_t)bits[lane] * vacant);
        int8_t first = (int8_t)(((uint32_t)bits[lane] * vacant) >> 16);
        int8_t second = (int8_t)(((uint32_t)rest * then_vacant) >> 16);
        flags[lane] |= (uint16_t)((uint32_t)bits[lane] * ways) < rejected ? LANE_IS_UNFAIR : 0;
        GRK_UNROLL for (int seat = 0; seat < GOITA_SEATS - 1; seat++) {
            uint8_t end = places->ends[seat][lane];
            end = (uint8_t)(end - (first < (int8_t)end));
            places->ends[seat][lane] = (uint8_t)(end - (second < (int8_t)end));
        }
    }
}

/* Gives each seat as many of this kind as it lost places between `before` and `after`. */
static GRK_ALWAYS_INLINE void hand_out(int kind, const struct free_places *restrict before,
                                       const struct free_places *restrict after,
                                       struct goita_lanes *restrict lanes,
                                       uint8_t *restrict flags) {
    uint8_t copies = (uint8_t)count_of(WHOLE_SET, kind);
    uint8_t piece = (uint8_t)(1U << kind);
    FOR_EACH_LANE {
        uint8_t given = 0;
        GRK_UNROLL for (int seat = 0; seat < GOITA_SEATS; seat++) {
            uint8_t so_far = seat < GOITA_SEATS - 1
                                 ? before->ends[seat][lane] - after->ends[seat][lane]
                                 : copies;
            uint8_t count = so_far - given;
            GRK_UNROLL for (uint8_t digit = 0; digit < (uint8_t)COUNT_DIGITS; digit++) {
                lanes->seats[seat].digits[digit][lane] |=
                    (uint8_t)(piece & ~lacks_bit(count, digit));
            }
            flags[lane] |= kind == PAWN ? mask_if(count >= DECLARED_PAWNS) & LANE_HAS_PAWN_HAND : 0;
            given = so_far;
        }
    }
}

static GRK_ALWAYS_INLINE void deal_each_lane(const uint16_t *restrict bits,
                                             struct goita_lanes *restrict lanes,
                                             uint8_t *restrict flags) {
    struct free_places places;
    for (int seat = 0; seat < GOITA_SEATS - 1; seat++) {
        memset(places.ends[seat], (seat + 1) * HAND_SIZE, LANES);
    }
    memset(flags, 0, LANES);
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        for (int digit = 0; digit < COUNT_DIGITS; digit++) {
            memset(lanes->seats[seat].digits[digit], 0, LANES);
        }
        memset(lanes->seats[seat].held, HAND_SIZE, LANES);
    }
    memset(lanes->free_kings, 0, LANES);
    memset(lanes->passes, 3, LANES);
    uint16_t vacant = SET_SIZE;
    for (int kind = KING; kind > PAWN; kind--) {
        struct free_places before = places;
        for (int left = count_of(WHOLE_SET, kind); left > 0;
             left -= 2, vacant -= 2, bits += LANES) {
            place_pair(bits, vacant, &places, flags);
        }
        hand_out(kind, &before, &places, lanes, flags);
    }
    hand_out(PAWN, &places, &(struct free_places){{{0}}}, lanes, flags);
}

/* ---- The two paths ---- */

#if GRK_HAS_AVX2_PATH
static GRK_AVX2 void move_with_avx2(const struct goita_rules *rules,
                                    struct goita_lanes *const *sets, int count, int turn) {
    move_each_lane(rules, sets, count, turn);
}

static GRK_AVX2 void deal_with_avx2(const uint16_t *bits, struct goita_lanes *lanes,
                                    uint8_t *flags) {
    deal_each_lane(bits, lanes, flags);
}
#endif

void grk_goita_move_lanes(const struct goita_rules *rules, struct goita_lanes *const *sets,
                          int count, int turn) {
#if GRK_HAS_AVX2_PATH
    if (rules->has_avx2) {
        move_with_avx2(rules, sets, count, turn);
        return;
    }
#endif
    move_each_lane(rules, sets, count, turn);
}

void grk_goita_deal_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random, uint8_t flags[LANES]) {
    uint16_t bits[PAIRS_TO_PLACE * LANES];
    for (int i = 0; i < PAIRS_TO_PLACE * LANES; i += 4) {
        uint64_t word = grk_random_word(random);
        for (int part = 0; part < 4; part++) {
            bits[i + part] = (uint16_t)(word >> (16 * part));
        }
    }
#if GRK_HAS_AVX2_PATH
    if (rules->has_avx2) {
        deal_with_avx2(bits, lanes, flags);
        return;
    }
#endif
    (void)rules;
    deal_each_lane(bits, lanes, flags);
}

static bool has_a_live_lane(const struct goita_lanes *lanes) {
    uint64_t words[LANES / 8];
    memcpy(words, lanes->live, sizeof words);
    uint64_t any = 0;
    GRK_UNROLL for (int i = 0; i < LANES / 8; i++) {
        any |= words[i];
    }
    return any != 0;
}

void grk_goita_play_lanes(const struct goita_rules *rules, struct goita_lanes *sets, int count,
                          struct grk_random *random) {
    struct goita_lanes *live[MAX_LANE_SETS];
    for (int set = 0; set < count; set++) {
        live[set] = &sets[set];
        for (int lane = 0; lane < LANES; lane += 2) {
            uint64_t word = grk_random_word(random);
            sets[set].streams[lane] = (uint32_t)word;
            sets[set].streams[lane + 1] = (uint32_t)(word >> 32);
        }
    }
    for (int turn = 0; count > 0; turn = next_seat(turn)) {
        grk_goita_move_lanes(rules, live, count, turn);
        int kept = 0;
        for (int set = 0; set < count; set++) {
            live[kept] = live[set];
            kept += has_a_live_lane(live[set]);
        }
        count = kept;
    }
}
