/* The cost of a position's value alone, each with a fresh solver of the default size.
 *
 *     solve < FILE        one Goita history string a line
 *     solve SEED COUNT    opening deals, the first that the seed deals with a lead due
 */
#include <goraku/goita.h>
#include <goraku/search.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct costs {
    uint64_t positions, nodes, most_nodes;
    clock_t time, most_time;
};

static void must(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "solve: %s\n", goraku_error_text(result, NULL));
        exit(1);
    }
}

static void measure(const goraku_state *state, struct costs *costs) {
    goraku_solver *solver = NULL;
    int32_t value = 0;
    uint64_t nodes = 0;
    clock_t start = clock();
    must(goraku_solver_new(0, NULL, &solver));
    must(goraku_solver_value(solver, state, &value));
    must(goraku_solver_nodes(solver, &nodes));
    goraku_solver_free(solver);
    clock_t time = clock() - start;
    costs->positions++;
    costs->nodes += nodes;
    costs->time += time;
    costs->most_nodes = nodes > costs->most_nodes ? nodes : costs->most_nodes;
    costs->most_time = time > costs->most_time ? time : costs->most_time;
}

static void measure_input(struct costs *costs) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        goraku_state *state = NULL;
        must(goraku_state_read(line, strlen(line), NULL, NULL, &state, NULL));
        measure(state, costs);
        goraku_state_free(state);
    }
}

static void measure_deals(uint64_t seed, uint64_t count, struct costs *costs) {
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_rng rng;
    must(goraku_rng_seed(&rng, seed));
    must(goraku_rules_new("goita", NULL, NULL, &rules, NULL));
    must(goraku_state_new(rules, NULL, &state));
    while (costs->positions < count) {
        must(goraku_state_restart(state));
        must(goraku_state_roll(state, &rng));
        if (goraku_goita_phase(goraku_state_open_view(state)) == GORAKU_GOITA_PHASE_LEAD) {
            measure(state, costs);
        }
    }
    goraku_state_free(state);
    goraku_rules_free(rules);
}

static double milliseconds(clock_t time) {
    return 1000.0 * (double)time / CLOCKS_PER_SEC;
}

int main(int argc, char **argv) {
    struct costs costs = {0};
    if (argc == 1) {
        measure_input(&costs);
    } else if (argc == 3) {
        measure_deals(strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10), &costs);
    }
    if (costs.positions == 0) {
        fprintf(stderr, "usage: solve < FILE, or solve SEED COUNT\n");
        return 2;
    }
    printf("%" PRIu64 " positions\n", costs.positions);
    printf("mean   %9" PRIu64 " nodes %8.2f ms\n", costs.nodes / costs.positions,
           milliseconds(costs.time) / (double)costs.positions);
    printf("worst  %9" PRIu64 " nodes %8.2f ms\n", costs.most_nodes, milliseconds(costs.most_time));
    return 0;
}
