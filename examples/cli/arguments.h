/* How a command describes its command line, and what it gets back. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "formats/messages.h"
#include "formats/text.h"

enum flag {
    FLAG_NONE,
    FLAG_BOT,
    FLAG_CARDS,
    FLAG_DECK,
    FLAG_ENCODING,
    FLAG_GAMES,
    FLAG_HAND,
    FLAG_JSON,
    FLAG_LANG,
    FLAG_LEVEL,
    FLAG_MATCHES,
    FLAG_ODDS,
    FLAG_PLAYERS,
    FLAG_SAVE,
    FLAG_SEAT,
    FLAG_SEED,
    FLAG_SET,
    FLAG_SIGNATURE,
    FLAG_SURE,
    FLAG_THREADS,
    FLAG_TO,
    FLAG_WATCH,
    FLAG_WORDS,
    FLAG_COUNT
};

struct flag_facts {
    const char *name, *value; /* the value is NULL if it takes none */
    struct phrase help;
};

extern const struct flag_facts FLAGS[FLAG_COUNT];

enum { MAX_OPERANDS = 3 };

struct arguments {
    const struct command *command;
    const char *operands[MAX_OPERANDS]; /* NULL past the last */
    const char *flags[FLAG_COUNT];      /* NULL if not given, and "" for one with no value */
    struct text options;                /* every --set, a line each */
    bool wants_help;                    /* if so, the rest may not be set */
};

struct command {
    const char *name;
    const char *operands;
    int fewest_operands, most_operands;
    struct phrase summary, details;
    bool takes_bot, takes_record; /* its help then explains those words */
    enum flag flags[FLAG_COUNT];
    struct phrase own_help[FLAG_COUNT]; /* for a flag whose usual words do not fit */
                                        /* Returns only on success. */
    void (*run)(const struct arguments *arguments);
};

/* From --lang wherever it stands, or else the locale, so that even wrong usage is told in it. */
void settle_language(char **argv);
/* argv[0] is the command's name. Exits on wrong usage. */
void parse_arguments(const struct command *command, int argc, char **argv,
                     struct arguments *arguments);
/* `command` is NULL if none was named. */
PRINTF_LIKE(2) _Noreturn void wrong_usage(const struct command *command, const char *format, ...);

/* False unless the text is all digits, and from `least` to `most`. */
bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number);
/* The same, as wrong usage. `what` names the number. */
uint64_t number_argument(const struct arguments *arguments, const char *what, const char *text,
                         uint64_t least, uint64_t most);
uint64_t number_flag(const struct arguments *arguments, enum flag flag, uint64_t least,
                     uint64_t most, uint64_t otherwise);
/* --seed, or 0. */
uint64_t seed_flag(const struct arguments *arguments);

extern const struct command arena_command, bench_command, convert_command, deck_command,
    hint_command, perft_command, play_command, puzzle_command, review_command, show_command,
    solve_command;

#endif
