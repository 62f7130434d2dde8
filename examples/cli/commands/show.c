#include "commands/commands.h"
#include "input.h"
#include "report.h"

static void show(const struct arguments *arguments) {
    const char *language = arguments->language;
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
    .summary = {"Print the position after a record", "記録の最後の局面を表示します"},
    .details = {"It shows everything, unless --seat limits it to what one seat knows.\n",
                "--seat を付けると、その席から分かることだけを表示します。\n"},
    .takes_record = true,
    .follows_locale = true,
    .flags = {{.flag = FLAG_SEAT},
              {.flag = FLAG_JSON},
              {.flag = FLAG_LANG},
              {.flag = FLAG_ENCODING},
              {.flag = FLAG_SET}},
    .run = show,
};
