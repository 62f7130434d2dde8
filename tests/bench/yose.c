/* Yose's solver and strong bot, on a built-in deck or a deck file. Without a DECK it is edo-1.
 *
 *     yose solve COUNT BOT [DECK]
 *         the CPU time to solve positions at the start of round 2, each with a fresh solver, after
 *         BOT has played round 1 for both seats
 *     yose errors GAMES [DECK]
 *         how often strong, playing itself at its usual budget, gives away a won or drawn position
 *         in rounds 2 and 3
 *     yose budgets COUNT [DECK]
 *         the CPU time of the odds, and of 1,000 iterations of strong, in positions of random games
 *     yose play GAMES [DECK]
 *     yose nodes GAMES [DECK]
 *         random games, or 4,000 of the solver's nodes as each later round of them begins. These
 *         are for callgrind: collect in count_moves, or in goraku_solver_value
 *     yose records GAMES ITERATIONS DECK SEED
 *         prints the records of games of strong against itself, for `calibration`
 */
#include "intervals.h"

#include <goraku/search.h>
#include <goraku/yose.h>

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Enough for a sensible first round, at a small part of the cost. */
enum { OPENING_ITERATIONS = 100 };

struct table {
    goraku_state *state;
    const goraku_view *open;
    goraku_view *views[2];
    goraku_bot *bot;
};

static int32_t must(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "yose: %s\n", goraku_error_text(result, NULL));
        exit(1);
    }
    return result;
}

static int32_t choose(const struct table *table, int32_t iterations) {
    goraku_view *view = table->views[goraku_state_to_move(table->state) - 1];
    must(goraku_view_update(view, table->state));
    return must(goraku_bot_choose(table->bot, view, iterations));
}

static void apply(const struct table *table, int32_t move) {
    must(goraku_state_apply(table->state, goraku_state_to_move(table->state), move));
}

static int is_playing(const struct table *table) {
    return goraku_state_status(table->state) == GORAKU_STATUS_PLAYING;
}

static void begin_game(const struct table *table, goraku_rng *rng) {
    must(goraku_state_restart(table->state));
    must(goraku_state_roll(table->state, rng));
}

/* Plays first rounds until one leaves a game to go on with. */
static void reach_round_two(const struct table *table, goraku_rng *rng) {
    do {
        begin_game(table, rng);
        while (is_playing(table) && goraku_yose_round(table->open) == 1) {
            apply(table, choose(table, OPENING_ITERATIONS));
        }
    } while (!is_playing(table));
}

static double milliseconds_since(clock_t start) {
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_solver(const struct table *table, goraku_rng *rng, int count) {
    double *times = calloc((size_t)count, sizeof *times);
    uint64_t all_nodes = 0;
    int within_a_second = 0;
    must(times ? 0 : GORAKU_ERROR_NO_MEMORY);
    for (int i = 0; i < count; i++) {
        goraku_solver *solver = NULL;
        int32_t value = 0;
        uint64_t nodes = 0;
        reach_round_two(table, rng);
        clock_t start = clock();
        must(goraku_solver_new(0, NULL, &solver));
        must(goraku_solver_value(solver, table->state, &value));
        must(goraku_solver_nodes(solver, &nodes));
        goraku_solver_free(solver);
        times[i] = milliseconds_since(start);
        all_nodes += nodes;
        within_a_second += times[i] < 1000;
    }
    qsort(times, (size_t)count, sizeof *times, rising);
    printf("%d of %d positions in under a second; %" PRIu64 " nodes on average\n", within_a_second,
           count, all_nodes / (uint64_t)count);
    printf("median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", times[count / 2],
           times[count - 1 - (count / 100)], times[count - 1]);
    free(times);
}

static void print_share(const char *what, int part, int whole) {
    struct estimate share = trials_share(part, whole);
    printf("%d in %d %s: %.2f%% (%.2f to %.2f)\n", part, whole, what, 100 * share.value,
           100 * share.low, 100 * share.high);
}

static void count_errors(const struct table *table, goraku_rng *rng, int games) {
    goraku_solver *solver = NULL;
    int moves = 0;
    int chances = 0;
    int errors = 0;
    double thinking = 0;
    double longest = 0;
    must(goraku_solver_new(0, NULL, &solver));
    for (int game = 0; game < games; game++) {
        for (reach_round_two(table, rng); is_playing(table); moves++) {
            int32_t best = 0;
            int32_t kept = 0;
            clock_t start = clock();
            int32_t move = choose(table, 0);
            double time = milliseconds_since(start);
            thinking += time;
            longest = fmax(longest, time);
            must(goraku_solver_value(solver, table->state, &best));
            must(goraku_solver_move_value(solver, table->state, move, &kept));
            chances += best >= 0 && goraku_state_legal_moves(table->state, NULL, 0) > 1;
            errors += kept < best;
            apply(table, move);
        }
    }
    goraku_solver_free(solver);
    print_share("moves gave value away", errors, moves);
    print_share("of the moves with a choice and something to lose", errors, chances);
    printf("%.1f ms a move on average, %.1f ms at most\n", thinking / moves, longest);
}

static void print_records(const struct table *table, goraku_rng *rng, int games,
                          int32_t iterations) {
    static char record[1 << 16];
    for (int game = 0; game < games; game++) {
        begin_game(table, rng);
        while (is_playing(table)) {
            apply(table, choose(table, iterations));
        }
        must(goraku_state_write(table->state, record, sizeof record));
        fputs(record, stdout);
    }
}

static bool move_at_random(const struct table *table, goraku_rng *rng) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t seat = goraku_state_to_move(table->state);
    if (seat > 0) {
        int32_t count = goraku_state_legal_moves(table->state, moves, GORAKU_MAX_MOVES);
        must(goraku_state_apply(table->state, seat, moves[goraku_rng_below(rng, count)]));
    }
    return seat > 0;
}

