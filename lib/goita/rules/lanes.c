/* Plain loops over the lanes, which compilers turn into vector code. They are compiled a second
 * time for AVX2, from the same lines, so both paths give the same results. */
#include "goita/rules/lanes.h"

#include "core/processor.h"

/* A loop over lanes becomes vector code only if it stays whole, and the loops within it do not. */
#if defined(__clang__)
#define UNROLLED _Pragma("unroll")
#define KEPT_WHOLE _Pragma("nounroll")
#elif defined(__GNUC__)
#define UNROLLED _Pragma("GCC unroll 8")
#define KEPT_WHOLE _Pragma("GCC unroll 1")
#else
#define UNROLLED
#define KEPT_WHOLE
#endif
#define FOR_EACH_KIND UNROLLED for (uint8_t kind = 0; kind < (uint8_t)GOITA_KINDS; kind++)
#define FOR_EACH_LANE KEPT_WHOLE for (int lane = 0; lane < LANES; lane++)

/* What the mover has to choose from. */
struct choices {
    uint8_t king_attacks[LANES];
    uint8_t plays[GOITA_KINDS][LANES]; /* how many start with each kind */
    uint8_t picks[LANES];              /* how many moves there are, and then which was picked */
};

/* Truth as a byte of 1 or 0, to count and choose with. */
static inline uint8_t at_most(uint8_t a, uint8_t b) {
    return a <= b;
}

static inline uint8_t equal(uint8_t a, uint8_t b) {
    return a == b;
}

static inline uint8_t either(uint8_t condition, uint8_t if_set, uint8_t if_clear) {
    return (uint8_t)(if_clear ^ ((if_set ^ if_clear) & -condition));
}

static inline uint8_t is_attack(uint8_t kind, uint8_t count, uint8_t king_attacks) {
    return (count != 0) & (kind == KING ? king_attacks : 1);
}

