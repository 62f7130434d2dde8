/* A whole game between random players: game [goita|yose] */
#include <goraku/goraku.h>
#include <stdio.h>

int main(int argc, char **argv) {
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_rng rng;
    if (goraku_rules_new(argc > 1 ? argv[1] : "goita", NULL, NULL, &rules, NULL) ||
        goraku_state_new(rules, NULL, &state) || goraku_rng_seed(&rng, 2026)) {
        fputs("usage: game [goita|yose]\n", stderr);
        return 2;
    }
    int32_t failed = 0;
    while (!failed && goraku_state_status(state) != GORAKU_STATUS_OVER) {
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t count = goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES);
        int32_t seat = goraku_state_to_move(state);
        failed = seat ? goraku_state_apply(state, seat, moves[goraku_rng_below(&rng, count)])
                      : goraku_state_roll(state, &rng); /* a deal or a shuffle is due */
    }
    char text[4096];
    failed = failed ? failed : goraku_view_text(goraku_state_open_view(state), "en", text, 4096);
    fputs(failed < 0 ? goraku_error_text(failed, "en") : text, stdout);
    goraku_state_free(state);
    goraku_rules_free(rules);
    return failed < 0;
}
