/* Views, moves and events as text for people, and views as JSON. */
#include "core/handles.h"

struct audience {
    struct grk_audience known;
    char seat_names[GRK_MAX_SEATS][16];
};

static bool shows_anything(const char *name) {
    struct grk_writer counter = grk_writer_for_people(NULL, 0);
    grk_write(&counter, name);
    return counter.length > 0;
}

/* NULL if it has none. */
static const char *player_name(const goraku_view *view, int seat) {
    char key[] = "player.1";
    key[sizeof key - 2] = (char)('1' + seat);
    const char *name = goraku_view_header(view, key);
    return name && shows_anything(name) ? name : NULL;
}

static const struct grk_audience *audience_of(const goraku_view *view, const char *language,
                                              struct audience *audience) {
    audience->known = (struct grk_audience){.language = language};
    for (int seat = 0; seat < view->rules->game->seats; seat++) {
        struct grk_writer writer = {.buffer = audience->seat_names[seat],
                                    .capacity = sizeof audience->seat_names[seat]};
        grk_writef(&writer, grk_say(language, "Seat %d", "%d番"), seat + 1);
        grk_writer_finish(&writer);
        const char *name = player_name(view, seat);
        audience->known.names[seat] = name ? name : audience->seat_names[seat];
    }
    return &audience->known;
}

/* `side` counts from 1, and is 0 for a draw. */
static int describe_result(const struct grk_game *game, int side, int reason,
                           const struct grk_audience *audience, struct grk_writer *writer) {
    const struct grk_term *term = grk_find_term(game->terms, GRK_REASONS, reason);
    bool is_drawn = reason == game->drawn_reason;
    if (!term || !term->text.en || !(is_drawn ? side == 0 : is_side(side))) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const char *language = audience->language;
    if (is_drawn) {
        grk_write(writer, grk_phrase_in(&term->text, language));
        return 0;
    }
    bool pair = game->seats > 2;
    grk_writef(writer, "%s%s", grk_say(language, "", term->text.ja), audience->names[side - 1]);
    if (pair) {
        grk_writef(writer, grk_say(language, " and %s", "・%s"), audience->names[side + 1]);
    }
    grk_writef(writer, "%s%s", grk_say(language, pair ? " win" : " wins", "の勝ちです。"),
               grk_say(language, term->text.en, ""));
    return 0;
}

static void describe_what_is_next(const struct grk_history *history,
                                  const struct grk_audience *audience, struct grk_writer *writer) {
    const struct grk_standing *standing = &history->position.standing;
    const char *language = audience->language;
    if (standing->status == GORAKU_STATUS_OVER) {
        describe_result(history->game, standing->winner + 1, standing->reason, audience, writer);
    } else if (standing->status == GORAKU_STATUS_CHANCE) {
        grk_write(writer, grk_phrase_in(&history->game->chance_is_due, language));
    } else {
        int32_t moves[GORAKU_MAX_MOVES];
        int count = grk_history_list(history, moves);
        grk_writef(writer, grk_say(language, "%s to move", "%sの番です"),
                   audience->names[standing->to_move]);
        grk_write(writer, count ? ":" : grk_say(language, ".", "。"));
        for (int i = 0; i < count; i++) {
            grk_write(writer, i > 0 && i % 16 == 0 ? "\n  " : " ");
            history->game->write_move(history->rules, standing->to_move, moves[i], writer);
        }
    }
    grk_write_char(writer, '\n');
}

int32_t goraku_view_text(const goraku_view *view, const char *language, char *buffer,
                         size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct audience storage;
    const struct grk_audience *audience = audience_of(view, language, &storage);
    struct grk_writer writer = grk_writer_for_people(buffer, capacity);
    view->rules->game->display_text(&view->history, audience, &writer);
    describe_what_is_next(&view->history, audience, &writer);
    return grk_writer_finish(&writer);
}

