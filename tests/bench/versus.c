/* Plays Goita between bots of two builds of the shared library, such as this one and a release.
 * Each match is played twice with the sides swapped, and both builds follow every move. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is the standard's */

#include "intervals.h"

#include <dlfcn.h>
#include <goraku/search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char usage[] =
    "usage: versus LIBRARY BOT[:ITERATIONS] LIBRARY BOT[:ITERATIONS] PAIRS SEED [RECORDS]\n"
    "Matches are to 150. Their records are added to the file RECORDS.\n";

/* clang-format off */
#define CALLS(each)                                                                                \
    each(rules_new) each(rng_seed) each(state_new) each(state_restart) each(state_roll)            \
    each(state_status) each(state_to_move) each(state_legal_moves) each(state_apply)               \
    each(state_write) each(state_open_view) each(view_new) each(view_update) each(view_winner)     \
    each(bot_new) each(bot_choose) each(bot_free)
/* clang-format on */

struct player {
#define DECLARE(name) __typeof__(goraku_##name) *(name);
    CALLS(DECLARE)
    const char *name;
    int32_t iterations;
    goraku_state *state;
    goraku_view *views[4];
    goraku_rng rng;
    goraku_bot *bot;
    double seconds, choices; /* over the moves that were not forced */
};

static int32_t checked(int32_t code) {
    if (code < 0) {
        fprintf(stderr, "versus: a call failed with code %d\n", code);
        exit(1);
    }
    return code;
}

static void *found(void *loaded) {
    if (!loaded) {
        fprintf(stderr, "versus: %s\n", dlerror());
        exit(1);
    }
    return loaded;
}

static void load(struct player *player, const char *path, char *bot) {
    void *library = found(dlopen(path, RTLD_NOW | RTLD_LOCAL));
#define FIND(name) *(void **)&player->name = found(dlsym(library, "goraku_" #name));
    CALLS(FIND)
    char *colon = strchr(bot, ':');
    if (colon) {
        *colon = '\0';
        player->iterations = (int32_t)strtol(colon + 1, NULL, 10);
    }
    player->name = bot;
    goraku_rules *rules = NULL;
    checked(player->rules_new("goita", NULL, NULL, &rules, NULL));
    checked(player->state_new(rules, NULL, &player->state));
    for (int seat = 1; seat <= 4; seat++) {
        checked(player->view_new(rules, seat, NULL, &player->views[seat - 1]));
    }
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + ((double)now.tv_nsec / 1e9);
}

static int32_t choose(struct player *player, int32_t seat) {
    int32_t moves[GORAKU_MAX_MOVES];
    if (checked(player->state_legal_moves(player->state, moves, GORAKU_MAX_MOVES)) == 1) {
        return moves[0];
    }
    checked(player->view_update(player->views[seat - 1], player->state));
    double start = cpu_seconds();
    int32_t move = player->bot_choose(player->bot, player->views[seat - 1], player->iterations);
    player->seconds += cpu_seconds() - start;
    player->choices++;
    return checked(move);
}

/* Returns whether the first player, which has this side, won. */
static int play_match(struct player players[2], uint64_t seed, int32_t side) {
    for (struct player *player = players; player < players + 2; player++) {
        checked(player->state_restart(player->state));
        checked(player->rng_seed(&player->rng, seed));
        player->bot_free(player->bot);
        uint64_t bot_seed = (4 * seed) + (uint64_t)(2 * (player - players)) + (uint64_t)side;
        checked(player->bot_new(player->name, bot_seed, NULL, &player->bot));
    }
    while (players->state_status(players->state) != GORAKU_STATUS_OVER) {
        int32_t seat = players->state_to_move(players->state);
        int32_t move = seat > 0 ? choose(&players[seat % 2 != side % 2], seat) : 0;
        for (struct player *player = players; player < players + 2; player++) {
            checked(seat > 0 ? player->state_apply(player->state, seat, move)
                             : player->state_roll(player->state, &player->rng));
        }
    }
    return players->view_winner(players->state_open_view(players->state)) == side;
}

static void keep_record(const struct player *player, const char *path) {
    static char record[1 << 16];
    checked(player->state_write(player->state, record, sizeof record));
    FILE *file = fopen(path, "a");
    if (!file || fputs(record, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(1);
    }
}

static void report(const struct player players[2], const long pairs_by_wins[3]) {
    struct sample pairs = {0};
    for (int wins = 0; wins <= 2; wins++) {
        for (long i = 0; i < pairs_by_wins[wins]; i++) {
            sample_add(&pairs, wins);
        }
    }
    struct estimate share = sample_share(&pairs, 2);
    printf("%.0f pairs (%ld won, %ld split, %ld lost): %.1f%% (%.1f to %.1f); "
           "%.4f and %.4f ms a move\n",
           pairs.count, pairs_by_wins[2], pairs_by_wins[1], pairs_by_wins[0], 100 * share.value,
           100 * share.low, 100 * share.high, 1000 * players[0].seconds / players[0].choices,
           1000 * players[1].seconds / players[1].choices);
    fflush(stdout);
}

int main(int argc, char **argv) {
    long pairs = argc == 7 || argc == 8 ? strtol(argv[5], NULL, 10) : 0;
    if (pairs < 2) {
        fputs(usage, stderr);
        return 2;
    }
    static struct player players[2];
    load(&players[0], argv[1], argv[2]);
    load(&players[1], argv[3], argv[4]);
    uint64_t first_seed = strtoull(argv[6], NULL, 10) << 32;
    long pairs_by_wins[3] = {0};
    double reported = cpu_seconds();
    for (long pair = 1; pair <= pairs; pair++) {
        int wins = 0;
        for (int32_t side = 1; side <= 2; side++) {
            wins += play_match(players, first_seed + (uint64_t)pair, side);
            if (argc == 8) {
                keep_record(&players[0], argv[7]);
            }
        }
        pairs_by_wins[wins]++;
        if (pair == pairs || (pair > 1 && cpu_seconds() > reported + 60)) {
            report(players, pairs_by_wins);
            reported = cpu_seconds();
        }
    }
    return 0;
}
