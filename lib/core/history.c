#include "core/history.h"

#include <limits.h>
#include <string.h>

/* A step's byte is its move, or one of these. */
enum { CODE_CHANCE = 0xF0, CODE_PREDETERMINED, CODE_FORFEIT /* plus the side */ };

/* A checkpoint is the number of steps before it, then the outcome, then the position before it. */
static size_t checkpoint_size(const struct grk_game *game, const struct grk_track *track) {
    return sizeof(int) + game->outcome_size + track->position_size;
}

static uint8_t *checkpoint_at(const struct grk_history *history, int index) {
    return history->checkpoint_bytes.bytes +
           ((size_t)index * checkpoint_size(history->game, history->track));
}

static uint8_t *checkpoint_outcome(const struct grk_history *history, int index) {
    return checkpoint_at(history, index) + sizeof(int);
}

static uint8_t *checkpoint_position(const struct grk_history *history, int index) {
    return checkpoint_outcome(history, index) + history->game->outcome_size;
}

static int steps_before_checkpoint(const struct grk_history *history, int index) {
    int steps = 0;
    memcpy(&steps, checkpoint_at(history, index), sizeof steps);
    return steps;
}

/* A snapshot is the number of checkpoints so far, and then the position. */
enum { STEPS_A_SNAPSHOT = 32 };

static size_t snapshots_size(const struct grk_game *game, const struct grk_track *track,
                             size_t steps) {
    return game->takes_snapshots ? steps / STEPS_A_SNAPSHOT * (sizeof(int) + track->position_size)
                                 : 0;
}

/* `steps` is a multiple of STEPS_A_SNAPSHOT, and not 0. */
static uint8_t *snapshot_after(const struct grk_history *history, int steps) {
    return history->snapshot_bytes.bytes +
           snapshots_size(history->game, history->track, (size_t)steps - 1);
}

/* After any change but a move made before `fast_until`. A move can make two steps. */
static void set_fast_until(struct grk_history *history) {
    size_t room = history->step_codes.capacity;
    int full = room < INT_MAX ? (int)room - 1 : INT_MAX;
    int snapshot =
        history->game->takes_snapshots ? (history->steps | (STEPS_A_SNAPSHOT - 1)) - 1 : full;
    history->fast_until = snapshot < full ? snapshot : full;
}

static void append_and_snapshot(struct grk_history *history, int code) {
    grk_history_append(history, code);
    if (history->game->takes_snapshots && history->steps % STEPS_A_SNAPSHOT == 0) {
        uint8_t *snapshot = snapshot_after(history, history->steps);
        memcpy(snapshot, &history->checkpoints, sizeof(int));
        memcpy(snapshot + sizeof(int), &history->position, history->track->position_size);
    }
    set_fast_until(history);
}

static const struct grk_track *track_of(const struct grk_game *game, int viewer) {
    return viewer == GRK_ALL_SEEING ? &game->truth : &game->seen;
}

void grk_history_init(struct grk_history *history, const goraku_allocator *hooks,
                      const struct grk_game *game, const void *rules, int viewer) {
    *history = (struct grk_history){.hooks = *hooks};
    grk_history_reset(history, game, rules, viewer);
}

void grk_history_release(struct grk_history *history) {
    grk_block_release(&history->step_codes, &history->hooks);
    grk_block_release(&history->checkpoint_bytes, &history->hooks);
    grk_block_release(&history->snapshot_bytes, &history->hooks);
}

void grk_history_reset(struct grk_history *history, const struct grk_game *game, const void *rules,
                       int viewer) {
    history->game = game;
    history->track = track_of(game, viewer);
    history->rules = rules;
    history->viewer = viewer;
    history->edition++;
    history->steps = history->steps_kept = 0;
    history->checkpoints = history->checkpoints_kept = 0;
    set_fast_until(history);
    history->track->start(rules, viewer, &history->position);
}

/* For a history of this game and track, which need not be its own yet. One step more than is asked
 * for, since a move can bring a predetermined step with it. */
static int make_room(struct grk_history *history, const struct grk_game *game,
                     const struct grk_track *track, size_t steps, size_t checkpoints) {
    const goraku_allocator *hooks = &history->hooks;
    bool lacks_room =
        grk_block_reserve(&history->step_codes, hooks, steps + 1) ||
        grk_block_reserve(&history->checkpoint_bytes, hooks,
                          checkpoints * checkpoint_size(game, track)) ||
        grk_block_reserve(&history->snapshot_bytes, hooks, snapshots_size(game, track, steps + 1));
    return lacks_room ? GORAKU_ERROR_NO_MEMORY : 0;
}

