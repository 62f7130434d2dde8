/* A game server's loop, with lines of text in place of a network: server [goita|yose]
 * Each line of input comes from a seat's connection, and each line of output goes to one.
 *     2 join 0         seat 2 connects, or returns having seen the first 0 steps
 *     2 move 5 231     seat 2 moves, having seen 5 steps
 */
#include <goraku/goraku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int32_t need(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "server: %s\n", goraku_error_text(result, "en"));
        exit(1);
    }
    return result;
}

/* Never deal from a seed here: players could work it out. */
static int32_t read_entropy(void *file, uint8_t *bytes, size_t count) {
    return file && fread(bytes, 1, count, file) == count ? 0 : -1;
}

/* All that leaves the server is made from the seat's own view. */
static void send_news(const goraku_state *state, int32_t seat, int32_t since) {
    static char text[1 << 16];
    goraku_view *view = NULL;
    need(goraku_view_new(goraku_view_rules(goraku_state_open_view(state)), seat, NULL, &view));
    need(goraku_view_update(view, state));

    size_t count = (size_t)need(goraku_view_events(view, since, NULL, 0));
    goraku_event *events = calloc(count + 1, sizeof *events);
    need(events ? 0 : GORAKU_ERROR_NO_MEMORY);
    events[0].size = sizeof *events;
    need(goraku_view_events(view, since, events, count));
    for (size_t i = 0; i < count; i++) {
        need(goraku_view_event_text(view, &events[i], "en", text, sizeof text));
        printf("%d event %s\n", (int)seat, text);
    }
    need(goraku_view_json(view, "en", text, sizeof text));
    printf("%d view %s\n", (int)seat, text);
    free(events);
    goraku_view_free(view);
}

/* Returns why the request is refused, or NULL. */
static const char *serve(goraku_state *state, goraku_rng *rng, char *line) {
    const goraku_view *open = goraku_state_open_view(state);
    const goraku_rules *rules = goraku_view_rules(open);
    int32_t steps = goraku_view_steps(open);
    int32_t seat = line[0] - '0';
    int joins = strncmp(line + 1, " join ", 6) == 0;
    if (goraku_rules_side(rules, seat) < 0 || (!joins && strncmp(line + 1, " move ", 6) != 0)) {
        return "expected SEAT join STEPS, or SEAT move STEPS MOVE";
    }
    char *rest = NULL;
    long seen = strtol(line + 7, &rest, 10);
    if (joins) {
        send_news(state, seat, seen >= 0 && seen <= steps ? (int32_t)seen : 0);
        return NULL;
    }
    if (seen != steps) {
        return "that move is for another position: it was sent twice, or late";
    }
    int32_t move = goraku_move_read(rules, rest, NULL, NULL);
    int32_t refusal = move < 0 ? move : goraku_state_apply(state, seat, move);
    if (refusal) {
        return goraku_error_text(refusal, "en");
    }
    while (goraku_state_status(state) == GORAKU_STATUS_CHANCE) {
        need(goraku_state_roll(state, rng));
    }
    for (int32_t each = 1; each <= goraku_rules_seats(rules); each++) {
        send_news(state, each, steps);
    }
    return NULL;
}

int main(int argc, char **argv) {
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_rng rng;
    FILE *entropy = fopen("/dev/urandom", "rb");
    need(goraku_rng_use_source(&rng, read_entropy, entropy));
    need(goraku_rules_new(argc > 1 ? argv[1] : "goita", NULL, NULL, &rules, NULL));
    need(goraku_state_new(rules, NULL, &state));
    goraku_rules_free(rules);
    while (goraku_state_status(state) == GORAKU_STATUS_CHANCE) {
        need(goraku_state_roll(state, &rng));
    }
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        const char *refusal = serve(state, &rng, line);
        if (refusal) {
            printf("%c refused %s\n", line[0], refusal);
        }
        fflush(stdout);
    }
    goraku_state_free(state);
    return entropy ? fclose(entropy) : 0;
}