static void count_moves(const struct table *table, goraku_rng *rng, int games) {
    long moves = 0;
    for (int game = 0; game < games; game++) {
        for (begin_game(table, rng); move_at_random(table, rng);) {
            moves++;
        }
    }
    printf("%ld moves\n", moves);
}

static void count_nodes(const struct table *table, goraku_rng *rng, int games) {
    goraku_solver *solver = NULL;
    uint64_t all_nodes = 0;
    must(goraku_solver_new(0, NULL, &solver));
    must(goraku_solver_set_node_limit(solver, 4000));
    for (int game = 0; game < games; game++) {
        begin_game(table, rng);
        for (int32_t round = 1; move_at_random(table, rng) && is_playing(table);
             round = goraku_yose_round(table->open)) {
            int32_t value = 0;
            uint64_t nodes = 0;
            if (goraku_yose_round(table->open) != round) {
                goraku_solver_value(solver, table->state, &value);
                must(goraku_solver_nodes(solver, &nodes));
            }
            all_nodes += nodes;
        }
    }
    goraku_solver_free(solver);
    printf("%" PRIu64 " nodes\n", all_nodes);
}

static void time_budgets(const struct table *table, goraku_rng *rng, int count) {
    enum { MOVES_APART = 7 };
    double sums[2] = {0};
    double worst[2] = {0};
    for (int i = 0; i < count; i++) {
        for (int moves = 0; moves < MOVES_APART || !is_playing(table); moves++) {
            if (!move_at_random(table, rng)) {
                begin_game(table, rng);
            }
        }
        must(goraku_view_update(table->views[0], table->state));
        for (int is_bot = 0; is_bot < 2; is_bot++) {
            clock_t start = clock();
            must(is_bot ? choose(table, 1000) : goraku_view_win_chance(table->views[0], 1, 0));
            double time = milliseconds_since(start);
            sums[is_bot] += time;
            worst[is_bot] = fmax(worst[is_bot], time);
        }
    }
    printf("the odds: %.1f ms on average, %.1f at most; strong: %.1f and %.1f\n", sums[0] / count,
           worst[0], sums[1] / count, worst[1]);
}

/* As a record brings it, so that a deck which new games refuse can be measured too. */
static goraku_state *game_with(const char *deck) {
    static char record[1 << 17];
    FILE *file = fopen(deck, "rb");
    size_t length = (size_t)snprintf(record, sizeof record, "goraku 1 yose\n%s%.64s\n",
                                     file ? "" : "deck = ", file ? "" : deck);
    if (file) {
        length += fread(record + length, 1, sizeof record - length, file);
        fclose(file);
    }
    goraku_state *state = NULL;
    must(goraku_state_read(record, length, NULL, NULL, &state, NULL));
    return state;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int deck_at;
        void (*run)(const struct table *table, goraku_rng *rng, int count);
    } modes[] = {{"solve", 4, time_solver},    {"errors", 3, count_errors},
                 {"budgets", 3, time_budgets}, {"play", 3, count_moves},
                 {"nodes", 3, count_nodes},    {"records", 4, NULL}};
    int mode = argc < 3 ? -1 : (int)(sizeof modes / sizeof *modes) - 1;
    while (mode >= 0 && strcmp(argv[1], modes[mode].name) != 0) {
        mode--;
    }
    long count = mode < 0 ? 0 : strtol(argv[2], NULL, 10);
    if (count < 1 || count > 1000000 || argc < (modes[mode].run ? modes[mode].deck_at : 6)) {
        fputs("usage: yose solve COUNT BOT [DECK]\n"
              "       yose errors|budgets|play|nodes COUNT [DECK]\n"
              "       yose records GAMES ITERATIONS DECK SEED\n",
              stderr);
        return 2;
    }
    bool solves = modes[mode].run == time_solver;
    bool prints_records = !modes[mode].run;
    const char *deck = argv[modes[mode].deck_at];
    struct table table = {.state = game_with(deck ? deck : "edo-1")};
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(table.state));
    goraku_rng rng;
    must(goraku_rng_seed(&rng, prints_records ? strtoull(argv[5], NULL, 10) : 2025));
    must(goraku_view_new(rules, 1, NULL, &table.views[0]));
    must(goraku_view_new(rules, 2, NULL, &table.views[1]));
    must(goraku_bot_new(solves ? argv[3] : "strong", 1, NULL, &table.bot));
    table.open = goraku_state_open_view(table.state);
    if (prints_records) {
        print_records(&table, &rng, (int)count, (int32_t)strtol(argv[3], NULL, 10));
    } else {
        modes[mode].run(&table, &rng, (int)count);
    }
    goraku_bot_free(table.bot);
    goraku_view_free(table.views[0]);
    goraku_view_free(table.views[1]);
    goraku_state_free(table.state);
    return 0;
}
