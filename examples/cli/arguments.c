#include "arguments.h"

#include "report.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What getopt_long returns: an operand, and flags from here up, clear of all characters. */
enum { OPERAND = 1, FIRST_FLAG = 256 };

static const struct {
    const char *name, *value, *help;
} FLAGS[FLAG_COUNT] = {
    [FLAG_BOT] = {"--bot", "BOT", "who picks the move (default: strong)"},
    [FLAG_DECK] = {"--deck", "FILE", "play Yose with this deck file (default: edo-1)"},
    [FLAG_GAMES] = {"--games", "N", "how many to play, rounded up to even (default: 200)"},
    [FLAG_JSON] = {"--json", NULL, "print one JSON object"},
    [FLAG_LANG] = {"--lang", "en|ja", "the language (default: the locale's)"},
    [FLAG_MATCHES] = {"--matches", NULL, "play whole matches of Goita, not single deals"},
    [FLAG_PLAYERS] = {"--players", "LIST", "who takes each seat, split by commas"},
    [FLAG_SAVE] = {"--save", "FILE", "keep the game in this file, saved at every turn"},
    [FLAG_SEAT] = {"--seat", "N", "only what this seat knows (0: a spectator)"},
    [FLAG_SEED] = {"--seed", "N", "the seed of all random choices (default: 0)"},
    [FLAG_SET] = {"--set", "KEY=VALUE", "override a rule option; may be repeated"},
    [FLAG_SIGNATURE] = {"--signature", NULL, "print the signature alone"},
    [FLAG_THREADS] = {"--threads", "N", "how many threads to use (default: one for each core)"},
    [FLAG_TO] = {"--to", "FORMAT", "record, history or kifu (required)"},
    [FLAG_WATCH] = {"--watch", NULL, "let bots play a whole game, with open hands"},
};

void wrong_usage(const struct command *command, const char *format, ...) {
    struct text message = {0};
    va_list values;
    va_start(values, format);
    text_vformat(&message, format, values);
    va_end(values);
    complain("%s", text_string(&message));
    text_free(&message);
    fprintf(stderr, "Try 'goraku %s%s--help'.\n", command ? command->name : "", command ? " " : "");
    exit(EXIT_USAGE);
}

void print_command_help(const struct command *command) {
    printf("Usage: goraku %s [OPTION]...%s%s\n%s.\n\n%s\nOptions:\n", command->name,
           *command->operands ? " " : "", command->operands, command->summary, command->details);
    for (int i = 0; command->flags[i].flag != FLAG_NONE; i++) {
        enum flag flag = command->flags[i].flag;
        int width = printf("  %s %s", FLAGS[flag].name, FLAGS[flag].value ? FLAGS[flag].value : "");
        printf("%*s%s\n", 20 - width, "",
               command->flags[i].help ? command->flags[i].help : FLAGS[flag].help);
    }
    printf("  %-18s%s\n", "-h, --help", "print this page");
}

static void add_operand(struct arguments *arguments, int *count, const char *operand) {
    if (*count == arguments->command->most_operands) {
        wrong_usage(arguments->command, "unexpected argument \"%s\"", operand);
    }
    arguments->operands[(*count)++] = operand;
}

static void add_flag(struct arguments *arguments, enum flag flag, const char *value) {
    arguments->flags[flag] = value;
    if (flag == FLAG_SET) {
        if (!strchr(value, '=') || strpbrk(value, "\r\n")) {
            wrong_usage(arguments->command, "--set takes KEY=VALUE, not \"%s\"", value);
        }
        text_format(&arguments->options, "%s\n", value);
        must(arguments->options.error);
    }
}

static _Noreturn void refuse_option(const struct command *command, int result, const char *word) {
    if (optopt >= FIRST_FLAG) {
        wrong_usage(command, "%s %s", FLAGS[optopt - FIRST_FLAG].name,
                    result == ':' ? "needs a value" : "takes no value");
    }
    if (optopt != 0 && optopt != 'h') {
        wrong_usage(command, "%s has no option \"-%c\"", command->name, optopt);
    }
    wrong_usage(command, "%s has no option \"%s\"", command->name, word);
}

void parse_arguments(const struct command *command, int argc, char **argv,
                     struct arguments *arguments) {
    struct option options[FLAG_COUNT + 1] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; command->flags[i].flag != FLAG_NONE; i++) {
        enum flag flag = command->flags[i].flag;
        options[i + 1] = (struct option){FLAGS[flag].name + strlen("--"),
                                         FLAGS[flag].value ? required_argument : no_argument, NULL,
                                         FIRST_FLAG + (int)flag};
    }
    *arguments = (struct arguments){.command = command};
    int count = 0;
    for (int result; (result = getopt_long(argc, argv, "-:h", options, NULL)) != -1;) {
        if (result == 'h') {
            print_command_help(command);
            exit(EXIT_SUCCESS);
        } else if (result == OPERAND) {
            add_operand(arguments, &count, optarg);
        } else if (result >= FIRST_FLAG) {
            add_flag(arguments, (enum flag)(result - FIRST_FLAG), optarg ? optarg : "");
        } else {
            refuse_option(command, result, argv[optind - 1]);
        }
    }
    while (optind < argc) {
        add_operand(arguments, &count, argv[optind++]);
    }
    if (count < command->fewest_operands) {
        wrong_usage(command, "%s needs %s", command->name, command->operands);
    }
}

bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number) {
    if (!*text || text[strspn(text, "0123456789")]) {
        return false;
    }
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0 && *number >= least && *number <= most;
}

uint64_t number_argument(const struct arguments *arguments, const char *what, const char *text,
                         uint64_t least, uint64_t most) {
    uint64_t number = 0;
    if (!parse_number(text, least, most, &number)) {
        wrong_usage(arguments->command,
                    "%s must be a number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", what, least,
                    most, text);
    }
    return number;
}

uint64_t number_flag(const struct arguments *arguments, enum flag flag, uint64_t least,
                     uint64_t most, uint64_t otherwise) {
    const char *text = arguments->flags[flag];
    return text ? number_argument(arguments, FLAGS[flag].name, text, least, most) : otherwise;
}

uint64_t seed_flag(const struct arguments *arguments) {
    return number_flag(arguments, FLAG_SEED, 0, UINT64_MAX, 0);
}

static bool tag_is(const char *tag, const char *language) {
    return strcspn(tag, "_-.@") == strlen(language) &&
           strncasecmp(tag, language, strlen(language)) == 0;
}

/* The variables themselves, since setlocale forgets a language whose locale is not installed. */
static const char *locale_tag(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *tag = getenv(variables[i]);
        if (tag && *tag) {
            return tag;
        }
    }
    return "C";
}

const char *language_flag(const struct arguments *arguments) {
    const char *tag = arguments->flags[FLAG_LANG];
    if (tag && !tag_is(tag, "en") && !tag_is(tag, "ja")) {
        wrong_usage(arguments->command, "--lang must be en or ja, not \"%s\"", tag);
    }
    return tag_is(tag ? tag : locale_tag(), "ja") ? "ja" : "en";
}
