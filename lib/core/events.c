#include "core/events.h"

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
