/* Writes a kifu from the library's history strings, which already tell the two kings apart and
 * leave out redealt deals, as a kifu does. */
#include "formats/events.h"
#include "formats/kifu.h"
#include "formats/match.h"

#include <goraku/goita.h>
#include <stdio.h>
#include <string.h>
#include <yaml.h>

struct writer {
    yaml_emitter_t emitter;
    bool failed;
};

static const char *const SEAT_KEYS[] = {"p0", "p1", "p2", "p3"};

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

/* `at` is the comma before the first move. Returns the end of the line. */
static const char *write_moves(struct writer *writer, const char *at) {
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
    return at;
}

/* Returns the start of the next history string. */
static const char *write_deal(struct writer *writer, const char *at, const int32_t score[2]) {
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
    at = write_moves(writer, at + 2);
    end_mapping(writer);
    return at + (*at == '\n');
}

/* Moves `*next` past the next deal won, adding `sign` times its points. False if there is none. */
static bool score_next_win(const struct events *events, int32_t *next, int32_t sign,
                           int32_t score[2]) {
    while (*next < events->count) {
        const goraku_event *event = &events->items[(*next)++];
        if (event->type == GORAKU_GOITA_EVENT_DEAL_WON) {
            score[event->side - 1] += sign * event->amount;
            return true;
        }
    }
    return false;
}

static void write_log(struct writer *writer, const goraku_view *view, const char *history,
                      const struct events *events) {
    /* Taking every win off the final score leaves the one that the match started from. */
    int32_t score[2] = {goraku_view_score(view, 1), goraku_view_score(view, 2)};
    int32_t next = 0;
    while (score_next_win(events, &next, -1, score)) {
    }
    begin_list(writer, YAML_BLOCK_SEQUENCE_STYLE);
    for (next = 0; *history; score_next_win(events, &next, 1, score)) {
        history = write_deal(writer, history, score);
    }
    end_list(writer);
}

static void write_document(struct writer *writer, const goraku_view *view, const char *history,
                           const struct events *events) {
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
    write_log(writer, view, history, events);
    end_mapping(writer);
    emit(writer, yaml_document_end_event_initialize(&event, 1), &event);
    emit(writer, yaml_stream_end_event_initialize(&event), &event);
}

static int32_t write_yaml(const goraku_view *view, const char *history, const struct events *events,
                          struct text *kifu) {
    struct writer writer = {.failed = false};
    if (!yaml_emitter_initialize(&writer.emitter)) {
        return GORAKU_ERROR_NO_MEMORY;
    }
    yaml_emitter_set_output(&writer.emitter, append, kifu);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    yaml_emitter_set_width(&writer.emitter, -1);
    write_document(&writer, view, history, events);
    yaml_emitter_delete(&writer.emitter);
    return writer.failed ? GORAKU_ERROR_NO_MEMORY : kifu->error;
}

int32_t kifu_write(const goraku_state *state, struct text *kifu, goraku_error *error) {
    const goraku_view *view = goraku_state_open_view(state);
    struct text history = {0};
    struct events events = {0};
    TEXT_ADD_CALL(&history, goraku_goita_write_history, view);
    int32_t code = history.error ? history.error : events_read(view, 0, &events);
    if (code == 0) {
        code = write_yaml(view, text_string(&history), &events, kifu);
    }
    events_free(&events);
    text_free(&history);
    return fault_if_failed(error, code);
}
