#include "commands/commands.h"
#include "input.h"
#include "report.h"

static void show(const struct arguments *arguments) {
    const char *language = language_flag(arguments);
    struct match match = load_match(arguments, arguments->operands[0]);
    struct text out = {0};
    if (arguments->flags[FLAG_JSON]) {
        TEXT_ADD_CALL(&out, goraku_view_json, match_view(&match), language);
    } else {
        TEXT_ADD_CALL(&out, goraku_view_text, match_view(&match), language);
    }
    text_end_line(&out);
    print_text(&out);
    match_free(&match);
}

const struct command show_command = {
    .name = "show",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print the position after a record",
    .details = RECORD_HELP,
    .flags = {{FLAG_SEAT, NULL}, {FLAG_JSON, NULL}, {FLAG_LANG, NULL}, {FLAG_SET, NULL}},
    .run = show,
};
