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

const struct flag_facts FLAGS[FLAG_COUNT] = {
    [FLAG_BOT] = {"--bot",
                  "BOT",
                  {"who picks the move (default: strong)", "手を選ぶボット（標準: strong）"}},
    [FLAG_CARDS] = {"--cards",
                    NULL,
                    {"add what each Yose card was worth, to tune a deck",
                     "デッキの調整用に、札ごとの働きも表示する"}},
    [FLAG_DECK] = {"--deck",
                   "FILE",
                   {"a Yose deck file, or edo-1 (the default) or edo-2",
                    "寄席のデッキのファイルか、edo-1（標準）か edo-2"}},
    [FLAG_ENCODING] = {"--encoding",
                       "NAME",
                       {"the input's encoding, such as CP932 or WINDOWS-1252",
                        "入力の文字コード（CP932、EUC-JP など）"}},
    [FLAG_GAMES] = {"--games",
                    "N",
                    {"how many to play, rounded up to even (default: 200)",
                     "対局数。偶数に切り上げる（標準: 200）"}},
    [FLAG_JSON] = {"--json", NULL, {"print one JSON object", "JSON のオブジェクトを一つ出力する"}},
    [FLAG_LANG] = {"--lang", "en|ja", {"the language (default: en)", "言語（標準: en）"}},
    [FLAG_MATCHES] = {"--matches",
                      NULL,
                      {"play whole matches of Goita, not single deals",
                       "ごいたを一局ずつでなく、試合の終わりまで打つ"}},
    [FLAG_ODDS] = {"--odds",
                   NULL,
                   {"add the chance of winning, and what the others may hold",
                    "勝率と、ほかの人の手駒の見込みも表示する"}},
    [FLAG_PLAYERS] = {"--players",
                      "LIST",
                      {"who takes each seat, split by commas", "席順の対局者。コンマで区切る"}},
    [FLAG_SAVE] = {"--save",
                   "FILE",
                   {"keep the game in this file, saved at every turn",
                    "手番のたびに、このファイルに保存する"}},
    [FLAG_SEAT] = {"--seat",
                   "N",
                   {"only what this seat knows (0: a spectator)",
                    "この席から分かることだけにする（0: 観戦者）"}},
    [FLAG_SEED] = {"--seed",
                   "N",
                   {"the seed of all random choices (default: 0)", "乱数の種（標準: 0）"}},
    [FLAG_SET] = {"--set",
                  "KEY=VALUE",
                  {"override a rule option; may be repeated",
                   "ルールの設定を変える。何度でも書ける"}},
    [FLAG_SIGNATURE] = {"--signature", NULL, {"print the signature alone", "照合値だけを表示する"}},
    [FLAG_THREADS] = {"--threads",
                      "N",
                      {"how many threads to use (default: one for each core)",
                       "スレッドの数（標準: コアの数）"}},
    [FLAG_TO] = {"--to",
                 "FORMAT",
                 {"record, history or kifu (required)", "record、history、kifu のどれか（必須）"}},
    [FLAG_WATCH] = {"--watch",
                    NULL,
                    {"let bots play a whole game, with open hands",
                     "ボットどうしの対局を、手駒を開いて観戦する"}},
};

void wrong_usage(const struct command *command, const char *format, ...) {
    struct text message = {0};
    va_list values;
    va_start(values, format);
    text_vformat(&message, format, values);
    va_end(values);
    complain("%s", text_string(&message));
    text_free(&message);
    fprintf(stderr,
            WORDS("Try 'goraku %s%s--help'.\n",
                  "使い方は goraku %s%s--help --lang ja で見られます。\n"),
            command ? command->name : "", command ? " " : "");
    exit(EXIT_USAGE);
}

static void add_operand(struct arguments *arguments, int *count, const char *operand) {
    if (*count == arguments->command->most_operands) {
        wrong_usage(arguments->command, WORDS("unexpected argument \"%s\"", "引数「%s」は余分です"),
                    operand);
    }
    arguments->operands[(*count)++] = operand;
}

