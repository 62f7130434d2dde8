/* The public calls that think from a view, and so cannot cheat: bots, odds and sampling. */
#include "api/ai_table.h"
#include "api/verdict.h"
#include "core/handles.h"

#include <goraku/search.h>
#include <string.h>

struct goraku_bot {
    const char *name;
    uint64_t seeds; /* each start takes one, so that no move depends on how long another took */
    const struct grk_strategy *strategy; /* NULL before the first start */
    goraku_rules *rules;
    struct grk_task task;
    int32_t iterations_left;
    /* Whether its values are chances of the match, which the game's prover has the last word on. */
    bool defers_to_proofs;
    struct grk_proofs proofs; /* set for "strong" alone */
    struct grk_block workspace;
    goraku_allocator hooks;
};

int32_t goraku_bot_new(const char *name, uint64_t seed, const goraku_allocator *allocator,
                       goraku_bot **bot) {
    goraku_allocator hooks;
    if (!name || !bot || grk_allocator_init(&hooks, allocator) < 0) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const char *lasting_name = goraku_bot_name(grk_bot_index(name));
    if (!lasting_name) {
        return GORAKU_ERROR_UNKNOWN_NAME;
    }
    goraku_bot *made = grk_allocate(&hooks, sizeof *made);
    if (!made) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    *made = (goraku_bot){.name = lasting_name, .seeds = seed, .hooks = hooks};
    *bot = made;
    return 0;
}

void goraku_bot_free(goraku_bot *bot) {
    if (bot) {
        goraku_rules_free(bot->rules);
        grk_block_release(&bot->workspace, &bot->hooks);
        grk_release(&bot->hooks, bot, sizeof *bot);
    }
}

static int check_start(const goraku_bot *bot, const goraku_view *view, int32_t iterations) {
    int code = bot && iterations >= 0 ? check_own_view(view) : GORAKU_ERROR_ARGUMENT;
    return code < 0 ? code : grk_check_turn(&view->history.position.standing, view->history.viewer);
}

/* `reviewed_move` is NULL to choose a move. */
static int start_bot(goraku_bot *bot, const goraku_view *view, const int32_t *reviewed_move,
                     int32_t iterations) {
    const struct grk_history *history = &view->history;
    const struct grk_ai *ai = grk_ai_of(history->game);
    const struct grk_strategy *strategy =
        reviewed_move ? ai->strong : grk_strategy_named(bot->name, history->game);
    if (!strategy) {
        return GORAKU_ERROR_WRONG_GAME;
    }
    int code = grk_block_reserve(&bot->workspace, &bot->hooks, strategy->workspace_size);
    if (code < 0) {
        return code;
    }
    if (bot->rules != view->rules) {
        goraku_rules_free(bot->rules);
        bot->rules = grk_rules_share(view->rules);
    }

    struct grk_task *task = &bot->task;
    task->rules = history->rules;
    task->history = history;
    memcpy(&task->seen, &history->position, history->track->position_size);
    task->move_count = grk_history_list(history, task->moves);
    task->is_review = reviewed_move != NULL;
    task->reviewed_move = reviewed_move ? *reviewed_move : 0;
    bot->strategy = strategy;
    bot->defers_to_proofs = strategy == ai->strong && ai->prove_moves;
    if (strategy == ai->strong) {
        grk_prove_moves(history, &bot->proofs);
    }
    bot->iterations_left = grk_start_task(task, strategy, bot->workspace.bytes, iterations,
                                          grk_random_seeded(&bot->seeds));
    return 0;
}

int32_t goraku_bot_start(goraku_bot *bot, const goraku_view *view, int32_t iterations) {
    int code = check_start(bot, view, iterations);
    return code < 0 ? code : start_bot(bot, view, NULL, iterations);
}

int32_t goraku_bot_start_review(goraku_bot *bot, const goraku_view *view, int32_t move,
                                int32_t iterations) {
    int code = check_start(bot, view, iterations);
    if (code < 0) {
        return code;
    }
    union grk_position trial = view->history.position;
    code = view->history.track->apply(view->history.rules, &trial, move, NULL);
    return code < 0 ? code : start_bot(bot, view, &move, iterations);
}

static int check_started(const goraku_bot *bot) {
    if (!bot) {
        return GORAKU_ERROR_ARGUMENT;
    }
    return bot->strategy ? 0 : GORAKU_ERROR_NOT_STARTED;
}

