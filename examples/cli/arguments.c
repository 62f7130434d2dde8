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
                       {"the input's encoding, if not UTF-8: CP932, UTF-16, ...",
                        "入力が UTF-8 でないときの文字コード（CP932、UTF-16 など）"}},
    [FLAG_GAMES] = {"--games",
                    "N",
                    {"how many to play, rounded up to even (default: 200)",
                     "対局数。偶数に切り上げる（標準: 200）"}},
    [FLAG_HAND] = {"--hand",
                   "PIECES",
                   {"in place of RECORD, a Goita hand that is to lead",
                    "RECORD の代わりに、ごいたの親の手駒8枚を渡す"}},
    [FLAG_JSON] = {"--json", NULL, {"print one JSON object", "JSON のオブジェクトを一つ出力する"}},
    [FLAG_LANG] = {"--lang",
                   "en|ja",
                   {"the language (default: the locale's)", "言語（標準: ロケールに従う）"}},
    [FLAG_LEVEL] = {"--level",
                    "N",
                    {"1, 2 or 3, for 4, 6 or 8 pieces in hand (default: 1)",
                     "1、2、3 で手駒が4、6、8枚（標準: 1）"}},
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
    [FLAG_SURE] = {"--sure",
                   NULL,
                   {"give the points that the mover is sure of, in Goita",
                    "ごいたで、手番の人に確定している点を求める"}},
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
    [FLAG_WORDS] = {"--words", NULL, {"say every move in words", "すべての手を言葉で説明する"}},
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

/* The language that a tag such as ja_JP.UTF-8 names, or NULL if it is not one of ours. */
static const char *language_of(const char *tag) {
    static const char *const LANGUAGES[] = {"en", "ja"};
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        if (strcspn(tag, "_-.@") == 2 && strncasecmp(tag, LANGUAGES[i], 2) == 0) {
            return LANGUAGES[i];
        }
    }
    return NULL;
}

static void follow_tag(const char *tag) {
    if (tag && language_of(tag)) {
        choose_language(language_of(tag));
    }
}

/* It reads the variables itself, since setlocale forgets a locale that is not installed. */
void settle_language(char **argv) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL;
    for (size_t i = 0; i < COUNT_OF(VARIABLES) && !(locale && *locale); i++) {
        locale = getenv(VARIABLES[i]);
    }
    follow_tag(locale);
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        if (strcmp(*argv, "--lang") == 0) {
            follow_tag(argv[1]);
        } else if (starts_with(*argv, strlen(*argv), "--lang=")) {
            follow_tag(strchr(*argv, '=') + 1);
        }
    }
}

static void add_flag(struct arguments *arguments, enum flag flag, const char *value) {
    arguments->flags[flag] = value;
    if (!*value && (flag == FLAG_ENCODING || flag == FLAG_HAND)) {
        wrong_usage(arguments->command, "%s %s", FLAGS[flag].name,
                    WORDS("needs a value", "には値が必要です"));
    } else if (flag == FLAG_LANG) {
        if (!language_of(value)) {
            wrong_usage(arguments->command,
                        WORDS("--lang must be en or ja, not \"%s\"",
                              "--lang は en か ja です。「%s」は使えません"),
                        value);
        }
        choose_language(language_of(value));
    } else if (flag == FLAG_SET) {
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

/* `result` is what getopt_long returned for the word. */
static _Noreturn void refuse_option(const struct command *command, int result, const char *word) {
    if (optopt >= FIRST_FLAG) {
        wrong_usage(command, "%s %s", FLAGS[optopt - FIRST_FLAG].name,
                    result == ':' ? WORDS("needs a value", "には値が必要です")
                                  : WORDS("takes no value", "に値は付けられません"));
    }
    const char letter[] = {'-', (char)optopt, '\0'};
    wrong_usage(command, WORDS("%s has no option \"%s\"", "%s にオプション「%s」はありません"),
                command->name, optopt != 0 && optopt != 'h' ? letter : word);
}

void parse_arguments(const struct command *command, int argc, char **argv,
                     struct arguments *arguments) {
    *arguments = (struct arguments){.command = command};
    struct option options[FLAG_COUNT + 1] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; command->flags[i] != FLAG_NONE; i++) {
        enum flag flag = command->flags[i];
        options[i + 1] = (struct option){FLAGS[flag].name + strlen("--"),
                                         FLAGS[flag].value ? required_argument : no_argument, NULL,
                                         FIRST_FLAG + (int)flag};
    }
    int operands = 0;
    for (int result; (result = getopt_long(argc, argv, "-:h", options, NULL)) != -1;) {
        if (result == 'h') {
            arguments->wants_help = true;
            return;
        }
        if (result == OPERAND) {
            add_operand(arguments, &operands, optarg);
        } else if (result >= FIRST_FLAG) {
            add_flag(arguments, (enum flag)(result - FIRST_FLAG), optarg ? optarg : "");
        } else {
            refuse_option(command, result, argv[optind - 1]);
        }
    }
    while (optind < argc) {
        add_operand(arguments, &operands, argv[optind++]);
    }
    if (arguments->flags[FLAG_HAND] && operands > 0) {
        wrong_usage(
            command,
            WORDS("--hand takes the place of RECORD, so \"%s\" is one too many; put a hand that "
                  "has spaces in quotes",
                  "--hand は RECORD "
                  "の代わりなので、「%s」は余分です。空白のある手駒は引用符で囲んでください"),
            arguments->operands[0]);
    }
    if (!arguments->flags[FLAG_HAND] && operands < command->fewest_operands) {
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
