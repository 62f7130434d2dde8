#include "core/events.h"

#include <string.h>

struct grk_events {
    uint8_t *out;
    size_t stride, capacity, count;
    int step, move, to_move;
};

void grk_emit(struct grk_events *events, goraku_event event) {
    if (events->count < events->capacity) {
        event.size = (uint32_t)events->stride;
        event.step = events->step;
        event.move = events->move;
        event.to_move = events->to_move;
        event.side = event.seat ? grk_side_of(event.seat - 1) + 1 : event.side;
        uint8_t *slot = events->out + (events->count * events->stride);
        memset(slot, 0, events->stride);
        memcpy(slot, &event, sizeof event);
    }
    events->count++;
}

size_t grk_collect_events(const struct grk_history *history, int since, void *out, size_t stride,
                          size_t capacity) {
    struct grk_events events = {.out = out, .stride = stride, .capacity = capacity};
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
    return events.count;
}
