/* Writes each deal from its history string, which already tells the two kings apart. A deal known
 * only by its result is left out, and shows in the scores. */
#include "formats/match.h"

#include <goraku/goita.h>
#include <stdio.h>
#include <string.h>
#include <yaml.h>

static const char *const SEAT_KEYS[GORAKU_GOITA_SEATS] = {"p0", "p1", "p2", "p3"};

struct writer {
    yaml_emitter_t emitter;
    bool failed;
};

static int append(void *kifu, unsigned char *bytes, size_t length) {
    text_add_bytes(kifu, (const char *)bytes, length);
    return 1;
}

/* The emitter takes the event over, whether or not it succeeds. */
static void emit(struct writer *writer, int made, yaml_event_t *event) {
    if (made && writer->failed) {
        yaml_event_delete(event);
    } else {
        writer->failed = !made || !yaml_emitter_emit(&writer->emitter, event);
    }
}

static void scalar(struct writer *writer, const char *value, yaml_scalar_style_t style) {
    yaml_event_t event;
    emit(writer,
         yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)value, -1, 1, 1, style),
         &event);
}

static void plain(struct writer *writer, const char *value) {
    scalar(writer, value, YAML_PLAIN_SCALAR_STYLE);
}

static void quoted(struct writer *writer, const char *value) {
    scalar(writer, value, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

static void number(struct writer *writer, int32_t value, yaml_scalar_style_t style) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", value);
    scalar(writer, digits, style);
}

static void begin_list(struct writer *writer, yaml_sequence_style_t style) {
    yaml_event_t event;
    emit(writer, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style), &event);
}

static void end_list(struct writer *writer) {
    yaml_event_t event;
    emit(writer, yaml_sequence_end_event_initialize(&event), &event);
}

static void begin_mapping(struct writer *writer) {
    yaml_event_t event;
    emit(writer,
         yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE),
         &event);
}

static void end_mapping(struct writer *writer) {
    yaml_event_t event;
    emit(writer, yaml_mapping_end_event_initialize(&event), &event);
}

static void pieces(struct writer *writer, const char *digits, int count) {
    struct text kanji = {0};
    for (int i = 0; i < count; i++) {
        text_add(&kanji, digits[i] == '9' ? "玉" : goraku_goita_piece_name(digits[i] - '0', "ja"));
    }
    writer->failed |= kanji.error != 0;
    quoted(writer, text_string(&kanji));
    text_free(&kanji);
}

/* `at` is the comma before the first move. */
static void write_moves(struct writer *writer, const char *at) {
    begin_list(writer, YAML_BLOCK_SEQUENCE_STYLE);
    while (*at == ',') {
        const char *move = at + 1;
        at = move + strcspn(move, ",\n");
        if (at - move == 3) {
            begin_list(writer, YAML_FLOW_SEQUENCE_STYLE);
            number(writer, move[0] - '1', YAML_DOUBLE_QUOTED_SCALAR_STYLE);
            pieces(writer, move + 1, 1);
            pieces(writer, move + 2, 1);
            end_list(writer);
        }
    }
    end_list(writer);
}

/* `at` is its history string. */
static void write_deal(struct writer *writer, const char *at, const int32_t score[2]) {
    begin_mapping(writer);
    plain(writer, "hand");
    begin_mapping(writer);
    for (int i = 0; i < GORAKU_GOITA_SEATS; i++) {
        plain(writer, SEAT_KEYS[i]);
        pieces(writer, at, GORAKU_GOITA_HAND);
        at += GORAKU_GOITA_HAND + 1;
    }
    end_mapping(writer);
    plain(writer, "uchidashi");
    number(writer, at[1] - '1', YAML_PLAIN_SCALAR_STYLE);
    plain(writer, "score");
    begin_list(writer, YAML_FLOW_SEQUENCE_STYLE);
    number(writer, score[0], YAML_PLAIN_SCALAR_STYLE);
    number(writer, score[1], YAML_PLAIN_SCALAR_STYLE);
    end_list(writer);
    plain(writer, "game");
    write_moves(writer, at + 2);
    end_mapping(writer);
}

