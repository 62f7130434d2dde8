/* Turns a command's GAME, deck and options into rules, or refuses them. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "arguments.h"

#include <goraku/goraku.h>

/* A game's rules under --set and --deck. */
goraku_rules *load_rules(const struct arguments *arguments, const char *game);
/* Yose's rules under --set, with a deck file or the name of a built-in deck. */
goraku_rules *load_deck(const struct arguments *arguments, const char *deck);

#endif
