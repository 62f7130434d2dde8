/* Random play of many deals side by side. One deal at a time defeats branch prediction; here every
 * lane takes the same steps, on bytes, and compilers turn the loop over lanes into vector code. */
#ifndef GRK_GOITA_RULES_WAVE_H
#define GRK_GOITA_RULES_WAVE_H

#include "core/random.h"
#include "goita/rules/play.h"

enum { LANES = 16 };

/* Seats count from each lane's first mover, so that the same one is to move in all of them. Zeroed,
 * every lane is idle. */
struct goita_wave {
    goita_hand hands[GOITA_SEATS][LANES];
    uint8_t held[GOITA_SEATS][LANES];
    uint8_t free_king[GOITA_SEATS][LANES];
    uint8_t live[LANES];
    uint8_t passes[LANES]; /* since the last play */
    uint8_t moves[LANES];
    /* The last play. */
    uint8_t first[LANES], attack[LANES], led[LANES];
};

static inline void wave_load(struct goita_wave *wave, int lane, const struct goita_table *table) {
    for (int turn = 0; turn < GOITA_SEATS; turn++) {
        int seat = (table->turn + turn) % GOITA_SEATS;
        wave->hands[turn][lane] = table->hands[seat];
        wave->held[turn][lane] = table->held[seat];
        wave->free_king[turn][lane] = (table->free_kings >> seat) & 1;
    }
    wave->live[lane] = 1;
    wave->passes[lane] = (table->turn - table->attacker - 1) & 3;
    wave->attack[lane] = table->attack;
}

/* Plays uniformly random moves until a seat has gone out in every lane. */
void grk_goita_play_wave(const struct goita_rules *rules, struct goita_wave *wave,
                         struct grk_random *random);

/* The seat that went out, in a lane that was loaded with this table. */
static inline int wave_winner(const struct goita_wave *wave, int lane,
                              const struct goita_table *table) {
    return (table->turn + wave->moves[lane] - 1) % GOITA_SEATS;
}

#endif
