/* Bots as the command line names them: NAME, or NAME:ITERATIONS. */
#ifndef CLI_BOTS_H
#define CLI_BOTS_H

#include "arguments.h"

#include <goraku/search.h>

struct bot_kind {
    const char *name;
    int32_t iterations; /* 0 for the bot's usual budget */
};

#define STRONG_BOT ((struct bot_kind){"strong", 0})

/* The library's bots from the weakest up, and NULL past the last. */
const char *bot_by_strength(int32_t index);
bool parse_bot(const char *text, struct bot_kind *kind);
/* The same, as wrong usage. A NULL text gives "strong". */
struct bot_kind bot_argument(const struct arguments *arguments, const char *text);
void add_bot_name(struct text *text, struct bot_kind kind);
goraku_bot *new_bot(struct bot_kind kind, uint64_t seed);
/* Whether its values are chances of winning, in hundredths of a percent. */
bool bot_gives_chances(struct bot_kind kind);

struct valued_move {
    int32_t move, value;
};

/* Sorts by falling value, keeping the order of equals. */
void sort_best_first(struct valued_move *moves, int32_t count);
/* Lets a new bot think, and returns how many legal moves there are: its choice, then the rest by
 * value. It thinks no further once `should_stop`, which is optional, is true. */
int32_t rank_moves(struct bot_kind kind, uint64_t seed, const goraku_view *view,
                   bool (*should_stop)(void), struct valued_move ranked[GORAKU_MAX_MOVES]);

/* An unrelated seed for each `index`, so that work can be done in any order. */
uint64_t derive_seed(uint64_t seed, uint64_t index);

#endif
