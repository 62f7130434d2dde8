/* Times one Goita deal in which `strong` plays every seat: strong SEED
 * Prints one line of JSON, for wasm.mjs to compare. */
#include <goraku/search.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int32_t must(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "strong: %s\n", goraku_error_text(result, NULL));
        exit(1);
    }
    return result;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: strong SEED\n", stderr);
        return 2;
    }
    uint64_t seed = strtoull(argv[1], NULL, 10);
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_bot *bot = NULL;
    goraku_rng rng;
    must(goraku_rng_seed(&rng, seed));
    must(goraku_rules_new("goita", NULL, NULL, &rules, NULL));
    must(goraku_state_new(rules, NULL, &state));
    must(goraku_bot_new("strong", seed, NULL, &bot));
    must(goraku_state_roll(state, &rng));

    clock_t start = clock();
    printf("{\"moves\": [");
    for (int32_t seat = 0, made = 0; (seat = goraku_state_to_move(state)) > 0; made++) {
        goraku_view *view = NULL;
        must(goraku_view_new(rules, seat, NULL, &view));
        must(goraku_view_update(view, state));
        int32_t move = must(goraku_bot_choose(bot, view, 0));
        must(goraku_state_apply(state, seat, move));
        goraku_view_free(view);
        printf("%s%d", made > 0 ? ", " : "", (int)move);
    }
    printf("], \"milliseconds\": %.3f}\n", 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    goraku_bot_free(bot);
    goraku_state_free(state);
    goraku_rules_free(rules);
    return 0;
}
