/* Exact solvers, sampling, computer players and analysis, for both games. They follow the
 * conventions of goraku.h, use integer arithmetic alone, and repeat on every platform within a
 * version. A chance runs from 0 to 10000, and is at either end only where that is proved: do not
 * round any other to 0% or 100%. */
#ifndef GORAKU_SEARCH_H
#define GORAKU_SEARCH_H

#include "goraku.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Solvers ---- */

/* Finds values with nothing hidden and best play, to the side of the seat to move. Goita: this
 * deal's points, plus or minus, and 0 for a redeal. Yose: 1, 0 or -1. One solver serves any rules,
 * and reuses what it learnt while it is given states of the same rules object, which it keeps alive
 * until it is given another or freed. What it learnt changes how long a call takes, never what it
 * finds. */
typedef struct goraku_solver goraku_solver;

/* Its table takes at most `bytes`, which is at least 4096; 0 gives 32 MiB. It is all allocated
 * here, and touched only as searches need it. */
GORAKU_API int32_t goraku_solver_new(size_t bytes, const goraku_allocator *allocator,
                                     goraku_solver **solver);
GORAKU_API void goraku_solver_free(goraku_solver *solver);
/* Each later call fails with NODE_LIMIT rather than search more than this many; 0 is no limit. A
 * call that is limited or cancelled keeps what it has proved so far. */
GORAKU_API int32_t goraku_solver_set_node_limit(goraku_solver *solver, uint64_t nodes);

/* Asked at a call's first node and every few thousand after, on the solving thread. Anything but 0
 * fails the call with CANCELLED. It must not call the solver. */
typedef int32_t (*goraku_should_stop)(void *context);
/* Both are optional, and are kept. */
GORAKU_API int32_t goraku_solver_set_stop(goraku_solver *solver, goraku_should_stop should_stop,
                                          void *context);
/* The nodes that the last call searched. */
GORAKU_API int32_t goraku_solver_nodes(const goraku_solver *solver, uint64_t *nodes);

/* These fail with GAME_OVER or CHANCE_DUE, and for an illegal move as goraku_state_apply does. In
 * Yose they fail with CHANCE_REMAINS if chance can still be due, and with GAME_TOO_LONG if a line
 * runs to more than 400 moves. */
GORAKU_API int32_t goraku_solver_value(goraku_solver *solver, const goraku_state *state,
                                       int32_t *value);
GORAKU_API int32_t goraku_solver_move_value(goraku_solver *solver, const goraku_state *state,
                                            int32_t move, int32_t *value);
/* A best line to the end of the deal or game, taking the lowest number among equal moves. */
GORAKU_API int32_t goraku_solver_line(goraku_solver *solver, const goraku_state *state,
                                      int32_t *moves, size_t capacity);

/* ---- Sure wins, in Goita ---- */

/* A seat is sure of N points if it can play so that its side wins this deal for at least N,
 * wherever the pieces that it cannot see lie, and whatever all three other seats do. This gives the
 * greatest such N for the viewer, or 0, once the seat to move has made `move`, which is any of
 * goraku_view_possible_moves. So the viewer's surest move has the most, and another seat's toughest
 * defence the least. Fails with WRONG_GAME or OPEN_VIEW, with ARGUMENT for a spectator, and as
 * goraku_view_apply would. */
GORAKU_API int32_t goraku_goita_sure_points(const goraku_view *view, int32_t move);

/* Makes a puzzle: seat 1's view of a first deal between good players, on its turn. One move alone
 * is sure of the most points, and at least one is sure of none. At `level` 1, 2 and 3 the seat
 * holds 4, 6 and 8 pieces. The same rules, level and seed give the same puzzle. Fails with
 * WRONG_GAME. */
GORAKU_API int32_t goraku_goita_puzzle(const goraku_rules *rules, int32_t level, uint64_t seed,
                                       const goraku_allocator *allocator, goraku_view **view);

/* ---- Sampling ---- */

/* Makes `into` a whole match that gives this view, drawn with the odds of a fair shuffle given all
 * that the viewer knows. It does not guess from how well the moves were chosen. Fails with
 * OPEN_VIEW. */
GORAKU_API int32_t goraku_view_sample(const goraku_view *view, goraku_rng *rng, goraku_state *into);

/* ---- Beliefs, in Goita ---- */

/* The odds of the hidden pieces in the deal on the table, given a fair shuffle and how likely each
 * seat is to have made the moves seen. Seats and pieces are numbered as in goita.h. */
typedef struct goraku_goita_belief goraku_goita_belief;

/* Works them out for any seat's view or a spectator's, on turn or off, in some milliseconds. The
 * view may then change or be freed. Fails with WRONG_GAME, OPEN_VIEW, or NOT_DEALT if the table is
 * empty. */
GORAKU_API int32_t goraku_goita_belief_new(const goraku_view *view,
                                           const goraku_allocator *allocator,
                                           goraku_goita_belief **belief);
GORAKU_API void goraku_goita_belief_free(goraku_goita_belief *belief);
/* The chance that the seat now holds at least `count` of the piece; `count` is from 0 to 8. */
GORAKU_API int32_t goraku_goita_belief_holds(const goraku_goita_belief *belief, int32_t seat,
                                             int32_t piece, int32_t count);
/* The chance that `piece` is at `index` of the list that goraku_goita_played gives for the seat.
 * Only a face-down piece can be in doubt. */
GORAKU_API int32_t goraku_goita_belief_played(const goraku_goita_belief *belief, int32_t seat,
                                              int32_t index, int32_t piece);
/* As goraku_view_sample, but the deal on the table is drawn with these odds. */
GORAKU_API int32_t goraku_goita_belief_sample(const goraku_goita_belief *belief, goraku_rng *rng,
                                              goraku_state *into);

