/* The public call that gives the chance of winning the match. */
#include "api/ai_table.h"
#include "core/handles.h"

#include <goraku/search.h>
#include <string.h>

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