static void add_flag(struct arguments *arguments, enum flag flag, const char *value) {
    arguments->flags[flag] = value;
    if (flag == FLAG_SET) {
        if (!strchr(value, '=') || strpbrk(value, "\r\n")) {
            wrong_usage(arguments->command,
                        WORDS("--set takes KEY=VALUE, not \"%s\"",
                              "--set は KEY=VALUE の形で書きます。「%s」は使えません"),
                        value);
        }
        text_format(&arguments->options, "%s\n", value);
        must(arguments->options.error);
    }
}

/* One answer of getopt_long. */
struct token {
    int result, option;
    const char *value, *word;
};

static _Noreturn void refuse_option(const struct command *command, const struct token *token) {
    if (token->option >= FIRST_FLAG) {
        wrong_usage(command, "%s %s", FLAGS[token->option - FIRST_FLAG].name,
                    token->result == ':' ? WORDS("needs a value", "には値が必要です")
                                         : WORDS("takes no value", "に値は付けられません"));
    }
    const char letter[] = {'-', (char)token->option, '\0'};
    wrong_usage(command, WORDS("%s has no option \"%s\"", "%s にオプション「%s」はありません"),
                command->name, token->option != 0 && token->option != 'h' ? letter : token->word);
}

/* Lists them up to the first option that is wrong or asks for help, and returns how many that is.
 * A --lang further on still counts, so that the answer is in the right language. */
static int scan_tokens(const struct command *command, int argc, char **argv, struct token *tokens,
                       const char **language_tag) {
    struct option options[FLAG_COUNT + 1] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; command->flags[i].flag != FLAG_NONE; i++) {
        enum flag flag = command->flags[i].flag;
        options[i + 1] = (struct option){FLAGS[flag].name + strlen("--"),
                                         FLAGS[flag].value ? required_argument : no_argument, NULL,
                                         FIRST_FLAG + (int)flag};
    }
    int count = 0;
    bool stopped = false;
    for (int result; (result = getopt_long(argc, argv, "-:h", options, NULL)) != -1;) {
        if (result == FIRST_FLAG + FLAG_LANG) {
            *language_tag = optarg;
        }
        if (!stopped) {
            tokens[count++] =
                (struct token){result, optopt, optarg ? optarg : "", argv[optind - 1]};
        }
        stopped |= result != OPERAND && result < FIRST_FLAG;
    }
    while (!stopped && optind < argc) {
        tokens[count++] = (struct token){.result = OPERAND, .value = argv[optind++]};
    }
    return count;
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

static void settle_language(struct arguments *arguments, const char *tag) {
    if (tag && !tag_is(tag, "en") && !tag_is(tag, "ja")) {
        wrong_usage(arguments->command, "--lang must be en or ja, not \"%s\"", tag);
    }
    choose_language(tag && tag_is(tag, "ja") ? "ja" : "en");
    bool from_locale = !tag && arguments->command->follows_locale;
    arguments->language = from_locale && tag_is(locale_tag(), "ja") ? "ja" : chosen_language();
}

void parse_arguments(const struct command *command, int argc, char **argv,
                     struct arguments *arguments) {
    *arguments = (struct arguments){.command = command};
    struct token *tokens = must_allocate((size_t)argc, sizeof *tokens);
    const char *language_tag = NULL;
    int count = scan_tokens(command, argc, argv, tokens, &language_tag);
    settle_language(arguments, language_tag);
    int operands = 0;
    for (const struct token *token = tokens; token < tokens + count; token++) {
        if (token->result == 'h') {
            arguments->wants_help = true;
        } else if (token->result == OPERAND) {
            add_operand(arguments, &operands, token->value);
        } else if (token->result >= FIRST_FLAG) {
            add_flag(arguments, (enum flag)(token->result - FIRST_FLAG), token->value);
        } else {
            refuse_option(command, token);
        }
    }
    free(tokens);
    if (operands < command->fewest_operands && !arguments->wants_help) {
        wrong_usage(command, WORDS("%s needs %s", "%s には %s が必要です"), command->name,
                    command->operands);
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
                    WORDS("%s must be a number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                          "%s は %" PRIu64 " から %" PRIu64
                          " までの数にしてください。「%s」は使えません"),
                    what, least, most, text);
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
