#include "goita/rules/lanes.h"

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

/* The mover's pieces, and what it has to choose from. */
struct turn {
    uint8_t counts[GOITA_KINDS][LANES];
    uint8_t held[LANES], free_king[LANES];
};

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

static void count_lane_moves(uint8_t last_king_allowed, const struct goita_lanes *restrict lanes,
                             const struct turn *restrict turn, struct choices *restrict choices) {
    FOR_EACH_LANE {
        uint8_t leads = lanes->passes[lane] == 3;
        uint8_t king_attacks = king_is_free(turn->counts[KING][lane], turn->free_king[lane],
                                            turn->held[lane], last_king_allowed);
        uint8_t attacks = 0;
        FOR_EACH_KIND {
            attacks += is_attack(kind, turn->counts[kind][lane], king_attacks);
        }
        uint8_t moves = leads ^ 1;
        FOR_EACH_KIND {
            uint8_t count = turn->counts[kind][lane];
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
static void pick_moves(uint32_t *restrict streams, uint8_t *restrict picks) {
    FOR_EACH_LANE {
        uint32_t bits = streams[lane];
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        streams[lane] = bits;
        picks[lane] = (uint8_t)(((bits >> 6) * picks[lane]) >> 26);
    }
}

/* A pick beyond the last play is a pass. Sets `shows_king` where a king is now face up. */
static void make_moves(uint8_t buried_king_counts, const struct choices *restrict choices,
                       struct turn *restrict turn, struct goita_lanes *restrict lanes,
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
            turn->counts[kind][lane] -= equal(first, kind);
            below += is_attack(kind, turn->counts[kind][lane], choices->king_attacks[lane]);
            attack += at_most(below, rank);
        }
        attack = either(plays, attack, GOITA_KINDS);
        FOR_EACH_KIND {
            turn->counts[kind][lane] -= equal(attack, kind);
        }
        uint8_t led = lanes->passes[lane] == 3;
        shows_king[lane] = puts_king_face_up(led, first, attack);
        turn->free_king[lane] |= (first == KING) & buried_king_counts;
        turn->held[lane] -= (uint8_t)(plays + plays);
        lanes->first[lane] = either(plays, first, lanes->first[lane]);
        lanes->attack[lane] = either(plays, attack, lanes->attack[lane]);
        lanes->led[lane] = either(plays, led, lanes->led[lane]);
        lanes->passes[lane] = either(plays, 0, lanes->passes[lane] + 1);
        lanes->moves[lane] += lanes->live[lane];
        lanes->live[lane] &= turn->held[lane] != 0;
    }
}

static bool is_any_live(const struct goita_lanes *lanes) {
    uint8_t any = 0;
    FOR_EACH_LANE {
        any |= lanes->live[lane];
    }
    return any;
}

void grk_goita_play_lanes(const struct goita_rules *rules, struct goita_lanes *lanes,
                          struct grk_random *random) {
    uint32_t streams[LANES];
    for (int lane = 0; lane < LANES; lane += 2) {
        uint64_t word = grk_random_word(random);
        streams[lane] = (uint32_t)word;
        streams[lane + 1] = (uint32_t)(word >> 32);
    }
    struct turn turns[GOITA_SEATS];
    for (int seat = 0; seat < GOITA_SEATS; seat++) {
        FOR_EACH_LANE {
            FOR_EACH_KIND {
                turns[seat].counts[kind][lane] = (uint8_t)count_of(lanes->hands[seat][lane], kind);
            }
            turns[seat].held[lane] = lanes->held[seat][lane];
            turns[seat].free_king[lane] = lanes->free_king[seat][lane];
        }
    }
    for (int seat = 0; is_any_live(lanes); seat = next_seat(seat)) {
        struct choices choices;
        uint8_t shows_king[LANES];
        count_lane_moves(rules->last_king_allowed, lanes, &turns[seat], &choices);
        pick_moves(streams, choices.picks);
        make_moves(rules->buried_king_counts, &choices, &turns[seat], lanes, shows_king);
        for (int each = 0; each < GOITA_SEATS; each++) {
            FOR_EACH_LANE {
                turns[each].free_king[lane] |= shows_king[lane];
            }
        }
    }
}