static GRK_ALWAYS_INLINE void count_lane_moves(uint8_t last_king_allowed,
                                               const struct goita_lanes *restrict lanes,
                                               const struct goita_lane_seat *restrict mover,
                                               struct choices *restrict choices) {
    FOR_EACH_LANE {
        uint8_t leads = lanes->passes[lane] == 3;
        uint8_t king_attacks = king_is_free(mover->counts[KING][lane], mover->free_king[lane],
                                            mover->held[lane], last_king_allowed);
        uint8_t attacks = 0;
        FOR_EACH_KIND {
            attacks += is_attack(kind, mover->counts[kind][lane], king_attacks);
        }
        uint8_t moves = leads ^ 1;
        FOR_EACH_KIND {
            uint8_t count = mover->counts[kind][lane];
            uint8_t is_first = (count != 0) & (leads | receives(kind, lanes->attack[lane]));
            uint8_t uses_up_an_attack = is_attack(kind, count == 1, king_attacks);
            uint8_t plays =
                either(is_first & lanes->live[lane], (uint8_t)(attacks - uses_up_an_attack), 0);
            choices->plays[kind][lane] = plays;
            moves += plays;
        }
        choices->king_attacks[lane] = king_attacks;
        choices->picks[lane] = moves;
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

/* A pick beyond the last play is a pass. Sets `shows_king` where a king is now face up. */
static GRK_ALWAYS_INLINE void make_moves(uint8_t buried_king_counts,
                                         const struct choices *restrict choices,
                                         struct goita_lane_seat *restrict mover,
                                         struct goita_lanes *restrict lanes,
                                         uint8_t *restrict shows_king) {
    FOR_EACH_LANE {
        uint8_t pick = choices->picks[lane];
        uint8_t rank = pick;
        uint8_t first = 0;
        uint8_t below = 0;
        FOR_EACH_KIND {
            below += choices->plays[kind][lane];
            first += at_most(below, pick);
            rank = either(at_most(below, pick), (uint8_t)(pick - below), rank);
        }
        uint8_t plays = first < GOITA_KINDS;
        uint8_t attack = 0;
        below = 0;
        FOR_EACH_KIND {
            mover->counts[kind][lane] -= equal(first, kind);
            below += is_attack(kind, mover->counts[kind][lane], choices->king_attacks[lane]);
            attack += at_most(below, rank);
        }
        attack = either(plays, attack, GOITA_KINDS);
        FOR_EACH_KIND {
            mover->counts[kind][lane] -= equal(attack, kind);
        }
        uint8_t led = lanes->passes[lane] == 3;
        shows_king[lane] = puts_king_face_up(led, first, attack);
        mover->free_king[lane] |= (first == KING) & buried_king_counts;
        mover->held[lane] -= (uint8_t)(plays + plays);
        lanes->first[lane] = either(plays, first, lanes->first[lane]);
        lanes->attack[lane] = either(plays, attack, lanes->attack[lane]);
        lanes->led[lane] = either(plays, led, lanes->led[lane]);
        lanes->passes[lane] = either(plays, 0, lanes->passes[lane] + 1);
        lanes->moves[lane] += lanes->live[lane];
        lanes->live[lane] &= mover->held[lane] != 0;
    }
}

static GRK_ALWAYS_INLINE bool move_each_lane(const struct goita_rules *rules,
                                             struct goita_lanes *lanes, int turn) {
    struct choices choices;
    uint8_t shows_king[LANES];
    struct goita_lane_seat *mover = &lanes->seats[turn];
    count_lane_moves(rules->last_king_allowed, lanes, mover, &choices);
    pick_moves(lanes->streams, choices.picks);
    make_moves(rules->buried_king_counts, &choices, mover, lanes, shows_king);
    uint8_t any_live = 0;
    FOR_EACH_LANE {
        UNROLLED for (int seat = 0; seat < GOITA_SEATS; seat++) {
            lanes->seats[seat].free_king[lane] |= shows_king[lane];
        }
        any_live |= lanes->live[lane];
    }
    return any_live;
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
    uint16_t rejected = (uint16_t)(0x10000U % (uint32_t)(vacant * then_vacant));
    FOR_EACH_LANE {
        uint16_t rest = (uint16_t)((uint32_t)bits[lane] * vacant);
        uint8_t first = (uint8_t)(((uint32_t)bits[lane] * vacant) >> 16);
        uint8_t second = (uint8_t)(((uint32_t)rest * then_vacant) >> 16);
        flags[lane] |= (uint16_t)((uint32_t)rest * then_vacant) < rejected ? LANE_IS_UNFAIR : 0;
        UNROLLED for (int seat = 0; seat < GOITA_SEATS - 1; seat++) {
            uint8_t end = places->ends[seat][lane];
            end = (uint8_t)(end - (first < end));
            places->ends[seat][lane] = (uint8_t)(end - (second < end));
        }
    }
}

/* Gives each seat as many of this kind as it lost places between `before` and `after`. */
static GRK_ALWAYS_INLINE void hand_out(int kind, const struct free_places *restrict before,
                                       const struct free_places *restrict after,
                                       struct goita_lanes *restrict lanes) {
    uint8_t copies = (uint8_t)count_of(WHOLE_SET, kind);
    FOR_EACH_LANE {
        uint8_t given = 0;
        UNROLLED for (int seat = 0; seat < GOITA_SEATS - 1; seat++) {
            uint8_t so_far = before->ends[seat][lane] - after->ends[seat][lane];
            lanes->seats[seat].counts[kind][lane] = so_far - given;
            given = so_far;
        }
        lanes->seats[GOITA_SEATS - 1].counts[kind][lane] = copies - given;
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
    uint16_t vacant = SET_SIZE;
    for (int kind = KING; kind > PAWN; kind--) {
        struct free_places before = places;
        for (int left = count_of(WHOLE_SET, kind); left > 0;
             left -= 2, vacant -= 2, bits += LANES) {
            place_pair(bits, vacant, &places, flags);
        }
        hand_out(kind, &before, &places, lanes);
    }
    hand_out(PAWN, &places, &(struct free_places){{{0}}}, lanes);
    FOR_EACH_LANE {
        UNROLLED for (int seat = 0; seat < GOITA_SEATS; seat++) {
            lanes->seats[seat].held[lane] = HAND_SIZE;
            lanes->seats[seat].free_king[lane] = 0;
            flags[lane] |=
                at_most(DECLARED_PAWNS, lanes->seats[seat].counts[PAWN][lane]) * LANE_HAS_PAWN_HAND;
        }
        lanes->passes[lane] = 3;
    }
}

/* ---- The two paths ---- */

#if GRK_HAS_AVX2_PATH
static GRK_AVX2 bool move_with_avx2(const struct goita_rules *rules, struct goita_lanes *lanes,
                                    int turn) {
    return move_each_lane(rules, lanes, turn);
}

static GRK_AVX2 void deal_with_avx2(const uint16_t *bits, struct goita_lanes *lanes,
                                    uint8_t *flags) {
    deal_each_lane(bits, lanes, flags);
}
#endif

bool grk_goita_move_lanes(const struct goita_rules *rules, struct goita_lanes *lanes, int turn) {
#if GRK_HAS_AVX2_PATH
    if (rules->has_avx2) {
        return move_with_avx2(rules, lanes, turn);
    }
#endif
    return move_each_lane(rules, lanes, turn);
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

void grk_goita_play_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random) {
    for (int lane = 0; lane < LANES; lane += 2) {
        uint64_t word = grk_random_word(random);
        lanes->streams[lane] = (uint32_t)word;
        lanes->streams[lane + 1] = (uint32_t)(word >> 32);
    }
    int turn = 0;
    while (grk_goita_move_lanes(rules, lanes, turn)) {
        turn = next_seat(turn);
    }
}
