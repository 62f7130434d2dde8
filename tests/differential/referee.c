/* Our side of the comparison with goita-core. It answers each line of input with a line of JSON:
 *
 *     seed N     plays a match at random, and reports it
 *     HISTORY    reads one history string, and reports it, or the view that it is
 */
#include <goraku/goita.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char goita_core_options[] = "buried-king = ignored\nsix-shi-pair = double";
static char text[1 << 16];

static int32_t must(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "referee: %s\n", goraku_error_text(result, NULL));
        exit(1);
    }
    return result;
}

/* Prints the last line of `text`. Lines of play need no escaping. */
static void print_last_line(int32_t length) {
    text[length - 1] = '\0';
    const char *line_end = strrchr(text, '\n');
    printf("\"%s\"", line_end ? line_end + 1 : text);
}

static void print_legal_moves(const goraku_view *view) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = must(goraku_view_legal_moves(view, moves, GORAKU_MAX_MOVES));
    putchar('"');
    for (int32_t i = 0; i < count; i++) {
        must(goraku_move_write(goraku_view_rules(view), goraku_view_to_move(view), moves[i], text,
                               sizeof text));
        printf("%s%s", i ? " " : "", text);
    }
    putchar('"');
}

static void report_view(const goraku_view *view) {
    printf("{\"viewer\":%d,\"legal\":", goraku_view_viewer(view));
    print_legal_moves(view);
    printf(",\"view\":");
    print_last_line(must(goraku_view_write(view, text, sizeof text)));
    putchar('}');
}

/* The legal moves at each turn of play, which leaves out the five-pawn question. */
static void print_turns(goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    const char *comma = "";
    while (goraku_state_undo(state) == GORAKU_OK) {
    }
    do {
        int32_t phase = goraku_goita_phase(open);
        if (phase == GORAKU_GOITA_PHASE_LEAD || phase == GORAKU_GOITA_PHASE_ANSWER) {
            printf("%s", comma);
            print_legal_moves(open);
            comma = ",";
        }
    } while (goraku_state_redo(state) == GORAKU_OK);
}

static void report_state(goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    printf("{\"turns\":[");
    print_turns(state);
    printf("],\"scores\":[%d,%d],\"dealer\":%d,\"asks\":%d,\"winner\":%d,\"deals\":[",
           goraku_view_score(open, 1), goraku_view_score(open, 2), goraku_goita_dealer(open),
           goraku_goita_phase(open) == GORAKU_GOITA_PHASE_FIVE_PAWNS,
           goraku_view_status(open) == GORAKU_STATUS_OVER ? goraku_view_winner(open) : 0);
    must(goraku_goita_write_history(open, text, sizeof text));
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        printf("%s\"%s\"", line == text ? "" : ",", line);
    }
    printf("]}");
}

static void play_match(uint64_t seed) {
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    goraku_rng rng;
    must(goraku_rng_seed(&rng, seed));
    must(goraku_rules_new("goita", goita_core_options, NULL, &rules, NULL));
    must(goraku_state_new(rules, NULL, &state));
    while (goraku_state_status(state) != GORAKU_STATUS_OVER) {
        int32_t moves[GORAKU_MAX_MOVES];
        int32_t count = must(goraku_state_legal_moves(state, moves, GORAKU_MAX_MOVES));
        must(count ? goraku_state_apply(state, goraku_state_to_move(state),
                                        moves[goraku_rng_below(&rng, count)])
                   : goraku_state_roll(state, &rng));
    }
    report_state(state);
    goraku_state_free(state);
    goraku_rules_free(rules);
}

static void read_history(const char *line) {
    goraku_state *state = NULL;
    goraku_view *view = NULL;
    int32_t code = goraku_state_read(line, strlen(line), goita_core_options, NULL, &state, NULL);
    if (code == GORAKU_ERROR_IS_A_VIEW) {
        code = goraku_view_read(line, strlen(line), goita_core_options, NULL, &view, NULL);
    }
    if (state) {
        report_state(state);
    } else if (view) {
        report_view(view);
    } else {
        printf("{\"error\":\"%s\"}", goraku_error_name(code));
    }
    goraku_state_free(state);
    goraku_view_free(view);
}

int main(void) {
    static const char seed[] = "seed ";
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, seed, strlen(seed)) == 0) {
            play_match(strtoull(line + strlen(seed), NULL, 10));
        } else {
            read_history(line);
        }
        putchar('\n');
    }
    return 0;
}