int grk_history_reserve(struct grk_history *history, int more_steps, int more_checkpoints) {
    size_t checkpoints = (size_t)history->checkpoints + (size_t)more_checkpoints;
    checkpoints = checkpoints < GRK_MAX_CHECKPOINTS ? checkpoints : GRK_MAX_CHECKPOINTS;
    return make_room(history, history->game, history->track,
                     (size_t)history->steps + (size_t)more_steps, checkpoints);
}

/* Gives `copy` the block `own` in place of the one that it shares, with the same first bytes. */
static void copy_block(struct grk_block *copy, struct grk_block own, size_t bytes) {
    if (bytes > 0) {
        memcpy(own.bytes, copy->bytes, bytes);
    }
    *copy = own;
}

int grk_history_copy(struct grk_history *into, const struct grk_history *from) {
    size_t steps = (size_t)from->steps_kept;
    size_t checkpoints = (size_t)from->checkpoints_kept;
    int code = make_room(into, from->game, from->track, steps, checkpoints);
    if (code) {
        return code;
    }
    struct grk_history copy = *from;
    copy_block(&copy.step_codes, into->step_codes, steps);
    copy_block(&copy.checkpoint_bytes, into->checkpoint_bytes,
               checkpoints * checkpoint_size(from->game, from->track));
    copy_block(&copy.snapshot_bytes, into->snapshot_bytes,
               snapshots_size(from->game, from->track, steps));
    copy.hooks = into->hooks;
    copy.edition = into->edition + 1;
    set_fast_until(&copy);
    *into = copy;
    return 0;
}

/* ---- New steps ---- */

bool grk_make_any_predetermined(const struct grk_history *history, union grk_position *position) {
    const struct grk_game *game = history->game;
    struct grk_outcome outcome;
    return position->standing.status == GORAKU_STATUS_CHANCE && game->predetermined &&
           history->viewer == GRK_ALL_SEEING &&
           game->predetermined(history->rules, position, &outcome) &&
           history->track->resolve(history->rules, position, &outcome, NULL) == 0;
}

int grk_history_append_any_predetermined(struct grk_history *history) {
    if (grk_make_any_predetermined(history, &history->position)) {
        append_and_snapshot(history, CODE_PREDETERMINED);
    }
    return 0;
}

int grk_history_reserve_and_move(struct grk_history *history, int move) {
    int code = grk_history_reserve(history, 1, 0);
    code = code ? code : history->track->apply(history->rules, &history->position, move, NULL);
    if (code) {
        return code;
    }
    append_and_snapshot(history, move);
    return grk_history_append_any_predetermined(history);
}

int grk_history_check_move(const struct grk_history *history, int seat, int move) {
    int code = grk_check_turn(&history->position.standing, seat);
    if (code) {
        return code;
    }
    union grk_position trial;
    memcpy(&trial, &history->position, history->track->position_size);
    return history->track->apply(history->rules, &trial, move, NULL);
}

int grk_history_resolve(struct grk_history *history, const struct grk_outcome *outcome) {
    int code = grk_check_chance(&history->position.standing);
    if (code) {
        return code;
    }
    if (history->checkpoints == GRK_MAX_CHECKPOINTS) {
        return GORAKU_ERROR_GAME_TOO_LONG;
    }
    if (grk_history_reserve(history, 1, 1)) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    /* Kept aside, since a refusal must spare the checkpoint that redo would use. */
    union grk_position before;
    size_t size = history->track->position_size;
    memcpy(&before, &history->position, size);
    code = history->track->resolve(history->rules, &history->position, outcome, NULL);
    if (code) {
        return code;
    }
    int index = history->checkpoints++;
    memcpy(checkpoint_at(history, index), &history->steps, sizeof history->steps);
    memcpy(checkpoint_outcome(history, index), outcome, history->game->outcome_size);
    memcpy(checkpoint_position(history, index), &before, size);
    append_and_snapshot(history, CODE_CHANCE);
    return 0;
}

static void forfeit(struct grk_standing *standing, int side) {
    grk_end_game(standing, side ^ 1, GORAKU_REASON_FORFEIT);
}

