#include "advice.h"
#include "arguments.h"
#include "bots.h"
#include "games.h"
#include "input.h"
#include "json.h"
#include "report.h"
#include "terminal.h"

#include <stdlib.h>
#include <unistd.h>

/* A way to print the solutions. Each call gets the position before its move. */
struct layout {
    void (*begin_move)(struct text *out, const goraku_view *view, struct valued_move solved);
    void (*add_reply)(struct text *out, const goraku_view *view, int32_t move);
    const char *end_of_move;
};

static void begin_line(struct text *out, const goraku_view *view, struct valued_move solved) {
    add_notation(out, view, solved.move);
    text_format(out, " %d", solved.value);
}

static void add_to_line(struct text *out, const goraku_view *view, int32_t move) {
    text_add(out, " ");
    add_notation(out, view, move);
}

static void add_exact_value(struct text *out, const goraku_view *view, int32_t value) {
    if (!traits_of_view(view)->has_decks) {
        text_format(out, WORDS("%+d points", "%+d点"), value);
    } else if (value == 0) {
        text_add(out, WORDS("a draw", "引き分け"));
    } else {
        text_add(out, value > 0 ? WORDS("a win", "勝ち") : WORDS("a loss", "負け"));
    }
}

static void begin_paragraph(struct text *out, const goraku_view *view, struct valued_move solved) {
    text_add(out, out->length > 0 ? "\n" : "");
    add_move(out, view, solved.move);
    text_add(out, WORDS("\n  With best play: ", "\n  最善を尽くすと: "));
    add_exact_value(out, view, solved.value);
}

static void add_to_paragraph(struct text *out, const goraku_view *view, int32_t move) {
    text_add(out, "\n    ");
    TEXT_ADD_CALL(out, goraku_view_seat_name, view, goraku_view_to_move(view), chosen_language());
    text_add(out, ": ");
    TEXT_ADD_CALL(out, goraku_view_move_text, view, move, chosen_language());
}

static void open_move_object(struct text *out, const goraku_view *view, struct valued_move solved) {
    json_open(out, NULL, '{');
    json_move(out, "move", "text", view, solved.move);
    json_number(out, "value", solved.value);
}

static void begin_object(struct text *out, const goraku_view *view, struct valued_move solved) {
    open_move_object(out, view, solved);
    json_open(out, "line", '[');
}

static void add_to_object(struct text *out, const goraku_view *view, int32_t move) {
    json_open(out, NULL, '{');
    json_number(out, "seat", goraku_view_to_move(view));
    json_move(out, "move", "text", view, move);
    json_close(out, '}');
}

static const struct layout AS_NOTATION = {begin_line, add_to_line, "\n"};
static const struct layout AS_WORDS = {begin_paragraph, add_to_paragraph, "\n"};
static const struct layout AS_JSON = {begin_object, add_to_object, "]}"};

static void make_move(goraku_state *state, int32_t move) {
    must(goraku_state_apply(state, goraku_state_to_move(state), move));
}

/* Leaves the state at the end of the line. */
static void add_best_line(struct text *out, const struct layout *layout, goraku_solver *solver,
                          goraku_state *state) {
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
        layout->add_reply(out, goraku_state_open_view(state), line[i]);
        make_move(state, line[i]);
    }
    free(line);
}

static int32_t solve_moves(goraku_solver *solver, const goraku_state *state,
                           struct valued_move solved[GORAKU_MAX_MOVES]) {
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = must(goraku_state_legal_moves(state, moves, COUNT_OF(moves)));
    for (int32_t i = 0; i < count; i++) {
        solved[i].move = moves[i];
        int32_t code = goraku_solver_move_value(solver, state, moves[i], &solved[i].value);
        if (code == GORAKU_ERROR_CHANCE_REMAINS) {
            refuse(
                WORDS("%s: solve needs the order of all the cards left, and no reshuffle to come",
                      "%s。solve には、残りの札の順番がすべて決まっていて、"
                      "もう切り直さないことが必要です"),
                error_words(code));
        }
        must(code);
    }
    sort_best_first(solved, count);
    return count;
}

/* A person at a terminal should know that silence is a long search, and no hang. */
static int32_t note_long_search(void *context) {
    enum { CHECKS_BEFORE_NOTE = 2000 };
    uint64_t *checks = context;
    if (++*checks == CHECKS_BEFORE_NOTE && is_capable_terminal(STDERR_FILENO)) {
        complain(
            "%s",
            WORDS(
                "this is a long search, and may take hours so far from the end; Ctrl-C stops it",
                "長い探索です。終局まで遠いと何時間もかかることがあります。Ctrl-C で止められます"));
    }
    return 0;
}

