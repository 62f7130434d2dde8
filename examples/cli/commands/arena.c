#include "arena/reports.h"
#include "commands/commands.h"
#include "games.h"
#include "report.h"
#include "rules.h"

#include <unistd.h>

enum { USUAL_GAMES = 200, MAX_GAMES = 1000000000, MAX_THREADS = 1024 };

static uint64_t count_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MAX_THREADS ? MAX_THREADS : (uint64_t)cores;
}

static void arena(const struct arguments *arguments) {
    struct contest contest = {
        .bots = {bot_argument(arguments, arguments->operands[1]),
                 bot_argument(arguments, arguments->operands[2] ? arguments->operands[2]
                                                                : arguments->operands[1])},
        .seed = seed_flag(arguments),
        .pairs = (number_flag(arguments, FLAG_GAMES, 1, MAX_GAMES, USUAL_GAMES) + 1) / 2,
    };
    int threads = (int)number_flag(arguments, FLAG_THREADS, 1, MAX_THREADS, count_cores());
    goraku_rules *rules = load_rules(arguments, arguments->operands[0]);
    if (arguments->flags[FLAG_CARDS] && !traits_of(rules)->has_decks) {
        wrong_usage(arguments->command,
                    WORDS("--cards is for Yose", "--cards は寄席でだけ使えます"));
    }
    contest.rules = rules;
    contest.single_deals = traits_of(rules)->has_deals && !arguments->flags[FLAG_MATCHES];

    struct results results;
    run_contest(&contest, threads, &results);
    struct text out = {0};
    add_bot_report(&out, &contest, &results);
    if (traits_of(rules)->has_decks) {
        add_deck_report(&out, &contest, &results);
    }
    if (arguments->flags[FLAG_CARDS]) {
        add_card_worth(&out, &contest, &results);
    }
    add_verdict(&out, &contest, &results);
    print_text(&out);
    goraku_rules_free(rules);
}

const struct command arena_command = {
    .name = "arena",
    .operands = "GAME [BOT [BOT]]",
    .fewest_operands = 1,
    .most_operands = 3,
    .summary = {"Play bots against each other, and report on a Yose deck",
                "ボットどうしを対戦させ、寄席ではデッキの釣り合いも調べます"},
    .details = {"GAME is goita or yose. Each deal or shuffle is played twice, with the sides\n"
                "swapped. One BOT plays itself, and the default is strong. The results depend on\n"
                "the seed, and not on the number of threads. For Yose it also reports how well\n"
                "the deck is balanced.\n",
                "GAME は goita か yose です。同じ配牌や札の順番で、側を入れ替えて二度ずつ\n"
                "打ちます。BOT が一つならそのボットどうしで、省くと strong です。結果は乱数の\n"
                "種で決まり、スレッドの数では変わりません。\n"},
    .takes_bot = true,
    .flags = {{.flag = FLAG_GAMES},
              {.flag = FLAG_MATCHES},
              {.flag = FLAG_DECK},
              {.flag = FLAG_CARDS},
              {.flag = FLAG_SEED},
              {.flag = FLAG_THREADS},
              {.flag = FLAG_LANG},
              {.flag = FLAG_ENCODING},
              {.flag = FLAG_SET}},
    .run = arena,
};