static void json_standing(const struct grk_history *history, struct grk_writer *writer) {
    static const char *const statuses[] = {"playing", "chance", "over"};
    const struct grk_standing *standing = &history->position.standing;
    bool is_over = standing->status == GORAKU_STATUS_OVER;
    int32_t moves[GORAKU_MAX_MOVES];
    int count = grk_history_list(history, moves);
    grk_json_string(writer, "status", statuses[standing->status]);
    grk_json_number(writer, "steps", history->steps);
    grk_json_number_or_null(writer, "to_move", standing->status == GORAKU_STATUS_PLAYING,
                            standing->to_move + 1);
    grk_json_open(writer, "legal", '[');
    for (int i = 0; i < count; i++) {
        grk_json_begin_string(writer, NULL);
        history->game->write_move(history->rules, standing->to_move, moves[i], writer);
        grk_json_end_string(writer);
    }
    grk_json_close(writer, ']');
    grk_json_open(writer, "scores", '[');
    grk_json_number(writer, NULL, standing->scores[0]);
    grk_json_number(writer, NULL, standing->scores[1]);
    grk_json_close(writer, ']');
    grk_json_number_or_null(writer, "winner", is_over, standing->winner + 1);
    grk_json_string(writer, "reason", is_over ? goraku_reason_name(standing->reason) : NULL);
}

int32_t goraku_view_json(const goraku_view *view, const char *language, char *buffer,
                         size_t capacity) {
    if (!view) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_game *game = view->rules->game;
    struct audience storage;
    struct grk_writer writer = grk_writer_for_people(buffer, capacity);
    grk_json_open(&writer, NULL, '{');
    grk_json_string(&writer, "game", game->name);
    grk_json_number_or_null(&writer, "viewer", view->history.viewer != GRK_ALL_SEEING,
                            view->history.viewer + 1);
    grk_json_open(&writer, "options", '{');
    for (int i = 0; i < game->option_count; i++) {
        grk_json_string(&writer, game->options[i].name, view->rules->option_values[i]);
    }
    grk_json_close(&writer, '}');
    grk_json_open(&writer, "players", '[');
    for (int seat = 0; seat < game->seats; seat++) {
        grk_json_string(&writer, NULL, player_name(view, seat));
    }
    grk_json_close(&writer, ']');
    json_standing(&view->history, &writer);
    game->display_json(&view->history, audience_of(view, language, &storage), &writer);
    grk_json_close(&writer, '}');
    return grk_writer_finish(&writer);
}

int32_t goraku_view_move_text(const goraku_view *view, int32_t move, const char *language,
                              char *buffer, size_t capacity) {
    struct grk_writer writer = grk_writer_for_people(buffer, capacity);
    int code = view ? view->rules->game->describe_move(&view->history, move, language, &writer)
                    : GORAKU_ERROR_ARGUMENT;
    return code ? code : grk_writer_finish(&writer);
}

int32_t goraku_view_event_text(const goraku_view *view, const goraku_event *event,
                               const char *language, char *buffer, size_t capacity) {
    if (!view || !event || !GRK_HAS(event, to_move)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_game *game = view->rules->game;
    struct audience storage;
    const struct grk_audience *audience = audience_of(view, language, &storage);
    struct grk_writer writer = grk_writer_for_people(buffer, capacity);
    int code = event->type == GORAKU_EVENT_GAME_OVER
                   ? describe_result(game, event->side, event->reason, audience, &writer)
                   : game->describe_event(&view->history, event, audience, &writer);
    return code ? code : grk_writer_finish(&writer);
}

int32_t goraku_view_refusal_text(const goraku_view *view, int32_t seat, int32_t move,
                                 const char *language, char *buffer, size_t capacity) {
    int code = goraku_view_check_move(view, seat, move);
    if (code == GORAKU_ERROR_ARGUMENT) {
        return code;
    }
    const struct grk_game *game = view->rules->game;
    struct grk_writer writer = grk_writer_for_people(buffer, capacity);
    if (code && seat == mover_of(view) && game->describe_refusal) {
        game->describe_refusal(&view->history, move, code, language, &writer);
    }
    if (code && writer.length == 0) {
        grk_write(&writer, goraku_error_text(code, language));
    }
    return grk_writer_finish(&writer);
}

int32_t goraku_view_seat_name(const goraku_view *view, int32_t seat, const char *language,
                              char *buffer, size_t capacity) {
    if (!view || !is_seat(view->rules, seat)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    struct audience storage;
    struct grk_writer writer = grk_writer_for_people(buffer, capacity);
    grk_write(&writer, audience_of(view, language, &storage)->names[seat - 1]);
    return grk_writer_finish(&writer);
}
