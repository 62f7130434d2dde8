#include "arguments.h"
#include "input.h"
#include "report.h"

#include <goraku/search.h>

enum { LEVELS = 3 };

static void puzzle(const struct arguments *arguments) {
    int32_t level = (int32_t)number_flag(arguments, FLAG_LEVEL, 1, LEVELS, 1);
    uint64_t seed = seed_flag(arguments);
    goraku_rules *rules = load_rules(arguments, "goita");
    goraku_view *view = NULL;
    must(goraku_goita_puzzle(rules, level, seed, NULL, &view));
    struct text out = {0};
    TEXT_ADD_CALL(&out, goraku_view_write, view);
    print_text(&out);
    goraku_view_free(view);
    goraku_rules_free(rules);
}

const struct command puzzle_command = {
    .name = "puzzle",
    .operands = "",
    .summary = {"Make a Goita puzzle: find the sure win", "詰めごいたを作ります"},
    .details = {"Writes a seat's view, in which one move alone is sure of the most points.\n"
                "Each seed gives another puzzle. To look at one, and then at its answer:\n\n"
                "  goraku puzzle --seed 7 | goraku show -\n"
                "  goraku puzzle --seed 7 | goraku solve --sure -\n",
                "一つの席から見た記録を書き出します。最も高い点で上がりが確定する手は、一つだけ\n"
                "です。問題は乱数の種ごとに変わります。問題と答えは、次のようにして見られます。\n\n"
                "  goraku puzzle --seed 7 | goraku show -\n"
                "  goraku puzzle --seed 7 | goraku solve --sure -\n"},
    .flags = {FLAG_LEVEL, FLAG_SEED, FLAG_LANG, FLAG_SET},
    .run = puzzle,
};
