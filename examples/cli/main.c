/* The goraku program: finds the command, and runs it. */
#include "commands/commands.h"
#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* With no command there is nothing to parse --lang by. */
static void look_for_language(char **argv) {
    for (; *argv; argv++) {
        if (strcmp(*argv, "--lang=ja") == 0 ||
            (strcmp(*argv, "--lang") == 0 && argv[1] && strcmp(argv[1], "ja") == 0)) {
            choose_language("ja");
        }
    }
}

int main(int argc, char **argv) {
    fill_closed_streams();
    if (argc < 2) {
        wrong_usage(NULL, "a command is needed, as in: goraku play goita");
    }
    if (strcmp(argv[1], "--version") == 0) {
        int32_t version = goraku_version();
        printf("goraku %d.%d.%d\n", version / 10000, version / 100 % 100, version % 100);
    } else {
        look_for_language(argv);
        run_command(find_command(argv[1]), argc - 1, argv + 1);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        refuse(WORDS("cannot write to standard output: %s", "標準出力に書けません: %s"),
               system_error_text(errno, chosen_language()));
    }
    print_notes();
    return EXIT_SUCCESS;
}