int32_t goraku_bot_think(goraku_bot *bot, int32_t iterations) {
    int code = iterations < 0 ? GORAKU_ERROR_ARGUMENT : check_started(bot);
    if (code < 0) {
        return code;
    }
    for (; iterations > 0 && bot->iterations_left > 0; iterations--) {
        bool wants_more = bot->strategy->think(bot->workspace.bytes, &bot->task);
        bot->iterations_left = wants_more ? bot->iterations_left - 1 : 0;
    }
    return bot->iterations_left;
}

static int bots_value(const goraku_bot *bot, int move) {
    int value = bot->strategy->value(bot->workspace.bytes, &bot->task, move);
    if (!bot->defers_to_proofs) {
        return value;
    }
    int least = grk_proof_of(&bot->proofs, move).chance;
    return grk_unproved(value) > least ? grk_unproved(value) : least;
}

int32_t goraku_bot_move(const goraku_bot *bot) {
    int code = check_started(bot);
    if (code < 0) {
        return code;
    }
    int move = bot->strategy->move(bot->workspace.bytes, &bot->task);
    if (!bot->defers_to_proofs) {
        return move;
    }
    int surest = grk_surest_move(&bot->proofs);
    return grk_proof_of(&bot->proofs, surest).chance > bots_value(bot, move) ? surest : move;
}

int32_t goraku_bot_move_value(const goraku_bot *bot, int32_t move) {
    int code = check_started(bot);
    if (code < 0) {
        return code;
    }
    for (int i = 0; i < bot->task.move_count; i++) {
        if (bot->task.moves[i] == move) {
            return bots_value(bot, move);
        }
    }
    return GORAKU_ERROR_ARGUMENT;
}

int32_t goraku_bot_verdict(const goraku_bot *bot, goraku_verdict *verdict) {
    if (!bot || !is_usable_verdict(verdict)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    if (!bot->task.is_review) {
        return GORAKU_ERROR_NOT_STARTED;
    }
    goraku_verdict found = {.move = bot->task.reviewed_move, .best_move = goraku_bot_move(bot)};
    found.value = goraku_bot_move_value(bot, found.move);
    found.best_value = goraku_bot_move_value(bot, found.best_move);
    grk_give_verdict(found, &bot->proofs, verdict);
    return 0;
}

int32_t goraku_bot_choose(goraku_bot *bot, const goraku_view *view, int32_t iterations) {
    int32_t code = goraku_bot_start(bot, view, iterations);
    if (code < 0) {
        return code;
    }
    goraku_bot_think(bot, bot->iterations_left);
    return goraku_bot_move(bot);
}

/* ---- Odds ---- */

/* That side 0 wins, or an error. */
static int forecast_match(const struct grk_history *seen, int32_t iterations) {
    const struct grk_standing *standing = &seen->position.standing;
    if (standing->status == GORAKU_STATUS_OVER) {
        return grk_value_of_result(standing->winner, 0);
    }
    const struct grk_forecaster *forecaster = grk_ai_of(seen->game)->forecaster;
    if (!forecaster) {
        return GORAKU_ERROR_WRONG_GAME;
    }
    void *workspace = grk_allocate(&seen->hooks, forecaster->workspace_size);
    if (!workspace) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    /* Every step meets the same luck, which keeps some of the noise out of a graph. */
    struct grk_task task = {.rules = seen->rules,
                            .history = seen,
                            .iterations = iterations ? iterations : forecaster->usual_iterations};
    memcpy(&task.seen, &seen->position, seen->track->position_size);
    int chance = forecaster->chance(workspace, &task);
    grk_release(&seen->hooks, workspace, forecaster->workspace_size);
    return chance;
}

int32_t goraku_view_win_chance(const goraku_view *view, int32_t side, int32_t iterations) {
    int code = is_side(side) && iterations >= 0 ? check_own_view(view) : GORAKU_ERROR_ARGUMENT;
    if (code < 0) {
        return code;
    }
    int chance = forecast_match(&view->history, iterations);
    return chance < 0 || side == 1 ? chance : GRK_FULL_VALUE - chance;
}

/* ---- Sampling ---- */

static int sample_fairly(const void *context, const struct grk_history *view,
                         struct grk_random *random, struct grk_history *truth) {
    (void)context;
    grk_sampler *fill = grk_ai_of(view->game)->sample;
    return fill ? fill(view, random, truth) : GORAKU_ERROR_WRONG_GAME;
}

int32_t goraku_view_sample(const goraku_view *view, goraku_rng *rng, goraku_state *into) {
    return view ? grk_sample_into(view, sample_fairly, NULL, rng, into) : GORAKU_ERROR_ARGUMENT;
}