static void add_solutions(struct text *out, const struct layout *layout, goraku_state *state) {
    const goraku_view *view = goraku_state_open_view(state);
    goraku_solver *solver = NULL;
    must(goraku_solver_new(0, NULL, &solver));
    uint64_t checks = 0;
    must(goraku_solver_set_stop(solver, note_long_search, &checks));
    struct valued_move solved[GORAKU_MAX_MOVES];
    int32_t count = solve_moves(solver, state, solved);
    int32_t start = goraku_view_steps(view);
    for (int32_t i = 0; i < count; i++) {
        layout->begin_move(out, view, solved[i]);
        make_move(state, solved[i].move);
        if (goraku_state_status(state) == GORAKU_STATUS_PLAYING) {
            add_best_line(out, layout, solver, state);
        }
        must(goraku_state_seek(state, start));
        text_add(out, layout->end_of_move);
    }
    goraku_solver_free(solver);
}

static void begin_answer(struct text *out, const struct arguments *arguments,
                         const goraku_view *view) {
    if (arguments->flags[FLAG_JSON]) {
        json_open(out, NULL, '{');
        json_string(out, "game", goraku_rules_game(goraku_view_rules(view)));
        json_number(out, "to_move", goraku_view_to_move(view));
        json_open(out, "moves", '[');
    }
}

static void solve_exactly(struct text *out, const struct arguments *arguments) {
    goraku_state *state = load_state(arguments, arguments->operands[0]);
    require_mover(goraku_state_open_view(state));
    begin_answer(out, arguments, goraku_state_open_view(state));
    const struct layout *plain = arguments->flags[FLAG_WORDS] ? &AS_WORDS : &AS_NOTATION;
    add_solutions(out, arguments->flags[FLAG_JSON] ? &AS_JSON : plain, state);
    goraku_state_free(state);
}

static void add_sure_move(struct text *out, const struct arguments *arguments,
                          const goraku_view *view, struct valued_move proved) {
    enum { INDENT = 2 };
    if (arguments->flags[FLAG_JSON]) {
        open_move_object(out, view, proved);
        json_close(out, '}');
    } else if (arguments->flags[FLAG_WORDS]) {
        add_move(out, view, proved.move);
        text_add(out, "\n");
        if (proved.value > 0) {
            add_reasons(out, view, proved.move, INDENT);
        } else {
            pad_to(out, INDENT);
            text_add(out, WORDS("It is sure of no points.\n", "確定上がりではありません。\n"));
        }
    } else {
        begin_line(out, view, proved);
        text_add(out, "\n");
    }
}

static void find_sure_points(struct text *out, const struct arguments *arguments) {
    goraku_view *view = load_movers_view(arguments);
    if (!is_game(view, "goita")) {
        goraku_view_free(view);
        refuse(WORDS("--sure is for Goita", "--sure はごいたでだけ使えます"));
    }
    int32_t moves[GORAKU_MAX_MOVES];
    struct valued_move proved[GORAKU_MAX_MOVES];
    int32_t count = must(goraku_view_legal_moves(view, moves, COUNT_OF(moves)));
    for (int32_t i = 0; i < count; i++) {
        proved[i] = (struct valued_move){moves[i], must(goraku_goita_sure_points(view, moves[i]))};
    }
    sort_best_first(proved, count);
    begin_answer(out, arguments, view);
    for (int32_t i = 0; i < count; i++) {
        add_sure_move(out, arguments, view, proved[i]);
    }
    goraku_view_free(view);
}

static void solve(const struct arguments *arguments) {
    struct text out = {0};
    if (arguments->flags[FLAG_SURE]) {
        find_sure_points(&out, arguments);
    } else if (arguments->flags[FLAG_HAND]) {
        wrong_usage(arguments->command,
                    WORDS("--hand needs --sure, since the other hands are unknown",
                          "ほかの人の手駒が分からないので、--hand には --sure が必要です"));
    } else {
        solve_exactly(&out, arguments);
    }
    text_add(&out, arguments->flags[FLAG_JSON] ? "]}\n" : "");
    print_text(&out);
}

const struct command solve_command = {
    .name = "solve",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Find each move's exact value, or what it is sure of",
                "各手の正確な値や、確定している点を求めます"},
    .details = {"Prints a line for each legal move, the best first: the move, its value to the\n"
                "mover's side with nothing hidden, and the best play that follows. In Goita the\n"
                "value is this deal's points, plus or minus, and a redeal is 0. In Yose it is\n"
                "1, 0 or -1, and no shuffle may be left to chance.\n\n"
                "With --sure, a line has the move and the points that it is sure of, wherever\n"
                "the pieces lie that the mover cannot see, and whatever the other three do.\n",
                "すべてが見えているとして、打てる手を良い順に、手番の側から見た値と、その後の\n"
                "最善の手順とともに表示します。ごいたの値はこの局の得失点で、配り直しは0です。\n"
                "寄席の値は1、0、-1で、残りの札の順番がすべて決まっている必要があります。\n\n"
                "--sure を付けると、見えない駒がどこにあっても、ほかの三人がどう打っても\n"
                "取れる点（確定上がり）を、手ごとに表示します。\n"},
    .takes_record = true,
    .flags = {FLAG_SURE, FLAG_HAND, FLAG_WORDS, FLAG_JSON, FLAG_LANG, FLAG_ENCODING, FLAG_SET},
    .run = solve,
};