/* Plays again on `alone` the deal whose DEALT event is `first`. */
static int32_t replay_deal(goraku_state *alone, const goraku_view *view, const goraku_event *first,
                           const goraku_event *end) {
    int32_t hands[GORAKU_GOITA_PIECES];
    TRY(goraku_state_restart(alone));
    TRY(goraku_goita_dealt(view, first->step, hands));
    TRY(goraku_goita_deal(alone, first->seat, hands));
    for (const goraku_event *event = first + 1; event < end; event++) {
        if (event->step == event[-1].step) {
            continue;
        }
        if (event->move < 0) {
            break;
        }
        TRY(goraku_state_apply(alone, goraku_state_to_move(alone), event->move));
    }
    return 0;
}

/* Whether the deal was thrown in and another was dealt, which then stands in its place. */
static bool was_redealt(const goraku_event *first, const goraku_event *end) {
    const goraku_event *event = first + 1;
    while (event < end && event->type != GORAKU_GOITA_EVENT_THROWN_IN &&
           event->type != GORAKU_GOITA_EVENT_DEAL_WON) {
        event++;
    }
    return end - event > 1 && event->type == GORAKU_GOITA_EVENT_THROWN_IN &&
           event[1].type == GORAKU_GOITA_EVENT_DEALT;
}

static void write_deals(struct writer *writer, const goraku_view *view, const struct events *events,
                        goraku_state *alone) {
    const goraku_view *start = goraku_state_open_view(alone);
    int32_t score[2] = {goraku_view_score(start, 1), goraku_view_score(start, 2)};
    for (int32_t i = 0; i < events->count && !writer->failed; i++) {
        const goraku_event *event = &events->items[i];
        if (event->type == GORAKU_GOITA_EVENT_DEAL_WON) {
            score[event->side - 1] += event->amount;
        }
        const goraku_event *end = events->items + events->count;
        if (event->type != GORAKU_GOITA_EVENT_DEALT || was_redealt(event, end)) {
            continue;
        }
        struct text history = {0};
        writer->failed = replay_deal(alone, view, event, end) < 0;
        TEXT_ADD_CALL(&history, goraku_goita_write_history, goraku_state_open_view(alone));
        writer->failed |= history.error != 0;
        if (history.length > 0) {
            write_deal(writer, history.bytes, score);
        }
        text_free(&history);
    }
}

static void write_log(struct writer *writer, const goraku_view *view) {
    struct events events = {0};
    goraku_state *alone = NULL;
    writer->failed |= events_read(view, 0, &events) < 0 ||
                      goraku_state_new(goraku_view_rules(view), NULL, &alone) < 0;
    begin_list(writer, YAML_BLOCK_SEQUENCE_STYLE);
    write_deals(writer, view, &events, alone);
    end_list(writer);
    goraku_state_free(alone);
    events_free(&events);
}

static void write_document(struct writer *writer, const goraku_view *view) {
    yaml_event_t event;
    emit(writer, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(writer, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
    begin_mapping(writer);
    plain(writer, "version");
    plain(writer, "1.0");
    for (int32_t i = 0; i < GORAKU_GOITA_SEATS; i++) {
        const char *name = player_name(view, i + 1);
        plain(writer, SEAT_KEYS[i]);
        quoted(writer, name ? name : "");
    }
    plain(writer, "log");
    write_log(writer, view);
    end_mapping(writer);
    emit(writer, yaml_document_end_event_initialize(&event, 1), &event);
    emit(writer, yaml_stream_end_event_initialize(&event), &event);
}

int32_t kifu_write(const goraku_state *state, struct text *kifu, goraku_error *error) {
    struct writer writer = {.failed = false};
    if (!yaml_emitter_initialize(&writer.emitter)) {
        return fault_if_failed(error, GORAKU_ERROR_NO_MEMORY);
    }
    yaml_emitter_set_output(&writer.emitter, append, kifu);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    yaml_emitter_set_width(&writer.emitter, -1);
    write_document(&writer, goraku_state_open_view(state));
    yaml_emitter_delete(&writer.emitter);
    return fault_if_failed(error, writer.failed ? GORAKU_ERROR_NO_MEMORY : kifu->error);
}