/* ---- Bots ---- */

/* A computer player for either game. It sees only the view that it is given. */
typedef struct goraku_bot goraku_bot;

/* "random", "quick", "strong", "easy", "medium", and NULL past the last. From the weakest up they
 * are random, easy, medium, quick and strong. Only "strong" spends iterations. */
GORAKU_API const char *goraku_bot_name(int32_t index);
/* A word for a bot's level, for a menu. */
GORAKU_API const char *goraku_bot_label(const char *name, const char *language);
/* The same seed, views and iterations give the same moves. Fails with UNKNOWN_NAME. */
GORAKU_API int32_t goraku_bot_new(const char *name, uint64_t seed,
                                  const goraku_allocator *allocator, goraku_bot **bot);
GORAKU_API void goraku_bot_free(goraku_bot *bot);

/* Starts, thinks and returns the move, all in one. 0 iterations gives the bot's usual budget,
 * whose time is in docs/benchmarks.md. It may decide before the budget is spent. */
GORAKU_API int32_t goraku_bot_choose(goraku_bot *bot, const goraku_view *view, int32_t iterations);

/* The same in slices. Start copies what it needs of the mover's view, and takes the budget. Fails
 * with OPEN_VIEW, NOT_YOUR_TURN, CHANCE_DUE or GAME_OVER. */
GORAKU_API int32_t goraku_bot_start(goraku_bot *bot, const goraku_view *view, int32_t iterations);
/* Spends up to `iterations` of the budget, and returns how many are left: 0 when it has decided.
 * How the budget is sliced does not change the result. This and the next two fail with
 * NOT_STARTED. */
GORAKU_API int32_t goraku_bot_think(goraku_bot *bot, int32_t iterations);
/* Its choice so far. */
GORAKU_API int32_t goraku_bot_move(const goraku_bot *bot);
/* A legal move's value so far, from 0 to 10000. For "strong" it is the chance that the mover's
 * side wins the match, a draw counting half; for the others, how much the bot favours the move.
 * No move is valued above its choice. In Goita the chance is at least what the move's sure points
 * give, and so 10000 if they win the match. Fails with ARGUMENT for a move that is not legal. */
GORAKU_API int32_t goraku_bot_move_value(const goraku_bot *bot, int32_t move);

/* What the mover's view shows of a legal move, in a few sentences for a hint: that it is sure of so
 * many points, who can receive it, and which customary signal it is. The text is empty if there is
 * nothing to say, as always in Yose. Fails as goraku_bot_start_review does. */
GORAKU_API int32_t goraku_view_hint_text(const goraku_view *view, int32_t move,
                                         const char *language, char *buffer, size_t capacity);

/* ---- Odds ---- */

/* The chance that `side` wins the match, from 0 to 10000 with a draw counting half, by what the
 * viewer knows, and with the seats playing as "strong" expects them to. The view is any seat's or a
 * spectator's, at any step. 0 iterations gives the usual budget, of a few milliseconds. The same
 * view and iterations give the same answer, and the two sides' add up to 10000. In Goita a seat's
 * own side has at least what that seat's sure points give. It takes working memory from the view's
 * allocator until it returns. Fails with OPEN_VIEW. */
GORAKU_API int32_t goraku_view_win_chance(const goraku_view *view, int32_t side,
                                          int32_t iterations);

/* ---- Review ---- */

/* A bot judges a move by what its seat knew, and a solver judges it with nothing hidden. In Goita
 * neither blames a move that is sure of the match, and a bot blames any that lets such a win go. */
enum {
    GORAKU_GRADE_FORCED = 0, /* no other move was legal */
    GORAKU_GRADE_GOOD = 1,
    GORAKU_GRADE_MISTAKE = 2, /* a bot's `loss` is 300 or more, or a solver's is not 0 */
    GORAKU_GRADE_BLUNDER = 3  /* a bot's is 1500 or more, or it needlessly loses the deal or game */
};

typedef struct goraku_verdict {
    uint32_t size; /* set this to sizeof(goraku_verdict) */
    int32_t grade; /* a GORAKU_GRADE_ */
    int32_t exact; /* 1 if the values are a solver's, and 0 if they are chances out of 10000 */
    int32_t move;  /* the one judged */
    int32_t value;
    int32_t best_move; /* `move` itself, unless another has a higher value */
    int32_t best_value;
    int32_t loss; /* best_value - value */
    /* By goraku_goita_sure_points on the mover's view; both are 0 in Yose. */
    int32_t sure_points;      /* of the move judged */
    int32_t most_sure_points; /* of any legal move */
} goraku_verdict;

/* As goraku_bot_start, to judge a move from the view of the seat that is about to make it; go on
 * with goraku_bot_think. Whatever its level, the bot judges as "strong". It also fails as
 * goraku_view_apply would. */
GORAKU_API int32_t goraku_bot_start_review(goraku_bot *bot, const goraku_view *view, int32_t move,
                                           int32_t iterations);
/* Its verdict so far. Fails with NOT_STARTED unless its last start was that of a review. */
GORAKU_API int32_t goraku_bot_verdict(const goraku_bot *bot, goraku_verdict *verdict);
/* Judges a move that is about to be made, and fails as goraku_solver_move_value does. Of several
 * better moves it names the lowest of the best. */
GORAKU_API int32_t goraku_solver_verdict(goraku_solver *solver, const goraku_state *state,
                                         int32_t move, goraku_verdict *verdict);
/* A verdict in a few sentences, with the better move in words. A bot's also says if the move is a
 * sure win, or lets one go. The view is from before the move: its seat's, or an open one. */
GORAKU_API int32_t goraku_view_verdict_text(const goraku_view *view, const goraku_verdict *verdict,
                                            const char *language, char *buffer, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