int grk_history_forfeit(struct grk_history *history, int side) {
    if (history->position.standing.status == GORAKU_STATUS_OVER) {
        return GORAKU_ERROR_GAME_OVER;
    }
    int code = grk_history_reserve(history, 1, 0);
    if (!code) {
        forfeit(&history->position.standing, side);
        append_and_snapshot(history, CODE_FORFEIT + side);
    }
    return code;
}

/* ---- Replay ---- */

static void read_step(const struct grk_cursor *cursor, struct grk_step *step) {
    const struct grk_history *history = cursor->history;
    int code = history->step_codes.bytes[cursor->steps];
    step->kind = GRK_STEP_MOVE;
    step->seat = cursor->position.standing.to_move;
    step->move = code;
    if (code == CODE_CHANCE) {
        step->kind = GRK_STEP_CHANCE;
        step->outcome = (struct grk_outcome){{0}};
        memcpy(&step->outcome, checkpoint_outcome(history, cursor->checkpoints),
               history->game->outcome_size);
    } else if (code == CODE_PREDETERMINED) {
        step->kind = GRK_STEP_PREDETERMINED;
        history->game->predetermined(history->rules, &cursor->position, &step->outcome);
    } else if (code >= CODE_FORFEIT) {
        step->kind = GRK_STEP_FORFEIT;
        step->seat = code - CODE_FORFEIT;
    }
}

bool grk_cursor_peek(const struct grk_cursor *cursor, struct grk_step *step) {
    if (cursor->steps >= cursor->history->steps) {
        return false;
    }
    read_step(cursor, step);
    return true;
}

void grk_cursor_advance(struct grk_cursor *cursor, struct grk_events *events) {
    const struct grk_history *history = cursor->history;
    struct grk_step step;
    read_step(cursor, &step);
    if (step.kind == GRK_STEP_MOVE) {
        history->track->apply(history->rules, &cursor->position, step.move, events);
    } else if (step.kind == GRK_STEP_FORFEIT) {
        forfeit(&cursor->position.standing, step.seat);
    } else {
        history->track->resolve(history->rules, &cursor->position, &step.outcome, events);
    }
    cursor->checkpoints += step.kind == GRK_STEP_CHANCE;
    cursor->steps++;
}

