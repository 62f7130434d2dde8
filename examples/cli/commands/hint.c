#include "advice.h"
#include "arguments.h"
#include "bots.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

enum { MOVES_EXPLAINED = 3 };

static void add_ranking(struct text *out, const goraku_view *view, struct bot_kind bot,
                        const struct valued_move *ranked, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        text_format(out, "%6.1f%s  ", percent_of(ranked[i].value, 1),
                    bot_gives_chances(bot) ? "%" : "");
        int words_column = current_column(out) + traits_of_view(view)->notation_width;
        add_notation(out, view, ranked[i].move);
        pad_to(out, words_column);
        text_add(out, "  ");
        TEXT_ADD_CALL(out, goraku_view_move_text, view, ranked[i].move, chosen_language());
        text_add(out, "\n");
        if (i < MOVES_EXPLAINED || goraku_goita_sure_points(view, ranked[i].move) > 0) {
            add_reasons(out, view, ranked[i].move, words_column + 2);
        }
    }
}

static void hint(const struct arguments *arguments) {
    struct bot_kind bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    uint64_t seed = seed_flag(arguments);
    goraku_view *view = load_movers_view(arguments);
    struct valued_move ranked[GORAKU_MAX_MOVES];
    int32_t count = rank_moves(bot, seed, view, NULL, ranked);
    struct text out = {0};
    add_notation(&out, view, ranked[0].move);
    text_add(&out, "\n");
    add_ranking(&out, view, bot, ranked, count);
    if (arguments->flags[FLAG_ODDS]) {
        text_add(&out, "\n");
        add_win_chances(&out, view);
        add_beliefs(&out, view);
    }
    print_text(&out);
    goraku_view_free(view);
}

const struct command hint_command = {
    .name = "hint",
    .operands = "RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Ask a bot for a move, from what the mover knows",
                "手番の人に分かることだけで、ボットに手を選ばせます"},
    .details = {"Prints the bot's move alone on the first line, and then every legal move with\n"
                "its value: for strong the chance of winning the match, for the others how much\n"
                "they favour it. In Goita, facts follow the first three, and any sure win.\n",
                "一行目にボットの手だけを、続けて打てる手すべてとその評価を表示します。\n"
                "評価は、strong なら試合の勝率、ほかのボットならその手を好む度合いです。\n"
                "ごいたでは、上位三手と上がりが確定する手に、説明を添えます。\n"},
    .takes_bot = true,
    .takes_record = true,
    .flags = {FLAG_HAND, FLAG_BOT, FLAG_ODDS, FLAG_SEED, FLAG_LANG, FLAG_ENCODING, FLAG_SET},
    .run = hint,
};
