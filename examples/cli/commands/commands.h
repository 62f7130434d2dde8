#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "arguments.h"

extern const struct command arena_command, bench_command, convert_command, hint_command,
    perft_command, play_command, review_command, show_command, solve_command;

#endif
