#include "core/projection.h"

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

int grk_history_project(struct grk_history *view, const struct grk_history *truth, int shared) {
    /* With all the room made first, no step below can fail. */
    int code = grk_history_make_room_for_view(view, truth, shared);
    if (code) {
        return code;
    }
    if (shared == 0) {
        grk_history_reset(view, truth->game, truth->rules, view->viewer);
    } else {
        grk_history_cut(view, shared);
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
