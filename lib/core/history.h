/* A game as its steps, a byte each, with the position kept from before each outcome of chance.
 * Undo, events and views all replay from those checkpoints. A game that can go on for long without
 * chance also has a snapshot of its position every few steps, so that no replay is long. */
#ifndef GRK_CORE_HISTORY_H
#define GRK_CORE_HISTORY_H

#include "core/game.h"
#include "core/memory.h"
#include "core/results.h"

/* Outcomes of chance in one history: so many deals that no match comes near it. */
enum { GRK_MAX_CHECKPOINTS = 100000 };

struct grk_history {
    union grk_position position; /* the track's own struct, after the last step */
    const struct grk_game *game;
    const struct grk_track *track;
    const void *rules;
    int viewer;
    /* `kept` also counts what can be redone. */
    int steps, steps_kept;
    int checkpoints, checkpoints_kept;
    int fast_until; /* until so many steps, a move needs no more room and no snapshot */
    /* Rises whenever it goes back or starts afresh. Within an edition, steps are only added. */
    uint64_t edition;
    struct grk_block step_codes, checkpoint_bytes, snapshot_bytes;
    goraku_allocator hooks;
};

/* Starts an empty history, in which nothing is allocated yet. */
void grk_history_init(struct grk_history *history, const goraku_allocator *hooks,
                      const struct grk_game *game, const void *rules, int viewer);
void grk_history_release(struct grk_history *history);
/* Empties it, keeping its room. */
void grk_history_reset(struct grk_history *history, const struct grk_game *game, const void *rules,
                       int viewer);
int grk_history_reserve(struct grk_history *history, int more_steps, int more_checkpoints);
int grk_history_copy(struct grk_history *into, const struct grk_history *from);

/* Checked steps. Each that fails changes nothing. */
int grk_history_resolve(struct grk_history *history, const struct grk_outcome *outcome);
int grk_history_forfeit(struct grk_history *history, int side);
int grk_history_undo(struct grk_history *history);
int grk_history_redo(struct grk_history *history);
/* Returns the steps that are then made, or ARGUMENT. */
int grk_history_seek(struct grk_history *history, int steps);

/* If a predetermined step is due in a position of this history's kind, makes it and returns true.
 */
bool grk_make_any_predetermined(const struct grk_history *history, union grk_position *position);

/* 0 if `seat` is to move, or else the reason why not. */
static inline int grk_check_turn(const struct grk_standing *standing, int seat) {
    if (standing->status != GORAKU_STATUS_PLAYING) {
        return standing->status == GORAKU_STATUS_OVER ? GORAKU_ERROR_GAME_OVER
                                                      : GORAKU_ERROR_CHANCE_DUE;
    }
    return standing->to_move == seat ? 0 : GORAKU_ERROR_NOT_YOUR_TURN;
}

/* 0 if chance is due, or else the reason why not. */
static inline int grk_check_chance(const struct grk_standing *standing) {
    if (standing->status == GORAKU_STATUS_OVER) {
        return GORAKU_ERROR_GAME_OVER;
    }
    return standing->status == GORAKU_STATUS_CHANCE ? 0 : GORAKU_ERROR_NO_CHANCE_DUE;
}

/* ---- A move. It is made in place, since a random player does little else. ---- */

int grk_history_reserve_and_move(struct grk_history *history, int move);
/* Returns 0, so that a move can end by jumping to it. */
int grk_history_append_any_predetermined(struct grk_history *history);

/* Drops what could be redone. There is room for the step's byte, and no snapshot is taken. */
static inline void grk_history_append(struct grk_history *history, int code) {
    int step = history->steps;
    history->steps = step + 1;
    history->checkpoints_kept = history->checkpoints;
    history->step_codes.bytes[step] = (uint8_t)code;
    history->steps_kept = step + 1;
}

/* Checked like the other steps. */
static inline int grk_history_move(struct grk_history *history, int seat, int move) {
    int code = grk_check_turn(&history->position.standing, seat);
    if (GRK_UNLIKELY(code)) {
        return code;
    }
    if (GRK_UNLIKELY(history->steps >= history->fast_until)) {
        return grk_history_reserve_and_move(history, move);
    }
    code = history->track->apply(history->rules, &history->position, move, NULL);
    if (GRK_UNLIKELY(code)) {
        return code;
    }
    grk_history_append(history, move);
    return GRK_UNLIKELY(history->position.standing.status == GORAKU_STATUS_CHANCE)
               ? grk_history_append_any_predetermined(history)
               : 0;
}

/* What that would return, tried on a copy. */
int grk_history_check_move(const struct grk_history *history, int seat, int move);

/* The moves that the viewer may know to be legal. */
static inline int grk_history_list(const struct grk_history *history, int32_t *moves) {
    const struct grk_standing *standing = &history->position.standing;
    bool may_know = history->viewer == GRK_ALL_SEEING || history->viewer == standing->to_move;
    return standing->status == GORAKU_STATUS_PLAYING && may_know
               ? history->track->list(history->rules, &history->position, moves)
               : 0;
}

enum grk_step_kind { GRK_STEP_MOVE, GRK_STEP_CHANCE, GRK_STEP_PREDETERMINED, GRK_STEP_FORFEIT };

struct grk_step {
    enum grk_step_kind kind;
    int seat; /* that moved; or the side that forfeited */
    int move;
    struct grk_outcome outcome;
};

/* Walks a history:
 *     for (grk_cursor_seek(&cursor, history, 0); grk_cursor_peek(&cursor, &step);
 *          grk_cursor_advance(&cursor, NULL))
 */
struct grk_cursor {
    union grk_position position; /* before the step that peek gives */
    const struct grk_history *history;
    int steps, checkpoints; /* behind it */
};

void grk_cursor_seek(struct grk_cursor *cursor, const struct grk_history *history, int steps);
bool grk_cursor_peek(const struct grk_cursor *cursor, struct grk_step *step);
void grk_cursor_advance(struct grk_cursor *cursor, struct grk_events *events);

/* Adds the events after the first `since` steps. */
void grk_collect_events(const struct grk_history *history, int since, struct grk_struct_list *list);

/* Makes `view` what its viewer knows of `truth`: each step masked, and made again on the `seen`
 * track. Its first `shared` steps are right already. It changes nothing for lack of memory. */
int grk_history_project(struct grk_history *view, const struct grk_history *truth, int shared);

#endif
