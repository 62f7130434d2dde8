/* The goraku program: finds the command, and runs it. */
#include "commands/commands.h"
#include "report.h"
#include "terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct command *const COMMANDS[] = {
    &play_command,   &show_command,  &convert_command, &hint_command,  &solve_command,
    &review_command, &arena_command, &perft_command,   &bench_command,
};

static void print_game_help(const struct arguments *arguments) {
    const char *game = arguments->operands[0];
    const char *language = language_flag(arguments);
    int width = terminal_columns() - 1;
    struct text out = {0};
    add_wrapped(&out, goraku_game_guide(game, language), width);
    text_add(&out, strcmp(language, "ja") == 0
                       ? "\n\n--set のオプション（最初の値が標準）:\n"
                       : "\n\nOptions for --set, with the default first:\n");
    const char *name = NULL;
    for (int32_t i = 0; (name = goraku_option_name(game, i)); i++) {
        text_format(&out, "  %s =", name);
        const char *choice = NULL;
        for (int32_t j = 0; (choice = goraku_option_choice(game, name, j)); j++) {
            text_format(&out, "%s %s", j > 0 ? " |" : "", choice);
        }
        text_add(&out, "\n      ");
        add_wrapped(&out, goraku_option_text(game, name, language), width);
        text_add(&out, "\n");
    }
    print_text(&out);
}

static const struct command game_help_command = {
    .name = "help",
    .operands = "GAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print a game's rules and options",
    .details = "",
    .flags = {{FLAG_LANG, NULL}},
    .run = print_game_help,
};

static void run_command(const struct command *command, int argc, char **argv) {
    struct arguments arguments;
    parse_arguments(command, argc - 1, argv + 1, &arguments);
    command->run(&arguments);
    text_free(&arguments.options);
}

static void print_help(void) {
    printf("Usage: goraku COMMAND [OPTION]... [ARGUMENT]...\n"
           "Play, replay and analyse Goita and Yose. To begin: goraku play goita\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %-9s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    printf("\nMore:\n"
           "  goraku COMMAND --help   a command's arguments and options\n"
           "  goraku help GAME        the rules of goita or yose, and their options\n"
           "  goraku --version\n\n"
           "Exit status: 0 done, 1 input refused, 2 wrong usage.\n");
}

static const struct command *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
    }
    wrong_usage(NULL, "there is no %s \"%s\"", name[0] == '-' ? "option" : "command", name);
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static void help_with(int argc, char **argv) {
    const char *topic = argv[2];
    if (!topic || asks_for_help(topic)) {
        print_help();
    } else if (goraku_game_guide(topic, "en")) {
        run_command(&game_help_command, argc, argv);
    } else {
        print_command_help(find_command(topic));
    }
}

int main(int argc, char **argv) {
    if (argc < 2) {
        wrong_usage(NULL, "a command is needed, as in: goraku play goita");
    }
    if (asks_for_help(argv[1])) {
        help_with(argc, argv);
    } else if (strcmp(argv[1], "--version") == 0) {
        int32_t version = goraku_version();
        printf("goraku %d.%d.%d\n", version / 10000, version / 100 % 100, version % 100);
    } else {
        run_command(find_command(argv[1]), argc, argv);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        refuse("cannot write to standard output: %s", strerror(errno));
    }
    print_notes();
    return EXIT_SUCCESS;
}
