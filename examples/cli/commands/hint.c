#include "advice.h"
#include "arguments.h"
#include "bots.h"
#include "games.h"
#include "input.h"
#include "report.h"
#include "terminal.h"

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
    }
}

static void hint(const struct arguments *arguments) {
    struct bot_kind bot = bot_argument(arguments, arguments->flags[FLAG_BOT]);
    uint64_t seed = seed_flag(arguments);
    struct match match = load_match(arguments, arguments->operands[0]);
    require_mover(match_view(&match));
    int32_t mover = goraku_view_to_move(match_view(&match));
    narrow_match(&match, mover);
    if (goraku_view_viewer(match.view) != mover) {
        refuse(WORDS("a hint needs the view of seat %d, which is to move, and this has viewer = %d",
                     "ヒントには手番の%d番から見た記録が必要ですが、これは viewer = %d のものです"),
               mover, goraku_view_viewer(match.view));
    }

    struct valued_move ranked[GORAKU_MAX_MOVES];
    int32_t count = rank_moves(bot, seed, match.view, NULL, ranked);
    struct text out = {0};
    add_notation(&out, match.view, ranked[0].move);
    text_add(&out, "\n");
    add_ranking(&out, match.view, bot, ranked, count);
    if (arguments->flags[FLAG_ODDS]) {
        text_add(&out, "\n");
        add_win_chances(&out, match.view);
        add_beliefs(&out, match.view);
    }
    print_text(&out);
    match_free(&match);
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
                "they favour it.\n",
                "一行目にボットの手だけを、続けて打てる手すべてとその評価を表示します。\n"
                "評価は、strong なら試合の勝率、ほかのボットならその手を好む度合いです。\n"},
    .takes_bot = true,
    .takes_record = true,
    .flags = {{.flag = FLAG_BOT},
              {.flag = FLAG_ODDS},
              {.flag = FLAG_SEED},
              {.flag = FLAG_LANG},
              {.flag = FLAG_ENCODING},
              {.flag = FLAG_SET}},
    .run = hint,
};
