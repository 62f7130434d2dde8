/* The commands, and the help on them. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "arguments.h"

extern const struct command arena_command, bench_command, convert_command, deck_command,
    hint_command, perft_command, play_command, review_command, show_command, solve_command;

/* Any other name is wrong usage. */
const struct command *find_command(const char *name);
void print_command_help(const struct command *command);

#endif
