#include "arguments.h"
#include "input.h"
#include "report.h"

#include <inttypes.h>

enum { MAX_DEPTH = 100 };

static void perft(const struct arguments *arguments) {
    int32_t depth =
        (int32_t)number_argument(arguments, "DEPTH", arguments->operands[0], 0, MAX_DEPTH);
    goraku_state *state = load_state(arguments, arguments->operands[1]);
    const goraku_rules *rules = goraku_view_rules(goraku_state_open_view(state));
    int32_t seat = goraku_state_to_move(state);
    int32_t moves[GORAKU_MAX_MOVES];
    int32_t count = depth > 0 ? must(goraku_state_legal_moves(state, moves, COUNT_OF(moves))) : 0;

    struct text out = {0};
    uint64_t total = depth == 0;
    for (int32_t i = 0; i < count; i++) {
        uint64_t sequences = 0;
        must(goraku_state_apply(state, seat, moves[i]));
        must(goraku_state_perft(state, depth - 1, &sequences));
        must(goraku_state_undo(state));
        TEXT_ADD_CALL(&out, goraku_move_write, rules, seat, moves[i]);
        text_format(&out, " %" PRIu64 "\n", sequences);
        total += sequences;
    }
    text_format(&out, "%" PRIu64 "\n", total);
    print_text(&out);
    goraku_state_free(state);
}

const struct command perft_command = {
    .name = "perft",
    .operands = "DEPTH RECORD",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = {"Count the sequences of moves from a position", "局面から続く手順の数を数えます"},
    .details = {"Prints each first move with its count, and then the number of sequences of\n"
                "exactly DEPTH moves. It stops wherever chance is due.\n",
                "最初の手ごとの数と、ちょうど DEPTH 手の手順の総数を表示します。\n"
                "配牌や札の補充が必要になったところで止まります。\n"},
    .takes_record = true,
    .flags = {FLAG_LANG, FLAG_ENCODING, FLAG_SET},
    .run = perft,
};
