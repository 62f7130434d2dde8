#include "bots.h"
#include "commands/commands.h"
#include "input.h"
#include "report.h"

#include <stdlib.h>

static void make_move(goraku_state *state, int32_t move) {
    must(goraku_state_apply(state, goraku_state_to_move(state), move));
}

static void add_move(struct text *out, const goraku_state *state, int32_t move) {
    TEXT_ADD_CALL(out, goraku_move_write, goraku_view_rules(goraku_state_open_view(state)),
                  goraku_state_to_move(state), move);
}

static void add_best_line(struct text *out, goraku_solver *solver, goraku_state *state) {
    int32_t *line = NULL;
    int32_t length = GORAKU_ERROR_BUFFER_TOO_SMALL;
    /* Asking for the length first would mean searching twice. */
    for (size_t room = 256; length == GORAKU_ERROR_BUFFER_TOO_SMALL; room *= 4) {
        free(line);
        line = must_allocate(room, sizeof *line);
        length = goraku_solver_line(solver, state, line, room);
    }
    must(length);
    for (int32_t i = 0; i < length; i++) {
        text_add(out, " ");
        add_move(out, state, line[i]);
        make_move(state, line[i]);
    }
    for (int32_t i = 0; i < length; i++) {
        must(goraku_state_undo(state));
    }
    free(line);
}

static void solve(const struct arguments *arguments) {
    goraku_state *state = load_state(arguments, arguments->operands[0]);
    require_mover(goraku_state_open_view(state));
    goraku_solver *solver = NULL;
    must(goraku_solver_new(0, NULL, &solver));

    int32_t moves[GORAKU_MAX_MOVES];
    struct valued_move values[GORAKU_MAX_MOVES];
    int32_t count = must(goraku_state_legal_moves(state, moves, COUNT_OF(moves)));
    for (int32_t i = 0; i < count; i++) {
        values[i].move = moves[i];
        int32_t code = goraku_solver_move_value(solver, state, moves[i], &values[i].value);
        if (code == GORAKU_ERROR_CHANCE_REMAINS) {
            refuse("%s: solve needs the order of all the cards left, and no reshuffle to come",
                   goraku_error_text(code, NULL));
        }
        must(code);
    }
    sort_best_first(values, count);

    struct text out = {0};
    for (int32_t i = 0; i < count; i++) {
        add_move(&out, state, values[i].move);
        text_format(&out, " %d", values[i].value);
        make_move(state, values[i].move);
        if (goraku_state_status(state) == GORAKU_STATUS_PLAYING) {
            add_best_line(&out, solver, state);
        }
        must(goraku_state_undo(state));
        text_add(&out, "\n");
    }
    print_text(&out);
    goraku_solver_free(solver);
    goraku_state_free(state);
}

const struct command solve_command = {
    .name = "solve",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Find the exact value of each move, with nothing hidden",
    .details = "Prints a line for each legal move, the best first: the move, its value to the\n"
               "mover's side, and the best play that follows. In Goita the value is this deal's\n"
               "points, plus or minus, and a redeal is 0. In Yose it is 1, 0 or -1, and no\n"
               "shuffle may be left to chance.\n\n" RECORD_HELP,
    .flags = {{FLAG_SET, NULL}},
    .run = solve,
};
