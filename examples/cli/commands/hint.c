#include "bots.h"
#include "commands/commands.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

enum { VALUE_WIDTH = 9 };

static void add_ranking(struct text *out, const goraku_view *view, struct bot_kind bot,
                        const char *language, const struct valued_move *ranked, int32_t count) {
    const goraku_rules *rules = goraku_view_rules(view);
    for (int32_t i = 0; i < count; i++) {
        text_format(out, "%6.1f%s  ", ranked[i].value / 100.0, bot_gives_chances(bot) ? "%" : "");
        TEXT_ADD_CALL(out, goraku_move_write, rules, goraku_view_to_move(view), ranked[i].move);
        pad_to(out, VALUE_WIDTH + traits_of(rules)->notation_width);
        text_add(out, "  ");
        TEXT_ADD_CALL(out, goraku_view_move_text, view, ranked[i].move, language);
        text_add(out, "\n");
    }
}

static void hint(const struct arguments *arguments) {
    struct bot_kind bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    uint64_t seed = seed_flag(arguments);
    const char *language = language_flag(arguments);
    struct match match = load_match(arguments, arguments->operands[0]);
    require_mover(match_view(&match));
    int32_t mover = goraku_view_to_move(match_view(&match));
    narrow_match(&match, mover);
    if (goraku_view_viewer(match.view) != mover) {
        refuse("a hint needs the view of seat %d, which is to move, and this has viewer = %d",
               mover, goraku_view_viewer(match.view));
    }

    struct valued_move ranked[GORAKU_MAX_MOVES];
    int32_t count = rank_moves(bot, seed, match.view, NULL, ranked);
    struct text out = {0};
    TEXT_ADD_CALL(&out, goraku_move_write, goraku_view_rules(match.view), mover, ranked[0].move);
    text_add(&out, "\n");
    add_ranking(&out, match.view, bot, language, ranked, count);
    print_text(&out);
    match_free(&match);
}

const struct command hint_command = {
    .name = "hint",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Ask a bot for a move, from what the mover knows",
    .details = "Prints the bot's move alone on the first line, and then every legal move with\n"
               "its value: for strong the chance of winning the match, for the others how much\n"
               "they favour it.\n\n" BOT_HELP RECORD_HELP,
    .flags = {{FLAG_BOT, NULL}, {FLAG_SEED, NULL}, {FLAG_LANG, NULL}, {FLAG_SET, NULL}},
    .run = hint,
};