/* How many checkpoints were made after at most `steps` steps. */
static int checkpoints_within(const struct grk_history *history, int steps) {
    int low = 0;
    int high = history->checkpoints_kept;
    while (low < high) {
        int middle = (low + high) / 2;
        if (steps_before_checkpoint(history, middle) <= steps) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void grk_cursor_seek(struct grk_cursor *cursor, const struct grk_history *history, int steps) {
    int index = checkpoints_within(history, steps) - 1;
    int snapshot = history->game->takes_snapshots ? steps - (steps % STEPS_A_SNAPSHOT) : 0;
    cursor->history = history;
    if (snapshot > (index < 0 ? 0 : steps_before_checkpoint(history, index))) {
        const uint8_t *bytes = snapshot_after(history, snapshot);
        cursor->steps = snapshot;
        memcpy(&cursor->checkpoints, bytes, sizeof(int));
        memcpy(&cursor->position, bytes + sizeof(int), history->track->position_size);
    } else if (index < 0) {
        cursor->steps = cursor->checkpoints = 0;
        history->track->start(history->rules, history->viewer, &cursor->position);
    } else {
        cursor->steps = steps_before_checkpoint(history, index);
        cursor->checkpoints = index;
        memcpy(&cursor->position, checkpoint_position(history, index),
               history->track->position_size);
    }
    while (cursor->steps < steps) {
        grk_cursor_advance(cursor, NULL);
    }
}

static void go_to(struct grk_history *history, int steps) {
    struct grk_cursor cursor;
    grk_cursor_seek(&cursor, history, steps);
    memcpy(&history->position, &cursor.position, history->track->position_size);
    history->edition += steps < history->steps;
    history->steps = steps;
    history->checkpoints = cursor.checkpoints;
    set_fast_until(history);
}

/* A predetermined step comes and goes with the move before it. */
static int predetermined_at(const struct grk_history *history, int step) {
    return step < history->steps_kept && history->step_codes.bytes[step] == CODE_PREDETERMINED;
}

int grk_history_undo(struct grk_history *history) {
    if (history->steps == 0) {
        return GORAKU_ERROR_NOTHING_TO_UNDO;
    }
    go_to(history, history->steps - 1 - predetermined_at(history, history->steps - 1));
    return 0;
}

int grk_history_redo(struct grk_history *history) {
    if (history->steps == history->steps_kept) {
        return GORAKU_ERROR_NOTHING_TO_REDO;
    }
    go_to(history, history->steps + 1 + predetermined_at(history, history->steps + 1));
    return 0;
}

int grk_history_seek(struct grk_history *history, int steps) {
    if (steps < 0 || steps > history->steps_kept) {
        return GORAKU_ERROR_ARGUMENT;
    }
    go_to(history, steps + predetermined_at(history, steps));
    return history->steps;
}

/* ---- Events ---- */

struct grk_events {
    struct grk_struct_list *list;
    int step, move, to_move;
};

void grk_emit(struct grk_events *events, goraku_event event) {
    event.size = sizeof event;
    event.step = events->step;
    event.move = events->move;
    event.to_move = events->to_move;
    event.side = event.seat ? grk_side_of(event.seat - 1) + 1 : event.side;
    grk_struct_list_add(events->list, &event);
}

void grk_collect_events(const struct grk_history *history, int since,
                        struct grk_struct_list *list) {
    struct grk_events events = {.list = list};
    struct grk_cursor cursor;
    struct grk_step step;
    const struct grk_standing *standing = &cursor.position.standing;
    for (grk_cursor_seek(&cursor, history, since); grk_cursor_peek(&cursor, &step);) {
        events.step = cursor.steps + 1;
        events.move = step.kind == GRK_STEP_MOVE ? step.move : -1;
        struct grk_cursor after = cursor;
        grk_cursor_advance(&after, NULL);
        events.to_move = grk_seat_to_move(&after.position.standing);
        grk_cursor_advance(&cursor, &events);
        if (standing->status == GORAKU_STATUS_OVER) {
            grk_emit(&events, (goraku_event){.type = GORAKU_EVENT_GAME_OVER,
                                             .side = standing->winner + 1,
                                             .reason = standing->reason});
        }
    }
}

/* ---- What a viewer knows ---- */

/* Room in `view` for what it knows of `truth`, whose first `shared` steps it has already. */
static int make_room_for_view(struct grk_history *view, const struct grk_history *truth,
                              int shared) {
    size_t checkpoints = shared > 0 ? (size_t)view->checkpoints : 0;
    for (int step = shared; step < truth->steps; step++) {
        checkpoints +=
            truth->step_codes.bytes[step] == CODE_CHANCE || predetermined_at(truth, step);
    }
    return make_room(view, truth->game, &truth->game->seen, (size_t)truth->steps, checkpoints);
}

static void pass_on(struct grk_history *view, const struct grk_cursor *truth,
                    const struct grk_step *step) {
    const struct grk_game *game = view->game;
    if (step->kind == GRK_STEP_MOVE) {
        grk_history_move(view, step->seat,
                         grk_mask_move(game, &truth->position, step->move, view->viewer));
    } else if (step->kind == GRK_STEP_FORFEIT) {
        grk_history_forfeit(view, step->seat);
    } else {
        struct grk_outcome masked;
        game->mask_outcome(view->rules, &truth->position, &step->outcome, view->viewer, &masked);
        grk_history_resolve(view, &masked);
    }
}

/* Goes back to so many steps, and forgets the rest. */
static void cut_back(struct grk_history *history, int steps) {
    if (steps < history->steps) {
        go_to(history, steps);
    }
    history->steps_kept = history->steps;
    history->checkpoints_kept = history->checkpoints;
}

int grk_history_project(struct grk_history *view, const struct grk_history *truth, int shared) {
    /* With all the room made first, no step below can fail. */
    int code = make_room_for_view(view, truth, shared);
    if (code) {
        return code;
    }
    if (shared == 0) {
        grk_history_reset(view, truth->game, truth->rules, view->viewer);
    } else {
        cut_back(view, shared);
    }
    if (shared == truth->steps) {
        return 0;
    }
    struct grk_cursor cursor;
    struct grk_step step;
    for (grk_cursor_seek(&cursor, truth, shared); grk_cursor_peek(&cursor, &step);
         grk_cursor_advance(&cursor, NULL)) {
        pass_on(view, &cursor, &step);
    }
    return 0;
}
