#include "signature.h"

#include <goraku/goraku.h>
#include <goraku/search.h>
#include <stdlib.h>

enum {
    RANDOM_GAMES = 6,
    PLAYOUTS = 100,
    BOT_MOVES = 40,
    BOT_ITERATIONS = 24,
    SOLVED_STEPS = 10,
    SOLVER_BYTES = 1 << 16,
    TEXT_BYTES = 1 << 16
};

struct digest {
    uint64_t hash;
    int32_t error;
    goraku_rng rng;
    goraku_state *state;
    goraku_view *view;
    char text[TEXT_BYTES];
};

/* FNV-1a, a byte at a time from the low end, so that byte order plays no part. */
static void mix(struct digest *digest, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        digest->hash = (digest->hash ^ (value >> 8 * i & 0xFF)) * UINT64_C(0x100000001B3);
    }
}

/* Mixes in a call's result and passes it on. A failure is kept, and passed on as 0. */
static int32_t take(struct digest *digest, int32_t result) {
    if (result < 0 && !digest->error) {
        digest->error = result;
    }
    if (result < 0) {
        return 0;
    }
    mix(digest, (uint64_t)result, 4);
    return result;
}

static void take_text(struct digest *digest, int32_t result) {
    int32_t length = take(digest, result);
    for (int32_t i = 0; i < length; i++) {
        mix(digest, (unsigned char)digest->text[i], 1);
    }
}

static void take_hash(struct digest *digest, const goraku_view *view) {
    uint64_t hash = 0;
    take(digest, goraku_view_hash(view, &hash));
    mix(digest, hash, 8);
}

/* Rolls whatever chance is due. True if a seat is then to move. */
static int reach_a_move(struct digest *digest) {
    while (!digest->error && goraku_state_status(digest->state) == GORAKU_STATUS_CHANCE) {
        take(digest, goraku_state_roll(digest->state, &digest->rng));
    }
    return !digest->error && goraku_state_status(digest->state) == GORAKU_STATUS_PLAYING;
}

static void apply(struct digest *digest, int32_t move) {
    take(digest, goraku_state_apply(digest->state, goraku_state_to_move(digest->state), move));
    take_hash(digest, goraku_state_open_view(digest->state));
}

static void play_random_game(struct digest *digest) {
    take(digest, goraku_state_restart(digest->state));
    while (reach_a_move(digest)) {
        int32_t moves[GORAKU_MAX_MOVES] = {0};
        int32_t count =
            take(digest, goraku_state_legal_moves(digest->state, moves, GORAKU_MAX_MOVES));
        for (int32_t i = 0; i < count; i++) {
            take(digest, moves[i]);
        }
        apply(digest, moves[take(digest, goraku_rng_below(&digest->rng, count))]);
    }
}

static void take_records(struct digest *digest) {
    take_text(digest, goraku_state_write(digest->state, digest->text, TEXT_BYTES));
    take(digest, goraku_view_update(digest->view, digest->state));
    take_hash(digest, digest->view);
    take_text(digest, goraku_view_write(digest->view, digest->text, TEXT_BYTES));
}

static void take_playouts(struct digest *digest) {
    goraku_totals totals = {.size = sizeof totals};
    take(digest, goraku_state_restart(digest->state));
    take(digest,
         goraku_state_playouts(digest->state, GORAKU_SPAN_GAME, PLAYOUTS, &digest->rng, &totals));
    mix(digest, totals.moves, 8);
    for (int side = 0; side < 2; side++) {
        mix(digest, totals.wins[side], 8);
        mix(digest, totals.points[side], 8);
    }
}

/* Solves the finished game's last positions, from the end back. */
static void take_solutions(struct digest *digest) {
    goraku_solver *solver = NULL;
    take(digest, goraku_solver_new(SOLVER_BYTES, NULL, &solver));
    for (int i = 0; i < SOLVED_STEPS && !digest->error; i++) {
        int32_t value = 0;
        if (goraku_state_undo(digest->state) < 0) {
            break;
        }
        int32_t code = goraku_solver_value(solver, digest->state, &value);
        if (code != GORAKU_ERROR_CHANCE_DUE && code != GORAKU_ERROR_CHANCE_REMAINS) {
            take(digest, code);
        }
        mix(digest, (uint32_t)value, 4);
    }
    goraku_solver_free(solver);
}

static void take_bot_moves(struct digest *digest, const goraku_rules *rules, const char *name) {
    goraku_bot *bot = NULL;
    take(digest, goraku_bot_new(name, 1, NULL, &bot));
    take(digest, goraku_state_restart(digest->state));
    for (int i = 0; i < BOT_MOVES && reach_a_move(digest); i++) {
        goraku_view *view = NULL;
        take(digest, goraku_view_new(rules, goraku_state_to_move(digest->state), NULL, &view));
        take(digest, goraku_view_update(view, digest->state));
        int32_t move = take(digest, goraku_bot_choose(bot, view, BOT_ITERATIONS));
        take(digest, goraku_bot_move_value(bot, move));
        apply(digest, move);
        goraku_view_free(view);
    }
    goraku_bot_free(bot);
}

static void take_puzzle(struct digest *digest, const goraku_rules *rules) {
    goraku_view *puzzle = NULL;
    int32_t code = goraku_goita_puzzle(rules, 1, 1, NULL, &puzzle);
    if (code != GORAKU_ERROR_WRONG_GAME) {
        take(digest, code);
        take_text(digest, goraku_view_write(puzzle, digest->text, TEXT_BYTES));
    }
    goraku_view_free(puzzle);
}

static void take_game(struct digest *digest, const char *game) {
    goraku_rules *rules = NULL;
    digest->state = NULL;
    digest->view = NULL;
    take(digest, goraku_rules_new(game, NULL, NULL, &rules, NULL));
    take(digest, goraku_state_new(rules, NULL, &digest->state));
    take(digest, goraku_view_new(rules, 1, NULL, &digest->view));
    for (int i = 0; i < RANDOM_GAMES; i++) {
        play_random_game(digest);
        take_records(digest);
        take_solutions(digest);
    }
    take_playouts(digest);
    take_puzzle(digest, rules);
    for (int32_t i = 0; goraku_bot_name(i); i++) {
        take_bot_moves(digest, rules, goraku_bot_name(i));
    }
    goraku_view_free(digest->view);
    goraku_state_free(digest->state);
    goraku_rules_free(rules);
}

int32_t bench_signature(uint64_t *signature) {
    struct digest *digest = calloc(1, sizeof *digest);
    if (!digest) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    digest->hash = UINT64_C(0xCBF29CE484222325);
    take(digest, goraku_rng_seed(&digest->rng, 1));
    for (int32_t i = 0; goraku_game_name(i); i++) {
        take_game(digest, goraku_game_name(i));
    }
    *signature = digest->hash;
    int32_t error = digest->error;
    free(digest);
    return error;
}
