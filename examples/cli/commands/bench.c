#include "arguments.h"
#include "games.h"
#include "report.h"
#include "signature.h"
#include "terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { GAMES_A_BATCH = 500, METHOD_END = 21 };
static const double SECONDS_A_MEASURE = 0.25;

/* Plays a batch of random games, of one deal each in Goita, and returns how many moves they had. */
typedef uint64_t batch_player(goraku_state *state, goraku_rng *rng, bool one_deal);

static uint64_t play_by_calls(goraku_state *state, goraku_rng *rng, bool one_deal) {
    uint64_t played = 0;
    for (int game = 0; game < GAMES_A_BATCH; game++) {
        must(goraku_state_restart(state));
        do {
            if (goraku_state_status(state) == GORAKU_STATUS_CHANCE) {
                must(goraku_state_roll(state, rng));
            }
            int32_t moves[GORAKU_MAX_MOVES];
            int32_t count = 0;
            while ((count = goraku_state_legal_moves(state, moves, COUNT_OF(moves))) > 0) {
                int32_t move = moves[goraku_rng_below(rng, count)];
                must(goraku_state_apply(state, goraku_state_to_move(state), move));
                played++;
            }
        } while (!one_deal && goraku_state_status(state) != GORAKU_STATUS_OVER);
    }
    return played;
}

static uint64_t play_in_bulk(goraku_state *state, goraku_rng *rng, bool one_deal) {
    goraku_totals totals = {.size = sizeof totals};
    must(goraku_state_restart(state));
    must(goraku_state_playouts(state, one_deal ? GORAKU_SPAN_DEAL : GORAKU_SPAN_GAME, GAMES_A_BATCH,
                               rng, &totals));
    return totals.moves;
}

static void measure(const char *game, const char *method, batch_player *play_batch) {
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_rng rng;
    must(goraku_rules_new(game, NULL, NULL, &rules, NULL));
    must(goraku_state_new(rules, NULL, &state));
    must(goraku_rng_seed(&rng, 1));

    bool one_deal = traits_of(rules)->has_deals;
    double games = 0;
    double moves = 0;
    double seconds = 0;
    for (clock_t start = clock(); seconds < SECONDS_A_MEASURE;) {
        moves += (double)play_batch(state, &rng, one_deal);
        games += (double)GAMES_A_BATCH;
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    struct text out = {0};
    text_format(&out, "%-6s %s", game, method);
    pad_to(&out, METHOD_END);
    text_format(&out, WORDS(" %10.0f %s/s %11.0f moves/s\n", " %10.0f %s/秒 %11.0f 手/秒\n"),
                games / seconds, WORDS(one_deal ? "deals" : "games", "局"), moves / seconds);
    print_text(&out);
    fflush(stdout);
    goraku_state_free(state);
    goraku_rules_free(rules);
}

static void bench(const struct arguments *arguments) {
    uint64_t signature = 0;
    must(bench_signature(&signature));
    for (int32_t i = 0; !arguments->flags[FLAG_SIGNATURE] && goraku_game_name(i); i++) {
        measure(goraku_game_name(i), WORDS("public calls", "一手ずつ"), play_by_calls);
        measure(goraku_game_name(i), WORDS("bulk playouts", "一括"), play_in_bulk);
    }
    printf("signature %016" PRIx64 "\n", signature);
}

const struct command bench_command = {
    .name = "bench",
    .operands = "",
    .summary = {"Measure the library's speed, and print its signature",
                "ライブラリの速さを測り、照合値を表示します"},
    .details = {"Plays random moves on one core, dealing included: through the public calls\n"
                "(list, pick, apply), and through the bulk playout call. Rates are per second\n"
                "of processor time. The signature sums up seeded games, bots and solvers, and is\n"
                "the same on every platform within a version.\n",
                "一つのコアで、配牌も含めてランダムな手を打ちます。一手ずつ呼び出す方法と、\n"
                "一括で打つ方法のそれぞれについて、CPU 時間1秒あたりの数を表示します。\n"
                "照合値は、種を決めた対局、ボット、ソルバーの結果をまとめた値で、\n"
                "同じバージョンならどの環境でも同じになります。\n"},
    .flags = {FLAG_SIGNATURE, FLAG_LANG},
    .run = bench,
};
