/* A game server's loop, with lines of text in place of a network: server [goita|yose]
 * Each line of input comes from a seat's connection, and each line of output goes to one.
 *     2 join 0         seat 2 connects, or returns having seen the first 0 steps
 *     2 move 5 231     seat 2 moves, having seen 5 steps
 */
#include <goraku/goraku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn static void fail(int32_t code) {
    fprintf(stderr, "server: %s\n", goraku_error_text(code, "en"));
    exit(1);
}

static int32_t need(int32_t result) {
    if (result < 0) {
        fail(result);
    }
    return result;
}

/* Never deal from a seed here: players could work it out. */
static int32_t read_entropy(void *file, uint8_t *bytes, size_t count) {
    return file && fread(bytes, 1, count, file) == count ? 0 : -1;
}

enum { MOST_SEATS = 4 };

struct table {
    goraku_state *state;
    goraku_rng rng;
    goraku_view *views[MOST_SEATS + 1]; /* by seat; kept, so that an update takes only new steps */
};

/* All that leaves the server is made from the seat's own view. */
static void send_news(const struct table *table, int32_t seat, int32_t since) {
    static char text[1 << 16];
    goraku_view *view = table->views[seat];
    need(goraku_view_update(view, table->state));

    size_t count = (size_t)need(goraku_view_events(view, since, NULL, 0));
    goraku_event *events = calloc(count + 1, sizeof *events);
    if (!events) {
        fail(GORAKU_ERROR_NO_MEMORY);
    }
    events[0].size = sizeof *events;
    need(goraku_view_events(view, since, events, count));
    for (size_t i = 0; i < count; i++) {
        need(goraku_view_event_text(view, &events[i], "en", text, sizeof text));
        printf("%d event %s\n", (int)seat, text);
    }
    need(goraku_view_json(view, "en", text, sizeof text));
    printf("%d view %s\n", (int)seat, text);
    free(events);
}

static void tell_every_seat(const struct table *table, int32_t since) {
    for (int32_t seat = 1; seat <= MOST_SEATS && table->views[seat]; seat++) {
        send_news(table, seat, since);
    }
}

/* A new deal clears the table, so first every seat sees how the last one ended. A deal can also end
 * as it is dealt, on pawns. Returns the steps that all have then been told of. */
static int32_t settle_chance(struct table *table, int32_t told) {
    const goraku_view *open = goraku_state_open_view(table->state);
    while (goraku_state_status(table->state) == GORAKU_STATUS_CHANCE) {
        if (goraku_view_steps(open) > told) {
            tell_every_seat(table, told);
            told = goraku_view_steps(open);
        }
        need(goraku_state_roll(table->state, &table->rng));
    }
    return told;
}

/* Returns why the request is refused, or NULL. */
static const char *serve(struct table *table, char *line) {
    const goraku_view *open = goraku_state_open_view(table->state);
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
        send_news(table, seat, seen >= 0 && seen <= steps ? (int32_t)seen : 0);
        return NULL;
    }
    if (seen != steps) {
        return "that move is for another position: it was sent twice, or late";
    }
    int32_t move = goraku_move_read(rules, rest, NULL, NULL);
    int32_t refusal = move < 0 ? move : goraku_state_apply(table->state, seat, move);
    if (refusal) {
        return goraku_error_text(refusal, "en");
    }
    tell_every_seat(table, settle_chance(table, steps));
    return NULL;
}

int main(int argc, char **argv) {
    goraku_rules *rules = NULL;
    struct table table = {0};
    FILE *entropy = fopen("/dev/urandom", "rb");
    need(goraku_rng_use_source(&table.rng, read_entropy, entropy));
    need(goraku_rules_new(argc > 1 ? argv[1] : "goita", NULL, NULL, &rules, NULL));
    need(goraku_state_new(rules, NULL, &table.state));
    for (int32_t seat = 1; seat <= goraku_rules_seats(rules) && seat <= MOST_SEATS; seat++) {
        need(goraku_view_new(rules, seat, NULL, &table.views[seat]));
    }
    goraku_rules_free(rules);
    settle_chance(&table, 0);
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        const char *refusal = serve(&table, line);
        if (refusal) {
            printf("%c refused %s\n", line[0], refusal);
        }
        fflush(stdout);
    }
    for (int32_t seat = 1; seat <= MOST_SEATS; seat++) {
        goraku_view_free(table.views[seat]);
    }
    goraku_state_free(table.state);
    return entropy ? fclose(entropy) : 0;
}
