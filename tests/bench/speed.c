/* Random play through the shared library: speed goita|goita-bulk|yose SECONDS
 * Prints one line of JSON. A redealt deal costs its time, and is not counted as played. */
#include <goraku/goraku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BATCH = 2000 };

struct tally {
    uint64_t played, moves;
};

static void need(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "speed: %s\n", goraku_error_text(result, NULL));
        exit(1);
    }
}

/* List, pick and apply until nobody is to move. */
static void play_while_playing(goraku_state *state, goraku_rng *rng, struct tally *tally) {
    int32_t moves[GORAKU_MAX_MOVES];
    for (int32_t seat = 0; (seat = goraku_state_to_move(state)) > 0; tally->moves++) {
        int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
        need(goraku_state_apply(state, seat, moves[goraku_rng_below(rng, count)]));
    }
}

static void play_goita(goraku_state *state, goraku_rng *rng, struct tally *tally) {
    const goraku_view *view = goraku_state_open_view(state);
    for (int i = 0; i < BATCH; i++) {
        need(goraku_state_restart(state));
        need(goraku_state_roll(state, rng));
        play_while_playing(state, rng, tally);
        tally->played += goraku_view_score(view, 1) + goraku_view_score(view, 2) > 0;
    }
}

static void play_goita_in_bulk(goraku_state *state, goraku_rng *rng, struct tally *tally) {
    goraku_totals totals = {.size = sizeof totals};
    need(goraku_state_playouts(state, GORAKU_SPAN_DEAL, BATCH, rng, &totals));
    tally->played += totals.wins[0] + totals.wins[1];
    tally->moves += totals.moves;
}

static void play_yose(goraku_state *state, goraku_rng *rng, struct tally *tally) {
    for (int i = 0; i < BATCH; i++, tally->played++) {
        need(goraku_state_restart(state));
        while (goraku_state_status(state) == GORAKU_STATUS_CHANCE) {
            need(goraku_state_roll(state, rng));
            play_while_playing(state, rng, tally);
        }
    }
}

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + ((double)time.tv_nsec * 1e-9);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: speed goita|goita-bulk|yose SECONDS\n", stderr);
        return 2;
    }
    int in_bulk = strcmp(argv[1], "goita-bulk") == 0;
    int is_yose = strcmp(argv[1], "yose") == 0;
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_rng rng;
    need(goraku_rules_new(in_bulk ? "goita" : argv[1], NULL, NULL, &rules, NULL));
    need(goraku_state_new(rules, NULL, &state));
    need(goraku_rng_seed(&rng, 1));

    struct tally tally = {0};
    double start = now();
    double seconds = 0;
    do {
        (is_yose ? play_yose : in_bulk ? play_goita_in_bulk : play_goita)(state, &rng, &tally);
        seconds = now() - start;
    } while (seconds < strtod(argv[2], NULL));
    printf("{\"deals_per_second\": %.0f, \"moves_per_second\": %.0f}\n",
           (double)tally.played / seconds, (double)tally.moves / seconds);
    goraku_state_free(state);
    goraku_rules_free(rules);
    return 0;
}
