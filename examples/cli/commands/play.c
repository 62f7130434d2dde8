#include "commands/commands.h"
#include "input.h"
#include "play/files.h"
#include "play/interruptions.h"
#include "play/leave.h"
#include "play/loop.h"
#include "play/save.h"
#include "play/seats.h"
#include "report.h"
#include "rules.h"
#include "terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char ENTROPY[] = "/dev/urandom";

static void choose_chance(struct session *session, const struct arguments *arguments) {
    session->seed = seed_flag(arguments);
    if (!arguments->flags[FLAG_SEED]) {
        session->entropy = fopen(ENTROPY, "rb");
        if (!session->entropy ||
            fread(&session->seed, sizeof session->seed, 1, session->entropy) != 1) {
            refuse(WORDS("cannot read %s: %s; use --seed",
                         "%s を読めません: %s。--seed を使ってください"),
                   ENTROPY, system_error_text(errno, chosen_language()));
        }
    }
}

static void open_game(struct session *session, const struct arguments *arguments) {
    const char *operand = arguments->operands[0];
    if (find_game(operand)) {
        goraku_rules *rules = load_rules(arguments, operand);
        must(goraku_state_new(rules, NULL, &session->state));
        goraku_rules_free(rules);
    } else if (!file_exists(operand) && !strpbrk(operand, ",./-\n")) {
        wrong_usage(arguments->command,
                    WORDS("\"%s\" is neither a game nor a saved one",
                          "「%s」はゲームの名前でも、保存した対局でもありません"),
                    operand);
    } else if (arguments->flags[FLAG_DECK]) {
        wrong_usage(arguments->command,
                    WORDS("--deck is for a new game: a record has its own deck",
                          "--deck は新しい対局用です。記録は自分のデッキを持っています"));
    } else {
        session->state = load_state(arguments, operand);
        /* Watching leaves a saved game as it is, unless --save names it. */
        if (!arguments->flags[FLAG_WATCH] || arguments->flags[FLAG_SAVE]) {
            adopt_file(session, operand);
        }
    }
    session->truth = goraku_state_open_view(session->state);
}

static void claim_file(struct session *session, const char *path, const char *operand) {
    bool exists = file_exists(path);
    if (!*path || (exists && (find_game(operand) || !same_file(path, operand)))) {
        refuse(WORDS("--save will not replace \"%s\": resume it with `goraku play FILE`, or name a "
                     "new file",
                     "--save は「%s」を上書きしません。goraku play FILE で再開するか、"
                     "新しいファイル名にしてください"),
               path);
    }
    if (exists && session->file.length == 0) {
        refuse(
            WORDS("saving would spoil \"%s\", which has another format, layout or options, or has "
                  "comments: name a new file",
                  "「%s」は形式・書き方・設定が違うかコメント付きで、保存すると内容が失われます。"
                  "新しいファイル名にしてください"),
            path);
    }
    struct text news = {0};
    int problem = exists ? save_game(session, &news) : save_as(session, path, false);
    if (problem) {
        refuse(WORDS("cannot write %s: %s", "%s に書けません: %s"), path,
               system_error_text(problem, chosen_language()));
    }
    print_text(&news);
}

static bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(STDOUT_FILENO) && !(refusal && *refusal);
}

static void play(const struct arguments *arguments) {
    static struct session session;
    session.language = arguments->language;
    session.colour = wants_colour();
    choose_chance(&session, arguments);
    open_game(&session, arguments);
    take_seats(&session, arguments);
    catch_interruptions();
    if (session.keeps_secrets) {
        signal(SIGTSTP, SIG_IGN); /* Ctrl-Z would leave a hand above the shell's prompt */
    }
    if (arguments->flags[FLAG_SAVE]) {
        claim_file(&session, arguments->flags[FLAG_SAVE], arguments->operands[0]);
    }
    save_at_exit(&session);
    run_game(&session, arguments->flags[FLAG_SAVE] != NULL);
    leave(&session);
    session_free(&session);
}

const struct command play_command = {
    .name = "play",
    .operands = "GAME|RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = {"Play Goita or Yose, with any mix of people and bots",
                "ごいたか寄席を、人とボットの好きな組み合わせで遊びます"},
    .details = {"GAME is goita or yose; a RECORD resumes a game. You take seat 1, and bots the\n"
                "rest. In --players, `human` or any name that is not a bot's is a person:\n\n"
                "  goraku play goita --bot easy                 a gentle first game\n"
                "  goraku play goita --players Aki,quick,Ben    partners against two bots\n"
                "  goraku play yose --players strong,human      let the bot begin\n\n"
                "Leaving by `quit`, Ctrl-C or the end of input saves the game.\n",
                "GAME は goita か yose です。RECORD を渡すと続きから始めます。あなたは1番の席で、\n"
                "ほかの席はボットです。--players では、human やボット以外の名前が人になります。\n"
                "\n"
                "  goraku play goita --bot easy                   はじめての対局に\n"
                "  goraku play goita --players あき,quick,べん    二人で組んでボットと対戦\n"
                "  goraku play yose --players strong,human        ボットが先手\n"
                "\n"
                "quit、Ctrl-C、入力の終わりのどれでやめても、対局は保存されます。\n"},
    .takes_bot = true,
    .takes_record = true,
    .follows_locale = true,
    .flags = {{.flag = FLAG_PLAYERS},
              {FLAG_BOT,
               {"the bot for seats that are not listed (default: strong)",
                "指定のない席のボット（標準: strong）"}},
              {.flag = FLAG_WATCH},
              {.flag = FLAG_SAVE},
              {.flag = FLAG_DECK},
              {FLAG_SEED,
               {"repeatable deals and bots (default: the system's entropy)",
                "配牌とボットの手を再現する（標準: 毎回変わる）"}},
              {.flag = FLAG_LANG},
              {.flag = FLAG_ENCODING},
              {.flag = FLAG_SET}},
    .run = play,
};
