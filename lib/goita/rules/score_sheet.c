/* The deals of a match that have ended, found by replaying it. */
#include "core/history.h"
#include "goita/rules/deal.h"

static void finish_row(const struct goita_rules *rules, const struct goita_position *end,
                       goraku_goita_result *row) {
    row->scores[0] = end->standing.scores[0];
    row->scores[1] = end->standing.scores[1];
    struct goita_win win = grk_goita_last_win(rules, end);
    if (win.reason != GORAKU_REASON_NONE) {
        row->seat = win.seat + 1;
        row->side = grk_side_of(win.seat) + 1;
        row->piece = piece_digit(win.piece);
        row->points = win.points;
        row->reason = win.reason;
    }
}

void grk_goita_list_results(const struct grk_history *history, struct grk_struct_list *rows) {
    struct grk_cursor cursor;
    struct grk_step step;
    goraku_goita_result row = {0};
    grk_cursor_seek(&cursor, history, 0);
    while (grk_cursor_peek(&cursor, &step) && step.kind != GRK_STEP_FORFEIT) {
        grk_cursor_advance(&cursor, NULL);
        if (step.kind == GRK_STEP_CHANCE) {
            struct goita_deal deal = grk_goita_deal_of(&step.outcome);
            row = (goraku_goita_result){.size = sizeof row,
                                        .first_step = cursor.steps,
                                        .dealer = deal.given ? 0 : deal.dealer + 1};
        }
        if (cursor.position.standing.status != GORAKU_STATUS_PLAYING) {
            row.last_step = cursor.steps;
            finish_row(history->rules, (const void *)&cursor.position, &row);
            grk_struct_list_add(rows, &row);
        }
    }
}
