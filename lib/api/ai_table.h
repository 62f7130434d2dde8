/* The table of what the library has for each game beyond its rules. */
#ifndef GRK_API_AI_TABLE_H
#define GRK_API_AI_TABLE_H

#include "core/bot.h"
#include "core/observer.h"
#include "core/solving.h"

struct grk_ai {
    const struct grk_game *game;
    const struct grk_observer *observer;
    grk_solve *solve;
    bool solves_for_points; /* or else for a win, a draw or a loss */
    grk_sampler *sample;
    grk_move_prover *prove_moves;
    grk_fact_writer *write_facts;
    const struct grk_forecaster *forecaster;
    const struct grk_strategy *easy, *medium, *quick, *strong;
};

/* Any part may be NULL, and all are for a game that has no line in the table. */
const struct grk_ai *grk_ai_of(const struct grk_game *game);

/* The bot that favours every legal move alike, in any game. */
extern const struct grk_strategy grk_random_strategy;

/* A bot's place among the names, which are the same for every game; or -1. */
int grk_bot_index(const char *name);
/* NULL if there is no such bot for this game. */
const struct grk_strategy *grk_strategy_named(const char *name, const struct grk_game *game);

#endif
