/* The goraku program: finds the command, and runs it. */
#include "arguments.h"
#include "bots.h"
#include "games.h"
#include "report.h"
#include "terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Commands, and the help on them ---- */

enum { FLAG_COLUMN = 20 };

static const struct command help_command;
static const struct command *const COMMANDS[] = {
    &play_command,  &show_command,   &convert_command, &hint_command,
    &solve_command, &review_command, &puzzle_command,  &arena_command,
    &deck_command,  &perft_command,  &bench_command,
};

/* Any other name is wrong usage. */
static const struct command *find_command(const char *name) {
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        return &help_command;
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
    }
    if (name[0] == '-') {
        wrong_usage(NULL,
                    WORDS("there is no option \"%s\" before the command",
                          "オプション「%s」は、コマンドの前には書けません"),
                    name);
    }
    wrong_usage(NULL, WORDS("there is no command \"%s\"", "コマンド「%s」はありません"), name);
}

static void add_overview(struct text *out) {
    text_add(out, WORDS("Usage: goraku COMMAND [OPTION]... [ARGUMENT]...\n"
                        "Play, replay and analyse Goita and Yose. To begin: goraku play goita\n\n"
                        "Commands:\n",
                        "使い方: goraku COMMAND [OPTION]... [ARGUMENT]...\n"
                        "ごいたと寄席の対局、再生、検討をします。まずは: goraku play goita\n\n"
                        "コマンド:\n"));
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        text_format(out, "  %-9s%s\n", COMMANDS[i]->name, words_of(COMMANDS[i]->summary));
    }
    text_add(out, WORDS("\nMore:\n"
                        "  goraku COMMAND --help   a command's arguments and options\n"
                        "  goraku help GAME        the rules of goita or yose, and their options\n"
                        "  goraku help --lang ja   日本語の説明\n"
                        "  goraku --version\n\n"
                        "Exit status: 0 done, 1 input refused, 2 wrong usage.\n",
                        "\nそのほか:\n"
                        "  goraku COMMAND --help   コマンドの引数とオプション\n"
                        "  goraku help GAME        goita か yose のルールと設定\n"
                        "  goraku --version        バージョン\n\n"
                        "終了コード: 0 正常、1 入力の誤り、2 使い方の誤り\n"));
}

static void add_flag(struct text *out, const char *name, const char *value, const char *help) {
    text_format(out, "  %s %s", name, value ? value : "");
    pad_to(out, FLAG_COLUMN);
    text_format(out, "%s\n", help);
}

static void add_command_help(struct text *out, const struct command *command) {
    text_format(out,
                WORDS("Usage: goraku %s [OPTION]...%s%s\n%s.\n\n%s\n",
                      "使い方: goraku %s [OPTION]...%s%s\n%s。\n\n%s\n"),
                command->name, *command->operands ? " " : "", command->operands,
                words_of(command->summary), words_of(command->details));
    if (command->takes_bot) {
        text_add(out, WORDS("A BOT is ", "BOT は、弱い順に "));
        add_alternatives(out, bot_by_strength);
        text_add(out, WORDS(", from the weakest up.\nIt may have a budget, which makes strong "
                            "think longer: strong:2000.\n",
                            " です。\nstrong:2000 のように、考える量も指定できます。\n"));
    }
    if (command->takes_record) {
        text_add(out, WORDS("RECORD is a file (a record, a view, history strings or a kifu), - for "
                            "standard\ninput, or a history string itself.\n",
                            "RECORD は、ファイル（記録、席から見た記録、履歴文字列、棋譜）か、\n"
                            "標準入力を表す - か、履歴文字列そのものです。\n"));
    }
    text_add(out, command->takes_bot || command->takes_record ? "\n" : "");
    text_add(out, WORDS("Options:\n", "オプション:\n"));
    for (int i = 0; command->flags[i] != FLAG_NONE; i++) {
        const struct flag_facts *flag = &FLAGS[command->flags[i]];
        struct phrase own = command->own_help[command->flags[i]];
        add_flag(out, flag->name, flag->value, words_of(own.english ? own : flag->help));
    }
    add_flag(out, "-h, --help", NULL, WORDS("print this page", "この説明を表示する"));
}

static void print_command_help(const struct command *command) {
    struct text out = {0};
    if (command == &help_command) {
        add_overview(&out);
    } else {
        add_command_help(&out, command);
    }
    print_text(&out);
}

static void print_game_help(const char *game) {
    int width = terminal_columns() - 1;
    struct text out = {0};
    add_wrapped(&out, goraku_game_guide(game, chosen_language()), width);
    text_add(&out, WORDS("\n\nOptions for --set, with the default first:\n",
                         "\n\n--set のオプション（最初の値が標準）:\n"));
    const char *name = NULL;
    for (int32_t i = 0; (name = goraku_option_name(game, i)); i++) {
        text_format(&out, "  %s =", name);
        const char *choice = NULL;
        for (int32_t j = 0; (choice = goraku_option_choice(game, name, j)); j++) {
            text_format(&out, "%s %s", j > 0 ? " |" : "", choice);
        }
        text_add(&out, "\n      ");
        add_wrapped(&out, goraku_option_text(game, name, chosen_language()), width);
        text_add(&out, "\n");
    }
    print_text(&out);
}

static void help(const struct arguments *arguments) {
    const char *topic = arguments->operands[0];
    if (topic && find_game(topic)) {
        print_game_help(find_game(topic));
    } else {
        print_command_help(topic ? find_command(topic) : &help_command);
    }
}

static const struct command help_command = {
    .name = "help",
    .operands = "[COMMAND|GAME]",
    .most_operands = 1,
    .flags = {FLAG_LANG},
    .run = help,
};

/* ---- Running one ---- */

/* The next file to be opened would take the place of a closed standard stream. Each gets a stand-in
 * that is open the wrong way, and so fails as the closed one would. */
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream) {
            exit(EXIT_REFUSED);
        }
    }
}

static void run_command(const struct command *command, int argc, char **argv) {
    struct arguments arguments;
    parse_arguments(command, argc, argv, &arguments);
    if (arguments.wants_help) {
        print_command_help(command);
    } else {
        command->run(&arguments);
    }
    text_free(&arguments.options);
}

int main(int argc, char **argv) {
    fill_closed_streams();
    settle_language(argv);
    if (argc < 2) {
        wrong_usage(NULL, WORDS("a command is needed, as in: goraku play goita",
                                "コマンドが必要です。例: goraku play goita"));
    }
    if (strcmp(argv[1], "--version") == 0) {
        int32_t version = goraku_version();
        printf("goraku %d.%d.%d\n", version / 10000, version / 100 % 100, version % 100);
    } else {
        run_command(find_command(argv[1]), argc - 1, argv + 1);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        refuse(WORDS("cannot write to standard output: %s", "標準出力に書けません: %s"),
               system_error_text(errno));
    }
    print_notes();
    return EXIT_SUCCESS;
}
